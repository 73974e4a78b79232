use std::collections::HashMap;
use std::sync::LazyLock;

use judge_solutions::knight_moves::{
    bfs, bidirectional_bfs, closed_form, distance, greedy_then_bfs, memoised_recursion, path,
};

use crate::{Square, distances, is_knight_move, squares};

type Solution = fn(i32, i32) -> i32;

const SOLUTIONS: [(&str, Solution); 5] = [
    ("bfs", bfs::min_knight_moves),
    ("bidirectional-bfs", bidirectional_bfs::min_knight_moves),
    ("memoised-recursion", memoised_recursion::min_knight_moves),
    ("closed-form", closed_form::min_knight_moves),
    ("greedy-then-bfs", greedy_then_bfs::min_knight_moves),
];

/// The distance to each of the 180,601 valid inputs, from a search that goes well beyond them.
static DOMAIN: LazyLock<HashMap<Square, i32>> = LazyLock::new(|| {
    let mut found = distances((0, 0), |(x, y)| x.abs() + y.abs() <= 320);
    found.retain(|(x, y), _| x.abs() + y.abs() <= 300);
    assert_eq!(found.len(), 180_601);
    found
});

fn assert_solutions_match_search(chosen: impl Fn(i32, i32) -> bool) {
    for (&(x, y), &expected) in DOMAIN.iter().filter(|((x, y), _)| chosen(*x, *y)) {
        for (name, solution) in SOLUTIONS {
            assert_eq!(solution(x, y), expected, "{name} at ({x}, {y})");
        }
    }
}

#[test]
fn solutions_match_a_search_near_the_origin_and_at_the_far_edge() {
    assert_solutions_match_search(|x, y| !(40..299).contains(&(x.abs() + y.abs())));
}

#[test]
#[ignore = "a full sweep"]
fn solutions_match_a_search_everywhere() {
    assert_solutions_match_search(|_, _| true);
}

#[test]
fn the_closed_form_matches_a_search_everywhere() {
    for (&(x, y), &expected) in DOMAIN.iter() {
        assert_eq!(closed_form::min_knight_moves(x, y), expected, "({x}, {y})");
    }
}

/// OEIS A018842.
#[test]
fn solutions_find_the_published_number_of_squares_at_each_distance() {
    let published: Vec<i32> = [1, 8, 32, 68, 96].into_iter().chain((5..=15).map(|n| 28 * n - 20)).collect();
    for (name, solution) in SOLUTIONS {
        let mut counts = [0; 32];
        squares(61, 61).for_each(|(x, y)| counts[solution(x - 30, y - 30) as usize] += 1);
        assert_eq!(counts[..=15], published, "{name}");
    }
}

/// Coordinates around the places where the formula changes or could overflow, for an integer type up to `max`.
fn far_coordinates(max: i64) -> Vec<i64> {
    let magnitudes = [6, 1000, max / 3, max / 2, max / 3 * 2, max].into_iter().flat_map(|top| top - 6..=top);
    magnitudes.flat_map(|coordinate| [coordinate, -coordinate - 1]).collect()
}

fn far_squares(max: i64) -> impl Iterator<Item = (i64, i64)> {
    far_coordinates(max).into_iter().flat_map(move |x| far_coordinates(max).into_iter().map(move |y| (x, y)))
}

#[test]
fn striding_agrees_with_the_closed_form_to_the_ends_of_i32() {
    for (x, y) in far_squares(i32::MAX.into()) {
        assert_eq!(greedy_then_bfs::min_knight_moves(x as i32, y as i32) as u64, distance(x, y), "({x}, {y})");
    }
}

/// Only the true distance is one more than its least neighbour everywhere but the origin.
#[test]
fn the_distance_is_one_more_than_the_nearest_neighbour_to_the_ends_of_i64() {
    let moves: Vec<_> = squares(5, 5).map(|(x, y)| (x - 2, y - 2)).filter(|&to| is_knight_move((0, 0), to)).collect();
    for (x, y) in far_squares(i64::MAX).filter(|&square| square != (0, 0)) {
        let neighbours = moves.iter().filter_map(|&(dx, dy)| x.checked_add(dx.into()).zip(y.checked_add(dy.into())));
        assert_eq!(neighbours.map(|(x, y)| distance(x, y) + 1).min(), Some(distance(x, y)), "({x}, {y})");
    }
    assert_eq!(distance(i64::MIN, i64::MIN), 6_148_914_691_236_517_206);
}

#[test]
fn paths_are_shortest_and_made_of_knight_moves() {
    for (&(x, y), &moves) in DOMAIN.iter().filter(|((x, y), _)| !(20..300).contains(&(x.abs() + y.abs()))) {
        let squares: Vec<_> = path(x.into(), y.into()).collect();
        assert_eq!((squares[0], &squares[moves as usize..]), ((0, 0), &[(x.into(), y.into())][..]));
        assert!(squares.is_sorted_by(|&from, &to| is_knight_move(from, to)), "{squares:?}");
    }
}

#[test]
fn paths_set_out_for_the_farthest_targets() {
    for (x, y) in [(i64::MIN, i64::MIN), (i64::MAX, i64::MIN), (0, i64::MAX)] {
        let (a, b) = path(x, y).nth(100).unwrap();
        assert_eq!(distance(x - a, y - b), distance(x, y) - 100);
    }
}

#[test]
fn searching_from_both_ends_visits_fewer_squares_away_from_the_axes() {
    for (x, y) in [(150, 150), (-200, 100), (20, -20)] {
        let (mut from_both_ends, mut from_one_end) = (0, 0);
        assert_eq!(bidirectional_bfs::search(x, y, || from_both_ends += 1), bfs::search(x, y, || from_one_end += 1));
        assert!(from_both_ends < from_one_end, "({x}, {y}): {from_both_ends} against {from_one_end}");
    }
}
