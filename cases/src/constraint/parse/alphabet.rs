//! Alphabets in words: "lowercase English letters, digits and '.'".

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Token;
use super::arithmetic::Term;
use super::chain::Link;
use super::parser::Parser;
use crate::constraint::Expr;
use crate::constraint::number::Number;

type Alphabet = BTreeSet<char>;

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Lower,
    Upper,
    Letters,
    Digits,
    Alphanumeric,
    Printable,
    /// All of ASCII's punctuation, unless some is quoted or named.
    Symbols,
    /// It names these characters.
    Names(&'static str),
    /// It means something only beside quoted characters.
    Describes,
    Filler,
}

const WORDS: [(&str, Word); 28] = [
    ("alphanumeric|alphanumerical", Word::Alphanumeric),
    ("new? line|newline|newlines", Word::Names("\n")),
    ("tab|tabs", Word::Names("\t")),
    ("( excluding|without the? quotes )", Word::Filler),
    ("lowercase|small", Word::Lower),
    ("lower -? case|cased?", Word::Lower),
    ("uppercase|capital", Word::Upper),
    ("upper -? case|cased?", Word::Upper),
    ("letters|letter|alphabet|alphabets|alphabetic|alphabetical", Word::Letters),
    ("decimal|numerical|numeric? digits|digit", Word::Digits),
    ("printable ASCII?", Word::Printable),
    ("blank|empty|white? spaces|space", Word::Names(" ")),
    ("parentheses", Word::Names("()")),
    ("round brackets", Word::Names("()")),
    ("square brackets", Word::Names("[]")),
    ("dot|dots|period|periods", Word::Names(".")),
    ("comma|commas", Word::Names(",")),
    ("dash|dashes|hyphen|hyphens|minus", Word::Names("-")),
    ("underscore|underscores", Word::Names("_")),
    ("asterisk|asterisks|star|stars", Word::Names("*")),
    ("forward? slash|slashes", Word::Names("/")),
    ("plus", Word::Names("+")),
    ("vertical|exclamation|question|opening|closing|open|close|curly|special", Word::Describes),
    ("symbols|symbol", Word::Symbols),
    (
        "operator|hash|braces|brackets|bracket|bars|bar|marks|mark|signs|sign|operators|parenthesis|punctuation",
        Word::Describes,
    ),
    ("only|the|an|a|one|of|English|Latin|characters|character|chars|either|both|following|inclusive", Word::Filler),
    ("from|in the? set|range|string?", Word::Filler),
    ("(|)|[|]|{|}|:", Word::Filler),
];

/// One item of an alphabet's list: its words and its quoted characters.
#[derive(Default)]
struct Item {
    words: Vec<Word>,
    quoted: Alphabet,
}

impl Item {
    fn alphabet(self) -> Option<Alphabet> {
        let has = |word| self.words.contains(&word);
        let any_case = (has(Word::Letters) || has(Word::Alphanumeric)) && !has(Word::Lower) && !has(Word::Upper);
        let ranges = [
            (any_case || has(Word::Lower), 'a'..='z'),
            (any_case || has(Word::Upper), 'A'..='Z'),
            (has(Word::Digits) || has(Word::Alphanumeric), '0'..='9'),
            (has(Word::Printable), ' '..='~'),
        ];
        let mut class: Alphabet = ranges.into_iter().filter(|(named, _)| *named).flat_map(|(_, range)| range).collect();
        if self.quoted.is_empty() {
            class.extend(
                self.words.iter().flat_map(|word| if let Word::Names(chars) = word { *chars } else { "" }.chars()),
            );
            if class.is_empty() && has(Word::Symbols) {
                class.extend(('!'..='~').filter(char::is_ascii_punctuation));
            }
            return (!class.is_empty() && !has(Word::Describes)).then_some(class);
        }
        // In "the letters 'a' to 'e'" the words only describe what is quoted.
        Some(if self.quoted.is_disjoint(&class) && !any_case { &class | &self.quoted } else { self.quoted })
    }
}

impl Parser<'_> {
    pub fn alphabet(&mut self) -> Option<Alphabet> {
        let items = self.series("and|or|/ /? or?", Parser::alphabet_item)?;
        Some(items.into_iter().flatten().collect())
    }

    fn alphabet_item(&mut self) -> Option<Alphabet> {
        let mut item = Item::default();
        loop {
            if let Some(range) = self.attempt(Parser::character_range) {
                item.quoted.extend(range);
            } else if let Some(codes) = self.attempt(Parser::ascii_range) {
                item.quoted.extend(codes);
            } else if let Some(word) = self.choose(&WORDS) {
                item.words.push(word);
            } else if let Some(text) = self.attempt(Parser::characters) {
                item.quoted.extend(text.chars());
            } else {
                return item.alphabet();
            }
        }
    }

    /// Quoted characters or a bare digit. A quoted word is a piece of syntax rather than a set of letters.
    fn characters(&mut self) -> Option<String> {
        match self.tokens.split_off_first()? {
            Token::Quoted(text) if text == r"\n" => Some("\n".into()),
            Token::Quoted(text) if text == r"\t" => Some("\t".into()),
            Token::Quoted(text) if text.chars().count() == 1 || !text.contains(char::is_alphanumeric) => {
                Some(text.clone())
            }
            Token::Number(Number::Int(digit @ 0..=9)) => Some(digit.to_string()),
            _ => None,
        }
    }

    /// "with ASCII values in the range [33, 122]".
    fn ascii_range(&mut self) -> Option<RangeInclusive<char>> {
        self.expect("with|having|whose? ASCII values|value|codes|code are|is|lie?")?;
        let (Term::Number(Expr::Int(first)), Term::Number(Expr::Int(last)), link) = self.range()? else { return None };
        let [first, last] = [first, last].map(|code| u8::try_from(code).ok().filter(u8::is_ascii).map(char::from));
        (link == Link::AT_MOST).then_some(first?..=last?)
    }

    /// `'a' to 'f'`, `0-9`, `a-z` or `in the range ['a', 'f']`.
    fn character_range(&mut self) -> Option<RangeInclusive<char>> {
        let end = |parser: &mut Self| {
            parser.attempt(Parser::characters).or_else(|| parser.word().map(str::to_owned))?.parse::<char>().ok()
        };
        let separator = self.choose(&[("in the? range [", ","), ("between", "and")]).unwrap_or("to|-|..|through");
        let (first, last) = (end(self).filter(|_| self.says(separator))?, end(self)?);
        (first < last && first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric()).then_some(first..=last)
    }
}
