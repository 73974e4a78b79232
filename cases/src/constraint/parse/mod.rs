//! From lines of text to rules.
//!
//! One backtracking parser reads both formulas and English. A line counts only when every token of it is understood,
//! because a misread line causes wrong verdicts while an unread one only weakens them.

mod alphabet;
mod arithmetic;
mod arrangement;
mod chain;
mod contents;
mod counting;
mod decimals;
mod definition;
mod finish;
mod form;
mod idiom;
mod parser;
mod predicate;
mod scope;
mod sentence;
mod simplify;
mod subject;
mod token;
mod variant;

use parser::Parser;
use scope::Scope;
pub(crate) use token::plain;
use token::{Token, tokenize};

use super::{Expr, Rule};
use crate::Signature;

/// The rules of each line, or none where it is not understood.
pub(super) fn lines(lines: &[&str], signature: &Signature) -> Vec<Option<Vec<Rule>>> {
    let lines: Vec<Option<Vec<Token>>> = lines.iter().map(|line| tokenize(line)).collect();
    let (scope, mut implied) = definition::collect(&lines, signature);
    let read = |(number, tokens): (usize, &Option<Vec<Token>>)| {
        let mut rules = std::mem::take(&mut implied[number]);
        for meaning in 0..scope.meanings() {
            rules.extend(Parser::new(tokens.as_ref()?, &scope, meaning).whole(Parser::line)?);
        }
        finish::rules(rules, &scope)
    };
    lines.iter().enumerate().map(read).collect()
}

impl Expr {
    /// Reads a number without free indices, which may use the names that `lines` define.
    pub(crate) fn parse(text: &str, lines: &[String], signature: &Signature) -> Option<Expr> {
        let lines: Vec<Option<Vec<Token>>> = lines.iter().map(|line| tokenize(line)).collect();
        let (scope, _) = definition::collect(&lines, signature);
        finish::closed(Parser::new(&tokenize(text)?, &scope, 0).whole(Parser::number)?, &scope)
    }
}
