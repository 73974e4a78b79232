//! Every signature as a flat list of arguments.
//!
//! A design problem becomes the constructor's arguments, then a list of method names, then for each parameter of each
//! method a list with one item per call. An item counts only where its method is the one called, so the lists are
//! simply arrays of equal length, which the rest of the crate already builds and shrinks.

use judge_cases::constraint::{Index, Place};
use judge_cases::{Design, Input, Parameter, Signature, Type, Value};

/// The free index that ranges over the calls of a design problem.
const EACH_CALL: Index = Index::Free(u8::MAX, 0);

/// A part of a flat argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub argument: usize,
    pub indices: Vec<Index>,
}

impl Path {
    /// Whether it reaches every part at its depth.
    pub fn is_whole(&self) -> bool {
        all_free(&self.indices)
    }

    /// The position, if it reaches one fixed position in every list at its depth.
    pub fn column(&self) -> Option<usize> {
        match self.indices.split_last()? {
            (Index::At(position @ 0..8), outer) if all_free(outer) => Some(*position as usize),
            _ => None,
        }
    }
}

fn all_free(indices: &[Index]) -> bool {
    indices
        .iter()
        .enumerate()
        .all(|(depth, index)| matches!(index, Index::Free(_, 0)) && !indices[..depth].contains(index))
}

pub fn parameters(signature: &Signature) -> Vec<Parameter> {
    match signature {
        Signature::Function(function) => function.parameters.clone(),
        Signature::Design(design) => {
            let calls = Parameter { name: "calls".into(), ty: Type::String };
            let per_call = std::iter::once(&calls).chain(design.methods.iter().flat_map(|method| &method.parameters));
            let lists = per_call.map(|each| Parameter { name: each.name.clone(), ty: Type::list(each.ty.clone()) });
            design.constructor.parameters.iter().cloned().chain(lists).collect()
        }
    }
}

/// The position of the list of method names, in a design problem.
pub fn calls(signature: &Signature) -> Option<usize> {
    if let Signature::Design(design) = signature { Some(design.constructor.parameters.len()) } else { None }
}

pub fn locate(signature: &Signature, place: &Place) -> Path {
    match (signature, place.member) {
        (Signature::Design(design), Some(member @ 1..)) => Path {
            argument: first_argument(design, member - 1) + place.parameter,
            indices: std::iter::once(EACH_CALL).chain(place.indices.iter().copied()).collect(),
        },
        _ => Path { argument: place.parameter, indices: place.indices.clone() },
    }
}

fn first_argument(design: &Design, method: usize) -> usize {
    let earlier: usize = design.methods.iter().take(method).map(|method| method.parameters.len()).sum();
    design.constructor.parameters.len() + 1 + earlier
}

/// The flat arguments of `input`, with nulls for the items that do not count.
pub fn flatten(signature: &Signature, input: &[Value]) -> Input {
    let Signature::Design(design) = signature else { return input.to_vec() };
    let mut flat = design.calls(input).next().map(|(_, arguments)| arguments.to_vec()).unwrap_or_default();
    let calls = || design.calls(input).skip(1);
    flat.push(calls().map(|(method, _)| Value::String(method.name.clone())).collect());
    for method in &design.methods {
        for position in 0..method.parameters.len() {
            let items =
                calls().map(|(called, arguments)| arguments.get(position).filter(|_| called.name == method.name));
            flat.push(items.map(|item| item.cloned().unwrap_or(Value::Null)).collect());
        }
    }
    flat
}

/// The input that `flat` arguments stand for.
pub fn unflatten(signature: &Signature, flat: Input) -> Option<Input> {
    let Signature::Design(design) = signature else { return Some(flat) };
    let (constructor, lists) = flat.split_at(design.constructor.parameters.len());
    let mut names = vec![Value::String(design.constructor.name.clone())];
    let mut arguments = vec![Value::List(constructor.to_vec())];
    for (call, name) in lists[0].as_list()?.iter().enumerate() {
        let method = design.methods.iter().position(|method| name.as_str() == Some(&method.name))?;
        let own = &flat[first_argument(design, method)..][..design.methods[method].parameters.len()];
        arguments.push(own.iter().map(|list| list.as_list()?.get(call).cloned()).collect::<Option<_>>()?);
        names.push(name.clone());
    }
    Some(vec![Value::List(names), Value::List(arguments)])
}
