//! Inputs at the edges of the domain.

use std::hash::BuildHasher;

use judge_cases::{Input, Signature};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Space;
use crate::build::{Builder, Pattern, Style, Terrain, Tone, Topology};
use crate::chance::{Chance, stream};
use crate::constants::Constants;
use crate::model::{MANY_ATOMS, MOST_ATOMS};
use crate::repair::Mending;
use crate::solver::{Interval, Term};

const MOST: usize = 16;
/// The recipes that may have more than [`MANY_ATOMS`]. All of them at that size would take too much memory.
const FULL_SIZE: [usize; 2] = [2, 3];
const CORNER_ATTEMPTS: u64 = 200;
/// After each failure the lists are made shorter.
const LIST_ATTEMPTS: u64 = 6;

/// Where in its range a dimension is put.
#[derive(Clone, Copy)]
enum Aim {
    Least,
    Middle,
    NextToGreatest,
    Greatest,
    /// The least and the greatest by turns, as for the two ends of a path; midway for a number that is alone.
    Apart,
    /// Half the greatest length, as for the costliest window.
    Halved,
    /// The greatest for one length, and the least for the others.
    Alone,
}

impl Aim {
    /// The value aimed at, moved inwards by `inset`.
    fn value(self, range: Interval, inset: u64) -> i64 {
        let inset = i128::from(inset);
        range.nearest(match self {
            Aim::Least => range.low + inset,
            Aim::Middle | Aim::Apart | Aim::Halved => range.low + (range.high - range.low) / 2 - inset,
            Aim::NextToGreatest => range.high - 1 - inset,
            Aim::Greatest | Aim::Alone => range.high - inset,
        })
    }
}

/// The lengths, the other numbers, the contents, and why.
type Recipe = (Aim, Aim, (Tone, Pattern, Terrain, Topology), &'static str);

#[rustfmt::skip]
const RECIPES: [Recipe; 16] = {
    use {Aim::*, Pattern as P, Terrain::*, Tone::*, Topology as T};
    [
        (Least,    Least,    (Ends,         P::Constant,    Rows,      T::Path),        "shortest, with the least values"),
        (Least,    Greatest, (EndsReversed, P::Constant,    Rows,      T::Path),        "shortest, with the greatest values"),
        (Greatest, Middle,   (Wide,         P::Random,      Rows,      T::Random),      "largest, with random values"),
        (Greatest, Greatest, (EndsReversed, P::Constant,    Rows,      T::Balanced),    "largest, with the greatest values"),
        (Greatest, Least,    (Ends,         P::Constant,    Rows,      T::Star),        "largest, with the least values"),
        (Greatest, Middle,   (Wide,         P::Ascending,   Snake,     T::Path),        "largest, ascending"),
        (Greatest, Greatest, (Wide,         P::Descending,  Rows,      T::Caterpillar), "largest, descending"),
        (Greatest, Apart,    (Ends,         P::Alternating, Chequered, T::Zigzag),      "largest, alternating between the extremes"),
        (Greatest, Halved,   (Ends,         P::LastDiffers, Rows,      T::Path),        "largest, with the least values and one greatest"),
        (Greatest, Least,    (EndsReversed, P::Outliers,    Rows,      T::Star),        "largest, with the greatest values and a few least"),
        (Greatest, Greatest, (Pair,         P::Random,      Winding,   T::Balanced),    "largest, with two distinct values"),
        (Greatest, Least,    (Small,        P::Random,      Rows,      T::Ladder),      "largest, with small values"),
        (Greatest, Middle,   (Wide,         P::Counting,    Rows,      T::Balanced),    "largest, counting up"),
        (Alone,    Greatest, (EndsReversed, P::Constant,    Rows,      T::Path),        "one length greatest and the others least"),
        (Alone,    Greatest, (EndsReversed, P::Constant,    Rows,      T::Path),        "another length greatest and the others least"),
        (Middle,   Greatest, (Wide,         P::Nested,      Scattered, T::Caterpillar), "half the largest, with nested pairs"),
    ]
};

impl Space {
    /// About a dozen boundary and largest inputs, each with why it is there. They depend on no seed and no constants.
    pub fn extremes(&self) -> impl Iterator<Item = (Input, String)> {
        let framed = self.unframed().map(|(tests, framing)| tests.framed_extremes(framing));
        let own = framed.is_none().then(|| self.clone().own_extremes());
        framed.into_iter().flatten().chain(own.into_iter().flatten())
    }

    pub(crate) fn own_extremes(self) -> impl Iterator<Item = (Input, String)> {
        let space = self.clone();
        let (corners, recipes) =
            if self.model.is_integers() { (self.corners(), &[][..]) } else { (Vec::new(), &RECIPES[..]) };
        let followed =
            recipes.iter().enumerate().map(move |(turn, recipe)| (space.follow(recipe, turn), recipe.3.to_owned()));
        let mut seen = FxHashSet::default();
        let is_new = move |(input, _): &(Input, String)| seen.insert(FxBuildHasher.hash_one(input));
        let made = corners.into_iter().chain(followed).filter_map(|(input, why)| Some((input?, why)));
        let own = self.large_inputs.into_iter().flat_map(|make| make()).filter_map(move |(input, why)| {
            Some((self.given.signature.conform_input(input).ok().filter(|input| self.admits(input))?, why))
        });
        own.chain(made.filter(is_new).take(MOST))
    }

    fn corners(&self) -> Vec<(Option<Input>, String)> {
        use Aim::*;
        let mut corners = vec![
            (self.corner(0, Greatest, Greatest), "every argument at its greatest".to_owned()),
            (self.corner(0, Least, Least), "every argument at its least".to_owned()),
            (self.corner(0, Middle, Greatest), "the first argument midway, the rest at their greatest".to_owned()),
        ];
        for (aim, rest, why) in [
            (Greatest, Least, "at its greatest, the rest at their least"),
            (Least, Greatest, "at its least, the rest at their greatest"),
            (NextToGreatest, Least, "just below its greatest, the rest at their least"),
        ] {
            let names = self.given.signature.input_names().into_iter().enumerate();
            corners.extend(names.map(|(first, name)| (self.corner(first, aim, rest), format!("{name} {why}"))));
        }
        corners
    }

    /// A validator may reject the corner itself, so each attempt strays further from it.
    fn corner(&self, first: usize, aim: Aim, rest: Aim) -> Option<Input> {
        let system = &self.model.system;
        (0..CORNER_ATTEMPTS).find_map(|attempt| {
            let mut random = stream(0, attempt);
            let order = (first..system.bounds.len()).chain(0..first);
            let wish =
                |variable, range, _| if variable == first { aim } else { rest }.value(range, random.scaled(attempt));
            self.integers(&system.solve(system.bounds.clone(), order, wish)?)
        })
    }

    /// Where lengths compete, as in `m * n <= 10^5`, successive turns favour each of them and then none.
    fn follow(&self, &(lengths, numbers, contents, _): &Recipe, turn: usize) -> Option<Input> {
        let (model, system) = (&*self.model, &self.model.system);
        let (tone, pattern, terrain, topology) = contents;
        let row_reach = if matches!(lengths, Aim::Least) { 0 } else { Style::TYPICAL.row_reach };
        let budget = match self.given.signature {
            _ if FULL_SIZE.contains(&turn) => MOST_ATOMS,
            // A call costs about as much as ten values.
            Signature::Design(_) => MANY_ATOMS / 10,
            Signature::Function(_) => MANY_ATOMS,
        };
        let style = Style { tone, pattern, terrain, topology, row_reach, budget, ..Style::TYPICAL };
        let (mut counts, others): (Vec<usize>, Vec<usize>) =
            (0..model.dimensions()).partition(|&each| model.is_count(each));
        let favoured = match lengths {
            Aim::Alone if counts.len() < 2 => return None,
            Aim::Alone => 1 + turn % counts.len(),
            _ => turn % (counts.len() + 1),
        };
        counts.rotate_left(favoured);
        (0..LIST_ATTEMPTS).find_map(|attempt| {
            let mut system = system.clone();
            for cells in model.arguments.iter().flat_map(|it| [it.cells(), it.nesting_cost()]).flatten() {
                system.confine(&cells, Interval::at_most(budget as i128));
            }
            for &count in counts.iter().filter(|_| attempt > 0) {
                let range = system.bounds[count];
                system.confine(&Term::Variable(count), range.within((range.count() >> (3 * attempt)) as i128 + 2));
            }
            let is_square = favoured == 0 && !matches!(lengths, Aim::Least);
            let bounds = if is_square { system.squarest(&counts) } else { system.bounds.clone() };
            let aim = |variable| match (others.iter().position(|&other| other == variable), numbers) {
                (None, _) if matches!(lengths, Aim::Alone) && counts[0] != variable => Aim::Least,
                (None, _) => lengths,
                (Some(position), Aim::Apart) if others.len() > 1 => [Aim::Least, Aim::Greatest][position % 2],
                _ => numbers,
            };
            let longest = counts.iter().map(|&count| bounds[count].high).max();
            let wish = |variable, range: Interval, _| match (aim(variable), longest) {
                (Aim::Halved, Some(longest)) => range.nearest(longest / 2),
                (aim, _) => aim.value(range, 0),
            };
            let frame = model.frame(&system.solve(bounds, counts.iter().chain(&others).copied(), wish)?);
            let random = &mut stream(turn as u64, attempt);
            let drafts = Builder { model, constants: &Constants::default(), frame, style, random }.drafts();
            self.repair(drafts, usize::MAX, Mending::Scattered, random)
        })
    }
}
