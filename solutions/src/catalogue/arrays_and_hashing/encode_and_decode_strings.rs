//! 271. Encode and Decode Strings.

/// Write each string as its length, a `#` and the string. A length has only digits, so the first `#` ends it, and the
/// length then says where the string ends, whatever characters it holds.
///
/// Time O(n), space O(n).
pub mod length_prefix {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let (mut strs, mut rest) = (Vec::new(), s.as_str());
            while let Some((length, after)) = rest.split_once('#') {
                let (text, after) = after.split_at(length.parse().unwrap());
                strs.push(text.to_owned());
                rest = after;
            }
            strs
        }
    }
}

/// End each string with a comma, and put a backslash before each comma or backslash of its own. The character after a
/// backslash is then always text, and any other comma ends a string.
///
/// Time O(n), space O(n).
pub mod escaping {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| text.replace('\\', "\\\\").replace(',', "\\,") + ",").collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let (mut strs, mut text, mut chars) = (Vec::new(), String::new(), s.chars());
            while let Some(c) = chars.next() {
                match c {
                    '\\' => text.extend(chars.next()),
                    ',' => strs.push(std::mem::take(&mut text)),
                    _ => text.push(c),
                }
            }
            strs
        }
    }
}

pub mod separator_in_a_string {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.join("#") // Wrong: a string may hold a `#`.
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            s.split('#').map(str::to_owned).collect()
        }
    }
}

pub mod one_digit_length {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let (mut strs, mut i, bytes) = (Vec::new(), 0, s.as_bytes());
            while i + 1 < s.len() {
                if bytes[i].is_ascii_digit() && bytes[i + 1] == b'#' {
                    let end = s.len().min(i + 2 + usize::from(bytes[i] - b'0')); // Wrong: only the last digit is read.
                    strs.push(s[i + 2..end].to_owned());
                    i = end;
                } else {
                    i += 1;
                }
            }
            strs
        }
    }
}

pub mod escape_not_escaped {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| text.replace(',', "\\,") + ",").collect() // Wrong: a backslash needs one too.
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let (mut strs, mut text, mut chars) = (Vec::new(), String::new(), s.chars());
            while let Some(c) = chars.next() {
                match c {
                    '\\' => text.extend(chars.next()),
                    ',' => strs.push(std::mem::take(&mut text)),
                    _ => text.push(c),
                }
            }
            strs
        }
    }
}

pub mod empty_strings_lost {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.join("\u{100}")
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            // Wrong: an empty piece is a string too.
            s.split('\u{100}').filter(|text| !text.is_empty()).map(str::to_owned).collect()
        }
    }
}

pub mod generator {
    use crate::inputs::Dice;

    const DELIMITERS: &str = "#,:;|/\\$%&@*~^_-+=.!?'\"`<>[] \t\n";

    pub fn generate(dice: &mut Dice) -> (Vec<String>,) {
        // Few delimiters at a time, so that they meet each other and follow digits.
        let count = dice.pick(&[1, 2, 3, 12]);
        let alphabet = dice.text(count, DELIMITERS) + dice.pick(&["", "a", "12", "#012", "0123456789"]);
        let mut strs = Vec::new();
        for _ in 0..dice.size(1..=200) {
            let length = dice.size(0..=200);
            strs.push(dice.text(length, &alphabet));
        }
        (strs,)
    }
}
