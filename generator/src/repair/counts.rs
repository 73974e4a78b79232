//! Changing items until enough of them, or the one that is picked, meet a condition.

use judge_cases::Value;
use judge_cases::constraint::{Expr, Index, Relation, Rule};
use rustc_hash::FxHashSet;

use super::fresh::{assign, bare};
use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::{self, Path};
use crate::model::{Kind, Structure, Tally, picked};
use crate::solver::{Condition, Interval, Term};

/// A condition on one item, in which everything else is a constant.
enum Test {
    Compare(Condition),
    OneOf(Vec<Value>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

impl Test {
    fn passes(&self, kind: &Kind, atom: i64) -> bool {
        match self {
            Test::Compare(condition) => condition.holds(&[match kind.value(atom) {
                Value::String(text) => text.parse::<char>().map_or(-1, |c| u32::from(c).into()),
                _ => kind.number(atom),
            }]),
            Test::OneOf(values) => values.contains(&kind.value(atom)),
            Test::All(tests) => tests.iter().all(|test| test.passes(kind, atom)),
            Test::Any(tests) => tests.iter().any(|test| test.passes(kind, atom)),
        }
    }

    /// The numbers near which the outcome changes.
    fn landmarks(&self) -> Vec<i128> {
        match self {
            Test::Compare(Condition(left, _, right)) => [left, right].map(|side| side.value(&[0])).into(),
            Test::OneOf(values) => values.iter().filter_map(Value::as_int).map(i128::from).collect(),
            Test::All(tests) | Test::Any(tests) => tests.iter().flat_map(Test::landmarks).collect(),
        }
    }
}

impl Repair<'_> {
    pub(super) fn tally(&mut self, tally: &Tally, drafts: &mut [Draft]) -> Option<()> {
        let (argument, bound) = (&self.model.arguments[tally.items.argument], self.evaluate(&tally.bound, drafts)?);
        let test = match &tally.condition {
            Some(_) if tally.items.indices.len() < argument.levels.len() => return None,
            Some(condition) => Some(self.counted(condition, drafts)?),
            None => None,
        };
        let items = drafts[tally.items.argument].select(&tally.items.indices).into_iter();
        let count = match &test {
            Some(test) => items.filter(|item| test.passes(&argument.kind, item.number())).count(),
            None => items.map(|item| bare(item)).collect::<FxHashSet<_>>().len(),
        } as i64;
        let change = tally.surplus.plus(Interval::point(bound)).nearest(count) - count;
        if change == 0 || self.move_bound(tally, [bound, count], drafts).is_some() {
            return Some(());
        }
        let settled = self.earlier_tests(tally, drafts);
        let mut items = drafts[tally.items.argument].select(&tally.items.indices);
        self.random.shuffle(&mut items);
        let Some(test) = test else {
            self.vary(&tally.items, items, (count + change).max(1) as usize);
            return Some(());
        };
        let mut left = change.abs();
        for spared in [&settled[..], &[]] {
            for item in &mut items {
                if left > 0 && test.passes(&argument.kind, item.number()) == (change < 0) {
                    left -= i64::from(self.flip(&tally.items, item, &test, spared));
                }
            }
        }
        Some(())
    }

    /// In `k <= distinct(nums)` it is `k` that gives way, if it can.
    fn move_bound(&mut self, tally: &Tally, [bound, count]: [i64; 2], drafts: &mut [Draft]) -> Option<()> {
        let Expr::Value(place) = &tally.bound else { return None };
        let own = flat::locate(self.signature, place);
        let range =
            Interval::point(count).minus(tally.surplus).meet(self.model.hull[self.model.arguments[own.argument].atoms]);
        (own.indices.is_empty() && !range.is_empty()).then_some(())?;
        drafts[own.argument].set(match self.mending {
            Mending::Nearest => range.nearest(bound),
            Mending::Scattered => self.random.among(range),
        });
        Some(())
    }

    /// The conditions of the tallies of the same items that have been met already.
    fn earlier_tests(&self, tally: &Tally, drafts: &[Draft]) -> Vec<Test> {
        let tallies = self.model.structures.iter().filter_map(|structure| match structure {
            Structure::Tally(other) if other.items.argument == tally.items.argument => Some(other),
            _ => None,
        });
        let earlier = tallies.take_while(|other| *other != tally);
        earlier.filter_map(|other| self.counted(other.condition.as_ref()?, drafts)).collect()
    }

    /// Leaves `wanted` different values among `items`.
    fn vary(&mut self, path: &Path, items: Vec<&mut Draft>, wanted: usize) {
        let mut fresh = self.fresh(path, items.iter().map(|item| &**item));
        let (mut kept, mut seen) = (Vec::new(), FxHashSet::default());
        let mut repeats = Vec::new();
        for item in items {
            let value = bare(item);
            if seen.contains(&value) {
                repeats.push(item);
            } else if kept.len() < wanted {
                seen.insert(value.clone());
                kept.push(value);
            } else if let Some(other) = self.random.pick(&kept) {
                assign(item, other);
            }
        }
        for item in repeats.into_iter().take(wanted - kept.len()) {
            self.renew(item, &mut fresh);
        }
    }

    pub(super) fn pick(&mut self, rule: &Rule, drafts: &mut [Draft]) -> Option<()> {
        let item @ Expr::Item(list, positions) = picked(rule)? else { return None };
        let test = self.test(rule, &|leaf| leaf == item, drafts)?;
        let mut path = flat::locate(self.signature, list);
        for position in positions {
            path.indices.push(Index::At(self.evaluate(position, drafts).filter(|&position| position >= 0)?));
        }
        let atom =
            drafts[path.argument].select(&path.indices).pop().filter(|item| matches!(item, Draft::Atom { .. }))?;
        if !test.passes(&self.model.arguments[path.argument].kind, atom.number()) {
            self.flip(&path, atom, &test, &[]);
        }
        Some(())
    }

    fn counted(&self, condition: &[Rule], drafts: &[Draft]) -> Option<Test> {
        let is_free = |index: &Index| matches!(index, Index::Free(..));
        let is_item = |leaf: &Expr| matches!(leaf, Expr::Value(place) if place.indices.iter().any(is_free));
        condition.iter().map(|rule| self.test(rule, &is_item, drafts)).collect::<Option<_>>().map(Test::All)
    }

    fn test(&self, rule: &Rule, is_item: &dyn Fn(&Expr) -> bool, drafts: &[Draft]) -> Option<Test> {
        let mut term = |leaf: &Expr| match is_item(leaf) {
            true => Some(Term::Variable(0)),
            false => Some(Term::Constant(self.evaluate(leaf, drafts)?.into())),
        };
        let mut compare = |left, relation: Relation, right| {
            Some(Condition(Term::compile(left, &mut term)?, relation, Term::compile(right, &mut term)?))
        };
        Some(match rule {
            Rule::Compare(left, relation, right) => Test::Compare(compare(left, *relation, right)?),
            Rule::OneOf(_, values) => Test::OneOf(values.clone()),
            Rule::Either(rules) => {
                Test::Any(rules.iter().map(|rule| self.test(rule, is_item, drafts)).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Changes the outcome of `test` on the atom `item`, and of none of the `spared`. False if no way is found.
    fn flip(&mut self, path: &Path, item: &mut Draft, test: &Test, spared: &[Test]) -> bool {
        let argument = &self.model.arguments[path.argument];
        let (range, old) = (self.frame[argument.class_at(path)], item.number());
        let differs = |test: &Test, new: i64| test.passes(&argument.kind, new) != test.passes(&argument.kind, old);
        let mut candidates: Vec<i128> = match &argument.kind {
            Kind::Table(_) => (range.low..=range.high).collect(),
            _ => {
                let centres = [old.into(), -i128::from(old)].into_iter().chain(test.landmarks());
                centres.flat_map(|centre| [centre, centre - 1, centre + 1]).chain([range.low, range.high]).collect()
            }
        };
        if self.mending == Mending::Scattered && !argument.kind.is_integer() {
            self.random.shuffle(&mut candidates);
        }
        let mut candidates = candidates.into_iter().filter(|&new| range.contains(new)).map(|new| range.nearest(new));
        let new = candidates.find(|&new| differs(test, new) && !spared.iter().any(|other| differs(other, new)));
        new.map(|new| item.set(new)).is_some()
    }
}
