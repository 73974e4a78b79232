//! Values as Rust writes them, in the types that an answer declares.

use std::collections::HashMap;

use judge_cases::{Type, Value};

use crate::run::language::rust::{outline, spell};
use crate::run::language::standalone::text::{listed, quoted};
use crate::run::language::standalone::{Argument, Form, item_of};
use crate::run::language::syntax::{descendants, field_text};

pub struct Literals {
    aliases: HashMap<String, String>,
}

impl Literals {
    pub fn new(text: &str) -> Literals {
        let tree = outline::parse(text);
        let aliases = descendants(tree.root_node()).filter(|node| node.kind() == "type_item");
        let [name, meaning] = ["name", "type"].map(|field| move |alias| field_text(alias, field, text).to_owned());
        Literals { aliases: aliases.map(|alias| (name(alias), meaning(alias))).collect() }
    }

    /// The type of the variable that owns it.
    pub fn type_of(&self, argument: &Argument) -> String {
        let written = &argument.declared.written;
        let is_tuples = written.contains('(') && !written.contains("impl");
        if argument.declared.ty.is_none() && argument.form != Form::Intervals && !is_tuples {
            return spell(&argument.ty);
        }
        let is_lifetime = |word: &&str| word.starts_with('\'');
        let written =
            written.replace('&', "& ").split_whitespace().filter(|it| !is_lifetime(it)).collect::<Vec<_>>().join(" ");
        let owned = written.trim_start_matches("& ").trim_start_matches("mut ").replace("& ", "&");
        match Shape::of(&owned) {
            Shape::Slice(item) => format!("Vec<{item}>"),
            _ if owned == "str" => "String".to_owned(),
            _ => owned,
        }
    }

    pub fn of_argument(&self, argument: &Argument) -> String {
        let (written, (ty, value)) = (self.type_of(argument), argument.typed());
        match self.reader(&written, ty).filter(|_| argument.is_large_and_nested()) {
            Some(reader) => format!("case_unpack({}, |next| {reader})", string(&argument.packed())),
            None => self.of(&value, &written, ty),
        }
    }

    fn meaning<'a>(&'a self, written: &'a str) -> &'a str {
        // An alias may refer to itself.
        (0..8).fold(written.trim(), |name, _| self.aliases.get(name).map_or(name, String::as_str))
    }

    fn of(&self, value: &Value, written: &str, ty: &Type) -> String {
        let written = self.meaning(written);
        let each = |item: &str| {
            value.as_list().unwrap_or_default().iter().map(|it| self.of(it, item, item_of(ty))).collect::<Vec<_>>()
        };
        match (Shape::of(written), value) {
            _ if *ty == Type::ListNode => format!("case_list({})", string(&value.to_string())),
            _ if *ty == Type::TreeNode => format!("case_tree({})", string(&value.to_string())),
            (Shape::Collection("Vec", item), _) => format!("vec![{}]", listed(each(item))),
            (Shape::Collection(_, item), _) => format!("[{}].into()", listed(each(item))),
            (Shape::Array(item), _) => format!("[{}]", listed(each(item))),
            (_, Value::List(_)) if written.starts_with('(') => format!("({})", listed(each(""))),
            (_, Value::List(_))
                if let [start, end] = &each("")[..]
                    && written.ends_with("Interval") =>
            {
                format!("Interval {{ start: {start}, end: {end} }}")
            }
            (_, Value::List(_)) => format!("vec![{}]", listed(each(""))),
            (_, Value::String(text)) if written.starts_with('&') => string(text),
            (_, Value::String(text)) => format!("{}.to_string()", string(text)),
            (_, Value::Char(c)) => quoted(&c.to_string(), '\'', escape),
            (_, Value::Double(x)) => format!("{x:?}"),
            _ => value.to_string(),
        }
    }

    /// The expression that reads such a value from [`Argument::packed`]; none for one with arrays or references.
    fn reader(&self, written: &str, ty: &Type) -> Option<String> {
        let written = self.meaning(written);
        Some(match (Shape::of(written), ty) {
            (_, Type::ListNode) => "case_list(&case_text(next))".to_owned(),
            (_, Type::TreeNode) => "case_tree(&case_text(next))".to_owned(),
            (Shape::Collection(_, item), _) => {
                format!("(0..next()).map(|_| {}).collect::<{written}>()", self.reader(item, item_of(ty))?)
            }
            _ if written.starts_with(['&', '[', '(']) => return None,
            (_, Type::String) => "case_text(next)".to_owned(),
            (_, Type::Bool) => "next() != 0".to_owned(),
            (_, Type::Char) => "char::from_u32(next() as u32).unwrap()".to_owned(),
            (_, Type::Double) => format!("f64::from_bits(next() as u64) as {written}"),
            _ => format!("next() as {written}"),
        })
    }
}

/// A type, with that of its items.
enum Shape<'a> {
    Collection(&'a str, &'a str),
    Array(&'a str),
    Slice(&'a str),
    Single,
}

impl Shape<'_> {
    fn of(written: &str) -> Shape<'_> {
        if let Some(inner) = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let array = inner.rsplit_once(';').filter(|(_, length)| !length.contains([']', '>']));
            return array.map_or(Shape::Slice(inner), |(item, _)| Shape::Array(item));
        }
        match written.strip_suffix('>').and_then(|rest| rest.split_once('<')) {
            Some((path, item)) => Shape::Collection(path.rsplit("::").next().unwrap_or(path), item),
            None => Shape::Single,
        }
    }
}

fn escape(c: char) -> String {
    c.escape_unicode().to_string()
}

pub fn string(text: &str) -> String {
    quoted(text, '"', escape)
}
