//! What an answer's outputs were held against, and how to say so.

use serde::{Deserialize, Serialize};

use super::Report;
use super::units::counted;

/// The strongest thing that outputs were held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Evidence {
    /// A reference or a checker, on every valid input.
    AllInputs,
    /// A trusted answer.
    Reference,
    /// Code that decides whether an output is right.
    Checker,
    /// Other answers that pass the examples.
    Agreement,
    /// The written cases alone. Generated inputs tested only crashes, limits and what the page says of outputs.
    Examples,
}

/// The cases that an accepted answer got right.
pub fn checked(report: &Report) -> String {
    let compared = report.cases.saturating_sub(report.unchecked);
    match report.evidence {
        _ if report.exhaustive => format!("all {}", counted(report.cases, "valid input")),
        Some(Evidence::Examples) => counted(compared, "example"),
        Some(Evidence::Agreement) => {
            format!("{}, by agreement with {}", counted(compared, "case"), report.peers.join(" and "))
        }
        _ => counted(report.cases, "case"),
    }
}

/// What else it was run on, where it had only examples.
pub fn unchecked(report: &Report) -> Option<String> {
    (report.evidence == Some(Evidence::Examples) && report.unchecked > 0).then(|| {
        format!("no crash or limit on {}, whose outputs nothing checked", counted(report.unchecked, "generated input"))
    })
}
