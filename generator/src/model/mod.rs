//! A problem's constraints, compiled for building inputs.
//!
//! Everything numeric is a variable. The *dimensions* come first: integer arguments, and lengths that all the lists of
//! a level share. An input gives each one value. Then come the *classes*, each of which stands for many values, such
//! as the items of a list or the lengths of its words. Once the dimensions are chosen, each class has a known range.

mod argument;
mod compile;
mod defaults;
pub mod flat;
mod grammar;
mod implied;
mod link;
mod rows;
mod survey;
mod tally;

pub use argument::{Argument, DOUBLE_UNIT, Form, Kind, Level, NESTED_LIST_ATOMS};
use flat::Path;
pub use grammar::{Grammar, Taste};
use judge_cases::Problem;
use judge_cases::constraint::{Fold, Graph, Order, Precondition, Property, Rule};
pub use link::{Leaf, Link, Logic};
pub use rows::RowForm;
use survey::Survey;
pub use tally::{Tally, picked};

use crate::SpaceError;
use crate::solver::{Bounds, Condition, Interval, System, Term};

/// The most atoms that one argument is given.
pub const MOST_ATOMS: usize = 1_000_000;

/// Enough atoms to expose a slow answer, at a fraction of the cost of the most.
pub const MANY_ATOMS: usize = 200_000;

/// The range of every variable, dimensions first.
pub type Frame = Bounds;

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub arguments: Vec<Argument>,
    /// The dimensions.
    pub system: System,
    /// The widest range of every variable.
    pub hull: Frame,
    /// Conditions that bound the classes.
    limits: Vec<Condition>,
    /// Rules that ranges do not ensure.
    pub links: Vec<Link>,
    /// The types of row, if a list has several.
    row_forms: Vec<RowForm>,
    pub structures: Vec<Structure>,
    pub preconditions: Vec<Precondition>,
    /// Where the calls are, in a design problem.
    pub script: Option<flat::Script>,
    pub grammars: Vec<Grammar>,
    /// Whether the dimensions alone decide which inputs are valid.
    pub exact: bool,
    /// Whether something is a guess, so that valid inputs may lie outside the model.
    pub guessed: bool,
}

/// A rule about a list as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Structure {
    Distinct(Path),
    Sorted(Path, Order),
    Rotated(Path, Order),
    /// The atoms at the path are in order, even across lists: `times[i][0] < times[i + 1][0]`.
    LinedUp(Path, Order),
    /// Every column of the grid is in order.
    Columns(usize, Order),
    /// Each row of the argument ends before the next starts, or where it starts unless `strict`.
    Chained {
        argument: usize,
        /// The columns that start and end a row. The end may be -1, for the last.
        ends: [i64; 2],
        strict: bool,
    },
    Permutation(Path, i64),
    Rearranges(Path, Path),
    Member(Path, Path),
    Edges(usize, Graph),
    /// Each item names its parent, and the first is the root.
    Parents(usize),
    Property(Property),
    Tally(Tally),
    /// A rule about an item that other arguments pick.
    Picked(Rule),
    /// The sum or product of some values or lengths lies between terms over the dimensions.
    Total {
        of: Path,
        fold: Fold,
        least: Option<Term>,
        most: Option<Term>,
    },
}

impl Model {
    pub fn new(problem: &Problem) -> Result<Model, SpaceError> {
        let survey = Survey::new(problem);
        let mut model = Model::lay_out(&survey);
        for line in &problem.constraints.lines {
            if !line.rules.iter().flatten().all(|rule| model.add(rule, &survey)) || model.has_impossible_items() {
                return Err(SpaceError::Contradiction(line.text.clone()));
            }
        }
        model.add_row_forms(&problem.constraints, &problem.signature);
        model.close(&survey);
        let is_too_large = |argument: &Argument| model.least_atoms(&argument.levels) > MOST_ATOMS as i128;
        match model.arguments.iter().position(is_too_large) {
            Some(position) => Err(SpaceError::TooLarge(survey.parameters[position].name.clone())),
            None => Ok(model),
        }
    }

    /// Whether the limits cannot hold, although no list may be empty.
    fn has_impossible_items(&self) -> bool {
        let mut frame = self.hull.clone();
        frame[..self.dimensions()].copy_from_slice(&self.system.bounds);
        let mut levels = self.arguments.iter().flat_map(|argument| &argument.levels);
        let is_binding = !self.guessed && levels.all(|level| frame[level.length].low > 0);
        is_binding && !self.limits.iter().all(|limit| limit.narrow(&mut frame))
    }

    /// The product of the least lengths of `levels`.
    fn least_atoms<'l>(&self, levels: impl IntoIterator<Item = &'l Level>) -> i128 {
        levels.into_iter().map(|level| self.hull[level.length].low).fold(1, i128::saturating_mul)
    }

    fn lay_out(survey: &Survey) -> Model {
        let calls = flat::calls(&survey.problem.signature);
        let mut model = Model { exact: true, guessed: calls.is_some(), ..Model::default() };
        for position in 0..survey.parameters.len() {
            let kind = survey.kind(position);
            model.guessed |= !kind.stated;
            let mut argument =
                Argument { levels: Vec::new(), kind: kind.found, atoms: 0, columns: Vec::new(), rest: 0 };
            for (depth, form) in survey.forms(position).into_iter().enumerate() {
                let finding = (depth > 0).then(|| survey.uniform(position, depth, form));
                model.guessed |= finding.as_ref().is_some_and(|finding| !finding.stated);
                let uniform = finding.is_none_or(|finding| finding.found);
                let length = match calls {
                    Some(calls) if position > calls && depth == 0 => model.arguments[calls].levels[0].length,
                    _ if uniform => model.variable(Interval::at_least(0)),
                    _ => 0,
                };
                argument.levels.push(Level { form, uniform, length });
            }
            if argument.levels.is_empty() && argument.kind.is_integer() {
                argument.atoms = model.variable(Interval::ALL);
            }
            model.arguments.push(argument);
        }
        model.script = flat::Script::new(&survey.problem.signature, &model.arguments);
        model.system.bounds = model.hull.clone();
        let arguments = std::mem::take(&mut model.arguments).into_iter().enumerate();
        model.arguments =
            arguments.map(|(position, argument)| model.with_classes(argument, position, survey)).collect();
        model
    }

    fn with_classes(&mut self, mut argument: Argument, position: usize, survey: &Survey) -> Argument {
        for level in argument.levels.iter_mut().filter(|level| !level.uniform) {
            level.length = self.variable(Interval::at_least(0));
        }
        let range = if matches!(argument.kind, Kind::Table(_)) { argument.kind.range() } else { Interval::ALL };
        if !argument.levels.is_empty() || !argument.kind.is_integer() {
            argument.atoms = self.variable(range);
        }
        argument.columns = (0..survey.columns(position, argument.levels.len())).map(|_| self.variable(range)).collect();
        argument.rest = if argument.columns.is_empty() { argument.atoms } else { self.variable(range) };
        argument
    }

    fn variable(&mut self, range: Interval) -> usize {
        self.hull.push(range);
        self.hull.len() - 1
    }

    pub fn dimensions(&self) -> usize {
        self.system.bounds.len()
    }

    /// Whether every argument is an integer, and so its own dimension.
    pub fn is_integers(&self) -> bool {
        self.hull.len() == self.dimensions() && !self.arguments.is_empty()
    }

    /// Whether the dimension `variable` is a length, or bounds the items of a list as a number of nodes does.
    pub fn is_count(&self, variable: usize) -> bool {
        self.is_length(variable) || self.limits.iter().any(|limit| limit.mentions(variable))
    }

    /// Whether `argument` is one number of that kind. A list's items are in the limits too, but as what is bounded.
    pub fn is_a_count(&self, argument: &Argument) -> bool {
        argument.levels.is_empty() && self.is_count(argument.atoms)
    }

    pub fn is_length(&self, variable: usize) -> bool {
        self.arguments.iter().flat_map(|argument| &argument.levels).any(|level| level.length == variable)
    }

    /// The range of every variable, given the value of each dimension.
    pub fn frame(&self, dimensions: &[i64]) -> Frame {
        let mut frame = Frame::from_slice(&self.hull);
        frame.iter_mut().zip(dimensions).for_each(|(range, &value)| *range = Interval::point(value));
        self.narrow_classes(&mut frame);
        frame
    }

    /// A limit that cannot hold is passed over, since its list may be empty.
    pub fn narrow_classes(&self, frame: &mut Frame) {
        for _ in 0..4 {
            let before = Frame::from_slice(frame);
            for limit in &self.limits {
                let mut trial = Frame::from_slice(frame);
                if limit.narrow(&mut trial) {
                    *frame = trial;
                }
            }
            for argument in &self.arguments {
                for &class in argument.columns.iter().chain([&argument.rest]) {
                    let inherited = frame[class].meet(frame[argument.atoms]);
                    frame[class] = if inherited.is_empty() { frame[class] } else { inherited };
                }
            }
            if *frame == before {
                break;
            }
        }
    }
}
