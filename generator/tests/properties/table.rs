//! Realistic signatures and constraints.

use judge_cases::Problem;

/// Parameters, constraints, and how many elements the largest input must reach.
const TABLE: &[(&str, &str, usize)] = &[
    ("x: int, y: int", "|x| + |y| <= 300", 0),
    ("a: long, b: long", "-2^63 <= a < b <= 2^63 - 1", 0),
    ("n: int, k: int", "1 <= n <= 30; 1 <= k <= 2^(n - 1)", 0),
    ("n: int, d: int", "2 <= n <= 10^9; n is even; -100 <= d <= 100; d != 0", 0),
    ("x: double, up: bool, c: char", "-100.0 < x < 100.0; c is a lowercase English letter", 0),
    ("nums: int[], k: int", "1 <= k <= nums.length <= 2000; -10^4 <= nums[i] <= 10^4", 2000),
    ("nums: int[], k: int", "1 <= nums.length <= 500; 1 <= nums[i] <= 100; 1 <= k <= sum(nums)", 500),
    ("nums: int[]", "1 <= nums.length <= 2000; 1 <= nums[i] <= 10^4; sum(nums) <= 10^4", 2000),
    ("nums: int[]", "2 <= nums.length <= 900; nums.length is even; 0 <= nums[i] <= 1; nums[0] == 1", 900),
    ("nums: int[]", "1 <= nums.length <= 2000; 1 <= nums[i] <= 1000; All the values of nums are unique", 1000),
    ("nums: int[]", "1 <= nums.length <= 999; 0 <= nums[i] <= 5; nums[i] != nums[i + 1]", 999),
    ("nums: int[]", "1 <= nums.length <= 999; 0 <= nums[i] <= 2000; nums[i] < nums[i + 1]", 999),
    ("nums: int[]", "1 <= nums.length <= 999; 0 <= nums[i] <= i", 999),
    ("nums: int[]", "0 <= nums.length <= 999; -9 <= nums[i] <= 9; nums is sorted in non-increasing order", 999),
    ("nums: int[]", "1 <= nums.length <= 999; |nums[i]| <= 5000; nums is sorted and rotated; nums[i] are unique", 999),
    ("nums: int[]", "1 <= n == nums.length <= 999; nums is a permutation of integers from 0 to n - 1", 999),
    ("a: int[], b: int[]", "1 <= a.length == b.length <= 500; 0 <= a[i] < b[i] <= 10^9", 1000),
    ("a: int[], b: int[]", "1 <= a.length <= 500; 0 <= a[i] <= 99; b is a permutation of a", 1000),
    (
        "a: int[], b: int[]",
        "0 <= a.length, b.length <= 500; 1 <= a.length + b.length <= 600; 0 <= a[i], b[i] <= 9",
        600,
    ),
    ("parent: int[]", "1 <= n == parent.length <= 999; parent[0] == -1; 0 <= parent[i] < n for i != 0", 999),
    ("xs: double[], flags: bool[]", "1 <= xs.length == flags.length <= 300; 0 <= xs[i] <= 1", 600),
    ("s: string, t: string", "1 <= t.length <= s.length <= 999; s and t consist of lowercase English letters", 1998),
    ("square: string", "2 <= square.length <= 3; 'a' <= square[0] <= 'h'; '1' <= square[1] <= '8'", 3),
    ("s: string", "0 <= s.length <= 999; s[i] is either '(' or ')'", 999),
    (
        "words: string[]",
        "1 <= words.length <= 300; 1 <= words[i].length <= 5; words[i] consists of lowercase English letters; All the words are unique",
        1500,
    ),
    (
        "words: string[]",
        "1 <= words.length <= 300; 1 <= words[i].length <= 300; sum(words[i].length) <= 900; words[i] consists of digits",
        1200,
    ),
    ("moves: string[]", r#"1 <= moves.length <= 200; moves[i] is either "up" or "down""#, 800),
    (
        "grid: int[][]",
        "m == grid.length; n == grid[i].length; 1 <= m, n <= 900; m * n <= 900; grid[i][j] is 0 or 1; grid[0][0] == 0",
        900,
    ),
    (
        "grid: int[][]",
        "n == grid.length == grid[i].length; 1 <= n <= 30; 0 <= grid[i][j] < n * n; All the values of grid are unique",
        900,
    ),
    (
        "grid: int[][]",
        "n == grid.length == grid[i].length; 1 <= n <= 30; 0 <= grid[i][j] <= 1; grid[i][i] == 1; grid[i][j] == grid[j][i]",
        900,
    ),
    ("board: char[][]", "m == board.length; n == board[i].length; 1 <= m, n <= 30; board[i][j] is 'X' or 'O'", 900),
    (
        "rows: int[][]",
        "1 <= rows.length <= 40; rows[0].length == 1; rows[i].length == rows[i - 1].length + 1; 0 <= rows[i][j] <= 9",
        820,
    ),
    ("rows: int[][]", "1 <= rows.length <= 40; rows[i].length == i + 1; -9 <= rows[i][j] <= 9", 820),
    ("spans: int[][]", "1 <= spans.length <= 500; spans[i] = [starti, endi]; 0 <= starti < endi <= 10^9", 1500),
    (
        "nums: int[], queries: int[][]",
        "1 <= nums.length, queries.length <= 300; 0 <= nums[i] <= 9; queries[i] = [li, ri]; 0 <= li <= ri < nums.length",
        1200,
    ),
    (
        "n: int, edges: int[][]",
        "2 <= n <= 500; edges.length == n - 1; edges[i] = [ui, vi]; 0 <= ui < vi < n; edges represents a valid tree",
        1497,
    ),
    (
        "n: int, edges: int[][]",
        "1 <= n <= 100; 0 <= edges.length <= 500; edges[i] = [ui, vi, wi]; 1 <= ui, vi <= n; ui != vi; 1 <= wi <= 10^6; There are no repeated edges",
        2000,
    ),
    (
        "n: int, edges: int[][]",
        "2 <= n <= 100; 1 <= edges.length <= 500; edges[i] = [ui, vi]; 0 <= ui, vi < n; ui != vi; The graph is a directed acyclic graph",
        1500,
    ),
    ("head: ListNode, n: int", "1 <= n <= head.length <= 999; 0 <= Node.val <= 100", 999),
    ("root: TreeNode", "0 <= root.length <= 999; -100 <= Node.val <= 100", 999),
    (
        "root: TreeNode, key: int",
        "1 <= root.length <= 999; 0 <= Node.val <= 10^4; root is a binary search tree; key exists in the tree",
        999,
    ),
    (
        DESIGN,
        "1 <= size <= 50; 0 <= index < size; -9 <= value <= 9; At most 300 calls will be made to put and get",
        600,
    ),
    ("nums: int[], grid: int[][], s: string, k: int, root: TreeNode", "", 600),
];

const DESIGN: &str = "Slots(size: int); put(index: int, value: int); get(index: int) -> int";

/// Each problem, with how many elements its largest input must reach.
pub fn problems() -> impl Iterator<Item = (Problem, usize)> {
    TABLE.iter().map(|&(parameters, constraints, largest)| {
        let mut problem = crate::problem(parameters, constraints);
        problem.title = format!("{parameters}: {constraints}");
        (problem, largest)
    })
}
