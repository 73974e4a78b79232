//! `--cases` reads back what `gen` writes.

use libtest_mimic::Trial;

use crate::problems::{CONFORMANCE, conformance};
use crate::support::{Desk, trial};
use crate::trials;

pub fn all() -> Vec<Trial> {
    let formats = ["jsonl", "leetcode", "oj", "icpc", "icpc-legacy"]
        .map(|format| trial(format!("a_format_reads_back::{format}"), &[], move || a_format_reads_back(format)));
    let types =
        CONFORMANCE.map(|name| trial(format!("types_read_back::{name}"), &["python3"], move || types_read_back(name)));
    formats.into_iter().chain(types).chain(trials![&[]; faults_in_a_folder_are_placed]).collect()
}

fn a_format_reads_back(format: &str) {
    let desk = Desk::with(&[]);
    desk.run(&format!("gen knights-tour --format {format} --out suite")).expect(0, &[]);
    assert_eq!(desk.run("check knights-tour:warnsdorff --cases suite --json").expect(0, &[]).result()["cases"], 46);
    desk.run("verify knights-tour --cases suite").expect(0, &["46 cases · 0 invalid inputs · 0 wrong"]);
}

fn types_read_back(name: &str) {
    let desk = conformance(name);
    for format in ["jsonl", "leetcode", "oj"] {
        desk.run(&format!("gen p --count 12 --format {format} --out {format}")).expect(0, &[]);
        desk.run(&format!("verify p --cases {format}")).expect(0, &["12 cases · 0 invalid inputs · 0 wrong"]);
    }
}

fn faults_in_a_folder_are_placed() {
    let desk = Desk::with(&[
        ("t/a.in", "\u{feff}2\r\n2\r\n\r\n"),
        ("t/a.out", "4\r\n"),
        ("t/b.in", "1 0"),
        ("none/notes", ""),
    ]);
    let check = |path| desk.run(&format!("check knight-moves:closed-form --cases {path}"));
    check("t").expect(0, &["2 cases"]);
    check("t/a.in").expect(0, &["1 case"]);
    check("none").expect(2, &["no file in it ends in .in"]);
    desk.write("t/b.ans", "three\n");
    check("t").expect(2, &["t/b.ans", "not an integer"]);
    desk.write("t/b.in", "1\nx\n");
    check("t").expect(2, &["t/b.in:2", "y: "]);
}
