//! 3. Longest Substring Without Repeating Characters.

/// Keep the longest window without a repeat that ends at the current character. It must start after that character's
/// last occurrence, and no earlier than the window before it did.
///
/// Time O(n), space O(1).
pub mod sliding_window {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut best) = (0, 0);
        for (end, c) in (1..).zip(s.bytes()) {
            start = start.max(after_last[usize::from(c)]);
            after_last[usize::from(c)] = end;
            best = best.max(end - start);
        }
        best
    }
}

/// From each start, read on until a character repeats. That takes no more steps than there are different characters.
///
/// Time O(n k) for k different characters, space O(k).
pub mod from_every_start {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let reach = |start: usize| {
            let mut seen = [false; 128];
            s[start..].bytes().take_while(|&c| !std::mem::replace(&mut seen[usize::from(c)], true)).count()
        };
        (0..s.len()).map(reach).max().unwrap_or(0) as i32
    }
}

pub mod start_moves_back {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut best) = (0, 0);
        for (end, c) in (1..).zip(s.bytes()) {
            if after_last[usize::from(c)] > 0 {
                start = after_last[usize::from(c)]; // Wrong: this may lie before the start.
            }
            after_last[usize::from(c)] = end;
            best = best.max(end - start);
        }
        best
    }
}

pub mod restarts_at_repeat {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut best) = (0, 0);
        for (end, c) in (1..).zip(s.bytes()) {
            if after_last[usize::from(c)] > start {
                start = end - 1; // Wrong: what follows the earlier copy can stay.
            }
            after_last[usize::from(c)] = end;
            best = best.max(end - start);
        }
        best
    }
}

pub mod last_window_forgotten {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let (mut window, mut best) = (Vec::new(), 0);
        for c in s.bytes() {
            if let Some(earlier) = window.iter().position(|&other| other == c) {
                best = best.max(window.len());
                window.drain(..=earlier);
            }
            window.push(c);
        }
        best as i32 // Wrong: the last window has not been measured.
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let printable: String = dice.shuffled(' '..='~').into_iter().collect();
        let alphabet = dice.pick(&["abc", "abcdef", "aAbB1 ", &printable[..10], &printable]);
        let length = dice.size(0..=50_000);
        (dice.text(length, alphabet),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String,)> {
        vec![("all the characters in turn", ((' '..='~').cycle().take(50_000).collect(),))]
    }
}
