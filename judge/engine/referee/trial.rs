//! Inputs to try, and batches of them.

use judge_cases::{Input, Value};

/// A batch is closed once it holds this many elements.
pub const BATCH_ELEMENTS: usize = 50_000;

/// An input to try.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    /// A right output, once it is known.
    pub expected: Option<Value>,
    /// Whether a person vouches for the input, which a generated one lacks.
    pub is_given: bool,
}

impl Trial {
    pub fn generated(input: Input) -> Trial {
        Trial { input, expected: None, is_given: false }
    }

    pub fn given(case: &judge_cases::Case) -> Trial {
        let is_given = !case.tags.iter().any(|tag| tag == "counterexample");
        Trial { input: case.input.clone(), expected: case.expected.clone(), is_given }
    }
}

impl AsRef<[Value]> for Trial {
    fn as_ref(&self) -> &[Value] {
        &self.input
    }
}

/// How many list items and characters `input` holds.
pub fn elements(input: &[Value]) -> usize {
    input.iter().map(Value::elements).sum()
}

/// Adds up to `most` of `inputs` to `batch`, and fewer if they are large.
pub fn fill(batch: &mut Vec<Trial>, inputs: impl Iterator<Item = Input>, most: usize) {
    let mut held = 0;
    for input in inputs.take(most) {
        held += elements(&input);
        batch.push(Trial::generated(input));
        if held > BATCH_ELEMENTS {
            break;
        }
    }
}
