//! The contest among families for the greatest cost by one measure.

use judge_cases::Value;

use crate::Random;
use crate::chance::Chance;
use crate::guide::Run;
use crate::guide::family::Family;

const LEADERS: usize = 4;
/// A prediction may be wrong, so this many champions are judged even if an earlier one was expected to cost more.
const RUNNERS_UP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Steps,
    Bulk,
    Depth,
    /// A great result is where a sentinel, a table or a type proves too small.
    Output,
    /// The greatest sum or product in 32 bits, where a trace tells that.
    Arithmetic,
}

pub const MEASURES: [Measure; 5] =
    [Measure::Steps, Measure::Bulk, Measure::Depth, Measure::Output, Measure::Arithmetic];
pub type Costs = [f64; MEASURES.len()];

pub fn costs(Run { output, trace, .. }: &Run) -> Costs {
    let size = |output: &Value| match output {
        Value::Int(n) => n.unsigned_abs() as f64,
        Value::Double(x) => x.abs(),
        other => other.elements() as f64,
    };
    let arithmetic = trace.sites.first().map_or(0.0, |site| site.largest);
    [trace.steps as f64, trace.bulk as f64, trace.depth as f64, output.as_ref().map_or(0.0, size), arithmetic]
}

#[derive(Default)]
pub struct League {
    /// The costliest at the first size, in falling order.
    leaders: Vec<(f64, Family)>,
    /// By what their largest members are expected to cost: the best since the last restart, and of all.
    champion: Option<(f64, Family)>,
    pub best: Option<(f64, Family)>,
    /// The same costs of the inputs that have been judged. The first is a typical one, as the core suite has.
    judged: Vec<f64>,
}

impl League {
    pub fn new(cost: f64, typical: &Family) -> League {
        League { best: Some((cost, typical.clone())), judged: vec![cost], ..League::default() }
    }

    /// Whether `family` has become a leader by costing more than another.
    pub fn enter(&mut self, family: &Family, cost: f64) -> bool {
        let rank = self.leaders.iter().position(|(other, _)| cost >= *other).unwrap_or(self.leaders.len());
        // One that ties takes the other's place, so that the leaders stay unlike and can drift.
        if let Some(tied) = self.leaders.get_mut(rank).filter(|(other, _)| cost <= other * 1.02) {
            *tied = (cost, family.clone());
            return false;
        }
        let has_gained = rank < LEADERS && cost > 0.0;
        if has_gained {
            self.leaders.insert(rank, (cost, family.clone()));
            self.leaders.truncate(LEADERS);
        }
        has_gained
    }

    pub fn would_crown(&self, cost: f64) -> bool {
        cost > 1.05 * self.champion.as_ref().map_or(self.judged[0], |(own, _)| *own)
    }

    /// Whether `family`, which is expected to reach `cost`, is clearly the best so far.
    pub fn challenge(&mut self, family: &Family, cost: f64) -> bool {
        if !self.would_crown(cost) {
            return false;
        }
        self.champion = Some((cost, family.clone()));
        let best = self.best.as_ref().map_or(0.0, |(best, _)| *best);
        if cost > best {
            self.best = self.champion.clone();
        }
        cost > 1.2 * best
    }

    pub fn parent(&self, random: &mut Random) -> Option<&Family> {
        let parent = if random.one_in(6) { self.champion.as_ref() } else { random.pick(&self.leaders) };
        parent.map(|(_, family)| family)
    }

    /// The champion, if it should be judged now: it exceeds `least`, and differs by `factor` from what has been.
    pub fn unjudged(&mut self, least: f64, factor: f64) -> Option<&Family> {
        let (cost, family) = self.champion.as_ref().filter(|(cost, _)| *cost > least.max(self.judged[0] * factor))?;
        let is_greatest = self.judged.iter().all(|judged| *cost > judged * factor);
        let is_unlike = self.judged.iter().all(|judged| (cost / judged).ln().abs() > 0.05);
        (is_greatest || is_unlike && self.judged.len() <= RUNNERS_UP).then(|| {
            self.judged.push(*cost);
            family
        })
    }

    pub fn restart(&mut self) {
        (self.leaders, self.champion) = Default::default();
    }
}
