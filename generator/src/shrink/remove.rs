//! Edits that take elements away.

use std::ops::Range;

use super::{Edit, allowance, spread};
use crate::draft::Draft;
use crate::model::Model;

/// Lists up to this long lose every stretch.
const SHORT: usize = 14;
/// Inputs with up to this many items lose every pair of them.
const MOST_PAIRED: usize = 40;

/// Stretches of `0..length`, longest first, with at most `most` of each length.
pub(super) fn spans(length: usize, most: usize) -> Vec<Range<usize>> {
    if length <= SHORT {
        return (1..=length).rev().flat_map(|size| (0..=length - size).map(move |start| start..start + size)).collect();
    }
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    let of_size = |size: usize| spread(length.div_ceil(size), most).map(move |n| n * size..length.min((n + 1) * size));
    sizes.flat_map(of_size).collect()
}

fn cut(list: &mut Draft, span: &Range<usize>) {
    if let Some(items) = list.list_mut().filter(|items| span.end <= items.len()) {
        items.drain(span.clone());
    }
}

fn lists(model: &Model) -> impl Iterator<Item = usize> {
    (0..model.arguments.len()).filter(|&position| !model.arguments[position].levels.is_empty())
}

/// Removes a stretch of an argument: with that of every list as long, alone, or with numbers lowered to match.
pub fn stretches(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let has_numbers = lists(model).count() < drafts.len();
    // A design problem's calls have a pass of their own.
    let own = || lists(model).filter(|&position| model.script.as_ref().is_none_or(|script| position < script.names));
    for position in own() {
        let length = drafts[position].items().len();
        let partners: Vec<usize> = own().filter(|&other| drafts[other].items().len() == length).collect();
        for span in spans(length, allowance(drafts)) {
            if partners.len() > 1 && partners[0] == position {
                let (partners, span) = (partners.clone(), span.clone());
                edits.push(Edit::new(position, move |_, drafts| {
                    partners.iter().for_each(|&each| cut(&mut drafts[each], &span))
                }));
            }
            let alone = span.clone();
            edits.push(Edit::new(position, move |_, drafts| cut(&mut drafts[position], &alone)));
            if has_numbers {
                edits.push(Edit::new(position, move |model, drafts| cut_and_lower(model, drafts, position, &span)));
            }
        }
    }
    edits
}

/// A count or a position among the arguments goes down with the list.
fn cut_and_lower(model: &Model, drafts: &mut [Draft], position: usize, span: &Range<usize>) {
    cut(&mut drafts[position], span);
    for (_, number) in model.arguments.iter().zip(drafts).filter(|(argument, _)| argument.levels.is_empty()) {
        number.set(number.number().saturating_sub(span.len() as i64).max(number.number().min(0)));
    }
}

/// Removes columns of a grid, alone or with the same rows.
pub fn columns(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for position in lists(model).filter(|&position| model.arguments[position].levels.len() > 1) {
        let width = drafts[position].items().iter().map(|row| row.items().len()).max().unwrap_or(0);
        let is_square = width == drafts[position].items().len();
        for span in spans(width, allowance(drafts)) {
            let mirrored = width - span.end..width - span.start;
            let with_rows = [Some(span.clone()), Some(mirrored)].into_iter().filter(|_| is_square);
            edits.extend([None].into_iter().chain(with_rows).map(|rows| {
                let span = span.clone();
                Edit::new(position, move |_, drafts| {
                    drafts[position].items_mut().iter_mut().for_each(|row| cut(row, &span));
                    rows.iter().for_each(|rows| cut(&mut drafts[position], rows));
                })
            }));
        }
    }
    edits
}

/// Removes a stretch of one inner list, where those may differ in length.
pub fn within_rows(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let (mut edits, most) = (Vec::new(), allowance(drafts));
    for (position, argument) in model.arguments.iter().enumerate() {
        for depth in (1..argument.levels.len()).filter(|&depth| !argument.levels[depth].uniform) {
            let rows = drafts[position].level(depth);
            for row in spread(rows.len(), most / 4 + 2) {
                edits.extend(spans(rows[row].items().len(), 8).into_iter().map(|span| {
                    Edit::new(position, move |_, drafts| cut(drafts[position].level(depth).swap_remove(row), &span))
                }));
            }
        }
    }
    edits
}

/// Removes from two places at once, as a palindrome, a bracket or a pair of anagrams needs.
pub fn pairs(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let (mut edits, most) = (Vec::new(), allowance(drafts));
    // Each item of a short list, as its argument, its list's depth and position, and its own position.
    let mut items = Vec::new();
    for (position, argument) in model.arguments.iter().enumerate() {
        for depth in (0..argument.levels.len()).filter(|&depth| depth == 0 || !argument.levels[depth].uniform) {
            for (row, list) in drafts[position].level(depth).into_iter().enumerate() {
                items.extend((0..list.items().len()).take(MOST_PAIRED + 1).map(|at| (position, depth, row, at)));
            }
        }
        let length = drafts[position].items().len();
        edits.extend(spans(length / 2, most).into_iter().map(|span| {
            let mirrored = length - span.end..length - span.start;
            Edit::new(position, move |_, drafts| {
                [&mirrored, &span].into_iter().for_each(|span| cut(&mut drafts[position], span))
            })
        }));
    }
    for (later, &second) in items.iter().enumerate().filter(|_| items.len() <= MOST_PAIRED) {
        edits.extend(items[..later].iter().filter(|first| first.1 == second.1).map(|&first| {
            Edit::new(first.0, move |_, drafts| {
                for (position, depth, row, at) in [second, first] {
                    cut(drafts[position].level(depth).swap_remove(row), &(at..at + 1));
                }
            })
        }));
    }
    edits
}

/// Shortens all the lists by the same amount, as when the difference between their lengths is what matters.
pub fn ends(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let positions: Vec<usize> = lists(model).collect();
    let shortest =
        positions.iter().map(|&position| drafts[position].items().len()).min().filter(|_| positions.len() > 1);
    let amounts = std::iter::successors(shortest, |amount| Some(amount / 2)).take_while(|&amount| amount > 0);
    let shorten = |amount: usize| {
        Edit::new(positions[0], move |model, drafts| {
            lists(model).for_each(|position| drafts[position].set(drafts[position].number() - amount as i64));
        })
    };
    amounts.map(shorten).collect()
}

/// Replaces neighbouring numbers by their sum, as when a total is what matters.
pub fn merges(model: &Model, _: &mut [Draft]) -> Vec<Edit> {
    let is_of_numbers =
        |&position: &usize| model.arguments[position].kind.is_integer() && model.arguments[position].levels.len() == 1;
    let merge = |position: usize, size: usize| {
        Edit::new(position, move |_, drafts| {
            let Some(items) = drafts[position].list_mut() else { return };
            let merged = |chunk: &[Draft]| {
                let mut first = chunk[0].clone();
                first.set(chunk.iter().map(Draft::number).fold(0, i64::saturating_add));
                first
            };
            *items = items.chunks(size).map(merged).collect();
        })
    };
    lists(model)
        .filter(is_of_numbers)
        .flat_map(|position| [4096, 512, 64, 8, 3, 2].map(|size| merge(position, size)))
        .collect()
}

/// Removes a node of a graph or an item of a permutation, and renumbers those after it.
pub fn nodes(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let (mut edits, most) = (Vec::new(), allowance(drafts));
    for position in lists(model).filter(|&position| model.arguments[position].kind.is_integer()) {
        let rows = drafts[position].items();
        for row in spread(rows.len(), most) {
            let ends = rows[row].atoms();
            let (Some(&a), b) = (ends.first(), ends.get(1).copied()) else { continue };
            let choices = match b {
                Some(b) => vec![(a, Some(b)), (b, Some(a)), (a, None), (b, None)],
                None => vec![(a, None), (row as i64, Some(a))],
            };
            edits.extend(choices.into_iter().map(|(node, heir)| {
                Edit::new(position, move |model, drafts| {
                    cut(&mut drafts[position], &(row..row + 1));
                    remove_label(model, drafts, position, node, heir);
                })
            }));
        }
        // A node that no edge touches.
        let labels = drafts[position].atoms();
        let unused = (0..SHORT as i64).filter(|node| labels.len() < 4 * SHORT && !labels.contains(node));
        edits.extend(
            unused.map(|node| {
                Edit::new(position, move |model, drafts| remove_label(model, drafts, position, node, None))
            }),
        );
    }
    edits
}

/// Removes a node of what may be an adjacency list, and renumbers those after it.
pub fn rows_of_neighbours(model: &Model, drafts: &mut [Draft]) -> Vec<Edit> {
    let names_its_rows = |&position: &usize| {
        let (argument, rows) = (&model.arguments[position], &drafts[position]);
        let is_ragged = argument.kind.is_integer() && argument.levels.len() == 2 && !argument.is_grid();
        is_ragged && rows.atoms().iter().all(|node| (0..rows.number()).contains(node))
    };
    let remove = |position: usize, node: usize| {
        Edit::new(position, move |_, drafts| {
            cut(&mut drafts[position], &(node..node + 1));
            let rows = drafts[position].items_mut().iter_mut().filter_map(Draft::list_mut);
            rows.for_each(|row| row.retain(|other| other.number() != node as i64));
            drafts[position].visit(&mut |_, other| *other -= i64::from(*other > node as i64));
        })
    };
    let nodes = |position: usize| spread(drafts[position].items().len(), allowance(drafts));
    lists(model).filter(names_its_rows).flat_map(|list| nodes(list).map(move |node| remove(list, node))).collect()
}

/// Hands the edges of `node` to `heir` or drops them, then closes the gap in the labels and in lists indexed by them.
fn remove_label(model: &Model, drafts: &mut [Draft], graph: usize, node: i64, heir: Option<i64>) {
    let labels = model.hull[model.arguments[graph].class(1)];
    let is_label = |class: usize| (model.hull[class].high - labels.high).abs() <= 1 && model.hull[class].low <= 2;
    let nodes = drafts[graph].number() + 2;
    for (position, (argument, draft)) in model.arguments.iter().zip(drafts).enumerate() {
        let is_labelled = |column: usize| argument.kind.is_integer() && is_label(argument.class(column));
        if position != graph && argument.levels.len() == 1 && draft.number() == nodes {
            let at = node.saturating_sub(labels.low.clamp(0, 1) as i64).clamp(0, nodes - 1) as usize;
            cut(draft, &(at..at + 1));
        }
        if let Some(rows) = draft.list_mut().filter(|_| heir.is_none()) {
            rows.retain(|row| {
                !row.items().iter().take(2).enumerate().any(|(column, end)| is_labelled(column) && end.number() == node)
            });
        }
        draft.visit(&mut |column, label| {
            if is_labelled(column) || model.is_a_count(argument) {
                let kept = heir.filter(|_| *label == node).unwrap_or(*label);
                *label = kept - i64::from(kept > node);
            }
        });
    }
}
