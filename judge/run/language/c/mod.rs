//! C answers, written by LeetCode's conventions.

mod convention;
mod glue;
mod standalone;

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use judge_cases::{Function, Signature, Type};

use super::c_family::syntax::{File, class_in};
use super::c_family::{self, Dialect, Isolation, crash, outline, recent};
use super::standalone::{Script, Standalone};
use super::syntax::field_text;
use super::toolchain::Tool;
use super::{About, Build, Entry, Language, Outline};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

pub struct C;

pub static COMPILER: Tool = Tool {
    commands: &["gcc", "clang", "cc"],
    variable: "JUDGE_CC",
    install: "install GCC or Clang (apt install gcc, xcode-select --install)",
    inspect: |command| c_family::inspect(command, "c", &["-std=gnu17", "-std=gnu11"], &[]),
};

static DIALECT: Dialect = Dialect {
    grammar: || tree_sitter_c::LANGUAGE.into(),
    tool: &COMPILER,
    unit: "judge_unit.c",
    // Without the first, whether a plain `inline` function links would depend on the optimiser.
    flags: &["-fgnu89-inline", "-D_GNU_SOURCE"],
    driver: &driver_files!["c": "judge_prelude.h"],
    precompiles_prelude: false,
    predefined: &["ONLINE_JUDGE"],
    headers_on_demand: &[("uthash.h", "UT_hash_handle")],
    defines: |file, name| {
        file.globals().into_iter().filter_map(class_in).any(|(node, _)| field_text(node, "name", file.text) == name)
    },
    isolate,
};

/// Gives the answer's `y1` or `index` another name than the library's.
fn isolate(build: &Build<'_>, error_words: &HashSet<&str>) -> Isolation {
    let files = build.helpers.iter().chain([build.source]).map(|file| File::parse(&DIALECT, &file.text));
    let may_clash = |name: &&str| *name != "main" && error_words.contains(name);
    let names: BTreeSet<&str> = files.flat_map(|file| file.global_names()).filter(may_clash).collect();
    let opening = names.iter().map(|name| format!("#undef {name}\n#define {name} judge_own_{name}\n")).collect();
    Isolation { opening, closing: String::new() }
}

impl Language for C {
    fn about(&self) -> About {
        About { name: "c", extensions: &["c"], aliases: &[], time_factor: 1, tool: &COMPILER }
    }

    fn outline(&self, text: &str) -> Outline {
        let file = File::parse(&DIALECT, text);
        outline::describe(&file, &["c"], convention::routines(&file).into_iter().map(|own| own.callable).collect())
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        // C23 rejects some older code, so it is only for answers that use it.
        let needs = recent::in_c(&build.code(self));
        let standard = (!needs.is_empty()).then_some("-std=gnu2x");
        c_family::build(&DIALECT, build, &glue::write(build), standard, |_| needs.clone())
    }

    fn step_time(&self, _: &Entry) -> Option<Duration> {
        Some(Duration::from_nanos(1))
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        crash::explain(prints)
    }

    fn without_crash_report(&self, prints: &str) -> String {
        crash::without_report(prints)
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        let design = match signature {
            Signature::Function(function) => return stub(&function.name, None, function, &spell(&function.returns)),
            Signature::Design(design) => design,
        };
        let class = signature.name();
        let name = |member: &str| with_initial(class, str::to_lowercase) + &with_initial(member, str::to_uppercase);
        let object = format!("{class}* obj");
        let method = |m: &Function| format!("\n{}", stub(&name(&m.name), Some(&object), m, &spell(&m.returns)));
        format!(
            "typedef struct {{\n}} {class};\n\n{}{}\nvoid {}({object}) {{\n}}\n",
            stub(&name("create"), None, &design.constructor, &format!("{class}*")),
            design.methods.iter().map(method).collect::<String>(),
            name(convention::DESTRUCTOR)
        )
    }
}

fn with_initial(name: &str, case: fn(&str) -> String) -> String {
    name.split_at_checked(1).map_or(name.to_owned(), |(initial, rest)| case(initial) + rest)
}

fn stub(name: &str, object: Option<&str>, function: &Function, returns: &str) -> String {
    let sizes = |ty: &Type, length: String, columns: String| {
        let levels = std::iter::successors(Some(ty), |ty| if let Type::List(item) = ty { Some(item) } else { None });
        [length, columns].into_iter().take(levels.count() - 1)
    };
    let mut parameters: Vec<String> = object.map(str::to_owned).into_iter().collect();
    for judge_cases::Parameter { name, ty } in &function.parameters {
        parameters.push(format!("{} {name}", spell(ty)));
        parameters.extend(sizes(ty, format!("int {name}Size"), format!("int* {name}ColSize")));
    }
    parameters.extend(sizes(&function.returns, "int* returnSize".into(), "int** returnColumnSizes".into()));
    let body = if returns == "void" { "" } else { "    return 0;\n" };
    format!("{returns} {name}({}) {{\n{body}}}\n", parameters.join(", "))
}

/// The type as LeetCode writes it.
fn spell(ty: &Type) -> String {
    match ty {
        Type::List(item) => format!("{}*", spell(item)),
        Type::Long => "long long".to_owned(),
        Type::String => "char*".to_owned(),
        Type::ListNode | Type::TreeNode => format!("struct {ty}*"),
        _ => ty.to_string(),
    }
}
