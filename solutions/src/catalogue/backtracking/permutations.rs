//! 46. Permutations.

/// Fill the positions from the left. The values not yet placed are those from the current position on: swap each of
/// them into it, arrange the rest, and swap it back.
///
/// Time O(n * n!), space O(n).
pub mod backtracking {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        arrange(&mut nums, 0, &mut found);
        found
    }

    fn arrange(nums: &mut [i32], fixed: usize, found: &mut Vec<Vec<i32>>) {
        if fixed == nums.len() {
            found.push(nums.to_vec());
        }
        for next in fixed..nums.len() {
            nums.swap(fixed, next);
            arrange(nums, fixed + 1, found);
            nums.swap(fixed, next);
        }
    }
}

/// The orderings with one more value are the earlier orderings with that value inserted at each possible position.
///
/// Time O(n * n!), space O(n * n!).
pub mod insert_everywhere {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = vec![Vec::new()];
        for value in nums {
            for order in std::mem::take(&mut found) {
                for at in 0..=order.len() {
                    found.push([&order[..at], &[value], &order[at..]].concat());
                }
            }
        }
        found
    }
}

pub mod swap_not_undone {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        arrange(&mut nums, 0, &mut found);
        found
    }

    fn arrange(nums: &mut [i32], fixed: usize, found: &mut Vec<Vec<i32>>) {
        if fixed == nums.len() {
            found.push(nums.to_vec());
        }
        for next in fixed..nums.len() {
            nums.swap(fixed, next);
            arrange(nums, fixed + 1, found); // Wrong: the swap must be undone after this.
        }
    }
}

pub mod list_not_copied {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        // Wrong: all are one shared list, from which each choice was taken back.
        vec![Vec::new(); (1..=nums.len()).product()]
    }
}

pub mod wrong_position_next {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        arrange(&mut nums, 0, &mut found);
        found
    }

    fn arrange(nums: &mut [i32], fixed: usize, found: &mut Vec<Vec<i32>>) {
        if fixed == nums.len() {
            found.push(nums.to_vec());
        }
        for next in fixed..nums.len() {
            nums.swap(fixed, next);
            arrange(nums, next + 1, found); // Wrong: the positions between are not arranged.
            nums.swap(fixed, next);
        }
    }
}
