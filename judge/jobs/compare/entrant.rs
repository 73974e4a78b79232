//! One answer's way through a comparison: checked as far as it reaches, counted, and at last held to its time limit.

use judge_cases::{Input, Verdict};
use judge_generator::guide::Profile;

use super::measure::Timings;
use super::standing::{self, Forecast};
use super::statistics::Estimate;
use super::timer::Ladder;
use super::{classes, growth};
use crate::engine::{Spec, Target, elements};
use crate::jobs::Judge;
use crate::policy::{LARGE_INPUT, SURE_FORECAST};
use crate::report::comparison::{Best, Complexity, Contestant, Point};
use crate::report::{Arguments, Failure, Report, units};
use crate::resolve::{Submission, own_name};
use crate::run::language::Purpose;

pub struct Entrant<'a> {
    pub name: String,
    pub submission: &'a Submission,
    pub report: Report,
    pub profile: Option<Profile>,
}

/// Whether the answer is right as far as it reaches.
pub fn is_measured(report: &Report) -> bool {
    let input = report.failure.as_ref().and_then(|failure| failure.input.as_ref());
    let is_large = input.is_some_and(|input| elements(input.values()) > LARGE_INPUT);
    report.verdict == Verdict::Accepted || report.verdict == Verdict::MemoryLimit && is_large
}

impl Judge {
    /// None if the answer's steps cannot be counted.
    pub(super) fn profile(&self, Submission { answer, problem, .. }: &Submission) -> Option<Profile> {
        let _span = tracing::info_span!("count").entered();
        answer.step_time()?;
        let spec = Spec::for_checking(&self.host, problem.clone(), &[]).ok()?;
        let target = Target::build(&spec, answer, Purpose::Timing, self.options.limits(answer, problem)).ok()?;
        target.profile(self.options.seed)
    }

    pub(super) fn conclude(
        &self,
        entrant: Entrant<'_>,
        timings: &Timings,
        ladder: &Ladder,
        best: Option<&Best>,
    ) -> Contestant {
        let Entrant { name, submission, report, profile } = entrant;
        let (mut points, mut samples) = (Vec::new(), Vec::new());
        for (step, &size) in
            timings.steps.iter().zip(&ladder.sizes).filter_map(|(step, size)| Some((step.as_ref()?, size)))
        {
            let Some(Estimate { median, low, high }) = Estimate::of(&step.seconds) else { continue };
            points.push(Point { size, seconds: median, low, high, peak_bytes: step.peak_bytes });
            samples.push(growth::Sample { size: size as f64, seconds: median, is_resolved: step.is_resolved(median) });
        }
        let (timed, exponent) = growth::fit(&samples);
        let Submission { answer, problem, heading, .. } = submission;
        let own = own_name(&heading.answer).and_then(|(_, name)| problem.solutions.iter().find(|it| it.name == name));
        let counted = profile
            .as_ref()
            .map(|profile| standing::counted(profile, timed, ladder.is_of_areas))
            .filter(|it| it.counted);
        let complexity = counted.unwrap_or_else(|| standing::timed(timed, own));
        let (forecast, limit) =
            (Forecast { profile: profile.as_ref(), points: &points }, self.options.limits(answer, problem).time);
        let mut report = self.settle(submission, report, &forecast, ladder);
        let reach = |forecast: &Forecast<'_>| forecast.size_for(limit.as_secs_f64(), ladder.largest);
        // Counts understate an answer whose time goes to built-in operations.
        let by_times =
            || reach(&Forecast { profile: None, ..forecast }).filter(|_| report.verdict == Verdict::TimeLimit);
        let complexity = Complexity {
            too_slow_from: reach(&forecast).or_else(by_times),
            better: best.map(|best| standing::better(best, &complexity)),
            ..complexity
        };
        let stopped = timings.stopped.as_ref().filter(|_| complexity.too_slow_from.is_none());
        let notes = [
            timings
                .is_cold
                .then(|| "It keeps a cache between calls, so each call was timed cold, in a fresh process.".to_owned()),
            (answer.step_time().is_some() && !complexity.counted)
                .then(|| "Its steps could not be counted, so only its times tell its growth; -v shows why.".to_owned()),
            stopped.map(|(step, why)| {
                format!("It was not timed from n = {} on: {why}.", units::count(ladder.sizes[*step]))
            }),
            problem
                .signature
                .is_plain_text()
                .then(|| "It is a whole program, so its times include starting it.".to_owned()),
        ];
        report.notes.extend(notes.into_iter().flatten());
        Contestant { report, name, complexity, exponent, points, cold: timings.is_cold }
    }

    /// The verdict on an answer that was spared some inputs. It is run on them only where its growth leaves a doubt.
    fn settle(&self, submission: &Submission, report: Report, forecast: &Forecast<'_>, ladder: &Ladder) -> Report {
        let Some(smallest) = report.spared.clone() else { return report };
        let Submission { answer, problem, heading, .. } = submission;
        let limit = self.options.limits(answer, problem).time.as_secs_f64();
        let costliest: Option<Input> =
            forecast.profile.and_then(|it| it.worst_input.clone()).or_else(|| ladder.largest_input());
        let is_valid = |input: &Input| problem.objection(input).is_none();
        let costliest = costliest.filter(is_valid);
        let is_counted = forecast.profile.is_some_and(|it| classes::of_time(&it.worst).is_some());
        let seconds = forecast.seconds_at(ladder.largest).filter(|_| is_counted);
        if let Some((seconds, input)) = seconds.filter(|it| *it > SURE_FORECAST * limit).zip(costliest.clone()) {
            let took =
                if seconds < 1e5 { format!("about {}", units::long_time(seconds)) } else { "days or more".to_owned() };
            let message = format!("it was not run, since by its growth it would take {took}");
            let failure =
                Failure { input: Some(Arguments::new(&problem.signature, input)), message, ..Failure::default() };
            return Report { cases: report.cases, failure: Some(failure), ..heading.report(Verdict::TimeLimit, None) };
        }
        let is_in_doubt = |seconds: Option<f64>| seconds.is_none_or(|seconds| seconds > limit / SURE_FORECAST);
        let by_times = Forecast { profile: None, ..*forecast }.seconds_at(ladder.largest);
        let largest = if is_in_doubt(seconds) {
            costliest
        } else {
            ladder.largest_input().filter(|it| is_in_doubt(by_times) && is_valid(it))
        };
        let settled =
            self.task(submission, &self.options).keeping_failure().check_on([smallest].into_iter().chain(largest));
        settled.unwrap_or(report)
    }
}
