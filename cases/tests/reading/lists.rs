//! Counts, frequencies, order and lists that agree: in the constraint language, and as pages word them.

use judge_cases::Constraints;

use crate::signature;
use crate::statements::read;

/// Parameters, a sentence, inputs that obey it, and inputs that break it.
pub type Row = (&'static str, &'static str, &'static [&'static str], &'static [&'static str]);

#[rustfmt::skip]
const FORMS: &[Row] = &[
    ("g: int[][]", "1 <= count(g[i][j] == 0) <= 2", &["[[1,0],[0,1]]"], &["[[1]]", "[[0,0,0]]"]),
    ("a: int[]", "count(a[i] is even) == a.length / 2", &["[1,2]", "[]"], &["[2,4]", "[1,2,3]"]),
    ("a: int[]", "count(a[i] == max(a)) == 1", &["[1,1,2]"], &["[2,1,2]"]),
    ("a: int[]", "count(a[i] > 0) == count(a[i] < 0)", &["[1,0,-1]"], &["[1,0]"]),
    ("s: string", "count(s[i] is a digit) >= 2", &["'1a2'"], &["'1a'"]),
    ("root: TreeNode", "count(2 <= Node.val <= 3) == 1", &["[1,null,2]"], &["[3,null,2]"]),
    ("a: int[], k: int", "k <= distinct(a)", &["[1,2,1], 2"], &["[1,2,1], 3"]),
    ("a: string[], k: int", "k is in the range [1, the number of unique a[i]]", &["['x','y'], 2"], &["['x','x'], 2"]),
    ("a: int[]", "a[i] is prime for i > 0", &["[1,2,97]"], &["[2,1]", "[2,91]", "[2,-3]"]),
    ("n: long", "n + 1 is a power of 2", &["0", "9223372036854775807"], &["-1", "2"]),
    ("a: int[], k: int", "a[k] > a[k + 1]", &["[1,3,2], 1", "[1,3], 1", "[1], -1"], &["[1,3,2], 0"]),
    ("b: char[][], p: int[]", "b[p[0]][p[1]] is 'M' or 'E'", &["[['B','E']], [0,1]"], &["[['B','E']], [0,0]"]),
    ("b: string[][], r: int", "b[r][r] != 'x'", &["[['xy']], 0"], &["[['x']], 0"]),
    ("a: int[]", "Every value of a appears 3 times, except 1 that appears once", &["[2,5,2,2]"], &["[2,2,2]", "[1,2]", "[1,2,2]"]),
    ("a: int[]", "Every value of a appears once, except 1 that appears at least twice", &["[2,5,2,2]"], &["[1,2]", "[1,1,2,2]"]),
    ("s: string", "Every value of s appears at most twice", &["'aab'"], &["'aaa'"]),
    ("a: int[]", "a has a majority element", &["[1,2,1]"], &["[1,2]", "[]"]),
    ("a: int[]", "a is a mountain", &["[0,2,1]"], &["[0,1,2]", "[0,2,2,1]", "[0,2,1,2,0]", "[]"]),
    ("a: int[], m: int", "The first m items of a are sorted", &["[1,2,0], 2"], &["[1,2,0], 3"]),
    ("g: int[][]", "Every row and column of g is sorted in descending order", &["[[3,2],[2,2]]"], &["[[3,1],[2,2]]", "[[2,3]]"]),
    ("r: int[][]", "r is sorted by r[i][1] in increasing order", &["[[5,1],[0,2]]"], &["[[0,2],[1,2]]"]),
    ("r: int[][]", "The intervals of r do not overlap", &["[[4,5],[1,3]]"], &["[[3,5],[1,3]]"]),
    ("a: string, b: string", "a is a subsequence of b", &["'ac', 'abc'"], &["'ca', 'abc'"]),
    ("a: int[], b: int[]", "a is a substring of b", &["[1,2], [1,1,2]", "[], []"], &["[1,2], [1,3,2]"]),
    ("a: long[], b: int[]", "a is a subset of b", &["[2,1], [1,1,2]"], &["[2,2], [1,1,2]"]),
    ("a: string, b: string", "a is sorted in the order of b", &["'cxb', 'cb'"], &["'bc', 'cb'"]),
    ("a: int[], b: int[]", "a and b have no value in common", &["[1,1], [2]"], &["[1,2], [2]"]),
    ("p: int[], b: int[][]", "p is not in b", &["[1,2], [[2,1]]"], &["[1,2], [[1,2]]"]),
    ("g: int[][]", "The values within each g[i] are distinct", &["[[1,2],[1,2]]"], &["[[1],[2,2]]"]),
    ("a: int[], s: string", "All the pairs (a[i], s[i]) are distinct", &["[1,1], 'ab'"], &["[1,1], 'aa'"]),
    ("r: int[][]", "All the pairs (r[i][0], r[i][2]) are distinct", &["[[1,2,3],[1,2,4]]"], &["[[1,2,3],[1,5,3]]"]),
];

/// The inputs that obey a sentence are the examples of its page.
#[rustfmt::skip]
const PROMISES: &[Row] = &[
    ("mat: int[][]", "mat contains at least one 0.", &["[[0,1]]"], &["[[1,1]]"]),
    ("mat: int[][]", "At least one cell of the matrix is a zero.", &["[[0,1]]"], &["[[1,1]]"]),
    ("mat: int[][]", "There is exactly one cell with mat[i][j] == 0.", &["[[0,1]]"], &["[[0,0]]"]),
    ("grid: string[]", "Exactly one 'A' and exactly one 'B' are in the grid.", &["['A.','.B']"], &["['AB','.B']"]),
    ("seats: int[]", "At least one seat is free and at least one is taken.", &["[0,1]", "[1,0,0]"], &["[0,0]", "[1,1]"]),
    ("nums: int[]", "Exactly half of the values in nums are even.", &["[1,2]"], &["[2,2]"]),
    ("nums: int[]", "nums has as many positive numbers as negative ones.", &["[1,-2]"], &["[2,2]"]),
    ("nums: int[]", "The maximum value of nums occurs only once.", &["[1,2]"], &["[2,2]"]),
    ("letters: char[]", "letters holds at least two distinct characters.", &["['a','b']"], &["['a','a']"]),
    ("nums: int[], k: int", "k is between 1 and the number of different values in the array.", &["[1,2], 2"], &["[1,1], 2"]),
    ("maze: char[][], entrance: int[]", "The entrance is always an empty cell.", &["[['+','.']], [0,1]"], &["[['+','.']], [0,0]"]),
    ("nums: int[]", "Each value occurs exactly three times, apart from one that occurs once.", &["[2,2,3,2]"], &["[2,2,3]"]),
    ("nums: int[]", "Every integer in nums appears twice, except for two integers that appear once.", &["[1,2,1,3]"], &["[1,1,2]"]),
    ("nums: int[]", "Exactly one value appears two or more times, and every other value appears once.", &["[1,2,2]", "[3,3,3]"], &["[1,1,2,2]"]),
    ("nums: int[]", "Every element of nums occurs either once or twice.", &["[1,2,2]"], &["[1,1,1]"]),
    ("words: string[]", "No letter appears more than once in words[i].", &["['ab','ab']"], &["['aa']"]),
    ("nums: int[]", "A majority element always exists.", &["[1,2,2]"], &["[1,2]"]),
    ("matrix: int[][]", "Every row and every column of matrix is sorted in non-decreasing order.", &["[[1,5],[2,5]]"], &["[[1,5],[0,5]]", "[[2,1]]"]),
    ("intervals: int[][]", "intervals is sorted by start in ascending order.", &["[[1,5],[2,3]]"], &["[[2,3],[1,5]]"]),
    ("arr: int[]", "arr is guaranteed to be a mountain.", &["[0,1,0]"], &["[0,1,1]"]),
    ("nums: int[]", "No two adjacent elements are equal.", &["[0,1,0]"], &["[0,1,1]"]),
    ("digits: int[]", "digits has no leading zeros.", &["[1,0]"], &["[0,1]"]),
    ("nums1: int[], nums2: int[]", "Every element of nums1 also occurs in nums2.", &["[1], [2,1]"], &["[3], [2,1]"]),
    ("nums1: int[], nums2: int[]", "All values in nums1 and nums2 are unique.", &["[1], [2,1]"], &["[1], [1,1]"]),
    ("left: int[], right: int[]", "All values in left and right are unique.", &["[3], [2,1]"], &["[1], [2,1]"]),
    ("deadends: string[], target: string", "target is never one of the dead ends.", &["['01'], '02'"], &["['01'], '01'"]),
    ("root: TreeNode, val: int", "val does not occur in the tree.", &["[1,2], 3"], &["[1,2], 2"]),
    ("rooms: int[][]", "All the values of rooms[i] are unique.", &["[[1],[1],[]]"], &["[[1,1]]"]),
    ("strs: string[]", "All the strings are anagrams of one another.", &["['ab','ba']"], &["['ab','bb']"]),
    ("nums: int[]", "The values in nums are distinct and listed in ascending order.", &["[1,2]"], &["[1,1]", "[2,1]"]),
    ("head: ListNode", "The list's values come in non-decreasing order.", &["[1,1,2]"], &["[2,1]"]),
    ("root: TreeNode", "The tree holds anywhere from 1 to 2 nodes.", &["[1,2]"], &["[1,2,3]"]),
    ("root: TreeNode", "No two nodes share a value.", &["[1,2]"], &["[1,1]"]),
    ("a: int[], b: int[]", "Neither a nor b contains a repeated integer.", &["[1,2], [1]"], &["[1], [2,2]"]),
    ("grid: int[][]", "Each cell of grid can only be 0 or 1.", &["[[0,1]]"], &["[[2]]"]),
    ("n: int", "n is guaranteed to be a power of two.", &["4"], &["6"]),
];

/// Descriptions, with no word of promise.
#[rustfmt::skip]
const IN_PASSING: &[Row] = &[
    ("matrix: int[][]", "You get a matrix with two properties:\n\n- Every row is in non-decreasing order.\n- Each row starts with a value larger than the last value of the row above.",
        &["[[1,3],[4,4]]"], &["[[0,-1]]", "[[1,3],[3,4]]"]),
    ("matrix: int[][]", "Search a matrix.\n\n- The integers of each row ascend from left to right.\n- The integers of each column ascend from top to bottom.",
        &["[[1,4],[2,5]]"], &["[[0,-1]]", "[[1],[0]]"]),
    ("matrix: int[][]", "Return the median of a matrix whose rows and columns are each sorted in ascending order.", &["[[1,4],[2,5]]"], &["[[0,-1]]", "[[1],[0]]"]),
    ("nums: int[]", "In the array nums, exactly two elements appear only once and all the others appear exactly twice. Find them.", &["[1,2,1,3]"], &["[1,1,2]"]),
    ("nums: int[]", "Exactly one value is repeated in nums. Return it.", &["[1,2,2]"], &["[1,2]", "[1,1,2,2]"]),
    ("intervals: int[][]", "You are given a list intervals of non-overlapping intervals, sorted by start.", &["[[1,3],[6,9]]"], &["[[1,6],[6,9]]", "[[6,9],[1,3]]"]),
    ("a: int[][], b: int[][]", "Here are two lists of closed intervals. Within each list the intervals are pairwise disjoint and sorted.", &["[[1,3],[6,9]], []"], &["[], [[1,7],[6,9]]"]),
    ("a: int[], b: int[], c: int[]", "Given three arrays a, b and c sorted in strictly increasing order, return what they share.", &["[1,2], [2], [2,3]"], &["[1], [1,1], [2]"]),
    ("arr: int[]", "The values of arr strictly increase up to a peak and then strictly decrease.", &["[0,2,1]"], &["[0,1,2]"]),
    ("l1: ListNode", "The digits are stored in reverse order. The number has no leading zeros, unless it is 0.", &["[2,4]"], &["[4,0]"]),
    ("nums1: int[], nums2: int[]", "Take two arrays, where nums1 is a subset of nums2.", &["[1], [2,1]"], &["[3], [2,1]"]),
    ("nums: int[]", "An array nums was sorted in non-decreasing order (not necessarily with distinct values). It was then rotated.", &["[2,0,0,1]"], &["[2,0,3]"]),
    ("a: int[], m: int, b: int[]", "You are given two arrays a and b, each sorted in non-decreasing order. Only the first m entries of a count.",
        &["[1,2,0], 2, [2]", "[0], 0, [1]"], &["[2,1,0], 2, [2]", "[1,2,3], 2, [2]", "[1,0,0], 1, [2,1]"]),
];

/// The constraints of a page whose examples have the `inputs`.
pub fn of_page(parameters: &str, description: &str, inputs: &[&str], constraint: &str) -> Constraints {
    let signature = format!("f({parameters}) -> int");
    let example = |input: &&str| format!("Input: {}\nOutput: 1\n\n", input.replace('\'', "\""));
    let examples: String = inputs.iter().map(example).collect();
    read(&format!("{description}\n\n{examples}Constraints:\n\n{constraint}\n"), &signature).problem.constraints
}

pub fn assert_read(rows: &[Row], constraints: impl Fn(&Row) -> Constraints) {
    let is_misread = |row @ (parameters, _, valid, invalid): &&Row| {
        let (signature, constraints) = (signature(&format!("f({parameters}) -> int")), constraints(row));
        let admits = |input: &&str| constraints.check(&signature, &signature.parse_input(input).unwrap()).is_ok();
        constraints.unread().next().is_some() || !valid.iter().all(admits) || invalid.iter().any(admits)
    };
    assert_eq!(Vec::from_iter(rows.iter().filter(is_misread).map(|row| row.1)), [""; 0]);
}

#[test]
fn forms_admit_and_refuse_the_right_inputs() {
    assert_read(FORMS, |(parameters, line, ..)| {
        Constraints::parse(&[line], &signature(&format!("f({parameters}) -> int")))
    });
}

#[test]
fn promises_are_read_by_their_telling_words() {
    assert_read(PROMISES, |(parameters, line, valid, _)| of_page(parameters, "Solve it.", valid, line));
}

#[test]
fn what_a_description_says_in_passing_is_noticed() {
    assert_read(IN_PASSING, |(parameters, description, valid, _)| of_page(parameters, description, valid, ""));
}

#[test]
fn a_promise_that_says_more_stays_unread() {
    for (parameters, line, input) in [
        ("grid: int[][]", "There is at least one path to the exit.", "[[0,1]]"),
        ("grid: int[][]", "There is at least one 0 in each row.", "[[0,1]]"),
        ("nums: int[]", "nums has a majority element, and its sum is even.", "[2,2]"),
        ("grid: int[][]", "No two diagonal cells are equal.", "[[0,1]]"),
        ("nums: int[], k: int", "k is not the median of nums.", "[1,2,3], 4"),
        ("nums: int[], k: int", "k is the first element of nums.", "[1,2,3], 1"),
    ] {
        assert_eq!(Vec::from_iter(of_page(parameters, "Solve it.", &[input], line).unread()), [line]);
    }
}

#[test]
fn a_wish_for_the_output_restricts_no_input() {
    let description = "Take some intervals. Return them as disjoint intervals, sorted by start.";
    assert_eq!(of_page("spans: int[][]", description, &["[[1,2],[4,5]]"], "").lines, []);
}

#[test]
fn counts_and_parts_close_gaps() {
    let signature = signature("f(a: int[], b: int[], k: int) -> int");
    let lines = ["a.length <= 9", "0 <= a[i] <= 9", "1 <= k <= distinct(a)", "b is a subsequence of a"];
    assert_eq!(Constraints::parse(&lines, &signature).gaps(&signature), [""; 0]);
}
