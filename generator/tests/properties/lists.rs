//! Counts, frequencies, order and lists that agree are met by construction, and kept while shrinking.

use std::collections::HashSet;

use judge_cases::{Input, Problem, Value};
use judge_generator::{Probe, Space};

use crate::{assert_valid, elements, problem};

const LIST: (&str, &str) = ("a: int[]", "1 <= a.length <= 3000; -10^4 <= a[i] <= 10^4");
const WITH_K: (&str, &str) = ("a: int[], k: int", "1 <= a.length <= 3000; -10^4 <= a[i] <= 10^4; 0 <= k <= a.length");
const TWO: (&str, &str) = ("a: int[], b: int[]", "1 <= a.length, b.length <= 3000; 0 <= a[i], b[i] <= 10^4");
const GRID: (&str, &str) = ("g: int[][]", "1 <= g.length <= 60; 1 <= g[0].length <= 60; 0 <= g[i][j] <= 10^4");
const MAP: (&str, &str) =
    ("g: char[][], r: int", "0 <= r < g.length <= 60; 1 <= g[0].length <= 60; g[i][j] is '.', '#', 'S' or 'T'");
const SPANS: (&str, &str) = ("r: int[][]", "1 <= r.length <= 1500; r[i] = [ai, bi]; 0 <= ai <= bi <= 10^5");
const TEXTS: (&str, &str) =
    ("s: string, t: string", "1 <= s.length, t.length <= 3000; s and t consist of lowercase letters");
const WORDS: (&str, &str) =
    ("w: string[], t: string", "1 <= w.length <= 1000; w[i].length == t.length == 4; w[i] and t consist of digits");

/// Parameters with their bounds, more lines, and the most elements of an input once it is shrunk.
const FORMS: &[((&str, &str), &str, usize)] = &[
    (LIST, "count(a[i] is even) == a.length / 2; a.length is even", 2),
    (LIST, "count(a[i] > 0) == a.length / 2; count(a[i] < 0) == a.length / 2; a.length is even", 2),
    (LIST, "count(a[i] == max(a)) == 1", 1),
    (LIST, "2 <= distinct(a) <= 3", 2),
    (LIST, "a[i] is prime", 1),
    (LIST, "a.length is a power of 2", 1),
    (LIST, "Every value of a appears twice, except 1 that appears once", 1),
    (LIST, "Every value of a appears 3 times, except 2 that appear once; a is sorted", 2),
    (LIST, "Every value of a appears once, except 1 that appears at least twice; 1 <= a[i] < a.length", 2),
    (LIST, "Every value of a appears at most twice; 1 <= a[i] <= a.length", 1),
    (LIST, "a has a majority element", 1),
    (LIST, "a is a mountain", 3),
    (LIST, "a is sorted and rotated", 1),
    (LIST, "0 <= a[i] <= 9; a[a.length - 1] != 0 if a.length > 1", 1),
    (WITH_K, "1 <= k <= distinct(a)", 1),
    (WITH_K, "k is not in a", 1),
    (WITH_K, "a[k] > 5", 1),
    (WITH_K, "The first k items of a are sorted; a[i] == 0 for i >= k", 1),
    (TWO, "a is a subset of b; All the items of a are distinct; All the items of b are distinct", 2),
    (TWO, "a and b have no value in common; All the items of a are distinct; All the items of b are distinct", 2),
    (TWO, "a.length == b.length; All the pairs (a[i], b[i]) are distinct", 2),
    (TEXTS, "s is a subsequence of t", 2),
    (TEXTS, "s is a substring of t", 2),
    (WORDS, "t is not in w", 9),
    (WORDS, "w[i] is an anagram of w[0]", 9),
    (GRID, "1 <= count(g[i][j] > 0) <= 25", 2),
    (GRID, "Every row and column of g is sorted", 2),
    (GRID, "Every row and column of g is sorted in decreasing order", 2),
    (GRID, "Every row of g is sorted; g[i][g[i].length - 1] < g[i + 1][0]", 2),
    (GRID, "g[i][j] != g[i][j + 1]; g[i][j] != g[i + 1][j]", 2),
    (GRID, "The values within each g[i] are distinct", 2),
    (MAP, "count(g[i][j] == 'S') == 1; count(g[i][j] == 'T') == 1", 4),
    (MAP, "g[r][0] is '.' or 'S'", 2),
    (SPANS, "r[i][1] < r[i + 1][0]", 3),
    (SPANS, "r is sorted by ai", 3),
    (SPANS, "The intervals of r do not overlap", 3),
];

fn problems() -> impl Iterator<Item = (Problem, Space, &'static str, usize)> {
    FORMS.iter().map(|&((parameters, bounds), lines, least)| {
        let problem = problem(parameters, &format!("{bounds}; {lines}"));
        let space = Space::new(&problem).unwrap();
        (problem, space, lines, least)
    })
}

#[test]
fn samples_are_valid_varied_and_large() {
    let mut poor = Vec::new();
    for (problem, space, lines, _) in problems() {
        let samples: Vec<Input> = (0..100).filter_map(|index| space.sample(0, index)).collect();
        let extremes: Vec<Input> = space.extremes().map(|(input, _)| input).collect();
        samples.iter().chain(&extremes).for_each(|input| assert_valid(&problem, input));
        let large = extremes.iter().filter(|input| elements(input) >= 2000).count();
        let different = HashSet::<&Input>::from_iter(&samples).len();
        poor.extend((samples.len() < 95 || different < 70 || large < 4).then_some((
            lines,
            samples.len(),
            different,
            large,
        )));
    }
    assert_eq!(poor, []);
}

#[test]
fn failures_shrink_to_the_least_valid_size() {
    let mut stuck = Vec::new();
    for (problem, space, lines, least) in problems() {
        for start in (0..10).filter_map(|index| space.sample(1, index)) {
            let shrunk = space.shrink(start, &mut |batch| {
                assert_valid(&problem, &batch[0]);
                Probe::Fails(0)
            });
            stuck.extend((elements(&shrunk) > least).then(|| (lines, problem.signature.describe(&shrunk))));
        }
    }
    assert_eq!(stuck, []);
}

#[test]
fn intervals_may_touch_and_be_points_where_the_rules_allow() {
    let space = crate::space(SPANS.0, &format!("{}; r[i][1] <= r[i + 1][0]", SPANS.1));
    let ends = |input: Input| Vec::from_iter(crate::list(&input[0]).iter().flat_map(crate::ints));
    let samples: Vec<Vec<i64>> = (0..100).filter_map(|index| space.sample(0, index)).map(ends).collect();
    for start in [0, 1] {
        assert!(
            samples.iter().any(|ends| ends.len() > 6 && ends[start..].chunks_exact(2).any(|pair| pair[0] == pair[1]))
        );
    }
}

#[test]
fn sparse_numbers_are_drawn_from_their_whole_range() {
    let space = crate::space("p: int, n: int", "1 <= p, n <= 10^9; p is prime; n + 1 is a power of 2");
    let samples: Vec<Input> = (0..300).filter_map(|index| space.sample(0, index)).collect();
    let different = |position: usize| samples.iter().map(|input| &input[position]).collect::<HashSet<&Value>>().len();
    assert!(samples.len() == 300 && different(0) > 100 && different(1) > 20, "{} {}", different(0), different(1));
}
