//! What one argument is made of: nested lists with atoms at the bottom.

use judge_cases::constraint::Operator;
use judge_cases::{Type, Value};

use super::flat::Path;
use crate::solver::{Interval, Term};

/// The atom that stands for the double 1.0.
pub const DOUBLE_UNIT: i64 = 100_000;

/// To make, send and decode a list of lists takes about as long as for this many atoms.
pub const NESTED_LIST_ATOMS: usize = 10;

/// How an atom, which is always an integer, becomes a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Int,
    Long,
    /// About a multiple of 1 / [`DOUBLE_UNIT`], with the most decimals that a rule allows, if one does.
    Double(Option<u32>),
    /// A position in this table, which is in order of rank: an alphabet, the booleans, or a few allowed values.
    Table(Vec<Value>),
}

/// What a list stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    List,
    Text,
    Tree,
}

/// The lists at one depth of an argument.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub form: Form,
    /// Whether they all have one length.
    pub uniform: bool,
    /// The variable that holds their length.
    pub length: usize,
}

/// The layout of one argument. Its fields name variables of the [`Model`](super::Model).
#[derive(Clone, Debug)]
pub struct Argument {
    /// Outermost first; none for a scalar.
    pub levels: Vec<Level>,
    pub kind: Kind,
    /// Stands for every atom.
    pub atoms: usize,
    /// Stand for the first atoms of each innermost list, where rules single them out.
    pub columns: Vec<usize>,
    /// Stands for the atoms after the columns.
    pub rest: usize,
}

impl Argument {
    /// The variable for the atom at `position` of an innermost list.
    pub fn class(&self, position: usize) -> usize {
        self.columns.get(position).copied().unwrap_or(self.rest)
    }

    pub fn is_tree(&self) -> bool {
        self.levels.last().is_some_and(|level| level.form == Form::Tree)
    }

    /// Whether the length `variable` multiplies with another that can grow, as the sides of a grid do.
    pub fn has_side(&self, variable: usize, hull: &[Interval]) -> bool {
        let mut growing = self.levels.iter().filter(|level| level.uniform && !hull[level.length].is_point());
        growing.clone().count() > 1 && growing.any(|level| level.length == variable)
    }

    /// The product of its lengths that are dimensions, if it is a list.
    pub fn cells(&self) -> Option<Term> {
        let lengths = self.levels.iter().filter(|level| level.uniform).map(|level| Term::Variable(level.length));
        lengths.reduce(|a, b| a.join(Operator::Multiply, b))
    }

    /// How many atoms its outer lists are worth at the least, if it has three levels of lists or more.
    pub fn nesting_cost(&self) -> Option<Term> {
        let holders = &self.levels[..self.levels.len().checked_sub(2)?];
        let lengths = holders.iter().filter(|level| level.uniform).map(|level| Term::Variable(level.length));
        let count = lengths.reduce(|a, b| a.join(Operator::Multiply, b))?;
        Some(count.join(Operator::Multiply, Term::Constant((NESTED_LIST_ATOMS * holders.len()) as i128)))
    }

    /// The variable for the atoms at `path`.
    pub fn class_at(&self, path: &Path) -> usize {
        path.column().map_or(self.atoms, |column| self.class(column))
    }

    /// Whether it is a list of lists of one length.
    pub fn is_grid(&self) -> bool {
        matches!(self.levels[..], [_, row] if row.uniform)
    }
}

impl Kind {
    pub fn is_integer(&self) -> bool {
        matches!(self, Kind::Int | Kind::Long)
    }

    pub fn is_double(&self) -> bool {
        matches!(self, Kind::Double(_))
    }

    /// Every atom that the type can hold.
    pub fn range(&self) -> Interval {
        match self {
            Kind::Int => Interval::new(i32::MIN, i32::MAX),
            Kind::Long | Kind::Double(_) => Interval::new(i64::MIN, i64::MAX),
            Kind::Table(table) => Interval::new(0, table.len() as i128 - 1),
        }
    }

    pub fn value(&self, atom: i64) -> Value {
        match self {
            Kind::Int | Kind::Long => Value::Int(atom),
            Kind::Double(decimals) => Value::Double(double(atom, *decimals)),
            Kind::Table(table) => table[(atom.max(0) as usize).min(table.len() - 1)].clone(),
        }
    }

    /// The same for an alphabet.
    pub fn letter(&self, atom: i64) -> Option<char> {
        let Kind::Table(table) = self else { return None };
        if let Value::Char(c) = table[(atom.max(0) as usize).min(table.len() - 1)] { Some(c) } else { None }
    }

    /// The atom for `value`; the first of a table that lacks it.
    pub fn atom(&self, value: &Value) -> i64 {
        match (self, value) {
            (Kind::Table(table), _) => {
                // Most alphabets start with a run of consecutive letters.
                let offset =
                    number(value).zip(table.first().and_then(number)).map(|(own, first)| own.wrapping_sub(first));
                let guess = offset.filter(|&offset| table.get(offset as usize) == Some(value));
                guess.unwrap_or_else(|| table.iter().position(|entry| entry == value).unwrap_or(0) as i64)
            }
            (_, Value::Double(x)) => (x * DOUBLE_UNIT as f64).round() as i64,
            _ => value.as_int().unwrap_or(0),
        }
    }

    /// The number that rules compare and sort `atom` by.
    pub fn number(&self, atom: i64) -> i64 {
        let Kind::Table(table) = self else { return atom };
        usize::try_from(atom).ok().and_then(|position| number(table.get(position)?)).unwrap_or(atom)
    }
}

/// Atoms that are round, or next to round as the ends of ranges are, stand for short decimals. The rest get all the
/// digits of a double, which depend on the atom alone and round back to it, so that order and equality carry over.
fn double(atom: i64, most_decimals: Option<u32>) -> f64 {
    let size = atom.unsigned_abs();
    let size = match most_decimals {
        Some(decimals) => {
            let grain = (DOUBLE_UNIT as u64 / 10_u64.saturating_pow(decimals)).max(1);
            (size / grain * grain).max(grain * u64::from(size > 0)) as f64
        }
        None if matches!(size % 10, 0 | 1 | 9) => size as f64,
        None => size as f64 + 0.8 * (size.wrapping_mul(0x9e37_79b9_7f4a_7c15) as f64 / u64::MAX as f64 - 0.5),
    };
    (size / DOUBLE_UNIT as f64).copysign(atom as f64)
}

/// An integer, a code point or a boolean as a number.
pub fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Int(n) => Some(*n),
        Value::Char(c) => Some(u32::from(*c).into()),
        Value::Bool(flag) => Some(i64::from(*flag)),
        _ => None,
    }
}

/// The forms of the lists in `ty`, outermost first, and the type at the bottom.
pub fn unnest(mut ty: &Type) -> (Vec<Form>, &Type) {
    let mut forms = Vec::new();
    loop {
        let (form, item) = match ty {
            Type::List(item) => (Form::List, &**item),
            Type::String => (Form::Text, &Type::Char),
            Type::ListNode => (Form::List, &Type::Int),
            Type::TreeNode => (Form::Tree, &Type::Int),
            _ => return (forms, ty),
        };
        forms.push(form);
        ty = item;
    }
}
