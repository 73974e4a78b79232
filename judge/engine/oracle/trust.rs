//! Whether a reference file is sound enough to blame an answer by.

use anyhow::bail;
use judge_cases::constraint::Promise;
use judge_cases::{Type, Value, Verdict, text};

use super::{Grading, Oracle, ProblemOracle, reference};
use crate::engine::{Candidate, Finding, Flaw, Judgement, Origin, Spec};
use crate::policy::{
    CASES_FOR_PADDING, CASES_FOR_THE_REFERENCE, FRESH_REFERENCES, REFERENCE_REPEAT_TIME, REFERENCE_REPEATS,
};
use crate::run::executor::Runnable;
use crate::run::fault::Fault;
use crate::run::stdio;

const WRAPPED: &str = "The reference's output is the answer's, wrapped to fewer bits, so the reference may overflow.";
const BOUNDLESS: &str =
    "The reference cannot finish such an input either, and its output may be too long for any answer.";
const SPACED: &str =
    "The outputs differ only in spaces, and no case shows whether those that the reference prints count.";

impl ProblemOracle<'_> {
    /// Whether `flaw` stands, and how firmly: the input may prove suspect, or the reference may be the one at fault.
    pub(super) fn weigh(&mut self, candidate: &Candidate, mut flaw: Flaw) -> anyhow::Result<Judgement> {
        let spec = self.spec;
        if self.grading != Grading::Live {
            return Ok(Judgement::Wrong(Box::new(flaw)));
        }
        if self.is_tied(candidate)? {
            return Ok(Judgement::Dropped);
        }
        let is_unanswered = (spec.has_file_reference() || !spec.panel.is_empty()) && candidate.expected.is_none();
        if flaw.fault.is_over_a_limit() && is_unanswered && spec.lists_all_of_something() {
            spec.distrust_unanswered();
            flaw.doubt = Some(BOUNDLESS.to_owned());
        }
        let is_computed = spec.has_file_reference() && !candidate.is_given && flaw.doubt.is_none();
        let bounds_results = |promise: &Promise| matches!(promise, Promise::Between(..) | Promise::NoOverflow);
        let is_overflow_ruled_out = !candidate.is_written() && spec.problem.constraints.promises().any(bounds_results);
        let expected = candidate.expected.as_ref();
        if let Some(expected) = expected.filter(|_| is_computed && (flaw.actual.is_some() || is_overflow_ruled_out)) {
            if flaw.actual.is_some() && !candidate.is_written() && self.skipped_its_loop(candidate) {
                return Ok(Judgement::Unknown);
            }
            let overflow = self.overflow(candidate, expected, flaw.actual.as_ref());
            if overflow.is_some() && is_overflow_ruled_out {
                return Ok(Judgement::Dropped);
            }
            let is_spacing = flaw.actual.as_ref().is_some_and(|actual| spec.is_spacing(expected, actual));
            flaw.doubt = overflow.or(is_spacing.then(|| SPACED.to_owned()));
        }
        self.cross_examine(candidate, flaw)
    }

    /// The sign that `expected` came of overflow, or of other undefined behaviour.
    fn overflow(&mut self, candidate: &Candidate, expected: &Value, actual: Option<&Value>) -> Option<String> {
        let spec = self.spec;
        self.audited_reference = self.audited_reference.take().or_else(|| spec.audited_reference());
        let audit = self.audited_reference.as_mut().map(|it| reference::overflows(it, &[&candidate.input]));
        if let Some(fault) = audit.into_iter().flatten().flatten().next().filter(|fault| !self.is_harmless(fault)) {
            return Some(format!("The reference itself is not sound on this input: {fault}"));
        }
        let can_wrap = spec.trusted("reference", &spec.reference).is_some_and(|it| can_wrap(it.runnable));
        let is_text = spec.problem.signature.is_plain_text();
        let seen = |output: &Value| if is_text { numbers(output) } else { output.clone() };
        (can_wrap && actual.is_some_and(|actual| is_wrapped(&seen(expected), &seen(actual))))
            .then(|| WRAPPED.to_owned())
    }

    /// Whether a contest program's reference has `fault` on a sample too, whose right output it gives all the same.
    fn is_harmless(&mut self, fault: &Fault) -> bool {
        let problem = &self.spec.problem;
        let samples = problem.cases.iter().filter(|case| case.expected.is_some() && problem.signature.is_plain_text());
        let inputs = Vec::from_iter(samples.take(CASES_FOR_PADDING).map(|case| &case.input[..]));
        let faults = self.audited_reference.as_mut().map(|audited| reference::overflows(audited, &inputs));
        faults.into_iter().flatten().flatten().any(|known| known.line.is_some() && known.line == fault.line)
    }
}

impl<'a> Spec<'a> {
    /// Fails if the reference, by which `finding` blames an answer, contradicts a written case or itself.
    pub fn vouch_for(&'a self, finding: &Finding) -> anyhow::Result<()> {
        let Finding { candidate, flaw, .. } = finding;
        if flaw.fault.verdict != Verdict::WrongAnswer || self.problem.comparison.lacks_a_checker() {
            return Ok(());
        }
        if self.reference.is_none() {
            return Ok(());
        }
        let is_given = candidate.is_given;
        self.hold_reference_to_cases(is_given.then_some(candidate))?;
        match flaw.actual.as_ref().filter(|_| !is_given && candidate.expected.is_some()) {
            Some(actual) if !self.is_reference_steady(candidate, actual)? => {
                Err(self.oracle(Grading::Live).inconsistency(&candidate.input))
            }
            _ => Ok(()),
        }
    }

    /// Whether the outputs differ only in spaces that a whole program printed, and no case shows to count.
    fn is_spacing(&self, expected: &Value, actual: &Value) -> bool {
        self.reference_prints()
            && self.problem.cases.iter().all(|case| case.expected.is_none())
            && expected.as_str().is_some_and(|printed| !printed.trim().is_empty() && printed.trim() != printed)
            && stdio::has_words_of(expected, &stdio::write_output(actual))
    }

    /// Whether the output is a set of lists or strings, of which there may be far more than the input has items.
    pub(super) fn lists_all_of_something(&self) -> bool {
        let has_compound_items = |output: &Type| output.item().and_then(Type::item).is_some();
        self.problem.comparison.unordered_levels > 0
            && self.problem.signature.members().any(|member| has_compound_items(member.output()))
    }

    fn hold_reference_to_cases(&'a self, failed: Option<&Candidate>) -> anyhow::Result<()> {
        let most = if self.has_file_reference() { CASES_FOR_THE_REFERENCE } else { 0 };
        let written = self.problem.cases.iter().take(most).map(Candidate::of_case).chain(failed.cloned());
        let mut oracle = self.oracle(Grading::Live);
        for case in written.filter(Candidate::is_written) {
            if let (Some(written), Some(output)) = (&case.expected, oracle.output_for(&case.input)?)
                && !(self.reference_prints() && stdio::has_words_of(written, &stdio::write_output(&output)))
                && oracle.flaw_in(&case, output.clone())?.is_some()
            {
                let [written, output] = [written, &output].map(|it| text::shorten(&it.to_string(), 200).into_owned());
                let input = self.describe(&case.input);
                bail!("the case {input} expects {written}, but the reference gives {output}: one of them is wrong");
            }
        }
        Ok(())
    }

    /// Whether the reference, as the first call of a process, always gives what `candidate` expects, and never `actual`.
    fn is_reference_steady(&'a self, candidate: &Candidate, actual: &Value) -> anyhow::Result<bool> {
        let Some(mut file) = self.trusted("reference", &self.reference) else { return Ok(true) };
        let inputs = [&candidate.input[..]; REFERENCE_REPEATS];
        let executions = file.executor.execute(&inputs, file.runnable.limits.time, REFERENCE_REPEAT_TIME);
        let executions = executions.map_err(|halt| file.unusable(halt))?;
        let (mut oracle, blank) =
            (self.oracle(Grading::Live), Candidate::new(candidate.input.clone(), Origin::Written));
        let mut varies = false;
        for output in executions.iter().filter_map(|execution| reference::output(self, &blank, &execution.outcome).ok())
        {
            if oracle.flaw_in(candidate, output.clone())?.is_some() {
                varies = true;
                if output == *actual {
                    return Ok(false);
                }
            }
        }
        for _ in 0..if varies { FRESH_REFERENCES } else { 0 } {
            if let Some(output) = self.oracle(Grading::Live).output_for(&candidate.input)?
                && oracle.flaw_in(candidate, output)?.is_some()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The words that a program printed, as integers where they are such.
fn numbers(printed: &Value) -> Value {
    let words = printed.as_str().into_iter().flat_map(str::split_whitespace);
    words.map(|word| word.parse().map_or_else(|_| word.to_owned().into(), Value::Int)).collect()
}

pub(super) fn can_wrap(runnable: &Runnable) -> bool {
    runnable.language.is_some_and(|language| language.about().name != "python")
}

/// Whether the two differ only where `expected` is what is left of `actual` in 32 or 64 bits.
pub(super) fn is_wrapped(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::List(due), Value::List(given)) => {
            due.len() == given.len() && due.iter().zip(given).all(|(due, given)| is_wrapped(due, given))
        }
        (Value::Int(due), Value::Int(given)) => due == given || *due == i64::from(*given as i32),
        // An integer beyond 64 bits comes as its digits.
        (Value::Int(due), Value::String(digits)) => {
            let (sign, digits) = digits.strip_prefix('-').map_or((1, &**digits), |digits| (-1, digits));
            let append = |low: i64, c: char| Some(low.wrapping_mul(10).wrapping_add(sign * i64::from(c.to_digit(10)?)));
            let low = digits.chars().try_fold(0, append).filter(|_| digits.len() > 18);
            low.is_some_and(|low| *due == low || *due == i64::from(low as i32))
        }
        _ => expected == actual,
    }
}
