//! Types, values, constraints, problems and cases for the judge, with their readers.

mod arguments;
mod case;
pub mod constraint;
mod error;
mod growth;
pub mod layout;
mod literal;
mod notation;
pub mod presentation;
mod problem;
mod signature;
#[doc(hidden)]
pub mod sorting;
pub mod statement;
#[doc(hidden)]
pub mod text;
mod types;
mod value;

pub use case::{Case, read_cases};
pub use constraint::Constraints;
pub use error::ReadError;
pub use growth::Growth;
pub use layout::Layout;
pub use presentation::Presentation;
pub use problem::{
    Comparison, Convention, Indexed, Limits, Listing, Mistake, Namesake, OutputFlags, Problem, Program, Size, Solution,
    Verdict, WordRules,
};
pub use signature::{Design, Function, Parameter, Signature};
pub use types::Type;
pub use value::{Input, Value};
