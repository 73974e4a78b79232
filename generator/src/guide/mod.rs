//! Searches that read the answer: its source, its outputs, and traces of what it does.
//!
//! A guide only proposes inputs. It sees no clock, so its proposals depend on the seed and on the programs alone.

mod collision;
mod family;
mod flooding;
mod growth;
mod lengthening;
mod lookalikes;
mod operands;
mod profile;
mod targets;

use judge_cases::{Input, Value};
pub use profile::{Profile, Sample};

use crate::chance::stream;
use crate::{Random, Space, text};

/// A way to choose inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    Operands,
    Growth,
    Lookalikes,
    Targets,
    Lengthening,
    Flooding,
}

/// What an input was built to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Comparison,
    Cost,
    Pivots,
    GreatValue,
    Lookalikes,
    HashCollision,
    Target,
    Formula,
    Flood,
}

/// An input that is worth judging.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub input: Input,
    pub lead: Lead,
    /// The right output, where the reference is too slow to give it.
    pub expected: Option<Value>,
}

/// What a call did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// Calls and turns of loops; in C and C++, basic blocks.
    pub steps: u64,
    /// The items that built-in operations went through.
    pub bulk: u64,
    pub depth: u64,
    /// The most that it held beyond its input, and how much of that is its output, where space is measured.
    pub bytes: u64,
    pub output_bytes: u64,
    pub sites: Vec<Site>,
}

/// What one comparison in the source saw during a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub id: u64,
    pub hits: u32,
    /// A bit each for less, equal and greater.
    pub orders: u8,
    /// The left side when the two were nearest without being equal, and what it then lacked.
    pub left: f64,
    pub gap: f64,
    /// The greatest magnitude of the left side.
    pub largest: f64,
}

/// One call of a program.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// None if it failed, or was cut short.
    pub output: Option<Value>,
    pub is_cut_short: bool,
    pub trace: Trace,
}

/// A program, as built for one use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Answer,
    AnswerSteps,
    AnswerSpace,
    AnswerOperands,
    Reference,
    ReferenceOperands,
}

/// Runs programs for a guide.
pub trait Lab {
    /// A run for each of `inputs`; none if there is no such build.
    fn run(&mut self, subject: Subject, inputs: &[Input]) -> Option<Vec<Run>>;

    /// About how many steps the answer can take within its time limit.
    fn steps_in_limit(&self) -> f64;

    /// The steps after which a counted call of the answer is cut short.
    fn most_steps(&self) -> u64;
}

/// The code of the two programs, without comments.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sources<'a> {
    pub answer: &'a str,
    pub reference: &'a str,
}

/// One technique at work on one answer.
pub struct Guide {
    technique: Technique,
    whole: Space,
    tests: Space,
    random: Random,
    tactic: Box<dyn Tactic>,
}

trait Tactic {
    /// Does a few milliseconds' work. None once it has nothing more to try.
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()>;

    /// The costliest test so far.
    fn worst(&self, _space: &Space) -> Option<Input> {
        None
    }
}

impl Space {
    /// The single tests. The numbers in the statement would only dilute those that the answer's `code` names.
    fn tests_for(&self, code: &str) -> Space {
        Space { framing: None, constants: Default::default(), ..self.clone() }.with_constants(code)
    }

    /// A guide that works by `technique`.
    #[doc(hidden)]
    pub fn guide(&self, technique: Technique, sources: Sources<'_>, seed: u64) -> Guide {
        let tests = self.tests_for(sources.answer);
        let tests = if technique == Technique::Operands { tests.with_constants(sources.reference) } else { tests };
        let tactic: Box<dyn Tactic> = match technique {
            Technique::Operands => Box::new(operands::Climb::new(&tests)),
            Technique::Growth => Box::new(growth::Growth::default()),
            Technique::Lookalikes => Box::new(lookalikes::Lookalikes::new(sources)),
            Technique::Targets => Box::new(targets::Targets::new(sources.answer)),
            Technique::Lengthening => Box::new(lengthening::Lengthening::default()),
            Technique::Flooding => Box::new(flooding::Flooding::new(sources.answer)),
        };
        Guide { technique, whole: self.clone(), tests, random: stream(seed, technique as u64), tactic }
    }
}

impl Guide {
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// What a few milliseconds' work suggests, which may be nothing. None once it has nothing more to try.
    pub fn round(&mut self, lab: &mut dyn Lab) -> Option<Vec<Proposal>> {
        let Guide { whole, tests, random, tactic, .. } = self;
        let mut bench = Bench { whole, space: tests, random, lab, proposals: Vec::new(), steps: 0 };
        let goes_on = !tests.model.arguments.is_empty() && tactic.round(&mut bench).is_some();
        (goes_on || !bench.proposals.is_empty()).then_some(bench.proposals)
    }

    /// The input on which the answer is expected to work hardest, if this guide looks for that.
    pub fn worst(&self) -> Option<Input> {
        self.whole.framed(self.tactic.worst(&self.tests)?)
    }
}

/// What a tactic works with. It deals in single tests, whatever the layout.
struct Bench<'a> {
    whole: &'a Space,
    space: &'a Space,
    random: &'a mut Random,
    lab: &'a mut dyn Lab,
    proposals: Vec<Proposal>,
    /// Of all its runs.
    steps: u64,
}

impl Bench<'_> {
    fn run(&mut self, subject: Subject, tests: &[Input]) -> Option<Vec<Run>> {
        let runs = self.run_framed(subject, tests)?;
        self.steps += runs.iter().map(|run| run.trace.steps).sum::<u64>();
        Some(runs)
    }

    fn run_framed(&mut self, subject: Subject, tests: &[Input]) -> Option<Vec<Run>> {
        if self.whole.framing.is_none() {
            return self.lab.run(subject, tests);
        }
        let texts: Vec<Option<Input>> = tests.iter().map(|test| self.whole.framed(test.clone())).collect();
        let mut runs = self.lab.run(subject, &Vec::from_iter(texts.iter().flatten().cloned()))?.into_iter();
        let read = |run: Run| Run { output: run.output.as_ref().map(text::as_value), ..run };
        Some(texts.iter().map(|text| text.as_ref().and_then(|_| runs.next()).map(read).unwrap_or_default()).collect())
    }

    fn run_one(&mut self, subject: Subject, test: &Input) -> Option<Run> {
        self.run(subject, std::slice::from_ref(test))?.pop()
    }

    fn propose(&mut self, test: Input, lead: Lead) {
        self.proposals.extend(self.whole.framed(test).map(|input| Proposal { input, lead, expected: None }));
    }

    fn propose_expecting(&mut self, test: Input, lead: Lead, output: i64) {
        let expected = Some(if self.whole.framing.is_some() { format!("{output}\n").into() } else { output.into() });
        self.proposals.extend(self.whole.framed(test).map(|input| Proposal { input, lead, expected }));
    }
}

fn elements(input: &[Value]) -> usize {
    input.iter().map(Value::elements).sum()
}
