//! The text of built-in code.

use std::borrow::Cow;

use super::Builtin;

impl<F> Builtin<F> {
    /// Its module within a file of the catalogue.
    pub fn module(&self) -> Option<String> {
        let module = self.name.split_once(':')?.1.replace('-', "_");
        self.source.contains(&format!("\npub mod {module} {{\n")).then_some(module)
    }

    /// Its own code, as an answer would have it: the judge supplies the nodes and the API.
    pub fn text(&self) -> Cow<'static, str> {
        let parts = self.module().and_then(|module| self.source.split_once(&format!("\npub mod {module} {{\n")));
        let Some((above, below)) = parts else { return self.source.into() };
        let mut comment: Vec<&str> = above.lines().rev().map_while(|line| line.strip_prefix("///")).collect();
        comment.reverse();
        let comment: String = comment.iter().map(|line| format!("//!{line}\n")).collect();
        let body = below.lines().take_while(|line| *line != "}").map(|line| line.strip_prefix("    ").unwrap_or(line));
        let body: String = body.filter(|line| !line.starts_with("use crate::")).flat_map(|line| [line, "\n"]).collect();
        format!("{comment}\n{body}").replace("\n\n\n", "\n\n").trim_start().to_owned().into()
    }

    /// The last line of its comment, such as `Time O(n), space O(1).`
    pub fn complexity(&self) -> Option<String> {
        let text = self.text();
        text.lines()
            .filter_map(|line| line.strip_prefix("//! "))
            .find(|line| line.starts_with("Time O("))
            .map(str::to_owned)
    }
}
