//! Pasted pages.

use judge_cases::statement::{Hint, Reading, Sketch, Statement};

use crate::signature;

pub const PAGE: &str = "\
12. Closest pairs

You are given a sorted array nums of length n, and pairs, where pairs[i] = [ai, bi]. Return the pairs in any order.

Example 1:

Input: nums = [1,5,200], pairs = [[0,1],[1,2]]
Output: [[1,2],[0,1]]
Explanation: both.

Constraints:

• 1 ≤ n ≤ 105
• -231 <= nums[i] <= 231 - 1
• 1\u{a0}<= pairs.length <= 100
• 0 <= ai, bi < n

Follow-up: can you do it in O(n)?
Accepted 1.2M
";

pub const SIGNATURE: &str = "closest(nums: int[], pairs: int[][]) -> int[][]";

pub fn read(page: &str, of: &str) -> Reading {
    Statement::parse(page).unwrap().problem("mine", signature(of))
}

pub fn lines(reading: &Reading) -> Vec<&str> {
    reading.problem.constraints.lines.iter().map(|line| line.text.as_str()).collect()
}

/// A page about one list.
fn about_nums(description: &str, nums: &str, constraints: &str) -> Reading {
    read(
        &format!("{description}\nInput: nums = {nums}\nOutput: 1\nConstraints:\n{constraints}"),
        "f(nums: int[]) -> double",
    )
}

#[test]
fn a_page_becomes_a_whole_problem() {
    let reading = read(PAGE, SIGNATURE);
    let stated = ["1 ≤ n ≤ 10^5", "-2^31 <= nums[i] <= 2^31 - 1", "1 <= pairs.length <= 100", "0 <= ai, bi < n"];
    assert_eq!(lines(&reading), [&stated[..], &["pairs[i] = [ai, bi]", "nums.length == n", "nums is sorted"]].concat());
    assert!(reading.notes.contains(&"Read 105 as 10^5, 231 as 2^31, since pasting flattens powers.".to_owned()));
    let problem = reading.problem;
    assert_eq!(problem.constraints.gaps(&problem.signature), [""; 0]);
    assert_eq!(
        (problem.title.as_str(), problem.cases.len(), problem.comparison.unordered_levels),
        ("Closest pairs", 1, 1)
    );
}

#[test]
fn markup_changes_nothing() {
    let plain = about_nums("Sum them.", "[1]", "1 <= nums.length <= 10^4\n-5 <= nums[i] <= 5");
    for page in [
        "Sum them.\n\n**Input:** nums = [1]\n**Output:** 1\n\n**Constraints:**\n\n* `1 <= nums.length <= 10⁴`\n\n* `-5 <= nums[i] <= 5`\n\n## Idea\n1 <= 2",
        "<p>Sum them.</p>\n<pre><strong>Input:</strong> nums = [1]\n<strong>Output:</strong> 1</pre>\n<p>Constraints:</p>\n<li>1 &lt;= nums.length &lt;= 10<sup>4</sup></li>\n<li>-5 &lt;= nums[i] &lt;= 5</li>",
        "Sum them.\nInput: nums = [1] Output: 1\nConstraints\n$1 \\le nums.length \\le 10^4$\n- -5 <= nums[i] <= 5\n\nMore problems like this",
    ] {
        let reading = read(page, "f(nums: int[]) -> double");
        assert_eq!((lines(&reading), &reading.problem.cases), (lines(&plain), &plain.problem.cases), "{page}");
    }
}

#[test]
fn a_number_is_a_power_only_where_the_page_allows() {
    for (nums, written, meant) in [
        ("[1]", "nums[i] <= 2 * 104", "nums[i] <= 2 * 10^4"),
        ("[1]", "nums[i] <= 100\nnums.length <= 1000", "nums[i] <= 100"),
        ("[1]", "nums[i] <= 1024", "nums[i] <= 1024"),
        ("[1]", "nums.length <= 109", "nums.length <= 109"),
        ("[1]", "nums[i] <= 105\nnums.length <= 10^4", "nums[i] <= 105"),
        ("[999]", "nums[i] <= 105\nnums.length <= 10^4", "nums[i] <= 10^5"),
        ("[107]", "105 <= nums[i]", "105 <= nums[i]"),
    ] {
        assert_eq!(lines(&about_nums("Sum them.", nums, written))[0], meant);
    }
}

#[test]
fn a_line_that_an_example_breaks_is_not_used() {
    let reading = about_nums("Sum them.", "[0]", "1 <= nums[i] <= 9");
    assert_eq!(Vec::from_iter(reading.problem.constraints.unread()), ["unread: 1 <= nums[i] <= 9"]);
}

#[test]
fn the_description_adds_only_what_it_says_of_the_input() {
    for (description, added) in [
        ("Given an array nums of distinct integers, return the sum.", &["nums consists of distinct integers"][..]),
        ("Given a binary array nums, count the runs.", &["nums consists of 0 and 1"]),
        ("You get a permutation nums. Sort it.", &["nums is a permutation of 0 to nums.length - 1"]),
        ("Given an array nums, return true if nums is sorted and its values are distinct.", &[]),
        (
            "Sum them. You may assume that there is exactly one solution.",
            &["The result exists", "The result is unique"],
        ),
        (
            "Given an array nums sorted by digit sum, return the sum.",
            &["Given an array nums sorted by digit sum, return the sum."],
        ),
    ] {
        assert_eq!(lines(&about_nums(description, "[0,1]", "")), added, "{description}");
    }
}

#[test]
fn a_matrix_gets_its_dimensions() {
    let page = "Given an m x n grid of digits, sum it.\nInput: grid = [[1,2]]\nOutput: 3\nConstraints:\n1 <= m, n <= 9";
    assert_eq!(
        lines(&read(page, "f(grid: int[][]) -> int")),
        ["1 <= m, n <= 9", "m == grid.length", "n == grid[i].length"]
    );
}

#[test]
fn one_line_may_need_the_names_of_two_tuples() {
    let page =
        "Go from a = [ax, ay] to b = [bx, by].\nConstraints:\na.length == b.length == 2\n0 <= ax, ay, bx, by <= 9";
    let problem = read(page, "f(a: int[], b: int[]) -> int").problem;
    assert_eq!(problem.constraints.gaps(&problem.signature), [""; 0]);
}

#[test]
fn names_are_matched_by_position() {
    let page = "Pick.\nInput: nums = [1], k = 1\nOutput: 1\nConstraints:\nn == nums.length\n1 <= k <= n";
    assert_eq!(lines(&read(page, "f(values: int[], n: int) -> int")), ["n_ == values.length", "1 <= n <= n_"]);
}

#[test]
fn order_and_tolerance_are_proposed() {
    let levels = |description| read(description, "f(n: int) -> int[][]").problem.comparison.unordered_levels;
    assert_eq!(levels("Return all the permutations, in any order."), 1);
    assert_eq!(levels("Return the subsets in any order."), usize::MAX);
    assert_eq!(levels("Return the largest table that is made by rearranging the rows in any order."), 0);
    assert_eq!(about_nums("Answers within 10-3 are accepted.", "[1]", "").problem.comparison.tolerance, 1e-3);
}

#[test]
fn an_unreadable_example_is_reported_with_its_line() {
    let reading = read("Add.\nInput: n = 1\nOutput: 2\nInput: n = many\nOutput: 3", "f(n: int) -> int");
    assert_eq!((reading.problem.cases.len(), reading.unread_examples.len(), reading.unread_examples[0].0), (1, 1, 4));
}

#[test]
fn open_types_are_settled_by_the_page() {
    let loose = |ty: &str| Hint::Loose(ty.parse().unwrap());
    let unknown = || Hint::Unknown;
    for (page, name, hint, returns, meant) in [
        (
            "Input: n = 1\nOutput: true\nConstraints:\n1 <= n <= 1015",
            "n",
            loose("int"),
            unknown(),
            "f(n: long) -> bool",
        ),
        (
            "Modulo 7.\nInput: n = 1\nOutput: 1\nConstraints:\n0 <= n < 231",
            "n",
            loose("int"),
            loose("int"),
            "f(n: int) -> int",
        ),
        ("Input: n = [1, 2.5]\nOutput: 1", "n", unknown(), loose("int"), "f(n: double[]) -> long"),
        (
            "Input: b = [['X']]\nOutput: [['O']]\nConstraints:\nb[i][j] is 'X' or 'O'.",
            "b",
            loose("string[][]"),
            loose("void"),
            "f(b: char[][]) -> in place b",
        ),
        (
            "Input: s = 'a'\nOutput: 'a'\nConstraints:\ns.length <= 9\ns consists of letters.",
            "s",
            unknown(),
            unknown(),
            "f(s: string) -> string",
        ),
        (
            "Mirror a binary tree and return its root.\nInput: root = [1,2]\nOutput: [1,null,2]",
            "root",
            unknown(),
            unknown(),
            "f(root: TreeNode) -> TreeNode",
        ),
        (
            "Reverse a linked list.\nInput: head = [1,2]\nOutput: [2,1]",
            "head",
            unknown(),
            unknown(),
            "f(head: ListNode) -> ListNode",
        ),
    ] {
        let sketch = Sketch { name: "f".into(), parameters: vec![(name.into(), hint)], returns };
        assert_eq!(Statement::parse(page).unwrap().signature(&[sketch]), Ok(signature(meant)));
    }
}

#[test]
fn a_huge_page_is_refused() {
    assert!(Statement::parse(&"x".repeat(2 << 20)).unwrap_err().contains("limit of 1.0 MiB"));
}

#[test]
fn words_of_one_length_make_a_rectangle() {
    let page =
        "You are given an array of n strings strs, all of the same length.\nInput: strs = [\"ab\",\"cd\"]\nOutput: 1";
    assert!(lines(&read(page, "f(strs: string[]) -> int")).contains(&"strs[i].length == strs[0].length"));
}

#[test]
fn any_order_frees_the_lists_that_the_page_speaks_of() {
    let (outer, inner, both) = (0..1, 1..usize::MAX, 0..usize::MAX);
    for (description, free) in [
        ("Return one list for each day, earliest first. The visitors of a day may come in any order.", &inner),
        ("Return the levels. The order within a level does not matter.", &inner),
        ("The teams must be sorted by size, but the players in each group can be in any order.", &inner),
        ("Return the teams in ascending order and the players inside each team in any order.", &inner),
        ("Return the floors from the top down. Each row may be in any order.", &inner),
        ("The teams, and the players within each team, may be in any order.", &both),
        ("You may return the teams in any order. The order inside a team is irrelevant.", &both),
        ("Return all the teams. The order within a team does not matter.", &both),
        ("Return the routes in any order, but the stops within each route must keep their order.", &outer),
        ("Group the words by length, and return the groups in any order. Each group must be sorted.", &outer),
        ("Return the coordinates of each lit cell in any order.", &outer),
        ("Return the splits of a number in a list, in any order.", &outer),
    ] {
        assert_eq!(&read(description, "f(n: int) -> int[][]").problem.comparison.free_levels(), free, "{description}");
    }
}

#[test]
fn a_request_for_any_arrangement_has_several_outputs_unless_a_tie_is_broken() {
    let several = |description: &str, signature| read(description, signature).problem.comparison.has_several_outputs;
    assert!(several("Rearrange the letters so that no two neighbours are equal.", "f(n: int) -> string"));
    assert!(several("Return a valid seating.", "f(n: int) -> int[]"));
    assert!(!several("Find a valid seating, the lexicographically first.", "f(n: int) -> int[]"));
    let best = "Return the k trips (from, to) with the smallest fares.";
    assert!(several(best, "f(n: int) -> int[][]"));
    assert!(!several(&format!("{best} Of two with the same fare, the earlier comes first."), "f(n: int) -> int[][]"));
    assert!(!several("Return the k smallest fares.", "f(n: int) -> int[]"));
    assert!(!several("Reorder the jobs so that they end early. Return the time.", "f(n: int) -> int"));
}

#[test]
fn any_order_may_be_said_in_many_ways() {
    let levels = |sentence: &str| {
        read(&format!("Return the indices. {sentence}"), "f(n: int) -> int[]").problem.comparison.unordered_levels
    };
    for free in [
        "The indices may be in any order.",
        "They can come in any order.",
        "Their order is irrelevant.",
        "Any order will do.",
    ] {
        assert_eq!(levels(free), 1, "{free}");
    }
    assert_eq!(levels("You may process the list in any order."), 0);
}

#[test]
fn a_method_may_be_spelled_with_underscores() {
    let problem = read("Input\n['Box','get_size']\n[[],[]]\nOutput\n[null,0]", "Box(); getSize() -> int").problem;
    assert_eq!(problem.cases[0].input[0].to_string(), r#"["Box","getSize"]"#);
}

#[test]
fn a_class_that_draws_at_random_has_several_outputs() {
    let has_several = |page, of| read(page, of).problem.comparison.has_several_outputs;
    assert!(has_several("draw() gives a random ticket.", "Hat(n: int); draw() -> int"));
    assert!(!has_several("draw() gives the oldest ticket.", "Hat(n: int); draw() -> int"));
    assert!(!has_several("A ticket is drawn at random. How likely is a win?", "f(n: int) -> double"));
}
