use judge_cases::{Input, Value};
use judge_generator::{Space, rank};

use crate::{assert_valid, int, problem, space, table};

/// Every way to take one value from each of `choices`.
fn product(choices: &[Vec<Value>]) -> Vec<Input> {
    choices.iter().fold(vec![Vec::new()], |heads, values| {
        heads
            .iter()
            .flat_map(|head| values.iter().map(move |value| [&head[..], std::slice::from_ref(value)].concat()))
            .collect()
    })
}

fn numbers(most: i64) -> Vec<Value> {
    (-most..=most).map(Value::Int).collect()
}

fn lists(items: &[Value], longest: usize) -> Vec<Value> {
    (0..=longest).flat_map(|length| product(&vec![items.to_vec(); length])).map(Value::List).collect()
}

#[track_caller]
fn assert_matches_brute_force(parameters: &str, constraints: &str, choices: &[Vec<Value>]) {
    let problem = problem(parameters, constraints);
    let mut expected = product(choices);
    expected.retain(|input| problem.constraints.check(&problem.signature, input).is_ok());
    expected.sort_by_cached_key(|input| rank(input));
    let space = Space::new(&problem).unwrap();
    let mut enumeration = space.enumerate();
    assert!(!enumeration.is_complete());
    assert_eq!(enumeration.by_ref().collect::<Vec<_>>(), expected);
    assert!(enumeration.is_complete());
    let count = expected.len() as u64;
    assert_eq!((space.count(count), space.count(count - 1)), (Some(count), None));
}

#[test]
fn integers_match_brute_force() {
    for constraints in [
        "|a| + |b| + |c| <= 7",
        "0 <= a <= b <= 8; -3 <= c < a",
        "-8 <= a, b, c <= -2; a != b",
        "1 <= a, b <= 8; a * b <= 12; c == a - b",
        "-8 <= a, b, c <= 8; a % 3 == 1; |b| >= 6; max(b, c) <= a",
        "a is 1, 4 or 8; 0 <= 3 * b <= a; -1 <= c <= 1",
    ] {
        assert_matches_brute_force("a: int, b: int, c: int", constraints, &[numbers(9), numbers(9), numbers(9)]);
    }
}

#[test]
fn lists_match_brute_force() {
    for constraints in [
        "1 <= k <= nums.length <= 4; -1 <= nums[i] <= 2",
        "1 <= nums.length <= 4; 0 <= nums[i] < k <= 4; All the values of nums are unique",
        "0 <= nums.length <= 3; k == 0; nums[i] is -2, 0 or 3; nums is sorted in non-decreasing order",
    ] {
        assert_matches_brute_force("nums: int[], k: int", constraints, &[lists(&numbers(3), 4), numbers(5)]);
    }
    let grids = lists(&lists(&[0.into(), 1.into()], 3), 3);
    let constraints = "m == grid.length; n == grid[i].length; 1 <= m, n <= 3; 0 <= grid[i][j] <= 1";
    assert_matches_brute_force("grid: int[][]", constraints, &[grids]);
}

#[test]
fn trees_are_counted_by_the_catalan_numbers() {
    let trees = space("root: TreeNode", "0 <= root.length <= 6; Node.val == 0");
    assert_eq!(trees.count(1000), Some(1 + 1 + 2 + 5 + 14 + 42 + 132));
}

#[test]
fn every_enumeration_is_valid_and_ascends() {
    for (problem, _) in table::problems() {
        let inputs: Vec<Input> = Space::new(&problem).unwrap().enumerate().take(1500).collect();
        inputs.iter().for_each(|input| assert_valid(&problem, input));
        assert!(inputs.len() >= 100, "only {} inputs of {}", inputs.len(), problem.title);
        assert!(inputs.iter().map(|input| rank(input)).is_sorted_by(|a, b| a < b), "{}", problem.title);
    }
}

#[test]
fn a_partial_or_guessed_domain_is_never_called_complete() {
    for space in [
        space("nums: int[]", "1 <= nums.length <= 50; 0 <= nums[i] <= 9"),
        space("n: int", "1 <= n"),
        space("x: double", "0 <= x <= 1"),
        space("n: int", "0 <= n <= 10^9")
            .with_validator(|input| if int(&input[0]) < 5 { Ok(()) } else { Err("big".into()) }),
    ] {
        let mut enumeration = space.enumerate();
        assert!(enumeration.by_ref().count() > 0);
        assert!(!enumeration.is_complete());
        assert_eq!(space.count(100_000), None);
    }
}

#[test]
fn rank_prefers_shorter_then_lower_then_positive() {
    let signature = problem("nums: int[]", "").signature;
    let ranks =
        ["[]", "[9]", "[0,1]", "[1,0]", "[0,-1]", "[1,1]"].map(|text| rank(&signature.parse_input(text).unwrap()));
    assert!(ranks.is_sorted_by(|a, b| a < b));
}
