//! Builds small inputs from values that an answer may take for one another: by a remainder, a joined key, a hash or rounding.

use judge_cases::Input;

use super::collision::Polynomial;
use super::{Bench, Lead, Sources, Subject, Tactic};
use crate::chance::Chance;
use crate::constants::literals;
use crate::draft::Draft;
use crate::model::{Argument, Kind};
use crate::repair::Mending;
use crate::sample::Scale;
use crate::{Random, Space};

const ROUND: usize = 48;
/// The rounds of numbers that are alike, for an answer with no constants, and for each that it has.
const NUMBER_ROUNDS: usize = 16;
const MOST_CONSTANTS: usize = 6;
/// Joined with no separator, several pairs of these read alike.
const JOINING: [i64; 7] = [1, 11, 111, 2, 12, 21, 0];
/// Where a narrow type wraps.
const WIDTHS: [i64; 4] = [1 << 8, 1 << 16, 1 << 31, 1 << 32];
/// The most that two letters of twins differ by.
const WIDEST: i128 = 25;
/// Each takes some 30 ms to make.
const MOST_SORTED_TWINS: usize = 2;

/// Two sequences to make.
#[derive(Clone, Copy)]
enum Twins {
    /// With equal sums of their powers below this one, and an equal exclusive or.
    PowerSums(u32),
    Hashed {
        hash: Polynomial,
        are_mirrored: bool,
        is_shared: bool,
    },
    /// With one hash once each is sorted.
    Sorted(Polynomial),
    /// Two runs so long that a count in a byte comes back to zero.
    Runs,
}

pub struct Lookalikes {
    constants: Vec<i64>,
    /// The last is made first.
    twins: Vec<Twins>,
    number_rounds: usize,
}

impl Lookalikes {
    pub fn new(Sources { answer, reference }: Sources<'_>) -> Lookalikes {
        let of_reference = hashes(reference);
        let hashed = |are_mirrored| {
            let of_reference = &of_reference;
            hashes(answer).into_iter().map(move |hash| Twins::Hashed {
                hash,
                are_mirrored,
                is_shared: of_reference.contains(&hash),
            })
        };
        let may_sort =
            |hash: &Polynomial| answer.contains("sort") && hash.modulus <= 1 << 32 && !of_reference.contains(hash);
        let sorted = hashes(answer).into_iter().filter(may_sort).take(MOST_SORTED_TWINS).map(Twins::Sorted);
        let unhashed = (2..=4).map(Twins::PowerSums).chain([Twins::Runs]);
        let mut twins: Vec<Twins> = hashed(false).chain(sorted).chain(unhashed).chain(hashed(true)).collect();
        twins.reverse();
        let constants =
            literals(answer).into_iter().rev().filter_map(|it| i64::try_from(it).ok()).filter(|it| *it >= 7);
        let constants: Vec<i64> = constants.take(MOST_CONSTANTS).collect();
        Lookalikes { number_rounds: NUMBER_ROUNDS * (1 + constants.len()), constants, twins }
    }

    /// A small input with each distinct integer replaced by one of a few that are alike.
    fn with_numbers(&self, space: &Space, random: &mut Random) -> Option<Input> {
        let constant = random.pick(&self.constants).copied().filter(|_| !random.one_in(6));
        let (unit, first) = (constant.unwrap_or_else(|| random.choose(WIDTHS)), random.below(3) as i64);
        // A mask is one less than its modulus.
        let unit = unit.saturating_add(i64::from(unit.count_ones() == unit.trailing_ones() && unit > 7));
        let mut values = match random.below(if constant.is_some() { 4 } else { 8 }) {
            0..2 => [0, 1, 2, 3, -1].map(|times: i64| times.saturating_mul(unit).saturating_add(first)).to_vec(),
            2 | 3 => vec![0, 1, unit, unit - 1, 2, unit / 2, -unit],
            _ => JOINING.to_vec(),
        };
        values.truncate(2 + random.below(values.len() - 1));
        random.shuffle(&mut values);
        let scale = random.choose([Scale::Tiny, Scale::Tiny, Scale::Small]);
        let (mut drafts, mut seen) = (space.encode(&space.draw(scale, random)?), Vec::new());
        let is_afresh = random.one_in(2);
        for (argument, draft) in space.model.arguments.iter().zip(&mut drafts) {
            if argument.kind.is_integer() && !space.model.is_a_count(argument) && !random.one_in(4) {
                draft.visit(&mut |column, atom| {
                    let rank = seen.iter().position(|it| it == atom).unwrap_or(seen.len());
                    seen.extend((rank == seen.len()).then_some(*atom));
                    let new = values[if is_afresh { random.below(values.len()) } else { rank % values.len() }];
                    *atom = if space.model.hull[argument.class(column)].contains(new) { new } else { *atom };
                });
            }
        }
        space.repair(drafts, usize::MAX, Mending::Nearest, random)
    }

    /// Points that are nearly in line, or nearly at a round distance: a few long strides apart, give or take one.
    fn with_near_misses(space: &Space, random: &mut Random) -> Option<Input> {
        let scale = random.choose([Scale::Tiny, Scale::Small]);
        let (model, mut drafts) = (&*space.model, space.encode(&space.draw(scale, random)?));
        // The fields of a record take their strides together for a line, and apart for a distance.
        let (most, is_a_line) = random.choose([(1, false), (2, false), (2, true), (3, true)]);
        let (slack, mut strides) = (random.below(1000) as i128, 0);
        for (argument, draft) in model.arguments.iter().zip(&mut drafts) {
            if argument.kind.is_integer() && !model.is_a_count(argument) {
                draft.visit(&mut |column, atom| {
                    let range = model.hull[argument.class(column)];
                    let origin = i128::from(range.simplest());
                    let longest = (range.high - origin) / most as i128;
                    if column == 0 || !is_a_line {
                        strides = random.below(most + 1) as i128;
                    }
                    let stride = longest - 2 - slack.min(longest / 100);
                    *atom = range.nearest(origin + strides * stride + random.below(3) as i128);
                });
            }
        }
        space.repair(drafts, usize::MAX, Mending::Nearest, random)
    }

    fn try_twins(twins: Twins, bench: &mut Bench<'_>) -> Option<()> {
        let (space, hull) = (bench.space, &bench.space.model.hull);
        let is_calls = |position: usize| space.model.script.as_ref().is_some_and(|it| it.names == position);
        let is_sequence = |&(position, argument): &(usize, &Argument)| {
            let is_long = argument.levels.last().is_some_and(|level| hull[level.length].high >= 4);
            is_long && !argument.is_tree() && !argument.kind.is_double() && !is_calls(position)
        };
        let sequences: Vec<(usize, &Argument)> = space.model.arguments.iter().enumerate().filter(is_sequence).collect();
        let (first, greatest) = alphabet(sequences.first()?.1, space)?;
        let (mut pair, lead) = match twins {
            Twins::Hashed { hash, are_mirrored, .. } => {
                (hash.twins(greatest, are_mirrored, bench.random)?, Lead::HashCollision)
            }
            Twins::Sorted(hash) => (hash.sorted_twins(greatest, bench.random)?, Lead::HashCollision),
            Twins::Runs => ([0, 1].map(|atom| vec![atom; WIDTHS[0] as usize]), Lead::Lookalikes),
            Twins::PowerSums(order) if 1 << order > greatest + 1 => return None,
            Twins::PowerSums(order) => {
                let half = |parity| (0..1i64 << order).filter(|it| it.count_ones() % 2 == parity).collect();
                ([half(0), half(1)], Lead::Lookalikes)
            }
        };
        pair.iter_mut().flatten().for_each(|atom| *atom += first);
        for _ in 0..ROUND {
            let Some(parent) = space.draw(Scale::Tiny, bench.random) else { continue };
            // The hash may be taken from either end.
            pair.iter_mut().for_each(|twin| twin.reverse());
            let spelt =
                |pair: &[Vec<i64>; 2], random: &mut Random| spelt_with(space, &parent, &sequences, pair, random);
            let mut same_choices = bench.random.clone();
            let Some(input) = spelt(&pair, bench.random) else { continue };
            // A reference that hashes alike must show that it is not the one that is fooled.
            if let Twins::Hashed { is_shared: true, .. } = twins {
                let mut unlike = pair.clone();
                unlike[1].rotate_left(1);
                let inputs = [input.clone(), spelt(&unlike, &mut same_choices)?];
                let runs = bench.run(Subject::Reference, &inputs)?;
                if runs[0].output != runs[1].output {
                    continue;
                }
            }
            bench.propose(input, lead);
        }
        Some(())
    }
}

impl Tactic for Lookalikes {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let has_integers = bench.space.model.arguments.iter().any(|argument| argument.kind.is_integer());
        self.number_rounds *= usize::from(has_integers);
        if self.number_rounds.is_multiple_of(3)
            && let Some(twins) = self.twins.pop()
        {
            Lookalikes::try_twins(twins, bench);
        }
        self.number_rounds = self.number_rounds.saturating_sub(1);
        for _ in 0..ROUND.min(self.number_rounds * ROUND) {
            let near = Lookalikes::with_near_misses(bench.space, bench.random);
            let alike = self.with_numbers(bench.space, bench.random);
            alike.into_iter().chain(near).for_each(|it| bench.propose(it, Lead::Lookalikes));
        }
        (self.number_rounds + self.twins.len() > 0).then_some(())
    }
}

/// The hashes that `code` may compute, the likeliest first. Every small constant may be a base, and every large one a modulus.
fn hashes(code: &str) -> Vec<Polynomial> {
    let numbers = if code.contains('*') || code.contains("pow") { literals(code) } else { Vec::new() };
    let is_shifted = ["<< 5", "<<5"].iter().any(|shift| code.contains(shift));
    let implied = [(31, is_shifted || code.contains("ashCode")), (33, is_shifted)];
    let bases = numbers.iter().copied().filter(|it| (11..1 << 40).contains(it)).take(MOST_CONSTANTS);
    let bases: Vec<u128> = bases.chain(implied.into_iter().filter_map(|(base, is)| is.then_some(base))).collect();
    let named = numbers.iter().rev().copied().filter(|it| (1000..1 << 64).contains(it) && code.contains(['%']));
    let moduli = named.take(3).chain([1 << 32, 1 << 64]);
    let with_bases =
        |modulus| bases.iter().filter(move |base| **base < modulus).map(move |&base| Polynomial { base, modulus });
    let is_likely = |hash: &Polynomial| hash.modulus < 1 << 32 || hash.modulus % 2 == 1 || hash.base % 2 == 1;
    moduli.flat_map(with_bases).filter(is_likely).collect()
}

/// The first atom of a run whose values are consecutive, and how many follow it. Any two letters will do as a run.
fn alphabet(argument: &Argument, space: &Space) -> Option<(i64, i8)> {
    let range = space.model.hull[argument.atoms];
    let first = range.nearest(i128::from(range.simplest()).min(range.high - WIDEST));
    let mut offsets = 1..=WIDEST.min(range.high - i128::from(first)) as i64;
    let greatest = match &argument.kind {
        kind @ Kind::Table(_) => {
            offsets.take_while(|&it| it == 1 || kind.number(first + it) == kind.number(first) + it).last()
        }
        _ => offsets.next_back(),
    };
    Some((first, greatest? as i8))
}

/// `parent` with its `sequences` cut short and each of their atoms replaced by one of a `pair`.
fn spelt_with(
    space: &Space,
    parent: &Input,
    sequences: &[(usize, &Argument)],
    pair: &[Vec<i64>; 2],
    random: &mut Random,
) -> Option<Input> {
    let mut drafts = space.encode(parent);
    let most = random.choose([1, 1, 2, 3, 6]);
    for &(position, argument) in sequences {
        let room = space.model.hull[argument.levels.last()?.length].high as usize / pair[0].len();
        for atoms in drafts[position].level(argument.levels.len() - 1).into_iter().filter_map(Draft::list_mut) {
            let blocks: Vec<&[i64]> = (0..random.length(most).min(room)).map(|_| &pair[random.below(2)][..]).collect();
            let filler = atoms.first().map(Draft::number).filter(|_| random.one_in(4));
            *atoms = blocks.join(filler.as_slice()).into_iter().map(Draft::from).collect();
        }
    }
    // A number may be the length of a window.
    for (argument, draft) in space.model.arguments.iter().zip(&mut drafts) {
        if argument.levels.is_empty() && argument.kind.is_integer() && random.one_in(2) {
            draft.set(pair[0].len() as i64);
        }
    }
    space.repair(drafts, sequences.first()?.0, Mending::Nearest, random)
}
