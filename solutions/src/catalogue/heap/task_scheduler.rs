//! 621. Task Scheduler.

/// A commonest letter needs a round of n + 1 units for each of its jobs but the last, and after those rounds comes one
/// job of every letter that is as common. The other jobs fill the gaps. If they overflow them, the rounds can be
/// widened and nothing waits, so the time is the number of jobs.
///
/// Time O(tasks), space O(1).
pub mod count_the_rounds {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}

/// Fill one round of n + 1 units after another with the letters that have the most jobs left, one job of each. Only the
/// last round may be cut short.
///
/// Time O(tasks), space O(1).
pub mod simulate_rounds {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let (mut left, mut time) = (tasks.len() as i32, 0);
        while left > 0 {
            counts.sort_unstable();
            let mut done = 0;
            for count in counts.iter_mut().rev().take(n as usize + 1).filter(|count| **count > 0) {
                *count -= 1;
                done += 1;
            }
            left -= done;
            time += if left > 0 { n + 1 } else { done };
        }
        time
    }
}

pub mod fewer_units_than_jobs {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        (most - 1) * (n + 1) + tied // Wrong: every job takes a unit.
    }
}

pub mod ties_ignored {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        ((most - 1) * (n + 1) + 1).max(tasks.len() as i32) // Wrong: each commonest letter adds one.
    }
}

pub mod waits_after_last_job {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        (most * (n + 1)).max(tasks.len() as i32) // Wrong: the last round need not be whole.
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<char>, i32) {
        let (letters, length) = (dice.size(1..=26), dice.size(1..=10_000));
        let tasks = dice.text(length, &"AZBYCXDWEVFUGTHSIRJQKPLOMN"[..letters]);
        (tasks.chars().collect(), dice.int(0..=letters as i32 + 1))
    }
}
