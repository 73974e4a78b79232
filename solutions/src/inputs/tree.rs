//! Trees as maps from places to values. The root is place 1, and the children of place `i` are `2i` and `2i + 1`.

use std::collections::HashMap;

use super::Dice;

/// Hangs a new leaf at the end of a random way down.
pub fn grow(dice: &mut Dice, nodes: &mut HashMap<usize, i32>, values: &[i32]) {
    let mut place = 1;
    while nodes.contains_key(&place) {
        place = 2 * place + dice.below(2);
    }
    nodes.insert(place, dice.pick(values));
}

/// Moves, changes, drops or adds one node, or leaves the subtree at `top` as it is.
pub fn disturb(dice: &mut Dice, nodes: &mut HashMap<usize, i32>, top: usize, values: &[i32]) {
    let mut place = top;
    loop {
        let child = 2 * place + dice.below(2);
        if !nodes.contains_key(&child) {
            break;
        }
        place = child;
    }
    match dice.below(6) {
        0 if place != top => {
            let value = nodes.remove(&place);
            nodes.extend(value.map(|value| (place ^ 1, value)));
        }
        1 => _ = nodes.insert((place >> dice.below(3)).max(top), dice.pick(values)),
        2 if place != top => _ = nodes.remove(&place),
        3 => _ = nodes.insert(2 * place + dice.below(2), dice.pick(values)),
        _ => {}
    }
}

/// The subtree at `top` in level order.
pub fn level_order(nodes: &HashMap<usize, i32>, top: usize) -> Vec<Option<i32>> {
    let (mut places, mut values) = (vec![top], Vec::new());
    while let Some(&place) = places.get(values.len()) {
        values.push(nodes.get(&place).copied());
        if nodes.contains_key(&place) {
            places.extend([2 * place, 2 * place + 1]);
        }
    }
    while values.last() == Some(&None) {
        values.pop();
    }
    values
}
