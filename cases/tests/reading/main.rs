//! Every reader of this crate, through its public surface.

mod calls;
mod cases;
mod constraints;
mod contest_forms;
mod contests;
mod folders;
mod fuzz;
mod graphs;
mod layouts;
mod lists;
mod markup;
mod presentation;
mod promises;
mod statements;
mod tables;
mod texts;
mod values;
mod wording;

use judge_cases::Signature;

fn signature(text: &str) -> Signature {
    text.parse().unwrap()
}
