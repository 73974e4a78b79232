//! Graph properties.

use crate::Value;
use crate::constraint::Place;

/// A property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum GraphProperty {}

impl GraphProperty {
    pub(super) fn holds(&self, _values: &[&Value], _numbers: &[i64]) -> bool {
        match *self {}
    }

    pub(super) fn settled(&self, _places: &[Place]) -> Vec<Place> {
        match *self {}
    }
}
