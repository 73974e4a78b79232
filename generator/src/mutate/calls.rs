//! Changes to a design problem's calls. Most faults need several calls about one key, which chance alone seldom gives.

use judge_cases::constraint::Precondition;

use super::Mutator;
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::Script;

/// The longest stretch of calls that is copied or moved.
const FEW_CALLS: usize = 4;

impl Mutator<'_> {
    /// Makes fresh calls speak of the same things.
    pub(super) fn relate_calls(&mut self, script: &Script, drafts: &mut [Draft]) {
        if self.random.one_in(2) {
            // Names that were filled like any list are often all alike, or sorted.
            let often: Vec<usize> =
                (0..script.methods.len()).flat_map(|atom| vec![atom; self.random.length(4)]).collect();
            drafts[script.names].visit(&mut |_, atom| *atom = often[self.random.below(often.len())] as i64);
        }
        if self.random.one_in(3) {
            // A capacity matters only once the calls can fill it.
            let most = 1 + script.length(drafts).isqrt();
            let numbers = self
                .model
                .arguments
                .iter()
                .zip(&mut *drafts)
                .filter(|(it, _)| it.levels.is_empty() && it.kind.is_integer());
            numbers.for_each(|(it, number)| {
                number.set(self.model.hull[it.atoms].nearest(self.random.length(most) as i64))
            });
        }
        let items: Vec<(usize, usize)> = script.items(drafts).collect();
        // How many items in four repeat an earlier one, alike for the parameters of one name.
        let chances: Vec<usize> = script.parameters.iter().map(|_| self.random.choose([0, 0, 1, 2, 3, 3])).collect();
        let chance_of = |name| script.parameters.iter().position(|it| it == name).map_or(0, |first| chances[first]);
        let chances: Vec<usize> = script.parameters.iter().map(chance_of).collect();
        for (position, &item) in items.iter().enumerate() {
            if self.random.below(4) < chances[item.1] {
                self.repeat(script, item, &items[..position], drafts);
            }
        }
    }

    /// Removes, copies or moves whole calls, or changes the method or an argument of one.
    pub(super) fn change_calls(&mut self, script: &Script, drafts: &mut [Draft]) {
        let length = script.length(drafts);
        if length == 0 {
            return;
        }
        let start = self.random.below(length);
        let (span, to) = (start..length.min(start + self.random.length(FEW_CALLS)), self.random.below(length + 1));
        match self.random.below(8) {
            0 => script.retain(drafts, |call| !span.contains(&call)),
            1..3 => script.edit(drafts, |items| drop(items.splice(to..to, items[span.clone()].to_vec()))),
            3 => script.edit(drafts, |items| items.swap(start, to.min(length - 1))),
            kind => {
                let call = if kind < 6 { start } else { to };
                if kind >= 6 {
                    script.edit(drafts, |items| items.insert(to, items[start].clone()));
                }
                if kind >= 5 {
                    drafts[script.names].items_mut()[call].set(self.random.below(script.methods.len()) as i64);
                }
                let items: Vec<(usize, usize)> = script.items(drafts).filter(|item| item.0 != call).collect();
                for list in script.method(drafts, call).arguments.clone() {
                    if !self.random.one_in(4) {
                        self.repeat(script, (call, list), &items, drafts);
                    }
                }
            }
        }
    }

    /// Makes an item repeat one of `others`, best of a parameter with its name; or come close to it.
    fn repeat(
        &mut self,
        script: &Script,
        (call, list): (usize, usize),
        others: &[(usize, usize)],
        drafts: &mut [Draft],
    ) {
        let (model, own) = (self.model, &self.model.arguments[list]);
        let is_alike = |&(_, other): &(usize, usize)| {
            let other = &model.arguments[other];
            other.levels.len() == own.levels.len() && other.kind.is_integer() == own.kind.is_integer()
        };
        let tried = [(); 6].map(|()| self.random.pick(others).copied().filter(is_alike));
        let is_namesake = |(_, other): &(usize, usize)| script.parameters[*other] == script.parameters[list];
        let Some((from, other)) = tried.into_iter().flatten().max_by_key(is_namesake) else { return };
        let mut item = own.encode_item(&model.arguments[other].decode_item(&drafts[other].items()[from]));
        let is_time = model.preconditions.iter().any(|precondition| {
            matches!(precondition, Precondition::Rises { arguments, .. } if arguments.iter().any(|it| script.argument(it) == Some(list)))
        });
        if is_time {
            // Windows and lifetimes end a constant, or a constructor's argument, after an earlier call.
            let given = self.random.pick(&drafts[..script.names]).filter(|_| self.random.one_in(2)).map(Draft::number);
            let delay = given.or_else(|| self.random.pick(&self.constants.numbers).copied()).unwrap_or(0);
            item.set(item.number().saturating_add(delay.saturating_abs()));
        } else if self.random.one_in(8) {
            match &mut item {
                Draft::List(_) => self.change_list_item(list, &mut item),
                Draft::Atom { value, .. } => *value = value.saturating_add(self.random.choose([-1, 1])),
            }
        }
        drafts[list].items_mut()[call] = item;
    }

    /// Makes a word a prefix of itself, or changes one of its letters.
    fn change_list_item(&mut self, list: usize, item: &mut Draft) {
        let (argument, at) = (&self.model.arguments[list], self.random.below(item.items().len()));
        match item.items_mut().get_mut(at) {
            Some(Draft::Atom { value, .. }) if self.random.one_in(2) => *value = self.atom(argument, at, *value),
            _ => item.set(at as i64 + 1),
        }
    }
}
