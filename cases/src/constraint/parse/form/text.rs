//! Clauses.

use crate::constraint::parse::parser::{Parser, Rules};

impl Parser<'_> {
    pub(super) fn text_form(&mut self) -> Rules {
        None
    }
}
