//! Runs an answer on inputs that the user gives.

use anyhow::anyhow;
use judge_cases::{Input, Verdict, text};

use super::lane::Lane;
use super::verdict::{failed, picture};
use super::{Check, Finding};
use crate::engine::referee::Trial;
use crate::report::{Arguments, Report, Shown};
use crate::run::worker::{Halt, Outcome};

impl Check<'_> {
    /// Fills `report` with what one worker does on `inputs`, in order: the last one's output, or the first failure.
    pub(super) fn replay(&self, inputs: Vec<Input>, mut report: Report) -> Result<Report, Halt> {
        let mut lane = Lane::new(self);
        let problem = &self.task.referee.problem;
        let mut trials = Vec::new();
        for input in inputs {
            if let Some(objection) = lane.oracle.objection(&input)? {
                let input = text::shorten(&problem.signature.describe(&input), 200).into_owned();
                return Err(anyhow!("{input} is not a valid input: {objection}").into());
            }
            let expected = problem.cases.iter().find(|case| case.input == input).and_then(|case| case.expected.clone());
            trials.push(Trial { input, expected, is_given: true });
        }
        lane.oracle.prepare(&mut trials)?;
        for (position, trial) in trials.iter().enumerate() {
            let mut outcome = lane.worker.run_one(&trial.input, self.time_limit())?;
            if matches!(&outcome, Outcome::Failed(fault) if fault.is_over_a_limit())
                && let Some(plain) = self.plain_runnable()
            {
                lane = Lane::running(self, plain);
                outcome = lane.worker.run_one(&trial.input, self.time_limit())?;
            }
            let output = match &outcome {
                Outcome::Returned(output) => Some(output.clone()),
                Outcome::Printed(text) => {
                    Some(crate::run::stdio::read_output(&problem.signature, text, trial.expected.as_ref()))
                }
                Outcome::Foreign(shown) => Some(shown.to_string().into()),
                Outcome::Failed(_) => None,
            };
            report.cases += 1;
            report.slowest_call = output.is_some().then_some(lane.worker.slowest);
            report.shown = Some(Shown {
                input: Arguments::new(&problem.signature, trial.input.clone()),
                picture: picture(self.task, &trial.input, output.as_ref()),
                output,
                expected: trial.expected.clone(),
                prints: std::mem::take(&mut lane.worker.prints),
            });
            if let Some(flaw) = lane.oracle.grade(trial, outcome)? {
                let after = trials[..position].iter().map(|earlier| earlier.input.clone()).collect();
                return Ok(failed(self.task, report, Finding { trial: trial.clone(), flaw, after, is_erratic: false }));
            }
        }
        if trials.last().is_some_and(|trial| !lane.oracle.can_grade(trial)) {
            report.notes.push("No expected output is known for this input, so the output was not checked.".into());
        }
        report.verdict = Verdict::Accepted;
        Ok(report)
    }
}
