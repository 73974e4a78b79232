//! Clauses.

use crate::constraint::parse::parser::{Parser, Rules};

impl Parser<'_> {
    pub(super) fn calls_form(&mut self) -> Rules {
        None
    }
}
