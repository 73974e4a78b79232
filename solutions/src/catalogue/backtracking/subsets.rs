//! 78. Subsets.

/// Record the values chosen so far, then try each later value as the next one. Values are only ever chosen from left to
/// right, so each subset is reached in exactly one way.
///
/// Time O(n * 2^n), space O(n).
pub mod backtracking {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &value) in rest.iter().enumerate() {
            chosen.push(value);
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

/// Each number below 2^n names one subset: bit i says whether it has the i-th value.
///
/// Time O(n * 2^n), space O(1).
pub mod bit_masks {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let subset = |mask: usize| (0..nums.len()).filter(|i| mask >> i & 1 == 1).map(|i| nums[i]).collect();
        (0..1 << nums.len()).map(subset).collect()
    }
}

pub mod empty_subset_missing {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(rest: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        for (i, &value) in rest.iter().enumerate() {
            chosen.push(value);
            found.push(chosen.clone()); // Wrong: this records nothing before the first choice.
            extend(&rest[i + 1..], chosen, found);
            chosen.pop();
        }
    }
}

pub mod list_not_copied {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        vec![Vec::new(); 1 << nums.len()] // Wrong: all are one shared list, from which each choice was taken back.
    }
}

pub mod neighbors_only {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = vec![Vec::new()];
        for length in 1..=nums.len() {
            found.extend(nums.windows(length).map(<[i32]>::to_vec)); // Wrong: a subset may skip values.
        }
        found
    }
}
