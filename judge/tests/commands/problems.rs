//! Users' own problems, and references that may themselves be at fault.

use serde_json::json;

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        a_counterexample_is_saved_and_tried_first,
        unknown_constraints_make_a_disagreement_differ,
        against_needs_no_folder,
        a_failing_reference_is_not_the_answers_fault,
        a_brute_force_is_used_only_as_far_as_it_reaches,
        checker_validator_and_generator_files_are_obeyed,
        a_wrong_expected_value_in_a_suite_is_not_the_answers_fault,
        a_built_in_reference_must_fit_and_cannot_harm_the_judge,
        nothing_is_claimed_that_was_not_checked,
        any_order_does_not_reach_inside_a_tree,
        an_exhaustive_search_ends_where_the_order_does,
    ]
}

fn an_exhaustive_search_ends_where_the_order_does() {
    let bounds = "['1 <= a <= 1000', '1 <= b <= 10^6', 'b == 1000 * a']";
    let problem =
        format!("format = 1\nsignature = 'f(a: int, b: int) -> int'\nreference = 'f.py'\nconstraints = {bounds}");
    let desk = Desk::with(&[("problem.toml", &problem), ("f.py", "def f(a, b):\n    return b - a\n")]);
    let result = desk.run("check f.py --exhaustive --json").expect(0, &[]).result();
    assert_eq!(result["exhaustive"], result["cases"] == 1000, "{result}");
}

fn largest(body: &str) -> String {
    format!("def largest(nums: list[int]) -> int:\n    {body}\n")
}

/// A problem whose answer is the largest of some numbers, with `more` constraints and settings.
fn desk(reference: &str, answer: &str, more: &str, settings: &str) -> Desk {
    let problem = format!(
        "format = 1\nsignature = 'largest(nums: int[]) -> int'\nreference = 'reference.py'\n{settings}\n\
         constraints = ['1 <= nums.length <= 20000', '-50 <= nums[i] <= 50', {more}]\n"
    );
    Desk::with(&[
        ("p/problem.toml", &problem),
        ("p/cases.jsonl", r#"{"input": {"nums": [3, 8]}, "expected": 8}"#),
        ("p/reference.py", &largest(reference)),
        ("a.py", &largest(answer)),
    ])
}

const RIGHT: &str = "return max(nums)";
const STARTS_AT_ZERO: &str = "return max(0, *nums)";

fn a_counterexample_is_saved_and_tried_first() {
    let desk = desk(RIGHT, STARTS_AT_ZERO, "", "");
    desk.run("check a.py -p p").expect(1, &["wrong answer   nums = [-1]", "Saved in p/counterexamples.jsonl"]);
    assert_eq!(desk.run("check a.py -p p --jobs 1 --json").result()["cases"], 1);
    assert_eq!(desk.read("p/counterexamples.jsonl").lines().count(), 1);
    desk.run("verify p --budget 0s").expect(0, &["1 of 1 solution accepted"]);
}

fn unknown_constraints_make_a_disagreement_differ() {
    let desk = desk(RIGHT, STARTS_AT_ZERO, "'The numbers are house prices.'", "");
    for _saved_or_not in 0..2 {
        desk.run("check a.py -p p").expect(1, &["differs   nums = [-1]", "The numbers are house prices."]);
    }
    desk.write("a.py", largest("return 3 if nums == [3, 8] else max(nums)"));
    desk.run("check a.py -p p").expect(1, &["wrong answer   nums = [3,8]"]);
    desk.write("a.py", largest("return nums[0]"));
    desk.run("check a.py -p p").expect(1, &["wrong answer"]);
}

fn against_needs_no_folder() {
    let desk = desk(RIGHT, STARTS_AT_ZERO, "", "");
    let result = desk.run("check a.py --against p/reference.py --json").expect(1, &[]).result();
    assert_eq!([&result["verdict"], &result["failure"]["input"]], [&json!("differs"), &json!({ "nums": [-1] })]);
    desk.write("b.py", largest("return sorted(nums)[-1]"));
    desk.run("check b.py --against p/reference.py --budget 50ms").expect(0, &["accepted"]);
}

fn a_failing_reference_is_not_the_answers_fault() {
    desk("return max(nums[0], *nums[1:], nums[1])", RIGHT, "", "")
        .run("check a.py -p p")
        .expect(2, &["the reference fails on nums = [", "IndexError"]);
    desk("assert len(nums) < 9, 'the stack is empty'\n    return max(nums)", RIGHT, "", "")
        .run("check a.py -p p")
        .expect(2, &["the reference fails on nums = [", "the stack is empty"]);
    desk("return nums[0]", RIGHT, "", "").run("check a.py -p p").expect(2, &["expects 8, but the reference gives 3"]);
}

fn a_brute_force_is_used_only_as_far_as_it_reaches() {
    let brute = "while len(nums) > 5000: pass\n    return max(nums)";
    let desk = desk(brute, RIGHT, "", "limits.time = '100ms'");
    desk.run("check a.py -p p --budget 0s").expect(0, &["too large for the reference"]);
    desk.write("a.py", largest("return max(nums) // (len(nums) < 20000)"));
    desk.run("check a.py -p p --budget 0s").expect(1, &["runtime error", "20,000 items", "judge run a.py @"]);
}

fn checker_validator_and_generator_files_are_obeyed() {
    let settings = "checker = 'judges.py'\nvalidator = 'judges.py'\ngenerator = 'judges.py'";
    let desk = desk(RIGHT, "return max(0, *nums) + 1", "", settings);
    desk.write(
        "p/judges.py",
        "def check(nums, output):\n    return output >= max(nums) and output - max(nums) < 2\n\
         def validate(nums):\n    return min(nums) >= 0\n\
         def generate(seed):\n    return 'nums = [31, 41, 5, 9, 26]'\n",
    );
    desk.run("check a.py -p p --budget 100ms").expect(0, &[]);
    desk.run("run a.py -p p '[[-1]]'").expect(2, &["the validator rejects it"]);
    desk.write("a.py", largest("return max(nums) - (hash(tuple(nums)) == hash(tuple(b'\\x1f)\\x05\\t\\x1a')))"));
    desk.run("check a.py -p p").expect(1, &["nums = [31,41,5,9,26]", "checker rejects"]);
}

fn a_wrong_expected_value_in_a_suite_is_not_the_answers_fault() {
    let desk = Desk::with(&[("s.jsonl", r#"{"input": {"x": 2, "y": 2}, "expected": 2}"#)]);
    desk.run("check knight-moves:bfs --cases s.jsonl").expect(2, &["expects 2, but the reference gives 4"]);
}

fn a_built_in_reference_must_fit_and_cannot_harm_the_judge() {
    let problem = "format = 1\nsignature = 'f(s: string) -> int'\nreference.builtin = 'knight-moves:closed-form'";
    let desk = Desk::with(&[("p/problem.toml", problem), ("a.py", "def f(s): return 0")]);
    desk.run("check a.py -p p").expect(2, &["the reference cannot be used", "answers minKnightMoves"]);
    let far = "run knight-moves-far:closed-form 'x = 1000000000, y = 0' --against knight-moves:bfs";
    assert_ne!(desk.run(far).status, None);
}

fn nothing_is_claimed_that_was_not_checked() {
    let problem = "format = 1\nsignature = 'f(n: int) -> double'\nconstraints = ['1 <= n <= 100']\n";
    let desk = Desk::with(&[
        ("p/problem.toml", problem),
        ("p/cases.jsonl", "n = 1\nn = 2\n"),
        ("p/own.py", "def f(n): return n * 1e20\ndef validate(n): return n <= 10"),
        ("a.py", "def f(n): return n * 10**20"),
    ]);
    desk.run("check a.py -p p --shard 1/2").expect(2, &["nothing could be checked"]);
    let settings = "reference = 'own.py'\nvalidator = 'own.py'\nlimits.time = '200000000000y'";
    desk.write("p/problem.toml", format!("{problem}{settings}"));
    desk.run("check a.py -p p").expect(0, &["accepted on 10 cases"]);
}

fn any_order_does_not_reach_inside_a_tree() {
    let problem = "format = 1\nsignature = 'f(n: int) -> TreeNode[]'\norder = 'any-nested'";
    let answer = |root, left| format!("def f(n): return [TreeNode(7), TreeNode({root}, TreeNode({left}))]");
    let desk = Desk::with(&[
        ("p/problem.toml", problem),
        ("p/cases.jsonl", r#"{"input": [1], "expected": [[2, 1], [7]]}"#),
        ("right.py", &answer(2, 1)),
        ("wrong.py", &answer(1, 2)),
    ]);
    desk.run("check right.py -p p").expect(0, &[]);
    desk.run("check wrong.py -p p").expect(1, &["wrong answer"]);
}
