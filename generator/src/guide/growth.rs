//! Finds the shapes that cost the answer most while they are small, by counted work, and grows them to the limit.

mod league;

use judge_cases::Input;
use judge_cases::sorting::Arrange;
use league::{Costs, League, MEASURES, Measure, costs};

use super::family::{Extent, Family, Pivots};
use super::{Bench, Lead, Run, Subject, Tactic};
use crate::Space;
use crate::chance::Chance;

const ROUND: usize = 32;
/// The atoms at which families are ranked; at which the leaders run again, to show how fast they grow; and at which a
/// champion must bear that out.
const SIZES: [f64; 3] = [80.0, 320.0, 1500.0];
/// After so many rounds in a row that find nothing clearly costlier, it starts afresh; and after so many, it ends.
const RESTART: u32 = 16;
const PATIENCE: u32 = 100;
/// The first champions are soon beaten, and a large input costs as much as several rounds.
const ROUNDS_BEFORE_PROPOSING: u32 = 5;
/// Up to so many atoms an input is cheap, so a champion is run whole and judged at once.
const CHEAP: f64 = 8000.0;
/// A built-in operation goes through about so many items in the time of a step.
const BULK_IN_A_STEP: f64 = 8.0;
/// Recursion that is shallower harms no runtime.
const DEEP: f64 = 900.0;

#[derive(Default)]
pub struct Growth {
    typical: Option<Family>,
    /// The powers that give [`SIZES`].
    powers: [f64; 3],
    /// What the smallest input costs.
    overhead: Costs,
    leagues: [League; MEASURES.len()],
    waiting: Vec<Family>,
    rounds: u32,
    idle_rounds: u32,
}

/// A run of the member of a family for one power.
type Point = (f64, Run);

fn point(family: &Family, power: f64, bench: &mut Bench<'_>) -> Option<Point> {
    let Some(input) = family.member(bench.space, Extent::Power(power)) else { return Some((power, Run::default())) };
    let run = bench.run_one(Subject::AnswerSteps, &input)?;
    // Past a bound that is too small, an output stops growing because it is wrong.
    if !run.is_cut_short {
        bench.propose(input, Lead::GreatValue);
    }
    Some((power, run))
}

impl Growth {
    /// The costliest family by each measure.
    pub fn champions(&self) -> impl Iterator<Item = Family> {
        self.leagues.iter().filter_map(|league| Some(league.best.as_ref()?.1.clone()))
    }

    fn begin(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let (space, model) = (bench.space, &*bench.space.model);
        let typical = Family::typical(space).filter(|it| it.longest(model) > 4)?;
        self.powers = SIZES.map(|size| (size.ln() / typical.atoms(model).ln()).min(1.0));
        let smallest = point(&typical, 0.0, bench).filter(|(_, run)| !run.is_cut_short)?.1;
        self.overhead = costs(&Run { output: None, ..smallest });
        let mut first = point(&typical, self.powers[0], bench)?;
        while first.1.is_cut_short {
            self.powers = [Some(self.powers[0] * 0.7).filter(|it| *it > 0.1)?, self.powers[0], self.powers[0]];
            first = point(&typical, self.powers[0], bench)?;
        }
        for (cost, league) in self.predicted(&typical, first, true, bench)?.into_iter().zip(&mut self.leagues) {
            *league = League::new(cost, &typical);
        }
        let is_sortable = |&position: &usize| {
            let argument = &model.arguments[position];
            argument.kind.is_integer() && !argument.is_tree() && (argument.levels.len() == 1 || argument.is_grid())
        };
        for position in (0..model.arguments.len()).filter(is_sortable).take(2).filter(|_| model.script.is_none()) {
            self.waiting.extend(Pivots::all().map(|pivots| typical.against(space, position, pivots, bench.random)));
        }
        self.typical = Some(typical);
        Some(())
    }

    /// What the largest member of `family` will cost. A third size is run if it `matters`, or may be a champion.
    fn predicted(&self, family: &Family, first: Point, matters: bool, bench: &mut Bench<'_>) -> Option<Costs> {
        if first.1.is_cut_short {
            return Some(MEASURES.map(|measure| if measure == Measure::Steps { f64::INFINITY } else { 0.0 }));
        } else if first.0 >= 1.0 {
            return Some(costs(&first.1));
        }
        let second = point(family, self.powers[1], bench)?;
        let predicted = self.extrapolated(&first, &second);
        let at_least = |other: Costs| std::array::from_fn(|measure| predicted[measure].max(other[measure]));
        if second.1.is_cut_short {
            let lower = point(family, first.0 * 0.75, bench)?;
            return Some(at_least(self.extrapolated(&lower, &first)));
        }
        let matters = matters || self.leagues.iter().zip(predicted).any(|(league, cost)| league.would_crown(cost));
        let is_cheap = family.atoms(&bench.space.model) <= SIZES[2];
        let power = if is_cheap { 1.0 } else { self.powers[2] };
        if !matters || power <= second.0 {
            return Some(predicted);
        }
        let third = point(family, power, bench)?;
        let confirmed = self.extrapolated(&second, &third);
        Some(if third.1.is_cut_short { at_least(confirmed) } else { confirmed })
    }

    /// A polynomial cost is a straight line against the power, on a logarithmic scale.
    fn extrapolated(&self, (lower, below): &Point, (higher, above): &Point) -> Costs {
        std::array::from_fn(|measure| {
            let [below, above] =
                [below, above].map(|run| (costs(run)[measure] - self.overhead[measure] / 2.0).max(1.0));
            above * (above / below).powf((1.0 - higher) / (higher - lower))
        })
    }

    fn offspring(&self, typical: &Family, bench: &mut Bench<'_>) -> Family {
        use Measure::*;
        let measure = bench.random.choose([Steps, Steps, Steps, Steps, Bulk, Depth, Output, Output, Arithmetic]);
        match self.leagues[measure as usize].parent(bench.random) {
            Some(parent) if self.rounds > 2 && !bench.random.one_in(4) => parent.mutated(bench.space, bench.random),
            _ => typical.redrawn(bench.space, bench.random),
        }
    }

    fn propose_champions(&mut self, bench: &mut Bench<'_>) {
        let (in_limit, model) = (bench.lab.steps_in_limit(), &*bench.space.model);
        let is_cheap = self.typical.as_ref().is_some_and(|typical| typical.atoms(model) <= CHEAP);
        for (league, measure) in self.leagues.iter_mut().zip(MEASURES) {
            // Lower terms make the prediction fall short, so a fraction of a limit is enough.
            let (least, factor) = match measure {
                Measure::Steps => (in_limit / 8.0, 2.0),
                Measure::Bulk => (in_limit * BULK_IN_A_STEP / 8.0, 2.0),
                Measure::Depth => (DEEP, 3.0),
                Measure::Arithmetic => (f64::from(i32::MAX) / 2.0, 1.5),
                Measure::Output if is_cheap => (0.0, 1.05),
                // It is judged once it has stopped growing.
                Measure::Output if self.idle_rounds == 3 || self.rounds == 3 * ROUNDS_BEFORE_PROPOSING => (0.0, 1.5),
                Measure::Output => continue,
            };
            let Some(family) = league.unjudged(least, factor) else { continue };
            let lead = match measure {
                Measure::Output | Measure::Arithmetic => Lead::GreatValue,
                _ if family.defeats_pivots() => Lead::Pivots,
                _ => Lead::Cost,
            };
            family.member(bench.space, Extent::Power(1.0)).into_iter().for_each(|input| bench.propose(input, lead));
        }
    }
}

impl Tactic for Growth {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let Some(typical) = &self.typical else { return self.begin(bench) };
        let fresh = Vec::from_iter((self.waiting.len()..ROUND).map(|_| self.offspring(typical, bench)));
        let member = |family: Family| Some((family.member(bench.space, Extent::Power(self.powers[0]))?, family));
        let (inputs, families): (Vec<Input>, Vec<Family>) =
            self.waiting.drain(..).chain(fresh).filter_map(member).unzip();
        let runs = bench.run(Subject::AnswerSteps, &inputs)?;
        let mut trials = Vec::from_iter(runs.into_iter().zip(families).zip(inputs));
        // The costliest go first, so that fewer are leaders for a moment.
        trials.arrange_by_key(|((run, _), _)| std::cmp::Reverse(run.trace.steps));
        (self.rounds, self.idle_rounds) = (self.rounds + 1, self.idle_rounds + 1);
        for ((run, family), input) in trials {
            if run.output.is_none() && !run.is_cut_short {
                bench.propose(input, Lead::Cost);
                continue;
            }
            let entered = self.leagues.iter_mut().zip(costs(&run)).map(|(league, cost)| league.enter(&family, cost));
            if entered.filter(|has_gained| *has_gained).count() > 0 {
                let predicted = self.predicted(&family, (self.powers[0], run), false, bench)?;
                for (league, cost) in self.leagues.iter_mut().zip(predicted) {
                    self.idle_rounds *= u32::from(!league.challenge(&family, cost));
                }
            }
        }
        if self.rounds >= ROUNDS_BEFORE_PROPOSING {
            self.propose_champions(bench);
        }
        if self.idle_rounds % RESTART == RESTART - 1 {
            self.leagues.iter_mut().for_each(League::restart);
        }
        (self.idle_rounds < PATIENCE).then_some(())
    }

    fn worst(&self, space: &Space) -> Option<Input> {
        let [steps, bulk] = [Measure::Steps, Measure::Bulk].map(|measure| self.leagues[measure as usize].best.as_ref());
        let (steps, bulk) = (steps?, bulk?);
        if bulk.0 > steps.0 * BULK_IN_A_STEP { &bulk.1 } else { &steps.1 }.member(space, Extent::Power(1.0))
    }
}
