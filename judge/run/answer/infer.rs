//! Reads a signature from an answer's own declarations.

use anyhow::{Context, anyhow, bail};
use heck::ToLowerCamelCase;
use judge_cases::statement::{Hint, Sketch, Statement};
use judge_cases::{Design, Function, Parameter, Signature, Type};

use super::calls::Calls;
use super::entry::{folded, latest, outermost, prefer};
use super::{AnswerFile, list_callables};
use crate::run::language::{Callable, Declared};

/// The signature that `reference` answers: of its `entry`, or else of its only outermost function or class.
/// Types that it leaves out are taken from the same function in `others`.
pub fn signature(reference: &AnswerFile, entry: Option<&str>, others: &[&AnswerFile]) -> anyhow::Result<Signature> {
    let peers = peers(others);
    let members = members(reference, entry, &peers, None)?;
    let mut functions = members.iter().map(|member| function(member, &peers)).collect::<anyhow::Result<Vec<_>>>()?;
    if functions.len() == 1 {
        return Ok(Signature::Function(functions.remove(0)));
    }
    functions.iter_mut().for_each(|function| function.in_place = None);
    Ok(Signature::Design(Design { constructor: functions.remove(0), methods: functions }))
}

/// As [`signature`], but with the types that the source does not settle left open. The names on the `page`
/// choose among several functions, and tell a class's methods from its helpers.
pub fn sketches(
    reference: &AnswerFile,
    entry: Option<&str>,
    others: &[&AnswerFile],
    page: &Statement,
) -> anyhow::Result<Vec<Sketch>> {
    let is_loose = ["python", "javascript", "typescript"].contains(&reference.language.about().name);
    let hint = |callable: &Callable, what: &str, declared: &Declared| match declared.ty.clone() {
        Some(ty) if is_loose => Ok(Hint::Loose(ty)),
        Some(ty) => Ok(Hint::Exact(ty)),
        None if is_loose && !declared.written.contains("Node") => Ok(Hint::Unknown),
        None => Err(anyhow!(untyped(callable, what, Some(declared)))),
    };
    let sketch = |callable: &Callable| {
        let required = callable.parameters.iter().filter(|declared| !declared.optional);
        let parameters =
            required.map(|declared| Ok((declared.name.clone(), hint(callable, &declared.name, declared)?)));
        let returns = match callable.returns.ty {
            None if callable.is_constructor || is_loose && !returns_values(reference) => Hint::Exact(Type::Void),
            _ => hint(callable, "its result", &callable.returns)?,
        };
        Ok(Sketch { name: name(callable), parameters: parameters.collect::<anyhow::Result<_>>()?, returns })
    };
    members(reference, entry, &peers(others), Some(page))?.iter().map(sketch).collect()
}

/// The one function that `reference` stands for, with `TreeNode` for a node of an unknown class; or the first of a pair,
/// with the result and the name of the second.
pub fn loose_sketch(reference: &AnswerFile, entry: Option<&str>, page: &Statement) -> Option<(Sketch, Option<String>)> {
    let find = |name: &str| {
        reference.outline.callables.iter().rfind(|it| folded(&it.name) == name && it.parameters.len() == 1)
    };
    let pair = [["serialize", "deserialize"], ["encode", "decode"]].iter().find_map(|[first, second]| {
        Some((find(first)?, find(second).filter(|_| page.text().to_lowercase().contains(second))?))
    });
    let alone = members(reference, entry, &[], Some(page)).ok().filter(|members| members.len() == 1);
    let (first, second) = pair.or_else(|| alone.as_ref().map(|members| (&members[0], &members[0])))?;
    let hint = |declared: &Declared| {
        let any_node = declared.written.contains("Node").then_some(Type::TreeNode);
        declared.ty.clone().or(any_node).map_or(Hint::Unknown, Hint::Loose)
    };
    let parameters = first.parameters.iter().filter(|it| !it.optional).map(|it| (it.name.clone(), hint(it))).collect();
    let is_void =
        second.returns.ty == Some(Type::Void) || second.returns.written.is_empty() && !returns_from(second, reference);
    let returns = if is_void { Hint::Exact(Type::Void) } else { hint(&second.returns) };
    let spelt = |own: &Callable| own.name.to_lower_camel_case();
    Some((
        Sketch { name: if pair.is_some() { spelt(first) } else { name(first) }, parameters, returns },
        pair.map(|_| spelt(second)),
    ))
}

fn returns_from(callable: &Callable, file: &AnswerFile) -> bool {
    Calls::of(&file.outline).words_in(callable).any(|word| word == "return") && returns_values(file)
}

fn returns_values(reference: &AnswerFile) -> bool {
    let gives_value = |rest: &str| rest.trim_start_matches(' ').starts_with(|c| !matches!(c, '\n' | ';' | '}' | '#'));
    reference.source.text.split("return").skip(1).any(gives_value)
        || ["lambda", "=>"].iter().any(|form| reference.source.text.contains(form))
}

/// The labels of the functions that `reference` might stand for, if there are several.
pub fn rivals(reference: &AnswerFile) -> Vec<String> {
    let found = outermost(&latest(reference.outline.callables.iter()), reference);
    found.iter().filter(|_| found.len() > 1).map(|callable| callable.label()).collect()
}

fn peers<'a>(others: &[&'a AnswerFile]) -> Vec<&'a Callable> {
    others.iter().flat_map(|other| &other.outline.callables).collect()
}

/// The one function that `reference` stands for, or its class's constructor and methods.
fn members(
    reference: &AnswerFile,
    entry: Option<&str>,
    peers: &[&Callable],
    page: Option<&Statement>,
) -> anyhow::Result<Vec<Callable>> {
    let all = latest(reference.outline.callables.iter());
    let is_shared = |callable: &&Callable| peers.iter().any(|peer| folded(&peer.name) == folded(&callable.name));
    if let Some(design) = design(&all, entry, page) {
        let is_asked_for = |method: &Callable| match page {
            Some(page) => page.names_method(&method.name),
            None => (peers.is_empty() || is_shared(&method)) && has_known_types(method),
        };
        return Ok(without_helpers(design, reference, is_asked_for));
    }
    let arguments = page.map(Statement::argument_names).unwrap_or_default();
    let is_entry =
        |callable: &&Callable| entry.is_some_and(|entry| callable.name == entry || callable.label() == entry);
    let mut candidates: Vec<&Callable> = all.iter().copied().filter(is_entry).collect();
    if candidates.is_empty() {
        candidates = outermost(&all, reference);
    }
    let required = |callable: &Callable| -> Vec<String> {
        callable
            .parameters
            .iter()
            .filter(|declared| !declared.optional)
            .map(|declared| folded(&declared.name))
            .collect()
    };
    prefer(&mut candidates, is_shared);
    if !arguments.is_empty() {
        prefer(&mut candidates, |callable| required(callable).len() == arguments.len());
        prefer(&mut candidates, |callable| arguments.iter().map(|name| folded(name)).eq(required(callable)));
    }
    // Variants such as `solve` and `solve2` share one signature.
    let shortest = candidates.iter().min_by_key(|callable| callable.name.len());
    match shortest.filter(|first| candidates.iter().all(|other| folded(&other.name).starts_with(&folded(&first.name))))
    {
        Some(callable) => Ok(vec![(*callable).clone()]),
        None => bail!("its entry is not clear, so name one with --entry: {}", list_callables(&reference.outline)),
    }
}

/// The design of the class that the page names, or else of the last one with public methods, unless the file is an ordinary answer.
fn design(all: &[&Callable], entry: Option<&str>, page: Option<&Statement>) -> Option<Vec<Callable>> {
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
    let is_on_page =
        |callable: &Callable| page.zip(owner_of(callable)).is_some_and(|(page, owner)| page.names_method(&owner));
    let mut methods: Vec<&Callable> = all.iter().filter(is_class).copied().collect();
    prefer(&mut methods, |method| is_on_page(method));
    let last = methods.last()?;
    let members = || all.iter().filter(|callable| callable.owner == last.owner);
    let constructor = members().find(|member| member.is_constructor);
    if constructor.is_none() && entry.is_none() && !is_on_page(last) {
        return None;
    }
    let constructor = Callable {
        name: owner_of(last)?,
        returns: Declared { ty: Some(Type::Void), ..Declared::default() },
        is_constructor: true,
        ..constructor.map(|constructor| (*constructor).clone()).unwrap_or_default()
    };
    let methods = members().filter(|member| !member.is_constructor && !member.is_private);
    Some([constructor].into_iter().chain(methods.map(|method| (*method).clone())).collect())
}

/// The constructor and methods of `design`, less those that serve the others and that nobody asks for.
fn without_helpers(
    design: Vec<Callable>,
    file: &AnswerFile,
    is_asked_for: impl Fn(&Callable) -> bool,
) -> Vec<Callable> {
    let called = Calls::of(&file.outline).called_by(&design);
    let is_helper = |method: &Callable| called.contains(&method.label()) && !is_asked_for(method);
    let kept: Vec<Callable> = design.iter().filter(|it| it.is_constructor || !is_helper(it)).cloned().collect();
    if kept.len() > 1 { kept } else { design }
}

fn has_known_types(callable: &Callable) -> bool {
    callable.parameters.iter().chain([&callable.returns]).all(|it| it.ty.is_some() || it.written.is_empty())
}

fn name(callable: &Callable) -> String {
    let is_snake_case = callable.name.contains('_') && !callable.is_constructor;
    if is_snake_case { callable.name.to_lower_camel_case() } else { callable.name.clone() }
}

fn function(callable: &Callable, peers: &[&Callable]) -> anyhow::Result<Function> {
    let parameters = parameters(callable, peers)?;
    let returns = widened(declared_type(callable, peers, "its result", |callable| Some(&callable.returns))?);
    let is_mutable = |parameter: &Parameter| matches!(parameter.ty, Type::List(_) | Type::ListNode | Type::TreeNode);
    let in_place = parameters.iter().position(is_mutable).filter(|_| returns == Type::Void);
    Ok(Function { name: name(callable), parameters, returns, in_place })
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
    let namesakes = peers.iter().copied().filter(|peer| folded(&peer.name) == folded(&callable.name));
    [callable]
        .into_iter()
        .chain(namesakes)
        .find_map(|callable| part(callable)?.ty.clone())
        .with_context(|| untyped(callable, what, part(callable)))
}

fn untyped(callable: &Callable, what: &str, declared: Option<&Declared>) -> String {
    match declared.map(|declared| &declared.written).filter(|written| !written.is_empty()) {
        Some(written) => format!("in {}, {what} has the type {written}, which the judge cannot supply", callable.name),
        None => format!("in {}, {what} has no type: add a type hint, or a statement with examples", callable.name),
    }
}

/// Results are read as wide integers, since Python's `int` and JavaScript's `number` set no bound.
fn widened(ty: Type) -> Type {
    match ty {
        Type::Int => Type::Long,
        Type::List(item) => Type::list(widened(*item)),
        other => other,
    }
}
