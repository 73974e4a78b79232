//! The classes that a problem's presentation gives a Java answer.

use judge_cases::Type;
use judge_cases::presentation::{Api, Link, NodeClass};

use super::outline::{is_type, parse};
use super::prepare::PACKAGE;
use crate::run::language::presented::api_key;
use crate::run::language::syntax::{descendants, field_text, words};
use crate::run::language::{Build, SourceFile};

const API: &str = "JudgedApi";

/// A file of those that the answer does not define, and the import that its first line needs.
pub fn supplied(build: &Build<'_>) -> Option<(SourceFile, String)> {
    let text = &build.source.text;
    let tree = parse(text);
    let types: Vec<_> = descendants(tree.root_node()).filter(|node| is_type(*node)).collect();
    let has_helper = |name: &str| build.helpers.iter().any(|helper| helper.name.file_stem() == Some(name.as_ref()));
    let is_own = |name: &str| has_helper(name) || types.iter().any(|ty| field_text(*ty, "name", text) == name);
    let (mut classes, mut import) = (String::new(), String::new());
    classes.extend(build.special_nodes().filter(|_| !is_own("Node")).map(node));
    if let Some(api) = build.presentation.api() {
        classes += &self::api(api);
        import = format!("import static {PACKAGE}.{API}.*;");
        // On LeetCode it is inherited, from a class that each problem names differently.
        let is_entry = |ty: &&tree_sitter::Node<'_>| Some(field_text(**ty, "name", text)) == build.entry.owner();
        let base = types.iter().rfind(is_entry).and_then(|ty| words(field_text(*ty, "superclass", text)).nth(1));
        classes.extend(base.filter(|base| !is_own(base)).map(|base| format!("class {base} extends {API} {{}}\n")));
    }
    let file = SourceFile { name: "JudgedSupplied.java".into(), text: format!("package {PACKAGE};\n{classes}") };
    (!classes.is_empty()).then_some((file, import))
}

pub fn node(class: &NodeClass) -> String {
    let declare =
        |link: &Link| format!("{} {}", if link.is_list() { "java.util.List<Node>" } else { "Node" }, link.name());
    let start = |link: &Link| if link.is_list() { " = new java.util.ArrayList<>()" } else { "" };
    let fields: String =
        class.links().iter().map(|link| format!("public {}{}; ", declare(link), start(link))).collect();
    let parameters: String = class.links().iter().map(|link| format!(", {}", declare(link))).collect();
    let sets: String = class.links().iter().map(|link| format!("this.{0} = {0}; ", link.name())).collect();
    format!(
        "class Node {{ public int val; {fields}Node() {{}} Node(int val) {{ this.val = val; }} \
         Node(int val{parameters}) {{ this.val = val; {sets}}} }}\n"
    )
}

fn api(api: &Api) -> String {
    let parameters: Vec<String> = api.parameters.iter().map(|name| format!("int {name}")).collect();
    let (returns, test) = if api.returns == Type::Bool { ("boolean", " != 0") } else { ("int", "") };
    let (name, parameters, key) = (&api.name, parameters.join(", "), api_key(api, |name| format!("(long) {name}")));
    format!("class {API} {{ static {returns} {name}({parameters}) {{ return judge_driver.Api.ask({key}){test}; }} }}\n")
}
