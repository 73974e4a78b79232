//! `--assume` and `--accept`, and the validators and checkers of design problems.

use serde_json::json;

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        an_assumption_settles_an_unread_promise, a_doubt_names_what_the_examples_share, a_bad_line_names_its_cause,
        a_folder_keeps_both_lines, an_assumption_that_few_inputs_meet_is_noted, a_design_problem_takes_lines_and_files,
    ]
}

const PAGE: &str = "Return the largest. It is guaranteed that the list is tidy.\nInput: nums = [1,4,6]\nOutput: 6\n\
                    Constraints:\n1 <= nums.length <= 30\n0 <= nums[i] <= 9\n";
const LARGEST: &str = "def largest(nums):\n    return max(nums)\n";
const LAST: &str = "def largest(nums):\n    return nums[-1]\n";
const SORTED: &str = "--assume 'nums == sorted(nums)'";

fn desk() -> Desk {
    Desk::with(&[("page.txt", PAGE), ("reference.py", LARGEST)])
}

fn an_assumption_settles_an_unread_promise() {
    let desk = desk();
    assert_eq!(desk.judged(LAST, SORTED)["verdict"], "accepted");
    let result = desk.judged("def largest(nums):\n    return nums[:3][-1]\n", SORTED);
    assert_eq!(
        (&result["verdict"], &result["failure"]["input"]),
        (&json!("wrong-answer"), &json!({"nums": [0, 0, 0, 1]}))
    );
    let again = result["failure"]["replay"].as_str().unwrap().strip_prefix("judge ").unwrap();
    desk.run(again).expect(1, &["wrong answer"]);
    assert_eq!(desk.judged(LAST, "--assume True")["verdict"], "wrong-answer");
    // Past the end of a list, a line is not true.
    let result = desk.judged(LAST, "--assume 'nums[2] > 0' --assume 'nums[0] > 0 # a remark'");
    assert_eq!(result["failure"]["input"], json!({"nums": [2, 0, 1]}));
}

fn an_assumption_that_few_inputs_meet_is_noted() {
    let notes = |line: &str| desk().judged(LARGEST, &format!("--assume '{line}'"))["notes"].to_string();
    assert!(notes("nums[:3] == [1, 4, 6]").contains("a generator file would give more"));
    assert!(!notes("True").contains("generator"));
}

fn a_doubt_names_what_the_examples_share() {
    let desk = desk();
    let result = desk.judged(LAST, "");
    assert_eq!(result["verdict"], "differs");
    assert!(result["notes"].to_string().contains(SORTED), "{result}");
    let result = desk.judged("def largest(nums):\n    return nums[:3][-1]\n", "");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("differs"), &json!({"nums": [1, 2, 3, 4]})));
}

fn a_bad_line_names_its_cause() {
    let desk = desk();
    for (flag, cause) in [
        ("--assume 'len(nums) >'", "`len(nums) >` is not a Python expression"),
        ("--assume ''", "not a Python expression"),
        ("--assume 'n > 0'", "name 'n' is not defined"),
        ("--assume 'len(nums) > 5'", "is not true of the case nums = [1,4,6]"),
        ("--accept 'output < expected'", "does not accept 6"),
    ] {
        let result = desk.judged(LAST, flag);
        assert_eq!(result["verdict"], "error");
        assert!(result["reason"].as_str().unwrap().contains(cause), "{result}");
    }
}

fn a_folder_keeps_both_lines() {
    let desk = desk();
    let new =
        format!("new p --statement page.txt --reference reference.py {SORTED} --accept 'abs(output - expected) < 2'");
    assert!(!desk.run(&new).expect(0, &[]).stdout.contains("may be invalid"));
    desk.run("show p").expect(0, &["nums == sorted(nums)", "abs(output - expected) < 2"]);
    desk.write("near.py", LAST.replace("[-1]", "[-1] + 1"));
    desk.write("far.py", LAST.replace("[-1]", "[-1] + 2"));
    desk.run("check near.py --problem p --budget 100ms").expect(0, &["accepted"]);
    desk.run("check far.py --problem p").expect(1, &["does not make `abs(output - expected) < 2` true"]);
    desk.run("run near.py '[2, 1]' --problem p").expect(2, &["the assumption rejects it"]);
}

fn a_design_problem_takes_lines_and_files() {
    let page = "Implement Log. It is guaranteed that the calls are tidy.\n\
                Input\n[\"Log\", \"note\", \"note\"]\n[[], [1], [3]]\nOutput\n[null, 1, 3]\n\
                Constraints:\n0 <= x <= 9\nAt most 20 calls will be made.\n";
    let log = |kept: &str| {
        format!(
            "class Log:\n    top = 0\n    def note(self, x: int) -> int:\n        self.top = {kept}\n        return self.top\n"
        )
    };
    let desk = Desk::with(&[("page.txt", page), ("reference.py", &log("max(self.top, x)"))]);
    assert_eq!(desk.judged(&log("x"), "--assume 'arguments == sorted(arguments)'")["verdict"], "accepted");
    desk.run("new p --statement page.txt --reference reference.py").expect(0, &[]);
    desk.write("p/validator.py", "def validate(calls, arguments):\n    return arguments == sorted(arguments)\n");
    desk.write(
        "p/checker.py",
        "def check(calls, arguments, output, expected):\n    return output[-1] == expected[-1]\n",
    );
    desk.write(
        "p/problem.toml",
        desk.read("p/problem.toml").replace("# validator", "validator").replace("# checker", "checker"),
    );
    desk.run("check answer.py --problem p --budget 100ms").expect(0, &["accepted"]);
    desk.write("answer.py", log("min(x, 7)"));
    desk.run("check answer.py --problem p").expect(1, &["checker rejects", "[[],[8]]"]);
}
