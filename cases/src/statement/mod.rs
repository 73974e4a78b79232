//! Turning a pasted problem page into a problem.
//!
//! ```
//! use judge_cases::statement::Statement;
//!
//! let page = "Return the largest.\nInput: nums = [1,3]\nOutput: 3\nConstraints:\n1 <= nums.length <= 105";
//! let reading = Statement::parse(page)?.problem("largest", "largest(nums: int[]) -> int".parse()?);
//! assert_eq!(reading.problem.constraints.lines[0].text, "1 <= nums.length <= 10^5");
//! assert_eq!(reading.problem.cases.len(), 1);
//! # Ok::<(), String>(())
//! ```

mod comparison;
mod constraints;
mod contest;
mod facts;
mod guessing;
mod hints;
mod infer;
mod line;
mod list;
mod markup;
mod names;
mod order;
mod outputs;
mod page;
mod powers;
mod premise;
mod presented;
mod promises;
mod qualities;
mod told;
mod typing;

use bytesize::ByteSize;
pub use contest::ContestPage;
pub use infer::{Hint, Sketch};
use markup::Visible;
use names::{Renaming, with_our_methods};
use page::Page;

use crate::case::Fault;
use crate::case::paste::{self, Example};
use crate::case::prefix::Prefix;
use crate::text::pattern;
use crate::{Case, Presentation, Problem, Signature};

const MAX_SIZE: ByteSize = ByteSize::mib(1);

/// A problem's page, cut into its parts.
#[derive(Clone, Debug)]
pub struct Statement {
    source: String,
    visible: Visible,
    page: Page,
    examples: Vec<Result<Example, Fault>>,
}

/// A problem made from a statement, with what its user should know about how that went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The problem, which has no reference yet.
    pub problem: Problem,
    /// Each choice that was made, as a sentence.
    pub notes: Vec<String>,
    /// Each example that could not be read: its line and the cause.
    pub unread_examples: Vec<(usize, String)>,
}

impl Statement {
    /// Cuts a page into description, examples and constraints.
    ///
    /// # Errors
    /// The text is empty, or longer than 1 MiB.
    pub fn parse(text: &str) -> Result<Statement, String> {
        if text.len() as u64 > MAX_SIZE.0 {
            return Err(format!("the statement is longer than the limit of {MAX_SIZE}"));
        }
        let mut visible = Visible::of(text);
        if paste::first_label(&visible.text).is_none() {
            visible.text = paste::labelling_arrows(&visible.text);
        }
        if paste::first_label(&visible.text).is_none() {
            visible.text += &told::examples(&visible.text);
        }
        if visible.text.trim().is_empty() {
            return Err("the statement is empty".into());
        }
        let (page, examples) = (Page::cut(&visible.text), paste::examples(&visible.text));
        Ok(Statement { source: text.to_owned(), visible, page, examples })
    }

    /// The page as plain text.
    pub fn text(&self) -> &str {
        &self.visible.text
    }

    /// What the first example calls its arguments; empty for one that it does not name.
    pub fn argument_names(&self) -> Vec<&str> {
        let arguments = self.examples.iter().flatten().take(1).flat_map(|example| &example.arguments.0);
        arguments.map(|(name, _)| name.as_deref().unwrap_or_default()).collect()
    }

    /// Like [`Statement::problem`], where answers see the stored values through a `presentation`.
    pub fn presented_problem(&self, id: &str, signature: Signature, presentation: Presentation) -> Reading {
        let mut stored = self.clone();
        stored.examples = paste::examples(&presentation.respell(self.text()));
        let lists_output = signature.members().any(|function| matches!(function.returns, crate::Type::List(_)));
        let mut examples: Vec<&mut Example> = stored.examples.iter_mut().flatten().collect();
        presented::restate(&mut stored.page, &mut examples, &presentation, lists_output);
        let mut reading = stored.problem(id, signature);
        reading.notes.extend(presentation.lines().iter().map(|line| format!("Answers see it so: `{line}`.")));
        if presentation.lines().iter().any(|line| line.ends_with("is a graph")) && presentation.takes_nodes() {
            let comparison = &mut reading.problem.comparison;
            (comparison.unordered_levels, comparison.keeps_outer_order) = (usize::MAX, true);
        }
        reading.problem.presentation = presentation;
        reading
    }

    /// The problem that this page poses to answers with `signature`.
    pub fn problem(&self, id: &str, signature: Signature) -> Reading {
        let renaming = match &signature {
            Signature::Function(_) => Renaming::between(self.examples.iter().flatten(), &signature),
            Signature::Design(design) => Renaming::of_methods(&self.page, design),
        };
        let page = renaming.page(&self.page);
        let mut reading =
            Reading { problem: Problem::new(id, signature), notes: renaming.notes(), unread_examples: Vec::new() };
        let Reading { problem, notes, unread_examples } = &mut reading;
        for (number, example) in (1..).zip(&self.examples) {
            match example.clone().and_then(|example| documented(example, &renaming, &problem.signature)) {
                Ok(case) => problem.cases.push(Case { name: Some(format!("example {number}")), ..case }),
                Err((line, cause)) => unread_examples.push((self.visible.origin(line), cause)),
            }
        }
        problem.constraints = constraints::read(&page, &problem.signature, &problem.cases, notes);
        problem.comparison = comparison::propose(&page, &problem.signature, &problem.cases, notes);
        comparison::leave_out_ties(&page, problem, notes);
        if problem.signature.members().any(|function| function.prefix().is_some()) {
            notes.push("The output is the start of the list, as many items as the answer returns.".into());
            if problem.comparison.unordered_levels == 0 && !keeps_order(&page) {
                problem.comparison.unordered_levels = 1;
                notes.push("They may come in any order, since the page fixes none.".into());
            }
        } else if pattern!(r"(?im)^\W*output\W*-?\d+\s*,\s*\w+\s*=\s*\[").is_match(self.text()) {
            notes.push("Only the returned number is checked, not what the examples show being left in a list.".into());
        }
        problem.title = self.page.title.clone().unwrap_or_else(|| id.to_owned());
        problem.statement = self.source.clone();
        reading
    }
}

/// Whether the page fixes the order of the items that are left at the start of a list.
fn keeps_order(page: &Page) -> bool {
    let frees = pattern!(
        r"(?i)\border\b[^.;]*\b(?:may|can) (?:be )?(?:change|differ|alter)|\b(?:may|can|free to) (?:change the order|reorder|rearrange)|\b(?:any|a different) order\b"
    );
    let fixes = pattern!(r"(?i)\b(?:order|sorted|consecutive|adjacent|runs?|groups?|followed by)\b");
    page.says(fixes) && !page.says(frees)
}

fn documented(example: Example, renaming: &Renaming, signature: &Signature) -> Result<Case, Fault> {
    let Example { line, arguments, output, prefix } = example;
    let output = Prefix::or(prefix, output, signature);
    let case = renaming
        .arguments(with_our_methods(arguments, signature))
        .conform(signature)
        .and_then(|input| Case::conformed(input, output, signature));
    case.map(|case| Case { tags: vec!["documented".into()], ..case }).map_err(|cause| (line, cause))
}
