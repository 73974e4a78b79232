//! A function that the judge supplies, which knows the hidden arguments.

use crate::{Type, Value};

/// A function of one or two integers that answers may call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Api {
    /// Its name, in camelCase.
    pub name: String,
    /// The names of its arguments.
    pub parameters: Vec<String>,
    /// `int` or `bool`.
    pub returns: Type,
    /// How often one case may call it.
    pub most_calls: u32,
    pub(super) hidden: usize,
    pub(super) meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// What it gives below, at and above the hidden number.
    Steps([i64; 3]),
    /// The item of the hidden list, or of its row.
    Item,
}

impl Api {
    /// A second argument is added to the first times this, to make one key.
    pub const KEY_STRIDE: i64 = 1 << 20;

    /// The limit on calls, then pairs of a key and a result in rising order. A call gets the result of the last key that
    /// is not above its own, or else the first result.
    pub(super) fn table(&self, input: &[Value]) -> Value {
        let number = |value: &Value| value.as_int().unwrap_or(i64::from(*value == Value::Bool(true)));
        let mut steps: Vec<[i64; 2]> = Vec::new();
        match (self.meaning, &input[self.hidden]) {
            (Meaning::Steps(results), hidden) => {
                steps.extend([-1, 0, 1].into_iter().zip(results).map(|(step, result)| [number(hidden) + step, result]));
            }
            (Meaning::Item, hidden) => {
                for (index, item) in (0..).zip(hidden.as_list().unwrap_or_default()) {
                    match item.as_list() {
                        Some(row) => {
                            steps.extend((index * Api::KEY_STRIDE..).zip(row).map(|(key, it)| [key, number(it)]))
                        }
                        None => steps.push([index, number(item)]),
                    }
                }
            }
        }
        steps.dedup_by_key(|[_, result]| *result);
        steps.extend(steps.is_empty().then_some([0, 0]));
        [self.most_calls.into()].into_iter().chain(steps.into_iter().flatten()).map(Value::Int).collect()
    }
}
