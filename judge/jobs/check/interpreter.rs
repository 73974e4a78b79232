//! Contest sites offer PyPy, and the judge runs CPython. A limit that only the slower one would reach proves nothing.

use judge_cases::Verdict;

use super::Check;
use crate::engine::oracle::Effort;
use crate::engine::{Candidate, Finding};
use crate::policy::PYPY_SIZE_DIVISOR;
use crate::run::fault::Halt;

pub(super) const SLOWER_THAN_PYPY: &str = "It runs here in CPython, and contests offer PyPy, which may be many times faster and \
                                smaller. To hold it to a limit all the same, give --time-limit or --memory-limit.";

impl Check<'_> {
    /// `finding`, in doubt if it is a limit that PyPy may not reach; or the same failure on a much smaller input.
    pub(super) fn allowing_for_pypy(&self, mut finding: Finding) -> Result<Finding, Halt> {
        let (Finding { candidate, flaw, .. }, options) = (&finding, self.task.options);
        let is_asked_for = match flaw.fault.verdict {
            Verdict::TimeLimit => options.time_limit.is_some(),
            Verdict::MemoryLimit => options.memory_limit.is_some(),
            _ => return Ok(finding),
        };
        let is_python = self.target.answer.is_python();
        let is_open = is_python && self.spec.problem.layout.is_some() && !is_asked_for && !candidate.is_written();
        let effort = Effort::of(&candidate.input);
        let Some(space) = self.space().filter(|_| is_open && !effort.is_trivial()) else { return Ok(finding) };
        let size = space.ladder().last().copied().unwrap_or(0) / PYPY_SIZE_DIVISOR;
        if space.size_of(&candidate.input) <= size {
            return Ok(finding);
        }
        if let Some(smaller) = space.of_size(size, options.seed, 0).map(Candidate::generated)
            && self.spec.oracle(self.target.grading).objection(&smaller.input)?.is_none()
            && let Some(found) = self.engine.reproduce(&Finding::new(smaller, flaw.clone()))?
        {
            return Ok(found);
        }
        finding.flaw.doubt.get_or_insert_with(|| SLOWER_THAN_PYPY.to_owned());
        Ok(finding)
    }
}
