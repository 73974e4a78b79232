//! Python answers.

mod comments;
mod interpreter;
mod outline;
mod prepare;
mod recent;
mod standalone;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use interpreter::{PYTHON, installer, package_folders};
use judge_cases::{Function, Signature, Type, Verdict};
use tree_sitter::Tree;

use super::features::Interpreter;
use super::standalone::{Script, Standalone};
use super::toolchain::Toolchain;
use super::{About, Build, Entry, Language, Outline, Purpose, signature, syntax};
use crate::host::Host;
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};
use crate::run::stack::Stack;
use crate::run::worker::protocol;

pub struct Python;

const DRIVER: [(&str, &str); 15] = driver_files!["python":
    "judge_driver.py", "judge_loader.py", "judge_names.py", "judge_fallback.py", "judge_values.py",
    "judge_faults.py", "judge_depth.py", "judge_counter.py", "judge_tables.py", "judge_entries.py",
    "judge_program.py", "judge_fork.py", "judge_probe.py", "judge_costs.py", "judge_rewrite.py",
];

/// The answer's name in its build folder, where its own might hide a module such as `heapq`.
const ANSWER: &str = "judged-answer.py";

const TRACEBACK: &str = "Traceback (most recent call last):";

fn parse(text: &str) -> Tree {
    syntax::parse(tree_sitter_python::LANGUAGE, &comments::blanked(text))
}

impl Language for Python {
    fn about(&self) -> About {
        About {
            name: "python",
            extensions: &["py", "py3", "py2", "pyw"],
            aliases: &["python3", "python2"],
            time_factor: 5,
            tool: &PYTHON,
        }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(&comments::blanked(text))
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        let answer = prepare::source(&build.source.text);
        let of_helpers = build.helpers.iter().flat_map(|helper| recent::features(&helper.text, true));
        let features = recent::features(&answer, false).into_iter().chain(of_helpers);
        let interpreter = Interpreter::choose(&PYTHON, build, features)?;
        let python = &interpreter.chosen;
        let driver = driver(python, build.host)?;
        let folder = build.host.cache.entry(&[&answer, &build.sources_key()], |folder| {
            build.helpers.iter().try_for_each(|helper| prepare::helper(helper).write_into(folder))?;
            fs::write(folder.join(ANSWER), &answer)
        })?;
        // `site` would double the start-up time, so the package folders that it found once are passed instead.
        let borrowed = package_folders(&interpreter.usual).filter(|_| interpreter.usual.path != python.path);
        let search_path = [driver.clone(), folder.clone()].into_iter().chain(package_folders(python)).chain(borrowed);
        let start = "import os, sys; sys.path[:1] = sys.argv[1].split(os.pathsep)[:2]; \
            sys.path += sys.argv[1].split(os.pathsep)[2:]; import judge_driver; judge_driver.main()";
        let unbuffered = (build.purpose == Purpose::Watching).then_some("-u");
        let launch = interpreter.launch().args(PYTHON.flags()?).args(unbuffered);
        let launch = launch.args(["-S", "-B", "-X", "utf8", "-W", "ignore", "-c", start]);
        let launch = launch.args([std::env::join_paths(search_path)?, folder.join(ANSWER).into()]);
        let entry = signature::arguments(build, build.entry.owner().unwrap_or_default(), |_| String::new());
        let launch = launch.args(entry).env("PYTHONHASHSEED", "0").env("JUDGE_INSTALLER", installer(python));
        Ok(Launch { memory_allowance: 16 << 20, ..launch.reading([driver, folder]).forking() })
    }

    fn step_time(&self, _: &Entry) -> Option<Duration> {
        Some(Duration::from_nanos(120))
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        if let Some(fault) = protocol::last_words(prints) {
            return Some(fault);
        }
        let (_, trace) = prints.rsplit_once(TRACEBACK)?;
        let message = trace.lines().find(|line| line.starts_with(|c: char| !c.is_whitespace()))?;
        let fault = match message {
            "MemoryError" => Fault::new(Verdict::MemoryLimit, message),
            _ if message.contains("RecursionError") => Fault::stack_overflow(message),
            _ => Fault::new(Verdict::RuntimeError, message),
        };
        Some(fault.at(stack_in(trace)))
    }

    fn without_crash_report(&self, prints: &str) -> String {
        let own = protocol::without_last_words(prints);
        own.split_once(TRACEBACK).map_or(own, |(own, _)| own).to_owned()
    }

    fn standalone(&self, script: &Script<'_>) -> anyhow::Result<Standalone> {
        standalone::write(script)
    }

    fn starter(&self, signature: &Signature) -> String {
        let method = |name: &str, function: &Function| {
            let parameters: String =
                function.parameters.iter().map(|p| format!(", {}: {}", p.name, hint(&p.ty))).collect();
            format!("    def {name}(self{parameters}) -> {}:\n        pass\n", hint(&function.returns))
        };
        match signature {
            Signature::Function(function) => format!("class Solution:\n{}", method(&function.name, function)),
            Signature::Design(design) => {
                let methods: String = design.methods.iter().map(|m| format!("\n{}", method(&m.name, m))).collect();
                format!("class {}:\n{}{methods}", design.constructor.name, method("__init__", &design.constructor))
            }
        }
    }
}

/// A traceback lists the outermost call first, and a count after a line that repeats.
fn stack_in(trace: &str) -> Stack {
    let (mut stack, mut repeats) = (Stack::default(), 0);
    let place = format!("{ANSWER}\", line ");
    for line in trace.lines().rev() {
        if let Some(rest) = line.trim_start().strip_prefix("[Previous line repeated ") {
            repeats = rest.split(' ').next().and_then(|count| count.parse().ok()).unwrap_or(0);
        } else if let Some((_, rest)) = line.split_once(&place) {
            let (number, function) = rest.split_once(", in ").unwrap_or((rest, ""));
            stack.push(function, number.parse().unwrap_or(0));
            stack.omit(std::mem::take(&mut repeats));
        }
    }
    stack
}

/// The folder of the driver, with its byte code and the table of the names that it supplies.
fn driver(python: &Toolchain, host: &Host) -> anyhow::Result<PathBuf> {
    python.driver(host, &DRIVER, &[python.launch().args(["-S", "judge_names.py"])])
}

fn hint(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::String => "str".into(),
        Type::List(item) => format!("List[{}]", hint(item)),
        Type::ListNode | Type::TreeNode => format!("Optional[{ty}]"),
        Type::Void => "None".into(),
    }
}
