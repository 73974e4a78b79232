//! Every signature as a flat list of arguments.
//!
//! A design problem becomes the constructor's arguments, then a list of method names, then for each parameter of each
//! method a list with one item per call. An item counts only where its method is the one called, so the lists are
//! simply arrays of equal length, which the rest of the crate already builds and shrinks.

use std::ops::Range;

use judge_cases::constraint::{Expr, Index, Place, Precondition, Relation, Rule};
use judge_cases::{Design, Input, Parameter, Problem, Signature, Type, Value};

use super::Argument;
use crate::draft::Draft;

/// The free index that ranges over the calls of a design problem.
const EACH_CALL: Index = Index::Free(u8::MAX, 0);

/// A lower limit than this on the calls of some methods is not meant for the others too.
const FEW_CALLS: i128 = 10;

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

/// Where the calls of a design problem lie among its flat arguments.
#[derive(Clone, Debug)]
pub struct Script {
    /// The position of the list of method names. The constructor's arguments come before it.
    pub names: usize,
    /// The method that each atom of that list stands for.
    pub methods: Vec<Method>,
    /// The name of the parameter behind each flat argument.
    pub parameters: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Method {
    /// Its number in a [`Place`].
    pub member: usize,
    /// The lists that hold its arguments.
    pub arguments: Range<usize>,
}

impl Script {
    pub fn new(signature: &Signature, arguments: &[Argument]) -> Option<Script> {
        let (Signature::Design(design), Some(names)) = (signature, calls(signature)) else { return None };
        let method = |atom: usize| {
            let name = arguments[names].kind.value(atom as i64);
            let position = design.methods.iter().position(|method| name.as_str() == Some(&method.name))?;
            let arguments = first_argument(design, position)..first_argument(design, position + 1);
            Some(Method { member: position + 1, arguments })
        };
        let methods = (0..design.methods.len()).map(method).collect::<Option<_>>()?;
        Some(Script { names, methods, parameters: parameters(signature).into_iter().map(|it| it.name).collect() })
    }

    /// How many calls follow the constructor's.
    pub fn length(&self, drafts: &[Draft]) -> usize {
        drafts[self.names..].iter().map(|list| list.items().len()).min().unwrap_or(0)
    }

    pub fn method(&self, drafts: &[Draft], call: usize) -> &Method {
        &self.methods[(drafts[self.names].items()[call].number().max(0) as usize).min(self.methods.len() - 1)]
    }

    /// Each item that counts, as its call and its flat argument, in the order of the calls.
    pub fn items<'a>(&'a self, drafts: &'a [Draft]) -> impl Iterator<Item = (usize, usize)> + 'a {
        let of_call = |call| self.method(drafts, call).arguments.clone().map(move |argument| (call, argument));
        (0..self.length(drafts)).flat_map(of_call)
    }

    /// Makes the same change to the list of names and to every list of arguments.
    pub fn edit(&self, drafts: &mut [Draft], change: impl FnMut(&mut Vec<Draft>)) {
        drafts[self.names..].iter_mut().filter_map(Draft::list_mut).for_each(change);
    }

    pub fn retain(&self, drafts: &mut [Draft], is_kept: impl Fn(usize) -> bool) {
        self.edit(drafts, |items| {
            let mut calls = 0..;
            items.retain(|_| calls.next().is_some_and(&is_kept));
        });
    }

    /// The flat argument of a method's parameter.
    pub fn argument(&self, place: &Place) -> Option<usize> {
        let method = self.methods.iter().find(|method| Some(method.member) == place.member)?;
        Some(method.arguments.start + place.parameter)
    }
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

/// `rule` as preconditions, if it limits the calls of some methods by more than the whole sequence should be.
pub fn quota(rule: &Rule, problem: &Problem) -> Option<Vec<Precondition>> {
    let Rule::Compare(Expr::Calls(methods), Relation::AtMost, Expr::Int(most)) = rule else { return None };
    let is_higher =
        |rule: &Rule| matches!(rule, Rule::Compare(Expr::Calls(_), Relation::AtMost, Expr::Int(other)) if other > most);
    let is_partial = methods.len() + 1 < problem.signature.members().count();
    let is_low = *most < FEW_CALLS || problem.constraints.rules().any(is_higher);
    (is_partial && is_low).then(|| Precondition::quota(methods, *most).collect())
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

/// One call's item in the list for a method's parameter.
impl Argument {
    pub fn encode_item(&self, value: &Value) -> Draft {
        self.encode_from(1, value)
    }

    pub fn decode_item(&self, item: &Draft) -> Value {
        self.decode_from(1, item)
    }
}
