//! Terms that count: `count(nums[i] > 0)`, `distinct(nums)`, "the number of distinct values in nums".

use super::Token;
use super::arithmetic::Term;
use super::parser::{Parser, Rules};
use super::scope::only;
use super::subject::Noun;
use crate::constraint::walk::open;
use crate::constraint::{Expr, Place, Rule};

impl Parser<'_> {
    /// `count(nums[i] is even)`, where the condition is about one place.
    pub fn count(&mut self) -> Option<Term> {
        self.expect("count (")?;
        let described = |parser: &mut Self| -> Rules {
            let subjects = parser.subjects()?;
            parser.predicates(&subjects)
        };
        // An alphabet would take the closing bracket for one of its own.
        let (condition, rest) = self.tokens.split_at(closing_bracket(self.tokens)?);
        self.tokens = condition;
        let rules = self.first_of(&[Parser::chain, Parser::in_series, described]).filter(|_| self.tokens.is_empty())?;
        self.tokens = &rest[1..];
        let mut places: Vec<&Place> =
            rules.iter().flat_map(Rule::places).filter_map(|(place, folded)| open(place, folded)).collect();
        places.dedup();
        let place = only(places)?.clone();
        let is_pointwise =
            rules.iter().all(|rule| matches!(rule, Rule::Compare(..) | Rule::OneOf(..) | Rule::Either(_)));
        is_pointwise.then_some(Term::Number(Expr::Count(place, rules)))
    }

    pub fn variety(&mut self) -> Option<Term> {
        let subject = if self.says("distinct (") {
            self.term().filter(|_| self.eat(")"))?
        } else {
            self.expect("the? number|count of distinct|unique|different")?;
            only(self.nested(Parser::subjects)?)?.term
        };
        let place = subject.place()?;
        let items = match place.free_indices().next() {
            Some(_) => place.clone(),
            None => self.items(Noun::Items, place.clone())?.term.place()?.clone(),
        };
        Some(Term::Number(Expr::Variety(items)))
    }
}

fn closing_bracket(tokens: &[Token]) -> Option<usize> {
    let mut depth = 1;
    tokens.iter().position(|token| {
        depth += i32::from(matches!(token, Token::Symbol("("))) - i32::from(matches!(token, Token::Symbol(")")));
        depth == 0
    })
}
