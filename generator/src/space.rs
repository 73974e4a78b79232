//! The valid inputs of a problem.

use std::sync::Arc;

use judge_cases::{Constraints, Input, Problem, Signature, Size, Value};

use crate::constants::{self, Constants};
use crate::draft::Draft;
use crate::model::{Model, flat};
use crate::text::Framing;
use crate::{Random, Rank, rank};

type Validator = fn(&[Value]) -> Result<(), String>;
type LargeInputs = fn() -> Vec<(Input, String)>;

/// Why a problem has no inputs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpaceError {
    /// This line of constraints cannot hold together with those before it.
    #[error("no input can obey `{0}` together with the constraints before it")]
    Contradiction(String),
    /// Even the smallest valid value of this argument is too large to generate.
    #[error("the constraints make `{0}` too large to generate: it has over a million values at the least")]
    TooLarge(String),
}

/// The valid inputs of a problem, to enumerate, sample and shrink. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Space {
    pub(crate) given: Arc<Given>,
    pub(crate) model: Arc<Model>,
    pub(crate) constants: Arc<Constants>,
    pub(crate) validator: Option<Validator>,
    pub(crate) generator: Option<fn(&mut Random) -> Input>,
    pub(crate) large_inputs: Option<LargeInputs>,
    /// With it, all else here is about one test of a text.
    pub(crate) framing: Option<Arc<Framing>>,
}

/// What is kept of the problem.
#[derive(Debug)]
pub(crate) struct Given {
    pub signature: Signature,
    pub constraints: Constraints,
    pub size: Option<Size>,
    pub examples: Vec<Input>,
    /// What results are reduced by, if the statement says so.
    pub modulus: Option<i128>,
}

impl Space {
    /// The inputs that obey the constraints of `problem`. Its cases and the numbers in its statement guide the search.
    ///
    /// # Errors
    /// Names a constraint that contradicts the others.
    pub fn new(problem: &Problem) -> Result<Space, SpaceError> {
        if let Some(framing) = problem.layout.as_ref().map(Framing::new) {
            let tests = Space::new(&framing.of_tests(problem))?;
            return Ok(Space { framing: Some(Arc::new(framing)), ..tests });
        }
        let given = Given {
            signature: problem.signature.clone(),
            constraints: problem.constraints.clone(),
            size: problem.size.clone(),
            examples: problem.cases.iter().map(|case| case.input.clone()).collect(),
            modulus: constants::modulus(&problem.statement),
        };
        let model = Arc::new(Model::new(problem)?);
        let (constants, validator, generator, large_inputs, framing) = Default::default();
        let space = Space { given: Arc::new(given), model, constants, validator, generator, large_inputs, framing };
        Ok(space.with_constants(&problem.statement))
    }

    /// Favours the literals in `source`, which may be in any language, and their neighbours.
    #[must_use]
    pub fn with_constants(mut self, source: &str) -> Space {
        Arc::make_mut(&mut self.constants).read(source);
        self
    }

    /// Leaves out the inputs that `valid` rejects. It sees only inputs that obey the constraints.
    #[must_use]
    pub fn with_validator(self, valid: fn(&[Value]) -> Result<(), String>) -> Space {
        Space { validator: Some(valid), ..self }
    }

    /// Lets `make` supply half of the samples. Its invalid inputs are dropped.
    #[must_use]
    pub fn with_generator(self, make: fn(&mut Random) -> Input) -> Space {
        Space { generator: Some(make), ..self }
    }

    /// Puts the inputs from `make`, each with why it is there, first among the extremes. Invalid ones are dropped.
    #[must_use]
    pub fn with_large_inputs(self, make: fn() -> Vec<(Input, String)>) -> Space {
        Space { large_inputs: Some(make), ..self }
    }

    /// How small `input` is: as [`rank`] has it, but a text with a layout counts as the values in it.
    pub fn rank(&self, input: &[Value]) -> Rank {
        self.framing.as_ref().map_or_else(|| rank(input), |framing| framing.rank(input))
    }

    /// Whether `input`, which must fit the signature, is valid.
    pub(crate) fn admits(&self, input: &[Value]) -> bool {
        self.obeys(input) && self.validates(input)
    }

    pub(crate) fn obeys(&self, input: &[Value]) -> bool {
        self.given.constraints.check(&self.given.signature, input).is_ok()
    }

    pub(crate) fn encode(&self, input: &[Value]) -> Vec<Draft> {
        let flat = flat::flatten(&self.given.signature, input);
        let value = |position: usize| flat.get(position).unwrap_or(&Value::Null);
        self.model.arguments.iter().enumerate().map(|(position, argument)| argument.encode(value(position))).collect()
    }

    pub(crate) fn decode(&self, drafts: &[Draft]) -> Option<Input> {
        let flat = self.model.arguments.iter().zip(drafts).map(|(argument, draft)| argument.decode(draft));
        flat::unflatten(&self.given.signature, flat.collect())
    }

    /// The input that a solution of the system stands for, if every argument is an integer and it is valid.
    #[inline]
    pub(crate) fn integers(&self, solution: &[i64]) -> Option<Input> {
        let input: Input = solution.iter().map(|&n| Value::Int(n)).collect();
        let valid = if self.model.exact { self.validates(&input) } else { self.admits(&input) };
        valid.then_some(input)
    }

    /// A valid input from the extra generator.
    pub(crate) fn generated(&self, random: &mut Random) -> Option<Input> {
        let input = self.given.signature.conform_input(self.generator?(random)).ok()?;
        self.admits(&input).then_some(input)
    }

    pub(crate) fn validates(&self, input: &[Value]) -> bool {
        self.validator.is_none_or(|valid| valid(input).is_ok())
    }
}
