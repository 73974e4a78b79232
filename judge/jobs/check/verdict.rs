//! Turns a failure into a report.

mod witness;

use anyhow::anyhow;
use judge_cases::text::shorten;
use judge_cases::{Function, Input, Problem, Program, Signature, Type, Value, Verdict};
use judge_generator::guide::Lead;

use super::again::Replay;
use super::interpreter::SLOWER_THAN_PYPY;
use super::{Check, Task, saved_input};
use crate::engine::{Finding, Flaw};
use crate::host::sandbox::Wiring;
use crate::jobs::counterexample;
use crate::report::failure::Frame;
use crate::report::map::Map;
use crate::report::picture::Picture;
use crate::report::units::time;
use crate::report::{Arguments, Failure, Report, Shown};
use crate::resolve::techniques::account_of;
use crate::run::builtin;
use crate::run::fault::{Cause, Fault};

const ERRATIC: &str = "It did not fail when run again, so it depends on chance, the clock or uninitialised memory.";

const ONLY_WHEN_LOADED: &str = "It failed when started from a loaded runtime, and passed in a process of its own.";

/// How many bytes of the start and of the end of its prints a failure keeps.
const KEPT_PRINTS: usize = 4 << 10;

/// What is known about a failure beyond the finding itself.
#[derive(Default)]
pub struct Context {
    pub cases: u64,
    pub mistake: Option<String>,
    pub map: Option<Map>,
    pub shown: Option<Shown>,
    /// Of the input that first failed.
    pub lead: Option<Lead>,
}

impl Check<'_> {
    pub(super) fn failed(&self, mut finding: Finding, Context { cases, mistake, map, shown, lead }: Context) -> Report {
        // Nobody reads the details of a failure that is only counted.
        let is_read = (self.task.keeps_failure || shown.is_some()) && finding.flaw.fault.verdict != Verdict::Error;
        let undefined = is_read.then(|| self.sanitized_view(&mut finding)).flatten();
        let seen = shown.as_ref().map(|shown| &*shown.prints);
        let prints = if is_read { ends_of(&self.witness(&mut finding, seen)) } else { String::new() };
        let Finding { candidate, flaw: Flaw { fault, actual, doubt, .. }, after, is_erratic } = finding;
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
        let is_generated = is_generated || doubt.as_deref() == Some(SLOWER_THAN_PYPY);
        unknown_constraints.extend(doubt.into_iter().chain(task.submission.heading.doubt.clone()));
        unknown_constraints.extend(
            (is_erratic && self.target.runnable.launch.can_serve && self.target.runnable.wiring == Wiring::Program)
                .then(|| ONLY_WHEN_LOADED.to_owned()),
        );
        let verdict = if unknown_constraints.is_empty() { fault.verdict } else { Verdict::Differs };

        let is_saved = task.keeps_failure && self.cases.is_none() && after.is_empty();
        let saved = if is_saved { counterexample::save(problem, &candidate.input) } else { None };
        let (found_by, rarity) = lead.map(account_of).unzip();
        let notes = task.notes_on(&fault).into_iter().chain([
            rarity.flatten().map(str::to_owned),
            left_unchanged(&problem.signature, &candidate.input, actual.as_ref()),
            is_erratic.then(|| ERRATIC.into()),
            undefined,
            advice,
            (verdict == Verdict::TimeLimit).then(|| self.own_limit()).flatten(),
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
        let is_unwritten = problem.reference.is_none() && self.given_output(input.values()).is_none()
            || lead == Some(Lead::Formula)
            || !self.spec.is_within_reach(input.values());
        let expected = expected.or(candidate.expected.as_ref().filter(|_| is_unwritten));
        let input_file = input.as_text().filter(|_| task.keeps_failure).and_then(|text| saved_input::save(task, text));
        let replay = Replay { calls: &calls, expected, is_generated, file: input_file.as_deref() };
        let failure = Failure {
            replay: task.keeps_failure.then(|| replay.command(task)).flatten(),
            input: Some(input),
            input_file,
            found_by: found_by.map(str::to_owned),
            expected: candidate.expected,
            actual,
            prints,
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

    /// Where the time limit comes from, if it is neither the usual one nor the user's.
    fn own_limit(&self) -> Option<String> {
        let (own, limit) = (self.spec.problem.limits.time?, self.target.runnable.limits.time);
        let longer = if limit > own { format!(", and {} in this language", time(limit)) } else { String::new() };
        let is_own = self.task.options.time_limit.is_none();
        is_own.then(|| format!("This problem allows {}{longer}; --time-limit changes that.", time(own)))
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

    fn failure(&self, Fault { verdict, message, line, cause, stack }: Fault) -> Failure {
        let text_of = |line: usize| Some(self.submission.answer.file()?.source.text.lines().nth(line - 1)?.trim());
        let frames = stack.frames.into_iter().filter_map(|frame| {
            let (text, function) = (shorten(text_of(frame.line)?, 300).into_owned(), Some(frame.function));
            let function = function.filter(|name| !name.is_empty());
            Some(Frame { function, line: frame.line, text, omitted: frame.omitted, truncated: false })
        });
        let mut frames: Vec<Frame> = frames.filter(|_| verdict != Verdict::CompileError).collect();
        if let Some(last) = frames.last_mut() {
            last.truncated = stack.is_truncated;
        }
        let (source_line, is_self_evident) =
            (line.and_then(text_of).map(str::to_owned), cause == Cause::EvidentMismatch);
        Failure { message, line, source_line, stack: frames, is_self_evident, ..Failure::default() }
    }
}

fn ends_of(prints: &str) -> String {
    if prints.len() <= 2 * KEPT_PRINTS {
        return prints.to_owned();
    }
    let (start, end) = (prints.floor_char_boundary(KEPT_PRINTS), prints.ceil_char_boundary(prints.len() - KEPT_PRINTS));
    format!("{}\n…\n{}", &prints[..start], &prints[end..])
}

/// Where to see how a built-in problem is done in time.
fn model_answer(problem: &Problem) -> Option<String> {
    let Some(Program::Builtin(name)) = &problem.reference else { return None };
    Some(format!("The model answer (judge show {name}): {}", builtin::answer(name)?.complexity()?))
}

fn accepting_advice(signature: &Signature) -> String {
    if signature.is_plain_text() {
        return "To settle it, add --checker FILE: a contest's checker, or Python whose `check(stdin, output, expected)` \
                is given the three texts and returns whether the output is right."
            .to_owned();
    }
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
        .then(|| format!("It left {name} unchanged. The result belongs in {name} itself; a returned value is ignored."))
}
