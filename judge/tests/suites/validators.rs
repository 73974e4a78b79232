//! A package's input validator agrees with the judge, for every kind of rule.

use std::fs;

use judge_cases::{Constraints, Signature};
use libtest_mimic::Trial;
use serde_json::json;

use crate::packages::{ACCEPT, REJECT, feed};
use crate::support::{Desk, trial};
use crate::trials;

/// A signature, some constraints, and inputs of which each constraint accepts some and rejects some.
type Table = (&'static str, &'static [&'static str], &'static [&'static str]);

const TABLES: [Table; 6] = [
    (
        "f(nums: int[], k: int) -> int",
        &[
            "1 <= k <= nums.length",
            "-2 <= nums[i] <= 2^k",
            "nums[i] < nums[i + 1]",
            "|nums[0]| + k / 2 <= 2",
            "nums.length % 2 == 0",
            "sum(nums[i]) <= 6",
            "max(nums[i]) != k",
            "nums[i] is 0 or 1",
            "All the values of nums are unique.",
            "nums is sorted in non-increasing order.",
            "nums is an ascending array that is possibly rotated.",
            "nums is a permutation of the integers from 1 to nums.length.",
            "k exists in nums.",
            "k == -1 or 2 <= k <= 3",
        ],
        &["[], 0", "[1], 1", "[0, 1], 2", "[2, 3, 1], 3", "[3, 3, 1], -1", "[1, 3, 2, 9], 1", "[-3], 4"],
    ),
    (
        "f(s: string, t: string) -> int",
        &[
            "s consists of lowercase English letters.",
            "s[i] != t[i]",
            "'a' <= s[i] <= 'c'",
            "t is a permutation of s.",
            "s != t",
        ],
        &[r#""", """#, r#""ab", "ba""#, r#""a z", "a""#, r#""é", "é""#],
    ),
    (
        "f(edges: int[][]) -> int",
        &[
            "edges[i][0] != edges[i][1]",
            "edges represents a valid tree.",
            "There are no repeated edges.",
            "The graph is directed and acyclic.",
            "0 <= edges[i][j] <= edges.length",
        ],
        &["[[0, 1], [1, 2]]", "[[0, 1], [1, 0]]", "[[0, 1], [2, 3]]", "[[0, 0]]", "[[0, 1], [1, 2], [0, 2]]"],
    ),
    (
        "f(parent: int[]) -> int",
        &["parent represents a valid tree.", "0 <= parent[i] < parent.length for i != 0"],
        &["[-1, 0, 0]", "[-1, 2, 1]", "[-1, -1]", "[-1, 5]", "[-1]"],
    ),
    (
        "f(root: TreeNode) -> int",
        &[
            "root is a binary search tree.",
            "The number of nodes in the tree is in the range [1, 3].",
            "0 <= Node.val <= 4",
        ],
        &["[]", "[2, 1, 3]", "[1, null, 2, null, 3]", "[3, 1, 5, null, 4]"],
    ),
    (
        "Stack(size: int); push(x: int); pop() -> int",
        &["1 <= size <= 2", "0 <= x <= size", "At most 2 calls will be made to push."],
        &[
            r#"["Stack"], [[0]]"#,
            r#"["Stack", "push", "pop"], [[1], [2], []]"#,
            r#"["Stack", "push", "push", "push"], [[2], [0], [1], [2]]"#,
        ],
    ),
];

pub fn all() -> Vec<Trial> {
    let agrees =
        |table: Table| trial(format!("the_input_validator_agrees::{}", table.0), &["python3"], move || agrees(table));
    TABLES.map(agrees).into_iter().chain(trials![&["python3"]; the_layout_is_checked_to_the_byte]).collect()
}

/// A desk with the package `out` of a problem that has `constraints`, and whose cases are `inputs`.
fn package(signature: &Signature, constraints: &[&str], inputs: &[&str]) -> Desk {
    let case = |input: &&str| {
        let arguments = signature.parse_input(input).unwrap();
        let expected = match signature {
            Signature::Function(_) => json!(0),
            Signature::Design(design) => json!(vec![0; design.calls(&arguments).count()]),
        };
        json!({ "input": signature.describe(&arguments), "expected": expected }).to_string() + "\n"
    };
    let manifest =
        format!("format = 1\nsignature = {}\nconstraints = {}", json!(signature.to_string()), json!(constraints));
    let desk =
        Desk::with(&[("p/problem.toml", &manifest), ("p/cases.jsonl", &inputs.iter().map(case).collect::<String>())]);
    desk.run("gen p --format icpc --out out").expect(0, &[]);
    desk
}

/// Runs the validator on each file in one process, since starting Python would take most of the time.
const EACH: &str = "
import glob, runpy, sys
sys.path.insert(0, 'out/input_validators/constraints')
for path in sorted(glob.glob(sys.argv[1] + '/*.in')):
    sys.stdin = open(path)
    sys.modules.pop('plain_input', None)
    try:
        runpy.run_path(sys.path[0] + '/main.py')
    except SystemExit as end:
        print(end.code == 42)
";

fn agrees((signature, constraints, inputs): Table) {
    let signature: Signature = signature.parse().unwrap();
    let unconstrained = package(&signature, &[], inputs);
    let data = fs::canonicalize(unconstrained.path("out/data/secret")).unwrap();
    for text in constraints {
        let parsed = Constraints::parse(&[text], &signature);
        let is_valid = |input: &&str| parsed.check(&signature, &signature.parse_input(input).unwrap()).is_ok();
        let valid: Vec<&str> = inputs.iter().copied().filter(is_valid).collect();
        assert!((1..inputs.len()).contains(&valid.len()), "{text} accepts {valid:?}");
        let ran = feed(&package(&signature, &[text], &valid), "python3", &["-c", EACH, data.to_str().unwrap()], "");
        let verdicts: Vec<bool> = ran.expect(0, &[]).stdout.lines().map(|line| line == "True").collect();
        assert_eq!(verdicts, inputs.iter().map(is_valid).collect::<Vec<_>>(), "{text}");
    }
}

fn the_layout_is_checked_to_the_byte() {
    let desk = package(&"f(nums: int[], k: int) -> int".parse().unwrap(), &[], &["[], 0"]);
    let status = |input| feed(&desk, "out/input_validators/constraints/run", &[], input).status;
    assert_eq!(status("2\n1 -2\n3\n"), ACCEPT);
    for input in ["2\n1 -2\n3", "2\n1  -2\n3\n", "2\n1 -2\n03\n", "2\n1 -2\n3\n\n", "3\n1 -2\n3\n", "0\n\n2147483648\n"]
    {
        assert_eq!(status(input), REJECT, "{input:?}");
    }
}
