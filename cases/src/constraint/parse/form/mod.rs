//! Clauses that state a property, a precondition of calls or a promise about the result.

mod calls;
mod graph;
mod list;
mod promise;
mod text;

use super::parser::{Parser, Rules};

impl Parser<'_> {
    pub fn form(&mut self) -> Rules {
        let forms =
            [Parser::promise_form, Parser::calls_form, Parser::text_form, Parser::graph_form, Parser::list_form];
        forms.iter().find_map(|read| self.attempt(|parser| read(parser).filter(|_| parser.at_end_of_clause())))
    }
}
