//! Wrong: the tour always begins in the top left corner, whatever start was asked for.

const MOVES: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn tour_of_knight(m: i32, n: i32, _r: i32, _c: i32) -> Vec<Vec<i32>> {
    let mut steps = vec![vec![None; n as usize]; m as usize];
    let mut choices = vec![(0, 0)];
    let mut count = 0..;
    while let Some(&(row, column)) = choices.first() {
        steps[row][column] = count.next();
        choices = unvisited_neighbours(&steps, row, column);
        choices.sort_by_cached_key(|&(row, column)| unvisited_neighbours(&steps, row, column).len());
    }
    steps.iter().map(|row| row.iter().map(|step| step.unwrap_or(-1)).collect()).collect()
}

fn unvisited_neighbours(steps: &[Vec<Option<i32>>], row: usize, column: usize) -> Vec<(usize, usize)> {
    let squares = MOVES.iter().map(|(dr, dc)| ((row as i32 + dr) as usize, (column as i32 + dc) as usize));
    squares.filter(|&(r, c)| r < steps.len() && steps[r].get(c) == Some(&None)).collect()
}
