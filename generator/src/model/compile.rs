//! Turns each rule into conditions, limits, links and structures.

use judge_cases::Signature;
use judge_cases::constraint::{Expr, Fold, Index, Operator, Order, Place, Relation, Rule};

use super::argument::{DOUBLE_UNIT, Kind, number};
use super::flat::{self, Path};
use super::survey::{Survey, is_run, leaves};
use super::{Leaf, Model, Structure, Tally, picked};
use crate::solver::{Condition, Interval, Term};

impl Model {
    /// Takes in `rule`. False if it plainly contradicts the rules before it.
    pub(super) fn add(&mut self, rule: &Rule, survey: &Survey) -> bool {
        let signature = &survey.problem.signature;
        if let Some(quota) = flat::quota(rule, survey.problem) {
            self.preconditions.extend(quota);
            return true;
        }
        if let Rule::Compare(left, relation, right) = rule
            && let (Some(a), Some(b)) = (self.term(left, signature), self.term(right, signature))
        {
            // Terms round a quotient down, and a design's calls are counted together, so only plain ones are exact.
            let is_plain = !divides(left) && !divides(right) && matches!(signature, Signature::Function(_));
            self.exact &= is_plain;
            self.guessed |= !is_plain;
            return self.system.add(Condition(a, *relation, b)) || !is_plain;
        }
        if let Rule::Promise(_) = rule {
            return true;
        }
        self.exact = false;
        let is_ensured = match rule {
            _ if let Some(tally) = Tally::of(rule, signature) => {
                self.structures.push(Structure::Tally(tally));
                true
            }
            _ if picked(rule).is_some() => {
                self.structures.push(Structure::Picked(rule.clone()));
                true
            }
            Rule::Compare(left, relation, right) => {
                self.add_line_up(left, *relation, right, survey)
                    || self.add_total(left, *relation, right, survey)
                    || self.add_limit(left, *relation, right, signature, false)
            }
            Rule::OneOf(place, values) => self.add_choice(&survey.locate(place), values),
            Rule::Decimals(..) => true,
            Rule::Precondition(precondition) => {
                self.preconditions.push(precondition.clone());
                true
            }
            Rule::Implies(premise, consequence) => {
                // `0 <= parent[i] < n for i != 0` is the only word on most of the items.
                if let (Rule::Compare(a, link, b), Rule::Compare(left, relation, right)) = (&**premise, &**consequence)
                    && leaves(a).into_iter().chain(leaves(b)).all(|leaf| matches!(leaf, Expr::Index(_)))
                    // A table's diagonal is in the same class as the rest of it.
                    && !(matches!(link, Relation::Equal | Relation::Unequal) && matches!((a, b), (Expr::Index(_), Expr::Index(_))))
                {
                    self.guessed = true;
                    self.add_limit(left, *relation, right, signature, true);
                }
                false
            }
            _ => self.add_structure(rule, survey),
        };
        if !is_ensured {
            self.links.extend(self.link(rule, survey));
        }
        true
    }

    /// `expr` over the dimensions alone.
    pub fn term(&self, expr: &Expr, signature: &Signature) -> Option<Term> {
        Term::compile(expr, &mut |leaf| {
            self.class(leaf, signature).filter(|&variable| variable < self.dimensions()).map(Term::Variable)
        })
    }

    /// The variable that stands for everything that `leaf` ranges over.
    fn class(&self, leaf: &Expr, signature: &Signature) -> Option<usize> {
        match leaf {
            Expr::Calls(_) => Some(self.arguments[flat::calls(signature)?].levels[0].length),
            Expr::Length(place) => {
                let path = flat::locate(signature, place);
                let level = self.arguments.get(path.argument)?.levels.get(path.indices.len())?;
                (level.uniform || path.is_whole()).then_some(level.length)
            }
            Expr::Value(place) => self.atom_class(&flat::locate(signature, place)),
            _ => None,
        }
    }

    pub(super) fn atom_class(&self, path: &Path) -> Option<usize> {
        let argument =
            self.arguments.get(path.argument).filter(|argument| argument.levels.len() == path.indices.len())?;
        match argument.kind {
            Kind::Table(_) => None,
            _ if path.is_whole() => Some(argument.atoms),
            _ => argument.columns.get(path.column()?).copied(),
        }
    }

    /// Bounds classes by a comparison, sparing the columns if `rest_only`. True if the bounds ensure it.
    fn add_limit(
        &mut self,
        left: &Expr,
        relation: Relation,
        right: &Expr,
        signature: &Signature,
        rest_only: bool,
    ) -> bool {
        let all: Vec<&Expr> = [leaves(left), leaves(right)].concat();
        let indices: Vec<(&Expr, usize)> =
            all.iter().filter_map(|&leaf| Some((leaf, self.index_class(leaf, &all, signature)?))).collect();
        let owner = |variable: usize| {
            self.arguments.iter().find(|argument| argument.atoms == variable || argument.columns.contains(&variable))
        };
        let is_double = |variable: usize| owner(variable).is_some_and(|argument| argument.kind.is_double());
        let classes: Vec<Option<usize>> = all.iter().map(|leaf| self.class(leaf, signature)).collect();
        let unit = if classes.iter().flatten().any(|&variable| is_double(variable)) { DOUBLE_UNIT } else { 1 };
        let mut compile_leaf = |leaf: &Expr| {
            let variable =
                self.class(leaf, signature).or_else(|| Some(indices.iter().find(|index| index.0 == leaf)?.1))?;
            let spared = owner(variable).filter(|argument| rest_only && argument.atoms == variable);
            Some(Term::Variable(spared.map_or(variable, |argument| argument.rest)))
        };
        let mut side = |expr: &Expr| match expr {
            Expr::Double(x) if unit > 1 => Some(Term::Constant((x * unit as f64) as i128)),

            _ if unit > 1 && leaves(expr).iter().all(|leaf| !self.class(leaf, signature).is_some_and(is_double)) => {
                Some(Term::compile(expr, &mut compile_leaf)?.join(Operator::Multiply, Term::Constant(unit.into())))
            }
            _ => Term::compile(expr, &mut compile_leaf),
        };
        let Some((a, b)) = side(left).zip(side(right)) else { return false };
        let is_class = |term: &Term| matches!(term, Term::Variable(variable) if *variable >= self.dimensions());
        let others = classes.iter().filter(|class| class.is_none_or(|variable| variable >= self.dimensions())).count();
        let is_ensured = others == 1 && (is_class(&a) || is_class(&b)) && relation != Relation::Unequal;
        self.limits.push(Condition(a, relation, b));
        is_ensured
    }

    /// If `leaf` is a free index, a new class for the positions that it takes in one of `leaves`.
    fn index_class(&mut self, leaf: &Expr, leaves: &[&Expr], signature: &Signature) -> Option<usize> {
        let Expr::Index(free) = leaf else { return None };
        let length = leaves.iter().find_map(|leaf| {
            let (Expr::Value(place) | Expr::Length(place)) = leaf else { return None };
            let path = flat::locate(signature, place);
            let depth = path.indices.iter().position(|&index| index == Index::Free(*free, 0))?;
            Some(self.arguments.get(path.argument)?.levels.get(depth)?.length)
        })?;
        let class = self.variable(Interval::at_least(0));
        self.limits.push(Condition(Term::Variable(class), Relation::Less, Term::Variable(length)));
        Some(class)
    }

    fn add_choice(&mut self, path: &Path, values: &[judge_cases::Value]) -> bool {
        let Some(class) = self.atom_class(path) else { return path.is_whole() };
        let span = Interval::spanning(values.iter().filter_map(number).map(i128::from));
        if class < self.dimensions() {
            self.system.confine(&Term::Variable(class), span);
        } else if !self.hull[class].meet(span).is_empty() {
            self.hull[class] = self.hull[class].meet(span);
        }
        is_run(values)
    }

    /// Sorting meets a comparison of neighbours at once, where moving one value at a time runs out of range.
    fn add_line_up(&mut self, left: &Expr, relation: Relation, right: &Expr, survey: &Survey) -> bool {
        let (Some(Leaf::Atom(a)), Some(Leaf::Atom(b))) = (self.leaf(left, survey), self.leaf(right, survey)) else {
            return false;
        };
        let ([Index::Free(i, from), a_column @ ..], [Index::Free(j, to), b_column @ ..]) =
            (&a.indices[..], &b.indices[..])
        else {
            return false;
        };
        let is_order = matches!(relation, Relation::Less | Relation::AtMost)
            && a.argument == b.argument
            && i == j
            && from.abs_diff(*to) == 1;
        let order = Order { descending: from > to, strict: relation == Relation::Less || a_column != b_column };
        let (argument, strict) = (a.argument, relation == Relation::Less);
        let across_rows = match (a_column, b_column) {
            ([Index::Free(_, 0)], _) if a_column == b_column => Some(Structure::Columns(argument, order)),
            (&[Index::At(end)], &[Index::At(start @ 0..)]) if from < to && (end > start || end == -1) => {
                Some(Structure::Chained { argument, ends: [start, end], strict })
            }
            _ => None,
        };
        if is_order && across_rows.is_some() {
            self.structures.extend(across_rows);
            return true;
        }
        let column = match (a_column, b_column) {
            ([], []) => None,
            ([column @ Index::At(_)], [other]) => Some(if column == other { *column } else { Index::Free(1, 0) }),
            _ => return false,
        };
        let atoms = Path { argument: a.argument, indices: [Index::Free(0, 0)].into_iter().chain(column).collect() };
        self.structures.extend(is_order.then_some(Structure::LinedUp(atoms, order)));
        is_order
    }

    fn add_total(&mut self, left: &Expr, relation: Relation, right: &Expr, survey: &Survey) -> bool {
        let total = [(left, right, 1), (right, left, -1)].into_iter().find_map(|(folded, bound, sign)| {
            let Leaf::Fold(fold @ (Fold::Sum | Fold::Product), of) = self.leaf(folded, survey)? else { return None };
            let gap = Term::Constant(if relation == Relation::Less { sign } else { 0 });
            let bound = self.term(bound, &survey.problem.signature)?.join(Operator::Subtract, gap);
            // `k <= sum(nums)` is better met by lowering `k`, which a link does.
            let is_floor = relation == Relation::Equal || sign < 0 && matches!(bound, Term::Constant(_));
            let is_ceiling = relation == Relation::Equal || sign > 0;
            let (least, most) = (is_floor.then(|| bound.clone()), is_ceiling.then_some(bound));
            (relation != Relation::Unequal && (is_floor || is_ceiling)).then_some(Structure::Total {
                of,
                fold,
                least,
                most,
            })
        });
        let found = total.is_some();
        self.structures.extend(total);
        found
    }

    fn add_structure(&mut self, rule: &Rule, survey: &Survey) -> bool {
        let at = |place: &Place| survey.locate(place);
        self.structures.push(match rule {
            Rule::Distinct(place) => Structure::Distinct(at(place)),
            Rule::Sorted(place, order) => Structure::Sorted(at(place), *order),
            Rule::Rotated(place, order) => Structure::Rotated(at(place), *order),
            Rule::Permutation(place, from) => Structure::Permutation(at(place), *from),
            Rule::Rearranges(copy, original) => Structure::Rearranges(at(original), at(copy)),
            Rule::Member(item, list) => Structure::Member(at(item), at(list)),
            Rule::SearchTree(place) => Structure::Sorted(at(place), Order { descending: false, strict: true }),
            Rule::Edges(place, graph) => Structure::Edges(at(place).argument, *graph),
            Rule::Property(property) => Structure::Property(property.clone()),
            _ => return false,
        });
        true
    }
}

fn divides(expr: &Expr) -> bool {
    match expr {
        Expr::Abs(inner) | Expr::RoundDown(_, inner) => divides(inner),
        Expr::Binary(left, operator, right) => *operator == Operator::Divide || divides(left) || divides(right),
        _ => false,
    }
}
