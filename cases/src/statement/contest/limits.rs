//! The limits on time and memory that a page states.

use std::time::Duration;

use super::page::Page;
use crate::problem::Limits;
use crate::statement::contest::phrase::phrase;

pub fn read(page: &Page, notes: &mut Vec<String>) -> Limits {
    let time = phrase!(r"(?i)time limit(?: per test)?\W{0,9}([0-9]{1,5}(?:\.[0-9]+)?) ?(ms|milli|s)");
    let memory = phrase!(r"(?i)memory limit(?: per test)?\W{0,9}([0-9]{1,7}) ?([kmg])(?:i?b|ilo|ega|iga)");
    let time = time.captures(&page.limits).and_then(|found| {
        let unit = if found[2].eq_ignore_ascii_case("s") { 1.0 } else { 1e-3 };
        Duration::try_from_secs_f64(found[1].parse::<f64>().ok()? * unit).ok().filter(|time| !time.is_zero())
    });
    // Judges that write MB allow as many MiB.
    let memory = memory.captures(&page.limits).and_then(|found| {
        let shift = 10 + 10 * "kmg".find(&found[2].to_ascii_lowercase())?;
        Some(found[1].parse::<u64>().ok().filter(|size| *size > 0)? << shift)
    });
    notes.extend(time.map(|time| format!("The time limit is {} s.", time.as_secs_f64())));
    notes.extend(memory.map(|bytes| format!("The memory limit is {} MiB.", bytes >> 20)));
    Limits { time, memory }
}
