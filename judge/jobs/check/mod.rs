//! Judges one answer: the core suite, a search, then shrinking and explaining what they find.

mod accepted;
mod again;
mod carried;
mod consistency;
mod core_suite;
mod interpreter;
mod map;
mod mistake;
mod overflow;
mod replay;
mod reseed;
mod resemblance;
mod saved_input;
mod search;
mod unaided;
mod undefined;
mod verdict;
mod widened;

use judge_cases::{Case, Input, Value, Verdict};
use judge_generator::guide::Lead;

pub use replay::Typed;

use super::{Observer, suite};
use crate::engine::{Candidate, Engine, Feed, Finding, Runner, Spec, Target, Timeout};
use crate::host::Host;
use crate::report::{Evidence, Report};
use crate::resolve::Submission;
use crate::resolve::options::Options;
use crate::run::fault::Halt;
use crate::run::interface::Interface;
use crate::run::language::Purpose;

/// What to judge, and how.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub host: &'a Host,
    pub submission: &'a Submission,
    pub options: &'a Options,
    /// Whether a failure is saved, and given a command that replays it.
    pub keeps_failure: bool,
}

/// A task whose answer is built.
struct Check<'a> {
    task: Task<'a>,
    spec: &'a Spec<'a>,
    target: &'a Target<'a>,
    engine: &'a Engine<'a>,
    /// The only cases to run, in place of the core suite and the search.
    cases: Option<&'a [Case]>,
}

impl Task<'_> {
    pub fn keeping_failure(self) -> Self {
        Task { keeps_failure: true, ..self }
    }

    pub fn check(self, observer: &dyn Observer) -> Report {
        self.decide(|check| check.conclude(observer))
    }

    /// The report of the first failure on `inputs`, each of which gets the whole time limit.
    pub fn check_on(self, inputs: impl Iterator<Item = Input>) -> Option<Report> {
        let report = self.decide(|check| {
            let mut feed = Feed::of(inputs.map(Candidate::generated), Timeout::Limit);
            let mut runner = check.engine.unsanitized_runner().unwrap_or_else(|| check.engine.runner());
            let failure = std::iter::from_fn(|| runner.next(&mut feed).transpose())
                .find_map(|it| it.map(Finding::of).transpose());
            let found = failure.transpose()?.map(|found| check.allowing_for_pypy(found)).transpose()?;
            Ok(found.map_or_else(|| self.submission.heading.report(Verdict::Accepted, None), |it| check.blame(it, 1)))
        });
        (report.verdict != Verdict::Accepted).then_some(report)
    }

    /// Builds the answer and its problem for `work`, and reports on whatever stops it.
    fn decide(self, work: impl FnOnce(&Check<'_>) -> Result<Report, Halt>) -> Report {
        let Submission { answer, problem, heading, peers, .. } = self.submission;
        let _span = tracing::info_span!("check", answer = heading.answer).entered();
        let decide = || {
            let spec = &Spec::for_checking(self.host, problem.clone(), peers)?.with_witnesses_for(answer);
            let cases = self.options.cases.as_deref().map(|path| suite::read(path, spec)).transpose()?;
            // A jury's answer owes its verdict to the build that its contest made.
            let is_filed = problem.has_filed_verdicts && heading.due.is_some();
            let purpose = if is_filed { Purpose::Timing } else { Interface::from(problem).purpose() };
            let target = Target::build(spec, answer, purpose, self.options.limits(answer, problem))?;
            let target = &target.sparing(self.options.spares_slow_answers);
            let engine = &Engine::new(target, target.space().filter(|_| cases.is_none()));
            work(&Check { task: self, spec, target, engine, cases: cases.as_deref() })
        };
        match decide() {
            Ok(report) => report,
            Err(Halt::Unloadable(fault)) => self.unloadable(fault),
            Err(halt) => heading.undecided(&halt.into_error()),
        }
    }
}

impl Check<'_> {
    fn conclude(&self, observer: &dyn Observer) -> Result<Report, Halt> {
        let excuse = self.excuse_other_outputs()?;
        let mut report = self.find_verdict(observer)?;
        report.notes.extend(excuse.filter(|_| report.verdict == Verdict::Accepted));
        Ok(report)
    }

    fn find_verdict(&self, observer: &dyn Observer) -> Result<Report, Halt> {
        if let Some(spots) = self.spec.blind_spots().filter(|_| self.space().is_some()) {
            return self.conclude_on_examples(spots);
        }
        // Where any generated input may be invalid, searching on could find nothing firmer.
        if !self.spec.gaps.is_empty() {
            return self.search_and_report(observer, self.engine);
        }
        let firm = &Engine::new(self.target, self.engine.space.clone()).setting_doubts_aside();
        Check { engine: firm, ..*self }.search_and_report(observer, self.engine)
    }

    /// A failure that was set aside is left to the `doubting` engine.
    fn search_and_report(&self, observer: &dyn Observer, doubting: &Engine<'_>) -> Result<Report, Halt> {
        let (searched, found) = tracing::info_span!("search").in_scope(|| self.search(observer))?;
        let cases = searched.tally.passed + 1;
        if let Some((found, runner)) = found {
            return self.report_failure(found, runner, cases);
        }
        if let Some(found) = self.inconsistency()? {
            return Ok(self.blame(found, cases));
        }
        match self.engine.set_aside().map(|seen| doubting.reproduce(&seen)).transpose()?.flatten() {
            Some(found) => Check { engine: doubting, ..*self }.report_failure(found, doubting.runner(), cases),
            None => Ok(self.unless_undefined(self.accepted(&searched)?)),
        }
    }

    fn report_failure(&self, found: Finding, mut runner: Runner<'_>, cases: u64) -> Result<Report, Halt> {
        if self.task.options.is_brisk {
            return Ok(self.blame(found, cases));
        }
        let lead = found.candidate.lead();
        let finding = match self.certain_failure(&found)? {
            Some(certain) => certain,
            // It is the shortest of its shape, and nothing gives the outputs for others.
            None if lead == Some(Lead::Formula) => found,
            None => match self.failure_like_the_examples()? {
                Some(likelier) => likelier,
                None => tracing::info_span!("shrink").in_scope(|| self.engine.smallest(found, &mut runner))?,
            },
        };
        let finding = self.allowing_for_pypy(self.reseeded(finding, &mut runner)?)?;
        self.spec.vouch_for(&finding)?;
        let mistake = tracing::info_span!("match_mistake").in_scope(|| self.known_mistake(&finding, runner))?;
        let (mistake, map) = (mistake.map(|mistake| mistake.explanation.clone()), self.map(&finding));
        Ok(self.failed_with_evidence(finding, verdict::Context { cases, mistake, map, shown: None, lead }))
    }

    /// The report of `found` as it stands.
    fn blame(&self, found: Finding, cases: u64) -> Report {
        self.failed_with_evidence(found, verdict::Context { cases, ..Default::default() })
    }

    fn failed_with_evidence(&self, finding: Finding, context: verdict::Context) -> Report {
        let Finding { candidate, flaw, .. } = &finding;
        let is_compared = candidate.expected.is_some() && !candidate.is_given && flaw.actual.is_some();
        let (evidence, outvoted_by) = (self.evidence(is_compared), flaw.outvoted_by.to_vec());
        let peers = if evidence == Evidence::Agreement { self.spec.peer_names() } else { Vec::new() };
        let report = self.failed(finding, context);
        Report { evidence: report.failure.is_some().then_some(evidence), peers, outvoted_by, ..report }
    }

    /// What outputs are held against, given whether other answers gave any.
    fn evidence(&self, were_peers_heard: bool) -> Evidence {
        let problem = &self.spec.problem;
        match problem.reference {
            _ if problem.comparison.has_a_checker() => Evidence::Checker,
            Some(_) => Evidence::Reference,
            None if were_peers_heard && !self.spec.is_unaided() => Evidence::Agreement,
            None => Evidence::Examples,
        }
    }

    /// The written cases.
    fn examples(&self) -> impl Iterator<Item = Candidate> {
        self.spec.problem.cases.iter().map(Candidate::of_case).filter(Candidate::is_written)
    }

    /// The output that a case expects for `input`.
    fn given_output(&self, input: &[Value]) -> Option<&Value> {
        let cases = self.cases.into_iter().flatten().chain(&self.spec.problem.cases);
        cases.filter(|case| case.input == input).find_map(|case| case.expected.as_ref())
    }

    /// Why a generated input may be invalid.
    fn open_questions(&self) -> Vec<String> {
        if self.spec.is_unaided() {
            return self
                .spec
                .blind_spots()
                .filter(|it| !it.spare_small_inputs)
                .map(|it| it.reasons)
                .unwrap_or_default();
        }
        self.spec.gaps.iter().cloned().chain(self.spec.untested_promise().map(str::to_owned)).collect()
    }

    /// Where generated inputs may be invalid, a failure on a written case settles more than a smaller one would.
    fn certain_failure(&self, found: &Finding) -> Result<Option<Finding>, Halt> {
        if self.open_questions().is_empty() {
            return Ok(None);
        }
        if found.candidate.is_written() {
            return Ok(Some(found.clone()));
        }
        self.engine.runner().first_failure(&mut Feed::of(self.examples(), Timeout::Adaptive), |_, _| true)
    }
}
