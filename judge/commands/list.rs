//! `judge list`.

use clap::Args;
use heck::ToKebabCase;
use judge_cases::Problem;
use judge_cases::sorting::Arrange;
use serde_json::json;

use super::{Status, complain, print};
use crate::report::json::document;
use crate::report::style::{STRONG, columns, harmless, paint};
use crate::report::text::suggest;
use crate::report::units::counted;
use crate::resolve::catalogue::library::Library;

/// List the built-in problems, or those of your library
#[derive(Args)]
#[command(after_help = "Examples:\n  judge list\n  judge list blind-75 --topic trees\n  judge list --library")]
pub struct List {
    /// A list or a topic, such as blind-75 or graphs
    #[arg(value_name = "LIST|TOPIC")]
    name: Option<String>,
    /// Only the topics that have these words, such as "graphs" or "sliding window"
    #[arg(long, value_name = "TOPIC")]
    topic: Option<String>,
    /// Only the problems on this list: neetcode-150 or blind-75
    #[arg(long, value_name = "LIST")]
    list: Option<String>,
    /// The problems that judge import has added, in place of the built-in ones
    #[arg(long)]
    library: bool,
    /// Print one JSON document in place of text
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut problems = if self.library { read_library() } else { Problem::builtins() };
        let lists = |problem: &Problem| problem.listing.lists.clone();
        let topic = |problem: &Problem| Vec::from_iter(problem.listing.topic.clone());
        keep(&mut problems, "list or topic", self.name.as_deref(), |it| [lists(it), topic(it)].concat())?;
        keep(&mut problems, "topic", self.topic.as_deref(), topic)?;
        keep(&mut problems, "list", self.list.as_deref(), lists)?;
        print(&match self.json {
            true => document(json!({ "problems": problems.iter().map(describe).collect::<Vec<_>>() })),
            false if problems.is_empty() => {
                format!(
                    "The library in {} is empty: judge import CLONE fills it, from a clone of doocs/leetcode.\n",
                    harmless(&Library::usual().folder.display().to_string())
                )
            }
            false => render(problems),
        })?;
        Ok(Status::Success)
    }
}

/// In order of number. One that cannot be read is reported, and does not hide the rest.
fn read_library() -> Vec<Problem> {
    let library = Library::usual();
    let read = |shelved| library.read(shelved).inspect_err(|error| complain(&format!("{error:#}"))).ok();
    let mut problems: Vec<Problem> = library.problems.iter().filter_map(read).collect();
    problems.arrange_by_key(|problem| problem.listing.number);
    problems
}

/// Keeps the problems with a `kind` of label that has the `wanted` words, however they are spelt.
fn keep(
    problems: &mut Vec<Problem>,
    kind: &str,
    wanted: Option<&str>,
    labels: impl Fn(&Problem) -> Vec<String>,
) -> anyhow::Result<()> {
    let Some(wanted) = wanted else { return Ok(()) };
    let wanted = if wanted.eq_ignore_ascii_case("dp") { "dynamic programming" } else { wanted };
    let squeezed = |text: &str| text.to_kebab_case().replace("-and-", "").replace('-', "");
    let mut known: Vec<String> = problems.iter().flat_map(&labels).map(|label| label.to_kebab_case()).collect();
    known.arrange();
    known.dedup();
    problems.retain(|problem| labels(problem).iter().any(|label| squeezed(label).contains(&squeezed(wanted))));
    anyhow::ensure!(
        !problems.is_empty(),
        "no problem has the {kind} {wanted}: {}",
        suggest(wanted, known.iter().map(String::as_str))
    );
    Ok(())
}

/// What scripts are told about a problem.
pub fn describe(problem: &Problem) -> serde_json::Value {
    json!({
        "id": problem.id,
        "number": problem.listing.number,
        "title": problem.title,
        "topic": problem.listing.topic,
        "lists": problem.listing.lists,
        "variant_of": problem.variant_of,
        "signature": problem.signature.to_string(),
        "present": problem.presentation.lines(),
        "constraints": problem.stated_constraints().lines.iter().map(|line| &line.text).collect::<Vec<_>>(),
        "solutions": problem.solutions.iter().map(|solution| &solution.name).collect::<Vec<_>>(),
        "mistakes": problem.mistakes.iter().map(|mistake| &mistake.name).collect::<Vec<_>>(),
    })
}

fn render(mut problems: Vec<Problem>) -> String {
    problems.arrange_by_key(|problem| (problem.listing.topic.clone(), problem.listing.number));
    let row = |problem: &Problem| {
        let number = problem.listing.number.map(|number| number.to_string()).unwrap_or_default();
        let choosing = if problem.variant_of.is_some() { " (choose it with --problem)" } else { "" };
        [format!("{number:>4}"), harmless(&problem.id), format!("{}{choosing}", problem.signature.name())]
    };
    let mut page = String::new();
    for topic in problems.chunk_by(|a, b| a.listing.topic == b.listing.topic) {
        page.extend(topic[0].listing.topic.iter().map(|name| format!("{}\n", paint(STRONG, harmless(name)))));
        page.extend(columns(topic.iter().map(row)).iter().map(|line| format!("  {line}\n")));
    }
    page + &format!(
        "{} · judge show PROBLEM prints one, with its solutions\n",
        counted(problems.len() as u64, "problem")
    )
}
