//! A first look at the rules and the examples, which decides how each argument is laid out.

use judge_cases::constraint::{Expr, Index, Place, Relation, Rule};
use judge_cases::sorting::Arrange;
use judge_cases::{Input, Parameter, Problem, Signature, Type, Value};

use super::argument::{Form, Kind, number, unnest};
use super::flat::{self, Path};
use crate::rank;

/// A problem with its arguments and examples made flat.
pub struct Survey<'a> {
    pub problem: &'a Problem,
    pub parameters: Vec<Parameter>,
    pub examples: Vec<Input>,
}

/// A conclusion that the rules state, or that is only likely.
pub struct Finding<T> {
    pub found: T,
    pub stated: bool,
}

impl<'a> Survey<'a> {
    pub fn new(problem: &'a Problem) -> Survey<'a> {
        let parameters = flat::parameters(&problem.signature);
        let examples = problem.cases.iter().map(|case| flat::flatten(&problem.signature, &case.input));
        Survey { problem, examples: examples.filter(|flat| flat.len() == parameters.len()).collect(), parameters }
    }

    pub fn locate(&self, place: &Place) -> Path {
        flat::locate(&self.problem.signature, place)
    }

    /// The lists that make up `argument`, outermost first. A string chosen from a few words is an atom.
    pub fn forms(&self, argument: usize) -> Vec<Form> {
        let (mut forms, _) = unnest(&self.parameters[argument].ty);
        if forms.last() == Some(&Form::Text) && self.allowed(argument, forms.len() - 1).is_some() {
            forms.pop();
        }
        forms
    }

    pub fn kind(&self, argument: usize) -> Finding<Kind> {
        let depth = self.forms(argument).len();
        let (forms, bottom) = unnest(&self.parameters[argument].ty);
        let bottom = if depth < forms.len() { &Type::String } else { bottom };
        let fitting = |values: Vec<Value>| values.into_iter().filter_map(|value| bottom.conform(value).ok()).collect();
        let allowed = self.allowed(argument, depth).map(fitting).filter(|values: &Vec<Value>| !values.is_empty());
        let stated = |found| Finding { found, stated: true };
        match (bottom, allowed) {
            (Type::Int, None) => stated(Kind::Int),
            (Type::Int, Some(values)) if depth == 0 || is_run(&values) => stated(Kind::Int),
            (Type::Long, _) => stated(Kind::Long),
            (_, Some(values)) => stated(table(values)),
            (Type::Double, None) => Finding { found: Kind::Double(self.most_decimals(argument)), stated: false },
            (Type::Bool, None) => stated(table(vec![Value::Bool(false), Value::Bool(true)])),
            _ => Finding { found: table(self.alphabet(argument, depth)), stated: false },
        }
    }

    fn most_decimals(&self, argument: usize) -> Option<u32> {
        let limit = |rule: &Rule| match rule {
            Rule::Decimals(place, most) if self.locate(place).argument == argument => Some(*most),
            _ => None,
        };
        self.problem.constraints.rules().filter_map(limit).min()
    }

    /// The values that a rule lists for every part of `argument` at `depth`.
    fn allowed(&self, argument: usize, depth: usize) -> Option<Vec<Value>> {
        if let Signature::Design(design) = &self.problem.signature
            && flat::calls(&self.problem.signature) == Some(argument)
        {
            return (depth == 1).then(|| design.methods.iter().map(|method| method.name.clone().into()).collect());
        }
        let lists = self.problem.constraints.rules().filter_map(|rule| {
            let Rule::OneOf(place, values) = rule else { return None };
            let path = self.locate(place);
            (path.argument == argument && path.indices.len() == depth && path.is_whole()).then(|| values.clone())
        });
        lists.reduce(|common, more| common.into_iter().filter(|value| more.contains(value)).collect())
    }

    /// The characters that rules allow in some position, and those of the examples; lower-case letters by default.
    fn alphabet(&self, argument: usize, depth: usize) -> Vec<Value> {
        let is_own = |place: &Place| self.locate(place).argument == argument;
        let letters = |low: u8, high: u8| (low..=high).map(|code| Value::Char(code.into()));
        let (mut named, mut low) = (Vec::new(), None);
        for rule in self.problem.constraints.rules() {
            match rule {
                Rule::Compare(Expr::Int(n), Relation::AtMost, Expr::Value(place)) if is_own(place) => {
                    low = u8::try_from(*n).ok()
                }
                Rule::Compare(Expr::Value(place), Relation::AtMost, Expr::Int(n)) if is_own(place) => {
                    named.extend(low.zip(u8::try_from(*n).ok()).into_iter().flat_map(|(low, high)| letters(low, high)));
                }
                Rule::OneOf(place, values) if is_own(place) => {
                    named.extend(values.iter().filter(|value| matches!(value, Value::Char(_))).cloned());
                }
                _ => {}
            }
        }
        let seen: Vec<Value> = self.examples.iter().flat_map(|example| parts(&example[argument], depth)).collect();
        let is_lower_case = named.is_empty() && seen.iter().all(|value| matches!(value, Value::Char('a'..='z')));
        if is_lower_case { letters(b'a', b'z').collect() } else { [named, seen].concat() }
    }

    /// Whether the lists of `argument` at `depth` all have one length.
    pub fn uniform(&self, argument: usize, depth: usize, form: Form) -> Finding<bool> {
        let is_own =
            |place: &Place| Some(self.locate(place)).filter(|p| p.argument == argument && p.indices.len() == depth);
        let own_length = |expr: &Expr| if let Expr::Length(place) = expr { is_own(place) } else { None };
        let (mut bounded, mut likely) = (false, false);
        for rule in self.problem.constraints.rules() {
            let Rule::Compare(left, relation, right) = rule else { continue };
            for (side, other) in [(left, right), (right, left)] {
                let equal = *relation == Relation::Equal && own_length(side).is_some_and(|path| path.is_whole());
                if equal && !leaves(other).into_iter().any(|leaf| self.varies(leaf)) {
                    return Finding { found: true, stated: true };
                }
                likely |= equal && matches!(other, Expr::Length(place) if self.locate(place).is_whole());
                for path in leaves(side).into_iter().filter_map(own_length) {
                    bounded = true;
                    likely |= path.indices.last() == Some(&Index::At(0)) && *relation != Relation::Equal;
                }
            }
        }
        let lengths: Vec<Vec<usize>> = self.examples.iter().map(|example| lengths(&example[argument], depth)).collect();
        let even = lengths.iter().all(|lengths| lengths.windows(2).all(|pair| pair[0] == pair[1]));
        let shown = lengths.iter().any(|lengths| lengths.len() > 2);
        let is_per_call = depth == 1 && flat::calls(&self.problem.signature).is_some_and(|calls| argument > calls);
        let found = even && (likely || !bounded && !is_per_call && (form == Form::List || form == Form::Text && shown));
        Finding { found, stated: !found }
    }

    /// Whether `leaf` depends on a free index.
    fn varies(&self, leaf: &Expr) -> bool {
        match leaf {
            Expr::Value(place) | Expr::Length(place) => {
                place.indices.iter().any(|index| matches!(index, Index::Free(..)))
            }
            other => matches!(other, Expr::Index(_)),
        }
    }

    /// How many positions of the innermost lists of `argument` the rules single out.
    pub fn columns(&self, argument: usize, depth: usize) -> usize {
        let places = self.problem.constraints.rules().flat_map(|rule| match rule {
            Rule::OneOf(place, _) => vec![place],
            Rule::Compare(left, _, right) => {
                let leaves = leaves(left).into_iter().chain(leaves(right));
                leaves.filter_map(|leaf| if let Expr::Value(place) = leaf { Some(place) } else { None }).collect()
            }
            _ => Vec::new(),
        });
        let own = places
            .map(|place| self.locate(place))
            .filter(|path| path.argument == argument && path.indices.len() == depth);
        own.filter_map(|path| Some(path.column()? + 1)).max().unwrap_or(0)
    }
}

/// The parts of `expr` that are not plain arithmetic.
pub fn leaves(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Int(_) | Expr::Double(_) => Vec::new(),
        Expr::Abs(inner) => leaves(inner),
        Expr::Binary(left, _, right) => [leaves(left), leaves(right)].concat(),
        leaf => vec![leaf],
    }
}

/// The parts of `value` that lie `depth` lists down, without nulls.
pub fn parts(value: &Value, depth: usize) -> Vec<Value> {
    match (value, depth) {
        (Value::Null, _) => Vec::new(),
        (Value::List(items), 1..) => items.iter().flat_map(|item| parts(item, depth - 1)).collect(),
        (Value::String(text), 1..) => text.chars().map(Value::Char).collect(),
        _ => vec![value.clone()],
    }
}

/// The length of each list that lies `depth` lists down in `value`.
pub fn lengths(value: &Value, depth: usize) -> Vec<usize> {
    parts(value, depth).iter().map(|list| parts(list, 1).len()).collect()
}

/// Whether `values` are consecutive integers, in any order.
pub fn is_run(values: &[Value]) -> bool {
    let numbers = || values.iter().filter_map(number);
    numbers().max().is_some_and(|most| numbers().filter(|&n| n < most && !numbers().any(|m| m == n + 1)).count() == 0)
}

fn table(mut values: Vec<Value>) -> Kind {
    values.arrange_by_key(|value| rank(std::slice::from_ref(value)));
    values.dedup();
    Kind::Table(values)
}
