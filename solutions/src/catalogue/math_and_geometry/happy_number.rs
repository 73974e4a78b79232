//! 202. Happy Number.

/// One step brings any number below 1000, so the sequence ends in a cycle, and 1 is a cycle by itself. A runner that
/// takes two steps at a time meets a slower one inside that cycle. See whether they meet at 1.
///
/// Time O(log n), space O(1).
pub mod slow_and_fast {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, next(n));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        slow == 1
    }

    fn next(mut n: i32) -> i32 {
        let mut sum = 0;
        while n > 0 {
            sum += (n % 10).pow(2);
            n /= 10;
        }
        sum
    }
}

/// Take steps until a number comes up for the second time. That number is 1 if 1 is ever reached.
///
/// Time O(log n), space O(log n).
pub mod seen_set {
    use std::collections::HashSet;

    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        while seen.insert(n) {
            n = n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
        }
        n == 1
    }
}

pub mod stops_at_one_digit {
    pub fn is_happy(mut n: i32) -> bool {
        // Wrong: 7 is happy too.
        while n > 9 {
            n = next(n);
        }
        n == 1
    }

    fn next(n: i32) -> i32 {
        if n == 0 { 0 } else { (n % 10).pow(2) + next(n / 10) }
    }
}

pub mod digits_not_squared {
    pub fn is_happy(mut n: i32) -> bool {
        while n > 9 {
            n = n.to_string().bytes().map(|digit| i32::from(digit - b'0')).sum(); // Wrong: the squares are due.
        }
        n == 1
    }
}

pub mod never_starts {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, n); // Wrong: `fast` needs a head start.
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        slow == 1
    }

    fn next(n: i32) -> i32 {
        if n == 0 { 0 } else { (n % 10).pow(2) + next(n / 10) }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (i32,) {
        let most = dice.pick(&[1000, 1_000_000, i32::MAX]);
        // Only about one number in seven is happy, so draw several and prefer one that is.
        let drawn = dice.ints(5, 1..=most);
        (drawn.iter().copied().find(|&n| super::slow_and_fast::is_happy(n)).unwrap_or(drawn[0]),)
    }
}
