//! What an example shows at the start of a list, beside the count that is its output.

use crate::literal::Cursor;
use crate::text::pattern;
use crate::{Signature, Value};

/// The first items of a list that was changed in place.
#[derive(Clone, Debug)]
pub(crate) struct Prefix {
    /// The list's name, if the example writes `2, nums = [1,2,_]`; none if it says so in words.
    pub name: Option<String>,
    pub items: Value,
}

impl Prefix {
    /// Reads it from the `text` between an example's `Input:` and the next one.
    pub fn find(text: &str, output: Option<&Value>) -> Option<Prefix> {
        let count = usize::try_from(output?.as_int()?).ok()?;
        let opening = pattern!(
            r"(?ix) \boutput\W*\d+\s*[,;]\s*(?:(?:and|with)\ )?(?<name>\w+)\s*=\s*\[
              | \bfirst\ (?:\w+\ )?(?:char|element|item|value|entr|number|position|slot|cell)[^\[\n.]*
                \b(?:be|are|is|holds?|contains?|becomes?|reads?)\b[\s:`*]*\["
        );
        let found = opening.captures(text)?;
        let mut cursor = Cursor::new(&text[found.get_match().end()..]);
        let items =
            (0..count).map(|_| cursor.value().ok().inspect(|_| _ = cursor.eat(','))).collect::<Option<Value>>()?;
        let name = found.name("name").map(|name| name.as_str().to_owned());
        (name.is_some() || cursor.eat(']')).then_some(Prefix { name, items })
    }

    /// The output that is due under `signature`, of an example that gives `output` and perhaps a `prefix`.
    pub fn or(prefix: Option<Prefix>, output: Option<Value>, signature: &Signature) -> Option<Value> {
        let is_due = signature.members().any(|function| function.prefix().is_some());
        match prefix {
            Some(prefix) if is_due => Some(prefix.items),
            None if is_due && output == Some(Value::Int(0)) => Some(Value::List(Vec::new())),
            _ => output,
        }
    }
}
