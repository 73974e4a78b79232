//! Clauses.

use crate::constraint::parse::parser::{Parser, Rules};

impl Parser<'_> {
    pub(super) fn promise_form(&mut self) -> Rules {
        None
    }
}
