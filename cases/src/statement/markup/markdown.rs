//! Markdown and plain text as HTML on the same lines.
//!
//! Nothing tells the two apart, so the page is edited rather than rendered: what the parser finds to be markup is taken
//! out, and everything else stays as it was typed. Bullets and the `#` of a heading stay too.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag};
use regex::Captures;

use super::html;
use crate::sorting::Arrange;
use crate::text::{pattern, quoted};

/// Emphasised words start within this many characters. Looking further would be quadratic in nested emphasis.
const MAX_LEAD: usize = 64;

pub(super) fn to_html(page: &str) -> String {
    let masked = with_strings_masked(page);
    let events: Vec<(Event, Range<usize>)> =
        Parser::new_ext(&masked, Options::ENABLE_MATH).into_offset_iter().collect();
    if is_html(page, &events) {
        return page.to_owned();
    }
    let closed_in = |events: &[(Event, Range<usize>)]| {
        let tags = events.iter().filter(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
        html::closed_elements(&tags.map(|(_, range)| &masked[range.clone()]).collect::<String>())
    };
    let mut editor = Editor { page, in_page: closed_in(&events), in_paragraph: HashSet::new(), edits: Vec::new() };
    if !editor.in_page.is_empty() {
        // These need no end tag.
        editor.in_page.extend(["p", "li", "html", "body"].map(Vec::from));
    }
    for paragraph in events.chunk_by(|_, (next, _)| !matches!(next, Event::Start(Tag::Paragraph | Tag::HtmlBlock))) {
        editor.in_paragraph = closed_in(paragraph);
        for (position, (event, range)) in paragraph.iter().enumerate() {
            editor.note(event, range.clone(), paragraph[..position].last());
        }
    }
    editor.apply()
}

/// `page` with letters for the punctuation inside its strings, so that the parser finds no markup in `"a*b*c <i>"`.
///
/// A tool that writes a line as Markdown or HTML escapes its strings too, so there the escapes are left for the parser.
fn with_strings_masked(page: &str) -> String {
    let mask = |line: &str| {
        let is_markdown = pattern!(r"^[\s>+-]*(?:\* +)?(?:\*\*|__)\w").is_match(line);
        let is_html = pattern!(r"</\w+>|<br\b").is_match(&quoted().replace_all(line, ""));
        let hide = |found: &Captures| {
            let is_escaped = is_markdown && found.name("escape").is_some() || is_html && found.name("entity").is_some();
            if is_escaped { found[0].to_owned() } else { "x".repeat(found[0].len()) }
        };
        let markup = pattern!(r"\\\\|(?<escape>\\[*_\[\]])|(?<entity>&#?\w+;)|[\\*_`$<>\[\]]");
        quoted().replace_all(line, |string: &Captures| markup.replace_all(&string[0], hide).into_owned()).into_owned()
    };
    page.split_inclusive('\n').map(mask).collect()
}

/// Whether the page is HTML from end to end, in which a blank line or an indent means nothing.
fn is_html(page: &str, events: &[(Event, Range<usize>)]) -> bool {
    let is_markdown = |(event, range): &(Event, Range<usize>)| match event {
        Event::Start(Tag::Heading { .. }) => page[range.clone()].starts_with('#'),
        Event::Start(Tag::Strong) => page[..range.start].ends_with('\n'),
        Event::Start(Tag::CodeBlock(kind)) => kind.is_fenced(),
        _ => false,
    };
    page.trim_start().starts_with('<') && page.trim_end().ends_with('>') && !events.iter().any(is_markdown)
}

enum Edit {
    Delete,
    /// The text is HTML already.
    Keep,
}

struct Editor<'a> {
    page: &'a str,
    /// The elements that are both opened and closed. Any other tag is text, as in `List<T>` or `a <b and c> d`.
    in_page: HashSet<Vec<u8>>,
    in_paragraph: HashSet<Vec<u8>>,
    edits: Vec<(Range<usize>, Edit)>,
}

impl Editor<'_> {
    fn note(&mut self, event: &Event, range: Range<usize>, previous: Option<&(Event, Range<usize>)>) {
        let written = &self.page[range.clone()];
        match event {
            Event::Start(Tag::Emphasis) if self.is_emphasis(&range) => self.unwrap(range, 1),
            Event::Start(Tag::Strong) if self.is_emphasis(&range) => self.unwrap(range, 2),
            Event::Code(_) => self.unwrap(range, written.len() - written.trim_start_matches('`').len()),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                for fence in pattern!(r"\A.*|(?:```+|~~~+)\s*\z").find_iter(written) {
                    self.edits.push((range.start + fence.start()..range.start + fence.end(), Edit::Delete));
                }
            }
            Event::Start(Tag::Image { .. }) | Event::Rule => self.edits.push((range, Edit::Delete)),
            // `grid[i](j)` is no link.
            Event::Start(Tag::Link { link_type: LinkType::Inline, .. }) if !self.follows_operand(&range) => {
                let address = written.rfind("](").map_or(range.end, |at| range.start + at);
                self.edits.extend([(range.start..range.start + 1, Edit::Delete), (address..range.end, Edit::Delete)]);
            }
            Event::HardBreak if written.starts_with('\\') => self.edits.push((range, Edit::Delete)),
            Event::InlineHtml(_) => {
                let elements = if written.starts_with("</") { &self.in_page } else { &self.in_paragraph };
                self.edits.extend(html::starts_with_markup(written, elements).then_some((range, Edit::Keep)));
            }
            // To Markdown, the indented tags after a blank line are code.
            Event::Start(Tag::HtmlBlock | Tag::CodeBlock(CodeBlockKind::Indented))
                if html::starts_with_markup(written.trim_start(), &self.in_page) =>
            {
                self.edits.push((range, Edit::Keep))
            }
            // An entity, which is the same in HTML.
            Event::Text(text) if written.starts_with('&') && text.len() != written.len() => {
                self.edits.push((range, Edit::Keep))
            }
            // The parser leaves the backslash of an escape out of every text.
            Event::Text(_)
                if self.page[..range.start].ends_with('\\')
                    && !matches!(previous, Some((Event::Text(_), before)) if before.end == range.start) =>
            {
                self.edits.push((range.start - 1..range.start, Edit::Delete))
            }
            _ => {}
        }
    }

    /// The stars of `m*n <= 2*k` and of `2**x <= 2**y` are operators, and the `_` of `[1,_,_]` are values.
    fn is_emphasis(&self, range: &Range<usize>) -> bool {
        let (written, after) = (&self.page[range.clone()], &self.page[range.end..]);
        let is_factor = |c: char| c.is_ascii_digit() || c.is_alphabetic() && !written.ends_with("**");
        !self.follows_operand(range)
            && !after.starts_with(is_factor)
            && written.chars().take(MAX_LEAD).any(char::is_alphanumeric)
    }

    fn follows_operand(&self, range: &Range<usize>) -> bool {
        self.page[..range.start].ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | ']' | '|'))
    }

    /// Deletes `width` bytes at each end.
    fn unwrap(&mut self, range: Range<usize>, width: usize) {
        let ends = [range.start..range.start + width, range.end - width..range.end];
        self.edits.extend(ends.map(|end| (end, Edit::Delete)));
    }

    fn apply(mut self) -> String {
        let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
        let (mut html, mut done) = (String::new(), 0);
        self.edits.arrange_by_key(|(range, _)| range.start);
        for (range, edit) in self.edits {
            if range.start < done {
                continue;
            }
            html += &escaped(&self.page[done..range.start]);
            done = range.end;
            match edit {
                Edit::Delete => html.extend(self.page[range].matches('\n')),
                Edit::Keep => html += &self.page[range],
            }
        }
        html + &escaped(&self.page[done..])
    }
}
