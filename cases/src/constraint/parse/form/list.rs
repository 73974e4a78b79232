//! Clauses about the items of lists: how often they appear, their order, and what two lists share.

use crate::Type;
use crate::constraint::parse::arithmetic::Term;
use crate::constraint::parse::arrangement::ASCENDING;
use crate::constraint::parse::parser::{Parser, Reader, Rules, for_each};
use crate::constraint::parse::scope::only;
use crate::constraint::parse::simplify::compare;
use crate::constraint::{Expr, Index, ListProperty, Order, Place, Property, PropertyKind, Relation, Rule, Series};

const ITEMS: &str = "value|values|element|elements|item|items";

fn property(kind: ListProperty, places: &[&Place], numbers: Vec<Expr>) -> Vec<Rule> {
    let places = places.iter().copied().cloned().collect();
    vec![Rule::Property(Property { kind: PropertyKind::List(kind), places, numbers })]
}

impl<'a> Parser<'a> {
    pub(super) fn list_form(&mut self) -> Rules {
        let forms: [Reader<'a, Vec<Rule>>; 11] = [
            Parser::picked_is,
            Parser::in_series,
            Parser::frequencies,
            Parser::shape_of_list,
            Parser::sorted_lines,
            Parser::sorted_prefix,
            Parser::part_of,
            Parser::ordered_by,
            Parser::share_nothing,
            Parser::distinct_within,
            Parser::distinct_tuples,
        ];
        forms.iter().find_map(|read| self.attempt(|parser| read(parser).filter(|_| parser.at_end_of_clause())))
    }

    /// A list or string by name, with the type of its items.
    fn any_list(&mut self) -> Option<(Place, &'a Type)> {
        let list = self.term()?.place()?.clone();
        self.scope.item_type(&list).map(|item| (list, item))
    }

    /// One list, and not each row of another, which would take a pass for every row.
    fn one_list(&mut self) -> Option<(Place, &'a Type)> {
        self.any_list().filter(|(list, _)| list.free_indices().next().is_none())
    }

    /// "board[r][c] is 'M' or 'E'".
    fn picked_is(&mut self) -> Rules {
        let Term::Number(Expr::Item(list, positions)) = self.term()? else { return None };
        let is_number = self.picked_type(&list, &positions)?.is_integer();
        let relation = self.choose(&[
            ("is not", Relation::Unequal),
            ("!=", Relation::Unequal),
            ("is|== either?", Relation::Equal),
        ])?;
        let rules = self.series("or", |parser| {
            let option = match parser.term()? {
                Term::Number(number @ Expr::Int(_)) if is_number => number,
                Term::Text(text) if !is_number => Expr::Int(u32::from(text.parse::<char>().ok()?).into()),
                _ => return None,
            };
            Some(Rule::Compare(Expr::Item(list.clone(), positions.clone()), relation, option))
        })?;
        Some(if relation == Relation::Equal && rules.len() > 1 { vec![Rule::Either(rules)] } else { rules })
    }

    /// "nums[i] is prime", "n + 1 is a power of 2".
    pub(in crate::constraint::parse) fn in_series(&mut self) -> Rules {
        let subjects = self.subjects()?;
        self.expect("is|are a?")?;
        let series = if self.says("prime|primes number|numbers?") {
            Series::Primes
        } else {
            let Expr::Int(base @ 2..) = self.expect("power|powers of").and_then(|()| self.number())? else {
                return None;
            };
            Series::Powers(base.try_into().ok()?)
        };
        for_each(subjects, |subject| {
            let number = self.numeric(&subject.term)?;
            Some(vec![Rule::Compare(Expr::RoundDown(series, number.clone().into()), Relation::Equal, number)])
        })
    }

    /// "Every value of nums appears 3 times, except 1 that appears once."
    fn frequencies(&mut self) -> Rules {
        let (list, _) = self.expect(&format!("each|every {ITEMS} of|in")).and_then(|()| self.any_list())?;
        let usual = self.times()?;
        let (exceptions, unusual) = match self.says(",? except for?") {
            true => (self.number().filter(|_| self.says(&format!("{ITEMS}? that|which")))?, self.times()?),
            false => (Expr::Int(0), usual.clone()),
        };
        let numbers = [&usual[..], &[exceptions], &unusual].concat();
        let are_fixed = numbers.iter().all(|number| number.open_places().is_empty());
        are_fixed.then(|| property(ListProperty::Frequencies, &[&list], numbers))
    }

    /// "appears twice", "appears 1 to 4 times", "appear at least 2 times": the least and the most.
    fn times(&mut self) -> Option<[Expr; 2]> {
        self.expect("appears|appear|occurs|occur exactly?")?;
        let limit = self.choose(&[("at least", true), ("at most", false)]);
        let (low, high) = match self.choose(&[("once", 1), ("twice", 2)]) {
            Some(times) => (Expr::Int(times), None),
            None => {
                let ends = (self.number()?, self.attempt(|parser| parser.expect("to").and_then(|()| parser.number())));
                self.expect("times|time").map(|()| ends)?
            }
        };
        match (limit, high) {
            (None, high) => Some([low.clone(), high.unwrap_or(low)]),
            (Some(true), None) => Some([low, Expr::Int(i64::MAX.into())]),
            (Some(false), None) => Some([Expr::Int(1), low]),
            _ => None,
        }
    }

    /// "nums has a majority element", "arr is a mountain", "the intervals of tiles do not overlap".
    fn shape_of_list(&mut self) -> Rules {
        let are_intervals = self.says("the intervals of|in");
        let (list, item) = self.any_list()?;
        let kind = if are_intervals {
            (self.says("do not overlap") && item.item()?.is_integer()).then_some(ListProperty::Apart)?
        } else if self.says("has a majority element") {
            ListProperty::Majority
        } else {
            (self.says("is a mountain array?") && item.is_integer()).then_some(ListProperty::Mountain)?
        };
        Some(property(kind, &[&list], Vec::new()))
    }

    fn sorted_order(&mut self) -> Option<Order> {
        self.expect("is|are sorted")?;
        Some(self.direction().unwrap_or(ASCENDING))
    }

    /// "Every row and column of matrix is sorted in descending order."
    fn sorted_lines(&mut self) -> Rules {
        self.expect("each|every")?;
        let lines = self.series("and", |parser| parser.choose(&[("row", true), ("column", false)]))?;
        let (grid, row) = self.expect("of|in").and_then(|()| self.one_list())?;
        let order = self.sorted_order().filter(|_| row.item().is_some_and(|cell| cell.item().is_none()))?;
        let rule = |is_row: bool| {
            let [above, below] = [0, 1].map(|step| Expr::Value(grid.at(Index::Free(0, step)).each()));
            let (low, high) = if order.descending { (below, above) } else { (above, below) };
            let relation = if order.strict { Relation::Less } else { Relation::AtMost };
            if is_row { Rule::Sorted(grid.each(), order) } else { compare(low, relation, high) }
        };
        Some(lines.into_iter().map(rule).collect())
    }

    /// "The first m items of nums are sorted."
    fn sorted_prefix(&mut self) -> Rules {
        let length = self.expect("the first").and_then(|()| self.number())?;
        let (list, item) = self.expect(&format!("{ITEMS} of|in")).and_then(|()| self.one_list())?;
        let order = self.sorted_order().filter(|_| item.item().is_none() && length.open_places().is_empty())?;
        Some(property(ListProperty::SortedPrefix(order), &[&list], vec![length]))
    }

    /// "a is a subsequence of b", "x is not in b".
    fn part_of(&mut self) -> Rules {
        let part = self.term()?.place().filter(|part| part.free_indices().next().is_none())?.clone();
        let kinds = [
            ("is a subsequence of", &ListProperty::Subsequence),
            ("is a substring|subarray of", &ListProperty::Substring),
            ("is a subset of", &ListProperty::Subset),
            ("is not in", &ListProperty::Absent),
        ];
        let (kind, (whole, item)) = (self.choose(&kinds)?, self.one_list()?);
        let own = if *kind == ListProperty::Absent { self.scope.type_of(&part) } else { self.scope.item_type(&part) };
        are_alike(own?, item).then(|| property(kind.clone(), &[&part, &whole], Vec::new()))
    }

    /// "words is sorted in the order of alphabet."
    fn ordered_by(&mut self) -> Rules {
        let (list, item) = self.one_list().filter(|_| self.says("is sorted in the order of"))?;
        let (order, ranked) = self.one_list()?;
        let fits = are_alike(item, ranked) || (item, ranked) == (&Type::String, &Type::Char);
        fits.then(|| property(ListProperty::OrderedBy, &[&list, &order], Vec::new()))
    }

    /// "a and b have no value in common."
    fn share_nothing(&mut self) -> Rules {
        let ((a, first), (b, second)) = (self.one_list().filter(|_| self.eat("and"))?, self.one_list()?);
        self.expect(&format!("have no {ITEMS} in common"))?;
        are_alike(first, second).then(|| property(ListProperty::Disjoint, &[&a, &b], Vec::new()))
    }

    /// "The values within each graph[i] are distinct."
    fn distinct_within(&mut self) -> Rules {
        let (row, _) = self.expect(&format!("all? the? {ITEMS} within each")).and_then(|()| self.any_list())?;
        self.expect("are distinct|unique")?;
        Some(property(ListProperty::Distinct, &[&row], Vec::new()))
    }

    /// "All the pairs (names[i], times[i]) are distinct."
    fn distinct_tuples(&mut self) -> Rules {
        if self.sees(Parser::distinct_columns) {
            return None;
        }
        self.expect("all? the? pairs|triples|tuples? (|[")?;
        let parts = self.series(",", |parser| parser.term()?.place().cloned())?;
        self.expect(")|] are|is pairwise? distinct|unique")?;
        let mut indices: Vec<Option<&Index>> = parts.iter().map(|part| part.indices.first()).collect();
        indices.dedup();
        let column = |part: &Place| match part.indices[..] {
            [Index::Free(_, 0)] => Some(None),
            [Index::Free(_, 0), Index::At(column @ 0..)] if self.scope.type_of(part) != Some(&Type::Char) => {
                Some(Some(column as usize))
            }
            _ => None,
        };
        let columns = only(indices).and_then(|_| parts.iter().map(column).collect())?;
        let lists: Vec<Place> = parts.iter().map(|part| Place::of(part.parameter)).collect();
        Some(property(ListProperty::DistinctTuples(columns), &Vec::from_iter(&lists), Vec::new()))
    }
}

/// Whether values of the two types can be equal.
fn are_alike(a: &Type, b: &Type) -> bool {
    match (a, b) {
        (Type::List(a), Type::List(b)) => are_alike(a, b),
        _ => a == b || a.is_integer() && b.is_integer(),
    }
}
