//! A problem's fixed suite, on which answers are scored. Nothing of any answer goes into it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::{anyhow, ensure};
use judge_cases::sorting::Arrange;
use judge_cases::{Case, Input};
use judge_generator::rank;

use super::selection::{self, DRAWN};
use super::{Member, kept, read};
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Oracle, Spec};
use crate::report::score::Group;
use crate::resolve::options::Options;

/// A run keeps its suites until they hold so many elements, of 32 bytes each. Then the oldest go.
const KEPT_ELEMENTS: usize = 4_000_000;

pub struct FixedSuite {
    /// By group. Each is ready, and a wrong output on it would be noticed.
    pub cases: Vec<(Group, Candidate)>,
    /// Of the inputs.
    pub hash: String,
    /// Whether inputs were left out since the problem's own code did not finish them in time.
    pub is_cut_short: bool,
    elements: usize,
}

type Slot = Arc<OnceLock<Result<Arc<FixedSuite>, String>>>;

/// The suites of one run, by problem. Each is made by the first thread that wants it.
#[derive(Default)]
pub struct FixedSuites(Mutex<VecDeque<(blake3::Hash, Slot)>>);

impl std::fmt::Debug for FixedSuites {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FixedSuites").finish_non_exhaustive()
    }
}

impl FixedSuites {
    pub fn of(&self, spec: &Spec<'_>, options: &Options) -> anyhow::Result<Arc<FixedSuite>> {
        let slot = self.slot(blake3::hash(format!("{:?}", spec.problem).as_bytes()));
        let make = || FixedSuite::new(spec, options).map(Arc::new).map_err(|error| format!("{error:#}"));
        slot.get_or_init(|| tracing::info_span!("fixed_suite").in_scope(make)).clone().map_err(|why| anyhow!(why))
    }

    /// A problem's files may change between runs.
    pub fn forget(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    fn slot(&self, key: blake3::Hash) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().rfind(|(known, _)| *known == key) {
            return slot.clone();
        }
        let weight = |(_, slot): &(_, Slot)| slot.get().into_iter().flatten().map(|suite| suite.elements).sum();
        let mut held: usize = slots.iter().map(weight).sum();
        while held > KEPT_ELEMENTS
            && let Some(oldest) = slots.pop_front()
        {
            held = held.saturating_sub(weight(&oldest));
        }
        let slot = Slot::default();
        slots.push_back((key, slot.clone()));
        slot
    }
}

/// The cases of a suite, and whether they are cut short.
pub(super) type Composition = (Vec<(Group, Candidate)>, bool);

impl FixedSuite {
    fn new(spec: &Spec<'_>, options: &Options) -> anyhow::Result<FixedSuite> {
        let can_judge_generated = spec.problem.reference.is_some() || spec.problem.comparison.has_a_checker();
        let (cases, is_cut_short) = match (&options.cases, spec.space.as_ref().filter(|_| can_judge_generated)) {
            (Some(path), _) => in_groups(spec, prepared(spec, &read::read(path, spec)?)?),
            (None, None) => in_groups(spec, prepared(spec, &spec.problem.cases)?),
            (None, Some(space)) => {
                let compose = || Ok(in_groups(spec, selection::generate(spec, space, options.seed)?));
                let is_timed = spec.has_file_reference() || spec.has_file_validator();
                if is_timed { kept::once(spec, options.seed, compose)? } else { compose()? }
            }
        };
        ensure!(!cases.is_empty(), "{} has no case whose output can be judged", spec.problem.id);
        let inputs: Vec<&Input> = cases.iter().map(|(_, case)| &case.input).collect();
        let hash = blake3::hash(&serde_json::to_vec(&inputs)?).to_hex()[..16].to_owned();
        let elements = cases.iter().map(|(_, it)| it.elements + it.expected.as_ref().map_or(0, |it| it.elements()));
        Ok(FixedSuite { elements: elements.sum(), hash, is_cut_short, cases })
    }
}

/// Those of `members` whose outputs can be judged, by group.
fn in_groups(spec: &Spec<'_>, (members, is_cut_short): (Vec<Member>, bool)) -> Composition {
    let oracle = spec.oracle(Grading::Live);
    let judgeable = members.into_iter().filter(|member| oracle.can_judge(&member.candidate));
    let mut cases: Vec<(Group, Candidate)> = judgeable.map(|it| (group_of(&it), it.candidate)).collect();
    // A slow answer reaches its limits last.
    cases.arrange_by_key(|(group, case)| (*group, (*group == Group::Large).then(|| rank(&case.input))));
    (cases, is_cut_short)
}

/// `cases`, with the reference's output where they have none; and whether that lost any.
fn prepared(spec: &Spec<'_>, cases: &[Case]) -> anyhow::Result<(Vec<Member>, bool)> {
    let mut candidates: Vec<Candidate> = cases.iter().map(Candidate::of_case).collect();
    spec.oracle(Grading::Stored).prepare(&mut candidates)?;
    let members = candidates.into_iter().zip(cases).map(|(candidate, case)| Member { candidate, ..Member::of(case) });
    let members: Vec<Member> = members.filter(|member| !member.candidate.is_dropped()).collect();
    let is_cut_short = members.len() < cases.len();
    Ok((members, is_cut_short))
}

fn group_of(member: &Member) -> Group {
    if member.is_documented() {
        Group::Examples
    } else if member.candidate.is_large() || member.has_a_tag_of(&["largest", "large"]) {
        Group::Large
    } else if member.has_a_tag_of(&["given"]) {
        Group::Examples
    } else if member.has_a_tag_of(&DRAWN) {
        Group::Small
    } else {
        Group::Edge
    }
}
