//! Meeting list properties.

use judge_cases::constraint::{ListProperty, Property};

use crate::draft::Draft;
use crate::repair::Repair;

impl Repair<'_> {
    pub(super) fn meet_list(&mut self, _kind: &ListProperty, _property: &Property, _drafts: &mut [Draft]) {}
}
