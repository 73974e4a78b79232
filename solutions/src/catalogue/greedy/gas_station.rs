//! 134. Gas Station.

/// If the fuel runs out after some station, every start since the current one fails there too, for it was reached with
/// fuel to spare. So restart at the next station. The start that survives completes the lap exactly when the fuel
/// covers the cost in total.
///
/// Time O(n), space O(1).
pub mod restart_after_failure {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for station in 0..gas.len() {
            let gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if tank < 0 {
                (start, tank) = (station as i32 + 1, 0);
            }
        }
        if total < 0 { -1 } else { start }
    }
}

/// Grow one stretch of road until it is the whole ring: drive on while there is fuel, and move the start back by a
/// station while there is not.
///
/// Time O(n), space O(1).
pub mod grow_both_ends {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut next) = (gas.len() - 1, 0);
        let mut tank = gas[start] - cost[start];
        while next < start {
            if tank < 0 {
                start -= 1;
                tank += gas[start] - cost[start];
            } else {
                tank += gas[next] - cost[next];
                next += 1;
            }
        }
        if tank < 0 { -1 } else { start as i32 }
    }
}

/// Drive a lap from each station in turn.
///
/// Time O(n^2), space O(1).
pub mod every_start {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let completes = |&start: &usize| {
            let mut tank = 0;
            (start..gas.len()).chain(0..start).all(|station| {
                tank += gas[station] - cost[station];
                tank >= 0
            })
        };
        (0..gas.len()).find(completes).map_or(-1, |start| start as i32)
    }
}

pub mod total_not_checked {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank) = (0, 0);
        for i in 0..gas.len() {
            tank += gas[i] - cost[i];
            if tank < 0 {
                (start, tank) = (i + 1, 0);
            }
        }
        // Wrong: the stations before the start are still to be passed.
        if start == gas.len() { -1 } else { start as i32 }
    }
}

pub mod greatest_gain {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        if gas.iter().sum::<i32>() < cost.iter().sum() {
            return -1;
        }
        // Wrong: one station does not decide the lap.
        (0..gas.len()).min_by_key(|&i| cost[i] - gas[i]).unwrap() as i32
    }
}

pub mod empty_tank_fails {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for i in 0..gas.len() {
            total += gas[i] - cost[i];
            tank += gas[i] - cost[i];
            // Wrong: 0 is enough.
            if tank <= 0 {
                (start, tank) = (i as i32 + 1, 0);
            }
        }
        if total < 0 { -1 } else { start }
    }
}

pub mod tank_not_reset {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank) = (0, 0);
        for i in 0..gas.len() {
            tank += gas[i] - cost[i];
            if tank < 0 {
                start = i as i32 + 1; // Wrong: the new start has an empty tank.
            }
        }
        if tank < 0 { -1 } else { start }
    }
}

pub mod validator {
    pub fn validate(gas: Vec<i32>, cost: Vec<i32>) -> Result<(), String> {
        // Going backwards, `needed` is the fuel with which one must arrive. The first lap only settles its value.
        let (mut needed, mut starts, mut total) = (0, 0, 0);
        for lap in 0..2 {
            for (gas, cost) in gas.iter().zip(&cost).rev() {
                let gain = i64::from(gas - cost);
                total += gain;
                needed = (needed - gain).max(0);
                starts += i32::from(lap == 1 && needed == 0);
            }
        }
        if total >= 0 && starts > 1 {
            return Err(format!("at most one start may complete the lap, and {starts} do"));
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>, Vec<i32>) {
        let (length, most) = (dice.size(1..=100_000), dice.pick(&[2, 5, 20, 5000]));
        // The fuel on arrival at each station. It is 0 only at the start, so any other start runs dry.
        let mut tank = dice.ints(length, 1..=most);
        tank[dice.below(length)] = 0;
        let (mut gas, mut cost) = (Vec::new(), Vec::new());
        for station in 0..length {
            let (gain, both) = (tank[(station + 1) % length] - tank[station], dice.int(0..=most - 1));
            gas.push(both + gain.max(0));
            cost.push(both + (-gain).max(0));
        }
        match dice.below(4) {
            0 => cost[dice.below(length)] += 1,
            1 => gas[dice.below(length)] += 1,
            _ => {}
        }
        (gas, cost)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(Vec<i32>, Vec<i32>)> {
        let ending = |value: i32, end: [i32; 2]| [&vec![value; 99_998][..], &end].concat();
        let late_start = (ending(1, [0, 2]), vec![1; 100_000]);
        let one_short = (ending(10_000, [10_000, 9999]), vec![10_000; 100_000]);
        let mut slow_climb = (vec![2; 100_000], vec![1; 100_000]);
        slow_climb.1[99_990..].fill(10_000);
        slow_climb.0[99_990..].fill(0);
        vec![
            ("only the last start works", late_start),
            ("one unit short", one_short),
            ("small gains, then a great loss", slow_climb),
        ]
    }
}
