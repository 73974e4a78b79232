//! 278. First Bad Version.

/// Keep the first bad version between `low` and `high`. A bad middle version may be the first, so it stays in the
/// range; a good one rules out itself and all before it. The sum of the two ends may overflow, so it is avoided.
///
/// Time O(log n), space O(1).
pub mod binary_search {
    use crate::api::is_bad_version;

    pub fn first_bad_version(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if is_bad_version(middle) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

/// Build the number of good versions from its highest bit down: a bit is set if that still names a good version.
///
/// Time O(log n), space O(1).
pub mod bit_by_bit {
    use crate::api::is_bad_version;

    pub fn first_bad_version(n: i32) -> i32 {
        let mut good = 0;
        for bit in (0..31).rev() {
            let version = good | (1 << bit);
            if version < n && !is_bad_version(version) {
                good = version;
            }
        }
        good + 1
    }
}

pub mod midpoint_overflows {
    use crate::api::is_bad_version;

    pub fn first_bad_version(n: i32) -> i32 {
        let (mut low, mut high) = (1i32, n);
        while low < high {
            let middle = low.wrapping_add(high) / 2; // Wrong: the sum may not fit.
            if is_bad_version(middle) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

pub mod bad_middle_dropped {
    use crate::api::is_bad_version;

    pub fn first_bad_version(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            // Wrong: `middle` itself may be the answer.
            if is_bad_version(middle) { high = middle - 1 } else { low = middle + 1 }
        }
        low
    }
}

pub mod one_by_one {
    use crate::api::is_bad_version;

    pub fn first_bad_version(n: i32) -> i32 {
        (1..n).find(|&version| is_bad_version(version)).unwrap_or(n) // Wrong: this takes one call for each version.
    }
}
