//! `judge list`.

use clap::Args;
use judge_cases::Problem;
use serde_json::json;

use super::{Status, print};
use crate::report::json::document;
use crate::report::style::{QUIET, STRONG, paint};
use crate::report::units::counted;
use crate::resolve::catalogue::BUILTIN;

/// List the built-in problems and their solutions
#[derive(Args)]
#[command(after_help = "Example:\n  judge list")]
pub struct List {
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> anyhow::Result<Status> {
        print(&match self.json {
            true => document(json!({ "problems": BUILTIN.iter().map(describe).collect::<Vec<_>>() })),
            false => BUILTIN.iter().map(render).collect::<Vec<_>>().join("\n"),
        })?;
        Ok(Status::Success)
    }
}

/// What scripts are told about a problem.
pub fn describe(problem: &Problem) -> serde_json::Value {
    json!({
        "id": problem.id,
        "title": problem.title,
        "variant_of": problem.variant_of,
        "signature": problem.signature.to_string(),
        "constraints": problem.constraints.lines.iter().map(|line| &line.text).collect::<Vec<_>>(),
        "solutions": problem.solutions.iter().map(|solution| &solution.name).collect::<Vec<_>>(),
        "mistakes": problem.mistakes.iter().map(|mistake| &mistake.name).collect::<Vec<_>>(),
    })
}

fn render(problem: &Problem) -> String {
    let solutions: Vec<&str> = problem.solutions.iter().map(|solution| solution.name.as_str()).collect();
    let choosing = problem.variant_of.as_ref().map(|_| paint(QUIET, " (choose it with --problem)")).unwrap_or_default();
    let (id, mistakes) = (paint(STRONG, &problem.id), counted(problem.mistakes.len() as u64, "known mistake"));
    format!("{id}  {}{choosing}\n  {}\n  {} · {mistakes}\n", problem.title, problem.signature, solutions.join(", "))
}
