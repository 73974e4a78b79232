//! A problem made ready to judge with: its reference, checker, validator and generator, built and at hand.

mod loader;

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, bail};
use judge_cases::{Problem, Signature, Value, text};
use judge_generator::{Rank, Space, rank};

use self::loader::Loader;
use super::oracle::{Calibration, Hallmarks, Matcher, Member, Peer, Reach, Witnesses, reference, subsets};
use super::predicate;
use super::source::{GeneratorFile, Seeds};
use crate::host::Host;
use crate::host::sandbox::Wiring;
use crate::run::answer::{Answer, jury};
use crate::run::executor::{Executor, Outcome, Runnable};
use crate::run::fault::Halt;
use crate::run::language::Purpose;
use crate::run::worker::Referee;
use crate::run::{builtin, stdio};

/// `-v` shows this many dropped inputs, and `-vv` all.
const DROPS_SHOWN: u64 = 10;

/// What messages call the user's lines of Python.
pub(super) const ASSUMPTION: &str = "assumption";
pub(super) const ACCEPTANCE: &str = "accepting line";

/// Code that the problem trusts: a built-in, which is called in process, or a file, which needs a worker.
pub(super) enum Code<B: 'static> {
    Builtin(&'static B),
    File(Box<Runnable>),
    /// A checker that is a whole program, or the interactor where that alone decides.
    Referee(Arc<Referee>),
}

/// What all the threads that judge one problem share.
pub struct Spec<'a> {
    pub host: &'a Host,
    pub problem: Problem,
    /// The inputs that can be generated; none if only the given cases can be used.
    pub space: Option<Space>,
    /// Why a generated input may be invalid.
    pub gaps: Vec<String>,
    pub(super) reference: Option<Code<builtin::Answer>>,
    /// The other answers that stand in for an absent reference.
    pub(super) panel: Vec<Member>,
    pub(super) witnesses: Witnesses,
    pub(super) hallmarks: OnceLock<Hallmarks>,
    /// The reference as built to show overflow, once that is wanted; none if its language has no such build.
    audited: OnceLock<Option<Code<builtin::Answer>>>,
    /// The same for a reference whose shifts may overflow, and whether one has.
    capped: OnceLock<Option<Code<builtin::Answer>>>,
    pub(super) skips_loops: AtomicBool,
    /// Whether the reference is a whole program that prints spaces around a string, which are no part of it.
    pub(super) reference_pads: bool,
    pub(super) checker: Option<Code<builtin::Checker>>,
    pub interactor: Option<Arc<Referee>>,
    pub(super) validator: Option<Code<builtin::Validator>>,
    pub(super) assumption: Option<Code<builtin::Validator>>,
    pub(super) assumption_reach: Reach,
    generator: Option<Code<builtin::Generator>>,
    /// Whether the judge knows enough of the inputs to make some itself.
    makes_inputs: bool,
    pub seeds: Seeds,
    pub(super) matcher: Matcher,
    pub(super) reach: Reach,
    pub(super) calibration: OnceLock<Calibration>,
    distrusts_unanswered: AtomicBool,
    pub(super) excuses_other_outputs: AtomicBool,
    drops: AtomicU64,
}

impl<'a> Spec<'a> {
    pub fn new(host: &'a Host, mut problem: Problem) -> anyhow::Result<Spec<'a>> {
        let interactor = jury::interactor(host, &problem)?;
        // A dialogue has no one right output.
        problem.reference.take_if(|_| interactor.is_some());
        let loader = Loader { host, problem: &problem };
        let reference = problem.reference.as_ref().map(|program| loader.reference(program)).transpose()?;
        let checker = match &problem.comparison.acceptance {
            Some(line) => {
                let built = predicate::acceptance(&problem, line).and_then(|predicate| loader.build(predicate));
                Some(built.context("the accepting line cannot be used")?)
            }
            None => loader.checker()?.or_else(|| interactor.clone().map(Code::Referee)),
        };
        let validator = loader.validator()?;
        let assumption = predicate::assumption(&problem).and_then(|it| it.map(|it| loader.build(it)).transpose());
        let assumption = assumption.context("the assumption cannot be used")?;
        let mut generator = loader.load("generator", &problem.generator, builtin::generator, GeneratorFile::callee)?;
        if let Some(Code::File(runnable)) = &mut generator {
            runnable.launch.takes_arguments = runnable.wiring == Wiring::Program;
        }

        let can_generate = reference.is_some() || checker.is_some() && !problem.stated_constraints().lines.is_empty();
        let is_formless = problem.has_unknown_format();
        let gaps = if problem.is_vouched_for() || is_formless { Vec::new() } else { problem.gaps() };
        // The user's generator makes valid inputs, so the judge adds its own only where they are as sure to be.
        let is_supplied = !gaps.is_empty() && matches!(&generator, Some(Code::File(it)) if it.launch.takes_arguments);
        let (gaps, makes_inputs) = (if is_supplied { Vec::new() } else { gaps }, !is_formless && !is_supplied);
        let (audited, reference_pads, reach, assumption_reach, calibration, distrusts_unanswered, drops) =
            Default::default();
        let matcher = Matcher::of(&problem);
        let mut spec = Spec {
            host,
            problem,
            space: None,
            gaps,
            reference,
            panel: Vec::new(),
            witnesses: Witnesses::default(),
            hallmarks: OnceLock::new(),
            excuses_other_outputs: AtomicBool::new(false),
            audited,
            capped: OnceLock::new(),
            skips_loops: AtomicBool::new(false),
            reference_pads,
            checker,
            interactor,
            validator,
            generator,
            makes_inputs,
            seeds: Seeds::default(),
            matcher,
            reach,
            assumption,
            assumption_reach,
            calibration,
            distrusts_unanswered,
            drops,
        };
        spec.space = (can_generate && makes_inputs).then(|| spec.make_space()).transpose()?;
        if spec.assumption.is_some() || spec.problem.comparison.acceptance.is_some() {
            spec.try_expressions()?;
        }
        Ok(Spec { reference_pads: reference::pads(&spec), ..spec })
    }

    /// As [`Spec::new`], but without a reference inputs are generated all the same, and `peers` vote on their outputs.
    pub fn for_checking(host: &'a Host, problem: Problem, peers: &[Peer]) -> anyhow::Result<Spec<'a>> {
        let mut spec = Spec::new(host, problem)?;
        spec.panel = peers.iter().filter_map(|peer| Member::build(host, &spec.problem, peer)).collect();
        let is_worth_it = !spec.panel.is_empty() || !spec.problem.stated_constraints().lines.is_empty();
        if spec.space.is_none() && spec.makes_inputs && is_worth_it {
            spec.space = spec.make_space().inspect_err(|why| tracing::debug!("nothing is generated: {why:#}")).ok();
        }
        Ok(spec)
    }

    fn make_space(&self) -> anyhow::Result<Space> {
        let mut space = Space::new(&self.problem)?;
        if let Some(Code::Builtin(validator)) = self.validator {
            space = space.with_validator(validator.call);
        }
        if let Some(Code::Builtin(generator)) = self.generator {
            space = space.with_generator(generator.call);
        }
        if let Some(name) = &self.problem.large_inputs {
            let large =
                builtin::large_inputs(name).with_context(|| format!("the large inputs {name} are not built in"))?;
            space = space.with_large_inputs(large.call);
        }
        Ok(space)
    }

    pub(super) fn audited_reference(&'a self) -> Option<Trusted<'a>> {
        self.trusted("reference", self.audited.get_or_init(|| self.other_reference(Purpose::Auditing, Some)))
    }

    pub(super) fn capped_reference(&'a self) -> Option<Trusted<'a>> {
        let build = || self.other_reference(Purpose::Timing, |answer| subsets::with_capped_shifts(&answer));
        self.trusted("reference", self.capped.get_or_init(build))
    }

    /// The reference file after a `change`, unless that and the `purpose` make no difference.
    fn other_reference(&self, purpose: Purpose, change: fn(Answer) -> Option<Answer>) -> Option<Code<builtin::Answer>> {
        let (Some(Code::File(plain)), Some(program)) = (&self.reference, &self.problem.reference) else { return None };
        let answer = change(Answer::of_program(program, &self.problem).ok()?)?;
        let built = answer.build(self.host, &self.problem, purpose, plain.limits).ok();
        built.filter(|built| !built.is_same_build(plain)).map(|built| Code::File(Box::new(built)))
    }

    /// Whether the reference is still asked about inputs such as this.
    pub fn is_within_reach(&self, input: &[Value]) -> bool {
        self.reach.covers(input)
    }

    /// Whether the reference is a whole program, whose output hides how a value is grouped.
    pub(super) fn reference_prints(&self) -> bool {
        matches!(&self.reference, Some(Code::File(runnable)) if runnable.wiring == Wiring::Program)
    }

    pub(super) fn trusted<B>(&'a self, role: &'static str, code: &'a Option<Code<B>>) -> Option<Trusted<'a>> {
        let Some(Code::File(runnable)) = code else { return None };
        Some(self.trusting(role, runnable))
    }

    pub(super) fn trusting(&'a self, role: &'static str, runnable: &'a Runnable) -> Trusted<'a> {
        Trusted { spec: self, role, runnable, executor: runnable.executor(&self.host.sandbox) }
    }

    pub(super) fn generator_file(&'a self) -> Option<Trusted<'a>> {
        self.trusted("generator", &self.generator)
    }

    /// Whether the generator is given the seeds 1, 2, 3 and so on: it is a whole program, or all that makes inputs.
    pub fn counts_seeds(&self) -> bool {
        matches!(&self.generator, Some(Code::File(it)) if it.launch.takes_arguments || !self.makes_inputs)
    }

    /// How small `input` is.
    pub fn rank(&self, input: &[Value]) -> Rank {
        self.space.as_ref().map_or_else(|| rank(input), |space| space.rank(input))
    }

    /// `input`, short enough for a message.
    pub fn describe(&self, input: &[Value]) -> String {
        brief(&self.problem.signature, input)
    }

    pub(super) fn log_drop(&self, input: &[Value], why: &dyn Display) {
        match self.drops.fetch_add(1, Ordering::Relaxed) {
            ..DROPS_SHOWN => tracing::debug!("dropped {}: {why}", self.describe(input)),
            _ => tracing::trace!("dropped {}: {why}", self.describe(input)),
        }
    }

    /// Whether the reference is a file, and so might itself be wrong.
    pub fn has_file_reference(&self) -> bool {
        matches!(self.reference, Some(Code::File(_)))
    }

    /// Whether a validator file or an assumption drops inputs after they have been counted.
    pub fn has_file_validator(&self) -> bool {
        matches!(self.validator, Some(Code::File(_))) || self.assumption.is_some()
    }

    /// Whether a generated input that the reference cannot finish is valid, and so can test crashes and limits.
    pub(super) fn trusts_unanswered(&self) -> bool {
        !self.is_unbounded() && !self.needs_a_result() && !self.distrusts_unanswered.load(Ordering::Relaxed)
    }

    /// Once a limit that is reached on such an input has proved nothing, more of them would only cost time.
    pub(super) fn distrust_unanswered(&self) {
        self.distrusts_unanswered.store(true, Ordering::Relaxed);
    }

    /// Whether some part of the input has no known bounds.
    pub(super) fn is_unbounded(&self) -> bool {
        self.gaps.len() > self.problem.stated_constraints().unread().count()
    }
}

/// One thread's process for a file that the problem trusts.
pub(super) struct Trusted<'a> {
    pub spec: &'a Spec<'a>,
    pub role: &'static str,
    pub runnable: &'a Runnable,
    pub executor: Box<dyn Executor + 'a>,
}

impl Trusted<'_> {
    pub fn call(&mut self, input: &[Value]) -> anyhow::Result<Value> {
        let outcome = self.execute(input)?;
        self.value(input, outcome)
    }

    pub fn decide(&mut self, input: &[Value]) -> anyhow::Result<bool> {
        let outcome = self.execute(input)?;
        self.decision(input, outcome)
    }

    /// The yes or no that `outcome` stands for.
    pub fn decision(&self, input: &[Value], outcome: Outcome) -> anyhow::Result<bool> {
        match self.value(input, outcome)? {
            Value::Bool(decision) => Ok(decision),
            other => {
                bail!("the {} must return true or false, not {}", self.role, text::shorten(&other.to_string(), 60))
            }
        }
    }

    fn execute(&mut self, input: &[Value]) -> anyhow::Result<Outcome> {
        self.executor.execute_one(input, self.runnable.limits.time).map_err(|halt| self.unusable(halt))
    }

    pub fn value(&self, input: &[Value], outcome: Outcome) -> anyhow::Result<Value> {
        let (Runnable { signature, .. }, role) = (self.runnable, self.role);
        match outcome {
            Outcome::Returned(value) => Ok(value),
            Outcome::Printed(printed) => Ok(stdio::read_output(signature, &printed, None)),
            Outcome::Foreign(shown) => bail!("the {role} returned {shown}"),
            // The lines around a user's one are not theirs.
            Outcome::Failed(fault) if [ASSUMPTION, ACCEPTANCE].contains(&role) => {
                bail!("the {role} fails on {}: {}", brief(signature, input), fault.message)
            }
            Outcome::Failed(fault) => bail!("the {role} fails on {}: {fault}", brief(signature, input)),
        }
    }

    pub fn unusable(&self, halt: Halt) -> anyhow::Error {
        halt.into_error().context(format!("the {} cannot be used", self.role))
    }
}

fn brief(signature: &Signature, input: &[Value]) -> String {
    match input {
        [Value::String(text)] if signature.is_plain_text() => format!("the input {:?}", text::shorten(text, 200)),
        _ => text::shorten(&signature.describe(input), 200).into_owned(),
    }
}
