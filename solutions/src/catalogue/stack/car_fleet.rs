//! 853. Car Fleet.

/// Go from the front car backwards, with the time at which each would arrive on an empty road. A car leads a new fleet
/// exactly when that is later than the time of every car ahead. Unequal times differ by at least one part in 10^12, so
/// doubles compare them correctly.
///
/// Time O(n log n), space O(n).
pub mod front_to_back {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for &(start, speed) in cars.iter().rev() {
            let arrival = f64::from(target - start) / f64::from(speed);
            if arrival > latest {
                fleets += 1;
                latest = arrival;
            }
        }
        fleets
    }
}

/// Count the cars that would arrive later than every car ahead of them. Cross-multiplying keeps the times exact.
///
/// Time O(n^2), space O(1).
pub mod every_pair {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let scaled_time = |car: usize, other: usize| i64::from(target - position[car]) * i64::from(speed[other]);
        let leads = |car: usize| {
            (0..position.len())
                .all(|other| position[other] <= position[car] || scaled_time(car, other) > scaled_time(other, car))
        };
        (0..position.len()).filter(|&car| leads(car)).count() as i32
    }
}

pub mod whole_hours {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, -1);
        for &(start, speed) in cars.iter().rev() {
            let arrival = (target - start) / speed; // Wrong: the fraction is lost.
            if arrival > latest {
                fleets += 1;
                latest = arrival;
            }
        }
        fleets
    }
}

pub mod meeting_at_target_splits {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for &(start, speed) in cars.iter().rev() {
            let arrival = f64::from(target - start) / f64::from(speed);
            // Wrong: an equal time joins the fleet.
            if arrival >= latest {
                fleets += 1;
                latest = arrival;
            }
        }
        fleets
    }
}

pub mod compares_with_next_car {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for &(start, speed) in cars.iter().rev() {
            let arrival = f64::from(target - start) / f64::from(speed);
            if arrival > latest {
                fleets += 1;
            }
            latest = arrival; // Wrong: a car that is held up arrives with its fleet.
        }
        fleets
    }
}

pub mod single_precision {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let (mut fleets, mut latest) = (0, 0.0);
        for &(start, speed) in cars.iter().rev() {
            let arrival = (target - start) as f32 / speed as f32; // Wrong: this needs a double.
            if arrival > latest {
                fleets += 1;
                latest = arrival;
            }
        }
        fleets
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(i32, Vec<i32>, Vec<i32>)> {
        let position = dice.shuffled((0..100_000).map(|car| 10 * car));
        vec![
            ("every car is a fleet", (1_000_000, position.clone(), vec![7; 100_000])),
            ("scattered speeds", (1_000_000, position, dice.ints(100_000, 1..=1_000_000))),
        ]
    }
}
