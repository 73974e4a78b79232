//! The text that a reader sees on a page, be it plain text, Markdown, HTML or a mixture.

pub(super) mod html;
mod markdown;
mod writer;

/// A page without its markup. A list item starts with its bullet, a heading with `#` and a superscript with `^`.
#[derive(Clone, Debug, Default)]
pub(super) struct Visible {
    pub text: String,
    /// For each line of the text, the line of the page on which it starts.
    origins: Vec<usize>,
}

impl Visible {
    pub fn of(page: &str) -> Visible {
        html::read(&markdown::to_html(page))
    }

    /// The line of the page that shows `line` of the text. Both count from 1.
    pub fn origin(&self, line: usize) -> usize {
        self.origins.get(line - 1).or(self.origins.last()).copied().unwrap_or(1)
    }
}
