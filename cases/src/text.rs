//! Text as people save it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use bytesize::ByteSize;
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::Regex;

use crate::ReadError;

const MAX_FILE_SIZE: ByteSize = ByteSize::mib(256);

/// Reads and decodes a text file of at most 256 MiB.
///
/// # Errors
/// Names the file and says why it cannot be read.
pub fn read_file(path: &Path) -> Result<String, ReadError> {
    let read = || {
        let too_large = || io::Error::other(format!("the file is larger than the limit of {MAX_FILE_SIZE}"));
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_SIZE.0 {
            return Err(too_large());
        }
        // A pipe does not say how long it is.
        let mut bytes = Vec::new();
        let length = file.take(MAX_FILE_SIZE.0 + 1).read_to_end(&mut bytes)?;
        if length as u64 > MAX_FILE_SIZE.0 { Err(too_large()) } else { Ok(decode(&bytes)) }
    };
    read().map_err(|error| ReadError::new(path.display().to_string(), None, error.to_string()))
}

/// Decodes a saved file: UTF-8 or UTF-16, with or without a BOM. Line ends become `\n`.
///
/// Other text may declare its encoding as Python does, with `# coding: gbk`. If it does not, bytes that are not UTF-8
/// are read as Windows-1252, and leave the rest of the file as it is.
pub fn decode(bytes: &[u8]) -> String {
    let text = match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) if encoding != UTF_8 => encoding.decode(bytes).0,
        _ => std::str::from_utf8(bytes).map_or_else(|_| decode_legacy(bytes), Cow::Borrowed),
    };
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(4096);
    let zeros = |side: usize| units().filter(|unit| unit[side] == 0).count();
    let dominates = |side: usize| zeros(side) * 8 > units().count() && zeros(side) > zeros(1 - side) * 4;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(side, _)| dominates(*side)).map(|(_, encoding)| encoding)
}

fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]);
    let declaration = pattern!(r"\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)").captures(&start);
    let declared = declaration.and_then(|found| match &*found[1].to_lowercase() {
        "cp936" => Some(GBK),
        label => Encoding::for_label(label.as_bytes()).filter(|it| *it != UTF_8 && it.is_ascii_compatible()),
    });
    declared.map_or_else(|| decode_mixed(bytes).into(), |encoding| encoding.decode_without_bom_handling(bytes).0)
}

fn decode_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        let valid = chunk.valid();
        // A GBK or Shift JIS character can end in a backslash's byte, which in C would join two lines.
        let is_half_character = !text.is_empty() && (valid.starts_with("\\\n") || valid.starts_with("\\\r"));
        text.push_str(&valid[usize::from(is_half_character)..]);
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

/// `text` cut to at most `most` characters, with `…` where it was cut.
pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    if text.chars().nth(most).is_none() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().take(most.saturating_sub(1)).chain(['…']).collect())
}

/// Whether `c` shows as nothing: white space of any kind, a zero-width character or a stray BOM.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

pub(crate) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

/// Finds quoted strings and characters. The apostrophe of `it's` or `0's` opens none.
///
/// A stray `\"` is a match by itself, or the search for its partner would take quadratic time.
pub(crate) fn quoted() -> &'static Regex {
    pattern!(
        r#"(?x) \\["'] | "(?:[^"\\\n]|\\.)*" | “[^“”\n]*” | ‘[^‘’\n]*’
          | (?-u:\B) ' (?: . | (?:[^'\\\n]|\\.)* ) ' (?-u:\B)"#
    )
}

/// `text` with `edit` applied to each stretch between its quoted strings.
pub(crate) fn outside_quotes(text: &str, mut edit: impl FnMut(&str) -> String) -> String {
    // Compiling the pattern takes longer than reading a small problem.
    if !text.contains(['"', '\'', '“', '‘']) {
        return edit(text);
    }
    let (mut edited, mut done) = (String::new(), 0);
    for string in quoted().find_iter(text) {
        edited += &edit(&text[done..string.start()]);
        edited += string.as_str();
        done = string.end();
    }
    edited + &edit(&text[done..])
}

/// Whether two names differ only in case and underscores, as `numCourses` and `num_courses` do.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// Finds the line numbers of rising offsets in one pass over a text.
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> LineCounter<'a> {
        LineCounter { text, offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }

    /// The line on which `rest`, a tail of the text, starts.
    pub fn line_of(&mut self, rest: &str) -> usize {
        self.line_at(self.text.len() - rest.len())
    }
}

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| $crate::text::compile($source));
        $crate::text::compiled(&PATTERN)
    }};
}
pub(crate) use pattern;

// There are hundreds of patterns, so what each would inline stands here once.
#[inline(never)]
pub(crate) fn compile(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is valid")
}

#[inline(never)]
pub(crate) fn compiled(pattern: &'static std::sync::LazyLock<regex::Regex>) -> &'static regex::Regex {
    pattern
}
