//! A contest program is judged as contest sites build it, without sanitizers. A build with them explains a failure, or
//! raises a doubt where nothing checked the output.

use judge_cases::Verdict;
use judge_cases::text::shorten;

use super::Check;
use crate::engine::oracle::Effort;
use crate::engine::source::Mix;
use crate::engine::{Budget, Candidate, Engine, Feed, Finding, Judgement, Target, Timeout};
use crate::policy::{CORE_SMALLEST, OVERFLOW_TIME, SEARCH_WALL_FACTOR};
use crate::report::Report;
use crate::run::fault::Fault;
use crate::run::language::Purpose;

const LUCKY: &str = "It reads a local variable that it never set. The judge fills those with a pattern; your own build \
                     may pass by luck, and -Wall -O2 may name the variable.";

const UNCHECKED: &str =
    "A contest's build runs on past this fault, and nothing tells whether its output for this input is right.";
const WIDENED: &str = "The expected output is its own, once each int is a long long.";

impl Check<'_> {
    /// Gives a crash the line that the sanitizers see, or says what they see behind a wrong output.
    pub(super) fn sanitized_view(&self, finding: &mut Finding) -> Option<String> {
        match self.unfilled(finding) {
            Some(Judgement::Right { .. }) => return Some(LUCKY.to_owned()),
            Some(Judgement::Wrong(own)) if own.actual.is_some() && own.actual == finding.flaw.actual => {}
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
        finding.flaw.fault.line = seen.line;
        Some(format!("Its behaviour on this input is undefined{}", cause(&seen)))
    }

    /// The `accepted` report, unless the sanitizers see a fault on an input whose output may be wrong for it.
    pub(super) fn unless_undefined(&self, mut accepted: Report) -> Report {
        let Some(Finding { candidate, mut flaw, .. }) = self.smallest_undefined() else { return accepted };
        let candidate = Candidate::new(candidate.input, candidate.origin);
        let plain = self.engine.runner().next(&mut Feed::of([candidate.clone()], Timeout::Limit));
        let is_unchecked = !candidate.is_written()
            && plain.ok().flatten().is_some_and(|it| matches!(it.judgement, Judgement::Unknown));
        if is_unchecked {
            let has_one_output =
                !self.spec.problem.comparison.accepts_others() && !self.spec.problem.comparison.has_several_outputs;
            let can_widen = has_one_output && flaw.fault.message.contains("in type 'int'");
            let Some(widened) = can_widen.then(|| self.widened_output(&candidate)).flatten() else {
                flaw.doubt = Some(UNCHECKED.to_owned());
                return self.blame(Finding::new(candidate, flaw), accepted.cases);
            };
            if let Some(found) = self.held_to_output(candidate.clone(), widened) {
                let mut report = self.blame(found, accepted.cases);
                report.notes.push(WIDENED.to_owned());
                return report;
            }
        }
        let (input, cause) = (shorten(&self.spec.describe(&candidate.input), 80).into_owned(), cause(&flaw.fault));
        accepted
            .notes
            .push(format!("Another compiler may make it fail, since its behaviour on {input} is undefined{cause}"));
        accepted
    }

    fn smallest_undefined(&self) -> Option<Finding> {
        let space = self.space().filter(|_| self.spec.gaps.is_empty()).into_iter();
        let made = space.flat_map(|it| it.enumerate().take(CORE_SMALLEST).chain(it.extremes().map(|(input, _)| input)));
        self.first_undefined(self.examples().chain(made.map(Candidate::generated)))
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
    let said = fault.message.lines().next().unwrap_or_default();
    format!("{place}: {}.", said.trim_start_matches("undefined behaviour: ").trim_end_matches('.'))
}
