//! The parts of a page: title, description and constraint lines.

use std::borrow::Cow;

use regex::Captures;

use crate::case::paste;
use crate::constraint::plain;
use crate::text::pattern;

/// No real statement has more sentences or constraint lines, and each costs a pass over the others.
const MAX_ITEMS: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub title: Option<String>,
    /// The sentences above the examples.
    pub description: Vec<String>,
    /// The sentences among the examples, such as their explanations.
    pub remarks: Vec<String>,
    pub constraints: Vec<String>,
}

impl Page {
    pub fn cut(text: &str) -> Page {
        let examples = paste::first_label(text);
        let heading =
            pattern!(r"(?im)^[\W_&&[^\n]]*(?:constraints?|restrictions|limits)[*_ \u{a0}]*(?:[:：][*_]*|$)").find(text);
        // Older pages list their constraints under "Note:", after the examples.
        let heading = heading.or_else(|| pattern!(r"(?im)^[\W_&&[^\n]]*notes?[*_]*:[*_ ]*$").find_at(text, examples?));
        let end_of_examples = heading.map_or(text.len(), |heading| heading.start());
        let end_of_description = examples.unwrap_or(end_of_examples).min(end_of_examples);
        let constraints = match heading {
            Some(heading) => constraint_lines(&text[heading.end()..]),
            None => text
                .lines()
                .map(tidy)
                .filter(|line| pattern!(r"^[-−0-9][^:;]*(?:<=|≤)").is_match(line))
                .take(MAX_ITEMS)
                .collect(),
        };
        Page {
            title: title(&text[..end_of_description]),
            description: sentences(&text[..end_of_description]),
            remarks: sentences(&text[end_of_description..end_of_examples]),
            constraints,
        }
    }

    pub fn says(&self, pattern: &regex::Regex) -> bool {
        self.description.iter().any(|sentence| pattern.is_match(sentence))
    }
}

/// The text of a page that was saved as HTML, on the same lines; any other page as it is.
pub(super) fn without_html(text: &str) -> Cow<'_, str> {
    if !pattern!(r"</(?:p|li|code|pre|sup|strong)>").is_match(text) {
        return Cow::Borrowed(text);
    }
    let markup = pattern!(
        r"</?(?:p|li|ul|ol|code|pre|su[bp]|strong|em|b|i|u|br|span|div|font|img|a|h\d)(?: [^<>\n]*)?/?>|&#?\w+;"
    );
    markup.replace_all(text, |found: &Captures| match &found[0] {
        "<sup>" => "^",
        "&lt;" => "<",
        "&gt;" => ">",
        "&le;" => "<=",
        "&ge;" => ">=",
        "&amp;" => "&",
        "&quot;" | "&#34;" => "\"",
        "&#39;" | "&apos;" => "'",
        "&minus;" => "-",
        "&times;" => "*",
        "&nbsp;" => " ",
        _ => "",
    })
}

/// One line without its bullet, Markdown, LaTeX, colour codes and invisible characters.
fn tidy(line: &str) -> String {
    let line = plain(&pattern!(r"\x1b\[[0-9;]*m").replace_all(line, ""));
    let line = pattern!(r"^[\s>#]*(?:[-*+]\s+|[•◦▪·●]\s*|\d{1,2}[.)]\s+)?").replace(&line, "");
    // A `**` between two operands is a power, and quoted text is left alone.
    let markup =
        pattern!(r#"'[^' ]*'|"[^" ]*"|[\w)] ?\*\* ?\d|\*\*|`|\$|\\(?:leq?|geq?|neq?|lt|gt|times|cdot)\b|\\[_\[\]*]"#);
    let line = markup.replace_all(&line, |found: &Captures| {
        match &found[0] {
            "**" | "`" | "$" => "",
            r"\le" | r"\leq" => "<=",
            r"\ge" | r"\geq" => ">=",
            r"\ne" | r"\neq" => "!=",
            r"\lt" => "<",
            r"\gt" => ">",
            r"\times" | r"\cdot" => "*",
            other => other.trim_start_matches('\\'),
        }
        .to_owned()
    });
    line.trim().to_owned()
}

fn title(description: &str) -> Option<String> {
    let mut lines = description.lines().map(tidy).filter(|line| !line.is_empty());
    let first = lines.next().filter(|_| lines.next().is_some())?;
    let is_title =
        first.len() <= 80 && !first.ends_with(['.', ':', ',']) && !pattern!(r"(?i)^(?:given|you)\b").is_match(&first);
    is_title.then(|| pattern!(r"^\d+\. *").replace(&first, "").into_owned())
}

fn sentences(text: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in text.lines().map(tidy).filter(|line| !line.is_empty()) {
        match paragraphs.last_mut() {
            Some(last) if continues(last, &line) => *last += &format!(" {line}"),
            _ => paragraphs.push(line),
        }
    }
    let split = |paragraph: &String| {
        let marked = pattern!(r"([^.].[.?!]) +(\p{Lu})").replace_all(paragraph, "$1\n$2");
        marked.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    paragraphs.iter().flat_map(split).take(MAX_ITEMS).collect()
}

/// Whether `line` is the rest of a sentence that was wrapped.
fn continues(previous: &str, line: &str) -> bool {
    previous.len() > 50 && !previous.ends_with(['.', ':', '?', '!']) && line.starts_with(|c: char| !c.is_uppercase())
}

/// The lines of the list that starts `text`, up to whatever else the site printed.
fn constraint_lines(text: &str) -> Vec<String> {
    let end = pattern!(
        r"(?ix) ^(?: follow.?up | example | hints?\b | seen\ this | accepted\b | topics | companies | similar\ questions
          | discussion | solution\b | approach | editorial | copyright | © | class\ | def\ | (?:input|output) \s* : )"
    );
    let mut lines: Vec<String> = Vec::new();
    let (mut after_gap, mut is_double_spaced) = (false, false);
    for written in text.lines() {
        let line = tidy(written);
        if !line.contains(char::is_alphanumeric) {
            after_gap = !lines.is_empty();
            continue;
        }
        is_double_spaced |= after_gap && lines.len() == 1;
        let is_formula = pattern!(r"<|≤|>=|≥|==|!=|≠|(?i)guarantee|^note\b|consists? |generated").is_match(&line);
        let belongs = !after_gap
            || is_formula
            || is_double_spaced && line.ends_with('.')
            || written.trim_start().starts_with(['-', '•']);
        if end.is_match(&line) || written.starts_with('#') || !belongs {
            break;
        }
        if lines.len() == MAX_ITEMS {
            lines.push(format!("The statement has more than {MAX_ITEMS} constraint lines."));
            break;
        }
        lines.push(line);
        after_gap = false;
    }
    lines
}
