//! Judges from a page alone where that leaves open which inputs are valid, or which outputs are right.

use judge_cases::{Problem, text};

use super::Check;
use super::search::Searched;
use crate::engine::oracle::{BlindSpots, Effort};
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Timeout};
use crate::policy::{CORE_SMALLEST, RESEMBLING_TIME, SEARCH_WALL_FACTOR};
use crate::report::Report;
use crate::report::units::counted;
use crate::run::fault::Halt;

impl Check<'_> {
    /// Where the page allows several outputs, another one than an example's is no sign of a fault, provided that some
    /// example is matched. Gives the note that says so.
    pub(super) fn excuse_other_outputs(&self) -> Result<Option<String>, Halt> {
        let Problem { reference, comparison, .. } = &self.spec.problem;
        if reference.is_some() || !comparison.lacks_a_checker() || self.space().is_none() {
            return Ok(None);
        }
        let (mut runner, mut feed) = (self.engine.runner(), Feed::of(self.examples(), Timeout::Adaptive));
        let mut others = 0;
        while let Some(evaluation) = runner.next(&mut feed)? {
            match evaluation.judgement.flaw() {
                Some(flaw) if flaw.doubt.is_none() => return Ok(None),
                flaw => others += u64::from(flaw.is_some()),
            }
        }
        if others == 0 || runner.tally.passed == 0 && !comparison.is_random {
            return Ok(None);
        }
        self.spec.excuse_other_outputs();
        Ok(Some(format!(
            "The page allows several outputs, and for {} it gives another than the page's, which nothing checked. \
             --accept says which are right.",
            counted(others, "example")
        )))
    }

    /// A crash on a generated input is then only a warning.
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
        let on_examples = Check { engine: as_they_stand, ..*self };
        let mut report = on_examples.unless_undefined(on_examples.accepted(&searched)?);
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
