//! Grids as graphs, in which cells that share a side are neighbours.

use crate::Value;

/// Cells of one value that are joined to each other.
pub struct Region {
    pub touches_border: bool,
}

pub fn regions(rows: &[Value], value: &Value) -> Option<Vec<Region>> {
    let marked = |row: &Value| Some(row.as_list()?.iter().map(|cell| cell == value).collect());
    let mut unseen: Vec<Vec<bool>> = rows.iter().map(marked).collect::<Option<_>>()?;
    let mut regions = Vec::new();
    for row in 0..unseen.len() {
        for column in 0..unseen[row].len() {
            if unseen[row][column] {
                regions.push(flood(&mut unseen, (row, column)));
            }
        }
    }
    Some(regions)
}

fn flood(unseen: &mut [Vec<bool>], start: (usize, usize)) -> Region {
    let (mut pending, mut touches_border) = (vec![start], false);
    while let Some((row, column)) = pending.pop() {
        match unseen.get_mut(row).and_then(|cells| cells.get_mut(column)).map(std::mem::take) {
            Some(true) => {
                let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                pending.extend([(above, column), (row + 1, column), (row, left), (row, column + 1)]);
            }
            Some(false) => {}
            None => touches_border = true,
        }
    }
    Region { touches_border }
}
