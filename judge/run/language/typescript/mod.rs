//! TypeScript answers, which need only Node.js: the judge removes their types itself.
//!
//! A compiler would be one more thing to install, would cost a second a file and would move every line.

mod erase;
mod lower;

use std::time::Duration;

use anyhow::ensure;
use judge_cases::{Function, Signature};
use tree_sitter::{Node, Tree};

use super::javascript::{self, type_name};
use super::standalone::{Script, Standalone};
use super::syntax::{self, Edit, descendants};
use super::{About, Build, Entry, Language, Outline};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

pub struct TypeScript;

fn parse(text: &str) -> Tree {
    syntax::parse(tree_sitter_typescript::LANGUAGE_TYPESCRIPT, text)
}

/// `text` as JavaScript, line for line. Syntax errors are left in it for Node.js to report.
pub(super) fn to_javascript(text: &str) -> anyhow::Result<String> {
    let tree = parse(text);
    let decorated = descendants(tree.root_node()).any(|node| node.kind() == "decorator");
    ensure!(!decorated || tree.root_node().has_error(), "decorators are not supported");
    Ok(erase::types(&lower::to_erasable(text)))
}

/// The child of `node` that is the keyword or sign `kind`.
fn token<'a>(node: Node<'a>, kind: &str) -> Option<Node<'a>> {
    node.children(&mut node.walk()).find(|child| child.kind() == kind)
}

impl Language for TypeScript {
    fn about(&self) -> About {
        About {
            name: "typescript",
            extensions: &["ts", "mts", "cts"],
            aliases: &[],
            time_factor: 2,
            tool: &javascript::NODE,
        }
    }

    fn outline(&self, text: &str) -> Outline {
        javascript::outline::read(&parse(text), text)
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        javascript::build(build, to_javascript)
    }

    fn standalone_extensions(&self) -> &'static [&'static str] {
        &["ts", "js"]
    }

    fn step_time(&self, entry: &Entry) -> Option<Duration> {
        javascript::JavaScript.step_time(entry)
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        javascript::explain_crash(prints)
    }

    fn without_crash_report(&self, prints: &str) -> String {
        javascript::without_crash_report(prints).to_owned()
    }

    fn warms_up(&self) -> bool {
        true
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        let text = &script.build.source.text;
        match script.extension() {
            "js" => javascript::standalone::write(script, &to_javascript(text)?, javascript::parse),
            _ => javascript::standalone::write(script, text, parse),
        }
    }

    fn starter(&self, signature: &Signature) -> String {
        let parameters = |function: &Function| {
            let each = function.parameters.iter().map(|p| format!("{}: {}", p.name, type_name(&p.ty)));
            each.collect::<Vec<_>>().join(", ")
        };
        let head = |f: &Function| format!("{}({}): {}", f.name, parameters(f), type_name(&f.returns));
        match signature {
            Signature::Function(function) => format!("function {} {{\n\n}}\n", head(function)),
            Signature::Design(design) => {
                let methods: String =
                    design.methods.iter().map(|m| format!("\n    {} {{\n\n    }}\n", head(m))).collect();
                let (class, parameters) = (&design.constructor.name, parameters(&design.constructor));
                format!("class {class} {{\n    constructor({parameters}) {{\n\n    }}\n{methods}}}\n")
            }
        }
    }
}
