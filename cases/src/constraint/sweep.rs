//! Checks the commonest rules in one walk over the items, which is many times quicker than finding each by its indices.

use super::evaluate::{Evaluator, UNBOUND};
use super::number::{Number, compare_values};
use super::{Expr, Index, Place, Rule};
use crate::{Type, Value};

impl Evaluator<'_> {
    /// Whether `rule` holds for every binding of its `open` places; none if it is not of such a form.
    pub(super) fn sweep(&mut self, rule: &Rule, open: &[&Place]) -> Option<bool> {
        match (rule, open) {
            (Rule::OneOf(place, allowed), [_]) => {
                let bit =
                    |value: &Value| if let Value::Char(c @ '\0'..='\x7f') = value { 1u128 << *c as u8 } else { 0 };
                let ascii = allowed.iter().fold(0, |set, value| set | bit(value));
                self.each(place, &place.indices, &|item| ascii & bit(item) != 0 || allowed.contains(item))
            }
            (Rule::Compare(Expr::Value(a), relation, Expr::Value(b)), [_, _]) => {
                let ((Index::At(left @ 0..), rows), (Index::At(right @ 0..), others)) =
                    (a.indices.split_last()?, b.indices.split_last()?)
                else {
                    return None;
                };
                let is_one_row = (a.member, a.parameter, rows) == (b.member, b.parameter, others);
                (is_one_row && matches!(self.type_at(a, rows.len())?, Type::List(_))).then_some(())?;
                self.each(a, rows, &|row| {
                    let [left, right] = [left, right].map(|at| row.as_list()?.get(*at as usize));
                    left.zip(right).is_none_or(|(left, right)| relation.admits(compare_values(left, right)))
                })
            }
            (Rule::Compare(left, relation, right), [place]) => {
                let is_left = matches!(left, Expr::Value(own) | Expr::Length(own) if std::ptr::eq(own, *place));
                let (swept, other) = if is_left { (left, right) } else { (right, left) };
                let number: fn(&Value) -> Option<Number> = match (swept, self.type_at(place, place.indices.len())?) {
                    (Expr::Value(_), Type::Int | Type::Long | Type::Double) => Number::of,
                    (Expr::Length(_), Type::String) => |it| Some(Number::Int(it.as_str()?.chars().count() as i128)),
                    (Expr::Length(_), Type::List(_)) => |it| Some(Number::Int(it.as_list()?.len() as i128)),
                    _ => return None,
                };
                let bound = self.number(other, &UNBOUND)?;
                let compare = |own: Number| if is_left { own.compare(bound) } else { bound.compare(own) };
                self.each(place, &place.indices, &|item| number(item).is_none_or(|own| relation.admits(compare(own))))
            }
            _ => None,
        }
    }

    fn type_at(&self, place: &Place, depth: usize) -> Option<&Type> {
        (0..depth).try_fold(self.argument(place)?.ty, |ty, _| ty.item())
    }

    /// None unless each of `indices` is a fixed position in a list, or runs over everything by itself.
    fn each(&self, place: &Place, indices: &[Index], test: &impl Fn(&Value) -> bool) -> Option<bool> {
        let is_plain = |(depth, index): (usize, &Index)| match index {
            Index::Free(_, 0) => !indices[..depth].contains(index),
            Index::At(0..) => matches!(self.type_at(place, depth), Some(Type::List(_))),
            _ => false,
        };
        indices.iter().enumerate().all(is_plain).then_some(())?;
        Some(all(&self.argument(place)?.value, indices, test))
    }
}

fn all(value: &Value, indices: &[Index], test: &impl Fn(&Value) -> bool) -> bool {
    match (indices, value) {
        (_, Value::Null) => true,
        ([], _) => test(value),
        ([Index::At(at), inner @ ..], Value::List(items)) => {
            items.get(*at as usize).is_none_or(|it| all(it, inner, test))
        }
        ([_], Value::List(items)) => items.iter().all(|item| matches!(item, Value::Null) || test(item)),
        ([_], Value::String(text)) => text.chars().all(|c| test(&Value::Char(c))),
        ([_, inner @ ..], Value::List(items)) => items.iter().all(|item| all(item, inner, test)),
        _ => true,
    }
}
