//! Explains the line that the runtime prints when a C or C++ answer crashes.

use judge_cases::Verdict;

use super::{ANSWER, PROGRAM};
use crate::run::fault::Fault;
use crate::run::stack::Stack;

const REPORT: &str = "\njudge-fault|";
/// The runtime and the sanitizer both call it this.
const STACK_OVERFLOW: &str = "stack-overflow";
/// The runtime reports no more frames than this.
const DEEPEST: usize = 128;
const REFUSED_ALLOCATIONS: [&str; 3] = ["out-of-memory", "allocation-size-too-big", "calloc-overflow"];

pub fn explain(prints: &str) -> Option<Fault> {
    let (before, report) = prints.rsplit_once(REPORT)?;
    let mut fields = report.lines().next()?.splitn(4, '|');
    let (cause, phase, addresses, program) = (fields.next()?, fields.next()?, fields.next()?, fields.next()?);
    if let Some(broken_rule) = cause.strip_prefix("wrong: ") {
        return Some(Fault::new(Verdict::WrongAnswer, broken_rule).at(stack_at(program, addresses)));
    }
    let mut message = if cause == "abort" { why_aborted(before) } else { describe(cause) };
    let is_memory = REFUSED_ALLOCATIONS.contains(&cause) || message.contains("std::bad_alloc");
    if phase == "result" {
        message += ", in the result that was returned (check its pointers and sizes)";
    }
    let verdict = if is_memory { Verdict::MemoryLimit } else { Verdict::RuntimeError };
    let fault = if cause == STACK_OVERFLOW { Fault::stack_overflow(message) } else { Fault::new(verdict, message) };
    Some(fault.at(stack_at(program, addresses)))
}

pub fn without_report(prints: &str) -> String {
    let Some((before, report)) = prints.rsplit_once(REPORT) else { return prints.to_owned() };
    let flushed = report.split_once('\n').map_or("", |(_, flushed)| flushed);
    let markers = ["terminate called", "libc++abi: ", ": runtime error: ", "Assertion ", &"=".repeat(65)];
    let start = markers.iter().find_map(|start| before.rfind(start).filter(|at| before[*at..].lines().count() <= 2));
    start.map_or(before, |at| &before[..before[..at].rfind('\n').map_or(0, |end| end + 1)]).to_owned() + flushed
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

/// The answer's own calls among the frames at `addresses`, those that were inlined too.
fn stack_at(program: &str, addresses: &str) -> Stack {
    let program = Some(std::path::Path::new(program)).filter(|path| path.ends_with(PROGRAM) && path.is_file());
    let Some(debug_information) = program.and_then(|path| addr2line::Loader::new(path).ok()) else {
        return Stack::default();
    };
    let mut stack = Stack { is_truncated: addresses.split_whitespace().count() >= DEEPEST, ..Stack::default() };
    for address in addresses.split_whitespace().filter_map(|address| u64::from_str_radix(address, 16).ok()) {
        let Ok(mut frames) = debug_information.find_frames(address) else { continue };
        while let Ok(Some(frame)) = frames.next() {
            let place = frame.location.filter(|place| place.file.is_some_and(|file| file.ends_with(ANSWER)));
            let symbol = frame.function.as_ref().and_then(|function| function.raw_name().ok()).unwrap_or_default();
            if let Some(line) = place.and_then(|place| place.line) {
                stack.push(function_name(&symbol), line as usize);
            }
        }
    }
    stack
}

/// The last part of the name in a mangled `symbol`, which is all that a stack needs of it.
fn function_name(symbol: &str) -> &str {
    if symbol.starts_with("_ZZ") || symbol.starts_with("operator()") {
        return "lambda";
    }
    let Some(mangled) = symbol.strip_prefix("_Z") else { return symbol.trim_start_matches("judge_own_") };
    let (mut name, mut rest) = ("", mangled.trim_start_matches(['N', 'K', 'L']));
    while let Some(digits) = rest.find(|c: char| !c.is_ascii_digit())
        && let Some(parts) = rest[..digits].parse().ok().and_then(|length| rest[digits..].split_at_checked(length))
    {
        (name, rest) = parts;
        if !mangled.starts_with('N') {
            return name;
        }
    }
    if rest.starts_with(char::is_lowercase) { "operator" } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_gives_its_functions_own_name() {
        let symbols =
            ["_ZN8Solution3dfsEP8TreeNode", "_Z1f8Solution", "_ZN5CacheC2Ei", "_ZNK1AltERKS_", "walk", "_Z9x"];
        assert_eq!(symbols.map(function_name), ["dfs", "f", "Cache", "operator", "walk", ""]);
    }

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
            let prints = format!("own\n{report}\n{REPORT}abort|call|4026d4 |\nheld\n");
            assert_eq!(explain(&prints), Some(Fault::new(verdict, message)));
            assert_eq!(without_report(&prints), "own\nheld\n");
        }
    }
}
