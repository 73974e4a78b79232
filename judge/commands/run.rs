//! `judge run`.

use std::path::PathBuf;

use clap::Args;
use judge_cases::Verdict;

use super::flags::{self, Resources, Subject};
use super::{Status, print};
use crate::jobs::check::Typed;
use crate::report::{explanation, json, text};
use crate::resolve::options::Options;

/// Run an answer on one input, and show its output, its prints and the expected output
#[derive(Args)]
#[command(after_help = "Examples:
  judge run answer.py 'x = 2, y = 2'
  judge run answer.py 'x = 2, y = 2' --program case.py
  judge run knights-tour:warnsdorff '[5, 5, 0, 0]'")]
pub struct Run {
    /// A file, PROBLEM:NAME for a built-in solution, or - for standard input
    answer: String,
    /// 'x = 2, y = 2', '[2, 2]', or @FILE. Several are run in order in one worker
    #[arg(required = true, value_name = "INPUT", allow_negative_numbers = true)]
    inputs: Vec<String>,
    /// The right output for the last input, in place of the problem's
    #[arg(long, value_name = "OUTPUT", allow_hyphen_values = true)]
    expected: Option<String>,
    /// Take the inputs as generated, so that a failure is `differs` where a constraint is not understood
    #[arg(long)]
    generated: bool,
    /// Also write the answer and the inputs as a stand-alone program, to open in a debugger
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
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
        let judge = super::judge(Options { has_typed_inputs: true, ..flags::options(self.subject, self.resources) })?;
        let typed = Typed {
            inputs: self.inputs,
            expected: self.expected,
            are_generated: self.generated,
            program: self.program,
        };
        let mut reports = judge.replay(&self.answer, &typed)?;
        let written = typed.write_program(&mut reports);
        for report in reports.iter().filter(|_| !self.json) {
            if report.verdict == Verdict::Error {
                super::complain(&report.complaint())
            } else {
                print(&text::render(report))?
            }
            if let Some(program) = report.shown.as_ref().and_then(|shown| shown.program.as_ref()) {
                print(&explanation::program(program))?;
            } else if typed.program.is_none() && report.failure.as_ref().is_some_and(|it| it.input.is_some()) {
                print(&format!("  {}\n", explanation::PROGRAM_HINT))?;
            }
            print(&text::located(report).unwrap_or_default())?;
        }
        if self.json {
            print(&json::render(&reports))?;
        }
        written.map(|()| Status::of(&reports))
    }
}
