//! Calls a checker or an interactor as its convention asks, and reads its ruling.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::Context;
use judge_cases::{Case, Convention, OutputFlags, Value, text};

use super::death;
use super::link::End;
use super::party::Party;
use crate::host::sandbox::{Launch, NOTES, Sandbox, TemporaryFolder};
use crate::run::executor::Runnable;

/// The files of an ICPC feedback folder that hold a message.
const MESSAGES: [&str; 3] = ["judgemessage.txt", "teammessage.txt", "judgeerror.txt"];
/// The others that the format names.
const OTHER_FEEDBACK: [&str; 3] = ["score.txt", "score_multiplier.txt", "diffposition.txt"];
const LONGEST_MESSAGE: usize = 600;

/// A checker or an interactor, built.
pub struct Referee {
    runnable: Runnable,
    convention: Convention,
    flags: OutputFlags,
    has_a_checker: bool,
    /// The names of files in its source, any of which it may write in its feedback folder.
    named_files: Vec<String>,
    /// By their inputs, which are all that an executor is given.
    cases: RwLock<HashMap<blake3::Hash, Known>>,
}

/// What a written case adds to its input.
#[derive(Clone, Default)]
struct Known {
    answer: Option<String>,
    flags: Option<Vec<String>>,
}

/// What a referee says of one output or dialogue.
pub enum Ruling {
    Accepted,
    /// With its message, which may be empty.
    Rejected(String),
    /// It gave no ruling, for this reason.
    Failed(String),
}

/// The files that one referee after another reads.
pub struct Papers(TemporaryFolder);

impl Referee {
    pub fn new(runnable: Runnable, convention: Convention, flags: OutputFlags, named_files: Vec<String>) -> Referee {
        Referee { runnable, convention, flags, has_a_checker: false, named_files, cases: RwLock::default() }
    }

    /// Remembers which of `cases` have flags of their own.
    pub fn learn_flags(&self, cases: &[Case]) {
        for case in cases {
            if let Some(flags) = case.name.as_ref().and_then(|name| self.flags.of_case(name)) {
                self.learn(&case.input, |known| known.flags = Some(flags.clone()));
            }
        }
    }

    /// Remembers the answer file that an interactor gets with `input`.
    pub fn learn_answer(&self, input: &[Value], expected: Option<&Value>) {
        if let Some(answer) = expected.and_then(Value::as_str).filter(|answer| !answer.is_empty()) {
            self.learn(input, |known| known.answer = Some(answer.to_owned()));
        }
    }

    fn learn(&self, input: &[Value], note: impl FnOnce(&mut Known)) {
        let key = key_of(input.first().and_then(Value::as_str).unwrap_or_default());
        note(self.cases.write().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
    }

    fn known(&self, input: &str) -> Known {
        self.cases.read().unwrap_or_else(PoisonError::into_inner).get(&key_of(input)).cloned().unwrap_or_default()
    }

    /// A contained process can write only to a scratch folder that ends with it. So each file of its feedback folder is
    /// a link: to a pipe for a message, and otherwise to nowhere.
    pub fn papers(&self) -> anyhow::Result<Papers> {
        let make = || -> std::io::Result<Papers> {
            let folder = TemporaryFolder::new_in(&std::env::temp_dir(), "judge-papers-")?;
            let feedback = folder.path().join("feedback");
            fs::create_dir(&feedback)?;
            for name in MESSAGES.into_iter().chain(OTHER_FEEDBACK).chain(self.named_files.iter().map(String::as_str)) {
                if !feedback.join(name).is_symlink() {
                    symlink(if MESSAGES.contains(&name) { NOTES } else { "/dev/null" }, feedback.join(name))?;
                }
            }
            Ok(Papers(folder))
        };
        make().with_context(|| format!("cannot make a folder in {}", std::env::temp_dir().display()))
    }

    /// The checker's ruling on `output`, and the CPU time that it took.
    pub fn check(
        &self,
        sandbox: &Sandbox,
        papers: &Papers,
        [input, output, answer]: [&str; 3],
    ) -> anyhow::Result<(Ruling, Duration)> {
        let (launch, stdin) = match self.convention {
            Convention::Icpc => (self.as_in_icpc(papers, input, answer)?, with_line_end(output)),
            _ => {
                let files =
                    [papers.write("input", input)?, papers.write("output", output)?, papers.write("answer", answer)?];
                (self.launch(papers).args(files), String::new())
            }
        };
        let mut checker = Party::start(sandbox, &launch, self.runnable.limits, Some(stdin.as_bytes()))?;
        checker.finish();
        Ok((self.ruling(&mut checker), checker.cpu))
    }

    /// Starts it as the interactor for `input`.
    pub(super) fn start(&self, sandbox: &Sandbox, papers: &Papers, input: &str) -> anyhow::Result<Party> {
        let answer = self.known(input).answer;
        let launch = match self.convention {
            Convention::Icpc => self.as_in_icpc(papers, input, &answer.unwrap_or_default())?,
            _ => {
                let answer = answer.map(|answer| papers.write("answer", &answer)).transpose()?;
                self.launch(papers).args([papers.write("input", input)?, NOTES.into()]).args(answer)
            }
        };
        Party::start(sandbox, &launch, self.runnable.limits, None)
    }

    /// The same, as an interactor whose output file a checker reads.
    pub fn with_a_checker(self, has_a_checker: bool) -> Referee {
        Referee { has_a_checker, ..self }
    }

    /// What an interactor that has ended left for the checker, if there is one.
    pub(super) fn output_of(&self, interactor: &Party) -> Option<String> {
        self.has_a_checker.then(|| interactor.notes.text())
    }

    /// Takes the end of a `party` that ran this referee.
    pub(super) fn ruling(&self, party: &mut Party) -> Ruling {
        let mut prints = party.prints.text();
        let notes = if self.convention == Convention::Icpc { party.notes.text() } else { String::new() };
        let said = [&notes, &prints, &party.output.text()]
            .into_iter()
            .map(|it| it.trim())
            .find(|it| !it.is_empty())
            .map(|said| text::shorten(said, LONGEST_MESSAGE).into_owned());
        let status = match &party.end {
            Some(End::Exited(status)) => *status,
            Some(End::Exceeded(fault)) => return Ruling::Failed(fault.to_string()),
            None => return Ruling::Failed("it has not ended".to_owned()),
        };
        // Several runtimes end a crash with a status that testlib takes for a rejection.
        let has_crashed = || self.runnable.language.is_some_and(|language| language.explain_crash(&prints).is_some());
        match (self.convention, status.code()) {
            (Convention::Testlib, Some(0)) | (Convention::Icpc, Some(42)) => Ruling::Accepted,
            (Convention::Icpc, Some(43)) => Ruling::Rejected(said.unwrap_or_default()),
            (_, code) if code.is_none() || has_crashed() => {
                Ruling::Failed(death::explain(&self.runnable, End::Exited(status), &mut prints).to_string())
            }
            // A wrong answer, and three kinds of malformed output.
            (Convention::Testlib, Some(1 | 2 | 4 | 8)) => Ruling::Rejected(said.unwrap_or_default()),
            (convention, code) => {
                let due = if convention == Convention::Icpc { "42 or 43" } else { "0, 1 or 2" };
                let said = said.map(|said| format!(": {said}")).unwrap_or_default();
                let is_of_the_other = matches!(code, Some(0 | 42 | 43));
                let hint = if is_of_the_other { "; `convention` in problem.toml says how it is called" } else { "" };
                Ruling::Failed(format!("it exited with status {}, not {due}{said}{hint}", code.unwrap_or_default()))
            }
        }
    }

    fn as_in_icpc(&self, papers: &Papers, input: &str, answer: &str) -> anyhow::Result<Launch> {
        let files = [papers.write("input", input)?, papers.write("answer", answer)?, papers.0.path().join("feedback/")];
        Ok(self.launch(papers).args(files).args(self.known(input).flags.as_ref().unwrap_or(&self.flags.usual)))
    }

    fn launch(&self, papers: &Papers) -> Launch {
        self.runnable.launch.clone().reading([papers.0.path()])
    }
}

impl Papers {
    fn write(&self, name: &str, text: &str) -> anyhow::Result<PathBuf> {
        let path = self.0.path().join(name);
        fs::write(&path, with_line_end(text)).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

/// The judge keeps a reference's output without its last line end, which a strict reader would miss.
fn with_line_end(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") }
}

/// An input gains a last line end on its way to a program.
fn key_of(input: &str) -> blake3::Hash {
    blake3::hash(input.trim_end().as_bytes())
}
