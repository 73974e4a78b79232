//! Plain text, Markdown and TeX as blocks.

use super::heading::{Heading, heading};
use super::{Block, copied};
use crate::statement::contest::phrase::phrase;

/// The page's title and its blocks.
pub fn read(page: &str) -> (Option<String>, Vec<Block>) {
    let is_tex = page.contains("\\section") || page.contains("\\problemname");
    let title = phrase!(r"\\problemname\{(.*)\}|\A\s*# (.*)").captures(page).and_then(|it| it.get(1).or(it.get(2)));
    let title = title.map(|title| title.as_str().trim().to_owned()).filter(|title| heading(title).is_none());
    if is_tex {
        return (title, blocks(&from_tex(page), true));
    }
    let is_sample =
        |line: &str| matches!(heading(line), Some(Heading::Examples | Heading::SampleInput | Heading::SamplePair));
    let length = page.split_inclusive('\n').take_while(|line| !is_sample(line)).map(str::len).sum();
    let (statement, samples) = page.split_at(length);
    let is_typed = phrase!(r"\$.+\$|\\[a-z]{2}").is_match(statement);
    let mut all = if is_typed { blocks(statement, true) } else { blocks(&copied::restored(statement), false) };
    all.extend(blocks(samples, false));
    (title, all)
}

fn from_tex(page: &str) -> String {
    let edits = [
        (phrase!(r"(?m)(^|[^\\])%.*\n?"), "$1"),
        (phrase!(r"([^\n])\n *([^\n\\ ])"), "$1 $2"),
        (
            phrase!(r"([^\n])\n *(\\(?:le|ge|[lg]t|neq?\b|in\b|times|cdot|frac|min|max|sum|math|text|emph|l?dots))"),
            "$1 $2",
        ),
        (phrase!(r"\\(?:sub)*section\*?\{([^{}]*)\}"), "\n\n$1\n\n"),
        (phrase!(r"\\(?:begin|end)\{verbatim\}"), "\n```\n"),
        (phrase!(r"\\item\b|\\(?:begin|end)\{\w+\*?\}|\\(?:problemname|illustration|includegraphics).*"), "\n\n"),
        (phrase!(r"``?(\\texttt\{[^{}]*\}|\{\\tt [^{}]*\})''?"), "$1"),
        (phrase!(r"``?([^`'\n]{1,40})''?"), "\"$1\""),
    ];
    edits.into_iter().fold(page.to_owned(), |page, (from, to)| from.replace_all(&page, to).into_owned())
}

/// If the text `is_wrapped`, a sentence may go on in the next line.
fn blocks(text: &str, is_wrapped: bool) -> Vec<Block> {
    let (mut blocks, mut is_fenced) = (Vec::new(), false);
    for line in text.lines() {
        match blocks.last_mut() {
            _ if line.trim_start().starts_with("```") => {
                is_fenced = !is_fenced;
                blocks.extend(is_fenced.then(|| Block::Verbatim(String::new())));
            }
            Some(Block::Verbatim(shown)) if is_fenced => *shown += &format!("{line}\n"),
            Some(Block::Text(before)) if is_wrapped && goes_on(before, line) => *before += &format!(" {}", line.trim()),
            _ => blocks.push(Block::Text(if is_wrapped { line.replace("**", "") } else { line.to_owned() })),
        }
    }
    blocks
}

fn goes_on(before: &str, line: &str) -> bool {
    let end = &before[before.floor_char_boundary(before.len().saturating_sub(80))..];
    let is_open = phrase!(r"(?: [a-z]{2,}| a|,|\\[a-z]+ *\\le?q?|--) *$").is_match(end);
    let is_rest = phrase!(r"^\s*(?:[a-z]{2,}[ ,.]|\(\$|\$\()").is_match(line)
        && end.len() > 30
        && !end.trim_end().ends_with(['.', ':']);
    let is_new = line.trim().is_empty() || phrase!(r"^\s*(?:[-*#•]|\d\.) ").is_match(line) || heading(line).is_some();
    (is_open && end.len() > 30 || is_rest) && !is_new && heading(before).is_none()
}
