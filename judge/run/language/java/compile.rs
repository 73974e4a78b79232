//! Runs javac, on the driver and on answers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::outline::parse;
use super::{prepare, presented, served, virtual_machine};
use crate::host::Host;
use crate::host::sandbox::Launch;
use crate::run::fault::Halt;
use crate::run::language::compile_errors::{Located, failure};
use crate::run::language::probes::{self, Dialect, Part};
use crate::run::language::toolchain::Toolchain;
use crate::run::language::{Build, Entry, Purpose, SourceFile};

const DRIVER: [(&str, &str); 29] = driver_files!["java":
    "javafx/util/Pair.java",
    "judge_driver/Api.java",
    "judge_driver/Blank.java",
    "judge_driver/Cases.java",
    "judge_driver/Decoder.java",
    "judge_driver/DesignEntry.java",
    "judge_driver/Driver.java",
    "judge_driver/Entry.java",
    "judge_driver/Faults.java",
    "judge_driver/FreshClasses.java",
    "judge_driver/FunctionEntry.java",
    "judge_driver/Heap.java",
    "judge_driver/IntervalDecoder.java",
    "judge_driver/Json.java",
    "judge_driver/ListDecoder.java",
    "judge_driver/Members.java",
    "judge_driver/NodeClass.java",
    "judge_driver/NodeDecoder.java",
    "judge_driver/NodeTable.java",
    "judge_driver/Operands.java",
    "judge_driver/PairEntry.java",
    "judge_driver/Plan.java",
    "judge_driver/PresentedEntry.java",
    "judge_driver/Probe.java",
    "judge_driver/ScalarDecoder.java",
    "judge_driver/Words.java",
    "judge_supplied/Interval.java",
    "judge_supplied/ListNode.java",
    "judge_supplied/TreeNode.java",
];

/// The answer's name in its build folder, by which the driver knows its lines.
const ANSWER: &str = "JudgedAnswer.java";
/// Local names let a null pointer's message name the variable, and plain concatenation starts far sooner.
const OPTIONS: [&str; 7] =
    ["-g", "-XDstringConcat=inline", "-nowarn", "-Xdiags:compact", "-proc:none", "-encoding", "UTF-8"];
/// The compiler's own classes, saved ready to map, which shortens every later compile.
const ARCHIVE: &str = "javac.jsa";

const PROBE: Dialect = Dialect {
    counter: "judge_driver.Probe",
    watcher: "judge_driver.Operands",
    costs: &[
        ("sorted", Part::Receiver, "sort"),
        ("sorted", Part::FirstArgument, "sort"),
        ("whole", Part::Receiver, "containsValue insert stream chars split replace replaceAll equals compareTo"),
        ("whole", Part::FirstArgument, "fill reverse max min equals frequency stream asList arraycopy"),
        ("whole", Part::Result, "substring toCharArray clone copyOf copyOfRange toString valueOf join repeat toArray"),
        ("searched", Part::ReceiverWith(1), "contains indexOf lastIndexOf remove"),
        ("searched", Part::ReceiverWith(2), "add"),
        ("reached", Part::ReceiverWith(1), "add"),
        (
            "reached",
            Part::Receiver,
            "offer poll get put getOrDefault containsKey merge floorKey ceilingKey floor ceiling",
        ),
    ],
    arithmetic: &["+=", "*=", "*"],
};

fn javac(jdk: &Toolchain, machine_flags: impl IntoIterator<Item = String>) -> Launch {
    let machine = virtual_machine(jdk).args(["-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmx1g"]).args(machine_flags);
    machine.args(["-m", "jdk.compiler/com.sun.tools.javac.Main", "-d", "."]).args(OPTIONS)
}

/// The folder of the driver's classes and those that it supplies.
pub fn driver(host: &Host, jdk: &Toolchain) -> anyhow::Result<PathBuf> {
    host.cache.entry(&[&jdk.identity(), &format!("{DRIVER:?} {OPTIONS:?}")], |folder| {
        let sources = folder.join("sources");
        for (name, text) in DRIVER {
            SourceFile { name: name.into(), text: text.into() }.write_into(&sources)?;
        }
        let compile = |machine_flag: Option<String>| {
            let files = DRIVER.iter().map(|(name, _)| sources.join(name));
            host.sandbox.compile(&javac(jdk, machine_flag).args(files), folder)
        };
        // Not every JDK can write an archive.
        if !compile(Some(format!("-XX:ArchiveClassesAtExit={ARCHIVE}")))?.succeeded {
            let plain = compile(None)?;
            ensure!(plain.succeeded, "{} cannot compile the driver: {}", jdk.version, plain.messages);
        }
        Ok(fs::remove_dir_all(sources)?)
    })
}

/// The folder of the answer's classes.
pub fn answer(build: &Build<'_>, jdk: &Toolchain, driver: &Path) -> Result<PathBuf, Halt> {
    let helper_names = build.helpers.iter().map(|helper| helper.name.clone());
    let mut names: Vec<PathBuf> = [ANSWER.into()].into_iter().chain(helper_names).collect();
    let texts: Vec<&str> = [build.source].into_iter().chain(build.helpers).map(|file| &*file.text).collect();
    let is_program = matches!(build.entry, Entry::Program);
    let mut prepared = prepare::sources(&texts, is_program);
    if is_program {
        prepared = prepared.iter().map(|text| served::with_own_exit(text)).collect();
    }
    if matches!(build.purpose, Purpose::Probing(_)) {
        prepared = prepared.iter().map(|text| probes::rewritten(parse(text).root_node(), text, &PROBE)).collect();
    }
    if let Some((file, import)) = presented::supplied(build) {
        prepared[0] = prepared[0].replacen(';', &format!(";{import}"), 1);
        names.push(file.name);
        prepared.push(file.text);
    }
    let key = format!("{names:?} {prepared:?} {OPTIONS:?} {}", driver.display());
    build.host.cache.entry(&[&key], |folder| {
        for (name, text) in names.iter().cloned().zip(prepared.iter().cloned()) {
            SourceFile { name, text }.write_into(folder)?;
        }
        let archive = format!("-XX:SharedArchiveFile={}", driver.join(ARCHIVE).display());
        let launch = javac(jdk, [archive]).args(["-cp"]).args([driver]).args(&names).reading([driver]);
        let compiled = build.host.sandbox.compile(&launch, folder)?;
        if compiled.succeeded {
            return Ok(());
        }
        let errors = errors_in(&compiled.messages);
        if let Some(name) = prepare::absent_import(&build.source.text, &errors) {
            return Err(anyhow!("it needs {name}, which is neither in the JDK nor in the answer's own folder").into());
        }
        let located: Vec<_> = errors.iter().filter_map(|error| Located::read(error)).collect();
        Err(failure(build, ANSWER, &located, &compiled.messages))
    })
}

/// Each error on one line, with the details that javac puts under its excerpt.
fn errors_in(messages: &str) -> Vec<String> {
    let mut errors: Vec<String> = Vec::new();
    let mut is_past_excerpt = false;
    for line in messages.lines() {
        if !line.starts_with(char::is_whitespace) && line.contains(".java:") && line.contains(": error: ") {
            errors.push(line.to_owned());
            is_past_excerpt = false;
        } else if line.trim() == "^" {
            is_past_excerpt = true;
        } else if let Some(error) = errors.last_mut().filter(|_| is_past_excerpt && line.starts_with(' ')) {
            *error += &format!("; {}", line.split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }
    let ours = [format!("{}.", prepare::PACKAGE), format!("{}.", prepare::SNIPPET), "judge_supplied.".into()];
    let in_own_terms = |error: String| ours.iter().fold(error, |error, prefix| error.replace(prefix, ""));
    errors.into_iter().map(in_own_terms).map(|error| error.replace(prepare::SNIPPET, "Solution")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_its_details_and_loses_its_excerpt() {
        let messages =
            "A.java:3: error: cannot find symbol\n    return z;\n           ^\n  symbol:   variable z\n1 error\n";
        assert_eq!(errors_in(messages), ["A.java:3: error: cannot find symbol; symbol: variable z"]);
    }
}
