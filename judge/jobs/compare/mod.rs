//! Times right answers against each other over growing inputs. `docs/timing.md` gives the method.

mod growth;
mod measure;
mod runner;
mod scout;
mod statistics;

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use judge_cases::{Problem, Verdict};
use measure::{Plan, Timings};
use runner::{Ladder, Runner};
use statistics::Estimate;

use crate::engine::referee::Referee;
use crate::jobs::Judge;
use crate::jobs::Observer;
use crate::jobs::check::Task;
use crate::report::Report;
use crate::report::comparison::{Comparison, Contestant, Pair, Point};
use crate::resolve::Submission;
use crate::resolve::options::Options;
use crate::run::language::{BuildError, Purpose};

const DEFAULT_BUDGET: Duration = Duration::from_secs(10);
/// The part of the budget that goes to searching for faults before anything is timed.
const CHECKING_SHARE: f64 = 0.15;
/// A smaller difference is not called clear, however steady: where code lands in memory can cause as much.
const LEAST_CLEAR_RATIO: f64 = 1.06;

/// Judges each of `submissions`, then times those that are right.
pub fn compare(judge: &Judge, submissions: Vec<Submission>, observer: &dyn Observer) -> anyhow::Result<Comparison> {
    let problem = common_problem(&submissions)?;
    let budget = judge.options.budget.unwrap_or(DEFAULT_BUDGET);
    let checking =
        Options { budget: Some(budget.mul_f64(CHECKING_SHARE) / submissions.len() as u32), ..judge.options.clone() };
    let started = Instant::now();
    let names_entry =
        |report: &Report| submissions.iter().filter(|other| other.report.answer == report.answer).count() > 1;
    let mut results: Vec<Contestant> = Vec::new();
    for submission in &submissions {
        observer.begin(&submission.report.answer);
        let report = judge.examine(submission.clone(), &checking, names_entry(&submission.report), observer);
        let name = distinct_name(&report, &submissions, &results);
        results.push(Contestant::untimed(name, report));
    }

    observer.begin("timing");
    let size = problem.size.as_ref().map_or("size".to_owned(), |size| size.text.clone());
    let referee = Referee::new(&judge.host, problem)?;
    let ladder = Ladder::new(&referee, judge.options.seed)?;
    let mut entrants = Vec::new();
    for (submission, result) in
        submissions.iter().zip(&mut results).filter(|(_, result)| result.report.verdict == Verdict::Accepted)
    {
        match Task::new(&referee, &submission.answer, &judge.options).build(Purpose::Timing) {
            Ok(runnable) => entrants.push((runnable, &submission.problem, result)),
            Err(BuildError::Rejected(fault)) => bail!("{} cannot be built for timing: {fault}", result.name),
            Err(BuildError::Undecided(error)) => return Err(error),
        }
    }
    let mut runners: Vec<Runner<'_>> = entrants
        .iter()
        .map(|(runnable, problem, _)| Runner::new(&judge.host.sandbox, runnable, problem, &ladder))
        .collect();
    // Slow checks and builds must not squeeze out the timing itself.
    let plan = Plan { budget: budget.saturating_sub(started.elapsed()).max(budget / 2), steps: ladder.steps() };
    let began = Instant::now();
    let timings = plan.measure(&mut runners, &|| began.elapsed(), &|share| observer.advance(0, share))?;
    drop(runners);

    for ((runnable, _, result), timings) in entrants.iter_mut().zip(&timings) {
        describe(result, timings, &ladder.sizes, &size);
        if runnable.wiring == crate::host::sandbox::Wiring::Program {
            result.report.notes.push("It is a whole program, so its times include starting it.".to_owned());
        }
    }
    let named: Vec<(&str, &Timings)> = entrants.iter().map(|(.., result)| result.name.as_str()).zip(&timings).collect();
    let pairs = named
        .iter()
        .enumerate()
        .flat_map(|(i, a)| named[i + 1..].iter().filter_map(|b| pair(*a, *b, &ladder.sizes)))
        .collect();
    let noisy = measure::is_noisy(&timings);
    Ok(Comparison { problem: referee.problem.id.clone(), size, results, pairs, noisy })
}

/// The problem that all answer, without any solution's own range.
fn common_problem(submissions: &[Submission]) -> anyhow::Result<Problem> {
    let first = submissions.first().context("there is nothing to compare")?;
    for Submission { problem, report, .. } in submissions {
        let (one, other) = (&first.report.answer, &report.answer);
        let (its, others) = (&first.problem.id, &problem.id);
        ensure!(its == others, "{one} answers {its} and {other} answers {others}: name one problem with --problem");
    }
    let mut problem = first.problem.clone();
    problem.constraints.lines.truncate(problem.constraints.lines.len() - first.report.range.len());
    Ok(problem)
}

fn distinct_name(report: &Report, all: &[Submission], earlier: &[Contestant]) -> String {
    let has_siblings =
        all.iter().any(|other| other.report.answer == report.answer && other.report.entry != report.entry);
    let name = match &report.entry {
        Some(entry) if has_siblings => format!("{} {entry}", report.answer),
        _ => report.answer.clone(),
    };
    match earlier
        .iter()
        .filter(|other| (&other.report.answer, &other.report.entry) == (&report.answer, &report.entry))
        .count()
    {
        0 => name,
        repeats => format!("{name} ({})", repeats + 1),
    }
}

fn describe(result: &mut Contestant, timings: &Timings, sizes: &[u64], size_name: &str) {
    let mut resolved = Vec::new();
    for (step, &size) in timings.steps.iter().zip(sizes) {
        let Some((step, Estimate { median, low, high })) =
            step.as_ref().and_then(|step| Some((step, Estimate::of(&step.seconds)?)))
        else {
            continue;
        };
        result.points.push(Point { size, seconds: median, low, high, peak_bytes: step.peak_bytes });
        resolved.push(growth::Sample { size: size as f64, seconds: median, is_resolved: step.is_resolved(median) });
    }
    (result.growth, result.exponent) = growth::fit(&resolved);
    result.cold = timings.is_cold;
    let notes = &mut result.report.notes;
    if timings.is_cold {
        notes.push("It keeps a cache between calls, so each call was timed cold, in a fresh process.".to_owned());
    }
    if let Some((step, why)) = &timings.stopped {
        notes.push(format!(
            "It was not timed from {size_name} = {} on: {why}.",
            crate::report::units::count(sizes[*step])
        ));
    }
}

fn pair((a, of_a): (&str, &Timings), (b, of_b): (&str, &Timings), sizes: &[u64]) -> Option<Pair> {
    let steps = of_a.steps.iter().zip(&of_b.steps).zip(sizes);
    let ratios: Vec<(u64, Estimate)> = steps
        .filter_map(|((a, b), &size)| Some((size, Estimate::of_ratio(&a.as_ref()?.seconds, &b.as_ref()?.seconds)?)))
        .collect();
    let &(size, Estimate { median: ratio, low, high }) = ratios.last()?;
    let faster = ratios.last()?.1.is_below_one(LEAST_CLEAR_RATIO).map(|a_leads| if a_leads { a } else { b }.to_owned());
    let crossover = statistics::crossover(&ratios, LEAST_CLEAR_RATIO);
    Some(Pair { a: a.to_owned(), b: b.to_owned(), size, ratio, low, high, faster, crossover })
}
