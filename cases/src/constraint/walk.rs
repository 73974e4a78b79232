//! Visiting the parts of a rule.

use super::{Expr, Index, Place, Relation, Rule};

impl Place {
    pub(crate) fn of(parameter: usize) -> Place {
        Place { member: None, parameter, indices: Vec::new() }
    }

    pub(crate) fn at(&self, index: Index) -> Place {
        Place { indices: [&self.indices[..], &[index]].concat(), ..*self }
    }

    pub(crate) fn free_indices(&self) -> impl Iterator<Item = u8> {
        self.indices.iter().filter_map(|index| if let Index::Free(id, _) = index { Some(*id) } else { None })
    }

    /// Every item of this list or string, under an index that the place does not use yet.
    pub(crate) fn each(&self) -> Place {
        self.at(Index::Free(self.free_indices().max().map_or(0, |id| id.saturating_add(1)), 0))
    }
}

impl Expr {
    /// Calls `visit` with each place, and whether a fold binds its indices.
    pub(super) fn visit<'a>(&'a self, folded: bool, visit: &mut impl FnMut(&'a Place, bool)) {
        match self {
            Expr::Value(place) | Expr::Length(place) => visit(place, folded),
            Expr::Abs(inner) | Expr::RoundDown(_, inner) => inner.visit(folded, visit),
            Expr::Variety(place) => visit(place, true),
            Expr::Count(_, rules) => rules.iter().flat_map(Rule::places).for_each(|(place, _)| visit(place, true)),
            Expr::Item(list, positions) => {
                visit(list, folded);
                positions.iter().for_each(|position| position.visit(folded, visit));
            }
            Expr::Fold(_, inner) => inner.visit(true, visit),
            Expr::Binary(left, _, right) => {
                left.visit(folded, visit);
                right.visit(folded, visit);
            }
            Expr::Int(_) | Expr::Double(_) | Expr::Index(_) | Expr::Calls(_) => {}
        }
    }

    /// The places whose free indices make this expression vary.
    pub(super) fn open_places(&self) -> Vec<&Place> {
        let mut places = Vec::new();
        self.visit(false, &mut |place, folded| places.extend(open(place, folded)));
        places
    }

    pub(super) fn edit(&mut self, edit: &mut impl FnMut(Part)) {
        match self {
            Expr::Value(place) | Expr::Length(place) | Expr::Variety(place) => edit(Part::Place(place)),
            Expr::Count(place, rules) => {
                edit(Part::Place(place));
                rules.iter_mut().for_each(|rule| rule.edit(edit));
            }
            Expr::Item(list, positions) => {
                edit(Part::Place(list));
                positions.iter_mut().for_each(|position| position.edit(edit));
            }
            Expr::Index(id) => edit(Part::Index(id)),
            Expr::Abs(inner) | Expr::Fold(_, inner) | Expr::RoundDown(_, inner) => inner.edit(edit),
            Expr::Binary(left, _, right) => {
                left.edit(edit);
                right.edit(edit);
            }
            Expr::Int(_) | Expr::Double(_) | Expr::Calls(_) => {}
        }
    }
}

/// `place`, if it ranges over several values.
pub(super) fn open(place: &Place, folded: bool) -> Option<&Place> {
    (!folded && place.free_indices().next().is_some()).then_some(place)
}

/// A part of a rule that refers to the input.
pub(super) enum Part<'a> {
    Place(&'a mut Place),
    Index(&'a mut u8),
}

impl Rule {
    /// Whether two rules are the same, up to the sides of an equation.
    pub(crate) fn means(&self, other: &Rule) -> bool {
        match (self, other) {
            (Rule::Compare(a, Relation::Equal, b), Rule::Compare(c, Relation::Equal, d)) if (a, b) == (d, c) => true,
            _ => self == other,
        }
    }

    /// What [`Rule::visit`] sees.
    pub(super) fn places(&self) -> Vec<(&Place, bool)> {
        let mut places = Vec::new();
        self.visit(&mut |place, folded| places.push((place, folded)));
        places
    }

    /// Calls `visit` with each place, and whether the rule itself ranges over that place's indices.
    pub(super) fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Place, bool)) {
        match self {
            Rule::Compare(left, _, right) => {
                left.visit(false, visit);
                right.visit(false, visit);
            }
            Rule::Distinct(place) => visit(place, true),
            Rule::OneOf(place, _)
            | Rule::Sorted(place, _)
            | Rule::Rotated(place, _)
            | Rule::Permutation(place, _)
            | Rule::Decimals(place, _)
            | Rule::SearchTree(place)
            | Rule::Parents(place)
            | Rule::Edges(place, _) => visit(place, false),
            Rule::Rearranges(a, b) | Rule::Member(a, b) => [a, b].into_iter().for_each(|place| visit(place, false)),
            Rule::Either(rules) => rules.iter().for_each(|rule| rule.visit(visit)),
            Rule::Implies(a, b) => [a, b].into_iter().for_each(|rule| rule.visit(visit)),
            Rule::Property(property) => {
                property.places.iter().for_each(|place| visit(place, false));
                property.numbers.iter().for_each(|number| number.visit(false, visit));
            }
            Rule::Precondition(_) | Rule::Promise(_) => {}
        }
    }

    pub(super) fn edit(&mut self, edit: &mut impl FnMut(Part)) {
        match self {
            Rule::Compare(left, _, right) => [left, right].into_iter().for_each(|side| side.edit(edit)),
            Rule::OneOf(place, _)
            | Rule::Distinct(place)
            | Rule::Sorted(place, _)
            | Rule::Rotated(place, _)
            | Rule::Permutation(place, _)
            | Rule::Decimals(place, _)
            | Rule::SearchTree(place)
            | Rule::Parents(place)
            | Rule::Edges(place, _) => edit(Part::Place(place)),
            Rule::Rearranges(a, b) | Rule::Member(a, b) => {
                [a, b].into_iter().for_each(|place| edit(Part::Place(place)))
            }
            Rule::Either(rules) => rules.iter_mut().for_each(|rule| rule.edit(edit)),
            Rule::Implies(a, b) => [a, b].into_iter().for_each(|rule| rule.edit(edit)),
            Rule::Property(property) => {
                property.places.iter_mut().for_each(|place| edit(Part::Place(place)));
                property.numbers.iter_mut().for_each(|number| number.edit(edit));
            }
            Rule::Precondition(_) | Rule::Promise(_) => {}
        }
    }
}
