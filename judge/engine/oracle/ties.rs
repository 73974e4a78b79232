//! Finds out whether a result is the only one, by changing the input in a way that should not matter.
//!
//! A reference picks among tied results by position or by value. Rearranging the positions or renaming the values
//! makes it pick another, where a unique result just follows along.

use std::collections::{BTreeSet, HashMap};

use judge_cases::{Input, Value};
use judge_generator::Random;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::ProblemOracle;
use crate::policy::{SHORT_LIST_SHUFFLES, SHUFFLES, SOUND_PROBE_SHARE, SOUND_PROBE_SHARE_ALONE, TIE_CALIBRATIONS};

/// An input and its result.
pub type Solved = (Input, Value);

/// A change to the argument at a position, and what it does to a unique result.
#[derive(Clone, Copy, Debug)]
pub enum Probe {
    /// Of its items, and those of the lists beside it that are as long.
    Shuffle(usize, Output),
    Rotate(usize, Output),
    /// Without any one of the items that the result points at, nothing is found.
    Remove(usize, i64),
    /// The least of its values becomes the greatest, and so on.
    Rename(usize),
    /// The result is the closest to this number, so its mirror image must not be there too.
    Mirror(usize),
    /// Of every string, the result included.
    Reverse,
    /// Of every number or only those in lists, and of the result. Lists are reversed, to stay sorted.
    Negate {
        in_lists_only: bool,
    },
}

/// What a result is made of.
#[derive(Clone, Copy, Debug)]
pub enum Output {
    Values,
    /// Counted from this.
    Positions(i64),
}

/// What the reference should give for a changed input.
enum Due {
    Exactly(Value),
    Nothing,
    AnythingBut(Value),
}

impl ProblemOracle<'_> {
    /// The probes that hold good on this problem, and whether they show a tie in any of the `samples`.
    pub(super) fn sound_probes(&mut self, samples: &[Solved]) -> anyhow::Result<(Vec<Probe>, bool)> {
        let cases = self.spec.problem.cases.iter().take(TIE_CALIBRATIONS);
        let examples: Vec<Solved> =
            cases.filter_map(|case| Some((case.input.clone(), case.expected.clone()?))).collect();
        let (mut sound, mut shows_ties) = (Vec::new(), false);
        for probe in Probe::all(self.spec.problem.signature.input_names().len()) {
            let on_examples = self.share_borne_out(probe, &examples)?;
            let least = if on_examples == Some(1.0) { SOUND_PROBE_SHARE } else { SOUND_PROBE_SHARE_ALONE };
            if let Some(share) = self.share_borne_out(probe, samples)?.filter(|share| *share >= least) {
                sound.push(probe);
                shows_ties |= share < 1.0;
            }
        }
        Ok((sound, shows_ties))
    }

    /// Of the first few to which `probe` applies; none if it applies to none.
    fn share_borne_out(&mut self, probe: Probe, solved: &[Solved]) -> anyhow::Result<Option<f64>> {
        let found = solved.iter().filter(|(_, result)| !result.means_nothing_found());
        let tried = found.filter_map(|(input, result)| self.bears_out(probe, input, result).transpose());
        let held = tried.take(TIE_CALIBRATIONS).collect::<anyhow::Result<Vec<bool>>>()?;
        Ok((!held.is_empty()).then(|| held.iter().filter(|held| **held).count() as f64 / held.len() as f64))
    }

    /// Whether the reference does what `probe` foretells; none if that makes no other valid input.
    pub(super) fn bears_out(&mut self, probe: Probe, input: &[Value], result: &Value) -> anyhow::Result<Option<bool>> {
        let (spec, problem) = (self.spec, &self.spec.problem);
        let is_valid = |changed: &Input| {
            problem.signature.conform_input(changed.clone()).is_ok()
                && problem.constraints.check(&problem.signature, changed).is_ok()
        };
        let trials = probe.trials(input, result).into_iter().flatten();
        let (inputs, dues): (Vec<Input>, Vec<Due>) = trials.filter(|(changed, _)| is_valid(changed)).unzip();
        let matches = |due: &Value, given: &Value| spec.matcher.difference(due, given).is_none();
        let is_met = |(due, given): (&Due, Option<Value>)| match due {
            Due::Exactly(due) => given.is_some_and(|given| matches(due, &given)),
            Due::AnythingBut(other) => given.is_some_and(|given| !matches(other, &given)),
            Due::Nothing => given.is_none_or(|given| spec.is_nothing(&given)),
        };
        let results = self.results(inputs)?;
        Ok((!dues.is_empty()).then(|| dues.iter().zip(results).all(is_met)))
    }
}

impl Probe {
    fn all(arguments: usize) -> Vec<Probe> {
        let of_argument = |at| {
            let outputs = [Output::Values, Output::Positions(0), Output::Positions(1)].into_iter();
            let moves = outputs.flat_map(move |output| [Probe::Shuffle(at, output), Probe::Rotate(at, output)]);
            moves.chain([Probe::Remove(at, 0), Probe::Remove(at, 1), Probe::Rename(at), Probe::Mirror(at)])
        };
        let of_all = [Probe::Reverse, Probe::Negate { in_lists_only: true }, Probe::Negate { in_lists_only: false }];
        (0..arguments).flat_map(of_argument).chain(of_all).collect()
    }

    fn trials(self, input: &[Value], result: &Value) -> Option<Vec<(Input, Due)>> {
        let length = |at: usize| input[at].as_list().map(<[Value]>::len).filter(|length| *length > 1);
        let with = |at: usize, value: Value| [&input[..at], &[value], &input[at + 1..]].concat();
        let throughout = |change: &dyn Fn(&Value) -> Value| {
            let changed: Input = input.iter().map(change).collect();
            (changed != input).then_some(changed)
        };
        match self {
            Probe::Shuffle(at, output) => {
                let (mut order, mut random) = ((0..length(at)?).rev().collect::<Vec<_>>(), Random::seed_from_u64(0));
                let shuffled = |_| {
                    let trial = reordered(input, result, &order, output);
                    order.shuffle(&mut random);
                    trial
                };
                (0..if length(at)? <= SHORT_LIST_SHUFFLES { SHORT_LIST_SHUFFLES } else { SHUFFLES })
                    .map(shuffled)
                    .collect()
            }
            Probe::Rotate(at, output) => {
                let length = length(at)?;
                // Starting just after the one that was found, or at it, finds any other first.
                let near = positions(result, 0, length + 1).into_iter().flatten().take(2).flat_map(|at| [at, at + 1]);
                let starts: BTreeSet<usize> =
                    (1..=SHUFFLES).chain(near).chain([length / 2]).map(|at| at % length).collect();
                let from =
                    |start| reordered(input, result, &(start..length).chain(0..start).collect::<Vec<_>>(), output);
                starts.into_iter().map(from).collect()
            }
            Probe::Remove(at, first) => {
                let items = input[at].as_list()?;
                let without = |gone: usize| Value::List([&items[..gone], &items[gone + 1..]].concat());
                let pointed = positions(result, first, items.len())?.into_iter().take(SHUFFLES);
                Some(pointed.map(|gone| (with(at, without(gone)), Due::Nothing)).collect())
            }
            Probe::Rename(at) => {
                let values = distinct_values(&input[at]);
                let names: HashMap<&Value, &Value> = values.iter().zip(values.iter().rev()).collect();
                let renamed =
                    |value: &Value| map_leaves(value, &|leaf| names.get(leaf).copied().unwrap_or(leaf).clone());
                (values.len() > 1).then(|| vec![(with(at, renamed(&input[at])), Due::Exactly(renamed(result)))])
            }
            Probe::Mirror(at) => {
                let (target, closest) = (input[at].as_int()?, result.as_int()?);
                let image = Value::Int(target.checked_mul(2)?.checked_sub(closest)?);
                let itself = (with(at, result.clone()), Due::Exactly(result.clone()));
                (target != closest).then(|| vec![itself, (with(at, image.clone()), Due::AnythingBut(image))])
            }
            Probe::Reverse => {
                let backwards =
                    |leaf: &Value| leaf.as_str().map_or(leaf.clone(), |it| String::from_iter(it.chars().rev()).into());
                let reversed = |value: &Value| map_leaves(value, &backwards);
                // In a palindrome, only a palindrome can be the one result.
                let changed =
                    throughout(&reversed).or_else(|| (reversed(result) != *result).then(|| input.to_vec()))?;
                Some(vec![(changed, Due::Exactly(reversed(result)))])
            }
            Probe::Negate { in_lists_only } => {
                let negative = |leaf: &Value| leaf.as_int().map_or(leaf.clone(), |n| n.saturating_neg().into());
                let turned = |value: &Value| match map_leaves(value, &negative) {
                    Value::List(items) => items.into_iter().rev().collect(),
                    _ if in_lists_only => value.clone(),
                    negated => negated,
                };
                let due = if result.as_list().is_some() { turned(result) } else { negative(result) };
                Some(vec![(throughout(&turned)?, Due::Exactly(due))])
            }
        }
    }
}

/// Whether `result` takes rows from a list and leaves a copy of one behind, which it might have taken as well.
pub(super) fn leaves_a_twin(input: &[Value], result: &Value) -> bool {
    let Some(taken) = result.as_list().filter(|rows| rows.iter().all(|row| row.as_list().is_some())) else {
        return false;
    };
    let counts = |rows: &[Value]| {
        let mut counts: HashMap<Value, usize> = HashMap::new();
        rows.iter().for_each(|row| *counts.entry(row.clone()).or_default() += 1);
        counts
    };
    let taken = counts(taken);
    input.iter().filter_map(Value::as_list).map(counts).any(|given| {
        taken.keys().all(|row| given.contains_key(row)) && taken.iter().any(|(row, count)| given[row] > *count)
    })
}

/// `input` with each list of that length in the given `order`.
fn reordered(input: &[Value], result: &Value, order: &[usize], output: Output) -> Option<(Input, Due)> {
    let moved = |value: &Value| match value.as_list() {
        Some(items) if items.len() == order.len() => order.iter().map(|&from| items[from].clone()).collect(),
        _ => value.clone(),
    };
    let Output::Positions(first) = output else {
        return Some((input.iter().map(moved).collect(), Due::Exactly(result.clone())));
    };
    let mut places = vec![0; order.len()];
    order.iter().zip(first..).for_each(|(&from, to)| places[from] = to);
    let before = positions(result, first, order.len())?;
    let mut after: Vec<i64> = before.iter().map(|&from| places[from]).collect();
    if before.is_sorted() {
        after.sort_unstable();
    }
    let due = if result.as_list().is_some() { after.into_iter().map(Value::Int).collect() } else { after[0].into() };
    Some((input.iter().map(moved).collect(), Due::Exactly(due)))
}

/// The places among `length` that `result` names, counting from `first`; none if it holds anything else.
fn positions(result: &Value, first: i64, length: usize) -> Option<Vec<usize>> {
    let position = |item: &Value| usize::try_from(item.as_int()?.checked_sub(first)?).ok().filter(|at| *at < length);
    result.as_list().unwrap_or(std::slice::from_ref(result)).iter().map(position).collect()
}

/// Of a flat list, in order.
fn distinct_values(list: &Value) -> Vec<Value> {
    let mut values: Vec<Value> =
        list.as_list().into_iter().flatten().filter(|it| it.as_list().is_none()).cloned().collect();
    values.sort_by(|a, b| (a.as_int(), a.as_str()).cmp(&(b.as_int(), b.as_str())));
    values.dedup();
    values
}

fn map_leaves(value: &Value, change: &dyn Fn(&Value) -> Value) -> Value {
    value.as_list().map_or_else(|| change(value), |items| items.iter().map(|item| map_leaves(item, change)).collect())
}
