//! A problem made ready to judge with: its reference, checker, validator and generator, built and at hand.

mod matching;
mod oracle;
mod reach;
mod trial;

use anyhow::{Context, anyhow, bail, ensure};
use judge_cases::{Function, Parameter, Problem, Program, Signature, Type};
use judge_generator::Space;
pub use oracle::{Flaw, Oracle};
use reach::Reach;
pub use trial::{BATCH_ELEMENTS, Trial, elements, fill};

use crate::host::Host;
use crate::resolve::catalogue;
use crate::run::answer::Answer;
use crate::run::builtin;
use crate::run::language::{BuildError, Purpose};
use crate::run::worker::Runnable;

/// Code that the problem trusts: a built-in, which is called in process, or a file, which needs a worker.
enum Official<B: 'static> {
    Builtin(&'static B),
    File(Box<Runnable>),
}

/// What all the threads that judge one problem share.
pub struct Referee<'a> {
    pub host: &'a Host,
    pub problem: Problem,
    /// The inputs that can be generated; none if only the given cases can be used.
    pub space: Option<Space>,
    /// Why a generated input may be invalid.
    pub gaps: Vec<String>,
    reference: Option<Official<builtin::Answer>>,
    checker: Option<Official<builtin::Checker>>,
    validator: Option<Official<builtin::Validator>>,
    generator: Option<Official<builtin::Generator>>,
    reach: Reach,
}

impl<'a> Referee<'a> {
    pub fn new(host: &'a Host, problem: Problem) -> anyhow::Result<Referee<'a>> {
        let hiring = Hiring { host, problem: &problem };
        let reference = problem.reference.as_ref().map(|program| hiring.reference(program)).transpose()?;
        let checker = hiring.hire("checker", &problem.comparison.checker, builtin::checker, || {
            let outputs = [&["output", "expected"][..], &["output"]];
            outputs.into_iter().map(|outputs| predicate(&problem, "check", outputs)).collect()
        })?;
        let validator = hiring.hire("validator", &problem.validator, builtin::validator, || {
            Ok(vec![predicate(&problem, "validate", &[])?])
        })?;
        let generator = hiring.hire("generator", &problem.generator, builtin::generator, || {
            Ok(vec![signature("generate", vec![parameter("seed", Type::Int)], Type::String)])
        })?;

        let can_generate = reference.is_some() || checker.is_some() && !problem.constraints.lines.is_empty();
        let mut space = can_generate.then(|| Space::new(&problem)).transpose()?;
        if let Some(Official::Builtin(validator)) = validator {
            space = space.map(|space| space.with_validator(validator.call));
        }
        if let Some(Official::Builtin(generator)) = generator {
            space = space.map(|space| space.with_generator(generator.call));
        }
        // A validator has the last word on whatever the constraints leave open.
        let gaps = if validator.is_some() { Vec::new() } else { problem.constraints.gaps(&problem.signature) };
        Ok(Referee { host, problem, space, gaps, reference, checker, validator, generator, reach: Reach::default() })
    }

    /// One thread's access to the problem's code.
    pub fn oracle(&self) -> Oracle<'_> {
        Oracle::new(self)
    }

    /// Whether the reference is a file, and so might itself be wrong.
    pub fn has_file_reference(&self) -> bool {
        matches!(self.reference, Some(Official::File(_)))
    }

    /// Whether the validator is a file, which drops inputs after they have been counted.
    pub fn has_file_validator(&self) -> bool {
        matches!(self.validator, Some(Official::File(_)))
    }

    /// Whether the problem's own generator is a file, whose inputs come from [`Oracle::generate`].
    pub fn has_file_generator(&self) -> bool {
        matches!(self.generator, Some(Official::File(_)))
    }

    /// Whether some part of the input has no known bounds.
    fn is_unbounded(&self) -> bool {
        self.gaps.len() > self.problem.constraints.unread().count()
    }
}

struct Hiring<'a> {
    host: &'a Host,
    problem: &'a Problem,
}

impl Hiring<'_> {
    /// A built-in is called in process only on inputs that it is known to finish: those of the problem that ships with it.
    fn reference(&self, program: &Program) -> anyhow::Result<Official<builtin::Answer>> {
        let Problem { signature, constraints, .. } = self.problem;
        let hire = || {
            if let Program::Builtin(name) = program
                && let Some(owner) = catalogue::owner_of(name)
            {
                let types = |signature: &Signature| {
                    let parameters = signature.members().flat_map(|member| &member.parameters);
                    parameters.map(|parameter| parameter.ty.clone()).collect::<Vec<_>>()
                };
                ensure!(types(signature) == types(&owner.signature), "{name} answers {}", owner.signature);
                if owner.reference.as_ref() == Some(program)
                    && owner.validator == self.problem.validator
                    && owner.constraints.rules().all(|rule| constraints.rules().any(|own| own == rule))
                    && let Some(answer) = builtin::answer(name)
                {
                    return Ok(Official::Builtin(answer));
                }
            }
            self.build(program, std::slice::from_ref(signature))
        };
        hire().context("the reference cannot be used")
    }

    /// Finds or builds the `role`'s `program`; a file is called with the first of the `signatures` that it has.
    fn hire<B>(
        &self,
        role: &str,
        program: &Option<Program>,
        builtin: fn(&str) -> Option<&'static B>,
        signatures: impl FnOnce() -> anyhow::Result<Vec<Signature>>,
    ) -> anyhow::Result<Option<Official<B>>> {
        let official = match program {
            None => return Ok(None),
            Some(Program::Builtin(name)) => {
                builtin(name).map(Official::Builtin).ok_or_else(|| anyhow!("{name} is not built in"))
            }
            Some(file) => signatures().and_then(|signatures| self.build(file, &signatures)),
        };
        official.map(Some).with_context(|| format!("the {role} cannot be used"))
    }

    fn build<B>(&self, program: &Program, signatures: &[Signature]) -> anyhow::Result<Official<B>> {
        let found =
            signatures.iter().map(|signature| Answer::of_program(program, signature).map(|answer| (answer, signature)));
        let (answer, signature) = found.reduce(|first, next| first.or(next)).context("it has no signature")??;
        match answer.build(self.host, signature, Purpose::Timing, answer.limits(&self.problem.limits)) {
            Ok(runnable) => Ok(Official::File(Box::new(runnable))),
            Err(BuildError::Rejected(fault)) => bail!("it does not compile: {}", fault.message),
            Err(BuildError::Undecided(error)) => Err(error),
        }
    }
}

/// A function of the problem's arguments and some `outputs` that says yes or no.
pub fn predicate(problem: &Problem, name: &str, outputs: &[&str]) -> anyhow::Result<Signature> {
    let Signature::Function(function) = &problem.signature else {
        bail!("a design problem cannot have one in a file");
    };
    let outputs = outputs.iter().map(|name| parameter(name, function.output().clone()));
    Ok(signature(name, function.parameters.iter().cloned().chain(outputs).collect(), Type::Bool))
}

fn parameter(name: &str, ty: Type) -> Parameter {
    Parameter { name: name.to_owned(), ty }
}

fn signature(name: &str, parameters: Vec<Parameter>, returns: Type) -> Signature {
    Signature::Function(Function { name: name.to_owned(), parameters, returns, in_place: None })
}
