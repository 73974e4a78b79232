//! `Input:` and `Output:` pairs, as they are pasted from a page or a failure panel, or typed in their style.

use regex::{Captures, Regex};

use super::Fault;
use super::prefix::Prefix;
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
    pub prefix: Option<Prefix>,
}

/// What a label announces.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Input,
    /// The right output, unless there is an `Expected`: on a failure panel it is the wrong one.
    Output,
    Expected,
    /// What a failed answer returned or printed.
    Actual,
}

/// Without a colon a label must end its line.
const LABEL: &str = r"(?: (?<input> (?:(?:sample|your|last\ executed)\ )? input )
    | (?<output> (?:sample\ )? output )
    | (?<expected> expected (?:\ (?:output|answer|result))? | correct\ output )
    | your\ (?:output|answer) | actual (?:\ (?:output|result))? | stdout )
    (?:\ [0-9]+)? [*_\ \t\u{a0}]* (?: [:：] | $ )";

/// A label at the start of a line, perhaps after Markdown or "Example 1:".
fn line_label() -> &'static Regex {
    pattern!(&format!(
        r"(?imx) ^ [^[:alnum:]\x22'\[\n]* (?: (?:example|case|test) [^[:alpha:]\n]* | [0-9]+[.)]\ * )? {LABEL}"
    ))
}

fn part(label: &Captures) -> Part {
    let groups = [("input", Part::Input), ("output", Part::Output), ("expected", Part::Expected)];
    groups.into_iter().find(|(name, _)| label.name(name).is_some()).map_or(Part::Actual, |(_, part)| part)
}

/// Where the first example starts.
pub(crate) fn first_label(text: &str) -> Option<usize> {
    let first = line_label().captures_iter(text).find(|label| matches!(part(label), Part::Input | Part::Output));
    first.map(|label| label.get_match().start())
}

/// `text` with each line such as `Example: x = 2, y = 2 -> 4` given its two labels.
pub(crate) fn labelling_arrows(text: &str) -> String {
    let example =
        pattern!(r"(?im)^[-*\ ]*(?:(?:example|e\.g\.)[^[:alpha:]\n]*?\ )?(\w+\ *=[^=>\n].*?)\ *(?:-+>|=>|→)\ *(\S.*)$");
    example.replace_all(text, "Input: $1 Output: $2").into_owned()
}

pub(super) fn read(text: &str, signature: &Signature) -> Result<Vec<(usize, Case)>, Fault> {
    let case = |Example { line, arguments, output, prefix }| {
        let output = Prefix::or(prefix, output, signature);
        let case = arguments.conform(signature).and_then(|input| Case::conformed(input, output, signature));
        case.map(|case| (line, case)).map_err(|cause| (line, cause))
    };
    examples(text).into_iter().map(|example| case(example?)).collect()
}

/// Every example in `text`. What lies between examples, such as an explanation, is passed over.
pub(crate) fn examples(text: &str) -> Vec<Result<Example, Fault>> {
    let (mut lines, mut examples, mut offset) = (LineCounter::new(text), Vec::new(), 0);
    let mut is_explaining = false;
    while let Some(found) = line_label().captures_at(text, offset) {
        let passed = &text[offset..found.get_match().start()];
        is_explaining = part(&found) != Part::Input && (is_explaining || pattern!("(?i)explanation").is_match(passed));
        offset = found.get_match().end();
        let line = lines.line_at(offset);
        if part(&found) == Part::Input {
            let mut cursor = Cursor::new(&text[offset..]);
            let read = example(&mut cursor).map(|(arguments, output)| {
                let mut later = line_label().captures_iter(cursor.rest).filter(|label| part(label) == Part::Input);
                let end = text.len() - cursor.rest.len()
                    + later.next().map_or(cursor.rest.len(), |it| it.get_match().start());
                Example { line, arguments, prefix: Prefix::find(&text[offset..end], output.as_ref()), output }
            });
            if read.is_ok() {
                offset = text.len() - cursor.rest.len();
            }
            examples.push(read.map_err(|cause| (line, cause)));
        } else if examples.last().is_none_or(Result::is_ok)
            && (part(&found) == Part::Output || part(&found) == Part::Expected && !is_explaining)
        {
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
        if output_label(&mut cursor.clone()).is_some() {
            return Ok((arguments, right_output(cursor)?));
        }
        let next_example = pattern!(r"(?i)^(?:#|(?:example|explanation|case|test)\b *[^ =])");
        if cursor.rest.is_empty() || label(&mut cursor.clone()).is_some() || next_example.is_match(cursor.rest) {
            *cursor = before;
            return Ok((arguments, None));
        }
        arguments.read_one(cursor)?;
    }
}

/// Takes the label that comes next.
fn label(cursor: &mut Cursor) -> Option<Part> {
    let found = pattern!(&format!(r"(?imx) \A {LABEL}")).captures(cursor.rest)?;
    cursor.rest = &cursor.rest[found.get_match().end()..];
    Some(part(&found))
}

/// Takes the label that comes next, unless it starts another example.
fn output_label(cursor: &mut Cursor) -> Option<Part> {
    let mut ahead = *cursor;
    skip_markup(&mut ahead);
    let part = label(&mut ahead).filter(|part| *part != Part::Input)?;
    *cursor = ahead;
    Some(part)
}

/// Reads the labelled parts after an input, in any order.
fn right_output(cursor: &mut Cursor) -> Result<Option<Value>, String> {
    let (mut outputs, mut expected) = (Vec::new(), Vec::new());
    while let Some(part) = output_label(cursor) {
        let start = *cursor;
        if part != Part::Expected && output_label(&mut cursor.clone()).is_some() {
            continue;
        }
        let value = output(cursor);
        // A wrong answer may print anything.
        if value.is_err() || part == Part::Actual {
            let next = line_label().find_at(start.rest, start.rest.find('\n').unwrap_or(start.rest.len()));
            cursor.rest = &start.rest[next.map_or(start.rest.len(), |next| next.start())..];
        }
        match part {
            Part::Output => outputs.push(value),
            Part::Expected => expected.push(value),
            Part::Input | Part::Actual => {}
        }
    }
    let mut right = if expected.is_empty() { outputs } else { expected };
    if right.len() > 1 {
        return Err("this input has more than one expected output".into());
    }
    right.pop().transpose()
}

fn output(cursor: &mut Cursor) -> Result<Value, String> {
    skip_markup(cursor);
    // "Return 6, and the first 6 characters …"
    let lead = pattern!(r"^(?i:returns?) +(?<count>\d)").captures(cursor.rest).and_then(|found| found.name("count"));
    cursor.rest = &cursor.rest[lead.map_or(0, |count| count.start())..];
    let output = cursor.value()?;
    // Words may follow, and so may what an argument holds afterwards; another value would be lost.
    let is_complete = cursor.at_end_of_line()
        || pattern!(r"^(?:[\p{L}(`*#.;]|//|, *\w+ *=|, *(?i:expected|and |with ))").is_match(cursor.rest);
    if !is_complete {
        return Err(cursor.expected("the end of the output"));
    }
    cursor.rest = cursor.rest.trim_start_matches([',', ';', '.', '`', '*', ' ']);
    if label(&mut cursor.clone()).is_none() {
        cursor.rest = &cursor.rest[cursor.rest.find('\n').unwrap_or(cursor.rest.len())..];
    }
    Ok(output)
}

/// Skips Markdown, arrows and the buttons of a failure panel.
fn skip_markup(cursor: &mut Cursor) {
    loop {
        let markup = pattern!(
            r"^(?:```[[:alpha:]]*|[`*>]+|__|- |->|→|(?i:use testcase|diff|view (?:more|less|all))\b[ \t]*(?:\n|$))"
        );
        cursor.rest = cursor.rest.trim_start_matches(is_blank);
        let Some(found) = markup.find(cursor.rest) else { return };
        cursor.rest = &cursor.rest[found.end()..];
    }
}
