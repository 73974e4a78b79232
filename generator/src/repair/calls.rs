//! Meeting the preconditions of a design problem's calls.
//!
//! The calls are gone through in order. One that may not come next gets other arguments, or else becomes a call of
//! another method, or else is dropped.

use judge_cases::constraint::{Ledger, Place, Precondition};
use judge_cases::{Input, Value};

use super::{Mending, Repair};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::flat::{Method, Script};
use crate::solver::Interval;

/// A precondition, partway through the calls.
struct Watch<'a> {
    precondition: &'a Precondition,
    ledger: Ledger<'a>,
    /// The keys before this one, in the order of [`Repair::write_key`], have been tried as new ones.
    next_key: u128,
    /// Whether a key that no call has had may be admitted.
    takes_new_keys: bool,
}

impl Repair<'_> {
    pub(super) fn preconditions(&mut self, preconditions: &[Precondition], drafts: &mut [Draft]) {
        let Some(script) = self.model.script.as_ref().filter(|_| !preconditions.is_empty()) else { return };
        let made = self.model.arguments.iter().zip(&*drafts).take(script.names).map(|(it, draft)| it.decode(draft));
        let start: Input =
            vec![Value::List(vec![self.signature.name().to_owned().into()]), Value::List(vec![made.collect()])];
        let watch = |precondition| {
            let ledger = Ledger::new(precondition, self.signature, &start);
            let takes_new_keys = matches!(precondition, Precondition::Balance(it) if !it.key.is_empty() && ledger.admits(it.method, &[]));
            Watch { precondition, ledger, next_key: 0, takes_new_keys }
        };
        let mut watches: Vec<Watch> =
            preconditions.iter().filter(|it| !matches!(it, Precondition::Rises { .. })).map(watch).collect();
        if !watches.is_empty() {
            let kept: Vec<bool> =
                (0..script.length(drafts)).map(|call| self.make_call(script, call, &mut watches, drafts)).collect();
            script.retain(drafts, |call| kept.get(call) == Some(&true));
        }
        for precondition in preconditions {
            if let Precondition::Rises { arguments, strict, .. } = precondition {
                self.raise(script, arguments, *strict, drafts);
            }
        }
    }

    /// False if the call must be dropped.
    fn make_call(&mut self, script: &Script, call: usize, watches: &mut [Watch], drafts: &mut [Draft]) -> bool {
        let (own, count) = (drafts[script.names].items()[call].number(), script.methods.len());
        // Another method keeps a sample as long as it was meant to be, whereas shrinking wants the call gone.
        let (first, others) =
            if self.mending == Mending::Scattered { (self.random.below(count), count) } else { (0, 0) };
        for atom in std::iter::once(own).chain((first..first + others).map(|atom| (atom % count) as i64)) {
            drafts[script.names].items_mut()[call].set(atom);
            let method = script.method(drafts, call);
            if let Some(arguments) = self.admitted(method, call, watches, drafts) {
                watches.iter_mut().for_each(|watch| watch.ledger.record(method.member, &arguments));
                return true;
            }
        }
        false
    }

    /// The call's arguments, changed if need be so that every precondition admits them.
    fn admitted(&mut self, method: &Method, call: usize, watches: &mut [Watch], drafts: &mut [Draft]) -> Option<Input> {
        let mut arguments = self.arguments(method, call, drafts);
        for watch in watches.iter_mut() {
            if watch.ledger.admits(method.member, &arguments) {
                continue;
            }
            if watch.takes_new_keys {
                self.invent_key(method, call, watch, drafts);
            } else {
                self.take_offer(method, call, &arguments, watch, drafts)?;
            }
            arguments = self.arguments(method, call, drafts);
        }
        watches.iter().all(|watch| watch.ledger.admits(method.member, &arguments)).then_some(arguments)
    }

    fn arguments(&self, method: &Method, call: usize, drafts: &[Draft]) -> Input {
        let value = |position: usize| self.model.arguments[position].decode_item(&drafts[position].items()[call]);
        method.arguments.clone().map(value).collect()
    }

    fn take_offer(
        &mut self,
        method: &Method,
        call: usize,
        arguments: &[Value],
        watch: &mut Watch,
        drafts: &mut [Draft],
    ) -> Option<()> {
        let scatters = self.mending == Mending::Scattered;
        let mut choose = |count: usize| if scatters { self.random.below(count) } else { count - 1 };
        let mended = watch.ledger.mended(method.member, arguments, &mut choose)?;
        let is_cap = matches!(watch.precondition, Precondition::Balance(balance) if balance.capped.is_some());
        for (position, (new, _)) in
            method.arguments.clone().zip(mended.iter().zip(arguments)).filter(|(_, (new, old))| new != old)
        {
            let argument = &self.model.arguments[position];
            let mut item = argument.encode_item(new);
            if is_cap {
                let allowed = self.frame[argument.atoms].meet(Interval::at_most(item.number()));
                (!allowed.is_empty()).then_some(())?;
                item.set(if scatters { self.random.among(allowed) } else { allowed.nearest(allowed.high) });
            }
            drafts[position].items_mut()[call] = item;
        }
        Some(())
    }

    /// Gives the call a key that is admitted, if one is left.
    fn invent_key(&mut self, method: &Method, call: usize, watch: &mut Watch, drafts: &mut [Draft]) {
        let Precondition::Balance(balance) = watch.precondition else { return };
        let own = balance.key.iter().filter(|place| place.member == Some(method.member));
        let key: Vec<usize> = own.map(|place| method.arguments.start + place.parameter).collect();
        if self.mending == Mending::Scattered {
            let number = self.random.below(2 * drafts[key[0]].items().len()) as u128;
            if self.write_key(number, &key, call, drafts)
                && watch.ledger.admits(method.member, &self.arguments(method, call, drafts))
            {
                return;
            }
        }
        // No more keys can be taken than there are calls, unless several spellings mean one key.
        while watch.next_key <= 2 * drafts[key[0]].items().len() as u128
            && self.write_key(watch.next_key, &key, call, drafts)
        {
            watch.next_key += 1;
            if watch.ledger.admits(method.member, &self.arguments(method, call, drafts)) {
                return;
            }
        }
    }

    /// Writes `number` with the atoms of the arguments `key` as digits, and text as long as that needs. False if it is
    /// too large.
    fn write_key(&self, mut number: u128, key: &[usize], call: usize, drafts: &mut [Draft]) -> bool {
        for &position in key {
            let (argument, item) = (&self.model.arguments[position], &mut drafts[position].items_mut()[call]);
            if let [_, text] = argument.levels[..] {
                let digits = number.checked_ilog(self.frame[argument.rest].count()).unwrap_or(0) + 1;
                item.set(self.frame[text.length].nearest(item.number().max(digits.into())));
            }
            item.visit(&mut |column, atom| {
                let range = self.frame[argument.class(column)];
                let (count, simplest) = (range.count().max(1), i128::from(range.simplest()) - range.low);
                *atom = (range.low + ((simplest as u128 + number) % count) as i128) as i64;
                number /= count;
            });
        }
        number == 0
    }

    /// Sorts the `rising` arguments across the calls, which end early if they run out of values.
    fn raise(&self, script: &Script, rising: &[Place], strict: bool, drafts: &mut [Draft]) {
        let lists: Vec<usize> = rising.iter().filter_map(|place| script.argument(place)).collect();
        let arguments = || lists.iter().map(|&list| &self.model.arguments[list]);
        let range = arguments().map(|argument| self.frame[argument.atoms]).fold(Interval::ALL, Interval::meet);
        let mut items: Vec<(usize, usize)> = script.items(drafts).filter(|(_, list)| lists.contains(list)).collect();
        if let Some(&(end, _)) = items.get(range.count().min(usize::MAX as u128) as usize).filter(|_| strict) {
            script.retain(drafts, |call| call < end);
            items.retain(|&(call, _)| call < end);
        }
        let mut values: Vec<i64> = items.iter().map(|&(call, list)| drafts[list].items()[call].number()).collect();
        values.sort_unstable();
        let (step, mut least) = (i128::from(strict), i128::MIN);
        for (later, (&(call, list), value)) in (0..items.len()).rev().zip(items.iter().zip(values)) {
            let most = if strict { range.high - later as i128 } else { i128::MAX };
            let value = i128::from(value).max(least).min(most);
            drafts[list].items_mut()[call].set(value as i64);
            least = value + step;
        }
    }
}
