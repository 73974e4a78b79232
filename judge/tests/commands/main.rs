//! The binary, from the outside.

mod answers;
mod messages;
mod outputs;
mod problems;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;

fn main() {
    support::run(
        [verdicts::trials(), messages::trials(), outputs::trials(), problems::trials()].into_iter().flatten().collect(),
    );
}
