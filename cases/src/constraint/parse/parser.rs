//! The parser's state, and the ways to take tokens from it.

use super::{Scope, Token};
use crate::constraint::Rule;
use crate::constraint::number::Number;

/// How deeply brackets and signs may nest.
const MAX_NESTING: usize = 16;

/// Backtracking can repeat work, so a line is given up after this many terms.
const MAX_STEPS: usize = 5000;

pub(super) type Rules = Option<Vec<Rule>>;

/// A way to read something.
pub(super) type Reader<'a, T> = fn(&mut Parser<'a>) -> Option<T>;

pub(super) struct Parser<'a> {
    pub tokens: &'a [Token],
    pub scope: &'a Scope<'a>,
    /// Which meaning to take of a name that has several, as `Node.val` has when there are two trees.
    pub meaning: usize,
    /// While definitions are sought, the names that mean nothing yet.
    pub unknown: Option<Vec<&'a str>>,
    nesting: usize,
    steps: usize,
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token], scope: &'a Scope, meaning: usize) -> Parser<'a> {
        Parser { tokens, scope, meaning, unknown: None, nesting: 0, steps: 0 }
    }

    /// What `read` gives, if it takes every token.
    pub fn whole<T>(&mut self, read: Reader<'a, T>) -> Option<T> {
        read(self).filter(|_| self.tokens.is_empty() && self.steps <= MAX_STEPS)
    }

    /// Takes tokens only if `read` succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.tokens;
        let result = read(self);
        if result.is_none() {
            self.tokens = start;
        }
        result
    }

    /// Whether `read` would succeed; it takes nothing.
    pub fn sees<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        let start = self.tokens;
        let seen = read(self).is_some();
        self.tokens = start;
        seen
    }

    pub fn first_of<T>(&mut self, readers: &[Reader<'a, T>]) -> Option<T> {
        readers.iter().find_map(|read| self.attempt(read))
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.steps += 1;
        if self.nesting == MAX_NESTING || self.steps > MAX_STEPS {
            return None;
        }
        self.nesting += 1;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    /// Takes one word, in any case, one integer or one symbol.
    pub fn eat(&mut self, wanted: &str) -> bool {
        let found = match self.tokens.first() {
            Some(Token::Symbol(symbol)) => *symbol == wanted,
            Some(Token::Word(word)) => word.eq_ignore_ascii_case(wanted),
            Some(Token::Number(Number::Int(number))) => wanted.parse() == Ok(*number),
            _ => false,
        };
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    /// Takes a whole phrase or nothing. In `pattern`, `a|b` is a choice of words and a final `?` makes one optional.
    pub fn expect(&mut self, pattern: &str) -> Option<()> {
        self.attempt(|parser| {
            let mut items = pattern.split(' ');
            let matches =
                |item: &str| item.trim_end_matches('?').split('|').any(|w| parser.eat(w)) || item.ends_with('?');
            items.all(matches).then_some(())
        })
    }

    pub fn says(&mut self, pattern: &str) -> bool {
        self.expect(pattern).is_some()
    }

    pub fn says_any(&mut self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.says(pattern))
    }

    /// The meaning of the first of `phrases` that comes next.
    pub fn choose<T: Copy>(&mut self, phrases: &[(&str, T)]) -> Option<T> {
        phrases.iter().find(|(pattern, _)| self.says(pattern)).map(|(_, meaning)| *meaning)
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let [Token::Word(word), rest @ ..] = self.tokens else { return None };
        self.tokens = rest;
        Some(word)
    }

    /// Reads `a`, `a and b` or `a, b, and c`, with any of the words in `conjunction`.
    pub fn series<T>(&mut self, conjunction: &str, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![read(self)?];
        while let Some(item) = self.attempt(|parser| {
            let is_joined =
                parser.eat(",") | parser.attempt(|it| it.expect(conjunction).map(|()| it.eat(","))).is_some();
            if is_joined { read(parser) } else { None }
        }) {
            items.push(item);
        }
        Some(items)
    }
}

/// All the rules that `rules_of` gives for `items`, if it understands each.
pub(super) fn for_each<T>(items: impl IntoIterator<Item = T>, rules_of: impl FnMut(T) -> Rules) -> Rules {
    Some(items.into_iter().map(rules_of).collect::<Option<Vec<_>>>()?.concat())
}
