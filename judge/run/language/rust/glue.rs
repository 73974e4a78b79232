//! Writes the `main` function that joins an answer to the driver. The compiler infers most of the types.

use judge_cases::{Function, Signature, Type};

use super::{ANSWER, outline, spell};
use crate::run::language::native::{kind, words};
use crate::run::language::{Build, Callable, Declared, Entry};

pub fn write(build: &Build<'_>) -> String {
    let files = build.helpers.iter().chain([build.source]);
    let known: Vec<Callable> = files.flat_map(|file| outline::read(&file.text).callables).collect();
    let (decode, functions) = match (build.entry, build.signature) {
        (Entry::Function(callable), Signature::Function(function)) => {
            (function_case(build, callable, function, &known), vec![function])
        }
        (Entry::Class { owner, constructor, methods }, Signature::Design(design)) => {
            let class = owner.replace('.', "::");
            let (reads, object) = match constructor {
                Some(own) => {
                    let (reads, passed) = arguments(own, &design.constructor);
                    (reads, format!("{class}::new({})", passed.join(", ")))
                }
                None => (String::new(), new_object(build, owner, &known)),
            };
            let methods: String = methods.iter().zip(&design.methods).map(|(own, m)| method(&class, own, m)).collect();
            let decode = format!(
                "judge_driver::design(judge_words, |judge_words| {{ {reads} move || {object} }}, &[\n{methods}])"
            );
            (decode, design.methods.iter().chain([&design.constructor]).collect())
        }
        _ => return String::new(),
    };
    let nodes = node_traits(&functions, &known);
    format!("{nodes}fn main() {{ judge_driver::serve({ANSWER:?}, |judge_words| {{\n{decode}\n}}) }}\n")
}

fn function_case(build: &Build<'_>, callable: &Callable, function: &Function, known: &[Callable]) -> String {
    let (reads, mut passed) = arguments(callable, function);
    let target = match &callable.owner {
        Some(owner) if callable.is_static => format!("{}::", owner.replace('.', "::")),
        Some(owner) => format!("({}).", new_object(build, owner, known)),
        None => String::new(),
    };
    // An answer that takes the argument by value can only return it, unless it is a shared tree.
    let returns_nothing = callable.returns.ty == Some(Type::Void);
    let in_place = function.in_place.filter(|position| returns_nothing || passed[*position].starts_with('&'));
    if let Some(changed) = in_place.map(|position| &mut passed[position]).filter(|passed| !passed.starts_with('&')) {
        *changed = format!("::std::clone::Clone::clone(&{changed})");
    }
    let call = format!("{target}{}({})", callable.name, passed.join(", "));
    let result = in_place.map_or(call.clone(), |position| format!("{{ {call}; judge_{position} }}"));
    format!("{reads} ::std::boxed::Box::new(move |judge_reply| judge_reply.returned(&{result}))")
}

fn method(class: &str, own: &Callable, function: &Function) -> String {
    let (reads, passed) = arguments(own, function);
    let target = if own.is_static { format!("{class}::") } else { "judge_object.".to_owned() };
    let call = format!("{target}{}({})", own.name, passed.join(", "));
    let result = if function.returns == Type::Void { format!("{{ {call}; }}") } else { call };
    format!(
        "|judge_words| {{ {reads} ::std::boxed::Box::new(move |judge_object: &mut {class}, judge_reply| judge_reply.item(&{result})) }},\n"
    )
}

/// The statements that read the arguments, and the expressions that pass them.
fn arguments(own: &Callable, function: &Function) -> (String, Vec<String>) {
    let argument = |(position, (declared, ty)): (usize, (&Declared, &Type))| {
        let (holder, name) = (holder(declared, ty), format!("judge_{position}"));
        let read = format!("let mut {name}: {holder} = judge_words.read({:?}); ", kind(ty));
        (read, if declared.written.starts_with('&') { format!("&mut {name}") } else { name })
    };
    own.parameters.iter().zip(function.parameters.iter().map(|p| &p.ty)).enumerate().map(argument).unzip()
}

/// As much of the type that owns an argument as the compiler cannot infer.
fn holder(declared: &Declared, ty: &Type) -> String {
    let is_generic = words(&declared.written).any(|word| matches!(word.as_bytes(), b"impl" | [b'A'..=b'Z']));
    let is_slice = |referent: &str| {
        referent.strip_suffix(']').is_some_and(|inner| !inner.rsplit(']').take(1).any(|end| end.contains(';')))
    };
    match declared.written.strip_prefix('&') {
        _ if is_generic && declared.ty.is_none() => spell(ty),
        Some(referent) if is_slice(referent) => "::std::vec::Vec<_>".to_owned(),
        Some(referent) if referent.ends_with("str") => "::std::string::String".to_owned(),
        _ => "_".to_owned(),
    }
}

fn has_constructor(class: &str, arity: usize, known: &[Callable]) -> bool {
    known.iter().any(|own| own.is_constructor && own.owner.as_deref() == Some(class) && own.parameters.len() == arity)
}

fn new_object(build: &Build<'_>, owner: &str, known: &[Callable]) -> String {
    let class = owner.replace('.', "::");
    if has_constructor(owner, 0, known) {
        format!("{class}::new()")
    } else if outline::has_fields(&build.source.text, owner.rsplit('.').next().unwrap_or(owner)) {
        format!("<{class} as ::std::default::Default>::default()")
    } else {
        format!("{class} {{}}")
    }
}

/// Tells the driver how to build and walk the nodes that the problem has, whoever defines them.
fn node_traits(functions: &[&Function], known: &[Callable]) -> String {
    let types = functions.iter().flat_map(|f| f.parameters.iter().map(|p| &p.ty).chain([&f.returns]));
    let leaves: Vec<&Type> = types.map(Type::leaf).collect();
    let nodes = [(Type::ListNode, "list_like", "next: None"), (Type::TreeNode, "tree_like", "left: None, right: None")];
    let implement = |(node, implement, links): (Type, &str, &str)| {
        let literal = format!("|val| {node} {{ val, {links} }}");
        let new = if has_constructor(&node.to_string(), 1, known) { format!("{node}::new") } else { literal };
        format!("judge_driver::{implement}!({node}, {new});\n")
    };
    nodes.into_iter().filter(|(node, ..)| leaves.contains(&node)).map(implement).collect()
}
