//! Turns a file that was saved from a site or cut from a project into the root of a crate.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use tree_sitter::Node;

use super::outline::{attributes, implemented, implements_an_outer_trait, is_main, is_public, module_in_a_file, parse};
use super::presented;
use crate::run::language::syntax::{Edit, children, descendants, field_text, rewrite, text_of, words};
use crate::run::language::{Build, Entry};

/// The names that an answer may use without importing them, by module.
const SUPPLIED: [(&str, &str); 5] = [
    ("std::collections", "BTreeMap BTreeSet BinaryHeap HashMap HashSet LinkedList VecDeque"),
    ("std::cmp", "Ordering Reverse max min"),
    ("std::cell", "RefCell"),
    ("std::rc", "Rc"),
    ("crate::judge_nodes", "ListNode TreeNode"),
];

/// The answer with its lines where they were, followed by what it leaves out.
pub fn crate_root(build: &Build<'_>) -> String {
    let ((code, modules), (paths, classes)) = (own_code(build), supplied(build));
    let mut names = presented::supplied(build);
    names.extend(paths.iter().map(|(module, names)| format!("pub use {module}::{{{}}}; ", names.join(", "))));
    names.extend(classes.iter().map(|class| format!("#[derive(Default)] pub struct {class}; ")));
    // They come through a glob import, over which the answer's own definitions and imports win.
    format!(
        "{code}\n#[path = \"judge-nodes.rs\"] mod judge_nodes; mod judge_names {{ {names} }} use judge_names::*; {modules}"
    )
}

/// The answer with its lines where they were, and the declarations of the helpers that it leaves undeclared.
pub fn own_code(build: &Build<'_>) -> (String, String) {
    let text = &build.source.text;
    let tree = parse(text);
    let items = children(tree.root_node());
    let mut edits = Vec::new();
    if !matches!(build.entry, Entry::Program) {
        edits.extend(items.iter().filter(|item| is_main(**item, text) && !item.has_error()).map(|main| removal(*main)));
    }
    edits.extend(items.iter().filter(|item| is_test_or_project_code(**item, text)).map(|item| removal(*item)));
    edits.extend(items.iter().filter_map(|item| without_super(*item, text)));
    edits.extend(crate_imports(build, &items).map(|(item, _)| removal(item)));
    drop_repeats(&items, text, &mut edits);
    open_modules(tree.root_node(), &mut edits);
    let modules = resolve_imports(build, &items, &mut edits);
    (rewrite(text, edits), modules)
}

/// The first unavailable crate that the answer imports. Its imports are dropped, in case only tests need it.
pub fn absent_crate(build: &Build<'_>) -> Option<String> {
    let tree = parse(&build.source.text);
    crate_imports(build, &children(tree.root_node())).next().map(|(_, name)| name.to_owned())
}

fn crate_imports<'t, 'a>(build: &'a Build<'_>, items: &[Node<'t>]) -> impl Iterator<Item = (Node<'t>, &'a str)> {
    let text = &build.source.text;
    let imported = |item: Node<'t>| match item.kind() {
        "extern_crate_declaration" => Some(field_text(item, "name", text)),
        "use_declaration" => words(field_text(item, "argument", text)).next(),
        _ => None,
    };
    // A path may also start at a type, or at a module that another line defines or imports.
    let is_crate = move |item: Node<'t>, name: &str| {
        let brings_it = |other: &Node<'t>| match other.kind() {
            "mod_item" => field_text(*other, "name", text) == name,
            "use_declaration" => {
                *other != item && words(field_text(*other, "argument", text)).skip(1).any(|word| word == name)
            }
            _ => false,
        };
        !matches!(name, "std" | "core" | "alloc" | "crate" | "super" | "self")
            && name.starts_with(char::is_lowercase)
            && !items.iter().any(brings_it)
    };
    items.iter().filter_map(move |&item| Some((item, imported(item).filter(|name| is_crate(item, name))?)))
}

/// Whether `item` only serves the answer's tests, or the project that it was cut from.
fn is_test_or_project_code(item: Node<'_>, text: &str) -> bool {
    !item.has_error()
        && match item.kind() {
            "mod_item" => matches!(field_text(item, "name", text), "test" | "tests"),
            "inner_attribute_item" => text_of(item, text).starts_with("#![feature"),
            "impl_item" => implements_an_outer_trait(item, text),
            _ => false,
        }
}

/// `impl super::Solution` adds to the class that we supply.
fn without_super(item: Node<'_>, text: &str) -> Option<Edit> {
    let class = item.child_by_field_name("type").filter(|_| item.kind() == "impl_item")?;
    text_of(class, text).starts_with("super::").then(|| (class.byte_range(), implemented(item, text).to_owned()))
}

fn removal(item: Node<'_>) -> Edit {
    (attributes(item).last().unwrap_or(item).start_byte()..item.end_byte(), String::new())
}

/// The names that the answer may use without importing them, by module, and the classes that it only implements.
pub fn supplied<'a>(build: &Build<'a>) -> (Vec<(&'static str, Vec<&'static str>)>, BTreeSet<&'a str>) {
    let text = &build.source.text;
    let tree = parse(text);
    let items = children(tree.root_node());
    let conflicts = globbed_names(build, &items);
    let is_replaced = |name: &str| presented::own_class(build).is_some_and(|class| class.name() == name);
    let wanted = |names| words(names).filter(|name| !conflicts.contains(*name) && !is_replaced(name)).collect();
    let classes = items.iter().filter(|item| item.kind() == "impl_item").map(|block| implemented(*block, text));
    let classes = classes.filter(|class| class.starts_with("Solution") && !conflicts.contains(*class)).collect();
    (SUPPLIED.iter().map(|&(module, names)| (module, wanted(names))).collect(), classes)
}

/// The names that the answer's own glob imports may bring, which would tie with ours.
fn globbed_names(build: &Build<'_>, items: &[Node<'_>]) -> BTreeSet<String> {
    let imports = items.iter().map(|item| field_text(*item, "argument", &build.source.text));
    let mut names = BTreeSet::new();
    for glob in imports.filter(|path| path.contains('*')) {
        if glob.contains("atomic") {
            names.insert("Ordering".to_owned());
        } else if !glob.starts_with("std") {
            for file in build.helpers.iter().chain([build.source]) {
                let tree = parse(&file.text);
                let is_free = |item: &Node<'_>| !is_in(*item, "impl_item") && is_public(*item);
                let exported = descendants(tree.root_node()).filter(is_free);
                names.extend(exported.map(|item| field_text(item, "name", &file.text).to_owned()));
            }
        }
    }
    names
}

/// Whether `item` is directly in the body of a node of this kind.
fn is_in(item: Node<'_>, kind: &str) -> bool {
    item.parent().and_then(|body| body.parent()).is_some_and(|outer| outer.kind() == kind)
}

/// Keeps only the last definition of each name, as when several attempts were pasted into one file.
fn drop_repeats(items: &[Node<'_>], text: &str, edits: &mut Vec<Edit>) {
    let mut latest = HashMap::new();
    for &item in items.iter().filter(|item| !item.has_error()) {
        let is_inherent = item.kind() == "impl_item" && item.child_by_field_name("trait").is_none();
        let members = item.child_by_field_name("body").filter(|_| is_inherent).map_or(vec![item], children);
        let owner = if is_inherent { field_text(item, "type", text) } else { "" };
        for member in members {
            let name = field_text(member, if member.kind() == "use_declaration" { "argument" } else { "name" }, text);
            let is_conditional = attributes(member).chain(attributes(item)).any(|a| text_of(a, text).contains("cfg"));
            if !matches!(name, "" | "_") && !is_conditional && member.kind() != "macro_definition" {
                edits.extend(latest.insert((owner, member.kind(), name), member).map(removal));
            }
        }
    }
}

/// Lets the glue, which is in the root, reach into the file's modules.
fn open_modules(root: Node<'_>, edits: &mut Vec<Edit>) {
    for module in descendants(root).filter(|node| node.kind() == "mod_item") {
        for item in module.child_by_field_name("body").map(children).unwrap_or_default() {
            let members = match item.kind() {
                "impl_item" if item.child_by_field_name("trait").is_none() => {
                    item.child_by_field_name("body").map(children).unwrap_or_default()
                }
                _ => vec![item],
            };
            let is_hidden = |member: &Node<'_>| {
                matches!(member.kind(), "function_item" | "struct_item" | "mod_item") && !is_public(*member)
            };
            let starts = members.into_iter().filter(is_hidden).map(|member| member.start_byte());
            edits.extend(starts.map(|start| (start..start, "pub ".to_owned())));
        }
    }
}

/// Points imports from the answer's project at its helpers, whose declarations it returns, and drops the others.
fn resolve_imports(build: &Build<'_>, items: &[Node<'_>], edits: &mut Vec<Edit>) -> String {
    let text = &build.source.text;
    let is_helper = |module: &str| {
        let is_its = |file: &Path| file.with_extension("") == Path::new(module) || file.starts_with(module);
        build.helpers.iter().any(|helper| is_its(&helper.name))
    };
    let is_declared =
        |module: &str| items.iter().any(|item| item.kind() == "mod_item" && field_text(*item, "name", text) == module);
    let is_node_library = |path: &str| {
        let is_foreign = words(path).next().is_some_and(|first| first != "self" && !is_declared(first));
        is_foreign && words(path).any(|name| matches!(name, "ListNode" | "TreeNode"))
    };
    let mut undeclared = BTreeSet::new();
    for &item in items.iter().filter(|item| item.kind() == "use_declaration") {
        let path = field_text(item, "argument", text);
        match module_in_a_file(item, text) {
            Some(module) if is_declared(module) || is_helper(module) => {
                undeclared.extend(Some(module).filter(|module| !is_declared(module)));
                let parents = descendants(item).filter(|node| node.kind() == "super");
                edits.extend(parents.map(|parent| (parent.byte_range(), "crate".to_owned())));
            }
            Some(name) if items.iter().any(|item| is_enum_named(*item, name, text)) => {}
            _ if matches!(words(path).next(), Some("crate" | "super")) => edits.push(removal(item)),
            _ if is_node_library(path) => edits.push(removal(item)),
            _ => {}
        }
    }
    undeclared.into_iter().map(|module| format!("mod {module}; ")).collect()
}

fn is_enum_named(item: Node<'_>, name: &str, text: &str) -> bool {
    item.kind() == "enum_item" && field_text(item, "name", text) == name
}
