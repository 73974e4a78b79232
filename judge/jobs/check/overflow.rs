//! What to say of the sizes at which no output was compared, in a language whose arithmetic wraps silently.

use judge_cases::Verdict;

use super::Check;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Target, Timeout};
use crate::policy::{OVERFLOW_TIME, SEARCH_WALL_FACTOR};
use crate::run::language::Purpose;

/// Elsewhere an overflow is a crash under the sanitizers, or cannot happen.
const WRAPPING: [&str; 2] = ["java", "go"];

impl Check<'_> {
    pub(super) fn silent_overflow(&self) -> Option<String> {
        self.target.runnable.language.filter(|language| WRAPPING.contains(&language.about().name))?;
        Some(match self.overflow_at_the_extremes() {
            Some(Finding { candidate, flaw, .. }) => {
                // The innermost call is the one that traps, which is added below the answer.
                let last = self.target.answer.text().lines().count();
                let line = flaw.fault.stack.frames.iter().map(|frame| frame.line).find(|line| *line <= last);
                let place = line.map(|line| format!(" on line {line}")).unwrap_or_default();
                let input = self.spec.describe(&candidate.input);
                format!("Its arithmetic overflows{place} for {input}, an input whose output was not compared.")
            }
            None => "An overflow is silent in this language, so one on those inputs would go unseen.".to_owned(),
        })
    }

    /// The first of the largest inputs that lacks an expected output, and on which a build that traps overflow crashes.
    fn overflow_at_the_extremes(&self) -> Option<Finding> {
        let plain = &self.target.runnable;
        let audited = Target::build(self.spec, &self.target.answer, Purpose::Auditing, plain.limits).ok();
        let audited = audited.filter(|audited| !audited.runnable.is_same_build(plain))?;
        let extremes = self.space()?.extremes().map(|(input, _)| Candidate::generated(input));
        let budget = Budget::time(OVERFLOW_TIME, OVERFLOW_TIME * SEARCH_WALL_FACTOR);
        let engine = Engine::new(&audited, None);
        let (mut runner, mut feed) = (engine.runner(), Feed::new(Mix::of(extremes), budget, Timeout::Adaptive));
        let mut failures = std::iter::from_fn(|| runner.next(&mut feed).ok()?).filter_map(Finding::of);
        failures.find(|seen| seen.flaw.fault.verdict == Verdict::RuntimeError && seen.candidate.expected.is_none())
    }
}
