//! Finds and builds the code that a problem trusts.

use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use judge_cases::{Problem, Program, Signature};

use super::Code;
use crate::engine::predicate::{self, Callee};
use crate::host::Host;
use crate::run::answer::Answer;
use crate::run::answer::jury::JuryProgram;
use crate::run::builtin;
use crate::run::fault::Halt;
use crate::run::interface::Interface;
use crate::run::language::Purpose;

pub struct Loader<'a> {
    pub host: &'a Host,
    pub problem: &'a Problem,
}

impl Loader<'_> {
    /// A built-in is called in process only on inputs that it is known to finish: those of the problem that ships with it.
    pub fn reference(&self, program: &Program) -> anyhow::Result<Code<builtin::Answer>> {
        let Problem { signature, constraints, .. } = self.problem;
        let load = || {
            if let Program::Builtin(name) = program
                && let Some(owner) = builtin::owner_of(name)
            {
                let types = |signature: &Signature| {
                    let parameters = signature.members().flat_map(|member| &member.parameters);
                    parameters.map(|parameter| parameter.ty.clone()).collect::<Vec<_>>()
                };
                ensure!(types(signature) == types(&owner.signature), "{name} answers {}", owner.signature);
                if owner.reference.as_ref() == Some(program)
                    && owner.presentation == self.problem.presentation
                    && owner.validator == self.problem.validator
                    && owner.constraints.rules().all(|rule| constraints.rules().any(|own| own == rule))
                    && let Some(answer) = builtin::answer(name)
                {
                    return Ok(Code::Builtin(answer));
                }
            }
            self.start(&Answer::of_program(program, self.problem)?, self.problem.into())
        };
        load().context("the reference cannot be used")
    }

    pub fn checker(&self) -> anyhow::Result<Option<Code<builtin::Checker>>> {
        let Loader { host, problem } = *self;
        let whole = self.whole(&problem.comparison.checker, "check", |program| program.referee(host, problem));
        match whole.context("the checker cannot be used")? {
            Some(referee) => {
                referee.learn_flags(&problem.cases);
                Ok(Some(Code::Referee(Arc::new(referee))))
            }
            None => self.load("checker", &problem.comparison.checker, builtin::checker, predicate::checker),
        }
    }

    pub fn validator(&self) -> anyhow::Result<Option<Code<builtin::Validator>>> {
        let whole = self.whole(&self.problem.validator, "validate", |program| program.validator(self.host));
        match whole.context("the validator cannot be used")? {
            Some(runnable) => Ok(Some(Code::File(Box::new(runnable)))),
            None => self.load("validator", &self.problem.validator, builtin::validator, predicate::validator),
        }
    }

    /// None if `program` is absent, or is no whole program but a `function`.
    fn whole<T>(
        &self,
        program: &Option<Program>,
        function: &str,
        build: impl FnOnce(&JuryProgram) -> anyhow::Result<T>,
    ) -> anyhow::Result<Option<T>> {
        let Some(program) = program else { return Ok(None) };
        JuryProgram::unless_function(self.problem, program, function)?.as_ref().map(build).transpose()
    }

    /// Finds the `role`'s `program` among the built-ins, or builds what `find` picks from its file.
    pub fn load<B>(
        &self,
        role: &str,
        program: &Option<Program>,
        builtin: fn(&str) -> Option<&'static B>,
        find: impl FnOnce(&Problem, &Program) -> anyhow::Result<Callee>,
    ) -> anyhow::Result<Option<Code<B>>> {
        let code = match program {
            None => return Ok(None),
            Some(Program::Builtin(name)) => {
                builtin(name).map(Code::Builtin).ok_or_else(|| anyhow!("{name} is not built in"))
            }
            Some(file) => find(self.problem, file).and_then(|callee| self.build(callee)),
        };
        code.map(Some).with_context(|| format!("the {role} cannot be used"))
    }

    pub fn build<B>(&self, Callee { answer, signature }: Callee) -> anyhow::Result<Code<B>> {
        self.start(&answer, (&signature).into())
    }

    fn start<B>(&self, answer: &Answer, interface: Interface<'_>) -> anyhow::Result<Code<B>> {
        let mut limits = answer.limits(&self.problem.limits);
        limits.time = self.problem.python_time.filter(|_| answer.is_python()).unwrap_or(limits.time);
        let built = answer.build(self.host, interface, Purpose::Timing, limits);
        Ok(Code::File(Box::new(built.map_err(Halt::into_error)?)))
    }
}
