//! A suite's cases in order: written, boundary and largest ones, then small ones mixed with samples.

use std::collections::VecDeque;

use anyhow::bail;
use judge_cases::Input;
use judge_cases::sorting::Arrange;
use judge_generator::Space;

use super::Member;
use super::audit::audit;
use crate::engine::oracle::{Grading, ProblemOracle};
use crate::engine::source::{Distinct, GeneratorFile, Mix, Ordered, ParallelSamples, Seen, Source};
use crate::engine::{Batch, Candidate, Oracle, Origin, Spec, Tally};
use crate::policy::{self, SUITE_ORDERED_SHARE, SUITE_SAMPLED_SHARE, SUITE_SMALL};
use crate::report::units::counted;

/// Distinct, valid cases with their expected outputs. Their order depends only on the problem and the seed.
pub(super) struct Cases<'a> {
    spec: &'a Spec<'a>,
    oracle: ProblemOracle<'a>,
    pub seen: Seen,
    fixed: VecDeque<Member>,
    generated: Mix<'a>,
    generated_count: u64,
    dropped: Tally,
    dropped_in_a_row: usize,
}

impl<'a> Cases<'a> {
    /// # Errors
    /// If one of the problem's written cases is invalid, or contradicts the reference.
    pub fn new(spec: &'a Spec<'a>, seed: u64, jobs: usize) -> anyhow::Result<Cases<'a>> {
        let mut written: Vec<Member> = spec.problem.cases.iter().map(Member::of).collect();
        written.arrange_by_key(|member| !member.is_documented());
        let (audit, written) = audit(spec, written)?;
        // A saved counterexample may be older than the constraint that now rules it out.
        if let Some(defect) = audit.defects.iter().find(|defect| defect.is_written) {
            bail!("a case of {} is at fault: {defect}", spec.problem.id);
        }
        let edges = spec.space.iter().flat_map(|space| edges_of(space, seed));
        Ok(Cases::starting_with(spec, written.into_iter().chain(edges), seed, jobs))
    }

    /// The same with `first` in place of the written cases and the edges.
    pub fn starting_with(spec: &'a Spec<'a>, first: impl Iterator<Item = Member>, seed: u64, jobs: usize) -> Cases<'a> {
        let seen = Seen::default();
        let (fixed, mut generated) = (merged(first, &seen), Mix::by_turns(1));
        if let Some(space) = &spec.space {
            let longest = fixed.iter().map(|member| member.candidate.elements).max().unwrap_or(0);
            let samples = GeneratorFile::beside(ParallelSamples::start(space, seed, jobs, longest), spec, seed);
            generated = generated
                .with(SUITE_ORDERED_SHARE, Distinct::new(Ordered::new(space.enumerate(), 0), &seen, SUITE_SMALL))
                .with(SUITE_SAMPLED_SHARE, Distinct::new(samples, &seen, u64::MAX));
        }
        if let Some(counted) = GeneratorFile::counting(spec, seed, None).filter(|_| spec.space.is_none()) {
            generated = generated.with(1, Distinct::new(counted, &seen, u64::MAX));
        }
        let (oracle, dropped) = (spec.oracle(Grading::Stored), Tally::default());
        Cases { spec, oracle, seen, fixed, generated, generated_count: 0, dropped, dropped_in_a_row: 0 }
    }

    /// How many of the first cases are yet to be taken.
    pub fn fixed_count(&self) -> u64 {
        self.fixed.len() as u64
    }

    /// Whether an input has been left out since the problem's own code did not finish it in time.
    pub fn is_cut_short(&self) -> bool {
        self.dropped.beyond_reference + self.dropped.beyond_assumption > 0
    }

    /// Hands `take` the next `count` cases, or as many as there are, and says how many that is.
    pub fn take(&mut self, count: u64, mut take: impl FnMut(Member) -> anyhow::Result<()>) -> anyhow::Result<u64> {
        // A built-in reference gains nothing from batches, and its outputs may be huge.
        let batch_size = if self.spec.has_file_reference() { policy::SUITE_BATCH } else { 1 };
        let (mut batch, mut labels, mut taken, mut has_more) = (Batch::default(), VecDeque::new(), 0, true);
        while has_more && taken < count && self.dropped_in_a_row < policy::MOST_DROPPED_IN_A_ROW {
            let most = (count - taken).min(batch_size as u64) as usize;
            while labels.len() < most
                && !batch.is_full()
                && let Some(Member { candidate, name, tags }) = self.fixed.pop_front()
            {
                batch.push(candidate);
                labels.push_back((name, tags));
            }
            has_more = !labels.is_empty() || self.generated.fill(&mut batch, most)?;
            self.oracle.prepare(&mut batch.candidates)?;
            self.oracle.recheck(&batch.candidates)?;
            for candidate in batch.drain() {
                let (name, tags) =
                    labels.pop_front().unwrap_or_else(|| (None, vec![self.tag(candidate.origin).into()]));
                self.dropped.count_dropped(candidate.status);
                self.dropped_in_a_row += 1;
                if !candidate.is_dropped() {
                    (taken, self.dropped_in_a_row) = (taken + 1, 0);
                    take(Member { candidate, name, tags })?;
                }
            }
        }
        Ok(taken)
    }

    /// The tag of the next generated input.
    fn tag(&mut self, origin: Origin) -> &'static str {
        self.generated_count += 1;
        let early = SUITE_SMALL * u64::from(SUITE_ORDERED_SHARE + SUITE_SAMPLED_SHARE);
        match origin {
            Origin::Ordered if self.generated_count <= early => "small",
            Origin::Ordered => "enumerated",
            _ => "random",
        }
    }

    /// Whether every valid input has been taken.
    pub fn is_complete(&self) -> bool {
        self.generated.is_complete() && self.dropped == Tally::default() && self.spec.gaps.is_empty()
    }

    /// What the user should know about the cases taken so far.
    pub fn notes(&self) -> Vec<String> {
        let (
            Spec { problem, space, gaps, .. },
            Tally { beyond_reference, reference_failures, reference_overflows, .. },
        ) = (self.spec, self.dropped);
        let (beyond, failed) = (counted(beyond_reference, "input"), counted(reference_failures, "input"));
        let notes = [
            (beyond_reference > 0)
                .then(|| format!("The reference cannot reach the largest inputs, so {beyond} had to be left out.")),
            (reference_failures > 0)
                .then(|| format!("The reference failed on {failed}, taken to be invalid and left out.")),
            (reference_overflows > 0).then(|| {
                let inputs = counted(reference_overflows, "input");
                format!("The reference overflows or has undefined behaviour on {inputs}, which had to be left out; -v shows where.")
            }),
            self.spec.seeds.complaint(),
            space.as_ref().and_then(|_| self.spec.untested_promise()).map(str::to_owned),
            problem
                .comparison
                .lacks_a_checker()
                .then(|| "Several outputs may be right, but without a checker the suite admits only one.".to_owned()),
            (space.is_some() && !gaps.is_empty()).then(|| {
                format!("Some constraints are unknown, so a generated input may be invalid: {}.", gaps.join("; "))
            }),
            problem.reference.is_none().then(|| match space {
                Some(_) => "The problem has no reference, so generated cases have no expected output.".to_owned(),
                None => "The problem has no reference to generate cases with, so these are its own.".to_owned(),
            }),
        ];
        notes.into_iter().flatten().chain(self.dropped.left_out()).collect()
    }
}

/// `members`, where one that repeats an input gives its tags to the first that has it.
fn merged(members: impl Iterator<Item = Member>, seen: &Seen) -> VecDeque<Member> {
    let mut kept: VecDeque<Member> = VecDeque::new();
    for member in members {
        if seen.insert(&member.candidate.input) {
            kept.push_back(member);
        } else if let Some(first) = kept.iter_mut().find(|first| first.candidate.input == member.candidate.input) {
            let new: Vec<String> = member.tags.into_iter().filter(|tag| !first.tags.contains(tag)).collect();
            first.tags.extend(new);
        }
    }
    kept
}

/// The corners of the domain, and some typical inputs of the largest size.
fn edges_of(space: &Space, seed: u64) -> Vec<Member> {
    let mut found: Vec<(Input, String)> = space.extremes().collect();
    let largest = found.iter().map(|(input, _)| space.size_of(input)).max().unwrap_or(0);
    let typical = (0..policy::SUITE_LARGEST).filter_map(|index| space.of_size(largest, seed, index));
    found.extend(typical.map(|input| (input, "a typical input of about the largest size".to_owned())));
    found.into_iter().map(|found| edge(space, found, largest)).collect()
}

/// The member for one of the extremes, which comes with why it is one.
pub(super) fn edge(space: &Space, (input, why): (Input, String), largest: u64) -> Member {
    let tag = if is_about(space.size_of(&input), largest) { "largest" } else { "boundary" };
    Member { name: Some(why), ..Member::tagged(Candidate::generated(input), tag) }
}

/// Whether `size` counts as the `largest`.
pub(super) fn is_about(size: u64, largest: u64) -> bool {
    size >= largest - largest / 10
}
