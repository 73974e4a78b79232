//! Exports pass the tools that other judges use: problemtools, BAPCtools and online-judge-tools.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use libtest_mimic::Trial;

use crate::problems::{SPLIT, knight};
use crate::support::{Desk, Ran, trial};
use crate::trials;

/// Each problem, with few enough cases that the tools take seconds.
const PROBLEMS: [&str; 3] = ["knight-moves --count 16", "knights-tour --count 8", "split --count 4"];

/// A checker with a validator, a class, a tree, and characters in place.
const CATALOGUE: [&str; 4] = ["two-sum", "implement-trie-prefix-tree", "invert-binary-tree", "surrounded-regions"];

pub fn all() -> Vec<Trial> {
    let both = |problem: &'static str| {
        let id = problem.split(' ').next().unwrap();
        [
            trial(format!("problemtools::{id}"), &["verifyproblem", "python3", "rustc"], move || problemtools(problem)),
            trial(format!("bapctools::{id}"), &["bt", "python3", "rustc", "c++"], move || bapctools(problem)),
        ]
    };
    PROBLEMS
        .into_iter()
        .flat_map(both)
        .chain(CATALOGUE.map(|id| {
            let problem = format!("{id} --count 5");
            trial(format!("problemtools::{id}"), &["verifyproblem", "python3", "rustc"], move || problemtools(&problem))
        }))
        .chain(trials![&["oj", "python3"]; oj_test_tells_right_from_wrong, the_option_for_oj_test_works])
        .collect()
}

fn exported(problem: &str, format: &str) -> Desk {
    let desk = Desk::with(SPLIT);
    let ran = desk.run(&format!("gen {problem} --format {format} --out out")).expect(0, &[]);
    assert!(
        !ran.stderr.replace("left out of the submissions: some cases are beyond", "").contains("left out"),
        "{}",
        ran.stderr
    );
    desk
}

/// Runs a tool in `folder`, with its settings and scratch files on the desk, and with CPython where it wants PyPy.
fn tool(desk: &Desk, folder: &str, line: &str) -> Ran {
    if fs::create_dir(desk.path("bin")).is_ok() {
        let python = Ran::of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).stdout;
        for name in ["bin/python3", "bin/pypy3"] {
            std::os::unix::fs::symlink(Path::new(python.trim()).canonicalize().unwrap(), desk.path(name)).unwrap();
        }
    }
    let path = env::join_paths([desk.path("bin")].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())));
    let words = shlex::split(line).unwrap();
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(desk.path(folder)).stdin(Stdio::null()).env("PATH", path.unwrap());
    Ran::of(command.envs(["TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, desk.path("")))))
}

fn problemtools(problem: &str) {
    let desk = exported(problem, "icpc-legacy");
    tool(&desk, "", "verifyproblem out -p config data validators submissions").expect(0, &["0 errors"]);
}

fn bapctools(problem: &str) {
    let desk = exported(problem, "icpc");
    tool(&desk, "out", "bt validate -B").expect(0, &[]);
    tool(&desk, "out", "bt run -B").expect(0, &[" AC ", " WA "]);
}

fn oj_test_tells_right_from_wrong() {
    let desk = exported("knight-moves --count 12", "oj");
    for (twist, status, said) in [("pass", 0, "test success: 12 cases"), ("if x == y == 0: return 1", 1, "11 AC")] {
        desk.write("main.py", knight(twist) + "print(minKnightMoves(*map(int, input().split())))\n");
        tool(&desk, "", "oj test --directory out --command 'python3 main.py'").expect(status, &[said]);
    }
}

fn the_option_for_oj_test_works() {
    let rows = "def f(n): return [[n / 3, 1.0], [n / 3, 2.0]]";
    for (order, right, wrong) in [
        ("exact", "x + 1e-9, 1, '\\n', x, 2", "x, 2, '\\n', x, 1"),
        ("any", "x + 1e-9, 1, '\\n', x, 2", "x, 1, '\\n', x, 1"),
        ("any-inner", "1, x, '\\n', 2, x", "x, 2, '\\n', x, 1"),
    ] {
        let manifest = format!(
            "format = 1\nsignature = 'f(n: int) -> double[][]'\nconstraints = ['7 <= n <= 8']\nreference = 'r.py'\norder = '{order}'"
        );
        let desk = Desk::with(&[("p/problem.toml", &manifest), ("p/r.py", rows)]);
        desk.run("gen p --format oj --out out").expect(0, &["give oj test the option"]);
        let instructions = desk.read("out/README");
        let option = instructions.split_once("the option ").unwrap().1.lines().next().unwrap();
        for (printed, status) in [(right, 0), (wrong, 1)] {
            desk.write("main.py", format!("x = int(input()) / 3\nprint({printed})"));
            tool(&desk, "", &format!("oj test --directory out --command 'python3 main.py' {option}"))
                .expect(status, &[]);
        }
    }
}
