//! 11. Container With Most Water.

/// Start with the outermost walls. The lower of the two can do no better with a nearer partner, since the water gets
/// narrower and no higher. So drop it, and go on with the rest.
///
/// Time O(n), space O(1).
pub mod two_pointers {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
        while left < right {
            best = best.max(height[left].min(height[right]) * (right - left) as i32);
            if height[left] < height[right] { left += 1 } else { right -= 1 }
        }
        best
    }
}

/// Try every pair of walls.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut best = 0;
        for right in 0..height.len() {
            for left in 0..right {
                best = best.max(height[left].min(height[right]) * (right - left) as i32);
            }
        }
        best
    }
}

pub mod moves_the_taller {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
        while left < right {
            best = best.max(height[left].min(height[right]) * (right - left) as i32);
            // Wrong: the lower wall must go.
            if height[left] > height[right] { left += 1 } else { right -= 1 }
        }
        best
    }
}

pub mod width_too_large {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
        while left < right {
            // Wrong: the walls have no width of their own.
            best = best.max(height[left].min(height[right]) * (right - left + 1) as i32);
            if height[left] < height[right] { left += 1 } else { right -= 1 }
        }
        best
    }
}

pub mod follows_next_wall {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
        while left < right {
            best = best.max(height[left].min(height[right]) * (right - left) as i32);
            // Wrong: the present walls decide, not the next ones.
            if height[left + 1] > height[right - 1] { left += 1 } else { right -= 1 }
        }
        best
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        vec![("a slow rise and fall", ((0..100_000).map(|i| i.min(100_000 - i) / 5).collect(),))]
    }
}
