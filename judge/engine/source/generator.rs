//! The inputs that a problem's generator file makes.

use std::time::Duration;

use anyhow::anyhow;
use judge_cases::{Problem, Value};

use super::{Mix, Source};
use crate::engine::spec::Trusted;
use crate::engine::{Batch, Candidate, Spec};

pub struct GeneratorFile<'a> {
    generator: Trusted<'a>,
    seed: u64,
}

impl<'a> GeneratorFile<'a> {
    /// `samples`, taking turns with the problem's generator file if it has one.
    pub fn beside(samples: impl Source + 'a, spec: &'a Spec<'a>, seed: u64) -> Mix<'a> {
        let mix = Mix::by_turns(1);
        let Some(generator) = spec.generator_file() else { return mix.with(1, samples) };
        // Which seeds it gets, and who goes first, are part of what a suite's seed means.
        let base = seed.wrapping_mul(1_000_003);
        let file = GeneratorFile { generator, seed: base / 2 };
        if base.is_multiple_of(2) { mix.with(1, samples).with(1, file) } else { mix.with(1, file).with(1, samples) }
    }
}

impl Source for GeneratorFile<'_> {
    fn fill(&mut self, batch: &mut Batch, _most: usize) -> anyhow::Result<bool> {
        let Problem { signature, constraints, .. } = &self.generator.spec.problem;
        self.seed += 1;
        let input = match self.generator.call(&[Value::Int((self.seed % (1 << 31)) as i64)])? {
            Value::String(text) => signature.parse_input(&text),
            arguments => signature.parse_input(&arguments.to_string()),
        };
        let input = input.map_err(|cause| anyhow!("the generator made an unreadable input: {cause}"))?;
        match constraints.check(signature, &input) {
            Ok(()) => batch.push(Candidate::generated(input)),
            Err(broken) => self.generator.spec.log_drop(&input, &format_args!("it breaks {}", broken.text)),
        }
        Ok(true)
    }

    fn spent(&self) -> Duration {
        self.generator.executor.usage().cpu
    }
}
