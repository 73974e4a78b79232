//! Properties of the items of a list, and of two lists together. A string, a linked list or a tree counts as a list.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::Value;
use crate::constraint::evaluate::items;
use crate::constraint::number::compare_values;
use crate::constraint::{Order, Place, shape};

/// A property of the list at the first place, or of those at all the places.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ListProperty {
    /// No item is repeated. Unlike [`Rule::Distinct`](crate::constraint::Rule::Distinct), it takes each row alone.
    Distinct,
    /// No two positions hold the same in all the lists. Each list gives this column of its row, or its whole item.
    DistinctTuples(Vec<Option<usize>>),
    /// Five numbers: the least and most times that a value appears, how many values are exceptions, and the least and
    /// most times that those appear.
    Frequencies,
    /// One value fills more than half of the list.
    Majority,
    /// It rises strictly, and then falls strictly.
    Mountain,
    /// As many of its first items as the number says are in order.
    SortedPrefix(Order),
    /// Its rows start with the two ends of an interval, and no two intervals share a point.
    Apart,
    /// The first is the second with some items left out.
    Subsequence,
    /// The first is a contiguous part of the second.
    Substring,
    /// No value is in the first more often than in the second.
    Subset,
    /// No value is in both.
    Disjoint,
    /// The items of the first that are in the second come in its order. Strings of them compare as in a dictionary.
    OrderedBy,
    /// The first value is no item of the second.
    Absent,
}

impl ListProperty {
    pub(super) fn holds(&self, values: &[&Value], numbers: &[i64]) -> bool {
        match (self, values, numbers) {
            (Self::Distinct, [list], _) => counts(list).values().all(|&count| count == 1),
            (Self::DistinctTuples(columns), lists, _) => tuples_differ(lists, columns),
            (Self::Frequencies, [list], &[least, most, exceptions, fewest, oftenest]) => {
                let counts = counts(list);
                let unusual: Vec<&i64> = counts.values().filter(|count| !(least..=most).contains(count)).collect();
                let is_exceptional = |count: &&i64| (fewest..=oftenest).contains(*count);
                let candidates = counts.values().filter(is_exceptional).count();
                unusual.iter().all(is_exceptional) && (unusual.len() as i64..=candidates as i64).contains(&exceptions)
            }
            (Self::Majority, [list], _) => {
                let length = items(list).count() as i64;
                counts(list).values().any(|count| 2 * count > length)
            }
            (Self::Mountain, [list], _) => is_mountain(list.as_list().unwrap_or_default()),
            (Self::SortedPrefix(order), [list], &[length]) => {
                shape::is_sorted(&items(list).take(length.max(0) as usize).map(Cow::into_owned).collect(), *order)
            }
            (Self::Apart, [rows], _) => are_apart(rows.as_list().unwrap_or_default()),
            (Self::Subsequence, [part, whole], _) => {
                let mut rest = items(whole);
                items(part).all(|item| rest.any(|other| other == item))
            }
            (Self::Substring, [part, whole], _) => is_substring(part, whole),
            (Self::Subset, [part, whole], _) => {
                let available = counts(whole);
                counts(part).iter().all(|(item, count)| available.get(item).is_some_and(|most| count <= most))
            }
            (Self::Disjoint, [a, b], _) => {
                let taken = counts(a);
                items(b).all(|item| !taken.contains_key(&item))
            }
            (Self::OrderedBy, [list, order], _) => is_ordered_by(list, order),
            (Self::Absent, [item, list], _) => items(list).all(|other| *other != **item),
            _ => false,
        }
    }

    pub(super) fn settled(&self, places: &[Place]) -> Vec<Place> {
        let is_part = matches!(self, Self::Subsequence | Self::Substring | Self::Subset);
        places.first().filter(|_| is_part).cloned().into_iter().collect()
    }
}

fn counts(list: &Value) -> HashMap<Cow<'_, Value>, i64> {
    let mut counts = HashMap::new();
    items(list).for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn tuples_differ(lists: &[&Value], columns: &[Option<usize>]) -> bool {
    let lists: Vec<Vec<Cow<Value>>> = lists.iter().map(|list| items(list).collect()).collect();
    let mut seen = HashSet::new();
    (0..lists.iter().map(Vec::len).min().unwrap_or(0)).all(|position| {
        let parts = lists.iter().zip(columns).map(|(list, column)| match column {
            Some(column) => list[position].as_list()?.get(*column),
            None => Some(&*list[position]),
        });
        seen.insert(parts.collect::<Vec<_>>())
    })
}

fn is_ordered_by(list: &Value, order: &Value) -> bool {
    let ranks: HashMap<Cow<Value>, usize> = items(order).zip(0..).collect();
    let key = |item: Cow<Value>| match ranks.get(&item) {
        Some(rank) => Some(vec![*rank]),
        None => item.as_str().and_then(|_| items(&item).map(|letter| ranks.get(&letter).copied()).collect()),
    };
    items(list).filter_map(key).is_sorted()
}

fn is_mountain(list: &[Value]) -> bool {
    let rises = |a, b| compare_values(a, b).is_some_and(|order| order.is_lt());
    let up = list.windows(2).take_while(|pair| rises(&pair[0], &pair[1])).count();
    let down = list.windows(2).rev().take_while(|pair| rises(&pair[1], &pair[0])).count();
    up > 0 && down > 0 && up + down + 1 == list.len()
}

fn are_apart(rows: &[Value]) -> bool {
    let ends = |row: &Value| row.as_list()?.first_chunk().and_then(|[start, end]| start.as_int().zip(end.as_int()));
    rows.iter().map(ends).collect::<Option<Vec<_>>>().is_some_and(|mut intervals| {
        intervals.sort_unstable();
        intervals.windows(2).all(|pair| pair[0].1 < pair[1].0)
    })
}

/// Numbering the items turns lists into text, which is searched in linear time.
fn is_substring(part: &Value, whole: &Value) -> bool {
    let mut numbers = HashMap::new();
    let [part, whole] = [part, whole].map(|list| {
        let spell = |item| {
            let next = numbers.len();
            format!("({})", numbers.entry(item).or_insert(next))
        };
        items(list).map(spell).collect::<String>()
    });
    whole.contains(&part)
}
