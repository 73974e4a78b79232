//! Splits work among machines.

use std::str::FromStr;

/// One of several equal parts of a batch, written `K/N` with K from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// Whether the item at `position`, from 0, is in `shard`. Without one, all are.
    pub(crate) fn includes(shard: Option<Shard>, position: u64) -> bool {
        shard.is_none_or(|shard| position % shard.count == shard.index)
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
