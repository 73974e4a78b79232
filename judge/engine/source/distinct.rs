//! Keeps a source from giving an input that has come before.

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use judge_cases::Value;

use super::Source;
use crate::engine::{Batch, Origin};
use crate::policy::{REPEATS_PER_NEW_SAMPLE, REPEATS_UNTIL_END, REPEATS_UNTIL_STALE};

/// The hashes of the inputs so far, shared among its clones. A collision can only leave an input out.
#[derive(Clone, Default)]
pub struct Seen(Rc<RefCell<HashSet<u64>>>);

impl Seen {
    /// Whether `input` is new, which from now on it is not.
    pub fn insert(&self, input: &[Value]) -> bool {
        self.0.borrow_mut().insert(BuildHasherDefault::<DefaultHasher>::default().hash_one(input))
    }
}

/// Gives one new input at a time. Samples that keep repeating go stale, and then end.
pub struct Distinct<S> {
    source: S,
    seen: Seen,
    drawn: Batch,
    given: u64,
    stale_after: u64,
    repeats: u32,
}

impl<S: Source> Distinct<S> {
    pub fn new(source: S, seen: &Seen, stale_after: u64) -> Distinct<S> {
        Distinct { source, seen: seen.clone(), drawn: Batch::default(), given: 0, stale_after, repeats: 0 }
    }
}

impl<S: Source> Source for Distinct<S> {
    fn fill(&mut self, batch: &mut Batch, _most: usize) -> anyhow::Result<bool> {
        while self.repeats < REPEATS_UNTIL_END && self.source.fill(&mut self.drawn, 1)? {
            let drawn = self.drawn.drain().next();
            // An order never repeats itself, however much of it has come from elsewhere.
            let is_ordered = drawn.as_ref().is_some_and(|candidate| candidate.origin == Origin::Ordered);
            if let Some(new) = drawn.filter(|candidate| self.seen.insert(&candidate.input)) {
                (self.given, self.repeats) = (self.given + 1, self.repeats.saturating_sub(REPEATS_PER_NEW_SAMPLE));
                batch.push(new);
                return Ok(true);
            }
            self.repeats += u32::from(!is_ordered);
            if self.repeats == REPEATS_UNTIL_STALE {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_stale(&self) -> bool {
        self.repeats >= REPEATS_UNTIL_STALE || self.given >= self.stale_after
    }

    fn is_complete(&self) -> bool {
        self.source.is_complete()
    }
}
