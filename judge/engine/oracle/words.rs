//! Compares the plain text that two programs print, word by word.

use judge_cases::text;

use super::matching::is_close;

/// What may differ between two words that count as the same.
#[derive(Clone, Copy)]
pub struct Leeway {
    /// Whether any written output has a real number. If none has, a whole number must be printed as one.
    pub has_reals: bool,
    pub ignores_case: bool,
}

/// Where `actual` departs from `expected`.
pub fn difference(expected: &str, actual: &str, leeway: Leeway, tolerance: f64) -> Option<String> {
    let allows_reals = leeway.has_reals || has_reals(expected);
    let is_same = |due: &str, given: &str| match number(due).zip(number(given)) {
        Some((x, y)) if allows_reals && (is_real(due) || is_real(given)) => is_close(x, y, tolerance),
        _ => due == given || leeway.ignores_case && due.eq_ignore_ascii_case(given),
    };
    let mut pairs = expected.split_whitespace().zip(actual.split_whitespace()).zip(1..);
    if let Some(((due, given), place)) = pairs.find(|((due, given), _)| !is_same(due, given)) {
        let [due, given] = [due, given].map(|word| text::shorten(word, 60));
        return Some(format!("word {place} of the output is {given}, not {due}"));
    }
    let [due, given] = [expected, actual].map(|text| text.split_whitespace().count());
    (due != given).then(|| format!("the number of words in the output is {given}, not {due}"))
}

pub fn has_reals(text: &str) -> bool {
    text.split_whitespace().any(|word| word.contains('.') && is_real(word))
}

fn is_real(word: &str) -> bool {
    word.contains(['.', 'e', 'E']) && number(word).is_some()
}

/// A point needs digits after it, since `1.` numbers a line more often than it is a real.
fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|x: &f64| x.is_finite() && !word.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reals_have_the_tolerance_and_whole_numbers_have_none() {
        let is_right = |expected, actual, has_reals| {
            difference(expected, actual, Leeway { has_reals, ignores_case: false }, 1e-5).is_none()
        };
        assert!(is_right("Case 1: 0.333333333\n", "Case 1:  0.3333333333333333", false));
        assert!(is_right("0.000010000 2.0", "1e-05 2", false));
        assert!(is_right("2", "2.000000", true));
        assert!(!is_right("1000000007", "1e+09", false));
        assert!(!is_right("1000000007 0.5", "1000000008 0.5", true));
        assert!(!is_right("0.333333333", "0.33", true));
        assert!(!is_right("0.5", "0.5 0.5", true));
        assert!(!is_right("0.5", "nan", true));
    }
}
