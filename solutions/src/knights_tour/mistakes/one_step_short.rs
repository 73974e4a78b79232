//! Wrong: the search declares success just before it writes the last step.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    let mut steps = vec![-1; (m * n) as usize];
    visit(&mut steps, (m, n), (r, c), 0);
    steps.chunks(n as usize).map(Vec::from).collect()
}

fn visit(steps: &mut [i32], (m, n): (i32, i32), (r, c): (i32, i32), step: i32) -> bool {
    if step == m * n - 1 {
        return true;
    }
    if r < 0 || r >= m || c < 0 || c >= n || steps[(r * n + c) as usize] >= 0 {
        return false;
    }
    steps[(r * n + c) as usize] = step;
    let finished = MOVES.iter().any(|(dr, dc)| visit(steps, (m, n), (r + dr, c + dc), step + 1));
    if !finished {
        steps[(r * n + c) as usize] = -1;
    }
    finished
}
