//! Text as people save it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use bytesize::ByteSize;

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

/// Decodes a saved file: UTF-8 or UTF-16 with or without a BOM, else Windows-1252. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
        _ => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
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
