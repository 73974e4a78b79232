//! What each HTML element does to the text.

use std::collections::HashSet;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::Visible;
use super::writer::{Script, Writer};
use crate::text::{LineCounter, pattern};

/// Browsers have such a limit too. It keeps the search for an open element short.
const MAX_DEPTH: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Inline,
    /// It has no content and no end tag.
    Void,
    Hidden,
    /// It stands on lines of its own.
    Block,
    /// A block that has a blank line on either side.
    Section,
    Script(Script),
}

fn role(name: &[u8]) -> Role {
    match name {
        b"br" | b"hr" | b"img" | b"wbr" | b"meta" | b"link" | b"input" | b"col" | b"source" | b"base" => Role::Void,
        b"script" | b"style" | b"title" | b"template" | b"noscript" | b"iframe" | b"svg" | b"annotation" | b"del"
        | b"s" | b"strike" => Role::Hidden,
        b"p" | b"pre" | b"ul" | b"ol" | b"dl" | b"table" | b"blockquote" | b"nav" | b"footer" | [b'h', b'1'..=b'6'] => {
            Role::Section
        }
        b"div" | b"li" | b"dt" | b"dd" | b"tr" | b"td" | b"th" | b"caption" | b"section" | b"article" | b"aside"
        | b"main" | b"header" | b"details" | b"summary" | b"figure" | b"figcaption" | b"center" | b"fieldset"
        | b"legend" | b"form" | b"button" | b"textarea" => Role::Block,
        b"sup" => Role::Script(Script::Raised),
        b"sub" => Role::Script(Script::Lowered),
        _ => Role::Inline,
    }
}

/// With `has_raw_text`, what a script or a style holds is no markup. All readers share one type of tokenizer, since each
/// takes seconds to compile.
pub(in crate::statement) fn tokens(html: &str, has_raw_text: bool) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(has_raw_text);
    Tokenizer::new_with_emitter(html, emitter).map(|Ok(token)| token)
}

/// The elements that `html` opens and later closes.
pub(super) fn closed_elements(html: &str) -> HashSet<Vec<u8>> {
    let (mut opened, mut closed) = (HashSet::new(), HashSet::new());
    for token in tokens(html, false) {
        match token {
            Token::StartTag(tag) => opened.insert(tag.name.0),
            Token::EndTag(tag) => opened.contains(&tag.name.0) && closed.insert(tag.name.0),
            _ => false,
        };
    }
    closed
}

/// Whether `text` starts with a whole comment, a tag of one of `elements`, or a tag that needs no end tag.
pub(super) fn starts_with_markup(text: &str, elements: &HashSet<Vec<u8>>) -> bool {
    match tokens(text, false).next() {
        Some(Token::StartTag(tag)) => elements.contains(&tag.name.0) || role(&tag.name) == Role::Void,
        Some(Token::EndTag(tag)) => elements.contains(&tag.name.0),
        Some(Token::Comment(_)) => text.contains("-->"),
        token => matches!(token, Some(Token::Doctype(_))),
    }
}

pub(super) fn read(html: &str) -> Visible {
    let (mut reader, mut lines) = (Reader::default(), LineCounter::new(html));
    for token in tokens(html, true) {
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&tag.name),
            Token::String(text) => reader.text(&String::from_utf8_lossy(&text.value), lines.line_at(text.span.start)),
            _ => {}
        }
    }
    reader.close_from(0);
    reader.writer.finish()
}

struct Element {
    name: Vec<u8>,
    role: Role,
    /// Whether a line break in its source is only a space.
    wraps: bool,
}

#[derive(Default)]
struct Reader {
    /// The open elements, outermost first. Whatever is in a hidden one is hidden too.
    open: Vec<Element>,
    writer: Writer,
}

impl Reader {
    fn start(&mut self, tag: &StartTag<usize>) {
        let (name, mut role) = (&tag.name[..], role(&tag.name));
        if matches!(role, Role::Block | Role::Section) {
            self.end(b"p");
        }
        if name == b"li"
            && let Some(position) = self.open.iter().rposition(|open| matches!(&open.name[..], b"li" | b"ul" | b"ol"))
            && self.open[position].name == name
        {
            self.close_from(position);
        }
        match name {
            _ if self.is_hidden() => {}
            b"br" => self.writer.new_line(),
            b"hr" => self.writer.separate(2),
            _ => {}
        }
        if role == Role::Void || tag.self_closing || self.open.len() == MAX_DEPTH {
            return;
        }
        if self.is_hidden() || hides(tag) {
            role = Role::Hidden;
        }
        self.delimit(role);
        match (role, name) {
            (Role::Script(script), _) => self.writer.start_script(script),
            (Role::Block, b"li") => self.writer.start_with("• "),
            (Role::Section, [b'h', _]) => self.writer.start_with("# "),
            _ => {}
        }
        let wraps = name != b"pre" && (matches!(name, b"p" | b"li" | [b'h', b'1'..=b'6']) || self.wraps());
        self.open.push(Element { name: name.to_vec(), role, wraps });
    }

    fn end(&mut self, name: &[u8]) {
        if let Some(position) = self.open.iter().rposition(|open| open.name == name) {
            self.close_from(position);
        }
    }

    fn close_from(&mut self, position: usize) {
        for element in self.open.split_off(position).into_iter().rev() {
            self.delimit(element.role);
            match (element.role, &element.name[..]) {
                (Role::Script(_), _) => self.writer.end_script(),
                (Role::Block, b"li") | (Role::Section, [b'h', _]) => self.writer.start_with(""),
                _ => {}
            }
        }
    }

    fn delimit(&mut self, role: Role) {
        match role {
            Role::Block => self.writer.separate(1),
            Role::Section => self.writer.separate(2),
            _ => {}
        }
    }

    /// Runs of spaces are kept, since an example's strings need them.
    fn text(&mut self, text: &str, line: usize) {
        match text {
            _ if self.is_hidden() => {}
            _ if self.wraps() => {
                let indent = &text[..text.len() - text.trim_start().len()];
                self.writer.write(&pattern!(r"[ \t]*\n\s*").replace_all(text, " "), line + indent.matches('\n').count())
            }
            _ => self.writer.write(text, line),
        }
    }

    fn is_hidden(&self) -> bool {
        self.open.last().is_some_and(|open| open.role == Role::Hidden)
    }

    fn wraps(&self) -> bool {
        self.open.last().is_some_and(|open| open.wraps)
    }
}

fn hides(tag: &StartTag<usize>) -> bool {
    tag.attributes.iter().any(|(name, value)| match (&name[..], &*String::from_utf8_lossy(&value.value)) {
        // A typeset formula is there twice, and this is the copy that is only drawn.
        (b"hidden", _) | (b"class", "katex-html") => true,
        (b"style", style) => pattern!(r"(?i)display\s*:\s*none").is_match(style),
        _ => false,
    })
}
