//! A problem made from a pasted statement, and an answer that gives it a signature.

use std::path::Path;

use anyhow::{Context, anyhow};
use judge_cases::statement::{ContestPage, Reading, Statement};
use judge_cases::{Function, Presentation, ReadError, Signature, Type, text};

use super::options::Options;
use super::unsourced;
use crate::run::answer::{self, AnswerFile, infer};

/// A statement, and the name of its file.
pub struct Page {
    name: String,
    statement: Statement,
    /// The same page, if it is for a program that reads standard input.
    contest: Option<ContestPage>,
}

impl Page {
    /// Reads `path`, or standard input for `-`.
    pub fn read(path: &Path) -> anyhow::Result<Page> {
        anyhow::ensure!(path == "-" || path.exists(), "{}", answer::no_such_file(path));
        let text = text::read_file(if path == "-" { Path::new("/dev/stdin") } else { path })?;
        Page::of(&path.display().to_string(), &text)
    }

    pub fn of(name: &str, text: &str) -> anyhow::Result<Page> {
        let fault = |cause| ReadError::new(name, None, cause);
        let (statement, contest) = (Statement::parse(text).map_err(fault)?, ContestPage::parse(text).map_err(fault)?);
        Ok(Page { name: name.to_owned(), statement, contest })
    }

    /// Whether it is answered by whole programs, and not by functions.
    pub fn is_of_a_contest(&self) -> bool {
        self.contest.is_some()
    }

    /// Fails if programs are to talk with an interactor, and there is none.
    pub fn refuse_interaction(&self, options: &Options) -> anyhow::Result<()> {
        let is_stuck = self.is_interactive() && options.interactor.is_none();
        anyhow::ensure!(
            !is_stuck,
            "{} is interactive: name a program to talk with answers with --interactor",
            self.name
        );
        Ok(())
    }

    pub fn is_interactive(&self) -> bool {
        self.contest.as_ref().is_some_and(ContestPage::is_interactive)
    }

    /// What to call the problem that it poses with `signature`. All whole programs are called `main`.
    pub fn id(&self, signature: &Signature) -> String {
        let stem = Path::new(&self.name).file_stem().filter(|_| signature.is_plain_text());
        stem.map_or_else(|| signature.name().to_owned(), |stem| stem.to_string_lossy().into_owned())
    }

    /// The name of its file, unless it came through a pipe.
    pub fn stem(&self) -> Option<String> {
        let path = Some(Path::new(&self.name)).filter(|path| path.extension().is_some())?;
        Some(path.file_stem()?.to_string_lossy().into_owned())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it has an example, and is no collection of pages.
    pub fn poses_one_problem(&self) -> bool {
        self.is_of_a_contest() || !self.statement.argument_names().is_empty() && self.headings_of_constraints() <= 1
    }

    /// Whether answers are to call something that the page describes.
    pub fn declares_an_interface(&self) -> bool {
        let declares = |line: &str| {
            let words: Vec<&str> = line.split_whitespace().collect();
            matches!(words[..], ["interface" | "class", name, "{", ..] if name != "Solution")
                || words.contains(&"API")
                || line.contains("interactive problem")
        };
        self.description().lines().any(declares)
    }

    /// The text before the constraints. What follows them may be notes and solutions.
    pub fn description(&self) -> String {
        Vec::from_iter(self.statement.text().lines().take_while(|line| !heads_constraints(line))).join("\n")
    }

    /// A page without them may be only a note of some examples.
    pub fn has_constraints(&self) -> bool {
        self.is_of_a_contest() || self.headings_of_constraints() > 0
    }

    fn headings_of_constraints(&self) -> usize {
        self.statement.text().lines().filter(|line| heads_constraints(line)).count()
    }

    /// The signature that `reference` answers, with its open types settled by the page, and how it is presented.
    pub fn signature(
        &self,
        reference: &AnswerFile,
        entry: Option<&str>,
        others: &[&AnswerFile],
    ) -> anyhow::Result<(Signature, Presentation)> {
        if self.is_of_a_contest() {
            return self.own_signature("main");
        }
        let of_a_function = self.signature_of_function(reference, entry, others);
        if !reference.outline.reads_input || entry.is_some() || of_a_function.as_ref().is_ok_and(|it| self.fits(it)) {
            return of_a_function;
        }
        let lack = || format!("it is a whole program, and no sample input and output are found in {}", self.name);
        self.own_signature("solve").ok().filter(|it| self.fits(it)).or(of_a_function.ok()).with_context(lack)
    }

    fn fits(&self, signature: &(Signature, Presentation)) -> bool {
        self.problem("", signature.clone()).is_ok_and(|reading| !reading.problem.cases.is_empty())
    }

    fn signature_of_function(
        &self,
        reference: &AnswerFile,
        entry: Option<&str>,
        others: &[&AnswerFile],
    ) -> anyhow::Result<(Signature, Presentation)> {
        let loose = infer::loose_sketch(reference, entry, &self.statement);
        if let Some(presented) =
            loose.and_then(|(sketch, decoder)| self.statement.presented(&sketch, decoder.as_deref()))
        {
            return Ok(presented);
        }
        let sketches = infer::sketches(reference, entry, others, &self.statement)?;
        let mut signature = self.statement.signature(&sketches).map_err(|cause| anyhow!(cause))?;
        if let Signature::Function(function) = &mut signature {
            function.returns = built_nodes(function, reference).unwrap_or(function.returns.clone());
        }
        Ok((signature, Presentation::default()))
    }

    /// The signature that the examples show, for a function that is to be called `name`.
    pub fn own_signature(&self, name: &str) -> anyhow::Result<(Signature, Presentation)> {
        if self.is_of_a_contest() {
            return Ok((Signature::plain_text(), Presentation::default()));
        }
        let sketches = unsourced::sketches(&self.statement, name).with_context(|| self.name.clone())?;
        let presented = if let [only] = &sketches[..] { self.statement.presented(only, None) } else { None };
        let plain = || self.statement.signature(&sketches).map(|signature| (signature, Presentation::default()));
        presented.map_or_else(plain, Ok).map_err(|cause| anyhow!(cause))
    }

    /// The page's problem. Its notes include the examples that could not be read.
    ///
    /// # Errors
    /// If there are examples and none fits, which is what another problem's answer looks like.
    pub fn problem(&self, id: &str, (signature, presentation): (Signature, Presentation)) -> anyhow::Result<Reading> {
        if let Some(contest) = self.contest.as_ref().filter(|_| signature.is_plain_text()) {
            let mut reading = contest.problem(id);
            // An interactive page's samples are dialogues.
            reading.problem.cases.retain(|_| !contest.is_interactive());
            return Ok(reading);
        }
        let mut reading = self.statement.presented_problem(id, signature, presentation);
        let mut faults =
            reading.unread_examples.iter().map(|(line, cause)| ReadError::new(&self.name, Some(*line), cause));
        if reading.problem.cases.is_empty() {
            match faults.next() {
                Some(fault) => anyhow::bail!("no example fits {}: {fault}", reading.problem.signature),
                None => reading.notes.push(format!(
                    "{} has no example that can be read: write one as `Input: n = 2` and `Output: 4`.",
                    self.name
                )),
            }
        }
        reading.notes.extend(faults.map(|fault| format!("An example is left out: {fault}")));
        Ok(reading)
    }
}

fn heads_constraints(line: &str) -> bool {
    let heading = line.split(':').next().unwrap_or_default();
    heading.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("constraints")
}

/// The nodes that an untyped `reference` builds though it is given none: examples write them just like a list.
fn built_nodes(function: &Function, reference: &AnswerFile) -> Option<Type> {
    let is_untyped = reference.outline.callables.iter().all(|callable| callable.returns.written.is_empty());
    let takes_nodes = function.parameters.iter().any(|p| matches!(p.ty.leaf(), Type::TreeNode | Type::ListNode));
    let gives_numbers = matches!(&function.returns, Type::List(item) if item.is_integer());
    let is_comment = |line: &&str| line.trim_start().starts_with(['#', '/', '*']);
    let builds = |node: &Type| {
        reference.source.text.lines().filter(|line| !is_comment(line)).any(|line| line.contains(&format!("{node}(")))
    };
    [Type::TreeNode, Type::ListNode].into_iter().find(builds).filter(|_| is_untyped && gives_numbers && !takes_nodes)
}
