//! What the calls of a design problem owe to those before them.

use crate::{Design, Value};

/// A precondition of calls.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Precondition {}

impl Precondition {
    pub(super) fn holds(&self, _design: &Design, _input: &[Value]) -> bool {
        match *self {}
    }
}
