//! Sets right answers against each other over growing inputs. `docs/timing.md` gives the method.

mod classes;
mod entrant;
mod first_pass;
mod growth;
mod measure;
mod standing;
mod statistics;
mod timer;

use std::time::Instant;

use anyhow::{Context, ensure};
use entrant::Entrant;
use judge_cases::Problem;
use judge_generator::Space;
use measure::{Plan, Timings};
use statistics::Estimate;
use timer::{Ladder, Timer};

use super::{Judge, Observer};
use crate::engine::Spec;
use crate::host::threads;
use crate::policy::{COMPARE_CHECKING_SHARE, COMPARE_LEAST_TIMING_SHARE, COMPARE_TIME, LONE_COMPARE_TIME};
use crate::report::Report;
use crate::report::comparison::{Comparison, Contestant, Pair};
use crate::resolve::options::Options;
use crate::resolve::{Submission, catalogue, find};
use crate::run::fault::Halt;
use crate::run::language::Purpose;

/// A smaller difference is not called clear, however steady: where code lands in memory can cause as much.
const LEAST_CLEAR_RATIO: f64 = 1.06;

/// The answers to compare, and the reports on the names that gave none.
pub struct NamedAnswers {
    pub submissions: Vec<Submission>,
    pub refused: Vec<Report>,
}

impl Judge {
    /// What `answers` name, or else all the solutions of the options' problem.
    pub(crate) fn named_answers(&self, mut answers: Vec<String>) -> anyhow::Result<NamedAnswers> {
        if let (Some(name), []) = (&self.options.problem, &answers[..]) {
            answers = catalogue::open(name)?.solutions.iter().map(|own| format!("{name}:{}", own.name)).collect();
            ensure!(!answers.is_empty(), "{name} lists no solutions: name the answers to compare");
        }
        let (resolver, mut submissions, mut refused) = (self.resolver()?, Vec::new(), Vec::new());
        for named in find::expand(&answers) {
            match resolver.submissions(&named) {
                Ok(found) => submissions.extend(found),
                Err(report) => refused.push(*report),
            }
        }
        Ok(NamedAnswers { submissions, refused })
    }

    /// Judges each answer, then counts and times those that are right as far as they reach.
    pub(crate) fn compare(&self, named: NamedAnswers, observer: &dyn Observer) -> anyhow::Result<Comparison> {
        let NamedAnswers { submissions, refused } = named;
        let problem = common_problem(&submissions)?;
        let usual = if submissions.len() == 1 { LONE_COMPARE_TIME } else { COMPARE_TIME };
        let (budget, started) = (self.options.budget.unwrap_or(usual), Instant::now());
        let share = budget.mul_f64(COMPARE_CHECKING_SHARE) / submissions.len() as u32;
        let checking = Options { budget: Some(share), spares_slow_answers: true, ..self.options.clone() };
        let check = |submission: &Submission| {
            observer.begin(&submission.heading.answer);
            self.task(submission, &checking).keeping_failure().check(observer)
        };
        let (names, reports) = (distinct_names(&submissions), submissions.iter().map(check).collect::<Vec<_>>());
        let right: Vec<usize> = (0..reports.len()).filter(|&i| entrant::is_measured(&reports[i])).collect();

        observer.begin("counting");
        let mut profiles = threads::map(&right, self.options.jobs(), |&i| self.profile(&submissions[i]));

        observer.begin("timing");
        let _span = tracing::info_span!("time").entered();
        let spec = Spec::new(&self.host, problem)?;
        let size = spec.space.as_ref().map(Space::size_name).unwrap_or_default();
        let ladder = Ladder::new(&spec, self.options.seed, profiles.iter().flatten())?;
        let build = |&i: &usize| {
            let Submission { answer, problem, .. } = &submissions[i];
            let built = answer.build(&self.host, problem, Purpose::Timing, self.options.limits(answer, problem));
            Ok((built.map_err(Halt::into_error).with_context(|| format!("{} cannot be timed", names[i]))?, problem))
        };
        let built = right.iter().map(build).collect::<anyhow::Result<Vec<_>>>()?;
        let mut timers: Vec<Timer<'_>> = built
            .iter()
            .map(|(runnable, problem)| Timer::new(&self.host.sandbox, runnable, problem, &ladder))
            .collect();
        let left = budget.saturating_sub(started.elapsed()).max(budget.mul_f64(COMPARE_LEAST_TIMING_SHARE));
        let (plan, began) = (Plan { budget: left, steps: ladder.steps() }, Instant::now());
        let timings = plan.measure(&mut timers, &|| began.elapsed(), &|share| observer.advance(0, share))?;
        drop(timers);

        let named: Vec<(&str, &Timings)> = right.iter().map(|&i| names[i].as_str()).zip(&timings).collect();
        let pairs_from = |i: usize| named[i + 1..].iter().map(move |b| (i, b));
        let pairs =
            (0..named.len()).flat_map(pairs_from).filter_map(|(i, b)| pair(named[i], *b, &ladder.sizes)).collect();
        let best = standing::best_known(&spec.problem);
        let contestant = |(i, report): (usize, Report)| {
            let Ok(at) = right.binary_search(&i) else { return Contestant::untimed(names[i].clone(), report) };
            let entrant =
                Entrant { name: names[i].clone(), submission: &submissions[i], report, profile: profiles[at].take() };
            self.conclude(entrant, &timings[at], &ladder, best.as_ref())
        };
        let refused = refused.into_iter().map(|report| Contestant::untimed(report.answer.clone(), report));
        let results = reports.into_iter().enumerate().map(contestant).chain(refused).collect();
        let noisy = submissions.len() > 1 && measure::is_noisy(&timings);
        Ok(Comparison { problem: spec.problem.id.clone(), size, results, pairs, noisy, best })
    }
}

/// The problem that all answer, without any solution's own range.
fn common_problem(submissions: &[Submission]) -> anyhow::Result<Problem> {
    let first = submissions.first().context("there is nothing to compare")?;
    for Submission { problem, heading, .. } in submissions {
        let (one, other) = (&first.heading.answer, &heading.answer);
        let (its, others) = (&first.problem.id, &problem.id);
        ensure!(its == others, "{one} answers {its} and {other} answers {others}: name one problem with --problem");
    }
    let mut problem = first.problem.clone();
    problem.constraints.lines.truncate(problem.constraints.lines.len() - first.heading.range.len());
    Ok(problem)
}

fn distinct_names(submissions: &[Submission]) -> Vec<String> {
    let names: Vec<String> = submissions.iter().map(Submission::name).collect();
    let numbered = |(i, name): (usize, &String)| match names[..i].iter().filter(|earlier| *earlier == name).count() {
        0 => name.clone(),
        repeats => format!("{name} ({})", repeats + 1),
    };
    names.iter().enumerate().map(numbered).collect()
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
