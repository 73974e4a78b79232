//! The HTML reports, as text and in a real browser.

mod support;

use std::process::Command;

use serde_json::{Value, json};
use support::{Desk, Ran};

const HOSTILE_NAME: &str = "<img src=x onerror=alert(1)>\"'&{{7}}_and_a_long_tail_with_nowhere_to_break_a_line.py";
const HOSTILE_OUTPUT: &str = "return '</code></pre></title><script>alert(1)</script>\\x1b\\u202e' + 'w' * 5000";

/// An answer to `knight-moves` that is right but for what `first_line` does.
fn knight(first_line: &str) -> String {
    format!(
        "def minKnightMoves(x, y):
    {first_line}
    a, b = max(abs(x), abs(y)), min(abs(x), abs(y))
    least = max((a + 1) // 2, (a + b + 2) // 3)
    return {{(1, 0): 3, (2, 2): 4}}.get((a, b), least + (least + a + b) % 2)
"
    )
}

/// The report of a command that rejects an answer, having checked that it has each of `phrases`.
#[track_caller]
fn report(desk: &Desk, line: &str, phrases: &[&str]) -> String {
    desk.run(&format!("{line} --html report.html")).expect(1, &[]);
    let page = desk.read("report.html").replace("<wbr>", "");
    for phrase in phrases {
        assert!(page.contains(phrase), "no {phrase:?} in:\n{}", &page[page.find("<body>").unwrap()..]);
    }
    assert!(page.len() < 150_000, "the page has {} bytes", page.len());
    page
}

fn a_failure_is_explained_and_drawn() {
    let phrases = [
        "default-src 'none'",
        "<code>x = 2, y = 2</code>",
        "the formula needs an exception at (2, 2)",
        "judge run knight-moves:no-exception-at-2-2",
        "4 moves: (0,0) →",
        "Near the counterexample",
    ];
    report(&Desk::with(&[]), "check knight-moves:no-exception-at-2-2 --budget 200ms", &phrases);
}

fn one_wrong_input_shows_among_all() {
    let desk = Desk::with(&[("a.py", &knight("if (x, y) == (137, -41): return 0"))]);
    let caption = "All 180,601 valid inputs tried: 1 wrong, 180,600 right.";
    let page = report(&desk, "check a.py --budget 60s", &[caption, "dots wrong"]);
    assert!(!page.contains("not tried") && !page.contains("where tried"));
}

fn crashes_and_hangs_are_told_from_wrong_outputs() {
    let desk = Desk::with(&[
        (
            "p/problem.toml",
            "format = 1\nsignature = 'add(a: int, b: int) -> int'\nconstraints = ['0 <= a <= b <= 9']\nreference = { file = 'r.py' }",
        ),
        ("p/r.py", "def add(a, b):\n    return a + b\n"),
        ("a.py", "def add(a, b):\n    while (a, b) == (3, 7): pass\n    return (a + b) * a // a + (b == 5)\n"),
    ]);
    let caption = "54 of 55 valid inputs tried: 5 wrong, 10 crashed, 39 right. Not counted as tried: 1 that";
    report(&desk, "check a.py -p p --budget 20s", &[caption, "cells untried", "ZeroDivisionError", "line 3"]);
}

fn a_sample_is_not_passed_off_as_the_whole() {
    let line = "check knight-moves-far:colour-ignored --budget 200ms";
    let page = report(&Desk::with(&[]), line, &[" tried: ", "if any of them fails", "1G"]);
    let whole = &page[page.find("<h3>The whole domain").unwrap()..];
    assert!(!whole.contains("cells right") && !whole.contains("All "));
}

fn a_tour_has_its_first_bad_step_marked() {
    let desk = Desk::with(&[
        ("a.py", "def tourOfKnight(m, n, r, c):\n    return [[0, 3, 6, 9], [11, 8, 1, 5], [2, 4, 10, 7]]\n"),
        ("case.jsonl", r#"{"input": {"m": 3, "n": 4, "r": 0, "c": 0}}"#),
    ]);
    let caption = "Step 4, from (0, 1) to (2, 1), is the first bad one.";
    report(&desk, "check a.py --cases case.jsonl", &[caption, "<title>step 4: (2, 1)</title>", "class=\"step bad\""]);
}

fn a_million_squares_stay_small() {
    let desk = Desk::with(&[("case.jsonl", r#"{"input": {"m": 1000, "n": 1000, "r": 0, "c": 0}}"#)]);
    desk.write("a.py", "def tourOfKnight(m, n, r, c):\n    return [[0] * n] * m\n");
    report(&desk, "check a.py -p knights-tour-large --cases case.jsonl", &["(1,000 items)"]);
}

fn long_outputs_get_a_diff() {
    let desk = Desk::with(&[
        ("r.py", "def count(n: int) -> list[int]:\n    return list(range(n))\n"),
        ("a.py", "def count(n):\n    return [-1 if i == 70 else i for i in range(n)]\n"),
        ("case.jsonl", r#"{"input": {"n": 5000}}"#),
    ]);
    let lines = r#"<span class="expected">- 70</span><span class="actual">+ -1</span>"#;
    report(&desk, "check a.py --against r.py --cases case.jsonl", &[lines]);
}

fn an_unwritable_report_is_an_error() {
    let desk = Desk::with(&[("file", "")]);
    desk.run("check knights-tour:no-undo --html file/report.html").expect(2, &["wrong answer", "file/report.html"]);
}

/// What `pages/probe.html` finds in the desk's report, which must be whole, inert and no wider than the screen.
fn browse(desk: &Desk, flags: &[&str]) -> Value {
    desk.write("probe.html", include_str!("pages/probe.html"));
    let mut chromium = Command::new("chromium");
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update", "--hide-scrollbars"])
        .args(["--allow-file-access-from-files", "--dump-dom"])
        .args(flags)
        .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", desk.path("profile").display()))
        .arg(format!("file://{}", desk.path("probe.html").display()));
    let dom = Ran::of(&mut chromium).expect(0, &["<pre>{"]).stdout;
    let escaped = &dom[dom.find("<pre>").unwrap() + "<pre>".len()..dom.find("</pre>").unwrap()];
    let text = escaped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    let found: Value = serde_json::from_str(&text).unwrap();
    let faults = ["width", "overflowing", "foreign", "brokenLinks"].map(|key| &found[key]);
    assert_eq!(json!(faults), json!([360, [], 0, 0]));
    found
}

fn hostile_desk() -> Desk {
    let desk = Desk::with(&[]);
    desk.write(&format!("all/{HOSTILE_NAME}"), knight(HOSTILE_OUTPUT));
    desk.write("all/raises.py", knight("raise ValueError('<script>alert(2)</script>')"));
    desk.write("all/right.py", knight("pass"));
    desk
}

fn users_text_is_escaped() {
    let page =
        report(&hostile_desk(), "check all --budget 100ms", &["&lt;img src=x", "&lt;script&gt;alert(2)", "{{7}}"]);
    for raw in ["<img", "<script", "\x1b", "\u{202e}", &"w".repeat(400)] {
        assert!(!page.contains(raw), "{raw:?} is in the page");
    }
}

fn a_check_fits_a_phone() {
    let desk = hostile_desk();
    report(&desk, "check all --budget 100ms", &["1 accepted · 1 wrong answer · 1 runtime error"]);
    let found = browse(&desk, &["--blink-settings=preferredColorScheme=1"]);
    assert_eq!(found["headings"], json!([format!("all/{HOSTILE_NAME}"), "all/raises.py", "all/right.py"]));
    assert_eq!(found["verdicts"], json!(["✗ wrong answer", "✗ runtime error", "✓ accepted"]));
    assert_eq!(found["charts"].as_array().unwrap().len(), 6, "a path and two maps for each failure");
    assert_eq!(found["background"], "rgb(245, 246, 248)");
}

fn a_comparison_fits_a_phone_in_the_dark() {
    let desk =
        Desk::with(&[(&format!("all/{HOSTILE_NAME}"), &knight("pass")), ("all/wrong.py", &knight(HOSTILE_OUTPUT))]);
    let phrases = ["against the fastest", "not ranked: x = 0, y = 0", "marker colour-1 dash-1"];
    report(&desk, "compare all knight-moves:closed-form --budget 1s", &phrases);
    let found = browse(&desk, &["--blink-settings=preferredColorScheme=0"]);
    assert_eq!(found["headings"], json!(["Time", "The worst case", "Space", "all/wrong.py"]));
    assert_eq!(found["charts"][0], "Each answer's time a call against n = |x| + |y|, on logarithmic scales");
    assert_eq!(found["background"], "rgb(16, 19, 24)");
}

fn main() {
    let mut all = trials![&[];
        a_failure_is_explained_and_drawn,
        a_sample_is_not_passed_off_as_the_whole,
        an_unwritable_report_is_an_error,
    ];
    all.extend(trials![&["python3"];
        one_wrong_input_shows_among_all,
        crashes_and_hangs_are_told_from_wrong_outputs,
        a_tour_has_its_first_bad_step_marked,
        a_million_squares_stay_small,
        long_outputs_get_a_diff,
        users_text_is_escaped,
    ]);
    all.extend(trials![&["python3", "chromium"]; a_check_fits_a_phone, a_comparison_fits_a_phone_in_the_dark]);
    support::run(all)
}
