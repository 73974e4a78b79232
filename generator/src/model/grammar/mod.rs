//! The patterns and brackets of some strings, as one machine that spells them.

mod automaton;
mod taste;

use automaton::{Automaton, START};
use judge_cases::Value;
use judge_cases::constraint::{PropertyKind, TextProperty};
pub use taste::Taste;

use super::flat::Path;
use super::survey::Survey;
use super::{Kind, Model, Structure};
use crate::Random;
use crate::chance::Chance;

/// How often a taste is asked for a character before any will do.
const DRAWS: usize = 24;

/// What a character does to the nesting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bracket {
    /// With the character that closes it.
    Opens(char),
    Closes,
    Neither,
}

#[derive(Clone, Debug)]
pub struct Grammar {
    pub path: Path,
    /// The character that each atom stands for, and its part in the nesting if brackets must balance.
    alphabet: Vec<(char, Bracket)>,
    automaton: Automaton,
    /// The atoms of the lower-case letters, the capitals, the digits, and each other character by itself.
    kinds: Vec<Vec<usize>>,
}

/// A string in the making.
struct Walk<'a> {
    grammar: &'a Grammar,
    state: usize,
    awaited: Vec<char>,
}

impl Model {
    /// One grammar for each place that has patterns or balanced brackets.
    pub(super) fn add_grammars(&mut self, survey: &Survey) {
        let mut demands: Vec<(Path, Vec<&TextProperty>)> = Vec::new();
        for structure in &self.structures {
            if let Structure::Property(property) = structure
                && let PropertyKind::Text(kind @ (TextProperty::Matches(_) | TextProperty::Balanced)) = &property.kind
            {
                let path = survey.locate(&property.places[0]);
                match demands.iter_mut().find(|(known, _)| *known == path) {
                    Some((_, kinds)) => kinds.push(kind),
                    None => demands.push((path, vec![kind])),
                }
            }
        }
        let grammar = |(path, kinds): (Path, Vec<&TextProperty>)| {
            let Kind::Table(table) = &self.arguments[path.argument].kind else { return None };
            Grammar::new(path, table, &kinds)
        };
        self.grammars = demands.into_iter().filter_map(grammar).collect();
    }
}

impl Grammar {
    /// None if the strings are chosen whole from `table`, or the patterns have too many states.
    fn new(path: Path, table: &[Value], demands: &[&TextProperty]) -> Option<Grammar> {
        let pairs = if demands.contains(&&TextProperty::Balanced) { &TextProperty::BRACKETS[..] } else { &[] };
        let bracket = |c: char| match pairs.iter().find(|pair| pair.contains(&c)) {
            Some(&[opening, closing]) if c == opening => Bracket::Opens(closing),
            Some(_) => Bracket::Closes,
            None => Bracket::Neither,
        };
        let letter = |entry: &Value| if let Value::Char(c) = *entry { Some((c, bracket(c))) } else { None };
        let alphabet: Vec<(char, Bracket)> = table.iter().map(letter).collect::<Option<_>>()?;
        let regexes = demands.iter().filter_map(|demand| match demand {
            TextProperty::Matches(pattern) => Some(pattern.as_regex()),
            _ => None,
        });
        let automaton = Automaton::new(regexes, &alphabet)?;
        let classes = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
        let is_alike = |a: &usize, b: &usize| classes.iter().any(|is| is(&alphabet[*a].0) && is(&alphabet[*b].0));
        let kinds = Vec::from_iter(0..alphabet.len()).chunk_by(is_alike).map(<[usize]>::to_vec).collect();
        Some(Grammar { path, alphabet, automaton, kinds })
    }

    pub fn accepts(&self, atoms: &[i64]) -> bool {
        let mut walk = Walk { grammar: self, state: START, awaited: Vec::new() };
        atoms.iter().all(|&atom| walk.take(atom as usize, 0, atoms.len()))
            && self.automaton.shortest(walk.state, walk.awaited.len()) == 0
    }

    /// A string of `least` to `most` characters, or as near to that as the grammar allows.
    ///
    /// Each is the one in `wishes` if a valid end can still be reached, or else one to `taste`, or else the simplest.
    pub fn spell(
        &self,
        wishes: &[i64],
        (least, most): (usize, usize),
        taste: Option<&Taste>,
        random: &mut Random,
    ) -> Vec<i64> {
        let mut walk = Walk { grammar: self, state: START, awaited: Vec::new() };
        let most = most.max(self.automaton.shortest(START, 0));
        let (mut atoms, count) = (Vec::new(), self.alphabet.len());
        for position in 0..most {
            let owed = least.saturating_sub(position).min(self.automaton.longest(walk.state)).saturating_sub(1);
            let room = most - position - 1;
            let last = atoms.last().map(|&atom| atom as usize);
            let wished = wishes.get(position).map(|&atom| atom as usize);
            let offset = if taste.is_some() { random.below(count) } else { 0 };
            let drawn = (0..DRAWS).map_while(|_| Some(taste?.draw(last, random)));
            let mut offers = wished.into_iter().chain(drawn).chain((offset..count).chain(0..offset));
            let chosen = offers.find(|&atom| walk.take(atom, owed, room));
            let Some(atom) = chosen.or_else(|| (0..count).find(|&atom| walk.take(atom, 0, room))) else { break };
            atoms.push(atom as i64);
        }
        atoms
    }
}

impl Walk<'_> {
    /// Appends `atom`, if the string can then go on for `owed` characters, and can end within `room`.
    fn take(&mut self, atom: usize, owed: usize, room: usize) -> bool {
        let Grammar { alphabet, automaton, .. } = self.grammar;
        let Some(&(c, bracket)) = alphabet.get(atom) else { return false };
        let depth = match bracket {
            Bracket::Opens(_) => self.awaited.len() + 1,
            Bracket::Closes if self.awaited.last() == Some(&c) => self.awaited.len() - 1,
            Bracket::Closes => return false,
            Bracket::Neither => self.awaited.len(),
        };
        let is_live = |&next: &usize| automaton.shortest(next, depth) <= room && automaton.longest(next) >= owed;
        let Some(next) = automaton.next(self.state, atom).filter(is_live) else { return false };
        self.state = next;
        match bracket {
            Bracket::Opens(closing) => self.awaited.push(closing),
            _ => self.awaited.truncate(depth),
        }
        true
    }
}
