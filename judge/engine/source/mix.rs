//! Shares the work out among several sources, and sizes their batches.

use std::time::Duration;

use super::Source;
use crate::engine::{Batch, Budget, Evaluation};
use crate::policy::{BATCH_GROWTH, BATCH_TIME, BATCH_WALL_TIME, FEWEST_STREAMED, FIRST_BATCH, LARGEST_BATCH};

/// Several sources as one. Each batch comes from the source that is furthest behind its share.
pub struct Mix<'a> {
    parts: Vec<Part<'a>>,
    /// The size of every batch, if shares are of turns and not of time.
    turn: Option<usize>,
    /// The part that gave the last batch, and how many candidates it gave.
    last: (usize, usize),
    /// Whether that part is on its way through all valid inputs, so that the others have nothing to learn for.
    is_finishing: bool,
}

struct Part<'a> {
    source: Box<dyn Source + 'a>,
    share: u32,
    /// Nanoseconds, or turns.
    used: u64,
    batch_size: usize,
    /// Of a case in its last batch.
    cost: Duration,
    has_ended: bool,
}

impl Part<'_> {
    /// Trying every valid input gives a certain verdict, so it gets all the time while it can be done in what is `left`.
    fn can_finish(&self, left: Duration) -> bool {
        self.source.remaining().is_some_and(|rest| self.cost.as_secs_f64() * rest as f64 <= left.as_secs_f64())
    }
}

impl<'a> Mix<'a> {
    /// Shares out CPU time, in batches sized by what their cases have cost.
    pub fn by_time() -> Mix<'a> {
        Mix { parts: Vec::new(), turn: None, last: (0, 0), is_finishing: false }
    }

    /// Shares out batches of `size`, so that the order is the same on any machine.
    pub fn by_turns(size: usize) -> Mix<'a> {
        Mix { turn: Some(size), ..Mix::by_time() }
    }

    pub fn of(source: impl Source + 'a) -> Mix<'a> {
        Mix::by_time().with(1, source)
    }

    /// Adds `source`. Of two that are equally far behind, the one added first goes first.
    pub fn with(mut self, share: u32, source: impl Source + 'a) -> Mix<'a> {
        let (source, batch_size) = (Box::new(source), self.turn.unwrap_or(FIRST_BATCH));
        self.parts.push(Part { source, share, used: 0, batch_size, cost: Duration::ZERO, has_ended: false });
        self
    }

    /// Adds one source's batch, which may be empty, given that `left` of the budget remains. False if none is left.
    pub(in crate::engine) fn next_batch(&mut self, batch: &mut Batch, left: Duration) -> anyhow::Result<bool> {
        let Some(position) = self.choose(left) else { return Ok(false) };
        self.is_finishing = self.parts[position].can_finish(left);
        let (part, before) = (&mut self.parts[position], batch.candidates.len());
        part.has_ended = !part.source.fill(batch, part.batch_size)?;
        part.used += u64::from(self.turn.is_some());
        self.last = (position, batch.candidates.len() - before);
        Ok(true)
    }

    /// Records what the last batch cost.
    pub(in crate::engine) fn charge(&mut self, Budget { cpu, wall, .. }: Budget) {
        let (position, cases) = self.last;
        let Some(part) = self.parts.get_mut(position).filter(|_| self.turn.is_none()) else { return };
        part.used += cpu.as_nanos() as u64;
        part.cost = cpu / cases.max(1) as u32;
        let fitting = |aim: Duration, took: Duration| aim.as_nanos() * cases.max(1) as u128 / took.as_nanos().max(1);
        let fitting = fitting(BATCH_TIME, cpu).min(fitting(BATCH_WALL_TIME, wall)) as usize;
        // A batch too small to stream costs more for each case, and so would never seem to have room to grow.
        let fitting = if fitting * BATCH_GROWTH >= FEWEST_STREAMED { fitting.max(FEWEST_STREAMED) } else { fitting };
        part.batch_size = fitting.clamp(1, LARGEST_BATCH.min(part.batch_size * BATCH_GROWTH));
    }

    fn choose(&self, left: Duration) -> Option<usize> {
        let live = || self.parts.iter().enumerate().filter(|(_, part)| !part.has_ended);
        let lead = |part: &Part<'_>| match part.source.is_stale() {
            true => f64::INFINITY,
            false => part.used as f64 / f64::from(part.share),
        };
        let furthest_behind = || live().min_by(|(_, a), (_, b)| lead(a).total_cmp(&lead(b)));
        let chosen = live().find(|(_, part)| part.can_finish(left)).or_else(furthest_behind);
        chosen.map(|(position, _)| position).filter(|_| !self.is_complete())
    }
}

/// Within another mix, it takes `most` turns, which should be of one candidate each.
impl Source for Mix<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        for _ in 0..most {
            if !self.next_batch(batch, Duration::MAX)? {
                return Ok(false);
            }
            if batch.is_full() {
                break;
            }
        }
        Ok(true)
    }

    fn observe(&mut self, evaluation: &Evaluation) {
        if !self.is_finishing {
            self.parts.iter_mut().for_each(|part| part.source.observe(evaluation));
        }
    }

    fn is_complete(&self) -> bool {
        self.parts.iter().any(|part| part.source.is_complete())
    }

    fn spent(&self) -> Duration {
        self.parts.iter().map(|part| part.source.spent()).sum()
    }
}
