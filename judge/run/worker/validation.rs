//! Runs an input validator that is a whole program, as though it were a function that returns true or false.

use std::time::Duration;

use judge_cases::Value;

use super::link::End;
use super::party::Party;
use crate::host::sandbox::Sandbox;
use crate::run::executor::{Execution, Executor, Limits, Outcome, Runnable, Usage};
use crate::run::fault::Halt;
use crate::run::stdio;

pub struct Validation<'a> {
    sandbox: &'a Sandbox,
    runnable: &'a Runnable,
    /// The exit statuses that admit an input.
    valid: &'static [i32],
    usage: Usage,
}

impl<'a> Validation<'a> {
    pub fn new(sandbox: &'a Sandbox, runnable: &'a Runnable, valid: &'static [i32]) -> Validation<'a> {
        Validation { sandbox, runnable, valid, usage: Usage::default() }
    }
}

impl Executor for Validation<'_> {
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, _: Duration) -> Result<Vec<Execution>, Halt> {
        let Some(input) = inputs.first() else { return Ok(Vec::new()) };
        let Runnable { launch, signature, limits, .. } = self.runnable;
        let (text, limits) = (stdio::write_input(signature, input), Limits { time: timeout, ..*limits });
        let mut validator = Party::start(self.sandbox, launch, limits, Some(text.as_bytes()))?;
        validator.finish();
        self.usage.cpu += validator.cpu;
        // Most validators reject an input by failing an assertion.
        let outcome = match validator.end {
            Some(End::Exceeded(fault)) => Outcome::Failed(Box::new(fault)),
            Some(End::Exited(status)) if status.code().is_some_and(|code| self.valid.contains(&code)) => {
                // Or it prints its decision, as a program in place of any other function does.
                Outcome::Returned(Value::Bool(!validator.output.text().trim().eq_ignore_ascii_case("false")))
            }
            _ => Outcome::Returned(Value::Bool(false)),
        };
        Ok(vec![Execution::of(outcome)])
    }

    fn usage(&self) -> Usage {
        self.usage
    }
}
