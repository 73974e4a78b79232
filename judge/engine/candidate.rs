//! What flows through the engine: a candidate gets an execution, then a judgement.

use judge_cases::{Case, Input, Value};
use judge_generator::guide::Lead;

use crate::policy::{BATCH_ELEMENTS, LARGE_INPUT};
use crate::run::executor::Execution;
use crate::run::fault::Fault;

/// An input to try.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub input: Input,
    /// A right output, once it is known.
    pub expected: Option<Value>,
    /// Whether that output came with the input, and so the reference is not asked.
    pub is_given: bool,
    pub origin: Origin,
    pub status: Status,
    /// Of the input.
    pub elements: usize,
}

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A person vouches for it. Every other kind may be invalid where the constraints have gaps.
    Written,
    /// The valid inputs in order of size.
    Ordered,
    /// A guide built it.
    Guided(Lead),
    /// Anything else that a program made, a saved counterexample included.
    Generated,
}

/// What the oracle has made of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    New,
    Ready,
    /// The validator rejects it.
    Invalid,
    /// The reference crashed on it, and the constraints have gaps, so it is taken to be invalid.
    ReferenceFailed,
    /// The reference overflows on it, or has other undefined behaviour, so its output is not to be stored.
    ReferenceOverflowed,
    /// The reference cannot finish it, and it is of no use without an expected output.
    BeyondReference,
    /// The user's assumption takes too long on it.
    BeyondAssumption,
    /// By what the reference does, it may break a promise about the result.
    Suspect,
    /// The answer is spared inputs of this size.
    Spared,
}

impl Candidate {
    #[inline]
    pub fn new(input: Input, origin: Origin) -> Candidate {
        Candidate { elements: elements(&input), input, expected: None, is_given: false, origin, status: Status::New }
    }

    pub fn generated(input: Input) -> Candidate {
        Candidate::new(input, Origin::Generated)
    }

    pub fn of_case(case: &Case) -> Candidate {
        let is_saved = case.tags.iter().any(|tag| tag == "counterexample");
        let origin = if is_saved { Origin::Generated } else { Origin::Written };
        Candidate::new(case.input.clone(), origin).expecting(case.expected.clone())
    }

    /// The same, with the output that its case has, if any.
    pub fn expecting(self, expected: Option<Value>) -> Candidate {
        Candidate { is_given: expected.is_some(), expected, ..self }
    }

    pub fn is_written(&self) -> bool {
        self.origin == Origin::Written
    }

    /// What a guide built it to do.
    pub fn lead(&self) -> Option<Lead> {
        if let Origin::Guided(lead) = self.origin { Some(lead) } else { None }
    }

    pub fn is_dropped(&self) -> bool {
        !matches!(self.status, Status::New | Status::Ready)
    }

    pub fn is_large(&self) -> bool {
        self.elements > LARGE_INPUT
    }
}

/// How many list items and characters `values` hold.
#[inline]
pub fn elements(values: &[Value]) -> usize {
    values.iter().map(Value::elements).sum()
}

/// Candidates that are prepared and run together.
#[derive(Default)]
pub struct Batch {
    pub candidates: Vec<Candidate>,
    weight: usize,
}

impl Batch {
    /// An empty batch in the memory of `emptied`.
    pub fn reusing(emptied: Vec<Candidate>) -> Batch {
        Batch { candidates: emptied, weight: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.weight > BATCH_ELEMENTS
    }

    #[inline]
    pub fn push(&mut self, candidate: Candidate) {
        self.weight += candidate.elements + candidate.expected.as_ref().map_or(0, Value::elements);
        self.candidates.push(candidate);
    }

    /// Adds `most` of `candidates`, or fewer if they are large. False if they have run out.
    pub fn take_from(&mut self, mut candidates: impl Iterator<Item = Candidate>, most: usize) -> bool {
        for _ in 0..most {
            let Some(candidate) = candidates.next() else { return false };
            self.push(candidate);
            if self.is_full() {
                break;
            }
        }
        true
    }

    /// Empties it, but keeps its memory.
    pub fn drain(&mut self) -> impl Iterator<Item = Candidate> {
        self.weight = 0;
        self.candidates.drain(..)
    }
}

/// What became of a candidate.
#[derive(Debug)]
pub struct Evaluation {
    pub candidate: Candidate,
    /// None for a dropped candidate.
    pub execution: Option<Execution>,
    pub judgement: Judgement,
}

#[derive(Debug)]
pub enum Judgement {
    Right {
        /// Whether the output is such as `2.0`, where an integer is due.
        is_float: bool,
    },
    Wrong(Box<Flaw>),
    /// The answer gave an output, and nothing can tell whether it is right.
    Unknown,
    /// The answer was not run, and the candidate's status says why; or it failed on an input that proved suspect.
    Dropped,
}

impl Judgement {
    pub fn flaw(self) -> Option<Flaw> {
        if let Judgement::Wrong(flaw) = self { Some(*flaw) } else { None }
    }
}

/// What is wrong with one outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub fault: Fault,
    /// The output, if there was one. What is no value at all is a string here.
    pub actual: Option<Value>,
    /// Why the answer may be right all the same.
    pub doubt: Option<String>,
    /// The other answers that make it a minority.
    pub outvoted_by: Box<[String]>,
}

impl Flaw {
    pub fn new(fault: Fault, actual: Option<Value>) -> Flaw {
        Flaw { fault, actual, doubt: None, outvoted_by: Box::default() }
    }
}
