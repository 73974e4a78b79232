//! Lists whose rows are of several types.

use std::collections::BTreeSet;

use judge_cases::{Input, Value};
use judge_generator::Space;

use crate::shrinking::assert_reaches;
use crate::{assert_valid, ints, list, problem};

const PARAMETERS: &str = "nums: int[], queries: int[][]";

const SIZES: &str = "1 <= n == nums.length <= 10^5; 1 <= nums[i] <= 9; 1 <= queries.length <= 10^5";

/// One set of queries, in the words of several pages.
const WORDINGS: [&str; 3] = [
    "queries[i] = [1, l, r] or [2, x]; 0 <= l <= r < n; 1 <= x <= 10^9",
    "queries[i].length == 2 or 3; queries[i] == [1, li, ri] or,; queries[i] == [2, x]; 0 <= l <= r < n; 1 <= x <= 10^9",
    "queries[i][0] is 1 or 2; If queries[i][0] == 1, then queries[i].length == 3 and 0 <= queries[i][1] <= queries[i][2] < n; \
     For queries of type 2, queries[i].length == 2 and 1 <= queries[i][1] <= 10^9",
];

fn queries(input: &Input) -> Vec<Vec<i64>> {
    list(&input[1]).iter().map(ints).collect()
}

#[test]
fn samples_mix_the_types_and_span_the_bounds_of_each() {
    for wording in WORDINGS {
        let problem = problem(PARAMETERS, &format!("{SIZES}; {wording}"));
        assert_eq!(problem.constraints.gaps(&problem.signature), [""; 0]);
        let space = Space::new(&problem).unwrap();
        let samples: Vec<Input> = (0..200).map(|index| space.sample(0, index).unwrap()).collect();
        samples.iter().for_each(|input| assert_valid(&problem, input));
        let is_mixed = |input: &&Input| BTreeSet::from_iter(queries(input).iter().map(|row| row[0])).len() == 2;
        assert!(samples.iter().filter(is_mixed).count() > 120, "{wording}");
        let rows: Vec<Vec<i64>> = samples.iter().flat_map(queries).collect();
        assert!(rows.contains(&vec![2, 1]) && rows.contains(&vec![2, 1_000_000_000]), "{wording}");
        assert!(rows.iter().filter(|row| matches!(row[..], [1, l, r] if l < r)).count() > rows.len() / 8, "{wording}");
    }
}

#[test]
fn the_longest_lists_of_queries_are_reached() {
    let sizes = SIZES.replace("10^5", "2000");
    let space = Space::new(&problem(PARAMETERS, &format!("{sizes}; {}", WORDINGS[0]))).unwrap();
    let is_full = |input: &Input| input.iter().all(|argument: &Value| list(argument).len() == 2000);
    assert!(space.extremes().any(|(input, _)| is_full(&input)));
}

#[test]
fn a_type_is_left_out_where_there_is_no_room_for_it() {
    let lines = "nums.length == 1; nums[i] == 0; queries.length == 9; queries[i] = [1, l, r] or [2, 0]; 0 <= l < r < nums.length";
    let space = Space::new(&problem(PARAMETERS, lines)).unwrap();
    assert_eq!(queries(&space.sample(0, 0).unwrap()), vec![vec![2, 0]; 9]);
}

#[test]
fn failures_shrink_to_the_queries_that_matter() {
    let fails = |input: &Input| {
        let rows = queries(input);
        let mut after_update = rows.iter().skip_while(|row| !matches!(row[..], [2, (50..)]));
        after_update.any(|row| row[0] == 1)
    };
    assert_reaches(PARAMETERS, &format!("{SIZES}; {}", WORDINGS[0]), "nums = [1], queries = [[2,50],[1,0,0]]", fails);
}
