//! Turning a contest's page into a problem whose answers are whole programs.

mod format;
mod limits;
mod outputs;
mod page;
mod phrase;
mod rules;
mod trial;

use page::{Page, Sample};
use trial::Trial;

use super::{MAX_SIZE, Reading};
use crate::{Case, Problem, Signature, Value};

/// A page of AtCoder, Codeforces or Kattis: saved HTML, Markdown, TeX, or text copied from a browser.
///
/// ```
/// # use judge_cases::statement::ContestPage;
/// let text = "Constraints\n1 \\le N \\le 9\nInput\nN\nOutput\nPrint 2N.\nSample Input 1\n4\nSample Output 1\n8";
/// let problem = ContestPage::parse(text)?.unwrap().problem("twice").problem;
/// assert!(problem.gaps().is_empty());
/// assert_eq!(problem.layout.unwrap().lines(), ["N"]);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct ContestPage {
    source: String,
    page: Page,
}

impl ContestPage {
    /// Cuts a page into its sections; none if it is no contest's page.
    ///
    /// # Errors
    /// The text is empty, or longer than 1 MiB.
    pub fn parse(text: &str) -> Result<Option<ContestPage>, String> {
        if text.len() as u64 > MAX_SIZE.0 {
            return Err(format!("the statement is longer than the limit of {MAX_SIZE}"));
        }
        if text.chars().all(crate::text::is_blank) {
            return Err("the statement is empty".into());
        }
        let page = Page::cut(text);
        Ok(page.is_of_a_contest().then(|| ContestPage { source: text.to_owned(), page }))
    }

    /// A statement whose samples are kept apart from it, each as input and output; none if it has no input section.
    pub fn with_samples(text: &str, samples: &[(String, String)]) -> Option<ContestPage> {
        let mut page = (text.len() as u64 <= MAX_SIZE.0).then(|| Page::cut(text))?;
        let sample = |(input, output): &(String, String)| Sample { input: input.clone(), output: Some(output.clone()) };
        page.samples = samples.iter().map(sample).collect();
        (!page.input.is_empty() || page.is_interactive).then(|| ContestPage { source: text.to_owned(), page })
    }

    /// Whether the program talks with the judge, so that a sample is no plain input and output.
    pub fn is_interactive(&self) -> bool {
        self.page.is_interactive
    }

    /// The problem that the page poses. It has a layout only if one reads every sample back.
    pub fn problem(&self, id: &str) -> Reading {
        let (mut problem, mut notes) = (Problem::new(id, Signature::plain_text()), Vec::new());
        let (page, mut trial) = (&self.page, Trial::new(self.page.samples.clone()));
        if page.is_interactive {
            notes.push("The problem is interactive, so it needs an interactor.".into());
        } else if let Some(obstacle) = trial.obstacle() {
            notes.push(obstacle.into());
        } else if let Some(shape) = format::read(page, &mut trial) {
            notes.push(format!("Read the input as `{}`.", shape.lines().join("` / `")));
            problem.layout = rules::read(page, &shape, &trial, &mut notes);
        } else {
            notes.push("The input's format was not understood, so only the samples are run.".into());
        }
        for (number, Sample { input, output }) in (1..).zip(trial.samples) {
            let Some(output) = output else {
                notes.push(format!("Sample {number} is left out, since its output cannot be told from its input."));
                continue;
            };
            let text = |text: String| Value::String(if text.ends_with('\n') { text } else { text + "\n" });
            if let Ok(case) = Case::conformed(vec![text(input)], Some(text(output)), &problem.signature) {
                let (name, tags) = (Some(format!("sample {number}")), vec!["documented".into()]);
                problem.cases.push(Case { name, tags, ..case });
            }
        }
        problem.comparison = outputs::comparison(page, &mut notes);
        problem.limits = limits::read(page, &mut notes);
        problem.title = page.title.clone().unwrap_or_else(|| id.to_owned());
        problem.statement = self.source.clone();
        Reading { problem, notes, unread_examples: Vec::new() }
    }
}
