//! 238. Product of Array Except Self.

/// The product of the others is the product of what lies to the left times that of what lies to the right. One pass
/// writes the left products into the answer, and a pass backwards multiplies the right ones in.
///
/// Time O(n), space O(1) besides the answer.
pub mod prefix_and_suffix {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = Vec::with_capacity(nums.len());
        let (mut prefix, mut suffix) = (1, 1);
        for value in &nums {
            products.push(prefix);
            prefix *= value;
        }
        for (product, value) in products.iter_mut().zip(&nums).rev() {
            *product *= suffix;
            suffix *= value;
        }
        products
    }
}

/// For each position, multiply the others afresh. A partial product can overflow only on its way to a zero.
///
/// Time O(n^2), space O(1) besides the answer.
pub mod multiply_the_others {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let others = |i: usize| nums[..i].iter().chain(&nums[i + 1..]);
        (0..nums.len()).map(|i| others(i).fold(1, |product, value| value.wrapping_mul(product))).collect()
    }
}

pub mod zero_gets_zero {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let total: i32 = nums.iter().product();
        // Wrong: the others of a lone zero have a product.
        nums.iter().map(|&value| if value == 0 { 0 } else { total / value }).collect()
    }
}

pub mod second_zero_ignored {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let total = nums.iter().filter(|&&value| value != 0).fold(1, |product, value| value.wrapping_mul(product));
        if nums.contains(&0) {
            // Wrong: with two zeros every product is 0.
            return nums.iter().map(|&value| if value == 0 { total } else { 0 }).collect();
        }
        nums.iter().map(|value| total / value).collect()
    }
}

pub mod skips_equal_values {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = [1i32; 61];
        for (own, product) in (-30..).zip(&mut products) {
            // Wrong: values are compared, not positions.
            for &value in nums.iter().filter(|&&value| value != own) {
                *product = product.wrapping_mul(value);
            }
        }
        nums.iter().map(|value| products[(value + 30) as usize]).collect()
    }
}

pub mod validator {
    pub fn validate(nums: Vec<i32>) -> Result<(), String> {
        let n = nums.len();
        let (mut prefix, mut suffix) = (vec![1i32; n + 1], vec![1i32; n + 1]);
        for i in 0..n {
            prefix[i + 1] = prefix[i].checked_mul(nums[i]).ok_or("the product of every prefix must fit in 32 bits")?;
            suffix[i + 1] =
                suffix[i].checked_mul(nums[n - 1 - i]).ok_or("the product of every suffix must fit in 32 bits")?;
        }
        match (0..n).find(|&i| prefix[i].checked_mul(suffix[n - 1 - i]).is_none()) {
            Some(i) => Err(format!("the product of all but nums[{i}] must fit in 32 bits")),
            None => Ok(()),
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let (reach, mut total) = (dice.pick(&[2, 5, 30]), 1i32);
        let mut nums = Vec::new();
        for _ in 0..dice.size(2..=100_000) {
            let drawn = dice.int(1..=reach);
            let factor = if total.checked_mul(drawn).is_some() { drawn } else { 1 };
            total *= factor;
            nums.push(factor * dice.pick(&[1, -1]));
        }
        let zeros = dice.pick(&[0, 0, 0, 1, 1, 2]);
        nums[..zeros].fill(0);
        (dice.shuffled(nums),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut nums: Vec<i32> = (0..99_992).map(|_| dice.pick(&[1, -1])).collect();
        nums.extend([2, 3, 5, 7, 11, 13, 17, 19]);
        let nums = dice.shuffled(nums);
        let mut with_zero = nums.clone();
        with_zero[99_000] = 0;
        vec![("mostly 1 and -1", (nums,)), ("one late zero", (with_zero,))]
    }
}
