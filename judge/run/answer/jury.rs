//! The programs that a contest's jury writes: checkers, interactors and input validators.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use judge_cases::{Convention, Problem, Program, Signature};
use regex::Regex;

use super::{Answer, AnswerFile, language_of};
use crate::host::{Host, files};
use crate::run::executor::{Duty, Limits, Runnable};
use crate::run::fault::Halt;
use crate::run::language::{Entry, Purpose, foreign};
use crate::run::worker::Referee;

/// A problem's limits are for answers. These are far above what a sound checker needs, and still end a broken one.
const LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 2 << 30 };
/// A folder with more is no single program.
const MOST_FILES: usize = 200;

/// A jury's whole program, read.
pub struct JuryProgram(Arc<AnswerFile>);

impl JuryProgram {
    /// None if `program` is better called as the `function` of a file, as it is for all but plain text.
    pub fn unless_function(problem: &Problem, program: &Program, function: &str) -> anyhow::Result<Option<Self>> {
        let Program::File { path, entry: None } = program else { return Ok(None) };
        if !problem.signature.is_plain_text() {
            return Ok(None);
        }
        let found = JuryProgram::read(path)?;
        let outline = &found.0.outline;
        let mut namesakes = outline.callables.iter().filter(|callable| callable.name == function);
        let is_meant = namesakes.clone().any(|it| it.parameters.first().is_some_and(|first| first.name == "stdin"));
        let is_whole = outline.is_program || outline.code.contains("argv") || namesakes.next().is_none();
        let is_checker = function == "check";
        // A program may also stand in for the function, and print true or false. Such a one takes no arguments.
        let takes_arguments = found.mentions(&["argv", "args", "Args", "char *", "char*"]);
        let is_a_program = outline.is_program || outline.callables.is_empty();
        let has_a_convention = found.convention() == Convention::Icpc
            || takes_arguments
            || is_a_program && !(is_checker && found.mentions(&["true", "True"]));
        let is_told = path.is_dir() || is_checker && problem.comparison.convention.is_some();
        Ok((is_told || is_whole && has_a_convention && !is_meant).then_some(found))
    }

    /// `path` is a file, or a folder that holds one program.
    pub fn read(path: &Path) -> anyhow::Result<JuryProgram> {
        let main = main_file(path)?;
        Ok(JuryProgram(Arc::new(AnswerFile::read(&main, None).with_context(|| main.display().to_string())?)))
    }

    /// Builds it as the checker or the interactor of `problem`.
    pub fn referee(&self, host: &Host, problem: &Problem) -> anyhow::Result<Referee> {
        static FILE_NAME: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#"(?-u)["'/]([\w-]{1,60}\.[a-z]{2,4})["']"#).expect("the pattern is valid"));
        let convention = problem.comparison.convention.unwrap_or_else(|| self.convention());
        let names = self.texts().flat_map(|text| FILE_NAME.captures_iter(text)).map(|found| found[1].to_owned());
        let flags = problem.comparison.output_flags.clone().unwrap_or_default();
        Ok(Referee::new(self.build(host)?, convention, flags, names.take(MOST_FILES).collect()))
    }

    /// Builds it as an input validator.
    pub fn validator(&self, host: &Host) -> anyhow::Result<Runnable> {
        // Packages come with a testlib that is changed to exit with 42.
        let valid: &[i32] = if self.convention() == Convention::Icpc { &[42] } else { &[0, 42] };
        Ok(Runnable { duty: Duty::Validating(valid), ..self.build(host)? })
    }

    fn convention(&self) -> Convention {
        static EXITS_42: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"(?i)(?:exit|exitcode|return|(?:ac|ok|accept|correct|valid)[a-z_]*)[ \t(=:]+42[^0-9]|[^0-9]42[^0-9\n]{1,40}43[^0-9]|[^0-9]43[^0-9\n]{1,40}42[^0-9]";
            Regex::new(pattern).expect("the pattern is valid")
        });
        let is_icpc = self.mentions(&["judgemessage"]) || self.texts().any(|text| EXITS_42.is_match(text));
        let is_testlib = self.mentions(&["registerTestlibCmd", "registerInteraction", "registerValidation"]);
        if is_icpc && !is_testlib { Convention::Icpc } else { Convention::Testlib }
    }

    fn mentions(&self, words: &[&str]) -> bool {
        self.texts().any(|text| words.iter().any(|word| text.contains(word)))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        [&self.0.source].into_iter().chain(&self.0.helpers).map(|file| file.text.as_str())
    }

    fn build(&self, host: &Host) -> anyhow::Result<Runnable> {
        let whole = Answer::File(self.0.clone(), Entry::Program);
        whole.build(host, &Signature::plain_text(), Purpose::Timing, LIMITS).map_err(Halt::into_error)
    }
}

/// The interactor of `problem`, built, if it has one.
pub fn interactor(host: &Host, problem: &Problem) -> anyhow::Result<Option<Arc<Referee>>> {
    let Some(program) = &problem.comparison.interactor else { return Ok(None) };
    let build = || {
        ensure!(problem.signature.is_plain_text(), "it talks with whole programs, not with {}", problem.signature);
        let Program::File { path, entry: None } = program else { bail!("it must be a whole program in a file") };
        let referee =
            JuryProgram::read(path)?.referee(host, problem)?.with_a_checker(problem.comparison.checker.is_some());
        referee.learn_flags(&problem.cases);
        problem.cases.iter().for_each(|case| referee.learn_answer(&case.input, case.expected.as_ref()));
        Ok(Some(Arc::new(referee)))
    };
    build().context("the interactor cannot be used")
}

/// The file that a program starts in: `path` itself, or one in the folder `path`.
pub fn main_file(path: &Path) -> anyhow::Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let name = path.display();
    let all = files::files_under(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(all.len() <= MOST_FILES, "{name} has more than {MOST_FILES} files, so it is no single program");
    let is_header = |file: &Path| file.extension().is_some_and(|it| it == "h" || it == "hpp");
    let mut sources: Vec<PathBuf> =
        all.iter().filter(|file| language_of(file).is_some() && !is_header(file)).map(|file| path.join(file)).collect();
    if sources.is_empty() {
        all.iter().try_for_each(|file| foreign::refuse_path(file)).with_context(|| name.to_string())?;
    }
    let read = |file: &PathBuf| AnswerFile::read(file, None).ok();
    let used = sources.iter().filter_map(read).flat_map(|file| file.helpers).map(|helper| path.join(helper.name));
    let used = Vec::from_iter(used);
    super::prefer(&mut sources, |file| read(file).is_some_and(|file| file.outline.is_program));
    super::prefer(&mut sources, |file| !used.contains(file));
    let is_main = |stem: &str| stem.trim_matches('_').eq_ignore_ascii_case("main");
    super::prefer(&mut sources, |file| file.file_stem().and_then(|stem| stem.to_str()).is_some_and(is_main));
    match &sources[..] {
        [main] => Ok(main.clone()),
        [] => bail!("{name} has no source file in a language that the judge has"),
        [first, second, ..] => {
            bail!("{name} has several programs, such as {} and {}", first.display(), second.display())
        }
    }
}
