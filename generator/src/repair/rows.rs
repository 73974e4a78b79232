//! Order across the rows of a grid, and intervals that follow one another.

use judge_cases::constraint::Order;

use super::Repair;
use super::order::{sort_values, spread};
use crate::draft::Draft;
use crate::solver::Interval;

impl Repair<'_> {
    /// Sorting the columns of a grid leaves sorted rows sorted.
    pub(super) fn sort_columns(&self, position: usize, order: Order, grid: &mut Draft) {
        let argument = &self.model.arguments[position];
        let range = self.frame[argument.atoms];
        let has_tie = |pair: &[Draft]| pair[0].items().iter().zip(pair[1].items()).any(|(above, below)| above == below);
        if order.strict && grid.items().windows(2).any(has_tie) && grid.level(2).len() as u128 <= range.count() {
            spread(&mut grid.level(2), range);
        }
        let mut columns: Vec<Vec<&mut Draft>> = Vec::new();
        for row in grid.items_mut() {
            columns.resize_with(columns.len().max(row.items().len()), Vec::new);
            columns.iter_mut().zip(row.items_mut()).for_each(|(column, cell)| column.push(cell));
        }
        columns.into_iter().for_each(|column| sort_values(column, order, &argument.kind, range));
    }

    /// Sorts the atoms between the `ends` of all the `rows`, so that each row stops before the next starts.
    pub(super) fn chain(&self, position: usize, rows: Vec<&mut Draft>, [start, end]: [i64; 2], strict: bool) {
        let argument = &self.model.arguments[position];
        let (start, width) = (start as usize, if end < 0 { usize::MAX } else { (end - start) as usize + 1 });
        let mut rows: Vec<Vec<&mut Draft>> =
            rows.into_iter().map(|row| row.items_mut().iter_mut().skip(start).take(width).collect()).collect();
        rows.retain(|row| !row.is_empty());
        let step = |pair: &[Vec<&mut Draft>]| {
            i128::from(pair[1][0].number()) - i128::from(pair[0][pair[0].len() - 1].number())
        };
        if rows.windows(2).all(|pair| step(pair) >= strict.into()) {
            return;
        }
        // The rules within a row have been met, so a row may have ties if it has them now.
        let mut gaps: Vec<i128> = Vec::new();
        for row in &rows {
            let has_tie = row.windows(2).any(|pair| pair[0] == pair[1]);
            gaps.extend((1..=row.len()).map(|next| i128::from(if next == row.len() { strict } else { !has_tie })));
        }
        let mut values: Vec<i64> = rows.iter().flatten().map(|atom| atom.number()).collect();
        values.sort_unstable();
        let mut floor = self.frame[argument.class(start)].low;
        let last = self.frame[argument.class(start + rows[0].len() - 1)];
        let mut ceiling = last.high + i128::from(strict) - gaps.iter().sum::<i128>();
        for ((atom, value), gap) in rows.into_iter().flatten().zip(values).zip(gaps) {
            atom.set(Interval::new(floor, ceiling).nearest(value));
            (floor, ceiling) = (i128::from(atom.number()) + gap, ceiling + gap);
        }
    }
}
