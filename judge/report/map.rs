//! What is known about a rectangle of two-integer inputs, summed up in few enough cells to draw.

use std::ops::RangeInclusive;

pub type Point = [i64; 2];
pub type Rectangle = [RangeInclusive<i64>; 2];

/// The most cells along a side.
const MOST_CELLS: u128 = 101;

/// What is known about some inputs. A cell shows the greatest of its marks, so that no failure is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Invalid,
    Untried,
    /// Some are right, and the rest were not tried.
    PartlyRight,
    Right,
    Crashed,
    Wrong,
}

/// Where an answer is right and where it fails.
#[derive(Clone, Debug)]
pub struct Map {
    pub counterexample: Point,
    /// The inputs around the counterexample, one to a cell.
    pub near: Grid,
    /// All the inputs, if their bounds are known and `near` does not hold them.
    pub whole: Option<Grid>,
    /// How many valid inputs there are, if they can be counted.
    pub domain: Option<u64>,
    pub right: u64,
    pub wrong: u64,
    pub crashed: u64,
    /// How many were run and told nothing, being over the map's short limit or beyond the reference.
    pub unsettled: u64,
}

impl Map {
    pub fn record(&mut self, point: Point, mark: Mark) {
        self.near.record(point, mark);
        self.whole.iter_mut().for_each(|whole| whole.record(point, mark));
        self.right += u64::from(mark == Mark::Right);
        self.wrong += u64::from(mark == Mark::Wrong);
        self.crashed += u64::from(mark == Mark::Crashed);
    }
}

#[derive(Clone, Debug)]
struct Cell {
    mark: Mark,
    /// How many of its inputs have been neither judged nor found invalid.
    unknown: u128,
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub bounds: Rectangle,
    /// How many integers a cell spans each way; the last may have fewer.
    pub step: [u128; 2],
    /// The number of columns and of rows.
    pub shape: [usize; 2],
    cells: Vec<Cell>,
}

/// How many integers `range` holds.
pub fn width(range: &RangeInclusive<i64>) -> u128 {
    u128::from(range.end().abs_diff(*range.start())) + 1
}

impl Grid {
    pub fn new(bounds: Rectangle) -> Grid {
        let step = bounds.each_ref().map(|range| width(range).div_ceil(MOST_CELLS));
        let shape = [0, 1].map(|axis| width(&bounds[axis]).div_ceil(step[axis]) as usize);
        let mut grid = Grid { bounds, step, shape, cells: Vec::new() };
        let cell = |rectangle: Rectangle| Cell { mark: Mark::Invalid, unknown: rectangle.iter().map(width).product() };
        grid.cells = grid.rectangles().map(cell).collect();
        grid
    }

    /// The inputs of each cell, row by row.
    pub fn rectangles(&self) -> impl Iterator<Item = Rectangle> {
        let side = |axis: usize, position: usize| {
            let (range, step) = (&self.bounds[axis], self.step[axis] as u64);
            let first = range.start().saturating_add_unsigned(position as u64 * step);
            first..=first.saturating_add_unsigned(step - 1).min(*range.end())
        };
        let [columns, rows] = self.shape;
        (0..columns * rows).map(move |cell| [side(0, cell % columns), side(1, cell / columns)])
    }

    /// The column and row of the cell that holds `point`.
    pub fn locate(&self, point: Point) -> Option<[usize; 2]> {
        let position = |axis: usize| {
            let range = &self.bounds[axis];
            let offset = u128::from(point[axis].abs_diff(*range.start()));
            range.contains(&point[axis]).then(|| (offset / self.step[axis]) as usize)
        };
        Some([position(0)?, position(1)?])
    }

    /// Notes `mark` for `point`, which must be given no more than one other than [`Mark::Untried`].
    pub fn record(&mut self, point: Point, mark: Mark) {
        if let Some([column, row]) = self.locate(point) {
            let cell = &mut self.cells[row * self.shape[0] + column];
            cell.mark = cell.mark.max(mark);
            cell.unknown -= u128::from(mark != Mark::Untried);
        }
    }

    /// The mark of each cell, row by row.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.cells.iter().map(|cell| match (cell.mark, cell.unknown) {
            (Mark::Untried, 0) => Mark::Invalid,
            (Mark::Right, 1..) => Mark::PartlyRight,
            (mark, _) => mark,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_right_only_if_all_its_inputs_are() {
        use Mark::*;
        let mut grid = Grid::new([0..=199, 0..=0]);
        let pairs = [[Right, Right], [Right, Untried], [Right, Invalid], [Wrong, Right], [Untried, Invalid]];
        (0..).zip(pairs.concat()).for_each(|(x, mark)| grid.record([x, 0], mark));
        assert_eq!(grid.marks().take(6).collect::<Vec<_>>(), [Right, PartlyRight, Right, Wrong, Untried, Invalid]);
    }

    #[test]
    fn the_cells_cover_the_widest_domain() {
        let grid = Grid::new([i64::MIN..=i64::MAX, i64::MIN..=i64::MAX]);
        let last = grid.rectangles().last().unwrap();
        assert_eq!(last.map(|range| *range.end()), [i64::MAX; 2]);
        assert_eq!(grid.locate([i64::MIN, i64::MAX]), Some([0, 100]));
    }
}
