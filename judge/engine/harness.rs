//! Where the engine gets its executors, its oracles and the time.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use judge_generator::Space;

use super::guidance::Builds;
use super::oracle::Grading;
use super::{Oracle, Spared, Spec};
use crate::run::answer::Answer;
use crate::run::executor::{Executor, Limits, Runnable};
use crate::run::fault::Halt;
use crate::run::interface::Interface;
use crate::run::language::Purpose;

/// One answer to one problem. Each executor and oracle that it makes is fresh.
pub trait Harness: Sync {
    fn executor(&self) -> Box<dyn Executor + '_>;
    /// None if the usual executor has no sanitizers.
    fn unsanitized(&self) -> Option<Box<dyn Executor + '_>>;
    fn oracle(&self) -> Box<dyn Oracle + '_>;
    fn time_limit(&self) -> Duration;
    /// Whether a generated input may be invalid.
    fn has_gaps(&self) -> bool;
    /// Where slow inputs go, if they are not to be held against the answer.
    fn spared(&self) -> Option<&Spared> {
        None
    }
    /// The wall time since some fixed moment.
    fn now(&self) -> Duration;
}

/// A real answer, built for its problem.
pub struct Target<'a> {
    pub spec: &'a Spec<'a>,
    pub answer: Answer,
    pub runnable: Runnable,
    pub grading: Grading,
    pub spared: Option<Spared>,
    /// Built when a limit is first reached.
    unsanitized: OnceLock<Option<Runnable>>,
    pub(super) builds: Builds,
    created: Instant,
}

impl<'a> Target<'a> {
    pub fn build(spec: &'a Spec<'a>, answer: &Answer, purpose: Purpose, limits: Limits) -> Result<Self, Halt> {
        let runnable = build(spec, answer, purpose, limits)?;
        let (grading, unsanitized, created) = (Grading::Live, OnceLock::new(), Instant::now());
        Ok(Target {
            spec,
            answer: answer.clone(),
            runnable,
            grading,
            spared: None,
            unsanitized,
            builds: Builds::default(),
            created,
        })
    }

    pub fn with_grading(self, grading: Grading) -> Target<'a> {
        Target { grading, ..self }
    }

    /// The same, but if it `is_spared`, an input that it does not soon finish is left out.
    pub fn sparing(self, is_spared: bool) -> Target<'a> {
        Target { spared: is_spared.then(Spared::default), ..self }
    }

    /// The problem's inputs, leaning towards the constants in the answer.
    pub fn space(&self) -> Option<Space> {
        self.spec.space.clone().map(|space| space.with_constants(&self.answer.text()))
    }

    /// Makes every wait of its executors end at once, or no longer.
    pub fn set_cancelled(&self, is_cancelled: bool) {
        let others = self.unsanitized.get().into_iter().flatten().chain(self.builds.made());
        for runnable in others.chain([&self.runnable]) {
            runnable.cancelled.store(is_cancelled, Ordering::Relaxed);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.runnable.cancelled.load(Ordering::Relaxed)
    }
}

/// The spec's interactor is built already, and hears from the oracle of cases that are not the problem's.
fn build(spec: &Spec<'_>, answer: &Answer, purpose: Purpose, limits: Limits) -> Result<Runnable, Halt> {
    let runnable = answer.build(spec.host, Interface::from(&spec.problem), purpose, limits)?;
    Ok(runnable.talking_with(spec.interactor.clone())?)
}

impl Harness for Target<'_> {
    fn executor(&self) -> Box<dyn Executor + '_> {
        self.runnable.executor(&self.spec.host.sandbox)
    }

    fn unsanitized(&self) -> Option<Box<dyn Executor + '_>> {
        let differs = |other: &Runnable| !other.is_same_build(&self.runnable);
        let build = || build(self.spec, &self.answer, Purpose::Timing, self.runnable.limits).ok().filter(differs);
        let runnable = self.unsanitized.get_or_init(build).as_ref()?;
        runnable.cancelled.fetch_or(self.is_cancelled(), Ordering::Relaxed);
        Some(runnable.executor(&self.spec.host.sandbox))
    }

    fn oracle(&self) -> Box<dyn Oracle + '_> {
        Box::new(self.spec.oracle(self.grading))
    }

    fn time_limit(&self) -> Duration {
        self.runnable.limits.time
    }

    fn has_gaps(&self) -> bool {
        !self.spec.gaps.is_empty()
    }

    fn spared(&self) -> Option<&Spared> {
        self.spared.as_ref()
    }

    fn now(&self) -> Duration {
        self.created.elapsed()
    }
}
