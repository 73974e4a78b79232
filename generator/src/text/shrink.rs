//! Shrinks a text: first to fewer tests, then each test that is left.

use judge_cases::Input;

use super::Framing;
use crate::{Probe, Space};

/// Each test costs a whole round of shrinking, and a failure that needs more is about their number.
const MOST_SHRUNK_TESTS: usize = 8;
/// The most places at which stretches of one length are tried.
const MOST_STRETCHES: usize = 32;

type StillFails<'a> = &'a mut dyn FnMut(&[Input]) -> Probe;

impl Space {
    pub(crate) fn framed_shrink(&self, framing: &Framing, input: Input, still_fails: StillFails<'_>) -> Input {
        let Some(mut tests) = framing.tests(&input).filter(|tests| framing.layout.broken_by(tests).is_none()) else {
            return input;
        };
        let mut best = input;
        // Keeps the first of `offers` that fails, and gives its position.
        let mut probe = |offers: &[Vec<Input>]| {
            let texts =
                offers.iter().enumerate().filter_map(|(position, tests)| Some((position, framing.text(tests)?)));
            let (positions, mut texts): (Vec<usize>, Vec<Input>) = texts.unzip();
            match if texts.is_empty() { Probe::Passes } else { still_fails(&texts) } {
                Probe::Fails(failing) => {
                    best = texts.swap_remove(failing);
                    Probe::Fails(positions[failing])
                }
                other => other,
            }
        };
        if drop_tests(&mut tests, &mut probe).is_some() && tests.len() <= MOST_SHRUNK_TESTS {
            // A later test, once it is smaller, may let an earlier one be so too.
            for position in (0..tests.len()).chain((0..tests.len().saturating_sub(1)).rev()) {
                let with =
                    |test: &Input| [&tests[..position], std::slice::from_ref(test), &tests[position + 1..]].concat();
                let mut fails = |offers: &[Input]| probe(&Vec::from_iter(offers.iter().map(with)));
                tests[position] = self.shrink(tests[position].clone(), &mut fails);
            }
        }
        best
    }
}

/// None when told to stop.
fn drop_tests(tests: &mut Vec<Input>, probe: &mut dyn FnMut(&[Vec<Input>]) -> Probe) -> Option<()> {
    let mut length = tests.len() / 2;
    while length > 0 {
        let mut start = 0;
        for _ in 0..MOST_STRETCHES {
            if start >= tests.len() || length >= tests.len() {
                break;
            }
            let rest = [[&tests[..start], &tests[tests.len().min(start + length)..]].concat()];
            match probe(&rest) {
                Probe::Fails(_) => [*tests] = rest,
                Probe::Passes => start += length,
                Probe::Stop => return None,
            }
        }
        length /= 2;
    }
    Some(())
}
