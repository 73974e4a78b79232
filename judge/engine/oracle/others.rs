//! Judges an output that is not the expected one, where several are right and no code decides.

use std::collections::HashMap;

use judge_cases::constraint::{Promise, Rule};
use judge_cases::{Input, Problem, Value};

use super::ProblemOracle;
use crate::engine::{Candidate, Spec};
use crate::policy::{LARGEST_RANDOM_INPUT, LEAST_SIGHTINGS, RANDOM_RUNS};

const SEVERAL_OUTPUTS: &str = "Several outputs may be right, and the problem has no checker to tell which.";
const UNSTATED_ORDER: &str = "The page does not say in which order the items come.";

const REFUSALS: [&str; 3] = ["-1", "no", "impossible"];

pub enum Ruling {
    Right,
    Wrong(String),
    /// Why nothing can tell.
    Open(&'static str),
    /// It is as likely as the expected one.
    Unchecked,
}

impl ProblemOracle<'_> {
    /// What becomes of `actual`, which has this `difference` from `expected`.
    pub(super) fn rule_on(
        &mut self,
        candidate: &Candidate,
        (actual, expected): (&Value, &Value),
        difference: String,
    ) -> anyhow::Result<Ruling> {
        let Problem { comparison, signature, reference, .. } = &self.spec.problem;
        let (rules, input) = (&comparison.output_rules, &candidate.input);
        if comparison.is_random && reference.is_some() {
            return self.rule_on_chance(candidate, actual);
        }
        if rules.lines.is_empty() {
            return Ok(if comparison.has_several_outputs && self.spec.refuses(expected) != self.spec.refuses(actual) {
                let (finds, there_is) = if self.spec.refuses(actual) { ("no", "one") } else { ("a", "none") };
                Ruling::Wrong(format!("it finds {finds} result where there is {there_is}"))
            } else if comparison.has_several_outputs {
                Ruling::Open(SEVERAL_OUTPUTS)
            } else if self.spec.leaves_order_open() && has_same_items(actual, expected) {
                Ruling::Open(UNSTATED_ORDER)
            } else {
                Ruling::Wrong(difference)
            });
        }
        if rules.promises().any(|promise| *promise == Promise::FindsAlike) {
            match (expected.means_nothing_found(), actual.means_nothing_found()) {
                (true, false) => return Ok(Ruling::Wrong("it finds a result where there is none".into())),
                (false, true) => return Ok(Ruling::Wrong("it finds no result where there is one".into())),
                (true, true) => return Ok(Ruling::Wrong(difference)),
                (false, false) => {}
            }
        }
        // Rules that a right output breaks are not this problem's rules.
        if rules.check_output(signature, input, expected, expected).is_err() {
            return Ok(Ruling::Open(SEVERAL_OUTPUTS));
        }
        if let Err(rule) = rules.check_output(signature, input, actual, expected) {
            return Ok(Ruling::Wrong(format!("it breaks the rule {}", rule.text)));
        }
        for rule in rules.rules() {
            let Rule::Promise(Promise::KeptWhole(position)) = *rule else { continue };
            let is_whole =
                |output: &Value, kept: &Option<Value>| kept.as_ref().map(Value::elements) == Some(output.elements());
            let kept = self.results([expected, actual].map(|output| replaced(input, position, output)).into())?;
            if !is_whole(expected, &kept[0]) {
                return Ok(Ruling::Open(SEVERAL_OUTPUTS));
            }
            if !is_whole(actual, &kept[1]) {
                return Ok(Ruling::Wrong(
                    "it is as long as it should be, but is not of the kind that is asked for".into(),
                ));
            }
        }
        let is_proven = !comparison.has_several_outputs || self.is_left_as_it_is(input, actual)?;
        Ok(if is_proven { Ruling::Right } else { Ruling::Open(SEVERAL_OUTPUTS) })
    }

    /// A rearranged argument is right if the reference, given it, sees nothing to rearrange.
    fn is_left_as_it_is(&mut self, input: &[Value], actual: &Value) -> anyhow::Result<bool> {
        let rearranges =
            self.spec.problem.comparison.output_rules.rules().any(|rule| matches!(rule, Rule::Rearranges(..)));
        let mut alike = (0..input.len()).filter(|&at| rearranges && has_same_items(&input[at], actual));
        let Some(position) = alike.next().filter(|_| alike.next().is_none()) else { return Ok(false) };
        Ok(self.results(vec![replaced(input, position, actual)])?[0].as_ref() == Some(actual))
    }

    /// A call's result is wrong if the reference, asked until it has given each of its own many times, never gave it.
    fn rule_on_chance(&mut self, candidate: &Candidate, actual: &Value) -> anyhow::Result<Ruling> {
        let results = actual.as_list().unwrap_or_default();
        let mut unseen: Vec<(usize, HashMap<Value, usize>)> =
            (0..results.len()).map(|call| (call, HashMap::new())).collect();
        for runs in RANDOM_RUNS.into_iter().filter(|_| candidate.elements <= LARGEST_RANDOM_INPUT) {
            for output in self.results(vec![candidate.input.clone(); runs])?.into_iter().flatten() {
                unseen.retain_mut(|(call, seen)| {
                    let Some(given) = output.as_list().and_then(|given| given.get(*call)) else { return true };
                    *seen.entry(given.clone()).or_default() += 1;
                    self.spec.matcher.difference(given, &results[*call]).is_some()
                });
            }
            // Where the results never repeat, asking more often proves nothing.
            if unseen.iter().all(|(_, seen)| seen.len() * 2 > runs) {
                break;
            }
        }
        let is_exhausted =
            |seen: &HashMap<Value, usize>| seen.values().min().is_some_and(|least| *least >= LEAST_SIGHTINGS);
        Ok(match unseen.iter().find(|(_, seen)| is_exhausted(seen)) {
            Some((call, _)) => Ruling::Wrong(format!("the reference never gives {} at index {call}", results[*call])),
            None if unseen.is_empty() => Ruling::Right,
            None => Ruling::Unchecked,
        })
    }
}

impl Spec<'_> {
    /// Whether a contest program's `output` is the word by which a sample says that there is no result.
    fn refuses(&self, output: &Value) -> bool {
        let refusal = |output: &str| REFUSALS.into_iter().find(|word| output.trim().eq_ignore_ascii_case(word));
        let has_tests = self.problem.layout.as_ref().is_some_and(|layout| layout.repetition().is_some());
        let samples = self.problem.cases.iter().filter_map(|case| case.expected.as_ref()?.as_str());
        let mut shown = samples.flat_map(|sample| sample.split(move |c| has_tests && c == '\n'));
        self.problem.signature.is_plain_text()
            && output.as_str().and_then(refusal).is_some_and(|word| shown.any(|it| refusal(it) == Some(word)))
    }
}

fn replaced(input: &[Value], position: usize, value: &Value) -> Input {
    input.iter().enumerate().map(|(at, own)| if at == position { value } else { own }).cloned().collect()
}

fn has_same_items(a: &Value, b: &Value) -> bool {
    let sorted = |value: &Value| {
        let chars = value.as_str().unwrap_or_default().chars().map(String::from);
        let mut items: Vec<String> = chars.chain(value.as_list().into_iter().flatten().map(Value::to_string)).collect();
        items.sort_unstable();
        items
    };
    sorted(a) == sorted(b)
}
