//! 763. Partition Labels.

/// A piece must reach to the last copy of each letter in it. Walk the string and keep the farthest such position. On
/// arriving there, no letter so far occurs again, and cutting at each such chance gives the most pieces.
///
/// Time O(n), space O(1).
pub mod last_occurrence {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (index, letter) in (0..).zip(s.bytes()) {
            last[usize::from(letter - b'a')] = index;
        }
        let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
        for (index, letter) in (0..).zip(s.bytes()) {
            end = end.max(last[usize::from(letter - b'a')]);
            if index == end {
                lengths.push(end - start + 1);
                start = end + 1;
            }
        }
        lengths
    }
}

/// Cut wherever the two sides have no letter in common. Such cuts do not affect one another.
///
/// Time O(n^2), space O(1).
pub mod every_cut {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let letters = |text: &str| text.bytes().fold(0u32, |set, letter| set | (1 << (letter - b'a')));
        let (mut lengths, mut start) = (Vec::new(), 0);
        for cut in 1..=s.len() {
            if letters(&s[..cut]) & letters(&s[cut..]) == 0 {
                lengths.push((cut - start) as i32);
                start = cut;
            }
        }
        lengths
    }
}

pub mod end_not_extended {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let (mut lengths, mut rest) = (Vec::new(), &s[..]);
        while let Some(first) = rest.chars().next() {
            let length = rest.rfind(first).unwrap() + 1; // Wrong: the other letters count too.
            lengths.push(length as i32);
            rest = &rest[length..];
        }
        lengths
    }
}

pub mod end_overwritten {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let (mut lengths, mut start) = (Vec::new(), 0);
        for (index, letter) in s.char_indices() {
            let end = s.rfind(letter).unwrap(); // Wrong: an earlier letter may reach farther.
            if index == end {
                lengths.push((end - start + 1) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}

pub mod ends_returned {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let (mut lengths, mut end) = (Vec::new(), 0);
        for (index, letter) in s.char_indices() {
            end = end.max(s.rfind(letter).unwrap());
            if index == end {
                lengths.push(end as i32 + 1); // Wrong: the start is not subtracted.
            }
        }
        lengths
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        // The letters come from a window that slides along a shuffled alphabet.
        let (letters, width) = (dice.shuffled('a'..='z'), dice.size(2..=5));
        let (mut text, mut first) = (String::new(), 0);
        for _ in 0..dice.size(1..=500) {
            first += usize::from(dice.one_in(3));
            text.push(letters[(first + dice.below(width)).min(25)]);
        }
        (text,)
    }
}
