//! Inputs at the edges of the domain.

use judge_cases::Input;

use crate::Space;
use crate::chance::{Chance, stream};

const MOST: usize = 14;
const ATTEMPTS: u64 = 200;

impl Space {
    /// About a dozen boundary and largest inputs, each with why it is there. They depend on no seed and no constants.
    pub fn extremes(&self) -> Vec<(Input, String)> {
        let names = self.given.signature.input_names();
        let count = self.model.system.bounds.len();
        let mut aims = vec![(0, true, true, 0, "every argument at its greatest".to_owned())];
        aims.push((0, false, false, 0, "every argument at its least".to_owned()));
        for (first, name) in names.iter().enumerate().take(count) {
            aims.push((first, true, false, 0, format!("{name} at its greatest, the rest at their least")));
            aims.push((first, false, true, 0, format!("{name} at its least, the rest at their greatest")));
            aims.push((first, true, true, 1, format!("{name} just below its greatest")));
        }
        let mut found: Vec<(Input, String)> = Vec::new();
        for (first, first_high, rest_high, inset, why) in aims {
            let corner = (0..ATTEMPTS).find_map(|attempt| {
                let (mut random, system) = (stream(0, attempt), &self.model.system);
                let order = (first..count).chain(0..first);
                self.integers(&system.solve(system.bounds.clone(), order, |variable, range, _| {
                    let (high, inset) = if variable == first { (first_high, inset) } else { (rest_high, 0) };
                    let inset = inset + i128::from(random.scaled(attempt));
                    range.nearest(if high { range.high - inset } else { range.low + inset })
                })?)
            });
            found
                .extend(corner.filter(|input| found.iter().all(|(other, _)| other != input)).map(|input| (input, why)));
        }
        found.truncate(MOST);
        found
    }
}
