//! The symbols of a formula, as far as they go before the sentence turns to words.

use crate::statement::contest::format::{Field, Shape, Subscript, braces, subscripts};
use crate::statement::contest::phrase::phrase;

const MOST_TOKENS: usize = 150;
const FUNCTIONS: [&str; 5] = ["min", "max", "floor", "abs", "sum"];
pub const RELATIONS: [&str; 6] = ["<=", ">=", "!=", "<", ">", "="];
/// The indices of a run such as `A_1, ..., A_N`, and of a name that is written without its subscripts.
pub const ANY_ROW: &str = "ξ";
pub const ANY_ITEM: &str = "η";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(String),
    Name(Name),
    /// A letter that names nothing in the input.
    Index(String),
    Function(String),
    Symbol(&'static str),
    Text(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub stem: String,
    pub subscripts: Vec<String>,
    /// What follows `@`: the position of a character, or nothing for each of them.
    pub character: Option<String>,
}

pub fn is_letter(subscript: &str) -> bool {
    subscript.parse::<char>().is_ok_and(char::is_lowercase)
}

impl Name {
    /// The fields that it may mean, each with whether it leaves a fixed subscript open, as `x_i` does of `x_1`.
    fn meanings<'a>(&self, shape: &'a Shape) -> impl Iterator<Item = (&'a Field, bool)> {
        let meaning = |field: &'a Field| {
            let room = field.subscripts.len().max(field.depth()) + usize::from(field.is_text() && !field.is_joined);
            let mut is_open = false;
            for (at, subscript) in field.subscripts.iter().enumerate() {
                if let Subscript::Fixed(tag) = subscript
                    && self.subscripts.get(at) != Some(tag)
                {
                    let is_free = |it: &String| ["i", "j", "k", ANY_ROW, ANY_ITEM].contains(&&**it);
                    is_open = self.subscripts.get(at).is_none_or(is_free).then_some(true)?;
                }
            }
            (self.subscripts.len() <= room).then_some((field, is_open))
        };
        shape.fields.iter().filter(|field| field.stem == self.stem).filter_map(meaning)
    }

    pub fn field<'a>(&self, shape: &'a Shape) -> Option<&'a Field> {
        let fields = self.meanings(shape).filter(|(_, is_open)| !is_open).map(|(field, _)| field);
        fields.min_by_key(|field| (field.subscripts.len() != self.subscripts.len(), field.depth()))
    }

    /// The fields such as `x_1` and `x_2` that it stands for together.
    pub fn family<'a>(&self, shape: &'a Shape) -> Vec<&'a Field> {
        self.meanings(shape).filter(|(_, is_open)| *is_open).map(|(field, _)| field).collect()
    }
}

/// The tokens that `text` starts with, each with where it ends.
pub fn scan(text: &str, shape: &Shape) -> Vec<(Token, usize)> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some((token, after)) = next(rest.trim_start(), shape).filter(|_| tokens.len() < MOST_TOKENS) {
        rest = after;
        tokens.push((token, text.len() - rest.len()));
    }
    tokens
}

/// The tokens of `text`, if it has nothing else.
pub fn all(text: &str, shape: &Shape) -> Option<Vec<Token>> {
    let tokens = scan(text, shape);
    (tokens.last()?.1 == text.trim_end().len()).then(|| tokens.into_iter().map(|(token, _)| token).collect())
}

/// The expression that `text` starts with, and what follows it.
pub fn expression<'a>(text: &'a str, shape: &Shape) -> Option<(&'a str, &'a str)> {
    let (mut depth, mut bars, mut length) = (0, 0, None);
    for (token, end) in scan(text, shape) {
        match token {
            Token::Symbol("(")
                if depth == 0 && length.is_some() && text[..end].ends_with(" (") && length == Some(end - 2) =>
            {
                break;
            }
            Token::Symbol("(") => depth += 1,
            Token::Symbol(")" | ",") if depth == 0 => break,
            Token::Symbol(")") => depth -= 1,
            Token::Symbol("|") => bars += 1,
            Token::Symbol(symbol) if RELATIONS.contains(&symbol) => break,
            Token::Text(_) => break,
            _ => {}
        }
        let is_operand =
            matches!(token, Token::Number(_) | Token::Name(_) | Token::Index(_) | Token::Symbol(")" | "|"));
        if is_operand && depth == 0 && bars % 2 == 0 {
            length = Some(end);
        }
    }
    length.map(|length| (text[..length].trim(), &text[length..]))
}

fn next<'a>(text: &'a str, shape: &Shape) -> Option<(Token, &'a str)> {
    let mut symbols = RELATIONS.into_iter().chain(["+", "-", "*", "/", "%", "^", "|", "(", ")", ","]);
    if let Some(symbol) = symbols.find(|symbol| text.starts_with(symbol)) {
        return Some((Token::Symbol(symbol), text[symbol.len()..].trim_start_matches('=')));
    }
    if let Some(quoted) = text.strip_prefix('`') {
        return quoted.split_once('`').map(|(inner, rest)| (Token::Text(inner.to_owned()), rest));
    }
    let word = phrase!(r"^(?:[0-9]+(?:\.[0-9]+)?(?:e[0-9]+)?|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z]+)*'*|[ξη])")
        .find(text)?
        .as_str();
    let rest = &text[word.len()..];
    let is_stem = |word: &str| shape.fields.iter().any(|it| it.stem == word) || shape.counter.as_deref() == Some(word);
    let is_article = ["a", "A"].contains(&word)
        && phrase!(r"^ (?:[a-z]{2}|\d|[A-Z]-)").is_match(rest)
        && !phrase!(
            r"^ (?:is|are|and|or|to|through|consists?|contains?|has|have|does|lowercase English letters|for|if|in
              |over|digits|characters)\b"
        )
        .is_match(rest);
    match word {
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => Some((Token::Number(word.to_owned()), rest)),
        _ if is_article => None,
        _ if is_stem(word) => name(word, rest, shape),
        _ if FUNCTIONS.contains(&word) && rest.trim_start().starts_with('(') => {
            Some((Token::Function(word.to_owned()), rest))
        }
        "n" | "m" | "h" | "w" | "q" if rest.is_empty() && is_stem(&word.to_uppercase()) => {
            name(&word.to_uppercase(), rest, shape)
        }
        "n" | "m" if is_stem(&word.to_uppercase()) => name(&word.to_uppercase(), rest, shape),
        "N" | "M" if is_stem(&word.to_lowercase()) => name(&word.to_lowercase(), rest, shape),
        _ if is_letter(word) && !rest.starts_with('_') => Some((Token::Index(word.to_owned()), rest)),
        "an" | "and" | "at" | "as" | "be" | "by" | "if" | "in" | "is" | "it" | "no" | "of" | "on" | "or" | "to" => None,
        // A product such as `HW`.
        _ if word.len() <= 3 && word.is_ascii() && (0..word.len()).all(|at| is_stem(&word[at..=at])) => {
            name(&word[..1], &text[1..], shape)
        }
        _ => None,
    }
}

fn name<'a>(stem: &str, mut rest: &'a str, shape: &Shape) -> Option<(Token, &'a str)> {
    let mut name = Name { stem: stem.to_owned(), ..Name::default() };
    let is_grid = |field: &Field| field.stem == stem && field.subscripts.len() == 2;
    let is_of_grid = shape.fields.iter().any(is_grid) || rest.starts_with("_{ij}");
    loop {
        let (start, length) = match rest.as_bytes() {
            [b'_', b'{', ..] => (2, 1 + braces(&rest[1..])?),
            [b'[', ..] => (1, 1 + rest.find(']')?),
            _ => break,
        };
        name.subscripts.extend(subscripts(&rest[start..length - 1], is_of_grid));
        rest = &rest[length..];
    }
    if let Some(found) = phrase!(r"^@(-?[0-9]+)?").find(rest) {
        (name.character, rest) = (Some(found.as_str()[1..].to_owned()), &rest[found.end()..]);
    }
    Some((Token::Name(name), rest))
}
