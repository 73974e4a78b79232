//! Turns what was found into a report.

use anyhow::{anyhow, bail};
use judge_cases::{Function, Input, Signature, Value, Verdict, text};

use super::lane::Lane;
use super::search::Coverage;
use super::{Check, Finding, Task};
use crate::engine::referee::{Flaw, Referee, Trial};
use crate::report::units;
use crate::report::{Arguments, Failure, Report};
use crate::run::builtin;
use crate::run::fault::Fault;
use crate::run::worker::{Halt, Outcome};

const SEVERAL_OUTPUTS: &str = "Several outputs may be right, and the problem has no checker to tell which.";

impl Check<'_> {
    pub(super) fn conclude(&self, mut report: Report) -> Result<Report, Halt> {
        let (coverage, found) = self.search()?;
        report.cases = coverage.domain.unwrap_or(coverage.cases) + u64::from(found.is_some());
        let Some((found, mut lane)) = found else { return Ok(self.accept(&coverage, report)?) };
        let finding = match self.certain_failure(&found)? {
            Some(certain) => certain,
            None => self.smallest(found, &mut lane)?,
        };
        if finding.flaw.fault.verdict == Verdict::WrongAnswer && !self.task.referee.problem.comparison.lacks_a_checker()
        {
            cross_examine(self.task.referee, &finding.trial)?;
        }
        let mistake = self.likeness(&finding, lane)?.map(|mistake| mistake.explanation.clone());
        let map = self.map(&finding);
        let mut report = failed(self.task, report, finding);
        report.failure = report.failure.map(|failure| Failure { mistake, map, ..failure });
        Ok(report)
    }

    /// Where generated inputs may be invalid, a failure on a written case settles more than a smaller one would.
    fn certain_failure(&self, found: &Finding) -> Result<Option<Finding>, Halt> {
        let referee = self.task.referee;
        if referee.gaps.is_empty() {
            return Ok(None);
        }
        if found.trial.is_given {
            return Ok(Some(found.clone()));
        }
        let mut written = referee.problem.cases.iter().map(Trial::given).filter(|trial| trial.is_given).collect();
        Ok(Lane::new(self).first_failure(&mut written)?.filter(|finding| finding.trial.is_given))
    }

    fn accept(&self, coverage: &Coverage, mut report: Report) -> anyhow::Result<Report> {
        let Task { referee, options, cases, .. } = self.task;
        let is_empty_shard = options.shard.is_some() && coverage.cases + coverage.dropped == 0;
        if coverage.cases == coverage.unchecked && !is_empty_shard {
            let cause = match (coverage.dropped, &referee.problem.reference) {
                (1.., _) => "the reference failed on every input",
                (_, Some(_)) if coverage.cases > 0 => "the reference finished no input in time",
                (_, Some(_)) => "there are no valid inputs",
                (_, None) => "the problem has no reference, and no case with an expected output",
            };
            bail!("nothing could be checked: {cause}");
        }
        report.verdict = Verdict::Accepted;
        report.exhaustive = coverage.domain.is_some();
        report.slowest_call = Some(self.slowest());
        report.peak_memory = Some(coverage.peak_memory).filter(|bytes| *bytes > 0);
        let inputs = |count| units::counted(count, "input");
        let notes = [
            coverage
                .passed_a_float
                .then(|| "It returns floating-point numbers, such as 2.0, where integers are due.".into()),
            self.laggard().as_ref().filter(|(time, _)| *time > self.time_limit() / 3).map(|(time, input)| {
                let input = text::shorten(&referee.problem.signature.describe(input), 120).into_owned();
                format!("It took {} of the {} allowed on {input}.", units::time(*time), units::time(self.time_limit()))
            }),
            (coverage.unchecked > 0).then(|| {
                let checked = inputs(coverage.unchecked);
                format!(
                    "{checked} had no expected output, being beyond the reference, and tested only crashes and limits."
                )
            }),
            (coverage.dropped > 0).then(|| {
                format!(
                    "The reference itself failed on {}, taken to be invalid and left out.",
                    inputs(coverage.dropped)
                )
            }),
            (referee.space.is_none() && cases.is_none())
                .then(|| "Only the given cases were run: the problem has no reference to generate more with.".into()),
        ];
        report.notes.extend(notes.into_iter().flatten());
        Ok(report)
    }
}

/// Refuses to blame an answer while the reference and the written cases contradict each other.
fn cross_examine(referee: &Referee<'_>, failed: &Trial) -> anyhow::Result<()> {
    let written = referee.problem.cases.iter().map(Trial::given).filter(|_| referee.has_file_reference());
    let mut oracle = referee.oracle();
    for case in written.take(100).chain([failed.clone()]).filter(|case| case.is_given) {
        let mut computed = vec![Trial { expected: None, ..case.clone() }];
        oracle.prepare(&mut computed)?;
        if let (Some(stated), Some(output)) = (&case.expected, computed.pop().and_then(|trial| trial.expected))
            && oracle.grade(&case, Outcome::Returned(output.clone()))?.is_some()
        {
            let texts = [referee.problem.signature.describe(&case.input), stated.to_string(), output.to_string()];
            let [input, stated, output] = texts.map(|long| text::shorten(&long, 200).into_owned());
            bail!("the case {input} expects {stated}, but the reference gives {output}: one of them is wrong");
        }
    }
    Ok(())
}

pub(super) fn failed(task: Task<'_>, mut report: Report, finding: Finding) -> Report {
    let Finding { trial, flaw: Flaw { fault, actual }, after, is_erratic } = finding;
    let Referee { problem, gaps, .. } = task.referee;
    if fault.verdict == Verdict::Error {
        return report.undecided(&anyhow!("{fault}"));
    }
    report = unrunnable(task, report, fault);
    let may_be_right = report.verdict == Verdict::WrongAnswer && problem.comparison.lacks_a_checker();
    let may_be_invalid = !trial.is_given && !gaps.is_empty();
    if may_be_right || may_be_invalid {
        report.verdict = Verdict::Differs;
        report.unknown_constraints.extend(gaps.iter().filter(|_| may_be_invalid).cloned());
        report.unknown_constraints.extend(may_be_right.then(|| SEVERAL_OUTPUTS.to_owned()));
    }
    if let Signature::Function(Function { in_place: Some(position), parameters, .. }) = &problem.signature
        && actual.as_ref() == trial.input.get(*position)
    {
        let name = &parameters[*position].name;
        report.notes.push(format!(
            "It left {name} unchanged. The result is due in {name} itself; a returned value is ignored."
        ));
    }
    if is_erratic {
        let note = "It did not fail when run again, so it depends on chance, the clock or uninitialised memory.";
        report.notes.push(note.into());
    }
    let named = |input: Input| Arguments::new(&problem.signature, input);
    let cases = task.cases.unwrap_or(&problem.cases);
    report.failure = report.failure.map(|failure| Failure {
        case: cases.iter().find(|case| case.input == trial.input).and_then(|case| case.name.clone()),
        picture: picture(task, &trial.input, actual.as_ref()),
        input: Some(named(trial.input)),
        expected: trial.expected,
        actual,
        after: after.into_iter().map(named).collect(),
        has_other_right_outputs: problem.comparison.checker.is_some(),
        ..failure
    });
    report
}

/// The report of an answer that has `fault`, on no input in particular.
pub(super) fn unrunnable(task: Task<'_>, mut report: Report, fault: Fault) -> Report {
    if fault.verdict == Verdict::Error {
        return report.undecided(&anyhow!("{fault}"));
    }
    let file = task.answer.file();
    let source_line = fault.line.zip(file).and_then(|(line, file)| file.source.text.lines().nth(line - 1));
    let has_crashed = matches!(fault.verdict, Verdict::RuntimeError | Verdict::CompileError);
    report.notes.extend(task.referee.host.sandbox.blame(&fault.message).filter(|_| has_crashed));
    report.notes.extend(file.and_then(|file| file.outline.caveat.clone()));
    report.verdict = fault.verdict;
    let source_line = source_line.map(|line| line.trim().to_owned());
    report.failure = Some(Failure { message: fault.message, line: fault.line, source_line, ..Failure::default() });
    report
}

pub(super) fn picture(
    task: Task<'_>,
    input: &[Value],
    output: Option<&Value>,
) -> Option<crate::report::picture::Picture> {
    let problem = &task.referee.problem;
    let output = output.map(|output| problem.signature.conform_output(input, output.clone()));
    // Where the output itself is drawn, a right one must not stand in for one of the wrong type.
    if problem.comparison.checker.is_some() && matches!(output, Some(Err(_))) {
        return None;
    }
    (builtin::illustrator(problem.illustrator.as_deref()?)?.call)(input, output.and_then(Result::ok).as_ref())
}
