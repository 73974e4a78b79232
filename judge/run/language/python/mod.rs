//! Python answers.

mod outline;
mod prepare;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge_cases::{Function, Signature, Type, Verdict};

use super::toolchain::{Tool, Toolchain, ask};
use super::{About, Build, Language, Outline, signature};
use crate::host::sandbox::Launch;
use crate::run::fault::{Fault, Halt};

pub struct Python;

static INTERPRETER: Tool = Tool {
    commands: &["python3", "python"],
    variable: "JUDGE_PYTHON",
    install: "install Python 3.9 or later (apt install python3, brew install python)",
    inspect,
};

const DRIVER: [(&str, &str); 5] = driver_files!["python":
    "judge_driver.py", "judge_loader.py", "judge_names.py", "judge_fallback.py", "judge_values.py",
];

/// The answer's name in its build folder, where its own might hide a module such as `heapq`.
const ANSWER: &str = "judged-answer.py";

fn inspect(command: &Path) -> anyhow::Result<Toolchain> {
    let script = "import json, os, sys; print(json.dumps([sys.version_info >= (3, 9), sys.version.split()[0], \
        getattr(sys, '_base_executable', sys.executable), sys.base_prefix, \
        [p for p in sys.path if p.endswith('-packages') and os.path.isdir(p)]]))";
    let printed = ask(command, &["-W", "ignore", "-c", script])?;
    let (recent, version, path, home, packages): (bool, String, PathBuf, PathBuf, Vec<String>) =
        serde_json::from_str(printed.lines().next().unwrap_or_default()).context("it is not Python")?;
    ensure!(recent, "it is Python {version}, and 3.9 or later is needed");
    let homes = packages.iter().map(PathBuf::from).chain([home]).collect();
    Ok(Toolchain { path, version: format!("Python {version}"), homes, facts: packages })
}

impl Language for Python {
    fn about(&self) -> About {
        About {
            name: "python",
            extensions: &["py", "py3", "py2", "pyw"],
            aliases: &["python3", "python2"],
            time_factor: 5,
            tool: &INTERPRETER,
        }
    }

    fn outline(&self, text: &str) -> Outline {
        outline::read(text)
    }

    fn build(&self, build: &Build<'_>) -> Result<Launch, Halt> {
        let python = INTERPRETER.find(&build.host.cache)?;
        // That step writes its byte code, and the table of the names that it supplies.
        let driver = python.driver(build.host, &DRIVER, &[python.launch().args(["-S", "judge_names.py"])])?;
        let answer = prepare::source(&build.source.text);
        let folder = build.host.cache.entry(&[&answer, &build.sources_key()], |folder| {
            build.helpers.iter().try_for_each(|helper| helper.write_into(folder))?;
            fs::write(folder.join(ANSWER), &answer)
        })?;
        // `site` would double the start-up time, so the package folders that it found once are passed instead.
        let search_path = [&driver, &folder].into_iter().cloned().chain(python.facts.iter().map(PathBuf::from));
        let start = "import os, sys; sys.path[:1] = sys.argv[1].split(os.pathsep)[:2]; \
            sys.path += sys.argv[1].split(os.pathsep)[2:]; import judge_driver; judge_driver.main()";
        let launch =
            python.launch().args(INTERPRETER.flags()?).args(["-S", "-B", "-X", "utf8", "-W", "ignore", "-c", start]);
        let launch = launch.args([std::env::join_paths(search_path)?, folder.join(ANSWER).into()]);
        let entry = signature::arguments(build, build.entry.owner().unwrap_or_default(), |_| String::new());
        let launch = launch.args(entry).env("PYTHONHASHSEED", "0");
        Ok(Launch { memory_allowance: 16 << 20, ..launch.reading([driver, folder]) })
    }

    fn explain_crash(&self, prints: &str) -> Option<Fault> {
        let (_, trace) = prints.rsplit_once("Traceback (most recent call last):")?;
        let line = trace
            .rsplit_once(&format!("{ANSWER}\", line "))
            .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        let message = trace.lines().find(|line| line.starts_with(|c: char| !c.is_whitespace()))?;
        let fault = match message {
            "MemoryError" => Fault::new(Verdict::MemoryLimit, message),
            _ if message.contains("RecursionError") => Fault::stack_overflow(message),
            _ => Fault::new(Verdict::RuntimeError, message),
        };
        Some(Fault { line, ..fault })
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
