//! Pages that say ordinary things in other words, with slips, or only in passing.

use judge_cases::Problem;

use crate::statements::read;

/// A problem with one example. Constraint lines are joined by ` // `.
fn problem(parameters: &str, description: &str, example: &str, constraints: &str) -> Problem {
    let constraints = constraints.replace(" // ", "\n");
    let page = format!("{description}\n\nInput: {example}\nOutput: 1\n\nConstraints:\n{constraints}");
    read(&page, &format!("f({parameters}) -> int")).problem
}

fn gaps(problem: &Problem) -> Vec<String> {
    problem.constraints.gaps(&problem.signature)
}

fn admits(problem: &Problem, input: &str) -> bool {
    problem.constraints.check(&problem.signature, &problem.signature.parse_input(input).unwrap()).is_ok()
}

const NUMS: &str = "1 <= nums.length <= 9 // 0 <= nums[i] <= 9";

fn about_nums(description: &str, line: &str) -> Problem {
    problem("nums: int[]", description, "nums = [1,3,2]", &format!("{NUMS} // {line}"))
}

/// Parameters, description, example, constraints, another valid input, and invalid ones.
type Page = (&'static str, &'static str, &'static str, &'static str, &'static str, &'static [&'static str]);

#[track_caller]
fn assert_read(pages: &[Page]) {
    for (parameters, description, example, constraints, valid, invalid) in pages {
        let problem = problem(parameters, description, example, constraints);
        assert_eq!(gaps(&problem), [""; 0], "{constraints}");
        assert!(admits(&problem, valid), "{constraints} refuses {valid}");
        for input in *invalid {
            assert!(!admits(&problem, input), "{constraints} admits {input}");
        }
    }
}

#[test]
fn remarks_leave_no_gap() {
    let descriptions = [
        "Return true if the first player can guarantee a win.",
        "You may assume that swapping two items takes no time.",
        "You may assume that the array is circular.",
        "Given an array nums, choose three distinct indices with the greatest product.",
        "Given an array nums (not necessarily sorted), return its median.",
        "There is an apple tree in each yard, and nums holds their heights.",
        "A ladder is a list with the following properties:\n- It rises.\n- All its items are distinct.",
        "There will never be a tie.",
        "Given an array nums, remove items so that each unique value is left twice.",
        "nums has a valid split if the following are true:\n- The items before it are in non-increasing order.",
    ];
    for description in descriptions {
        assert_eq!(gaps(&about_nums(description, "")), [""; 0], "{description}");
    }
    let lines = [
        "Note: This question is the same as 12. Another one",
        "Two boxes can have the same weight.",
        "There can be several boxes of one colour.",
        "All weights are integers.",
        "k == answer.length",
    ];
    for line in lines {
        assert_eq!(gaps(&about_nums("Count.", line)), [""; 0], "{line}");
    }
}

#[test]
fn what_only_sounds_like_a_remark_is_kept() {
    let lines = [
        "There can be at most two boxes of one colour per shelf.",
        "Two boxes can have the same weight, but never the same shelf.",
        "nums folds into a crane.",
        "The winning move is unique in its lane.",
    ];
    for line in lines {
        assert_ne!(gaps(&about_nums("Count.", line)), [""; 0], "{line}");
    }
}

#[test]
fn limits_in_the_description_are_noticed() {
    let descriptions = [
        "It is known that the boxes fold into a crane.",
        "The tests are designed so that the boxes fold into a crane.",
        "There will never be a crane among the boxes.",
        "The input is a valid crane.",
        "nums always folds into a crane.",
        "Count the folds. Note that:\n\nA fold is free.\nThere will be no crane among the boxes.",
        "You are given an array nums with the following properties:\n\n- It folds into a crane.\n\nCount the folds.",
        "It is guaranteed that:\nThe boxes fold into a crane.\nReturn the number of folds.",
    ];
    for description in descriptions {
        let gaps = gaps(&about_nums(description, ""));
        assert!(matches!(&gaps[..], [gap] if gap.contains("crane")), "{description}: {gaps:?}");
    }
}

#[test]
fn a_promise_that_a_line_repeats_is_reported_once() {
    let problem = about_nums("You may assume that nums folds into a crane.", "nums always folds into a paper crane.");
    assert_eq!(gaps(&problem), ["not understood: nums always folds into a paper crane."]);
}

#[test]
#[rustfmt::skip]
fn other_wordings_are_read() {
    assert_read(&[
        ("nums: int[]", "All the values are distinct.", "[1,3]", NUMS, "[2,1]", &["[1,1]"]),
        ("nums: int[]", "Given a strictly increasing array nums of even length, count.", "[1,3]", NUMS, "[1,2]", &["[1,1]", "[1]"]),
        ("nums: int[]", "", "[1,3]", "nums.length <= 9 // 0 <= nums[i] <= 9 // nums[i] > nums[j] for all 0 <= j < i < nums.length", "[1,2]", &["[2,1]", "[1,1]"]),
        ("nums: int[]", "", "[1,0]", "nums.length <= 9 // nums is a permutation.", "[2,0,1]", &["[1,2]"]),
        ("nums: int[]", "A sorted list was rotated.", "[3,1,1]", "nums.length <= 9 // 0 <= nums[i] <= 9 // nums is rotated at an unknown index.", "[2,3,1]", &["[1,3,2]"]),
        ("nums: int[], k: int", "", "[1,3], 4", "nums.length <= 9 // 0 <= nums[i], k <= 9 // k does not appear in nums.", "[1], 2", &["[1,2], 2"]),
        ("nums: int[], k: int", "", "[1,3], 4", "nums.length <= 9 // 0 <= nums[i], k <= 9 // k is at least the largest value in nums.", "[2], 2", &["[1,3], 2"]),
        ("jobs: int[][]", "jobs[i] = [starti, payi].", "[[1,2],[3,2]]", "jobs.length <= 9 // 0 <= starti, payi <= 9 // The start time of each job is unique.", "[[2,1],[1,1]]", &["[[1,1],[1,2]]"]),
        ("jobs: int[][]", "jobs[i] = [xi, yi].", "[[1,2],[3,2]]", "jobs.length <= 9 // 0 <= xi, yi <= 9 // xi < xj for all i < j", "[[1,5],[2,1]]", &["[[2,1],[1,2]]"]),
        ("mines: int[][]", "mines[i] = [xi, yi].", "[[1,2],[3,2]]", "mines.length <= 9 // 0 <= xi, yi <= 9 // No two mines share the same position.", "[[1,1],[1,2]]", &["[[1,1],[1,1]]"]),
        ("ranks: int[], suits: int[]", "", "[1,1], [1,2]", "ranks.length == suits.length <= 5 // 1 <= ranks[i], suits[i] <= 4 // No two cards have the same rank and suit.", "[1,2], [2,2]", &["[1,1], [2,2]"]),
        ("doors: int[][]", "Doors are two-way, and doors[i] = [ai, bi].", "[[1,2]]", "doors.length <= 9 // 1 <= ai, bi <= 9 // There are no duplicate doors.", "[[1,2],[1,3]]", &["[[1,2],[2,1]]"]),
        ("teams: int[][]", "", "[[1,2],[3]]", "teams.length, teams[i].length <= 9 // 1 <= teams[i][j] <= 9 // Each player is in at most one team.", "[[1],[2]]", &["[[1,2],[2]]"]),
        ("s: string", "", "'ab'", "s.length <= 9 // s only consists of a, b or c characters.", "'cc'", &["'d'"]),
        ("s: string", "", "'01'", "s.length <= 9 // s consists of only '0's and '1's.", "'11'", &["'s'"]),
        ("p: TreeNode, q: TreeNode", "", "[1], [1,2]", "Each tree has at most 9 nodes. // Both trees have distinct values between 0 and 5.", "[5], [5]", &["[6], [1]", "[1], [2,2]"]),
        ("root: TreeNode, k: int", "", "[1,2], 2", "The tree has at most 9 nodes. // 0 <= Node.val <= 9 // Some node in the tree has the value k.", "[5], 5", &["[5], 4"]),
        ("rows: int[][]", "", "[[1],[2,2]]", "rows.length <= 9 // 0 <= rows[i][j] <= 9 // There are at most 3 numbers across all rows.", "[[1,2,3]]", &["[[1,2],[3,4]]"]),
    ]);
}

#[test]
#[rustfmt::skip]
fn slips_are_corrected() {
    assert_read(&[
        ("heights: int[]", "", "[1,3]", "1 <= arr.length <= 3 // 0 <= arr[i] <= 5", "[5,5,5]", &["[6]", "[1,1,1,1]"]),
        ("nums: int[]", "", "[1,3]", "1 <= nums.length <= 3 // 0 <= numsi <= 5", "[5]", &["[6]"]),
        ("nums: int[]", "", "[1,3]", "1 <= nums.length <= 3 // 0 <= nums[i], answer[i] <= 5", "[5]", &["[6]"]),
        ("nums: int[], n: int", "", "[1,3], 1", "1 <= n <= 3 // nums.length == 2n // 0 <= nums[i] <= 5", "[1,1,1,1], 2", &["[1,1,1], 2"]),
        ("s: string", "", "'ab'", "1 <= s <= 3 // s consists of lowercase letters.", "'abc'", &["'abcd'"]),
        ("cells: int[][]", "", "[[1,7]]", "cells.length <= 3 // 0 <= xi <= 2 // 5 <= yi <= 9", "[[2,5]]", &["[[3,5]]", "[[2,4]]", "[[2,5,5]]"]),
        ("jobs: int[][]", "jobs[i] = [dayi, payi].", "[[1,7]]", "jobs.length <= 3 // 0 <= daysi <= 2 // 5 <= pay[i] <= 9", "[[2,5]]", &["[[3,5]]", "[[2,4]]"]),
        ("a1: int[][], a2: int[][]", "a[i] = [vi, wi].", "[[1,7]], [[1,7]]", "a1.length, a2.length <= 3 // 0 <= vi, wi <= 7", "[[0,0]], []", &["[[8,0]], []", "[], [[0,8]]"]),
        ("pairs: int[][]", "", "[[1,7]]", "pairs.length <= 3 // pairs.length == 2 // 0 <= pairs[i][j] <= 9", "[[1,1]]", &["[[1]]"]),
        ("parent: int[]", "", "[-1,0]", "n == parent.length <= 3 // 0 <= parent[i] < n // parent[0] == -1, which denotes the root", "[-1,0,1]", &["[-1,-1]"]),
    ]);
}

#[test]
fn the_examples_do_not_stand_in_for_a_missing_bound() {
    let problem = problem("nums: int[]", "", "[1,2]", "1 <= nums.length <= 5");
    assert_eq!(gaps(&problem), ["nothing bounds nums[i]"]);
}

#[test]
fn typed_queries_are_read_wherever_the_page_lists_them() {
    let bounds = "0 <= l <= r < n // 1 <= x <= 10^9";
    let pages = [
        ("Each query is one of:\n- [1, l, r]: sum a range.\n- [2, i, x]: set nums[i] to x.", format!("{bounds} // 0 <= i < n")),
        ("queries[i] = [1, l, r] asks for a sum, and queries[i] = [2, at, x] sets an item.", format!("{bounds} // 0 <= at < n")),
        ("Answer.", format!("queries[i] == [1, l, r] or // queries[i] == [2, at, x] // {bounds} // 0 <= at <= n - 1")),
        (
            "Answer.",
            "queries[i].length == 3 // queries[i][0] == 1 or queries[i][0] == 2 // If queries[i][0] == 1: // \
             0 <= queries[i][1] <= queries[i][2] < n // queries[i][0] == 2: 0 <= queries[i][1] < n, 1 <= queries[i][2] <= 10^9"
                .to_owned(),
        ),
    ];
    for (description, lines) in pages {
        let lines = format!("{NUMS} // n == nums.length // 1 <= queries.length <= 9 // {lines}");
        let problem = problem("nums: int[], queries: int[][]", description, "[1,2], [[1,0,1],[2,1,7]]", &lines);
        assert_eq!(gaps(&problem), [""; 0], "{lines}");
        assert!(admits(&problem, "[1,2], [[2,0,1000000000],[1,0,0]]"), "{lines}");
        for query in ["[1,1,0]", "[1,0,2]", "[2,2,1]", "[2,0,0]", "[3,0,1]", "[1,0]"] {
            assert!(!admits(&problem, &format!("[1,2], [{query}]")), "{lines} admits {query}");
        }
    }
}

#[test]
fn a_column_of_one_type_that_nothing_bounds_is_a_gap() {
    let lines = "1 <= queries.length <= 9 // queries[i] = [1, x] or [2, x, y] // 1 <= x <= 9";
    assert_eq!(gaps(&problem("queries: int[][]", "", "[[1,1],[2,1,1]]", lines)), ["nothing bounds queries[i][2]"]);
}
