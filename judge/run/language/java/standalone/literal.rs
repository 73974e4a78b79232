//! Values as Java writes them, in the types that an answer declares.

use judge_cases::{Type, Value};

use super::surroundings::File;
use crate::run::language::java::outline::erased;
use crate::run::language::java::spell;
use crate::run::language::standalone::text::{code_units, listed, quoted};
use crate::run::language::standalone::{Argument, Form, item_of};

/// A constant holds 65,535 bytes, and a character may take six.
const LONGEST_CONSTANT: usize = 10_000;

pub struct Literals<'a> {
    pub file: &'a File,
}

impl Literals<'_> {
    /// The type of its variable.
    pub fn type_of(&self, argument: &Argument) -> String {
        let is_known = argument.declared.ty.is_some() || argument.form == Form::Intervals;
        let written = if is_known { argument.declared.written.clone() } else { spell(&argument.ty) };
        let written = written.replace("...", "[]").replace("? extends ", "");
        let qualify = |written: String, class| written.replace(class, &self.file.path_to(class));
        if written.contains('.') {
            written
        } else {
            ["ListNode", "TreeNode", "Interval"].into_iter().fold(written, qualify)
        }
    }

    pub fn of(&self, value: &Value, written: &str, ty: &Type) -> String {
        let items =
            |item: &str| {
                let each = value.as_list().unwrap_or_default().iter().map(|value| self.of(value, item, item_of(ty)));
                // An array's rows need no `new` of their own.
                let own = format!("new {item} ");
                listed(each.map(|row| {
                    row.strip_prefix(&own).filter(|_| written.ends_with(']')).map_or(row.clone(), Into::into)
                }))
            };
        match (Shape::of(written), value) {
            _ if *ty == Type::ListNode => format!("list({})", string(&value.to_string())),
            _ if *ty == Type::TreeNode => format!("tree({})", string(&value.to_string())),
            (Shape::Array(item), _) => format!("new {} {{{}}}", raw(written), items(item)),
            (Shape::Collection(class, item), _) => format!("new {class}<>(List.<{item}>of({}))", items(item)),
            (_, Value::List(_)) => format!("{}({})", self.file.creation("Interval"), items("int")),
            (_, Value::Char(c)) => quoted(&c.to_string(), '\'', code_units),
            (_, Value::String(text)) => string(text),
            (_, Value::Double(x)) => format!("{x:?}{}", if written.eq_ignore_ascii_case("float") { "f" } else { "" }),
            (_, Value::Int(n)) => match &*written.to_lowercase() {
                "long" => format!("{n}L"),
                narrow @ ("short" | "byte") => format!("({narrow}) {n}"),
                big if big.ends_with("biginteger") => format!("java.math.BigInteger.valueOf({n}L)"),
                _ => n.to_string(),
            },
            _ => value.to_string(),
        }
    }

    /// The expression that reads such a value from [`Argument::packed`].
    pub fn reader(&self, written: &str, ty: &Type) -> String {
        match (Shape::of(written), ty) {
            (Shape::Array(item), _) => {
                format!("array({}.class, () -> {})", raw(written), self.reader(item, item_of(ty)))
            }
            (Shape::Collection(class, item), _) => {
                format!("new {class}<{item}>(several(() -> {}))", self.reader(item, item_of(ty)))
            }
            (_, Type::List(_)) => format!("{}(afterLength(), (int) number())", self.file.creation("Interval")),
            (_, Type::ListNode) => "list(text())".to_owned(),
            (_, Type::TreeNode) => "tree(text())".to_owned(),
            (_, Type::String) => "text()".to_owned(),
            (_, Type::Bool) => "number() != 0".to_owned(),
            (_, Type::Double) => format!("({}) Double.longBitsToDouble(number())", written.to_lowercase()),
            _ => match &*written.to_lowercase() {
                "integer" => "(int) number()".to_owned(),
                "character" => "(char) number()".to_owned(),
                big if big.ends_with("biginteger") => "java.math.BigInteger.valueOf(number())".to_owned(),
                primitive => format!("({primitive}) number()"),
            },
        }
    }
}

enum Shape<'a> {
    Array(&'a str),
    /// The class to make, and the type of its items.
    Collection(&'static str, &'a str),
    Single,
}

impl Shape<'_> {
    fn of(written: &str) -> Shape<'_> {
        if let Some(item) = written.strip_suffix(']').and_then(|rest| rest.trim_end().strip_suffix('[')) {
            return Shape::Array(item.trim());
        }
        let Some((_, item)) = written.strip_suffix('>').and_then(|rest| rest.split_once('<')) else {
            return Shape::Single;
        };
        let class = match &*erased(written) {
            "LinkedList" | "Queue" | "Deque" => "LinkedList",
            "ArrayDeque" => "ArrayDeque",
            _ => "ArrayList",
        };
        Shape::Collection(class, item.trim())
    }
}

/// Java makes no array of a type with arguments.
fn raw(array: &str) -> String {
    if array.contains('<') { erased(array) } else { array.to_owned() }
}

pub fn string(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= LONGEST_CONSTANT {
        return quoted(text, '"', code_units);
    }
    let pieces = characters.chunks(LONGEST_CONSTANT).map(|piece| string(&String::from_iter(piece)));
    format!("String.join(\"\", {})", listed(pieces))
}
