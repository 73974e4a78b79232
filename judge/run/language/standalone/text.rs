//! The pieces of text that every language's stand-alone program is made of.

use std::ffi::OsStr;
use std::ops::Range;

use judge_cases::Type;

use super::{Argument, Call, Form, Output, Script};
use crate::report::style::harmless;
use crate::run::language::syntax::{Edit, words};

/// A list goes on to the next line after this many bytes.
const LINE: usize = 100;

impl Script<'_> {
    /// The sections of `template` that the calls need. A line `@@ NAME` starts each, and one without a name is kept.
    pub fn parts(&self, template: &str, is_needed: impl Fn(&str) -> bool) -> String {
        let is_wanted = |name: &str| match name {
            "takes-list" => self.takes(&Type::ListNode),
            "takes-tree" => self.takes(&Type::TreeNode),
            "gives-list" => self.gives(&Type::ListNode),
            "gives-tree" => self.gives(&Type::TreeNode),
            "prefix" => self.calls().any(|call| matches!(call.output, Output::Prefix(_))),
            _ => is_needed(name),
        };
        let (mut text, mut is_kept) = (String::new(), true);
        for line in template.split_inclusive('\n') {
            match line.strip_prefix("@@") {
                Some(names) => is_kept = names.trim().is_empty() || names.split_whitespace().any(is_wanted),
                None if is_kept => text += line,
                None => {}
            }
        }
        let gives_nodes = self.gives(&Type::ListNode) || self.gives(&Type::TreeNode);
        text.replace("@MOST@", &self.most_nodes.to_string()).replace("@NULL@", if gives_nodes { "[]" } else { "null" })
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Argument> {
        self.calls().flat_map(|call| &call.arguments)
    }

    fn takes(&self, node: &Type) -> bool {
        self.arguments().any(|it| it.ty.leaf() == node && !matches!(it.form, Form::Node(_) | Form::Kept))
    }

    fn gives(&self, node: &Type) -> bool {
        self.calls().any(|call| call.ty.leaf() == node && call.output != Output::Kept)
    }

    /// Whether the answer's `code`, or a call, needs the class `name`.
    pub fn needs_class(&self, name: &str, code: &str) -> bool {
        let class = self.build.presentation.class().map(|class| class.name());
        match name {
            "Node" => class == Some(name),
            "Interval" => self.arguments().any(|it| it.form == Form::Intervals) || mentions(code, name),
            _ => {
                let node = if name == "ListNode" { Type::ListNode } else { Type::TreeNode };
                class == Some(name) || self.takes(&node) || self.gives(&node) || mentions(code, name)
            }
        }
    }

    /// The program's path, for a shell.
    pub fn file(&self) -> String {
        shell_path(self.path.as_os_str())
    }

    /// The path of what a compiler makes of it, for a shell to run.
    pub fn executable(&self) -> String {
        shell_path(std::path::Path::new(".").join(self.path).with_added_extension("out").as_os_str())
    }

    /// `command`, with the stack that recursion over a large input needs.
    pub fn with_deep_stack(&self, command: String) -> String {
        if self.may_be_deep { format!("ulimit -s 65000 && {command}") } else { command }
    }
}

impl Call<'_> {
    /// What the program calls it when it prints its output.
    pub fn label(&self) -> String {
        let name = &self.member.function.name;
        if self.suffix.is_empty() { name.clone() } else { format!("call {}, {name}", self.suffix) }
    }
}

pub fn shell_path(path: &OsStr) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into_owned() };
    shlex::try_quote(&path).map_or(path.clone(), Into::into)
}

pub fn mentions(code: &str, name: &str) -> bool {
    words(code).any(|word| word == name)
}

/// `items` between commas, on as many lines as they need.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for (position, item) in items.into_iter().enumerate() {
        if position > 0 && text.len() - line_start > LINE {
            text += ",\n    ";
            line_start = text.len();
        } else if position > 0 {
            text += ", ";
        }
        text += &item;
    }
    text
}

/// Each line of `text` after a `margin`, and with its end.
pub fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("{margin}{line}\n") }).collect()
}

/// `text` between two of `quote`. `escape` spells whatever else is not plain ASCII.
pub fn quoted(text: &str, quote: char, escape: fn(char) -> String) -> String {
    let mut literal = String::from(quote);
    for c in text.chars() {
        match c {
            '\n' => literal += r"\n",
            '\r' => literal += r"\r",
            '\t' => literal += r"\t",
            _ if c == quote || c == '\\' => literal.extend(['\\', c]),
            ' '..='~' => literal.push(c),
            _ => literal += &escape(c),
        }
    }
    literal + &quote.to_string()
}

/// As Python and Go escape it.
pub fn code_point(c: char) -> String {
    if c.len_utf16() == 1 { format!("\\u{:04x}", c as u32) } else { format!("\\U{:08x}", c as u32) }
}

/// As Java and JavaScript escape it.
pub fn code_units(c: char) -> String {
    c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}

/// What a program prints of `call` as expected, which must not move a terminal's cursor.
pub fn expected(call: &Call<'_>) -> String {
    harmless(&call.expected)
}

/// The edits that make a comment of each line in `range`; none if other code shares one of those lines.
pub fn commented_out(text: &str, range: Range<usize>, comment: &str) -> Vec<Edit> {
    let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
    let after = text[range.end..].lines().next().unwrap_or_default().trim();
    if !before.trim().is_empty() || !(after.is_empty() || after.starts_with(comment)) {
        return Vec::new();
    }
    let inner = text[range.clone()].trim_end().match_indices('\n').map(|(at, _)| range.start + at + 1);
    [range.start].into_iter().chain(inner).map(|start| (start..start, format!("{comment} "))).collect()
}
