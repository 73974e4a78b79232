//! Small problems of a user's own, in Python.

use crate::support::Desk;

/// Any two numbers from 1 that add up to an even `n` are right.
pub const SPLIT: &[(&str, &str)] = &[
    (
        "split/problem.toml",
        r#"format = 1
signature = "split(n: int) -> int[]"
constraints = ["2 <= n <= 1000"]
reference = "halves.py"
checker = "checker.py"
validator = "validator.py"
solutions = [{ name = "peel", file = "peel.py" }]
mistakes = [{ name = "zero", file = "zero.py", verdict = "wrong-answer", explanation = "a part is 0" }]
"#,
    ),
    ("split/cases.jsonl", r#"{"input": {"n": 10}, "expected": [3, 7], "tags": ["documented"]}"#),
    ("split/halves.py", "class Solution:\n    def split(self, n):\n        print(n)\n        return [n // 2] * 2\n"),
    ("split/peel.py", "import sys\n\nprint(1, int(sys.stdin.read()) - 1)\n"),
    ("split/zero.py", "def split(n):\n    return [0, n] if n > 2 else [1, 1]\n"),
    (
        "split/checker.py",
        "def check(n, output):\n    return len(output) == 2 and min(output) > 0 and sum(output) == n\n",
    ),
    ("split/validator.py", "def validate(n):\n    return n % 2 == 0\n"),
];

/// A desk with the problem `p`, whose reference is the Python `reference`.
pub fn own(manifest: &str, reference: &str) -> Desk {
    Desk::with(&[("p/problem.toml", &format!("format = 1\nreference = \"r.py\"\n{manifest}")), ("p/r.py", reference)])
}

/// A desk whose problem `p` is a conformance problem, with its Python answer as the reference.
pub fn conformance(name: &str) -> Desk {
    let read =
        |file| std::fs::read_to_string(crate::support::root().join("judge/tests/conformance").join(name).join(file));
    let desk = own(&read("problem.toml").unwrap().replace("format = 1", ""), &read("answer.py").unwrap());
    let cases = read("cases.jsonl").unwrap();
    // Plain text cannot hold a line break.
    desk.write("p/cases.jsonl", cases.lines().filter(|line| !line.contains("\\n")).collect::<Vec<_>>().join("\n"));
    desk
}

pub const CONFORMANCE: [&str; 6] = ["scalars", "rows", "nodes", "in-place", "prefix", "design"];

/// A right answer to `knight-moves`, but for what `twist` does first.
pub fn knight(twist: &str) -> String {
    format!(
        "def minKnightMoves(x, y):
    {twist}
    y, x = sorted([abs(x), abs(y)])
    k = max((x + 1) // 2, (x + y + 2) // 3)
    return {{(1, 0): 3, (2, 2): 4}}.get((x, y), k + (k + x + y) % 2)
"
    )
}
