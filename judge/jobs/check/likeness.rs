//! Finds the known mistake that a failing answer behaves like.

use std::time::Duration;

use judge_cases::{Mistake, Parameter, Problem, Program, Signature, Type, Value, Verdict};
use judge_generator::rank;

use super::lane::Lane;
use super::{Check, Finding, LEAST_PATIENCE, is_large};
use crate::engine::referee::{Flaw, Trial};
use crate::run::answer::Answer;
use crate::run::builtin::ANY_ANSWER;
use crate::run::language::Purpose;
use crate::run::worker::{Halt, Outcome, Runnable};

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
        let mut oracle = self.task.referee.oracle();
        let mut alike = Vec::new();
        for (mistake, outcome) in self.outcomes_of_mistakes(&found.trial.input) {
            if oracle.grade(&found.trial, outcome)?.is_some_and(|flaw| self.is_same(&flaw, &found.flaw)) {
                alike.push(mistake);
            }
        }
        if alike.is_empty() {
            return Ok(None);
        }
        let probes = self.probes()?;
        let own = flaws(lane, &probes)?;
        for mistake in alike {
            let Some(runnable) = self.build(&mistake.program, &problem.signature) else { continue };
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

    /// What each known mistake does on `input`. The built-in ones share a worker, since starting it is most of the cost.
    fn outcomes_of_mistakes(&self, input: &[Value]) -> Vec<(&Mistake, Outcome)> {
        let Problem { signature, mistakes, .. } = &self.task.referee.problem;
        let any =
            with_name_first(signature).and_then(|named| self.build(&Program::Builtin(ANY_ANSWER.name.into()), &named));
        let mut shared = any.as_ref().map(|any| self.worker_for(any));
        let mut outcome_of = |program: &Program| match program {
            Program::Builtin(name) => {
                let named = [&[Value::from(name.clone())], input].concat();
                shared.as_mut()?.run_one(&named, LEAST_PATIENCE).ok()
            }
            file => self.worker_for(&self.build(file, signature)?).run_one(input, LEAST_PATIENCE).ok(),
        };
        mistakes.iter().filter_map(|mistake| Some((mistake, outcome_of(&mistake.program)?))).collect()
    }

    fn build(&self, program: &Program, signature: &Signature) -> Option<Runnable> {
        let referee = self.task.referee;
        let answer = Answer::of_program(program, signature).ok()?;
        answer.build(referee.host, signature, Purpose::Checking, answer.limits(&referee.problem.limits)).ok()
    }

    /// Whether two flaws are the same output, or outputs that the checker faults in the same words.
    fn is_same(&self, a: &Flaw, b: &Flaw) -> bool {
        let is_explained = matches!(self.task.referee.problem.comparison.checker, Some(Program::Builtin(_)));
        a.actual == b.actual || is_explained && a.fault == b.fault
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

fn with_name_first(signature: &Signature) -> Option<Signature> {
    let Signature::Function(mut function) = signature.clone() else { return None };
    function.parameters.insert(0, Parameter { name: "built_in_answer".into(), ty: Type::String });
    Some(Signature::Function(function))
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
