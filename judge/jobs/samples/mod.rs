//! Judges a file of model samples, each in processes of its own, on its problem's fixed suite.

mod completion;
mod file;
mod task;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{anyhow, bail};
use judge_cases::sorting::Arrange;
use judge_cases::{Problem, Program, Verdict, text};

use self::file::{Code, Line, SampleFile};
use self::task::Problems;
use super::Judge;
use super::suite::{Exam, Extent, Marks};
use crate::engine::{Finding, Flaw};
use crate::host::sandbox::TemporaryFolder;
use crate::host::{Host, threads};
use crate::report::Arguments;
use crate::report::score::samples::{Part, Sample, Samples, Settings, Source};
use crate::report::text::{brief, brief_value};
use crate::resolve::options::Options;
use crate::run::answer::Answer;
use crate::run::fault::{Fault, Halt};
use crate::run::language::{self, Language};

/// A thread takes up to so many samples of one task at a time, which repays reading the problem.
const LARGEST_PORTION: usize = 25;
/// It takes fewer if it would not get this many turns, since the threads must end together.
const TURNS: usize = 16;
/// The characters of each part of a reason. Results are all held until the end.
const LONGEST_PART: usize = 160;

/// Whether the answer with this name is one.
pub fn is_file_of_samples(name: &str) -> bool {
    let endings = [".jsonl", ".ndjson", ".jsonl.gz"];
    endings.iter().any(|ending| name.to_lowercase().ends_with(ending)) && !Path::new(name).is_dir()
}

/// What the threads share.
struct Run<'a> {
    judge: &'a Judge,
    name: &'a str,
    file: &'a SampleFile,
    problems: Problems<'a>,
    language: &'static dyn Language,
}

impl Judge {
    /// The results of the file `name`, or of its `shard`. It tells `progress` how many samples of how many are done.
    pub(crate) fn check_samples(
        &self,
        name: &str,
        shard: Option<Part>,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> anyhow::Result<Samples> {
        let options = &self.options;
        refuse_other_options(options)?;
        let language = language::find(options.language.as_deref().unwrap_or("python"))?;
        let problems = Problems::named(options.problem.as_deref())?;
        let file = &SampleFile::read(name, options.shard)?;
        let run = Run { judge: self, name, file, problems, language };

        let (all, done) = (file.tasks.iter().map(|(_, lines)| lines.len()).sum::<usize>(), AtomicU64::new(0));
        let tick = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, all as u64);
        let portions = portions(file, (all / (TURNS * options.jobs())).clamp(1, LARGEST_PORTION));
        let judged =
            threads::map(&portions, options.jobs(), |(task_id, lines)| run.judge_portion(task_id, lines, &tick));
        let faults = file.faults.iter().map(|(line, why)| Sample { reason: Some(why.clone()), ..run.unjudged(*line) });

        let settings = Settings {
            language: language.about().name.to_owned(),
            seed: options.seed,
            score: options.score,
            time_limit: options.time_limit.map(|time| time.as_secs_f64()),
            memory_limit: options.memory_limit,
            entry: options.entry.clone(),
            accept: options.accept.clone(),
        };
        let source = Source { file: name.to_owned(), hash: file.hash.clone(), lines: file.lines, shard, settings };
        Ok(Samples::new(source, judged.into_iter().flatten().chain(faults).collect()))
    }
}

fn refuse_other_options(options: &Options) -> anyhow::Result<()> {
    if options.against.is_some() || options.statement.is_some() {
        bail!("samples need a problem that is known beforehand: make one with judge new, and name it in --problem");
    }
    if options.budget.is_some() || options.count.is_some() || options.hacks || options.exhaustive {
        bail!("samples are judged on a fixed suite, without a search: for more cases, give a suite as --cases");
    }
    Ok(())
}

/// By task, so that few suites are held at once. Each task starts a little early, so that while one thread makes its
/// suite the others have work.
fn portions(file: &SampleFile, size: usize) -> Vec<(&str, &[Line])> {
    let mut portions = Vec::new();
    for (place, (task_id, lines)) in file.tasks.iter().enumerate() {
        let turn = |number| if number == 0 { (place, false) } else { (place + 1, true) };
        portions.extend(lines.chunks(size).enumerate().map(|(number, lines)| (turn(number), (&**task_id, lines))));
    }
    portions.arrange_by_key(|(turn, _)| *turn);
    portions.into_iter().map(|(_, portion)| portion).collect()
}

impl Run<'_> {
    fn judge_portion(&self, task_id: &str, lines: &[Line], tick: &dyn Fn()) -> Vec<Sample> {
        let Judge { host, options, suites } = self.judge;
        let problem = self.problems.find(task_id).map(|problem| options.settle(problem));
        let id = problem.as_ref().ok().map(|problem| problem.id.clone());
        let unjudged = |line: &Line| Sample {
            task_id: Some(task_id.to_owned()),
            problem: id.clone(),
            ..self.unjudged(line.number)
        };
        let judged = problem.and_then(|problem| {
            // The cache keeps all that a host has built for as long as that lives, which would fill the disk.
            let host = Host::new(options.containment, host.judge_binary.clone())?;
            let exam = Exam::new(&host, &problem, options, suites)?;
            Ok(lines.iter().map(|line| self.judge_line(&exam, line, unjudged(line))).inspect(|_| tick()).collect())
        });
        judged.unwrap_or_else(|why| {
            let refused = |line| Sample { reason: Some(format!("{why:#}")), ..unjudged(line) };
            lines.iter().map(refused).inspect(|_| tick()).collect()
        })
    }

    fn unjudged(&self, line: u64) -> Sample {
        let (task_id, problem, suite, reason, score) = Default::default();
        let answer = format!("{}:{line}", self.name);
        Sample { answer, line, task_id, problem, suite, verdict: Verdict::Error, reason, score }
    }

    fn judge_line(&self, exam: &Exam<'_>, line: &Line, unjudged: Sample) -> Sample {
        let _span = tracing::info_span!("sample", line = line.number).entered();
        let (problem, wants_score) = (&exam.spec.problem, self.judge.options.score);
        let extent = if wants_score { Extent::Whole } else { Extent::UntilFailure };
        let (verdict, reason, score) = match self.answer(line, problem).and_then(|answer| exam.mark(&answer, extent)) {
            Ok(Marks { verdict, failure, score, .. }) => (verdict, failure.map(|it| describe(it, problem)), score),
            Err(Halt::Unloadable(fault)) => (fault.verdict, Some(gist(&fault.message)), exam.zero()),
            Err(halt) => (Verdict::Error, Some(gist(&format!("{:#}", halt.into_error()))), exam.zero()),
        };
        let score = Some(score).filter(|_| wants_score && verdict != Verdict::Error);
        Sample { verdict, reason, score, suite: Some(exam.suite().hash.clone()), ..unjudged }
    }

    /// It is read as a file would be, from a folder that holds nothing else.
    fn answer(&self, line: &Line, problem: &Problem) -> Result<Answer, Halt> {
        let code = match self.file.code(line)? {
            Code::Solution(text) => text,
            Code::Completion { text, prompt } => completion::whole(&text, prompt.as_deref(), self.language, problem),
        };
        let folder = TemporaryFolder::new_in(&std::env::temp_dir(), "judge-sample-")?;
        let path = folder.path().join("sample").with_extension(self.language.about().extensions[0]);
        std::fs::write(&path, code).map_err(|error| anyhow!("cannot write to a temporary file: {error}"))?;
        let program = Program::File { path: path.clone(), entry: self.judge.options.entry.clone() };
        // A sample with no answer in it has failed like any other.
        Answer::of_program(&program, problem).map_err(|why| {
            let message = format!("{why:#}").replace(&*path.to_string_lossy(), "the sample");
            Halt::Unloadable(Fault::new(Verdict::CompileError, message))
        })
    }
}

fn describe(Finding { candidate, flaw: Flaw { fault, actual, .. }, .. }: Finding, problem: &Problem) -> String {
    let outcome = match actual.zip(candidate.expected).filter(|_| !problem.comparison.accepts_others()) {
        Some((actual, expected)) => {
            let [actual, expected] = [actual, expected].map(|output| brief_value(&output, LONGEST_PART / 2));
            format!("got {actual}, expected {expected}")
        }
        None => gist(&fault.message),
    };
    format!("{}: {outcome}", gist(&brief(&Arguments::new(&problem.signature, candidate.input))))
}

fn gist(message: &str) -> String {
    text::shorten(message.lines().next().unwrap_or_default(), LONGEST_PART).into_owned()
}
