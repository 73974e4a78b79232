//! Says in a few words how an input is arranged.

use judge_cases::Value;
use rustc_hash::FxHashSet;

use crate::Space;
use crate::draft::{Draft, tree};

/// The shape of the largest argument; none if that is no list.
pub fn of(space: &Space, input: &[Value], defeats_pivots: bool) -> Option<&'static str> {
    let drafts = space.encode(input);
    if let Some(script) = &space.model.script {
        let methods = FxHashSet::from_iter(drafts[script.names].items());
        return Some(if methods.len() == 1 { "one method, again and again" } else { "a mix of calls" });
    }
    let (argument, draft) =
        space.model.arguments.iter().zip(&drafts).rev().max_by_key(|(_, draft)| draft.elements())?;
    let items = Some(draft.items()).filter(|items| items.len() >= 4)?;
    Some(if argument.is_tree() && argument.levels.len() == 1 {
        match items.iter().map(tree::depth).max()? as usize + 1 {
            height if height == items.len() => "a path",
            height if height <= items.len().ilog2() as usize + 1 => "a balanced tree",
            height if 3 * height > items.len() => "a tall tree",
            _ => "an uneven tree",
        }
    } else if defeats_pivots {
        "an order that defeats quicksort"
    } else if argument.levels.len() > 1 && FxHashSet::from_iter(draft.atoms()).len() == 1 {
        "one value throughout"
    } else {
        of_list(items)
    })
}

fn of_list(items: &[Draft]) -> &'static str {
    let [rises, falls] =
        [Draft::lt, Draft::gt].map(|order| items.windows(2).filter(|pair| order(&pair[0], &pair[1])).count());
    let trends = Vec::from_iter(items.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| pair[0] < pair[1]));
    let turns = trends.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let has_period =
        |period: usize| items.len() >= 3 * period && items.iter().zip(&items[period..]).all(|(a, b)| a == b);
    match (rises, falls, FxHashSet::from_iter(items).len()) {
        (0, 0, _) => "all equal",
        (_, _, 2) if items.iter().filter(|it| **it != items[items.len() / 2]).count() == 1 => "all equal but one",
        (0..=3, 0..=3, _) if items.len() > 24 => "a few long runs",
        (_, 0, _) => "already sorted",
        (0, _, _) => "sorted in reverse",
        _ if has_period(2) => "two values in turn",
        _ if (3..=30).any(has_period) => "a short block, repeated",
        _ if turns == 1 && trends[0] => "rising, then falling",
        _ if turns == 1 => "falling, then rising",
        _ if turns * 10 >= items.len() * 9 => "up and down by turns",
        _ if turns * 10 < items.len() => "a few sorted stretches",
        (_, _, distinct) if distinct * 8 <= items.len() => "few distinct values",
        _ => "in no order",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_named() {
        type Item = fn(i64) -> i64;
        let shapes: [(Item, &str); 6] = [
            (|i| i / 2, "already sorted"),
            (|i| -i, "sorted in reverse"),
            (|i| i64::from(i == 59), "all equal but one"),
            (|i| i % 2, "two values in turn"),
            (|i| i.min(60 - i), "rising, then falling"),
            (|i| i * i * 7919 % 1009, "in no order"),
        ];
        for (item, name) in shapes {
            assert_eq!(of_list(Draft::from_iter((0..60).map(item)).items()), name);
        }
    }
}
