//! A brute force over subsets loops up to `1 << n`. From n = 31 that overflows, so the loop ends at once, with an output
//! that means nothing, where it should have taken too long. No sanitizer objects at 31, and Java's shifts never do.

use std::sync::LazyLock;
use std::sync::atomic::Ordering;

use regex::{Captures, Regex};

use super::reach::Effort;
use super::{ProblemOracle, reference};
use crate::engine::Candidate;
use crate::policy::REFERENCE_TIMEOUT;
use crate::run::answer::Answer;
use crate::run::executor::Outcome;

static SHIFT: LazyLock<Regex> = LazyLock::new(|| {
    let count = r"[A-Za-z_][\w.]*(?:\(\))?|\([\w.+\-* ]+\)";
    Regex::new(&format!(r"\b1(?<suffix>[uUlL]*)\s*<<\s*(?<count>{count})")).expect("the pattern is valid")
});

/// `reference` with each shift of 1 held to the greatest that fits; none if it has no such shift.
pub fn with_capped_shifts(reference: &Answer) -> Option<Answer> {
    let language = reference.file()?.language.about().name;
    let capped = |shift: &Captures<'_>| {
        let (suffix, count) = (&shift["suffix"], &shift["count"]);
        let most = if suffix.contains(['l', 'L']) || language == "go" { 62 } else { 30 };
        match language {
            "go" | "rust" => format!("1{suffix} << min({count}, {most})"),
            _ => format!("1{suffix} << ({count} > {most} ? {most} : {count})"),
        }
    };
    let text = reference.text();
    (language != "python" && SHIFT.is_match(&text)).then(|| reference.rewritten(&SHIFT.replace_all(&text, capped)))?
}

impl ProblemOracle<'_> {
    /// Whether the reference finished `candidate` only because a shift overflowed. It is then not asked about the like.
    pub(super) fn skipped_its_loop(&self, candidate: &Candidate) -> bool {
        let Some(mut capped) = self.spec.capped_reference() else { return false };
        if !self.spec.reach.covers(&candidate.input) && self.spec.skips_loops.load(Ordering::Relaxed) {
            return true;
        }
        let outcome = capped.executor.execute_one(&candidate.input, 2 * REFERENCE_TIMEOUT);
        let is_beyond = matches!(outcome, Ok(Outcome::Failed(fault)) if reference::is_exhaustion(&fault));
        if is_beyond {
            self.spec.reach.give_up_at(Effort::of(&candidate.input).by_length_from(31));
            self.spec.skips_loops.store(true, Ordering::Relaxed);
        }
        is_beyond
    }
}
