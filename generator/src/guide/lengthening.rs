//! Finds an overflow at a size that the reference cannot reach.
//!
//! On a regular family of inputs the reference's output is often a polynomial in the length. That gives the output for
//! any length, unless the problem changes its ways further on. So an answer is blamed only where it leaves the
//! polynomial by what a 32-bit or 64-bit integer loses when it wraps.

use judge_cases::{Input, Signature, Type};

use super::family::{Extent, Family};
use super::{Bench, Lead, Subject, Tactic};

const FAMILIES: usize = 30;
/// Lengths are even, so that two values in turn make one polynomial.
const STRIDE: i64 = 2;
/// The outputs that a polynomial is read from, of which the last three only confirm it.
const POINTS: i64 = 8;
/// A length at which it is confirmed again.
const FARTHER: i64 = 60;
/// What the wrapped number may have been divided by since, and how often it may have wrapped at the first difference.
const DIVISORS: [i128; 5] = [1, 2, 3, 4, 6];
const MOST_WRAPS: i128 = 64;

#[derive(Default)]
pub struct Lengthening {
    families: usize,
}

impl Tactic for Lengthening {
    fn round(&mut self, bench: &mut Bench<'_>) -> Option<()> {
        let (space, model) = (bench.space, &*bench.space.model);
        let Signature::Function(function) = &space.given.signature else { return None };
        let is_numeric = bench.whole.framing.is_some() || matches!(function.output(), Type::Int | Type::Long);
        let typical = Family::typical(space).filter(|it| is_numeric && it.longest(model) > 10 * FARTHER)?;
        let family = typical.regular(space, bench.random);
        // An input whose result does not fit is invalid.
        let most =
            if *function.output() == Type::Int && bench.whole.framing.is_none() { i32::MAX.into() } else { i64::MAX };
        if let Some((input, output)) = departure(&family, most, bench) {
            bench.propose_expecting(input, Lead::Formula, output);
        }
        self.families += 1;
        (self.families < FAMILIES).then_some(())
    }
}

/// The shortest member of `family` on which the answer overflows, with the right output.
fn departure(family: &Family, most: i64, bench: &mut Bench<'_>) -> Option<(Input, i64)> {
    let space = bench.space;
    let member = |step: i64| family.member(space, Extent::Length(STRIDE * (step + 2)));
    let small: Vec<Input> = (0..POINTS).map(member).collect::<Option<_>>()?;
    let outputs = bench.run(Subject::Reference, &small)?.into_iter().map(|run| run.output?.as_int().map(i128::from));
    let outputs: Vec<i128> = outputs.collect::<Option<_>>()?;
    let formula = Formula::through(&outputs, space.given.modulus)?;
    let due = |step: i64| formula.at(step).filter(|due| due.abs() <= most.into());
    let mut given = |subject, step: i64| Some(i128::from(bench.run_one(subject, &member(step)?)?.output?.as_int()?));
    let mut right = FARTHER / STRIDE;
    [Subject::Reference, Subject::Answer].into_iter().all(|it| given(it, right) == due(right)).then_some(())?;
    let longest = family.longest(&space.model) / STRIDE - 2;
    let mut wrong = std::iter::successors(Some(longest), |step| Some(step * 7 / 8).filter(|it| *it > right))
        .find(|it| due(*it).is_some())?;
    let mut output = given(Subject::Answer, wrong).filter(|output| Some(*output) != due(wrong))?;
    while wrong - right > 1 {
        let middle = right.midpoint(wrong);
        match given(Subject::Answer, middle)? {
            same if Some(same) == due(middle) => right = middle,
            other => (wrong, output) = (middle, other),
        }
    }
    formula.is_wrapping(due(wrong)? - output).then_some((member(wrong)?, due(wrong)? as i64))
}

/// A polynomial by its forward differences.
struct Formula {
    differences: Vec<i128>,
    modulus: Option<i128>,
}

impl Formula {
    fn through(outputs: &[i128], modulus: Option<i128>) -> Option<Formula> {
        let reduced = |n: i128| modulus.map_or(n, |modulus| n.rem_euclid(modulus));
        let (mut row, mut differences) = (outputs.to_vec(), Vec::new());
        while row.iter().any(|it| *it != 0) {
            differences.push(row[0]);
            row = row.windows(2).map(|pair| reduced(pair[1] - pair[0])).collect();
        }
        (row.len() >= 3).then_some(Formula { differences, modulus })
    }

    fn at(&self, step: i64) -> Option<i128> {
        let reduced = |n: i128| self.modulus.map_or(n, |modulus| n.rem_euclid(modulus));
        let (mut sum, mut binomial) = (0i128, 1i128);
        for (order, difference) in (1..).zip(&self.differences) {
            sum = reduced(sum.checked_add(difference.checked_mul(reduced(binomial))?)?);
            binomial = binomial * (i128::from(step) + 1 - order) / order;
        }
        Some(sum)
    }

    fn is_wrapping(&self, lost: i128) -> bool {
        let is_lost = |wrapped: i128, divisor: i128| match self.modulus {
            Some(modulus) => (lost * divisor - wrapped).rem_euclid(modulus) == 0,
            None => (lost * divisor - wrapped).abs() < 2 * divisor,
        };
        let wraps = (-MOST_WRAPS..=MOST_WRAPS).filter(|times| *times != 0).flat_map(|times| [times << 32, times << 64]);
        wraps.into_iter().any(|wrapped| DIVISORS.into_iter().any(|divisor| is_lost(wrapped, divisor)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polynomial_is_continued_and_nothing_else_is() {
        let pairs = |n: i128| 1_000_000_000 * n * (n - 1) / 2;
        let first = |f: &dyn Fn(i128) -> i128| Vec::from_iter((0..POINTS.into()).map(f));
        assert_eq!(Formula::through(&first(&pairs), None).unwrap().at(50_000), Some(pairs(50_000)));
        let reduced = Formula::through(&first(&|n| pairs(n) % 998_244_353), Some(998_244_353)).unwrap();
        assert_eq!(reduced.at(50_000), Some(pairs(50_000) % 998_244_353));
        assert!(Formula::through(&first(&|n| 1 << n), None).is_none());
    }

    #[test]
    fn only_a_wrap_explains_a_difference() {
        let plain = Formula { differences: Vec::new(), modulus: None };
        assert_eq!([1 << 32, 1 << 31, 1, 100_000].map(|lost| plain.is_wrapping(lost)), [true, true, false, false]);
        let reduced = Formula { modulus: Some(1_000_000_007), ..plain };
        assert_eq!([(1 << 32) % 1_000_000_007, 7].map(|lost| reduced.is_wrapping(lost)), [true, false]);
    }
}
