//! Wrong: the result has n rows of m squares, but the board has m rows of n.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut columns = vec![vec![-1; m as usize]; n as usize];
    let mut at = (r, c);
    for step in 0.. {
        columns[at.1 as usize][at.0 as usize] = step;
        let unvisited =
            |&(r, c): &(i32, i32)| columns.get(c as usize).and_then(|line| line.get(r as usize)) == Some(&-1);
        let onward = |from: (i32, i32)| MOVES.iter().map(move |by| (from.0 + by.0, from.1 + by.1)).filter(unvisited);
        let centrality = |to: (i32, i32)| to.0 * (m - 1 - to.0) + to.1 * (n - 1 - to.1);
        match onward(at).min_by_key(|&to| (onward(to).count(), centrality(to))) {
            Some(best) => at = best,
            None => break,
        }
    }
    columns
}
