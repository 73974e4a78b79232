//! Pages that allow several outputs, judged without a checker.

use serde_json::json;

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        any_longest_part_is_right, any_valid_order_is_right, any_peak_is_right, a_doubt_does_not_end_the_search,
        a_random_result_is_wrong_only_if_it_is_impossible,
    ]
}

fn desk(page: &str, reference: &str) -> Desk {
    Desk::with(&[("page.txt", page), ("reference.py", reference)])
}

fn any_longest_part_is_right() {
    let page = "Return the longest substring of s that repeats no letter. If there are several, return any of them.\n\
                Input: s = \"abac\"\nOutput: \"bac\"\n\
                Constraints:\n1 <= s.length <= 20\ns consists of lowercase English letters.\n";
    let longest = |parts: &str| {
        format!(
            "def part(s):\n    parts = [s[i:j] for j in range(len(s) + 1) for i in range(j) if len(set(s[i:j])) == j - i]\n    \
             best = max({parts}, key=len)\n    return best\n"
        )
    };
    let desk = desk(page, &longest("parts"));
    assert_eq!(desk.judged(&longest("parts[::-1]"), "")["verdict"], "accepted");
    let result = desk.judged(&longest("parts").replace("return best", "return s[-len(best):]"), "");
    assert_eq!(result["verdict"], "wrong-answer");
    assert!(result["failure"]["message"].to_string().contains("not of the kind"), "{result}");
}

fn any_valid_order_is_right() {
    let page = "There are n jobs, and needs[i] = [a, b] means that b comes before a. Return any order in which \
                they can be done, or an empty array if there is none.\n\
                Input: n = 3, needs = [[0,1],[1,2]]\nOutput: [2,1,0]\n\
                Constraints:\n1 <= n <= 12\n0 <= needs.length <= 20\nneeds[i].length == 2\n0 <= a, b < n\na != b\n";
    let plan = |pick: &str, stuck: &str| {
        format!(
            "def plan(n, needs):\n    done = []\n    while len(done) < n:\n        \
             free = [j for j in range(n) if j not in done and all(b in done for a, b in needs if a == j)]\n        \
             if not free:\n            return {stuck}\n        done.append({pick}(free))\n    return done\n"
        )
    };
    let desk = desk(page, &plan("min", "[]"));
    assert_eq!(desk.judged(&plan("max", "[]"), "")["verdict"], "accepted");
    assert_eq!(desk.judged(&plan("max", "done"), "")["verdict"], "wrong-answer");
    assert_eq!(desk.judged(&plan("max", "[]").replace("in needs", "in needs[:2]"), "")["verdict"], "wrong-answer");
}

fn any_peak_is_right() {
    let page = "A peak is higher than its neighbours. Return the index of any one of the peaks.\n\
                Input: h = [1,3,2]\nOutput: 1\nConstraints:\n1 <= h.length <= 30\n0 <= h[i] <= 99\nh[i] != h[i + 1]\n";
    let desk = desk(page, "def peak(h):\n    return h.index(max(h))\n");
    let first = "def peak(h):\n    return next((i for i in range(len(h) - 1) if h[i] > h[i + 1]), len(h) - 1)\n";
    assert_eq!(desk.judged(first, "")["verdict"], "accepted");
    let result = desk.judged(&first.replace(", len(h) - 1)", ", 0)"), "");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("wrong-answer"), &json!({"h": [0, 1]})));
}

fn a_doubt_does_not_end_the_search() {
    let page = "Return any two numbers that add up to n.\nInput: n = 4\nOutput: [1,3]\nConstraints:\n2 <= n <= 300\n";
    let desk = desk(page, "def split(n):\n    return [1, n - 1]\n");
    let result = desk.judged("def split(n):\n    return [n - 1, 1]\n", "");
    assert_eq!(result["verdict"], "differs");
    assert!(result["notes"].to_string().contains("--accept"), "{result}");
    let result = desk.judged("def split(n):\n    return [n - 1, 1 + 0 // (n - 97)]\n", "");
    assert_eq!((&result["verdict"], &result["failure"]["input"]), (&json!("runtime-error"), &json!({"n": 97})));
}

fn a_random_result_is_wrong_only_if_it_is_impossible() {
    let page = "Implement Bag: put adds x, and draw returns a random one of the items, the first included.\n\
                Input\n[\"Bag\", \"put\", \"draw\"]\n[[1], [2], []]\nOutput\n[null, null, 2]\n\
                Constraints:\n0 <= first, x <= 9\nAt most 20 calls will be made.\n";
    let bag = "class Bag:\n    def __init__(self, first: int):\n        self.items = [first]\n    \
               def put(self, x: int) -> None:\n        self.items.append(x)\n    \
               def draw(self) -> int:\n        return random.choice(self.items)\n";
    let desk = desk(page, bag);
    assert_eq!(desk.judged(&bag.replace("self.items)", "self.items[::-1])"), "")["verdict"], "accepted");
    assert_eq!(desk.judged(&bag.replace("[first]", "[1]"), "")["verdict"], "wrong-answer");
    // This reference never draws what the example shows.
    desk.write("reference.py", bag.replace("random.choice(self.items)", "self.items[0]"));
    desk.run("new p --statement page.txt --reference reference.py").expect(0, &["need not be the examples' own"]);
}
