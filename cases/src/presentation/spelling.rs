//! How LeetCode writes the values that are stored in another form.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{Form, Presentation, Shape, Taken};

static NO_TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(\d\s*,\s*)(null|none|nil)(\s*\])"));
static ROWS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([-\d,# ]+)#\s*\]"));
static POSITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)tail connects to node index (\d+)|no cycle"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

impl Presentation {
    /// `text`, with `[7,null]`, `[1,#,2,3,#]` and "no cycle" as this problem stores them.
    pub fn respell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.result {
            _ if self.arguments.iter().any(|given| given.form == Form::Nodes(Shape::RandomList)) => {
                NO_TARGET.replace_all(text, "${1}-1${3}")
            }
            Taken::Nodes(Shape::Rows) => ROWS.replace_all(text, |found: &Captures<'_>| {
                let rows = found[1].split('#').map(|row| format!("[{}]", row.trim_matches([',', ' '])));
                format!("[{}]", rows.collect::<Vec<_>>().join(","))
            }),
            Taken::PositionIn(_) => positions(text),
            _ => Cow::Borrowed(text),
        }
    }
}

/// `text`, with a position for each sentence that tells where a cycle starts.
pub fn positions(text: &str) -> Cow<'_, str> {
    POSITION.replace_all(text, |found: &Captures<'_>| found.get(1).map_or("-1", |it| it.as_str()).to_owned())
}
