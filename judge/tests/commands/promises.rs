//! Promises about the result, which only the reference can test.

use serde_json::json;

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        one_solution_is_kept_however_the_reference_looks_for_it, a_tie_shows_when_the_ring_is_turned,
        a_tie_shows_when_values_are_renamed, a_tie_for_the_closest_is_left_out, a_promised_bound_leaves_inputs_out,
        a_promise_that_the_reference_hides_is_a_doubt, a_suite_keeps_the_promise,
        an_empty_list_of_rows_does_not_test_a_promise,
    ]
}

const PAIR: &str = "Return the positions of the two prices that add up to total, in any order. \
                    Every input has exactly one solution.\n\
                    Input: prices = [5,1,9,3], total = 8\nOutput: [0,3]\n\
                    Input: prices = [2,7,4,10], total = 11\nOutput: [1,2]\n\
                    Constraints:\n2 <= prices.length <= 50\n0 <= prices[i], total <= 1000\n";
const FIRST_PAIR: &str = "def pair(prices, total):\n    for j, b in enumerate(prices):\n        for i in range(j):\n            \
                          if prices[i] + b == total:\n                return [i, j]\n";
const OUTERMOST_PAIR: &str = "def pair(prices, total):\n    at = sorted(range(len(prices)), key=lambda i: prices[i])\n    \
                              while len(at) > 1:\n        s = prices[at[0]] + prices[at[-1]]\n        if s == total:\n            \
                              return [at[0], at[-1]]\n        at.pop(0 if s < total else -1)\n    return [-1, -1]\n";

fn desk(page: &str, reference: &str) -> Desk {
    Desk::with(&[("page.txt", page), ("reference.py", reference)])
}

fn one_solution_is_kept_however_the_reference_looks_for_it() {
    for (reference, answer) in [(FIRST_PAIR, OUTERMOST_PAIR), (OUTERMOST_PAIR, FIRST_PAIR)] {
        let desk = desk(PAIR, reference);
        assert_eq!(desk.judged(answer, "")["verdict"], "accepted");
        let result = desk.judged(&FIRST_PAIR.replace("== total", "== total and prices[i] != b"), "");
        assert_eq!(result["failure"]["input"], json!({"prices": [0, 0], "total": 0}));
        assert_ne!(result["verdict"], "differs");
    }
}

fn an_empty_list_of_rows_does_not_test_a_promise() {
    let page = "Pair off the items of nums from the left. It is guaranteed that a solution exists.\n\
                Input: nums = [4,5]\nOutput: [[4,5]]\nConstraints:\n1 <= nums.length <= 6\n0 <= nums[i] <= 9\n";
    let pairs =
        |end: &str| format!("def pairs(nums):\n    return [[nums[i], nums[i + 1]] for i in range(0, {end}, 2)]\n");
    assert_eq!(desk(page, &pairs("len(nums) - 1")).judged(&pairs("len(nums)"), "")["verdict"], "differs");
}

fn a_tie_shows_when_the_ring_is_turned() {
    let page = "Return the stop of the ring from which the running total never drops below zero, or -1. \
                If there is one, the answer is guaranteed to be unique.\nInput: steps = [-2,-1,4,-1]\nOutput: 2\n\
                Constraints:\n1 <= steps.length <= 20\n-9 <= steps[i] <= 9\n";
    let starts = "[i for i in range(len(steps)) if min(accumulate(steps[i:] + steps[:i])) >= 0]";
    let desk = desk(page, &format!("def start(steps):\n    return min({starts}, default=-1)\n"));
    let last = format!("def start(steps):\n    return max({starts}, default=-1)\n");
    assert_eq!(desk.judged(&last, "")["verdict"], "accepted");
    let result = desk.judged(&last.replace("default=-1", "default=-1 if len(steps) > 1 else 0"), "");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("wrong-answer"), &json!({"steps": [-1]})));
}

fn a_tie_shows_when_values_are_renamed() {
    let page = "Return the value that occurs most. If there is a tie, return any of them.\n\
                Input: nums = [4,7,4,1]\nOutput: 4\nConstraints:\n1 <= nums.length <= 30\n1 <= nums[i] <= 9\n";
    let desk = desk(page, "def mode(nums):\n    return max(sorted(nums), key=nums.count)\n");
    assert_eq!(desk.judged("def mode(nums):\n    return max(nums[::-1], key=nums.count)\n", "")["verdict"], "accepted");
    assert_eq!(desk.judged("def mode(nums):\n    return nums[0]\n", "")["verdict"], "wrong-answer");
}

fn a_tie_for_the_closest_is_left_out() {
    let page = "Return the sum of two items that is closest to goal. You may assume that there is exactly one answer.\n\
                Input: nums = [1,9,4], goal = 6\nOutput: 5\n\
                Constraints:\n2 <= nums.length <= 12\n-50 <= nums[i] <= 50\n-200 <= goal <= 200\n";
    let nearest = |tie: &str| {
        format!(
            "def near(nums, goal):\n    return min(map(sum, combinations(nums, 2)), key=lambda s: (abs(s - goal), {tie}))\n"
        )
    };
    let desk = desk(page, &nearest("abs(s)"));
    assert_eq!(desk.judged(&nearest("-s"), "")["verdict"], "accepted");
    assert_eq!(desk.judged(&nearest("s").replace("nums, 2", "set(nums) | {1, 4}, 2"), "")["verdict"], "wrong-answer");
}

fn a_promised_bound_leaves_inputs_out() {
    let page = "Return n cubed. The tests are generated so that the answer is less than 1000.\n\
                Input: n = 2\nOutput: 8\nConstraints:\n1 <= n <= 100\n";
    let desk = desk(page, "def cube(n):\n    return n ** 3\n");
    assert_eq!(desk.judged("def cube(n):\n    return n ** 3 % 1000\n", "")["verdict"], "accepted");
    let result = desk.judged("def cube(n):\n    return n ** 3 % 700\n", "");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("wrong-answer"), &json!({"n": 9})));
}

fn a_promise_that_the_reference_hides_is_a_doubt() {
    let page = "Return the number whose double is n. It is guaranteed that an answer exists.\n\
                Input: n = 6\nOutput: 3\nConstraints:\n1 <= n <= 100\n";
    let (desk, up) = (desk(page, "def half(n):\n    return n // 2\n"), "def half(n):\n    return (n + 1) // 2\n");
    let result = desk.judged(up, "");
    assert_eq!(result["verdict"], "differs");
    assert!(result["notes"].to_string().contains("--assume"), "{result}");
    assert_eq!(desk.judged(up, "--assume 'n % 2 == 0'")["verdict"], "accepted");
    desk.run("new half --statement page.txt --reference reference.py").expect(0, &["promises that a result exists"]);
    desk.write("reference.py", "def half(n):\n    return -1 if n % 2 else n // 2\n");
    assert_eq!(desk.judged(up, "")["verdict"], "accepted");
}

fn a_suite_keeps_the_promise() {
    let desk = desk(PAIR, OUTERMOST_PAIR);
    desk.run("new pair --statement page.txt --reference reference.py").expect(0, &[]);
    let suite = desk.run("gen pair -n 60").expect(0, &[]).stdout;
    let cases: Vec<serde_json::Value> = suite.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let inputs: Vec<_> = cases.iter().filter_map(|case| case.get("input")).collect();
    assert_eq!(inputs.len(), 60);
    for input in inputs {
        let prices: Vec<i64> = serde_json::from_value(input["prices"].clone()).unwrap();
        let sums = (0..prices.len()).flat_map(|j| prices[..j].iter().map(|a| a + prices[j]).collect::<Vec<_>>());
        assert_eq!(sums.filter(|sum| input["total"] == *sum).count(), 1, "{input}");
    }
}
