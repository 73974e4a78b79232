//! Clauses that are formulas.

use super::token::{self, RELATIONS, Token};
use super::{Lines, Reader, runs};
use crate::statement::contest::format::Kind;
use crate::statement::contest::phrase::phrase;

impl Reader<'_> {
    pub(super) fn formula(&self, text: &str) -> Lines {
        if !text.contains(['<', '>', '=']) && !text.contains(" in ") {
            return None;
        }
        self.pairwise(text)
            .or_else(|| self.numeral(text))
            .or_else(|| self.total(text))
            .or_else(|| self.chain(text))
            .or_else(|| self.membership(text))
            .or_else(|| self.alternatives(text))
    }

    fn chain(&self, text: &str) -> Lines {
        let tokens = token::all(text, self.shape)?;
        let is_relation = |token: &Token| matches!(token, Token::Symbol(symbol) if RELATIONS.contains(symbol));
        let sides: Vec<&[Token]> = tokens.split(is_relation).collect();
        // A comma after a number, as in `1 <= x <= 9, 1 <= y`, or between two whole chains, ends a formula.
        let has_comma = |side: &&[Token]| {
            let mut depth = 0;
            side.iter().any(|it| {
                depth += i32::from(*it == Token::Symbol("(")) - i32::from(*it == Token::Symbol(")"));
                depth == 0 && *it == Token::Symbol(",")
            })
        };
        let has_number = |side: &&[Token]| {
            side.split(|it| *it == Token::Symbol(","))
                .any(|it| matches!(it, [Token::Number(_), ..] | [Token::Symbol("-"), ..]))
        };
        if sides.len() < 2 || sides.iter().any(|side| has_comma(side) && has_number(side)) {
            return None;
        }
        let is_two = sides.len() > 3 && sides[2..sides.len() - 1].iter().any(has_comma) && text.contains("!=");
        self.fit_one(format!("«{text}»")).filter(|_| !is_two)
    }

    /// `x = 0, 1`, `x = 0 or 1`, `x in {1, 2}`, `x in [1, 9]`.
    fn membership(&self, text: &str) -> Lines {
        let (subject, options) = text.split_once(" = ").or_else(|| text.split_once(" in "))?;
        (!phrase!(r" (?:is|are) ").is_match(options)).then_some(())?;
        let options = options.replace(&format!("{subject} = "), "");
        if let Some(ends) = phrase!(r"^\[([^,]+), ?([^,]+)\]$").captures(&options) {
            return self.fit_one(format!("«{} <= {subject} <= {}»", &ends[1], &ends[2]));
        }
        if let Some((low, high)) = runs::range(&options).filter(|_| options.contains("...")) {
            return self.fit_one(format!("«{low} <= {subject} <= {high}»"));
        }
        let options = options.trim_matches(['{', '}', ' ']);
        self.predicates(&self.subjects(subject)?, &format!("is {options}"), 0)
            .filter(|_| !options.contains(['<', '>', '=']))
    }

    /// `a < b or c < d`.
    fn alternatives(&self, text: &str) -> Lines {
        let formulas =
            text.trim_start_matches("either ").split(" or ").map(|it| format!("«{}»", it.trim_end_matches(',')));
        let formulas: Vec<String> = formulas.collect();
        (formulas.len() > 1 && !text.contains(", ")).then(|| self.fit_one(formulas.join(" or ")))?
    }

    /// `sum(N) <= 10^5`, where `N` is one number in each of several tests.
    fn total(&self, text: &str) -> Lines {
        let found =
            phrase!(r"^(?:[01] <= )?sum\((.+)\) <= (.+)$").captures(text).filter(|_| self.shape.counter.is_some())?;
        self.fit_one(format!("total(«{}») <= «{}»", &found[1], &found[2]))
    }

    /// Bounds on integers that are kept as their digits. The power itself is left out.
    pub(super) fn numeral(&self, text: &str) -> Lines {
        let found = phrase!(r"^([0-9]) (<=?) (.+) <=? 10\^([0-9]+|\(.+\))(?: ?- ?1)?$").captures(text)?;
        let least = found[1].parse::<u8>().ok()? + u8::from(&found[2] == "<");
        let pattern = match least {
            0 => "0|[1-9][0-9]*".into(),
            1 => "[1-9][0-9]*".into(),
            _ => format!("[{}-9]|[1-9][0-9]+", least.min(9)),
        };
        let mut drafts = Vec::new();
        for subject in self.subjects(&found[3])? {
            let item = subject.field.filter(|field| field.kind == Kind::Numeral)?.item();
            drafts.extend([format!("{item} matches \"{pattern}\""), format!("{item}.length <= «{}»", &found[4])]);
        }
        self.fit(&drafts)
    }
}
