//! Gets expected outputs from a reference file, as far as it reaches.

use std::time::Duration;

use anyhow::bail;
use judge_cases::{Signature, Type, Value};

use super::problem::output_of;
use super::reach::{Effort, Reach};
use crate::engine::spec::Trusted;
use crate::engine::{Candidate, Flaw, Spec, Status};
use crate::policy::{
    CASES_FOR_PADDING, HUNG_REFERENCE_TIMEOUT, REFERENCE_TIMEOUT, SHORT_INPUTS, SHORT_REFERENCE_TIMEOUT,
};
use crate::run::executor::Outcome;
use crate::run::fault::{Cause, Fault};

/// Fills in the expected output of each new candidate that lacks one and is within `reach`.
pub fn ask(reference: &mut Trusted<'_>, reach: &Reach, batch: &mut [Candidate]) -> anyhow::Result<()> {
    run(reference, reach, batch, reference.spec.has_doubtful_inputs())
}

/// The same for inputs that nothing says are valid, so that a failure is no error.
pub fn try_on(reference: &mut Trusted<'_>, reach: &Reach, batch: &mut [Candidate]) -> anyhow::Result<()> {
    run(reference, reach, batch, true)
}

fn run(reference: &mut Trusted<'_>, reach: &Reach, batch: &mut [Candidate], may_fail: bool) -> anyhow::Result<()> {
    let (spec, limit) = (reference.spec, reference.runnable.limits.time);
    let (is_unbounded, may_hang) = (spec.is_unbounded(), spec.needs_a_result());
    let timeout = |candidate: &Candidate| match candidate.is_written() {
        true => limit,
        false if may_hang && Effort::of(&candidate.input).is_trivial() => HUNG_REFERENCE_TIMEOUT,
        false if is_unbounded || SHORT_INPUTS.contains(&candidate.elements) => SHORT_REFERENCE_TIMEOUT,
        false => REFERENCE_TIMEOUT,
    };
    let lacking = batch.iter_mut().filter(|candidate| candidate.status == Status::New && candidate.expected.is_none());
    let mut waiting: Vec<(Duration, &mut Candidate)> = lacking.map(|lacking| (timeout(lacking), lacking)).collect();
    loop {
        waiting.retain(|(_, candidate)| candidate.is_written() || reach.covers(&candidate.input));
        let Some(&(timeout, _)) = waiting.first() else { return Ok(()) };
        waiting.sort_by_key(|(own, _)| *own != timeout);
        let alike = waiting.iter().take_while(|(own, _)| *own == timeout);
        let inputs: Vec<&[Value]> = alike.map(|(_, candidate)| &candidate.input[..]).collect();
        let executions = reference.executor.execute(&inputs, timeout.min(limit), Duration::MAX);
        let executions = executions.map_err(|halt| reference.unusable(halt))?;
        for ((_, candidate), execution) in waiting.drain(..executions.len()).zip(executions) {
            let fault = match output(spec, candidate, &execution.outcome) {
                Ok(output) => {
                    candidate.expected = Some(output);
                    continue;
                }
                Err(flaw) => flaw.fault,
            };
            let (effort, input) = (Effort::of(&candidate.input), || spec.describe(&candidate.input));
            // Another answer may hang anywhere.
            if is_exhaustion(&fault) && (!effort.is_trivial() || spec.reference.is_none()) {
                tracing::debug!("the reference is not asked again about inputs as hard as {}: {fault}", input());
                reach.give_up_at(effort);
            } else if !candidate.is_written()
                && (may_fail || candidate.lead().is_some() || is_too_great(&execution.outcome))
            {
                spec.log_drop(&candidate.input, &format_args!("the reference fails on it: {fault}"));
                candidate.status = Status::ReferenceFailed;
            } else {
                bail!("the reference fails on {}: {fault}", input());
            }
        }
    }
}

/// As [`ask`], but drops the candidates on which the `audited` build of the reference crashes.
pub fn ask_and_audit(
    reference: &mut Trusted<'_>,
    audited: &mut Trusted<'_>,
    batch: &mut [Candidate],
) -> anyhow::Result<()> {
    let (spec, are_given) = (reference.spec, batch.iter().map(|it| it.expected.is_some()).collect::<Vec<_>>());
    ask(reference, &spec.reach, batch)?;
    let answered = batch.iter_mut().zip(are_given).filter(|(it, is_given)| !is_given && it.expected.is_some());
    let answered: Vec<&mut Candidate> = answered.map(|(candidate, _)| candidate).collect();
    let faults = overflows(audited, &answered.iter().map(|it| &it.input[..]).collect::<Vec<_>>());
    for (candidate, fault) in answered.into_iter().zip(faults).filter_map(|(it, fault)| Some((it, fault?))) {
        spec.log_drop(&candidate.input, &format_args!("the reference is not sound on it: {fault}"));
        (candidate.status, candidate.expected) = (Status::ReferenceOverflowed, None);
    }
    Ok(())
}

/// Whether an output that does not fit its type is an integer. No page means such an input, whether it says so or not.
fn is_too_great(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Returned(Value::Int(n)) => i32::try_from(*n).is_err(),
        Outcome::Foreign(shown) => shown.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    }
}

/// Whether `fault` is how a brute force ends on too large an input.
pub(super) fn is_exhaustion(fault: &Fault) -> bool {
    fault.is_over_a_limit() || fault.cause == Cause::StackOverflow
}

/// The expected output that the reference's `outcome` stands for.
pub fn output(spec: &Spec<'_>, candidate: &Candidate, outcome: &Outcome) -> Result<Value, Box<Flaw>> {
    match outcome {
        Outcome::Printed(printed) if gives_text(&spec.problem.signature) && !spec.reference_pads => output_of(
            &spec.problem.signature,
            candidate,
            &Outcome::Returned(without_line_end(printed).to_owned().into()),
        ),
        _ => output_of(&spec.problem.signature, candidate, outcome),
    }
}

/// Whether the output is one string or character, in which spaces count.
pub fn gives_text(signature: &Signature) -> bool {
    let is_text = matches!(signature, Signature::Function(it) if matches!(it.output(), Type::String | Type::Char));
    is_text && !signature.is_plain_text()
}

fn without_line_end(printed: &str) -> &str {
    printed.trim_end_matches(['\n', '\r'])
}

/// Whether the reference prints spaces that a written case does not have.
pub fn pads(spec: &Spec<'_>) -> bool {
    let prints_text = spec.reference_prints() && gives_text(&spec.problem.signature);
    let Some(mut reference) = spec.trusted("reference", &spec.reference).filter(|_| prints_text) else { return false };
    spec.problem.cases.iter().filter(|case| case.expected.is_some()).take(CASES_FOR_PADDING).any(|case| {
        let Ok(Outcome::Printed(printed)) = reference.executor.execute_one(&case.input, REFERENCE_TIMEOUT) else {
            return false;
        };
        let is_expected = |text: &str| {
            spec.problem.signature.conform_output(&case.input, text.to_owned().into()).ok() == case.expected
        };
        !is_expected(without_line_end(&printed)) && is_expected(printed.trim())
    })
}

/// The crash of the `audited` reference on each of `inputs`, all of which the plain one finishes.
pub fn overflows(audited: &mut Trusted<'_>, inputs: &[&[Value]]) -> Vec<Option<Fault>> {
    let mut faults = Vec::new();
    while faults.len() < inputs.len()
        && let Ok(executions) =
            audited.executor.execute(&inputs[faults.len()..], audited.runnable.limits.time, Duration::MAX)
    {
        faults.extend(executions.into_iter().map(|execution| match execution.outcome {
            Outcome::Failed(fault) if !is_exhaustion(&fault) => Some(*fault),
            _ => None,
        }));
    }
    faults
}
