//! Finds the shapes that cost the answer most while they are small, by counted work, and grows them to the limit.

use judge_cases::{Input, Value};

use super::family::{Extent, Family, Pivots};
use super::{Bench, Lead, Run, Subject, Tactic};
use crate::Space;
use crate::chance::Chance;

const ROUND: usize = 32;
/// The atoms at which families are ranked, and at which the best are run again to see how fast they grow.
const SIZES: [f64; 2] = [80.0, 320.0];
/// The families that are kept for each measure.
const KEPT: usize = 4;
/// After so many rounds in a row that find nothing clearly costlier, it starts afresh; and after so many, it ends.
const RESTART: u32 = 16;
const PATIENCE: u32 = 200;
/// The first champions are soon beaten, and a large input costs as much as several rounds.
const ROUNDS_BEFORE_PROPOSING: u32 = 5;
/// Up to so many atoms an input is cheap to judge, and every new champion is.
const CHEAP: f64 = 8000.0;
/// A built-in operation goes through about so many items in the time of a step.
const BULK_IN_A_STEP: f64 = 8.0;
/// Recursion that is shallower harms no runtime.
const DEEP: f64 = 900.0;

/// What a family may be the costliest by.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Steps,
    Bulk,
    Depth,
    /// A great result is where a sentinel, a table or a type proves too small.
    Output,
}

const MEASURES: [Measure; 4] = [Measure::Steps, Measure::Bulk, Measure::Depth, Measure::Output];
type Costs = [f64; MEASURES.len()];

fn costs(Run { output, trace, .. }: &Run) -> Costs {
    let size = |output: &Value| match output {
        Value::Int(n) => n.unsigned_abs() as f64,
        Value::Double(x) => x.abs(),
        other => other.elements() as f64,
    };
    [trace.steps as f64, trace.bulk as f64, trace.depth as f64, output.as_ref().map_or(0.0, size)]
}

/// The contest for one measure.
#[derive(Default)]
struct League {
    /// The best at the first size, in falling order.
    leaders: Vec<(f64, Family)>,
    /// The best by what its largest member is expected to cost.
    champion: Option<(f64, Family)>,
    /// What the last input that was judged was expected to cost. The largest typical inputs always are.
    judged: f64,
}

#[derive(Default)]
pub struct Growth {
    typical: Option<Family>,
    /// The powers that give [`SIZES`].
    powers: [f64; 2],
    /// What the smallest input costs.
    overhead: Costs,
    leagues: [League; MEASURES.len()],
    waiting: Vec<Family>,
    rounds: u32,
    idle_rounds: u32,
}

impl Growth {
    fn begin(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let (space, model) = (bench.space, &*bench.space.model);
        let typical = Family::typical(space).filter(|it| it.longest(model) > 4)?;
        let run_at = |power, bench: &mut Bench<'_>| match typical.member(space, Extent::Power(power)) {
            Some(input) => bench.run_one(Subject::AnswerSteps, &input),
            None => Some(Run::default()),
        };
        self.powers = SIZES.map(|size| (size.ln() / typical.atoms(model).ln()).min(1.0));
        self.overhead = costs(&run_at(0.0, bench).filter(|run| !run.is_cut_short)?);
        self.overhead[Measure::Output as usize] = 0.0;
        let mut run = run_at(self.powers[0], bench)?;
        while run.is_cut_short && self.powers[0] > 0.1 {
            self.powers = [self.powers[0] * 0.7, self.powers[0]];
            run = run_at(self.powers[0], bench)?;
        }
        for (league, cost) in
            self.predicted(&typical, &run, bench)?.into_iter().zip(&mut self.leagues).map(|(a, b)| (b, a))
        {
            (league.judged, league.champion) = (cost, Some((cost, typical.clone())));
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

    /// What the largest member of `family` will cost, given its `first` run.
    fn predicted(&self, family: &Family, first: &Run, bench: &mut Bench<'_>) -> Option<Costs> {
        if first.is_cut_short {
            return Some([f64::INFINITY, 0.0, 0.0, 0.0]);
        }
        let ([power, higher], space) = (self.powers, bench.space);
        let mut run_at = |power| match family.member(space, Extent::Power(power)) {
            Some(input) => bench.run_one(Subject::AnswerSteps, &input).map(|run| (power, run)),
            None => Some((power, Run::default())),
        };
        if power >= 1.0 {
            return Some(costs(first));
        }
        let next = run_at(higher)?;
        let lower = if next.1.is_cut_short { Some(run_at(2.0 * power - higher.max(1.2 * power))?) } else { None };
        let extrapolated = |(other, run): &(f64, Run), measure: usize| {
            let [at_first, at_other] =
                [first, run].map(|run| (costs(run)[measure] - self.overhead[measure] / 2.0).max(1.0));
            at_first * (at_other / at_first).powf((1.0 - power) / (other - power))
        };
        let bounds = |measure| [&next].into_iter().chain(&lower).map(move |point| extrapolated(point, measure));
        Some(MEASURES.map(|measure| bounds(measure as usize).fold(0.0, f64::max)))
    }

    fn offspring(&self, typical: &Family, bench: &mut Bench<'_>) -> Family {
        use Measure::*;
        let league =
            &self.leagues[bench.random.choose([Steps, Steps, Steps, Steps, Bulk, Depth, Output, Output]) as usize];
        let parent = if bench.random.one_in(6) { league.champion.as_ref() } else { bench.random.pick(&league.leaders) };
        match parent {
            Some((_, parent)) if self.rounds > 2 && !bench.random.one_in(4) => {
                parent.mutated(bench.space, bench.random)
            }
            _ => typical.redrawn(bench.space, bench.random),
        }
    }

    /// Whether `family` is among the leaders of some league, and costs more than one that it displaces.
    fn enter(&mut self, family: &Family, costs: Costs) -> bool {
        let mut has_gained = false;
        for (League { leaders, .. }, cost) in self.leagues.iter_mut().zip(costs).filter(|(_, cost)| *cost > 0.0) {
            // One that ties takes the other's place, so that the leaders stay unlike and can drift.
            match leaders.iter().position(|(other, _)| cost >= *other) {
                Some(rank) if cost <= leaders[rank].0 * 1.02 => leaders[rank] = (cost, family.clone()),
                rank => {
                    let rank = rank.unwrap_or(leaders.len());
                    leaders.insert(rank, (cost, family.clone()));
                    leaders.truncate(KEPT);
                    has_gained |= rank < KEPT;
                }
            }
        }
        has_gained
    }

    fn propose_champions(&mut self, bench: &mut Bench<'_>) {
        let in_limit = bench.lab.steps_in_limit();
        for (league, measure) in self.leagues.iter_mut().zip(MEASURES) {
            let Some((cost, family)) = &league.champion else { continue };
            let is_cheap = family.atoms(&bench.space.model) <= CHEAP;
            // Lower terms make the prediction fall short, so a fraction of the limit is enough.
            let (least, factor) = match measure {
                Measure::Steps => (in_limit / 8.0, 2.0),
                Measure::Bulk => (in_limit * BULK_IN_A_STEP / 8.0, 2.0),
                Measure::Depth => (DEEP, 3.0),
                Measure::Output if is_cheap => (0.0, 1.05),
                // It is judged once it has stopped growing.
                Measure::Output if self.idle_rounds == 3 || self.rounds == 3 * ROUNDS_BEFORE_PROPOSING => (0.0, 1.5),
                Measure::Output => continue,
            };
            if *cost > least && *cost > league.judged * factor {
                league.judged = *cost;
                let lead = match measure {
                    _ if family.defeats_pivots() => Lead::Pivots,
                    Measure::Output => Lead::GreatOutput,
                    _ => Lead::Cost,
                };
                family.member(bench.space, Extent::Power(1.0)).into_iter().for_each(|input| bench.propose(input, lead));
            }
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
        trials.sort_by_key(|((run, _), _)| std::cmp::Reverse(run.trace.steps));
        (self.rounds, self.idle_rounds) = (self.rounds + 1, self.idle_rounds + 1);
        for ((run, family), input) in trials {
            if run.output.is_none() && !run.is_cut_short {
                bench.propose(input, Lead::Cost);
            } else if self.enter(&family, costs(&run)) {
                for (cost, league) in self.predicted(&family, &run, bench)?.into_iter().zip(&mut self.leagues) {
                    let best = league.champion.as_ref().map_or(0.0, |(best, _)| *best);
                    self.idle_rounds *= u32::from(cost <= 1.2 * best);
                    league.champion = if cost > best { Some((cost, family.clone())) } else { league.champion.take() };
                }
            }
        }
        if self.rounds >= ROUNDS_BEFORE_PROPOSING {
            self.propose_champions(bench);
        }
        if self.idle_rounds % RESTART == RESTART - 1 {
            self.leagues.iter_mut().for_each(|league| league.leaders.clear());
        }
        let is_past_counting = self.leagues[Measure::Steps as usize].judged.is_infinite();
        (self.idle_rounds < PATIENCE && !is_past_counting).then_some(())
    }

    fn worst(&self, space: &Space) -> Option<Input> {
        let [steps, bulk, ..] = self.leagues.each_ref().map(|league| league.champion.as_ref());
        let (steps, bulk) = (steps?, bulk?);
        if bulk.0 > steps.0 * BULK_IN_A_STEP { &bulk.1 } else { &steps.1 }.member(space, Extent::Power(1.0))
    }
}
