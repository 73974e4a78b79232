//! A seed's samples, drawn on several threads and handed over in order.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Context;
use judge_cases::{Input, Value};
use judge_generator::Space;

/// More threads would only wait for the one that writes.
const MOST_THREADS: usize = 6;
const MOST_DRAWS: usize = 2048;
/// About how many elements one chunk of draws may hold.
const CHUNK_ELEMENTS: usize = 200_000;

/// A fingerprint with its input; none for a draw that failed.
pub type Draw = Option<(u64, Input)>;

/// Stands for `input` in the set of those already seen. A collision can only leave an input out.
pub fn fingerprint(input: &[Value]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input)
}

/// The draws, which do not depend on the number of threads. Those end when this is dropped.
pub struct Samples {
    threads: Vec<Receiver<Vec<Draw>>>,
    chunks_taken: usize,
    chunk: std::vec::IntoIter<Draw>,
}

impl Samples {
    /// Starts drawing inputs that hold up to about `longest` elements.
    pub fn start(space: &Space, seed: u64, jobs: usize, longest: usize) -> Samples {
        let (threads, length) = (jobs.min(MOST_THREADS), (CHUNK_ELEMENTS / longest.max(1)).clamp(1, MOST_DRAWS) as u64);
        let spawn = |first: u64| {
            let (space, (sender, receiver)) = (space.clone(), sync_channel(2));
            let draw = move |index| space.sample(seed, index).map(|input| (fingerprint(&input), input));
            std::thread::spawn(move || {
                (first..)
                    .step_by(threads)
                    .try_for_each(|chunk| sender.send((chunk * length..(chunk + 1) * length).map(&draw).collect()))
            });
            receiver
        };
        Samples { threads: (0..threads as u64).map(spawn).collect(), chunks_taken: 0, chunk: Vec::new().into_iter() }
    }

    pub fn draw(&mut self) -> anyhow::Result<Draw> {
        if self.chunk.len() == 0 {
            let thread = &self.threads[self.chunks_taken % self.threads.len()];
            self.chunk = thread.recv().context("the judge failed to generate inputs")?.into_iter();
            self.chunks_taken += 1;
        }
        Ok(self.chunk.next().flatten())
    }
}
