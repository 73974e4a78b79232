//! Small random changes to a draft, and the relations between arguments that chance alone would miss.

mod calls;
mod lists;

use judge_cases::Value;

use crate::Random;
use crate::build::complement;
use crate::chance::Chance;
use crate::constants::Constants;
use crate::draft::Draft;
use crate::model::{Argument, Frame, Kind, Model};

pub struct Mutator<'a> {
    pub model: &'a Model,
    pub constants: &'a Constants,
    /// The ranges that new atoms come from.
    pub frame: &'a Frame,
    pub random: &'a mut Random,
}

impl Mutator<'_> {
    /// Makes some arguments of a fresh draft depend on others, and perhaps adds a flaw. Gives the argument to follow.
    pub fn relate(&mut self, drafts: &mut [Draft]) -> usize {
        let mut leader = self.random.below(drafts.len());
        for position in 0..drafts.len() {
            if !self.model.is_a_count(&self.model.arguments[position]) && self.random.below(5) < 2 {
                self.derive(position, drafts);
            }
        }
        if let Some(script) = &self.model.script {
            self.relate_calls(script, drafts);
        }
        if !drafts.is_empty() && self.random.one_in(3) {
            leader = self.mutate(drafts);
        }
        // A number that was derived must not decide how long a list is.
        (leader..drafts.len())
            .chain(0..leader)
            .find(|&position| !self.model.arguments[position].levels.is_empty())
            .unwrap_or(leader)
    }

    /// Makes a few changes, and gives the position of the last argument changed.
    pub fn mutate_a_little(&mut self, drafts: &mut [Draft]) -> Option<usize> {
        (0..self.random.length(4)).map(|_| self.mutate(drafts)).last()
    }

    /// Changes one argument, and gives its position.
    pub fn mutate(&mut self, drafts: &mut [Draft]) -> usize {
        if let Some(script) = self.model.script.as_ref().filter(|_| !self.random.one_in(3)) {
            self.change_calls(script, drafts);
            return script.names;
        }
        let is_list = |position: usize| !self.model.arguments[position].levels.is_empty();
        let candidates = [self.random.below(drafts.len()), self.random.below(drafts.len())];
        let position = if is_list(candidates[0]) { candidates[0] } else { candidates[1] };
        let Some(argument) = self.model.arguments.get(position) else { return 0 };
        if drafts.len() > 1 && self.random.one_in(if argument.levels.is_empty() { 2 } else { 10 }) {
            self.derive(position, drafts);
        } else if argument.levels.is_empty() {
            let new = self.atom(argument, 0, drafts[position].number());
            drafts[position].set(new);
        } else {
            self.change_list(argument, &mut drafts[position]);
        }
        position
    }

    /// Makes one list several times as long while it keeps its shape, perhaps with the numbers beside it, and gives its argument's position.
    pub fn stretch(&mut self, drafts: &mut [Draft]) -> usize {
        let lists: Vec<usize> = (0..drafts.len()).filter(|&position| !drafts[position].items().is_empty()).collect();
        let Some(&position) = self.random.pick(&lists) else { return self.mutate(drafts) };
        let times = self.random.choose([2, 2, 3, 8]);
        if self.random.one_in(2) {
            let numbers =
                self.model.arguments.iter().zip(&mut *drafts).filter(|(argument, _)| argument.levels.is_empty());
            numbers.for_each(|(_, number)| number.set(number.number().saturating_mul(times as i64)));
        }
        let Some(items) = drafts[position].list_mut() else { return position };
        if self.random.one_in(3) {
            *items = items.iter().flat_map(|item| vec![item.clone(); times]).collect();
        } else {
            let span = if self.random.one_in(3) { 0..items.len() } else { self.random.span(items.len()) };
            let added =
                self.random.choose([items.len() / 4 + 1, items.len() * (times - 1)]).next_multiple_of(span.len());
            let copies: Vec<Draft> = items[span.clone()].iter().cycle().take(added).cloned().collect();
            items.splice(span.end..span.end, copies);
        }
        position
    }

    /// A value for the atom at `position` of its list, perhaps close to `old`.
    fn atom(&mut self, argument: &Argument, position: usize, old: i64) -> i64 {
        let class = argument.class(position);
        let range = if class < self.model.dimensions() { self.model.hull[class] } else { self.frame[class] };
        if self.random.one_in(3) {
            return range.nearest(i128::from(old) + self.random.choose([-1, 1, -1, 1, -2, 2]));
        }
        let reach = self.random.choose([3, 10, old.unsigned_abs().saturating_mul(2).saturating_add(2), u64::MAX]);
        let constants = if argument.kind.is_integer() { &self.constants.numbers[..] } else { &[] };
        self.random.telling(range, reach, constants, Some(old))
    }

    /// Makes the argument at `position` out of another: a near copy, a part, or a number computed from it.
    fn derive(&mut self, position: usize, drafts: &mut [Draft]) {
        let own = &self.model.arguments[position];
        let is_source = |&other: &usize| {
            let source = &self.model.arguments[other];
            let is_alike = source.kind == own.kind || source.kind.is_integer() && own.kind.is_integer();
            other != position && is_alike && source.levels.len() >= own.levels.len().max(1)
        };
        let sources: Vec<usize> = (0..drafts.len()).filter(is_source).collect();
        let Some(&other) = self.random.pick(&sources) else { return };
        let mut part = &drafts[other];
        for _ in own.levels.len().max(1)..self.model.arguments[other].levels.len() {
            part = self.random.pick(part.items()).unwrap_or(part);
        }
        if own.levels.is_empty() {
            let number = self.summary(&part.atoms(), &own.kind);
            return drafts[position].set(number);
        }
        let mut copy = if part.items().is_empty() { Draft::blank(1) } else { part.clone() };
        let Some(items) = copy.list_mut() else { return };
        if self.random.one_in(2) && complement(items) {
            return drafts[position] = copy;
        }
        match self.random.below(8) {
            0 | 1 => self.random.shuffle(items),
            2 => *items = items[self.random.span(items.len())].to_vec(),
            3 => items.retain(|_| !self.random.one_in(3)),
            _ => {}
        }
        (0..self.random.scaled(3)).for_each(|_| self.change_list(own, &mut copy));
        drafts[position] = copy;
    }

    /// A number that a question about `values` might hinge on, or one beside it.
    fn summary(&mut self, values: &[i64], kind: &Kind) -> i64 {
        let [a, b, c] = [(); 3].map(|()| self.random.pick(values).copied().unwrap_or(0));
        if matches!(kind, Kind::Table(_)) {
            return a;
        }
        let sum = |values: &[i64]| values.iter().copied().fold(0, i64::saturating_add);
        let number = match self.random.below(12) {
            0..3 => a,
            3 => a.saturating_add(b),
            4 => a.saturating_sub(b).saturating_abs(),
            5 => self.random.choose([sum(&[a, b, c]), a.saturating_mul(b), a ^ b]),
            6 | 7 => sum(&values[self.random.span(values.len())]),
            8 => values.iter().copied().filter(|_| self.random.one_in(2)).fold(0, i64::saturating_add),
            9 => sum(values) / self.random.choose([1, 2]),
            10 => self.random.choose([values.iter().max(), values.iter().min()]).copied().unwrap_or(0),
            _ => self.random.below(values.len() + 1) as i64,
        };
        number.saturating_add(self.random.choose([0, 0, 0, 0, 1, -1]))
    }

    /// One of the quoted constants, if the argument's alphabet can spell it.
    fn text(&mut self, argument: &Argument) -> Option<Vec<Draft>> {
        let Kind::Table(table) = &argument.kind else { return None };
        let atom = |c: char| Some(Draft::from(table.iter().position(|entry| *entry == Value::Char(c))? as i64));
        self.random.pick(&self.constants.texts)?.chars().map(atom).collect()
    }
}
