//! Reads an input back from the layout of standard input. Numbers may be spaced in any way.

use judge_cases::{Design, Function, Input, Signature, Type, Value, text};

use super::{is_word, read_word};

/// The input that `text` lays out.
///
/// # Errors
/// The line, from 1, and what is wrong there.
pub fn read_input(signature: &Signature, text: &str) -> Result<Input, (usize, String)> {
    let text = text.replace("\r\n", "\n");
    if signature.is_plain_text() {
        return Ok(vec![Value::String(if text.ends_with('\n') { text } else { text + "\n" })]);
    }
    let mut reader = Reader { rest: &text };
    let input = match signature {
        Signature::Function(function) => reader.arguments(function),
        Signature::Design(design) => reader.calls(design),
    };
    let input = input.and_then(|input| signature.conform_input(input)).and_then(|input| match reader.word("") {
        Ok(surplus) => Err(format!("the input is complete before `{}`", text::shorten(surplus, 40))),
        Err(_) => Ok(input),
    });
    input.map_err(|cause| (text[..text.len() - reader.rest.len()].lines().count().max(1), cause))
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn calls(&mut self, design: &Design) -> Result<Input, String> {
        let (mut names, mut arguments) = (Vec::new(), Vec::new());
        for _ in 0..self.count()? {
            let name = self.word("a method's name")?;
            self.end_line();
            let member =
                design.member(name).ok_or_else(|| format!("there is no method {}", text::shorten(name, 40)))?;
            names.push(name.to_owned().into());
            arguments.push(Value::List(self.arguments(member)?));
        }
        Ok(vec![Value::List(names), Value::List(arguments)])
    }

    fn arguments(&mut self, function: &Function) -> Result<Input, String> {
        let mut arguments = Vec::new();
        for line in function.parameters.chunk_by(|a, b| is_word(&a.ty) && is_word(&b.ty)) {
            for (position, parameter) in line.iter().enumerate() {
                let value = self.value(&parameter.ty, position).and_then(|value| parameter.ty.conform(value));
                arguments.push(value.map_err(|cause| format!("{}: {cause}", parameter.name))?);
            }
            if is_word(&line[0].ty) {
                self.end_line();
            }
        }
        Ok(arguments)
    }

    /// The value at `position` in its line. One that is no single word takes its lines' ends with it.
    fn value(&mut self, ty: &Type, position: usize) -> Result<Value, String> {
        match (ty, ty.item()) {
            (Type::String, _) => {
                let line;
                (line, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
                Ok(line.to_owned().into())
            }
            (_, Some(item)) => {
                let items =
                    (0..self.count()?).map(|position| self.item(item, position)).collect::<Result<Value, _>>()?;
                if is_word(item) {
                    self.end_line();
                }
                Ok(items)
            }
            (Type::Char, _) => {
                let mut chars = self.rest.strip_prefix(' ').filter(|_| position > 0).unwrap_or(self.rest).chars();
                let c = chars.next().filter(|c| *c != '\n').ok_or("the line ends where a character is expected")?;
                self.rest = chars.as_str();
                Ok(Value::Char(c))
            }
            _ => Ok(read_word(self.word("a value")?, false)),
        }
    }

    fn item(&mut self, ty: &Type, position: usize) -> Result<Value, String> {
        if self.rest.is_empty() {
            return Err(format!("the text ends after {position} of the list's items"));
        }
        self.value(ty, position)
    }

    fn count(&mut self) -> Result<usize, String> {
        let word = self.word("a length")?;
        let count = word.parse().map_err(|_| format!("`{}` is not a length", text::shorten(word, 40)))?;
        self.end_line();
        Ok(count)
    }

    fn word(&mut self, due: &str) -> Result<&'a str, String> {
        let start = self.rest.trim_start();
        let word = start.split_whitespace().next().ok_or_else(|| format!("the text ends where {due} is expected"))?;
        self.rest = &start[word.len()..];
        Ok(word)
    }

    fn end_line(&mut self) {
        let rest = self.rest.trim_start_matches([' ', '\t']);
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::stdio::write_input;

    #[test]
    fn what_is_written_reads_back() {
        let cases = [
            ("f(n: long, c: char, b: bool, x: double, s: string) -> int", r#"[-9, " ", true, 1e-7, " a b "]"#),
            (
                "f(g: char[][], w: string[], e: int[], s: string) -> int",
                r#"[[[" ", "x", " "], []], ["", "1"], [], ""]"#,
            ),
            ("f(t: TreeNode, l: ListNode[], n: int) -> int", "[[1, null, 2], [[], [3]], 4]"),
            ("Stack(n: int); push(s: string); pop() -> string", r#"[["Stack", "pop", "push"], [[3], [], ["pop"]]]"#),
        ];
        for (signature, input) in cases {
            let signature: Signature = signature.parse().unwrap();
            let input = signature.parse_input(input).unwrap();
            let text = write_input(&signature, &input);
            assert_eq!(read_input(&signature, &text.replace('\n', "\r\n")), Ok(input));
        }
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        let signature: Signature = "f(nums: int[], k: int) -> int".parse().unwrap();
        let fault = |text| read_input(&signature, text).unwrap_err();
        assert_eq!(read_input(&signature, " 2 5\n\n6 1").unwrap(), signature.parse_input("[5, 6], 1").unwrap());
        assert_eq!(fault("2\n5 6\n"), (2, "k: the text ends where a value is expected".into()));
        assert_eq!(fault("2\n5 6\nx\n"), (3, "k: \"x\" is a string, not an integer".into()));
        assert_eq!(fault("-1\n"), (1, "nums: `-1` is not a length".into()));
        assert_eq!(fault("1\n5\n1\n7\n"), (4, "the input is complete before `7`".into()));
    }
}
