//! Every solution over growing sizes, beside its peers, and then the ratios that they are meant to keep.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion};
use judge_solutions::{grid_target, knight_moves, knight_moves_board, knights_tour};

/// A name, the largest size that it finishes quickly, and a call at a given size.
type Contender<T> = (&'static str, i32, fn(i32) -> T);

const ANY: i32 = i32::MAX;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    knight_moves(&mut criterion);
    knight_moves_board(&mut criterion);
    grid_target(&mut criterion);
    knights_tour(&mut criterion);
    criterion.final_summary();
    // `cargo test --benches` leaves this flag out, and wants nothing timed.
    if std::env::args().any(|argument| argument == "--bench") {
        ratios();
    }
}

/// To (n, n).
fn knight_moves(criterion: &mut Criterion) {
    let contenders: [Contender<i32>; 6] = [
        ("pathfinding", 150, |n| pathfinding_on_the_plane(n, n)),
        ("bfs", 150, |n| knight_moves::bfs::min_knight_moves(n, n)),
        ("bidirectional-bfs", 150, |n| knight_moves::bidirectional_bfs::min_knight_moves(n, n)),
        ("memoised-recursion", 150, |n| knight_moves::memoised_recursion::min_knight_moves(n, n)),
        ("greedy-then-bfs", ANY, |n| knight_moves::greedy_then_bfs::min_knight_moves(n, n)),
        ("closed-form", ANY, |n| knight_moves::closed_form::min_knight_moves(n, n)),
    ];
    race(criterion, "knight-moves", &[10, 40, 150, 1_000_000_000], &contenders);
}

/// Between opposite corners of n×n.
fn knight_moves_board(criterion: &mut Criterion) {
    use knight_moves_board::{bfs, bidirectional_bfs, closed_form};
    let contenders: [Contender<i32>; 4] = [
        ("pathfinding", ANY, |n| pathfinding_within([0..n, 0..n], (n - 1, n - 1))),
        ("bfs", ANY, |n| bfs::min_knight_moves_on_board(n, n, 0, 0, n - 1, n - 1)),
        ("bidirectional-bfs", ANY, |n| bidirectional_bfs::min_knight_moves_on_board(n, n, 0, 0, n - 1, n - 1)),
        ("closed-form", ANY, |n| closed_form::min_knight_moves_on_board(n, n, 0, 0, n - 1, n - 1)),
    ];
    race(criterion, "knight-moves-board", &[8, 50, 300], &contenders);
}

/// From (0, 1) to (n, n), for a power of two.
fn grid_target(criterion: &mut Criterion) {
    let contenders: [Contender<i32>; 2] = [
        ("bfs", 1 << 16, |n| grid_target::bfs::min_moves(0, 1, n, n)),
        ("reverse-reduction", ANY, |n| grid_target::reverse_reduction::min_moves(0, 1, n, n)),
    ];
    race(criterion, "grid-target", &[1 << 4, 1 << 10, 1 << 16, 1 << 29], &contenders);
}

/// From a corner of n×n, and of narrow boards of n squares.
fn knights_tour(criterion: &mut Criterion) {
    use knights_tour::{backtracking, spliced_blocks, warnsdorff};
    let square: [Contender<Vec<Vec<i32>>>; 4] = [
        ("fill", ANY, |n| fill(n * n)),
        ("backtracking", 5, |n| backtracking::tour_of_knight(n, n, 0, 0)),
        ("warnsdorff", ANY, |n| warnsdorff::tour_of_knight(n, n, 0, 0)),
        ("spliced-blocks", ANY, |n| spliced_blocks::tour_of_knight(n, n, 0, 0)),
    ];
    race(criterion, "knights-tour", &[5, 30, 200, 1000], &square);
    let narrow: [Contender<Vec<Vec<i32>>>; 3] = [
        ("fill", ANY, fill),
        ("spliced-blocks-3-wide", ANY, |n| spliced_blocks::tour_of_knight(3, n / 3, 0, 0)),
        ("spliced-blocks-4-wide", ANY, |n| spliced_blocks::tour_of_knight(4, n / 4, 0, 0)),
    ];
    race(criterion, "knights-tour-narrow", &[1000, 30_000, 1_000_000], &narrow);
}

fn race<T>(criterion: &mut Criterion, problem: &str, sizes: &[i32], contenders: &[Contender<T>]) {
    let mut group = criterion.benchmark_group(problem);
    for &size in sizes {
        for (name, _, call) in contenders.iter().filter(|(_, largest, _)| size <= *largest) {
            group.bench_function(BenchmarkId::new(*name, size), |bencher| bencher.iter(|| call(black_box(size))));
        }
    }
    group.finish();
}

fn ratios() {
    let spliced = || knights_tour::spliced_blocks::tour_of_knight(black_box(1000), 1000, 0, 0);
    let warnsdorff = || knights_tour::warnsdorff::tour_of_knight(black_box(1000), 1000, 0, 0);
    let bfs = || knight_moves::bfs::min_knight_moves(black_box(150), 150);
    let pathfinding = || pathfinding_on_the_plane(black_box(150), 150);
    assert_eq!(bfs(), pathfinding());
    let filled = || fill(black_box(1_000_000));
    compare("spliced-blocks / fill on 1000×1000 (at most 3)", release_free_memory, spliced, filled);
    compare("warnsdorff / spliced-blocks on 1000×1000 (at least 5)", release_free_memory, warnsdorff, spliced);
    compare("pathfinding / bfs at (150, 150) (at least 8)", || (), pathfinding, bfs);
}

/// Prints the ratio of median times. The two take turns, so that a busy spell slows both.
fn compare<T>(title: &str, prepare: fn(), first: impl Fn() -> T, second: impl Fn() -> T) {
    const ROUNDS: usize = 51;
    let time = |call: &dyn Fn() -> T| {
        prepare();
        let start = Instant::now();
        let _dropped_after_timing = black_box(call());
        start.elapsed()
    };
    let times: (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (time(&first), time(&second))).unzip();
    let [first, second] = [times.0, times.1].map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!("{title}: {:.2} ({first:.2?} / {second:.2?})", first.div_duration_f64(second));
}

/// Makes the next allocation pay for its page faults, which it does not when the allocator reuses an earlier result's.
fn release_free_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: `malloc_trim` has no preconditions, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// The least that any tour must do: write each square of a new array once.
fn fill(squares: i32) -> Vec<Vec<i32>> {
    vec![(0..squares).collect()]
}

/// The box is the one that `knight_moves::bfs` searches.
fn pathfinding_on_the_plane(x: i32, y: i32) -> i32 {
    pathfinding_within([-2..x + 3, -2..y + 3], (x, y))
}

fn pathfinding_within([xs, ys]: [std::ops::Range<i32>; 2], target: (i32, i32)) -> i32 {
    const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
    let neighbours = |&(x, y): &(i32, i32)| {
        MOVES.iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(|(x, y)| xs.contains(x) && ys.contains(y))
    };
    pathfinding::prelude::bfs(&(0, 0), neighbours, |&square| square == target).map_or(-1, |path| path.len() as i32 - 1)
}
