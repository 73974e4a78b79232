//! An answer and some of its cases as one small program that needs no judge.
//!
//! A [`Script`] says what to call, in no language. Each language's `standalone.rs` spells that, and puts it after the
//! answer together with those of its `parts/` that the calls need.

mod argument;
mod presented;
mod script;
mod spelling;
pub mod text;

pub use argument::{Argument, Form, item_of};
pub use presented::{ApiTable, NodeTable};
pub use script::{Call, Output, Script};
pub use spelling::{Calling, Performing, Spelling, functions};

/// A program's text, and how to run it.
#[derive(Clone, Debug)]
pub struct Standalone {
    /// Whole lines that cannot share the answer's first one, and so move it down.
    pub head: String,
    /// The answer, line for line.
    pub answer: String,
    pub tail: String,
    /// For a shell.
    pub command: String,
    /// What starts a comment.
    pub comment: &'static str,
    /// Whether the answer's helper files are in it, and so need not be beside it.
    pub holds_helpers: bool,
}

impl Standalone {
    pub fn new(head: String, answer: String, tail: String, command: String) -> Standalone {
        Standalone { head, answer, tail, command, comment: "//", holds_helpers: false }
    }

    pub fn text(&self) -> String {
        let Standalone { head, answer, tail, comment, .. } = self;
        let border = format!("{comment} ---- The answer ends here. The judge wrote the rest. ----");
        format!("{head}{}\n\n{border}\n\n{}", answer.trim_end(), tail.trim()).trim_end().to_owned() + "\n"
    }
}
