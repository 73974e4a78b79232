//! Which arguments hold a layout's variables.
//!
//! The generator knows graphs, distinct pairs and typed queries as lists of rows, and a row's length as part of the row.

use super::format::{Format, Item, Variable, signature_of};
use crate::sorting::Arrange;
use crate::text::pattern;
use crate::{Input, Parameter, Signature, Type, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Storage {
    pub signature: Signature,
    /// One for each parameter.
    pub slots: Vec<Slot>,
    /// Each column that only gives the lengths of the rows of another variable, and that variable.
    pub row_lengths: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Whole(usize),
    /// A row has an item of each of these columns.
    Table(Vec<usize>),
    /// A row has its number from the first column, and then the columns of the alternative with that number.
    Queries(usize, Vec<Vec<usize>>),
}

impl Slot {
    pub fn variables(&self) -> Vec<usize> {
        match self {
            Slot::Whole(variable) => vec![*variable],
            Slot::Table(columns) => columns.clone(),
            Slot::Queries(choice, alternatives) => [*choice].into_iter().chain(alternatives.concat()).collect(),
        }
    }
}

impl Storage {
    pub fn choose(format: &Format, constraints: &[&str]) -> Storage {
        let (variables, row_lengths) = (&format.variables, row_lengths(format));
        let mut named: Vec<(Slot, &str)> = queries(format).map(|slot| (slot, "queries")).collect();
        let is_free = |named: &[(Slot, &str)], variable: usize| {
            row_lengths.iter().all(|(length, _)| *length != variable)
                && named.iter().all(|(slot, _)| !slot.variables().contains(&variable))
        };
        // A rule about a whole list needs that list to be an argument.
        let whole = pattern!(r"^(\w+) (?:is (?:a permutation|an anagram|sorted)|and (\w+) have no value in common)");
        let found = constraints.iter().filter_map(|line| whole.captures(line)).flat_map(|it| [it.get(1), it.get(2)]);
        let wholes: Vec<usize> = found.filter_map(|name| format.find(name?.as_str())).collect();
        let tuples = tuples(format, constraints).into_iter().map(|tuple| (variables[tuple[0]].block, tuple, "edges"));
        let repeated = format.blocks.iter().enumerate().filter(|(_, block)| block.times.is_some());
        for (block, mut columns, stem) in tuples.chain(repeated.map(|(block, _)| (block, Vec::new(), "rows"))) {
            let is_beside = |other: &usize| {
                variables[*other].block == block
                    && format.blocks[block].times.is_some()
                    && variables[*other].is_column_of_integers()
                    && is_free(&named, *other)
                    && !columns.contains(other)
                    && !wholes.contains(other)
            };
            columns.extend((0..variables.len()).filter(is_beside).collect::<Vec<_>>());
            if columns.len() > 1 && columns.iter().all(|column| is_free(&named, *column)) {
                named.push((Slot::Table(columns), stem));
            }
        }
        let alone: Vec<usize> = (0..variables.len()).filter(|variable| is_free(&named, *variable)).collect();
        named.extend(alone.into_iter().map(|variable| (Slot::Whole(variable), "")));
        named.arrange_by_key(|(slot, _)| slot.variables().into_iter().min());
        let mut parameters: Vec<Parameter> = Vec::new();
        for (slot, stem) in &named {
            let taken: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            parameters.push(match slot {
                Slot::Whole(it) => Parameter { name: variables[*it].name.clone(), ty: variables[*it].ty() },
                _ => Parameter { name: format.unused_name(stem, &taken), ty: Type::list(Type::list(Type::Long)) },
            });
        }
        let slots = named.into_iter().map(|(slot, _)| slot).collect();
        Storage { signature: signature_of(parameters), slots, row_lengths }
    }

    /// From the value of each variable to the arguments.
    pub fn pack(&self, mut values: Vec<Value>) -> Input {
        let argument = |slot: &Slot| {
            let column = |variable: &usize| values[*variable].as_list().unwrap_or_default();
            let row = |columns: &[usize], row: usize| -> Vec<Value> {
                columns.iter().filter_map(|variable| column(variable).get(row).cloned()).collect()
            };
            match slot {
                Slot::Whole(variable) => filled(std::mem::replace(&mut values[*variable], Value::Null)),
                Slot::Table(columns) => {
                    (0..column(&columns[0]).len()).map(|at| Value::List(row(columns, at))).collect()
                }
                Slot::Queries(choice, alternatives) => {
                    let query = |(at, number): (usize, &Value)| {
                        let columns = chosen(alternatives, number);
                        [number.clone()].into_iter().chain(row(columns, at)).collect::<Value>()
                    };
                    column(choice).iter().enumerate().map(query).collect()
                }
            }
        };
        self.slots.iter().map(argument).collect()
    }

    /// From the arguments to the value of each variable.
    pub fn unpack(&self, format: &Format, test: &[Value]) -> Vec<Value> {
        let mut values = vec![Value::Null; format.variables.len()];
        for (slot, argument) in self.slots.iter().zip(test) {
            let rows = || argument.as_list().into_iter().flatten().filter_map(Value::as_list);
            for variable in slot.variables() {
                let cell = |row: &[Value]| match slot {
                    Slot::Table(columns) => row.get(columns.iter().position(|it| *it == variable)?).cloned(),
                    Slot::Queries(choice, alternatives) if *choice != variable => {
                        row.get(1 + chosen(alternatives, row.first()?).iter().position(|it| *it == variable)?).cloned()
                    }
                    _ => row.first().cloned(),
                };
                values[variable] = match slot {
                    Slot::Whole(_) => argument.clone(),
                    _ => rows().map(|row| cell(row).unwrap_or(Value::Null)).collect(),
                };
            }
        }
        for &(length, list) in &self.row_lengths {
            let rows = values[list].as_list().into_iter().flatten().filter_map(Value::as_list);
            values[length] = rows.map(|row| Value::Int(row.len() as i64)).collect();
        }
        values
    }
}

fn chosen<'a>(alternatives: &'a [Vec<usize>], number: &Value) -> &'a [usize] {
    number.as_int().and_then(|number| alternatives.get(usize::try_from(number - 1).ok()?)).map_or(&[], Vec::as_slice)
}

/// A query's column of text has an item for every line. Those that are never written copy one that is.
fn filled(mut value: Value) -> Value {
    if let Value::List(items) = &mut value
        && let Some(model) = items.iter().find(|item| **item != Value::Null)
        && items.contains(&Value::Null)
    {
        let model = model.clone();
        items.iter_mut().filter(|item| **item == Value::Null).for_each(|item| *item = model.clone());
    }
    value
}

fn queries(format: &Format) -> impl Iterator<Item = Slot> {
    let integers = |items: &Vec<Item>| {
        let variables =
            items.iter().filter_map(|item| if let Item::One(variable) = item { Some(*variable) } else { None });
        variables.filter(|variable| format.variables[*variable].is_column_of_integers()).collect()
    };
    let slot = move |block: &super::format::Block| {
        Some(Slot::Queries(block.choice?, block.alternatives.iter().map(integers).collect()))
    };
    format.blocks.iter().filter_map(slot)
}

fn row_lengths(format: &Format) -> Vec<(usize, usize)> {
    let mut found: Vec<(usize, usize)> = Vec::new();
    for (list, Variable { lengths, .. }) in format.variables.iter().enumerate() {
        if let [times, length] = &lengths[..]
            && let Some(length) = format.find(&length.text)
            && matches!(&format.variables[length].lengths[..], [own] if own == times)
            && found.iter().all(|(known, _)| *known != length)
        {
            found.push((length, list));
        }
    }
    found
}

/// The equally long columns that the constraints name together, as in `(U, V)`.
fn tuples(format: &Format, constraints: &[&str]) -> Vec<Vec<usize>> {
    let columns = |names: regex::Match| {
        let columns: Vec<usize> = names.as_str()[1..names.len() - 1]
            .split(',')
            .map(|name| format.find(name.trim()))
            .collect::<Option<_>>()?;
        let (first, variable) = (&format.variables[columns[0]], |column: &usize| &format.variables[*column]);
        let fits =
            |column: &usize| variable(column).is_column_of_integers() && variable(column).lengths == first.lengths;
        let is_repeated = columns.iter().enumerate().any(|(position, column)| columns[..position].contains(column));
        (columns.iter().all(fits) && !is_repeated).then_some(columns)
    };
    constraints.iter().flat_map(|line| pattern!(r"\(\w+(?:, *\w+)+\)").find_iter(line)).filter_map(columns).collect()
}
