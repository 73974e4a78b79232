//! Pairs the problem's signature with the answer's callables, and encodes it for the drivers.

use std::sync::LazyLock;

use judge_cases::{Function, Presentation, Type};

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
    pub presentation: &'a Presentation,
    /// Whether it takes its lists of pairs as objects with `start` and `end`.
    pub takes_intervals: bool,
}

/// The function, or the constructor and then the methods. A whole program has none.
pub fn members<'a>(build: &Build<'a>) -> Vec<Member<'a>> {
    let Build { entry, signature, presentation, source, .. } = *build;
    let takes_intervals = |own| presentation.allows_intervals() && wants_intervals(own, &source.text);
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
        .map(|(own, function)| Member { own, function, presentation, takes_intervals: takes_intervals(own) })
        .collect()
}

/// Without types, an answer shows it by reading a `start` that it never sets.
fn wants_intervals(own: &Callable, text: &str) -> bool {
    let is_untyped = own.parameters.iter().all(|parameter| parameter.written.is_empty());
    let code = || text.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/', '*']));
    let sets_start = |line: &str| ["self.start", "this.start"].iter().any(|field| line.starts_with(field));
    own.parameters.iter().any(|parameter| parameter.written.contains("Interval"))
        || is_untyped && code().any(|line| line.contains(".start") && !sets_start(line))
}

impl Member<'_> {
    /// Whether `ty` stands for a node of the case's table.
    pub fn is_node(self, ty: &Type) -> bool {
        *ty == Type::ListNode && self.presentation.class().is_some()
    }

    /// `name:types:output:in place:declared`. `declared` reduces a parameter's written type to what its driver needs.
    /// A `+` before `in place` asks for a list of two: what was returned, and that argument.
    pub fn encode(self, declared: fn(&str) -> String) -> String {
        let Member { own, function, presentation, takes_intervals } = self;
        let spell = |ty: &Type| match ty.to_string() {
            _ if self.is_node(ty) => "Node".to_owned(),
            pairs if takes_intervals && pairs == "int[][]" => "Interval[]".to_owned(),
            plain => plain,
        };
        let types: Vec<String> = function.parameters.iter().map(|p| spell(&p.ty)).collect();
        let output = match function.output() {
            ty if self.is_node(ty) => spell(ty),
            Type::Void if presentation.takes_nodes() => "Watched".to_owned(),
            ty => ty.to_string(),
        };
        let sign = if function.prefix().is_some() { "+" } else { "" };
        let in_place = function.in_place.map(|position| format!("{sign}{position}")).unwrap_or_default();
        let declared: Vec<String> = own.parameters.iter().map(|p| declared(&p.written)).collect();
        format!("{}:{}:{output}:{in_place}:{}", own.name, types.join(","), declared.join(","))
    }
}

/// A driver's command-line arguments: the kind of entry, its `class` as the driver names it, then each member.
pub fn arguments(build: &Build<'_>, class: &str, declared: fn(&str) -> String) -> Vec<String> {
    let kind = match build.entry {
        Entry::Function(own) if build.presentation.api().is_some_and(|api| own.takes_only(&api.name)) => "curried",
        Entry::Class { .. } if let Some(pair) = build.presentation.pair() => {
            if pair.shares_object {
                "shared-pair"
            } else {
                "pair"
            }
        }
        Entry::Function(own) if own.owner.is_some() && !own.is_static => "method",
        Entry::Function(_) => "function",
        Entry::Class { .. } => "class",
        Entry::Program => "program",
    };
    let members = members(build).into_iter().map(|member| member.encode(declared));
    [kind.to_owned(), class.to_owned()].into_iter().chain(members).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_have_the_answers_names_and_the_problems_types() {
        let text = "class A { void Fill(char c, String[] rows) {} }";
        let methods = super::super::named("java").unwrap().outline(text).callables;
        let encode = |own: &Callable, signature: &str, present: &[String]| {
            let stored = signature.parse().unwrap();
            let presentation = &Presentation::parse(present, &stored).unwrap();
            let visible = presentation.visible(&stored);
            let function = visible.members().last().unwrap();
            Member { own, function, presentation, takes_intervals: false }.encode(str::to_owned)
        };
        let function = encode(&methods[0], "fill(c: char, g: char[][]) -> in place g", &[]);
        assert_eq!(function, "Fill:char,char[][]:char[][]:1:char,String[]");
        assert_eq!(encode(&methods[0], "A(); fill(c: char, n: long)", &[]), "Fill:char,long:void::char,String[]");
        let present = ["l is hidden".to_owned(), "p is a node of l".to_owned()];
        let presented = encode(&methods[0], "fill(l: ListNode, p: int, k: int) -> in place l", &present);
        assert_eq!(presented, "Fill:Node,int:Watched::char,String[]");
    }
}
