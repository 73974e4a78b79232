//! Every solution over growing sizes, beside its peers, and then the ratios that they are meant to keep.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion};
use judge_solutions::{grid_target, knight_moves, knight_moves_board, knights_tour};

/// A name, the largest size that it finishes quickly, and a call at a given size.
type Contender<T> = (&'static str, i32, fn(i32) -> T);
type Square = (i32, i32);

const ANY: i32 = i32::MAX;
/// One in this many of the inputs of `knight-moves` is timed. A prime, so that it takes both colours from every part.
const DOMAIN_STRIDE: usize = 101;
/// Likewise for the pairs of squares on a board.
const PAIR_STRIDE: usize = 10_007;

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

    compare_searches_on_the_plane("at (150, 150)", &[(150, 150)]);
    let row = |x: i32| (x.abs() - 300..=300 - x.abs()).map(move |y| (x, y));
    let domain: Vec<_> = (-300..=300).flat_map(row).step_by(DOMAIN_STRIDE).collect();
    compare_searches_on_the_plane(&format!("over one in {DOMAIN_STRIDE} of the domain"), &domain);

    compare_searches_on_a_board("between opposite corners of 300×300", 300, &[((0, 0), (299, 299))]);
    let squares = || (0..50).flat_map(|r| (0..50).map(move |c| (r, c)));
    let pairs = squares().flat_map(|start| squares().map(move |target| (start, target)));
    let trips: Vec<_> = pairs.step_by(PAIR_STRIDE).collect();
    compare_searches_on_a_board(&format!("over one in {PAIR_STRIDE} of the pairs on 50×50"), 50, &trips);
}

fn compare_searches_on_the_plane(place: &str, targets: &[Square]) {
    use knight_moves::{bfs, bidirectional_bfs};
    let (mut from_both_ends, mut from_one_end) = (0, 0);
    for &(x, y) in targets {
        assert_eq!(bidirectional_bfs::search(x, y, || from_both_ends += 1), bfs::search(x, y, || from_one_end += 1));
    }
    let solve_all = |solve: fn(i32, i32) -> i32| black_box(targets).iter().map(|&(x, y)| solve(x, y)).sum::<i32>();
    let solutions = [bidirectional_bfs::min_knight_moves, bfs::min_knight_moves];
    compare_searches(place, [from_both_ends, from_one_end], solutions.map(|solve| move || solve_all(solve)));
}

fn compare_searches_on_a_board(place: &str, side: i32, trips: &[(Square, Square)]) {
    use knight_moves_board::{bfs, bidirectional_bfs};
    let (mut from_both_ends, mut from_one_end) = (0, 0);
    for &(start, target) in trips {
        let moves = bidirectional_bfs::search(side, side, start, target, || from_both_ends += 1);
        assert_eq!(moves, bfs::search(side, side, start, target, || from_one_end += 1));
    }
    let solve_all = |solve: fn(i32, i32, i32, i32, i32, i32) -> i32| {
        black_box(trips).iter().map(|&((sr, sc), (tr, tc))| solve(side, side, sr, sc, tr, tc)).sum::<i32>()
    };
    let solutions = [bidirectional_bfs::min_knight_moves_on_board, bfs::min_knight_moves_on_board];
    compare_searches(place, [from_both_ends, from_one_end], solutions.map(|solve| move || solve_all(solve)));
}

/// Prints the ratios of squares visited and of times. The bidirectional search is the first of each pair.
fn compare_searches(place: &str, [first, second]: [u64; 2], [bidirectional, bfs]: [impl Fn() -> i32; 2]) {
    let title = format!("bidirectional-bfs / bfs {place}");
    println!("{title}, squares (below 1): {:.2} ({first} / {second})", first as f64 / second as f64);
    compare(&format!("{title}, time (at most 1)"), || (), bidirectional, bfs);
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
