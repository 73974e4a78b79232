//! What a caller can ask of a check.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use crate::host::sandbox::Containment;

/// How to judge. The default is what `judge check` does with no options.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A built-in problem's id or a problem folder; by default the answer's method name tells.
    pub problem: Option<String>,
    /// An answer to take as the reference.
    pub against: Option<String>,
    /// A pasted statement that gives `against` its constraints and examples.
    pub statement: Option<PathBuf>,
    /// The function or class to judge; by default each that answers the problem.
    pub entry: Option<String>,
    /// The answers' language; by default their extensions tell.
    pub language: Option<String>,
    /// A suite to run in place of the problem's own cases and the search.
    pub cases: Option<PathBuf>,
    /// The CPU time that each worker spends searching; by default 2 s or 200,000 cases.
    pub budget: Option<Duration>,
    /// Whether to run every valid input, however long that takes.
    pub exhaustive: bool,
    /// What the random inputs are drawn from.
    pub seed: u64,
    /// How many workers to run at once; by default one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// CPU time for one case, taken as given; by default the problem's, scaled to the language.
    pub time_limit: Option<Duration>,
    /// Peak bytes for one case; by default the problem's, or 512 MiB.
    pub memory_limit: Option<u64>,
    /// The part of the answers, or of a single answer's cases, to judge.
    pub shard: Option<Shard>,
    /// How much containment to insist on.
    pub containment: Containment,
    /// Whether to find out, after a failure, where else the answer fails.
    pub(crate) maps_failures: bool,
}

impl Options {
    pub(crate) fn jobs(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.jobs.map_or_else(|| *CORES, usize::from)
    }
}

/// One of several equal parts of a batch, written `K/N` with K from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// Whether the item at `position`, from 0, is in this part.
    pub(crate) fn holds(self, position: u64) -> bool {
        position % self.count == self.index
    }

    pub(crate) fn index(self) -> u64 {
        self.index
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.trim().parse().ok().zip(n.trim().parse().ok()));
        match numbers {
            Some((k @ 1u64.., count)) if k <= count => Ok(Shard { index: k - 1, count }),
            _ => Err("write K/N with K from 1 to N, such as 2/8".into()),
        }
    }
}
