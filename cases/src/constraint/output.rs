//! Constraints on an output, which may speak of `output` and `expected` beside the arguments.

use super::{Constraint, Constraints};
use crate::{Function, Parameter, Signature, Type, Value};

impl Constraints {
    /// Reads rules that a right output obeys. A design problem's are never understood.
    pub fn of_outputs(lines: &[impl AsRef<str>], signature: &Signature) -> Constraints {
        let mut rules = Constraints::parse(lines, &with_outputs(signature));
        if let Signature::Design(_) = signature {
            rules.lines.iter_mut().for_each(|line| line.rules = None);
        }
        rules
    }

    /// Checks `output` against rules that [`Constraints::of_outputs`] read.
    ///
    /// # Errors
    /// Gives the first line that it breaks.
    pub fn check_output(
        &self,
        signature: &Signature,
        input: &[Value],
        output: &Value,
        expected: &Value,
    ) -> Result<(), &Constraint> {
        let values: Vec<Value> = input.iter().chain([output, expected]).cloned().collect();
        self.check(&with_outputs(signature), &values)
    }
}

fn with_outputs(signature: &Signature) -> Signature {
    let Signature::Function(function) = signature else { return signature.clone() };
    let outputs = ["output", "expected"].map(|name| (name, function.output()));
    let parameters = function.parameters.iter().map(|own| (own.name.as_str(), &own.ty)).chain(outputs);
    let parameters = parameters.map(|(name, ty)| Parameter { name: name.to_owned(), ty: comparable(ty) });
    Signature::Function(Function { parameters: parameters.collect(), ..function.clone() })
}

/// Rules relate only lists of one type, and an output is often `long` where its argument is `int`.
fn comparable(ty: &Type) -> Type {
    match ty {
        Type::Long => Type::Int,
        Type::List(item) => Type::list(comparable(item)),
        other => other.clone(),
    }
}
