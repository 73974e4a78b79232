//! Every solution against a search that shares no code with it.
//!
//! The full sweeps are ignored: `cargo test -p judge-solutions -- --ignored` runs them.

mod grid_target;
mod knight_moves;
mod knight_moves_board;
mod knights_tour;

use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

/// The distance from `start` to every square that a knight can reach without leaving those `allowed`.
fn distances(start: Square, allowed: impl Fn(Square) -> bool) -> HashMap<Square, i32> {
    let mut found = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for to in squares(5, 5).map(|(r, c)| (from.0 + r - 2, from.1 + c - 2)) {
            if is_knight_move(from, to) && allowed(to) && !found.contains_key(&to) {
                found.insert(to, found[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    found
}

fn is_knight_move<T: Into<i64>>(from: (T, T), to: (T, T)) -> bool {
    ((from.0.into() - to.0.into()) * (from.1.into() - to.1.into())).abs() == 2
}

fn squares(m: i32, n: i32) -> impl Iterator<Item = Square> {
    (0..m).flat_map(move |r| (0..n).map(move |c| (r, c)))
}

/// Every board that fits in `m`×`n`.
fn boards(m: i32, n: i32) -> impl Iterator<Item = (i32, i32)> {
    squares(m, n).map(|(r, c)| (r + 1, c + 1))
}
