//! A contest program is judged as contest sites build it, without sanitizers. A build with them only adds a note.

use judge_cases::Verdict;

use super::Check;
use crate::engine::oracle::Effort;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Judgement, Target, Timeout};
use crate::policy::{CORE_SMALLEST, OVERFLOW_TIME, SEARCH_WALL_FACTOR};
use crate::run::fault::Fault;
use crate::run::language::Purpose;

const LUCKY: &str = "It reads a local variable that it never set. The judge fills those with a pattern; your own build \
                     may pass by luck, and -Wall -O2 may name the variable.";

impl Check<'_> {
    /// Gives a crash the line that the sanitizers see, or says what they see behind a wrong output.
    pub(super) fn sanitized_view(&self, finding: &mut Finding) -> Option<String> {
        match self.unfilled(finding) {
            Some(Judgement::Right { .. }) => return Some(LUCKY.to_owned()),
            Some(Judgement::Wrong(own)) if !own.fault.is_over_a_limit() && own.doubt.is_none() => finding.flaw = *own,
            _ => {}
        }
        let (fault, is_tiny) = (&finding.flaw.fault, Effort::of(&finding.candidate.input).is_trivial());
        // It costs a compile, and a wrong output for a tiny input is rarely an overflow.
        let is_telling = fault.verdict == Verdict::RuntimeError || fault.verdict == Verdict::WrongAnswer && !is_tiny;
        let seen = is_telling.then(|| self.first_undefined([finding.candidate.clone()].into_iter()))??.flaw.fault;
        if fault.verdict == Verdict::RuntimeError {
            finding.flaw.fault = seen;
            return None;
        }
        Some(format!("Its behaviour on this input is undefined{}", cause(&seen)))
    }

    /// What the sanitizers see in an answer whose outputs are all right.
    pub(super) fn undefined_but_right(&self) -> Option<String> {
        let space = self.space().filter(|_| self.spec.gaps.is_empty()).into_iter();
        let made = space.flat_map(|it| it.enumerate().take(CORE_SMALLEST).chain(it.extremes().map(|(input, _)| input)));
        let Finding { candidate, flaw, .. } =
            self.first_undefined(self.examples().chain(made.map(Candidate::generated)))?;
        let input = self.spec.describe(&candidate.input);
        Some(format!(
            "Another compiler may make it fail, since its behaviour on {input} is undefined{}",
            cause(&flaw.fault)
        ))
    }

    /// How the answer does when its variables are left as they happen to be, as in the user's own build.
    fn unfilled(&self, Finding { candidate, flaw, .. }: &Finding) -> Option<Judgement> {
        let is_open = self.spec.problem.signature.is_plain_text() && !flaw.fault.is_over_a_limit();
        let mut runner = is_open.then(|| self.engine.unsanitized_runner())??;
        Some(runner.next(&mut Feed::of([candidate.clone()], Timeout::Adaptive)).ok()??.judgement)
    }

    fn first_undefined(&self, candidates: impl Iterator<Item = Candidate>) -> Option<Finding> {
        let plain = &self.target.runnable;
        self.spec.problem.signature.is_plain_text().then_some(())?;
        let sanitized = Target::build(self.spec, &self.target.answer, Purpose::Checking, plain.limits).ok();
        let sanitized = sanitized.filter(|sanitized| !sanitized.runnable.is_same_build(plain))?;
        // Only crashes count here, so the reference is spared the work.
        let unasked = candidates.map(|candidate| candidate.expecting(Some(String::new().into())));
        let budget = Budget::time(OVERFLOW_TIME, OVERFLOW_TIME * SEARCH_WALL_FACTOR);
        let engine = Engine::new(&sanitized, None);
        let (mut runner, mut feed) = (engine.runner(), Feed::new(Mix::of(unasked), budget, Timeout::Adaptive));
        let mut failures = std::iter::from_fn(|| runner.next(&mut feed).ok()?).filter_map(Finding::of);
        failures.find(|seen| seen.flaw.fault.verdict == Verdict::RuntimeError)
    }
}

fn cause(fault: &Fault) -> String {
    let place = fault.line.map(|line| format!(" on line {line}")).unwrap_or_default();
    format!("{place}: {}.", fault.message.lines().next().unwrap_or_default().trim_end_matches('.'))
}
