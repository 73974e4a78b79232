//! The binary, from the outside.

mod again;
mod answers;
mod catalogue;
mod checkers;
mod comparisons;
mod contests;
mod debugging;
mod expressions;
mod files;
mod growth;
mod guidance;
mod importing;
mod interpreters;
mod library;
mod logging;
mod messages;
mod outputs;
mod packages;
mod pages;
mod problems;
mod promises;
mod references;
mod repositories;
mod scoring;
mod several;
mod slips;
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
            growth::trials(),
            guidance::trials(),
            importing::trials(),
            packages::trials(),
            checkers::trials(),
            interpreters::trials(),
            logging::trials(),
            messages::trials(),
            outputs::trials(),
            problems::trials(),
            statements::trials(),
            comparisons::trials(),
            contests::trials(),
            references::trials(),
            promises::trials(),
            several::trials(),
            slips::trials(),
            expressions::trials(),
            again::trials(),
            debugging::trials(),
            scoring::trials(),
            library::trials(),
            pages::trials(),
            repositories::trials(),
            files::trials(),
            toolchains::trials(),
        ]
        .into_iter()
        .flatten()
        .collect(),
    );
}
