//! From `problem.toml` to a problem.

use std::path::Path;
use std::time::Duration;

use toml::Spanned;

use super::keys::*;
use super::listing::{self, Listing, Namesake};
use crate::constraint::Expr;
use crate::error::check_format;
use crate::text::LineCounter;
use crate::{
    Comparison, Constraints, Layout, Limits, Mistake, OutputFlags, Presentation, Problem, Program, ReadError,
    Signature, Size, Solution, Type, Verdict, WordRules,
};

/// Reads a manifest into a problem without statement or cases. Files are looked for in `folder`.
pub(super) fn read(id: &str, text: &str, file_name: &str, folder: Option<&Path>) -> Result<Problem, ReadError> {
    let source = Source { id, text, file_name, folder };
    let manifest = source.deserialize::<Manifest>().or_else(|error| {
        // A newer format explains any key that is unknown here.
        if let Ok(Version { format: Some(format) }) = source.deserialize() {
            source.at(&format, |&format| check_format(format))?;
        }
        Err(error)
    })?;
    source.at(&manifest.format, |&format| check_format(format))?;
    source.problem(manifest)
}

struct Source<'a> {
    id: &'a str,
    text: &'a str,
    file_name: &'a str,
    folder: Option<&'a Path>,
}

impl Source<'_> {
    fn deserialize<T: serde::de::DeserializeOwned>(&self) -> Result<T, ReadError> {
        toml::from_str(self.text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let line = offset.and_then(|offset| self.text.lines().nth(LineCounter::new(self.text).line_at(offset) - 1));
            let is_pasted = line.is_some_and(|line| line.contains(['\u{a0}', '“', '”']));
            let hint = if is_pasted { "; retype the line's non-breaking spaces and curly quotes" } else { "" };
            self.fault(offset, &format!("{}{hint}", error.message()))
        })
    }

    fn fault(&self, offset: Option<usize>, cause: &str) -> ReadError {
        ReadError::new(self.file_name, offset.map(|offset| LineCounter::new(self.text).line_at(offset)), cause)
    }

    /// Converts a field, blaming its line for a failure.
    fn at<T, U>(&self, field: &Spanned<T>, convert: impl FnOnce(&T) -> Result<U, String>) -> Result<U, ReadError> {
        convert(field.get_ref()).map_err(|cause| self.fault(Some(field.span().start), &cause))
    }

    fn optional<T, U>(
        &self,
        field: &Option<Spanned<T>>,
        convert: impl FnOnce(&T) -> Result<U, String>,
    ) -> Result<Option<U>, ReadError> {
        field.as_ref().map(|field| self.at(field, convert)).transpose()
    }

    fn problem(&self, manifest: Manifest) -> Result<Problem, ReadError> {
        let signature = self.optional(&manifest.signature, |text| text.parse())?;
        let signature = signature.or_else(|| manifest.input.as_ref().map(|_| Signature::plain_text()));
        let signature = signature.ok_or_else(|| self.fault(Some(0), "missing field `signature`"))?;
        let mut problem = Problem::new(self.id, signature);
        self.reject_repeated_names(&manifest)?;
        let presentation = self.optional(&manifest.present, |lines| Presentation::parse(lines, &problem.signature))?;
        problem.presentation = presentation.unwrap_or_default();
        problem.listing = self.listing(&manifest, &problem.signature)?;
        problem.layout = self.optional(&manifest.input, |lines| match problem.signature.is_plain_text() {
            true => Layout::parse(lines, &manifest.constraints),
            false => Err(format!("`input` is for whole programs, whose signature is {}", Signature::plain_text())),
        })?;
        if problem.layout.is_none() {
            problem.constraints = Constraints::parse(&manifest.constraints, &problem.signature);
        }
        problem.size = self.size(&manifest, &problem)?;
        (problem.limits, problem.python_time) = self.limits(&manifest.limits)?;
        problem.reference = self.optional(&manifest.reference, |code| self.code(code))?;
        problem.validator = self.optional(&manifest.validator, |code| self.code_or_folder(code))?;
        problem.generator = self.optional(&manifest.generator, |code| self.code(code))?;
        problem.comparison.checker = self.optional(&manifest.checker, |code| self.code_or_folder(code))?;
        problem.comparison.interactor = self.optional(&manifest.interactor, |code| self.code_or_folder(code))?;
        problem.comparison.convention = manifest.convention;
        problem.has_filed_verdicts = manifest.filed_verdicts;
        problem.comparison.unordered_levels = match manifest.order {
            Ordering::Exact => 0,
            Ordering::Any => 1,
            // The order of a tree's or a linked list's values is its shape.
            Ordering::AnyNested | Ordering::AnyInner
                if let Signature::Function(function) = &problem.signature
                    && matches!(function.output().leaf(), Type::TreeNode | Type::ListNode) =>
            {
                function.output().depth()
            }
            Ordering::AnyNested | Ordering::AnyInner => usize::MAX,
        };
        problem.comparison.keeps_outer_order = matches!(manifest.order, Ordering::AnyInner);
        problem.comparison.has_several_outputs = manifest.several_outputs || manifest.random;
        problem.comparison.is_random = manifest.random;
        problem.comparison.ignores_case = manifest.ignore_case;
        problem.comparison.acceptance = self.optional(&manifest.accept, |expression| match manifest.checker {
            Some(_) => Err("give either `accept` or `checker`".into()),
            None => Ok(expression.clone()),
        })?;
        let output_rules = self.optional(&manifest.output_rules, |lines| {
            let rules = Constraints::of_outputs(lines, &problem.signature);
            let unread = rules.unread().next().map(|line| format!("the output rule `{line}` cannot be read"));
            unread.map_or(Ok(rules), Err)
        })?;
        problem.comparison.output_rules = output_rules.unwrap_or_default();
        if let Some(tolerance) = self.optional(&manifest.tolerance, tolerance)? {
            problem.comparison.tolerance = tolerance;
        }
        self.read_flags(&manifest, &mut problem.comparison)?;
        for table in manifest.solutions {
            problem.solutions.push(self.solution(table, &manifest.constraints, &problem.signature)?);
        }
        if self.folder.is_none() && problem.reference.is_none() {
            problem.reference = problem.solutions.first().map(|solution| solution.program.clone());
        }
        problem.mistakes = manifest.mistakes.into_iter().map(|table| self.mistake(table)).collect::<Result<_, _>>()?;
        problem.assumptions = match manifest.assume {
            Some(Lines::One(line)) => vec![line],
            Some(Lines::Several(lines)) => lines,
            None => Vec::new(),
        };
        problem.title = manifest.title.unwrap_or(problem.title);
        problem.is_cross_checked = manifest.cross_check;
        problem.variant_of = manifest.variant_of;
        problem.large_inputs = manifest.large_inputs;
        problem.illustrator = manifest.illustrator;
        problem.folder = self.folder.map(Path::to_owned);
        Ok(problem)
    }

    fn read_flags(&self, manifest: &Manifest, comparison: &mut Comparison) -> Result<(), ReadError> {
        if manifest.output_flags.is_none() && manifest.group_flags.is_empty() {
            return Ok(());
        }
        let is_default = !comparison.has_a_checker();
        let checked = |flags: &Vec<String>| match is_default {
            true if manifest.tolerance.is_some() || manifest.ignore_case => {
                Err("give either flags, or `tolerance` and `ignore_case`".to_owned())
            }
            true => WordRules::parse(flags).map(|_| flags.clone()),
            false => Ok(flags.clone()),
        };
        let usual = self.optional(&manifest.output_flags, checked)?.unwrap_or_default();
        let groups = manifest.group_flags.iter().map(|(group, flags)| Ok((group.clone(), self.at(flags, checked)?)));
        let of_groups = groups.collect::<Result<_, ReadError>>()?;
        // A suite for another judge is written from these two.
        if let Some(rules) = WordRules::parse(&usual).ok().filter(|_| is_default) {
            (comparison.tolerance, comparison.ignores_case) = (rules.tolerance().unwrap_or(0.0), !rules.minds_case);
        }
        comparison.output_flags = Some(OutputFlags { usual, of_groups });
        Ok(())
    }

    fn listing(&self, manifest: &Manifest, signature: &Signature) -> Result<Listing, ReadError> {
        let namesake = |table: &NamesakeTable| {
            let examples = table.examples.iter().map(|text| self.at(text, |text| listing::example(text, signature)));
            Ok(Namesake { number: table.number, id: table.id.clone(), examples: examples.collect::<Result<_, _>>()? })
        };
        Ok(Listing {
            number: manifest.number,
            topic: manifest.topic.clone(),
            lists: manifest.lists.clone(),
            other_names: manifest.other_names.clone(),
            namesakes: manifest.namesakes.iter().map(namesake).collect::<Result<_, ReadError>>()?,
        })
    }

    fn reject_repeated_names(&self, manifest: &Manifest) -> Result<(), ReadError> {
        let mut seen = std::collections::HashSet::new();
        let mut names = manifest.solutions.iter().map(|s| &s.name).chain(manifest.mistakes.iter().map(|m| &m.name));
        let repeated = names.find(|name| !seen.insert(name.get_ref()));
        repeated.map_or(Ok(()), |name| self.at(name, |name| Err(format!("the name {name} is used twice"))))
    }

    fn size(&self, manifest: &Manifest, problem: &Problem) -> Result<Option<Size>, ReadError> {
        let ladder = self.optional(&manifest.ladder, |ladder| match manifest.size {
            None => Err("a ladder needs a size".into()),
            Some(_) if !ladder.is_sorted_by(|a, b| a < b) => Err("the ladder's sizes must rise".into()),
            Some(_) => Ok(ladder.clone()),
        })?;
        self.optional(&manifest.size, |text| {
            let expr = match &problem.layout {
                Some(layout) => layout.number(text),
                None => Expr::parse(text, &manifest.constraints, &problem.signature),
            };
            let expr = expr.ok_or_else(|| format!("the size `{text}` is not a number computed from the arguments"))?;
            Ok(Size { text: text.clone(), expr, ladder: ladder.unwrap_or_default() })
        })
    }

    /// The limits, and the time for Python.
    fn limits(&self, table: &LimitsTable) -> Result<(Limits, Option<Duration>), ReadError> {
        let duration = |text: &String| {
            let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
            time.ok_or_else(|| format!("`{text}` is not a time limit such as \"2s\" or \"500ms\""))
        };
        let (time, python_time) = (self.optional(&table.time, duration)?, self.optional(&table.python_time, duration)?);
        let memory = self.optional(&table.memory, |text| {
            let memory = text.parse::<bytesize::ByteSize>().ok().filter(|size| *size >= bytesize::ByteSize::mb(1));
            memory.map(|size| size.0).ok_or_else(|| format!("`{text}` is not a memory limit such as \"256MiB\""))
        })?;
        Ok((Limits { time, memory }, python_time))
    }

    fn solution(&self, table: SolutionTable, known: &[String], signature: &Signature) -> Result<Solution, ReadError> {
        let SolutionTable { name, builtin, file, entry, range, time, space } = table;
        let range = self.optional(&range, |lines| {
            // The problem's own lines come first, since they may define names that the range uses.
            let mut all = Constraints::parse(&[known, lines].concat(), signature);
            let range = Constraints { lines: all.lines.split_off(known.len()) };
            let unread = range.unread().next().map(|line| format!("the range `{line}` cannot be read"));
            unread.map_or(Ok(range), Err)
        })?;
        let program = self.at(&name, |name| self.answer(name, CodeTable { builtin, file, entry }))?;
        Ok(Solution { name: name.into_inner(), program, range, time, space })
    }

    fn mistake(&self, table: MistakeTable) -> Result<Mistake, ReadError> {
        let MistakeTable { name, builtin, file, entry, verdict, explanation } = table;
        let verdict = self.optional(&verdict, |&verdict| match verdict {
            Verdict::Accepted | Verdict::Error | Verdict::Skipped => Err(format!("`{verdict}` catches no mistake")),
            _ => Ok(verdict),
        })?;
        let program = self.at(&name, |name| self.answer(name, CodeTable { builtin, file, entry }))?;
        Ok(Mistake { name: name.into_inner(), program, verdict: verdict.unwrap_or(Verdict::WrongAnswer), explanation })
    }

    /// A built-in problem's answers need no more than their names.
    fn answer(&self, name: &str, table: CodeTable) -> Result<Program, String> {
        match (&table.builtin, self.folder) {
            (None, None) => Ok(Program::Builtin(format!("{}:{name}", self.id))),
            _ => self.program(&table),
        }
    }

    fn code(&self, code: &Code) -> Result<Program, String> {
        match code {
            Code::File(file) => self.file(file, None),
            Code::Table(table) => self.program(table),
        }
    }

    /// A jury's program may be a folder of several files.
    fn code_or_folder(&self, code: &Code) -> Result<Program, String> {
        match (code, self.folder) {
            (
                Code::File(name) | Code::Table(CodeTable { file: Some(name), builtin: None, entry: None }),
                Some(folder),
            ) if folder.join(name).is_dir() => Ok(Program::File { path: folder.join(name), entry: None }),
            _ => self.code(code),
        }
    }

    fn program(&self, table: &CodeTable) -> Result<Program, String> {
        match table {
            CodeTable { builtin: Some(name), file: None, entry: None } => Ok(Program::Builtin(name.clone())),
            CodeTable { builtin: None, file: Some(file), entry } => self.file(file, entry.clone()),
            _ => Err("give either `builtin`, or `file` with an optional `entry`".into()),
        }
    }

    fn file(&self, file: &str, entry: Option<String>) -> Result<Program, String> {
        let path = self.folder.map(|folder| folder.join(file)).filter(|path| path.is_file());
        Ok(Program::File { path: path.ok_or_else(|| format!("the problem's folder has no file {file}"))?, entry })
    }
}

fn tolerance(&tolerance: &f64) -> Result<f64, String> {
    let usable = tolerance.is_finite() && tolerance >= 0.0;
    if usable { Ok(tolerance) } else { Err(format!("the tolerance must be 0 or more, not {tolerance}")) }
}
