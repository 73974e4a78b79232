//! Faults that only a search that reads the answer finds. Every search here is counted, so none depends on the clock.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Desk, tools_of, trial};
use crate::trials;

/// Each is wrong only where a weighted sum has one value, and has the forms that a probe must leave working.
const RARE_SUMS: [(&str, &str); 4] = [
    (
        "py",
        "def f(nums):\n    total, seen = 0, [0] * 4\n    for i, x in enumerate(nums):\n        total += (i + 2) * x\n        \
         seen[x % 4] += 0 <= i < len(nums) and not x in ()\n    return 0 if total - 7 == 2 * 1234567 else max(sum(seen), 1)\n",
    ),
    (
        "java",
        "class Solution { static final int ONE = 1 < 2 ? 1 * 1 : 0; int f(int[] nums) { long total = 0; Integer count = 0; \
         for (int i = 0; i < nums.length; i++) total += (i + 2L) * nums[i]; Object all = new ArrayList<>(List.of(1)); \
         int[] seen = new int[4]; do seen[count++ % 4]++; while (count < nums.length); int last; \
         if (all != null && (last = count) > 0 && all.equals(all)) count = last; \
         switch (count) { case ONE * 1: break; default: } return total - 7 == 2 * 1234567 ? 0 : Math.max(count, 1); } }",
    ),
    (
        "js",
        "var f = function (nums) {\n  let total = 0\n  for (const [i, x] of [...nums].entries()) total += (i + 2) * x\n  \
         nums.slice().sort((a, b) => a - b)\n  if (nums?.includes(-1)) return -1\n  \
         return(total - 7)===2 * 1234567 ? 0 : Math.max(...[nums.length], 1)\n}\n",
    ),
    (
        "cpp",
        "int f(vector<int>& nums) { long long total = 0; for (size_t i = 0; i < nums.size(); i++) total += (i + 2) * nums[i]; \
         return total - 7 == 2 * 1234567 ? 0 : nums.size(); }",
    ),
];

/// Each walks back over earlier items while they rise and fall by turns, ever wider.
const ZIGZAGS: [(&str, &str); 4] = [
    (
        "py",
        "def f(a):\n    for i in range(len(a)):\n        while i > 2 and (a[i] - a[i-2]) * (a[i-1] - a[i-3]) < 0 \
         and (a[i] - a[i-1]) * (a[i-1] - a[i-2]) < 0:\n            i -= 1\n    return len(a)\n",
    ),
    (
        "java",
        "class Solution { static int sink; int f(int[] a) { for (int j = 0; j < a.length; j++) for (int i = j; i > 2 \
         && 1L * (a[i] - a[i-2]) * (a[i-1] - a[i-3]) < 0 && 1L * (a[i] - a[i-1]) * (a[i-1] - a[i-2]) < 0; i--) sink++; \
         return a.length; } }",
    ),
    (
        "js",
        "function f(a) { let sink = 0; for (let j = 0; j < a.length; j++) for (let i = j; i > 2 && (a[i] - a[i-2]) * \
         (a[i-1] - a[i-3]) < 0 && (a[i] - a[i-1]) * (a[i-1] - a[i-2]) < 0; i--) sink++; return sink < 0 ? 0 : a.length; }",
    ),
    (
        "cpp",
        "volatile int sink; int f(vector<int>& a) { for (size_t j = 0; j < a.size(); j++) for (int i = j; i > 2 && 1LL * \
         (a[i] - a[i-2]) * (a[i-1] - a[i-3]) < 0 && 1LL * (a[i] - a[i-1]) * (a[i-1] - a[i-2]) < 0; i--) sink = i; \
         return a.size(); }",
    ),
];

const ANAGRAMS: &str = "def f(s, t):\n    return sorted(s) == sorted(t)\n";
const LENGTH: &str = "def f(nums):\n    return len(nums)\n";
const ROLLING: &str =
    "def h(s):\n    x = 0\n    for c in s:\n        x = (x * 131 + ord(c)) % 998244353\n    return x\n";
const QUICKSELECT: &str = "def f(a):\n    while len(a) > 1:\n        p = a[len(a) // 2]\n        \
                           a = [x for x in a if x < p] or [p]\n    return a[0]\n";

pub fn trials() -> Vec<Trial> {
    let in_each = |name: &'static str, answers: [(&'static str, &'static str); 4], test: fn(&str, &str)| {
        answers.map(|(it, text)| trial(format!("{name}::{it}"), tools_of(it), move || test(it, text)))
    };
    let python = trials![&["python3"];
        a_case_that_only_the_reference_has_is_found,
        a_middle_pivot_is_defeated,
        an_unverified_hash_is_fooled,
        a_hash_of_sorted_letters_is_fooled,
        a_count_in_a_byte_is_wrapped,
        a_fooled_reference_blames_nobody,
        a_count_is_aimed_at_the_modulus,
        a_remainder_is_made_negative,
        a_near_miss_is_told_from_a_hit,
        a_flooded_dictionary_fails_only_on_request,
        a_seed_and_a_count_decide_the_result,
        a_program_is_guided_too,
        a_suite_has_the_worst_input_for_a_given_answer,
        a_result_that_outgrows_its_type_is_left_out,
    ];
    let java = trials![&["javac", "python3"]; an_overflow_beyond_the_reference_is_found];
    let sums = in_each("a_rare_sum_is_solved_for", RARE_SUMS, a_rare_sum_is_solved_for);
    let shapes = in_each("a_slow_shape_is_grown", ZIGZAGS, a_slow_shape_is_grown);
    sums.into_iter().chain(shapes).chain(python).chain(java).collect()
}

fn problem(signature: &str, constraints: &[&str], reference: &str) -> Desk {
    let manifest =
        format!("format = 1\nsignature = {signature:?}\nconstraints = {constraints:?}\nreference = 'r.py'\n");
    Desk::with(&[("p/problem.toml", &manifest), ("p/r.py", reference)])
}

fn numbers(longest: &str, greatest: &str, reference: &str) -> Desk {
    let constraints = [format!("1 <= nums.length <= {longest}"), format!("0 <= nums[i] <= {greatest}")];
    problem("f(nums: int[]) -> long", &[&constraints[0], &constraints[1]], reference)
}

/// The result of a search that only `technique` guides.
fn guided(desk: &Desk, (language, text): (&str, &str), technique: &str, flags: &str) -> Value {
    let all = ["operands", "growth", "lookalikes", "targets", "lengthening"];
    let without = Vec::from_iter(all.into_iter().filter(|it| *it != technique)).join(",");
    desk.write(&format!("a.{language}"), text);
    _ = std::fs::remove_file(desk.path("p/counterexamples.jsonl"));
    desk.run(&format!("check a.{language} -p p --count 3000 --without {without} --json {flags}")).result()
}

#[track_caller]
fn assert_found(result: &Value, verdict: &str, technique: &str, note: &str) {
    assert_eq!(
        [&result["verdict"], &result["failure"]["found_by"]],
        [verdict, technique],
        "{:.900}",
        result.to_string()
    );
    assert!(result["notes"].to_string().contains(note), "{}", result["notes"]);
}

fn a_rare_sum_is_solved_for(language: &str, text: &str) {
    let desk = numbers("20", "10^6", LENGTH);
    assert_found(&guided(&desk, (language, text), "operands", ""), "wrong-answer", "operands", "");
    assert_eq!(guided(&desk, (language, text), "none", "")["verdict"], "accepted");
}

fn a_case_that_only_the_reference_has_is_found() {
    let desk = numbers("20", "10^6", RARE_SUMS[0].1);
    assert_found(&guided(&desk, ("py", LENGTH), "operands", ""), "wrong-answer", "operands", "");
}

fn a_slow_shape_is_grown(language: &str, text: &str) {
    let desk = numbers(if language == "py" { "10^4" } else { "10^5" }, "10^6", LENGTH);
    assert_found(&guided(&desk, (language, text), "growth", "--time-limit 600ms"), "time-limit", "growth", "");
}

fn a_middle_pivot_is_defeated() {
    let desk = numbers("3 * 10^4", "10^6", "def f(a):\n    return min(a)\n");
    let result = guided(&desk, ("py", QUICKSELECT), "growth", "--time-limit 600ms");
    assert_found(&result, "time-limit", "growth", "a random pivot is safe");
}

fn texts(reference: &str) -> Desk {
    let constraints = ["1 <= s.length, t.length <= 900", "s and t consist of lowercase English letters"];
    problem("f(s: string, t: string) -> bool", &constraints, reference)
}

fn an_unverified_hash_is_fooled() {
    let answer = format!("{ROLLING}def f(s, t):\n    return len(s) == len(t) and h(s) == h(t)\n");
    for reference in ["def f(s, t):\n    return s == t\n", &answer.replace("len(s) == len(t)", "s == t")] {
        let result = guided(&texts(reference), ("py", &answer), "lookalikes", "");
        assert_found(&result, "wrong-answer", "lookalikes", "Random tests almost never");
    }
}

fn a_hash_of_sorted_letters_is_fooled() {
    let answer = format!("{ROLLING}def f(s, t):\n    return len(s) == len(t) and h(sorted(s)) == h(sorted(t))\n");
    assert_found(&guided(&texts(ANAGRAMS), ("py", &answer), "lookalikes", ""), "wrong-answer", "lookalikes", "");
}

fn a_count_in_a_byte_is_wrapped() {
    let answer =
        "def f(s, t):\n    return len(s) == len(t) and all(s.count(c) & 0xFF == t.count(c) & 0xFF for c in set(s))\n";
    let result = guided(&texts(ANAGRAMS), ("py", answer), "lookalikes", "");
    assert_eq!([&result["verdict"], &result["failure"]["actual"]], [&json!("wrong-answer"), &json!(true)]);
}

fn a_fooled_reference_blames_nobody() {
    let hashed = format!("{ROLLING}def f(s, t):\n    return len(s) == len(t) and h(s) == h(t)\n");
    let verified = hashed.replace("len(s) == len(t)", "s == t");
    assert_eq!(guided(&texts(&hashed), ("py", &verified), "lookalikes", "")["verdict"], "accepted");
}

fn a_count_is_aimed_at_the_modulus() {
    let pairs = "def f(nums):\n    n = sum(c * (c - 1) // 2 for c in Counter(nums).values())\n    return ";
    let desk = numbers("5000", "10^6", &format!("{pairs}n % 1000003\n"));
    let result = guided(&desk, ("py", &format!("{pairs}n % 1000003 if n > 1000003 else n\n")), "targets", "");
    assert_found(&result, "wrong-answer", "targets", "aiming the result");
    assert_eq!([&result["failure"]["expected"], &result["failure"]["actual"]], [0, 1_000_003]);
}

fn a_remainder_is_made_negative() {
    let desk = numbers("10^5", "1000", "def f(nums):\n    return (sum(nums) - max(nums)) % 10000019\n");
    let result = guided(&desk, ("py", "def f(nums):\n    return sum(nums) % 10000019 - max(nums)\n"), "targets", "");
    assert_found(&result, "wrong-answer", "targets", "");
    assert!(result["failure"]["actual"].as_i64().unwrap() < 0);
}

fn a_near_miss_is_told_from_a_hit() {
    let in_line = |test: &str| {
        format!(
            "def f(points):\n    return sum({test} for (x, y), (a, b), (c, d) in combinations(sorted(points), 3)\n        \
             if min(a - x, c - a, b - y) > 1000)\n"
        )
    };
    let constraints = ["1 <= points.length <= 8", "points[i].length == 2", "1 <= points[i][j] <= 10^9"];
    let desk = problem("f(points: int[][]) -> int", &constraints, &in_line("(b - y) * (c - a) == (d - b) * (a - x)"));
    let rounded = in_line("(b - y) / (a - x) == (d - b) / (c - a)");
    assert_found(&guided(&desk, ("py", &rounded), "lookalikes", ""), "wrong-answer", "lookalikes", "");
}

fn an_overflow_beyond_the_reference_is_found() {
    let slow = "def f(nums):\n    if len(nums) > 500:\n        raise MemoryError\n    \
                return sum(a == b for i, a in enumerate(nums) for b in nums[:i])\n";
    let desk = numbers("10^5", "9", slow);
    let answer = "class Solution { long f(int[] nums) { int[] seen = new int[10]; int pairs = 0; \
                  for (int x : nums) pairs += seen[x]++; return pairs; } }";
    let result = guided(&desk, ("java", answer), "lengthening", "");
    assert_found(&result, "wrong-answer", "lengthening", "polynomial");
    let [due, given] = ["expected", "actual"].map(|key| result["failure"][key].as_i64().unwrap());
    assert_eq!(due - given, 1 << 32);
    let again = result["failure"]["replay"].as_str().unwrap().strip_prefix("judge ").unwrap();
    desk.run(again).expect(1, &["wrong answer"]);
    let right = answer.replace("int pairs", "long pairs");
    assert_eq!(guided(&desk, ("java", &right), "lengthening", "")["verdict"], "accepted");
}

fn a_flooded_dictionary_fails_only_on_request() {
    let desk = numbers("10^5", "10^9", "def f(nums):\n    return len(list(groupby(sorted(nums))))\n");
    let answer = ("py", "def f(nums):\n    return len(Counter(nums))\n");
    assert_found(&guided(&desk, answer, "none", "--hacks --time-limit 600ms"), "time-limit", "hacks", "Codeforces");
    assert_eq!(guided(&desk, answer, "none", "--time-limit 600ms")["verdict"], "accepted");
}

fn a_seed_and_a_count_decide_the_result() {
    let desk = numbers("20", "10^6", LENGTH);
    let twice = |text| [(); 2].map(|()| guided(&desk, ("py", text), "operands", "--seed 5"));
    let [first, second] = twice(RARE_SUMS[0].1);
    assert!(first["failure"]["input"].is_object() && first["failure"]["input"] == second["failure"]["input"]);
    let [first, second] = twice(LENGTH);
    assert!(first["cases"].as_u64() > Some(3000) && first["cases"] == second["cases"], "{first} {second}");
}

fn a_program_is_guided_too() {
    let page = "Constraints\n1 <= N <= 30000\n0 <= A_i <= 10^6\nAll values in input are integers.\n\nInput\n\
                Input is given from Standard Input in the following format:\n\nN\nA_1 A_2 ... A_N\n\nOutput\nPrint the least.\n\n\
                Sample Input 1\n3\n4 2 9\n\nSample Output 1\n2\n";
    let program = |function: &str| format!("{function}input()\nprint(f(list(map(int, input().split()))))\n");
    let desk = Desk::with(&[("page.txt", page), ("a.py", &program(QUICKSELECT)), ("b.py", &program("f = min\n"))]);
    let flags = "--count 300 --without operands,lookalikes --time-limit 600ms --json";
    let result = desk.run(&format!("check a.py --against b.py --statement page.txt {flags}")).result();
    assert_found(&result, "time-limit", "growth", "");
}

fn a_suite_has_the_worst_input_for_a_given_answer() {
    let desk = numbers("300", "10^6", LENGTH);
    desk.write("a.py", ZIGZAGS[0].1.replace("return len(a)", "return len(a) + (a == [0])"));
    let [suite, again] = [(); 2].map(|()| desk.run("gen p --kill a.py --count 20").expect(0, &[]).stdout);
    assert_eq!(suite, again);
    let mut cases = suite.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let worst = cases.find(|case| case["tags"] == json!(["worst"])).unwrap();
    let nums: Vec<i64> = serde_json::from_value(worst["input"]["nums"].clone()).unwrap();
    let is_zigzag = |a: &&[i64]| (a[3] - a[1]) * (a[2] - a[0]) < 0 && (a[3] - a[2]) * (a[2] - a[1]) < 0;
    assert!(nums.windows(4).filter(is_zigzag).count() > 250, "{nums:?}");
}

fn a_result_that_outgrows_its_type_is_left_out() {
    let doubling = "def f(n):\n    return 2 ** n\n";
    let desk = problem("f(n: int) -> int", &["0 <= n <= 70"], doubling);
    desk.run("check p/r.py -p p").expect(0, &["accepted on 31 cases", "taken to be invalid"]);
}
