//! Inputs for `grid-target`. A target drawn blindly is almost never reachable, so these are made by walking forwards.

use judge_cases::{Input, Value};
use judge_generator::Random;
use rand::RngExt;

type Point = (i64, i64);

const LIMIT: i64 = 1_000_000_000;
/// The longest walk within the limit, from (0, 1) along the Fibonacci numbers.
const MOST_MOVES: u32 = 43;

/// A valid input: a walk three times in four, and otherwise a near miss or a near tie.
pub fn generate(random: &mut Random) -> Input {
    let (mut start, mut target) = match random.random_range(0..8u32) {
        0 => near_miss(random),
        1 => near_tie(random),
        _ => walk(random),
    };
    if random.random() {
        (start, target) = ((start.1, start.0), (target.1, target.0));
    }
    let (tx, ty) = (target.0.clamp(0, LIMIT), target.1.clamp(0, LIMIT));
    [start.0.clamp(0, tx), start.1.clamp(0, ty), tx, ty].map(Value::Int).into()
}

/// The ends of a walk of any length, from a start of any magnitude that leaves room for it.
fn walk(random: &mut Random) -> (Point, Point) {
    // Only tiny starts have room for a long walk, so short ones are drawn more often.
    let longest = if random.random() { MOST_MOVES } else { 12 };
    let moves = random.random_range(0..=longest);
    let y = any_magnitude(random, LIMIT);
    let x = match random.random_range(0..8u32) {
        0 | 1 => 0,
        2 => y,
        3 | 4 => any_magnitude(random, y),
        _ => random.random_range(0..=y),
    };
    let mut start = (x, y);
    while !has_room(start, moves) {
        start = (start.0 / 2, (start.1 / 2).max(1));
    }
    (start, advance(random, start, moves))
}

/// A walk with one coordinate off by one, or with the start mirrored.
fn near_miss(random: &mut Random) -> (Point, Point) {
    let ((sx, sy), (tx, ty)) = walk(random);
    let nudge = if random.random() { 1 } else { -1 };
    match random.random_range(0..5u32) {
        0 => ((sx + nudge, sy), (tx, ty)),
        1 => ((sx, sy + nudge), (tx, ty)),
        2 => ((sx, sy), (tx + nudge, ty)),
        3 => ((sx, sy), (tx, ty + nudge)),
        _ => ((sy, sx), (tx, ty)),
    }
}

/// A short walk on from a point whose coordinates are, to within one, equal or in the ratio two to one.
///
/// There the rule for undoing a move changes. The start is what one of the rules, rightly or not, gives for that point.
fn near_tie(random: &mut Random) -> (Point, Point) {
    let y = any_magnitude(random, LIMIT / 2);
    let x = y * random.random_range(1..=2) + random.random_range(-1..=1);
    let undone = [(x / 2, y), ((x - y).max(0), y), (x, 0), (x, y / 2)];
    let start = undone[random.random_range(0..4u32) as usize];
    let moves = random.random_range(0..4);
    (start, if has_room((x, y), moves) { advance(random, (x, y), moves) } else { (x, y) })
}

/// Makes random moves, each of which leaves room for the rest.
fn advance(random: &mut Random, start: Point, moves: u32) -> Point {
    (0..moves).rev().fold(start, |(x, y), moves_left| {
        let next = if random.random() { (x + x.max(y), y) } else { (x, y + x.max(y)) };
        if has_room(next, moves_left) { next } else { slowest_move((x, y)) }
    })
}

fn has_room(from: Point, moves: u32) -> bool {
    let (x, y) = (0..moves).fold(from, |point, _| slowest_move(point));
    x.max(y) <= LIMIT
}

fn slowest_move((x, y): Point) -> Point {
    if x < y { (x + y, y) } else { (x, x + y) }
}

/// A number from 1 to `most`, with every count of binary digits equally likely.
fn any_magnitude(random: &mut Random, most: i64) -> i64 {
    let least = 1 << random.random_range(0..=most.ilog2());
    random.random_range(least..=most.min(2 * least - 1))
}
