//! The product of some regular expressions, with how far each state is from a valid end.

use std::collections::VecDeque;

use regex_automata::Anchored;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::util::{start, syntax};
use rustc_hash::FxHashMap;

use super::Bracket;

pub const START: usize = 0;

/// A larger automaton would take seconds to build, so its patterns are left to rejection.
const MOST_STATES: usize = 20_000;

/// Beyond this many open brackets, each more is taken to cost one character.
const DEEPEST: usize = 4;

const NEVER: usize = usize::MAX / 2;

#[derive(Clone, Debug)]
pub struct Automaton {
    /// By state and atom.
    next: Vec<Vec<Option<u32>>>,
    /// By state and the number of open brackets.
    shortest: Vec<[usize; DEEPEST + 1]>,
    longest: Vec<usize>,
}

impl Automaton {
    /// None if it is too large, or accepts nothing.
    pub fn new<'a>(regexes: impl Iterator<Item = &'a str>, alphabet: &[(char, Bracket)]) -> Option<Automaton> {
        let (mut machines, first): (Vec<Machine>, Vec<LazyStateID>) =
            regexes.map(Machine::new).collect::<Option<_>>()?;
        let (mut numbers, mut states) = (FxHashMap::from_iter([(first.clone(), START)]), vec![first]);
        let (mut next, mut accepting) = (Vec::new(), Vec::new());
        while let Some(state) = states.get(next.len()).cloned() {
            if states.len() > MOST_STATES {
                return None;
            }
            if machines.iter_mut().zip(&state).all(|(machine, &own)| machine.accepts(own)) {
                accepting.push(next.len());
            }
            let step = |&(c, _): &(char, Bracket)| {
                let steps = machines.iter_mut().zip(&state).map(|(machine, &own)| machine.step(own, c));
                let number = numbers.entry(steps.collect::<Option<_>>()?).or_insert_with_key(|reached| {
                    states.push(reached.clone());
                    states.len() - 1
                });
                Some(*number as u32)
            };
            next.push(alphabet.iter().map(step).collect::<Vec<_>>());
        }
        let mut sources = vec![Vec::new(); next.len()];
        for (state, row) in next.iter().enumerate() {
            let steps = row.iter().zip(alphabet).filter_map(|(to, (_, bracket))| Some(((*to)? as usize, *bracket)));
            steps.for_each(|(to, bracket)| sources[to].push((state, bracket)));
        }
        let shortest = shortest_endings(&sources, &accepting);
        (shortest[START][0] < NEVER).then(|| Automaton { longest: longest_walks(&sources), next, shortest })
    }

    pub fn next(&self, state: usize, atom: usize) -> Option<usize> {
        self.next[state][atom].map(|next| next as usize)
    }

    /// The fewest characters that end a string which has reached `state` with `depth` brackets open.
    pub fn shortest(&self, state: usize, depth: usize) -> usize {
        self.shortest[state][depth.min(DEEPEST - 1)] + depth.saturating_sub(DEEPEST - 1)
    }

    /// The most characters that can follow `state`.
    pub fn longest(&self, state: usize) -> usize {
        self.longest[state]
    }
}

/// One regular expression, whose states are made as they are reached.
struct Machine(DFA, Cache);

impl Machine {
    fn new(regex: &str) -> Option<(Machine, LazyStateID)> {
        // Clearing the cache would renumber the states.
        let config = DFA::config().cache_capacity(1 << 26).minimum_cache_clear_count(Some(0));
        let dfa = DFA::builder().configure(config).syntax(syntax::Config::new().utf8(false)).build(regex).ok()?;
        let mut cache = dfa.create_cache();
        let first = dfa.start_state(&mut cache, &start::Config::new().anchored(Anchored::Yes)).ok()?;
        Some((Machine(dfa, cache), first))
    }

    fn step(&mut self, state: LazyStateID, c: char) -> Option<LazyStateID> {
        self.0.next_state(&mut self.1, state, c.try_into().ok()?).ok().filter(|next| !next.is_dead())
    }

    fn accepts(&mut self, state: LazyStateID) -> bool {
        self.0.next_eoi_state(&mut self.1, state).is_ok_and(|end| end.is_match())
    }
}

/// Searches backwards from the valid ends, given the steps that lead to each state.
fn shortest_endings(sources: &[Vec<(usize, Bracket)>], accepting: &[usize]) -> Vec<[usize; DEEPEST + 1]> {
    let mut shortest = vec![[NEVER; DEEPEST + 1]; sources.len()];
    let mut queue: VecDeque<(usize, usize)> = accepting.iter().map(|&state| (state, 0)).collect();
    accepting.iter().for_each(|&state| shortest[state][0] = 0);
    while let Some((state, depth)) = queue.pop_front() {
        for &(source, bracket) in &sources[state] {
            let before = match bracket {
                Bracket::Opens(_) => depth.wrapping_sub(1),
                Bracket::Closes => depth + 1,
                Bracket::Neither => depth,
            };
            if shortest[source].get(before) == Some(&NEVER) {
                shortest[source][before] = shortest[state][depth] + 1;
                queue.push_back((source, before));
            }
        }
    }
    shortest
}

/// Peels off the states that lead nowhere else. Those that remain lead to a cycle.
fn longest_walks(sources: &[Vec<(usize, Bracket)>]) -> Vec<usize> {
    let (mut exits, mut longest) = (vec![0; sources.len()], vec![0; sources.len()]);
    sources.iter().flatten().for_each(|&(source, _)| exits[source] += 1);
    let mut ends: Vec<usize> = (0..sources.len()).filter(|&state| exits[state] == 0).collect();
    while let Some(state) = ends.pop() {
        for &(source, _) in &sources[state] {
            longest[source] = longest[source].max(longest[state] + 1);
            exits[source] -= 1;
            ends.extend((exits[source] == 0).then_some(source));
        }
    }
    longest.into_iter().zip(exits).map(|(length, exits)| if exits > 0 { NEVER } else { length }).collect()
}
