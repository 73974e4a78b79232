//! `new`, and `check --statement`.

use libtest_mimic::Trial;

use crate::support::Desk;

pub fn trials() -> Vec<Trial> {
    crate::trials![&["python3"];
        a_new_folder_catches_a_wrong_answer,
        a_statement_turns_differs_into_a_verdict,
        an_unread_line_is_reported_and_weakens_the_verdict,
        a_failing_reference_leaves_nothing_unless_it_is_kept,
        nothing_is_overwritten,
        another_right_output_only_differs,
        an_example_can_show_that_inner_order_matters,
        nodes_are_not_lists,
        a_count_is_checked_with_its_prefix,
        a_page_for_another_signature_is_refused,
        helpers_are_copied_and_results_may_stay_in_place,
        a_design_is_read_from_its_example,
        a_promise_about_the_result_rules_out_inputs,
        the_examples_choose_among_a_references_functions,
        a_pages_non_breaking_spaces_are_spaces_inside_strings_too,
    ]
}

const PAGE: &str = "Given nums, return its largest value.

Example 1:
Input: nums = [3,9,4]
Output: 9

Constraints:
1 <= nums.length <= 102
-104 <= nums[i] <= 104
";
const RIGHT: &str = "def largest(nums):\n    return sorted(nums)[-1]\n";
const WRONG: &str = "def largest(nums):\n    return max(nums + [0])\n";
const NEW: &str = "new mine --statement page.txt --reference right.py";

fn desk() -> Desk {
    Desk::with(&[("page.txt", PAGE), ("right.py", RIGHT), ("wrong.py", WRONG)])
}

fn a_new_folder_catches_a_wrong_answer() {
    let desk = desk();
    desk.run(NEW).expect(0, &["largest(nums: int[])", "102 as 10^2, 104 as 10^4", "the reference passes the example"]);
    assert_eq!([desk.read("mine/statement.md"), desk.read("mine/reference.py")], [PAGE, RIGHT]);
    desk.run("check wrong.py --problem mine").expect(1, &["wrong answer", "nums = [-1]"]);
    desk.run("check right.py --problem mine --budget 50ms").expect(0, &["accepted"]);
}

fn a_statement_turns_differs_into_a_verdict() {
    let result = desk().run("check wrong.py --against right.py --statement page.txt --json").expect(1, &[]).result();
    assert_eq!(result["verdict"], "wrong-answer");
    assert_eq!(result["failure"]["input"].to_string(), r#"{"nums":[-1]}"#);
}

fn an_unread_line_is_reported_and_weakens_the_verdict() {
    let desk = desk();
    desk.write("page.txt", format!("{PAGE}Some value of nums is lucky.\n"));
    desk.run(NEW).expect(0, &["not understood: Some value of nums is lucky."]);
    desk.run("check wrong.py --problem mine").expect(1, &["differs", "Some value of nums is lucky."]);
}

fn a_failing_reference_leaves_nothing_unless_it_is_kept() {
    let desk = desk();
    desk.write("right.py", RIGHT.replace("-1", "0"));
    desk.run(NEW).expect(2, &["nums = [3,9,4]", "nothing was written"]);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 3);
    desk.run(&format!("{NEW} --keep")).expect(2, &["mine is written"]);
    assert!(desk.path("mine/problem.toml").is_file());
}

fn nothing_is_overwritten() {
    let desk = desk();
    desk.write("mine/problem.toml", "my own");
    desk.run(NEW).expect(2, &["mine: it already exists"]);
    assert_eq!(desk.read("mine/problem.toml"), "my own");
}

fn a_page_for_another_signature_is_refused() {
    let desk = desk();
    desk.write("right.py", "def largest(a: int, b: int) -> int:\n    return max(a, b)\n");
    desk.run(NEW).expect(2, &["no example fits", "page.txt:4"]);
    assert!(!desk.path("mine").exists());
}

fn helpers_are_copied_and_results_may_stay_in_place() {
    let desk = Desk::with(&[
        ("page.txt", "Sort nums.\nInput: nums = [2,1]\nOutput: [1,2]\n"),
        ("right.py", "from tools import order\n\ndef sort_all(nums):\n    order(nums)\n"),
        ("tools.py", "def order(items):\n    items.sort()\n"),
    ]);
    desk.run(NEW).expect(0, &["sortAll(nums: int[]) -> in place nums", "nothing bounds the length of nums"]);
    assert_eq!(desk.read("mine/tools.py"), desk.read("tools.py"));
}

fn a_design_is_read_from_its_example() {
    let class = "class Tally:\n    def __init__(self, start):\n        self.sum = start\n    \
                 def add(self, x):\n        self.sum += x\n    def total(self):\n        return self.sum\n";
    let page = "Keep a tally.\nInput\n[\"Tally\",\"add\",\"total\"]\n[[1],[2],[]]\nOutput\n[null,null,3]\n\
                Constraints:\n-9 <= start, x <= 9\nAt most 20 calls will be made to add and total.\n";
    let desk =
        Desk::with(&[("page.txt", page), ("right.py", class), ("wrong.py", &class.replace("+= x", "+= abs(x)"))]);
    desk.run(NEW).expect(0, &["Tally(start: int); add(x: int); total() -> long"]);
    desk.run("check wrong.py --problem mine").expect(1, &["wrong answer", "[-1]"]);
}

fn against(page: &str, reference: &str, answer: &str) -> crate::support::Ran {
    let desk = Desk::with(&[("page.txt", page), ("right.py", reference), ("other.py", answer)]);
    desk.run("check other.py --against right.py --statement page.txt --budget 50ms")
}

fn another_right_output_only_differs() {
    let page = "Name a divisor of n.\nInput: n = 6\nOutput: 1\nExplanation: 6 is also a valid answer.\nConstraints:\n1 <= n <= 9";
    against(page, "def f(n): return 1", "def f(n): return n").expect(1, &["≠ differs", "Several outputs may be right"]);
    let desk = Desk::with(&[("page.txt", page), ("right.py", "def f(n): return n"), ("wrong.py", "def f(n): n / 0")]);
    desk.run(NEW).expect(0, &["add --accept or a checker"]);
    desk.run("check wrong.py --problem mine").expect(1, &["runtime error"]);
}

fn an_example_can_show_that_inner_order_matters() {
    let page = "Return all combinations, in any order.\nInput: n = 2\nOutput: [[0,1],[1,0]]\nConstraints:\n2 <= n <= 3";
    let [all, sorted] =
        ["list", "sorted"].map(|row| format!("def f(n): return [{row}(p) for p in permutations(range(n))]"));
    against(page, &all, &sorted).expect(1, &["wrong answer   n = 2"]);
}

fn nodes_are_not_lists() {
    let page = "Build a chain.\nInput: n = 1\nOutput: [1]\nConstraints:\n1 <= n <= 3";
    let chain = "def f(n): return TreeNode(n, None, f(n - 1)) if n else None";
    against(page, chain, chain).expect(0, &["all 3 valid inputs"]);
    against(page, chain, "def f(n): return [1]").expect(1, &["a Python list in place of a TreeNode"]);
}

fn a_count_is_checked_with_its_prefix() {
    let page =
        "Count.\nInput: nums = [1,1]\nOutput: 1, nums = [1,_]\nConstraints:\n1 <= nums.length <= 2\n0 <= nums[i] <= 1";
    let reference = "def f(nums):\n nums[:] = set(nums)\n return len(nums)";
    let desk = Desk::with(&[("page.txt", page), ("right.py", reference)]);
    desk.run(NEW).expect(0, &["f(nums: int[]) -> prefix of nums"]);
    against(page, reference, "def f(nums):\n nums[0] = 0\n return len(set(nums))").expect(1, &["[0]"]);
    against(page, reference, "def f(nums): return 3").expect(1, &["it returned 3, but the length of nums is only 1"]);
    against(page, reference, "def f(nums): nums.pop()").expect(1, &["it returned null, where the number of items"]);
}

fn a_promise_about_the_result_rules_out_inputs() {
    let page = |promise| format!("Return 3 to the n.\nInput: n = 1\nOutput: 3\nConstraints:\n1 <= n <= 30\n{promise}");
    let (exact, wrapping) = ("def f(n): return 3**n", "def f(n): return 3**n % 2**31");
    against(&page("The answer fits in a 32-bit integer."), exact, wrapping).expect(0, &["left out"]);
    against(&page("The answer will be less than or equal to 2 * 109."), exact, wrapping).expect(0, &["left out"]);
    against(&page("The answer may not fit in a 32-bit integer."), exact, wrapping).expect(1, &["n = 20"]);
}

fn the_examples_choose_among_a_references_functions() {
    let page = "Return twice n.\nInput: n = 1\nOutput: 2\nConstraints:\n1 <= n <= 9";
    let reference =
        "def sieve(): pass\ndef count(nums): return 0\ndef twice(n): return 2 * n\ndef runTests(): twice(1)";
    Desk::with(&[("page.txt", page), ("right.py", reference)]).run(NEW).expect(0, &["twice(n: int)"]);
}

fn a_pages_non_breaking_spaces_are_spaces_inside_strings_too() {
    let page = "Pad s.\nInput: s = \"a\"\nOutput: \"a \u{a0}\"\nConstraints:\ns is either \"a\" or \"b\"";
    Desk::with(&[("page.txt", page), ("right.py", "def pad(s): return s + '  '")]).run(NEW).expect(0, &["passes"]);
}
