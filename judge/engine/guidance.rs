//! Which guides search for an answer's faults, and the builds that they run.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::Duration;

use judge_generator::Space;
use judge_generator::guide::{Profile, Sources, Subject, Technique};

use super::Target;
use super::laboratory::Laboratory;
use super::source::{Guided, Mix};
use super::spec::Code;
use crate::policy::{GUIDE_SHARES, MOST_COUNTED_TIME, MOST_WATCHED_TIME};
use crate::run::answer::Answer;
use crate::run::executor::Runnable;
use crate::run::language::{Probe, Purpose, Watch};

/// Each is made when it is first needed.
#[derive(Default)]
pub(super) struct Builds {
    reference: OnceLock<Option<Answer>>,
    answer_steps: OnceLock<Option<Runnable>>,
    answer_space: OnceLock<Option<Runnable>>,
    answer_operands: OnceLock<Option<Runnable>>,
    reference_operands: OnceLock<Option<Runnable>>,
}

impl Builds {
    pub fn made(&self) -> impl Iterator<Item = &Runnable> {
        [&self.answer_steps, &self.answer_space, &self.answer_operands, &self.reference_operands]
            .into_iter()
            .filter_map(|it| it.get()?.as_ref())
    }
}

impl<'a> Target<'a> {
    /// `mix` with a guide for each technique that `is_wanted` and can apply. Each may use the whole `allowance`.
    pub fn guides(
        &'a self,
        mix: Mix<'a>,
        space: &Space,
        is_wanted: impl Fn(Technique) -> bool,
        seed: u64,
        allowance: Duration,
    ) -> Mix<'a> {
        // Where any input may be invalid, a rarer failure is no firmer.
        let is_open = self.spec.gaps.is_empty() && self.spec.interactor.is_none();
        let can_apply = |technique| match technique {
            Technique::Lengthening => self.spec.reach.is_bounded() && !self.answer.is_python(),
            Technique::Lookalikes | Technique::Targets => !self.spec.is_unaided(),
            _ => true,
        };
        let chosen = GUIDE_SHARES.into_iter().filter(|&(it, _)| is_open && is_wanted(it) && can_apply(it));
        chosen
            .fold(mix, |mix, (technique, share)| mix.with(share, Guided::new(self, space, technique, seed, allowance)))
    }

    /// How its work and its space grow; none if its steps cannot be counted.
    pub fn profile(&'a self, seed: u64) -> Option<Profile> {
        self.spec.space.as_ref()?.profile(self.sources(), seed, &mut Laboratory::careful(self))
    }

    pub(super) fn sources(&self) -> Sources<'_> {
        let [answer, reference] = [Some(&self.answer), self.reference()]
            .map(|it| it.and_then(Answer::file).map_or("", |file| &*file.outline.code));
        Sources { answer, reference }
    }

    /// The problem's reference, if it is a file.
    fn reference(&self) -> Option<&Answer> {
        let problem = &self.spec.problem;
        let read =
            || Answer::of_program(problem.reference.as_ref().filter(|_| self.spec.has_file_reference())?, problem).ok();
        self.builds.reference.get_or_init(read).as_ref()
    }

    /// What the traces of `subject` record; none if it has none.
    pub(super) fn probe(&self, subject: Subject) -> Option<Probe> {
        let (answer, watch) = match subject {
            Subject::AnswerSteps => (&self.answer, Watch::Steps),
            Subject::AnswerSpace => (&self.answer, Watch::Space),
            Subject::AnswerOperands => (&self.answer, Watch::Operands),
            Subject::ReferenceOperands => (self.reference()?, Watch::Operands),
            Subject::Answer | Subject::Reference => return None,
        };
        // A whole program's first steps fill its tables and read its input.
        let is_brief = watch == Watch::Operands && !self.spec.problem.signature.is_plain_text();
        let most = if is_brief { MOST_WATCHED_TIME } else { MOST_COUNTED_TIME };
        Some(Probe { watch, most_steps: most.div_duration_f64(answer.step_time()?) as u64 })
    }

    pub(super) fn built_for(&self, subject: Subject) -> Option<&Runnable> {
        let (answer, slot) = match (subject, &self.spec.reference) {
            (Subject::Answer, _) => return Some(&self.runnable),
            (Subject::Reference, Some(Code::File(runnable))) => return Some(runnable),
            (Subject::Reference, _) => return None,
            (Subject::AnswerSteps, _) => (&self.answer, &self.builds.answer_steps),
            (Subject::AnswerSpace, _) => (&self.answer, &self.builds.answer_space),
            (Subject::AnswerOperands, _) => (&self.answer, &self.builds.answer_operands),
            (Subject::ReferenceOperands, _) => (self.reference()?, &self.builds.reference_operands),
        };
        let build = || {
            let purpose = Purpose::Probing(self.probe(subject).filter(|_| !self.is_cancelled())?);
            let built = answer.build(self.spec.host, &self.spec.problem, purpose, self.runnable.limits);
            built.map_err(|halt| tracing::debug!("{subject:?} cannot be built: {:#}", halt.into_error())).ok()
        };
        let runnable = slot.get_or_init(build).as_ref()?;
        runnable.cancelled.fetch_or(self.is_cancelled(), Ordering::Relaxed);
        Some(runnable)
    }
}
