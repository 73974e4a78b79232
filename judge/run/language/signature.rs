//! Pairs the problem's signature with the answer's callables, and encodes it for the drivers.

use std::sync::LazyLock;

use judge_cases::{Function, Signature};

use super::{Build, Callable, Entry};

static IMPLICIT_CONSTRUCTOR: LazyLock<Callable> =
    LazyLock::new(|| Callable { name: "constructor".into(), ..Callable::default() });

/// A function, a constructor or a method.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    /// As the answer declares it.
    pub own: &'a Callable,
    /// As the problem declares it.
    pub function: &'a Function,
}

/// The function, or the constructor and then the methods. A whole program has none.
pub fn members<'a>(entry: &'a Entry, signature: &'a Signature) -> Vec<Member<'a>> {
    let (first, methods) = match entry {
        Entry::Function(own) => (own, &[][..]),
        Entry::Class { constructor, methods, .. } => {
            (constructor.as_ref().unwrap_or(&IMPLICIT_CONSTRUCTOR), &methods[..])
        }
        Entry::Program => return Vec::new(),
    };
    [first]
        .into_iter()
        .chain(methods)
        .zip(signature.members())
        .map(|(own, function)| Member { own, function })
        .collect()
}

impl Member<'_> {
    /// `name:types:output:in place:declared`. `declared` reduces a parameter's written type to what its driver needs.
    /// A `+` before `in place` asks for a list of two: what was returned, and that argument.
    pub fn encode(self, declared: fn(&str) -> String) -> String {
        let Member { own, function } = self;
        let types: Vec<String> = function.parameters.iter().map(|p| p.ty.to_string()).collect();
        let sign = if function.prefix().is_some() { "+" } else { "" };
        let in_place = function.in_place.map(|position| format!("{sign}{position}")).unwrap_or_default();
        let declared: Vec<String> = own.parameters.iter().map(|p| declared(&p.written)).collect();
        format!("{}:{}:{}:{in_place}:{}", own.name, types.join(","), function.output(), declared.join(","))
    }
}

/// A driver's command-line arguments: the kind of entry, its `class` as the driver names it, then each member.
pub fn arguments(build: &Build<'_>, class: &str, declared: fn(&str) -> String) -> Vec<String> {
    let kind = match build.entry {
        Entry::Function(own) if own.owner.is_some() && !own.is_static => "method",
        Entry::Function(_) => "function",
        Entry::Class { .. } => "class",
        Entry::Program => "program",
    };
    let members = members(build.entry, build.signature).into_iter().map(|member| member.encode(declared));
    [kind.to_owned(), class.to_owned()].into_iter().chain(members).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_have_the_answers_names_and_the_problems_types() {
        let text = "class A { void Fill(char c, String[] rows) {} }";
        let methods = super::super::named("java").unwrap().outline(text).callables;
        let encode = |entry: Entry, signature: &str| -> Vec<String> {
            members(&entry, &signature.parse().unwrap()).iter().map(|member| member.encode(str::to_owned)).collect()
        };
        let function = encode(Entry::Function(methods[0].clone()), "fill(c: char, g: char[][]) -> in place g");
        assert_eq!(function, ["Fill:char,char[][]:char[][]:1:char,String[]"]);
        let class =
            encode(Entry::Class { owner: "A".into(), constructor: None, methods }, "A(); fill(c: char, n: long)");
        assert_eq!(class, ["constructor::void::", "Fill:char,long:void::char,String[]"]);
    }
}
