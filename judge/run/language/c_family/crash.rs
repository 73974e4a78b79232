//! Explains the line that the runtime prints when a C or C++ answer crashes.

use judge_cases::Verdict;

use super::{ANSWER, PROGRAM};
use crate::run::fault::Fault;

const REPORT: &str = "\njudge-fault|";
/// The runtime and the sanitizer both call it this.
const STACK_OVERFLOW: &str = "stack-overflow";
const REFUSED_ALLOCATIONS: [&str; 3] = ["out-of-memory", "allocation-size-too-big", "calloc-overflow"];

pub fn explain(prints: &str) -> Option<Fault> {
    let (before, report) = prints.rsplit_once(REPORT)?;
    let mut fields = report.lines().next()?.splitn(4, '|');
    let (cause, phase, addresses, program) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    if let Some(broken_rule) = cause.strip_prefix("wrong: ") {
        return Some(Fault {
            line: innermost_line(program, addresses),
            ..Fault::new(Verdict::WrongAnswer, broken_rule)
        });
    }
    let mut message = if cause == "abort" { why_aborted(before) } else { describe(cause) };
    let is_memory = REFUSED_ALLOCATIONS.contains(&cause) || message.contains("std::bad_alloc");
    if phase == "result" {
        message += ", in the result that was returned (check its pointers and sizes)";
    }
    let verdict = if is_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError };
    let fault = if cause == STACK_OVERFLOW { Fault::stack_overflow(message) } else { Fault::new(verdict, message) };
    Some(Fault { line: innermost_line(program, addresses), ..fault })
}

pub fn without_report(prints: &str) -> &str {
    let Some((before, _)) = prints.rsplit_once(REPORT) else { return prints };
    let markers = ["terminate called", "libc++abi: ", ": runtime error: ", "Assertion ", &"=".repeat(65)];
    let start = markers.iter().find_map(|start| before.rfind(start).filter(|at| before[*at..].lines().count() <= 2));
    start.map_or(before, |at| &before[..before[..at].rfind('\n').map_or(0, |end| end + 1)])
}

fn describe(cause: &str) -> String {
    let meaning = match cause {
        "null" => "null pointer dereference",
        "wild" => "segmentation fault: a pointer or an index is invalid",
        "division" => "integer division by zero, or one that overflows",
        "trap" => "illegal instruction, as when an index is out of bounds or a function ends without its value",
        STACK_OVERFLOW => "stack overflow: the recursion is too deep or never ends, or a local array is too large",
        _ if REFUSED_ALLOCATIONS.contains(&cause) => "out of memory: an allocation is too large",
        "heap-use-after-free" => "memory was used after it was freed (heap-use-after-free)",
        "double-free" => "memory was freed twice (double-free)",
        "bad-free" => "memory that was never allocated was freed (bad-free)",
        _ if cause.contains("-buffer-") => return format!("out-of-bounds access ({cause})"),
        _ => cause,
    };
    meaning.to_owned()
}

/// What the library or the sanitizer said just before it aborted.
fn why_aborted(prints: &str) -> String {
    let last_lines = || prints.lines().rev().take(4);
    let after = |marker: &str| last_lines().find_map(|line| Some(line.split_once(marker)?.1.trim()));
    if let Some(report) = after(": runtime error: ") {
        return format!("undefined behaviour: {report}");
    }
    if let Some(class) =
        after("terminate called after throwing an instance of ").or(after("uncaught exception of type "))
    {
        let what = after("  what(): ").map(|what| format!(": {what}")).unwrap_or_default();
        return format!("uncaught exception {}{what}", class.trim_matches('\''));
    }
    match after("Assertion ").map(|rest| rest.trim_end_matches(" failed.").trim_matches(['\'', '`'])) {
        Some(check) if check.starts_with("__") && check.contains("size()") => "index out of bounds".to_owned(),
        Some("!this->empty()" | "!empty()") => "an element was taken from an empty container".to_owned(),
        Some(check) => format!("assertion failed: {check}"),
        None => "aborted".to_owned(),
    }
}

/// The answer's line in the innermost of the frames at `addresses` that has one.
fn innermost_line(program: &str, addresses: &str) -> Option<usize> {
    let program = Some(std::path::Path::new(program)).filter(|path| path.ends_with(PROGRAM) && path.is_file())?;
    let debug_information = addr2line::Loader::new(program).ok()?;
    let line_at = |address: &str| {
        let mut frames = debug_information.find_frames(u64::from_str_radix(address, 16).ok()?).ok()?;
        let mut places = std::iter::from_fn(|| frames.next().ok()?).filter_map(|frame| frame.location);
        places.find(|place| place.file.is_some_and(|file| file.ends_with(ANSWER)))?.line
    };
    addresses.split_whitespace().find_map(line_at).map(|line| line as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_librarys_report_becomes_the_message() {
        let thrown = "terminate called after throwing an instance of";
        let expected = [
            (format!("{thrown} 'E'\n  what():  why"), Verdict::RuntimeError, "uncaught exception E: why"),
            (format!("{thrown} 'std::bad_alloc'"), Verdict::MemoryLimit, "uncaught exception std::bad_alloc"),
            ("a.h:1: f(): Assertion '__n < size()' failed.".into(), Verdict::RuntimeError, "index out of bounds"),
            ("a: a:3: f: Assertion `n > 0' failed.".into(), Verdict::RuntimeError, "assertion failed: n > 0"),
        ];
        for (report, verdict, message) in expected {
            let prints = format!("own\n{report}\n{REPORT}abort|call|4026d4 |\n");
            assert_eq!(explain(&prints), Some(Fault::new(verdict, message)));
            assert_eq!(without_report(&prints), "own\n");
        }
    }
}
