//! What can be told of an input and its output with no reference and no other answer.

use std::sync::atomic::Ordering;

use judge_cases::constraint::{Constraint, Promise, Rule};
use judge_cases::{Problem, Value};

use super::Hallmarks;
use crate::engine::Spec;

/// Why a generated input may be invalid, or too much for any answer, where no output can show that.
pub struct BlindSpots {
    pub reasons: Vec<String>,
    /// Whether they concern only inputs that are larger than the examples.
    pub spare_small_inputs: bool,
}

impl Spec<'_> {
    /// Whether nothing gives or checks the output of a generated input.
    pub fn is_unaided(&self) -> bool {
        !self.knows_outputs() && self.checker.is_none()
    }

    /// Whether a reference or other answers give expected outputs.
    pub(super) fn knows_outputs(&self) -> bool {
        self.reference.is_some() || !self.panel.is_empty()
    }

    /// None if a failure on any generated input is the answer's.
    pub fn blind_spots(&self) -> Option<BlindSpots> {
        if !self.is_unaided() {
            return None;
        }
        let lines = |is_meant: fn(&Promise) -> bool| -> Vec<String> {
            let lines = self.problem.constraints.lines.iter().filter(|_| !self.problem.is_vouched_for());
            let has_promise = |line: &&Constraint| {
                line.rules.iter().flatten().any(|rule| matches!(rule, Rule::Promise(it) if is_meant(it)))
            };
            lines.filter(has_promise).map(|line| format!("only a reference can test this: {}", line.text)).collect()
        };
        let mut reasons = self.gaps.clone();
        reasons.extend(lines(|promise| matches!(promise, Promise::Exists | Promise::Unique | Promise::Defined)));
        let spare_small_inputs = reasons.is_empty();
        if spare_small_inputs {
            reasons = lines(|promise| matches!(promise, Promise::Between(..) | Promise::MostItems(_)));
            let is_boundless = self.lists_all_of_something() && !self.problem.is_vouched_for();
            reasons.extend(is_boundless.then(|| "the output of a large one may be too long for any answer".to_owned()));
        }
        (!reasons.is_empty()).then_some(BlindSpots { reasons, spare_small_inputs })
    }

    /// From now on, an output that may be right though it is not the expected one counts as unchecked.
    pub fn excuse_other_outputs(&self) {
        self.excuses_other_outputs.store(true, Ordering::Relaxed);
    }

    fn hallmarks(&self) -> &Hallmarks {
        self.hallmarks
            .get_or_init(|| if self.is_unaided() { Hallmarks::of(&self.problem) } else { Hallmarks::default() })
    }

    /// The position of the argument whose order, by the page, cannot change the output.
    pub fn unordered_argument(&self) -> Option<usize> {
        self.hallmarks().unordered_argument
    }

    /// Whether nothing but the examples fixes the order of an output's items.
    pub(super) fn leaves_order_open(&self) -> bool {
        self.hallmarks().leaves_order_open
    }

    /// What the page says of every output, as lines of the constraint language.
    pub fn rules_of_outputs(&self) -> impl Iterator<Item = &str> {
        self.hallmarks().rules.lines.iter().map(|line| line.text.as_str())
    }

    /// The rule of the page that `output` breaks, whatever the right one is.
    pub(super) fn broken_rule(&self, input: &[Value], output: &Value) -> Option<String> {
        let Problem { comparison, signature, .. } = &self.problem;
        // Rules that only narrow the choice were never held against a right output.
        let are_proven = !comparison.has_several_outputs && !output.means_nothing_found();
        let rules = are_proven.then_some(&comparison.output_rules).into_iter().chain([&self.hallmarks().rules]);
        let mut rules = rules.filter(|rules| !rules.lines.is_empty());
        let broken = rules.find_map(|rules| rules.check_output(signature, input, output, output).err());
        broken.map(|rule| format!("it breaks the page's rule that {}", rule.text))
    }
}
