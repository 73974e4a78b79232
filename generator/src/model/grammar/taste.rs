//! Which characters one input favours.

use super::Grammar;
use crate::Random;
use crate::chance::Chance;

/// A kind of character is drawn first, so that one operator counts for as much as all the digits.
pub struct Taste {
    /// The favoured atoms of each kind, as many times over as the kind is likely.
    kinds: Vec<Vec<usize>>,
    /// Whether each atom is a digit that another should seldom follow, so that counts and products stay small.
    ends_number: Vec<bool>,
}

impl Taste {
    pub fn any(grammar: &Grammar, random: &mut Random) -> Taste {
        let mut kinds = Vec::new();
        for kind in &grammar.kinds {
            let last = kind.len() - 1;
            let favoured = match random.below(6) {
                0 | 1 => kind[..kind.len().min(2 + random.below(3))].to_vec(),
                2 => vec![kind[0], kind[last.min(1)], kind[last]],
                _ => kind.clone(),
            };
            let weight = if last > 0 { random.choose([2, 4, 8]) } else { random.choose([0, 1, 2, 2, 4]) };
            kinds.extend(std::iter::repeat_n(favoured, weight));
        }
        let is_terse = !random.one_in(3);
        Taste { kinds, ends_number: grammar.alphabet.iter().map(|(c, _)| is_terse && c.is_ascii_digit()).collect() }
    }

    pub(super) fn draw(&self, last: Option<usize>, random: &mut Random) -> usize {
        let mut draw = || random.pick(&self.kinds).and_then(|kind| random.pick(kind)).copied().unwrap_or(0);
        let repeats = if last.is_some_and(|last| self.ends_number[last]) { 4 } else { 0 };
        (0..repeats).map(|_| draw()).find(|&atom| !self.ends_number[atom]).unwrap_or_else(draw)
    }
}
