//! Keeping rules in their plainest form, so that a bound on a length looks like one.

use crate::constraint::number::Number;
use crate::constraint::{Expr, Operator, Relation, Rule};

pub(super) fn binary(left: Expr, operator: Operator, right: Expr) -> Expr {
    use Operator::{Add, Divide, Multiply, Power, Subtract};
    if let (Some(a), Some(b)) = (Number::constant(&left), Number::constant(&right)) {
        return a.apply(operator, b).into();
    }
    match (left, operator, right) {
        (Expr::Binary(inner, Add, a), Subtract, b)
        | (Expr::Binary(inner, Subtract, a), Add, b)
        | (Expr::Binary(inner, Divide, a), Multiply, b)
        | (b, Multiply, Expr::Binary(inner, Divide, a))
            if *a == b =>
        {
            *inner
        }
        (base @ (Expr::Value(_) | Expr::Length(_)), Power, Expr::Int(2)) => binary(base.clone(), Multiply, base),
        (left, operator, right) => Expr::Binary(left.into(), operator, right.into()),
    }
}

/// Undoes the outermost step of `side`, if it is by a constant, and does the same to `other`.
pub(super) fn unwrap_step(side: &Expr, other: &Expr) -> Option<(Expr, Expr)> {
    let Expr::Binary(left, operator, right) = side else { return None };
    let (inner, inverse, constant) = match (&**left, operator, &**right) {
        (inner, Operator::Add, Expr::Int(c)) | (Expr::Int(c), Operator::Add, inner) => (inner, Operator::Subtract, c),
        (inner, Operator::Subtract, Expr::Int(c)) => (inner, Operator::Add, c),
        (inner, Operator::Divide, Expr::Int(c @ 1..)) => (inner, Operator::Multiply, c),
        (inner, Operator::Multiply, Expr::Int(c @ 1..)) | (Expr::Int(c @ 1..), Operator::Multiply, inner) => {
            (inner, Operator::Divide, c)
        }
        _ => return None,
    };
    Some((inner.clone(), binary(other.clone(), inverse, Expr::Int(*constant))))
}

/// A comparison with its constants gathered on one side: `1 <= length + 1` becomes `0 <= length`.
pub(super) fn compare(left: Expr, relation: Relation, right: Expr) -> Rule {
    let against_constant = |side, other: &Expr| match other {
        Expr::Int(_) => unwrap_step(side, other).filter(|(_, constant)| matches!(constant, Expr::Int(_))),
        _ => None,
    };
    if let Some((left, right)) = against_constant(&left, &right) {
        return compare(left, relation, right);
    }
    if let Some((right, left)) = against_constant(&right, &left) {
        return compare(left, relation, right);
    }
    Rule::Compare(left, relation, right)
}

pub(super) fn remainder_is(number: Expr, divisor: Expr, remainder: i128) -> Rule {
    Rule::Compare(binary(number, Operator::Remainder, divisor), Relation::Equal, Expr::Int(remainder))
}
