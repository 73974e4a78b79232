//! Bends any draft into one that obeys the rules, changing little.
//!
//! Building, mutating and shrinking all make rough drafts and leave the rules to this, so each rule is met in one place.

mod calls;
mod counts;
mod fresh;
mod graph;
mod links;
mod order;
mod property;
mod rows;
mod totals;

use judge_cases::constraint::Expr;
use judge_cases::{Input, Signature};

use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::{Argument, Frame, Model, Structure, flat};
use crate::solver::Values;
use crate::{Random, Space};

/// Meeting one rule can break another, so the rules are gone through again.
const ROUNDS: usize = 3;

/// How a value that breaks a rule is replaced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mending {
    /// By the nearest that obeys it.
    Nearest,
    /// By any that obeys it, so that values do not pile up at a bound.
    Scattered,
}

struct Repair<'a> {
    model: &'a Model,
    signature: &'a Signature,
    frame: Frame,
    mending: Mending,
    random: &'a mut Random,
    /// How many repeated rows could not be made new. Once there are many, the range is taken to be full.
    failures: usize,
}

impl Space {
    /// A valid input close to `drafts`. Where arguments disagree about a dimension, the `leader` has its way.
    pub(crate) fn repair(
        &self,
        mut drafts: Vec<Draft>,
        leader: usize,
        mending: Mending,
        random: &mut Random,
    ) -> Option<Input> {
        let (model, signature) = (&*self.model, &self.given.signature);
        for _ in 0..ROUNDS {
            let dimensions = model.nearest_dimensions(&drafts, leader)?;
            let mut repair = Repair { model, signature, frame: model.frame(&dimensions), mending, random, failures: 0 };
            for (argument, draft) in model.arguments.iter().zip(&mut drafts) {
                repair.fit(argument, 0, draft);
            }
            repair.typed_rows(&mut drafts);
            model.links.iter().for_each(|link| repair.link(link, &mut drafts));
            model.structures.iter().for_each(|structure| repair.structure(structure, &mut drafts));
            repair.preconditions(&model.preconditions, &mut drafts);
            let input = self.decode(&drafts)?;
            if self.obeys(&input) {
                return self.validates(&input).then_some(input);
            }
        }
        None
    }
}

impl Model {
    /// The dimensions that `drafts` show, each with the argument that shows it.
    pub fn shown_dimensions(&self, drafts: &[Draft]) -> Vec<(usize, usize, i64)> {
        let mut shown = Vec::new();
        for (position, (argument, draft)) in self.arguments.iter().zip(drafts).enumerate() {
            let firsts = std::iter::successors(Some(draft), |list| list.items().first());
            let variables = argument.levels.iter().map(|level| level.length).chain([argument.atoms]);
            let own = variables.zip(firsts).filter(|(variable, _)| *variable < self.dimensions());
            shown.extend(own.map(|(variable, part)| (position, variable, part.number())));
        }
        shown
    }

    fn nearest_dimensions(&self, drafts: &[Draft], leader: usize) -> Option<Values> {
        let mut shown = self.shown_dimensions(drafts);
        shown.sort_by_key(|&(position, ..)| (position != leader, self.arguments[position].levels.is_empty()));
        let order = shown.iter().map(|&(_, variable, _)| variable).chain(0..self.dimensions());
        let wish = |variable: usize| shown.iter().find(|each| each.1 == variable).map_or(0, |each| each.2);
        self.system.solve(self.system.bounds.clone(), order, |variable, _, _| wish(variable))
    }
}

impl Repair<'_> {
    /// Brings every length and atom of `draft`, which lies `depth` lists down in `argument`, within its range.
    fn fit(&mut self, argument: &Argument, depth: usize, draft: &mut Draft) {
        let Some(level) = argument.levels.get(depth) else { return self.fit_atom(argument.atoms, draft) };
        let length = self.frame[level.length].nearest(draft.number());
        if draft.items().is_empty() && length > 0 {
            *draft = Draft::List(vec![Draft::blank(argument.levels.len() - depth - 1)]);
        }
        draft.set(length);
        for (position, item) in draft.items_mut().iter_mut().enumerate() {
            match item {
                Draft::List(_) => self.fit(argument, depth + 1, item),
                Draft::Atom { .. } => self.fit_atom(argument.class(position), item),
            }
        }
    }

    fn fit_atom(&mut self, class: usize, atom: &mut Draft) {
        let range = self.frame[class];
        if !range.contains(atom.number()) {
            let scatter = self.mending == Mending::Scattered;
            atom.set(if scatter { self.random.among(range) } else { range.nearest(atom.number()) });
        }
    }

    /// What `drafts` stand for as they are now.
    fn input(&self, drafts: &[Draft]) -> Option<Input> {
        let values = self.model.arguments.iter().zip(drafts).map(|(argument, draft)| argument.decode(draft));
        flat::unflatten(self.signature, values.collect())
    }

    /// The present value of `expr`, which has no free indices.
    fn evaluate(&self, expr: &Expr, drafts: &[Draft]) -> Option<i64> {
        match expr {
            Expr::Int(n) => (*n).try_into().ok(),
            _ => expr.evaluate(self.signature, &self.input(drafts)?).map(|value| value as i64),
        }
    }

    fn structure(&mut self, structure: &Structure, drafts: &mut [Draft]) {
        match structure {
            Structure::Distinct(items) => self.distinct(items, drafts),
            Structure::Sorted(list, order) => self.sort(list, *order, false, drafts),
            Structure::Rotated(list, order) => self.sort(list, *order, true, drafts),
            Structure::LinedUp(atoms, order) => self.line_up(atoms, *order, drafts),
            Structure::Columns(argument, order) => self.sort_columns(*argument, *order, &mut drafts[*argument]),
            Structure::Chained { argument, ends, strict } => {
                self.chain(*argument, drafts[*argument].items_mut().iter_mut().collect(), *ends, *strict);
            }
            Structure::Tally(tally) => _ = self.tally(tally, drafts),
            Structure::Picked(rule) => _ = self.pick(rule, drafts),
            Structure::Permutation(list, from) => order::permute(list, *from, drafts),
            Structure::Rearranges(first, second) => self.rearrange(first, second, drafts),
            Structure::Member(item, list) => self.point_into(item, list, drafts),
            Structure::Edges(argument, graph) => self.edges(*argument, *graph, &mut drafts[*argument]),
            Structure::Parents(argument) => graph::root_parents(&mut drafts[*argument]),
            Structure::Property(property) => self.property(property, drafts),
            Structure::Total { of, fold, least, most } => self.total(of, *fold, least.as_ref(), most.as_ref(), drafts),
        }
    }
}
