//! The names that a problem's presentation gives a Rust answer, and the glue for its tables.

use heck::ToSnakeCase;
use judge_cases::Type;
use judge_cases::presentation::{Api, Link, NodeClass};

use crate::run::language::Build;
use crate::run::language::presented::api_key;

const SHARED: &str = "::std::rc::Rc<::std::cell::RefCell";

/// The class that replaces or joins the usual nodes. LeetCode's `TreeNode` can be shared as it is.
pub fn own_class<'a>(build: &Build<'a>) -> Option<&'a NodeClass> {
    build.presentation.class().filter(|class| class.name() != "TreeNode")
}

/// Public items, for the module whose names the answer's own win over.
pub fn supplied(build: &Build<'_>) -> String {
    classes(build).chain(build.presentation.api().map(api)).collect()
}

/// Those of them that are types.
pub fn classes(build: &Build<'_>) -> impl Iterator<Item = String> {
    let interval = "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Interval { pub start: i32, pub end: i32 } \
        impl Interval { pub fn new(start: i32, end: i32) -> Self { Interval { start, end } } } ";
    let interval = build.presentation.allows_intervals().then(|| interval.to_owned());
    own_class(build).map(node).into_iter().chain(interval)
}

fn node(class: &NodeClass) -> String {
    let name = class.name();
    let field = |link: &Link| {
        format!("pub {}: {}<{SHARED}<{name}>>>, ", link.name(), if link.is_list() { "Vec" } else { "Option" })
    };
    let fields: String = class.links().iter().map(field).collect();
    format!(
        "#[derive(Debug, Default, PartialEq, Eq)] pub struct {name} {{ pub val: i32, {fields}}} \
         impl {name} {{ pub fn new(val: i32) -> Self {{ {name} {{ val, ..Default::default() }} }} }} "
    )
}

/// LeetCode has it as a method in some problems and a free function in others, under either spelling.
fn api(api: &Api) -> String {
    let parameters: String = api.parameters.iter().map(|name| format!("{name}: i32, ")).collect();
    let ask = format!("::judge_driver::ask({:?}, {})", api.name, api_key(api, |name| format!("i64::from({name})")));
    let ending =
        if api.returns == Type::Bool { format!("bool {{ {ask} != 0 }}") } else { format!("i32 {{ {ask} as i32 }}") };
    let mut names = vec![api.name.clone(), api.name.to_snake_case()];
    names.dedup();
    let functions: String = names.iter().map(|name| format!("pub fn {name}({parameters}) -> {ending} ")).collect();
    let methods: String = names.iter().map(|name| format!("fn {name}(&self, {parameters}) -> {ending} ")).collect();
    format!("{functions} pub trait JudgeApi {{ {methods} }} impl<T> JudgeApi for T {{}} ")
}

/// Tells the driver how to build the nodes and the intervals, whoever defines them.
pub fn traits(build: &Build<'_>, has_new: impl Fn(&str) -> bool) -> String {
    let mut glue = String::new();
    if let Some((class, name)) = build.presentation.class().zip(build.node_name()) {
        let blanks: String =
            class.links().iter().map(|link| format!("{}: Default::default(), ", link.name())).collect();
        let new = if has_new(name) {
            format!("{name}::new(value as _)")
        } else {
            format!("{name} {{ val: value as _, {blanks}}}")
        };
        let links: String = class.links().iter().map(|link| format!("(&mut self.{}).into(), ", link.name())).collect();
        glue += &format!(
            "impl judge_driver::Linked for {name} {{ fn alone(value: i64) -> Self {{ {new} }} \
             fn parts(&mut self) -> (i64, Vec<judge_driver::Link<'_, Self>>) {{ (self.val as i64, vec![{links}]) }} }}\n"
        );
    }
    if crate::run::language::signature::members(build).iter().any(|member| member.takes_intervals) {
        glue += "impl judge_driver::Argument for Interval { fn read(words: &mut judge_driver::Words, kind: &[u8]) -> Self { \
            let (start, end) = judge_driver::Argument::read(words, kind); Interval { start, end } } }\n";
    }
    glue
}

/// The statements that read a case's tables, and the one that comes before its call.
pub fn tables(build: &Build<'_>) -> (String, &'static str) {
    let nodes =
        build.node_name().map(|name| format!("let judge_nodes = judge_driver::Nodes::<{name}>::read(judge_words); "));
    let (api, install) = match build.presentation.api() {
        Some(_) => ("let judge_api: Vec<i64> = judge_words.read(\"long[]\"); ", "judge_driver::install(judge_api); "),
        None => ("", ""),
    };
    (nodes.unwrap_or_default() + api, install)
}
