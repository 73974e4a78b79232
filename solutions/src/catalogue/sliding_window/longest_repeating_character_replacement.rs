//! 424. Longest Repeating Character Replacement.

/// A window can be made equal if at most k of its letters differ from its commonest one. Only a higher count than any
/// so far can allow a longer window, so keep that record: the window grows when the record allows it, and otherwise
/// slides on at the same length.
///
/// Time O(n), space O(1).
pub mod sliding_window {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 128];
        let (mut start, mut most) = (0, 0);
        for (end, &letter) in s.iter().enumerate() {
            counts[usize::from(letter)] += 1;
            most = most.max(counts[usize::from(letter)]);
            if end + 1 - start > most + k as usize {
                counts[usize::from(s[start])] -= 1;
                start += 1;
            }
        }
        (s.len() - start) as i32
    }
}

/// Choose the letter to keep, and find the longest window that has at most k others.
///
/// Time O(26 n), space O(1).
pub mod each_letter {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let (s, mut best) = (s.as_bytes(), 0);
        for kept in b'A'..=b'Z' {
            let (mut start, mut others) = (0, 0);
            for (end, &letter) in s.iter().enumerate() {
                others += i32::from(letter != kept);
                while others > k {
                    others -= i32::from(s[start] != kept);
                    start += 1;
                }
                best = best.max(end + 1 - start);
            }
        }
        best as i32
    }
}

/// From each start, read on until more than k letters differ from the commonest.
///
/// Time O(n^2), space O(1).
pub mod from_every_start {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let mut best = 0;
        for start in 0..s.len() {
            let (mut counts, mut most) = ([0; 128], 0);
            for (length, letter) in (1..).zip(s[start..].bytes()) {
                counts[usize::from(letter)] += 1;
                most = most.max(counts[usize::from(letter)]);
                if length - most > k {
                    break;
                }
                best = best.max(length);
            }
        }
        best
    }
}

pub mod keeps_first_letter {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let (s, mut counts, mut start, mut best) = (s.as_bytes(), [0; 128], 0, 0);
        for (end, &letter) in s.iter().enumerate() {
            counts[usize::from(letter)] += 1;
            // Wrong: the commonest letter is the one to keep.
            while end + 1 - start > counts[usize::from(s[start])] + k as usize {
                counts[usize::from(s[start])] -= 1;
                start += 1;
            }
            best = best.max(end + 1 - start);
        }
        best as i32
    }
}

pub mod longer_than_string {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let (s, mut counts, mut start, mut most) = (s.as_bytes(), [0; 128], 0, 0);
        for (end, &letter) in s.iter().enumerate() {
            counts[usize::from(letter)] += 1;
            most = most.max(counts[usize::from(letter)]);
            if (end + 1 - start) as i32 > most + k {
                counts[usize::from(s[start])] -= 1;
                start += 1;
            }
        }
        most + k // Wrong: this can exceed the length of s.
    }
}

pub mod counts_never_fall {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let (mut counts, mut start, mut most) = ([0; 128], 0, 0);
        for (end, letter) in (1..).zip(s.bytes()) {
            counts[usize::from(letter)] += 1;
            most = most.max(counts[usize::from(letter)]);
            if end - start > most + k {
                start += 1; // Wrong: the letter that leaves is still counted.
            }
        }
        s.len() as i32 - start
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, i32) {
        let alphabet = dice.pick(&["AB", "ABC", "AAABZ", "VWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
        let length = dice.size(1..=100_000);
        (dice.text(length, alphabet), dice.below(length / 3 + 2) as i32)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(dice: &mut Dice) -> Named<(String, i32)> {
        let many = dice.text(100_000, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        vec![
            ("long windows of many letters", (many, 50_000)),
            ("long windows of two letters", (dice.text(100_000, "AB"), 35_000)),
        ]
    }
}
