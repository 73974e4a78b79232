//! How much a piece of work may use.

use std::time::Duration;

use derive_more::{Add, Sub};

/// What may be spent, or has been. Work ends when any part is used up.
#[derive(Clone, Copy, Debug, Default, Add, Sub)]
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
