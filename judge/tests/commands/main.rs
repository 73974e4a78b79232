//! The binary, from the outside.

mod again;
mod answers;
mod catalogue;
mod comparisons;
mod expressions;
mod files;
mod importing;
mod interpreters;
mod logging;
mod messages;
mod outputs;
mod problems;
mod promises;
mod references;
mod several;
mod statements;
#[path = "../support/mod.rs"]
mod support;
mod toolchains;
mod verdicts;

fn main() {
    support::run(
        [
            verdicts::trials(),
            catalogue::trials(),
            importing::trials(),
            interpreters::trials(),
            logging::trials(),
            messages::trials(),
            outputs::trials(),
            problems::trials(),
            statements::trials(),
            comparisons::trials(),
            references::trials(),
            promises::trials(),
            several::trials(),
            expressions::trials(),
            again::trials(),
            files::trials(),
            toolchains::trials(),
        ]
        .into_iter()
        .flatten()
        .collect(),
    );
}
