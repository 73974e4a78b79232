//! 973. K Closest Points to Origin.

/// Keep the k nearest points so far in a max-heap, and drop the farthest whenever there is one too many. Squared
/// distances are in the same order as distances, and are exact.
///
/// Time O(n log k), space O(k).
pub mod heap_of_k {
    use std::collections::BinaryHeap;

    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut nearest = BinaryHeap::new();
        for (index, point) in points.iter().enumerate() {
            nearest.push((point[0] * point[0] + point[1] * point[1], index));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, index)| points[index].clone()).collect()
    }
}

/// Sort the points by squared distance, and keep the first k.
///
/// Time O(n log n), space O(n).
pub mod sort {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        points.sort_by_key(|point| point[0] * point[0] + point[1] * point[1]);
        points.truncate(k as usize);
        points
    }
}

pub mod manhattan_distance {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut order = Vec::new();
        for (index, point) in points.iter().enumerate() {
            order.push((point[0].abs() + point[1].abs(), index)); // Wrong: this is the distance along the axes.
        }
        order.sort_unstable();
        order[..k as usize].iter().map(|&(_, index)| points[index].clone()).collect()
    }
}

pub mod root_rounded_down {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut order = Vec::new();
        for (index, point) in points.iter().enumerate() {
            order.push(((point[0] * point[0] + point[1] * point[1]).isqrt(), index)); // Wrong: the fraction matters.
        }
        order.sort_unstable();
        order[..k as usize].iter().map(|&(_, index)| points[index].clone()).collect()
    }
}

pub mod keyed_by_distance {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut distances: Vec<i32> = points.iter().map(|point| point[0] * point[0] + point[1] * point[1]).collect();
        // Wrong: distances may repeat.
        let at: std::collections::HashMap<i32, i32> = distances.iter().copied().zip(0..).collect();
        distances.sort_unstable();
        distances[..k as usize].iter().map(|distance| points[at[distance] as usize].clone()).collect()
    }
}

pub mod validator {
    pub fn validate(points: Vec<Vec<i32>>, k: i32) -> Result<(), String> {
        let mut distances: Vec<i32> = points.iter().map(|point| point[0] * point[0] + point[1] * point[1]).collect();
        distances.sort_unstable();
        if distances.get(k as usize) == distances.get(k as usize - 1) {
            return Err("the answer must be unique, and two points tie for the last place in it".to_owned());
        }
        Ok(())
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<Vec<i32>>, i32)> {
        let points: Vec<Vec<i32>> = (0..10_000).map(|_| dice.ints(2, -10_000..=10_000)).collect();
        let within = points.iter().filter(|point| point[0] * point[0] + point[1] * point[1] < 64_000_000).count();
        vec![("about half of the most points", (points, within as i32))]
    }
}
