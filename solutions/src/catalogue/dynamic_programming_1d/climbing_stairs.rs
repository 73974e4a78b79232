//! 70. Climbing Stairs.

/// The last stride onto a step starts one or two steps below it, so the ways to reach it are the sum of the ways to
/// reach those two. Nothing lower is needed again.
///
/// Time O(n), space O(1).
pub mod last_two_steps {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut below, mut here) = (1, 1);
        for _ in 1..n {
            (below, here) = (here, below + here);
        }
        here
    }
}

/// A climb with k long strides has n - k strides in all, and any k of them may be the long ones. Add up C(n - k, k).
///
/// Time O(n^2), space O(1).
pub mod binomials {
    pub fn climb_stairs(n: i32) -> i32 {
        let choose = |all: i64, some: i64| (0..some).fold(1, |ways, i| ways * (all - i) / (i + 1));
        let n = i64::from(n);
        (0..=n / 2).map(|long| choose(n - long, long)).sum::<i64>() as i32
    }
}

/// Try both lengths for the first stride, and remember nothing.
///
/// Time O(2^n), space O(n).
pub mod plain_recursion {
    pub fn climb_stairs(n: i32) -> i32 {
        if n < 2 { 1 } else { climb_stairs(n - 1) + climb_stairs(n - 2) }
    }
}

pub mod one_step_short {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut below, mut here) = (0, 1); // Wrong: there is one way to stay on the ground.
        for _ in 1..n {
            (below, here) = (here, below + here);
        }
        here
    }
}

pub mod one_step_missed {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut below, mut here) = (1, 2); // Wrong: n may be 1.
        for _ in 2..n {
            (below, here) = (here, below + here);
        }
        here
    }
}

pub mod overwritten_count {
    pub fn climb_stairs(n: i32) -> i32 {
        let mut ways = [1, 1i32];
        for _ in 1..n {
            ways[0] = ways[1]; // Wrong: the sum still needs the old value.
            ways[1] = ways[1].wrapping_add(ways[0]);
        }
        ways[1]
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(i32,)> {
        vec![("the tallest staircase", (45,))]
    }
}
