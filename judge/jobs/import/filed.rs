//! Verifies a jury's answers as their contest judged them.

use judge_cases::sorting::Arrange;
use judge_cases::{Mistake, Problem, Verdict};

use crate::engine::elements;
use crate::jobs::{Judge, Observer};
use crate::report::Report;

impl Judge {
    /// As [`Judge::verify_each`]. Verdicts that a jury filed hold only for its own tests.
    pub(crate) fn verify_as_filed(&self, problem: &Problem, observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        if !problem.has_filed_verdicts {
            return self.verify_each(problem, observer);
        }
        let mut problem = problem.clone();
        (problem.layout, problem.generator, problem.validator) = (None, None, None);
        problem.is_cross_checked = false;
        problem.constraints = Default::default();
        problem.assumptions.clear();
        problem.cases.retain(|case| case.tags.iter().all(|tag| tag != "counterexample"));
        // Its only use here is to vouch for a checker that does not take an answer file for an output.
        problem.reference.take_if(|_| problem.comparison.checker.is_none());
        let mut reports = self.verify_each(&problem, observer)?;
        for (mistake, report) in problem.mistakes.iter().rev().zip(reports.iter_mut().rev()) {
            if may_hide(report.verdict, mistake.verdict)
                && let Some(further) = self.filed_failure(&problem, mistake, observer)?
            {
                *report = further;
            }
            if counts_as(report.verdict, mistake.verdict) {
                report.expected_verdict = Some(report.verdict);
            }
        }
        Ok(reports)
    }

    /// The report on the first test, from the largest down, on which `mistake` gets its verdict.
    fn filed_failure(
        &self,
        problem: &Problem,
        mistake: &Mistake,
        observer: &dyn Observer,
    ) -> anyhow::Result<Option<Report>> {
        let mut single = problem.clone();
        (single.solutions, single.reference, single.mistakes) = (Vec::new(), None, vec![mistake.clone()]);
        let mut cases = std::mem::take(&mut single.cases);
        cases.arrange_by_key(|case| elements(&case.input));
        for case in cases.into_iter().rev() {
            single.cases = vec![case];
            let report = self.verify_each(&single, observer)?.pop();
            if report.as_ref().is_some_and(|report| counts_as(report.verdict, mistake.verdict)) {
                return Ok(report);
            }
        }
        Ok(None)
    }
}

/// The package format has no verdicts of its own for memory and output.
fn counts_as(got: Verdict, filed: Verdict) -> bool {
    use Verdict::{MemoryLimit, OutputLimit, RuntimeError, WrongAnswer};
    got == filed || matches!((got, filed), (MemoryLimit, RuntimeError) | (OutputLimit, RuntimeError | WrongAnswer))
}

/// It lets a slow answer be wrong on other tests, and one that crashes be slow or wrong.
fn may_hide(got: Verdict, filed: Verdict) -> bool {
    use Verdict::{RuntimeError, TimeLimit, WrongAnswer};
    matches!((got, filed), (WrongAnswer, TimeLimit) | (WrongAnswer | TimeLimit, RuntimeError))
}
