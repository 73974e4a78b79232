//! How a cost grows with the size of the input.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A class of growth in a problem's size, `n`. They are ordered from the slowest growing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Growth {
    Constant,
    Logarithmic,
    Root,
    Linear,
    Linearithmic,
    ThreeHalves,
    Quadratic,
    QuadraticLog,
    Cubic,
    Quartic,
    /// Or faster, as a factorial is.
    Exponential,
}

/// Each class with its name, and what else people write for it.
const NAMES: [(Growth, &str, &[&str]); 11] = [
    (Growth::Constant, "1", &["constant"]),
    (Growth::Logarithmic, "log n", &["lgn", "logarithmic"]),
    (Growth::Root, "sqrt n", &["√n"]),
    (Growth::Linear, "n", &["linear"]),
    (Growth::Linearithmic, "n log n", &["nlgn"]),
    (Growth::ThreeHalves, "n sqrt n", &["n√n", "n^1.5"]),
    (Growth::Quadratic, "n^2", &["n²", "n2", "nn", "quadratic"]),
    (Growth::QuadraticLog, "n^2 log n", &["n²logn"]),
    (Growth::Cubic, "n^3", &["n³", "n3", "cubic"]),
    (Growth::Quartic, "n^4", &["n⁴", "n4"]),
    (Growth::Exponential, "exponential", &["2^n", "n2^n", "n!"]),
];

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

/// Reads a class with or without its `O(…)`, spaces and signs of multiplication.
impl FromStr for Growth {
    type Err = String;

    fn from_str(text: &str) -> Result<Growth, String> {
        let bare = |text: &str| text.replace([' ', '(', ')', '*', '·'], "");
        let lower = text.trim().to_lowercase();
        let typed = bare(lower.strip_prefix("o(").unwrap_or(&lower));
        let found = NAMES.iter().find(|(_, name, others)| bare(name) == typed || others.contains(&&*typed));
        let names = || NAMES.map(|(_, name, _)| name).join(", ");
        found
            .map(|(growth, ..)| *growth)
            .ok_or_else(|| format!("`{text}` is no class of growth: write one of {}", names()))
    }
}

impl Serialize for Growth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Growth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Growth, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_read_as_people_write_it() {
        assert!(NAMES.iter().all(|(growth, ..)| growth.to_string().parse() == Ok(*growth)));
        let read = ["O(N * log(N))", "nlogn", "n**2", "O(1)"].map(|text| text.parse::<Growth>().unwrap().to_string());
        assert_eq!(read, ["n log n", "n log n", "n^2", "1"]);
        assert!("n + m".parse::<Growth>().is_err());
    }
}
