//! Calls plain Rust functions with the judge's values.

mod linked;
mod values;

use std::slice::Iter;

use judge_cases::presentation::NodeClass;
use judge_cases::{Presentation, Value};
use judge_solutions::api;
pub use values::{FromValue, IntoInput, IntoValue};

use linked::Linked;

/// The arguments of one call, which are taken in order.
pub struct Arguments<'a> {
    values: Iter<'a, Value>,
    /// The table of nodes that the arguments point into, and their class.
    table: Option<(&'a [Value], &'a NodeClass)>,
    /// Those nodes, once an argument's type has said what to build them as.
    nodes: Option<Linked>,
}

impl<'a> Arguments<'a> {
    pub fn of(values: &'a [Value]) -> Arguments<'a> {
        Arguments { values: values.iter(), table: None, nodes: None }
    }

    #[inline(never)]
    pub fn take<T: FromValue>(&mut self) -> Option<T> {
        let value = self.values.next()?;
        T::from_value(value, self)
    }

    /// None if an argument is left over.
    #[inline(never)]
    pub fn reply<T: IntoValue>(&mut self, result: T) -> Option<Value> {
        (self.values.len() == 0).then(|| result.into_reply(self))
    }
}

/// What `work` makes of `input`, as a driver is sent it; none if it has other types.
#[inline(never)]
pub fn call<T>(input: &[Value], presentation: &Presentation, work: fn(&mut Arguments<'_>) -> Option<T>) -> Option<T> {
    let mut arguments = Arguments::of(input);
    if let Some(class) = presentation.class() {
        arguments.table = Some((arguments.values.next()?.as_list()?, class));
    }
    if presentation.api().is_some() {
        api::install(arguments.take()?);
    }
    work(&mut arguments)
}

/// The same for an answer, whose output is then null.
#[inline(never)]
pub fn output(input: &[Value], presentation: &Presentation, work: fn(&mut Arguments<'_>) -> Option<Value>) -> Value {
    call(input, presentation, work).unwrap_or(Value::Null)
}

/// The arguments, if they are exactly `N` integers of 32 bits.
pub fn ints<const N: usize>(input: &[Value]) -> Option<[i32; N]> {
    input.iter().map(plain).collect::<Option<Vec<i32>>>()?.try_into().ok()
}

/// `value` as a `T`, if it is one.
pub fn plain<T: FromValue>(value: &Value) -> Option<T> {
    Arguments::of(std::slice::from_ref(value)).take()
}

/// The name and the arguments of each call of a design problem.
pub fn calls<'a>(input: &Arguments<'a>) -> Option<impl Iterator<Item = (&'a str, Arguments<'a>)> + use<'a>> {
    let [Value::List(names), Value::List(arguments)] = input.values.as_slice() else { return None };
    Some(names.iter().zip(arguments).filter_map(|(name, own)| Some((name.as_str()?, Arguments::of(own.as_list()?)))))
}

/// A closure from [`Arguments`] to the reply of a `function` or a `class`, as `judge_solutions` describes its own.
macro_rules! replying {
    (function($($name:ident),*) => $output:expr) => {
        |arguments| {
            $crate::run::builtin::adapter::taking!(arguments: $($name)*);
            arguments.reply($output)
        }
    };
    (class($($name:ident),*) => $new:expr, $object:ident: $($method:literal($($own:ident),*) => $result:expr,)*) => {
        |arguments| {
            let mut calls = $crate::run::builtin::adapter::calls(arguments)?;
            let _first = &mut calls.next()?.1;
            $crate::run::builtin::adapter::taking!(_first: $($name)*);
            let (mut $object, mut results) = ($new, vec![judge_cases::Value::Null]);
            for (method, mut arguments) in calls {
                results.push(match method {
                    $($method => {
                        $crate::run::builtin::adapter::taking!(arguments: $($own)*);
                        arguments.reply($result)?
                    })*
                    _ => return None,
                });
            }
            Some(judge_cases::Value::List(results))
        }
    };
}

macro_rules! taking {
    ($arguments:ident: $($name:ident)*) => {
        $(#[allow(unused_mut, reason = "only some are changed in place")] let mut $name = $arguments.take()?;)*
    };
}

/// A list of answers: their entry function, then one `"PROBLEM:NAME" => module::file` for each.
macro_rules! answers {
    ($entry:ident $arguments:tt: $($name:literal => $module:ident::$file:ident,)+) => {
        &[$($crate::run::builtin::adapter::answer!(
            $name, $module::source::$file, function $arguments => $module::$file::$entry $arguments
        )),+]
    };
}

macro_rules! answer {
    ($name:literal, $source:expr, $($call:tt)+) => {
        $crate::run::builtin::Answer {
            name: $name,
            source: $source,
            call: |input, presentation| {
                use $crate::run::builtin::adapter::{output, replying};
                output(input, presentation, replying!($($call)+))
            },
        }
    };
}

pub(super) use {answer, answers, replying, taking};
