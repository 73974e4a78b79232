//! `judge run`.

use std::path::Path;

use anyhow::anyhow;
use clap::Args;
use judge_cases::{Input, Signature, Verdict, read_cases};

use super::flags::{self, Resources, Subject};
use super::{Status, print};
use crate::engine::referee::Referee;
use crate::jobs::Judge;
use crate::jobs::check::Task;
use crate::report::Report;
use crate::report::{json, text};
use crate::resolve::find::Named;
use crate::resolve::{Resolver, Submission};

/// Run an answer on one input, and show its output, its prints and the expected output
#[derive(Args)]
#[command(after_help = "Examples:
  judge run answer.py 'x = 2, y = 2'
  judge run knights-tour:warnsdorff '[5, 5, 0, 0]'")]
pub struct Run {
    /// A file, PROBLEM:NAME for a built-in solution, or - for standard input
    answer: String,
    /// 'x = 2, y = 2', '[2, 2]', or @FILE. Several are run in order in one worker
    #[arg(required = true, value_name = "INPUT", allow_negative_numbers = true)]
    inputs: Vec<String>,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    resources: Resources,
}

impl Run {
    pub fn run(self) -> anyhow::Result<Status> {
        let judge = super::judge(flags::options(self.subject, self.resources))?;
        let reports: Vec<Report> =
            match Resolver::new(&judge.host, &judge.options)?.submissions(&Named::new(&self.answer)) {
                Ok(submissions) => {
                    submissions.into_iter().map(|submission| replay(&judge, submission, &self.inputs)).collect()
                }
                Err(report) => vec![*report],
            };
        for report in reports.iter().filter(|_| !self.json) {
            if report.verdict == Verdict::Error {
                super::complain(&report.complaint())
            } else {
                print(&text::render(report))?
            }
        }
        if self.json {
            print(&json::render(&reports))?;
        }
        Ok(Status::of(&reports))
    }
}

fn replay(judge: &Judge, Submission { answer, problem, report }: Submission, typed: &[String]) -> Report {
    let replayed = read_inputs(&problem.signature, typed).and_then(|inputs| {
        let referee = Referee::new(&judge.host, problem)?;
        Ok(Task::new(&referee, &answer, &judge.options).replay(inputs, report.clone()))
    });
    replayed.unwrap_or_else(|error| report.undecided(&error))
}

fn read_inputs(signature: &Signature, typed: &[String]) -> anyhow::Result<Vec<Input>> {
    // `judge run answer.py 2 2` is one input, typed without quotes.
    if typed.len() > 1 && signature.parse_input(&typed[0]).is_err() {
        let joined = typed.iter().map(|word| word.trim_end_matches(',')).collect::<Vec<_>>().join(", ");
        if let Ok(input) = signature.parse_input(&joined).or_else(|_| signature.parse_input(&typed.join(" "))) {
            return Ok(vec![input]);
        }
    }
    let mut inputs = Vec::new();
    for text in typed {
        let Some(file) = text.strip_prefix('@') else {
            inputs.push(signature.parse_input(text).map_err(|cause| anyhow!("cannot read the input: {cause}"))?);
            continue;
        };
        let saved = judge_cases::text::read_file(Path::new(file))?;
        match signature.parse_input(&saved) {
            Ok(input) => inputs.push(input),
            Err(_) => inputs.extend(read_cases(&saved, file, signature)?.into_iter().map(|(_, case)| case.input)),
        }
    }
    anyhow::ensure!(!inputs.is_empty(), "there is no input in {}", typed.join(" "));
    Ok(inputs)
}
