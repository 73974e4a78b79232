//! A contest program as it would be with 64-bit integers, which shows what an overflow does to its output.

use std::sync::LazyLock;

use judge_cases::Value;
use regex::{Captures, Regex};

use super::Check;
use crate::engine::{Candidate, Engine, Feed, Finding, Judgement, Target, Timeout};
use crate::policy::CORE_SMALLEST;
use crate::run::executor::Outcome;
use crate::run::language::Purpose;

static NARROW: LazyLock<Regex> = LazyLock::new(|| {
    let kept = r"\b(?:long|short|unsigned)\s+int\b|\bint\s+(?:main|argc|long)\b";
    Regex::new(&format!(r"{kept}|(?<type>\bint\b)|(?<format>%[0-9]*)d")).expect("the pattern is valid")
});

/// Programs that count on how wide an `int` is.
static WIDTH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)0x[37]f|\bunsigned\b|\buint|__builtin_").expect("the pattern is valid"));

impl Check<'_> {
    /// What the widened program prints for `candidate`, provided that nothing in it is undefined there, and that it
    /// agrees with the program itself on small inputs.
    pub(super) fn widened_output(&self, candidate: &Candidate) -> Option<Value> {
        let text = Some(self.target.answer.text()).filter(|text| !WIDTH.is_match(text))?;
        let widen = |found: &Captures<'_>| match (found.name("type"), found.name("format")) {
            (Some(_), _) => "int64_t".to_owned(),
            (_, Some(format)) => format!("{}ld", format.as_str()),
            _ => found[0].to_owned(),
        };
        let widened = format!("#include <stdint.h>\n{}", NARROW.replace_all(&text, widen));
        let limits = self.target.runnable.limits;
        let widened =
            Target::build(self.spec, &self.target.answer.rewritten(&widened)?, Purpose::Checking, limits).ok()?;
        let engine = Engine::new(&widened, None);

        let small = self.space()?.enumerate().take(CORE_SMALLEST).map(Candidate::generated);
        let with_own_output = |it: Candidate| Some(it.clone().expecting(Some(printed(self.engine, it)?)));
        let known = Vec::from_iter(self.examples().chain(small.filter_map(with_own_output)));
        let (mut runner, mut feed) = (engine.runner(), Feed::of(known, Timeout::Limit));
        while let Some(evaluation) = runner.next(&mut feed).ok()? {
            matches!(evaluation.judgement, Judgement::Right { .. }).then_some(())?;
        }
        printed(&engine, candidate.clone())
    }

    /// The failure of the program itself, if it must print `expected` for `candidate`.
    pub(super) fn held_to_output(&self, candidate: Candidate, expected: Value) -> Option<Finding> {
        let mut feed = Feed::of([candidate.expecting(Some(expected))], Timeout::Limit);
        Finding::of(self.engine.runner().next(&mut feed).ok()??)
    }
}

/// The reference is spared the work.
fn printed(engine: &Engine<'_>, candidate: Candidate) -> Option<Value> {
    let mut feed = Feed::of([candidate.expecting(Some(String::new().into()))], Timeout::Limit);
    let Outcome::Printed(text) = engine.runner().next(&mut feed).ok()??.execution?.outcome else { return None };
    Some(text.into_string().into())
}
