//! 10. Regular Expression Matching.

/// Work out, for every suffix of `s` and of `p`, whether they match. A plain item must take one letter. A starred item
/// is either finished with, or takes one letter and stays for more.
///
/// Time O(m * n), space O(m * n).
pub mod suffix_table {
    pub fn is_match(s: String, p: String) -> bool {
        let (text, pattern) = (s.as_bytes(), p.as_bytes());
        let mut fits = vec![vec![false; pattern.len() + 1]; text.len() + 1];
        fits[text.len()][pattern.len()] = true;
        for i in (0..=text.len()).rev() {
            for j in (0..pattern.len()).rev() {
                let takes = i < text.len() && (pattern[j] == b'.' || pattern[j] == text[i]);
                fits[i][j] = if pattern.get(j + 1) == Some(&b'*') {
                    fits[i][j + 2] || (takes && fits[i + 1][j])
                } else {
                    takes && fits[i + 1][j + 1]
                };
            }
        }
        fits[0][0]
    }
}

/// Try every number of repeats for each starred item, and remember nothing.
///
/// Time O(2^(m + n)), space O(n).
pub mod backtracking {
    pub fn is_match(s: String, p: String) -> bool {
        fits(s.as_bytes(), p.as_bytes())
    }

    fn fits(text: &[u8], pattern: &[u8]) -> bool {
        let [item, rest @ ..] = pattern else { return text.is_empty() };
        let run = text.iter().take_while(|&letter| *item == b'.' || item == letter).count();
        match rest {
            [b'*', rest @ ..] => (0..=run).any(|repeats| fits(&text[repeats..], rest)),
            _ => run > 0 && fits(&text[1..], rest),
        }
    }
}

pub mod greedy_star {
    pub fn is_match(s: String, p: String) -> bool {
        matches(s.as_bytes(), p.as_bytes())
    }

    fn matches(s: &[u8], p: &[u8]) -> bool {
        if p.is_empty() {
            return s.is_empty();
        }
        let first = !s.is_empty() && (p[0] == b'.' || p[0] == s[0]);
        if p.get(1) == Some(&b'*') {
            // Wrong: stopping must be tried even where the letter matches.
            return if first { matches(&s[1..], p) } else { matches(s, &p[2..]) };
        }
        first && matches(&s[1..], &p[1..])
    }
}

pub mod star_needs_one {
    pub fn is_match(s: String, p: String) -> bool {
        let (mut fits, p) = (vec![false; s.len() + 1], p.as_bytes());
        fits[0] = true;
        for j in (0..p.len()).filter(|&j| p[j] != b'*') {
            let (before, starred) = (fits.clone(), p.get(j + 1) == Some(&b'*'));
            fits[0] = false;
            for (i, letter) in s.bytes().enumerate() {
                let same = p[j] == b'.' || p[j] == letter;
                // Wrong: a starred item may also be skipped.
                fits[i + 1] = if starred { same && (before[i] || fits[i]) } else { same && before[i] };
            }
        }
        fits[s.len()]
    }
}

pub mod leading_stars_not_empty {
    pub fn is_match(s: String, p: String) -> bool {
        let (mut fits, p) = (vec![false; s.len() + 1], p.as_bytes());
        fits[0] = true;
        for j in (0..p.len()).filter(|&j| p[j] != b'*') {
            let (before, starred) = (fits.clone(), p.get(j + 1) == Some(&b'*'));
            fits[0] = false; // Wrong: a starred item keeps this true.
            for (i, letter) in s.bytes().enumerate() {
                let same = p[j] == b'.' || p[j] == letter;
                fits[i + 1] = if starred { before[i + 1] || (same && fits[i]) } else { same && before[i] };
            }
        }
        fits[s.len()]
    }
}

pub mod star_at_most_once {
    pub fn is_match(s: String, p: String) -> bool {
        let (mut fits, p) = (vec![false; s.len() + 1], p.as_bytes());
        fits[0] = true;
        for j in (0..p.len()).filter(|&j| p[j] != b'*') {
            let (before, starred) = (fits.clone(), p.get(j + 1) == Some(&b'*'));
            fits[0] &= starred;
            for (i, letter) in s.bytes().enumerate() {
                let same = p[j] == b'.' || p[j] == letter;
                // Wrong: after a letter, the same item may take more.
                fits[i + 1] = if starred { before[i + 1] || (same && before[i]) } else { same && before[i] };
            }
        }
        fits[s.len()]
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String, String) {
        let (mut s, mut p) = (String::new(), String::new());
        for _ in 0..dice.size(1..=8) {
            let (item, starred) = (dice.pick(&["a", "a", "b", "c", "."]), dice.one_in(2));
            let repeats = if starred { dice.below(4) } else { 1 };
            s += &dice.text(repeats, if item == "." { "abc" } else { item });
            p += item;
            p += if starred { "*" } else { "" };
        }
        if s.is_empty() || dice.one_in(2) {
            s.insert_str(dice.below(s.len() + 1), &dice.text(1, "abc"));
        }
        s.truncate(20);
        (s, p)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String, String)> {
        vec![
            ("many stars, and a last letter that fails", ("e".repeat(19) + "f", "e*".repeat(10))),
            ("many stars, and a match", ("e".repeat(19) + "f", "e*".repeat(9) + "f")),
        ]
    }
}
