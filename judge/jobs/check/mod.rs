//! Judges one answer: the core suite, a search, then confirming and shrinking what they find.

mod confirm;
mod lane;
mod likeness;
mod map;
mod reduce;
mod replay;
mod search;
mod supply;
mod verdict;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use judge_cases::{Case, Input, Value};
use judge_generator::Space;

use crate::engine::referee::{Flaw, Referee, Trial, elements};
use crate::report::Report;
use crate::resolve::options::Options;
use crate::run::answer::Answer;
use crate::run::language::{BuildError, Purpose};
use crate::run::worker::{Halt, Runnable, Worker};

/// Is told how many cases have passed, and what share of the search is done.
pub type Progress<'a> = &'a (dyn Fn(u64, f64) + Sync);

/// An input with more elements is run by itself, and is never taken for a hang.
const LARGE: usize = 1000;
/// The least time after which a case is suspected of hanging.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);

/// What to judge, and how.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub referee: &'a Referee<'a>,
    pub answer: &'a Answer,
    pub options: &'a Options,
    /// The only cases to run, in place of the core suite and the search.
    pub cases: Option<&'a [Case]>,
    pub progress: Progress<'a>,
}

impl<'a> Task<'a> {
    /// The usual task, whose progress nobody watches.
    pub fn new(referee: &'a Referee<'a>, answer: &'a Answer, options: &'a Options) -> Task<'a> {
        Task { referee, answer, options, cases: None, progress: &|_, _| {} }
    }

    /// Fills `report` with the verdict.
    pub fn run(self, report: Report) -> Report {
        self.decide(report, |check, report| check.conclude(report))
    }

    fn decide(self, report: Report, work: impl FnOnce(&Check<'_>, Report) -> Result<Report, Halt>) -> Report {
        let decided = match self.build(Purpose::Checking) {
            Ok(runnable) => work(&Check::new(self, runnable), report.clone()),
            Err(BuildError::Rejected(fault)) => Err(Halt::Unloadable(fault)),
            Err(BuildError::Undecided(error)) => Err(Halt::Undecided(error)),
        };
        match decided {
            Ok(report) => report,
            Err(Halt::Unloadable(fault)) => verdict::unrunnable(self, report, fault),
            Err(halt) => report.undecided(&halt.into_error()),
        }
    }

    /// Builds the answer, under the limits that the options or else the problem set.
    pub fn build(&self, purpose: Purpose) -> Result<Runnable, BuildError> {
        let problem = &self.referee.problem;
        let mut limits = self.answer.limits(&problem.limits);
        limits.time = self.options.time_limit.unwrap_or(limits.time);
        limits.memory = self.options.memory_limit.unwrap_or(limits.memory);
        self.answer.build(self.referee.host, &problem.signature, purpose, limits)
    }

    /// Fills `report` with what one worker does on `inputs`, in order: the last one's output, or the first failure.
    pub fn replay(self, inputs: Vec<Input>, report: Report) -> Report {
        self.decide(report, |check, report| check.replay(inputs, report))
    }
}

/// A failure, and what it takes to see it.
#[derive(Clone, Debug)]
struct Finding {
    trial: Trial,
    flaw: Flaw,
    /// The calls that must come before it.
    after: Vec<Input>,
    /// Whether it was seen once and not again.
    is_erratic: bool,
}

/// What the threads that judge one answer share.
struct Check<'a> {
    task: Task<'a>,
    runnable: Runnable,
    /// The answer without sanitizers, if that is another program.
    plain_runnable: OnceLock<Option<Runnable>>,
    /// The problem's inputs, leaning towards the constants in the answer.
    space: Option<Space>,
    cancelled: AtomicBool,
    /// Held while a wrong output or a crash is confirmed, which mostly makes another lane's needless.
    confirming: Mutex<()>,
    slowest_nanoseconds: AtomicU64,
    /// The slowest input, unless all were quick.
    laggard: Mutex<Option<(Duration, Input)>>,
    /// Whether a case that was cut short has proved merely slow, after which none is cut short.
    is_patient: AtomicBool,
}

impl<'a> Check<'a> {
    fn new(task: Task<'a>, runnable: Runnable) -> Check<'a> {
        Check {
            task,
            runnable,
            plain_runnable: OnceLock::new(),
            space: task.referee.space.clone().map(|space| space.with_constants(task.answer.text())),
            cancelled: AtomicBool::new(false),
            confirming: Mutex::new(()),
            slowest_nanoseconds: AtomicU64::new(0),
            laggard: Mutex::new(None),
            is_patient: AtomicBool::new(false),
        }
    }

    fn worker_for<'b>(&'b self, runnable: &'b Runnable) -> Worker<'b> {
        Worker::new(&self.task.referee.host.sandbox, runnable).cancelled_by(&self.cancelled)
    }

    /// The build on which time and memory are judged, if the usual one has sanitizers.
    fn plain_runnable(&self) -> Option<&Runnable> {
        let differs = |plain: &Runnable| {
            (&plain.launch.program, &plain.launch.args) != (&self.runnable.launch.program, &self.runnable.launch.args)
        };
        self.plain_runnable.get_or_init(|| self.task.build(Purpose::Timing).ok().filter(differs)).as_ref()
    }

    fn time_limit(&self) -> Duration {
        self.runnable.limits.time
    }

    fn note_slowest(&self, time: Duration) {
        self.slowest_nanoseconds.fetch_max(time.as_nanos() as u64, Ordering::Relaxed);
    }

    fn slowest(&self) -> Duration {
        Duration::from_nanos(self.slowest_nanoseconds.load(Ordering::Relaxed))
    }

    fn laggard(&self) -> MutexGuard<'_, Option<(Duration, Input)>> {
        self.laggard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How long to wait for `input` at first. What takes longer gets its whole limit alone, and so only once.
    fn patience(&self, input: &[Value]) -> Duration {
        let share = match self.is_patient.load(Ordering::Relaxed) {
            true => 1,
            false if self.would_be_a_hang(input) => 10,
            false => 3,
        };
        (self.time_limit() / share).max(LEAST_PATIENCE).min(self.time_limit())
    }

    /// While an answer has always been quick, a small input that is not is most likely a hang, which can be shrunk.
    fn would_be_a_hang(&self, input: &[Value]) -> bool {
        let is_quick = self.slowest() < (self.time_limit() / 200).max(LEAST_PATIENCE / 4);
        is_quick && !self.is_patient.load(Ordering::Relaxed) && self.may_shrink() && !is_large(input)
    }

    fn may_shrink(&self) -> bool {
        self.space.is_some() && self.task.cases.is_none()
    }
}

fn is_large(input: &[Value]) -> bool {
    elements(input) > LARGE
}
