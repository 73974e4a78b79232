//! The inputs that a process has been given, for when a failure depends on them.

use judge_cases::{Input, Signature};

use super::protocol::Words;
use crate::policy::WORKER_HISTORY_BYTES;

/// The requests sent to one process. They are far smaller than the inputs that they encode.
#[derive(Default)]
pub struct History {
    requests: Vec<(usize, Vec<u8>)>,
    bytes: usize,
    /// How many cases the process has dealt with.
    pub answered: usize,
}

impl History {
    pub fn record(&mut self, cases: usize, request: Vec<u8>) {
        self.bytes += request.capacity();
        self.requests.push((cases, request));
    }

    pub fn is_full(&self) -> bool {
        self.bytes > WORKER_HISTORY_BYTES
    }

    /// The first `count` inputs.
    pub fn inputs(&self, signature: &Signature, count: usize) -> Vec<Input> {
        let decoded = self.requests.iter().flat_map(|(cases, request)| {
            let mut words = Words::of(request);
            (0..*cases).map_while(move |_| words.input(signature))
        });
        decoded.take(count).collect()
    }
}
