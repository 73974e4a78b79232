//! Every reader of this crate, through its public surface.

mod cases;
mod constraints;
mod folders;
mod fuzz;
mod statements;
mod values;

use judge_cases::Signature;

fn signature(text: &str) -> Signature {
    text.parse().unwrap()
}
