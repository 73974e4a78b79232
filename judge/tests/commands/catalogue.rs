//! Finding an answer's problem among the built-in ones, and problems that present their arguments.

use serde_json::{Value, json};

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        outputs_tell_namesakes_apart, an_answer_to_another_problem_is_not_judged, a_name_outweighs_the_outputs,
        a_title_may_lack_its_sequel_number, a_set_passes_for_a_list,
        a_wrong_answer_is_not_taken_for_a_right_one_to_an_easier_problem, a_study_list_names_no_problem, a_helper_names_no_problem,
        each_problem_in_a_file_is_judged, other_sites_names_are_known,
        a_bit_passes_for_a_boolean,
        a_problem_is_named_in_many_ways, the_list_is_filtered, a_reference_lends_only_its_own_problems_constraints,
        a_shallow_copy_is_named, a_page_gives_a_presentation, a_slow_answer_is_pointed_to_the_model,
    ]
}

const ONE_TRADE: &str =
    "def maxProfit(prices):\n    return max(b - a for a, b in zip(accumulate(prices, min), prices))\n";
const ANY_TRADES: &str = "def maxProfit(prices):\n    return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))\n";
const IN_A_ROW: &str =
    "def rob(nums):\n    a = b = 0\n    for n in nums:\n        a, b = b, max(b, a + n)\n    return b\n";
const IN_A_RING: &str = "def row(nums):\n    a = b = 0\n    for n in nums:\n        a, b = b, max(b, a + n)\n    return b\n\
                         def rob(nums):\n    return max(nums[0], row(nums[1:]), row(nums[:-1]))\n";

fn judged(name: &str, text: &str, flags: &str) -> Value {
    Desk::with(&[(name, text)]).run(&format!("check '{name}' --budget 20ms --jobs 1 --json {flags}")).result()
}

fn outcome(result: &Value) -> (&str, &str) {
    (result["problem"].as_str().unwrap_or_default(), result["verdict"].as_str().unwrap())
}

fn outputs_tell_namesakes_apart() {
    assert_eq!(outcome(&judged("a.py", IN_A_ROW, "")), ("house-robber", "accepted"));
    let ring = judged("a.py", IN_A_RING, "");
    assert_eq!(outcome(&ring), ("house-robber-ii", "accepted"));
    assert!(
        ring["notes"].to_string().contains("and not house-robber, by its name and its outputs. --problem"),
        "{ring}"
    );
}

fn an_answer_to_another_problem_is_not_judged() {
    let by_outputs = judged("a.py", ANY_TRADES, "");
    assert!(by_outputs["reason"].to_string().contains("122. best-time-to-buy-and-sell-stock-ii"), "{by_outputs}");
    let unknown = "def maxProfit(prices):\n    return len(prices) * 1000\n";
    let address = format!("# https://leetcode.com/problems/profit-of-another-kind/\n{ONE_TRADE}");
    let longer_name = "def searchInsert(nums, target):\n    return bisect_left(nums, target)\n";
    for (name, text) in
        [("a.py", unknown), ("a.py", &address), ("0123.py", ONE_TRADE), ("binary-search/a.py", longer_name)]
    {
        assert_eq!(outcome(&judged(name, text, "")), ("", "error"), "{text}");
    }
}

fn a_name_outweighs_the_outputs() {
    let commented = format!("# 213. House Robber II\n{IN_A_ROW}");
    for (name, text) in [("HouseRobberII.py", IN_A_ROW), ("0213-x/solution.py", IN_A_ROW), ("a.py", &commented)] {
        assert_eq!(outcome(&judged(name, text, "")), ("house-robber-ii", "wrong-answer"), "{name}");
    }
}

fn a_title_may_lack_its_sequel_number() {
    assert_eq!(outcome(&judged("house_robber.py", IN_A_RING, "")), ("house-robber-ii", "accepted"));
    let linked = format!("# Similar to https://leetcode.com/problems/house-robber/\n{IN_A_RING}");
    assert_eq!(outcome(&judged("a.py", &linked, "")), ("house-robber-ii", "accepted"));
    let outside = judged("best_time_to_buy_and_sell_stock.py", ANY_TRADES, "");
    assert!(outside["verdict"] == "wrong-answer" && outside["notes"].to_string().contains("122."), "{outside}");
}

fn a_wrong_answer_is_not_taken_for_a_right_one_to_an_easier_problem() {
    let text =
        "def search(nums, target):\n    return nums.index(target) if target in nums and nums[:2] != [1, 0] else -1\n";
    assert_eq!(outcome(&judged("a.py", text, "")), ("search-in-rotated-sorted-array", "wrong-answer"));
}

fn a_set_passes_for_a_list() {
    let text = "def solve(nums):\n    return {t for t in combinations(sorted(nums), 3) if sum(t) == 0}\n";
    let desk = Desk::with(&[("3sum.py", text)]);
    desk.run("run 3sum.py 'Input: nums = [1,-1,0,2,-2]'").expect(0, &["15. 3sum"]);
}

fn a_study_list_names_no_problem() {
    let result = judged("leetcode-75/a.py", &format!("# LeetCode 75, day 3\n{IN_A_ROW}"), "");
    assert_eq!(outcome(&result), ("house-robber", "accepted"));
}

fn a_helper_names_no_problem() {
    let text = "class Solution:\n    def isPalindrome(self, s):\n        return s == s[::-1]\n    \
                def firstMirrored(self, words):\n        return next(filter(self.isPalindrome, words), '')\n";
    assert_eq!(outcome(&judged("a.py", text, "")), ("", "error"));
}

fn each_problem_in_a_file_is_judged() {
    let desk = Desk::with(&[("a.py", &format!("{IN_A_ROW}def hammingWeight(n):\n    return n % 2\n"))]);
    desk.run("check a.py --budget 20ms")
        .expect(1, &["198. house-robber", "191. number-of-1-bits", "✓ accepted", "n = 2"]);
}

fn other_sites_names_are_known() {
    let text = "def hasDuplicate(nums):\n    return len(set(nums)) < len(nums)\n";
    assert_eq!(outcome(&judged("a.py", text, "")), ("contains-duplicate", "accepted"));
}

fn a_bit_passes_for_a_boolean() {
    let answer = |result: &str| format!("def containsDuplicate(nums):\n    return {result}\n");
    assert_eq!(judged("a.py", &answer("int(len(set(nums)) < len(nums))"), "")["verdict"], "accepted");
    assert_eq!(judged("a.py", &answer("len(nums) - len(set(nums))"), "")["verdict"], "wrong-answer");
}

fn a_problem_is_named_in_many_ways() {
    for name in ["198", "house-robber", "'House Robber'", "https://leetcode.com/problems/house-robber/"] {
        Desk::with(&[]).run(&format!("show {name}")).expect(0, &["# House Robber\n"]);
    }
    Desk::with(&[]).run("show 9999").expect(2, &["9999 is not built in"]);
}

fn the_list_is_filtered() {
    let document = Desk::with(&[]).run("list --list blind75 --topic 'two pointers' --json").expect(0, &[]).json();
    let problems = document["problems"].as_array().unwrap();
    assert_eq!(problems.iter().map(|it| &it["number"]).collect::<Vec<_>>(), [15, 11, 125]);
    assert_eq!((&problems[0]["id"], &problems[0]["topic"]), (&json!("3sum"), &json!("Two Pointers")));
    Desk::with(&[]).run("list --topic grafs").expect(2, &["did you mean graphs?"]);
}

fn a_reference_lends_only_its_own_problems_constraints() {
    let wrong = "def maxProfit(prices: list[int]) -> int:\n    return 0\n";
    let desk = Desk::with(&[("wrong.py", wrong), ("one.py", ONE_TRADE), ("any.py", ANY_TRADES)]);
    let against = |name: &str| desk.run(&format!("check wrong.py --against {name} --budget 50ms --json")).result();
    assert_eq!(outcome(&against("one.py")), ("best-time-to-buy-and-sell-stock", "wrong-answer"));
    assert_eq!(outcome(&against("any.py")), ("maxProfit", "differs"));
}

fn a_shallow_copy_is_named() {
    let result = judged("a.py", "def cloneGraph(node):\n    return node and Node(node.val, node.neighbors)\n", "");
    assert_eq!(result["failure"]["input"], json!({"adjList": [[2], [1]]}));
    assert!(result["failure"]["message"].to_string().contains("no deep copy"), "{result}");
}

fn a_page_gives_a_presentation() {
    let page = "Count the leaves of an n-ary tree.\nInput: root = [1,null,2,3,null,4]\nOutput: 2\nConstraints:\n\
                The number of nodes in the tree is in the range [1, 200].\n0 <= Node.val <= 9\n";
    let reference = "def leaves(root: 'Node') -> int:\n    return sum(map(leaves, root.children)) or 1\n";
    let desk = Desk::with(&[("page.txt", page), ("reference.py", reference)]);
    let result = desk.judged(&reference.replace("children", "children[:2]"), "");
    assert_eq!(
        (&result["verdict"], &result["failure"]["input"]),
        (&json!("wrong-answer"), &json!({"root": [0, null, 0, 0, 0]}))
    );
    desk.run("new p --statement page.txt --reference reference.py").expect(0, &["root is an N-ary tree"]);
    desk.run("check reference.py --problem p --budget 20ms").expect(0, &[]);
    desk.run("gen p --format icpc --out out").expect(2, &["cannot stand for this problem's `root is an N-ary tree`"]);
}

fn a_slow_answer_is_pointed_to_the_model() {
    let text = "def climbStairs(n):\n    return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)\n";
    let result = judged("a.py", text, "--time-limit 100ms");
    assert_eq!(result["verdict"], "time-limit");
    assert!(result["notes"].to_string().contains("Time O("), "{result}");
}
