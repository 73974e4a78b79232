//! 4. Median of Two Sorted Arrays.

/// The lower half of all the values is a prefix of each list. Taking more from the shorter list takes fewer from the
/// longer, so search for the first cut at which the next value of the shorter is not below the last one taken from the
/// longer. The median lies among the four values beside the two cuts.
///
/// Time O(log(min(m, n))), space O(1).
pub mod search_the_cut {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) = if nums1.len() <= nums2.len() { (nums1, nums2) } else { (nums2, nums1) };
        let total = short.len() + long.len();
        let half = total / 2;
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let cut = (low + high) / 2;
            if short[cut] < long[half - cut - 1] { low = cut + 1 } else { high = cut }
        }
        let ((short_left, short_right), (long_left, long_right)) = (short.split_at(low), long.split_at(half - low));
        let above = *short_right.first().into_iter().chain(long_right.first()).min().unwrap();
        if total % 2 == 1 {
            return f64::from(above);
        }
        let below = *short_left.last().max(long_left.last()).unwrap();
        f64::from(below + above) / 2.0
    }
}

/// Sort all the values, and take the mean of the middle two, which are the same one if their number is odd.
///
/// Time O((m + n) log(m + n)), space O(m + n).
pub mod sort_together {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let mut all = [nums1, nums2].concat();
        all.sort_unstable();
        f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
    }
}

pub mod integer_division {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let mut all = [nums1, nums2].concat();
        all.sort_unstable();
        f64::from((all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2) // Wrong: the half is lost.
    }
}

pub mod repeats_dropped {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let mut all = [nums1, nums2].concat();
        all.sort_unstable();
        all.dedup(); // Wrong: every copy counts.
        f64::from(all[(all.len() - 1) / 2] + all[all.len() / 2]) / 2.0
    }
}

pub mod upper_middle_only {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let mut all = [nums1, nums2].concat();
        all.sort_unstable();
        f64::from(all[all.len() / 2]) // Wrong: there may be two middle values.
    }
}
