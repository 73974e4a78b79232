//! The inputs that a problem's generator file makes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, anyhow};
use judge_cases::{Function, Input, Parameter, Problem, Program, Signature, Type, Value};
use judge_generator::Rank;

use super::{Mix, Shard, Source};
use crate::engine::predicate::Callee;
use crate::engine::spec::Trusted;
use crate::engine::{Batch, Candidate, Spec};
use crate::run::answer::{self, Answer, AnswerFile, Guess};
use crate::run::executor::Outcome;
use crate::run::language::Entry;
use crate::run::stdio;

/// Each seed of the judge has so many of the generator's to itself.
const SEEDS_PER_SEED: u64 = 1_000_003;

/// What all the threads know of a generator that is given 1, 2, 3 and so on.
#[derive(Default)]
pub struct Seeds {
    taken: AtomicU64,
    /// The hashes of its inputs.
    made: Mutex<HashSet<u64>>,
    first_invalid: OnceLock<String>,
}

impl Seeds {
    /// What the user should know of an input that had to be left out.
    pub fn complaint(&self) -> Option<String> {
        self.first_invalid.get().cloned()
    }

    fn is_new(&self, input: &Input) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(input);
        self.made.lock().unwrap_or_else(PoisonError::into_inner).insert(hash)
    }
}

pub struct GeneratorFile<'a> {
    generator: Trusted<'a>,
    /// The last seed; or, where it shares the count of [`Seeds`], the one before the first.
    seed: u64,
    is_counting: bool,
    shard: Option<Shard>,
    /// It gives only smaller inputs.
    pub bound: Option<Rank>,
}

impl<'a> GeneratorFile<'a> {
    /// The function `generate` of `file`, or else the whole of it. A program's other functions only serve it.
    pub(in crate::engine) fn callee(_: &Problem, file: &Program) -> anyhow::Result<Callee> {
        let (name, parameters) = ("generate".to_owned(), vec![Parameter { name: "seed".to_owned(), ty: Type::Int }]);
        let signature = Signature::Function(Function { name, parameters, returns: Type::String, in_place: None });
        if let Program::File { path, entry: None } = file {
            let source = AnswerFile::read(path, None).with_context(|| path.display().to_string())?;
            let guess = if source.outline.is_program { Guess::No } else { Guess::Allowed };
            let takes_arguments = ["argv", "os.Args", "env::args"].iter().any(|it| source.outline.code.contains(it));
            if takes_arguments || answer::entries(&source, &signature, None, guess).is_empty() {
                return Ok(Callee { answer: Answer::File(Arc::new(source), Entry::Program), signature });
            }
        }
        Ok(Callee { answer: Answer::of_program(file, &signature)?, signature })
    }

    /// `samples`, taking turns with the problem's generator file if it has one.
    pub fn beside(samples: impl Source + 'a, spec: &'a Spec<'a>, seed: u64) -> Mix<'a> {
        let mix = Mix::by_turns(1);
        let Some(generator) = spec.generator_file() else { return mix.with(1, samples) };
        // Which seeds it gets, and who goes first, are part of what a suite's seed means.
        let base = seed.wrapping_mul(SEEDS_PER_SEED);
        let file = GeneratorFile { generator, seed: base / 2, is_counting: false, shard: None, bound: None };
        if base.is_multiple_of(2) { mix.with(1, samples).with(1, file) } else { mix.with(1, file).with(1, samples) }
    }

    /// The generator, if [`Spec::counts_seeds`]. Together, all the threads give it each number once.
    pub fn counting(spec: &'a Spec<'a>, seed: u64, shard: Option<Shard>) -> Option<GeneratorFile<'a>> {
        let generator = spec.generator_file().filter(|_| spec.counts_seeds())?;
        Some(GeneratorFile {
            generator,
            seed: seed.wrapping_mul(SEEDS_PER_SEED),
            is_counting: true,
            shard,
            bound: None,
        })
    }

    fn next_seed(&mut self) -> u64 {
        if !self.is_counting {
            self.seed += 1;
            return self.seed;
        }
        let mut numbers = std::iter::repeat_with(|| self.generator.spec.seeds.taken.fetch_add(1, Ordering::Relaxed));
        self.seed.wrapping_add(1 + numbers.find(|number| Shard::includes(self.shard, *number)).unwrap_or(0))
    }

    /// A function's input may be in the judge's notation, or laid out as a whole program reads it.
    fn input(&self, seed: &[Value], outcome: Outcome) -> anyhow::Result<Input> {
        let signature = &self.generator.spec.problem.signature;
        let text = match outcome {
            Outcome::Printed(text) => text.into(),
            other => match self.generator.value(seed, other)? {
                Value::String(text) => text,
                arguments => arguments.to_string(),
            },
        };
        let laid_out = || stdio::read_input(signature, &text).ok();
        let input = match laid_out().filter(|_| signature.is_plain_text()) {
            Some(input) => Ok(input),
            None => signature.parse_input(text.trim()).or_else(|cause| laid_out().ok_or(cause)),
        };
        input.map_err(|cause| anyhow!("the generator made an unreadable input from the seed {}: {cause}", seed[0]))
    }

    fn offer(&self, batch: &mut Batch, seed: &Value, input: Input) {
        let spec = self.generator.spec;
        if let Some(objection) = spec.problem.objection(&input) {
            spec.log_drop(&input, &objection);
            let complaint = || format!("The generator's input for the seed {seed} was left out, since {objection}.");
            _ = self.is_counting.then(|| spec.seeds.first_invalid.get_or_init(complaint));
        } else if self.bound.as_ref().is_none_or(|bound| spec.rank(&input) < *bound)
            && (!self.is_counting || spec.seeds.is_new(&input))
        {
            batch.push(Candidate::generated(input));
        }
    }
}

impl Source for GeneratorFile<'_> {
    fn fill(&mut self, batch: &mut Batch, most: usize) -> anyhow::Result<bool> {
        let seeds: Vec<[Value; 1]> = (0..most).map(|_| [Value::Int((self.next_seed() % (1 << 31)) as i64)]).collect();
        let seeds: Vec<&[Value]> = seeds.iter().map(|seed| &seed[..]).collect();
        let mut done = 0;
        while done < seeds.len() {
            let limit = self.generator.runnable.limits.time;
            let executions = self.generator.executor.execute(&seeds[done..], limit, Duration::MAX);
            for execution in executions.map_err(|halt| self.generator.unusable(halt))? {
                self.offer(batch, &seeds[done][0], self.input(seeds[done], execution.outcome)?);
                done += 1;
            }
        }
        Ok(true)
    }

    fn spent(&self) -> Duration {
        self.generator.executor.usage().cpu
    }
}
