//! A problem made from a pasted statement and a trusted answer.

use std::path::Path;

use anyhow::anyhow;
use judge_cases::statement::{Reading, Statement};
use judge_cases::{ReadError, Signature, text};

use crate::answer::{AnswerFile, infer};

/// A statement, and the name of its file.
pub struct Page {
    name: String,
    statement: Statement,
}

impl Page {
    /// Reads `path`, or standard input for `-`.
    pub fn read(path: &Path) -> anyhow::Result<Page> {
        let text = text::read_file(if path == "-" { Path::new("/dev/stdin") } else { path })?;
        let name = path.display().to_string();
        let statement = Statement::parse(&text).map_err(|cause| ReadError::new(&name, None, cause))?;
        Ok(Page { name, statement })
    }

    /// The signature that `reference` answers, with its open types settled by the page.
    pub fn signature(
        &self,
        reference: &AnswerFile,
        entry: Option<&str>,
        others: &[&AnswerFile],
    ) -> anyhow::Result<Signature> {
        self.statement.signature(&infer::sketches(reference, entry, others)?).map_err(|cause| anyhow!(cause))
    }

    /// The page's problem. Its notes include the examples that could not be read.
    ///
    /// # Errors
    /// If there are examples and none fits, which is what another problem's answer looks like.
    pub fn problem(&self, id: &str, signature: Signature) -> anyhow::Result<Reading> {
        let mut reading = self.statement.problem(id, signature);
        let mut faults =
            reading.unread_examples.iter().map(|(line, cause)| ReadError::new(&self.name, Some(*line), cause));
        if reading.problem.cases.is_empty() {
            match faults.next() {
                Some(fault) => anyhow::bail!("no example fits {}: {fault}", reading.problem.signature),
                None => reading.notes.push(format!("{} has no `Input:` and `Output:` examples.", self.name)),
            }
        }
        reading.notes.extend(faults.map(|fault| format!("An example is left out: {fault}")));
        Ok(reading)
    }
}
