//! Judges from a page alone where a generated input may be invalid, so that a crash on one is only a warning.

use judge_cases::text;

use super::Check;
use super::search::Searched;
use crate::engine::oracle::{BlindSpots, Effort};
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Timeout};
use crate::policy::{CORE_SMALLEST, RESEMBLING_TIME, SEARCH_WALL_FACTOR};
use crate::report::Report;
use crate::run::fault::Halt;

impl Check<'_> {
    pub(super) fn conclude_on_examples(&self, spots: BlindSpots) -> Result<Report, Halt> {
        // The second round shows what the first has left behind.
        let examples: Vec<Candidate> = self.examples().collect();
        let as_they_stand = &Engine::new(self.target, None);
        let mut runner = as_they_stand.runner();
        let twice = examples.iter().chain(examples.iter().rev()).cloned();
        if let Some(found) = runner.first_failure(&mut Feed::of(twice, Timeout::Adaptive), |_, _| true)? {
            return Ok(self.blame(found, runner.tally.passed + 1));
        }
        let is_small = |found: &Finding| {
            let effort = Effort::of(&found.candidate.input);
            effort.is_trivial() || examples.iter().any(|example| effort.is_within(Effort::of(&example.input)))
        };
        let warning = match self.likeliest_failure(&spots)? {
            Some(found) if spots.spare_small_inputs && is_small(&found) => {
                return Ok(self.blame(found, examples.len() as u64 + 1));
            }
            found => found.map(|Finding { candidate, flaw, .. }| {
                let (input, fault) = (self.spec.describe(&candidate.input), flaw.fault.to_string());
                let fault = text::shorten(fault.lines().next().unwrap_or_default(), 120);
                format!("It fails on {input}, which may be invalid: {fault}")
            }),
        };
        let mut tally = runner.tally;
        (tally.passed, tally.unchecked) = (tally.passed / 2, tally.unchecked / 2);
        let searched = Searched { tally, domain: None, peak_memory: runner.executor.usage().peak_memory };
        let mut report = Check { engine: as_they_stand, ..*self }.accepted(&searched)?;
        let reasons = spots.reasons.join("; ");
        report.notes.push(format!(
            "Generated inputs count for nothing, since they may be invalid ({reasons}). --assume says which are valid."
        ));
        report.notes.extend(warning);
        Ok(report)
    }

    /// The smallest crash, or output that breaks a rule, among the inputs that are likeliest to be valid.
    fn likeliest_failure(&self, spots: &BlindSpots) -> Result<Option<Finding>, Halt> {
        let likeliest = self.space_like_the_examples().filter(|_| !spots.spare_small_inputs);
        let Some(space) = likeliest.or_else(|| self.space().cloned()) else { return Ok(None) };
        let engine = Engine::new(self.target, Some(space.clone()));
        let inputs = space.enumerate().take(CORE_SMALLEST).chain(space.explorer(self.task.options.seed));
        let mix = Mix::of(inputs.map(Candidate::generated));
        let budget = Budget::time(RESEMBLING_TIME, RESEMBLING_TIME * SEARCH_WALL_FACTOR);
        let (mut runner, mut feed) = (engine.runner(), Feed::new(mix, budget, Timeout::Shortest));
        while let Some(evaluation) = runner.next(&mut feed)? {
            if let Some(seen) = Finding::of(evaluation).filter(|seen| !seen.flaw.fault.is_over_a_limit())
                && let Some(found) = engine.reproduce(&seen)?
            {
                return engine.shrunk(found, &mut runner, Timeout::Shortest, budget).map(Some);
            }
        }
        Ok(None)
    }
}
