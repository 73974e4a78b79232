//! The share of a problem's fixed suite that an answer passes, and the tables that rank answers by it.

mod estimate;
pub mod merge;
pub mod ranking;
pub mod samples;
pub mod table;

use std::fmt;

use serde::{Deserialize, Serialize};

/// How many cases of the suite were passed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The cases with a right output within the limits.
    pub passed: u64,
    /// All the cases.
    pub total: u64,
    /// The same for each kind of case.
    pub groups: Groups,
    /// A hash of the suite's inputs. Two scores are comparable if they have the same.
    pub suite: String,
}

/// A score by kind of case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Groups {
    /// The cases that the statement shows.
    pub examples: Share,
    /// The other written cases, and the corners of the domain.
    pub edge: Share,
    /// The smallest inputs, and random ones.
    pub small: Share,
    /// Inputs of about the largest size.
    pub large: Share,
}

/// So many cases of so many. It displays as `3/4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Share {
    /// The cases with a right output within the limits.
    pub passed: u64,
    /// All the cases.
    pub total: u64,
}

/// A kind of case. A suite runs them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Group {
    Examples,
    Edge,
    Small,
    Large,
}

impl Group {
    pub const NAMES: [&str; 4] = ["examples", "edge", "small", "large"];
}

impl Score {
    /// The score on the suite with this hash, given the group of each case and whether it was passed.
    pub(crate) fn of(suite: &str, cases: impl IntoIterator<Item = (Group, bool)>) -> Score {
        let mut shares = [Share::default(); 4];
        for (group, is_passed) in cases {
            shares[group as usize].passed += u64::from(is_passed);
            shares[group as usize].total += 1;
        }
        let [examples, edge, small, large] = shares;
        Score {
            passed: shares.iter().map(|share| share.passed).sum(),
            total: shares.iter().map(|share| share.total).sum(),
            groups: Groups { examples, edge, small, large },
            suite: suite.to_owned(),
        }
    }

    /// In the order of [`Group::NAMES`].
    pub(crate) fn shares(&self) -> [Share; 4] {
        [self.groups.examples, self.groups.edge, self.groups.small, self.groups.large]
    }

    /// From 0 to 1.
    pub(crate) fn fraction(&self) -> f64 {
        self.passed as f64 / self.total.max(1) as f64
    }

    /// As `75% (3/4)`. It is rounded down, so that only a full score is 100%.
    pub(crate) fn brief(&self) -> String {
        format!("{}% ({}/{})", u128::from(self.passed) * 100 / u128::from(self.total.max(1)), self.passed, self.total)
    }

    /// The whole score, then each group that has cases.
    pub(crate) fn in_words(&self) -> String {
        let groups = Group::NAMES.iter().zip(self.shares()).filter(|(_, share)| share.total > 0);
        groups.fold(format!("score {}", self.brief()), |line, (name, share)| format!("{line} · {name} {share}"))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.passed, self.total)
    }
}
