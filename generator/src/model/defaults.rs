//! Modest, plausible bounds for whatever the rules leave open, guided by the examples.

use judge_cases::constraint::Relation;
use judge_cases::sorting::Arrange;

use super::argument::DOUBLE_UNIT;
use super::survey::{Survey, lengths, parts};
use super::{Leaf, MOST_ATOMS, Model, Structure};
use crate::solver::{Condition, Interval, Term};

/// A bound beyond this is no bound.
const OPEN: i128 = 1 << 70;
const LONGEST_LIST: i128 = 200;
const LONGEST_ROW: i128 = 12;
const LEAST_NUMBER: i128 = -20;
const NUMBER_REACH: i128 = 100;
/// For a value that a sum bounds, as in `k <= sum(nums)`.
const TOTAL_REACH: i128 = 1_000_000;
/// Names under which a number is nearly always a positive count.
const COUNT_NAMES: [&str; 10] = ["n", "m", "k", "size", "capacity", "count", "rows", "cols", "length", "numRows"];

impl Model {
    /// Gives every variable a finite range.
    pub(super) fn close(&mut self, survey: &Survey) {
        self.add_implied(&survey.problem.signature);
        self.refresh();
        self.copy_equal_lengths(survey);
        self.lend_ranges();
        for position in 0..self.arguments.len() {
            self.close_lengths(position, survey);
        }
        let mut order: Vec<usize> = (0..self.arguments.len()).collect();
        order.arrange_by_key(|&position| self.arguments[position].levels.len());
        for position in order {
            self.close_atoms(position, survey);
            self.spot_parents(position, survey);
        }
        self.leave_room();
        self.add_grammars(survey);
        // Rows and limits say nothing about a list that is empty, yet they have narrowed the dimensions.
        let may_be_empty = |level: &super::Level| self.hull[level.length].low == 0;
        let has_limits =
            (0..self.dimensions()).any(|variable| self.limits.iter().any(|limit| limit.mentions(variable)));
        let mut hollow = self.arguments.iter().filter(|argument| argument.levels.first().is_some_and(may_be_empty));
        self.guessed |= hollow.any(|argument| has_limits || argument.levels.len() > 1 || !self.links.is_empty());
    }

    /// Keeps `variable` within `range`, as far as that contradicts nothing.
    pub(super) fn confine(&mut self, variable: usize, range: Interval) {
        if variable < self.dimensions() {
            self.system.confine(&Term::Variable(variable), range);
        } else if !self.hull[variable].meet(range).is_empty() {
            self.hull[variable] = self.hull[variable].meet(range);
        }
        self.refresh();
    }

    /// Lets the dimensions and the classes narrow each other.
    pub(super) fn refresh(&mut self) {
        let mut hull = self.hull.clone();
        hull[..self.dimensions()].copy_from_slice(&self.system.bounds);
        self.narrow_classes(&mut hull);
        for variable in 0..self.dimensions() {
            if hull[variable] != self.system.bounds[variable] {
                self.system.confine(&Term::Variable(variable), hull[variable]);
            }
        }
        hull[..self.dimensions()].copy_from_slice(&self.system.bounds);
        self.hull = hull;
    }

    /// Ties an unbounded length or number to a length that it equals in several examples.
    fn copy_equal_lengths(&mut self, survey: &Survey) {
        let is_vague = survey.problem.constraints.unread().next().is_some();
        let measures = self.arguments.iter().enumerate().filter_map(|(position, argument)| {
            let values = survey.examples.iter().map(|example| match argument.levels.first() {
                Some(_) => lengths(&example[position], 0).first().map(|&length| length as i64),
                None => example[position].as_int(),
            });
            let variable = argument.levels.first().map_or(argument.atoms, |level| level.length);
            let values =
                values.collect::<Option<Vec<i64>>>().filter(|values| values.iter().any(|&n| n != values[0]))?;
            (variable < self.dimensions()).then_some((variable, values))
        });
        let measures: Vec<(usize, Vec<i64>)> = measures.collect();
        for (later, (b, values)) in measures.iter().enumerate() {
            for (a, _) in measures[..later].iter().filter(|(a, other)| other == values && a != b) {
                let is_open = self.hull[*a].high > OPEN || self.hull[*b].high > OPEN;
                if is_open && (self.is_length(*a) || self.is_length(*b))
                    || is_vague && self.is_length(*a) && self.is_length(*b)
                {
                    self.guessed = true;
                    self.system.add(Condition(Term::Variable(*a), Relation::Equal, Term::Variable(*b)));
                    self.refresh();
                }
            }
        }
    }

    fn close_lengths(&mut self, position: usize, survey: &Survey) {
        let levels = self.arguments[position].levels.clone();
        for (depth, level) in levels.iter().enumerate() {
            let range = self.hull[level.length];
            if range.high > OPEN {
                let shown: Vec<usize> =
                    survey.examples.iter().flat_map(|example| lengths(&example[position], depth)).collect();
                let seen = Interval::spanning(shown.iter().map(|&length| length as i128));
                let is_tuple = depth > 0 && level.uniform && shown.len() > 2 && seen.is_point() && seen.low <= 4;
                let is_own = |leaf: &Leaf| matches!(leaf, Leaf::Length(path) if path.argument == position);
                let is_linked = !level.uniform && self.links.iter().flat_map(|link| &link.leaves).any(is_own);
                let longest =
                    if depth == 0 || is_linked { LONGEST_LIST } else { LONGEST_ROW }.max(seen.high).max(range.low);
                self.guessed = true;
                self.confine(level.length, if is_tuple { seen } else { Interval::new(seen.low.min(1), longest) });
            }
        }
        if let Some(atoms) = self.arguments[position].cells() {
            let most = MOST_ATOMS as i128 / self.least_atoms(levels.iter().filter(|level| !level.uniform)).max(1);
            self.guessed |= atoms.range(&self.hull).high > most;
            self.system.confine(&atoms, Interval::at_most(most));
            self.refresh();
        }
        if let Some(cost) = self.arguments[position].nesting_cost() {
            self.guessed |= cost.range(&self.hull).high > MOST_ATOMS as i128;
            self.system.confine(&cost, Interval::at_most(MOST_ATOMS as i128));
            self.refresh();
        }
    }

    fn close_atoms(&mut self, position: usize, survey: &Survey) {
        let argument = self.arguments[position].clone();
        let shown = survey.examples.iter().flat_map(|example| parts(&example[position], argument.levels.len()));
        let seen = Interval::spanning(shown.map(|value| argument.kind.atom(&value).into()));
        let unit = if argument.kind.is_double() { DOUBLE_UNIT.into() } else { 1 };
        let is_count = argument.levels.is_empty() && COUNT_NAMES.contains(&&*survey.parameters[position].name);
        let least = match seen.is_empty() {
            true if is_count => unit,
            false if seen.low >= 0 => seen.low.min(if argument.levels.is_empty() { unit } else { 0 }),
            _ => (LEAST_NUMBER * unit).min(seen.low),
        };
        let reach = if self.is_bounded_by_fold(position) { TOTAL_REACH } else { NUMBER_REACH * unit };
        for class in argument.columns.iter().copied().chain([argument.rest]) {
            let Interval { low, high } = self.hull[class];
            let (is_open_below, is_open_above) = (low < -OPEN, high > OPEN);
            let low = if is_open_below { least.min(high - reach) } else { low };
            let high = if is_open_above { (low.max(0) + reach).max(seen.high) } else { high };
            self.guessed |= is_open_below || is_open_above;
            self.confine(class, Interval::new(low, high).meet(argument.kind.range()));
        }
        let classes = argument.columns.iter().chain([&argument.rest]).map(|&class| self.hull[class]);
        self.confine(argument.atoms, Interval::spanning(classes.flat_map(|range| [range.low, range.high])));
    }

    fn is_bounded_by_fold(&self, position: usize) -> bool {
        self.links.iter().any(|link| {
            link.leaves.iter().any(|leaf| matches!(leaf, Leaf::Fold(..)))
                && link.leaves.iter().any(|leaf| matches!(leaf, Leaf::Atom(path) if path.argument == position))
        })
    }

    /// A list that is named as parents and starts with -1 forms a tree, whether or not a rule says so.
    fn spot_parents(&mut self, position: usize, survey: &Survey) {
        let argument = &self.arguments[position];
        let is_rooted = argument.levels.len() == 1 && self.hull[argument.class(0)] == Interval::point(-1);
        if is_rooted && survey.parameters[position].name.starts_with("par") {
            self.guessed = true;
            self.structures.push(Structure::Parents(position));
        }
    }
}
