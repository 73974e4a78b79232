//! Finds integers that obey a set of comparisons, by narrowing intervals.

mod interval;
mod term;

pub use interval::Interval;
use judge_cases::constraint::Relation;
use smallvec::SmallVec;
pub use term::Term;

/// The interval left to each variable.
pub type Bounds = SmallVec<[Interval; 6]>;
/// A value for each variable.
pub type Values = SmallVec<[i64; 6]>;

/// Narrowing need not converge (`a < b < a`), and stopping early only leaves the bounds loose.
const ROUNDS: usize = 12;

/// A comparison of two terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition(pub Term, pub Relation, pub Term);

impl Condition {
    pub fn mentions(&self, variable: usize) -> bool {
        self.0.mentions(variable) || self.2.mentions(variable)
    }

    #[inline]
    pub fn holds(&self, values: &[i64]) -> bool {
        let (left, right) = (self.0.value(values), self.2.value(values));
        match self.1 {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
        }
    }

    fn holds_throughout(&self, bounds: &[Interval]) -> bool {
        let (left, right) = (self.0.range(bounds), self.2.range(bounds));
        match self.1 {
            Relation::Less => left.high < right.low,
            Relation::AtMost => left.high <= right.low,
            Relation::Equal => left.is_point() && left == right,
            Relation::Unequal => left.meet(right).is_empty(),
        }
    }

    /// Drops from `bounds` values that cannot obey this. False if none is left.
    pub fn narrow(&self, bounds: &mut [Interval]) -> bool {
        let (left, right) = (self.0.range(bounds), self.2.range(bounds));
        let gap = i128::from(self.1 == Relation::Less);
        let (for_left, for_right) = match self.1 {
            Relation::Less | Relation::AtMost if left.high + gap <= right.low => return true,
            Relation::Less | Relation::AtMost => {
                (Interval::at_most(right.high - gap), Interval::at_least(left.low + gap))
            }
            Relation::Equal => (right, left),
            Relation::Unequal => (without(left, right), without(right, left)),
        };
        self.0.confine(for_left, bounds) && self.2.confine(for_right, bounds)
    }
}

/// `range` less `other`, where that is a single value at one of its ends.
fn without(range: Interval, other: Interval) -> Interval {
    let taken = |end: i128| i128::from(other == Interval::point(end));
    Interval::new(range.low + taken(range.low), range.high - taken(range.high))
}

/// Variables with their bounds, and the conditions that the bounds alone do not ensure.
#[derive(Clone, Debug, Default)]
pub struct System {
    pub bounds: Bounds,
    pub conditions: Vec<Condition>,
}

impl System {
    /// Adds `condition`, unless it plainly contradicts the others.
    pub fn add(&mut self, condition: Condition) -> bool {
        let mut bounds = self.bounds.clone();
        self.conditions.push(condition);
        if !self.narrow(&mut bounds) {
            self.conditions.pop();
            return false;
        }
        self.conditions.retain(|condition| !condition.holds_throughout(&bounds));
        self.bounds = bounds;
        true
    }

    /// Keeps `term` within `range`, as far as that contradicts nothing. False if it does.
    pub fn confine(&mut self, term: &Term, range: Interval) -> bool {
        let above = self.add(Condition(Term::Constant(range.low), Relation::AtMost, term.clone()));
        self.add(Condition(term.clone(), Relation::AtMost, Term::Constant(range.high))) && above
    }

    /// Drops values that can be in no solution. False if there is none.
    pub fn narrow(&self, bounds: &mut [Interval]) -> bool {
        for _ in 0..ROUNDS {
            let before = breadth(bounds);
            if !self.conditions.iter().all(|condition| condition.narrow(bounds)) {
                return false;
            }
            if breadth(bounds) == before {
                break;
            }
        }
        true
    }

    /// Keeps `variable` within `range` if a solution may remain, and otherwise changes nothing.
    pub fn restrict(&self, bounds: &mut Bounds, variable: usize, range: Interval) -> bool {
        let mut trial = Bounds::from_slice(bounds);
        trial[variable] = trial[variable].meet(range);
        let feasible = !trial[variable].is_empty() && self.narrow(&mut trial);
        if feasible {
            bounds.copy_from_slice(&trial);
        }
        feasible
    }

    /// Fixes the variables in `order`, which must name them all, each at or near the value that `wish` picks from what
    /// is left to it. `wish` also sees the value fixed last.
    pub fn solve(
        &self,
        mut bounds: Bounds,
        order: impl IntoIterator<Item = usize>,
        mut wish: impl FnMut(usize, Interval, Option<i64>) -> i64,
    ) -> Option<Values> {
        let mut last = None;
        for variable in order {
            let range = bounds[variable];
            if !range.is_point() {
                let wished = i128::from(range.nearest(wish(variable, range, last)));
                self.settle(&mut bounds, variable, wished)?;
            }
            last = Some(bounds[variable].simplest());
        }
        let values: Values = bounds.iter().map(|range| range.simplest()).collect();
        self.conditions.iter().all(|condition| condition.holds(&values)).then_some(values)
    }

    /// An interval can hide holes (`x != y`, `n % 2 == 0`, `|x| >= 5`), so a wish may have to give way.
    fn settle(&self, bounds: &mut Bounds, variable: usize, wished: i128) -> Option<()> {
        let mut fix = |value: i128| self.restrict(bounds, variable, Interval::point(value));
        if fix(wished) || (1..=4).any(|step| fix(wished - step) || fix(wished + step)) {
            return Some(());
        }
        // In a sparse series, narrowing finds the last member before the wish.
        let mut below = bounds.clone();
        if self.conditions.iter().any(|condition| matches!(condition.0, Term::RoundDown(..))) {
            self.restrict(&mut below, variable, Interval::at_most(wished));
        }
        let Interval { low, high } = below[variable];
        let ends = if wished - low < high - wished { [low, high] } else { [high, low] };
        ends.into_iter().any(|end| self.restrict(bounds, variable, Interval::point(end))).then_some(())
    }

    /// Bounds under which each of `variables` is at least as large as all can be together, where it can be at all.
    pub fn squarest(&self, variables: &[usize]) -> Bounds {
        let raised = |floor: i128| {
            let mut bounds = self.bounds.clone();
            let at_least = |variable: usize| Interval::at_least(floor.min(self.bounds[variable].high));
            variables.iter().all(|&variable| self.restrict(&mut bounds, variable, at_least(variable))).then_some(())?;
            self.solve(bounds.clone(), 0..bounds.len(), |_, range, _| range.simplest()).map(|_| bounds)
        };
        let floor =
            (0..63).rev().fold(0, |floor, digit| floor + (i128::from(raised(floor + (1 << digit)).is_some()) << digit));
        raised(floor).unwrap_or_else(|| self.bounds.clone())
    }

    /// The number of solutions, if it is at most `most` and does not take long to find.
    pub fn count(&self, most: u64) -> Option<u64> {
        let mut pending = vec![self.bounds.clone()];
        let mut total = 0u128;
        for _ in 0..most.saturating_mul(4).saturating_add(10_000) {
            let Some(mut bounds) = pending.pop() else { return Some(total as u64) };
            if !self.narrow(&mut bounds) {
                continue;
            }
            if self.conditions.iter().all(|condition| condition.holds_throughout(&bounds)) {
                total = total.saturating_add(bounds.iter().map(|range| range.count()).fold(1, u128::saturating_mul));
                (total <= most.into()).then_some(())?;
            } else if let Some(variable) = bounds.iter().position(|range| !range.is_point()) {
                let Interval { low, high } = bounds[variable];
                let middle = low + (high - low) / 2;
                for half in [Interval::new(middle + 1, high), Interval::new(low, middle)] {
                    bounds[variable] = half;
                    pending.push(bounds.clone());
                }
            }
        }
        None
    }
}

/// Falls whenever any bound narrows.
fn breadth(bounds: &[Interval]) -> i128 {
    bounds.iter().map(|range| range.high - range.low).sum()
}
