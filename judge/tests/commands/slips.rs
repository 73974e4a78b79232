//! What people do before they have read the manual.

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let mut trials = crate::trials![PYTHON;
        a_near_name_is_suggested, a_list_is_named_without_an_option, an_unfinished_answer_is_told_so,
        a_failure_ends_with_its_file_and_line, a_folder_shows_the_progress_on_a_list,
        candidates_name_their_functions_freely, an_example_may_be_an_arrow, what_is_denied_is_not_assumed,
    ];
    trials.extend(crate::trials![&["javac", "java"]; an_assertion_is_not_the_answer]);
    trials
}

const QUICK: &str = "--budget 50ms --jobs 1";
const STAIRS: &str = "(n):\n    a, b = 1, 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a\n";

fn a_near_name_is_suggested() {
    let desk = Desk::with(&[("graphs/islands.py", ""), ("1. Two Sum.py", ""), ("task.html", "<h3>Output</h3> One.")]);
    desk.run("show house-robber-2").expect(2, &["did you mean house-robber-ii?"]);
    desk.run("show trie").expect(2, &["did you mean implement-trie-prefix-tree?"]);
    desk.run("check island.py").expect(2, &["did you mean graphs/islands.py?"]);
    desk.run("check 1. Two Sum.py").expect(2, &["needs quotes: judge check '1. Two Sum.py'"]);
    desk.run("check task.html").expect(2, &["give it as --statement task.html"]);
}

fn a_list_is_named_without_an_option() {
    let desk = Desk::with(&[]);
    desk.run("list blind75").expect(0, &["75 problems"]);
    let listed = desk.run("list dp").expect(0, &["coin-change", "edit-distance"]).stdout;
    assert!(!listed.contains("two-sum"), "{listed}");
}

fn an_unfinished_answer_is_told_so() {
    let head = "class Solution:\n    def maxDepth(self, root):\n        ";
    let desk = Desk::with(&[("a.py", &format!("{head}# TODO\n")), ("b.py", &format!("{head}pass\n"))]);
    desk.run("check a.py").expect(1, &["compile error", "IndentationError"]);
    desk.run("check b.py").expect(1, &["it returned nothing"]);
}

fn a_failure_ends_with_its_file_and_line() {
    let head = "# Stairs\n\ndef climbStairs(n):\n    steps = n\n    return";
    let desk = Desk::with(&[("right/a.py", &format!("def climbStairs{STAIRS}"))]);
    for (ending, last) in [
        ("steps", "a b.py:3: wrong answer: n = 4"),
        ("[1][steps]", "a b.py:5: runtime error: n = 1"),
        ("steps steps", "a b.py:5: compile error: SyntaxError: invalid syntax"),
    ] {
        desk.write("a b.py", format!("{head} {ending}\n"));
        assert_eq!(desk.run("check 'a b.py'").expect(1, &[]).stdout.lines().last(), Some(last));
    }
    assert!(!desk.run("check right/a.py").expect(0, &[]).stdout.contains("a.py:"));
}

fn a_folder_shows_the_progress_on_a_list() {
    let right = format!("def climbStairs{STAIRS}");
    let desk = Desk::with(&[("a.py", &right), ("again.py", &right), ("b.py", "def twoSum(nums, target): return []")]);
    desk.run(&format!("check . {QUICK}")).expect(1, &["Solved: 1 of 75 on blind-75 · 1 of 150 on neetcode-150"]);
}

fn candidates_name_their_functions_freely() {
    let desk = Desk::with(&[
        ("all/a.py", &format!("def ways{STAIRS}")),
        ("all/b.py", &format!("def count{}", STAIRS.replace("return a", "return a % 10**9"))),
        ("all/c.cs", "class C {}"),
        ("all/notes.txt", "Call back."),
        ("all/other.py", "def negate(n):\n    return -n\n"),
    ]);
    let table = desk.run(&format!("check all --problem climbing-stairs --markdown - {QUICK}")).expect(1, &[]).stdout;
    let rows = table.lines().filter(|line| line.starts_with('|') && line.contains("all/"));
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('|').map(str::trim).skip(2).take(2)).join(" ")));
    assert_eq!(rows, ["all/a.py accepted", "all/b.py wrong answer", "all/c.cs skipped", "all/other.py skipped"]);
}

const SPREAD: &str = "Given an array times (not necessarily sorted), return how far apart its extremes are.\n\n\
                      Example: times = [1, 2, 10] -> 9\nExample 2: times = [5] => 0\n\n\
                      Constraints:\n1 <= times.length <= 9\n0 <= times[i] <= 99\n";

fn an_example_may_be_an_arrow() {
    let desk = Desk::with(&[("page.txt", SPREAD), ("a.py", "def spread(times): return max(times) - min(times)")]);
    desk.run(&format!("check a.py --statement page.txt {QUICK}")).expect(0, &["on 2 examples", "add --against"]);
}

fn what_is_denied_is_not_assumed() {
    let reference = "def spread(times): return max(times) - min(times)";
    let desk = Desk::with(&[("page.txt", SPREAD), ("reference.py", reference)]);
    assert_eq!(desk.judged("def spread(times): return times[-1] - times[0]", "")["verdict"], "wrong-answer");
}

fn an_assertion_is_not_the_answer() {
    let source = "public class Main {\n static int ways(int n) { return n; }\n\
                  static void check(int n, int want) { System.out.println(ways(n) == want); }\n\
                  public static void main(String[] a) { check(2, 2); }\n}\n";
    let result = Desk::with(&[("Main.java", source)]).run("check Main.java --problem 70 --json").result();
    assert_eq!([&result["entry"], &result["verdict"]], ["Main.ways", "wrong-answer"]);
}
