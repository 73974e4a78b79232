//! The results of a file of model samples. They hold no timings, so that two runs give the same.

use std::collections::{BTreeMap, HashMap};

use judge_cases::Verdict;
use judge_cases::sorting::Arrange;
use serde::{Deserialize, Serialize};

use super::Score;
use super::estimate::{self, Estimates, KS};
use super::ranking::{Ranking, Row, or_blank};
use super::table::{self, Table};
use crate::report::style::{DOUBTFUL, STRONG, harmless, paint};
use crate::report::units::{count, counted};

/// A terminal shows so many reasons why samples were not judged.
const MOST_COMPLAINTS: usize = 20;

/// A whole file's results, or a shard's. It serialises as the JSON document.
#[derive(Debug, Serialize, Deserialize)]
pub struct Samples {
    pub source: Source,
    pub pass_at_k: Estimates,
    /// In the order of their first samples.
    pub tasks: Vec<Task>,
    /// In the order of their lines.
    pub results: Vec<Sample>,
}

/// What was judged, and how.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub file: String,
    /// Of its lines.
    pub hash: String,
    /// Its lines that are not blank, over all shards.
    pub lines: u64,
    pub shard: Option<Part>,
    pub settings: Settings,
}

/// The Kth of N shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub number: u64,
    pub of: u64,
}

/// The options that verdicts depend on, by the names of their flags. Those that choose cases show in a suite's hash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub language: String,
    pub seed: u64,
    pub score: bool,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub entry: Option<String>,
    pub accept: Option<String>,
}

/// One line's result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    /// `FILE:LINE`.
    pub answer: String,
    pub line: u64,
    /// None for a line that is no sample.
    pub task_id: Option<String>,
    pub problem: Option<String>,
    /// The hash of the suite that it was held to; none if its task has no suite.
    pub suite: Option<String>,
    pub verdict: Verdict,
    /// The failure, or why there is no verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
}

/// The samples with one `task_id`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Task {
    pub task_id: String,
    pub problem: Option<String>,
    pub samples: u64,
    pub passed: u64,
    /// Empty if the task could not be judged.
    pub pass_at_k: Estimates,
}

impl Samples {
    pub fn new(source: Source, mut results: Vec<Sample>) -> Samples {
        results.arrange_by_key(|sample| sample.line);
        // Where not one sample could be judged, as without a compiler, 0% would say nothing of the model.
        let has_verdicts = results.iter().any(|sample| sample.verdict != Verdict::Error);
        let (mut groups, mut places) = (Vec::<(&str, Vec<&Sample>)>::new(), HashMap::new());
        for (id, sample) in results.iter().filter_map(|sample| Some((sample.task_id.as_deref()?, sample))) {
            let place = *places.entry(id).or_insert(groups.len());
            groups.resize(groups.len().max(place + 1), (id, Vec::new()));
            groups[place].1.push(sample);
        }
        let task = |(id, own): (&str, Vec<&Sample>)| {
            let passed = own.iter().filter(|sample| sample.verdict == Verdict::Accepted).count() as u64;
            let (samples, is_judged) = (own.len() as u64, has_verdicts && own.iter().any(|it| it.suite.is_some()));
            let pass_at_k = if is_judged { estimate::of_task(samples, passed) } else { Estimates::new() };
            Task { task_id: id.to_owned(), problem: own[0].problem.clone(), samples, passed, pass_at_k }
        };
        let tasks: Vec<Task> = groups.into_iter().map(task).collect();
        let judged: Vec<&Estimates> = tasks.iter().map(|task| &task.pass_at_k).filter(|it| !it.is_empty()).collect();
        Samples { source, pass_at_k: estimate::mean(&judged), tasks, results }
    }

    pub fn ranking(&self) -> Ranking<'_> {
        Ranking::new(self.results.iter().map(|sample| Row {
            is_foreign: false,
            answer: &sample.answer,
            name: sample.answer.clone(),
            problem: sample.problem.as_deref().or(sample.task_id.as_deref()),
            language: Some(&self.source.settings.language),
            entry: None,
            verdict: sample.verdict,
            score: sample.score.as_ref(),
            detail: or_blank(sample.reason.as_ref()),
        }))
    }

    /// A row for each task.
    pub fn table(&self) -> Table {
        let cells = |task: &Task| {
            let problem = or_blank(task.problem.as_ref().filter(|id| **id != task.task_id));
            let passed = or_blank((!task.pass_at_k.is_empty()).then(|| count(task.passed)));
            let estimates = KS.map(|k| or_blank(task.pass_at_k.get(&estimate::name(k)).map(|it| percent(*it))));
            [task.task_id.clone(), problem, count(task.samples), passed].into_iter().chain(estimates).collect()
        };
        let headings = ["task", "problem", "samples", "passed"].map(str::to_owned).into_iter();
        Table::new(headings.chain(KS.map(estimate::name)), self.tasks.iter().map(cells).collect()).without(&[])
    }

    /// How many samples got each verdict, what the estimates leave out, and last the estimates.
    pub fn conclusions(&self) -> Vec<String> {
        let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
        self.results.iter().for_each(|sample| *counts.entry(sample.verdict).or_default() += 1);
        let tally = Vec::from_iter(counts.iter().map(|(verdict, n)| format!("{} {verdict}", count(*n)))).join(" · ");
        let unjudged = self.tasks.iter().filter(|task| task.pass_at_k.is_empty()).count() as u64;
        let is_open = |it: &&Sample| it.suite.is_some() && matches!(it.verdict, Verdict::Error | Verdict::Differs);
        let open = self.results.iter().filter(is_open).count() as u64;
        let estimates = self.pass_at_k.iter().map(|(name, estimate)| format!("{name} {}", percent(*estimate)));
        let (estimates, judged) = (Vec::from_iter(estimates).join(" · "), self.tasks.len() as u64 - unjudged);
        let lines = [
            Some(if tally.is_empty() { "no samples".to_owned() } else { tally }),
            self.source.shard.map(|Part { number, of }| {
                format!("This is shard {number}/{of}: judge merge puts the JSON results of all shards together.")
            }),
            (unjudged > 0)
                .then(|| format!("pass@k leaves out {} that could not be judged.", counted(unjudged, "task"))),
            (open > 0 && judged > 0)
                .then(|| format!("pass@k counts {} without a firm verdict as not passed.", counted(open, "sample"))),
            (judged > 0).then(|| format!("{estimates} over {}", counted(judged, "task"))),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn text(&self) -> String {
        let mut conclusions = self.conclusions();
        let last = conclusions.pop().map(|last| paint(STRONG, last));
        let lines = self.complaints().into_iter().chain(conclusions).chain(last);
        self.table().text() + &lines.map(|line| line + "\n").collect::<String>()
    }

    pub fn markdown(&self) -> String {
        table::markdown(&[self.table(), self.ranking().table()], &self.conclusions())
    }

    /// Why lines were not judged. Samples with one reason share a line.
    fn complaints(&self) -> Vec<String> {
        let mut reasons: HashMap<(&str, Option<u64>), (&Sample, u64)> = HashMap::new();
        for sample in self.results.iter().filter(|sample| sample.verdict == Verdict::Error) {
            let own_line = Some(sample.line).filter(|_| sample.task_id.is_none());
            reasons.entry((sample.reason.as_deref().unwrap_or_default(), own_line)).or_insert((sample, 0)).1 += 1;
        }
        let mut reasons = Vec::from_iter(reasons);
        reasons.arrange_by_key(|(_, (first, _))| first.line);
        let hidden = reasons.iter().skip(MOST_COMPLAINTS).map(|(_, (_, samples))| samples).sum::<u64>();
        let line = |((reason, _), (first, samples)): ((&str, _), (&Sample, u64))| {
            let more = or_blank((samples > 1).then(|| format!(" and {} more", count(samples - 1))));
            harmless(&format!("line {}{more}: {reason}", first.line)).replace('\n', " ")
        };
        let rest = (hidden > 0).then(|| format!("and {}, which --json lists", counted(hidden, "more line")));
        let lines = reasons.into_iter().take(MOST_COMPLAINTS).map(line).chain(rest);
        lines.map(|line| format!("{} {line}", paint(DOUBTFUL, '!'))).collect()
    }
}

fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}
