//! What a typed answer, and the page's own names, add to a signature that was read from Python.

use judge_cases::{Function, Signature, Type};

use crate::run::answer::{AnswerFile, folded};
use crate::run::language::Callable;

/// Gives each parameter the width that `typed` declares. Python's `int` and `str` leave that open.
pub fn settle_types(signature: &mut Signature, typed: &AnswerFile) {
    let members = match signature {
        Signature::Function(function) => vec![function],
        Signature::Design(design) => [&mut design.constructor].into_iter().chain(&mut design.methods).collect(),
    };
    for member in members {
        let Some(own) = declaration(member, typed) else { continue };
        for (parameter, declared) in member.parameters.iter_mut().zip(&own.parameters) {
            let says_more = |ty: &&Type| {
                let leaves = (parameter.ty.leaf(), ty.leaf());
                is_as_deep(ty, &parameter.ty)
                    && matches!(leaves, (Type::Int | Type::Long, Type::Int | Type::Long) | (Type::String, Type::Char))
            };
            if let Some(ty) = declared.ty.as_ref().filter(says_more) {
                parameter.ty = ty.clone();
            }
        }
        let is_wider = |ty: &&Type| {
            (member.returns.leaf(), ty.leaf()) == (&Type::Int, &Type::Long) && is_as_deep(ty, &member.returns)
        };
        if let Some(ty) = own.returns.ty.as_ref().filter(is_wider) {
            member.returns = ty.clone();
        }
    }
}

/// Whether `typed` returns in 32 bits all that `signature` allows 64 for. No test of the site can then need more.
pub fn has_narrow_results(signature: &Signature, typed: &AnswerFile) -> bool {
    let mut wide = signature.members().filter(|member| *member.returns.leaf() == Type::Long).peekable();
    let is_narrow = |member: &Function| {
        declaration(member, typed).and_then(|own| own.returns.ty.as_ref()).is_some_and(|ty| *ty.leaf() == Type::Int)
    };
    wide.peek().is_some() && wide.all(is_narrow)
}

/// Undoes an author's renaming of parameters, since other answers will have the `names` of the page.
pub fn restore_names(signature: &mut Signature, names: &[&str]) {
    let Signature::Function(Function { parameters, .. }) = signature else { return };
    let is_in_place = |(position, own): (usize, &judge_cases::Parameter)| {
        names.iter().position(|name| folded(name) == folded(&own.name)).is_none_or(|found| found == position)
    };
    let is_plain = |name: &&str| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    if names.len() == parameters.len() && names.iter().all(is_plain) && parameters.iter().enumerate().all(is_in_place) {
        parameters.iter_mut().zip(names).for_each(|(parameter, name)| parameter.name = (*name).to_owned());
    }
}

fn declaration<'a>(member: &Function, typed: &'a AnswerFile) -> Option<&'a Callable> {
    typed.outline.callables.iter().find(|own| {
        !own.is_private && folded(&own.name) == folded(&member.name) && own.parameters.len() == member.parameters.len()
    })
}

fn is_as_deep(a: &Type, b: &Type) -> bool {
    match (a, b) {
        (Type::List(a), Type::List(b)) => is_as_deep(a, b),
        _ => !matches!(a, Type::List(_)) && !matches!(b, Type::List(_)),
    }
}
