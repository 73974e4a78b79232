//! The report of an answer in which no fault was found.

use anyhow::bail;
use judge_cases::{Verdict, text};

use super::Check;
use super::search::Searched;
use crate::engine::{Spared, Tally};
use crate::policy;
use crate::report::units::{counted, time};
use crate::report::{Evidence, Report};

impl Check<'_> {
    /// What the page says of outputs beyond their type, if anything.
    fn held_to(&self) -> Option<String> {
        let names = self.spec.problem.signature.input_names();
        let order = self.spec.unordered_argument().map(|at| format!("the order of {} changes nothing", names[at]));
        let rules: Vec<String> = self.spec.rules_of_outputs().map(str::to_owned).chain(order).collect();
        (!rules.is_empty()).then(|| format!("Those outputs were held only to this: {}.", rules.join("; ")))
    }

    /// A page that gives its sizes in words which were not understood lets a slow answer through.
    fn untried_sizes(&self) -> Option<String> {
        let problem = &self.spec.problem;
        let is_sampled = self.task.options.statement.is_some() && self.cases.is_none() && problem.generator.is_none();
        let gaps = (is_sampled && self.space().is_some()).then(|| problem.gaps())?;
        let name = gaps.iter().find_map(|gap| gap.strip_prefix("nothing bounds the length of "))?;
        Some(format!(
            "No limit on the length of {name} was read, so its speed on large inputs was not tried: \
             add a line such as `{name}.length <= 10^5` to the page, under `Constraints:`."
        ))
    }

    pub(super) fn accepted(&self, searched: &Searched) -> anyhow::Result<Report> {
        let (tally, excuses) = self.spec.excuses(searched.tally);
        let Tally { passed, unchecked, floats, reference_failures, suspects, invalid, beyond_reference, .. } = tally;
        let (problem, timeouts) = (&self.spec.problem, &self.engine.timeouts);
        let is_empty_shard = self.task.options.shard.is_some() && passed + reference_failures == 0;
        let is_left_to_chance = passed > 0 && problem.comparison.is_random && problem.reference.is_none();
        if passed == unchecked && !is_empty_shard && !is_left_to_chance {
            let cause = match (reference_failures, &problem.reference) {
                (1.., Some(_)) => "the reference failed on every input",
                _ if passed == 0 && self.spec.counts_seeds() => "the generator made no valid input",
                (_, Some(_)) if suspects > 0 => "every input may break a promise about the result",
                (_, Some(_)) if passed > 0 => "the reference finished no input in time",
                (_, Some(_)) => "there are no valid inputs",
                (_, None) => {
                    "the problem has no reference, and no case with an expected output: add an example with `Input:` \
                     and `Output:`, or a brute force with --against"
                }
            };
            bail!("nothing could be checked: {cause}");
        }
        let evidence = match searched.domain {
            Some(_) => Evidence::AllInputs,
            None => self.evidence(passed - unchecked > problem.cases.len() as u64),
        };
        let (peers, oracle) = match evidence {
            Evidence::Agreement => (self.spec.peer_names(), "the other answers"),
            _ => (Vec::new(), "the reference"),
        };
        let is_beyond = unchecked + beyond_reference > 0 && !problem.comparison.is_random;
        let notable = timeouts.slowest_input().filter(|(took, _)| *took > policy::notable_call(timeouts.limit));
        let notes = [
            (floats > 0).then(|| "It returns floating-point numbers, such as 2.0, where integers are expected.".into()),
            notable.map(|(took, input)| {
                let input = text::shorten(&self.spec.describe(&input), 120).into_owned();
                format!("It took {} of the {} allowed on {input}.", time(took), time(timeouts.limit))
            }),
            (unchecked > 0 && evidence != Evidence::Examples).then(|| {
                let inputs = counted(unchecked, "input");
                let why =
                    if problem.comparison.is_random { "left to chance" } else { &format!("too large for {oracle}") };
                format!("{inputs} had no expected output, being {why}, and tested only crashes and limits.")
            }),
            (beyond_reference > 0).then(|| {
                format!(
                    "{} had to be left out, being too large for {oracle}.",
                    counted(beyond_reference, "larger input")
                )
            }),
            (unchecked > 0 && evidence == Evidence::Examples).then(|| self.held_to()).flatten(),
            searched.domain.is_none().then(|| self.untried_sizes()).flatten(),
            is_beyond.then(|| self.silent_overflow()).flatten(),
            excuses,
            (reference_failures > 0).then(|| {
                let inputs = counted(reference_failures, "input");
                let who = if problem.reference.is_some() { "The reference itself" } else { "The other answers" };
                format!("{who} failed on {inputs}, taken to be invalid and left out.")
            }),
            (searched.domain.is_none() && invalid > passed * policy::MOST_INVALID_PER_VALID).then(|| {
                let inputs = counted(invalid, "generated input");
                format!("{inputs} proved invalid, so the rest may be much alike: a generator file would give more.")
            }),
            self.spec.seeds.complaint(),
            (self.space().is_some()
                && problem.layout.is_some()
                && searched.domain.is_none()
                && passed <= problem.cases.len() as u64
                && self.spec.blind_spots().is_none())
            .then(|| {
                "Only the given cases were run: no input was made that meets the constraints. --generator gives more."
                    .into()
            }),
            (self.spec.space.is_none() && self.cases.is_none() && !self.spec.counts_seeds()).then(|| {
                let lack = match problem.has_unknown_format() {
                    true => "the format of the input is not known. --generator, or `input` in problem.toml, gives more",
                    false => {
                        "the problem has no reference or constraints to generate more with. Add lines such as \
                              `1 <= n <= 1000` under `Constraints:`, or a brute force with --against"
                    }
                };
                format!("Only the given cases were run: {lack}.")
            }),
        ];
        Ok(Report {
            cases: searched.domain.unwrap_or(passed),
            evidence: Some(evidence),
            unchecked,
            peers,
            spared: self.target.spared.as_ref().and_then(Spared::smallest),
            exhaustive: searched.domain.is_some(),
            slowest_call: Some(timeouts.slowest_call()),
            peak_memory: Some(searched.peak_memory).filter(|bytes| *bytes > 0),
            ..self
                .task
                .submission
                .heading
                .report(Verdict::Accepted, notes.into_iter().flatten().chain(tally.left_out()))
        })
    }
}
