//! The formula for the unbounded board, except where the edges block every one of its shortest paths.
//!
//! That happens only on boards too narrow to turn round in, and for a few short trips in corners and on 3-wide boards.

type Square = (i32, i32);

const UNREACHABLE: i32 = -1;

/// The fewest knight moves from (`sr`, `sc`) to (`tr`, `tc`) on an `m`×`n` board, or -1, in O(1).
///
/// Both squares must be on the board, which may have any size.
///
/// ```
/// use judge_solutions::knight_moves_board::closed_form::min_knight_moves_on_board;
///
/// assert_eq!(min_knight_moves_on_board(8, 8, 0, 0, 7, 7), 6);
/// ```
pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    exception(m, n, (sr, sc), (tr, tc))
        .or_else(|| exception(n, m, (sc, sr), (tc, tr)))
        .unwrap_or_else(|| unbounded(sr.abs_diff(tr), sc.abs_diff(tc)))
}

/// The cases in which the edges matter. Each holds with rows and columns exchanged as well.
fn exception(m: i32, n: i32, from: Square, to: Square) -> Option<i32> {
    let is_corner = |(r, c): Square| (r == 0 || r == m - 1) && (c == 0 || c == n - 1);
    let on_middle_row = m == 3 && from.0 == 1 && to.0 == 1;
    match ((from.0 - to.0).abs(), (from.1 - to.1).abs()) {
        (0, 0) => Some(0),
        _ if m == 1 => Some(UNREACHABLE),
        // Every move crosses to the other row and goes two columns along.
        (dr, dc) if m == 2 => Some(if dc % 4 == 2 * dr { dc / 2 } else { UNREACHABLE }),
        _ if n <= 2 => None,
        _ if (m, n) == (3, 3) && (from == (1, 1) || to == (1, 1)) => Some(UNREACHABLE),
        (1, 1) if is_corner(from) || is_corner(to) => Some(4),
        (0, 3) if is_corner(from) && is_corner(to) => Some(5),
        (0, 2) if on_middle_row => Some(4),
        (0, 1) if on_middle_row && n == 4 && from.1 + to.1 == 3 => Some(5),
        _ => None,
    }
}

/// A move gains at most 2 along one axis and 3 along both together, and it changes the square's colour.
fn unbounded(dr: u32, dc: u32) -> i32 {
    match (dr.max(dc), dr + dc) {
        (1, 1) => 3,
        (2, 4) => 4,
        (long, sum) => {
            let at_least = long.div_ceil(2).max(sum.div_ceil(3));
            (at_least + (sum - at_least) % 2) as i32
        }
    }
}
