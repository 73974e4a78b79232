//! Formulas: `1 <= k <= n == nums.length <= 10^5`, `0 <= ui, vi < n`, `edges[i] = [ui, vi]`.

use super::arithmetic::Term;
use super::parser::{Parser, Rules, for_each};
use super::simplify::compare;
use crate::constraint::{Expr, Index, Place, Relation, Rule};
use crate::{Type, Value};

/// A relation as written: `a > b` is `b < a`, reversed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Link {
    relation: Relation,
    reversed: bool,
}

impl Link {
    pub const LESS: Link = Link { relation: Relation::Less, reversed: false };
    pub const AT_MOST: Link = Link { relation: Relation::AtMost, reversed: false };
    pub const MORE: Link = Link { relation: Relation::Less, reversed: true };
    pub const AT_LEAST: Link = Link { relation: Relation::AtMost, reversed: true };
    pub const EQUAL: Link = Link { relation: Relation::Equal, reversed: false };
    pub const UNEQUAL: Link = Link { relation: Relation::Unequal, reversed: false };

    fn is_order(self) -> bool {
        matches!(self.relation, Relation::Less | Relation::AtMost)
    }
}

const LINKS: [(&str, Link); 6] = [
    ("<", Link::LESS),
    ("<=", Link::AT_MOST),
    (">", Link::MORE),
    (">=", Link::AT_LEAST),
    ("==", Link::EQUAL),
    ("!=", Link::UNEQUAL),
];

fn is_constant(term: &Term) -> bool {
    matches!(term, Term::Number(Expr::Int(_) | Expr::Double(_)) | Term::Text(_))
}

impl<'a> Parser<'a> {
    pub fn chain(&mut self) -> Rules {
        let mut sides = vec![self.series("and", Parser::term)?];
        let mut links = Vec::new();
        while let Some(link) = self.choose(&LINKS) {
            links.push(link);
            sides.push(self.side(link)?);
        }
        // `a <= b, c <= d` may be one chain or two.
        let is_ambiguous = matches!(&sides[..], [first, middle, last] if middle.len() == 2 && !is_constant(&first[0]) && !is_constant(&last[0]));
        if links.is_empty() || is_ambiguous {
            return None;
        }
        let mut rules = Vec::new();
        for (position, &link) in links.iter().enumerate() {
            // `a != b != c` means that all three differ, and `a[i] == b[i] == 2` holds even where b is the shorter.
            let spans = link == Link::UNEQUAL || link == Link::EQUAL && is_constant(&sides[position + 1][0]);
            let run = links[..position].iter().rev().take_while(|&&earlier| earlier == link && spans);
            for left in sides[position - run.count()..=position].iter().flatten() {
                rules.extend(for_each(&sides[position + 1], |right| self.relate(left, link, right))?);
            }
        }
        Some(rules)
    }

    /// The terms after a relation. A comma before a new formula, as in `1 <= x <= n, 1 <= y`, ends them.
    fn side(&mut self, link: Link) -> Option<Vec<Term>> {
        let mut terms = vec![self.term()?];
        while link.is_order()
            && !is_constant(&terms[0])
            && let Some(term) = self.attempt(|p| p.expect(", and?").and_then(|()| p.term()).filter(|t| !is_constant(t)))
        {
            terms.push(term);
        }
        Some(terms)
    }

    pub fn relate(&self, left: &Term, link: Link, right: &Term) -> Rules {
        let (left, right) = if link.reversed { (right, left) } else { (left, right) };
        let both = |read: &dyn Fn(&Term) -> Option<Expr>| read(left).zip(read(right));
        if let Some((a, b)) = both(&|term| self.numeric(term)).or_else(|| both(&|term| self.character(term))) {
            return Some(vec![compare(a, link.relation, b)]);
        }
        match (left, right) {
            (Term::Place(a), Term::Place(b)) if !link.is_order() && self.scope.type_of(a) == self.scope.type_of(b) => {
                Some(vec![Rule::Compare(Expr::Value(a.clone()), link.relation, Expr::Value(b.clone()))])
            }
            (Term::Place(place), value) | (value, Term::Place(place)) if link == Link::EQUAL => {
                Some(vec![Rule::OneOf(place.clone(), vec![self.literal(value, place)?])])
            }
            _ => None,
        }
    }

    fn character(&self, term: &Term) -> Option<Expr> {
        match term {
            Term::Text(text) => text.parse::<char>().ok().map(|c| Expr::Int(u32::from(c).into())),
            Term::Place(place) if self.scope.type_of(place) == Some(&Type::Char) => Some(Expr::Value(place.clone())),
            _ => None,
        }
    }

    /// The constant `term` as a value that `place` can hold.
    pub fn literal(&self, term: &Term, place: &Place) -> Option<Value> {
        let ty = self.scope.type_of(place)?;
        let value = match (term, ty) {
            (Term::Text(text), Type::Char | Type::String) => Value::String(text.clone()),
            (Term::Text(digits), _) => Value::Int(digits.parse().ok()?),
            (Term::Number(Expr::Int(digit)), Type::Char | Type::String) => Value::String(digit.to_string()),
            (Term::Number(Expr::Int(n)), _) => Value::Int((*n).try_into().ok()?),
            (Term::Number(Expr::Double(x)), _) => Value::Double(*x),
            _ => return None,
        };
        ty.conform(value).ok()
    }

    /// `edges[i] = [ui, vi]`: the list, and the names of its items.
    pub fn tuple(&mut self) -> Option<(Place, Vec<&'a str>)> {
        let list = self.term()?.place().filter(|place| self.scope.item_type(place).is_some())?.clone();
        self.expect("== [|(")?;
        let names = self.series(",", Parser::word)?;
        self.expect("]|)").map(|()| (list, names))
    }

    pub fn tuple_rules(&mut self) -> Rules {
        let (list, names) = self.tuple()?;
        let mut rules = vec![compare(Expr::Length(list.clone()), Relation::Equal, Expr::Int(names.len() as i128))];
        for (position, name) in (0..).zip(names) {
            // A parameter's name there would equate the two, which is seldom what the writer means.
            if self.scope.parameters.iter().any(|parameter| parameter.name == name) {
                return None;
            }
            let item = Expr::Value(list.at(Index::At(position)));
            if let Some(length @ Expr::Length(_)) = self.scope.resolve(name, self.meaning) {
                rules.push(compare(item, Relation::Equal, length));
            }
        }
        Some(rules)
    }
}
