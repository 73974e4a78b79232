//! Wrong: sending ties away from the centre saves Warnsdorff's rule on most boards, but seldom on narrow ones.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let index = |(r, c): (i32, i32)| ((0..m).contains(&r) && (0..n).contains(&c)).then(|| (r * n + c) as usize);
    let square = |index: usize| (index as i32 / n, index as i32 % n);
    let neighbours = |at: usize| MOVES.iter().filter_map(move |by| index((square(at).0 + by.0, square(at).1 + by.1)));
    let mut exits: Vec<usize> = (0..(m * n) as usize).map(|at| neighbours(at).count()).collect();
    let mut steps = vec![-1; exits.len()];
    let mut next = index((r, c));
    let mut step = 0;
    while let Some(at) = next {
        steps[at] = step;
        step += 1;
        neighbours(at).for_each(|to| exits[to] -= 1);
        next = neighbours(at).filter(|&to| steps[to] < 0).min_by_key(|&to| {
            let (r, c) = square(to);
            (exits[to], r * (m - 1 - r) + c * (n - 1 - c))
        });
    }
    steps.chunks(n as usize).map(Vec::from).collect()
}
