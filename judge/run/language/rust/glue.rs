//! Writes the `main` function that joins an answer to the driver. The compiler infers most of the types.

use judge_cases::{Signature, Type};

use super::{ANSWER, outline, presented, spell};
use crate::run::language::presented::Pair;
use crate::run::language::signature::{Member, members};
use crate::run::language::syntax::words;
use crate::run::language::{Build, Callable, Declared, Entry};

pub fn write(build: &Build<'_>) -> String {
    let files = build.helpers.iter().chain([build.source]);
    let known: Vec<Callable> = files.flat_map(|file| outline::read(&file.text).callables).collect();
    let members = members(build);
    let decode = match build.entry {
        Entry::Function(_) => function_case(build, members[0], &known),
        Entry::Class { .. } if let Some(pair) = build.pair() => {
            function_case(build, Member { own: &pair.own, function: &pair.function, ..members[1] }, &known)
        }
        Entry::Class { owner, constructor, .. } => {
            let (class, (reads, passed)) = (owner.replace('.', "::"), arguments(members[0]));
            let object = match constructor {
                Some(_) => format!("{class}::new({})", passed.join(", ")),
                None => new_object(build, owner, &known),
            };
            let methods: String = members[1..].iter().map(|member| method(&class, *member)).collect();
            format!("judge_driver::design(judge_words, |judge_words| {{ {reads} move || {object} }}, &[\n{methods}])")
        }
        Entry::Program => return String::new(),
    };
    let plain_nodes = build.presentation.class().is_none().then(|| node_traits(build.signature, &known));
    let nodes = plain_nodes.unwrap_or_default() + &presented::traits(build, |class| has_constructor(class, 1, &known));
    format!("{nodes}fn main() {{ judge_driver::serve({ANSWER:?}, |judge_words| {{\n{decode}\n}}) }}\n")
}

fn function_case(build: &Build<'_>, member @ Member { own, function, .. }: Member<'_>, known: &[Callable]) -> String {
    let (reads, mut passed) = arguments(member);
    let object = own.owner.as_ref().map(|owner| new_object(build, owner, known)).unwrap_or_default();
    let callee = |own: &Callable, object: &str| match &own.owner {
        Some(owner) if own.is_static => format!("{}::{}", owner.replace('.', "::"), own.name),
        Some(_) => format!("({object}).{}", own.name),
        None => own.name.clone(),
    };
    // An answer that takes the argument by value can only return it, unless it is a shared tree.
    let returns_nothing = own.returns.ty == Some(Type::Void);
    let in_place = function.in_place.filter(|position| returns_nothing || passed[*position].starts_with('&'));
    let in_place = function.prefix().or(in_place);
    if let Some(changed) = in_place.map(|position| &mut passed[position]).filter(|passed| !passed.starts_with('&')) {
        *changed = format!("::std::clone::Clone::clone(&{changed})");
    }
    let passed = passed.join(", ");
    let call = match build.pair() {
        Some(Pair { first, second, shares_object, .. }) => {
            let sender = if first.is_static || object.is_empty() { "()" } else { &object };
            let receiver = if shares_object { "judge_sender" } else { &object };
            let borrow = if second.parameters[0].written.starts_with('&') { "&" } else { "" };
            let (there, back) = (callee(first, "judge_sender"), callee(second, receiver));
            format!(
                "{{ let mut judge_sender = {sender}; let judge_data = {there}({passed}); {back}({borrow}judge_data) }}"
            )
        }
        None => format!("{}({passed})", callee(own, &object)),
    };
    let result = match in_place {
        _ if member.is_node(&function.returns) => format!("judge_nodes.with({call})"),
        _ if build.presentation.takes_nodes() => format!("{{ {call}; judge_nodes }}"),
        Some(position) if function.prefix().is_some() => format!("({call}, judge_{position})"),
        Some(position) => format!("{{ {call}; judge_{position} }}"),
        None => call,
    };
    let (tables, install) = presented::tables(build);
    // The table unlinks its nodes when it is dropped, so the call must own it.
    let keep = if build.presentation.class().is_some() { "let judge_nodes = judge_nodes; " } else { "" };
    format!(
        "{tables}{reads} ::std::boxed::Box::new(move |judge_reply| {{ {keep}{install}judge_reply.returned(&{result}) }})"
    )
}

fn method(class: &str, member @ Member { own, function, .. }: Member<'_>) -> String {
    let (reads, passed) = arguments(member);
    let target = if own.is_static { format!("{class}::") } else { "judge_object.".to_owned() };
    let call = format!("{target}{}({})", own.name, passed.join(", "));
    let result = if function.returns == Type::Void { format!("{{ {call}; }}") } else { call };
    format!(
        "|judge_words| {{ {reads} ::std::boxed::Box::new(move |judge_object: &mut {class}, judge_reply| judge_reply.item(&{result})) }},\n"
    )
}

/// The statements that read the arguments, and the expressions that pass them.
fn arguments(member @ Member { own, function, .. }: Member<'_>) -> (String, Vec<String>) {
    let argument = |(position, (declared, ty)): (usize, (&Declared, &Type))| {
        let (storage_type, name) = (storage_type(declared, ty), format!("judge_{position}"));
        let read = match member.is_node(ty) {
            true => format!("let mut {name} = judge_nodes.argument(judge_words); "),
            false => format!("let mut {name}: {storage_type} = judge_words.read(\"{ty}\"); "),
        };
        (read, if declared.written.starts_with('&') { format!("&mut {name}") } else { name })
    };
    own.parameters.iter().zip(function.parameters.iter().map(|p| &p.ty)).enumerate().map(argument).unzip()
}

/// As much of the type that owns an argument as the compiler cannot infer.
fn storage_type(declared: &Declared, ty: &Type) -> String {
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

pub fn has_constructor(class: &str, arity: usize, known: &[Callable]) -> bool {
    known.iter().any(|own| own.is_constructor && own.owner.as_deref() == Some(class) && own.parameters.len() == arity)
}

pub fn new_object(build: &Build<'_>, owner: &str, known: &[Callable]) -> String {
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
fn node_traits(signature: &Signature, known: &[Callable]) -> String {
    let types = signature.members().flat_map(|f| f.parameters.iter().map(|p| &p.ty).chain([&f.returns]));
    let leaves: Vec<&Type> = types.map(Type::leaf).collect();
    let nodes = [(Type::ListNode, "list_like", "next: None"), (Type::TreeNode, "tree_like", "left: None, right: None")];
    let implement = |(node, implement, links): (Type, &str, &str)| {
        let literal = format!("|val| {node} {{ val, {links} }}");
        let new = if has_constructor(&node.to_string(), 1, known) { format!("{node}::new") } else { literal };
        format!("judge_driver::{implement}!({node}, {new});\n")
    };
    nodes.into_iter().filter(|(node, ..)| leaves.contains(&node)).map(implement).collect()
}
