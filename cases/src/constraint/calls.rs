//! What the calls of a design problem owe to those before them.

use std::collections::{HashMap, HashSet};

use super::{Expr, Place};
use crate::{Signature, Value};

/// A precondition of calls. Methods are numbered as in [`Place::member`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Precondition {
    /// The calls so far leave enough for the next: more pushes than pops, or no earlier call with this id.
    Balance(Balance),
    /// These integer arguments never fall from one call to a later one.
    #[non_exhaustive]
    Rises {
        /// One for each method that takes part.
        arguments: Vec<Place>,
        /// No two are equal.
        strict: bool,
    },
    /// Two arguments repeat the two ends of something that earlier calls began and finished.
    #[non_exhaustive]
    Ends {
        /// The arguments of the call that asks.
        asked: [Place; 2],
        /// The argument of the call that begins, and that of the next call with the same key that finishes.
        given: [Place; 2],
        /// The arguments that tie those two calls together.
        key: Vec<Place>,
    },
}

/// Before each call of `method`, the reserve and the weights of the earlier calls add up to at least zero.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// The method that is restricted.
    pub method: usize,
    /// The argument that the total must reach, in place of zero.
    pub capped: Option<Place>,
    /// If there are any, only the calls that agree with this one in these arguments count.
    pub key: Vec<Place>,
    /// It depends on the constructor's arguments alone.
    pub(super) reserve: Expr,
    pub(super) tallies: Vec<Tally>,
}

/// What each call of one method adds to a balance.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    pub method: usize,
    pub weight: i64,
    /// The first arguments are held in a set, and a call counts only if it puts a new one in or takes one out.
    pub is_distinct: bool,
}

impl Precondition {
    /// Together, these let `methods` be called at most `most` times in all.
    pub fn quota(methods: &[usize], most: i128) -> impl Iterator<Item = Precondition> {
        methods.iter().map(move |&method| {
            let tallies = methods.iter().map(|&method| Tally { method, weight: -1, is_distinct: false }).collect();
            let reserve = Expr::Int(most.saturating_sub(1));
            Precondition::Balance(Balance { method, capped: None, key: Vec::new(), reserve, tallies })
        })
    }

    pub(super) fn holds(&self, signature: &Signature, input: &[Value]) -> bool {
        let Signature::Design(design) = signature else { return true };
        let mut ledger = Ledger::new(self, signature, input);
        design.calls(input).skip(1).all(|(called, arguments)| {
            let method = design.members().position(|member| std::ptr::eq(member, called)).unwrap_or(0);
            let is_admitted = ledger.admits(method, arguments);
            ledger.record(method, arguments);
            is_admitted
        })
    }

    /// The arguments that only repeat earlier ones, and so need no bounds of their own.
    pub(super) fn settled(&self) -> Vec<Place> {
        match self {
            Precondition::Balance(Balance { method, capped: None, key, reserve: Expr::Int(..0), .. }) => {
                key.iter().filter(|place| place.member == Some(*method)).cloned().collect()
            }
            Precondition::Ends { asked, .. } => asked.to_vec(),
            _ => Vec::new(),
        }
    }

    /// The argument that a number of calls bounds from above.
    pub(super) fn capped(&self) -> Option<&Place> {
        if let Precondition::Balance(balance) = self { balance.capped.as_ref() } else { None }
    }
}

/// Follows a sequence of calls for one precondition, in constant time a call.
#[derive(Debug)]
pub struct Ledger<'a> {
    precondition: &'a Precondition,
    reserve: i64,
    /// The balance of each key, or 1 for each pair of ends.
    totals: HashMap<Vec<Value>, i64>,
    /// The keys of `totals` that may be worth offering, the latest last.
    offers: Vec<Vec<Value>>,
    /// The set that distinct tallies keep.
    held: HashSet<Value>,
    /// The first end of what is unfinished, by its key.
    begun: HashMap<Vec<Value>, Value>,
    latest: Option<i64>,
}

impl<'a> Ledger<'a> {
    /// The ledger just after the constructor of `input` is called.
    pub fn new(precondition: &'a Precondition, signature: &Signature, input: &[Value]) -> Ledger<'a> {
        let reserve = match precondition {
            Precondition::Balance(balance) => balance.reserve.evaluate(signature, input).unwrap_or(0.0).floor() as i64,
            _ => 0,
        };
        let (totals, offers, held, begun) = Default::default();
        Ledger { precondition, reserve, totals, offers, held, begun, latest: None }
    }

    /// Whether this call may come next.
    pub fn admits(&self, method: usize, arguments: &[Value]) -> bool {
        match self.precondition {
            Precondition::Balance(balance) => {
                let needed = || integer(balance.capped.as_slice(), method, arguments).unwrap_or(0);
                balance.method != method || needed() <= self.total(&picked(&balance.key, method, arguments))
            }
            Precondition::Rises { arguments: rising, strict } => integer(rising, method, arguments)
                .zip(self.latest)
                .is_none_or(|(now, latest)| now > latest || now == latest && !strict),
            Precondition::Ends { asked, .. } => {
                asked[0].member != Some(method) || self.totals.contains_key(&picked(asked, method, arguments))
            }
        }
    }

    /// Takes this call as made.
    pub fn record(&mut self, method: usize, arguments: &[Value]) {
        match self.precondition {
            Precondition::Balance(Balance { key, tallies, .. }) => {
                for tally in tallies.iter().filter(|tally| tally.method == method) {
                    let first = arguments.first().filter(|_| tally.is_distinct);
                    let changes = |first: &Value| {
                        if tally.weight > 0 { self.held.insert(first.clone()) } else { self.held.remove(first) }
                    };
                    if first.is_none_or(changes) {
                        self.add(picked(key, method, arguments), tally.weight);
                    }
                }
            }
            Precondition::Rises { arguments: rising, .. } => {
                self.latest = integer(rising, method, arguments).or(self.latest);
            }
            Precondition::Ends { given, key, .. } => {
                let Some(end) = picked(given, method, arguments).pop() else { return };
                let key = picked(key, method, arguments);
                if given[0].member == Some(method) {
                    self.begun.insert(key, end);
                } else if let Some(start) = self.begun.remove(&key) {
                    self.add(vec![start, end], 1);
                }
            }
        }
    }

    /// Like `arguments`, but admitted: with the highest value that is allowed, or with values of earlier calls.
    /// `choose` picks a position among so many of those, of which the last is the latest.
    pub fn mended(
        &mut self,
        method: usize,
        arguments: &[Value],
        choose: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Vec<Value>> {
        let mut mended = arguments.to_vec();
        let places = match self.precondition {
            Precondition::Balance(Balance { capped: Some(capped), key, .. }) => {
                *mended.get_mut(capped.parameter)? = Value::Int(self.total(&picked(key, method, arguments)));
                return Some(mended);
            }
            Precondition::Balance(Balance { key, .. }) => &key[..],
            Precondition::Ends { asked, .. } => asked,
            Precondition::Rises { .. } => return None,
        };
        while !self.offers.is_empty() {
            let position = choose(self.offers.len());
            let own = places.iter().filter(|place| place.member == Some(method));
            for (place, value) in own.zip(self.offers.get(position)?) {
                *mended.get_mut(place.parameter)? = value.clone();
            }
            if self.admits(method, &mended) {
                return Some(mended);
            }
            self.offers.swap_remove(position);
        }
        None
    }

    fn total(&self, key: &[Value]) -> i64 {
        self.reserve.saturating_add(self.totals.get(key).copied().unwrap_or(0))
    }

    fn add(&mut self, key: Vec<Value>, weight: i64) {
        if weight > 0 && !key.is_empty() {
            self.offers.push(key.clone());
        }
        *self.totals.entry(key).or_default() += weight;
    }
}

/// The arguments of a call of `method` that are among `places`.
fn picked(places: &[Place], method: usize, arguments: &[Value]) -> Vec<Value> {
    let own = places.iter().filter(|place| place.member == Some(method));
    own.filter_map(|place| arguments.get(place.parameter).cloned()).collect()
}

fn integer(places: &[Place], method: usize, arguments: &[Value]) -> Option<i64> {
    arguments.get(places.iter().find(|place| place.member == Some(method))?.parameter)?.as_int()
}
