//! Searches for a case that catches a wrong answer. The order of the search depends only on the seed.

use std::time::Duration;

use judge_cases::Input;
use judge_generator::{Probe, Space};

use super::run::Run;
use crate::engine::referee::{Flaw, Trial, fill};

/// Rounds take this many inputs in order, or as many samples, by turns.
const ROUND: usize = 64;
const MOST_ROUNDS: u64 = 6_500;
const MOST_SHRINKING_STEPS: usize = 300;

/// How a search ended.
pub enum Hunt {
    Found(Trial, Flaw),
    /// The answer is right on every valid input.
    Innocent,
    /// The answer passed this many inputs.
    Escaped(u64),
}

/// Searches until it has tried a fixed number of inputs, or gives up after `budget` of CPU time.
pub fn hunt(run: &mut Run<'_>, seed: u64, budget: Duration) -> anyhow::Result<Hunt> {
    let Some(space) = run.referee.space.clone() else { return Ok(Hunt::Escaped(0)) };
    let space = space.with_constants(run.suspect.answer.text());
    let (mut ordered, mut explorer) = (space.enumerate(), space.explorer(seed));
    let (deadline, mut passed, mut is_thorough) = (spent(run) + budget, 0, run.referee.gaps.is_empty());
    for round in 0..MOST_ROUNDS {
        let Some(left) = deadline.checked_sub(spent(run)) else { break };
        run.worker.allowance = run.worker.spent + left;
        let mut trials = match round % 4 {
            0 | 2 => round_of(&mut ordered),
            3 if run.referee.has_file_generator() => from_generator(run, seed.wrapping_add(round * ROUND as u64))?,
            _ => round_of(&mut explorer),
        };
        if let Some((position, flaw)) = first_catch(run, &mut trials)? {
            run.worker.allowance = Duration::MAX;
            return shrink(run, &space, trials.swap_remove(position), flaw);
        }
        if run.worker.spent > run.worker.allowance {
            break;
        }
        passed += trials.len() as u64;
        is_thorough &= trials.iter().all(|trial| run.oracle.can_grade(trial));
        if ordered.is_complete() {
            return Ok(if is_thorough { Hunt::Innocent } else { Hunt::Escaped(passed) });
        }
        for trial in &trials {
            trial.expected.iter().for_each(|expected| explorer.observe(&trial.input, expected));
        }
    }
    Ok(Hunt::Escaped(passed))
}

fn spent(run: &Run<'_>) -> Duration {
    run.worker.spent + run.oracle.spent()
}

fn round_of(inputs: &mut impl Iterator<Item = Input>) -> Vec<Trial> {
    let mut trials = Vec::new();
    fill(&mut trials, inputs, ROUND);
    trials
}

fn from_generator(run: &mut Run<'_>, first_seed: u64) -> anyhow::Result<Vec<Trial>> {
    let made = (0..ROUND as u64).filter_map(|offset| run.oracle.generate(first_seed.wrapping_add(offset)).transpose());
    made.map(|input| input.map(Trial::generated)).collect()
}

/// Prepares `trials`, and finds the first that catches the suspect and can stand in a suite.
fn first_catch(run: &mut Run<'_>, trials: &mut Vec<Trial>) -> anyhow::Result<Option<(usize, Flaw)>> {
    run.oracle.prepare(trials)?;
    let has_reference = run.referee.problem.reference.is_some();
    let usable: Vec<usize> = (0..trials.len()).filter(|&i| trials[i].expected.is_some() || !has_reference).collect();
    let catch = run.catches(usable.iter().map(|&i| &trials[i]), |_| true)?.pop();
    Ok(catch.map(|catch| (usable[catch.position], catch.flaw)))
}

/// An input that only just breaks a limit here might pass elsewhere, so that kind is left as it is.
fn shrink(run: &mut Run<'_>, space: &Space, trial: Trial, flaw: Flaw) -> anyhow::Result<Hunt> {
    let mut steps = if flaw.fault.is_over_a_limit() { 0..0 } else { 0..MOST_SHRINKING_STEPS };
    let start = trial.input.clone();
    let mut best = Ok(Hunt::Found(trial, flaw));
    space.shrink(start, &mut |candidates| {
        let mut trials = candidates.iter().cloned().map(Trial::generated).collect();
        match steps.next().map(|_| first_catch(run, &mut trials)) {
            Some(Ok(None)) => Probe::Passes,
            Some(Ok(Some((position, flaw)))) if !flaw.fault.is_over_a_limit() => {
                let trial = trials.swap_remove(position);
                let offered = candidates.iter().position(|candidate| *candidate == trial.input);
                best = Ok(Hunt::Found(trial, flaw));
                offered.map_or(Probe::Stop, Probe::Fails)
            }
            Some(Err(error)) => {
                best = Err(error);
                Probe::Stop
            }
            _ => Probe::Stop,
        }
    });
    best
}
