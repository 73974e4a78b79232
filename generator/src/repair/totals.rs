//! Bounded sums and products, of values or of lengths.

use judge_cases::constraint::Fold;

use super::Repair;
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Path;
use crate::solver::{Interval, Term};

impl Repair<'_> {
    pub(super) fn total(
        &mut self,
        path: &Path,
        fold: Fold,
        least: Option<&Term>,
        most: Option<&Term>,
        drafts: &mut [Draft],
    ) {
        let argument = &self.model.arguments[path.argument];
        let class = argument.class_at(path);
        let range = self.frame[argument.levels.get(path.indices.len()).map_or(class, |level| level.length)];
        let low = least.map_or(Interval::ALL.low, |term| term.range(&self.frame).low);
        let allowed = Interval::new(low, most.map_or(Interval::ALL.high, |term| term.range(&self.frame).high));
        let mut parts = drafts[path.argument].select(&path.indices);
        self.random.shuffle(&mut parts);
        if fold == Fold::Product {
            return limit_product(&mut parts, range, allowed);
        }
        if !meet_sum(&mut parts, range, allowed) && range.low > 0 && path.indices.len() == 1 {
            let draft = &mut drafts[path.argument];
            draft.set(draft.number().min(Interval::ALL.nearest(allowed.high / range.low)));
        }
    }
}

/// Moves `parts` within `range`, each in proportion to its room, until their sum is `allowed`. False if it cannot be.
fn meet_sum(parts: &mut [&mut Draft], range: Interval, allowed: Interval) -> bool {
    let sum: i128 = parts.iter().map(|part| i128::from(part.number())).sum();
    let mut change = sum.min(allowed.high).max(allowed.low) - sum;
    let end = if change < 0 { range.low } else { range.high };
    let mut room = end * parts.len() as i128 - sum;
    for part in parts {
        let own = end - i128::from(part.number());
        let step =
            if room.abs() <= change.abs() { own } else { change.checked_mul(own).map_or(own, |share| share / room) };
        part.set(range.nearest(i128::from(part.number()) + step));
        (change, room) = (change - step, room - own);
    }
    change == 0
}

fn limit_product(parts: &mut [&mut Draft], range: Interval, allowed: Interval) {
    let mut room = if allowed.low < 0 { allowed.high.min(-allowed.low) } else { allowed.high };
    for part in parts {
        part.set(range.nearest(Interval::new(-room, room).nearest(part.number())));
        room /= i128::from(part.number()).abs().max(1);
    }
}
