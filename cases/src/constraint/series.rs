//! Sparse sets of integers.

/// An endless, ascending series of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Series {
    /// 2, 3, 5 and so on. Beyond 63 bits every number passes for one.
    Primes,
    /// The powers of this base, which is at least 2, from 1.
    Powers(u32),
}

impl Series {
    /// The greatest member that is at most `n`, or the first if there is none.
    pub fn round_down(self, n: i128) -> i128 {
        match self {
            Series::Primes => (2..=n).rev().find(|&n| is_prime(n)).unwrap_or(2),
            Series::Powers(base) => powers(base).take_while(|&power| power <= n).last().unwrap_or(1),
        }
    }

    /// The least member that is at least `n`.
    pub fn round_up(self, n: i128) -> i128 {
        match self {
            Series::Primes => (n.max(2)..=i128::MAX).find(|&n| is_prime(n)),
            Series::Powers(base) => powers(base).find(|&power| power >= n),
        }
        .unwrap_or(i128::MAX)
    }
}

fn is_prime(n: i128) -> bool {
    i64::try_from(n).map_or(true, |n| primal_check::miller_rabin(n.unsigned_abs()))
}

fn powers(base: u32) -> impl Iterator<Item = i128> {
    std::iter::successors(Some(1_i128), move |power| power.checked_mul(base.max(2).into()))
}
