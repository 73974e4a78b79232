//! Lists whose rows are of several types, each with its own length and bounds.

use judge_cases::constraint::{Expr, Index, Relation, RowType, Rule};
use judge_cases::{Constraints, Signature};

use super::argument::number;
use super::{Frame, Model};
use crate::draft::Draft;
use crate::solver::{Bounds, Condition, Interval, System, Term};

/// The rows of one type. The variables of its system are the dimensions, and then its columns.
#[derive(Clone, Debug)]
pub struct RowForm {
    pub argument: usize,
    /// The column that tells the type, and what it holds.
    pub tag: (usize, i64),
    pub width: usize,
    system: System,
}

impl RowForm {
    /// The same form among given dimensions; none if they leave no room for such a row.
    fn within(&self, model: &Model, frame: &[Interval]) -> Option<RowForm> {
        let columns = (0..self.width).map(|column| frame[model.arguments[self.argument].class(column)]);
        let mut bounds: Bounds = frame[..model.dimensions()].iter().copied().chain(columns).collect();
        let is_possible = bounds.iter().all(|range| !range.is_empty()) && self.system.narrow(&mut bounds);
        is_possible.then(|| RowForm { system: System { bounds, ..self.system.clone() }, ..*self })
    }

    pub fn columns(&self) -> &[Interval] {
        &self.system.bounds[self.system.bounds.len() - self.width..]
    }

    /// A valid row, with each column at or near what `wish` picks from the range that is left to it.
    pub fn row(&self, mut wish: impl FnMut(usize, Interval) -> i64) -> Option<Draft> {
        let (bounds, first) = (&self.system.bounds, self.system.bounds.len() - self.width);
        let values = self
            .system
            .solve(bounds.clone(), first..bounds.len(), |variable, range, _| wish(variable - first, range))?;
        Some(values[first..].iter().copied().collect())
    }
}

impl Model {
    /// Gives the atoms of a list of typed rows a range that has room for every type.
    pub(super) fn add_row_forms(&mut self, constraints: &Constraints, signature: &Signature) {
        let form = |row: &RowType| self.row_form(row, signature);
        self.row_forms = constraints.row_types(signature).iter().map(form).collect::<Option<_>>().unwrap_or_default();
        if self.row_forms.is_empty() {
            return;
        }
        self.refresh();
        let forms = self.row_forms_within(&self.hull);
        if let Some(form) = forms.first() {
            let ends = forms.iter().flat_map(RowForm::columns).flat_map(|range| [range.low, range.high]);
            self.confine(self.arguments[form.argument].atoms, Interval::spanning(ends));
        }
    }

    /// The types of row that there is room for.
    pub fn row_forms_within(&self, frame: &Frame) -> Vec<RowForm> {
        self.row_forms.iter().filter_map(|form| form.within(self, frame)).collect()
    }

    fn row_form(&self, row: &RowType, signature: &Signature) -> Option<RowForm> {
        let (argument, tag, constraints) = (row.parameter, (row.column, row.tag), &row.constraints);
        let width = constraints.rules().find_map(|rule| match rule {
            Rule::Compare(Expr::Length(row), Relation::Equal, Expr::Int(width @ 1..=8))
                if row.parameter == argument && matches!(row.indices[..], [Index::Free(..)]) =>
            {
                Some(*width as usize)
            }
            _ => None,
        })?;
        let column = |position: usize| Term::Variable(self.dimensions() + position);
        let term = |expr: &Expr| {
            Term::compile(expr, &mut |leaf| match leaf {
                Expr::Value(place) if place.parameter == argument => match place.indices[..] {
                    [Index::Free(0, 0), Index::At(at @ 0..)] if (at as usize) < width => Some(column(at as usize)),
                    _ => None,
                },
                _ => self.term(leaf, signature),
            })
        };
        let conditions = |rule: &Rule| match rule {
            Rule::Compare(left, relation, right) => Some(vec![Condition(term(left)?, *relation, term(right)?)]),
            Rule::OneOf(place, values) => {
                let span = Interval::spanning(values.iter().filter_map(number).map(i128::from));
                let own = term(&Expr::Value(place.clone()))?;
                let floor = Condition(Term::Constant(span.low), Relation::AtMost, own.clone());
                Some(vec![floor, Condition(own, Relation::AtMost, Term::Constant(span.high))])
            }
            _ => None,
        };
        let is_of_row = |condition: &Condition| (0..width).any(|at| condition.mentions(self.dimensions() + at));
        let mut conditions: Vec<_> = constraints.rules().filter_map(conditions).flatten().filter(is_of_row).collect();
        conditions.push(Condition(column(tag.0), Relation::Equal, Term::Constant(tag.1.into())));
        let is_table = self.arguments[argument].kind.is_integer() && self.arguments[argument].levels.len() == 2;
        let system = System { bounds: Bounds::new(), conditions };
        (is_table && tag.0 < width).then_some(RowForm { argument, tag, width, system })
    }
}
