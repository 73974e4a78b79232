//! Java answers. The driver calls them by reflection, so a file is compiled once for all its entries.

mod compile;
mod exact;
mod outline;
mod prepare;
mod presented;
mod recent;
mod served;
mod standalone;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use judge_cases::{Function, Signature, Type};

use super::standalone::{Script, Standalone};
use super::toolchain::{Tool, Toolchain, ask};
use super::{About, Build, Entry, Language, Outline, Purpose, SourceFile, Watch, signature};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::worker::protocol;

pub struct Java;

static JDK: Tool = Tool {
    commands: &["java"],
    variable: "JUDGE_JAVA",
    install: "install a JDK, version 11 or later (apt install default-jdk-headless, brew install openjdk)",
    inspect,
};

/// How the driver starts its crash report, which goes on as a `!` reply does.
const CRASH_REPORT: &str = "judge-fault ";

/// Small enough to stay in the processor's cache, and to keep garbage out of the reported memory.
const YOUNG_GENERATION: u64 = 16 << 20;
/// Room in the heap for the request and the reply.
const DRIVER_HEAP: u64 = 32 << 20;
/// Enough for a million levels of recursion.
const STACK: u64 = 128 << 20;
/// Traces that keep their lines however often they recur, and overflows that skip a search of every frame, which
/// takes several times the stack's own memory.
const CLEAR_FAULTS: [&str; 2] = ["-XX:-OmitStackTraceInFastThrow", "-XX:StackReservedPages=0"];
/// What is held then depends on neither the optimiser nor the garbage that a collection may leave.
const STEADY_HEAP: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"];
/// Code, classes and the compiler's working memory.
const OUTSIDE_THE_HEAP: u64 = 128 << 20;

fn inspect(command: &Path) -> anyhow::Result<Toolchain> {
    let printed = ask(command, &["-XshowSettings:properties", "--list-modules"])?;
    let property = |name: &str| {
        let value = printed.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        value.context("it is not Java")
    };
    let (home, version) = (PathBuf::from(property("java.home")?), property("java.version")?);
    let release: u32 = property("java.specification.version")?.parse().unwrap_or(0);
    ensure!(release >= 11, "it is Java {version}, and 11 or later is needed");
    ensure!(printed.contains("jdk.compiler"), "it has no compiler: {}", JDK.install);
    // Debian links the configuration files into /etc.
    let links = walkdir::WalkDir::new(&home).into_iter().flatten().filter(|entry| entry.path_is_symlink());
    let targets = links.filter_map(|link| link.path().canonicalize().ok());
    let outside = targets.filter(|target| !target.starts_with(&home) && !target.starts_with("/usr"));
    let homes = outside.chain([home.clone()]).collect();
    Ok(Toolchain { path: home.join("bin/java"), version: format!("Java {version}"), homes, facts: Vec::new() })
}

/// A quiet virtual machine that starts quickly.
fn virtual_machine(jdk: &Toolchain) -> Launch {
    let collector = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-UseContainerSupport"];
    let text = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Duser.language=en"];
    jdk.launch().args(["-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable"]).args(collector).args(text)
}

impl Language for Java {
    fn about(&self) -> About {
        About { name: "java", extensions: &["java"], aliases: &[], time_factor: 2, tool: &JDK }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(text)
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        let is_audited = build.purpose == Purpose::Auditing;
        let exact =
            is_audited.then(|| SourceFile { text: exact::rewritten(&build.source.text), ..build.source.clone() });
        let built = Build { source: exact.as_ref().unwrap_or(build.source), ..*build };
        let attempt = |jdk: &Toolchain| {
            let driver = compile::driver(build.host, jdk)?;
            Ok((compile::answer(&built, jdk, &driver)?, driver, jdk.clone()))
        };
        let needs = |fault: &Fault| recent::needs(&build.code(self), &fault.message);
        let (answer, driver, jdk) = JDK.build(&build.host.cache, attempt, needs)?;
        // The heap enforces the limit, so the allowance covers all else that the process can hold.
        let spare_heap = YOUNG_GENERATION + DRIVER_HEAP;
        let sizes =
            [("ss", STACK), ("mn", YOUNG_GENERATION), ("ms", spare_heap), ("mx", build.memory_limit + spare_heap)];
        let is_program = matches!(build.entry, Entry::Program);
        let can_serve =
            is_program && build.helpers.iter().chain([build.source]).all(|it| served::can_be_reset(&it.text));
        let launch = virtual_machine(&jdk)
            .args(is_program.then_some("-DONLINE_JUDGE=true"))
            .args(sizes.map(|(option, bytes)| format!("-X{option}{}k", bytes >> 10)))
            .args(CLEAR_FAULTS)
            .args(
                STEADY_HEAP
                    .into_iter()
                    .filter(|_| matches!(build.purpose, Purpose::Probing(it) if it.watch == Watch::Space)),
            )
            .args(JDK.flags()?)
            .args(["-cp".into(), std::env::join_paths([&driver, &answer])?, "judge_driver.Driver".into()])
            .args(signature::arguments(build, &class_name(build)?, outline::erased))
            .reading([driver, answer]);
        Ok(Launch { memory_allowance: spare_heap + STACK + OUTSIDE_THE_HEAP, can_serve, ..launch })
    }

    fn step_time(&self, entry: &Entry) -> Option<Duration> {
        (!matches!(entry, Entry::Program)).then_some(Duration::from_nanos(4))
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        protocol::fault(prints.rsplit_once(CRASH_REPORT)?.1.trim_end())
    }

    fn without_crash_report(&self, prints: &str) -> String {
        prints.rsplit_once(CRASH_REPORT).map_or(prints, |(own, _)| own).to_owned()
    }

    fn warms_up(&self) -> bool {
        true
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        let member = |head: String, function: &Function, body: &str| {
            let parameters: Vec<_> =
                function.parameters.iter().map(|p| format!("{} {}", spell(&p.ty), p.name)).collect();
            format!("    public {head}({}) {{\n{body}    }}\n", parameters.join(", "))
        };
        let method = |function: &Function| {
            let body = "        throw new UnsupportedOperationException(\"not written yet\");\n";
            member(format!("{} {}", spell(&function.returns), function.name), function, body)
        };
        match signature {
            Signature::Function(function) => format!("class Solution {{\n{}}}\n", method(function)),
            Signature::Design(design) => {
                let class = &design.constructor.name;
                let methods: String = design.methods.iter().map(|m| format!("\n{}", method(m))).collect();
                format!("class {class} {{\n{}{methods}}}\n", member(class.clone(), &design.constructor, ""))
            }
        }
    }
}

/// The binary name of the entry's class.
fn class_name(build: &Build<'_>) -> anyhow::Result<String> {
    let text = &build.source.text;
    let owner = match build.entry {
        Entry::Program => outline::main_method(text).context("the file has no main method")?.owner,
        entry => entry.owner().map(str::to_owned),
    };
    let snippet = prepare::is_snippet(outline::parse(text).root_node()).then_some(prepare::SNIPPET);
    let nesting: Vec<&str> = snippet.into_iter().chain(owner.iter().flat_map(|owner| owner.split('.'))).collect();
    Ok(format!("{}.{}", prepare::PACKAGE, nesting.join("$")))
}

fn spell(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean".into(),
        Type::String => "String".into(),
        Type::List(item) => format!("{}[]", spell(item)),
        _ => ty.to_string(),
    }
}
