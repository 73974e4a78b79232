//! An endless search for inputs that break an answer.

use std::hash::BuildHasher;
use std::time::Duration;

use judge_cases::{Input, Value};
use rustc_hash::FxBuildHasher;

use crate::chance::{Chance, stream};
use crate::mutate::Mutator;
use crate::records::Records;
use crate::repair::Mending;
use crate::sample::Scale;
use crate::text::{self, Batch};
use crate::{Random, Space};

/// How many draws in a row may fail before the search gives up.
const ATTEMPTS: usize = 400;
/// Outputs are sorted into this many kinds, each of which keeps one input.
const KINDS: usize = 256;
/// The most elements in an input that is kept for mutation.
const LARGEST_KEPT: usize = 300;
/// The same for an input that is slow, which is kept to be stretched.
const LARGEST_STRETCHED: usize = 60_000;
/// The characters of a 64-bit integer, with its sign and a space.
const LONGEST_WORD: usize = 21;
/// Judging any input at all costs about as much as this many more elements.
const OVERHEAD: u64 = 30;

/// How many recent inputs are remembered, and how many repeats in a row are passed over before one is let through.
const REMEMBERED: usize = 1 << 16;
const MOST_REPEATS: usize = 8;

/// A way to make an input.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Fresh(Scale),
    Example,
    Rare,
    /// The inputs with the greatest outputs.
    Great,
    /// The inputs that the answer was slowest on.
    Slow,
}

/// Each source, with its share of the effort.
const SHARES: [(Source, u64); 8] = [
    (Source::Fresh(Scale::Tiny), 5),
    (Source::Rare, 4),
    (Source::Fresh(Scale::Small), 4),
    (Source::Example, 1),
    (Source::Great, 2),
    (Source::Slow, 2),
    (Source::Fresh(Scale::Medium), 2),
    (Source::Fresh(Scale::Large), 4),
];

/// An input that gave one kind of output, and how often that kind has come.
struct Specimen {
    input: Input,
    count: u64,
}

/// Samples, mixed with mutations of the examples and of inputs that gave rare or great outputs, or were slow.
///
/// Effort is counted in elements, so a huge input is followed by thousands of tiny ones.
pub struct Explorer {
    space: Space,
    random: Random,
    spent: [u64; SHARES.len()],
    specimens: Vec<Specimen>,
    greatest: Records,
    slowest: Records,
    /// Whether an input has been made from a slow one since a time was last observed.
    is_climbing: bool,
    /// The position in `specimens` of each kind of output.
    positions: [Option<u8>; KINDS],
    /// Part of the hash of each recent input, placed by the rest of it.
    recent: Vec<u16>,
}

impl Space {
    /// A search that depends only on `seed` and on what it observes.
    pub fn explorer(&self, seed: u64) -> Explorer {
        let random = stream(seed, u64::MAX);
        // Large inputs start in debt, so that a fault that shows on a tiny one is found there first.
        let spent = SHARES.map(|(source, _)| if matches!(source, Source::Fresh(Scale::Large)) { 20_000 } else { 0 });
        Explorer {
            space: self.clone(),
            random,
            spent,
            specimens: Vec::new(),
            greatest: Records::default(),
            slowest: Records::default(),
            is_climbing: false,
            positions: [None; KINDS],
            recent: vec![0; REMEMBERED],
        }
    }
}

impl Explorer {
    /// The same with only the sources of short inputs, or only those of long ones, for a caller that shares out time.
    #[doc(hidden)]
    #[must_use]
    pub fn keeping_to(mut self, is_long: bool) -> Explorer {
        for ((source, _), spent) in SHARES.into_iter().zip(&mut self.spent) {
            let makes_long = matches!(source, Source::Slow | Source::Fresh(Scale::Medium | Scale::Large));
            *spent = if makes_long == is_long { *spent } else { u64::MAX / 2 };
        }
        self
    }

    /// Notes the right output for `input`, so that inputs like those with rare outputs come more often.
    pub fn observe(&mut self, input: &[Value], output: &Value) {
        let Some(framing) = &self.space.framing else { return self.observe_test(input, output) };
        if let Some(test) = (elements(input) <= LONGEST_WORD * LARGEST_KEPT).then(|| framing.only_test(input)).flatten()
        {
            self.observe_test(&test, &text::as_value(output));
        }
    }

    fn observe_test(&mut self, input: &[Value], output: &Value) {
        let size = elements(input);
        if size > LARGEST_KEPT {
            return;
        }
        if let Some(score) =
            output.as_int().map(i64::unsigned_abs).or(output.as_list().map(|_| output.elements() as u64))
        {
            self.greatest.offer(input, size, score);
        }
        // An output that is common for tiny inputs, such as "is a search tree", may be rare for longer ones.
        let slot = &mut self.positions[(kind(output) as usize * 9 + (size + 1).ilog2() as usize) % KINDS];
        if let Some(position) = *slot {
            let specimen = &mut self.specimens[usize::from(position)];
            specimen.count += 1;
            // Moving on lets a chain of mutations wander among the inputs with this output.
            if specimen.count.is_multiple_of(1 + specimen.count.ilog2() as u64 / 4) {
                input.clone_into(&mut specimen.input);
            }
        } else {
            *slot = u8::try_from(self.specimens.len()).ok();
            self.specimens.push(Specimen { input: input.to_vec(), count: 1 });
        }
    }

    /// Notes that the answer took `time` on `input`, so that inputs like the slowest come again, and longer.
    pub fn observe_time(&mut self, input: &[Value], time: Duration) {
        let test = self.space.framing.as_ref().map(|framing| framing.only_test(input));
        let (is_one, input) = (test != Some(None), test.iter().flatten().next().map_or(input, |test| test));
        let size = elements(input);
        if is_one && size <= LARGEST_STRETCHED {
            let microseconds = time.as_micros() as u64;
            self.slowest.offer(input, size, microseconds * 1000 / (size as u64 + OVERHEAD));
            // An element costs about a microsecond. Charging the rest to the climb keeps it from using all the time.
            let turn = SHARES.iter().position(|(source, _)| *source == Source::Slow).filter(|_| self.is_climbing);
            turn.into_iter().for_each(|turn| self.spent[turn] += microseconds.saturating_sub(size as u64));
        }
        self.is_climbing = false;
    }

    fn is_repeat(&mut self, input: &Input) -> bool {
        let hash = FxBuildHasher.hash_one(input);
        let mark = (hash >> 48) as u16 | 1;
        std::mem::replace(&mut self.recent[hash as usize % REMEMBERED], mark) == mark
    }

    fn make(&mut self, source: Source) -> Option<Input> {
        let Explorer { space, random, specimens, greatest, slowest, is_climbing, .. } = self;
        let parent = match source {
            Source::Fresh(scale) => return space.draw(scale, random),
            Source::Example => {
                random.pick(&space.given.examples).filter(|example| elements(example) <= 10 * LARGEST_KEPT)
            }
            Source::Rare => {
                (0..3).filter_map(|_| random.pick(specimens)).min_by_key(|each| each.count).map(|each| &each.input)
            }
            Source::Great => greatest.pick(random),
            Source::Slow => {
                slowest.fade();
                slowest.pick(random).inspect(|_| *is_climbing = true)
            }
        };
        let Some(parent) = parent else { return space.draw(Scale::Tiny, random) };
        let (model, mut drafts) = (&*space.model, space.encode(parent));
        let mut mutator = Mutator { model, constants: &space.constants, frame: &model.hull, random };
        let leader = if source == Source::Slow && mutator.random.one_in(2) {
            mutator.stretch(&mut drafts)
        } else {
            mutator.mutate_a_little(&mut drafts)?
        };
        let mending = random.choose([Mending::Scattered, Mending::Nearest]);
        space.repair(drafts, leader, mending, random).filter(|input| input != parent)
    }
}

impl Iterator for Explorer {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let Some(framing) = self.space.framing.clone() else { return self.next_test() };
        (0..ATTEMPTS).find_map(|_| {
            let Some(first) = self.next_test() else { return Some(None) };
            let count = Batch::usual_count(&framing, &mut self.random);
            let mut company = || {
                let source = self.random.choose([Source::Fresh(Scale::Tiny), Source::Fresh(Scale::Tiny), Source::Rare]);
                self.make(source)
            };
            Batch::led_by(&framing, first, count, &mut company).text().map(Some)
        })?
    }
}

impl Explorer {
    fn next_test(&mut self) -> Option<Input> {
        (0..ATTEMPTS).find_map(|attempt| {
            let turn = (0..SHARES.len()).min_by_key(|&turn| self.spent[turn] / SHARES[turn].1)?;
            let source = SHARES[turn].0;
            let input = self.make(source);
            let wasted = match source {
                Source::Fresh(Scale::Large) if !self.space.model.is_integers() => 200_000,
                Source::Fresh(Scale::Medium) if !self.space.model.is_integers() => 2_000,
                _ => 0,
            };
            self.spent[turn] += OVERHEAD + input.as_deref().map_or(wasted, cost) as u64;
            input.filter(|input| !self.is_repeat(input) || attempt >= MOST_REPEATS)
        })
    }
}

/// Text is passed to an answer far more cheaply than a list.
fn cost(input: &[Value]) -> usize {
    input.iter().map(|value| value.as_str().map_or_else(|| value.elements(), |text| text.len() / 2)).sum()
}

fn elements(input: &[Value]) -> usize {
    input.iter().map(Value::elements).sum()
}

/// A coarse description of an output: small numbers exactly, and the rest by sign and magnitude.
fn kind(output: &Value) -> u64 {
    let coarse = |n: u64| if n < 12 { n } else { 9 + u64::from(n.ilog2()) };
    match output {
        Value::Null => 0,
        Value::Bool(flag) => u64::from(*flag),
        Value::Int(n) => 2 * coarse(n.unsigned_abs()) + u64::from(*n < 0),
        Value::Double(x) => 2 * kind(&Value::Int(*x as i64)) + u64::from(x.fract() != 0.0),
        Value::Char(c) => u64::from(*c),
        Value::String(text) => coarse(text.len() as u64),
        Value::List(items) => coarse(items.len() as u64) + 31 * items.last().map_or(0, |last| kind(last).min(7)),
    }
}
