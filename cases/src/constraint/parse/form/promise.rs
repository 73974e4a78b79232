//! "The result exists", "The result is in the range [0, 10^9]".

use crate::constraint::parse::arithmetic::Term;
use crate::constraint::parse::chain::Link;
use crate::constraint::parse::parser::{Parser, Rules};
use crate::constraint::{Expr, Promise, Rule};

const PHRASES: [(&str, &Promise); 6] = [
    ("the result exists", &Promise::Exists),
    ("the result is unique", &Promise::Unique),
    ("the result fits in 32 bits", &Promise::Between(i32::MIN as i128, i32::MAX as i128)),
    ("every step is defined", &Promise::Defined),
    ("every step fits in 32 bits", &Promise::NoOverflow),
    ("output finds something exactly when expected does", &Promise::FindsAlike),
];

impl Parser<'_> {
    pub(super) fn promise_form(&mut self) -> Rules {
        let others = [Parser::result_range, Parser::result_length, Parser::kept_whole];
        let promise = self.choose(&PHRASES).cloned().or_else(|| self.first_of(&others))?;
        Some(vec![Rule::Promise(promise)])
    }

    fn result_range(&mut self) -> Option<Promise> {
        self.expect("the result is")?;
        if self.says("at most") {
            let Expr::Int(most) = self.number()? else { return None };
            return Some(Promise::Between(i128::MIN, most));
        }
        let (Term::Number(Expr::Int(least)), Term::Number(Expr::Int(most)), link) = self.range()? else { return None };
        Some(Promise::Between(least, most.saturating_sub((link == Link::LESS).into())))
    }

    fn result_length(&mut self) -> Option<Promise> {
        let Expr::Int(most) = self.expect("the result has at most").and_then(|()| self.number())? else { return None };
        self.expect("items|characters")?;
        most.try_into().ok().map(Promise::MostItems)
    }

    fn kept_whole(&mut self) -> Option<Promise> {
        let name = self.expect("the reference keeps all of output in place of").and_then(|()| self.word())?;
        Some(Promise::KeptWhole(self.scope.parameter(name)?.parameter))
    }
}
