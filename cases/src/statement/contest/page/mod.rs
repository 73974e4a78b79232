//! A contest page's sections, in one notation whatever form the page came in.

mod copied;
mod heading;
mod html;
mod latex;
mod samples;
mod source;

use heading::Heading;
pub use samples::Sample;

use crate::statement::contest::phrase::phrase;

/// What is read of each section. Real pages stay far below these.
const MOST_SENTENCES: usize = 200;
const LONGEST_PARAGRAPH: usize = 4000;

/// A paragraph or an item of a list, or text that the page shows as it is.
#[derive(Clone, Debug)]
enum Block {
    Text(String),
    Verbatim(String),
}

/// Formulas are as [`latex::plain`] writes them.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: Option<String>,
    /// The text that speaks of limits.
    pub limits: String,
    /// The sentences of the statement and of its notes.
    pub description: Vec<String>,
    pub constraints: Vec<String>,
    pub input: Vec<InputLine>,
    pub output: Vec<String>,
    /// The sentences that explain the samples.
    pub remarks: Vec<String>,
    pub samples: Vec<Sample>,
    pub is_interactive: bool,
    /// Whether a section about the input was too long to be read whole.
    pub is_cut_short: bool,
}

/// A piece of the section on the input.
#[derive(Clone, Debug)]
pub enum InputLine {
    Sentence(String),
    /// A line of a diagram such as `A_1 ... A_N`.
    Drawn(String),
}

impl Page {
    pub fn cut(text: &str) -> Page {
        let text = text.replace("\r\n", "\n");
        let (title, blocks) = if html::is_html(&text) { html::read(&text) } else { source::read(&text) };
        let mut page = Page { title, ..Page::default() };
        let sections = heading::sections(&blocks);
        for (heading, blocks) in &sections {
            page.add(*heading, blocks);
        }
        let (samples, remarks) = samples::read(&sections);
        page.samples = samples;
        remarks.into_iter().for_each(|remark| _ = add_sentences(&mut page.remarks, remark));
        page.note_limits(&blocks);
        let interactive = phrase!(r"(?i)\b(?:is an? interactive (?:problem|task)|(?:problem|task) is interactive)");
        page.is_interactive |= page.description.iter().chain(&page.output).any(|it| interactive.is_match(it));
        page
    }

    pub fn is_of_a_contest(&self) -> bool {
        // Pages about functions may have "Input" and "Output" on lines of their own too, but in their examples.
        let is_call = |sample: &Sample| phrase!(r#"^\s*(?:\w+ = |\[\s*")"#).is_match(&sample.input);
        let has_samples = !self.samples.is_empty();
        let has_sections = !self.input.is_empty() && (has_samples || !self.output.is_empty());
        let is_call = self.input.is_empty() && self.samples.iter().all(is_call);
        has_sections && !self.has_values_for_input()
            || has_samples && !is_call
            || self.is_interactive && !self.limits.is_empty()
            || self.is_interactive && self.description.iter().any(|it| it.to_lowercase().contains("standard output"))
            || self.is_interactive && !self.output.is_empty()
    }

    fn has_values_for_input(&self) -> bool {
        let (InputLine::Sentence(first) | InputLine::Drawn(first)) = &self.input[0];
        phrase!(r#"^(?:\w+ = |[\["`]|-?\d+(?:$| -?\d))"#).is_match(first) && self.samples.is_empty()
    }

    pub fn input_sentences(&self) -> impl Iterator<Item = &String> {
        self.input.iter().filter_map(|line| if let InputLine::Sentence(text) = line { Some(text) } else { None })
    }

    fn add(&mut self, heading: Heading, blocks: &[Block]) {
        self.is_interactive |= heading == Heading::Interaction;
        let has_verbatim = blocks.iter().any(|block| matches!(block, Block::Verbatim(_)));
        for block in blocks {
            let (Block::Text(text) | Block::Verbatim(text)) = block;
            let is_whole = match (heading, block) {
                (Heading::Input, Block::Verbatim(_)) => text.lines().all(|line| self.add_drawn(line)),
                (Heading::Input, _) if !has_verbatim && is_drawn(text) => self.add_drawn(text),
                (Heading::Input, _) => {
                    let mut sentences = Vec::new();
                    let is_whole = self.input.len() < MOST_SENTENCES && add_sentences(&mut sentences, text);
                    self.input.extend(sentences.into_iter().map(InputLine::Sentence));
                    is_whole
                }
                (Heading::Constraints, _) => text.lines().all(|line| add_sentences(&mut self.constraints, line)),
                (Heading::Top | Heading::Statement, _) => add_sentences(&mut self.description, text),
                (Heading::Output | Heading::Interaction, _) => {
                    add_sentences(&mut self.output, text);
                    true
                }
                _ => true,
            };
            self.is_cut_short |= !is_whole;
        }
    }

    fn add_drawn(&mut self, line: &str) -> bool {
        let has_room = self.input.len() < MOST_SENTENCES && line.len() <= LONGEST_PARAGRAPH;
        if has_room && !line.trim().is_empty() {
            self.input.push(InputLine::Drawn(latex::plain(line).replace('`', "")));
        }
        has_room
    }

    fn note_limits(&mut self, blocks: &[Block]) {
        let texts: Vec<&str> = blocks.iter().map(|(Block::Text(text) | Block::Verbatim(text))| text.trim()).collect();
        let limit = phrase!(r"(?i)(?:time|memory) limit");
        let places = texts.iter().enumerate().filter(|(_, text)| text.len() < 200 && limit.is_match(text));
        for (position, _) in places.take(4) {
            let before = texts[..position].iter().rfind(|text| !text.is_empty());
            if self.limits.is_empty() && self.title.is_none() {
                self.title =
                    before.map(|title| title.trim_end_matches("Editorial").trim_matches(['#', ' ']).to_owned());
            }
            texts[position..].iter().take(3).for_each(|text| self.limits += &format!("{text} "));
        }
        self.title.take_if(|title| title.is_empty() || title.len() > 120);
    }
}

/// Whether a line of plain text is made of names and dots rather than of words.
fn is_drawn(line: &str) -> bool {
    let prose = phrase!(
        r"(?i)\b(?:the|is|are|of|in|an|and|or|each|line|lines|where|here|input|follows?|contains?|format|integers?|with)\b|[<=>]"
    );
    let line = latex::plain(&line[..line.floor_char_boundary(LONGEST_PARAGRAPH)]);
    !prose.is_match(&line) && !line.contains('。') && !phrase!(r"[a-z]{3}[.:,]").is_match(&line)
}

/// Tells whether all of `paragraph` was taken.
fn add_sentences(sentences: &mut Vec<String>, paragraph: &str) -> bool {
    if paragraph.trim().is_empty() || sentences.len() >= MOST_SENTENCES {
        return paragraph.trim().is_empty();
    }
    let start = &paragraph[..paragraph.floor_char_boundary(LONGEST_PARAGRAPH)];
    // A dash before a digit may be a minus.
    let text = latex::plain(&phrase!(r"^\s*(?:[*•・] ?|#+ |- +([^0-9 ]))").replace(start, "$1"));
    let (mut start, mut depth, mut is_quoted) = (0, 0, false);
    for (at, c) in text.char_indices() {
        is_quoted ^= c == '`';
        depth = (depth + i32::from(c == '(' && !is_quoted) - i32::from(c == ')' && !is_quoted)).max(0);
        let is_stop = matches!(c, '.' | '?') && text[at + 1..].starts_with(' ') && !is_quoted && depth == 0;
        if is_stop && !["..", "i.e", "e.g"].iter().any(|end| text[..at].ends_with(end)) {
            sentences.push(text[start..=at].trim().to_owned());
            start = at + 1;
        }
    }
    sentences.extend(Some(text[start..].trim().to_owned()).filter(|rest| !rest.is_empty()));
    paragraph.len() <= LONGEST_PARAGRAPH
}
