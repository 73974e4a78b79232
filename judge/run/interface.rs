//! What an answer is called with.

use std::sync::LazyLock;

use judge_cases::{Presentation, Problem, Signature};

use super::language::Purpose;

pub static AS_STORED: LazyLock<Presentation> = LazyLock::new(Presentation::default);

/// A problem's, or the bare signature of a checker or a validator.
#[derive(Clone, Copy)]
pub struct Interface<'a> {
    /// The types of the stored values.
    pub signature: &'a Signature,
    pub presentation: &'a Presentation,
    /// What else the function or the class may be called.
    pub other_names: &'a [String],
}

impl Interface<'_> {
    /// What answers are built for when they are judged. Contest sites use no sanitizers, and much that they accept would
    /// not pass them.
    pub fn purpose(&self) -> Purpose {
        if self.signature.is_plain_text() { Purpose::Competing } else { Purpose::Checking }
    }

    /// The signature that the answer has.
    pub fn visible(&self) -> Signature {
        self.presentation.visible(self.signature)
    }
}

impl<'a> From<&'a Problem> for Interface<'a> {
    fn from(Problem { signature, presentation, listing, .. }: &'a Problem) -> Interface<'a> {
        Interface { signature, presentation, other_names: &listing.other_names }
    }
}

impl<'a> From<&'a Signature> for Interface<'a> {
    fn from(signature: &'a Signature) -> Interface<'a> {
        Interface { signature, presentation: &AS_STORED, other_names: &[] }
    }
}
