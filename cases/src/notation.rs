//! Types and signatures as text: `twoSum(nums: int[], target: int) -> int[]`.

use std::fmt;
use std::str::FromStr;

use crate::literal::MAX_DEPTH;
use crate::{Design, Function, Parameter, Signature, Type};

const NAMED_TYPES: [Type; 9] = [
    Type::Int,
    Type::Long,
    Type::Double,
    Type::Bool,
    Type::Char,
    Type::String,
    Type::ListNode,
    Type::TreeNode,
    Type::Void,
];

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Type, String> {
        let text = text.trim();
        let name = text.trim_end_matches("[]");
        let depth = (text.len() - name.len()) / 2;
        if depth > MAX_DEPTH {
            return Err(format!("lists may be nested at most {MAX_DEPTH} deep"));
        }
        let Some(item) = NAMED_TYPES.iter().find(|ty| ty.to_string() == name && (depth == 0 || **ty != Type::Void))
        else {
            let names = NAMED_TYPES.map(|ty| ty.to_string()).join(", ");
            return Err(format!("`{text}` is not a type; the types are {names}, and lists such as int[]"));
        };
        Ok((0..depth).fold(item.clone(), |item, _| Type::list(item)))
    }
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Signature, String> {
        let parts = text.split([';', '\n']).filter(|part| !part.trim().is_empty());
        let mut members = parts.map(function).collect::<Result<Vec<_>, _>>()?;
        reject_repeats(members.iter().map(|member| member.name.as_str()))?;
        if members.is_empty() {
            return Err("the signature is empty".into());
        }
        let first = members.remove(0);
        if members.is_empty() {
            return Ok(Signature::Function(first));
        }
        if *first.output() != Type::Void {
            return Err(format!("{} comes first, so it is the constructor and has no result", first.name));
        }
        if let Some(method) = members.iter().find(|method| method.in_place.is_some()) {
            return Err(format!("{} is a method, so it cannot work in place", method.name));
        }
        Ok(Signature::Design(Design { constructor: first, methods: members }))
    }
}

fn function(text: &str) -> Result<Function, String> {
    let misshapen = || format!("`{}` should look like name(x: int, y: int) -> int", text.trim());
    let (name, rest) = text.split_once('(').ok_or_else(misshapen)?;
    let (list, result) = rest.split_once(')').ok_or_else(misshapen)?;
    let parameters = list.trim().split_terminator(',').map(parameter).collect::<Result<Vec<_>, _>>()?;
    reject_repeats(parameters.iter().map(|parameter| parameter.name.as_str()))?;
    let result = match result.trim() {
        "" => "void",
        arrow => arrow.strip_prefix("->").ok_or_else(misshapen)?.trim(),
    };
    let (returns, in_place) = match (result.strip_prefix("in place"), result.strip_prefix("prefix of")) {
        (Some(name), _) => (Type::Void, Some(changed_parameter(name.trim(), &parameters)?)),
        (_, Some(name)) => (Type::Int, Some(counted_parameter(name.trim(), &parameters)?)),
        _ => (result.parse()?, None),
    };
    Ok(Function { name: identifier(name)?, parameters, returns, in_place })
}

fn parameter(text: &str) -> Result<Parameter, String> {
    let (name, ty) = text.split_once(':').ok_or_else(|| format!("`{}` should look like name: type", text.trim()))?;
    match (identifier(name)?, ty.parse()?) {
        (name, Type::Void) => Err(format!("the parameter {name} cannot be void")),
        (name, ty) => Ok(Parameter { name, ty }),
    }
}

fn changed_parameter(name: &str, parameters: &[Parameter]) -> Result<usize, String> {
    let position = parameters.iter().position(|parameter| parameter.name == name);
    let position = position.ok_or_else(|| format!("`in place {name}` names no parameter"))?;
    match &parameters[position].ty {
        Type::List(_) | Type::ListNode | Type::TreeNode => Ok(position),
        ty => Err(format!("{name} has type {ty}, which cannot be changed in place")),
    }
}

fn counted_parameter(name: &str, parameters: &[Parameter]) -> Result<usize, String> {
    let position = parameters.iter().position(|it| it.name == name && matches!(it.ty, Type::List(_)));
    position.ok_or_else(|| format!("`prefix of {name}` names no parameter that is a list, such as int[]"))
}

/// Names are pasted into generated source, so nothing but an identifier may pass.
fn identifier(text: &str) -> Result<String, String> {
    let name = text.trim();
    let starts_well = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    if starts_well && name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        Ok(name.to_owned())
    } else {
        Err(format!("`{name}` is not a name: use letters, digits and underscores, and no digit first"))
    }
}

fn reject_repeats<'a>(mut names: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = std::collections::HashSet::new();
    names.find(|name| !seen.insert(*name)).map_or(Ok(()), |name| Err(format!("the name {name} is used twice")))
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<String> = self.parameters.iter().map(|p| format!("{}: {}", p.name, p.ty)).collect();
        write!(f, "{}({})", self.name, parameters.join(", "))?;
        match (self.in_place, &self.returns) {
            (Some(position), Type::Int | Type::Long) => write!(f, " -> prefix of {}", self.parameters[position].name),
            (Some(position), _) => write!(f, " -> in place {}", self.parameters[position].name),
            (None, Type::Void) => Ok(()),
            (None, returns) => write!(f, " -> {returns}"),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Signature::Function(function) => function.fmt(f),
            Signature::Design(design) => {
                design.constructor.fmt(f)?;
                design.methods.iter().try_for_each(|method| write!(f, "; {method}"))
            }
        }
    }
}
