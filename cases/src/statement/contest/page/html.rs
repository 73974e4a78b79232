//! A saved page as blocks of text, with each formula once and as its TeX.

use html5gum::{StartTag, Token};

use super::Block;
use crate::statement::contest::phrase::phrase;
use crate::statement::markup::html::tokens;

/// Browsers have such a limit too. It keeps the search for an open element short.
const MAX_DEPTH: usize = 256;

/// An invisible separator, which keeps a command such as `\dots` apart from the next formula.
pub const END_OF_FORMULA: &str = "\u{2063}";

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Its text goes between these.
    Inline(&'static str, &'static str),
    Block,
    Verbatim,
    Title,
    Hidden,
    /// The TeX of a formula, which is kept even inside what is hidden.
    Formula,
    /// A typeset formula, of which only the TeX is wanted.
    Typeset,
}

pub fn is_html(page: &str) -> bool {
    phrase!(r"(?i)</(?:h[1-6]|div|pre|body)>").is_match(page) && !phrase!(r"(?m)^(?:#+ Input|\\section)").is_match(page)
}

/// The page's title and its blocks.
pub fn read(html: &str) -> (Option<String>, Vec<Block>) {
    let mut reader = Reader { has_english: html.contains("\"lang-en\""), ..Reader::default() };
    for token in tokens(html, true) {
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&tag.name),
            Token::String(text) => reader.write(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    reader.close_from(0);
    reader.end_block();
    (reader.title, reader.blocks)
}

#[derive(Default)]
struct Reader {
    has_english: bool,
    /// The open elements, outermost first, each with whether its text is shown.
    open: Vec<(Vec<u8>, Role, bool)>,
    is_verbatim: bool,
    text: String,
    title: Option<String>,
    blocks: Vec<Block>,
}

impl Reader {
    fn role(&self, tag: &StartTag<usize>) -> Role {
        let attribute =
            |name: &[u8]| tag.attributes.get(name).map(|it| String::from_utf8_lossy(&it.value)).unwrap_or_default();
        let classes = attribute(b"class");
        let is = |wanted: &[&str]| classes.split(' ').any(|class| wanted.contains(&class));
        let is_typeset = classes.starts_with("MathJax") || is(&["katex-html", "MJX_Assistive_MathML"]);
        match &tag.name[..] {
            b"script" if attribute(b"type").starts_with("math/tex") => Role::Formula,
            b"annotation" => Role::Formula,
            b"math" => Role::Typeset,
            b"script" | b"style" | b"title" | b"template" | b"noscript" | b"svg" | b"del" | b"s" | b"strike"
            | b"nav" | b"button" | b"footer" | b"form" | b"select" | b"textarea" => Role::Hidden,
            _ if is_typeset || is(&["btn", "btn-copy", "div-btn-copy", "input-output-copier"]) => Role::Hidden,
            _ if is(&["lang-ja"]) && self.has_english => Role::Hidden,
            // AtCoder hides one language with a style.
            _ if !is(&["lang-en"]) && attribute(b"style").replace(' ', "").contains("display:none") => Role::Hidden,
            b"pre" => Role::Verbatim,
            b"h1" if self.blocks.len() < 200 => Role::Title,
            _ if is(&["h2"]) => Role::Title,
            b"var" => Role::Inline("", END_OF_FORMULA),
            b"sub" => Role::Inline("_{", "}"),
            b"sup" => Role::Inline("^{", "}"),
            b"code" | b"tt" | b"kbd" | b"samp" if !self.is_verbatim => Role::Inline("`", "`"),
            _ if is(&["tex-font-style-tt", "ttfamily"]) && !self.is_verbatim => Role::Inline("`", "`"),
            b"p"
            | b"div"
            | b"li"
            | b"ul"
            | b"ol"
            | b"dt"
            | b"dd"
            | b"tr"
            | b"td"
            | b"th"
            | b"section"
            | b"blockquote"
            | b"center"
            | b"summary"
            | [b'h', b'1'..=b'6'] => Role::Block,
            _ => Role::Inline("", ""),
        }
    }

    fn start(&mut self, tag: &StartTag<usize>) {
        match &tag.name[..] {
            b"br" if self.is_verbatim => return self.write("\n"),
            b"br" | b"hr" => return self.end_block(),
            b"img" | b"wbr" | b"meta" | b"link" | b"input" | b"col" | b"source" | b"base" => return,
            _ if tag.self_closing || self.open.len() == MAX_DEPTH => return,
            _ => {}
        }
        let role = self.role(tag);
        let is_shown = match role {
            Role::Hidden | Role::Typeset => false,
            Role::Formula => self.open.iter().all(|(_, role, _)| *role != Role::Hidden),
            _ => self.is_shown(),
        };
        self.open.push((tag.name.to_vec(), role, is_shown));
        match role {
            _ if !is_shown => {}
            Role::Inline(before, _) => self.write(before),
            Role::Block | Role::Title | Role::Verbatim => self.end_block(),
            _ => {}
        }
        self.is_verbatim |= is_shown && role == Role::Verbatim;
    }

    fn end(&mut self, name: &[u8]) {
        if let Some(position) = self.open.iter().rposition(|(open, ..)| open == name) {
            self.close_from(position);
        }
    }

    fn close_from(&mut self, position: usize) {
        for (_, role, _) in self.open.split_off(position).into_iter().rev().filter(|(.., is_shown)| *is_shown) {
            match role {
                Role::Inline(_, after) => self.text += after,
                Role::Verbatim if std::mem::take(&mut self.is_verbatim) => {
                    self.blocks.push(Block::Verbatim(std::mem::take(&mut self.text)));
                }
                Role::Title => {
                    let title = self.text.trim().to_owned();
                    self.title = self.title.take().or(super::heading::heading(&title).is_none().then_some(title));
                    self.end_block();
                }
                Role::Block => self.end_block(),
                _ => {}
            }
        }
    }

    fn end_block(&mut self) {
        if self.is_verbatim {
            self.text.extend((!self.text.is_empty() && !self.text.ends_with('\n')).then_some('\n'));
        } else {
            let text = Vec::from_iter(std::mem::take(&mut self.text).split_whitespace()).join(" ");
            self.blocks.extend((!text.is_empty()).then_some(Block::Text(text)));
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_shown() {
            self.text += text;
        }
    }

    fn is_shown(&self) -> bool {
        self.open.last().is_none_or(|(.., is_shown)| *is_shown)
    }
}
