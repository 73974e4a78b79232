//! A problem's constraints, compiled for building inputs.

use judge_cases::constraint::{Expr, Rule};
use judge_cases::{Input, Problem, Signature, Type, Value};

use crate::SpaceError;
use crate::solver::{Condition, Interval, System, Term};

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub system: System,
    /// The system alone decides which inputs are valid.
    pub exact: bool,
    /// Some bound is a guess, so valid inputs may lie outside the system.
    pub guessed: bool,
}

impl Model {
    pub fn new(problem: &Problem) -> Result<Model, SpaceError> {
        let mut model = Model { exact: true, ..Model::default() };
        let Signature::Function(function) = &problem.signature else { return Ok(model) };
        if !function.parameters.iter().all(|parameter| parameter.ty.is_integer()) {
            return Ok(model);
        }
        model.system.bounds.resize(function.parameters.len(), Interval::ALL);
        for line in &problem.constraints.lines {
            for rule in line.rules.iter().flatten() {
                match model.condition(rule).map(|condition| model.system.add(condition)) {
                    Some(true) => {}
                    Some(false) => return Err(SpaceError::Contradiction(line.text.clone())),
                    None => model.exact = false,
                }
            }
        }
        for (variable, parameter) in function.parameters.iter().enumerate() {
            let bits = if parameter.ty == Type::Int { 31 } else { 63 };
            let range = model.system.bounds[variable];
            let open = range.abs().high > 1 << 64;
            model.guessed |= open;
            let allowed = if open { range.within(100) } else { Interval::new(-(1i128 << bits), (1i128 << bits) - 1) };
            model.system.confine(&Term::Variable(variable), allowed);
        }
        Ok(model)
    }

    pub fn term(&self, expr: &Expr) -> Option<Term> {
        Term::compile(expr, &mut |leaf| match leaf {
            Expr::Value(place) if place.parameter < self.system.bounds.len() => Some(Term::Variable(place.parameter)),
            _ => None,
        })
    }

    fn condition(&self, rule: &Rule) -> Option<Condition> {
        let Rule::Compare(left, relation, right) = rule else { return None };
        Some(Condition(self.term(left)?, *relation, self.term(right)?))
    }
}

#[inline]
pub fn integers(values: &[i64]) -> Input {
    values.iter().map(|&n| Value::Int(n)).collect()
}
