use judge_solutions::grid_target::{bfs, path, reverse_reduction};

use crate::squares;

/// Every valid input with coordinates up to `most`.
fn inputs(most: i32) -> impl Iterator<Item = [i32; 4]> {
    squares(most + 1, most + 1).flat_map(|(tx, ty)| squares(tx + 1, ty + 1).map(move |(sx, sy)| [sx, sy, tx, ty]))
}

#[test]
fn undoing_moves_agrees_with_searching_forwards_up_to_64() {
    for input @ [sx, sy, tx, ty] in inputs(64) {
        assert_eq!(reverse_reduction::min_moves(sx, sy, tx, ty), bfs::min_moves(sx, sy, tx, ty), "{input:?}");
    }
}

#[test]
fn the_longest_walk_has_43_moves() {
    assert_eq!(reverse_reduction::min_moves(0, 1, 433_494_437, 701_408_733), 43);
}

#[test]
fn paths_have_the_fewest_moves_and_obey_the_rule() {
    for input @ [sx, sy, tx, ty] in inputs(24) {
        let (start, target) = ((sx as u64, sy as u64), (tx as u64, ty as u64));
        let points = path(start, target).unwrap_or_default();
        assert_eq!(points.len() as i32 - 1, bfs::min_moves(sx, sy, tx, ty), "{input:?}");
        assert!(points.is_empty() || (points.starts_with(&[start]) && points.ends_with(&[target])), "{points:?}");
        assert!(points.is_sorted_by(|&(x, y), to| [(x + x.max(y), y), (x, y + x.max(y))].contains(to)), "{points:?}");
    }
}

#[test]
fn paths_take_any_coordinates() {
    assert_eq!(path((0, 1), (1 << 63, 1 << 63)).map(|points| points.len()), Some(65));
    assert_eq!(path((0, u64::MAX), (u64::MAX, u64::MAX)).map(|points| points.len()), Some(2));
    assert_eq!(path((5, 4), (1, 2)), None);
}
