//! Clauses.

use crate::constraint::parse::parser::{Parser, Rules};

impl Parser<'_> {
    pub(super) fn graph_form(&mut self) -> Rules {
        None
    }
}
