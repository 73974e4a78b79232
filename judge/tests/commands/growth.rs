//! The classes that `compare` gives. They come from counts, so no time decides them.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Desk, tools_of, trial};
use crate::trials;

/// Quicksort with the first item as its pivot, in place.
const QUICKSORTS: [(&str, &str); 4] = [
    (
        "py",
        "def f(a):\n    def sort(lo, hi):\n        if lo >= hi: return\n        m = lo\n        for i in range(lo + 1, hi + 1):\n            \
         if a[i] < a[lo]:\n                m += 1\n                a[m], a[i] = a[i], a[m]\n        a[m], a[lo] = a[lo], a[m]\n        \
         sort(lo, m - 1)\n        sort(m + 1, hi)\n    sort(0, len(a) - 1)\n    return a[0]\n",
    ),
    (
        "java",
        "class Solution { int f(int[] a) { sort(a, 0, a.length - 1); return a[0]; } private void sort(int[] a, int lo, int hi) { \
         if (lo >= hi) return; int m = lo, t; for (int i = lo + 1; i <= hi; i++) if (a[i] < a[lo]) { t = a[++m]; a[m] = a[i]; a[i] = t; } \
         t = a[m]; a[m] = a[lo]; a[lo] = t; sort(a, lo, m - 1); sort(a, m + 1, hi); } }",
    ),
    (
        "js",
        "function f(a) { const sort = (lo, hi) => { if (lo >= hi) return; let m = lo; for (let i = lo + 1; i <= hi; i++) \
         if (a[i] < a[lo]) { m++; [a[m], a[i]] = [a[i], a[m]]; } [a[m], a[lo]] = [a[lo], a[m]]; sort(lo, m - 1); sort(m + 1, hi); }; \
         sort(0, a.length - 1); return a[0]; }",
    ),
    (
        "cpp",
        "void quick(vector<int>& a, int lo, int hi) { if (lo >= hi) return; int m = lo; for (int i = lo + 1; i <= hi; i++) \
         if (a[i] < a[lo]) swap(a[++m], a[i]); swap(a[m], a[lo]); quick(a, lo, m - 1); quick(a, m + 1, hi); } \
         int f(vector<int>& a) { quick(a, 0, a.size() - 1); return a[0]; }",
    ),
];

/// A table of ones, of which `ROWS` rows are made and only two need be held.
const TABLES: [(&str, &str); 4] = [
    (
        "py",
        "def f(a):\n    n, t = len(a), {}\n    for i in range(n):\n        t[i % ROWS] = [1] * n\n    return min(a) * t[0][0]\n",
    ),
    (
        "java",
        "class Solution { int f(int[] a) { int n = a.length, m = a[0]; int[][] t = new int[ROWS][]; for (int i = 0; i < n; i++) { \
         t[i % ROWS] = new int[n]; Arrays.fill(t[i % ROWS], 1); m = Math.min(m, a[i]); } return m * t[0][0]; } }",
    ),
    (
        "js",
        "function f(a) { const n = a.length, t = []; for (let i = 0; i < n; i++) t[i % ROWS] = new Array(n).fill(1); \
         return Math.min(...a) * t[0][0]; }",
    ),
    (
        "cpp",
        "int f(vector<int>& a) { int n = a.size(); vector<vector<int>> t(ROWS); for (int i = 0; i < n; i++) \
         t[i % ROWS] = vector<int>(n, 1); return *min_element(a.begin(), a.end()) * t[0][0]; }",
    ),
];

const PAIRS: &str = "class Solution:\n    def containsDuplicate(self, nums):\n        \
                     return any(nums[i] == nums[j] for i in range(len(nums)) for j in range(i))\n";

pub fn trials() -> Vec<Trial> {
    let in_each = |name: &'static str, answers: [(&'static str, &'static str); 4], test: fn(&str, &str)| {
        answers.map(|(it, text)| trial(format!("{name}::{it}"), tools_of(it), move || test(it, text)))
    };
    let python = trials![&["python3"];
        built_in_operations_are_counted,
        recursion_takes_space_on_a_path,
        each_size_has_its_own_growth,
        space_may_follow_one_of_two_integers,
        a_few_scattered_steps_still_grow,
        a_slow_answer_stays_and_is_held_to_the_best,
        a_hang_is_not_taken_for_slowness,
        a_cache_does_not_hide_the_work,
    ];
    let sorts = in_each("quicksort_is_quadratic_at_worst", QUICKSORTS, quicksort_is_quadratic_at_worst);
    let tables = in_each("two_rows_take_less_than_a_table", TABLES, two_rows_take_less_than_a_table);
    sorts.into_iter().chain(tables).chain(python).collect()
}

fn problem(signature: &str, constraints: &[&str], reference: &str) -> Desk {
    let manifest =
        format!("format = 1\nsignature = {signature:?}\nconstraints = {constraints:?}\nreference = 'r.py'\n");
    Desk::with(&[("p/problem.toml", &manifest), ("p/r.py", reference)])
}

fn least() -> Desk {
    problem("f(a: int[]) -> int", &["1 <= a.length <= 800", "1 <= a[i] <= 10^9"], "f = lambda a: min(a)\n")
}

/// The results for `answers`, each a file's name and its text.
fn compared(desk: &Desk, answers: &[(&str, &str)], flags: &str) -> Vec<Value> {
    answers.iter().for_each(|(name, text)| desk.write(name, text));
    let names = Vec::from_iter(answers.iter().map(|(name, _)| *name)).join(" ");
    let budget = if flags.contains("--budget") { "" } else { "--budget 200ms" };
    let document = desk.run(&format!("compare {names} {budget} --json {flags}")).json();
    document["results"].as_array().unwrap().clone()
}

fn column<'a>(results: &'a [Value], key: &str) -> Vec<&'a str> {
    results.iter().map(|result| result[key].as_str().unwrap_or_else(|| panic!("{result}"))).collect()
}

fn quicksort_is_quadratic_at_worst(language: &str, text: &str) {
    let results = compared(&least(), &[(&format!("a.{language}"), text)], "-p p");
    let found = ["growth", "worst", "worst_shape", "space"].map(|key| column(&results, key)[0]);
    assert_eq!(found, ["n log n", "n^2", "already sorted", "n"]);
}

fn two_rows_take_less_than_a_table(language: &str, text: &str) {
    let [table, rows] = ["n", "2"].map(|rows| (format!("{rows}.{language}"), text.replace("ROWS", rows)));
    let results = compared(&least(), &[(&table.0, &table.1), (&rows.0, &rows.1)], "-p p");
    assert_eq!([column(&results, "space"), column(&results, "worst")], [["n^2", "n"], ["n^2", "n^2"]]);
}

fn built_in_operations_are_counted() {
    let bodies = ["min(a)", "sorted(a)[0]", "min(x for x in a if x in a)", "min(a[i:][0] for i in range(len(a)))"];
    let answers = Vec::from_iter(
        bodies.iter().zip(0..).map(|(it, i)| (format!("{i}.py"), format!("def f(a):\n    return {it}\n"))),
    );
    let results = compared(&least(), &Vec::from_iter(answers.iter().map(|(name, text)| (&**name, &**text))), "-p p");
    assert_eq!(column(&results, "worst"), ["n", "n log n", "n^2", "n^2"]);
    assert_eq!(column(&results, "space"), ["1", "n", "1", "n"]);
}

fn recursion_takes_space_on_a_path() {
    let recursive = "def f(root):\n    return 1 + f(root.left) + f(root.right) if root else 0\n";
    let iterative = "def f(root):\n    stack, count = [root], 0\n    while stack:\n        node = stack.pop()\n        \
                     count += 1\n        stack += filter(None, (node.left, node.right))\n    return count\n";
    let constraints = ["The number of nodes in the tree is in the range [1, 500]", "0 <= Node.val <= 9"];
    let desk = problem("f(root: TreeNode) -> int", &constraints, recursive);
    let is_a_path = "(p := lambda p, t: not t or not (t.left and t.right) and p(p, t.left or t.right))(p, root)";
    let results = compared(&desk, &[("a.py", recursive), ("b.py", iterative)], &format!("-p p --assume '{is_a_path}'"));
    assert_eq!(column(&results, "space"), ["n", "1"]);
}

fn each_size_has_its_own_growth() {
    let answer = "def f(a, k):\n    return sum(x * i * j for x in a for i in range(k) for j in range(k)) % 7\n";
    let desk =
        problem("f(a: int[], k: int) -> int", &["1 <= a.length <= 50", "0 <= a[i] <= 9", "1 <= k <= 20"], answer);
    let due = json!([{"size": "a.length", "growth": "n"}, {"size": "k", "growth": "n^2"}]);
    assert_eq!(compared(&desk, &[("a.py", answer)], "-p p")[0]["sizes"], due);
}

fn space_may_follow_one_of_two_integers() {
    let row = "class Solution:\n    def uniquePaths(self, m, n):\n        row = [1] * n\n        for _ in range(m - 1):\n            \
               for j in range(1, n):\n                row[j] += row[j - 1]\n        return row[-1]\n";
    let result = compared(&Desk::with(&[]), &[("row.py", row)], "").remove(0);
    assert_ne!(result["space"], "1");
    assert_eq!(result["sizes"], json!([{"size": "m", "growth": "n"}, {"size": "n", "growth": "n"}]));
}

fn a_few_scattered_steps_still_grow() {
    let halving = "class Solution:\n    def search(self, a, x):\n        lo, hi = 0, len(a) - 1\n        while lo <= hi:\n            \
                   m = (lo + hi) // 2\n            if a[m] == x:\n                return m\n            \
                   lo, hi = (m + 1, hi) if a[m] < x else (lo, m - 1)\n        return -1\n";
    let results = compared(&Desk::with(&[]), &[("a.py", halving)], "-p binary-search");
    assert_eq!([column(&results, "growth"), column(&results, "worst")], [["log n"]; 2]);
}

fn a_slow_answer_stays_and_is_held_to_the_best() {
    let desk = Desk::with(&[(
        "set.py",
        "class Solution:\n    def containsDuplicate(self, a):\n        return len(set(a)) < len(a)\n",
    )]);
    let result = compared(&desk, &[("pairs.py", PAIRS)], "").remove(0);
    assert_eq!(
        [&result["verdict"], &result["worst"], &result["better"]["time"]],
        ["time-limit", "n^2", "contains-duplicate:hash-set"]
    );
    assert!((1000..100_000).contains(&result["too_slow_from"].as_u64().unwrap()) && result["points"][0].is_object());
    desk.run("compare set.py --budget 200ms --expect-time --expect-space")
        .expect(0, &["the best known growth in time (n) and space (n)"]);
    desk.run("compare set.py --budget 200ms --expect-space 'O(1)'")
        .expect(1, &["its space grows as n, and 1 is expected"]);
    desk.run("compare --expect-time set.py set.py").expect(2, &["name the answers before this option"]);
    desk.run("compare set.py --expect-time fast").expect(2, &["`fast` is no class of growth"]);
}

fn a_hang_is_not_taken_for_slowness() {
    let hangs = "def f(a):\n    while len(a) == 7 and a[0] > 9:\n        pass\n    return min(a)\n";
    let result = compared(&least(), &[("a.py", hangs)], "-p p --time-limit 500ms --budget 2s").remove(0);
    assert_eq!(result["verdict"], "time-limit");
}

fn a_cache_does_not_hide_the_work() {
    let cached = "@cache\ndef f(n):\n    return n if n < 2 else (f(n - 1) + f(n - 2)) % 1000\n";
    let desk = problem("f(n: int) -> int", &["0 <= n <= 100"], cached);
    assert_eq!(column(&compared(&desk, &[("a.py", cached)], "-p p"), "worst"), ["n"]);
}
