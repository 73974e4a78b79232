//! A seed's samples, drawn on several threads and handed over in order.

use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Context;
use judge_cases::Input;
use judge_generator::Space;

use super::Source;
use crate::engine::{Batch, Candidate};

/// More threads would only wait for the one that writes.
const MOST_THREADS: usize = 6;
const MOST_DRAWS: usize = 2048;
/// About how many elements one chunk of draws may hold.
const CHUNK_ELEMENTS: usize = 200_000;

/// The samples do not depend on the number of threads. Those end when this is dropped.
pub struct ParallelSamples {
    threads: Vec<Receiver<Vec<Option<Input>>>>,
    chunks_taken: usize,
    /// None for a draw that failed.
    chunk: std::vec::IntoIter<Option<Input>>,
}

impl ParallelSamples {
    /// Starts drawing inputs that hold up to about `longest` elements.
    pub fn start(space: &Space, seed: u64, jobs: usize, longest: usize) -> ParallelSamples {
        let (threads, length) = (jobs.min(MOST_THREADS), (CHUNK_ELEMENTS / longest.max(1)).clamp(1, MOST_DRAWS) as u64);
        let spawn = |first: u64| {
            let (space, (sender, receiver)) = (space.clone(), sync_channel(2));
            let draw = move |index| space.sample(seed, index);
            std::thread::spawn(move || {
                (first..)
                    .step_by(threads)
                    .try_for_each(|chunk| sender.send((chunk * length..(chunk + 1) * length).map(&draw).collect()))
            });
            receiver
        };
        ParallelSamples {
            threads: (0..threads as u64).map(spawn).collect(),
            chunks_taken: 0,
            chunk: Default::default(),
        }
    }
}

impl Source for ParallelSamples {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        if self.chunk.len() == 0 {
            let thread = &self.threads[self.chunks_taken % self.threads.len()];
            self.chunk = thread.recv().context("the judge failed to generate inputs")?.into_iter();
            self.chunks_taken += 1;
        }
        batch.take_from(self.chunk.by_ref().take(most).flatten().map(Candidate::generated), most);
        Ok(true)
    }
}
