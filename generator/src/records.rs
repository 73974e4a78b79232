//! The inputs that score highest for their size, from which a search can climb.

use judge_cases::{Input, Value};

use crate::Random;
use crate::chance::Chance;

/// One input for each factor of four in size.
#[derive(Default)]
pub struct Records(Vec<Record>);

struct Record {
    size_class: u32,
    score: u64,
    input: Input,
}

impl Records {
    /// Keeps `input`, which has `size` elements, if it is the best of its class. A tie wins, so that climbs cross plateaus.
    pub fn offer(&mut self, input: &[Value], size: usize, score: u64) {
        let size_class = (size + 1).ilog(4);
        match self.0.iter_mut().find(|record| record.size_class == size_class) {
            Some(record) if score < record.score => {}
            Some(record) => (record.score, record.input) = (score, input.to_vec()),
            None => self.0.push(Record { size_class, score, input: input.to_vec() }),
        }
    }

    /// One of the inputs, more often one that scores well.
    pub fn pick(&self, random: &mut Random) -> Option<&Input> {
        (0..2).filter_map(|_| random.pick(&self.0)).max_by_key(|record| record.score).map(|record| &record.input)
    }

    /// Lowers every score a little, so that one that was a fluke is beaten in the end.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|record| record.score -= record.score / 16);
    }
}
