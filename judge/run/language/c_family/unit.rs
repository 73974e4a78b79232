//! Puts an answer, what it leaves out and its glue into one translation unit, with its lines numbered as they were.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::outline::{included_file, main_of, parameter_nodes};
use super::syntax::{File, class_in};
use super::{ANSWER, Dialect, presented, test_code};
use crate::run::language::syntax::{Edit, field_text, rewrite, text_of, words};
use crate::run::language::{Build, Entry, SourceFile};

pub struct Unit {
    /// The library headers that the answer needs beside the prelude.
    headers: String,
    /// Our nodes, the helpers that the answer does not include itself, and the answer.
    body: String,
    pub helpers: Vec<SourceFile>,
}

/// What surrounds an answer so that its names win over the library's.
#[derive(Default)]
pub struct Isolation {
    pub opening: String,
    pub closing: String,
}

impl Unit {
    pub fn new(dialect: &Dialect, build: &Build<'_>) -> Unit {
        let sources = [build.source].into_iter().chain(build.helpers);
        let files: Vec<File<'_>> = sources.map(|source| File::parse(dialect, &source.text)).collect();
        let mut headers = headers_on_demand(dialect, &files);
        let answer = prepare(&files[0], build, &mut headers);
        let prepare_helper = |(helper, file): (&SourceFile, _)| SourceFile {
            name: helper.name.clone(),
            text: prepare(file, build, &mut headers),
        };
        let helpers = build.helpers.iter().zip(&files[1..]).map(prepare_helper).collect();
        let is_own = |node: &&str| files.iter().any(|file| (dialect.defines)(file, node));
        // A whole program is given no nodes, so their names are free for any use.
        let is_program = matches!(build.entry, Entry::Program);
        let own_nodes = ["ListNode", "TreeNode"].into_iter().filter(|node| is_program || is_own(node));
        let mut body: String = own_nodes.map(|node| format!("#define JUDGE_OWN_{node}\n")).collect();
        body += "#include \"judge_nodes.h\"\n";
        body += &presented::supplied(build, dialect.unit.ends_with(".cpp"), |name| is_own(&name));
        if !is_program {
            body += "#define main judge_own_main\n";
        }
        body += &include_remaining_helpers(build, &files);
        body += &format!("#line 1 \"{ANSWER}\"\n{answer}\n\n#line 1 \"judge-glue\"\n");
        Unit { headers, body, helpers }
    }

    pub fn text(&self, isolation: &Isolation, glue: &str) -> String {
        format!("{}{}{}{glue}{}", self.headers, isolation.opening, self.body, isolation.closing)
    }
}

pub fn headers_on_demand(dialect: &Dialect, files: &[File<'_>]) -> String {
    let mentioned: HashSet<&str> = files.iter().flat_map(|file| words(file.text)).collect();
    let is_mentioned = |name: &str| match name.strip_suffix('$') {
        Some(whole) => mentioned.contains(whole),
        None => mentioned.iter().any(|word| word.starts_with(name)),
    };
    let is_wanted = |names: &str| names.split(' ').any(is_mentioned);
    let wanted = dialect.headers_on_demand.iter().filter(|(_, names)| is_wanted(names));
    wanted.map(|(header, _)| include_if_present(&format!("<{header}>"))).collect()
}

/// Includes the helpers that nothing else does, which define what their headers declare.
pub fn include_remaining_helpers(build: &Build<'_>, files: &[File<'_>]) -> String {
    let included: Vec<&str> =
        files.iter().flat_map(|file| file.nodes().filter_map(|node| included_file(node, file.text))).collect();
    let is_remaining = |helper: &&SourceFile| {
        helper.text != build.source.text && !included.iter().any(|path| helper.name.ends_with(path))
    };
    build
        .helpers
        .iter()
        .filter(is_remaining)
        .map(|helper| format!("#include \"{}\"\n", helper.name.display()))
        .collect()
}

fn include_if_present(path: &str) -> String {
    format!("#if __has_include({path})\n#include {path}\n#endif\n")
}

/// `file` without repeats, tests and library includes, which move to `headers`, out of its macros' reach.
pub fn prepare(file: &File<'_>, build: &Build<'_>, headers: &mut String) -> String {
    let mut edits = Vec::new();
    let is_program = matches!(build.entry, Entry::Program);
    for item in file.globals() {
        if item.kind() == "preproc_include" {
            let is_helper = |path: &str| build.helpers.iter().any(|helper| helper.name.ends_with(path));
            let path = field_text(item, "path", file.text);
            // Where assert.h is included decides whether NDEBUG counts, and a path in a macro needs the macro.
            let must_stay = path.contains("assert") || !path.starts_with(['<', '"']);
            if !included_file(item, file.text).is_some_and(is_helper) && !must_stay {
                edits.push((item.byte_range(), String::new()));
                headers.extend((!path.contains("stdc++")).then(|| include_if_present(path)));
            }
        } else if extends_std(item, file.text) {
            let (start, end) = (item.start_byte(), item.end_byte());
            edits.extend([(start..start, "JUDGE_LEAVE ".to_owned()), (end..end, " JUDGE_RETURN".to_owned())]);
        }
    }
    if !is_program {
        edits.extend(test_code::of(file, build.entry).into_iter().map(|range| (range, String::new())));
    }
    if let Some(main) = main_of(file).filter(|main| is_program && !main.has_error()) {
        // It may be declared void, or end up in a namespace, where falling off its end would be a fault.
        let void = main.child_by_field_name("type").filter(|ty| text_of(*ty, file.text) == "void");
        edits.extend(void.map(|ty| (ty.byte_range(), "signed".to_owned())));
        let untyped = main.child_by_field_name("type").is_none().then(|| main.start_byte());
        edits.extend(untyped.map(|start| (start..start, "signed ".to_owned())));
        edits.push((main.end_byte() - 1..main.end_byte(), "return 0; }".to_owned()));
    }
    drop_repeats(file, file.globals(), &mut edits);
    rewrite(file.text, edits)
}

/// Whether `item` adds to namespace `std`, which cannot be done from inside the isolating namespace.
fn extends_std(item: Node<'_>, text: &str) -> bool {
    match item.kind() {
        "namespace_definition" => field_text(item, "name", text) == "std",
        "template_declaration" => text_of(item, text).split('{').take(1).any(|head| head.contains("struct std::")),
        _ => false,
    }
}

/// Keeps only the last definition of each name, as when several attempts were pasted into one file.
fn drop_repeats(file: &File<'_>, items: Vec<Node<'_>>, edits: &mut Vec<Edit>) {
    let mut kept: HashMap<_, Node<'_>> = HashMap::new();
    for item in items.into_iter().filter(|item| !item.has_error()) {
        if let Some((_, body)) = class_in(item) {
            drop_repeats(file, file.items(body), edits);
        }
        // Definitions under different conditions do not repeat each other.
        let Some(key) = identity(file, item).map(|identity| (item.parent().map(|parent| parent.id()), identity)) else {
            continue;
        };
        let is_copy = |earlier: &Node<'_>| text_of(*earlier, file.text) == text_of(item, file.text);
        // The first of two equal copies stays, since what lies between them may use it.
        let is_needless = kept.get(&key).is_some_and(is_copy);
        let dropped = if is_needless { Some(item) } else { kept.insert(key, item) };
        edits.extend(dropped.map(|node| (node.byte_range(), String::new())));
    }
}

/// What two definitions have in common if they cannot both stand.
fn identity(file: &File<'_>, item: Node<'_>) -> Option<String> {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    if let Some((class, _)) = class_in(item) {
        let name = class.child_by_field_name("name").or(item.child_by_field_name("declarator"))?;
        return Some(format!("class {}", text_of(name, file.text)));
    }
    match item.kind() {
        "function_definition" => {
            let mut declarator = field_text(item, "declarator", file.text).to_owned();
            for parameter in parameter_nodes(item)? {
                let written = text_of(parameter, file.text);
                let unnamed = written.strip_suffix(file.declared(parameter).0).unwrap_or(written);
                declarator = declarator.replacen(written, unnamed, 1);
            }
            Some(squeeze(&declarator))
        }
        "declaration" | "type_definition" => Some(squeeze(text_of(item, file.text))),
        _ => None,
    }
}
