//! `-v` and `JUDGE_LOG`.

use crate::support::{Desk, Ran};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![&["python3"]; the_log_gives_choices_times_and_drops, the_environment_asks_for_the_log_too]
}

fn odd_numbers() -> Desk {
    let manifest = "format = 1\nsignature = 'f(n: int) -> int'\nconstraints = ['1 <= n <= 60']\nreference = 'r.py'\nvalidator = 'v.py'";
    Desk::with(&[
        ("problem.toml", manifest),
        ("r.py", "def f(n):\n    return n\n"),
        ("v.py", "def validate(n):\n    return n % 2 == 1\n"),
        ("a.py", "def helper(n):\n    return n\ndef f(n):\n    return helper(n)\n"),
    ])
}

fn the_log_gives_choices_times_and_drops() {
    let desk = odd_numbers();
    let drops = |ran: &Ran| ran.stderr.matches(": the validator rejects it").count();
    let phrases =
        ["a.py is python", "is f on line 3", "problem.toml is beside", "search: close time.busy=", "in the answer"];
    let brief = desk.run("check a.py -v --json").expect(0, &phrases);
    assert_eq!((brief.result()["verdict"].as_str(), drops(&brief)), (Some("accepted"), 10));
    assert!(drops(&desk.run("-vv check a.py").expect(0, &["dropped n = 60:"])) >= 30);
    assert_eq!(desk.run("check a.py").stderr, "");
}

fn the_environment_asks_for_the_log_too() {
    let desk = odd_numbers();
    let with = |filter| Ran::of(desk.command("check a.py").env("JUDGE_LOG", filter));
    with("debug").expect(0, &["problem.toml is beside", "dropped"]);
    assert!(!with("judge::resolve=debug").expect(0, &["problem.toml is beside"]).stderr.contains("dropped"));
    with("loud").expect(2, &["JUDGE_LOG is loud"]);
}
