use judge_cases::{Input, Problem, Value};
use judge_generator::{Probe, Space, rank};

use crate::{assert_valid, elements, int, ints, list, problem, space, table};

/// Shrinks `input`, checking that every candidate is valid and smaller than the best so far.
fn shrink(problem: &Problem, input: Input, fails: impl Fn(&Input) -> bool) -> Input {
    let mut best = input.clone();
    let shrunk = Space::new(problem).unwrap().shrink(input, &mut |batch| {
        for candidate in batch {
            assert_valid(problem, candidate);
            assert!(rank(candidate) < rank(&best));
        }
        batch
            .iter()
            .position(&fails)
            .inspect(|&position| best = batch[position].clone())
            .map_or(Probe::Passes, Probe::Fails)
    });
    assert_eq!(shrunk, best);
    shrunk
}

/// From each of several failing samples, shrinking reaches `minimum`.
#[track_caller]
pub fn assert_reaches(parameters: &str, constraints: &str, minimum: &str, fails: impl Fn(&Input) -> bool) {
    let problem = problem(parameters, constraints);
    let space = Space::new(&problem).unwrap();
    let starts: Vec<Input> = (0..5000).filter_map(|index| space.sample(1, index)).filter(&fails).take(10).collect();
    assert_eq!(starts.len(), 10);
    for start in starts {
        let from = problem.signature.describe(&start);
        assert_eq!(problem.signature.describe(&shrink(&problem, start, &fails)), minimum, "from {from}");
    }
}

#[test]
fn related_integers_move_together() {
    let bounds = "1 <= a <= b <= 10^9";
    assert_reaches("a: int, b: int", bounds, "a = 100, b = 100", |input| input[0] == input[1] && int(&input[0]) >= 100);
    assert_reaches("a: int, b: int", bounds, "a = 9, b = 10", |input| {
        int(&input[0]) + 1 == int(&input[1]) && int(&input[0]) > 8
    });
    assert_reaches("a: int, b: int", bounds, "a = 5, b = 10", |input| {
        2 * int(&input[0]) == int(&input[1]) && int(&input[0]) > 4
    });
}

#[test]
fn lists_reach_their_minimum() {
    let bounds = "1 <= nums.length <= 500; -1000 <= nums[i] <= 1000";
    assert_reaches("nums: int[]", bounds, "nums = [1,0]", |input| !ints(&input[0]).is_sorted());
    assert_reaches("nums: int[]", bounds, "nums = [7,7]", |input| {
        ints(&input[0]).windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 6)
    });
    let permutations = "1 <= n == nums.length <= 500; nums is a permutation of integers from 0 to n - 1";
    assert_reaches("nums: int[]", permutations, "nums = [2,1,0]", |input| {
        ints(&input[0]).windows(3).any(|w| w[0] > w[1] && w[1] > w[2])
    });
}

#[test]
fn lists_of_equal_length_lose_items_in_pairs() {
    assert_reaches(
        "a: int[], b: int[]",
        "1 <= a.length == b.length <= 500; 0 <= a[i], b[i] <= 99",
        "a = [4], b = [6]",
        |input| ints(&input[0]).into_iter().zip(ints(&input[1])).any(|(a, b)| a > 3 && b > 5),
    );
}

#[test]
fn text_and_doubles_become_plain() {
    assert_reaches(
        "s: string",
        "1 <= s.length <= 500; s consists of lowercase English letters",
        r#"s = "aba""#,
        |input| input[0].as_str().unwrap().as_bytes().windows(3).any(|w| w[0] == w[2] && w[0] != w[1]),
    );
    assert_reaches(
        "x: double",
        "-1000 <= x <= 1000",
        "x = 4.0",
        |input| matches!(input[0], Value::Double(x) if x > 3.0),
    );
}

#[test]
fn grids_lose_rows_and_columns() {
    let bounds = "m == grid.length; n == grid[i].length; 1 <= m, n <= 30; 0 <= grid[i][j] <= 9";
    assert_reaches("grid: int[][]", bounds, "grid = [[3],[3]]", |input| {
        list(&input[0]).windows(2).any(|rows| ints(&rows[0]).into_iter().zip(ints(&rows[1])).any(|(a, b)| a.min(b) > 2))
    });
}

#[test]
fn trees_and_graphs_lose_nodes() {
    let bounds = "0 <= root.length <= 100; -9 <= Node.val <= 9";
    assert_reaches("root: TreeNode", bounds, "root = [0,null,0]", |input| list(&input[0]).get(1) == Some(&Value::Null));
    let trees =
        "1 <= n <= 100; edges.length == n - 1; edges[i] = [ui, vi]; 0 <= ui, vi < n; edges represents a valid tree";
    assert_reaches("n: int, edges: int[][]", trees, "n = 4, edges = [[0,1],[0,2],[0,3]]", |input| {
        let ends: Vec<i64> = list(&input[1]).iter().flat_map(ints).collect();
        ends.iter().any(|node| ends.iter().filter(|end| *end == node).count() > 2)
    });
}

#[test]
fn designs_lose_calls() {
    let design = "Bag(); add(item: int); size() -> int";
    let minimum = r#"calls = ["Bag","add","size"], arguments = [[],[5],[]]"#;
    assert_reaches(design, "0 <= item <= 99; At most 100 calls will be made to add and size", minimum, |input| {
        list(&input[1])[1..]
            .windows(2)
            .any(|calls| matches!(ints(&calls[0])[..], [(5..)]) && list(&calls[1]).is_empty())
    });
}

#[test]
fn every_kind_of_input_shrinks_within_its_constraints() {
    for (problem, _) in table::problems() {
        let space = Space::new(&problem).unwrap();
        let smallest = elements(&space.enumerate().next().unwrap());
        for start in (0..5).filter_map(|index| space.sample(2, index)) {
            assert_eq!(elements(&shrink(&problem, start, |_| true)), smallest, "{}", problem.title);
        }
    }
}

#[test]
fn a_long_input_that_cannot_shrink_costs_few_candidates() {
    let space = space("nums: int[]", "1 <= nums.length <= 10^5; 0 <= nums[i] <= 1");
    let input = vec![Value::List(vec![Value::Int(1); 30_000])];
    let mut offered = 0;
    let mut never_fails = |batch: &[Input]| {
        offered += batch.len();
        Probe::Passes
    };
    assert_eq!(space.shrink(input.clone(), &mut never_fails), input);
    assert!((1..400).contains(&offered), "{offered} candidates");
}

#[test]
fn stopping_keeps_the_best_so_far() {
    let mut accepted = None;
    let shrunk = space("a: int, b: int", "0 <= a, b <= 999").shrink(vec![900.into(), 800.into()], &mut |batch| {
        if accepted.is_some() {
            return Probe::Stop;
        }
        accepted = batch.last().cloned();
        Probe::Fails(batch.len() - 1)
    });
    assert_eq!(Some(shrunk), accepted);
}

#[test]
fn a_total_and_a_difference_of_lengths_survive_shrinking() {
    let ones = |count| Value::List(vec![Value::Int(1); count]);
    let total = problem("nums: int[]", "1 <= nums.length <= 10^4; 1 <= nums[i] <= 10^4");
    assert_eq!(
        shrink(&total, vec![ones(5000)], |input| ints(&input[0]).iter().sum::<i64>() == 5000)[0].to_string(),
        "[5000]"
    );
    let pair = problem("a: int[], b: int[]", "1 <= a.length, b.length <= 10^4; a[i] == 1; b[i] == 1");
    let shrunk =
        shrink(&pair, vec![ones(3000), ones(3256)], |input| list(&input[1]).len() == list(&input[0]).len() + 256);
    assert_eq!(shrunk, [ones(1), ones(257)]);
}

#[test]
fn smaller_samples_are_valid_and_smaller() {
    let problem = problem("nums: int[]", "1 <= nums.length <= 99; 1 <= nums[i] <= 99; nums is sorted");
    let input = problem.signature.parse_input("[5, 6, 7, 8]").unwrap();
    let smaller: Vec<Input> = Space::new(&problem).unwrap().smaller_samples(&input).take(500).collect();
    assert_eq!(smaller.len(), 500);
    for sample in smaller {
        assert_valid(&problem, &sample);
        assert!(rank(&sample) < rank(&input));
    }
}
