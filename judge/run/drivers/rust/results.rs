//! Turns results into JSON.

use std::collections::{LinkedList, VecDeque};
use std::fmt::{Display, Write};
use std::time::Instant;

/// The reply lines that have not been sent yet.
pub struct Reply {
    text: String,
    case_start: usize,
    returned_at: Option<Instant>,
    foreign: Option<String>,
    /// Whether results are only kept from the optimiser, as when calls are timed.
    pub(crate) is_timing: bool,
}

impl Reply {
    pub(crate) fn new() -> Reply {
        Reply { text: String::new(), case_start: 0, returned_at: None, foreign: None, is_timing: false }
    }

    /// Stops the clock and writes a function's result.
    pub fn returned<T: Output>(&mut self, result: &T) {
        if !self.is_timing {
            self.returned_at = Some(Instant::now());
        }
        self.item(result);
    }

    /// Writes a method's result.
    pub fn item<T: Output>(&mut self, result: &T) {
        if !self.is_timing {
            result.write(self);
        }
        std::hint::black_box(result);
    }

    pub(crate) fn begin(&mut self) {
        (self.case_start, self.returned_at, self.foreign) = (self.text.len(), None, None);
    }

    /// Ends the case's line, and says when its call ended.
    pub(crate) fn finish(&mut self) -> Instant {
        if let Some(description) = self.foreign.take() {
            self.text.truncate(self.case_start);
            self.show(&format_args!("?{description}"));
        }
        self.text.push('\n');
        self.returned_at.unwrap_or_else(Instant::now)
    }

    pub(crate) fn fail(&mut self, kind: &str, line: u32, message: &str) {
        self.text.truncate(self.case_start);
        self.foreign = None;
        self.show(&format_args!("!{kind} {line} "));
        message.write(self);
    }

    pub(crate) fn take(&mut self, last_line: &str) -> String {
        std::mem::take(&mut self.text) + last_line + "\n"
    }

    pub(crate) fn push(&mut self, text: &str) {
        if !self.is_timing {
            self.text.push_str(text);
        }
    }

    /// Replaces the case's output by a description, since it has no JSON form.
    pub(crate) fn foreign(&mut self, description: &dyn Display) {
        self.foreign = Some(description.to_string());
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = impl Output>) {
        self.push("[");
        for (position, item) in items.into_iter().enumerate() {
            self.push(if position == 0 { "" } else { "," });
            item.write(self);
        }
        self.push("]");
    }

    fn show(&mut self, value: &dyn Display) {
        let _ = write!(self.text, "{value}");
    }
}

/// A type that a result can have.
#[diagnostic::on_unimplemented(message = "the judge cannot read a result of type `{Self}`", label = "")]
pub trait Output {
    /// Appends the JSON form.
    fn write(&self, reply: &mut Reply);
}

macro_rules! outputs {
    ($generics:tt $($ty:ty),+ => |$value:ident, $reply:ident| $body:expr) => {
        $(outputs!(@one $generics $ty, $value, $reply, $body);)+
    };
    (@one [$($generics:tt)*] $ty:ty, $value:ident, $reply:ident, $body:expr) => {
        impl<$($generics)*> Output for $ty {
            fn write(&self, $reply: &mut Reply) {
                let $value = self;
                $body
            }
        }
    };
}

outputs!([] bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize => |n, reply| reply.show(n));
outputs!([] f32, f64 => |x, reply| if x.is_finite() { reply.show(&format_args!("{x:?}")) } else { reply.foreign(x) });
outputs!([] () => |_nothing, reply| reply.push("null"));
outputs!([] char => |c, reply| c.encode_utf8(&mut [0; 4]).write(reply));
outputs!([] String, std::borrow::Cow<'_, str> => |text, reply| str::write(text, reply));
outputs!([T: Output] [T], Vec<T>, VecDeque<T>, LinkedList<T> => |items, reply| reply.list(items));
outputs!([T: Output, const N: usize] [T; N] => |items, reply| reply.list(items));
outputs!([T: Output] Box<[T]> => |items, reply| reply.list(items.iter()));
outputs!([T: Output + ?Sized] &T, &mut T => |value, reply| T::write(value, reply));
outputs!([A: Output, B: Output] (A, B) => |pair, reply| reply.list([&pair.0 as &dyn Output, &pair.1]));

impl<T: Output> Output for Option<T> {
    fn write(&self, reply: &mut Reply) {
        match self {
            Some(value) => value.write(reply),
            None => reply.push("null"),
        }
    }
}

impl Output for str {
    fn write(&self, reply: &mut Reply) {
        reply.text.push('"');
        for c in self.chars() {
            match c {
                '"' | '\\' | '\0'..='\x1f' => reply.show(&format_args!("\\u{:04x}", u32::from(c))),
                _ => reply.text.push(c),
            }
        }
        reply.text.push('"');
    }
}
