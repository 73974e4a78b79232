//! Cutting a line into numbers, words, quoted text and symbols.

use regex::Captures;

use crate::constraint::Operator;
use crate::constraint::number::Number;
use crate::literal::closing_quotes;
use crate::text::{is_zero_width, outside_quotes, pattern};

#[derive(Clone, Debug)]
pub(super) enum Token {
    Number(Number),
    Word(String),
    Quoted(String),
    Symbol(&'static str),
}

/// Each spelling of a symbol with its meaning, longer spellings first.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="), ("=<", "<="), ("≤", "<="), ("⩽", "<="), ("≦", "<="), (">=", ">="), ("≥", ">="), ("⩾", ">="),
    ("≧", ">="), ("==", "=="), ("!=", "!="), ("≠", "!="), ("=", "=="), ("<", "<"), (">", ">"), ("**", "^"), ("^", "^"),
    ("+", "+"), ("-", "-"), ("−", "-"), ("–", "-"), ("‑", "-"), ("*", "*"), ("×", "*"), ("·", "*"), ("⋅", "*"),
    ("∗", "*"), ("/", "/"), ("%", "%"), ("||", "||"), ("|", "|"), ("&&", "&&"), ("(", "("), (")", ")"), ("[", "["),
    ("]", "]"), ("{", "{"), ("}", "}"), (",", ","), ("...", ".."), ("..", ".."), ("…", ".."), (".", "."), (":", ":"),
    (";", ";"), ("∈", "∈"),
];

const MAX_TOKENS: usize = 200;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ⁿᵐᵏ";
const LOWERED: &str = "0123456789-+()nmk";

/// The tokens of `line`; none if it has a character that no constraint uses, or too many tokens.
pub(super) fn tokenize(line: &str) -> Option<Vec<Token>> {
    let line = outside_quotes(&plain(line), |text| {
        text.replace('`', "").replace("don't", "do not").replace("doesn't", "does not")
    });
    let mut rest = line.trim_start();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            '0'..='9' => number(rest, is_in_brackets(&tokens))?,
            'x' if matches!(tokens.last(), Some(Token::Number(_))) && rest.starts_with("x 10") => {
                (Token::Symbol("*"), 1)
            }
            _ if first.is_alphabetic() || first == '_' => word(rest),
            _ if closing_quotes(first).is_some() => quoted(rest, first)?,
            _ => SYMBOLS
                .iter()
                .find(|(written, _)| rest.starts_with(written))
                .map(|(w, s)| (Token::Symbol(s), w.len()))?,
        };
        if tokens.len() >= MAX_TOKENS {
            return None;
        }
        let is_plural = matches!(token, Token::Quoted(_)) && pattern!(r"^s\b").is_match(&rest[length..]);
        // `2n` is a product, but where it ends in `x / 2n` and `2^2n` is anybody's guess.
        let is_factor = matches!(token, Token::Number(_))
            && !matches!(tokens.last(), Some(Token::Symbol("/" | "^" | "%")))
            && matches!(word(&rest[length..]).0, Token::Word(next) if ["n", "m"].contains(&&*next));
        tokens.push(token);
        tokens.extend(is_factor.then_some(Token::Symbol("*")));
        rest = without_apostrophe_s(&rest[length + usize::from(is_plural)..]).trim_start();
    }
    Some(tokens)
}

fn is_in_brackets(tokens: &[Token]) -> bool {
    let count = |brackets: &str| {
        tokens.iter().filter(|token| matches!(token, Token::Symbol(s) if brackets.contains(s))).count()
    };
    count("([{") > count(")]}")
}

/// Drops zero-width characters and writes `10⁵` as `10^5` outside quotes.
pub(crate) fn plain(line: &str) -> String {
    outside_quotes(&line.replace(is_zero_width, "").replace(char::is_whitespace, " "), with_carets)
}

fn with_carets(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let lower = |c: char| SUPERSCRIPTS.chars().zip(LOWERED.chars()).find(|(high, _)| *high == c).map(|(_, low)| low);
    let power = |raised: &Captures| {
        let exponent: String = raised[0].chars().filter_map(lower).collect();
        if pattern!(r"^(?:-?\d+|\w)$").is_match(&exponent) { format!("^{exponent}") } else { format!("^({exponent})") }
    };
    pattern!(&format!("[{SUPERSCRIPTS}]+")).replace_all(text, power).into_owned()
}

fn word(text: &str) -> (Token, usize) {
    let end_of = |text: &str| text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let mut length = end_of(text);
    // A flattened subscript, as in `starti+1`, belongs to the name.
    let step = text[length..].strip_prefix(['+', '-']).is_some_and(|rest| &rest[..end_of(rest)] == "1");
    if step && length > 1 && text[..length].ends_with(['i', 'j']) {
        length += 2;
    }
    (Token::Word(text[..length].to_owned()), length)
}

/// Skips the ending of `it's` or `0's`, which opens no quotation.
fn without_apostrophe_s(rest: &str) -> &str {
    let after = rest.strip_prefix(['\'', '’']).and_then(|rest| rest.strip_prefix('s'));
    after.filter(|after| !after.starts_with(|c: char| c.is_alphanumeric() || c == '\'')).unwrap_or(rest)
}

fn quoted(text: &str, open: char) -> Option<(Token, usize)> {
    let closers = closing_quotes(open)?;
    let inside = &text[open.len_utf8()..];
    let (end, close) = inside.char_indices().find(|(_, c)| closers.contains(*c))?;
    Some((Token::Quoted(inside[..end].replace("\\\\", "\\")), open.len_utf8() + end + close.len_utf8()))
}

/// Reads `12`, `100,000`, `1_000`, `0.5` or `1e5`.
fn number(text: &str, in_brackets: bool) -> Option<(Token, usize)> {
    let digits_at =
        |start: usize| text.get(start..).map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
    let mut end = digits_at(0);
    // In brackets only a group that starts with a zero is surely thousands: `[1,100]` is two numbers.
    let comma = if in_brackets { ",0" } else { "," };
    while (text[end..].starts_with(comma) || text[end..].starts_with('_')) && digits_at(end + 1) == 3 {
        end += 4;
    }
    if text[end..].starts_with('.') && digits_at(end + 1) > 0 {
        end += 1 + digits_at(end + 1);
    }
    let mantissa = text[..end].replace([',', '_'], "");
    let mut value = mantissa.parse().map(Number::Int).or_else(|_| mantissa.parse().map(Number::Double)).ok()?;
    let marker = ["e-", "e+", "E-", "e", "E"].into_iter().find(|marker| text[end..].starts_with(marker));
    if let Some(marker) = marker.filter(|marker| digits_at(end + marker.len()) > 0) {
        let start = end + 1;
        end += marker.len() + digits_at(end + marker.len());
        let power = Number::Int(10).apply(Operator::Power, Number::Int(text[start..end].parse().ok()?));
        value = value.apply(Operator::Multiply, power);
    }
    Some((Token::Number(value), end))
}
