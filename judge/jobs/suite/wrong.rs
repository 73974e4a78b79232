//! The wrong answers that a suite should catch, and the cases that catch each.

use anyhow::{Context, anyhow, ensure};
use judge_cases::Verdict;
use judge_cases::sorting::Arrange;
use judge_generator::rank;

use super::{Format, Member};
use crate::engine::{Candidate, Engine, Feed, Finding, Flaw, Origin, Runner, Spec, Status, Target, Timeout};
use crate::host::threads;
use crate::jobs::Judge;
use crate::report::{Arguments, Failure, Heading, Report};
use crate::resolve::{Submission, find};
use crate::run::fault::Halt;
use crate::run::language::Purpose;

/// A known mistake, or one of the user's own wrong answers, ready to run.
pub(super) struct WrongAnswer<'a> {
    /// What messages call it.
    pub name: String,
    pub target: Target<'a>,
    /// Whether the user named it.
    pub is_given: bool,
    heading: Heading,
}

/// A case on which an answer fails even as the first case of a fresh process, as other judges would run it.
#[derive(Clone, Debug)]
pub(super) struct Catch {
    pub position: usize,
    pub flaw: Flaw,
}

/// The wrong answers to one problem.
pub(super) struct WrongAnswers<'a> {
    pub spec: &'a Spec<'a>,
    pub all: Vec<WrongAnswer<'a>>,
    /// On the known mistakes that cannot be run here.
    absent: Vec<Report>,
    jobs: usize,
}

impl<'a> WrongAnswers<'a> {
    /// The problem's known mistakes, then the answers that `kill` names.
    pub fn new(judge: &Judge, spec: &'a Spec<'a>, kill: &[String], format: Format) -> anyhow::Result<Self> {
        let (resolver, problem) = (judge.resolver()?, &spec.problem);
        let build = |name, Submission { answer, heading, .. }| -> anyhow::Result<WrongAnswer<'a>> {
            let purpose = if problem.signature.is_plain_text() { Purpose::Timing } else { format.purpose() };
            let target = Target::build(spec, &answer, purpose, judge.options.limits(&answer, problem));
            let target = target.map_err(Halt::into_error)?.with_grading(format.grading());
            Ok(WrongAnswer { name, target, is_given: false, heading })
        };
        let (mut all, mut absent) = (Vec::new(), Vec::new());
        for mistake in &problem.mistakes {
            let heading = resolver.heading(&format!("{}:{}", problem.id, mistake.name));
            let submission = resolver.own(problem.clone(), &mistake.name, &heading);
            match submission.and_then(|submission| build(mistake.name.clone(), submission)) {
                Ok(answer) => all.push(answer),
                Err(error) => absent.push(heading.undecided(&error)),
            }
        }
        let known = all.len();
        for named in find::expand(kill) {
            let submissions = match resolver.submissions(&named) {
                Err(report) if report.verdict == Verdict::Skipped => continue,
                found => found.map_err(|report| anyhow!(report.complaint()))?,
            };
            for submission in submissions {
                let answer = build(submission.name(), submission).with_context(|| named.name.clone())?;
                all.push(WrongAnswer { is_given: true, ..answer });
            }
        }
        ensure!(kill.is_empty() || all.len() > known, "there are no answers in {}", kill.join(", "));
        Ok(WrongAnswers { spec, all, absent, jobs: judge.options.jobs() })
    }

    /// What `examine` makes of each, in order. They are shared out among threads.
    pub fn each<T: Send>(
        &self,
        examine: impl Fn(&WrongAnswer<'_>) -> anyhow::Result<T> + Sync,
    ) -> anyhow::Result<Vec<T>> {
        threads::map(&self.all, self.jobs, examine).into_iter().collect()
    }

    /// A report on each, given its catch among `members`, or else why it has none.
    pub fn reports(&self, members: &[Member], catches: &[Option<Catch>], reasons: &[String]) -> Vec<Report> {
        let report = |(number, (answer, catch)): (usize, (&WrongAnswer<'_>, &Option<Catch>))| {
            let verdict = catch.as_ref().map_or(Verdict::Accepted, |catch| catch.flaw.fault.verdict);
            let failure = catch.as_ref().map(|catch| self.failure(&members[catch.position], &catch.flaw));
            let reason = reasons.get(number).filter(|_| catch.is_none()).cloned();
            Report { cases: members.len() as u64, failure, ..answer.heading.report(verdict, reason) }
        };
        self.all.iter().zip(catches).enumerate().map(report).chain(self.absent.iter().cloned()).collect()
    }

    fn failure(&self, member: &Member, flaw: &Flaw) -> Failure {
        Failure {
            input: Some(Arguments::new(&self.spec.problem.signature, member.candidate.input.clone())),
            expected: member.candidate.expected.clone(),
            actual: flaw.actual.clone(),
            message: flaw.fault.message.clone(),
            line: flaw.fault.line,
            case: member.name.clone(),
            ..Failure::default()
        }
    }
}

impl WrongAnswer<'_> {
    pub fn smallest_catch(&self, members: &[Member]) -> anyhow::Result<Option<Catch>> {
        Ok(self.catches_by_size(members, |_| true)?.pop())
    }

    /// As [`WrongAnswer::catches`], trying the smallest of `members` first.
    pub fn catches_by_size(
        &self,
        members: &[Member],
        are_enough: impl Fn(&[Catch]) -> bool,
    ) -> anyhow::Result<Vec<Catch>> {
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.arrange_by_key(|&position| rank(&members[position].candidate.input));
        let catches = self.catches(order.iter().map(|&position| members[position].candidate.clone()), are_enough)?;
        Ok(catches.into_iter().map(|catch| Catch { position: order[catch.position], ..catch }).collect())
    }

    /// The catches among a suite's `cases`, in order, until they `are_enough`.
    pub fn catches(
        &self,
        cases: impl Iterator<Item = Candidate>,
        are_enough: impl Fn(&[Catch]) -> bool,
    ) -> anyhow::Result<Vec<Catch>> {
        let engine = Engine::new(&self.target, None);
        // A suite is taken as it is written, as other judges would take it.
        let as_written = |case| Candidate { status: Status::Ready, origin: Origin::Written, ..case };
        let mut feed = Feed::of(cases.map(as_written), Timeout::Limit);
        let (mut runner, mut catches) = (engine.runner(), Vec::<Catch>::new());
        while let Some((passed, found)) = next_catch(&engine, &mut runner, &mut feed).map_err(|it| self.unusable(it))? {
            let position = catches.last().map_or(0, |last| last.position + 1) + passed;
            catches.push(Catch { position, flaw: found.flaw });
            if are_enough(&catches) {
                break;
            }
        }
        Ok(catches)
    }

    pub fn unusable(&self, halt: Halt) -> anyhow::Error {
        halt.into_error().context(format!("{} cannot be run", self.name))
    }
}

/// The next failure in `feed` that shows alone, and how many candidates came before it.
pub(super) fn next_catch(
    engine: &Engine<'_>,
    runner: &mut Runner<'_>,
    feed: &mut Feed<'_>,
) -> Result<Option<(usize, Finding)>, Halt> {
    let mut before = 0;
    while let Some(evaluation) = runner.next(feed)? {
        match Finding::of(evaluation).map(|seen| engine.reproduce(&seen)).transpose()?.flatten() {
            Some(found) if found.flaw.fault.verdict == Verdict::Error => {
                return Err(Halt::Unloadable(found.flaw.fault));
            }
            Some(found) => return Ok(Some((before, found))),
            None => before += 1,
        }
    }
    Ok(None)
}
