//! Answers judged from a page, with no reference.

use serde_json::{Value, json};

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let mut trials = crate::trials![PYTHON;
        an_acceptance_says_what_was_not_checked, examples_and_crashes_are_firm, outputs_are_held_to_the_page,
        an_order_without_meaning_must_not_matter, an_order_with_meaning_may_matter, state_between_calls_is_found, an_argument_made_from_another_is_a_promise,
        a_crash_on_a_doubtful_input_is_only_a_warning, a_bound_on_results_spares_small_inputs,
        the_minority_is_singled_out, two_answers_only_differ, a_copy_is_no_second_opinion,
        two_different_faults_do_not_blame_the_right_answer, variants_in_one_file_check_each_other,
        a_function_for_another_purpose_is_left_out, a_folder_needs_no_reference, a_class_is_read_from_its_page,
        another_output_is_excused_only_beside_a_matched_one, an_object_is_not_passed_as_its_description,
        nodes_that_cannot_be_supplied_blame_nobody, code_on_the_page_is_no_interface,
        an_order_that_only_the_examples_show_is_doubtful,
    ];
    trials.extend(crate::trials![&["python3", "javac"];
        a_silent_overflow_is_named, answers_that_overflow_alike_are_no_majority,
    ]);
    trials
}

const PEAKS: &str = "Given nums, return the number of items that equal the largest.\n\
                     Example 1:\nInput: nums = [4,1,4]\nOutput: 2\nExample 2:\nInput: nums = [7]\nOutput: 1\n\
                     Constraints:\n1 <= nums.length <= 30\n-50 <= nums[i] <= 50\n";
const RIGHT: &str = "nums.count(max(nums))";
const ALSO_RIGHT: &str = "sum(all(x >= y for y in nums) for x in nums)";
const RIGHT_TOO: &str = "sorted(nums).count(sorted(nums)[-1])";
const WRONG_IF_NEGATIVE: &str = "nums.count(max(nums + [0]))";

fn peaks(body: &str) -> String {
    format!("def peaks(nums):\n    return {body}\n")
}

/// The results for `answers`, saved as `a.py`, `b.py` and so on.
fn judged(page: &str, answers: &[&str]) -> Vec<Value> {
    let desk = Desk::with(&[("page.txt", page)]);
    let names: Vec<String> = ('a'..).take(answers.len()).map(|letter| format!("{letter}.py")).collect();
    names.iter().zip(answers).for_each(|(name, answer)| desk.write(name, answer));
    let ran = desk.run(&format!("check {} --statement page.txt --budget 200ms --jobs 1 --json", names.join(" ")));
    ran.json()["results"].as_array().unwrap().clone()
}

fn alone(page: &str, answer: &str) -> Value {
    judged(page, &[answer]).remove(0)
}

fn verdicts(results: &[Value]) -> Vec<&str> {
    results.iter().map(|result| result["verdict"].as_str().unwrap()).collect()
}

fn an_acceptance_says_what_was_not_checked() {
    let desk = Desk::with(&[("page.txt", PEAKS), ("a.py", &peaks(WRONG_IF_NEGATIVE))]);
    let command = "check a.py --statement page.txt --budget 100ms";
    desk.run(command).expect(0, &["accepted on 2 examples · no crash or limit on", "whose outputs nothing checked"]);
    let result = desk.run(&format!("{command} --json")).result();
    assert_eq!((&result["evidence"], &result["exhaustive"]), (&json!("examples"), &json!(false)));
    assert_eq!(result["cases"].as_u64().unwrap() - result["unchecked"].as_u64().unwrap(), 2);
}

fn examples_and_crashes_are_firm() {
    let wrong = alone(PEAKS, &peaks("1"));
    assert_eq!((&wrong["verdict"], &wrong["failure"]["case"]), (&json!("wrong-answer"), &json!("example 1")));
    let crashed = alone(PEAKS, &peaks("nums.count(max(x for x in nums if x > 0))"));
    assert_eq!((&crashed["verdict"], &crashed["failure"]["input"]), (&json!("runtime-error"), &json!({"nums": [0]})));
}

fn outputs_are_held_to_the_page() {
    let rest =
        "Example 1:\nInput: nums = [3,1,2]\nOutput: OUT\nConstraints:\n1 <= nums.length <= 9\n-50 <= nums[i] <= 50\n";
    for (asked, output, body, rule) in [
        ("Return the number of positive items.", "3", "sum(1 if x > 0 else -1 for x in nums)", "0 <= output"),
        (
            "Return the sum of fourth powers, modulo 10^9 + 7.",
            "98",
            "(sum(x ** 4 for x in nums) - 98) * 200 % (2 * 10 ** 9) + 98",
            "output < 10^9 + 7",
        ),
        ("Return the length of the longest positive subarray.", "3", "max(3, len(nums))", "output <= nums.length"),
        ("Return the squares in ascending order.", "[1,4,9]", "[x * x for x in sorted(nums)]", "output is sorted"),
        (
            "Return answer of the same length, where answer[i] is twice nums[i].",
            "[6,2,4]",
            "[2 * x for x in nums if x]",
            "output.length == nums.length",
        ),
        ("Return whether all are positive.", "true", "min(nums) > 0 or None", "returned nothing"),
    ] {
        let result = alone(&format!("{asked}\n{}", rest.replace("OUT", output)), &peaks(body));
        assert!(result["failure"]["message"].as_str().is_some_and(|it| it.contains(rule)), "{asked} {result}");
    }
}

fn an_order_without_meaning_must_not_matter() {
    let result = alone(PEAKS, &peaks("nums.count(max(nums[:3]))"));
    assert_eq!(result["verdict"], "wrong-answer");
    assert!(result["failure"]["message"].as_str().unwrap().contains("gives the order of nums no meaning"), "{result}");
    assert_eq!(alone(PEAKS, &peaks(RIGHT))["verdict"], "accepted");
}

fn an_order_with_meaning_may_matter() {
    let page = PEAKS.replace("the largest", "the largest of the first three");
    assert_eq!(alone(&page, &peaks("nums.count(max(nums[:3]))"))["verdict"], "accepted");
}

fn state_between_calls_is_found() {
    let remembering = "known = {}\ndef peaks(nums):\n    key = sum(nums) if len(nums) == 2 else tuple(nums)\n    \
                       return known.setdefault(key, nums.count(max(nums)))\n";
    let result = alone(PEAKS, remembering);
    assert_eq!(result["verdict"], "wrong-answer");
    assert_eq!(result["failure"]["after"].as_array().unwrap().len(), 1, "{result}");
}

fn an_argument_made_from_another_is_a_promise() {
    let page = "Given s and t, find the new letter. String t is formed by adding a letter to a copy of s.\n\
                Input: s = \"ab\", t = \"abc\"\nOutput: \"c\"\nConstraints:\n0 <= s.length <= 9\nt.length == s.length + 1\n\
                s and t consist of lowercase English letters.\n";
    let by = |choice: &str| format!("def added(s, t):\n    return {choice}(Counter(t) - Counter(s))\n");
    let desk = Desk::with(&[("page.txt", page), ("a.py", &by("min")), ("r.py", &by("max"))]);
    desk.run("new p --statement page.txt --reference r.py").expect(0, &[]);
    assert_eq!(desk.run("check a.py -p p --budget 200ms --json").result()["verdict"], "differs");
}

fn a_crash_on_a_doubtful_input_is_only_a_warning() {
    let page = format!("{PEAKS}The caller has seen to it that nums is wholesome.\n");
    let desk = Desk::with(&[("page.txt", &page), ("a.py", &peaks("nums.count(max(x for x in nums if x < 9))"))]);
    let command = "check a.py --statement page.txt --budget 200ms";
    desk.run(command)
        .expect(0, &["accepted on 2 examples", "wholesome", "It fails on nums = [9], which may be invalid"]);
    desk.run(&format!("{command} --assume True")).expect(1, &["runtime error   nums = [9]"]);
}

fn a_bound_on_results_spares_small_inputs() {
    let page = "Return 2 to the power of n.\nInput: n = 5\nOutput: 32\nConstraints:\n0 <= n <= 1000\n\
                The answer is guaranteed to fit in a 32-bit integer.\n";
    assert_eq!(alone(page, "def power(n):\n    return 2 ** n\n")["verdict"], "accepted");
    let result = alone(page, "def power(n):\n    return 2 << (n - 1)\n");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("runtime-error"), &json!({"n": 0})));
}

fn the_minority_is_singled_out() {
    for wrong in 0..3 {
        let mut answers = vec![peaks(RIGHT), peaks(ALSO_RIGHT)];
        answers.insert(wrong, peaks(WRONG_IF_NEGATIVE));
        let mut results = judged(PEAKS, &answers.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(results.iter().all(|result| result["evidence"] == "agreement"), "{results:?}");
        let outvoted = results.remove(wrong);
        assert_eq!(verdicts(&results), ["accepted"; 2]);
        assert_eq!(outvoted["verdict"], "wrong-answer");
        assert_eq!(outvoted["failure"]["input"], json!({"nums": [-1]}));
        assert_eq!(outvoted["outvoted_by"], json!([results[0]["answer"], results[1]["answer"]]));
    }
}

fn two_answers_only_differ() {
    assert_eq!(verdicts(&judged(PEAKS, &[&peaks(RIGHT), &peaks(WRONG_IF_NEGATIVE)])), ["differs"; 2]);
    assert_eq!(verdicts(&judged(PEAKS, &[&peaks(RIGHT), &peaks("1")])), ["accepted", "wrong-answer"]);
}

fn a_copy_is_no_second_opinion() {
    let copy = format!("# Mine\n{}", peaks(WRONG_IF_NEGATIVE));
    assert_eq!(verdicts(&judged(PEAKS, &[&peaks(RIGHT), &peaks(WRONG_IF_NEGATIVE), &copy])), ["differs"; 3]);
}

fn two_different_faults_do_not_blame_the_right_answer() {
    let at_most_two = peaks(&format!("min(2, {RIGHT_TOO}) if max(nums) > 0 else {RIGHT}"));
    let results = judged(PEAKS, &[&peaks(RIGHT), &peaks(WRONG_IF_NEGATIVE), &at_most_two]);
    assert_eq!(verdicts(&results), ["accepted", "wrong-answer", "wrong-answer"]);
}

fn variants_in_one_file_check_each_other() {
    for names in [["peaks", "peaks_fast", "peaks_sorted"], ["brute", "fast", "by_sorting"]] {
        let variants = names.iter().zip([ALSO_RIGHT, WRONG_IF_NEGATIVE, RIGHT_TOO]);
        let file: String = variants.map(|(name, body)| peaks(body).replace("peaks", name)).collect();
        assert_eq!(verdicts(&judged(PEAKS, &[&file])), ["accepted", "wrong-answer", "accepted"]);
    }
}

fn a_function_for_another_purpose_is_left_out() {
    let results = judged(PEAKS, &[&format!("def total(nums):\n    return sum(nums)\n{}", peaks(RIGHT))]);
    assert_eq!(verdicts(&results), ["accepted"]);
    assert!(results[0]["notes"].to_string().contains("total is left out"), "{results:?}");
}

fn a_folder_needs_no_reference() {
    let desk = Desk::with(&[("page.txt", PEAKS), ("all/a.py", &peaks(RIGHT)), ("all/b.py", &peaks(ALSO_RIGHT))]);
    desk.write("all/c.py", peaks(WRONG_IF_NEGATIVE));
    desk.run("new 7-count-peaks --statement page.txt").expect(0, &["countPeaks(nums: int[]) -> long", "2 examples"]);
    let ran = desk.run("check all --problem 7-count-peaks --budget 200ms --jobs 1");
    let ran = ran.expect(1, &["all/a.py and all/b.py give 1", "2 accepted · 1 wrong answer"]);
    let again = ran.stdout.lines().find_map(|line| line.trim().strip_prefix("Again: judge ")).unwrap();
    desk.run(again).expect(1, &["wrong answer   nums = [-1]"]);
    desk.write("bare.txt", "Count the peaks.\n");
    desk.run("new bare --statement bare.txt").expect(2, &["no `Input:` and `Output:` examples"]);
    assert!(!desk.path("bare").exists());
}

fn a_class_is_read_from_its_page() {
    let page = "Write a class.\nTally(int start) begins a count.\nvoid add(int step) raises it.\nint read() returns it.\n\
                Input\n[\"Tally\", \"add\", \"read\"]\n[[1], [2], []]\nOutput\n[null, null, 3]\n\
                Constraints:\n0 <= start, step <= 9\nAt most 20 calls will be made to add and read.\n";
    let answer = "class Tally:\n    def __init__(self, start): self.n = start\n    \
                  def add(self, step): self.n += step * step // step\n    def read(self): return self.n\n";
    let desk = Desk::with(&[("page.txt", page), ("a.py", answer)]);
    desk.run("new tally --statement page.txt").expect(0, &["Tally(start: int); add(step: int); read() -> long"]);
    desk.run("check a.py --problem tally --budget 200ms").expect(1, &["runtime error", "ZeroDivisionError"]);
}

fn another_output_is_excused_only_beside_a_matched_one() {
    let page = "Split n into two parts. If there are several ways, return any of them.\nInput: n = 0\nOutput: [0,0]\n\
                Input: n = 4\nOutput: [1,3]\nConstraints:\n0 <= n <= 50\n";
    let result = alone(page, "def split(n):\n    return [0, n]\n");
    assert_eq!(result["verdict"], "accepted");
    assert!(result["notes"].to_string().contains("for 1 example it gives another"), "{result}");
    assert_eq!(alone(page, "def split(n):\n    return [7, 7]\n")["verdict"], "differs");
}

fn an_object_is_not_passed_as_its_description() {
    let answer = "def peaks(nums: 'Reader'):\n    return nums.count_largest()\n";
    assert_eq!(alone(PEAKS, answer)["verdict"], "error");
    assert_eq!(alone(PEAKS, &peaks("1 + bool(nums.next)"))["verdict"], "error");
    assert_eq!(alone(&format!("interface Reader {{\n}}\n{PEAKS}"), &peaks("nums.read()"))["verdict"], "error");
}

fn nodes_that_cannot_be_supplied_blame_nobody() {
    let refused = |page: &str, answer: &str, cause: &str| {
        let result = alone(page, answer);
        assert_eq!(result["verdict"], "error", "{result}");
        assert!(result["reason"].as_str().unwrap().contains(cause), "{result}");
    };
    let depth = |example: &str| format!("Given a binary tree and its node p, return the depth of p.\n{example}");
    refused(
        &depth("Input: root = [4,2], p = 2\nOutput: 1\n"),
        "def depth(root: 'Node', p: 'Node') -> int:\n    return 1 + depth(root, p.parent) if p.parent else 0\n",
        "a node with `parent`",
    );
    refused(
        &depth("Input: root = [4,2], p = 2\nOutput: 1\nInput: root = [4,2], p = 9\nOutput: -1\n"),
        "def depth(root: TreeNode, p: TreeNode) -> int:\n    return 1 if p.val == root.left.val else -1\n",
        "no example fits",
    );
    refused(
        "Count the leaves, given all the nodes of an N-ary tree.\nInput: tree = [1,null,2,3]\nOutput: 2\n",
        "def leaves(tree: List['Node']) -> int:\n    return sum(not node.children for node in tree)\n",
        "a list of nodes",
    );
    refused(
        "Return the second value met in a circular linked list.\nInput: head = [4]\nOutput: 4\n",
        "def second(head: ListNode) -> int:\n    return head.next.val\n",
        "a circular list",
    );
    for typed in ["", "        \"\"\"\n        :type iterator: Iterator\n        \"\"\"\n"] {
        refused(
            "Double each item.\nInput\n[\"Doubler\", \"next\"]\n[[[1, 2]], []]\nOutput\n[null, 2]\n",
            &format!(
                "# class Iterator is given.\nclass Doubler:\n    def __init__(self, iterator):\n{typed}        \
                 self.rest = iterator\n    def next(self):\n        return 2 * self.rest.next()\n"
            ),
            "it uses Iterator",
        );
    }
    refused(
        "Write an asynchronous function that waits n ms.\nInput: n = 5\nOutput: 5\n",
        "async def wait(n):\n    return n\n",
        "an asynchronous function",
    );
}

fn an_order_that_only_the_examples_show_is_doubtful() {
    let page = |order: &str| {
        format!("Return the divisors of n{order}.\nInput: n = 4\nOutput: [4,2,1]\nConstraints:\n1 <= n <= 50\n")
    };
    let from = |least: i32| format!("def divisors(n):\n    return [d for d in range({least}, n + 1) if n % d == 0]\n");
    assert_eq!(alone(&page(""), &from(1))["verdict"], "differs");
    assert_eq!(alone(&page(""), &from(2))["verdict"], "wrong-answer");
    assert_eq!(alone(&page(" in descending order"), &from(1))["verdict"], "wrong-answer");
}

fn code_on_the_page_is_no_interface() {
    for page in [format!("class Solution {{\n}}\n{PEAKS}"), format!("{PEAKS}\n\nSolutions\n\nclass Tally {{\n}}\n")] {
        assert_eq!(alone(&page, &peaks(RIGHT))["verdict"], "accepted", "{page}");
    }
}

const SUM: &str = "Return the mean of nums, rounded down.\nInput: nums = [1,4]\nOutput: 2\n\
                   Constraints:\n1 <= nums.length <= 1000\n0 <= nums[i] <= 10^9\n";

fn java_mean(step: &str) -> String {
    format!(
        "class Solution {{\n    public int mean(int[] nums) {{\n        int sum = 0;\n        \
         for (int x : nums) {step};\n        return sum / nums.length;\n    }}\n}}\n"
    )
}

fn a_silent_overflow_is_named() {
    let brute = "def mean(nums):\n    return sum(1 for x in nums for _ in range(x)) // len(nums)\n";
    let desk = Desk::with(&[("page.txt", SUM), ("A.java", &java_mean("sum += x")), ("brute.py", brute)]);
    for against in ["", "--against brute.py --time-limit 200ms"] {
        let ran = desk.run(&format!("check A.java --statement page.txt --budget 100ms --jobs 1 {against}"));
        ran.expect(0, &["Its arithmetic overflows on line 4", "was not compared"]);
    }
}

fn answers_that_overflow_alike_are_no_majority() {
    let desk =
        Desk::with(&[("page.txt", SUM), ("A.java", &java_mean("sum += x")), ("B.java", &java_mean("sum = x + sum"))]);
    desk.write("c.py", "def mean(nums):\n    return sum(nums) // len(nums)\n");
    let results = desk.run("check A.java B.java c.py --statement page.txt --budget 100ms --jobs 1 --json").json();
    assert_eq!(results["results"][2]["verdict"], "differs");
    assert!(results["results"][2]["unknown_constraints"].to_string().contains("overflow"));
}
