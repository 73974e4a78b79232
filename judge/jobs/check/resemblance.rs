//! Where a generated input may be invalid, one that is built like the examples is the likeliest to be valid.

use judge_cases::{Constraints, Layout, Parameter, Problem, Signature, Type, Value};
use judge_generator::Space;

use super::Check;
use crate::engine::source::{Mix, Sampled, Sizes};
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Timeout};
use crate::policy::{RESEMBLING_TIME, SEARCH_WALL_FACTOR};
use crate::run::fault::Halt;

/// Something that pages often promise, as a constraint and in Python.
struct Trait {
    line: String,
    python: String,
}

impl Check<'_> {
    /// The smallest failure among inputs that have every trait which the examples share, if inputs are in doubt.
    pub(super) fn failure_like_the_examples(&self) -> Result<Option<Finding>, Halt> {
        let is_in_doubt = self.engine.space.is_some() && !self.open_questions().is_empty();
        let Some(space) = is_in_doubt.then(|| self.space_like_the_examples()).flatten() else { return Ok(None) };
        let engine = Engine::new(self.target, Some(space.clone()));
        let mix = Mix::of(Sampled::new(&space, self.task.options.seed, Sizes::All));
        let budget = Budget::time(RESEMBLING_TIME, RESEMBLING_TIME * SEARCH_WALL_FACTOR);
        let mut runner = engine.runner();
        let found = runner.first_failure(&mut Feed::new(mix, budget, Timeout::Adaptive), |_, _| true)?;
        found.map(|found| engine.smallest(found, &mut runner)).transpose()
    }

    /// The inputs that have every trait which the examples share; none if they share none.
    pub(super) fn space_like_the_examples(&self) -> Option<Space> {
        let (problem, traits) = (&self.spec.problem, shared_traits(&self.spec.problem));
        let stated = problem.constraints.lines.iter().map(|line| line.text.as_str());
        let lines: Vec<&str> = stated.chain(traits.iter().map(|shared| shared.line.as_str())).collect();
        let mut narrowed = problem.clone();
        narrowed.constraints = Constraints::parse(&lines, &problem.signature);
        (!traits.is_empty()).then(|| Space::new(&narrowed).ok())?
    }

    /// The line that would settle a failure on `input`, which may be invalid.
    pub(super) fn advice_on(&self, input: &[Value]) -> String {
        let (problem, signature) = (&self.spec.problem, &self.spec.problem.signature);
        let variables = problem.layout.iter().flat_map(Layout::variables).map(|variable| variable.name);
        let names = Vec::from_iter(variables).join(", ");
        let names = if names.is_empty() { signature.input_names().join(", ") } else { names };
        match shared_traits(problem).into_iter().find(|shared| !shared.holds(signature, input)) {
            Some(Trait { python, .. }) => format!(
                "To settle it, say which inputs are valid. Unlike this one, every example would pass --assume '{python}'; \
                 if this one is valid too, use --assume True."
            ),
            None => format!(
                "To settle it, say which inputs are valid: --assume 'EXPR', in Python, over {names}; \
                 if this one is valid, --assume True."
            ),
        }
    }
}

impl Trait {
    fn holds(&self, signature: &Signature, input: &[Value]) -> bool {
        let read = Constraints::parse(&[&self.line], signature);
        read.unread().next().is_none() && read.check(signature, input).is_ok()
    }
}

fn shared_traits(problem: &Problem) -> Vec<Trait> {
    let Signature::Function(function) = &problem.signature else { return Vec::new() };
    let examples: Vec<Candidate> = problem.cases.iter().map(Candidate::of_case).filter(Candidate::is_written).collect();
    let parameters = &function.parameters;
    let pairs = parameters.iter().flat_map(|a| parameters.iter().filter(move |b| a != *b).map(move |b| of_both(a, b)));
    let traits = parameters.iter().map(of_one).chain(pairs).flatten().map(|(line, python)| Trait { line, python });
    let is_shared = |it: &Trait| examples.iter().all(|example| it.holds(&problem.signature, &example.input));
    traits.filter(|it| !examples.is_empty() && is_shared(it)).collect()
}

fn is_flat_list(ty: &Type) -> bool {
    matches!(ty, Type::List(item) if item.is_integer() || **item == Type::String)
}

fn of_one(Parameter { name, ty }: &Parameter) -> Vec<(String, String)> {
    let mut traits = Vec::new();
    if is_flat_list(ty) {
        traits.push((format!("{name} is sorted"), format!("{name} == sorted({name})")));
        traits.push((format!("All the items of {name} are distinct"), format!("len(set({name})) == len({name})")));
    }
    match ty {
        Type::List(item) if item.is_integer() => {
            traits.push((format!("1 <= {name}[i]"), format!("all(x >= 1 for x in {name})")));
            traits.push((format!("0 <= {name}[i]"), format!("all(x >= 0 for x in {name})")));
        }
        Type::List(item) if matches!(**item, Type::List(_)) => {
            traits.push((
                format!("{name}[i].length == {name}.length"),
                format!("all(len(r) == len({name}) for r in {name})"),
            ));
            traits.push((format!("{name}[i] is sorted"), format!("all(r == sorted(r) for r in {name})")));
        }
        _ => traits.extend(ty.is_integer().then(|| (format!("1 <= {name}"), format!("{name} >= 1")))),
    }
    traits
}

fn of_both(
    Parameter { name: a, ty: of_a }: &Parameter,
    Parameter { name: b, ty: of_b }: &Parameter,
) -> Vec<(String, String)> {
    let is_sequence = |ty: &Type| matches!(ty, Type::List(_) | Type::String);
    let traits = [
        (is_sequence(of_a) && is_sequence(of_b), format!("{a}.length == {b}.length"), format!("len({a}) == len({b})")),
        (is_sequence(of_a) && of_a == of_b, format!("{a}[i] is in {b}"), format!("all(x in {b} for x in {a})")),
        (is_flat_list(of_b) && of_b.item() == Some(of_a), format!("{a} is in {b}"), format!("{a} in {b}")),
        (of_a.is_integer() && is_sequence(of_b), format!("{a} <= {b}.length"), format!("{a} <= len({b})")),
    ];
    traits.into_iter().filter(|(applies, ..)| *applies).map(|(_, line, python)| (line, python)).collect()
}
