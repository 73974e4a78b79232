//! The constraint language: what each line admits and refuses, and what stays unread.

use judge_cases::{Constraints, Value};

use crate::signature;

/// Parameters, lines joined by ` // `, an input that obeys them, then inputs that break them.
#[rustfmt::skip]
pub const READINGS: &[(&str, &str, &str, &[&str])] = &[
    ("x: int, y: int", "-300 <= x, y <= 300 // |x| + |y| <= 300", "-300, 0", &["0, 301", "200, -101"]),
    ("x: int, y: int", "1 <= x <= 5, 7 <= y <= 9", "5, 7", &["6, 7", "5, 6"]),
    ("x: int, y: int", "max(x, y) ≤ 2 * 10⁵ // x ≠ y // x * y >= 1e3", "200000, 1", &["200001, 1", "50, 50", "9, 8"]),
    ("x: long", "-2^63 <= x < 2**63 - 1", "9223372036854775806", &["9223372036854775807"]),
    ("x: int", "x will be an integer between 1 and 49,999.", "49999", &["50000", "0"]),
    ("x: int", "x is in the range [1,100].", "100", &["101"]),
    ("x: int", "x is an even integer in the range [2, 8).", "6", &["5", "8"]),
    ("x: double", "-0.5 < x <= 0.5", "0.5", &["-0.5"]),
    ("x: int, n: int", "Either x is not zero or n > 0.", "0, 1", &["0, 0"]),
    ("a: int, b: int, c: int", "a != b != c", "1, 2, 3", &["1, 2, 1"]),
    ("nums: int[], k: int", "1 <= k <= n == nums.length <= 3", "[1,2], 2", &["[1,2], 3", "[1,2,3,4], 1"]),
    ("nums: int[]", "1 <= n <= 2 // nums.length == 2 * n", "[1,2,3,4]", &["[1,2,3]", "[]", "[1,2,3,4,5,6]"]),
    ("nums: int[], n: int", "nums.length == 2n // 0 <= nums[i] < 2n", "[0,1], 1", &["[0], 1", "[0,2], 1"]),
    ("nums: int[]", "0 <= num[i] < len(nums) // sum(nums) <= 3", "[0,1,2]", &["[3,0,0]", "[2,2,0]"]),
    ("nums: int[]", "nums[i] is either 0 or 1. // nums[0] == 1 // nums[nums.length - 1] == 0", "[1,0]", &["[1,2,0]", "[0,0]", "[1,1]"]),
    ("nums: int[]", "All the values of nums are unique and sorted in descending order.", "[3,1]", &["[3,3]", "[1,3]"]),
    ("nums: int[]", "nums[i] != nums[j] for all i != j", "[1,2]", &["[1,2,1]"]),
    ("nums: int[]", "nums is an ascending array that is possibly rotated.", "[3,4,1,2]", &["[3,4,1,5]"]),
    ("nums: int[]", "nums is a permutation of [1, 2, ..., nums.length].", "[2,1,3]", &["[0,1,2]", "[1,1,3]"]),
    ("nums: int[]", "nums[i] is either -1 or in the range [1, 5].", "[-1,5]", &["[0]", "[6]"]),
    ("nums: int[]", "nums contains each integer from 1 to nums.length exactly once.", "[2,1]", &["[2,3]"]),
    ("nums: int[]", "No value appears twice in nums. // nums[i] ∈ {0, 1, 5} // nums may be empty.", "[5,1]", &["[1,1]", "[2]"]),
    ("nums: int[], k: int", "k is a valid index of nums. // nums[i] == 0 or 1 // k divides nums.length.", "[0,1,1,0], 2", &["[0,1], 2", "[0,2], 1", "[0,1,1], 2"]),
    ("words: string[]", "The total length of words is at most 4. // All words have the same length. // words[i] starts with 'a'.", "['ab','ac']", &["['abc','abc']", "['a','ab']", "['b']"]),
    ("root: TreeNode", "There are between 1 and 2 nodes in the tree.", "[7,null,7]", &["[]", "[1,1,1]"]),
    ("a: int[][], b: int[][]", "a[i].length == b[i].length == 2", "[[1,2]], []", &["[[1]], []"]),
    ("nums: int[][]", "nums.length == numsi.length", "[[1]]", &["[[1,2]]"]),
    ("a: int[], b: int[]", "b is a permutation of a.", "[1,1,2], [2,1,1]", &["[1,1,2], [2,2,1]"]),
    ("a: int[], x: int", "x is an element of a.", "[1,2], 2", &["[1,2], 3"]),
    ("parent: int[]", "parent[0] == -1 // 0 <= parent[i] for i != 0 // parent represents a valid tree.", "[-1,2,0]", &["[-1,-1]", "[-1,2,1]", "[-1,5]"]),
    ("grid: int[][]", "m == grid.length // n == grid[0].length // m * n <= 4 // grid[m - 1][n - 1] == 0", "[[1,1],[1,0]]", &["[[1,1],[0]]", "[[1],[1]]", "[[0,0,0],[0,0,0]]"]),
    ("grid: int[][]", "grid[i][j] == grid[j][i] // grid[i][i] == 0", "[[0,2],[2,0]]", &["[[0,2],[3,0]]", "[[0,2],[2,1]]"]),
    ("n: int, edges: int[][]", "0 <= ui, vi < n // edges[i] = [ui, vi] // There are no self-loops or repeated edges.", "3, [[0,1],[1,2]]", &["2, [[0,2]]", "2, [[1,1]]", "2, [[0,1],[1,0]]", "2, [[0,1,1]]"]),
    ("edges: int[][]", "The input is generated such that edges represents a valid tree.", "[[0,1],[2,1]]", &["[[0,1],[2,3]]", "[[0,1],[1,2],[2,0],[3,4]]"]),
    ("edges: int[][]", "The graph is directed and acyclic.", "[[0,1],[0,2],[1,2]]", &["[[0,1],[1,2],[2,0]]"]),
    ("stops: int[][]", "stops[i] = [xi, fueli] // 1 <= xi < xi+1", "[[1,9],[2,0]]", &["[[2,9],[2,0]]"]),
    ("s: string", "s consists of lower-case English letters, digits 1-3 and '.'.", "'a.3'", &["'A'", "'4'"]),
    ("s: string", "s consists of English letters, digits, symbols and spaces.", "'aZ9 ~'", &["'é'"]),
    ("head: ListNode, root: TreeNode", "1 <= Node.val <= 9 for each node in the linked list and binary tree.", "[1], [9]", &["[0], [1]", "[1], [0]"]),
    ("s: string", "The words in s are separated by a single space.", "'a b'", &["' '", "'a '"]),
    ("a: int[], k: int", "1 <= k == floor(a.length / 3)", "[1,2,3,4], 1", &["[1,2,3,4], 2", "[1,2], 1"]),
    ("n: int", "n is a positive integer no greater than 2^4 - 1.", "15", &["0", "16"]),
    ("root: TreeNode", "The tree has at least 1 and at most 2 nodes.", "[1,2]", &["[]", "[1,2,3]"]),
    ("s: string", "s has at most 2 characters.", "'ab'", &["'abc'"]),
    ("grid: int[][]", "The grid has at most 4 cells.", "[[1,2],[3,4]]", &["[[1,2,3],[4,5,6]]"]),
    ("e: int[][]", "e[i] = [ti, ui, vi] // All triples (ti, ui, vi) are different.", "[[1,2,3],[2,2,3]]", &["[[1,2,3],[1,2,3]]"]),
    ("p: int[][]", "p[i] = [dayi, pricei] // No two points have the same dayi.", "[[1,2],[2,2]]", &["[[1,2],[1,3]]"]),
    ("roads: int[][]", "Each pair of cities has at most one road connecting them.", "[[0,1],[1,2]]", &["[[0,1],[1,0]]"]),
    ("s: string", "s consists of digits and the '#' letter.", "'1#'", &["'a'"]),
    ("s: string", "'a' <= s[i] <= 'é' // s.length == 2", "'aé'", &["'Aa'", "'a'"]),
    ("s: string", "s does not have leading zeros except for the zero itself.", "'0'", &["'01'"]),
    ("s: string", "s has no leading or trailing spaces. // The words in s are separated by a single space.", "'a b'", &["' a'", "'a '", "'a  b'"]),
    ("words: string[], w: string", "words[i] and w contain only the letters 'a' to 'c'. // sum(words[i].length) <= 3", "['ab','c'], 'a'", &["['d'], 'a'", "['a'], 'd'", "['ab','ab'], 'a'"]),
    ("root: TreeNode", "The number of nodes in the tree is in the range [1, 3]. // 5 <= Node.val <= 9", "[5,null,6,null,9]", &["[]", "[5,5,5,5]", "[5,null,4]"]),
    ("root: TreeNode", "root is guaranteed to be a valid binary search tree.", "[5,2,8,null,4]", &["[5,2,8,null,6]", "[5,5]"]),
    ("p: ListNode, q: ListNode", "The number of nodes in each list is n. // 0 <= Node.val < n", "[0,1], [1,1]", &["[0], [0,0]", "[0], [1]"]),
];

#[test]
fn lines_admit_and_refuse_the_right_inputs() {
    for (parameters, lines, valid, invalid) in READINGS {
        let signature = signature(&format!("f({parameters}) -> int"));
        let constraints = Constraints::parse(&Vec::from_iter(lines.split(" // ")), &signature);
        let admits = |input| constraints.check(&signature, &signature.parse_input(input).unwrap()).is_ok();
        assert_eq!(Vec::from_iter(constraints.unread()), [""; 0]);
        assert!(admits(valid), "{lines}: {valid}");
        invalid.iter().for_each(|input| assert!(!admits(input), "{lines}: {input}"));
    }
}

#[test]
fn what_is_not_wholly_understood_stays_unread() {
    let signature = signature("f(nums: int[], rows: int[][], s: string, k: int, t: int, root: TreeNode) -> int");
    for line in [
        "k is lucky",
        "nums[i] != root.val",
        "s contains a digit.",
        "s contains '1'.",
        "nums is sorted by absolute value.",
        "1 <= k <= 10 except on Sundays",
        "1 <= answer <= 10",
        "0 <= s[i] <= 9",
        "1 <= nums <= 9",
        "nums[n - 1] == 0",
        "nums[i] + nums[j] <= 9",
        "k <= t, nums.length <= t",
        "All the values of rows[i] are unique.",
        "rows represents a valid tree.",
        "s consists of letters and special symbols.",
        "There may be duplicates, but only two.",
        "The answer is guaranteed to fit in a 32-bit integer.",
        "The graph can not contain self-loops.",
        "The graph may not contain cycles.",
        "2 < 1",
    ] {
        assert_eq!(Constraints::parse(&[line], &signature).lines[0].rules, None, "{line}");
    }
}

#[test]
fn a_design_is_checked_call_by_call() {
    let signature = signature("Table(n: int); get(key: int) -> int; put(key: int, value: int)");
    let lines = ["1 <= n <= 9", "0 <= key, value < n <= 9", "At most 2 calls will be made to get and put."];
    let constraints = Constraints::parse(&lines, &signature);
    let broken = |input| {
        constraints.check(&signature, &signature.parse_input(input).unwrap()).err().map(|line| line.text.as_str())
    };
    assert_eq!(broken("['Table','put','get'], [[3],[2,2],[2]]"), None);
    assert_eq!(broken("['Table','put','get'], [[3],[2,2],[3]]"), Some(lines[1]));
    assert_eq!(broken("['Table','put'], [[3],[2,3]]"), Some(lines[1]));
    assert_eq!(broken("['Table','get','get','get'], [[3],[0],[0],[0]]"), Some(lines[2]));
    assert_eq!(constraints.gaps(&signature), [""; 0]);
}

#[test]
fn gaps_name_what_nothing_bounds() {
    let signature = signature("f(rows: int[][], s: string, k: int, flag: bool) -> int");
    let lines = ["rows[i] = [ai, bi]", "0 <= ai <= k <= 9", "0 <= bi", "s.length <= k", "s is pretty"];
    let gaps = [
        "not understood: s is pretty",
        "nothing bounds the length of rows",
        "nothing bounds rows[i][1] from above",
        "nothing bounds s[i]",
    ];
    assert_eq!(Constraints::parse(&lines, &signature).gaps(&signature), gaps);
}

#[test]
fn rows_that_grow_by_a_step_are_bounded_by_the_first() {
    let signature = signature("f(t: bool[][]) -> int");
    let open = ["nothing bounds the length of t[i]"];
    for (lines, gaps) in [
        (["t[0].length == 1", "t[i].length == t[i - 1].length + 1"], &[][..]),
        (["t[0].length <= 3", "t[i + 1].length == t[i].length + 2"], &[]),
        (["t[1].length >= 1", "t[i].length == t[i - 1].length + 1"], &open),
        (["t[0].length == 1", "t[i].length == t[i - 2].length + 1"], &open),
    ] {
        let lines = [&["t.length <= 9"], &lines[..]].concat();
        assert_eq!(Constraints::parse(&lines, &signature).gaps(&signature), gaps, "{lines:?}");
    }
}

#[test]
fn a_bound_that_holds_only_sometimes_closes_no_gap() {
    let signature = signature("f(x: int, n: int, a: int[]) -> int");
    let (of_n, of_a) = ("nothing bounds n from below", "nothing bounds a[i] from below");
    for (lines, gaps) in [
        (&["if x == 0, then 1 <= n", "0 <= a[i] if x > 1"][..], &[of_n, of_a][..]),
        (&["Either x != 0 or n > 0", "0 <= a[i] for i > 0"], &[of_n, of_a]),
        (&["n == -1 or 1 <= n <= 5", "0 <= a[i] for i % 2 == 0"], &[of_a]),
        (&["0 <= n", "0 <= a[i] for i != 0", "a[0] == -1"], &[]),
        (&["0 <= n", "0 <= a[i] for 0 <= i < a.length"], &[]),
    ] {
        let constraints = Constraints::parse(&[&["0 <= x <= 3", "n, a[i], a.length <= 9"], lines].concat(), &signature);
        assert_eq!(constraints.gaps(&signature), gaps, "{lines:?}");
    }
}

/// Were any of these quadratic, the test would not end.
#[test]
fn large_inputs_are_checked_in_one_pass() {
    const SIZE: i64 = 300_000;
    let signature = signature("f(s: string, root: TreeNode, nums: int[]) -> int");
    let lines = [
        "s[i] != s[i + 1]",
        "The number of nodes in the tree is n.",
        "0 <= Node.val < n",
        "nums[i] <= sum(nums)",
        "nums[i] is in nums",
    ];
    let constraints = Constraints::parse(&lines, &signature);
    let path = (0..SIZE).flat_map(|n| [Value::Null, n.into()]).skip(1).collect();
    let input = [Value::String("aé".repeat(SIZE as usize)), path, (0..SIZE).map(Value::Int).collect()];
    assert_eq!((constraints.unread().count(), constraints.check(&signature, &input)), (0, Ok(())));
}
