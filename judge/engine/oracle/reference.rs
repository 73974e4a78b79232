//! Gets expected outputs from a reference file, as far as it reaches.

use std::time::Duration;

use anyhow::bail;
use judge_cases::Value;

use super::problem::output_of;
use super::reach::{Effort, Reach};
use crate::engine::spec::Trusted;
use crate::engine::{Candidate, Flaw, Status};
use crate::policy::{REFERENCE_TIMEOUT, SHORT_INPUTS, SHORT_REFERENCE_TIMEOUT};
use crate::run::fault::Cause;

/// Fills in the expected output of each new candidate that lacks one and is within `reach`.
pub fn ask(reference: &mut Trusted<'_>, reach: &Reach, batch: &mut [Candidate]) -> anyhow::Result<()> {
    let (spec, limit) = (reference.spec, reference.runnable.limits.time);
    let is_unbounded = spec.is_unbounded();
    let timeout = |candidate: &Candidate| match candidate.is_written() {
        true => limit,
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
            let fault = match output_of(&spec.problem.signature, candidate, &execution.outcome) {
                Ok(output) => {
                    candidate.expected = Some(output);
                    continue;
                }
                Err(Flaw { fault, .. }) => fault,
            };
            let (effort, input) = (Effort::of(&candidate.input), || spec.describe(&candidate.input));
            // That is how a brute force ends on too large an input.
            if (fault.is_over_a_limit() || fault.cause == Cause::StackOverflow) && !effort.is_trivial() {
                tracing::debug!("the reference is not asked again about inputs as hard as {}: {fault}", input());
                reach.give_up_at(effort);
            } else if !candidate.is_written() && !spec.gaps.is_empty() {
                spec.log_drop(&candidate.input, &format_args!("the reference fails on it: {fault}"));
                candidate.status = Status::ReferenceFailed;
            } else {
                bail!("the reference fails on {}: {fault}", input());
            }
        }
    }
}
