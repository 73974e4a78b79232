//! What `compare` finds, as plain data.

use judge_cases::Growth;
use judge_cases::sorting::Arrange;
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
    /// The best growth among the problem's own solutions, where they state theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Best>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Best {
    pub time: Growth,
    /// Beyond the output.
    pub space: Option<Growth>,
    pub solution: String,
}

/// How one answer's costs grow. A class that cannot be told is `unclear`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Complexity {
    /// Of the time, on typical inputs and on the worst that were found.
    #[serde(serialize_with = "or_unclear")]
    pub growth: Option<Growth>,
    #[serde(serialize_with = "or_unclear")]
    pub worst: Option<Growth>,
    pub worst_shape: Option<&'static str>,
    /// Of what a call holds beyond its input, and beyond its output too.
    #[serde(serialize_with = "or_unclear")]
    pub space: Option<Growth>,
    #[serde(serialize_with = "or_unclear")]
    pub extra_space: Option<Growth>,
    /// Of the time, as each of several sizes grows alone.
    pub sizes: Vec<GrowthIn>,
    /// Whether the classes come from counted work. If not, `growth` comes from the times, and any others are as stated.
    pub counted: bool,
    /// About the size from which a call would exceed the time limit.
    pub too_slow_from: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<Better>,
    pub typical_work: Vec<Cost>,
    pub worst_work: Vec<Cost>,
    pub space_bytes: Vec<Cost>,
}

impl Complexity {
    /// The class that an interviewer asks for.
    pub fn time(&self) -> Option<Growth> {
        self.worst.or(self.growth)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct GrowthIn {
    pub size: String,
    pub growth: Growth,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Cost {
    pub size: u64,
    pub cost: u64,
}

/// The problem's own solution that grows more slowly, if one does.
#[derive(Clone, Debug, Serialize)]
pub struct Better {
    pub time: Option<String>,
    pub space: Option<String>,
}

/// The name of `class`.
pub fn named(class: Option<Growth>) -> String {
    class.map_or("unclear".to_owned(), |class| class.to_string())
}

fn or_unclear<S: Serializer>(class: &Option<Growth>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&named(*class))
}

/// One answer's verdict and, if it is right, its times.
#[derive(Clone, Debug, Serialize)]
pub struct Contestant {
    #[serde(flatten)]
    pub report: Report,
    /// What `pairs` calls it: its `answer`, with its entry if that is needed to tell it from another.
    pub name: String,
    #[serde(flatten)]
    pub complexity: Complexity,
    /// The slope of time against size at the larger sizes, on logarithmic scales.
    pub exponent: Option<f64>,
    /// Empty for an answer that is not ranked.
    pub points: Vec<Point>,
    /// Whether it remembers results, and so was timed in a fresh process for every call.
    pub cold: bool,
}

impl Contestant {
    pub fn untimed(name: String, report: Report) -> Contestant {
        Contestant { report, name, complexity: Complexity::default(), exponent: None, points: Vec::new(), cold: false }
    }

    /// Whether it has a row in the tables.
    pub fn is_ranked(&self) -> bool {
        !self.points.is_empty() || self.complexity.counted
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
    /// What `n` stands for. An argument may have that name too.
    pub fn legend(&self) -> String {
        let is_taken = self.size.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "n");
        format!("n = {}{}", self.size, if is_taken { " (the problem's own n)" } else { "" })
    }

    /// The timed answers, fastest first: those that got furthest, then by their time there.
    pub fn ranking(&self) -> Vec<&Contestant> {
        let mut ranked: Vec<&Contestant> = self.results.iter().filter(|result| result.is_ranked()).collect();
        let end = |result: &Contestant| result.points.last().map_or((0, 0.0), |point| (point.size, point.seconds));
        ranked.arrange_by(|a, b| end(b).0.cmp(&end(a).0).then(end(a).1.total_cmp(&end(b).1)));
        ranked
    }

    /// The largest size at which every timed answer has a time.
    pub fn common_size(&self) -> Option<u64> {
        let timed = || self.results.iter().map(|result| &result.points).filter(|points| !points.is_empty());
        let is_common = |size: &u64| timed().all(|points| points.iter().any(|point| point.size == *size));
        timed().next()?.iter().map(|point| point.size).rfind(is_common)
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
