//! What pages say of graphs that are only implied: islands in a grid, and jumps along a list.

use super::layout::{arguments, is_sequence, meant};
use super::{just, numeral};
use crate::statement::hints::{Clue, Guess};
use crate::text::pattern;

pub fn jumps(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    let list = meant(arguments(clue, is_sequence))?;
    let is_longest_jump =
        pattern!(r"(?i)\b(?:max\w*|longest|furthest|farthest|at most|up to)\b.*\bjump|\bjump.*\b(?:at most|up to)");
    let is_backwards = pattern!(r"backward|i - \w+\[i\]");
    (clue.page.says(is_longest_jump) && !clue.page.says(is_backwards) && clue.signature.input_names().len() == 1)
        .then_some(())?;
    just(format!("the last index of {} is reachable by jumps", list.name))
}

pub fn islands(clue: &Clue, found: &[&str]) -> Option<Vec<Guess>> {
    let count = numeral(found[0]);
    let grid = meant(arguments(clue, |ty| ty.depth() == 2))?.name;
    let noun = if count == "1" { "island" } else { "islands" };
    // Islands that touch at a corner would be one.
    let has_corners = clue.page.says(pattern!(r"(?i)\b(?:8|eight)[- ]direction|(?:or|and|including) diagonal"));
    (!has_corners || count == "1").then(|| vec![vec![format!("{grid} has exactly {count} {noun} of {}", land(clue))]])
}

pub fn lakes(clue: &Clue, _: &[&str]) -> Option<Vec<Guess>> {
    just(format!("{} has no lakes of {}", meant(arguments(clue, |ty| ty.depth() == 2))?.name, 1 - land(clue)))
}

fn land(clue: &Clue) -> u8 {
    u8::from(!clue.page.says(pattern!(r"\b0'?s?'? (?:\(|(?:represents?|is|means|for|marks) )land")))
}
