//! Meeting the properties of whole strings, lists and graphs.

mod graph;
mod list;
mod text;

use judge_cases::constraint::{Property, PropertyKind};

use super::Repair;
use crate::draft::Draft;

impl Repair<'_> {
    pub(super) fn property(&mut self, property: &Property, drafts: &mut [Draft]) {
        match &property.kind {
            PropertyKind::Text(kind) => self.meet_text(kind, property, drafts),
            PropertyKind::List(kind) => self.meet_list(kind, property, drafts),
            PropertyKind::Graph(kind) => self.meet_graph(kind, property, drafts),
            _ => {}
        }
    }
}
