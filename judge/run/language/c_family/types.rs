//! Says which of the problem's types a C or C++ type stands for.

use std::collections::HashMap;

use judge_cases::Type;

use super::syntax::File;
use crate::run::language::syntax::{field_text, words};

/// A file's `typedef`s, `using`s and simple macros.
pub struct Aliases<'a>(HashMap<&'a str, String>);

impl<'a> Aliases<'a> {
    pub fn of(file: &File<'a>) -> Aliases<'a> {
        let mut aliases = HashMap::new();
        for node in file.nodes() {
            let field = |name| field_text(node, name, file.text);
            match node.kind() {
                "alias_declaration" => aliases.insert(field("name"), field("type").to_owned()),
                "preproc_def" => {
                    aliases.insert(field("name"), field("value").split("//").next().unwrap_or_default().to_owned())
                }
                "type_definition" => {
                    let (name, marks) = file.declared(node);
                    let target = field("type").split('{').next().unwrap_or_default();
                    let is_own_name =
                        words(name).eq(["bool"]) || name.ends_with("Node") || words(target).eq(["struct"]);
                    if is_own_name { None } else { aliases.insert(name, format!("{target}{marks}")) }
                }
                _ => None,
            };
        }
        Aliases(aliases)
    }

    /// `written` without its aliases.
    pub fn expand(&self, written: &str) -> String {
        const LONGEST: usize = 500;
        let mut expanded = written.to_owned();
        // Aliases may refer to themselves.
        for _ in 0..8 {
            let pieces = expanded.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
            let expand = |piece: &str| {
                let word = words(piece).next().unwrap_or_default();
                let meaning = self.0.get(word).filter(|meaning| !words(meaning).any(|inner| inner == word));
                format!("{}{}", meaning.map_or(word, |meaning| meaning.trim()), &piece[word.len()..])
            };
            expanded =
                Some(pieces.map(expand).collect::<String>()).filter(|text| text.len() < LONGEST).unwrap_or_default();
        }
        expanded
    }
}

/// What an expanded type means.
pub fn type_of(written: &str) -> Option<Type> {
    let written = written.trim().trim_end_matches(['&', ' ']);
    if let Some(pointee) = written.strip_suffix('*') {
        return match type_of(pointee)? {
            Type::Char => Some(Type::String),
            node @ (Type::ListNode | Type::TreeNode) if !pointee.contains('*') => Some(node),
            Type::Void => None,
            item => Some(Type::list(item)),
        };
    }
    if let Some((template, arguments)) = written.split_once('<') {
        let item = type_of(first_argument(arguments));
        return match words(template).last()? {
            "vector" | "deque" | "list" | "array" | "span" | "pair" => item.map(Type::list),
            "optional" => item,
            _ => None,
        };
    }
    let parts: Vec<&str> = words(written).filter(|word| !matches!(*word, "const" | "struct" | "std")).collect();
    match parts[..] {
        _ if written.contains(['(', '?']) => None,
        ["void"] => Some(Type::Void),
        ["bool" | "_Bool"] => Some(Type::Bool),
        ["char"] => Some(Type::Char),
        ["string" | "string_view"] => Some(Type::String),
        ["ListNode"] => Some(Type::ListNode),
        ["TreeNode"] => Some(Type::TreeNode),
        [.., "double" | "float"] => Some(Type::Double),
        ["int64_t" | "uint64_t" | "uint32_t" | "unsigned" | "__int128" | "__int128_t"] | ["unsigned", "int"] => {
            Some(Type::Long)
        }
        _ if parts.contains(&"long") => Some(Type::Long),
        [.., "int" | "short" | "signed" | "char" | "size_t" | "ssize_t" | "ptrdiff_t"]
        | ["int8_t" | "int16_t" | "int32_t" | "uint8_t" | "uint16_t"] => Some(Type::Int),
        _ => None,
    }
}

/// The first of the template arguments with which `arguments` starts.
fn first_argument(arguments: &str) -> &str {
    let mut depth = 0;
    let is_end = |c: char| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth < 0 || (depth == 0 && c == ',')
    };
    arguments.split(is_end).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pointers_and_containers_are_lists() {
        let expected = [
            ("const std::vector<array<unsigned long long, 2>> &", Some("long[][]")),
            ("vector<struct ListNode*>", Some("ListNode[]")),
            ("struct TreeNode**", Some("TreeNode[]")),
            ("char***", Some("string[][]")),
            ("unsigned char*", Some("int[]")),
            ("long double", Some("double")),
            ("map<int, int>", None),
            ("void*", None),
        ];
        for (written, ty) in expected {
            assert_eq!(type_of(written).map(|ty| ty.to_string()).as_deref(), ty, "{written}");
        }
    }
}
