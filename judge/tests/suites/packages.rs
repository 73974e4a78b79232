//! A package's programs, run as a contest system would run them.

use std::fs;
use std::path::Path;
use std::process::Command;

use judge_cases::Problem;
use libtest_mimic::Trial;

use crate::problems::{CONFORMANCE, SPLIT, conformance, own};
use crate::support::{Desk, Ran, trial};
use crate::trials;

pub const ACCEPT: Option<i32> = Some(42);
pub const REJECT: Option<i32> = Some(43);

pub fn all() -> Vec<Trial> {
    let types = CONFORMANCE
        .map(|name| trial(format!("types_are_carried::{name}"), &["python3"], move || types_are_carried(name)));
    let python = trials![&["python3"];
        a_checker_and_a_validator_in_files_are_carried, order_and_tolerance_are_carried, what_is_left_out_is_named,
    ];
    let rust = trials![&["rustc"]; built_in_answers_compile_in_the_oldest_edition_in_use, the_catalogue_compiles_in_the_edition_that_problemtools_uses];
    types.into_iter().chain(python).chain(rust).chain(trials![&[]; only_the_uuid_differs_between_runs]).collect()
}

/// Runs `program` from the desk, with `input` on its standard input.
pub fn feed(desk: &Desk, program: &str, arguments: &[&str], input: &str) -> Ran {
    desk.write("stdin", input);
    let mut command = Command::new(if program.contains('/') { desk.path(program) } else { program.into() });
    Ran::of(command.args(arguments).current_dir(desk.path("")).stdin(fs::File::open(desk.path("stdin")).unwrap()))
}

/// The status with which the package `out` judges `output`.
fn judged(desk: &Desk, input: &str, answer: &str, output: &str) -> Option<i32> {
    desk.write("in", input);
    desk.write("ans", answer);
    feed(desk, "out/output_validator/run", &["in", "ans", "."], output).status
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(folder).unwrap().display().to_string()).collect()
}

fn types_are_carried(name: &str) {
    let desk = conformance(name);
    let written = desk.read("p/cases.jsonl").lines().count();
    desk.run(&format!("gen p --count {written} --format icpc --out out")).expect(0, &[]);
    let stems: Vec<String> =
        names_in(&desk.path("out/data")).iter().filter_map(|it| Some(it.strip_suffix(".in")?.into())).collect();
    assert_eq!(stems.len(), written);
    for stem in stems {
        let [input, answer] = ["in", "ans"].map(|extension| desk.read(&format!("out/data/{stem}.{extension}")));
        assert_eq!(feed(&desk, "out/input_validators/constraints/run", &[], &input).status, ACCEPT, "{input}");
        let output = feed(&desk, "python3", &["out/submissions/accepted/reference"], &input).expect(0, &[]).stdout;
        assert_eq!(judged(&desk, &input, &answer, &output), ACCEPT, "{answer} and {output}");
    }
    assert_eq!(judged(&desk, "", "1 2\n", "2 1\n"), REJECT);
}

fn a_checker_and_a_validator_in_files_are_carried() {
    let desk = Desk::with(SPLIT);
    desk.run("gen split --count 5 --format icpc --out out").expect(0, &[]);
    let verdicts = ["9 1\n", "9\n1", "10 0\n", "5 x\n", ""].map(|output| judged(&desk, "10\n", "3 7\n", output));
    assert_eq!(verdicts, [ACCEPT, ACCEPT, REJECT, REJECT, REJECT]);
    assert!(desk.read("judgemessage.txt").contains("rejects"));
    let verdicts = ["10\n", "11\n"].map(|input| feed(&desk, "out/input_validators/problem/run", &[], input).status);
    assert_eq!(verdicts, [ACCEPT, REJECT]);
    let printed = |name| feed(&desk, "python3", &[&format!("out/submissions/{name}")], "8\n").stdout;
    assert_eq!(
        ["accepted/reference", "accepted/peel.py", "wrong_answer/zero"].map(printed),
        ["4 4\n", "1 7\n", "0 8\n"]
    );
}

fn order_and_tolerance_are_carried() {
    let package = |output: &str, settings: &str| {
        let manifest = format!("signature = 'f(n: int) -> {output}'\nconstraints = ['0 <= n <= 1']\n{settings}");
        let desk = own(&manifest, "def f(n):\n    return []\n");
        desk.run("gen p --format icpc --out out").expect(0, &[]);
        move |answer, output| judged(&desk, "0\n", answer, output)
    };
    let outer = package("int[][]", "order = 'any'");
    let verdicts = ["3\n1 2\n\n", "3\n2 1\n\n", "3\n1 2\n", "1\n2 3\n\n"].map(|output| outer("\n1 2\n3\n", output));
    assert_eq!(verdicts, [ACCEPT, REJECT, REJECT, REJECT]);
    assert_eq!(package("int[][]", "order = 'any-nested'")("1 2\n3\n", "3\n2 1\n"), ACCEPT);
    let close = package("double[]", "tolerance = 0.01");
    let verdicts = ["0.009 1009\n", "0.02 1000\n", "0 nan\n"].map(|output| close("0.0 1000.0\n", output));
    assert_eq!(verdicts, [ACCEPT, REJECT, REJECT]);
    assert_eq!(package("string[]", "")("a 1\n", "A 1\n"), REJECT);
}

fn what_is_left_out_is_named() {
    let said = ["bfs is left out of the submissions: some cases are beyond its range", "Rename my-package"];
    Desk::with(&[]).run("gen grid-target --count 30 --format icpc --out my-package").expect(0, &said);
    let desk = Desk::with(SPLIT);
    desk.write("split/checker.py", "import sys\n\nprint(len(sys.stdin.read()) > 0)\n");
    desk.run("gen split --budget 1ms --format icpc --out out").expect(2, &["only if it is a Python function"]);
    assert!(!desk.path("out").exists());
}

fn built_in_answers_compile_in_the_oldest_edition_in_use() {
    let desk = Desk::with(&[]);
    let mut modules = String::new();
    for Problem { id, .. } in Problem::builtins().into_iter().filter(|problem| problem.listing.number.is_none()) {
        desk.run(&format!("gen {id} --count 24 --format icpc --out {id}")).expect(0, &[]);
        for name in names_in(&desk.path(&id)).iter().filter(|name| name.ends_with(".rs")) {
            modules += &format!("#[path = \"{id}/{name}\"] mod m{};\n", modules.len());
        }
    }
    assert!(modules.lines().count() > 40);
    feed(&desk, "rustc", &["--edition=2018", "--crate-type=lib", "--emit=metadata", "-Awarnings", "-"], &modules)
        .expect(0, &[]);
}

fn the_catalogue_compiles_in_the_edition_that_problemtools_uses() {
    let sources = crate::support::root().join("solutions/src");
    let module = |name: &str, path: &std::path::Path| format!("#[path = {path:?}] mod {name};\n");
    let mut modules: String = [("api", "api.rs"), ("inputs", "inputs/mod.rs"), ("nodes", "nodes.rs")]
        .map(|(name, file)| module(name, &sources.join(file)))
        .concat();
    for file in walkdir::WalkDir::new(sources.join("catalogue")).min_depth(2) {
        modules += &module(&format!("m{}", modules.len()), file.unwrap().path());
    }
    assert!(modules.lines().count() > 150);
    feed(
        &Desk::with(&[]),
        "rustc",
        &["--edition=2021", "--crate-type=lib", "--emit=metadata", "-Awarnings", "-"],
        &modules,
    )
    .expect(0, &[]);
}

fn only_the_uuid_differs_between_runs() {
    let lines = |jobs| {
        let desk = Desk::with(&[]);
        desk.run(&format!("gen knights-tour --format icpc-legacy --out out --jobs {jobs}")).expect(0, &[]);
        let files = names_in(&desk.path("out"))
            .into_iter()
            .map(|name| format!("{name}\n{}", desk.read(&format!("out/{name}"))));
        files.collect::<String>().lines().map(str::to_owned).partition::<Vec<_>, _>(|line| line.starts_with("uuid: "))
    };
    let [(uuid, rest), (other_uuid, other_rest)] = [1, 3].map(lines);
    assert_ne!(uuid, other_uuid);
    assert_eq!(rest, other_rest);
}
