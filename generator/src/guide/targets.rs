//! Builds an input whose output is exactly a large constant of the answer, such as its modulus or its infinity.
//!
//! Runs of one item are appended, each as long as it can be without passing the target, so what is lacking shrinks fast.

use judge_cases::Input;

use super::{Bench, Lead, Subject, Tactic};
use crate::chance::Chance;
use crate::constants::literals;
use crate::draft::Draft;
use crate::model::MANY_ATOMS;
use crate::repair::Mending;
use crate::sample::Scale;

/// Smaller outputs come by chance.
const LEAST_TARGET: u128 = 5000;
const MOST_TARGETS: usize = 3;
const ATTEMPTS: usize = 6;
/// An attempt ends after so many items in a row that bring it no nearer.
const PATIENCE: u32 = 10;
const MOST_GUESSES: usize = 16;

pub struct Targets {
    /// Each is a constant, and how far below it to aim. The last is tried first.
    waiting: Vec<(i64, i64)>,
    attempt: Option<Attempt>,
}

struct Attempt {
    constant: i64,
    target: i64,
    drafts: Vec<Draft>,
    /// The argument that grows.
    list: usize,
    output: i64,
    failures: u32,
    has_overshot: bool,
    was_negative: bool,
}

/// How an item was added.
enum Stage {
    Hit,
    Nearer,
    Stuck,
    /// Even the longest list falls short.
    Hopeless,
}

impl Targets {
    pub fn new(code: &str) -> Targets {
        let large = literals(code).into_iter().rev().filter(|it| *it >= LEAST_TARGET);
        let constants = Vec::from_iter(large.filter_map(|it| i64::try_from(it).ok()).take(MOST_TARGETS));
        // One is often taken from a count after its remainder.
        let aims = |attempt| constants.iter().map(move |&constant| (constant, i64::from(attempt % 3 == 1)));
        Targets { waiting: (0..ATTEMPTS).rev().flat_map(aims).collect(), attempt: None }
    }

    fn begin(&mut self, bench: &mut Bench<'_>) -> Option<Attempt> {
        let ((constant, shortfall), model) = (self.waiting.pop()?, &*bench.space.model);
        let room = |&position: &usize| model.arguments[position].levels.first().map(|it| model.hull[it.length].high);
        let list = (0..model.arguments.len())
            .rev()
            .max_by_key(room)
            .filter(|it| room(it).is_some() && model.script.is_none())?;
        let mut drafts = bench.space.encode(&(0..8).find_map(|_| bench.space.draw(Scale::Tiny, bench.random))?);
        drafts[list] = Draft::blank(1);
        Some(Attempt {
            constant,
            target: constant - shortfall,
            drafts,
            list,
            output: 0,
            failures: 0,
            has_overshot: false,
            was_negative: false,
        })
    }
}

impl Tactic for Targets {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let mut attempt = self.attempt.take().or_else(|| self.begin(bench))?;
        match attempt.add_an_item(bench)? {
            Stage::Hit => self.waiting.retain(|&(constant, short)| constant - short != attempt.target),
            Stage::Nearer => self.attempt = Some(Attempt { failures: 0, ..attempt }),
            Stage::Stuck if attempt.failures < PATIENCE => {
                self.attempt = Some(Attempt { failures: attempt.failures + 1, ..attempt })
            }
            Stage::Stuck | Stage::Hopeless => {}
        }
        Some(())
    }
}

impl Attempt {
    /// None if the output is no integer.
    fn add_an_item(&mut self, bench: &mut Bench<'_>) -> Option<Stage> {
        let (model, argument) = (&*bench.space.model, &bench.space.model.arguments[self.list]);
        let (range, length) = (model.hull[argument.rest], self.drafts[self.list].number());
        let room = model.hull[argument.levels[0].length].nearest(MANY_ATOMS as i128) - length;
        let reach = bench.random.scaled(range.count().min(1 << 62) as u64);
        let any = bench.random.among(range.within(reach.saturating_add(1))).saturating_abs();
        let value =
            range.nearest(if length == 0 { bench.random.choose([1, 1, range.high, any.into()]) } else { any.into() });
        let item = |value: i64| (1..argument.levels.len()).fold(Draft::from(value), |item, _| Draft::from_iter([item]));
        // Either how many copies of the value there are is sought, or how great one new value is.
        let seeks_value = length > 0 && room > 0 && argument.kind.is_integer() && bench.random.one_in(3);
        let simplest = range.simplest();
        let added = |amount: i64| match seeks_value {
            true => vec![item(simplest + amount - 1)],
            false => vec![item(value); amount as usize],
        };
        let most = if seeks_value { range.nearest(i64::MAX / 2) - simplest + 1 } else { room };
        let mut search = Search { lacking: self.target - self.output, below: [(0, 0); 2], beyond: most + 1 };
        let mut overshoot = None;
        for _ in 0..MOST_GUESSES {
            let Some(amount) = search.guess() else { break };
            let Some(input) = self.with(added(amount), bench) else { break };
            let run = bench.run_one(Subject::Answer, &input)?;
            let output = run.output.map_or(Some(i64::MIN), |output| output.as_int())?;
            let has_wrapped =
                output == self.target - self.constant && search.below[1].1 + self.output > self.target / 2;
            if output == self.target || has_wrapped {
                bench.propose(input, Lead::Target);
                return Some(Stage::Hit);
            } else if (self.output + search.below[1].1..self.target).contains(&output) {
                search.below = [search.below[1], (amount, output - self.output)];
            } else if output < 0 && !std::mem::replace(&mut self.was_negative, true) {
                // Something was taken from a remainder that had just wrapped.
                bench.propose(input, Lead::Target);
                search.beyond = amount;
            } else {
                (search.beyond, overshoot) = (amount, Some(input));
            }
        }
        let (amount, gain) = search.below[1];
        if length == 0 && overshoot.is_none() && gain < search.lacking / 2 {
            return Some(Stage::Hopeless);
        }
        if let Some(input) = overshoot.filter(|_| !std::mem::replace(&mut self.has_overshot, true)) {
            bench.propose(input, Lead::Target);
        }
        // An item that changes nothing may still part two runs.
        self.drafts[self.list]
            .list_mut()?
            .extend((amount > 0).then(|| added(if gain > 0 { amount } else { 1 })).into_iter().flatten());
        self.output += gain;
        Some(if gain > 0 { Stage::Nearer } else { Stage::Stuck })
    }

    fn with(&self, added: Vec<Draft>, bench: &mut Bench<'_>) -> Option<Input> {
        let mut drafts = self.drafts.clone();
        drafts[self.list].list_mut()?.extend(added);
        bench.space.repair(drafts, self.list, Mending::Nearest, bench.random)
    }
}

/// Looks for the greatest amount that gains no more than is `lacking`, taking the gain for a power of the amount.
struct Search {
    lacking: i64,
    /// The last two amounts that fell short, with their gains.
    below: [(i64, i64); 2],
    /// The least amount that is too much.
    beyond: i64,
}

impl Search {
    fn guess(&self) -> Option<i64> {
        let [(earlier, earlier_gain), (amount, gain)] = self.below.map(|(amount, gain)| (amount as f64, gain as f64));
        let guess = if gain == 0.0 {
            (amount < 4.0).then_some(3.0 * amount + 1.0)?
        } else if earlier_gain == 0.0 {
            // A wrapped output looks like any other, so the first steps are short.
            (amount * (self.lacking as f64 / gain).cbrt().min(4.0)).max(amount + 1.0)
        } else {
            let power = (gain / earlier_gain).ln() / (amount / earlier).ln();
            let guess = amount * (self.lacking as f64 / gain).powf(1.0 / power) + 1e-6;
            let is_in_reach = guess >= amount + 1.0 && (amount < 200.0 || guess < 4.0 * self.beyond as f64);
            is_in_reach.then_some(guess.min(amount * 16.0))?
        };
        let amount = self.below[1].0;
        let guess = if guess as i64 >= self.beyond { amount.midpoint(self.beyond) } else { guess as i64 };
        (guess > amount).then_some(guess)
    }
}
