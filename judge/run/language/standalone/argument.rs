//! One argument of a call in a stand-alone program.

use judge_cases::{Type, Value};

use crate::run::language::Declared;

#[derive(Clone)]
pub struct Argument {
    /// Its variable's name.
    pub name: String,
    pub declared: Declared,
    /// As the problem has it.
    pub ty: Type,
    pub value: Value,
    pub form: Form,
    /// Whether the program has too many values for a compiler to take them as literals.
    pub is_large: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A literal in the call itself.
    Inline,
    Variable,
    /// A variable whose pairs are objects with `start` and `end`.
    Intervals,
    /// A variable that holds this node of the case's table, or null.
    Node(Option<usize>),
    /// What an earlier call returned.
    Kept,
}

impl Argument {
    /// The type that the answer declares, where that is known, and the value in that type.
    pub fn typed(&self) -> (&Type, Value) {
        let ty = self.declared.ty.as_ref().unwrap_or(&self.ty);
        (ty, converted(&self.value, ty))
    }

    /// The value as numbers between spaces, which a compiler passes over as one string. A list or a string is its length
    /// and then its items or bytes; nodes are the string that shows them; a double is its bits.
    pub fn packed(&self) -> String {
        let ((ty, value), mut numbers) = (self.typed(), Vec::new());
        pack(&value, ty, &mut numbers);
        numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Whether it is large and made of lists or strings, each of which would be code to compile.
    pub fn is_large_and_nested(&self) -> bool {
        let is_nested = |item: &Type| matches!(item, Type::List(_) | Type::String | Type::ListNode | Type::TreeNode);
        self.is_large && self.form == Form::Variable && matches!(self.typed().0, Type::List(item) if is_nested(item))
    }
}

fn converted(value: &Value, ty: &Type) -> Value {
    match (value, ty) {
        (Value::List(items), Type::List(item)) => items.iter().map(|value| converted(value, item)).collect(),
        (Value::String(text), Type::List(item)) => text.chars().map(|c| converted(&Value::Char(c), item)).collect(),
        (Value::List(items), Type::String) => Value::String(
            items.iter().filter_map(|item| if let Value::Char(c) = item { Some(c) } else { None }).collect(),
        ),
        (Value::Char(c), Type::String) => Value::String(c.to_string()),
        (Value::String(text), Type::Char) if let Ok(c) = text.parse() => Value::Char(c),
        (Value::Char(c), Type::Int | Type::Long) => Value::Int(*c as i64),
        (Value::Bool(flag), Type::Int | Type::Long) => Value::Int(i64::from(*flag)),
        (Value::Int(n), Type::Bool) => Value::Bool(*n != 0),
        (Value::Int(n), Type::Double) => Value::Double(*n as f64),
        _ => value.clone(),
    }
}

fn pack(value: &Value, ty: &Type, numbers: &mut Vec<i64>) {
    match (value, ty) {
        (_, Type::ListNode | Type::TreeNode) => pack(&Value::String(value.to_string()), &Type::String, numbers),
        (Value::List(items), _) => {
            numbers.push(items.len() as i64);
            items.iter().for_each(|item| pack(item, item_of(ty), numbers));
        }
        (Value::String(text), _) => numbers.extend([text.len() as i64].into_iter().chain(text.bytes().map(i64::from))),
        (Value::Int(n), _) => numbers.push(*n),
        (Value::Double(x), _) => numbers.push(x.to_bits() as i64),
        (Value::Char(c), _) => numbers.push(*c as i64),
        (Value::Bool(flag), _) => numbers.push(i64::from(*flag)),
        (Value::Null, _) => numbers.push(0),
    }
}

/// The type of a list's items; any other type itself.
pub fn item_of(ty: &Type) -> &Type {
    if let Type::List(item) = ty { item } else { ty }
}
