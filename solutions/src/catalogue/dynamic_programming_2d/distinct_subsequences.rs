//! 115. Distinct Subsequences.

/// Read `s` letter by letter, and keep the number of ways to spell each prefix of `t`. A letter extends every way to
/// spell the prefix just before a place where `t` has it. Going backwards uses the letter once. A count too large for
/// 32 bits cannot be part of the answer, which fits, so it may saturate.
///
/// Time O(m * n), space O(n).
pub mod count_each_prefix {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}

/// Skip the first letter of `s`, or use it if `t` starts with it. Remember nothing.
///
/// Time O(2^m), space O(m).
pub mod plain_recursion {
    pub fn num_distinct(s: String, t: String) -> i32 {
        count(s.as_bytes(), t.as_bytes())
    }

    fn count(s: &[u8], t: &[u8]) -> i32 {
        match (s, t) {
            (_, []) => 1,
            ([], _) => 0,
            _ if s[0] == t[0] => count(&s[1..], t) + count(&s[1..], &t[1..]),
            _ => count(&s[1..], t),
        }
    }
}

pub mod letter_reused {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            // Wrong: this must go backwards.
            for (j, wanted) in t.bytes().enumerate() {
                if letter == wanted {
                    ways[j + 1] = ways[j + 1].wrapping_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}

pub mod match_always_used {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            // Wrong: the ways without this letter are lost.
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    ways[j + 1] = ways[j];
                }
            }
        }
        ways[t.len()]
    }
}

pub mod empty_prefix_once {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    ways[j + 1] = ways[j + 1].wrapping_add(ways[j]);
                }
            }
            ways[0] = 0; // Wrong: every row of the table starts with 1.
        }
        ways[t.len()]
    }
}

pub mod validator {
    pub fn validate(s: String, t: String) -> Result<(), String> {
        let mut ways = vec![0u32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        i32::try_from(ways[t.len()]).map(drop).map_err(|_| "the number of ways must fit in 32 bits".to_owned())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let (length, alphabet) = (dice.size(1..=60) + 2, dice.pick(&["ab", "abc", "aAbB"]));
        let s = dice.text(length, alphabet);
        let t: String = s.chars().filter(|_| dice.one_in(3)).collect();
        (s, if t.is_empty() { dice.text(1, alphabet) } else { t })
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let letters = "abcdefghijklmnopqrstuvwxyz";
        let s = dice.text(1000, letters);
        let t = s.chars().filter(|_| !dice.one_in(25)).collect();
        vec![
            ("one letter: counts on the way overflow", ("e".repeat(1000), "e".repeat(997))),
            ("a few letters dropped", (s, t)),
            ("a short t, found very often", ("xyzw".repeat(250), "wzyx".to_owned())),
        ]
    }
}
