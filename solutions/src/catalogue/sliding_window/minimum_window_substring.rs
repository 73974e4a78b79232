//! 76. Minimum Window Substring.

/// Move the window's end on until it has all of `t`, then move its start on until it no longer has. A start that was
/// dropped would only give a longer window with a later end, so neither ever moves back. `missing` is negative for a
/// letter in surplus, and `lacking` counts the letters that are still needed.
///
/// Time O(m + n), space O(1).
pub mod sliding_window {
    pub fn min_window(s: String, t: String) -> String {
        let mut missing = [0; 128];
        for letter in t.bytes() {
            missing[usize::from(letter)] += 1;
        }
        let mut lacking: i32 = missing.iter().sum();
        let (mut start, mut best) = (0, "");
        for (end, letter) in s.bytes().map(usize::from).enumerate() {
            lacking -= i32::from(missing[letter] > 0);
            missing[letter] -= 1;
            while lacking == 0 {
                if best.is_empty() || end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
                let leaving = usize::from(s.as_bytes()[start]);
                missing[leaving] += 1;
                lacking += i32::from(missing[leaving] > 0);
                start += 1;
            }
        }
        best.to_owned()
    }
}

/// From each start, read on until every letter of `t` has been met.
///
/// Time O(n^2 + m), space O(1).
pub mod from_every_start {
    pub fn min_window(s: String, t: String) -> String {
        let mut wanted = [0; 128];
        for letter in t.bytes() {
            wanted[usize::from(letter)] += 1;
        }
        let window = |start: usize| {
            let (mut seen, mut found) = ([0; 128], 0);
            let last = s[start..].bytes().map(usize::from).position(|letter| {
                seen[letter] += 1;
                found += usize::from(seen[letter] <= wanted[letter]);
                found == t.len()
            })?;
            Some(&s[start..=start + last])
        };
        (0..s.len()).filter_map(window).min_by_key(|window| window.len()).unwrap_or("").to_owned()
    }
}

pub mod repeats_ignored {
    pub fn min_window(s: String, t: String) -> String {
        let mut missing = [0; 128];
        for letter in t.bytes() {
            missing[usize::from(letter)] = 1; // Wrong: a letter may be needed more than once.
        }
        let mut lacking: i32 = missing.iter().sum();
        let (mut start, mut best) = (0, "");
        for (end, letter) in s.bytes().map(usize::from).enumerate() {
            lacking -= i32::from(missing[letter] > 0);
            missing[letter] -= 1;
            while lacking == 0 {
                if best.is_empty() || end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
                let leaving = usize::from(s.as_bytes()[start]);
                missing[leaving] += 1;
                lacking += i32::from(missing[leaving] > 0);
                start += 1;
            }
        }
        best.to_owned()
    }
}

pub mod whole_string_missed {
    pub fn min_window(s: String, t: String) -> String {
        let mut missing = [0; 128];
        for letter in t.bytes() {
            missing[usize::from(letter)] += 1;
        }
        let mut lacking: i32 = missing.iter().sum();
        let (mut start, mut best, mut length) = (0, "", s.len()); // Wrong: the length must start above that of s.
        for (end, letter) in s.bytes().map(usize::from).enumerate() {
            lacking -= i32::from(missing[letter] > 0);
            missing[letter] -= 1;
            while lacking == 0 {
                if end + 1 - start < length {
                    (best, length) = (&s[start..=end], end + 1 - start);
                }
                let leaving = usize::from(s.as_bytes()[start]);
                missing[leaving] += 1;
                lacking += i32::from(missing[leaving] > 0);
                start += 1;
            }
        }
        best.to_owned()
    }
}

pub mod whole_string_by_default {
    pub fn min_window(s: String, t: String) -> String {
        let mut missing = [0; 128];
        for letter in t.bytes() {
            missing[usize::from(letter)] += 1;
        }
        let mut lacking: i32 = missing.iter().sum();
        let (mut start, mut best) = (0, &s[..]); // Wrong: s itself may lack a letter.
        for (end, letter) in s.bytes().map(usize::from).enumerate() {
            lacking -= i32::from(missing[letter] > 0);
            missing[letter] -= 1;
            while lacking == 0 {
                if end + 1 - start < best.len() {
                    best = &s[start..=end];
                }
                let leaving = usize::from(s.as_bytes()[start]);
                missing[leaving] += 1;
                lacking += i32::from(missing[leaving] > 0);
                start += 1;
            }
        }
        best.to_owned()
    }
}

pub mod first_window {
    pub fn min_window(s: String, t: String) -> String {
        let mut missing = [0; 128];
        for letter in t.bytes() {
            missing[usize::from(letter)] += 1;
        }
        let mut lacking: i32 = missing.iter().sum();
        let (mut start, mut best) = (0, "");
        for (end, letter) in s.bytes().map(usize::from).enumerate() {
            lacking -= i32::from(missing[letter] > 0);
            missing[letter] -= 1;
            while lacking == 0 {
                best = &s[start..=end];
                let leaving = usize::from(s.as_bytes()[start]);
                missing[leaving] += 1;
                lacking += i32::from(missing[leaving] > 0);
                start += 1;
            }
            if !best.is_empty() {
                break; // Wrong: a later window may be shorter.
            }
        }
        best.to_owned()
    }
}

pub mod validator {
    /// The reference keeps the first of the shortest windows. Every other one of that length must read the same.
    pub fn validate(s: String, t: String) -> Result<(), String> {
        let best = super::sliding_window::min_window(s.clone(), t.clone());
        let (s, best) = (s.as_bytes(), best.as_bytes());
        let (mut missing, mut lacking) = ([0; 128], t.len());
        t.bytes().for_each(|letter| missing[usize::from(letter)] += 1);
        for (end, &letter) in s.iter().enumerate() {
            lacking -= usize::from(missing[usize::from(letter)] > 0);
            missing[usize::from(letter)] -= 1;
            if let Some(before) = end.checked_sub(best.len()) {
                missing[usize::from(s[before])] += 1;
                lacking += usize::from(missing[usize::from(s[before])] > 0);
                if lacking == 0 && s[before + 1..=end] != *best {
                    return Err("the answer must be unique, and two different windows are shortest".to_owned());
                }
            }
        }
        Ok(())
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let alphabet = dice.pick(&["ab", "abc", "aAzZ", "abcdeXYZ"]);
        let length = dice.size(1..=100_000);
        let s = dice.text(length, alphabet);
        let wanted = 1 + dice.below(length / 2 + 1);
        let t = if dice.one_in(4) {
            dice.text(wanted, alphabet)
        } else {
            dice.shuffled(s.chars())[..wanted].iter().collect()
        };
        (s, t)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, String)> {
        let letters = "abcdefghijklmnopqrstuvwxyBCDEFGHIJKLMNOPQRSTUVWXY";
        let inner = format!("A{}Z", dice.text(30_000, letters));
        let s = dice.text(40_000, letters) + &inner + &dice.text(29_998, letters);
        let t = dice.shuffled(inner.chars()).into_iter().collect();
        let late = dice.text(99_998, "abc") + "dZ";
        vec![("a long window", (s, t)), ("a needed letter comes last", (late, "Zcab".to_owned()))]
    }
}
