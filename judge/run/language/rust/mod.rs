//! Rust answers, built as on LeetCode: optimised, so arithmetic wraps.

mod environment;
mod glue;
mod outline;
mod presented;
mod recent;
mod standalone;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use heck::ToSnakeCase;
use judge_cases::{Function, Signature, Type, Verdict};

use super::compile_errors::{Located, failure};
use super::standalone::{Script, Standalone};
use super::syntax::words;
use super::toolchain::{Tool, Toolchain, ask};
use super::{About, Build, Entry, Language, Outline, Purpose, c, c_family};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::stack::Stack;

pub struct Rust;

static COMPILER: Tool =
    Tool { commands: &["rustc"], variable: "JUDGE_RUSTC", install: "install Rust 1.78 or later (rustup.rs)", inspect };

const DRIVER: [(&str, &str); 5] =
    driver_files!["rust": "lib.rs", "arguments.rs", "links.rs", "results.rs", "tables.rs"];
const NODES: &str = include_str!("../../drivers/rust/nodes.rs");

/// The answer's name in its build folder, where no module can have it.
const ANSWER: &str = "judged-answer.rs";
const FLAGS: [&str; 4] = ["-Copt-level=2", "-Ccodegen-units=1", "--cap-lints=allow", "--error-format=short"];

/// What the compiler says of a name, a method or a macro that an absent crate might have supplied.
const UNRESOLVED: [&str; 4] = ["cannot find", "no method named", "failed to resolve", "unresolved import"];

/// The facts are the editions to try, newest first.
fn inspect(command: &Path) -> anyhow::Result<Toolchain> {
    let first_line = |args: &[&str]| ask(command, args).map(|text| text.lines().next().unwrap_or_default().to_owned());
    let (version, home) = (first_line(&["--version"])?, PathBuf::from(first_line(&["--print", "sysroot"])?));
    let minor: u32 = version.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or_default();
    ensure!(minor >= 78, "it is {version}, and Rust 1.78 or later is needed");
    let editions = if minor >= 85 { &["2024", "2021"][..] } else { &["2021"] };
    let path = Some(home.join("bin/rustc")).filter(|real| real.exists()).unwrap_or_else(|| command.to_owned());
    let facts = editions.iter().map(|edition| format!("--edition={edition}")).collect();
    Ok(Toolchain { path, version, homes: vec![home], facts })
}

impl Language for Rust {
    fn about(&self) -> About {
        About { name: "rust", extensions: &["rs"], aliases: &[], time_factor: 1, tool: &COMPILER }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(text)
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        build.require_constructor()?;
        let for_purpose: &[&str] = match build.purpose {
            Purpose::Auditing => &["-Cstrip=symbols", "-Coverflow-checks=on"],
            Purpose::Tracing => &["-Copt-level=0", "-Cdebug-assertions=off", "-Cdebuginfo=1"],
            _ => &["-Cstrip=symbols"],
        };
        let mut flags: Vec<String> =
            COMPILER.flags()?.into_iter().chain(for_purpose.iter().map(|&it| it.into())).collect();
        let server = fork_server(build);
        flags.extend(server.iter().map(|object| format!("-Clink-arg={}", object.display())));
        let root = environment::crate_root(build) + "include!(\"judge-glue.rs\");\n";
        let glue = glue::write(build);
        let attempt = |rustc: &Toolchain| {
            let setting = format!("{} {FLAGS:?} {flags:?} {DRIVER:?}", rustc.identity());
            build.host.cache.entry(&[&setting, NODES, &build.sources_key(), &root, &glue], |folder| {
                build.helpers.iter().try_for_each(|helper| helper.write_into(folder))?;
                let files = [(ANSWER, &*root), ("judge-glue.rs", &glue), ("judge-nodes.rs", NODES)];
                files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
                compile(build, rustc, &flags, server.as_deref(), folder)
            })
        };
        let folder = COMPILER.build(&build.host.cache, attempt, |fault| recent::needs(&fault.message))?;
        let launch = Launch::new(folder.join("judged")).reading([folder]);
        let launch = if server.is_some() { launch.forking() } else { launch };
        Ok(match build.purpose {
            Purpose::Tracing => launch.env("RUST_BACKTRACE", "1").env("JUDGE_TRACED", "1"),
            _ => launch,
        })
    }

    fn needs_a_tracing_build(&self) -> bool {
        true
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        let last = |start: &str| prints.lines().rfind(|line| line.starts_with(start));
        if let Some(message) = last("memory allocation of ") {
            return Some(Fault::new(Verdict::MemoryLimit, message));
        }
        if last("fatal runtime error: stack overflow").is_some() {
            return Some(Fault::stack_overflow("stack overflow: the recursion is too deep or never ends"));
        }
        let mut lines = prints.rsplit_once(" panicked at ")?.1.lines();
        let line = Located::read(lines.next()?).filter(|place| place.file == ANSWER).map(|place| place.line);
        let fault = Fault::new(Verdict::RuntimeError, format!("panicked: {}", lines.next()?)).at(stack_in(lines));
        Some(Fault { line: line.or(fault.line), ..fault })
    }

    fn without_crash_report(&self, prints: &str) -> String {
        let start = ["\nthread '", "memory allocation of "].iter().find_map(|start| prints.rfind(start));
        prints[..start.unwrap_or(prints.len())].to_owned()
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        match signature {
            Signature::Function(function) => format!("impl Solution {{\n{}}}\n", stub(function, None)),
            Signature::Design(design) => {
                let (class, parameters) = (&design.constructor.name, parameters(&design.constructor).join(", "));
                let new = format!("    pub fn new({parameters}) -> Self {{\n        todo!()\n    }}\n");
                let methods: String =
                    design.methods.iter().map(|m| format!("\n{}", stub(m, Some("&mut self")))).collect();
                format!("struct {class} {{}}\n\nimpl {class} {{\n{new}{methods}}}\n")
            }
        }
    }
}

/// Each call in a backtrace is a line that names it, then one with its place.
fn stack_in<'a>(trace: impl Iterator<Item = &'a str>) -> Stack {
    let (mut stack, mut function, mut is_whole) = (Stack::default(), "", false);
    for line in trace.map(str::trim) {
        match line.strip_prefix("at ").map(|place| place.split_once(&format!("{ANSWER}:"))) {
            Some(Some((_, place))) => {
                stack.push(function, words(place).next().and_then(|it| it.parse().ok()).unwrap_or(0))
            }
            Some(None) => {}
            None if line.ends_with("{{closure}}") => function = "closure",
            None => function = line.rsplit([':', ' ']).next().unwrap_or_default(),
        }
        is_whole |= line.ends_with("judged::main");
    }
    Stack { is_truncated: !is_whole, ..stack }
}

/// C's fork server, for a whole program. Without a C compiler, each case has a process of its own.
fn fork_server(build: &Build<'_>) -> Option<PathBuf> {
    let is_served = cfg!(target_os = "linux") && matches!(build.entry, Entry::Program);
    let compiler = is_served.then(|| c::COMPILER.find(&build.host.cache).ok())??;
    c_family::fork_server(&compiler, build.host).ok()
}

/// Compiles in the newest edition that accepts the answer.
fn compile(
    build: &Build<'_>,
    rustc: &Toolchain,
    flags: &[String],
    server: Option<&Path>,
    folder: &Path,
) -> Result<(), Halt> {
    let as_library = ["lib.rs", "--crate-type=rlib", "--crate-name=judge_driver", "--edition=2021"];
    // It moves a finished library out of a temporary folder.
    let step = Launch { is_trusted: true, ..rustc.launch().args(FLAGS).args(as_library) };
    let driver = rustc.driver(build.host, &DRIVER, &[step])?;
    let library = format!("judge_driver={}", driver.join("libjudge_driver.rlib").display());
    let launch = rustc.launch().reading([driver]).reading(server).args(FLAGS).args(flags);
    let launch = launch.args([ANSWER, "--crate-name=judged", "--extern", &library]);
    let mut reports = Vec::new();
    for edition in &rustc.facts {
        let compiled = build.host.sandbox.compile(&launch.clone().args([edition]), folder)?;
        if compiled.succeeded {
            return Ok(());
        }
        reports.push(compiled.messages);
    }
    let messages = reports.iter().min_by_key(|report| report.lines().count()).map_or("", String::as_str);
    let errors: Vec<_> = messages.lines().filter_map(Located::read).collect();
    let lacks_a_name = |error: &Located<'_>| UNRESOLVED.iter().any(|sign| error.message.contains(sign));
    let imported = environment::absent_crate(build).filter(|_| errors.iter().any(lacks_a_name));
    Err(match errors.iter().find_map(|error| missing_crate(error.message)).or(imported.as_deref()) {
        Some(name) => anyhow!("the answer uses the crate {name}, and only the standard library is available").into(),
        None => failure(build, ANSWER, &errors, messages),
    })
}

/// A crate that LeetCode offers, if `message` says that it is missing.
fn missing_crate(message: &str) -> Option<&str> {
    let is_unresolved = ["E0432", "E0433", "E0463"].iter().any(|code| message.contains(code));
    words(message).find(|word| is_unresolved && matches!(*word, "rand" | "regex" | "itertools"))
}

fn stub(function: &Function, receiver: Option<&str>) -> String {
    let parameters: Vec<String> = receiver.map(str::to_owned).into_iter().chain(parameters(function)).collect();
    let returns =
        if function.returns == Type::Void { String::new() } else { format!(" -> {}", spell(&function.returns)) };
    let name = function.name.to_snake_case();
    format!("    pub fn {name}({}){returns} {{\n        todo!()\n    }}\n", parameters.join(", "))
}

fn parameters(function: &Function) -> Vec<String> {
    let declare = |(position, parameter): (usize, &judge_cases::Parameter)| {
        let borrow = if function.in_place == Some(position) { "&mut " } else { "" };
        format!("{}: {borrow}{}", parameter.name.to_snake_case(), spell(&parameter.ty))
    };
    function.parameters.iter().enumerate().map(declare).collect()
}

/// The type as LeetCode writes it.
fn spell(ty: &Type) -> String {
    match ty {
        Type::List(item) => return format!("Vec<{}>", spell(item)),
        Type::Int => "i32",
        Type::Long => "i64",
        Type::Double => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "String",
        Type::ListNode => "Option<Box<ListNode>>",
        Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>",
        Type::Void => "()",
    }
    .to_owned()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::host::Host;
    use crate::host::cache::Cache;
    use crate::host::sandbox::{Containment, Sandbox};
    use crate::run::language::{Entry, Purpose, SourceFile};

    #[test]
    fn an_answer_is_built_where_no_file_can_move_between_folders() {
        let folder = tempfile::tempdir().unwrap();
        let host = Host {
            sandbox: Sandbox::new(Containment::Auto).unwrap().with_first_landlock(),
            cache: Cache::open_in(&folder.path().join("cache"), u64::MAX).unwrap(),
            judge_binary: PathBuf::new(),
        };
        let source = SourceFile { name: "a.rs".into(), text: "fn same(n: i32) -> i32 { n }".into() };
        let build = Build {
            host: &host,
            source: &source,
            helpers: &[],
            entry: &Entry::Function(Rust.outline(&source.text).callables.remove(0)),
            signature: &"same(n: int) -> int".parse().unwrap(),
            presentation: &Default::default(),
            purpose: Purpose::Checking,
            memory_limit: 1 << 30,
        };
        assert!(Rust.build(&build).unwrap().program.is_file());
    }
}
