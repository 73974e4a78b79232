//! A problem: everything that its folder says.

mod builtin;
mod flags;
mod folder;
mod keys;
mod listing;
mod manifest;
mod render;
mod verdict;

use std::path::PathBuf;
use std::time::Duration;

pub use builtin::Indexed;
pub use flags::{Convention, OutputFlags, WordRules};
pub use listing::{Listing, Namesake};
pub use verdict::Verdict;

use crate::constraint::Expr;
use crate::{Case, Constraints, Layout, Presentation, Signature, Value};

/// A problem, as read from its folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The name that commands use: the folder's name.
    pub id: String,
    /// The name that people use.
    pub title: String,
    /// The statement, in Markdown.
    pub statement: String,
    /// The problem that this one varies. A method's name selects only a problem that varies no other.
    pub variant_of: Option<String>,
    /// What it is known by.
    pub listing: Listing,
    /// The types of its inputs and outputs, as they are stored.
    pub signature: Signature,
    /// How answers see them, where that differs.
    pub presentation: Presentation,
    /// How a whole program's input is laid out, and which such inputs are valid, if that is known.
    pub layout: Option<Layout>,
    /// Which inputs are valid, unless the layout says so.
    pub constraints: Constraints,
    /// Python expressions over the arguments that every valid input makes true. They settle all gaps in the constraints.
    pub assumptions: Vec<String>,
    /// How an output is compared with the expected one.
    pub comparison: Comparison,
    /// What one case may use.
    pub limits: Limits,
    /// The CPU time for an answer in Python, in place of its multiple of the usual limit.
    pub python_time: Option<Duration>,
    /// What "size" means, when answers are timed over growing inputs.
    pub size: Option<Size>,
    /// The answer that supplies expected outputs. Without one, only the given cases are used.
    pub reference: Option<Program>,
    /// Decides what the constraints cannot express.
    pub validator: Option<Program>,
    /// Supplies inputs that blind sampling would not find.
    pub generator: Option<Program>,
    /// The built-in that makes the large inputs on which slow answers take longest.
    pub large_inputs: Option<String>,
    /// The built-in that draws an input's solution, such as a shortest path.
    pub illustrator: Option<String>,
    /// Right answers.
    pub solutions: Vec<Solution>,
    /// Whether an input on which the solutions contradict the reference is never held against an answer.
    pub is_cross_checked: bool,
    /// Wrong answers that people write.
    pub mistakes: Vec<Mistake>,
    /// Whether a jury filed the solutions and mistakes by how they do on the written cases, and on nothing else.
    pub has_filed_verdicts: bool,
    /// Documented cases, edge cases and saved counterexamples, in that order.
    pub cases: Vec<Case>,
    /// Where it was read from; none for a built-in problem.
    pub folder: Option<PathBuf>,
}

impl Problem {
    /// A problem of which only the signature is known.
    pub fn new(id: impl Into<String>, signature: Signature) -> Problem {
        let id = id.into();
        Problem {
            title: id.clone(),
            id,
            statement: String::new(),
            variant_of: None,
            listing: Listing::default(),
            signature,
            presentation: Presentation::default(),
            layout: None,
            constraints: Constraints::default(),
            assumptions: Vec::new(),
            comparison: Comparison::default(),
            limits: Limits::default(),
            python_time: None,
            size: None,
            reference: None,
            validator: None,
            generator: None,
            large_inputs: None,
            illustrator: None,
            solutions: Vec::new(),
            is_cross_checked: false,
            mistakes: Vec::new(),
            has_filed_verdicts: false,
            cases: Vec::new(),
            folder: None,
        }
    }

    /// The signature that its answers have.
    pub fn visible_signature(&self) -> Signature {
        self.presentation.visible(&self.signature)
    }

    /// The lines that say which inputs are valid: the layout's, if there is one.
    pub fn stated_constraints(&self) -> &Constraints {
        self.layout.as_ref().map_or(&self.constraints, Layout::constraints)
    }

    /// Whether answers read plain text of which nothing is known, so that no input can be made for them.
    pub fn has_unknown_format(&self) -> bool {
        self.signature.is_plain_text() && self.layout.is_none() && self.constraints.lines.is_empty()
    }

    /// Why a generated input may be invalid, as far as the constraints go.
    pub fn gaps(&self) -> Vec<String> {
        self.layout.as_ref().map_or_else(|| self.constraints.gaps(&self.signature), Layout::gaps)
    }

    /// Why the constraints rule out the conformed `input`, if they do.
    pub fn objection(&self, input: &[Value]) -> Option<String> {
        match (&self.layout, input) {
            (Some(layout), [Value::String(text)]) => layout.objection(text),
            _ => self
                .constraints
                .check(&self.signature, input)
                .err()
                .map(|it| format!("it breaks the constraint {}", it.text)),
        }
    }

    /// Whether a validator or an assumption has the last word on whatever the constraints leave open.
    pub fn is_vouched_for(&self) -> bool {
        self.validator.is_some() || !self.assumptions.is_empty()
    }
}

/// Code that a problem names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    /// Compiled into the judge, such as `knight-moves:bfs`.
    Builtin(String),
    /// A file in any supported language, already joined to the problem's folder.
    File {
        /// The file.
        path: PathBuf,
        /// The function to call, when the file has several.
        entry: Option<String>,
    },
}

/// How an output is compared with the expected one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// How many levels of lists, from the outermost, may come in any order.
    /// In a design problem these are the levels of each call's result.
    pub unordered_levels: usize,
    /// Whether the outermost of those levels keeps its order all the same.
    pub keeps_outer_order: bool,
    /// How far a double may be off, absolutely or relatively.
    pub tolerance: f64,
    /// Whether more than one output may be right, so that without a checker another one proves nothing.
    pub has_several_outputs: bool,
    /// Decides in place of the comparison, where several outputs are right.
    pub checker: Option<Program>,
    /// A Python expression over the arguments, `output` and `expected`, which stands in for a checker.
    pub acceptance: Option<String>,
    /// What a right output obeys. Unless it `has_several_outputs` all the same, any output that does is right.
    pub output_rules: Constraints,
    /// Whether a design problem's results are drawn at random.
    pub is_random: bool,
    /// Whether a whole program may print its words in upper or lower case.
    pub ignores_case: bool,
    /// The program that reads a case's input, talks with the answer and rules on it.
    pub interactor: Option<Program>,
    /// How the checker and the interactor are called; none if their source is to tell.
    pub convention: Option<Convention>,
    /// What they are given in ICPC's convention. With neither, these say how words are compared.
    pub output_flags: Option<OutputFlags>,
}

impl Comparison {
    /// The levels of lists that may come in any order, where 0 is the outermost.
    pub fn free_levels(&self) -> std::ops::Range<usize> {
        usize::from(self.keeps_outer_order)..self.unordered_levels
    }

    /// Whether an output may be right though it is not the expected one, and nothing can tell.
    pub fn lacks_a_checker(&self) -> bool {
        self.has_several_outputs && !self.has_a_checker()
    }

    /// Whether code decides which outputs are right.
    pub fn has_a_checker(&self) -> bool {
        self.checker.is_some() || self.acceptance.is_some() || self.interactor.is_some()
    }

    /// Whether an output can be found right though it does not match the expected one.
    pub fn accepts_others(&self) -> bool {
        self.has_a_checker() || self.is_random || !self.has_several_outputs && !self.output_rules.lines.is_empty()
    }
}

impl Default for Comparison {
    fn default() -> Comparison {
        Comparison {
            unordered_levels: 0,
            keeps_outer_order: false,
            tolerance: 1e-5,
            has_several_outputs: false,
            checker: None,
            acceptance: None,
            output_rules: Constraints::default(),
            is_random: false,
            ignores_case: false,
            interactor: None,
            convention: None,
            output_flags: None,
        }
    }
}

/// What one case may use; the judge's defaults apply where a limit is absent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time for a compiled language; slower languages get a multiple of it.
    pub time: Option<Duration>,
    /// Peak memory in bytes.
    pub memory: Option<u64>,
}

impl Limits {
    /// These limits, where they are given.
    pub fn new(time: Option<Duration>, memory: Option<u64>) -> Limits {
        Limits { time, memory }
    }
}

/// The measure against which growth is reported.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Size {
    /// As written, such as `|x| + |y|`.
    pub text: String,
    /// The same, parsed.
    pub expr: Expr,
    /// The sizes at which to time answers; empty to let the generator choose.
    pub ladder: Vec<u64>,
}

/// A right answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Its name within the problem.
    pub name: String,
    /// Its code.
    pub program: Program,
    /// The part of the domain that it finishes in time, where that is not all of it.
    pub range: Option<Constraints>,
    /// How its time grows at worst, in the problem's size.
    pub time: Option<crate::Growth>,
    /// The same for its space, beyond its input and its output.
    pub space: Option<crate::Growth>,
}

impl Solution {
    /// A solution that covers the whole domain.
    pub fn new(name: impl Into<String>, program: Program) -> Solution {
        Solution { name: name.into(), program, range: None, time: None, space: None }
    }
}

/// A wrong answer that people write.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistake {
    /// Its name within the problem.
    pub name: String,
    /// Its code.
    pub program: Program,
    /// The verdict that it must get.
    pub verdict: Verdict,
    /// A sentence that says what is wrong.
    pub explanation: String,
}

impl Mistake {
    /// A wrong answer that must get `verdict`.
    pub fn new(name: impl Into<String>, program: Program, verdict: Verdict, explanation: impl Into<String>) -> Mistake {
        Mistake { name: name.into(), program, verdict, explanation: explanation.into() }
    }
}
