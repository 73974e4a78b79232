//! What people do before they have read the manual.

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let mut trials = crate::trials![PYTHON;
        a_near_name_is_suggested, a_list_is_named_without_an_option, an_unfinished_answer_is_told_so,
        a_failure_ends_with_its_file_and_line, a_folder_shows_the_progress_on_a_list,
        candidates_name_their_functions_freely, an_example_may_be_an_arrow, what_is_denied_is_not_assumed,
        a_program_that_prompts_is_judged_by_its_function, arguments_are_passed_in_the_answers_own_order,
        a_label_settles_the_problem_of_any_function, a_common_name_is_no_other_problems,
        a_slip_is_named_with_its_next_step, a_size_that_was_not_read_is_said_to_be_untried,
        outputs_alone_find_a_problem_but_blame_nobody, a_question_in_prose_is_enough_for_a_vote,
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

fn a_program_that_prompts_is_judged_by_its_function() {
    let judged = |body: &str, main: &str| {
        let desk = Desk::with(&[("a.py", &format!("def ways{body}\n{main}\n"))]);
        let result = desk.run(&format!("check a.py --problem 70 --json {QUICK}")).result();
        format!("{} {}", result["entry"].as_str().unwrap(), result["verdict"].as_str().unwrap())
    };
    let prompt = "print('Ways:', ways(int(input('Steps? '))))";
    assert_eq!(judged(STAIRS, prompt), "ways accepted");
    assert_eq!(judged(&STAIRS.replace("return a", "return a % 10**9"), prompt), "ways wrong-answer");
    assert_eq!(judged(STAIRS, "print(ways(int(input())) % 10**9)"), "main wrong-answer");
}

const COUNT: &str = "Count the items of nums that are above least.\n\nInput: nums = [1,5,7], least = 4\nOutput: 2\n\n\
                     Constraints:\n1 <= nums.length <= 9\n0 <= nums[i], least <= 9\n";

fn arguments_are_passed_in_the_answers_own_order() {
    let desk = Desk::with(&[
        ("page.txt", COUNT),
        ("reference.py", "def count(nums, least): return sum(x > least for x in nums)"),
        ("all/a.py", "def above(bar, xs): return len([x for x in xs if x > bar])"),
        ("all/b.py", "def above(bar: int, xs: list[int]): return len([x for x in xs if x >= bar])"),
        ("all/c.py", "def count(least, nums): return len(nums) - sum(x <= least for x in nums)"),
    ]);
    for given in ["", "--against reference.py"] {
        let run = desk.run(&format!("check all --statement page.txt {given} {QUICK}"));
        run.expect(1, &["2 accepted · 1 wrong answer", "all/b.py:1: wrong answer: "]);
    }
    let run = "run all/a.py '[3,1], 2' --statement page.txt --against reference.py --program alone.py";
    desk.run(run).expect(0, &["in its own order: least, nums"]);
    assert!(desk.read("alone.py").contains("bar = 2\n    xs = [3, 1]\n"), "{}", desk.read("alone.py"));
}

fn a_label_settles_the_problem_of_any_function() {
    let wrong = "def best(xs):\n    return max(sum(xs[::2]), sum(xs[1::2])) if len(xs) > 1 else xs[0]\n";
    let reverse = "def print_list(head): pass\ndef reverse(head):\n    last = None\n    while head:\n        \
                   head.next, last, head = last, head, head.next\n    return last\n";
    let desk = Desk::with(&[
        ("0198-house-robber.py", wrong),
        ("a.py", &format!("# 198. house-robber\n{wrong}")),
        ("b.py", &format!("# 206. Reverse Linked List\n{reverse}")),
    ]);
    desk.run(&format!("check . {QUICK}")).expect(1, &["1 accepted · 2 wrong answer"]);
}

fn outputs_alone_find_a_problem_but_blame_nobody() {
    let desk = Desk::with(&[
        ("right.py", &format!("def ways{STAIRS}")),
        ("unsure.py", &format!("def ways{}", STAIRS.replace("return a", "return a % 10**9"))),
        ("other.py", "def cube(n):\n    return n ** 3 + 7\n"),
        ("idle.py", "def tidy(x):\n    return 0\n"),
    ]);
    let step = "add --problem climbing-stairs, or start the file with the comment `70. climbing-stairs`";
    desk.run(&format!("check . {QUICK}")).expect(1, &[step, "1 accepted · 1 differs · 2 skipped"]);
}

fn a_question_in_prose_is_enough_for_a_vote() {
    let page = "Count the items above a bar. For example, with items [1, 5, 7] and a bar of 4 the answer is 2.\n";
    let desk = Desk::with(&[
        ("page.txt", page),
        ("all/a.py", "def above(xs, bar): return len([x for x in xs if x > bar])"),
        ("all/b.py", "def count(xs, bar): return sum(x > bar for x in xs)"),
        ("all/c.py", "def over(xs, bar): return sum(x >= bar for x in xs)"),
    ]);
    desk.run(&format!("check all --statement page.txt {QUICK}")).expect(1, &["2 accepted · 1 differs"]);
    let settled = desk.run(&format!("check all --statement page.txt --assume True --score {QUICK}"));
    settled.expect(1, &["rank  answer    verdict", "2 accepted · 1 wrong answer"]);
}

fn a_common_name_is_no_other_problems() {
    let desk = Desk::with(&[("all/a.py", &format!("def solve{STAIRS}"))]);
    desk.run(&format!("check all --problem 70 {QUICK}")).expect(0, &["accepted"]);
}

fn a_slip_is_named_with_its_next_step() {
    let desk = Desk::with(&[
        ("a.py", "class Solution:\n    def twoSum(nums, target): return []\n"),
        ("a.out", "\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0(]"),
        ("page.txt", COUNT),
    ]);
    for (command, step) in [
        ("check a.py", "needs `self`"),
        ("check a.py --problem 1 --entry solve", "name the function to judge with --entry"),
        ("a.py", "judge check a.py"),
        ("check a.out", "give the source file"),
        ("check a.py --problem page.txt", "give it as --statement page.txt"),
        ("check a.py --statement pag.txt", "did you mean page.txt?"),
        ("check a.py --accept a.py", "give it as --checker"),
        ("show valid-parenthesis", "did you mean valid-parentheses?"),
    ] {
        desk.run(command).expect(2, &[step]);
    }
}

fn a_size_that_was_not_read_is_said_to_be_untried() {
    let count = "def count(nums, least): return sum(x > least for x in nums)";
    let desk = Desk::with(&[("a.py", count), ("reference.py", count)]);
    for (size, is_said) in [("1 <= nums.length <= 9", false), ("Expect a million of them.", true)] {
        desk.write("page.txt", COUNT.replace("1 <= nums.length <= 9", size));
        let run = desk.run(&format!("check a.py --against reference.py --statement page.txt {QUICK}"));
        assert_eq!(run.expect(0, &[]).stdout.contains("No limit on the length of nums was read"), is_said);
    }
}
