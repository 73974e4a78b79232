//! Literals found in source code or prose. A program often goes wrong exactly at a value that it mentions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// More would only dilute the ones that matter.
const MOST: usize = 400;

const NUMBER: &str = r"0[xX][0-9a-fA-F_]+|0[bB][01_]+|\d[\d_']*(?:\.\d+)?(?:[eE]\+?\d+)?";

/// A number, perhaps raised or shifted, perhaps with an offset: `7`, `1L << 20`, `10**9 + 7`.
static ARITHMETIC: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = format!(r"\b({NUMBER})\w*(?:\s*(\*\*|\^|<<)\s*(\d+))?(?:\)?\s*([+*-])\s*({NUMBER}))?");
    Regex::new(&pattern).expect("the pattern is valid")
});

static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""([^"\n\\]{1,40})"|'([^'\n\\]{1,40})'"#).expect("the pattern is valid"));

/// Values worth trying.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    /// Each number found, its negation and their neighbours, sorted.
    pub numbers: Vec<i64>,
    /// Each quoted text.
    pub texts: Vec<String>,
}

impl Constants {
    pub fn read(&mut self, source: &str) {
        let found = ARITHMETIC.captures_iter(source).flat_map(|parts| values(&parts)).flatten();
        let found = found.filter_map(|n| i64::try_from(n).ok()).take(MOST);
        let around = |n: i64| [n.saturating_sub(1), n, n.saturating_add(1)];
        self.numbers.extend(found.flat_map(around).flat_map(|n| [n, n.saturating_neg()]));
        self.numbers.sort_unstable();
        self.numbers.dedup();

        let quoted = QUOTED.captures_iter(source).filter_map(|parts| parts.get(1).or(parts.get(2))).take(MOST);
        self.texts.extend(quoted.map(|text| text.as_str().to_owned()));
        self.texts.sort_unstable();
        self.texts.dedup();
    }
}

/// The distinct numbers that `source` writes, ascending. Of `10**9 + 7`, only the whole is one.
pub fn literals(source: &str) -> Vec<u128> {
    let own = |parts: Captures| {
        let [_, raised, operand, whole] = values(&parts);
        let is_offset = raised.is_some_and(|it| it >= 1 << 20);
        if is_offset { [whole.or(raised), None] } else { [raised, operand] }
    };
    let found = ARITHMETIC.captures_iter(source).flat_map(own).flatten().take(MOST);
    found.map(i128::unsigned_abs).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The number after the word "modulo", or a short form of it.
pub fn modulus(statement: &str) -> Option<i128> {
    let after = |(at, _): (usize, &str)| statement[at..].chars().take(40).collect::<String>();
    let found = statement.match_indices("mod").map(after).flat_map(|words| literals(&words).pop());
    found.filter_map(|number| i128::try_from(number).ok()).find(|number| (1000..1 << 62).contains(number))
}

/// The value of each stage of a match of [`ARITHMETIC`].
fn values(parts: &Captures) -> [Option<i128>; 4] {
    let text = |group: usize| parts.get(group).map(|part| part.as_str());
    let (base, operand) = (text(1).and_then(number), text(5).and_then(number));
    let exponent = text(3).and_then(|digits| digits.parse().ok());
    let raised = match (base, text(2), exponent) {
        (Some(base), Some("<<"), Some(exponent)) => 2i128.checked_pow(exponent).and_then(|p| p.checked_mul(base)),
        (Some(base), Some(_), Some(exponent)) => base.checked_pow(exponent),
        _ => base,
    };
    let whole = raised.zip(operand).and_then(|(a, b)| match text(4)? {
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        _ => a.checked_mul(b),
    });
    [base, raised, operand, whole]
}

fn number(literal: &str) -> Option<i128> {
    let digits = literal.replace(['_', '\''], "").to_lowercase();
    match digits.split_at_checked(2) {
        Some(("0x", hexadecimal)) => i128::from_str_radix(hexadecimal, 16).ok(),
        Some(("0b", binary)) => i128::from_str_radix(binary, 2).ok(),
        _ => digits.parse().ok().or_else(|| digits.parse::<f64>().ok().map(|x| x as i128)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_literals_as_any_language_writes_them() {
        let mut constants = Constants::default();
        constants.read("a = -1500; b = 10 ** 9 + 7; c = 1L << 20; d = 2e9+11; e = 0x3f3f; f = 70_000u64; x86 = 'no'");
        for expected in [-1500, 1501, 1_000_000_007, 1 << 20, 2_000_000_011, 0x3f3f, 70_000] {
            assert!(constants.numbers.contains(&expected), "{expected} is missing");
        }
        assert!(!constants.numbers.contains(&86));
        assert_eq!(constants.texts, ["no"]);
    }

    #[test]
    fn a_modulus_is_one_literal() {
        assert_eq!(literals("h = (h * 131 + 1) % (10**9 + 7) % (2**63 - 1)"), [1, 131, 1_000_000_007, (1 << 63) - 1]);
        assert_eq!(modulus("Model 2000 ways, and return the count modulo 10^9 + 7."), Some(1_000_000_007));
    }
}
