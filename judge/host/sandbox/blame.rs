//! Recognises containment in the errors that answers report.

use super::SCRATCH_BYTES;

/// How runtimes word a refused system call, in lower case.
const REFUSED: [&str; 9] = [
    "permission denied",
    "operation not permitted",
    "read-only file system",
    "accessdenied",
    "eacces",
    "network is unreachable",
    "name resolution",
    "unknownhost",
    " eperm",
];

const FULL: [&str; 4] = ["no space left on device", "file too large", "file size limit", "enospc"];

/// The scratch folder is bounded even when an answer is not `contained`.
pub fn sentence(message: &str, wrote_too_much: bool, contained: bool) -> Option<String> {
    let message = message.to_lowercase();
    let mentions = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if wrote_too_much || mentions(&FULL) {
        Some(format!("The sandbox limits an answer's scratch folder to {} MiB.", SCRATCH_BYTES >> 20))
    } else if contained && mentions(&REFUSED) {
        let rules = "an answer cannot use your files, the network or other processes";
        Some(format!("The sandbox stopped this: {rules} (--sandbox off lifts that)."))
    } else {
        None
    }
}
