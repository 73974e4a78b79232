//! Values as people type and paste them: JSON, Python's spellings, and typographic quotes and minus signs.

use crate::Value;
use crate::text::{is_blank, shorten};

/// How deeply lists may nest.
pub(crate) const MAX_DEPTH: usize = 32;

const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‑'];

/// A position in a text that holds values.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor { rest: text }
    }

    /// The next character that is not blank.
    pub fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_blank);
        self.rest.chars().next()
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        found
    }

    /// Skips blanks, Markdown fences, and remarks that start with `#` or `//`.
    pub fn skip_comments(&mut self) {
        while self.peek() == Some('#') || self.rest.starts_with("//") || self.rest.starts_with("```") {
            self.take_while(|c| c != '\n');
        }
    }

    /// Whether only blanks are left on this line.
    pub fn at_end_of_line(&mut self) -> bool {
        self.take_while(|c| c != '\n' && is_blank(c));
        self.rest.is_empty() || self.rest.starts_with('\n')
    }

    /// Says that `wanted` is not what comes next.
    pub fn expected(&mut self, wanted: &str) -> String {
        match self.peek().and_then(|_| self.rest.lines().next()) {
            Some(found) => format!("expected {wanted}, found `{}`", shorten(found, 20)),
            None => format!("expected {wanted}, but the text ends"),
        }
    }

    pub fn word(&mut self) -> &'a str {
        self.peek();
        self.take_while(|c| c.is_alphanumeric() || c == '_')
    }

    fn take_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub fn value(&mut self) -> Result<Value, String> {
        self.nested_value(0)
    }

    fn nested_value(&mut self, depth: usize) -> Result<Value, String> {
        match self.peek() {
            Some('[' | '(') if depth == MAX_DEPTH => Err(format!("lists may be nested at most {MAX_DEPTH} deep")),
            Some(open @ ('[' | '(')) => {
                let mut items = Vec::new();
                self.sequence(open, |cursor| cursor.nested_value(depth + 1).map(|item| items.push(item)))?;
                Ok(Value::List(items))
            }
            Some(c) if closing_quotes(c).is_some() => self.string().map(Value::String),
            Some(c) if c.is_ascii_digit() || c == '+' || c == '.' || MINUS_SIGNS.contains(&c) => self.number(),
            _ => self.constant(),
        }
    }

    /// Reads the comma-separated items between the bracket `open` and its partner.
    pub fn sequence(
        &mut self,
        open: char,
        mut item: impl FnMut(&mut Self) -> Result<(), String>,
    ) -> Result<(), String> {
        let close = match open {
            '[' => ']',
            '(' => ')',
            _ => '}',
        };
        if !self.eat(open) {
            return Err(self.expected(&format!("`{open}`")));
        }
        while !self.eat(close) {
            item(self)?;
            if !self.eat(',') && self.peek() != Some(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(())
    }

    /// Reads `{key: …}`, leaving each field's value to `field`.
    pub fn object(&mut self, mut field: impl FnMut(&mut Self, String) -> Result<(), String>) -> Result<(), String> {
        self.sequence('{', |cursor| {
            let quoted = cursor.peek().and_then(closing_quotes).is_some();
            let key = if quoted { cursor.string()? } else { cursor.word().to_owned() };
            if !cursor.eat(':') {
                return Err(cursor.expected("a key and `:`"));
            }
            field(cursor, key)
        })
    }

    fn constant(&mut self) -> Result<Value, String> {
        let mut start = *self;
        match self.word() {
            "true" | "True" | "TRUE" => Ok(Value::Bool(true)),
            "false" | "False" | "FALSE" => Ok(Value::Bool(false)),
            "null" | "None" | "NULL" | "nil" => Ok(Value::Null),
            "" => Err(start.expected("a value")),
            _ => Err(start.expected("a value (a string needs quotes)")),
        }
    }

    fn number(&mut self) -> Result<Value, String> {
        let mut previous = 'e';
        let written = self.take_while(|c| {
            let is_sign = matches!(previous, 'e' | 'E') && (c == '+' || MINUS_SIGNS.contains(&c));
            previous = c;
            is_sign || c.is_ascii_alphanumeric() || c == '.' || c == '_'
        });
        written.parse().map(Value::Int).or_else(|_| {
            let plain = written.replace(MINUS_SIGNS, "-").replace('_', "");
            exact_number(&plain).map_err(|cause| format!("{} {cause}", shorten(written, 40)))
        })
    }

    pub fn string(&mut self) -> Result<String, String> {
        let Some(closers) = self.peek().and_then(closing_quotes) else { return Err(self.expected("a string")) };
        self.next_char();
        let mut text = String::new();
        loop {
            text.push_str(self.take_while(|c| c != '\\' && c != '\n' && !closers.contains(c)));
            if self.rest.is_empty() || self.rest.starts_with('\n') {
                return Err(format!("the string \"{}\" has no closing quote", shorten(&text, 20)));
            }
            if self.next_char() != Some('\\') {
                return Ok(text);
            }
            self.escape(&mut text)?;
        }
    }

    fn next_char(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn escape(&mut self, text: &mut String) -> Result<(), String> {
        match self.next_char() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('r') => text.push('\r'),
            Some('b') => text.push('\u{8}'),
            Some('f') => text.push('\u{c}'),
            Some('u') => text.push(self.code_point().ok_or("a \\u escape does not name a character")?),
            Some(c @ ('"' | '\'' | '\\' | '/')) => text.push(c),
            // As in Python, a backslash that escapes nothing stands for itself.
            other => text.extend(std::iter::once('\\').chain(other)),
        }
        Ok(())
    }

    fn code_point(&mut self) -> Option<char> {
        let first = self.code_unit()?;
        char::from_u32(first.into()).or_else(|| {
            self.rest = self.rest.strip_prefix("\\u")?;
            char::decode_utf16([first, self.code_unit()?]).next()?.ok()
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        let (digits, rest) = self.rest.split_at_checked(4)?;
        self.rest = rest;
        u16::from_str_radix(digits, 16).ok()
    }
}

/// The characters that can end a string that starts with `open`.
pub(crate) fn closing_quotes(open: char) -> Option<&'static str> {
    match open {
        '"' => Some("\""),
        '\'' => Some("'"),
        '“' | '”' | '„' => Some("”“\""),
        '‘' | '’' => Some("’‘'"),
        _ => None,
    }
}

/// Reads a number in such a way that rounding can never make it pass for another integer.
fn exact_number(text: &str) -> Result<Value, &'static str> {
    let rounded = text.parse::<f64>().ok().filter(|x| x.is_finite()).ok_or("is not a finite number")?;
    if rounded.fract() != 0.0 {
        return Ok(Value::Double(rounded));
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.len() == text.len() {
        return text.parse().map(Value::Int).map_err(|_| "does not fit in a 64-bit integer");
    }
    if rounded == 0.0 && !mantissa.contains(|c| matches!(c, '1'..='9')) || rounded.abs() >= i64::MAX as f64 {
        return Ok(Value::Double(rounded));
    }
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    let exact = || {
        let zeros = exponent.parse::<i64>().ok()?.checked_add(whole.len() as i64 - significant.len() as i64)?;
        significant.parse::<i64>().ok()?.checked_mul(10i64.checked_pow(zeros.try_into().ok()?)?)
    };
    match exact().ok_or("has more digits than a number can hold")? {
        n if n.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => Ok(Value::Double(rounded)),
        n => Ok(Value::Int(n)),
    }
}
