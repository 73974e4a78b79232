//! Reads a signature from an answer's own declarations.

use anyhow::{Context, bail};
use heck::ToLowerCamelCase;
use judge_cases::{Design, Function, Parameter, Signature, Type};

use super::entry::{latest, outermost, plain};
use super::{AnswerFile, list_callables};
use crate::language::{Callable, Declared};

/// The signature that `reference` answers: of its `entry`, or else of its only outermost function or class.
/// Types that it leaves out are taken from the same function in `others`.
pub fn signature(reference: &AnswerFile, entry: Option<&str>, others: &[&AnswerFile]) -> anyhow::Result<Signature> {
    let all = latest(reference.outline.callables.iter());
    let peers: Vec<&Callable> = others.iter().flat_map(|other| &other.outline.callables).collect();
    if let Some(design) = design(&all, entry, &peers)? {
        return Ok(Signature::Design(design));
    }
    let is_shared = |callable: &&Callable| peers.iter().any(|peer| plain(&peer.name) == plain(&callable.name));
    let is_entry =
        |callable: &&Callable| entry.is_some_and(|entry| callable.name == entry || callable.label() == entry);
    let mut candidates: Vec<&Callable> = all.iter().copied().filter(is_entry).collect();
    if candidates.is_empty() {
        candidates = outermost(&all, reference);
    }
    if candidates.iter().any(is_shared) {
        candidates.retain(is_shared);
    }
    // Variants such as `solve` and `solve2` share one signature.
    let shortest = candidates.iter().min_by_key(|callable| callable.name.len());
    match shortest.filter(|first| candidates.iter().all(|other| plain(&other.name).starts_with(&plain(&first.name)))) {
        Some(callable) => function(callable, &peers).map(Signature::Function),
        None => bail!("its entry is not clear, so name one with --entry: {}", list_callables(&reference.outline)),
    }
}

/// The design that the file's last class with public methods stands for, unless the file is an ordinary answer.
fn design(all: &[&Callable], entry: Option<&str>, peers: &[&Callable]) -> anyhow::Result<Option<Design>> {
    let owner_of = |callable: &Callable| Some(callable.owner.as_deref()?.rsplit('.').next()?.to_owned());
    let takes_arguments = |callable: &&Callable| callable.is_constructor && !callable.parameters.is_empty();
    let is_ordinary = |callable: &&Callable| match owner_of(callable) {
        Some(owner) if owner.starts_with("Solution") => {
            !all.iter().any(|c| c.owner == callable.owner && takes_arguments(c))
        }
        Some(_) => false,
        None => !callable.is_private,
    };
    let is_class = |callable: &&&Callable| match entry {
        Some(entry) => owner_of(callable).as_deref() == Some(entry) && !entry.starts_with("Solution"),
        None => !all.iter().any(is_ordinary) && !callable.is_constructor && !callable.is_private && !callable.is_static,
    };
    let Some(last) = all.iter().rev().find(is_class) else { return Ok(None) };
    let members = || all.iter().filter(|callable| callable.owner == last.owner);
    let constructor = members().find(|member| member.is_constructor);
    if constructor.is_none() && entry.is_none() {
        return Ok(None);
    }
    let parameters = constructor.map(|constructor| parameters(constructor, peers)).transpose()?.unwrap_or_default();
    let methods = members().filter(|member| !member.is_constructor && !member.is_private);
    Ok(Some(Design {
        constructor: Function {
            name: owner_of(last).unwrap_or_default(),
            parameters,
            returns: Type::Void,
            in_place: None,
        },
        methods: methods
            .map(|method| Ok(Function { in_place: None, ..function(method, peers)? }))
            .collect::<anyhow::Result<_>>()?,
    }))
}

fn function(callable: &Callable, peers: &[&Callable]) -> anyhow::Result<Function> {
    let parameters = parameters(callable, peers)?;
    let returns = widened(declared_type(callable, peers, "its result", |callable| Some(&callable.returns))?);
    let is_mutable = |parameter: &Parameter| matches!(parameter.ty, Type::List(_) | Type::ListNode | Type::TreeNode);
    let in_place = parameters.iter().position(is_mutable).filter(|_| returns == Type::Void);
    let name = if callable.name.contains('_') { callable.name.to_lower_camel_case() } else { callable.name.clone() };
    Ok(Function { name, parameters, returns, in_place })
}

fn parameters(callable: &Callable, peers: &[&Callable]) -> anyhow::Result<Vec<Parameter>> {
    let required = callable.parameters.iter().enumerate().filter(|(_, declared)| !declared.optional);
    let parameter = |(position, declared): (usize, &Declared)| {
        let ty = declared_type(callable, peers, &declared.name, |callable| callable.parameters.get(position))?;
        Ok(Parameter { name: declared.name.clone(), ty })
    };
    required.map(parameter).collect()
}

fn declared_type(
    callable: &Callable,
    peers: &[&Callable],
    what: &str,
    part: impl Fn(&Callable) -> Option<&Declared>,
) -> anyhow::Result<Type> {
    let namesakes = peers.iter().copied().filter(|peer| plain(&peer.name) == plain(&callable.name));
    [callable].into_iter().chain(namesakes).find_map(|callable| part(callable)?.ty.clone()).with_context(|| match part(
        callable,
    )
    .map(|declared| &declared.written)
    .filter(|written| !written.is_empty())
    {
        Some(written) => format!("in {}, {what} has the type {written}, which the judge cannot supply", callable.name),
        None => format!("in {}, {what} has no type: add a type hint, or a statement with examples", callable.name),
    })
}

/// Results are read as wide integers, since Python's `int` and JavaScript's `number` set no bound.
fn widened(ty: Type) -> Type {
    match ty {
        Type::Int => Type::Long,
        Type::List(item) => Type::list(widened(*item)),
        other => other,
    }
}
