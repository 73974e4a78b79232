//! The difference between two outputs that are too long for a line.

use judge_cases::{Value, text};
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{ChangeTag, group_diff_ops};

use super::style::{BAD, GOOD, QUIET, harmless, paint};

const MOST_LINES: usize = 23;
const WIDEST: usize = 100;

/// What a line of a diff holds.
#[derive(Clone, Copy)]
pub enum Kind {
    Expected,
    Actual,
    Common,
    /// Where the lines come from, or that some are left out.
    Aside,
}

/// The diff for a terminal, under its key.
pub fn render(expected: &Value, actual: &Value) -> Vec<String> {
    let key = format!("{} {}", paint(GOOD, "- expected"), paint(BAD, "+ got"));
    let painted = between(expected, actual).into_iter().map(|(kind, line)| match kind {
        Kind::Expected => paint(GOOD, line),
        Kind::Actual => paint(BAD, line),
        Kind::Common => line,
        Kind::Aside => paint(QUIET, line),
    });
    [key].into_iter().chain(painted).collect()
}

/// A short diff of the outputs, an item or a row to a line.
pub fn between(expected: &Value, actual: &Value) -> Vec<(Kind, String)> {
    let [expected, actual] = [expected, actual].map(lines);
    let [expected, actual] = [&expected, &actual].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
    // `TextDiff` would compile every one of the crate's algorithms.
    let mut steps = Compact::new(Replace::new(Capture::new()), &expected, &actual);
    let deadline = Some(std::time::Instant::now() + crate::policy::DIFF_WALL_TIME);
    let Ok(()) = myers::diff_deadline(&mut steps, &expected, 0..expected.len(), &actual, 0..actual.len(), deadline);
    let mut shown = Vec::new();
    for group in group_diff_ops(steps.into_inner().into_inner().into_ops(), 2) {
        shown.extend(group.first().map(|op| (Kind::Aside, format!("from line {}", op.old_range().start + 1))));
        for op in &group {
            // Both sides of a long replacement get a share of the room.
            let mut counts = [0; 3];
            for change in op.iter_changes(&expected, &actual) {
                let line = harmless(&text::shorten(change.value(), WIDEST));
                let (kind, sign) = match change.tag() {
                    ChangeTag::Delete => (Kind::Expected, '-'),
                    ChangeTag::Insert => (Kind::Actual, '+'),
                    ChangeTag::Equal => (Kind::Common, ' '),
                };
                counts[kind as usize] += 1;
                match counts[kind as usize] {
                    ..=8 => shown.push((kind, format!("{sign} {line}"))),
                    9 => shown.push((Kind::Aside, "  …".to_owned())),
                    _ => {}
                }
            }
        }
        if shown.len() > MOST_LINES {
            shown.truncate(MOST_LINES);
            shown.push((Kind::Aside, "…".to_owned()));
            break;
        }
    }
    shown
}

fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::List(items) => items.iter().map(Value::to_string).collect(),
        Value::String(string) if string.contains('\n') => string.lines().map(str::to_owned).collect(),
        _ => value.to_string().chars().collect::<Vec<_>>().chunks(WIDEST - 20).map(String::from_iter).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_neighbourhood_of_a_difference_is_shown() {
        let expected: Value = (0..5000).map(Value::Int).collect();
        let actual: Value = (0..5000).map(|n| Value::Int(if n == 70 { -1 } else { n })).collect();
        let shown = anstream::adapter::strip_str(&render(&expected, &actual).join("|")).to_string();
        assert_eq!(shown, "- expected + got|from line 69|  68|  69|- 70|+ -1|  71|  72");
    }
}
