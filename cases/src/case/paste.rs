//! `Input:` and `Output:` pairs, as they are pasted from a page or typed in its style.

use regex::Regex;

use super::Fault;
use crate::arguments::Arguments;
use crate::literal::Cursor;
use crate::text::{LineCounter, is_blank, pattern};
use crate::{Case, Signature, Value};

/// An example as written, before any type is known.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub line: usize,
    pub arguments: Arguments,
    pub output: Option<Value>,
}

/// A label at the start of a line, perhaps after Markdown or "Example 1:". Without a colon it must stand alone.
fn label() -> &'static Regex {
    pattern!(
        r"(?imx) ^ [^[:alnum:]\x22'\[\n]* (?: (?:example|case|test) [^[:alpha:]\n]* | [0-9]+[.)]\ * | (?:sample|expected)\ )?
          (input|output) (?:\ [0-9]+)? [*_\ \u{a0}]* (?: [:：] | $ )"
    )
}

pub(super) fn has_labels(text: &str) -> bool {
    label().is_match(text)
}

/// Where the first example starts.
pub(crate) fn first_label(text: &str) -> Option<usize> {
    label().find(text).map(|label| label.start())
}

pub(super) fn read(text: &str, signature: &Signature) -> Result<Vec<(usize, Case)>, Fault> {
    let case = |Example { line, arguments, output }| {
        let case = arguments.conform(signature).and_then(|input| Case::conformed(input, output, signature));
        case.map(|case| (line, case)).map_err(|cause| (line, cause))
    };
    examples(text).into_iter().map(|example| case(example?)).collect()
}

/// Every example in `text`. What lies between examples, such as an explanation, is passed over.
pub(crate) fn examples(text: &str) -> Vec<Result<Example, Fault>> {
    let (mut lines, mut examples, mut offset) = (LineCounter::new(text), Vec::new(), 0);
    while let Some(found) = label().captures_at(text, offset) {
        offset = found.get_match().end();
        let line = lines.line_at(offset);
        if found[1].eq_ignore_ascii_case("input") {
            let mut cursor = Cursor::new(&text[offset..]);
            let read = example(&mut cursor).map(|(arguments, output)| Example { line, arguments, output });
            if read.is_ok() {
                offset = text.len() - cursor.rest.len();
            }
            examples.push(read.map_err(|cause| (line, cause)));
        } else if examples.last().is_none_or(Result::is_ok) {
            examples.push(Err((line, "there is no `Input:` before this output".to_owned())));
        }
    }
    examples
}

fn example(cursor: &mut Cursor) -> Result<(Arguments, Option<Value>), String> {
    let mut arguments = Arguments::default();
    loop {
        let before = *cursor;
        skip_markup(cursor);
        if let Some(label) =
            pattern!(r"(?i)^(?:(?:expected|sample) output|output|expected)(?: [0-9]+)?[*_ \u{a0}]*(?:[:：]|\n)")
                .find(cursor.rest)
        {
            cursor.rest = &cursor.rest[label.end()..];
            return Ok((arguments, Some(output(cursor)?)));
        }
        let next_example =
            pattern!(r"(?i)^(?:#|(?:example|explanation|case|test)\b *[^ =]|(?:sample )?input\b[ 0-9*_]*[:：\n])");
        if cursor.rest.is_empty() || next_example.is_match(cursor.rest) {
            *cursor = before;
            return Ok((arguments, None));
        }
        arguments.read_one(cursor)?;
    }
}

fn output(cursor: &mut Cursor) -> Result<Value, String> {
    skip_markup(cursor);
    let output = cursor.value()?;
    // Words may follow, and so may what an argument holds afterwards; another value would be lost.
    let is_complete = cursor.at_end_of_line() || pattern!(r"^(?:[\p{L}(`*#.;]|//|, *\w+ *=)").is_match(cursor.rest);
    if is_complete { Ok(output) } else { Err(cursor.expected("the end of the output")) }
}

fn skip_markup(cursor: &mut Cursor) {
    loop {
        let markup = pattern!(r"^(?:```[[:alpha:]]*|[`*>]+|__|- |->|→)");
        cursor.rest = cursor.rest.trim_start_matches(is_blank);
        let Some(found) = markup.find(cursor.rest) else { return };
        cursor.rest = &cursor.rest[found.end()..];
    }
}
