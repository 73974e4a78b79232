//! Compares an output with the expected one.

use std::cmp::Ordering;
use std::ops::Range;

use judge_cases::{Problem, Signature, Value, text};

use super::flagged::Flagged;
use super::{pairing, words};

const LONGEST_QUOTE: usize = 60;

/// How one problem's outputs are compared where it has no checker.
pub struct Matcher {
    /// The levels of lists that may come in any order.
    free: Range<usize>,
    tolerance: f64,
    /// For a whole program's plain text.
    words: Option<words::Leeway>,
    /// For the same, where a package's flags say how.
    flagged: Option<Flagged>,
}

impl Matcher {
    pub fn of(problem: &Problem) -> Matcher {
        let mut free = problem.comparison.free_levels();
        // The outermost list of a design problem is its calls.
        if matches!(problem.signature, Signature::Design(_)) {
            free = free.start + 1..free.end.saturating_add(1);
        }
        let has_reals = || {
            let mut outputs = problem.cases.iter().filter_map(|case| case.expected.as_ref());
            outputs.any(|output| matches!(output, Value::String(text) if words::has_reals(text)))
        };
        let words = problem
            .signature
            .is_plain_text()
            .then(|| words::Leeway { has_reals: has_reals(), ignores_case: problem.comparison.ignores_case });
        let flags = problem.comparison.output_flags.as_ref().filter(|_| words.is_some());
        let flagged = flags.map(|flags| Flagged::new(flags, problem));
        Matcher { free, tolerance: problem.comparison.tolerance, words, flagged }
    }

    /// Whether an output must be spaced as the expected one is.
    pub fn minds_spaces(&self) -> bool {
        self.flagged.as_ref().is_some_and(Flagged::minds_spaces)
    }

    /// Whether the outputs are plain text with real numbers in it.
    pub fn has_real_words(&self) -> bool {
        self.words.is_some_and(|leeway| leeway.has_reals)
    }

    /// Where `actual` departs from `expected`; none if it matches.
    pub fn difference(&self, expected: &Value, actual: &Value) -> Option<String> {
        self.difference_on(&[], expected, actual)
    }

    /// The same, by the rules of the group of tests that has `input`.
    pub fn difference_on(&self, input: &[Value], expected: &Value, actual: &Value) -> Option<String> {
        if let (Some(flagged), Value::String(expected), Value::String(actual)) = (&self.flagged, expected, actual) {
            return flagged.difference(input, expected, actual);
        }
        if let (Some(leeway), Value::String(expected), Value::String(actual)) = (self.words, expected, actual) {
            return words::difference(expected, actual, leeway, self.tolerance);
        }
        if self.free.is_empty() {
            let difference = self.first_difference(expected, actual, &mut Vec::new())?;
            let lengths = [expected, actual].map(|value| value.as_list().map(<[Value]>::len));
            let is_reordered = lengths[0].is_some()
                && lengths[0] == lengths[1]
                && sorted(expected, &(0..1), 0) == sorted(actual, &(0..1), 0);
            return Some(if is_reordered {
                format!("the items are right, but not their order: {difference}")
            } else {
                difference
            });
        }
        let [expected, actual] = [expected, actual].map(|value| sorted(value, &self.free, 0));
        let difference = self.first_difference(&expected, &actual, &mut Vec::new())?;
        Some(match self.free.start {
            _ if expected.as_list().map(<[Value]>::len) != actual.as_list().map(<[Value]>::len) => difference,
            0 => format!("order does not matter, but once both are sorted, {difference}"),
            _ => format!("order does not matter within the inner lists, but once those are sorted, {difference}"),
        })
    }

    /// Whether the difference is told by quoting both outputs whole.
    pub fn is_self_evident(&self, expected: &Value, actual: &Value) -> bool {
        let is_short = |value: &Value| value.to_string().chars().count() <= LONGEST_QUOTE;
        let are_lists = expected.as_list().is_some() && actual.as_list().is_some();
        self.free.is_empty() && !are_lists && is_short(expected) && is_short(actual)
    }

    /// Of two sorted values, which stand at `path`.
    fn first_difference(&self, expected: &Value, actual: &Value, path: &mut Vec<usize>) -> Option<String> {
        let place = |path: &[usize]| match path {
            [] => "the output".to_owned(),
            _ => format!("output{}", path.iter().map(|index| format!("[{index}]")).collect::<String>()),
        };
        match (expected, actual) {
            _ if self.is_same(expected, actual, path.len()) => None,
            (Value::List(due), Value::List(given)) if due.len() != given.len() => {
                Some(format!("{} has length {}, not {}", place(path), given.len(), due.len()))
            }
            (Value::List(due), Value::List(given)) => due.iter().zip(given).enumerate().find_map(|(index, pair)| {
                path.push(index);
                let difference = self.first_difference(pair.0, pair.1, path);
                path.pop();
                difference
            }),
            _ => {
                let [expected, actual] =
                    [expected, actual].map(|value| text::shorten(&value.to_string(), LONGEST_QUOTE).into_owned());
                Some(format!("{} is {actual}, not {expected}", place(path)))
            }
        }
    }

    fn is_same(&self, expected: &Value, actual: &Value, level: usize) -> bool {
        match (expected, actual) {
            (Value::List(due), Value::List(given)) if due.len() == given.len() => {
                let is_same = |due: &Value, given: &Value| self.is_same(due, given, level + 1);
                // Doubles that are nearly equal may have put two rows in different orders.
                let may_be_missorted = || self.free.contains(&level) && due.iter().any(is_list_with_doubles);
                due.iter().zip(given).all(|(due, given)| is_same(due, given))
                    || may_be_missorted() && pairing::can_pair(due, given, self.tolerance, is_same)
            }
            (Value::Double(due), Value::Double(given)) => is_close(*due, *given, self.tolerance),
            _ => expected == actual,
        }
    }
}

/// Whether `given` is within `tolerance` of `due`, absolutely or relatively.
pub(super) fn is_close(due: f64, given: f64, tolerance: f64) -> bool {
    due == given || (due - given).abs() <= tolerance * due.abs().max(1.0)
}

pub(super) fn has_doubles(value: &Value) -> bool {
    matches!(value, Value::Double(_)) || is_list_with_doubles(value)
}

fn is_list_with_doubles(value: &Value) -> bool {
    value.as_list().is_some_and(|items| items.iter().any(has_doubles))
}

fn sorted(value: &Value, free: &Range<usize>, level: usize) -> Value {
    let Some(items) = value.as_list().filter(|_| level < free.end) else { return value.clone() };
    let mut items: Vec<Value> = items.iter().map(|item| sorted(item, free, level + 1)).collect();
    if free.contains(&level) {
        items.sort_by(order);
    }
    Value::List(items)
}

fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Double(a), Value::Double(b)) => (a + 0.0).total_cmp(&(b + 0.0)),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Char(a), Value::Char(b)) => a.cmp(b),
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => {
            a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
        }
        _ => kind(a).cmp(&kind(b)),
    }
}

/// Orders values of different kinds, which meet in trees and in the results of design problems.
fn kind(value: &Value) -> u8 {
    match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Int(_) => 2,
        Value::Double(_) => 3,
        Value::Char(_) => 4,
        Value::String(_) => 5,
        Value::List(_) => 6,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differ(matcher: &Matcher, expected: &str, actual: &str) -> Option<String> {
        matcher.difference(&serde_json::from_str(expected).unwrap(), &serde_json::from_str(actual).unwrap())
    }

    fn compare(unordered_levels: usize, expected: &str, actual: &str) -> Option<String> {
        differ(&Matcher { free: 0..unordered_levels, tolerance: 1e-5, words: None, flagged: None }, expected, actual)
    }

    #[test]
    fn the_outer_order_may_hold_while_the_inner_is_free() {
        let matcher = Matcher { free: 1..usize::MAX, tolerance: 0.0, words: None, flagged: None };
        assert_eq!(differ(&matcher, "[[1, 2], [3]]", "[[2, 1], [3]]"), None);
        assert!(differ(&matcher, "[[1, 2], [3]]", "[[3], [1, 2]]").is_some());
    }

    #[test]
    fn a_free_order_is_that_of_each_result_and_never_that_of_the_calls() {
        let mut problem = Problem::new("bag".to_owned(), "Bag(); take() -> int; all() -> int[]".parse().unwrap());
        problem.comparison.unordered_levels = 1;
        assert_eq!(differ(&Matcher::of(&problem), "[null, 1, 2, [3, 4]]", "[null, 1, 2, [4, 3]]"), None);
        assert!(differ(&Matcher::of(&problem), "[null, 1, 2, [3, 4]]", "[null, 2, 1, [3, 4]]").is_some());
    }

    #[test]
    fn rows_of_doubles_are_paired_however_they_sort() {
        assert_eq!(compare(1, "[[0.1, 1.0], [0.1, 2.0]]", "[[0.100000001, 1.0], [0.1, 2.0]]"), None);
        assert!(compare(1, "[[0.1, 1.0], [0.1, 2.0]]", "[[0.100000001, 1.0], [0.1, 1.0]]").is_some());
        // The first row fits both of the others, and must leave the second its only one.
        assert_eq!(compare(1, "[[0.0, 0.0], [0.000001, 0.000012]]", "[[0.0, 0.000005], [0.000002, -0.000005]]"), None);
    }

    #[test]
    fn the_first_difference_is_named() {
        assert_eq!(compare(0, "[[1], [2, 3]]", "[[1], [2, 4]]").unwrap(), "output[1][1] is 4, not 3");
        assert!(compare(0, "[1, 2]", "[2, 1]").unwrap().starts_with("the items are right, but not their order"));
        assert_eq!(compare(0, "[1]", "[1, 1]").unwrap(), "the output has length 2, not 1");
    }

    #[test]
    fn order_is_free_only_as_deep_as_stated_and_repeats_count() {
        assert_eq!(compare(1, "[[1, 2], [3]]", "[[3], [1, 2]]"), None);
        assert!(compare(1, "[[1, 2], [3]]", "[[3], [2, 1]]").is_some());
        assert_eq!(compare(2, "[[1, 2], [3]]", "[[3], [2, 1]]"), None);
        assert!(compare(1, "[1, 1, 2]", "[1, 2, 2]").is_some());
    }

    #[test]
    fn doubles_may_be_off_absolutely_or_relatively() {
        assert_eq!(compare(0, "[0.0, 1e9]", "[0.000009, 1000009000.0]"), None);
        assert!(compare(0, "0.5", "0.50002").is_some());
    }
}
