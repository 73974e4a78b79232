//! Lists of lists that differ in length, such as words, and strings that have a grammar.

use super::{Builder, Pattern, complement};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::{Argument, Taste};
use crate::solver::Interval;

impl Builder<'_> {
    pub(super) fn words(&mut self, argument: &Argument, count: usize, lengths: Interval, budget: usize) -> Draft {
        let palette = self.palette(argument, argument.rest);
        let is_plain = self.style.is_plain;
        let echoes = if is_plain { usize::MAX } else { self.random.choose([1, 2, 4, usize::MAX]) };
        let is_mixed = !is_plain && self.random.one_in(2);
        let mut words: Vec<Draft> = Vec::with_capacity(count);
        for length in self.row_lengths(count, lengths, budget) {
            if is_mixed {
                self.style.pattern = Pattern::any(length as u64, self.random);
            }
            let earlier = self.random.pick(&words).filter(|_| self.random.one_in(echoes)).cloned();
            words.push(match earlier {
                Some(word) => {
                    let letter = palette.draw(self.random);
                    self.echo(word, length, letter)
                }
                None => self.sequence(argument, length, &palette),
            });
        }
        Draft::List(words)
    }

    /// Mostly spells afresh the strings that have a grammar, since patterns of a few letters would use little of it.
    pub(super) fn respell(&mut self, position: usize, draft: &mut Draft) {
        let model = self.model;
        for grammar in model.grammars.iter().filter(|grammar| grammar.path.argument == position) {
            let is_kept =
                if self.style.is_plain { self.style.pattern != Pattern::Random } else { self.random.one_in(5) };
            if is_kept {
                continue;
            }
            let taste = Taste::any(grammar, self.random);
            let allowed = self.frame[model.arguments[position].levels[grammar.path.indices.len()].length];
            let echoes = if self.style.is_plain { usize::MAX } else { self.random.choose([3, 8, usize::MAX]) };
            let mut strings = draft.select(&grammar.path.indices);
            for next in 0..strings.len() {
                let most = strings[next].items().len();
                let least = if self.random.one_in(2) { most } else { allowed.low as usize };
                *strings[next] = if next > 0 && self.random.one_in(echoes) {
                    strings[self.random.below(next)].clone()
                } else {
                    Draft::from_iter(grammar.spell(&[], (least, most), Some(&taste), self.random))
                };
            }
        }
    }

    /// A relative of `word`: a copy, an anagram, a prefix, a suffix, or one letter away.
    fn echo(&mut self, mut word: Draft, length: usize, letter: i64) -> Draft {
        let Some(letters) = word.list_mut() else { return word };
        if self.random.one_in(2) && complement(letters) {
            return word;
        }
        let at = self.random.below(letters.len());
        match self.random.below(8) {
            0 => self.random.shuffle(letters),
            1 => letters.reverse(),
            2 => letters.truncate(at + 1),
            3 => drop(letters.drain(..at)),
            4 => letters.insert(if self.random.one_in(2) { at } else { letters.len() }, letter.into()),
            5 if !letters.is_empty() => letters[at].set(letter),
            6 => word.set(length as i64),
            _ => {}
        }
        word
    }

    /// The lengths of `count` lists, each in `range`, that add up to about `budget` at most.
    pub(super) fn row_lengths(&mut self, count: usize, range: Interval, budget: usize) -> Vec<usize> {
        let affordable = (budget / count.max(1)) as u64;
        let range = range.within(self.style.row_reach.min(affordable.saturating_sub(range.simplest() as u64)));
        let spread = if self.style.is_plain { 0 } else { self.random.below(4) };
        let length = |_| match spread {
            0 => range.high as usize,
            1 => range.low as usize + self.random.scaled(range.count() as u64 - 1) as usize,
            _ => self.random.among(range) as usize,
        };
        (0..count).map(length).collect()
    }
}
