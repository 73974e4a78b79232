//! Calls plain Rust functions with the judge's values.

use judge_cases::Value;

/// A list of answers: the name of their entry function, then one `"PROBLEM:NAME" => module::file` for each.
macro_rules! answers {
    ($entry:ident: $($name:literal => $module:ident::$file:ident,)+) => {
        &[$($crate::run::builtin::Answer {
            name: $name,
            source: $module::source::$file,
            call: |input| $crate::run::builtin::adapter::Entry::call_with(&$module::$file::$entry, input),
        }),+]
    };
}
pub(super) use answers;

/// A function of `N` integers.
pub trait Entry<const N: usize> {
    /// Null, which no answer to these problems is, if a problem names the function but has another signature.
    fn call_with(&self, input: &[Value]) -> Value;
}

macro_rules! entry {
    ($count:literal: $($argument:ident: $int:ty),+) => {
        impl<F: Fn($($int),+) -> R, R: Output> Entry<$count> for F {
            fn call_with(&self, input: &[Value]) -> Value {
                ints(input).map_or(Value::Null, |[$($argument),+]| self($($argument),+).into_value())
            }
        }
    };
}
entry!(2: a: i32, b: i32);
entry!(4: a: i32, b: i32, c: i32, d: i32);
entry!(6: a: i32, b: i32, c: i32, d: i32, e: i32, f: i32);

trait Output {
    fn into_value(self) -> Value;
}

impl Output for i32 {
    fn into_value(self) -> Value {
        Value::Int(self.into())
    }
}

impl<T: Output> Output for Vec<T> {
    fn into_value(self) -> Value {
        self.into_iter().map(T::into_value).collect()
    }
}

/// The arguments, if they are exactly `N` integers of 32 bits.
pub fn ints<const N: usize>(input: &[Value]) -> Option<[i32; N]> {
    let mut ints = [0; N];
    for (slot, value) in ints.iter_mut().zip(<&[Value; N]>::try_from(input).ok()?) {
        *slot = int(value)?;
    }
    Some(ints)
}

/// The rows, if the value is a list of lists of 32-bit integers.
pub fn grid(value: &Value) -> Option<Vec<Vec<i32>>> {
    value.as_list()?.iter().map(|row| row.as_list()?.iter().map(int).collect()).collect()
}

fn int(value: &Value) -> Option<i32> {
    value.as_int()?.try_into().ok()
}
