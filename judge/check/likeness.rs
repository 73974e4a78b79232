//! Finds the known mistake that a failing answer behaves like.

use std::time::Duration;

use judge_cases::{Mistake, Value, Verdict};
use judge_generator::rank;

use super::lane::Lane;
use super::{Check, Finding, LEAST_PATIENCE, is_large};
use crate::answer::Answer;
use crate::language::Purpose;
use crate::referee::{Flaw, Trial};
use crate::worker::{Halt, Runnable};

/// The answer and a mistake are compared on this many of the smallest inputs, then on the problem's own cases.
const SMALLEST: usize = 150;
/// The CPU time that each gets for them, and how many of them both must finish.
const ALLOWANCE: Duration = Duration::from_millis(400);
const FEWEST_COMPARED: usize = 20;

impl Check<'_> {
    /// A mistake that fails `found` in the same way, and that passes and fails wherever the answer does.
    pub(super) fn likeness(&self, found: &Finding, lane: Lane<'_>) -> Result<Option<&Mistake>, Halt> {
        let problem = &self.task.referee.problem;
        if !found.after.is_empty() || found.is_erratic || found.flaw.fault.verdict != Verdict::WrongAnswer {
            return Ok(None);
        }
        let share = problem.mistakes.len().div_ceil(self.task.options.jobs()).max(1);
        let alike: Vec<(&Mistake, Runnable)> = std::thread::scope(|scope| {
            let examine = |mistakes: &'_ [Mistake]| {
                mistakes.iter().map(|mistake| self.fails_alike(mistake, found)).collect::<Vec<_>>()
            };
            let threads: Vec<_> =
                problem.mistakes.chunks(share).map(|mistakes| scope.spawn(move || examine(mistakes))).collect();
            let runnables = threads.into_iter().map_while(|thread| thread.join().ok()).flatten();
            problem
                .mistakes
                .iter()
                .zip(runnables)
                .filter_map(|(mistake, runnable)| Some((mistake, runnable?)))
                .collect()
        });
        if alike.is_empty() {
            return Ok(None);
        }
        let probes = self.probes()?;
        let own = flaws(lane, &probes)?;
        for (mistake, runnable) in alike {
            let theirs = flaws(Lane::running(self, &runnable), &probes[..own.len()])?;
            let agree = |(own, theirs): (&Option<Flaw>, &Option<Flaw>)| match (own, theirs) {
                (Some(own), Some(theirs)) => problem.comparison.checker.is_some() || own.actual == theirs.actual,
                _ => own.is_none() == theirs.is_none(),
            };
            if theirs.len() >= FEWEST_COMPARED.min(probes.len()) && own.iter().zip(&theirs).all(agree) {
                return Ok(Some(mistake));
            }
        }
        Ok(None)
    }

    /// The mistake, built, if it gives the same output as `found`, or one that the checker faults in the same words.
    fn fails_alike(&self, mistake: &Mistake, found: &Finding) -> Option<Runnable> {
        let referee = self.task.referee;
        let answer = Answer::of_program(&mistake.program, &referee.problem.signature).ok()?;
        let limits = answer.limits(&referee.problem.limits);
        let runnable = answer.build(referee.host, &referee.problem.signature, Purpose::Checking, limits).ok()?;
        let flaw = flaws(Lane::running(self, &runnable), std::slice::from_ref(&found.trial)).ok()?.pop()??;
        let is_explained = matches!(referee.problem.comparison.checker, Some(judge_cases::Program::Builtin(_)));
        let is_same: bool = flaw.actual == found.flaw.actual || is_explained && flaw.fault == found.flaw.fault;
        is_same.then_some(runnable)
    }

    fn probes(&self) -> anyhow::Result<Vec<Trial>> {
        let referee = self.task.referee;
        let smallest = referee.space.iter().flat_map(|space| space.enumerate().take(SMALLEST)).map(Trial::generated);
        let is_small =
            |trial: &Trial| !is_large(&trial.input) && trial.expected.iter().map(Value::elements).sum::<usize>() < 1000;
        let mut probes: Vec<Trial> = referee.problem.cases.iter().map(Trial::given).chain(smallest).collect();
        probes.sort_by_cached_key(|trial| rank(&trial.input));
        referee.oracle().prepare(&mut probes)?;
        probes.retain(is_small);
        Ok(probes)
    }
}

/// What is wrong with the `lane`'s answer on each of `trials`, up to the first that it is slow on.
fn flaws(mut lane: Lane<'_>, trials: &[Trial]) -> Result<Vec<Option<Flaw>>, Halt> {
    lane.worker.allowance = lane.worker.spent + ALLOWANCE;
    let mut flaws = Vec::new();
    while flaws.len() < trials.len() && lane.worker.spent <= lane.worker.allowance {
        for outcome in lane.worker.run(&trials[flaws.len()..], LEAST_PATIENCE)? {
            match lane.oracle.grade(&trials[flaws.len()], outcome)? {
                Some(flaw) if flaw.fault.is_over_a_limit() => return Ok(flaws),
                flaw => flaws.push(flaw),
            }
        }
    }
    Ok(flaws)
}
