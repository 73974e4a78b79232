//! The types that arguments and results can have.

use std::fmt;

use crate::Value;

/// The type of an argument or a result, whatever the language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A 32-bit integer.
    Int,
    /// A 64-bit integer.
    Long,
    /// A 64-bit floating-point number.
    Double,
    /// True or false.
    Bool,
    /// One character.
    Char,
    /// Text.
    String,
    /// An array or a list.
    List(Box<Type>),
    /// A singly linked list of ints, held as the list of its values.
    ListNode,
    /// A binary tree of ints, held in level order with nulls for missing children and none at the end.
    TreeNode,
    /// No result.
    Void,
}

impl Type {
    /// A list of `item`.
    pub fn list(item: Type) -> Type {
        Type::List(Box::new(item))
    }

    /// What indexing gives: a list's items, a string's chars, or the values of a linked list's or a tree's nodes.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Type::List(item) => Some(item),
            Type::String => Some(&Type::Char),
            Type::ListNode | Type::TreeNode => Some(&Type::Int),
            _ => None,
        }
    }

    /// This type without its levels of lists: `int` for `int[][]`.
    pub fn leaf(&self) -> &Type {
        if let Type::List(item) = self { item.leaf() } else { self }
    }

    /// How many levels of lists this type has.
    pub(crate) fn depth(&self) -> usize {
        if let Type::List(item) = self { 1 + item.depth() } else { 0 }
    }

    /// Whether this is `int` or `long`.
    pub fn is_integer(&self) -> bool {
        matches!(self, Type::Int | Type::Long)
    }

    /// Reads `value` as this type: `2.0` becomes the int 2, `2` the double 2.0 and `"a"` the char `a`.
    ///
    /// # Errors
    /// Names the first part that does not fit, as in `"2" is a string, not an integer`.
    pub fn conform(&self, value: Value) -> Result<Value, String> {
        match (self, value) {
            (Type::Int, Value::Int(n)) if i32::try_from(n).is_err() => Err(format!("{n} does not fit in a 32-bit int")),
            (Type::Int | Type::Long, value @ Value::Int(_))
            | (Type::Double, value @ Value::Double(_))
            | (Type::Bool, value @ Value::Bool(_))
            | (Type::Char, value @ Value::Char(_))
            | (Type::String, value @ Value::String(_))
            | (Type::Void, value @ Value::Null) => Ok(value),
            (Type::Int | Type::Long, Value::Double(x)) if x.fract() == 0.0 => {
                if x.abs() > EXACT_IN_A_DOUBLE {
                    return Err(format!("{x:e} is a floating-point number too large to be an exact integer"));
                }
                self.conform(Value::Int(x as i64))
            }
            (Type::Double, Value::Int(n)) => Ok(Value::Double(n as f64)),
            (Type::String, Value::Char(c)) => Ok(Value::String(c.into())),
            (Type::Char, Value::String(text)) => text.parse().map(Value::Char).map_err(|_| self.misfit(&text.into())),
            (Type::List(item), Value::List(items)) => items.into_iter().map(|value| item.conform(value)).collect(),
            (Type::ListNode | Type::TreeNode, Value::Null) => Ok(Value::List(Vec::new())),
            (Type::ListNode, Value::List(items)) => items.into_iter().map(|value| Type::Int.conform(value)).collect(),
            (Type::TreeNode, Value::List(slots)) => conform_tree(slots),
            (_, value) => Err(self.misfit(&value)),
        }
    }

    /// Like [`Type::conform`], but 0 and 1 pass for a boolean: that is what `|=` and `& 1` leave in dynamic languages.
    pub(crate) fn conform_result(&self, value: Value) -> Result<Value, String> {
        match (self, value) {
            (Type::Bool, Value::Int(bit @ (0 | 1))) => Ok(Value::Bool(bit == 1)),
            (_, value) => self.conform(value),
        }
    }

    fn misfit(&self, value: &Value) -> String {
        let due = match self {
            Type::Int | Type::Long => "an integer",
            Type::Double => "a number",
            Type::Bool => "a boolean",
            Type::Char => "a single character",
            Type::String => "a string",
            Type::List(_) => "a list",
            Type::ListNode => "a linked list",
            Type::TreeNode => "a tree",
            Type::Void => "nothing",
        };
        let found = match value {
            Value::Null => return format!("there is no value (null) where {due} is expected"),
            Value::Bool(_) => "a boolean",
            Value::Int(_) => "an integer",
            Value::Double(_) => "a floating-point number",
            Value::Char(_) | Value::String(_) => "a string",
            Value::List(_) => "a list",
        };
        format!("{} is {found}, not {due}", crate::text::shorten(&value.to_string(), 40))
    }
}

const EXACT_IN_A_DOUBLE: f64 = (1u64 << 53) as f64;

fn conform_tree(mut slots: Vec<Value>) -> Result<Value, String> {
    while slots.last() == Some(&Value::Null) {
        slots.pop();
    }
    let mut open_places = 1usize;
    let conform_slot = |slot: Value| {
        open_places = open_places.checked_sub(1).ok_or("a node of the tree has no parent")?;
        if slot == Value::Null {
            return Ok(slot);
        }
        open_places += 2;
        Type::Int.conform(slot)
    };
    slots.into_iter().map(conform_slot).collect()
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Type::Int => "int",
            Type::Long => "long",
            Type::Double => "double",
            Type::Bool => "bool",
            Type::Char => "char",
            Type::String => "string",
            Type::List(item) => return write!(f, "{item}[]"),
            Type::ListNode => "ListNode",
            Type::TreeNode => "TreeNode",
            Type::Void => "void",
        })
    }
}
