//! Drops the inputs that a validator file or the user's assumptions rule out.

use std::time::Duration;

use anyhow::{bail, ensure};
use judge_cases::{Input, Value};

use super::reach::Effort;
use super::{Grading, Reach};
use crate::engine::spec::Trusted;
use crate::engine::{Candidate, Spec, Status, predicate};
use crate::policy::{CASES_FOR_THE_REFERENCE, SHORT_REFERENCE_TIMEOUT};
use crate::run::executor::Outcome;

/// Code that says which inputs are valid.
pub struct Screen<'a> {
    pub code: Trusted<'a>,
    /// For a line of Python, which is often quadratic: larger inputs are left out. A file must cope with all.
    pub reach: Option<&'a Reach>,
}

impl Screen<'_> {
    pub fn objection(&self) -> String {
        format!("the {} rejects it", self.code.role)
    }

    pub fn admits(&mut self, input: &[Value]) -> anyhow::Result<bool> {
        self.code.decide(&predicate::arguments(&self.code, input))
    }

    pub fn drop_invalid(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()> {
        let (spec, limit) = (self.code.spec, self.code.runnable.limits.time);
        let timeout = self.reach.map_or(limit, |_| SHORT_REFERENCE_TIMEOUT);
        let mut waiting: Vec<&mut Candidate> =
            batch.iter_mut().filter(|candidate| candidate.status == Status::New && !candidate.is_written()).collect();
        loop {
            let is_beyond = |candidate: &mut &mut Candidate| self.reach.is_some_and(|it| !it.covers(&candidate.input));
            waiting.extract_if(.., is_beyond).for_each(|candidate| candidate.status = Status::BeyondAssumption);
            if waiting.is_empty() {
                return Ok(());
            }
            let arguments: Vec<Input> = waiting.iter().map(|it| predicate::arguments(&self.code, &it.input)).collect();
            let inputs: Vec<&[Value]> = arguments.iter().map(Vec::as_slice).collect();
            let executions = self.code.executor.execute(&inputs, timeout, Duration::MAX);
            let executions = executions.map_err(|halt| self.code.unusable(halt))?;
            for ((candidate, execution), input) in waiting.drain(..executions.len()).zip(executions).zip(inputs) {
                if let (Outcome::Failed(fault), Some(reach)) = (&execution.outcome, self.reach)
                    && fault.is_over_a_limit()
                {
                    reach.give_up_at(Effort::of(&candidate.input));
                    candidate.status = Status::BeyondAssumption;
                } else if !self.code.decision(input, execution.outcome)? {
                    spec.log_drop(&candidate.input, &self.objection());
                    candidate.status = Status::Invalid;
                }
            }
        }
    }
}

impl<'a> Spec<'a> {
    /// Fails if a written case shows that a line of Python does not say what its user meant.
    pub(in crate::engine) fn try_expressions(&'a self) -> anyhow::Result<()> {
        let (problem, mut oracle) = (&self.problem, self.oracle(Grading::Live));
        let written = problem.cases.iter().map(Candidate::of_case).filter(Candidate::is_written);
        for case in written.filter(|case| !case.is_large()).take(CASES_FOR_THE_REFERENCE) {
            let input = || self.describe(&case.input);
            for screen in oracle.screens.iter_mut().filter(|screen| screen.reach.is_some()) {
                let lines = problem.assumptions.join("` and `");
                ensure!(screen.admits(&case.input)?, "the assumption `{lines}` is not true of the case {}", input());
            }
            if let (Some(line), Some(expected)) = (&problem.comparison.acceptance, &case.expected)
                && !oracle.checker_accepts(&case, expected)?
            {
                bail!("`{line}` does not accept {expected}, which the case {} expects", input());
            }
        }
        Ok(())
    }
}
