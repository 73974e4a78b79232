//! Steers small inputs by what the answer and the reference compare: to rare outcomes, to equality and to great values.

mod solve;

use std::hash::BuildHasher;
use std::rc::Rc;

use judge_cases::{Input, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use solve::Nudge;

use super::{Bench, Lead, Run, Site, Subject, Tactic, elements};
use crate::chance::Chance;
use crate::mutate::Mutator;
use crate::repair::Mending;
use crate::sample::Scale;
use crate::{Random, Space};

const ROUND: usize = 48;
/// Probes make a call ten times slower, and a fault that needs one value rarely needs a long input too.
const LARGEST: usize = 150;
/// It ends after so many rounds in a row that show nothing new.
const PATIENCE: u32 = 60;
const EVERY_ORDER: u8 = 7;
/// Tells the reference's sites from the answer's.
const OF_THE_REFERENCE: u64 = 1 << 40;
/// How often one value is corrected by the slope that the last change showed.
const CORRECTIONS: u8 = 5;

struct Specimen {
    input: Input,
    size: usize,
    sites: Vec<Site>,
}

/// The specimen that has done best at something, and how much work it has had since.
struct Record {
    site: u64,
    score: f64,
    specimen: Rc<Specimen>,
    tries: u32,
}

/// Records by key, in an order that does not depend on hashing.
#[derive(Default)]
struct Table {
    positions: FxHashMap<u64, usize>,
    records: Vec<Record>,
}

impl Table {
    /// The record for `key`, and whether `specimen` has clearly bettered it. A tie wins, so that climbs cross plateaus.
    fn offer(&mut self, key: u64, site: u64, score: f64, specimen: &Rc<Specimen>) -> (&mut Record, bool) {
        let position = *self.positions.entry(key).or_insert(self.records.len());
        if position == self.records.len() {
            self.records.push(Record { site, score, specimen: specimen.clone(), tries: 0 });
            return (&mut self.records[position], true);
        }
        let record = &mut self.records[position];
        let is_clearly_better = score > record.score + record.score.abs() / 50.0;
        if score > record.score || score == record.score && specimen.size <= record.specimen.size + 1 {
            (record.score, record.specimen) = (score, specimen.clone());
        }
        record.tries /= if is_clearly_better { 2 } else { 1 };
        (record, is_clearly_better)
    }

    /// One that has had little work.
    fn pick(&mut self, random: &mut Random) -> Option<(Rc<Specimen>, u64)> {
        let positions = [(); 4].map(|()| random.below(self.records.len()));
        let position = positions.into_iter().min_by_key(|&position| self.records.get(position).map(|it| it.tries))?;
        let record = self.records.get_mut(position)?;
        record.tries = record.tries.saturating_add(1 + record.specimen.size as u32 / 16);
        Some((record.specimen.clone(), record.site))
    }
}

/// An input that is yet to run.
struct Trial {
    input: Input,
    nudge: Option<Nudge>,
}

#[derive(Default)]
pub struct Climb {
    /// For each way that a comparison has turned out. Each sighting counts as work, so the rare ones get more.
    behaviours: Table,
    /// For each comparison that has an order still unseen.
    nearest: Table,
    largest: Table,
    orders: FxHashMap<u64, u8>,
    tried: FxHashSet<u64>,
    waiting: Vec<Trial>,
    idle_rounds: u32,
}

impl Climb {
    pub fn new(space: &Space) -> Climb {
        let examples = space.given.examples.iter().filter(|it| elements(it) <= LARGEST && space.admits(it));
        Climb {
            waiting: examples.take(ROUND).map(|it| Trial { input: it.clone(), nudge: None }).collect(),
            ..Climb::default()
        }
    }

    fn make(&mut self, space: &Space, random: &mut Random) -> Option<Trial> {
        let (picked, solving) = match random.below(16) {
            0..3 => (None, 0),
            3..9 => (self.behaviours.pick(random), 1),
            9..14 => (self.nearest.pick(random), 3),
            _ => (self.largest.pick(random), 0),
        };
        let Some((parent, site)) = picked else {
            let scale = random.choose([Scale::Tiny, Scale::Tiny, Scale::Small]);
            return Some(Trial { input: space.draw(scale, random)?, nudge: None });
        };
        let site = match solving {
            3 => parent.sites.iter().find(|it| it.id == site),
            _ => random.pick(&parent.sites),
        };
        if let Some(site) = site.filter(|_| random.below(5) < solving) {
            return solve::towards_equality(space, &parent.input, site, random);
        }
        let (model, mut drafts) = (&*space.model, space.encode(&parent.input));
        let leader =
            Mutator { model, constants: &space.constants, frame: &model.hull, random }.mutate_a_little(&mut drafts)?;
        Some(Trial { input: space.repair(drafts, leader, Mending::Nearest, random)?, nudge: None })
    }

    /// Whether `specimen` shows anything new. A fault is an outcome that comes with the wrong `kind` of output.
    fn learn(&mut self, specimen: &Rc<Specimen>, kind: u8) -> bool {
        let (mut is_new, mut path) = (false, 0);
        let mut sight = |behaviours: &mut Table, key: u64| {
            let (record, is_first) = behaviours.offer(key, 0, 0.0, specimen);
            record.tries += 1;
            is_new |= is_first;
        };
        for site in &specimen.sites {
            let often = if site.hits < 10 { site.hits } else { 7 + site.hits.ilog2() };
            sight(&mut self.behaviours, FxBuildHasher.hash_one((site.id, site.orders, often, kind)));
            path = FxBuildHasher.hash_one((site.id, site.orders, kind)).rotate_left(29).wrapping_add(path);
        }
        sight(&mut self.behaviours, path);
        for site in &specimen.sites {
            let key = site.id << 8 | u64::from(kind);
            let orders = self.orders.entry(key).or_default();
            *orders |= site.orders;
            // Loops and conditions end a step from their bounds, however they are steered.
            if site.gap.abs() < solve::FAR {
                let is_settled =
                    *orders == EVERY_ORDER || site.gap.abs() == 1.0 && site.largest <= specimen.size as f64;
                let (record, is_nearer) = self.nearest.offer(key, site.id, -site.gap.abs(), specimen);
                record.tries += u32::from(is_settled);
                is_new |= is_nearer && !is_settled;
            }
            if site.largest > (4 * specimen.size + 16) as f64 {
                is_new |= self.largest.offer(site.id, site.id, site.largest, specimen).1;
            }
        }
        is_new
    }
}

impl Tactic for Climb {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let mut trials = std::mem::take(&mut self.waiting);
        for _ in 0..4 * ROUND {
            let made = (trials.len() < ROUND).then(|| self.make(bench.space, bench.random)).flatten();
            trials.extend(
                made.filter(|it| {
                    elements(&it.input) <= LARGEST && self.tried.insert(FxBuildHasher.hash_one(&it.input))
                }),
            );
        }
        let (inputs, nudges): (Vec<Input>, Vec<_>) = trials.into_iter().map(|it| (it.input, it.nudge)).unzip();
        let [answers, references] =
            [Subject::AnswerOperands, Subject::ReferenceOperands].map(|it| bench.run(it, &inputs));
        answers.as_ref().or(references.as_ref())?;
        let mut runs = [answers, references].map(|runs| runs.into_iter().flatten());
        self.idle_rounds += 1;
        let (count, mut cut_short) = (inputs.len(), 0);
        for (input, nudge) in inputs.into_iter().zip(nudges) {
            let [answer, reference] = runs.each_mut().map(Iterator::next);
            let are_cut_short = [&answer, &reference].map(|run| run.as_ref().is_some_and(|it| it.is_cut_short));
            let [given, due] = [&answer, &reference].map(|run| run.as_ref().and_then(|it| it.output.as_ref()));
            if !are_cut_short[1] && (given.is_none() || given != due) {
                bench.propose(input.clone(), Lead::Comparison);
            }
            cut_short += usize::from(are_cut_short.contains(&true));
            let Some(kind) = due.or(given).map(kind).filter(|_| !are_cut_short.contains(&true)) else { continue };
            let output = due.or(given).and_then(Value::as_int);
            let specimen = Rc::new(Specimen { size: elements(&input), input, sites: sites(answer, reference, output) });
            if self.learn(&specimen, kind) {
                self.idle_rounds = 0;
            }
            let corrected =
                nudge.and_then(|it| it.corrected(bench.space, &specimen.input, &specimen.sites, bench.random));
            self.waiting.extend(corrected);
        }
        (self.idle_rounds < PATIENCE && 4 * cut_short < 3 * count).then_some(())
    }
}

/// Those of both programs, and the `output` as if it were compared with zero.
fn sites(answer: Option<Run>, reference: Option<Run>, output: Option<i64>) -> Vec<Site> {
    let [own, other] = [answer, reference].map(|run| run.into_iter().flat_map(|run| run.trace.sites));
    let of_output = output.map(|n| {
        let (left, orders) = (n as f64, 1 << (n.signum() + 1));
        Site { id: 2 * OF_THE_REFERENCE, hits: 1, orders, left, gap: solve::FAR, largest: left.abs() }
    });
    own.chain(other.map(|site| Site { id: site.id + OF_THE_REFERENCE, ..site })).chain(of_output).collect()
}

/// Yes or no; or nothing found, zero or something.
fn kind(output: &Value) -> u8 {
    match output {
        Value::Bool(false) | Value::Int(0) => 0,
        _ if output.means_nothing_found() => 1,
        _ => 2,
    }
}
