//! Meeting graph properties.

use judge_cases::constraint::{GraphProperty, Property};

use crate::draft::Draft;
use crate::repair::Repair;

impl Repair<'_> {
    pub(super) fn meet_graph(&mut self, _kind: &GraphProperty, _property: &Property, _drafts: &mut [Draft]) {}
}
