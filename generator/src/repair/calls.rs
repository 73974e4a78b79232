//! Meeting the preconditions of a design problem's calls.

use judge_cases::constraint::Precondition;

use super::Repair;
use crate::draft::Draft;

impl Repair<'_> {
    pub(super) fn preconditions(&mut self, _preconditions: &[Precondition], _drafts: &mut [Draft]) {}
}
