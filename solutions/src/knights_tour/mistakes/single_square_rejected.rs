//! Wrong: it rejects every board too narrow for a move, but 1×1 is toured without moving.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {
    if m < 3 || n < 3 {
        return Vec::new();
    }
    let path = complete(vec![(r, c)], m, n).unwrap_or_default();
    let step_at = |square| path.iter().position(|&visited| visited == square).map_or(-1, |step| step as i32);
    (0..m).map(|r| (0..n).map(|c| step_at((r, c))).collect()).collect()
}

fn complete(path: Vec<(i32, i32)>, m: i32, n: i32) -> Option<Vec<(i32, i32)>> {
    if path.len() == (m * n) as usize {
        return Some(path);
    }
    let exits = |(r, c): (i32, i32)| {
        let on_board = |&(r, c): &(i32, i32)| (0..m).contains(&r) && (0..n).contains(&c);
        MOVES.iter().map(move |(dr, dc)| (r + dr, c + dc)).filter(on_board).filter(|next| !path.contains(next))
    };
    let mut choices: Vec<_> = exits(*path.last()?).collect();
    choices.sort_by_key(|&next| exits(next).count());
    choices.into_iter().find_map(|next| complete([&path[..], &[next]].concat(), m, n))
}
