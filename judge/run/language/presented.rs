//! What every language needs to know of a problem that presents its arguments.

use judge_cases::presentation::{Api, NodeClass};
use judge_cases::{Function, Presentation, Signature, Type};

use super::signature::members;
use super::syntax::words;
use super::{Build, Callable, Language, Outline, SourceFile};
use crate::host::sandbox::Launch;
use crate::run::answer::folded;
use crate::run::interface::Interface;

/// A pair of functions, seen as the one function that goes there and back.
pub struct Pair<'a> {
    pub first: &'a Callable,
    pub second: &'a Callable,
    /// The first's parameters with the second's result, as the answer and as the problem declare them.
    pub own: Callable,
    pub function: Function,
    pub shares_object: bool,
}

impl<'a> Build<'a> {
    pub(super) fn pair(&self) -> Option<Pair<'a>> {
        let shares_object = self.presentation.pair()?.shares_object;
        let [_, first, second] = members(self)[..] else { return None };
        let own = Callable { returns: second.own.returns.clone(), ..first.own.clone() };
        let function = Function { returns: second.function.returns.clone(), ..first.function.clone() };
        Some(Pair { first: first.own, second: second.own, own, function, shares_object })
    }

    /// The class of nodes, if it is one that a language does not supply to every answer.
    pub(super) fn special_nodes(&self) -> Option<&'a NodeClass> {
        self.presentation.class().filter(|class| class.name() == "Node")
    }

    /// What the answer calls its nodes: the innermost name in the first type that is one.
    pub(super) fn node_name(&self) -> Option<&'a str> {
        let class = self.presentation.class()?;
        let declared = members(self).into_iter().flat_map(|member| {
            let own = member.own.parameters.iter().zip(member.function.parameters.iter().map(|it| &it.ty));
            own.chain([(&member.own.returns, &member.function.returns)])
        });
        let mut written = declared.filter(|(_, ty)| **ty == Type::ListNode).map(|(declared, _)| &declared.written);
        // An alias for a pointer to a node is not the node.
        let has_usual = self.source.text.contains(&format!("<{}>", class.name()));
        let own = written.find(|written| written.contains(['*', '<']) && !has_usual);
        own.and_then(|written| words(written).filter(|word| *word != "const").last()).or(Some(class.name()))
    }
}

/// An expression for the key of a call of `api`, whose arguments `widen` makes 64-bit integers of.
pub fn api_key(api: &Api, widen: impl Fn(&str) -> String) -> String {
    api.parameters.iter().map(|name| widen(name)).collect::<Vec<_>>().join(&format!(" * {} + ", Api::KEY_STRIDE))
}

/// `launch`, with the variables that tell a driver which tables start a case.
pub fn with_tables(mut launch: Launch, presentation: &Presentation) -> Launch {
    if let Some(class) = presentation.class() {
        let links =
            class.links().iter().map(|link| format!(",{}{}", link.name(), if link.is_list() { "[]" } else { "" }));
        launch = launch.env("JUDGE_NODES", class.name().to_owned() + &String::from_iter(links));
    }
    presentation
        .api()
        .iter()
        .fold(launch, |launch, api| launch.env("JUDGE_API", format!("{}:{}", api.name, api.returns)))
}

/// `source` with another name for any stand-in for the API that it defines for its own tests. Every byte stays in place.
pub fn without_own_api(source: &SourceFile, outline: &Outline, presentation: &Presentation) -> SourceFile {
    let mut lines: Vec<String> = source.text.split_inclusive('\n').map(str::to_owned).collect();
    let is_api = |own: &&Callable| presentation.api().is_some_and(|api| folded(&api.name) == folded(&own.name));
    for Callable { name, line, .. } in outline.callables.iter().filter(is_api) {
        // An annotation or a result's type may stand on the lines above the name.
        if let Some(text) = lines.iter_mut().skip(line - 1).take(3).find(|text| text.contains(name)) {
            *text = text.replacen(name, &name.replacen(|c: char| c.is_ascii(), "_", 1), 1);
        }
    }
    SourceFile { name: source.name.clone(), text: lines.concat() }
}

/// An empty answer in `language`, under comments that say what the judge supplies.
pub fn starter(language: &dyn Language, interface: Interface<'_>) -> String {
    let (name, presentation) = (language.about().name, interface.presentation);
    let mut code = match interface.visible() {
        Signature::Design(design)
            if presentation.pair().is_some() && matches!(name, "c" | "javascript" | "typescript") =>
        {
            Vec::from_iter(design.methods.into_iter().map(|it| language.starter(&Signature::Function(it)))).join("\n")
        }
        signature => language.starter(&signature),
    };
    let mut supplied = Vec::new();
    if let Some(class) = presentation.class() {
        code = code.replace("Box<ListNode>", "Rc<RefCell<ListNode>>").replace("ListNode", class.name());
        let links: Vec<&str> = class.links().iter().map(|link| link.name()).collect();
        supplied.push(format!("{} (val, {})", class.name(), links.join(", ")));
    }
    supplied.extend(
        presentation.api().map(|api| format!("{}({}) -> {}", api.name, api.parameters.join(", "), api.returns)),
    );
    let comment = if name == "python" { "#" } else { "//" };
    supplied.iter().map(|what| format!("{comment} The judge supplies {what}.\n")).chain([code]).collect()
}
