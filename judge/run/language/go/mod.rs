//! Go answers.

mod compile;
mod glue;
mod gods;
mod imports;
mod loops;
mod outline;
mod package;
mod prepare;
mod presented;
mod recent;
mod standalone;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use heck::ToUpperCamelCase;
use judge_cases::{Function, Signature, Type, Verdict};

use super::standalone::{Script, Standalone};
use super::toolchain::{Tool, Toolchain, ask};
use super::{About, Build, Language, Outline};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::stack::Stack;

pub struct Go;

static COMPILER: Tool = Tool {
    commands: &["go"],
    variable: "JUDGE_GO",
    install: "install Go 1.19 or later (apt install golang-go, brew install go)",
    inspect,
};

/// The answer's name in its build folder, by which the driver knows its lines.
const ANSWER: &str = "judged_answer.go";
const DRIVER_FOLDER: &str = "judged_driver";
/// The runtime, the request, and what the collector lets pass its soft limit.
const MEMORY_ALLOWANCE: u64 = 64 << 20;

/// Its first home is `GOROOT`, and its facts are the version of the language, `GOMODCACHE` and `GOPATH`.
fn inspect(command: &Path) -> anyhow::Result<Toolchain> {
    let printed = ask(command, &["env", "GOROOT", "GOVERSION", "GOMODCACHE", "GOPATH"])?;
    let mut lines = printed.lines();
    let (root, version) = lines.next().zip(lines.next()).context("it is not Go")?;
    let minor = version.split_once("go1.").and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    let minor: u32 = minor.and_then(|digits| digits.parse().ok()).context("it is not Go")?;
    ensure!(minor >= 19, "it is {version}, and 1.19 or later is needed");
    let root = PathBuf::from(root);
    let version = format!("Go {}", version.trim_start_matches("go"));
    // Debian links the library's source into another folder.
    let linked = ["src", "pkg/include"].into_iter().filter_map(|part| root.join(part).canonicalize().ok());
    let homes = [root.clone()].into_iter().chain(linked).collect();
    let [cache, workspaces] = [(); 2].map(|()| lines.next().unwrap_or_default().to_owned());
    Ok(Toolchain { path: root.join("bin/go"), version, homes, facts: vec![format!("1.{minor}"), cache, workspaces] })
}

impl Language for Go {
    fn about(&self) -> About {
        About { name: "go", extensions: &["go"], aliases: &["golang"], time_factor: 1, tool: &COMPILER }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(text)
    }

    fn borrowed(&self, text: &str, neighbours: &dyn Fn() -> Vec<String>) -> String {
        package::borrowed(text, neighbours)
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        build.require_constructor()?;
        let needs = |fault: &Fault| recent::needs(&build.code(self), &fault.message);
        let executable = COMPILER.build(&build.host.cache, |go| compile::executable(build, go), needs)?;
        // With more processors the collector would spend CPU time on each that is idle.
        let launch = Launch::new(&executable).env("GOMAXPROCS", "1").env("GOMEMLIMIT", build.memory_limit.to_string());
        Ok(Launch { memory_allowance: MEMORY_ALLOWANCE, ..launch.reading([executable]) })
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        let (cause, trace) = prints[crash_report_start(prints)?..].split_once('\n')?;
        let fault = match cause.strip_prefix("fatal error: ") {
            Some("stack overflow") => Fault::stack_overflow("stack overflow: the recursion is too deep or never ends"),
            Some(fatal) if fatal.contains("out of memory") || fatal.contains("cannot allocate") => {
                Fault::new(Verdict::MemoryLimit, "out of memory")
            }
            _ => Fault::new(Verdict::RuntimeError, cause),
        };
        Some(fault.at(stack_in(trace)))
    }

    fn without_crash_report(&self, prints: &str) -> String {
        let own = &prints[..crash_report_start(prints).unwrap_or(prints.len())];
        own.rsplit_once("runtime: goroutine stack exceeds").map_or(own, |(own, _)| own).to_owned()
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        let function = |head: &str, function: &Function, returns: &str| {
            let parameters: Vec<_> =
                function.parameters.iter().map(|p| format!("{} {}", p.name, spell(&p.ty))).collect();
            let line = format!("func {head}({}) {returns}", parameters.join(", "));
            format!("{} {{\n\tpanic(\"not written yet\")\n}}\n", line.trim_end())
        };
        match signature {
            Signature::Function(own) => function(&own.name, own, &spell(&own.returns)),
            Signature::Design(design) => {
                let class = &design.constructor.name;
                let mut parts = vec![format!("type {class} struct {{\n}}\n")];
                parts.push(function("Constructor", &design.constructor, class));
                for method in &design.methods {
                    let head = format!("(this *{class}) {}", method.name.to_upper_camel_case());
                    parts.push(function(&head, method, &spell(&method.returns)));
                }
                parts.join("\n")
            }
        }
    }
}

fn crash_report_start(prints: &str) -> Option<usize> {
    ["fatal error: ", "panic: "].iter().filter_map(|opening| prints.rfind(opening)).max()
}

/// The calls of the first goroutine in `trace` that ran the answer. Each is a line that names it, then one with its place.
fn stack_in(trace: &str) -> Stack {
    let (mut stack, place) = (Stack::default(), format!("/{ANSWER}:"));
    let goroutine = trace.split("\n\n").find(|part| part.contains(&place)).unwrap_or_default();
    for (call, line) in goroutine.lines().zip(goroutine.lines().skip(1)) {
        if let Some((_, rest)) = line.split_once(&place) {
            let function = call.rsplit_once('(').map_or("", |(name, _)| name.trim_start_matches("main."));
            stack.push(function, rest.split(' ').next().and_then(|number| number.parse().ok()).unwrap_or(0));
        } else if let Some(count) = line.strip_prefix("...").and_then(|rest| rest.strip_suffix(" frames elided...")) {
            // Before Go 1.21 it says "additional", and stops.
            match count.parse() {
                Ok(count) => stack.omit(count),
                Err(_) => stack.is_truncated = true,
            }
        }
    }
    stack
}

fn spell(ty: &Type) -> String {
    match ty {
        Type::Long => "int64".into(),
        Type::Double => "float64".into(),
        Type::Char => "byte".into(),
        Type::List(item) => format!("[]{}", spell(item)),
        Type::ListNode | Type::TreeNode => format!("*{ty}"),
        Type::Void => String::new(),
        Type::Int | Type::Bool | Type::String => ty.to_string(),
    }
}
