//! Edits of a design problem's calls. A key is a call's first argument, and a capacity a constructor's integer.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use judge_cases::Value;

use super::remove::spans;
use super::{Edit, allowance, spread};
use crate::draft::Draft;
use crate::model::Model;
use crate::model::flat::Script;

/// Up to this many calls, every pair of them is removed.
const MOST_PAIRED: usize = 20;

/// How many calls a miniature keeps: enough for a fault to show again, and cheap to judge.
const MINIATURE_CALLS: usize = 300;

fn edit(script: &Script, change: impl Fn(&Model, &Script, &mut [Draft]) + 'static) -> Edit {
    Edit::new(script.names, move |model, drafts| model.script.iter().for_each(|script| change(model, script, drafts)))
}

fn capacities<'a>(model: &'a Model, drafts: &'a mut [Draft]) -> impl Iterator<Item = &'a mut Draft> {
    let is_integer = model.arguments.iter().map(|argument| argument.levels.is_empty() && argument.kind.is_integer());
    drafts.iter_mut().zip(is_integer).filter_map(|(draft, is_integer)| is_integer.then_some(draft))
}

/// The edits that keep only some calls: as they are, and with the capacities lower by `freed`.
fn removals(model: &Model, script: &Script, freed: usize, is_kept: impl Fn(usize) -> bool + 'static) -> Vec<Edit> {
    let is_kept = Rc::new(is_kept);
    let has_capacity = model.arguments.iter().any(|argument| argument.levels.is_empty());
    let removal = |freed: usize| {
        let is_kept = Rc::clone(&is_kept);
        edit(script, move |model, script, drafts| {
            script.retain(drafts, &*is_kept);
            capacities(model, drafts).for_each(|it| it.set(it.number().saturating_sub(freed as i64)));
        })
    };
    std::iter::once(0).chain(has_capacity.then_some(freed)).map(removal).collect()
}

/// The key of each call that has one, numbered in order of appearance, and the keys themselves.
fn numbered_keys(model: &Model, script: &Script, drafts: &[Draft]) -> (Vec<Option<usize>>, Vec<Value>) {
    let (mut numbers, mut keys) = (HashMap::new(), Vec::new());
    let number = |call: usize| {
        let list = script.method(drafts, call).arguments.clone().next()?;
        let key = model.arguments[list].decode_item(&drafts[list].items()[call]);
        Some(*numbers.entry(key).or_insert_with_key(|key| {
            keys.push(key.clone());
            keys.len() - 1
        }))
    };
    ((0..script.length(drafts)).map(number).collect(), keys)
}

/// Folds the keys into a few and makes the capacities as small. A fault that needs a full cache then needs few calls.
pub fn miniatures(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let Some(script) = &model.script else { return Vec::new() };
    let (length, (numbers, keys)) = (script.length(drafts), numbered_keys(model, script, drafts));
    let (count, shared) = (keys.len(), Rc::new((numbers, keys)));
    let miniature = |kept: Range<usize>, capacity: usize, few: usize| {
        let shared = Rc::clone(&shared);
        edit(script, move |model, script, drafts| {
            let (numbers, keys) = &*shared;
            for call in kept.clone() {
                let (Some(number), list) = (numbers[call], script.method(drafts, call).arguments.start) else {
                    continue;
                };
                drafts[list].items_mut()[call] = model.arguments[list].encode_item(&keys[number % few]);
            }
            script.retain(drafts, |call| kept.contains(&call));
            capacities(model, drafts).for_each(|it| it.set(it.number().min(capacity as i64)));
        })
    };
    let size = length.min(MINIATURE_CALLS);
    let starts = spread(length - size + 1, length.div_ceil(MINIATURE_CALLS).min(3));
    let shapes = [(1, 2), (2, 3), (2, 4), (3, 4), (3, 6), (5, 8), (8, 16)].into_iter().filter(|&(_, few)| few <= count);
    let each = shapes.flat_map(|shape| starts.clone().map(move |start| (start..start + size, shape)));
    each.map(|(kept, (capacity, few))| miniature(kept, capacity, few)).collect()
}

/// Removes a stretch of calls.
pub fn stretches(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let Some(script) = &model.script else { return Vec::new() };
    let removals = |span: Range<usize>| removals(model, script, span.len(), move |call| !span.contains(&call));
    spans(script.length(drafts), allowance(drafts)).into_iter().flat_map(removals).collect()
}

/// Removes every call about some keys.
pub fn keys(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let Some(script) = &model.script else { return Vec::new() };
    let (numbers, keys) = numbered_keys(model, script, drafts);
    let numbers = Rc::new(numbers);
    let removals = |span: Range<usize>| {
        let numbers = Rc::clone(&numbers);
        removals(model, script, span.len(), move |call| numbers[call].is_none_or(|number| !span.contains(&number)))
    };
    spans(keys.len(), allowance(drafts)).into_iter().flat_map(removals).collect()
}

/// Removes two calls at once, as a push and its pop need.
pub fn pairs(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let Some(script) = model.script.as_ref().filter(|it| it.length(drafts) <= MOST_PAIRED) else { return Vec::new() };
    let pairs = (0..script.length(drafts)).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
    pairs.flat_map(|pair| removals(model, script, 1, move |call| !pair.contains(&call))).collect()
}

/// Cuts a word short or replaces it by another, in every call and in the constructor's lists alike.
pub fn renamings(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let Some(script) = model.script.as_ref().filter(|it| it.length(drafts) <= MOST_PAIRED) else { return Vec::new() };
    let mut words: Vec<String> = Vec::new();
    for (call, list) in script.items(drafts) {
        if let Value::String(word) = model.arguments[list].decode_item(&drafts[list].items()[call]) {
            words.extend((!words.contains(&word)).then_some(word));
        }
    }
    let mut edits = Vec::new();
    for old in &words {
        let letters: Vec<char> = old.chars().collect();
        let cuts = spans(letters.len(), 4)
            .into_iter()
            .map(|span| letters[..span.start].iter().chain(&letters[span.end..]).collect());
        for new in ["a", "b", "c"].map(String::from).into_iter().chain(cuts) {
            let (old, new) = (Value::String(old.clone()), Value::String(new));
            edits.push(edit(script, move |model, _, drafts| {
                for (argument, list) in model.arguments.iter().zip(drafts).filter(|(it, _)| it.levels.len() == 2) {
                    let copies = list.items_mut().iter_mut().filter(|item| argument.decode_item(item) == old);
                    copies.for_each(|item| *item = argument.encode_item(&new));
                }
            }));
        }
    }
    edits
}
