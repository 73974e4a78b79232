//! Whole programs, whose cases start from a loaded runtime: each must be as it would be in a process of its own.

use std::sync::Arc;

use libtest_mimic::Trial;
use serde_json::json;

use super::room::Room;
use super::setting::{Setting, Walls};
use crate::support::{self, Ran};

const CASES: usize = 6;
const ALL_BUT_THE_FIRST: &str = "5 cases started from a loaded runtime";

/// Programs that read in the usual ways, and would notice what an earlier case had left.
const SERVED: [(&str, &str); 8] = [
    ("ways.py", "python"),
    ("ways.cpp", "cpp"),
    ("ways.c", "c"),
    ("ways.rs", "rust"),
    ("ways.java", "java"),
    ("ways.js", "javascript"),
    ("events.js", "javascript"),
    ("lines.ts", "typescript"),
];

/// A deed, its option, its verdict, and what the log says of the loaded runtime that met it.
const LIMITS: [(&str, &str, &str, &str); 4] = [
    ("spin", "--time-limit=200ms", "time-limit", "it was still running"),
    ("sleep", "--time-limit=200ms", "time-limit", "it was asleep"),
    ("hoard", "--memory-limit=32MiB", "memory-limit", "it used more than"),
    ("flood", "--time-limit=10s", "output-limit", "it exited"),
];

pub fn trials(setting: &Arc<Setting>) -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut add = |name: &str, language, body: Box<dyn FnOnce(&Room) + Send>| {
        trials.push(setting.trial(&format!("programs::{name}"), language, body));
    };
    for (file, language) in [("deeds.py", "python"), ("deeds.c", "c")] {
        if setting.walls != Walls::Off && (language == "python" || !setting.demoted) {
            add(&format!("escape::{language}"), language, Box::new(move |room| is_served(room, file, "escape")));
        }
        if setting.name == "contained" {
            add(&format!("litter::{language}"), language, Box::new(move |room| litters(room, file)));
            add(&format!("crash::{language}"), language, Box::new(move |room| crashes(room, file)));
            for limit in LIMITS {
                add(&format!("{}::{language}", limit.0), language, Box::new(move |room| exceeds(room, file, limit)));
            }
        }
    }
    if setting.name == "contained" {
        for (file, language) in SERVED {
            add(file, language, Box::new(move |room| is_served(room, file, "behave")));
        }
        for (file, language) in [("seeded.py", "python"), ("seeded.c", "c")] {
            add(file, language, Box::new(move |room| generates(room, file)));
        }
        add("descriptors.java", "java", Box::new(keeps_its_own_process));
    }
    if setting.walls == Walls::Off || setting.demoted {
        add("ways.py", "python", Box::new(|room| is_served(room, "ways.py", "behave")));
    }
    trials
}

/// Checks `file` on numbers, each with the deed that `deed_of` gives for its position.
fn check(room: &Room, file: &str, deed_of: impl Fn(usize) -> &'static str, options: &[&str]) -> Ran {
    room.make_folder("problem");
    room.write("problem/problem.toml", "format = 1\nsignature = \"main(stdin: string) -> string\"\n");
    // Cases run in order of size.
    let case =
        |n| json!({"input": {"stdin": format!("{n} {:1$}\n", deed_of(n), 9 + n)}, "expected": (2 * n).to_string()});
    room.write("problem/cases.jsonl", &(0..CASES).map(|n| format!("{}\n", case(n))).collect::<String>());
    let extension = file.rsplit('.').next().unwrap();
    Ran::of(room.check(extension, &source(file)).args(["--json", "-v", "--jobs", "1"]).args(options))
}

fn source(file: &str) -> String {
    std::fs::read_to_string(support::root().join("judge/tests/misbehaviour/programs").join(file)).unwrap()
}

/// Only a generator that is given each seed, and whose chance is new each time, reaches the failure.
fn generates(room: &Room, file: &str) {
    room.write(file, &source(file));
    room.write("brute.py", "print(input() * 0)\n");
    room.write("answer.py", "seed, chance = map(int, input().split())\nprint('x' * (seed > 9 and chance == 0))\n");
    let mut check = room.judge("check");
    check.args(["answer.py", "--against", "brute.py", "--generator", file, "--budget", "30s", "--jobs", "1", "-v"]);
    let ran = Ran::of(&mut check).expect(1, &["wrong answer"]);
    assert!(!ran.stderr.contains("from now on"), "{}", ran.stderr);
}

fn is_served(room: &Room, file: &str, deed: &'static str) {
    let ran = check(room, file, |_| deed, &[]).expect(0, &[ALL_BUT_THE_FIRST]);
    assert!(!ran.stderr.contains("from now on"), "{}", ran.stderr);
}

fn keeps_its_own_process(room: &Room) {
    let ran = check(room, "descriptors.java", |_| "behave", &[]).expect(0, &[]);
    assert!(!ran.stderr.contains("loaded runtime"), "{}", ran.stderr);
}

fn litters(room: &Room, file: &str) {
    check(room, file, |n| if matches!(n, 2 | 3) { "litter" } else { "behave" }, &[]).expect(0, &["3 cases started"]);
}

fn crashes(room: &Room, file: &str) {
    let ran = check(room, file, |n| if n < 3 { "behave" } else { "crash" }, &[]).expect(1, &["3 cases started"]);
    let failure = &ran.result()["failure"];
    assert_eq!(failure["line"], if file.ends_with(".c") { 10 } else { 15 }, "{failure}");
    assert!(failure["stack"].to_string().contains("fail"), "{failure}");
}

fn exceeds(room: &Room, file: &str, (deed, option, verdict, says): (&'static str, &str, &str, &str)) {
    let ran = check(room, file, |n| if n == 3 { deed } else { "behave" }, &[option]);
    assert_eq!(ran.result()["verdict"], verdict, "{ran:?}");
    ran.expect(1, &[&format!("a loaded runtime is lost: {says}")]);
}
