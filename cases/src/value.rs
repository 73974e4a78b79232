//! Arguments and results as plain data.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The arguments of one call, in the signature's order.
pub type Input = Vec<Value>;

/// An argument or a result. It displays, serialises and deserialises as JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// No value, or a missing child in a tree.
    Null,
    /// True or false.
    Bool(bool),
    /// An `int` or a `long`.
    Int(i64),
    /// A finite floating-point number.
    Double(f64),
    /// One character; a string of length one in JSON.
    Char(char),
    /// Text.
    String(String),
    /// An array, a linked list, or a tree in level order.
    List(Vec<Value>),
}

impl Value {
    /// Whether this is how answers commonly say that there is no result: -1, nothing but -1, or something empty.
    pub fn means_nothing_found(&self) -> bool {
        match self {
            Value::Null | Value::Int(-1) => true,
            Value::String(text) => text.is_empty() || text == "-1",
            Value::List(items) => items.iter().all(Value::means_nothing_found),
            _ => false,
        }
    }

    /// The integer, if this is one.
    pub fn as_int(&self) -> Option<i64> {
        if let Value::Int(n) = self { Some(*n) } else { None }
    }

    /// The text, if this is a string.
    pub fn as_str(&self) -> Option<&str> {
        if let Value::String(text) = self { Some(text) } else { None }
    }

    /// The items, if this is a list.
    pub fn as_list(&self) -> Option<&[Value]> {
        if let Value::List(items) = self { Some(items) } else { None }
    }

    /// How many list items and characters this holds, at every depth; 0 for a scalar.
    #[inline(always)]
    pub fn elements(&self) -> usize {
        /// Apart, since a function that calls itself is not inlined.
        #[inline(never)]
        fn of_list(items: &[Value]) -> usize {
            items.len() + items.iter().map(Value::elements).sum::<usize>()
        }
        match self {
            Value::String(text) => text.chars().count(),
            Value::List(items) => of_list(items),
            _ => 0,
        }
    }
}

// Doubles are finite, so equality is reflexive.
impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Value::Null => state.write_u8(0),
            Value::Bool(flag) => flag.hash(state),
            Value::Int(n) => n.hash(state),
            // Adding zero turns -0.0, which equals 0.0, into it.
            Value::Double(x) => (x + 0.0).to_bits().hash(state),
            Value::Char(c) => c.hash(state),
            Value::String(text) => text.hash(state),
            Value::List(items) => items.hash(state),
        }
    }
}

impl From<i64> for Value {
    fn from(n: i64) -> Value {
        Value::Int(n)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::String(text)
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Value {
        Value::List(items.into_iter().collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Int(n) => serializer.serialize_i64(*n),
            Value::Double(x) => serializer.serialize_f64(*x),
            Value::Char(c) => serializer.serialize_char(*c),
            Value::String(text) => serializer.serialize_str(text),
            Value::List(items) => items.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, a string, a boolean, null or a list")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Value, E> {
        Ok(Value::Int(n))
    }

    fn visit_u64<E: de::Error>(self, n: u64) -> Result<Value, E> {
        i64::try_from(n).map(Value::Int).map_err(|_| E::custom(format!("{n} does not fit in a 64-bit integer")))
    }

    fn visit_f64<E: de::Error>(self, x: f64) -> Result<Value, E> {
        if x.is_finite() { Ok(Value::Double(x)) } else { Err(E::custom(format!("{x} is not a finite number"))) }
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::String(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }
}
