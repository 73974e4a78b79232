//! Meeting text properties.

use judge_cases::constraint::{Property, TextProperty};

use crate::draft::Draft;
use crate::repair::Repair;

impl Repair<'_> {
    pub(super) fn meet_text(&mut self, _kind: &TextProperty, _property: &Property, _drafts: &mut [Draft]) {}
}
