//! `judge show`.

use clap::Args;
use judge_cases::statement::Statement;
use judge_cases::{Problem, Program, text};

use super::{Status, list, print};
use crate::report::json::document;
use crate::report::style::{STRONG, columns, harmless, paint};
use crate::resolve::catalogue;
use crate::run::answer::Answer;
use crate::run::language;

/// Print a problem's statement, a starter file, or a solution's source
#[derive(Args)]
#[command(after_help = "Examples:
  judge show knight-moves
  judge show knight-moves --starter python > answer.py
  judge show knight-moves:closed-form")]
pub struct Show {
    /// A problem that is built in or in your library, a problem folder, or PROBLEM:NAME for a solution or known mistake
    problem: String,
    /// Print an empty answer in this language
    #[arg(long, value_name = "LANGUAGE")]
    starter: Option<String>,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self) -> anyhow::Result<Status> {
        let own = crate::resolve::own_name(&self.problem);
        let problem = catalogue::open(own.map_or(&self.problem, |(problem, _)| problem))?;
        let source = match (&self.starter, own) {
            (Some(language), _) => Some(language::presented::starter(language::find(language)?, (&problem).into())),
            (None, Some((_, name))) => Some(source(&problem, catalogue::own_answer(&problem, name)?.program)?),
            (None, None) => None,
        };
        print(&match source {
            _ if self.json => document(serde_json::json!({
                "problem": list::describe(&problem), "statement": problem.statement, "source": source,
            })),
            Some(source) => harmless(&source),
            None => render(&problem),
        })?;
        Ok(Status::Success)
    }
}

fn source(problem: &Problem, program: &Program) -> anyhow::Result<String> {
    Ok(Answer::of_program(program, problem)?.text().into_owned())
}

fn render(problem: &Problem) -> String {
    let documented = problem.cases.iter().filter(|case| case.is_documented());
    let example = |case: &judge_cases::Case| {
        let output = case.expected.as_ref().map(|expected| format!(" → {expected}")).unwrap_or_default();
        text::shorten(&(problem.signature.describe(&case.input) + &output), 200).into_owned()
    };
    let constraint = |line: &judge_cases::constraint::Constraint| match line.rules {
        None if !problem.is_vouched_for() => format!("{}  (not understood)", line.text),
        _ => line.text.clone(),
    };
    let comparison = &problem.comparison;
    let rules = comparison.output_rules.lines.iter().map(|line| line.text.clone());
    let solution = |solution: &judge_cases::Solution| {
        let lines =
            solution.range.iter().flat_map(|range| &range.lines).map(|line| line.text.as_str()).collect::<Vec<_>>();
        [solution.name.clone(), if lines.is_empty() { String::new() } else { format!("where {}", lines.join(" and ")) }]
    };
    let mut visible = problem.visible_signature().to_string();
    problem.presentation.class().inspect(|class| visible = visible.replace("ListNode", class.name()));
    let stored = [problem.signature.to_string()].into_iter().chain(problem.presentation.lines().iter().cloned());
    let sections: [(&str, Vec<String>); 9] = [
        ("Signature", vec![visible]),
        ("Cases are written as", stored.filter(|_| !problem.presentation.lines().is_empty()).collect()),
        ("Input", problem.layout.iter().flat_map(|layout| layout.lines().to_vec()).collect()),
        ("Constraints", problem.stated_constraints().lines.iter().map(constraint).collect()),
        ("Assumptions", problem.assumptions.clone()),
        ("Right outputs", comparison.acceptance.clone().map_or_else(|| rules.collect(), |line| vec![line])),
        ("Examples", documented.map(example).collect()),
        ("Solutions", columns(problem.solutions.iter().map(solution))),
        (
            "Known mistakes",
            columns(problem.mistakes.iter().map(|mistake| [mistake.name.clone(), mistake.explanation.clone()])),
        ),
    ];
    let html = Some(&problem.statement).filter(|text| text.contains("</p>")).and_then(|it| Statement::parse(it).ok());
    let statement = html.as_ref().map_or(&*problem.statement, Statement::text).trim_end();
    let mut page = harmless(if statement.is_empty() { &problem.title } else { statement }) + "\n";
    for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        page += &format!("\n{}\n", paint(STRONG, heading));
        page.extend(lines.iter().map(|line| format!("  {}\n", harmless(line))));
    }
    page
}
