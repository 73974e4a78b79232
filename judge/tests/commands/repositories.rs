//! Folders of answers as people keep them.

use serde_json::Value;

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let mut trials = crate::trials![PYTHON;
        a_page_is_found_beside_its_answer, a_page_is_found_in_comments, test_cases_add_to_a_page,
        a_page_serves_only_its_own_answers, a_page_overrules_a_guess_that_it_contradicts,
        a_note_of_examples_does_not_fix_an_order, each_skipped_file_has_its_reason,
    ];
    trials.extend(crate::trials![&["go"]; a_generated_harness_is_left_out]);
    trials
}

const PAGE: &str = "Given nums, return the gap between its largest and its smallest item.\n\n\
                    Example 1:\n\nInput: nums = [4,1,6]\nOutput: 5\n\nConstraints:\n\n1 <= nums.length <= 30\n-50 <= nums[i] <= 50\n";
const RIGHT: &str = "class Solution:\n    def spread(self, nums):\n        return max(nums) - min(nums)\n";
/// It passes the example, and crashes on one item.
const WRONG: &str = "class Solution:\n    def spread(self, nums):\n        return max(nums[1:]) - min(nums)\n";

/// The results for the files of `desk` that were not skipped.
fn judged(desk: &Desk) -> Vec<Value> {
    let mut results = desk.run("check . --budget 100ms --jobs 1 --json").json()["results"].as_array().unwrap().clone();
    results.retain(|result| result["verdict"] != "skipped");
    results
}

#[track_caller]
fn assert_judged(desk: &Desk, due: &[(&str, &str)]) {
    let results = judged(desk);
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let found: Vec<(String, String)> = results.iter().map(|it| (text(&it["verdict"]), text(&it["page"]))).collect();
    let found: Vec<(&str, &str)> = found.iter().map(|(verdict, page)| (&**verdict, &**page)).collect();
    assert_eq!(found, due, "{results:?}");
}

fn a_page_is_found_beside_its_answer() {
    let html = "<h2><a href=\"x\">3901. Spread</a></h2><h3>Easy</h3><hr><p>Return the gap in <code>nums</code>.</p>\n\
                <pre><strong>Input:</strong> nums = [4,1,6]\n<strong>Output:</strong> 5\n</pre>\n<p><strong>Constraints:</strong></p>\n\
                <ul><li><code>1 &lt;= nums.length &lt;= 30</code></li><li><code>0 &lt;= nums[i] &lt;= 10<sup>2</sup></code></li></ul>";
    let desk = Desk::with(&[
        ("3901-spread/README.md", html),
        ("3901-spread/NOTES.md", ""),
        ("3901-spread/3901-spread.py", WRONG),
        ("flat/gap.md", PAGE),
        ("flat/gap.py", RIGHT),
        ("python/0990.spread/question.md", &format!("# Spread\n{PAGE}")),
        ("python/0990.spread/solution.py", WRONG),
    ]);
    assert_judged(
        &desk,
        &[
            ("runtime-error", "./3901-spread/README.md"),
            ("accepted", "./flat/gap.md"),
            ("runtime-error", "./python/0990.spread/question.md"),
        ],
    );
}

fn a_page_is_found_in_comments() {
    let commented: String = PAGE.lines().map(|line| format!("# {line}\n")).collect();
    let plugin = "#\n# @lc app=leetcode id=3901 lang=python3\n#\n# [3901] Spread\n#\n# algorithms\n# Easy (50.1%)\n# Testcase Example:  '[4,1,6]'\n#\n";
    let inner = WRONG.replace("nums):\n", &format!("nums):\n        '''{PAGE}'''\n"));
    for file in [
        format!("{plugin}{commented}\n# @lc code=start\n{WRONG}# @lc code=end\n"),
        format!("\"\"\"\n{PAGE}\"\"\"\n{WRONG}"),
        inner,
    ] {
        for saved in [file.clone(), format!("\u{feff}{}", file.replace('\n', "\r\n"))] {
            assert_judged(&Desk::with(&[("a.py", &saved)]), &[("runtime-error", "its comments")]);
        }
    }
}

fn test_cases_add_to_a_page() {
    let cases = "input:\n[4,1,6]\noutput:\n5\n\ninput:\n[900]\noutput:\n7\n\ninput:\n[2,2]\noutput:\n\ninput:\n[-3,-1]\noutput:\n2\n";
    let desk = Desk::with(&[("gap/question.md", PAGE), ("gap/testcases.txt", cases), ("gap/solution.py", RIGHT)]);
    assert_judged(&desk, &[("accepted", "./gap/question.md")]);
    desk.write("gap/solution.py", RIGHT.replace("max(nums)", "max(nums + [0])"));
    assert_eq!(judged(&desk)[0]["failure"]["input"].to_string(), r#"{"nums":[-3,-1]}"#);
}

fn a_page_serves_only_its_own_answers() {
    let other = |name: &str| format!("def {name}(nums):\n    return sum(nums)\n");
    let desk = Desk::with(&[("README.md", PAGE), ("ann.py", RIGHT), ("bo.py", WRONG), ("sums.py", &other("total"))]);
    assert_judged(&desk, &[("accepted", "./README.md"), ("runtime-error", "./README.md")]);
    let collection = Desk::with(&[("README.md", &PAGE.repeat(2)), ("solution.py", &other("total"))]);
    assert_judged(&collection, &[]);
}

fn a_page_overrules_a_guess_that_it_contradicts() {
    let answer = "class Solution:\n    def rob(self, nums):\n        a = b = 0\n        for x in nums:\n            \
                  a, b = b, max(b, a + x)\n        return b\n";
    let page = |output| PAGE.replace("Output: 5", output).replace("-50", "0");
    let desk = Desk::with(&[("x/README.md", &page("Output: 10")), ("x/solution.py", answer)]);
    assert_eq!(judged(&desk)[0]["problem"], "house-robber");
    desk.write("x/README.md", page("Output: 11"));
    assert_judged(&desk, &[("wrong-answer", "./x/README.md")]);
}

fn a_note_of_examples_does_not_fix_an_order() {
    let answer = "# Input: nums = [2,1,2]\n# Output: [2,1]\ndef different(nums):\n    return sorted(set(nums))\n";
    assert_judged(&Desk::with(&[("a.py", answer)]), &[("differs", "its comments")]);
}

fn each_skipped_file_has_its_reason() {
    let desk =
        Desk::with(&[("README.md", "My answers"), ("a.kt", "fun f() = 1"), ("tool.py", "def tidy(x):\n    pass\n")]);
    let reasons =
        ["skipped ./README.md: it is not a source file", "Kotlin", "skipped ./tool.py: it answers no known problem"];
    desk.run("check .").expect(2, &reasons).expect(2, &["3 skipped", "nothing was judged"]);
}

fn a_generated_harness_is_left_out() {
    let commented = format!("/*\n{PAGE}*/\n");
    let file = "package main\n\nimport (\n\t\"fmt\"\n\n\t. \"github.com/j178/leetgo/testutils/go\"\n)\n\n// @lc code=begin\n\n\
                func spread(nums []int) int {\n\treturn nums[2] - nums[1]\n}\n\n// @lc code=end\n\n\
                func main() {\n\tfmt.Println(Serialize(spread(nil)))\n}\n";
    let results = judged(&Desk::with(&[("solution.go", &(commented + file))]));
    assert_eq!(results[0]["failure"]["line"], PAGE.lines().count() + 14, "{results:?}");
}
