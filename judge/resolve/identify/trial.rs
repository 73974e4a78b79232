//! Tries an answer on a problem's written cases and on its namesakes' examples, to see which it is meant for.

use judge_cases::{Namesake, Problem, Value, Verdict};

use crate::engine::oracle::Matcher;
use crate::engine::{Candidate, Engine, Evaluation, Feed, Judgement, Origin, Spec, Target, Timeout};
use crate::host::Host;
use crate::policy::PASSED_IF_UNLIKE;
use crate::run::answer::Answer;
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::language::Purpose;

/// How an answer did.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// The shares of the written cases that it passes, and on which it gives any output.
    pub passed: f64,
    pub answered: f64,
    /// The namesake whose examples it gives the outputs of.
    pub namesake: Option<Namesake>,
}

impl Trial {
    /// An answer that cannot be built passes nothing. Judging it will say why.
    pub fn run(host: &Host, answer: &Answer, problem: &Problem) -> Trial {
        let trial = Trial::attempt(host, answer, problem).unwrap_or_default();
        tracing::debug!("as an answer to {}: {trial:?}", problem.id);
        trial
    }

    fn attempt(host: &Host, answer: &Answer, problem: &Problem) -> Result<Trial, Halt> {
        let spec = Spec::new(host, problem.clone())?;
        let target = Target::build(&spec, answer, Purpose::Checking, answer.limits(&problem.limits))?;
        let engine = Engine::new(&target, None);
        let mut runner = engine.runner();
        let mut evaluate = |candidates: Vec<Candidate>| -> Result<Vec<Evaluation>, Halt> {
            let (mut feed, mut done) = (Feed::of(candidates, Timeout::Trial), Vec::new());
            while let Some(evaluation) = runner.next(&mut feed)? {
                let has_hung =
                    matches!(&evaluation.judgement, Judgement::Wrong(it) if it.fault.verdict == Verdict::TimeLimit);
                done.push(evaluation);
                if has_hung {
                    runner.restart(&mut feed);
                    break;
                }
            }
            Ok(done)
        };
        let own = evaluate(problem.cases.iter().map(Candidate::of_case).collect())?;
        let share = |count: usize| count as f64 / problem.cases.len() as f64;
        let passed = share(own.iter().filter(|it| matches!(it.judgement, Judgement::Right { .. })).count());
        let answered = share(own.iter().filter_map(output).count());

        let mut any_order = problem.clone();
        any_order.comparison.unordered_levels = 1;
        let matcher = Matcher::of(&any_order);
        // Examples that are right here too point elsewhere only if the answer fails many of this problem's own.
        let is_own = |(input, output): &(_, Value)| {
            problem.cases.iter().any(|case| case.input == *input && case.expected.as_ref() == Some(output))
        };
        let tells = |other: &&Namesake| {
            !other.examples.is_empty() && (passed < PASSED_IF_UNLIKE || !other.examples.iter().all(is_own))
        };
        for namesake in problem.listing.namesakes.iter().filter(tells) {
            let case = |(input, output): &(_, Value)| {
                Candidate::new(Vec::clone(input), Origin::Written).expecting(Some(output.clone()))
            };
            let theirs = evaluate(namesake.examples.iter().map(case).collect())?;
            let agrees = |it: &&Evaluation| {
                output(it)
                    .zip(it.candidate.expected.as_ref())
                    .is_some_and(|(own, due)| matcher.difference(due, own).is_none())
            };
            // A wrong answer to a built-in one should be judged too.
            let (is_built_in, all) = (Problem::builtin_ids().contains(&&*namesake.id), namesake.examples.len());
            if theirs.iter().filter(agrees).count() >= if is_built_in { all / 2 + 1 } else { all } {
                return Ok(Trial { passed, answered, namesake: Some(namesake.clone()) });
            }
        }
        Ok(Trial { passed, answered, namesake: None })
    }
}

fn output(evaluation: &Evaluation) -> Option<&Value> {
    if let Outcome::Returned(output) = &evaluation.execution.as_ref()?.outcome { Some(output) } else { None }
}
