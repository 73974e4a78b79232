//! 875. Koko Eating Bananas.

/// A higher speed never takes longer, so halve the range of speeds to find the first that is fast enough. The size of
/// the largest pile always is, since every pile then takes one hour.
///
/// Time O(n log(max pile)), space O(1).
pub mod search_the_speed {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from((pile - 1) / speed + 1)).sum::<i64>();
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

/// Try each speed from 1 upwards.
///
/// Time O(n * max pile), space O(1).
pub mod every_speed {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from((pile + speed - 1) / speed)).sum::<i64>();
        (1..=i32::MAX).find(|&speed| hours(speed) <= i64::from(h)).unwrap()
    }
}

pub mod rounds_hours_down {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        // Wrong: the division must round up.
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from(pile / speed)).sum::<i64>();
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

pub mod always_adds_an_hour {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        // Wrong: a multiple of the speed needs no extra hour.
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from(pile / speed + 1)).sum::<i64>();
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

pub mod starts_at_smallest_pile {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| piles.iter().map(|&pile| i64::from((pile - 1) / speed + 1)).sum::<i64>();
        // Wrong: the speed can be as low as 1.
        let (mut low, mut high) = (*piles.iter().min().unwrap(), *piles.iter().max().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= i64::from(h) { high = middle } else { low = middle + 1 }
        }
        low
    }
}

pub mod hours_overflow {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        // Wrong: the sum needs 64 bits.
        let hours = |speed: i32| piles.iter().fold(0i32, |sum, &pile| sum.wrapping_add((pile - 1) / speed + 1));
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low <= high {
            let middle = low + (high - low) / 2;
            if hours(middle) <= h { high = middle - 1 } else { low = middle + 1 }
        }
        low
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, i32) {
        let (count, most) = (dice.size(1..=10_000), dice.pick(&[10, 100, 10_000, 1_000_000_000]));
        let spare = dice.pick(&[count as i32, 10 * count as i32, most / 2]);
        (dice.ints(count, 1..=most), count as i32 + dice.int(0..=spare))
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(Vec<i32>, i32)> {
        let piles = dice.ints(10_000, 1..=1_000_000_000);
        vec![("few hours for large piles", (piles.clone(), 25_000)), ("the most hours", (piles, 1_000_000_000))]
    }
}
