//! A list as a few stretches, each of which repeats a few items whose values move by steps.

use crate::chance::{Chance, between};
use crate::draft::Draft;
use crate::model::{Argument, Frame, Kind, Model};
use crate::solver::Interval;
use crate::{Random, Space};

const MOST_STRETCHES: usize = 4;
const MOST_ITEMS: usize = 4;
/// Rows that always have one length up to this are records, with a plan for each field.
const WIDEST_RECORD: i128 = 5;

/// What a plan is for.
pub struct Setting<'a> {
    pub argument: &'a Argument,
    model: &'a Model,
    constants: &'a [i64],
}

impl<'a> Setting<'a> {
    pub fn new(space: &'a Space, argument: &'a Argument) -> Setting<'a> {
        let constants = between(&space.constants.numbers, space.model.hull[argument.atoms]);
        Setting { argument, model: &space.model, constants }
    }

    fn record_width(&self, depth: usize) -> Option<usize> {
        let widths = self.model.hull[self.argument.levels[depth].length];
        (depth > 0 && widths.is_point() && widths.high <= WIDEST_RECORD).then_some(widths.high as usize)
    }
}

#[derive(Clone, Debug)]
pub enum Plan {
    Value(Lane),
    List(Vec<Stretch>, Length),
}

#[derive(Clone, Debug)]
pub struct Stretch {
    items: Vec<Plan>,
    /// Its share of the length; 0 if its items come once.
    weight: usize,
}

/// Of a row whose length is its own.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    Greatest,
    Least,
    /// One more in each row.
    Rising,
}

/// An atom that is `offset` from its `anchor`, and moves by `steps` with each turn of the nearest two repetitions.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    anchor: Anchor,
    offset: i64,
    steps: [i64; 2],
    /// Whether its steps are so long that they cross the whole range.
    is_spread: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Anchor {
    Zero,
    Low,
    High,
    Middle,
    /// The length of the outermost list.
    Length,
    /// The position in it at which the stretch starts.
    Start,
    /// Any value within this distance of the simplest.
    Any(u64),
}

impl Lane {
    fn any(setting: &Setting<'_>, random: &mut Random) -> Lane {
        use Anchor::*;
        let step = random.choose([1, 1, 1, 2]);
        let (anchor, offset, step) = match (&setting.argument.kind, random.below(20)) {
            (_, 0) => (Any(random.choose([1, 2, 9])), 0, 0),
            (_, 1) => (Any(u64::MAX), 0, 0),
            (Kind::Table(_), 2..5) => (Low, 0, step),
            (Kind::Table(table), 5..10) => (Low, random.below(table.len()) as i64, 0),
            (Kind::Table(_), _) => (Low, random.choose([0, 0, 1]), 0),
            (_, 2..5) => (Zero, random.choose([0, 0, 0, 1, 1, 2, -1]), 0),
            (_, 5 | 6) => (Zero, random.pick(setting.constants).copied().unwrap_or(0), 0),
            (_, 7..11) => (random.choose([Low, High, High]), 0, 0),
            (_, 11..14) => (random.choose([Low, Zero]), random.choose([0, 0, 1]), step),
            (_, 14..17) => (random.choose([High, Length]), random.choose([0, 0, -1]), -step),
            (_, 17) => (Middle, 0, random.choose([0, 1, -1])),
            _ => (Start, random.choose([0, 0, 1, -1]), random.choose([0, 1])),
        };
        let drift = if setting.argument.levels.len() > 1 { random.choose([0, 0, 0, 0, step, 1]) } else { 0 };
        Lane { anchor, offset, steps: [step, drift], is_spread: step != 0 && random.one_in(8) }
    }

    fn value(self, range: Interval, wraps: bool, place: Place, random: &mut Random) -> i64 {
        let anchor = match self.anchor {
            Anchor::Zero => range.simplest().into(),
            Anchor::Low => range.low,
            Anchor::High => range.high,
            Anchor::Middle => range.low.midpoint(range.high),
            Anchor::Length => place.length as i128,
            Anchor::Start => place.start as i128,
            Anchor::Any(reach) => random.among(range.within(reach)).into(),
        };
        let unit = if self.is_spread { (range.count() as i128 / place.length.max(1) as i128).max(1) } else { 1 };
        let moved: i128 = self.steps.iter().zip(place.turns).map(|(&step, turn)| i128::from(step) * turn as i128).sum();
        let is_literal = self.anchor == Anchor::Zero && self.steps == [0, 0];
        let value = if is_literal { 0 } else { anchor } + i128::from(self.offset) + moved * unit;
        match wraps && !range.is_empty() {
            true => range.nearest(range.low + (value - range.low).rem_euclid(range.count() as i128)),
            false => Interval::ALL.nearest(value),
        }
    }
}

/// Where in its argument an item is.
#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    column: usize,
    turns: [usize; 2],
    start: usize,
    length: usize,
    /// About the most atoms that the item may hold.
    budget: usize,
}

impl Plan {
    /// For an item `depth` lists down.
    pub fn any(setting: &Setting<'_>, depth: usize, random: &mut Random) -> Plan {
        if depth == setting.argument.levels.len() {
            return Plan::Value(Lane::any(setting, random));
        }
        let stretches = match setting.record_width(depth) {
            Some(width) => vec![Stretch { items: Plan::several(width, setting, depth, random), weight: 0 }],
            None if depth > 0 && depth + 1 == setting.argument.levels.len() && random.one_in(2) => {
                let lane = Lane::any(setting, random);
                vec![Stretch { items: vec![Plan::Value(Lane { steps: [0, 0], ..lane })], weight: 1 }]
            }
            None => {
                let count = if depth == 0 { random.choose([1, 1, 2, 2, 2, 3]) } else { random.choose([1, 1, 1, 2]) };
                (0..count).map(|_| Stretch::any(setting, depth, random)).collect()
            }
        };
        Plan::List(stretches, random.choose([Length::Greatest, Length::Greatest, Length::Least, Length::Rising]))
    }

    fn several(count: usize, setting: &Setting<'_>, depth: usize, random: &mut Random) -> Vec<Plan> {
        (0..count).map(|_| Plan::any(setting, depth + 1, random)).collect()
    }

    /// One or two values in turn, each constant or counting, and each the same whatever the length.
    pub fn regular(setting: &Setting<'_>, random: &mut Random) -> Plan {
        let lane = |random: &mut Random| {
            let choices = [
                (Anchor::High, 0),
                (Anchor::High, 0),
                (Anchor::Low, 0),
                (Anchor::Zero, 0),
                (Anchor::Zero, 1),
                (Anchor::High, -1),
            ];
            let (anchor, step) = random.choose(choices);
            Plan::Value(Lane { anchor, offset: i64::from(anchor == Anchor::Zero), steps: [step, 0], is_spread: false })
        };
        let list = |items: Vec<Plan>, weight: usize| Plan::List(vec![Stretch { items, weight }], Length::Least);
        let last = setting.argument.levels.len() - 1;
        let (count, weight) = setting.record_width(last).map_or((random.choose([1, 1, 2]), 1), |width| (width, 0));
        (0..last).fold(list((0..count).map(|_| lane(random)).collect(), weight), |row, _| list(vec![row], 1))
    }

    pub fn mutate(&mut self, setting: &Setting<'_>, random: &mut Random) {
        self.mutate_at(setting, 0, random);
    }

    fn mutate_at(&mut self, setting: &Setting<'_>, depth: usize, random: &mut Random) {
        let (stretches, length) = match self {
            Plan::List(stretches, length) => (stretches, length),
            Plan::Value(lane) => {
                return match random.below(6) {
                    0 | 1 => lane.offset = lane.offset.saturating_add(random.choose([1, -1])),
                    2 => lane.steps[random.choose([0, 0, 1])] = random.choose([0, 1, -1, 2, -2]),
                    _ => *lane = Lane::any(setting, random),
                };
            }
        };
        let (at, count) = (random.below(stretches.len()), stretches.len());
        let (end, stretch) = (random.choose([0, count, at]), &mut stretches[at]);
        match if setting.record_width(depth).is_some() { usize::MAX } else { random.below(14) } {
            0..3 if count < MOST_STRETCHES => {
                // What was there may matter only at one end.
                stretch.weight *= usize::from(!random.one_in(3));
                stretches.insert(end, Stretch::any(setting, depth, random));
            }
            3 if count > 1 => drop(stretches.remove(at)),
            4 => stretch.weight = random.choose([0, 1, 2, 8]),
            5 if stretch.items.len() < MOST_ITEMS => stretch.items.push(Plan::any(setting, depth + 1, random)),
            6 if stretch.items.len() > 1 => drop(stretch.items.remove(random.below(stretch.items.len()))),
            7 if depth > 0 => *length = random.choose([Length::Greatest, Length::Least, Length::Rising]),
            _ => {
                let at = random.below(stretch.items.len());
                stretch.items.get_mut(at).into_iter().for_each(|item| item.mutate_at(setting, depth + 1, random));
            }
        }
    }

    pub fn draft(&self, argument: &Argument, frame: &Frame, budget: usize, random: &mut Random) -> Draft {
        let length = frame[argument.levels[0].length].simplest() as usize;
        self.draft_at(argument, frame, Place { length, budget, ..Place::default() }, random)
    }

    fn draft_at(&self, argument: &Argument, frame: &Frame, place: Place, random: &mut Random) -> Draft {
        let (stretches, wished) = match self {
            Plan::List(stretches, Length::Greatest) => (stretches, place.budget),
            Plan::List(stretches, Length::Least) => (stretches, 1),
            Plan::List(stretches, Length::Rising) => (stretches, place.budget.min(place.turns[0] + 1)),
            Plan::Value(lane) => {
                let wraps = matches!(argument.kind, Kind::Table(_));
                return lane.value(frame[argument.class(place.column)], wraps, place, random).into();
            }
        };
        let length = frame[argument.levels[place.depth].length].nearest(wished as i128).max(0) as usize;
        let once: usize = stretches.iter().filter(|it| it.weight == 0).map(|it| it.items.len()).sum();
        let (mut room, mut weights) =
            (length.saturating_sub(once), stretches.iter().map(|it| it.weight).sum::<usize>());
        let mut items = Vec::with_capacity(length);
        for Stretch { items: plans, weight } in stretches {
            let count = if *weight == 0 { plans.len() } else { room * weight / weights };
            (room, weights) = (room - if *weight == 0 { 0 } else { count }, weights - weight);
            let start = if place.depth == 0 { items.len() } else { place.start };
            for (position, plan) in plans.iter().cycle().take(count).enumerate() {
                let turns = if *weight == 0 { place.turns } else { [position / plans.len(), place.turns[0]] };
                let (depth, column, budget) = (place.depth + 1, items.len(), (place.budget / length.max(1)).max(2));
                items.push(plan.draft_at(
                    argument,
                    frame,
                    Place { depth, column, turns, start, budget, ..place },
                    random,
                ));
            }
        }
        let mut list = Draft::List(items);
        list.set(length as i64);
        list
    }
}

impl Stretch {
    fn any(setting: &Setting<'_>, depth: usize, random: &mut Random) -> Stretch {
        let count = random.choose([1, 1, 1, 1, 2, 2, 3]);
        Stretch { items: Plan::several(count, setting, depth, random), weight: random.choose([0, 1, 1, 1]) }
    }
}
