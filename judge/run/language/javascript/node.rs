//! Runs answers under Node.js.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge_cases::Verdict;

use super::{modules, parse, queue_version, recent, top_level, types};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::language::features::Interpreter;
use crate::run::language::probes::{self, Dialect, Part};
use crate::run::language::toolchain::{Tool, Toolchain, ask};
use crate::run::language::{Build, Purpose, SourceFile, Watch, signature, typescript};
use crate::run::worker::protocol;

pub static NODE: Tool = Tool {
    commands: &["node", "nodejs"],
    variable: "JUDGE_NODE",
    install: "install Node.js 16 or later (apt install nodejs, brew install node)",
    inspect,
};

const DRIVER: [(&str, &str); 17] = driver_files!["javascript":
    "driver.js", "environment.js", "faults.js", "loader.js", "lowered.js", "nodes.js", "prints.js", "values.js",
    "heaps.js", "priority_queues.js", "sequences.js", "sets.js", "tables.js", "cases.js", "surroundings.js",
    "probe.js", "heap.js",
];
/// Ends Node's search for a package file, which might find one that makes the driver's files ES modules.
const PACKAGE: (&str, &str) = ("package.json", r#"{"type": "commonjs"}"#);

/// The answer's name in its build folder, by which the driver finds its frames in a stack trace.
const ANSWER: &str = "judged-answer.js";

const PROBE: Dialect = Dialect {
    counter: "$judgeProbe",
    watcher: "$judgeProbe",
    costs: &[
        ("sorted", Part::Receiver, "sort toSorted"),
        ("whole", Part::Receiver, "includes indexOf lastIndexOf shift unshift splice reverse fill replace replaceAll"),
        ("whole", Part::Result, "slice substring substr concat split join repeat from flat keys values entries"),
    ],
    arithmetic: &[],
};

/// Compiled code, and code that is dropped when it gets old, would count as the answer's own space.
const STEADY_HEAP: [&str; 5] = ["--expose-gc", "--jitless", "--no-flush-bytecode", "--no-lazy", "--single-threaded-gc"];

/// Room for about a million and a half nested calls.
const STACK_BYTES: u64 = 192 << 20;

/// Node's own code and data, and the young generation, which the heap's limit leaves out.
const RUNTIME_BYTES: u64 = 96 << 20;

/// Prints the version, the executable, and every folder that may come to hold global packages.
const QUESTIONS: &str = r"var env = process.env, home = os.homedir(), file = path.join(home, '.npmrc'),
    settings = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '',
    prefix = (/^\s*prefix\s*=\s*[\x22']?(.*?)[\x22']?\s*$/m.exec(settings) || [])[1],
    own = env.npm_config_prefix || env.NPM_CONFIG_PREFIX || prefix && prefix.replace(/^(~|\$\{HOME\})/, home),
    prefixes = [own, path.resolve(process.execPath, '../..'), '/usr/local', '/opt/homebrew'].filter(Boolean);
    JSON.stringify([process.versions.node, process.execPath,
        prefixes.map(it => path.resolve(it, 'lib/node_modules')).concat(require('module').globalPaths)])";

fn inspect(command: &Path) -> anyhow::Result<Toolchain> {
    let printed = ask(command, &["-p", QUESTIONS])?;
    let (version, path, packages): (String, PathBuf, Vec<String>) =
        serde_json::from_str(printed.lines().next().unwrap_or_default()).context("it is not Node.js")?;
    let major = version.split('.').next().and_then(|major| major.parse::<u32>().ok());
    ensure!(major >= Some(16), "it is Node.js {version}, and 16 or later is needed");
    let libraries = path.ancestors().nth(2).map(|home| home.join("lib")).filter(|folder| folder.is_dir());
    let homes = packages.iter().map(PathBuf::from).chain(libraries).collect();
    Ok(Toolchain { path, version: format!("Node.js {version}"), homes, facts: packages })
}

/// Makes the answer runnable, once `to_javascript` has made JavaScript of its text.
pub fn build(build: &Build<'_>, to_javascript: fn(&str) -> anyhow::Result<String>) -> Result<Launch, Halt> {
    let files =
        DRIVER.into_iter().chain([PACKAGE]).map(|(name, text)| SourceFile { name: name.into(), text: text.into() });
    let driver = store(build, &files.collect::<Vec<_>>())?;
    let script = modules::to_script(&to_javascript(&build.source.text)?);
    let mut text = top_level::prepare(&script, build.entry);
    if matches!(build.purpose, Purpose::Probing(_)) {
        text = probes::rewritten(parse(&text).root_node(), &text, &PROBE);
    }
    let answer = SourceFile { name: ANSWER.into(), text };
    let scripts = build.helpers.iter().map(helper_script).chain([Ok(answer)]);
    let scripts = scripts.collect::<anyhow::Result<Vec<_>>>()?;
    let folder = store(build, &scripts)?;
    let trees: Vec<_> = scripts.iter().map(|script| (parse(&script.text), &script.text)).collect();
    let features = trees.iter().flat_map(|(tree, text)| recent::features(tree.root_node(), text));
    let node = Interpreter::choose(&NODE, build, features)?;
    let reads_entries = trees.iter().any(|(tree, text)| queue_version::reads_entries(tree.root_node(), text));

    let entry = signature::arguments(build, build.entry.owner().unwrap_or_default(), types::representation);
    let limits = [
        format!("--stack-size={}", STACK_BYTES.min(build.memory_limit / 2) >> 10),
        format!("--max-old-space-size={}", (build.memory_limit >> 20).max(16)),
    ];
    let launch = node.launch().args(limits).args(["--no-warnings"]).args(NODE.flags()?);
    let measures_space = matches!(build.purpose, Purpose::Probing(it) if it.watch == Watch::Space);
    let launch = launch
        .args(STEADY_HEAP.into_iter().filter(|_| measures_space))
        .args([driver.join(DRIVER[0].0), folder.join(ANSWER)])
        .args(entry);
    let packages = [&node.usual.facts[..], &node.chosen.facts].concat().join(":");
    let launch = launch.env("NODE_PATH", packages).env("OPENSSL_CONF", "/dev/null");
    let launch = launch.env("JUDGE_READS_QUEUE_ENTRIES", reads_entries.to_string());
    // Cases that are served share Node's own `Buffer`.
    let can_serve = build.helpers.is_empty() && !build.source.text.contains("Buffer.prototype");
    Ok(Launch { memory_allowance: RUNTIME_BYTES, can_serve, ..launch.reading([driver, folder]) })
}

fn store(build: &Build<'_>, files: &[SourceFile]) -> std::io::Result<PathBuf> {
    let names: Vec<_> = files.iter().map(|file| file.name.to_string_lossy()).collect();
    let key: Vec<&str> = names.iter().map(|name| &**name).chain(files.iter().map(|file| &*file.text)).collect();
    build.host.cache.entry(&key, |folder| files.iter().try_for_each(|file| file.write_into(folder)))
}

fn helper_script(SourceFile { name, text }: &SourceFile) -> anyhow::Result<SourceFile> {
    let text = match name.extension().and_then(|extension| extension.to_str()) {
        Some("json") => format!("module.exports = {text}"),
        Some("ts" | "mts" | "cts") => modules::to_script(&typescript::to_javascript(text)?),
        _ => modules::to_script(text),
    };
    Ok(SourceFile { name: name.with_added_extension("js"), text })
}

/// The fault in the last prints of a whole program, or of a worker that V8 gave up on.
pub fn explain_crash(prints: &str) -> Option<Fault> {
    let exhausted = ["heap out of memory", "process out of memory", "Fatal JavaScript", "Fatal process OOM"];
    if exhausted.iter().any(|sign| prints.contains(sign)) {
        return Some(Fault::new(Verdict::MemoryLimit, "the JavaScript heap is out of memory"));
    }
    protocol::last_words(prints)
}

/// `prints` without the driver's last words, or V8's.
pub fn without_crash_report(prints: &str) -> &str {
    let own = protocol::without_last_words(prints);
    own.split_once("\n<--- Last few GCs --->").map_or(own, |(own, _)| own)
}
