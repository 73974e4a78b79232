//! Arrangements that only make sense in two dimensions.

use super::palette::Palette;
use super::pattern::Pattern;
use crate::Random;
use crate::chance::Chance;

/// An arrangement of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// The list's pattern, row after row.
    Rows,
    /// The list's pattern, column after column.
    Columns,
    /// The list's pattern, with every other row reversed.
    Snake,
    /// Two values, one of them scattered thinly or densely.
    Scattered,
    /// One corridor that winds between walls.
    Winding,
    /// Rectangles of one value, filled or hollow, laid over the list's pattern.
    Blocks,
    Chequered,
    /// Each row is the one above, rotated, as in a Latin square.
    Rotating,
    /// Each row is the first, shuffled.
    Shuffled,
    /// The same after swapping rows and columns.
    Symmetric,
}

impl Terrain {
    pub fn any(random: &mut Random) -> Terrain {
        use Terrain::*;
        random.choose([
            Rows, Rows, Rows, Rows, Columns, Snake, Scattered, Scattered, Scattered, Winding, Winding, Blocks, Blocks,
            Blocks, Chequered, Rotating, Shuffled, Symmetric,
        ])
    }

    pub fn fill(
        self,
        [height, width]: [usize; 2],
        pattern: Pattern,
        palette: &Palette,
        random: &mut Random,
    ) -> Vec<Vec<i64>> {
        let cells = pattern.fill(height * width, palette, random);
        let pair = [palette.nth(0, random), palette.nth(1, random)];
        let density = 1 + random.below(9);
        let mut cell = |row: usize, column: usize| match self {
            Terrain::Columns => cells[column * height + row],
            Terrain::Snake if row % 2 == 1 => cells[row * width + width - 1 - column],
            Terrain::Scattered => pair[usize::from(random.below(10) < density)],
            Terrain::Winding => pair[usize::from(row % 2 == 1 && column != if row % 4 == 1 { width - 1 } else { 0 })],
            Terrain::Rotating => cells[(row + column) % width],
            Terrain::Shuffled => cells[column],
            Terrain::Chequered => pair[(row + column) % 2],
            Terrain::Symmetric if column < row && row < width => cells[column * width + row],
            _ => cells[row * width + column],
        };
        let mut grid: Vec<Vec<i64>> =
            (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect();
        match self {
            Terrain::Blocks => (0..random.length(4)).for_each(|_| paint_block(&mut grid, palette.draw(random), random)),
            Terrain::Shuffled => grid.iter_mut().for_each(|row| random.shuffle(row)),
            _ => {}
        }
        grid
    }
}

fn paint_block(grid: &mut [Vec<i64>], value: i64, random: &mut Random) {
    let rows = random.span(grid.len());
    let columns = random.span(grid.first().map_or(0, Vec::len));
    let is_hollow = random.one_in(4);
    let is_inside = |span: &std::ops::Range<usize>, at: usize| span.start < at && at + 1 < span.end;
    for row in rows.clone() {
        for column in
            columns.clone().filter(|&column| !(is_hollow && is_inside(&rows, row) && is_inside(&columns, column)))
        {
            grid[row][column] = value;
        }
    }
}
