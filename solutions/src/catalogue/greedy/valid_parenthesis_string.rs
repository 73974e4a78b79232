//! 678. Valid Parenthesis String.

/// Over all choices for the stars so far, the possible numbers of open parentheses form a range without gaps. Keep its
/// ends, and drop the choices that go below 0. The string is valid if 0 is in the range at the end.
///
/// Time O(n), space O(1).
pub mod range_of_depths {
    pub fn check_valid_string(s: String) -> bool {
        let (mut low, mut high) = (0, 0);
        for symbol in s.chars() {
            low += if symbol == '(' { 1 } else { -1 };
            high += if symbol == ')' { -1 } else { 1 };
            if high < 0 {
                return false;
            }
            low = low.max(0);
        }
        low == 0
    }
}

/// Every prefix needs enough openings and stars for its closings, and every suffix enough closings and stars for its
/// openings. Together these conditions are also sufficient.
///
/// Time O(n), space O(1).
pub mod both_directions {
    pub fn check_valid_string(s: String) -> bool {
        covers(s.chars(), ')') && covers(s.chars().rev(), '(')
    }

    fn covers(mut symbols: impl Iterator<Item = char>, needy: char) -> bool {
        let mut spare = 0;
        symbols.all(|symbol| {
            spare += if symbol == needy { -1 } else { 1 };
            spare >= 0
        })
    }
}

/// Try all three meanings of each star.
///
/// Time O(3^n), space O(n).
pub mod every_choice {
    pub fn check_valid_string(s: String) -> bool {
        balances(s.as_bytes(), 0)
    }

    fn balances(text: &[u8], open: i32) -> bool {
        match text {
            _ if open < 0 => false,
            [] => open == 0,
            [b'(', rest @ ..] => balances(rest, open + 1),
            [b')', rest @ ..] => balances(rest, open - 1),
            [_, rest @ ..] => (-1..=1).any(|change| balances(rest, open + change)),
        }
    }
}

pub mod low_goes_negative {
    pub fn check_valid_string(s: String) -> bool {
        let (mut low, mut high) = (0, 0);
        for symbol in s.chars() {
            low += if symbol == '(' { 1 } else { -1 }; // Wrong: it must stop at 0.
            high += if symbol == ')' { -1 } else { 1 };
            if high < 0 {
                return false;
            }
        }
        low <= 0
    }
}

pub mod only_counts {
    pub fn check_valid_string(s: String) -> bool {
        let count = |symbol: char| s.matches(symbol).count();
        count('(').abs_diff(count(')')) <= count('*') // Wrong: the order matters.
    }
}

pub mod left_open_ignored {
    pub fn check_valid_string(s: String) -> bool {
        let mut spare = 0;
        for symbol in s.chars() {
            spare += if symbol == ')' { -1 } else { 1 };
            if spare < 0 {
                return false;
            }
        }
        true // Wrong: some may still be open.
    }
}

pub mod star_never_empty {
    pub fn check_valid_string(s: String) -> bool {
        let mut depths = 1u128;
        for symbol in s.chars() {
            depths = match symbol {
                '(' => depths << 1,
                ')' => depths >> 1,
                _ => (depths << 1) | (depths >> 1), // Wrong: the depth may also stay.
            };
        }
        depths & 1 == 1
    }
}

pub mod generator {
    use crate::inputs::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        // A balanced string, with some characters turned into stars and perhaps one spoiled.
        let (length, rarity) = (dice.size(1..=100), dice.size(2..=8));
        let (mut text, mut open) = (Vec::new(), 0);
        for left in (1..=length).rev() {
            let opens = open == 0 || (open < left && dice.one_in(2));
            open = if opens { open + 1 } else { open - 1 };
            let symbol = if opens { '(' } else { ')' };
            text.push(if dice.one_in(rarity) { '*' } else { symbol });
        }
        match dice.below(3) {
            0 => text[dice.below(length)] = dice.pick(&['(', ')', '*']),
            1 => text.swap(dice.below(length), dice.below(length)),
            _ => {}
        }
        (text.into_iter().collect(),)
    }
}

pub mod large {
    use crate::inputs::{Dice, Named};

    pub fn inputs(_: &mut Dice) -> Named<(String,)> {
        vec![
            ("many stars, then one left open", ("*".repeat(97) + "(()",)),
            ("too few stars to close them", ("(".repeat(51) + &"*".repeat(49),)),
            ("every star must open", ("*".repeat(50) + &")".repeat(50),)),
        ]
    }
}
