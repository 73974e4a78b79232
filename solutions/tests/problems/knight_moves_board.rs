use judge_solutions::knight_moves_board::{Board, BoardError, bfs, bidirectional_bfs, closed_form};

use crate::{Square, boards, distances, is_knight_move, squares};

type Solution = fn(i32, i32, i32, i32, i32, i32) -> i32;

/// Every pair of squares of a board, with its distance if it has one.
fn pairs(m: i32, n: i32) -> impl Iterator<Item = (Square, Square, Option<i32>)> {
    squares(m, n).flat_map(move |from| {
        let found = distances(from, |(r, c)| (0..m).contains(&r) && (0..n).contains(&c));
        squares(m, n).map(move |to| (from, to, found.get(&to).copied()))
    })
}

fn assert_matches_search(solution: Solution, boards: impl Iterator<Item = (i32, i32)>) {
    for (m, n) in boards {
        for (from, to, moves) in pairs(m, n) {
            assert_eq!(solution(m, n, from.0, from.1, to.0, to.1), moves.unwrap_or(-1), "{m}×{n}, {from:?} to {to:?}");
        }
    }
}

fn narrow_boards(length: i32) -> impl Iterator<Item = (i32, i32)> {
    (1..=5).flat_map(move |width| [(width, length), (length, width)])
}

#[test]
fn the_closed_form_matches_a_search_up_to_12_by_12_and_on_narrow_boards() {
    assert_matches_search(closed_form::min_knight_moves_on_board, boards(12, 12).chain(narrow_boards(60)));
}

#[test]
#[ignore = "a full sweep"]
fn the_closed_form_matches_a_search_on_the_longest_narrow_boards() {
    assert_matches_search(closed_form::min_knight_moves_on_board, narrow_boards(299).chain(narrow_boards(300)));
}

#[test]
fn both_searches_are_right_up_to_8_by_8_and_on_narrow_boards() {
    for solution in [bfs::min_knight_moves_on_board as Solution, bidirectional_bfs::min_knight_moves_on_board] {
        assert_matches_search(solution, boards(8, 8).chain(narrow_boards(20)));
    }
}

#[test]
fn paths_are_shortest_and_stay_on_the_board() {
    for (m, n) in boards(6, 6) {
        for (from, to, moves) in pairs(m, n) {
            let path = Board::new(m, n).unwrap().path(from, to).unwrap().map(Vec::from_iter);
            assert_eq!(path.as_ref().map(|path| path.len() as i32 - 1), moves);
            let Some(path) = path else { continue };
            assert_eq!((path.first(), path.last()), (Some(&from), Some(&to)));
            assert!(path.is_sorted_by(|&from, &to| is_knight_move(from, to)), "{path:?}");
            assert!(path.iter().all(|(r, c)| (0..m).contains(r) && (0..n).contains(c)), "{path:?}");
        }
    }
}

#[test]
fn the_largest_board_does_not_overflow() {
    let (board, last) = (Board::new(i32::MAX, i32::MAX).unwrap(), i32::MAX - 1);
    assert_eq!(board.distance((0, 0), (last, last)), Ok(Some(1_431_655_764)));
    assert_eq!(board.path((last, last), (last - 1, last - 1)).unwrap().unwrap().count(), 5);
}

#[test]
fn senseless_questions_are_errors() {
    assert_eq!(Board::new(3, 0), Err(BoardError::EmptyBoard));
    assert_eq!(Board::new(-1, -1), Err(BoardError::EmptyBoard));
    let board = Board::new(3, 4).unwrap();
    assert_eq!(board.distance((0, -1), (0, 0)), Err(BoardError::OffBoard((0, -1))));
    assert_eq!(board.path((0, 0), (0, 4)).err().unwrap().to_string(), "(0, 4) is off the board");
}

#[test]
fn searching_from_both_ends_visits_fewer_squares_on_a_wide_board() {
    for (start, target) in [((0, 0), (299, 299)), ((100, 150), (200, 150))] {
        let (mut from_both_ends, mut from_one_end) = (0, 0);
        let moves = bidirectional_bfs::search(300, 300, start, target, || from_both_ends += 1);
        assert_eq!(moves, bfs::search(300, 300, start, target, || from_one_end += 1));
        assert!(from_both_ends < from_one_end, "{start:?} to {target:?}: {from_both_ends} against {from_one_end}");
    }
}
