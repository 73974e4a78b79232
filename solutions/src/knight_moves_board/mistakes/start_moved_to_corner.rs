//! Wrong: it searches from (0, 0) to the difference of the squares, but on a finite board it matters where they are.

const MOVES: [(i32, i32); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

pub fn min_knight_moves_on_board(m: i32, n: i32, sr: i32, sc: i32, tr: i32, tc: i32) -> i32 {
    let mut distances = vec![-1; (m * n) as usize];
    distances[0] = 0;
    let mut queue = std::collections::VecDeque::from([0]);
    while let Some(at) = queue.pop_front() {
        let inside = MOVES.iter().filter(|by| (0..m).contains(&(at / n + by.0)) && (0..n).contains(&(at % n + by.1)));
        for next in inside.map(|by| at + by.0 * n + by.1) {
            if distances[next as usize] < 0 {
                distances[next as usize] = distances[at as usize] + 1;
                queue.push_back(next);
            }
        }
    }
    distances[((sr - tr).abs() * n + (sc - tc).abs()) as usize]
}
