//! Conditions and brackets around a clause. Dropping a condition only narrows the clause.

use super::sentence::is_definition;
use super::token::{self, Token};
use super::{Lines, Reader};
use crate::statement::contest::format::Item;
use crate::statement::contest::phrase::phrase;

pub const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

impl Reader<'_> {
    /// A clause with a bracket that ranges over its indices, repeats it, or adds to it.
    pub(super) fn with_brackets(&self, text: &str, depth: usize) -> Lines {
        let bracket = phrase!(r" ?\(((?:[^()]|\([^()]*\))*)\)");
        let is_aside = |inner: &str| {
            inner.contains(['<', '>', '='])
                || phrase!(r"^(?:that is|i\.e\.|in other words|so |there is at most one|for |\|.* the length)")
                    .is_match(inner)
        };
        let found = bracket.captures_iter(text).find(|found| is_aside(&found[1]))?;
        let (whole, inner) = (found.get_match(), found[1].trim_end_matches('.'));
        let rest = format!("{}{}", &text[..whole.start()], &text[whole.end()..]);
        let condition = phrase!(r"^(?:(?:for|if|when|where) )?(?:(?:all|each|every|any) )?(.*)").captures(inner)?;
        if self.is_of_indices(&condition[1]) || phrase!(r"^(?:if|when|for) ").is_match(inner) {
            return self.conditional(&rest, &condition[1], depth);
        }
        if is_definition(inner) || phrase!(r"^(?:that is|i\.e\.|in other words|so )").is_match(inner) {
            return self.clause(&rest, depth + 1);
        }
        let rest = if rest.is_empty() { Vec::new() } else { self.clause(&rest, depth + 1)? };
        Some([rest, self.clause(inner, depth + 1)?].concat())
    }

    /// Whether `text` only says which indices are meant, as `1 <= i < j <= N` does.
    pub(super) fn is_of_indices(&self, text: &str) -> bool {
        let index = phrase!(r"(?:^|<=? |, ?)([a-z])(?:$|,| [<=!>])");
        let is_free = |letter: &str| {
            ["i", "j"].contains(&letter)
                || self.shape.fields.iter().all(|it| it.stem != letter || it.depth() > 0 && !it.subscripts.is_empty())
        };
        let has_items = phrase!(r"_\{[^{}]*\} (?:[<>]|!?=)|(?:^|[^<]=) [A-Za-z]+_\{").is_match(text);
        index.captures_iter(text).any(|found| is_free(&found[1])) && !has_items && !phrase!(r"[a-z]{4}").is_match(text)
    }

    pub(super) fn with_condition(&self, text: &str, depth: usize) -> Lines {
        if phrase!(r"\b(?:some|only|unless|otherwise|exists?)\b").is_match(text) {
            return None;
        }
        if let Some(head) = phrase!(r"^(?:if|when|for|in) ").find(text) {
            let joints = phrase!(r",? then |[,:] ").find_iter(text).filter(|joint| joint.start() > head.end());
            // The condition may have commas too, and must not take a clause with it.
            return joints.take(5).find_map(|joint| {
                let condition = &text[head.end()..joint.start()];
                let has_clause =
                    condition.split(", ").skip(1).any(|it| it.contains(['<', '>', '=']) && !self.is_of_indices(it))
                        && !text.starts_with("if");
                self.conditional(Some(&text[joint.end()..]).filter(|_| !has_clause)?, condition, depth)
            });
        }
        let tail =
            phrase!(r",? (?:if|when|whenever|for|in (?:each|every|all|a|any|the \w+ (?:type|kind)|quer(?:y|ies))) ")
                .find(text)?;
        let condition = &text[tail.end()..];
        let has_clause =
            phrase!(r",? and |, |; ").split(condition).skip(1).any(|it| it.len() > 6 && !self.is_of_indices(it));
        self.conditional(
            &text[..tail.start()],
            Some(&text[tail.start()..]).filter(|_| !has_clause)?.trim_start_matches([',', ' ']),
            depth,
        )
    }

    fn conditional(&self, body: &str, condition: &str, depth: usize) -> Lines {
        let body = body.trim_matches([' ', ',']);
        let condition = condition.strip_prefix("if ").or(condition.strip_prefix("for ")).unwrap_or(condition);
        if let Some(types) = self.types_of_queries(condition) {
            let lines = self.untried(body).or_else(|| self.clause(body, depth + 1))?;
            let typed = |line: &String| {
                let typed: Vec<String> =
                    types.iter().map(|number| format!("For queries of type {number}, {line}")).collect();
                self.fit(&typed).or_else(|| self.fit_one(line.clone()))
            };
            return lines.iter().map(typed).collect::<Option<Vec<_>>>().map(|lines| lines.concat());
        }
        let exact = || {
            let is_formula = |text: &str| token::all(text, self.shape).is_some();
            let drafts = [format!("«{body}» for «{condition}»")];
            (is_formula(body) && is_formula(condition)).then(|| self.fit(&drafts))?
        };
        self.clause(body, depth + 1).or_else(|| {
            // Off the diagonal of a table of distances. Bounds that take in its zeros hold everywhere.
            let bounds = phrase!(r"^1 <= (\w+_\{i,?j\})(?: = \S+)? <= ([^<=>]+)$")
                .captures(body)
                .filter(|_| condition == "i != j");
            let hull = bounds.and_then(|it| self.fit_one(format!("«0 <= {} <= {}»", &it[1], &it[2])));
            Some([exact()?, hull.unwrap_or_default()].concat())
        })
    }

    /// The formulas of `text`, which the samples need obey only in some queries.
    fn untried(&self, text: &str) -> Lines {
        text.contains(['<', '>', '=']).then_some(())?;
        let formulas =
            phrase!(r",? and |; ").split(text).map(|it| super::translation::lines(&format!("«{it}»"), self.shape));
        formulas.collect::<Option<Vec<_>>>().map(|lines| lines.concat())
    }

    /// The alternatives that "a query of type 2" or "queries of the second kind" speaks of, counting from 1.
    pub(super) fn types_of_queries(&self, condition: &str) -> Option<Vec<usize>> {
        let row = self.shape.rows.iter().find(|row| row.alternatives.len() > 1)?;
        phrase!(r"type|kind|form|quer(?:y|ies) `?\d").find(condition)?;
        let has_formula = token::all(condition, self.shape).is_some_and(|all| all.contains(&Token::Symbol("<=")));
        let number = |word: &str| {
            let literal = Item::Literal(word.to_owned());
            let own = row.alternatives.iter().position(|items| items[0] == literal);
            own.or(ORDINALS.iter().position(|ordinal| *ordinal == word)).map(|at| at + 1)
        };
        let types: Vec<usize> = condition.split(|c: char| !c.is_alphanumeric()).filter_map(number).collect();
        (!types.is_empty() && !has_formula && !condition.contains('<')).then_some(types)
    }
}
