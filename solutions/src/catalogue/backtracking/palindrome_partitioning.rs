//! 131. Palindrome Partitioning.

/// Try each palindrome that the rest of the text starts with as the next piece, and cut what remains in the same way.
/// Different first pieces give different partitions, so none is found twice.
///
/// Time O(n * 2^n), space O(n).
pub mod backtracking {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if rest.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=rest.len() {
            let piece = &rest[..length];
            if piece.bytes().eq(piece.bytes().rev()) {
                pieces.push(piece.to_owned());
                cut(&rest[length..], pieces, found);
                pieces.pop();
            }
        }
    }
}

/// Each of the n - 1 gaps is cut or not. Try all the choices as bit masks, and keep those whose pieces are all
/// palindromes.
///
/// Time O(n * 2^n), space O(n).
pub mod every_set_of_cuts {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        for cuts in 0..1 << (s.len() - 1) {
            let (mut pieces, mut start) = (Vec::new(), 0);
            for end in (1..=s.len()).filter(|&end| end == s.len() || cuts >> (end - 1) & 1 == 1) {
                pieces.push(&s[start..end]);
                start = end;
            }
            if pieces.iter().all(|piece| piece.chars().rev().eq(piece.chars())) {
                found.push(pieces.into_iter().map(str::to_owned).collect());
            }
        }
        found
    }
}

pub mod stops_too_early {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if rest.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=rest.len() {
            let piece = &rest[..length];
            if piece.bytes().eq(piece.bytes().rev()) {
                pieces.push(piece.to_owned());
                cut(&rest[length..], pieces, found);
                pieces.pop();
            } else {
                break; // Wrong: "ab" is no palindrome, but "aba" is.
            }
        }
    }
}

pub mod ends_only {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if rest.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=rest.len() {
            let piece = &rest[..length];
            // Wrong: the letters between must match too.
            if piece[..1] == piece[length - 1..] {
                pieces.push(piece.to_owned());
                cut(&rest[length..], pieces, found);
                pieces.pop();
            }
        }
    }
}

pub mod piece_not_removed {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if rest.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=rest.len() {
            let piece = &rest[..length];
            if piece.bytes().eq(piece.bytes().rev()) {
                pieces.push(piece.to_owned());
                cut(&rest[length..], &mut pieces.clone(), found); // Wrong: the piece stays for the next try.
            }
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    /// Few letters, and often a mirrored part, so that long pieces occur.
    pub fn generate(dice: &mut Dice) -> (String,) {
        let (length, alphabet) = (dice.size(1..=12), dice.pick(&["ab", "abc", "uvwxyz"]));
        let mut s = dice.text(length, alphabet);
        let mirrored = String::from_iter(s.chars().rev().skip(dice.below(2)).take(dice.below(5)));
        s.push_str(&mirrored);
        (s,)
    }
}
