use judge_solutions::knights_tour::{NoTour, TourError, backtracking, check, exists, spliced_blocks, tour, warnsdorff};

use crate::{boards, squares};

type Solution = fn(i32, i32, i32, i32) -> Vec<Vec<i32>>;

/// Checks a tour from every start that has one, and returns how many there were.
fn assert_tours(solution: Solution, boards: impl Iterator<Item = (i32, i32)>) -> usize {
    let mut count = 0;
    for (m, n) in boards {
        for (r, c) in squares(m, n).filter(|&(r, c)| exists(m, n, r, c).is_ok()) {
            assert_eq!(check(m, n, r, c, &solution(m, n, r, c)), Ok(()), "{m}×{n} from ({r}, {c})");
            count += 1;
        }
    }
    count
}

#[test]
fn every_solution_tours_all_46_small_inputs() {
    for solution in
        [backtracking::tour_of_knight as Solution, warnsdorff::tour_of_knight, spliced_blocks::tour_of_knight]
    {
        assert_eq!(assert_tours(solution, boards(5, 5)), 46);
    }
}

#[test]
fn existence_agrees_with_exhaustive_search_up_to_27_squares() {
    for (m, n) in boards(27, 27).filter(|(m, n)| m * n <= 27) {
        for (r, c) in squares(m, n) {
            let found = check(m, n, r, c, &backtracking::tour_of_knight(m, n, r, c)).is_ok();
            assert_eq!(exists(m, n, r, c).is_ok(), found, "{m}×{n} from ({r}, {c})");
        }
    }
}

#[test]
fn warnsdorff_leaves_the_board_empty_when_there_is_no_tour() {
    assert_eq!(warnsdorff::tour_of_knight(4, 4, 0, 0), [[-1; 4]; 4]);
}

#[test]
fn warnsdorff_tours_the_smallest_board_of_its_declared_range() {
    assert_eq!(assert_tours(warnsdorff::tour_of_knight, [(20, 20)].into_iter()), 400);
}

#[test]
#[ignore = "a full sweep"]
fn warnsdorff_covers_its_declared_range() {
    assert_tours(warnsdorff::tour_of_knight, boards(32, 32).filter(|&(m, n)| m.min(n) >= 20));
}

/// Between them these boards have every shape of first block, and arms on every side of it.
#[test]
fn spliced_blocks_tours_from_every_start_on_a_sample_of_boards() {
    let narrow = boards(4, 34).flat_map(|(m, n)| [(m, n), (n, m)]);
    assert_tours(spliced_blocks::tour_of_knight, boards(14, 14).chain(narrow).chain([(20, 20), (21, 27), (5, 27)]));
}

#[test]
#[ignore = "a full sweep"]
fn spliced_blocks_tours_from_every_start_up_to_32_by_32_and_5_by_120() {
    let narrow = boards(5, 120).filter(|&(_, n)| n > 32).flat_map(|(m, n)| [(m, n), (n, m)]);
    println!("{} tours", assert_tours(spliced_blocks::tour_of_knight, boards(32, 32).chain(narrow)));
}

#[test]
fn boards_of_a_million_squares_are_toured() {
    for (m, n, r, c) in [(999, 1001, 500, 2), (3, 333_333, 1, 111_111), (4, 250_000, 3, 249_999)] {
        assert_eq!(check(m, n, r, c, &tour(m, n, r, c).unwrap()), Ok(()));
        assert_eq!(check(n, m, c, r, &tour(n, m, c, r).unwrap()), Ok(()));
    }
}

#[test]
fn each_reason_for_no_tour_is_told_apart() {
    for ((m, n, r, c), reason) in [
        ((0, 5, 0, 0), NoTour::EmptyBoard),
        ((5, i32::MIN, 0, 0), NoTour::EmptyBoard),
        ((5, 6, 5, 0), NoTour::StartOffBoard),
        ((5, 6, 0, -1), NoTour::StartOffBoard),
        ((1000, 2, 0, 0), NoTour::TooNarrow),
        ((6, 3, 0, 0), NoTour::BoardTooSmall),
        ((i32::MAX, i32::MAX, i32::MAX - 1, i32::MAX - 2), NoTour::MinorityColour),
        ((9, 4, 0, 2), NoTour::InnerLine),
        ((8, 3, 5, 1), NoTour::ExceptionalStart),
    ] {
        assert_eq!(tour(m, n, r, c), Err(TourError::NoTour(reason)));
    }
    assert_eq!(tour(50_000, 50_000, 0, 0), Err(TourError::TooManySquares));
}

#[test]
fn the_checker_names_the_first_fault() {
    let fault = |spoil: fn(&mut Vec<Vec<i32>>)| {
        let mut steps = vec![vec![0, 3, 6, 9], vec![11, 8, 1, 4], vec![2, 5, 10, 7]];
        spoil(&mut steps);
        check(3, 4, 0, 0, &steps).unwrap_err()
    };
    assert_eq!(fault(Vec::clear), "the number of rows must be 3, not 0");
    assert_eq!(fault(|steps| steps[1].push(12)), "the length of row 1 must be 4, not 5");
    assert_eq!(fault(|steps| steps.reverse()), "the start (0, 0) must be step 0, not 2");
    assert_eq!(fault(|steps| steps[1][0] = 3), "step 3 is repeated, at (0, 1) and (1, 0)");
    assert_eq!(fault(|steps| steps[1][0] = -1), "step 11 is missing, and (1, 0) holds -1");
    assert_eq!(fault(|steps| steps[0][2] = 12), "step 6 is missing, and (0, 2) holds 12");
    assert_eq!(fault(|steps| steps[1].swap(0, 1)), "step 7 to step 8 is not a knight move: (2, 3) to (1, 0)");
}
