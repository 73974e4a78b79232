//! Reads types as TypeScript and JSDoc write them.

use judge_cases::Type;

const TYPED_ARRAYS: [&str; 10] = [
    "BigInt64Array",
    "BigUint64Array",
    "Float32Array",
    "Float64Array",
    "Int8Array",
    "Int16Array",
    "Int32Array",
    "Uint8Array",
    "Uint16Array",
    "Uint32Array",
];

/// The typed array that `written` requires, or `bigint` if its integers must be BigInts; otherwise empty.
pub fn representation(written: &str) -> String {
    let typed_array = TYPED_ARRAYS.into_iter().find(|name| written.contains(name) && !written.contains('|'));
    let is_bigint = written.to_lowercase().contains("bigint") && !written.contains("number");
    typed_array.or(is_bigint.then_some("bigint")).unwrap_or_default().to_owned()
}

/// What `written` means, where the text determines it.
pub fn meaning(written: &str) -> Option<Type> {
    let written = written.trim().trim_start_matches("readonly ").trim_start_matches(['?', '!']);
    let present = |text: &str| !matches!(text.trim(), "null" | "undefined");
    if let Some((rest, last)) = written.rsplit_once('|').filter(|(_, last)| !last.contains([')', '>'])) {
        return match (present(rest), present(last)) {
            (true, false) => meaning(rest),
            (false, true) => meaning(last),
            _ => None,
        };
    }
    let inside = |open: &str, close: &str| written.strip_prefix(open)?.strip_suffix(close);
    let generic = ["Array<", "Array.<", "ReadonlyArray<"].into_iter().find_map(|open| inside(open, ">"));
    if let Some(item) = written.strip_suffix("[]").or(generic) {
        return meaning(item).map(Type::list);
    }
    if let Some(inner) = inside("(", ")") {
        return meaning(inner);
    }
    match written {
        "number" | "Number" | "integer" => Some(Type::Int),
        "bigint" | "BigInt" => Some(Type::Long),
        "boolean" | "Boolean" => Some(Type::Bool),
        "character" => Some(Type::Char),
        "string" | "String" => Some(Type::String),
        "void" => Some(Type::Void),
        "ListNode" => Some(Type::ListNode),
        "TreeNode" => Some(Type::TreeNode),
        _ if !TYPED_ARRAYS.contains(&written) => None,
        _ if written.starts_with("Big") => Some(Type::list(Type::Long)),
        _ if written.starts_with("Float") => Some(Type::list(Type::Double)),
        _ => Some(Type::list(Type::Int)),
    }
}

/// The type that a JSDoc `comment` gives the parameter `name`, or for an empty name the result.
pub fn documented<'a>(comment: &'a str, name: &str) -> Option<&'a str> {
    let tag = if name.is_empty() { "@return" } else { "@param" };
    comment.split(tag).skip(1).find_map(|rest| {
        let (written, after) = rest.trim_start_matches('s').trim_start().strip_prefix('{')?.split_once('}')?;
        let subject = after.trim_start_matches([' ', '[']).split([' ', '\n', '\r', ']', '=', '*']).next()?;
        (name.is_empty() || subject == name).then_some(written)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn written_types_have_their_meanings() {
        let meanings = [
            ("readonly number[][]", Some("int[][]")),
            ("Array<ListNode | null>", Some("ListNode[]")),
            ("(TreeNode | null)[] | undefined", Some("TreeNode[]")),
            ("null | TreeNode", Some("TreeNode")),
            ("character[][]", Some("char[][]")),
            ("Float64Array[]", Some("double[][]")),
            ("bigint", Some("long")),
            ("number | string", None),
            ("Map<number, number>", None),
        ];
        for (written, expected) in meanings {
            assert_eq!(meaning(written).map(|ty| ty.to_string()).as_deref(), expected, "{written}");
        }
    }
}
