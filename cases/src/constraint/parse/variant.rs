//! Rows of several types: `queries[i] = [1, l, r] or [2, x]`.
//!
//! The columns of each variant range over a free index of their own, so a rule shows which type it is about.

use super::arithmetic::Term;
use super::parser::{Parser, Rules, for_each};
use super::simplify::compare;
use super::{Scope, Token};
use crate::constraint::rows::tag_of;
use crate::constraint::walk::Part;
use crate::constraint::{Expr, Index, Place, Relation, Rule};
use crate::{Type, Value};

/// The free index of the first variant, above any that a line can name.
const FIRST_INDEX: u8 = 200;

const MAX_VARIANTS: usize = 10;

/// The rows of `list` that start with `tag`.
#[derive(Clone, PartialEq)]
pub(super) struct Variant {
    list: Place,
    tag: i64,
    width: usize,
}

impl Variant {
    fn column(&self, position: i64) -> Place {
        self.list.each().at(Index::At(position))
    }

    fn guard(&self, rule: Rule) -> Rule {
        let is_of_type = compare(Expr::Value(self.column(0)), Relation::Equal, Expr::Int(self.tag.into()));
        Rule::Implies(is_of_type.into(), rule.into())
    }
}

enum Cell<'a> {
    Name(&'a str),
    Constant(Expr),
}

/// The number of the variant whose column `expr` is.
pub(super) fn variant_of(expr: &Expr) -> Option<usize> {
    let Expr::Value(place) = expr else { return None };
    Some(place.free_indices().next()?.checked_sub(FIRST_INDEX)?.into())
}

/// Adds the variants that a line lists, and the names of their columns.
pub(super) fn define(tokens: &[Token], scope: &mut Scope) {
    let mut names = Vec::new();
    let mut variants = scope.variants.clone();
    for (variant, cells) in Parser::new(tokens, scope, 0).variants().unwrap_or_default() {
        let number = variants.iter().position(|known| *known == variant).unwrap_or(variants.len());
        if number == MAX_VARIANTS {
            return;
        }
        let row = variant.list.at(Index::Free(FIRST_INDEX + number as u8, 0));
        for (position, cell) in (1..).zip(cells) {
            if let Cell::Name(name) = cell {
                names.push((name.to_owned(), Expr::Value(row.at(Index::At(position)))));
            }
        }
        variants.extend((number == variants.len()).then_some(variant));
    }
    scope.variants = variants;
    names.into_iter().for_each(|alias| _ = scope.define(alias));
}

/// `rule`, demanded only of the rows that have the columns that it names. None if no row has them all.
pub(super) fn guarded(mut rule: Rule, scope: &Scope) -> Option<Rule> {
    let mut numbers = Vec::new();
    rule.edit(&mut |part| {
        if let Part::Place(place) = part
            && let Some(Index::Free(id @ FIRST_INDEX.., _)) = place.indices.first_mut()
        {
            numbers.push(usize::from(std::mem::take(id) - FIRST_INDEX));
        }
    });
    numbers.dedup();
    let is_pointwise = matches!(rule, Rule::Compare(..) | Rule::OneOf(..) | Rule::Either(_) | Rule::Implies(..));
    match numbers[..] {
        [number] if is_pointwise => Some(scope.variants[number].guard(rule)),
        [_, _, ..] if is_pointwise => None,
        _ => Some(rule),
    }
}

impl<'a> Parser<'a> {
    /// Pages also give one variant a line, and end all but the last with "or".
    fn variants(&mut self) -> Option<Vec<(Variant, Vec<Cell<'a>>)>> {
        let rows = |parser: &mut Self| {
            let row = parser.term()?.place().cloned().filter(|_| parser.says("==|is either?"))?;
            let is_row = matches!(row.indices[..], [Index::Free(..)]);
            (is_row && parser.scope.item_type(&row).is_some_and(Type::is_integer)).then(|| Place::of(row.parameter))
        };
        self.says("either");
        let mut list = rows(self)?;
        let variants = self.series("or", |parser| {
            list = parser.attempt(rows).unwrap_or(list.clone());
            let Expr::Int(tag @ 0..=9) = parser.expect("[").and_then(|()| parser.number())? else { return None };
            let mut cells = Vec::new();
            while parser.eat(",") {
                let name = parser.word().filter(|name| parser.scope.parameters.iter().all(|p| p.name != *name));
                let constant = |parser: &mut Self| parser.number().filter(|number| matches!(number, Expr::Int(_)));
                cells.push(name.map(Cell::Name).or_else(|| constant(parser).map(Cell::Constant))?);
            }
            let variant = Variant { list: list.clone(), tag: tag as i64, width: cells.len() + 1 };
            parser.eat("]").then_some((variant, cells))
        })?;
        self.attempt(|parser| parser.expect(",? or ,?").filter(|()| parser.tokens.is_empty()));
        Some(variants)
    }

    pub fn variant_rules(&mut self) -> Rules {
        for_each(self.variants()?, |(variant, cells)| {
            let all: Vec<&Variant> = self.scope.variants.iter().filter(|other| other.list == variant.list).collect();
            let widths = || all.iter().map(|other| other.width);
            let length = || Expr::Length(variant.list.each());
            let count = |width: usize| Expr::Int(width as i128);
            let mut rules = vec![
                Rule::OneOf(variant.column(0), all.iter().map(|other| Value::Int(other.tag)).collect()),
                compare(count(widths().min()?), Relation::AtMost, length()),
                compare(length(), Relation::AtMost, count(widths().max()?)),
                variant.guard(compare(length(), Relation::Equal, count(variant.width))),
            ];
            for (position, cell) in (1..).zip(cells) {
                if let Cell::Constant(value) = cell {
                    rules.push(variant.guard(compare(Expr::Value(variant.column(position)), Relation::Equal, value)));
                }
            }
            (all.len() > 1 && all.contains(&&variant)).then_some(rules)
        })
    }

    /// "For queries of type 1", "for type 2 queries", or `queries[i][0] == 1:`.
    pub fn type_condition(&mut self) -> Rules {
        if !self.says("for|in each|every|all|a?") {
            return self.chain().filter(|premises| is_type_test(premises) && self.eat(":"));
        }
        self.says("query|queries of|with");
        let tag = self.expect("type -?").and_then(|()| self.number())?;
        self.says("query|queries");
        let column = match self.scope.variants.first() {
            Some(variant) => variant.column(0),
            None => self.scope.parameter("queries")?.each().at(Index::At(0)),
        };
        self.scope.type_of(&column)?;
        Some(vec![compare(self.numeric(&Term::Place(column))?, Relation::Equal, tag)])
    }
}

pub(super) fn is_type_test(premises: &[Rule]) -> bool {
    matches!(premises, [premise] if tag_of(premise).is_some())
}
