//! Turns what was found into a report.

use anyhow::{anyhow, bail};
use judge_cases::{Function, Input, Problem, Program, Signature, Type, Value, Verdict, text};

use super::again::Replay;
use super::search::Searched;
use super::{Check, Task};
use crate::engine::{Finding, Flaw, Tally};
use crate::jobs::counterexample;
use crate::policy;
use crate::report::map::Map;
use crate::report::picture::Picture;
use crate::report::units::{counted, time};
use crate::report::{Arguments, Failure, Report, Shown};
use crate::run::builtin;
use crate::run::fault::{Cause, Fault};

const ERRATIC: &str = "It did not fail when run again, so it depends on chance, the clock or uninitialised memory.";

/// What is known about a failure beyond the finding itself.
#[derive(Default)]
pub struct Context {
    pub cases: u64,
    pub mistake: Option<String>,
    pub map: Option<Map>,
    pub shown: Option<Shown>,
}

impl Check<'_> {
    pub(super) fn accepted(&self, searched: &Searched) -> anyhow::Result<Report> {
        let Tally { passed, unchecked, floats, reference_failures, suspects, invalid, .. } = searched.tally;
        let (problem, timeouts) = (&self.spec.problem, &self.engine.timeouts);
        let is_empty_shard = self.task.options.shard.is_some() && passed + reference_failures == 0;
        if passed == unchecked && !is_empty_shard {
            let cause = match (reference_failures, &problem.reference) {
                (1.., _) => "the reference failed on every input",
                (_, Some(_)) if suspects > 0 => "every input may break a promise about the result",
                (_, Some(_)) if passed > 0 => "the reference finished no input in time",
                (_, Some(_)) => "there are no valid inputs",
                (_, None) => "the problem has no reference, and no case with an expected output",
            };
            bail!("nothing could be checked: {cause}");
        }
        let notable = timeouts.slowest_input().filter(|(took, _)| *took > policy::notable_call(timeouts.limit));
        let notes = [
            (floats > 0).then(|| "It returns floating-point numbers, such as 2.0, where integers are due.".into()),
            notable.map(|(took, input)| {
                let input = text::shorten(&problem.signature.describe(&input), 120).into_owned();
                format!("It took {} of the {} allowed on {input}.", time(took), time(timeouts.limit))
            }),
            (unchecked > 0).then(|| {
                let inputs = counted(unchecked, "input");
                let why = if problem.comparison.is_random { "left to chance" } else { "beyond the reference" };
                format!("{inputs} had no expected output, being {why}, and tested only crashes and limits.")
            }),
            (reference_failures > 0).then(|| {
                let inputs = counted(reference_failures, "input");
                format!("The reference itself failed on {inputs}, taken to be invalid and left out.")
            }),
            (searched.domain.is_none() && invalid > passed * policy::MOST_INVALID_PER_VALID).then(|| {
                let inputs = counted(invalid, "generated input");
                format!("{inputs} proved invalid, so the rest may be much alike: a generator file would give more.")
            }),
            (self.spec.space.is_none() && self.cases.is_none())
                .then(|| "Only the given cases were run: the problem has no reference to generate more with.".into()),
        ];
        Ok(Report {
            cases: searched.domain.unwrap_or(passed),
            exhaustive: searched.domain.is_some(),
            slowest_call: Some(timeouts.slowest_call()),
            peak_memory: Some(searched.peak_memory).filter(|bytes| *bytes > 0),
            ..self
                .task
                .submission
                .heading
                .report(Verdict::Accepted, notes.into_iter().flatten().chain(searched.tally.left_out()))
        })
    }

    pub(super) fn failed(&self, finding: Finding, Context { cases, mistake, map, shown }: Context) -> Report {
        let Finding { candidate, flaw: Flaw { fault, actual, doubt }, after, is_erratic } = finding;
        let (task, problem) = (self.task, &self.spec.problem);
        if fault.verdict == Verdict::Error {
            return task.unloadable(fault);
        }
        let mut unknown_constraints = if candidate.is_written() { Vec::new() } else { self.open_questions() };
        let is_generated = !unknown_constraints.is_empty();
        let advice = match &doubt {
            _ if is_generated => Some(self.advice_on(&candidate.input)),
            Some(_) if problem.comparison.lacks_a_checker() => Some(accepting_advice(&problem.signature)),
            _ => None,
        };
        unknown_constraints.extend(doubt);
        let verdict = if unknown_constraints.is_empty() { fault.verdict } else { Verdict::Differs };

        let is_saved = task.keeps_failure && self.cases.is_none() && after.is_empty();
        let saved = if is_saved { counterexample::save(problem, &candidate.input) } else { None };
        let notes = task.notes_on(&fault).into_iter().chain([
            left_unchanged(&problem.signature, &candidate.input, actual.as_ref()),
            is_erratic.then(|| ERRATIC.into()),
            advice,
            (verdict == Verdict::TimeLimit).then(|| model_answer(problem)).flatten(),
            saved,
        ]);
        let named = |input: Input| Arguments::new(&problem.signature, input);
        let case = self.cases.unwrap_or(&problem.cases).iter().find(|case| case.input == candidate.input);
        let picture = self.picture(&candidate.input, actual.as_ref());
        let (input, after) = (named(candidate.input), after.into_iter().map(named).collect::<Vec<_>>());
        let calls: Vec<&Arguments> = after.iter().chain([&input]).collect();
        // Only the problem's own cases and its reference are there for the next command.
        let expected = case.filter(|_| self.cases.is_some()).and_then(|case| case.expected.as_ref());
        let replay = Replay { calls: &calls, expected, is_generated };
        let failure = Failure {
            replay: task.keeps_failure.then(|| replay.command(task)).flatten(),
            input: Some(input),
            expected: candidate.expected,
            actual,
            mistake,
            after,
            case: case.and_then(|case| case.name.clone()),
            has_other_right_outputs: problem.comparison.accepts_others(),
            picture,
            map,
            ..task.failure(fault)
        };
        Report {
            cases,
            failure: Some(failure),
            unknown_constraints,
            slowest_call: shown.as_ref().and_then(|shown| shown.time),
            shown,
            ..task.submission.heading.report(verdict, notes.flatten())
        }
    }

    pub(super) fn picture(&self, input: &[Value], output: Option<&Value>) -> Option<Picture> {
        let problem = &self.spec.problem;
        let output = output.map(|output| problem.signature.conform_output(input, output.clone()));
        // Where the output itself is drawn, a right one must not stand in for one of the wrong type.
        if problem.comparison.checker.is_some() && matches!(output, Some(Err(_))) {
            return None;
        }
        (builtin::illustrator(problem.illustrator.as_deref()?)?.call)(input, output.and_then(Result::ok).as_ref())
    }
}

impl Task<'_> {
    /// The report of an answer that has `fault` on no input in particular.
    pub(super) fn unloadable(&self, fault: Fault) -> Report {
        let heading = &self.submission.heading;
        if fault.verdict == Verdict::Error {
            return heading.undecided(&anyhow!("{fault}"));
        }
        let (verdict, notes) = (fault.verdict, self.notes_on(&fault));
        Report { failure: Some(self.failure(fault)), ..heading.report(verdict, notes.into_iter().flatten()) }
    }

    fn notes_on(&self, fault: &Fault) -> [Option<String>; 2] {
        let has_crashed = matches!(fault.verdict, Verdict::RuntimeError | Verdict::CompileError);
        let caveat = self.submission.answer.file().and_then(|file| file.outline.caveat.clone());
        [self.host.sandbox.blame(&fault.message, fault.cause == Cause::FileTooLarge).filter(|_| has_crashed), caveat]
    }

    fn failure(&self, Fault { message, line, cause, .. }: Fault) -> Failure {
        let source =
            line.zip(self.submission.answer.file()).and_then(|(line, file)| file.source.text.lines().nth(line - 1));
        let (source_line, is_self_evident) =
            (source.map(|line| line.trim().to_owned()), cause == Cause::EvidentMismatch);
        Failure { message, line, source_line, is_self_evident, ..Failure::default() }
    }
}

/// Where to see how a built-in problem is done in time.
fn model_answer(problem: &Problem) -> Option<String> {
    let Some(Program::Builtin(name)) = &problem.reference else { return None };
    Some(format!("The model answer (judge show {name}): {}", builtin::answer(name)?.complexity()?))
}

fn accepting_advice(signature: &Signature) -> String {
    let names = signature.input_names().join(", ");
    format!("To settle it, say which outputs are right: --accept 'EXPR', in Python, over {names}, output and expected.")
}

fn left_unchanged(signature: &Signature, input: &[Value], output: Option<&Value>) -> Option<String> {
    let Signature::Function(Function { in_place: Some(position), parameters, returns: Type::Void, .. }) = signature
    else {
        return None;
    };
    let name = &parameters[*position].name;
    (output == input.get(*position))
        .then(|| format!("It left {name} unchanged. The result is due in {name} itself; a returned value is ignored."))
}
