//! Compares an output with the expected one.

use std::cmp::Ordering;

use judge_cases::{Comparison, Value, text};

const LONGEST_QUOTE: usize = 60;

/// Where `actual` departs from `expected`; none if it matches.
pub fn difference(comparison: &Comparison, expected: &Value, actual: &Value) -> Option<String> {
    if comparison.unordered_levels == 0 {
        let difference = first_difference(expected, actual, comparison.tolerance, &mut Vec::new())?;
        let lengths = [expected, actual].map(|value| value.as_list().map(<[Value]>::len));
        let is_reordered = lengths[0].is_some() && lengths[0] == lengths[1] && sorted(expected, 1) == sorted(actual, 1);
        return Some(if is_reordered {
            format!("the items are right, but not their order: {difference}")
        } else {
            difference
        });
    }
    let [expected, actual] = [expected, actual].map(|value| sorted(value, comparison.unordered_levels));
    let difference = first_difference(&expected, &actual, comparison.tolerance, &mut Vec::new());
    difference.map(|difference| format!("order does not matter, but once both are sorted, {difference}"))
}

/// Whether the difference is told by quoting both outputs whole.
pub fn is_self_evident(comparison: &Comparison, expected: &Value, actual: &Value) -> bool {
    let is_short = |value: &Value| value.to_string().chars().count() <= LONGEST_QUOTE;
    let are_lists = expected.as_list().is_some() && actual.as_list().is_some();
    comparison.unordered_levels == 0 && !are_lists && is_short(expected) && is_short(actual)
}

fn first_difference(expected: &Value, actual: &Value, tolerance: f64, path: &mut Vec<usize>) -> Option<String> {
    let place = |path: &[usize]| match path {
        [] => "the output".to_owned(),
        _ => format!("output{}", path.iter().map(|index| format!("[{index}]")).collect::<String>()),
    };
    match (expected, actual) {
        (Value::List(due), Value::List(given)) => {
            if due.len() != given.len() {
                return Some(format!("{} has length {}, not {}", place(path), given.len(), due.len()));
            }
            due.iter().zip(given).enumerate().find_map(|(index, (due, given))| {
                path.push(index);
                let difference = first_difference(due, given, tolerance, path);
                path.pop();
                difference
            })
        }
        (Value::Double(due), Value::Double(given)) if (due - given).abs() <= tolerance * due.abs().max(1.0) => None,
        _ if expected == actual => None,
        _ => {
            let [expected, actual] =
                [expected, actual].map(|value| text::shorten(&value.to_string(), LONGEST_QUOTE).into_owned());
            Some(format!("{} is {actual}, not {expected}", place(path)))
        }
    }
}

fn sorted(value: &Value, levels: usize) -> Value {
    let (Value::List(items), 1..) = (value, levels) else { return value.clone() };
    let mut items: Vec<Value> = items.iter().map(|item| sorted(item, levels - 1)).collect();
    items.sort_by(order);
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

    fn compare(unordered_levels: usize, expected: &str, actual: &str) -> Option<String> {
        let mut comparison = Comparison::default();
        comparison.unordered_levels = unordered_levels;
        difference(&comparison, &serde_json::from_str(expected).unwrap(), &serde_json::from_str(actual).unwrap())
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
