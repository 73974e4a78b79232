//! What each thread may spend on each phase of a search.

use std::time::Duration;

use crate::engine::Budget;
use crate::policy;
use crate::resolve::options::Options;

pub struct Plan {
    /// Whether it counts batches, and so depends on no clock.
    pub is_counted: bool,
    pub whole: Budget,
    /// The blind search's part of that before the largest inputs, and before the guides.
    pub early: Budget,
    pub before_guides: Budget,
    /// The most that the largest inputs are charged.
    pub for_largest: Duration,
    pub guided: Budget,
    /// For batches that take far longer than they were meant to.
    pub forgiven: Duration,
    /// For all threads together.
    pub most_cases: u64,
}

impl Plan {
    pub fn new(options: &Options, is_for_programs: bool) -> Plan {
        if let Some(count) = options.count {
            return Plan::counted(count.div_ceil(options.jobs() as u64));
        }
        let (usual, guided_share) = match is_for_programs {
            true => (policy::PROGRAM_SEARCH_TIME, policy::GUIDED_PROGRAM_SHARE),
            false => (policy::SEARCH_TIME, policy::GUIDED_SHARE),
        };
        let whole = if options.exhaustive { Duration::MAX } else { options.budget.unwrap_or(usual) };
        let is_guided = (whole >= policy::LEAST_GUIDED_BUDGET || options.hacks) && !options.exhaustive;
        let guided = if is_guided { whole.mul_f64(guided_share) } else { Duration::ZERO };
        let early = match is_for_programs {
            true => whole.min(usual).mul_f64(policy::EARLY_PROGRAM_SHARE),
            false => policy::EARLY_SEARCH_TIME,
        };
        let is_usual = options.budget.is_none() && !options.exhaustive;
        let largest_share = if is_usual && !is_for_programs { policy::LARGEST_SHARE } else { 0.0 };
        let time = |cpu: Duration| Budget::time(cpu, whole.saturating_mul(policy::SEARCH_WALL_FACTOR));
        Plan {
            is_counted: false,
            whole: time(whole),
            early: time(early),
            before_guides: time(whole - guided),
            for_largest: (usual - guided.min(usual)).mul_f64(largest_share),
            guided: time(guided),
            forgiven: if is_usual { usual } else { Duration::ZERO },
            most_cases: if is_usual { policy::SEARCH_CASES } else { u64::MAX },
        }
    }

    fn counted(cases: u64) -> Plan {
        let batches = |batches: u64| Budget { batches, ..Budget::UNLIMITED };
        let whole = batches(cases.div_ceil(policy::COUNTED_BATCH as u64));
        Plan {
            is_counted: true,
            whole,
            early: batches(whole.batches.isqrt()),
            before_guides: whole,
            for_largest: Duration::ZERO,
            forgiven: Duration::ZERO,
            guided: batches(policy::FEWEST_COUNTED_ROUNDS.max(cases / policy::CASES_FOR_A_ROUND)),
            most_cases: u64::MAX,
        }
    }
}
