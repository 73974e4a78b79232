//! 20. Valid Parentheses.

/// A closing bracket can only close the latest bracket that is still open. So keep the closing brackets that are due on
/// a stack: each one met must be on top, and none may be due at the end.
///
/// Time O(n), space O(n).
pub mod stack {
    pub fn is_valid(s: String) -> bool {
        let mut due = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => due.push(')'),
                '[' => due.push(']'),
                '{' => due.push('}'),
                _ if due.pop() == Some(bracket) => {}
                _ => return false,
            }
        }
        due.is_empty()
    }
}

/// A valid string that is not empty has a pair with nothing inside, and is still valid without it. Remove such pairs
/// until there are none, and see whether anything is left.
///
/// Time O(n^2), space O(n).
pub mod remove_pairs {
    pub fn is_valid(mut s: String) -> bool {
        loop {
            let shorter = s.replace("()", "").replace("[]", "").replace("{}", "");
            if shorter.len() == s.len() {
                return s.is_empty();
            }
            s = shorter;
        }
    }
}

pub mod left_open {
    pub fn is_valid(s: String) -> bool {
        let mut due = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => due.push(')'),
                '[' => due.push(']'),
                '{' => due.push('}'),
                _ if due.pop() == Some(bracket) => {}
                _ => return false,
            }
        }
        true // Wrong: brackets may still be open.
    }
}

pub mod counts_only {
    pub fn is_valid(s: String) -> bool {
        // Wrong: the kinds are not independent.
        [('(', ')'), ('[', ']'), ('{', '}')].into_iter().all(|(opening, closing)| {
            let mut open = 0;
            for bracket in s.chars() {
                open += i32::from(bracket == opening) - i32::from(bracket == closing);
                if open < 0 {
                    return false;
                }
            }
            open == 0
        })
    }
}

pub mod stray_closing_ignored {
    pub fn is_valid(s: String) -> bool {
        let mut due = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => due.push(')'),
                '[' => due.push(']'),
                '{' => due.push('}'),
                _ if due.is_empty() => {} // Wrong: this bracket has no partner.
                _ if due.pop() == Some(bracket) => {}
                _ => return false,
            }
        }
        due.is_empty()
    }
}

pub mod pops_empty_stack {
    pub fn is_valid(s: String) -> bool {
        let mut due = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => due.push(')'),
                '[' => due.push(']'),
                '{' => due.push('}'),
                _ if due.pop().unwrap() == bracket => {} // Wrong: the stack may be empty.
                _ => return false,
            }
        }
        due.is_empty()
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let mut brackets = Vec::new();
        for _ in 0..dice.size(1..=5000) {
            let at = dice.below(brackets.len() + 1);
            let [opening, closing] = dice.pick(&[['(', ')'], ['[', ']'], ['{', '}']]);
            brackets.insert(at, closing);
            brackets.insert(at, opening);
        }
        let (i, j) = (dice.below(brackets.len()), dice.below(brackets.len()));
        match dice.below(6) {
            0 => brackets.swap(i, j),
            1 => brackets[i] = brackets[j],
            2 => _ = brackets.remove(i),
            _ => {}
        }
        (String::from_iter(brackets),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String,)> {
        vec![("deeply nested", ("([{(".repeat(1250) + &")}])".repeat(1250),)), ("side by side", ("[]{}".repeat(2500),))]
    }
}
