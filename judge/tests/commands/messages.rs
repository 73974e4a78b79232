//! What cannot be decided gets one clear message and exit status 2.

use crate::support::{Desk, Ran};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![&[]; each_refusal_names_its_cause, a_missing_toolchain_is_named, a_report_never_replaces_an_answer]
}

const STUB: &str = "def minKnightMoves(x, y):\n    return 0\n";

fn each_refusal_names_its_cause() {
    let desk = Desk::with(&[
        ("none.py", "def area(w, h):\n    return w * h\ndef half(w, h):\n    return w\n"),
        ("notes.txt", "remember the milk, and (the eggs"),
        ("huge.py", &"#".repeat(5 << 20)),
    ]);
    std::fs::create_dir(desk.path("empty")).unwrap();
    let refusals: [(&str, &[&str]); 14] = [
        ("check absent.py", &["there is no file absent.py"]),
        ("check none.py --problem knigth-moves", &["did you mean knight-moves?"]),
        ("check knight-moves:closed-from", &["did you mean closed-form?"]),
        ("check none.py", &["area(w, h), half(w, h)", "--statement", "--problem"]),
        ("check none.py --problem knight-moves", &["area(w, h), half(w, h)", "--entry"]),
        ("check notes.txt", &["--language"]),
        ("check huge.py", &["larger than 4 MiB"]),
        ("check none.py --against knight-moves:bfs --problem grid-target", &["answers minKnightMoves"]),
        ("check knight-moves", &["a problem, not an answer"]),
        ("check empty", &["no files"]),
        ("check grid-target:reverse-reduction --exhaustive", &["--exhaustive cannot end"]),
        ("run knight-moves:bfs 'x = 200, y = 101'", &["|x| + |y| <= 300"]),
        ("run knight-moves:bfs '[1]'", &["cannot read the input"]),
        ("run knights-tour:warnsdorff '[3, 3, 0, 0]'", &["no tour"]),
    ];
    for (line, phrases) in refusals {
        let ran = desk.run(line).expect(2, phrases);
        assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1), "{line}");
    }
}

fn a_missing_toolchain_is_named() {
    let desk = Desk::with(&[("a.py", STUB)]);
    let result = Ran::of(desk.command("check a.py --json").env("PATH", desk.path(""))).expect(2, &[]).result();
    assert_eq!(result["verdict"], "error");
    assert!(result["reason"].as_str().unwrap().starts_with("python3 was not found on PATH: install"), "{result}");
}

fn a_report_never_replaces_an_answer() {
    let desk = Desk::with(&[("a.py", STUB), ("b.py", STUB)]);
    for command in ["check --html", "check --junit", "compare --csv", "compare --markdown", "compare --html"] {
        desk.run(&format!("{command} a.py b.py")).expect(2, &["the name of a source file"]);
    }
    desk.write("mine/cases.txt", "2, 2");
    desk.run("check a.py --cases mine/cases.txt --junit ./mine/cases.txt").expect(2, &["would replace mine/cases.txt"]);
    desk.write("mine/b.py", STUB);
    desk.run("gen knight-moves --format oj --out mine --force").expect(0, &[]);
    assert_eq!(["a.py", "mine/b.py", "mine/cases.txt"].map(|name| desk.read(name)), [STUB, STUB, "2, 2"]);
}
