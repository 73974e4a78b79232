//! Tries an answer on a problem's written cases and on its namesakes' examples, to see which it is meant for.

use judge_cases::{Namesake, Problem, Type, Value, Verdict};

use crate::engine::oracle::Matcher;
use crate::engine::{Candidate, Engine, Evaluation, Feed, Judgement, Origin, Runner, Spec, Target, Timeout, elements};
use crate::host::Host;
use crate::policy::{PASSED_IF_ALIKE, PASSED_IF_UNLIKE};
use crate::run::answer::Answer;
use crate::run::executor::Outcome;
use crate::run::fault::Halt;
use crate::run::language::Purpose;

/// So many inputs are drawn to compare an answer with a reference, and those of up to so many elements are used.
const DRAWS: u64 = 150;
const LARGEST_COMPARED: usize = 60;

/// How an answer did.
#[derive(Clone, Debug, Default)]
pub struct Trial {
    /// False if it was not tried, or could not be.
    pub is_built: bool,
    /// The shares of the written cases that it passes, that it fails beyond doubt, and on which it gives any output.
    pub passed: f64,
    pub failed: f64,
    pub answered: f64,
    /// Its [`agreement`], where that was wanted.
    pub agreed: Option<f64>,
    /// The namesake whose examples it gives the outputs of.
    pub namesake: Option<Namesake>,
}

impl Trial {
    /// An answer that cannot be built passes nothing. Judging it will say why.
    pub fn run(host: &Host, answer: &Answer, problem: &Problem) -> Trial {
        let trial = Trial::attempt(host, answer, problem).unwrap_or(Trial { failed: 1.0, ..Trial::default() });
        tracing::debug!("as an answer to {}: {trial:?}", problem.id);
        trial
    }

    fn attempt(host: &Host, answer: &Answer, problem: &Problem) -> Result<Trial, Halt> {
        let spec = Spec::new(host, problem.clone())?;
        let target = Target::build(&spec, answer, Purpose::Checking, answer.limits(&problem.limits))?;
        let engine = Engine::new(&target, None);
        let mut runner = engine.runner();
        // What an earlier answer failed on says nothing of which problem this one is for.
        let written: Vec<Candidate> =
            problem.cases.iter().map(Candidate::of_case).filter(Candidate::is_written).collect();
        let all = written.len().max(1) as f64;
        let own = evaluate(&mut runner, written)?;
        let share = |test: fn(&Evaluation) -> bool| own.iter().filter(|it| test(it)).count() as f64 / all;
        let (passed, failed, answered) = (share(is_right), share(is_wrong), share(|it| output(it).is_some()));
        let trial = Trial { is_built: true, passed, failed, answered, agreed: None, namesake: None };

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
            let theirs = evaluate(&mut runner, namesake.examples.iter().map(case).collect())?;
            let agrees = |it: &&Evaluation| {
                output(it)
                    .zip(it.candidate.expected.as_ref())
                    .is_some_and(|(own, due)| matcher.difference(due, own).is_none())
            };
            // A wrong answer to a built-in one should be judged too.
            let (is_built_in, all) = (Problem::builtin_ids().contains(&&*namesake.id), namesake.examples.len());
            if theirs.iter().filter(agrees).count() >= if is_built_in { all / 2 + 1 } else { all } {
                return Ok(Trial { namesake: Some(namesake.clone()), ..trial });
            }
        }
        Ok(trial)
    }
}

/// The share of `problem`'s cases that an answer to another problem is unlikely to pass. A yes or no is soon right by chance.
pub fn telling_share(problem: &Problem) -> f64 {
    let is_by_chance = problem.signature.members().any(|member| *member.output() == Type::Bool);
    if is_by_chance { PASSED_IF_UNLIKE } else { PASSED_IF_ALIKE }
}

/// The share of the written cases that `answer` passes, where neither an echo of the input nor a constant can pass any.
pub fn passed_by_skill(host: &Host, answer: &Answer, problem: &Problem) -> Option<f64> {
    let spec = Spec::new(host, problem.clone()).ok()?;
    let target = Target::build(&spec, answer, Purpose::Checking, answer.limits(&problem.limits)).ok()?;
    let is_telling = |it: &Candidate| it.is_written() && it.expected.as_ref().is_none_or(|due| !it.input.contains(due));
    let cases = Vec::from_iter(problem.cases.iter().map(Candidate::of_case).filter(is_telling));
    let all = cases.len() as f64;
    let mut passed = evaluate(&mut Engine::new(&target, None).runner(), cases).ok()?;
    passed.retain(is_right);
    passed.iter().any(|it| output(it) != output(&passed[0])).then(|| passed.len() as f64 / all)
}

/// The share of small generated inputs on which `answer` agrees with the reference; none if there are none to compare.
pub fn agreement(host: &Host, answer: &Answer, problem: &Problem) -> Option<f64> {
    let spec = Spec::new(host, problem.clone()).ok()?;
    let target = Target::build(&spec, answer, Purpose::Checking, answer.limits(&problem.limits)).ok()?;
    let (engine, space) = (Engine::new(&target, None), spec.space.as_ref()?);
    let inputs = (0..DRAWS).filter_map(|index| space.sample(0, index)).filter(|it| elements(it) <= LARGEST_COMPARED);
    let done = evaluate(&mut engine.runner(), inputs.map(Candidate::generated).collect()).ok()?;
    let [right, wrong] = [is_right, is_wrong].map(|test| done.iter().filter(|it| test(it)).count());
    tracing::debug!("it agrees with the reference of {} on {right} inputs, and not on {wrong}", problem.id);
    (right + wrong > 0).then(|| right as f64 / (right + wrong) as f64)
}

/// Stops at the first candidate on which the answer hangs.
fn evaluate(runner: &mut Runner<'_>, candidates: Vec<Candidate>) -> Result<Vec<Evaluation>, Halt> {
    let (mut feed, mut done) = (Feed::of(candidates, Timeout::Trial), Vec::new());
    while let Some(evaluation) = runner.next(&mut feed)? {
        let has_hung = matches!(&evaluation.judgement, Judgement::Wrong(it) if it.fault.verdict == Verdict::TimeLimit);
        done.push(evaluation);
        if has_hung {
            runner.restart(&mut feed);
            break;
        }
    }
    Ok(done)
}

fn is_right(evaluation: &Evaluation) -> bool {
    matches!(evaluation.judgement, Judgement::Right { .. })
}

fn is_wrong(evaluation: &Evaluation) -> bool {
    matches!(&evaluation.judgement, Judgement::Wrong(flaw) if flaw.doubt.is_none())
}

fn output(evaluation: &Evaluation) -> Option<&Value> {
    if let Outcome::Returned(output) = &evaluation.execution.as_ref()?.outcome { Some(output) } else { None }
}
