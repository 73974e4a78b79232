//! 152. Maximum Product Subarray.

/// Keep the highest and the lowest product of a subarray that ends here. The next value starts afresh or extends one of
/// the two, and a negative value turns the lowest into the highest.
///
/// Time O(n), space O(1).
pub mod highest_and_lowest {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut highest, mut lowest, mut best) = (1, 1, i32::MIN);
        for value in nums {
            let (a, b) = (highest * value, lowest * value);
            (highest, lowest) = (value.max(a).max(b), value.min(a).min(b));
            best = best.max(highest);
        }
        best
    }
}

/// Between zeros, a longer subarray never has a smaller absolute product, so a best one reaches one end of its stretch.
/// Take running products from the left and from the right, and start again after each zero.
///
/// Time O(n), space O(1).
pub mod from_both_ends {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut prefix, mut suffix, mut best) = (0, 0, i32::MIN);
        for (&left, &right) in nums.iter().zip(nums.iter().rev()) {
            prefix = if prefix == 0 { left } else { prefix * left };
            suffix = if suffix == 0 { right } else { suffix * right };
            best = best.max(prefix).max(suffix);
        }
        best
    }
}

/// Extend a running product from every start.
///
/// Time O(n^2), space O(1).
pub mod every_subarray {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut product = 1;
            for value in &nums[start..] {
                product *= value;
                best = best.max(product);
            }
        }
        best
    }
}

pub mod highest_only {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut high, mut best) = (1, i32::MIN);
        for value in nums {
            high = value.max(high * value); // Wrong: the lowest product matters too.
            best = best.max(high);
        }
        best
    }
}

pub mod updated_too_soon {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut high, mut low, mut best) = (nums[0], nums[0], nums[0]);
        for &value in &nums[1..] {
            high = value.max(high.wrapping_mul(value)).max(low.wrapping_mul(value));
            // Wrong: `high` has changed already.
            low = value.min(high.wrapping_mul(value)).min(low.wrapping_mul(value));
            best = best.max(high);
        }
        best
    }
}

pub mod best_starts_at_zero {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut high, mut low, mut best) = (1, 1, 0); // Wrong: the answer may be negative.
        for value in nums {
            (high, low) = (value.max(high * value).max(low * value), value.min(high * value).min(low * value));
            best = best.max(high);
        }
        best
    }
}

pub mod from_the_left_only {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut prefix, mut best) = (0, i32::MIN);
        // Wrong: a pass from the right is needed too.
        for value in nums {
            prefix = if prefix == 0 { value } else { prefix * value };
            best = best.max(prefix);
        }
        best
    }
}

pub mod validator {
    pub fn validate(nums: Vec<i32>) -> Result<(), String> {
        let (mut highest, mut lowest) = (1i32, 1i32);
        for value in nums {
            let products = highest.checked_mul(value).zip(lowest.checked_mul(value));
            let (a, b) = products.ok_or("the product of every subarray must fit in 32 bits")?;
            (highest, lowest) = (value.max(a).max(b), value.min(a).min(b));
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let (length, reach) = (dice.size(1..=20_000), dice.pick(&[2, 4, 10]));
        (dice.ints(length, -reach..=reach),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut signs: Vec<i32> = (0..20_000).map(|_| dice.pick(&[-1, 1])).collect();
        for _ in 0..19 {
            signs[dice.below(20_000)] = 3;
        }
        let stretches = (0..20_000).map(|i| if i % 10 == 9 { 0 } else { dice.int(-10..=10) }).collect();
        vec![("no zeros, and few values beyond 1", (signs,)), ("short stretches between zeros", (stretches,))]
    }
}
