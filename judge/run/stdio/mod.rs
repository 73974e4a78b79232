//! The plain-text layout that whole programs read and print. `docs/languages.md` describes it.

mod input;

use std::fmt::Write;
use std::path::{Path, PathBuf};

pub use input::read_input;
use judge_cases::{Function, Signature, Type, Value};

/// The file that holds the expected output for the file `input`.
pub fn output_beside(input: &Path) -> Option<PathBuf> {
    ["ans", "out"].into_iter().map(|extension| input.with_extension(extension)).find(|path| path.is_file())
}

/// What a program reads for `input`.
pub fn write_input(signature: &Signature, input: &[Value]) -> String {
    let mut text = String::new();
    match signature {
        Signature::Function(function) => write_arguments(&mut text, function, input),
        Signature::Design(design) => {
            text += &format!("{}\n", design.calls(input).count());
            for (member, arguments) in design.calls(input) {
                text += &format!("{}\n", member.name);
                write_arguments(&mut text, member, arguments);
            }
        }
    }
    text
}

fn write_arguments(text: &mut String, function: &Function, arguments: &[Value]) {
    let typed: Vec<_> = function.parameters.iter().map(|parameter| &parameter.ty).zip(arguments).collect();
    for line in typed.chunk_by(|a, b| is_word(a.0) && is_word(b.0)) {
        match line {
            [(ty, value)] => write_counted(text, ty, value),
            words => write_line(text, words.iter().map(|(_, value)| *value)),
        }
    }
}

fn write_counted(text: &mut String, ty: &Type, value: &Value) {
    let Value::List(items) = value else { return write_line(text, [value]) };
    *text += &format!("{}\n", items.len());
    match ty {
        Type::List(item) if !is_word(item) => items.iter().for_each(|value| write_counted(text, item, value)),
        _ => write_line(text, items),
    }
}

fn write_line<'a>(text: &mut String, words: impl IntoIterator<Item = &'a Value>) {
    let start = text.len();
    for (position, word) in words.into_iter().enumerate() {
        text.extend((position > 0).then_some(' '));
        match word {
            Value::Char(c) => text.push(*c),
            Value::String(string) => *text += string,
            Value::Int(n) => drop(write!(text, "{n}")),
            other => *text += &other.to_string(),
        }
    }
    text.extend((!text[start..].ends_with('\n')).then_some('\n'));
}

fn is_word(ty: &Type) -> bool {
    matches!(ty, Type::Int | Type::Long | Type::Double | Type::Bool | Type::Char)
}

/// What a right program prints for `output`.
pub fn write_output(output: &Value) -> String {
    fn write(text: &mut String, value: &Value) {
        match value {
            Value::List(items) if items.iter().any(|item| item.as_list().is_some()) => {
                items.iter().for_each(|item| write(text, item));
            }
            Value::List(items) => write_line(text, items),
            word => write_line(text, [word]),
        }
    }
    let mut text = String::new();
    write(&mut text, output);
    text
}

/// Whether `printed` is `output`, however it is spaced.
pub fn has_words_of(output: &Value, printed: &str) -> bool {
    write_output(output).split_whitespace().eq(printed.split_whitespace())
}

/// The value that a program `printed`. Spacing does not matter where `expected` shows how the words group.
pub fn read_output(signature: &Signature, printed: &str, expected: Option<&Value>) -> Value {
    let ty = match signature {
        Signature::Function(function) => Some(function.output()),
        Signature::Design(_) => None,
    };
    if let Some(expected) = expected {
        if has_words_of(expected, printed) {
            return expected.clone();
        }
        // Rows that may come in any order need not be as long as the expected ones, so their own lines count first.
        if let (Some(Type::List(row)), Value::List(rows)) = (ty, expected)
            && matches!(&**row, Type::List(item) if is_word(item) || **item == Type::String)
            && printed.lines().count() == rows.len()
        {
            return printed.lines().map(|line| by_lines(row, line)).collect();
        }
        // Only line ends can part strings that hold spaces.
        if let (Some(Type::List(item)), Value::List(items)) = (ty, expected)
            && **item == Type::String
            && printed.trim_end().lines().count() == items.len()
        {
            return printed.trim_end().lines().map(|line| by_lines(item, line)).collect();
        }
        let mut words = printed.split_whitespace();
        if let Some(value) = shaped_like(expected, &mut words)
            && words.next().is_none()
        {
            return value;
        }
    }
    match ty {
        Some(ty) => by_lines(ty, printed),
        None => printed.split_whitespace().map(|word| read_word(word, false)).collect(),
    }
}

fn shaped_like<'a>(model: &Value, words: &mut impl Iterator<Item = &'a str>) -> Option<Value> {
    match model {
        Value::List(items) => items.iter().map(|item| shaped_like(item, words)).collect(),
        _ => Some(read_word(words.next()?, matches!(model, Value::Char(_) | Value::String(_)))),
    }
}

fn by_lines(ty: &Type, printed: &str) -> Value {
    let words = |is_text| printed.split_whitespace().map(move |word| read_word(word, is_text));
    match ty {
        Type::List(row) if matches!(**row, Type::List(_) | Type::ListNode | Type::TreeNode) => {
            printed.trim_end().lines().map(|line| by_lines(row, line)).collect()
        }
        Type::List(item) => words(matches!(**item, Type::Char | Type::String)).collect(),
        Type::ListNode | Type::TreeNode => words(false).collect(),
        _ => read_word(printed.trim(), matches!(ty, Type::Char | Type::String)),
    }
}

fn read_word(word: &str, is_text: bool) -> Value {
    let value = match word {
        _ if is_text => None,
        "true" | "True" => Some(Value::Bool(true)),
        "false" | "False" => Some(Value::Bool(false)),
        "null" | "None" | "" => Some(Value::Null),
        _ if let Ok(n) = word.parse() => Some(Value::Int(n)),
        _ => word.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double),
    };
    value.unwrap_or_else(|| Value::String(word.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(text: &str) -> Value {
        serde_json::from_str(text).unwrap()
    }

    #[test]
    fn scalars_share_a_line_and_lists_are_counted() {
        let signature: Signature = "f(n: int, b: bool, s: string, g: int[][], t: TreeNode) -> int".parse().unwrap();
        let input = signature.parse_input(r#"[3, true, "a b", [[1, 2], []], [1, null, 2]]"#).unwrap();
        assert_eq!(write_input(&signature, &input), "3 true\na b\n2\n2\n1 2\n0\n\n3\n1 null 2\n");
    }

    #[test]
    fn strings_may_have_a_line_each_and_a_double_needs_no_point() {
        let read = |signature: &str, printed, expected| {
            read_output(&signature.parse().unwrap(), printed, Some(&json(expected)))
        };
        assert_eq!(read("f(n: int) -> string[]", "c d\na b\n", r#"["a b", "c d"]"#), json(r#"["c d", "a b"]"#));
        assert_eq!(read("f(n: int) -> double", "100000000000000000000", "1e20"), json("1e20"));
    }

    #[test]
    fn spacing_does_not_matter_but_words_do() {
        let signature: Signature = "f(n: int) -> int[][]".parse().unwrap();
        let expected = json("[[1, 2], [3, 4]]");
        assert_eq!(write_output(&expected), "1 2\n3 4\n");
        assert_eq!(read_output(&signature, " 4 3\t2\r\n\n1", Some(&expected)), json("[[4, 3], [2, 1]]"));
        assert_eq!(read_output(&signature, "1 2\n3 4 5\n", Some(&expected)), json("[[1, 2], [3, 4, 5]]"));
        assert_eq!(read_output(&signature, "1 x\n", None), json(r#"[[1, "x"]]"#));
        assert_eq!(read_output(&signature, "3\n1 2\n\n", Some(&json("[[], [1, 2], [3]]"))), json("[[3], [1, 2], []]"));
    }
}
