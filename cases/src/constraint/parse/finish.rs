//! The last steps for a line's rules: dropping what is trivial, refusing what is costly, and numbering things.

use super::parser::{Rules, for_each};
use super::{Scope, variant};
use crate::constraint::evaluate::MAX_INDICES;
use crate::constraint::walk::{Part, open};
use crate::constraint::{Expr, Index, Place, Relation, Rule};
use crate::{Design, Signature};

pub(super) fn rules(mut rules: Vec<Rule>, scope: &Scope) -> Rules {
    rules.extend(rules.iter().flat_map(rectangles).collect::<Vec<_>>());
    let rules = rules.into_iter().filter_map(|rule| variant::guarded(rule, scope));
    let mut finished = Vec::new();
    for rule in for_each(rules, |rule| for_each(linear(rule)?, |rule| for_members(renumbered(rule)?, scope)))? {
        match &rule {
            Rule::Compare(a, Relation::Equal | Relation::AtMost, b) if a == b => {}
            Rule::Compare(Expr::Int(_) | Expr::Double(_), _, Expr::Int(_) | Expr::Double(_)) => {
                rule.holds(scope.signature, &[]).then_some(())?;
            }
            _ if finished.contains(&rule) => {}
            _ => finished.push(rule),
        }
    }
    Some(finished)
}

/// `expr`, if it is one number for a whole input.
pub(super) fn closed(expr: Expr, scope: &Scope) -> Option<Expr> {
    let is_closed = expr.open_places().is_empty();
    let rule =
        renumbered(Rule::Compare(expr, Relation::Equal, Expr::Int(0))).filter(|rule| is_closed && is_linear(rule))?;
    let Rule::Compare(expr, ..) = for_members(rule, scope)?.pop()? else { return None };
    Some(expr)
}

/// Whoever speaks of `grid[0].length` means that all rows have that length.
fn rectangles(rule: &Rule) -> Vec<Rule> {
    let (left, right) = match rule {
        // A triangle starts like this.
        Rule::Compare(_, Relation::Equal, Expr::Int(1)) => return Vec::new(),
        Rule::Compare(left, _, right) => (left, right),
        _ => return Vec::new(),
    };
    let rectangle = |side: &Expr| match side {
        Expr::Length(row) if row.indices == [Index::At(0)] => {
            Some(Rule::Compare(side.clone(), Relation::Equal, Expr::Length(Place::of(row.parameter).each())))
        }
        _ => None,
    };
    [left, right].into_iter().filter_map(rectangle).collect()
}

/// Rules that say the same and are checked in one pass over the input.
fn linear(rule: Rule) -> Rules {
    match rule {
        _ if is_linear(&rule) => Some(vec![rule]),
        Rule::Compare(a, Relation::Equal, b) => {
            let first = first_of_each(a.clone());
            let rules = [a, b].map(|side| Rule::Compare(first.clone(), Relation::Equal, side));
            rules.iter().all(is_linear).then(|| rules.into())
        }
        _ => None,
    }
}

/// Whether one place has all the rule's free indices.
fn is_linear(rule: &Rule) -> bool {
    let (mut places, mut folded_places) = (Vec::new(), Vec::new());
    rule.visit(&mut |place, folded| match folded {
        true => folded_places.extend(open(place, false)),
        false => places.extend(open(place, false)),
    });
    let mut bare = Vec::new();
    rule.clone().edit(&mut |part| {
        if let Part::Index(id) = part {
            bare.push(*id);
        }
    });
    let one_has_all = |places: &[&Place], mut ids: Vec<u8>| {
        ids.extend(places.iter().flat_map(|place| place.free_indices()));
        ids.is_empty() || places.iter().any(|place| ids.iter().all(|&id| place.free_indices().any(|own| own == id)))
    };
    one_has_all(&places, bare) && one_has_all(&folded_places, Vec::new())
}

fn renumbered(mut rule: Rule) -> Option<Rule> {
    let mut seen = Vec::new();
    let mut renumber = |id: &mut u8| {
        if !seen.contains(id) {
            seen.push(*id);
        }
        *id = seen.iter().take_while(|earlier| *earlier != id).count() as u8;
    };
    rule.edit(&mut |part| match part {
        Part::Index(id) => renumber(id),
        Part::Place(place) => place.indices.iter_mut().for_each(|index| {
            if let Index::Free(id, _) = index {
                renumber(id);
            }
        }),
    });
    (seen.len() <= MAX_INDICES).then_some(rule)
}

/// In a design problem, one copy of `rule` for each member that has its parameters.
fn for_members(rule: Rule, scope: &Scope) -> Rules {
    let Signature::Design(design) = scope.signature else { return Some(vec![rule]) };
    let mut rules: Vec<Rule> =
        (0..=design.methods.len()).filter_map(|member| for_member(&rule, member, design, scope)).collect();
    rules.dedup();
    (!rules.is_empty()).then_some(rules)
}

fn for_member(rule: &Rule, member: usize, design: &Design, scope: &Scope) -> Option<Rule> {
    let mut rule = rule.clone();
    let mut complete = true;
    rule.edit(&mut |part| {
        let Part::Place(place) = part else { return };
        let wanted = scope.parameters[place.parameter];
        // "In each call to …" has chosen the member already.
        complete &= place.member.is_none_or(|chosen| chosen == member);
        let within =
            |member: usize| Some((member, design.members().nth(member)?.parameters.iter().position(|p| p == wanted)?));
        match within(member).or_else(|| within(0)) {
            Some((member, position)) => (place.member, place.parameter) = (Some(member), position),
            None => complete = false,
        }
    });
    complete.then_some(rule)
}

fn map_free_indices(mut expr: Expr, map: impl Fn(u8, i64) -> Index) -> Expr {
    expr.edit(&mut |part| {
        let Part::Place(place) = part else { return };
        for index in &mut place.indices {
            if let Index::Free(id, offset) = *index {
                *index = map(id, offset);
            }
        }
    });
    expr
}

/// `grid[0].length` for `grid[i].length`.
pub(super) fn first_of_each(expr: Expr) -> Expr {
    if expr.open_places().is_empty() { expr } else { map_free_indices(expr, |_, _| Index::At(0)) }
}

/// `rows[i + step][0]` for `rows[i][0]`.
pub(super) fn shift_indices(expr: Expr, step: i64) -> Option<Expr> {
    (!expr.open_places().is_empty()).then(|| map_free_indices(expr, |id, offset| Index::Free(id, offset + step)))
}
