//! What `compare` finds, as plain data.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Report;

/// Several answers to one problem, side by side. It serialises as the JSON document, less its `format`.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub problem: String,
    /// What a size measures.
    pub size: String,
    /// In the order given.
    pub results: Vec<Contestant>,
    pub pairs: Vec<Pair>,
    /// Whether the times varied enough to warn of.
    pub noisy: bool,
}

/// One answer's verdict and, if it is right, its times.
#[derive(Clone, Debug, Serialize)]
pub struct Contestant {
    #[serde(flatten)]
    pub report: Report,
    /// What `pairs` calls it: its `answer`, with its entry if that is needed to tell it from another.
    pub name: String,
    pub growth: Growth,
    /// The slope of time against size at the larger sizes, on logarithmic scales.
    pub exponent: Option<f64>,
    /// Empty for an answer that is not ranked.
    pub points: Vec<Point>,
    /// Whether it remembers results, and so was timed in a fresh process for every call.
    pub cold: bool,
}

impl Contestant {
    pub fn untimed(name: String, report: Report) -> Contestant {
        Contestant { report, name, growth: Growth::Unclear, exponent: None, points: Vec::new(), cold: false }
    }
}

/// One answer at one size.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Point {
    pub size: u64,
    /// The median time of a call, and its interval.
    pub seconds: f64,
    pub low: f64,
    pub high: f64,
    pub peak_bytes: u64,
}

/// Two answers at the largest size that both finished.
#[derive(Clone, Debug, Serialize)]
pub struct Pair {
    pub a: String,
    pub b: String,
    pub size: u64,
    /// `a`'s time over `b`'s, and its interval.
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
    /// None for no clear difference.
    pub faster: Option<String>,
    /// About the size from which that one leads, if the other is clearly faster below it.
    pub crossover: Option<u64>,
}

impl Comparison {
    /// The timed answers, fastest first: those that got furthest, then by their time there.
    pub fn ranking(&self) -> Vec<&Contestant> {
        let mut ranked: Vec<(&Contestant, &Point)> =
            self.results.iter().filter_map(|result| Some((result, result.points.last()?))).collect();
        ranked.sort_by(|(_, a), (_, b)| b.size.cmp(&a.size).then(a.seconds.total_cmp(&b.seconds)));
        ranked.into_iter().map(|(result, _)| result).collect()
    }

    /// The pair of these two answers, with `a` as its `a`.
    pub fn pair(&self, a: &Contestant, b: &Contestant) -> Option<Pair> {
        let find = |a: &Contestant, b: &Contestant| {
            self.pairs.iter().find(|pair| pair.a == a.name && pair.b == b.name).cloned()
        };
        let reversed = |pair: Pair| Pair {
            a: pair.b,
            b: pair.a,
            ratio: 1.0 / pair.ratio,
            low: 1.0 / pair.high,
            high: 1.0 / pair.low,
            ..pair
        };
        find(a, b).or_else(|| find(b, a).map(reversed))
    }
}

/// A class of growth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    Exponential,
    Unclear,
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Growth::Constant => "1",
            Growth::Logarithmic => "log n",
            Growth::Linear => "n",
            Growth::Linearithmic => "n log n",
            Growth::Quadratic => "n^2",
            Growth::Cubic => "n^3",
            Growth::Exponential => "exponential",
            Growth::Unclear => "unclear",
        })
    }
}

impl Serialize for Growth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
