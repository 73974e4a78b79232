//! What a Java answer needs to be one file that `java` runs.

use std::collections::{BTreeSet, HashMap};

use judge_cases::Type;
use tree_sitter::Node;

use super::CLASS;
use crate::run::language::Entry;
use crate::run::language::java::outline::{import_of, is_type, modifiers, parse};
use crate::run::language::java::{prepare, presented};
use crate::run::language::standalone::text::mentions;
use crate::run::language::standalone::{ApiTable, Script};
use crate::run::language::syntax::{Edit, children, descendants, field_text, rewrite, text_of, without_prose, words};

const SUPPLIED: [(&str, &str); 4] = [
    ("ListNode", include_str!("../../../drivers/java/judge_supplied/ListNode.java")),
    ("TreeNode", include_str!("../../../drivers/java/judge_supplied/TreeNode.java")),
    ("Interval", include_str!("../../../drivers/java/judge_supplied/Interval.java")),
    ("Pair", include_str!("../../../drivers/java/javafx/util/Pair.java")),
];

/// The classes that need no import beyond `java.util`. Any other may be from one of the packages that the judge supplies.
const USUAL: &str = "ArrayDeque ArrayList Arrays BitSet Boolean Byte CharSequence Character Collection Collections \
    Comparable Comparator Deque Double Entry Exception Float HashMap HashSet IllegalArgumentException \
    IllegalStateException Integer Iterable Iterator LinkedHashMap LinkedHashSet LinkedList List Long Map Math Node Object \
    Objects Optional Override PriorityQueue Queue Random RuntimeException Scanner Set Short Stack String StringBuffer \
    StringBuilder System TreeMap TreeSet ListNode TreeNode Interval Pair";

/// The answer and its helpers, in no package.
pub struct File {
    pub text: String,
    helpers: String,
    imports: BTreeSet<String>,
    code: String,
    /// For each class, the outermost one around it down to itself, and whether each needs an object of the last.
    classes: HashMap<String, Vec<(String, bool)>>,
}

impl File {
    pub fn new(script: &Script<'_>) -> anyhow::Result<File> {
        let build = script.build;
        let texts: Vec<&str> = [build.source].into_iter().chain(build.helpers).map(|file| &*file.text).collect();
        let (mut imports, mut code, mut classes) = (BTreeSet::new(), String::new(), HashMap::new());
        let mut files = Vec::new();
        for prepared in prepare::sources(&texts, matches!(build.entry, Entry::Program)) {
            let text = prepared.strip_prefix(&prepare::supplied_header()).unwrap_or(&prepared);
            let tree = parse(text);
            let mut edits = Vec::new();
            for import in children(tree.root_node()).into_iter().filter(|it| it.kind() == "import_declaration") {
                let is_ours = [prepare::PACKAGE, "javafx"].iter().any(|it| import_of(import, text).0.starts_with(it));
                // Nothing can be imported from a class that is in no package.
                let (name, is_static) = import_of(import, text);
                let own = name.strip_prefix(prepare::PACKAGE).map(|own| own.trim_start_matches('.'));
                if let Some(own) = own.filter(|own| is_static || own.contains('.')) {
                    anyhow::bail!(
                        "it imports from inside its own class {own}, which needs a package: write those names in full"
                    );
                }
                imports.extend((!is_ours && !files.is_empty()).then(|| text_of(import, text).to_owned()));
                edits.extend((is_ours || !files.is_empty()).then(|| (import.byte_range(), String::new())));
            }
            for node in descendants(tree.root_node()) {
                edits.extend(opened(node, text, script));
                if is_type(node) {
                    classes.insert(field_text(node, "name", text).to_owned(), nesting(node, text));
                }
            }
            code += &without_prose(tree.root_node(), text);
            files.push(rewrite(text, edits));
        }
        let text = files.remove(0);
        let helpers = files.iter().map(|helper| format!("{}\n\n", helper.trim())).collect();
        Ok(File { text, helpers, imports, code, classes })
    }

    fn nesting(&self, class: &str) -> Vec<(String, bool)> {
        let own = class.rsplit('.').next().unwrap_or(class);
        self.classes.get(own).cloned().unwrap_or_else(|| vec![(class.to_owned(), false)])
    }

    /// The name of `class` as code outside it writes that.
    pub fn path_to(&self, class: &str) -> String {
        self.nesting(class).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(".")
    }

    /// The expression that makes an object of `class`, less its arguments.
    pub fn creation(&self, class: &str) -> String {
        match &self.nesting(class)[..] {
            [.., (outer, _), (own, true)] if outer != own => format!("{}().new {own}", self.creation(outer)),
            _ => format!("new {}", self.path_to(class)),
        }
    }

    /// The answer with the imports on its first line, and before its classes the one that `java FILE` starts.
    pub fn answer(&self, script: &Script<'_>) -> String {
        let is_unusual = |word: &&str| {
            let is_class = word.starts_with(char::is_uppercase) && (word.contains(char::is_lowercase));
            is_class && !self.classes.contains_key(*word) && !mentions(USUAL, word)
        };
        let needs_all = words(&self.code).any(|word| is_unusual(&word));
        let packages =
            prepare::SUPPLIED.iter().filter(|it| **it == "java.util" || needs_all && it.starts_with("java."));
        let imports = packages.map(|package| format!("import {package}.*;")).chain(self.imports.iter().cloned());
        let imports: String = imports.filter(|import| !self.code.contains(import)).map(|import| import + " ").collect();
        let tree = parse(&self.text);
        let start = format!(
            "class JudgeStart {{ public static void main(String[] args) throws Throwable {{ {CLASS}.main(args); }} }} "
        );
        let items = children(tree.root_node());
        let last_import = items.iter().rfind(|item| item.kind() == "import_declaration").map(Node::end_byte);
        let start = last_import.map_or((0..0, start.clone()), |end| (end..end, format!(" {}", start.trim_end())));
        let mut edits = vec![start];
        if let Some(table) = &script.api {
            let users = items.iter().filter(|it| is_type(**it) && mentions(text_of(**it, &self.text), &table.api.name));
            let arguments = table.parameters(str::to_owned);
            let method = format!("{} {{ return {CLASS}.{}({arguments}); }} ", api_head(table), table.api.name);
            edits.extend(users.map(|class| (class.end_byte() - 1..class.end_byte() - 1, method.clone())));
        }
        imports + &rewrite(&self.text, edits)
    }

    /// The helpers, and the classes that the answer needs and does not define.
    pub fn supplied(&self, script: &Script<'_>) -> String {
        let is_lacking = |name: &str| !self.classes.contains_key(name);
        let is_needed =
            |name: &str| if name == "Pair" { mentions(&self.code, name) } else { script.needs_class(name, &self.code) };
        let mut text = self.helpers.clone();
        for (_, source) in SUPPLIED.iter().filter(|(name, _)| is_lacking(name) && is_needed(name)) {
            text.extend(source.split_once("public class ").map(|(_, class)| format!("class {class}\n")));
        }
        text.extend(script.build.special_nodes().filter(|_| is_lacking("Node")).map(|it| presented::node(it) + "\n"));
        // On LeetCode the API is inherited, from a class that each problem names differently.
        let tree = parse(&self.text);
        let bases =
            descendants(tree.root_node()).filter_map(|it| words(field_text(it, "superclass", &self.text)).nth(1));
        let bases: BTreeSet<&str> =
            bases.filter(|base| script.api.is_some() && is_lacking(base) && !mentions(USUAL, base)).collect();
        text + &String::from_iter(bases.iter().map(|base| format!("class {base} {{}}\n\n")))
    }
}

pub fn api_head(table: &ApiTable<'_>) -> String {
    let returns = if table.api.returns == Type::Bool { "boolean" } else { "int" };
    format!("static {returns} {}({})", table.api.name, table.parameters(|name| format!("int {name}")))
}

/// Drops the `private` of what the calls use: the entry, classes and constructors, and the fields of nodes.
fn opened(node: Node<'_>, text: &str, script: &Script<'_>) -> Option<Edit> {
    let name = field_text(node, "name", text);
    let is_used = match node.kind() {
        "method_declaration" => name == "main" || script.calls().any(|call| call.member.own.name == name),
        "field_declaration" => nesting(node, text).last().is_some_and(|(class, _)| class.ends_with("Node")),
        kind => kind == "constructor_declaration" || is_type(node),
    };
    let private = is_used.then(|| modifiers(node))?.into_iter().find(|keyword| keyword.kind() == "private")?;
    Some((private.byte_range(), String::new()))
}

fn nesting(node: Node<'_>, text: &str) -> Vec<(String, bool)> {
    let is_inner = |class: Node<'_>| {
        class.kind() == "class_declaration" && !modifiers(class).iter().any(|keyword| keyword.kind() == "static")
    };
    let classes = std::iter::successors(Some(node), Node::parent).filter(|node| is_type(*node));
    let mut nesting: Vec<_> =
        classes.map(|class| (field_text(class, "name", text).to_owned(), is_inner(class))).collect();
    nesting.reverse();
    nesting
}
