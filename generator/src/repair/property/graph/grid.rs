//! Mending the islands and lakes of grids.

use std::cmp::Reverse;

use crate::draft::Draft;
use crate::solver::Interval;

/// A row and a column.
type Cell = (usize, usize);

/// Each new island costs a pass over the grid.
const MOST_NEW_ISLANDS: usize = 8;

pub fn other_than(atom: i64, range: Interval) -> i64 {
    if range.simplest() == atom { range.nearest(range.high) } else { range.simplest() }
}

/// Sinks the smallest islands, or cuts new ones off where that sinks the least land.
pub fn make_islands(grid: &mut Draft, land: i64, water: i64, count: usize) {
    for _ in 0..=MOST_NEW_ISLANDS {
        let mut islands = regions(grid, land);
        if islands.len() >= count {
            islands.sort_by_key(|island| Reverse(island.len()));
            return islands[count..].iter().flatten().for_each(|&cell| set(grid, cell, water));
        }
        let is_land = |cell: &Cell| get(grid, *cell) == Some(land);
        let shore = |cell: &Cell| around(*cell).into_iter().filter(is_land).count();
        // A cell in a corner is the cheapest to cut off, and one that is alone is an island already.
        let sites = cells(grid).filter(|cell| !is_land(cell) || shore(cell) > 0);
        let Some(site) = sites.min_by_key(|cell| (shore(cell), !is_land(cell))) else { return };
        around(site).into_iter().for_each(|cell| set(grid, cell, water));
        set(grid, site, land);
    }
}

pub fn fill_lakes(grid: &mut Draft, water: i64, land: i64) {
    for region in regions(grid, water) {
        if region.iter().flat_map(|&cell| around(cell)).all(|cell| get(grid, cell).is_some()) {
            region.into_iter().for_each(|cell| set(grid, cell, land));
        }
    }
}

fn regions(grid: &Draft, atom: i64) -> Vec<Vec<Cell>> {
    let marked = |row: &Draft| row.items().iter().map(|cell| cell.number() == atom).collect();
    let mut unseen: Vec<Vec<bool>> = grid.items().iter().map(marked).collect();
    let mut take =
        |&(row, column): &Cell| unseen.get_mut(row).and_then(|it| it.get_mut(column)).is_some_and(std::mem::take);
    let flood = |start: Cell| {
        let (mut region, mut next) = (take(&start).then(|| vec![start])?, 0);
        while let Some(&cell) = region.get(next) {
            region.extend(around(cell).into_iter().filter(&mut take));
            next += 1;
        }
        Some(region)
    };
    cells(grid).filter_map(flood).collect()
}

fn cells(grid: &Draft) -> impl Iterator<Item = Cell> {
    grid.items().iter().zip(0..).flat_map(|(cells, row)| (0..cells.items().len()).map(move |column| (row, column)))
}

fn around((row, column): Cell) -> [Cell; 4] {
    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
}

fn get(grid: &Draft, (row, column): Cell) -> Option<i64> {
    grid.items().get(row)?.items().get(column).map(Draft::number)
}

fn set(grid: &mut Draft, (row, column): Cell, atom: i64) {
    if let Some(cell) = grid.items_mut().get_mut(row).and_then(|cells| cells.items_mut().get_mut(column)) {
        cell.set(atom);
    }
}
