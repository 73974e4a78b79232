//! The order of a suite's inputs: written, boundary and largest ones, then small ones mixed with samples.

use std::collections::{HashSet, VecDeque};

use judge_cases::{Input, Value};
use judge_generator::{Enumeration, Space};

use super::Member;
use super::samples::{Draw, Samples, fingerprint};
use crate::engine::referee::{Oracle, Referee, elements};

/// How many typical inputs of the largest size there are, beside the corners of the domain.
const LARGEST: u64 = 3;
/// One input in this many is a small one, until there are `SMALL` of them.
const SMALL_EVERY: u64 = 4;
const SMALL: u64 = 250;
/// A new sample makes up for this many that repeat an input.
const REPEATS_FORGIVEN: u32 = 8;
/// Once repeats outrun that by this many, the inputs that are left are better taken in order.
const STALE: u32 = 2_000;
/// And by this many, no more can be found.
const DRY: u32 = 50_000;

/// Distinct inputs, in an order that depends only on the problem and the seed.
pub struct Inputs {
    seen: HashSet<u64>,
    fixed: VecDeque<Member>,
    source: Option<Source>,
}

/// What makes inputs without end.
struct Source {
    ordered: Enumeration,
    samples: Samples,
    /// The next seed for the problem's generator file, if it has one.
    generator_seed: Option<u64>,
    made: u64,
    repeats: u32,
}

impl Inputs {
    pub fn new(referee: &Referee<'_>, written: Vec<Member>, seed: u64, jobs: usize) -> Inputs {
        let mut inputs = Inputs { seen: HashSet::new(), fixed: VecDeque::new(), source: None };
        written.into_iter().for_each(|member| inputs.fix(member));
        if let Some(space) = &referee.space {
            edges_of(space, seed).into_iter().for_each(|member| inputs.fix(member));
            let longest = inputs.fixed.iter().map(|member| elements(&member.trial.input)).max().unwrap_or(0);
            inputs.source = Some(Source {
                ordered: space.enumerate(),
                samples: Samples::start(space, seed, jobs, longest),
                generator_seed: referee.has_file_generator().then(|| seed.wrapping_mul(1_000_003)),
                made: 0,
                repeats: 0,
            });
        }
        inputs
    }

    /// Queues `member`, or gives its tags to the one that has its input.
    fn fix(&mut self, member: Member) {
        if self.claim(&member.trial.input) {
            self.fixed.push_back(member);
        } else if let Some(earlier) = self.fixed.iter_mut().find(|earlier| earlier.trial.input == member.trial.input) {
            let new: Vec<String> = member.tags.into_iter().filter(|tag| !earlier.tags.contains(tag)).collect();
            earlier.tags.extend(new);
        }
    }

    /// Makes sure that `input` does not come later; false if it has come already.
    pub fn claim(&mut self, input: &[Value]) -> bool {
        self.seen.insert(fingerprint(input))
    }

    /// Whether every valid input has come.
    pub fn is_complete(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.ordered.is_complete())
    }

    pub fn next(&mut self, oracle: &mut Oracle<'_>) -> anyhow::Result<Option<Member>> {
        match (self.fixed.pop_front(), &mut self.source) {
            (None, Some(source)) => source.next(&mut self.seen, oracle),
            (fixed, _) => Ok(fixed),
        }
    }
}

impl Source {
    fn next(&mut self, seen: &mut HashSet<u64>, oracle: &mut Oracle<'_>) -> anyhow::Result<Option<Member>> {
        let is_early = self.made < SMALL * SMALL_EVERY;
        let is_small_due = is_early && self.made.is_multiple_of(SMALL_EVERY);
        self.made += 1;
        loop {
            if (is_small_due || self.repeats >= STALE)
                && let Some(input) = self.ordered.find(|input| seen.insert(fingerprint(input)))
            {
                return Ok(Some(Member::generated(input, if is_early { "small" } else { "enumerated" })));
            }
            if self.ordered.is_complete() || self.repeats >= DRY {
                return Ok(None);
            }
            if let Some((_, input)) = self.draw(oracle)?.filter(|(print, _)| seen.insert(*print)) {
                self.repeats = self.repeats.saturating_sub(REPEATS_FORGIVEN);
                return Ok(Some(Member::generated(input, "random")));
            }
            self.repeats += 1;
        }
    }

    /// A generator file has every other seed's turn.
    fn draw(&mut self, oracle: &mut Oracle<'_>) -> anyhow::Result<Draw> {
        self.generator_seed = self.generator_seed.map(|seed| seed.wrapping_add(1));
        match self.generator_seed.filter(|seed| seed.is_multiple_of(2)) {
            Some(seed) => Ok(oracle.generate(seed / 2)?.map(|input| (fingerprint(&input), input))),
            None => self.samples.draw(),
        }
    }
}

/// The corners of the domain, and some typical inputs of the largest size.
fn edges_of(space: &Space, seed: u64) -> Vec<Member> {
    let mut found: Vec<(Input, String)> = space.extremes().collect();
    let largest = found.iter().map(|(input, _)| space.size_of(input)).max().unwrap_or(0);
    let typical = (0..LARGEST).filter_map(|index| space.of_size(largest, seed, index));
    found.extend(typical.map(|input| (input, "a typical input of about the largest size".to_owned())));
    let member = |(input, why): (Input, String)| {
        let tag = if space.size_of(&input) >= largest - largest / 10 { "largest" } else { "boundary" };
        Member { name: Some(why), ..Member::generated(input, tag) }
    };
    found.into_iter().map(member).collect()
}
