//! The type that fits a set of values.

use super::Hint;
use crate::constraint::{Expr, Place, Relation, Rule};
use crate::{Constraints, Type, Value};

/// The hinted type, widened if the values need it; without a hint, the type that they show.
pub(super) fn settle(hint: &Hint, values: &[&Value]) -> Option<Type> {
    match (hint, shown(values)) {
        (Hint::Loose(ty), Some(shown))
            if *ty.leaf() == Type::Int && matches!(shown.leaf(), Type::Long | Type::Double) =>
        {
            Some(with_leaf(ty, shown.leaf().clone()))
        }
        (Hint::Exact(ty) | Hint::Loose(ty), _) => Some(ty.clone()),
        (Hint::Unknown, shown) => shown,
    }
}

fn shown(values: &[&Value]) -> Option<Type> {
    let any = |test: fn(&Value) -> bool| values.iter().any(|value| test(value));
    Some(match values.iter().find(|value| ***value != Value::Null)? {
        Value::List(_) => {
            let items: Vec<&Value> = values.iter().filter_map(|value| value.as_list()).flatten().collect();
            match shown(&items) {
                Some(Type::Int) if items.contains(&&Value::Null) => Type::TreeNode,
                item => Type::list(item?),
            }
        }
        Value::Bool(_) => Type::Bool,
        Value::Char(_) | Value::String(_) => Type::String,
        _ if any(|value| matches!(value, Value::Double(_))) => Type::Double,
        _ if any(|value| value.as_int().is_some_and(|n| i32::try_from(n).is_err())) => Type::Long,
        _ => Type::Int,
    })
}

pub(super) fn with_leaf(ty: &Type, leaf: Type) -> Type {
    (0..ty.depth()).fold(leaf, |item, _| Type::list(item))
}

/// `ty` with its innermost list of ints as a tree or a linked list.
pub(super) fn with_nodes(ty: &Type, node: Type) -> Option<Type> {
    let Type::List(inner) = ty else { return None };
    (*ty.leaf() == Type::Int).then(|| with_leaf(inner, node))
}

/// Makes an int a long, or a string a char, where the constraints on the parameter at `place` call for it.
pub(super) fn sharpen(ty: &Type, place: &Place, values: &[&Value], constraints: &Constraints) -> Type {
    let is_leaf = |other: &Place| {
        (other.member, other.parameter, other.indices.len()) == (place.member, place.parameter, ty.depth())
    };
    match ty.leaf() {
        Type::Int if can_outgrow_int(&is_leaf, constraints) => with_leaf(ty, Type::Long),
        Type::String if is_one_character(&is_leaf, values, constraints) => with_leaf(ty, Type::Char),
        _ => ty.clone(),
    }
}

fn can_outgrow_int(is_leaf: &dyn Fn(&Place) -> bool, constraints: &Constraints) -> bool {
    let is_large = |n: i128| i32::try_from(n).is_err();
    constraints.rules().any(|rule| match rule {
        Rule::Compare(Expr::Int(low), relation, Expr::Value(place)) => {
            is_leaf(place) && is_large(low.saturating_add((*relation == Relation::Less).into()))
        }
        Rule::Compare(Expr::Value(place), relation, Expr::Int(high)) => {
            is_leaf(place) && is_large(high.saturating_sub((*relation == Relation::Less).into()))
        }
        // The lower of two ordered arguments can be as large as the upper.
        Rule::Compare(Expr::Value(low), Relation::Less | Relation::AtMost, Expr::Value(high))
            if is_leaf(low) && !is_leaf(high) =>
        {
            let mut limits = constraints.rules().filter_map(|rule| match rule {
                Rule::Compare(Expr::Value(place), _, Expr::Int(limit)) if place == high => Some(*limit),
                _ => None,
            });
            limits.any(|limit| is_large(limit.saturating_sub(1)))
        }
        _ => false,
    })
}

fn is_one_character(is_leaf: &dyn Fn(&Place) -> bool, values: &[&Value], constraints: &Constraints) -> bool {
    let says_so = constraints.rules().any(|rule| match rule {
        Rule::OneOf(place, options) => is_leaf(place) && options.iter().all(holds_single_characters),
        Rule::Compare(Expr::Length(place), Relation::Equal, Expr::Int(1)) => is_leaf(place),
        _ => false,
    });
    // Whoever gives a string's alphabet also bounds its length.
    let is_in_leaf = |place: &Place| {
        place.indices.split_last().is_some_and(|(_, outer)| is_leaf(&Place { indices: outer.to_vec(), ..*place }))
    };
    let has_alphabet = constraints.rules().any(|rule| matches!(rule, Rule::OneOf(place, _) if is_in_leaf(place)));
    let is_length = |side: &Expr| matches!(side, Expr::Length(place) if is_leaf(place));
    let has_length =
        constraints.rules().any(|rule| matches!(rule, Rule::Compare(a, _, b) if is_length(a) || is_length(b)));
    let is_table = values.iter().any(|value| value.as_list().is_some_and(|items| items.len() > 2));
    (says_so || (has_alphabet || is_table) && !has_length && !values.is_empty())
        && values.iter().all(|value| holds_single_characters(value))
}

fn holds_single_characters(value: &Value) -> bool {
    value.as_list().map_or(value.elements() == 1, |items| items.iter().all(holds_single_characters))
}
