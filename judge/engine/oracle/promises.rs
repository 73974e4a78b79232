//! Tests a page's promises about the result by what the reference does.

use judge_cases::constraint::Promise;
use judge_cases::{Input, Problem, Signature, Type, Value};

use super::ties::{Probe, Solved, leaves_a_twin};
use super::{Grading, ProblemOracle};
use crate::engine::{Candidate, Spec, Status, elements};
use crate::policy::{CALIBRATION_DRAWS, LARGEST_CALIBRATED};

const NEVER_EMPTY: &str =
    "The page promises that a result exists, and the reference gives one even where there may be none.";
const NEVER_TIED: &str =
    "The page promises that the result is unique, and the reference does not show where it is not.";

/// What the reference does on small inputs, most of which keep no promise.
#[derive(Default)]
pub struct Calibration {
    /// Whether it ever fails or says that it found nothing.
    finds_nothing: bool,
    /// Whether its results run below -1, which is then a number like any other.
    is_signed: bool,
    /// The ways to look for a tie that hold good on this problem.
    probes: Vec<Probe>,
    shows_ties: bool,
}

impl<'a> Spec<'a> {
    pub(super) fn promises(&self, promise: &Promise) -> bool {
        self.problem.constraints.promises().any(|own| own == promise)
    }

    /// Whether the reference has a say in which inputs are valid, so that it may fail on some.
    pub(super) fn heeds_the_reference(&self) -> bool {
        self.problem.constraints.promises().next().is_some() || self.problem.is_cross_checked
    }

    /// Whether a generated input on which the reference fails is taken to be invalid.
    pub(super) fn has_doubtful_inputs(&self) -> bool {
        !self.gaps.is_empty() || self.heeds_the_reference()
    }

    /// Whether only the reference's output can show that an input is valid.
    pub(in crate::engine) fn needs_a_result(&self) -> bool {
        self.problem.constraints.promises().any(|promise| *promise != Promise::NoOverflow)
    }

    /// The promise that nothing can test, which leaves every generated input in doubt.
    pub fn untested_promise(&'a self) -> Option<&'static str> {
        let is_open = |promise| !self.problem.is_vouched_for() && self.promises(&promise);
        let checks_own_result = !self.problem.comparison.output_rules.lines.is_empty();
        // A made-up result does not follow its input when that is rearranged, so it is dropped as a tie.
        let is_tested = || self.calibration().finds_nothing || self.calibration().shows_ties;
        if is_open(Promise::Exists) && !checks_own_result && !is_tested() {
            return Some(NEVER_EMPTY);
        }
        (is_open(Promise::Unique) && !self.calibration().shows_ties).then_some(NEVER_TIED)
    }

    fn calibration(&'a self) -> &'a Calibration {
        // A reference that cannot be run is reported by whoever asks it next.
        self.calibration.get_or_init(|| self.calibrate().unwrap_or_default())
    }

    fn calibrate(&'a self) -> anyhow::Result<Calibration> {
        let mut oracle = self.oracle(Grading::Live);
        let draws =
            self.space.iter().flat_map(|space| (0..CALIBRATION_DRAWS).filter_map(|index| space.sample(0, index)));
        let inputs: Vec<Input> = draws.filter(|input| elements(input) <= LARGEST_CALIBRATED).collect();
        let results = oracle.results(inputs.clone())?;
        let is_signed = results.iter().flatten().any(|result| any_number(result, &mut |n| n < -1));
        // One that collects rows may return none for some impossible inputs, and a few for others.
        let collects =
            self.problem.signature.members().any(|member| matches!(member.output().item(), Some(Type::List(_))));
        let is_nothing = |result: &Value| self.is_nothing(result) && !is_signed && !collects;
        let finds_nothing = results.iter().any(|result| result.as_ref().is_none_or(is_nothing));
        let found =
            |(input, result): (Input, Option<Value>)| Some((input, result.filter(|it| !it.means_nothing_found())?));
        let solved: Vec<Solved> = inputs.into_iter().zip(results).filter_map(found).collect();
        let (probes, shows_ties) =
            if self.promises(&Promise::Unique) { oracle.sound_probes(&solved)? } else { Default::default() };
        tracing::debug!("the reference ever finds nothing: {finds_nothing}; shows ties: {shows_ties}, by {probes:?}");
        Ok(Calibration { finds_nothing, is_signed, probes, shows_ties })
    }

    /// Whether `result` is a way to say "not found" that no example has as its real result.
    pub(super) fn is_nothing(&self, result: &Value) -> bool {
        let is_untouched = |items: &[Value]| items.len() > 1 && items.iter().all(|item| *item == Value::Int(0));
        let is_sentinel = result.means_nothing_found()
            || result.as_list().is_some_and(is_untouched)
            || result.as_int().is_some_and(is_infinity);
        is_sentinel
            && matches!(self.problem.signature, Signature::Function(_))
            && self.problem.cases.iter().all(|case| case.expected.as_ref() != Some(result))
    }

    /// Whether a generated `candidate`, whose expected output has been asked for, visibly breaks a promise.
    fn breaks_a_promise(&self, Candidate { input, expected, .. }: &Candidate) -> bool {
        let Problem { constraints, comparison, signature, .. } = &self.problem;
        constraints.promises().any(|promise| match (promise, expected) {
            (Promise::NoOverflow, _) => may_overflow(input),
            (Promise::Exists, Some(result)) => {
                self.is_nothing(result)
                    || comparison.output_rules.check_output(signature, input, result, result).is_err()
            }
            (Promise::Between(least, most), Some(result)) => {
                any_number(result, &mut |n| !(*least..=*most).contains(&n.into()))
            }
            (Promise::MostItems(most), Some(Value::List(items))) => items.len() > *most,
            (Promise::MostItems(most), Some(Value::String(text))) => text.chars().count() > *most,
            _ => false,
        })
    }
}

impl ProblemOracle<'_> {
    /// Drops the generated candidates that break a promise. Ties are costly to find, so a check waits for a failure.
    pub(super) fn drop_suspects(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()> {
        for candidate in batch.iter_mut().filter(|it| it.status == Status::New && !it.is_written()) {
            if self.spec.breaks_a_promise(candidate) || self.grading != Grading::Live && self.is_tied(candidate)? {
                self.spec.log_drop(&candidate.input, &"it may break a promise about the result");
                (candidate.status, candidate.expected) = (Status::Suspect, None);
            }
        }
        Ok(())
    }

    /// Whether a generated `candidate` has several results, where one was promised.
    pub(super) fn is_tied(&mut self, candidate: &Candidate) -> anyhow::Result<bool> {
        let is_promised = self.spec.promises(&Promise::Unique) && !candidate.is_written();
        let is_found = |result: &Value| !result.means_nothing_found() || self.spec.calibration().is_signed;
        let Some(expected) = candidate.expected.as_ref().filter(|it| is_promised && is_found(it)) else {
            return Ok(false);
        };
        if leaves_a_twin(&candidate.input, expected) {
            return Ok(true);
        }
        for probe in &self.spec.calibration().probes {
            if self.bears_out(*probe, &candidate.input, expected)? == Some(false) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The numbers that stand for infinity in a search that found nothing.
fn is_infinity(n: i64) -> bool {
    [i32::MAX.into(), 1 << 30, 0x3f3f_3f3f, 1_000_000_000, 10_i64.pow(18), i64::MAX].contains(&n.saturating_abs())
        || n == i64::from(i32::MIN)
}

fn any_number(value: &Value, test: &mut impl FnMut(i64) -> bool) -> bool {
    match value {
        Value::Int(n) => test(*n),
        Value::List(items) => items.iter().any(|item| any_number(item, test)),
        _ => false,
    }
}

/// Whether some way to combine the numbers of `input` passes 32 bits. The steps of a reference cannot be watched.
fn may_overflow(input: &[Value]) -> bool {
    fn texts<'v>(value: &'v Value, found: &mut Vec<&'v str>) {
        found.extend(value.as_str());
        value.as_list().into_iter().flatten().for_each(|item| texts(item, found));
    }
    let (mut product, mut written) = (1.0, Vec::new());
    for value in input {
        texts(value, &mut written);
        any_number(value, &mut |n| {
            product *= (n as f64).abs().max(1.0);
            false
        });
    }
    let operands = written.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
    let operands = operands.filter_map(|digits| digits.parse::<f64>().ok());
    // A sum of ones can be multiplied too, so each counts as 2.
    let reached: f64 = match written.iter().any(|text| text.contains('*') || text.contains("mult")) {
        true => operands.map(|operand| operand.max(2.0)).product(),
        false => operands.sum(),
    };
    product.max(reached) > f64::from(i32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_that_could_combine_past_32_bits_may_overflow() {
        let overflows = |json: &str| may_overflow(&[serde_json::from_str(json).unwrap()]);
        assert!(!overflows("[1, -1, 0, 46340, 46340]") && overflows("[0, 46341, -46341]"));
        assert!(!overflows(r#""50000 + 50000""#) && overflows(r#"["50000", "50000", "*"]"#));
    }
}
