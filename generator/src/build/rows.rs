//! Rows of several types, such as queries and updates.

use super::{Builder, Palette};
use crate::chance::{Chance, stream};
use crate::draft::Draft;
use crate::model::RowForm;
use crate::solver::Interval;

impl Builder<'_> {
    /// Mostly an even mix, since a query shows a fault only after an update.
    pub(super) fn typed_rows(&mut self, forms: &[RowForm], length: usize) -> Draft {
        let palette = |range: &Interval| {
            let mut random = stream(self.style.palette_seed, 0);
            Palette::new(self.style.tone, *range, 1, self.style.reach, &self.constants.numbers, &mut random)
        };
        let palettes: Vec<Vec<Palette>> =
            forms.iter().map(|form| form.columns().iter().map(palette).collect()).collect();
        let favourite = self.random.below(forms.len());
        let odds_of_another = self.random.choose([1, 1, 1, 4]);
        let row = |position: usize| {
            let form = match self.style.is_plain {
                true => position % forms.len(),
                false if self.random.one_in(odds_of_another) => self.random.below(forms.len()),
                false => favourite,
            };
            let row = forms[form].row(|column, range| {
                let value = match self.style.is_plain {
                    true => palettes[form][column].nth(column - column.min(1), self.random),
                    false => palettes[form][column].draw(self.random),
                };
                if range.contains(value) { value } else { self.random.among(range) }
            });
            row.unwrap_or(Draft::blank(1))
        };
        (0..length).map(row).collect()
    }
}
