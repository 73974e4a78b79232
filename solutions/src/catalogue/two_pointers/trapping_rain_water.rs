//! 42. Trapping Rain Water.

/// Water stands over a column up to the lower of the highest columns on its two sides. Walk in from both ends, always
/// on the side whose highest column so far is lower: the other side has one at least as high, so that is the level.
///
/// Time O(n), space O(1).
pub mod two_pointers {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut left_wall, mut right_wall, mut water) = (height[left], height[right], 0);
        while left < right {
            if left_wall < right_wall {
                left += 1;
                left_wall = left_wall.max(height[left]);
                water += left_wall - height[left];
            } else {
                right -= 1;
                right_wall = right_wall.max(height[right]);
                water += right_wall - height[right];
            }
        }
        water
    }
}

/// Keep a stack of columns of falling height. A higher column closes the hollow over the top one, which holds a layer
/// of water that reaches back to the column beneath it on the stack.
///
/// Time O(n), space O(n).
pub mod stack {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut falling, mut water) = (Vec::<usize>::new(), 0);
        for (right, &wall) in height.iter().enumerate() {
            while let Some(floor) = falling.pop_if(|top| height[*top] < wall) {
                if let Some(&left) = falling.last() {
                    water += (height[left].min(wall) - height[floor]) * (right - left - 1) as i32;
                }
            }
            falling.push(right);
        }
        water
    }
}

/// For each column, search both sides for their highest columns.
///
/// Time O(n^2), space O(1).
pub mod scan_both_sides {
    pub fn trap(height: Vec<i32>) -> i32 {
        let highest = |side: &[i32]| side.iter().copied().fold(0, i32::max);
        (0..height.len()).map(|i| highest(&height[..=i]).min(highest(&height[i..])) - height[i]).sum()
    }
}

pub mod negative_water {
    pub fn trap(height: Vec<i32>) -> i32 {
        let n = height.len();
        let (mut left, mut right) = (vec![0; n], vec![0; n]);
        for i in 1..n {
            left[i] = left[i - 1].max(height[i - 1]);
            right[n - 1 - i] = right[n - i].max(height[n - i]);
        }
        // Wrong: these maxima leave out the column itself, so the difference can be negative.
        (1..n - 1).map(|i| left[i].min(right[i]) - height[i]).sum()
    }
}

pub mod left_to_right_only {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut wall, mut pending, mut water) = (0, 0, 0);
        for column in height {
            if column >= wall {
                (wall, pending, water) = (column, 0, water + pending);
            } else {
                pending += wall - column;
            }
        }
        water // Wrong: the hollows after the highest column are lost.
    }
}

pub mod nearest_peaks {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (n, mut left, mut water) = (height.len(), 0, 0);
        for right in 1..n {
            // Wrong: a peak is no wall if it lies under water itself.
            if height[right] > height[right - 1] && (right + 1 == n || height[right] >= height[right + 1]) {
                let level = height[left].min(height[right]);
                water += height[left..right].iter().map(|column| (level - column).max(0)).sum::<i32>();
                left = right;
            }
        }
        water
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>,)> {
        let mut basin = vec![0; 20_000];
        (basin[0], basin[19_999]) = (100_000, 100_000);
        let peaks = (0..20_000).map(|i| if i % 2 == 0 { 100_000 - i } else { 0 }).collect();
        vec![("the most water", (basin,)), ("falling peaks", (peaks,))]
    }
}
