//! How much a piece of work may use.

use std::ops::{Add, Sub};
use std::time::Duration;

/// What may be spent, or has been. Work ends when any part is used up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// Of the answer, the problem's own code and the judge together.
    pub cpu: Duration,
    /// For an answer that sleeps, or that keeps being restarted.
    pub wall: Duration,
    /// For work that must end at the same point on any machine.
    pub batches: u64,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget { cpu: Duration::MAX, wall: Duration::MAX, batches: u64::MAX };

    pub const fn time(cpu: Duration, wall: Duration) -> Budget {
        Budget { cpu, wall, ..Budget::UNLIMITED }
    }

    /// What is left after `spent`, if anything is.
    pub fn after(self, spent: Budget) -> Option<Budget> {
        (spent.cpu < self.cpu && spent.wall < self.wall && spent.batches < self.batches).then(|| self - spent)
    }
}

impl Add for Budget {
    type Output = Budget;

    fn add(self, other: Budget) -> Budget {
        Budget { cpu: self.cpu + other.cpu, wall: self.wall + other.wall, batches: self.batches + other.batches }
    }
}

impl Sub for Budget {
    type Output = Budget;

    fn sub(self, other: Budget) -> Budget {
        Budget {
            cpu: self.cpu.saturating_sub(other.cpu),
            wall: self.wall.saturating_sub(other.wall),
            batches: self.batches.saturating_sub(other.batches),
        }
    }
}
