//! Turns the judge's words into whatever types the answer declares.
//!
//! A `kind` is the problem's type as signatures write it, such as `int[][]`.

use std::any::type_name;
use std::collections::{LinkedList, VecDeque};

/// The body of a request.
pub struct Words {
    bytes: Vec<u8>,
    position: usize,
    mismatch: Option<String>,
}

impl Words {
    pub(crate) fn new(bytes: Vec<u8>) -> Words {
        Words { bytes, position: 0, mismatch: None }
    }

    /// The next argument.
    pub fn read<T: Argument>(&mut self, kind: &str) -> T {
        T::read(self, kind.as_bytes())
    }

    pub(crate) fn word(&mut self) -> i64 {
        let mut word = [0; 8];
        word.copy_from_slice(&self.bytes[self.position..][..8]);
        self.position += 8;
        i64::from_le_bytes(word)
    }

    fn text(&mut self) -> String {
        let length = self.word() as usize;
        let text = String::from_utf8_lossy(&self.bytes[self.position..][..length]).into_owned();
        self.position += length.next_multiple_of(8);
        text
    }

    /// Why an argument read since the last time could not be given to the answer.
    pub(crate) fn take_mismatch(&mut self) -> Option<String> {
        self.mismatch.take()
    }

    fn note_mismatch(&mut self, what: &str, declared: &str) {
        self.mismatch.get_or_insert_with(|| format!("{what} does not fit the {declared} that the answer declares"));
    }

    /// Passes over an argument that cannot become the `declared` type.
    pub(crate) fn reject(&mut self, kind: &[u8], declared: &str) {
        let what = match kind {
            b"string" => {
                self.text();
                "a string"
            }
            b"int" | b"long" | b"double" | b"bool" | b"char" => {
                self.word();
                "a single value"
            }
            _ => {
                let item = kind.strip_suffix(b"[]").unwrap_or(b"int");
                self.note_mismatch("a list or a tree", declared);
                return (0..self.word()).for_each(|_| self.reject(item, declared));
            }
        };
        self.note_mismatch(what, declared);
    }
}

/// A type that a parameter can have.
#[diagnostic::on_unimplemented(message = "the judge cannot supply an argument of type `{Self}`", label = "")]
pub trait Argument: Sized {
    /// Reads one. After a mismatch the value is arbitrary, and is never used.
    fn read(words: &mut Words, kind: &[u8]) -> Self;

    /// The items that a string has when the answer takes it as a list of these.
    fn split(_text: &str) -> Option<Vec<Self>> {
        None
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn read(words: &mut Words, kind: &[u8]) -> Self {
                if !matches!(kind, b"int" | b"long" | b"char") {
                    words.reject(kind, stringify!($integer));
                    return 0;
                }
                let word = words.word();
                Self::try_from(i128::from(word)).unwrap_or_else(|_| {
                    words.note_mismatch(&word.to_string(), stringify!($integer));
                    0
                })
            }

            fn split(text: &str) -> Option<Vec<Self>> {
                (Self::BITS == 8).then(|| text.bytes().map(|byte| byte as Self).collect())
            }
        }
    )*};
}
integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, u128, usize);

impl Argument for i128 {
    fn read(words: &mut Words, kind: &[u8]) -> i128 {
        i64::read(words, kind).into()
    }
}

impl Argument for f64 {
    fn read(words: &mut Words, kind: &[u8]) -> f64 {
        match kind {
            b"double" => f64::from_bits(words.word() as u64),
            b"int" | b"long" => words.word() as f64,
            _ => rejected(words, kind),
        }
    }
}

impl Argument for f32 {
    fn read(words: &mut Words, kind: &[u8]) -> f32 {
        f64::read(words, kind) as f32
    }
}

impl Argument for bool {
    fn read(words: &mut Words, kind: &[u8]) -> bool {
        if kind == b"bool" {
            words.word() != 0
        } else {
            rejected(words, kind)
        }
    }
}

impl Argument for char {
    fn read(words: &mut Words, kind: &[u8]) -> char {
        if kind == b"char" {
            return char::from_u32(words.word() as u32).unwrap_or_default();
        }
        let text = String::read(words, kind);
        text.parse().unwrap_or_else(|_| {
            words.note_mismatch(&format!("{text:?}"), "char");
            '?'
        })
    }

    fn split(text: &str) -> Option<Vec<char>> {
        Some(text.chars().collect())
    }
}

impl Argument for String {
    fn read(words: &mut Words, kind: &[u8]) -> String {
        match kind {
            b"string" => words.text(),
            b"char" => char::read(words, kind).into(),
            b"char[]" => Vec::<char>::read(words, kind).into_iter().collect(),
            _ => rejected(words, kind),
        }
    }
}

impl Argument for &str {
    fn read(words: &mut Words, kind: &[u8]) -> Self {
        String::read(words, kind).leak()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(words: &mut Words, kind: &[u8]) -> Vec<T> {
        match kind {
            [item @ .., b'[', b']'] => (0..words.word()).map(|_| T::read(words, item)).collect(),
            b"string" => T::split(&words.text()).unwrap_or_else(|| {
                words.note_mismatch("a string", "list");
                Vec::new()
            }),
            _ => rejected(words, kind),
        }
    }
}

impl<T: Argument + Default, const N: usize> Argument for [T; N] {
    fn read(words: &mut Words, kind: &[u8]) -> [T; N] {
        Vec::read(words, kind).try_into().unwrap_or_else(|items: Vec<T>| {
            words.note_mismatch(&format!("a list of {}", items.len()), type_name::<Self>());
            std::array::from_fn(|_| T::default())
        })
    }
}

impl<T: Argument + Default> Argument for (T, T) {
    fn read(words: &mut Words, kind: &[u8]) -> (T, T) {
        <[T; 2]>::read(words, kind).into()
    }
}

macro_rules! sequences {
    ($($sequence:ty),*) => {$(
        impl<T: Argument> Argument for $sequence {
            fn read(words: &mut Words, kind: &[u8]) -> Self {
                Vec::read(words, kind).into_iter().collect()
            }
        }
    )*};
}
sequences!(VecDeque<T>, LinkedList<T>, Box<[T]>);

pub(crate) fn rejected<T: Default>(words: &mut Words, kind: &[u8]) -> T {
    let path = type_name::<T>().split('<').next().unwrap_or_default();
    words.reject(kind, path.rsplit("::").next().unwrap_or(path));
    T::default()
}
