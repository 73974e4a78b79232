//! JavaScript answers. TypeScript ones become JavaScript first, and share all that is here.

mod modules;
mod node;
pub(super) mod outline;
mod queue_version;
mod recent;
pub(super) mod standalone;
mod top_level;
mod types;

use std::time::Duration;

use judge_cases::{Function, Signature, Type};
pub(super) use node::{NODE, build, explain_crash, without_crash_report};
use tree_sitter::Tree;

use super::standalone::{Script, Standalone};
use super::{About, Build, Entry, Language, Outline, syntax};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

pub struct JavaScript;

pub(super) fn parse(text: &str) -> Tree {
    syntax::parse(tree_sitter_javascript::LANGUAGE, text)
}

impl Language for JavaScript {
    fn about(&self) -> About {
        About {
            name: "javascript",
            extensions: &["js", "mjs", "cjs"],
            aliases: &["node", "nodejs"],
            time_factor: 2,
            tool: &NODE,
        }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(&parse(text), text)
    }

    fn build(&self, answer: &Build<'_>) -> Result<Launch, Halt> {
        build(answer, |text| Ok(text.to_owned()))
    }

    fn standalone_extensions(&self) -> &'static [&'static str] {
        &["js", "cjs"]
    }

    fn step_time(&self, entry: &Entry) -> Option<Duration> {
        (!matches!(entry, Entry::Program)).then_some(Duration::from_nanos(4))
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        explain_crash(prints)
    }

    fn without_crash_report(&self, prints: &str) -> String {
        without_crash_report(prints).to_owned()
    }

    fn warms_up(&self) -> bool {
        true
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script, &script.build.source.text, parse)
    }

    fn starter(&self, signature: &Signature) -> String {
        match signature {
            Signature::Function(function) => documented(&format!("var {}", function.name), function),
            Signature::Design(design) => {
                let class = &design.constructor.name;
                let methods = design.methods.iter().map(|m| documented(&format!("{class}.prototype.{}", m.name), m));
                let constructor = documented(&format!("var {class}"), &design.constructor);
                [constructor].into_iter().chain(methods).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

/// An empty function with its JSDoc comment, assigned to `target`.
fn documented(target: &str, function: &Function) -> String {
    let tags: String =
        function.parameters.iter().map(|p| format!(" * @param {{{}}} {}\n", type_name(&p.ty), p.name)).collect();
    let names: Vec<&str> = function.parameters.iter().map(|p| p.name.as_str()).collect();
    let returns = type_name(&function.returns);
    format!("/**\n{tags} * @return {{{returns}}}\n */\n{target} = function ({}) {{\n\n}};\n", names.join(", "))
}

/// `ty` as TypeScript and JSDoc write it.
pub(super) fn type_name(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long | Type::Double => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Char | Type::String => "string".into(),
        Type::List(item) if matches!(**item, Type::ListNode | Type::TreeNode) => format!("Array<{}>", type_name(item)),
        Type::List(item) => format!("{}[]", type_name(item)),
        Type::ListNode | Type::TreeNode => format!("{ty} | null"),
        Type::Void => "void".into(),
    }
}
