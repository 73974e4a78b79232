//! Finding places and computing expressions on one input, in constant time a step.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use super::number::Number;
use super::{Expr, Fold, Index, Operator, Place};
use crate::{Function, Signature, Type, Value};

/// How many free indices one rule may have.
pub(super) const MAX_INDICES: usize = 8;

/// The values of the free indices that are bound so far.
pub(super) type Binding = [Option<u32>; MAX_INDICES];

pub(super) const UNBOUND: Binding = [None; MAX_INDICES];

/// A function and the arguments of one call of it.
pub(super) type Call<'a> = (&'a Function, &'a [Value]);

/// Strings and trees up to this long are searched afresh at each step.
const SHORT: usize = 32;

/// A part of the input, with its type.
#[derive(Clone)]
pub(super) struct Found<'a> {
    pub value: Cow<'a, Value>,
    pub ty: &'a Type,
}

/// What is costly to work out again at every index, by the address of the value or expression that it is about.
#[derive(Default)]
struct Memo<'a> {
    chars: BTreeMap<usize, Vec<char>>,
    nodes: BTreeMap<usize, Vec<&'a Value>>,
    sets: BTreeMap<usize, HashSet<Cow<'a, Value>>>,
    folds: BTreeMap<usize, Option<Number>>,
}

fn address<T>(of: &T) -> usize {
    std::ptr::from_ref(of).addr()
}

pub(super) struct Evaluator<'a> {
    signature: &'a Signature,
    input: &'a [Value],
    /// In a design problem, the call of a method that is being checked.
    call: Option<Call<'a>>,
    memo: Option<Box<Memo<'a>>>,
}

impl Expr {
    /// The value of an expression without free indices; none if a place in it does not exist.
    pub fn evaluate(&self, signature: &Signature, input: &[Value]) -> Option<f64> {
        Evaluator::new(signature, input).number(self, &UNBOUND).map(Number::to_f64)
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(signature: &'a Signature, input: &'a [Value]) -> Evaluator<'a> {
        Evaluator { signature, input, call: None, memo: None }
    }

    pub fn enter(&mut self, call: Call<'a>) {
        self.call = Some(call);
        self.memo.iter_mut().for_each(|memo| memo.folds.clear());
    }

    fn memo(&mut self) -> &mut Memo<'a> {
        self.memo.get_or_insert_default()
    }

    pub fn argument(&self, place: &Place) -> Option<Found<'a>> {
        let (function, arguments) = match (self.signature, place.member) {
            (Signature::Function(function), _) => (function, self.input),
            (Signature::Design(design), Some(0)) => design.calls(self.input).next()?,
            (Signature::Design(_), _) => self.call?,
        };
        let value = Cow::Borrowed(arguments.get(place.parameter)?);
        Some(Found { value, ty: &function.parameters.get(place.parameter)?.ty })
    }

    pub fn find(&mut self, place: &Place, binding: &Binding) -> Option<Found<'a>> {
        self.find_prefix(place, place.indices.len(), binding)
    }

    fn find_prefix(&mut self, place: &Place, depth: usize, binding: &Binding) -> Option<Found<'a>> {
        let mut found = self.argument(place)?;
        for index in &place.indices[..depth] {
            let position = match *index {
                Index::At(position @ 0..) => position,
                Index::At(from_end) => self.length(&found)? as i64 + from_end,
                Index::Free(id, offset) => offset.checked_add((*binding.get(usize::from(id))?)?.into())?,
            };
            found = self.item(&found, position.try_into().ok()?)?;
        }
        Some(found)
    }

    fn length(&mut self, found: &Found<'a>) -> Option<usize> {
        let Cow::Borrowed(value) = found.value else { return None };
        Some(match (value, found.ty) {
            (Value::String(text), _) if text.len() > SHORT => self.chars(text).len(),
            (Value::List(slots), Type::TreeNode) if slots.len() > SHORT => self.nodes(slots).len(),
            (Value::String(_), _) | (_, Type::TreeNode) => items(value).count(),
            _ => value.as_list()?.len(),
        })
    }

    fn item(&mut self, found: &Found<'a>, position: usize) -> Option<Found<'a>> {
        let Cow::Borrowed(value) = found.value else { return None };
        let value = match (value, found.ty) {
            (Value::String(text), _) if text.len() > SHORT => Cow::Owned(Value::Char(*self.chars(text).get(position)?)),
            (Value::List(slots), Type::TreeNode) if slots.len() > SHORT => {
                Cow::Borrowed(*self.nodes(slots).get(position)?)
            }
            (Value::String(_), _) | (_, Type::TreeNode) => items(value).nth(position)?,
            _ => Cow::Borrowed(value.as_list()?.get(position)?),
        };
        Some(Found { value, ty: found.ty.item()? })
    }

    fn chars(&mut self, text: &'a String) -> &[char] {
        self.memo().chars.entry(address(text)).or_insert_with(|| text.chars().collect())
    }

    fn nodes(&mut self, slots: &'a Vec<Value>) -> &[&'a Value] {
        let nodes = || slots.iter().filter(|slot| **slot != Value::Null).collect();
        self.memo().nodes.entry(address(slots)).or_insert_with(nodes)
    }

    pub fn contains(&mut self, container: &'a Value, item: &Value) -> bool {
        self.memo().sets.entry(address(container)).or_insert_with(|| items(container).collect()).contains(item)
    }

    /// Whether `test` passes for every way to bind the free indices of `places`.
    pub fn all(
        &mut self,
        places: &[&Place],
        mut binding: Binding,
        test: &mut impl FnMut(&mut Self, &Binding) -> bool,
    ) -> bool {
        let Some((place, others)) = places.split_first() else { return test(self, &binding) };
        let unbound = place.indices.iter().enumerate().find_map(|(depth, index)| match *index {
            Index::Free(id, offset) if binding.get(usize::from(id)) == Some(&None) => Some((depth, id, offset)),
            _ => None,
        });
        let Some((depth, id, offset)) = unbound else { return self.all(others, binding, test) };
        let length = self.find_prefix(place, depth, &binding).and_then(|list| self.length(&list)).unwrap_or(0);
        (0..length as i64).filter_map(|position| u32::try_from(position.checked_sub(offset)?).ok()).all(|index| {
            binding[usize::from(id)] = Some(index);
            self.all(places, binding, test)
        })
    }

    pub fn number(&mut self, expr: &Expr, binding: &Binding) -> Option<Number> {
        Some(match expr {
            Expr::Int(n) => Number::Int(*n),
            Expr::Double(x) => Number::Double(*x),
            Expr::Value(place) if place.indices.is_empty() => Number::of(&self.argument(place)?.value)?,
            Expr::Value(place) => Number::of(&self.find(place, binding)?.value)?,
            Expr::Length(place) => {
                let list = self.find(place, binding)?;
                Number::Int(self.length(&list)? as i128)
            }
            Expr::Index(id) => Number::Int((*binding.get(usize::from(*id))?)?.into()),
            Expr::Calls(members) => Number::Int(self.count_calls(members)? as i128),
            Expr::Abs(inner) => self.number(inner, binding)?.abs(),
            Expr::Binary(left, operator, right) => {
                self.number(left, binding)?.apply(*operator, self.number(right, binding)?)
            }
            Expr::Fold(fold, inner) => self.fold(*fold, inner)?,
            Expr::Count(place, rules) => self.tally(expr, place, |evaluator, binding| {
                rules.iter().all(|rule| evaluator.test(rule, binding) == Some(true))
            })?,
            Expr::Variety(place) => {
                let mut seen = HashSet::new();
                self.tally(expr, place, |evaluator, binding| {
                    evaluator.find(place, binding).is_some_and(|found| seen.insert(found.value))
                })?
            }
            Expr::Item(list, positions) => {
                let mut found = self.find(list, binding)?;
                for position in positions {
                    let Number::Int(position) = self.number(position, binding)? else { return None };
                    found = self.item(&found, position.try_into().ok()?)?;
                }
                Number::of_cell(&found.value)?
            }
            Expr::RoundDown(series, inner) => Number::Int(series.round_down(match self.number(inner, binding)? {
                Number::Int(n) => n,
                Number::Double(x) => x as i128,
            })),
        })
    }

    /// The value of `expr`, which is the number of bindings of `place` that `counts`.
    fn tally(
        &mut self,
        expr: &Expr,
        place: &Place,
        mut counts: impl FnMut(&mut Self, &Binding) -> bool,
    ) -> Option<Number> {
        if let Some(known) = self.memo().folds.get(&address(expr)) {
            return *known;
        }
        let mut total = 0;
        self.all(&[place], UNBOUND, &mut |evaluator, binding| {
            total += i128::from(counts(evaluator, binding));
            true
        });
        *self.memo().folds.entry(address(expr)).or_insert(Some(Number::Int(total)))
    }

    fn count_calls(&self, members: &[usize]) -> Option<usize> {
        let Signature::Design(design) = self.signature else { return None };
        let counted = |called: &Function| members.iter().any(|&member| design.members().nth(member) == Some(called));
        Some(design.calls(self.input).filter(|(called, _)| counted(called)).count())
    }

    fn fold(&mut self, fold: Fold, inner: &Expr) -> Option<Number> {
        if let Some(known) = self.memo().folds.get(&address(inner)) {
            return *known;
        }
        let (operator, mut total) = match fold {
            Fold::Sum => (Operator::Add, Some(Number::Int(0))),
            Fold::Product => (Operator::Multiply, Some(Number::Int(1))),
            Fold::Min => (Operator::Min, None),
            Fold::Max => (Operator::Max, None),
        };
        self.all(&inner.open_places(), UNBOUND, &mut |evaluator, binding| {
            if let Some(term) = evaluator.number(inner, binding) {
                total = Some(total.map_or(term, |total| total.apply(operator, term)));
            }
            true
        });
        self.memo().folds.insert(address(inner), total);
        total
    }
}

/// The items of a list, the chars of a string, or the nodes of a tree.
pub(super) fn items(value: &Value) -> impl Iterator<Item = Cow<'_, Value>> {
    let chars = value.as_str().unwrap_or_default().chars().map(|c| Cow::Owned(Value::Char(c)));
    let listed = value.as_list().unwrap_or_default().iter().filter(|item| **item != Value::Null);
    chars.chain(listed.map(Cow::Borrowed))
}
