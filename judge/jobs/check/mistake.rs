//! Finds the known mistake that a failing answer behaves like.

use std::time::Duration;

use judge_cases::sorting::Arrange;
use judge_cases::{Mistake, Parameter, Problem, Program, Signature, Type, Value, Verdict};
use judge_generator::rank;

use super::Check;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Flaw, Harness, Runner, Target, Timeout, elements};
use crate::policy::{
    FEWEST_MISTAKE_PROBES, LARGE_INPUT, LARGEST_BATCH, MISTAKE_PROBES, MISTAKE_TIME, SHORTEST_TIMEOUT,
};
use crate::run::answer::Answer;
use crate::run::builtin::ANY_ANSWER;
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::language::Purpose;

impl Check<'_> {
    /// A mistake that fails `found` in the same way, and that passes and fails wherever the answer does.
    pub(super) fn known_mistake(&self, found: &Finding, mut runner: Runner<'_>) -> Result<Option<&Mistake>, Halt> {
        if !found.fails_alone() || found.flaw.fault.verdict != Verdict::WrongAnswer {
            return Ok(None);
        }
        let mut alike = Vec::new();
        for (mistake, outcome) in self.outcomes_of_mistakes(&found.candidate.input) {
            let flaw = runner.oracle.judge(&found.candidate, &outcome)?.flaw();
            alike.extend(flaw.is_some_and(|flaw| self.is_same(&flaw, &found.flaw)).then_some(mistake));
        }
        if alike.is_empty() {
            return Ok(None);
        }
        let probes = self.probes()?;
        let own = flaws(runner, &probes)?;
        let agree = |(own, theirs): (&Option<Flaw>, &Option<Flaw>)| match (own, theirs) {
            (Some(own), Some(theirs)) => self.spec.problem.comparison.accepts_others() || own.actual == theirs.actual,
            _ => own.is_none() == theirs.is_none(),
        };
        for mistake in alike {
            let Some(target) = self.build(&mistake.program) else { continue };
            let theirs = flaws(Engine::new(&target, None).runner(), &probes[..own.len()])?;
            if theirs.len() >= FEWEST_MISTAKE_PROBES.min(probes.len()) && own.iter().zip(&theirs).all(agree) {
                return Ok(Some(mistake));
            }
        }
        Ok(None)
    }

    /// What each known mistake does on `input`. The built-in ones share a worker, since starting it is most of the cost.
    fn outcomes_of_mistakes(&self, input: &[Value]) -> Vec<(&Mistake, Outcome)> {
        let (host, Problem { signature, presentation, mistakes, limits, .. }) = (self.spec.host, &self.spec.problem);
        let any = Answer::Builtin(&ANY_ANSWER);
        let named = with_name_first(signature).filter(|_| presentation.lines().is_empty());
        let any = named.and_then(|it| any.build(host, &it, Purpose::Checking, any.limits(limits)).ok());
        let mut shared = any.as_ref().map(|any| any.executor(&host.sandbox));
        let mut outcome_of = |program: &Program| match (program, &mut shared) {
            (Program::Builtin(name), Some(shared)) => {
                let named = [&[Value::from(name.clone())], input].concat();
                shared.execute_one(&named, SHORTEST_TIMEOUT).ok()
            }
            _ => self.build(program)?.executor().execute_one(input, SHORTEST_TIMEOUT).ok(),
        };
        mistakes.iter().filter_map(|mistake| Some((mistake, outcome_of(&mistake.program)?))).collect()
    }

    fn build(&self, program: &Program) -> Option<Target<'_>> {
        let answer = Answer::of_program(program, &self.spec.problem).ok()?;
        Target::build(self.spec, &answer, Purpose::Checking, answer.limits(&self.spec.problem.limits)).ok()
    }

    /// Whether two flaws are the same output, or outputs in which a built-in checker finds the same fault.
    fn is_same(&self, a: &Flaw, b: &Flaw) -> bool {
        let is_explained = matches!(self.spec.problem.comparison.checker, Some(Program::Builtin(_)));
        let is_same_fault = a.fault.message == b.fault.message;
        if a.actual.is_none() { is_same_fault } else { a.actual == b.actual || is_explained && is_same_fault }
    }

    /// The smallest inputs and the problem's own cases, by size, without the large ones.
    fn probes(&self) -> anyhow::Result<Vec<Candidate>> {
        let smallest = self.spec.space.iter().flat_map(|space| space.enumerate().take(MISTAKE_PROBES));
        let written = self.spec.problem.cases.iter().map(Candidate::of_case);
        let mut probes: Vec<Candidate> = written.chain(smallest.map(Candidate::generated)).collect();
        probes.retain(|probe| !probe.is_large());
        probes.arrange_by_key(|probe| rank(&probe.input));
        self.target.oracle().prepare(&mut probes)?;
        probes.retain(|probe| !probe.is_dropped() && elements(probe.expected.as_slice()) < LARGE_INPUT);
        Ok(probes)
    }
}

fn with_name_first(signature: &Signature) -> Option<Signature> {
    let Signature::Function(mut function) = signature.clone() else { return None };
    function.parameters.insert(0, Parameter { name: "built_in_answer".into(), ty: Type::String });
    Some(Signature::Function(function))
}

/// What is wrong with the `runner`'s answer on each of `probes`, up to the first that it is slow on.
fn flaws(mut runner: Runner<'_>, probes: &[Candidate]) -> Result<Vec<Option<Flaw>>, Halt> {
    let mix = Mix::by_turns(LARGEST_BATCH).with(1, probes.iter().cloned());
    let (mut feed, mut flaws) =
        (Feed::new(mix, Budget::time(MISTAKE_TIME, Duration::MAX), Timeout::Shortest), Vec::new());
    while let Some(evaluation) = runner.next(&mut feed)? {
        match evaluation.judgement.flaw() {
            Some(flaw) if flaw.fault.is_over_a_limit() => break,
            flaw => flaws.push(flaw),
        }
    }
    Ok(flaws)
}
