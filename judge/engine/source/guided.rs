//! The inputs that a guide proposes, from runs of the answer and the reference that nothing is judged by.

use std::collections::VecDeque;
use std::time::Duration;

use judge_cases::{Input, Value};
use judge_generator::Space;
use judge_generator::guide::{Guide, Lab, Proposal, Run, Sources, Subject, Technique};

use super::Source;
use crate::engine::{Batch, Candidate, Origin, Target};
use crate::policy::{BATCH_ELEMENTS, LAB_TIMEOUT};
use crate::report::units::{counted, time};
use crate::run::answer::Answer;
use crate::run::executor::{Execution, Executor, Outcome};
use crate::run::fault::Halt;

pub struct Guided<'a> {
    guide: Guide,
    lab: Laboratory<'a>,
    waiting: VecDeque<Proposal>,
    rounds: u64,
    proposed: u64,
}

impl<'a> Guided<'a> {
    /// It ends once its own processes have used the `allowance`.
    pub fn new(target: &'a Target<'a>, space: &Space, technique: Technique, seed: u64, allowance: Duration) -> Self {
        let code = |answer: &'a Answer| answer.file().map_or("", |file| &file.outline.code);
        let sources = Sources { answer: code(&target.answer), reference: target.reference().map_or("", code) };
        let lab = Laboratory { target, executors: Vec::new(), spent: Duration::ZERO, allowance };
        Guided { guide: space.guide(technique, sources, seed), lab, waiting: VecDeque::new(), rounds: 0, proposed: 0 }
    }

    /// The input that costs the answer most, as far as so many `rounds` find out.
    pub fn worst(mut self, rounds: usize) -> Option<Input> {
        _ = (0..rounds).try_for_each(|_| self.guide.round(&mut self.lab).map(drop));
        self.guide.worst()
    }
}

impl Source for Guided<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        if self.waiting.is_empty() {
            let Some(proposals) = self.guide.round(&mut self.lab) else {
                self.lab.executors.clear();
                return Ok(false);
            };
            (self.rounds, self.proposed) = (self.rounds + 1, self.proposed + proposals.len() as u64);
            self.waiting = proposals.into();
        }
        let candidate = |Proposal { input, lead, expected }| {
            let candidate = Candidate::new(input, Origin::Guided(lead)).expecting(expected);
            if candidate.elements > BATCH_ELEMENTS / 10 {
                tracing::debug!("proposed for {lead:?}: {}", self.lab.target.spec.describe(&candidate.input));
            }
            candidate
        };
        batch.take_from(std::iter::from_fn(|| self.waiting.pop_front()).map(candidate), most);
        Ok(true)
    }

    fn spent(&self) -> Duration {
        self.lab.spent
    }
}

impl Drop for Guided<'_> {
    fn drop(&mut self) {
        let (proposed, rounds) = (counted(self.proposed, "input"), counted(self.rounds, "round"));
        tracing::debug!(
            "{:?} proposed {proposed} in {rounds}, whose runs took {}",
            self.guide.technique(),
            time(self.lab.spent)
        );
    }
}

/// One guide's processes, each started when it is first needed.
struct Laboratory<'a> {
    target: &'a Target<'a>,
    /// None for a build that there is not, or that does not load.
    executors: Vec<(Subject, Option<Box<dyn Executor + 'a>>)>,
    spent: Duration,
    allowance: Duration,
}

impl Lab for Laboratory<'_> {
    fn run(&mut self, subject: Subject, inputs: &[Input]) -> Option<Vec<Run>> {
        let target = self.target;
        let position = self.executors.iter().position(|(own, _)| *own == subject).unwrap_or_else(|| {
            let executor = target.built_for(subject).map(|it| it.executor(&target.spec.host.sandbox));
            self.executors.push((subject, executor));
            self.executors.len() - 1
        });
        let most_steps = target.probe(subject).map_or(u64::MAX, |probe| probe.most_steps);
        let inputs: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();
        let (slot, mut runs) = (&mut self.executors[position].1, Vec::with_capacity(inputs.len()));
        while runs.len() < inputs.len() {
            let (executor, left) = (slot.as_mut()?, self.allowance.checked_sub(self.spent)?);
            let before = executor.usage().cpu;
            let executions = executor.execute(&inputs[runs.len()..], LAB_TIMEOUT, left);
            self.spent += executor.usage().cpu - before;
            match executions {
                Ok(executions) => runs.extend(executions.into_iter().map(|it| run_of(it, most_steps))),
                Err(Halt::Cancelled) => return None,
                Err(halt) => {
                    tracing::debug!("{subject:?} cannot guide the search: {:#}", halt.into_error());
                    *slot = None;
                }
            }
        }
        Some(runs)
    }

    fn steps_in_limit(&self) -> f64 {
        let limit = self.target.runnable.limits.time;
        self.target.answer.step_time().map_or(f64::INFINITY, |step| limit.div_duration_f64(step))
    }
}

fn run_of(Execution { outcome, trace, .. }: Execution, most_steps: u64) -> Run {
    let trace = trace.map(|trace| *trace).unwrap_or_default();
    let is_cut_short = trace.steps >= most_steps || matches!(&outcome, Outcome::Failed(it) if it.is_over_a_limit());
    let output = match outcome {
        Outcome::Returned(value) => Some(value),
        Outcome::Printed(text) => Some(text.into_string().into()),
        Outcome::Foreign(_) | Outcome::Failed(_) => None,
    };
    Run { output: output.filter(|_| !is_cut_short), is_cut_short, trace }
}
