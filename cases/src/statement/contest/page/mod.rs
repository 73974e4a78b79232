//! A contest page's sections, in one notation whatever form the page came in.

mod copied;
mod heading;
mod html;
mod katex;
mod latex;
mod samples;
mod source;

use heading::Heading;
pub use samples::Sample;

use crate::statement::contest::phrase::phrase;
use crate::text::shorten;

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
    /// Whether the samples are called so, and not only "Input" and "Output".
    has_sample_headings: bool,
    pub is_interactive: bool,
    /// Whether copying had flattened the page's powers.
    pub had_flat_powers: bool,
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
        // A space at the end of a line tells of a copied formula, unless every line has one.
        let is_padded = text.lines().all(|line| line.is_empty() || line.ends_with(' '));
        let text = if is_padded { text.replace(" \n", "\n") } else { text };
        let (title, blocks) = if html::is_html(&text) { html::read(&text) } else { source::read(&text) };
        let mut page = Page { title, ..Page::default() };
        let sections = heading::sections(&blocks);
        for (heading, blocks) in &sections {
            page.add(*heading, blocks);
        }
        let (samples, remarks) = samples::read(&sections);
        page.samples = samples;
        page.has_sample_headings = ["Sample Input", "入力例"].iter().any(|heading| text.contains(heading));
        let has_power = page.constraints.iter().chain(page.input_sentences()).any(|it| it.contains('^'));
        page.had_flat_powers = has_power && !phrase!(r"[\^⁰-⁹²³]|<sup|\d \n\d").is_match(&text);
        remarks.into_iter().for_each(|remark| _ = add_sentences(&mut page.remarks, remark));
        page.note_limits(&blocks, sections[0].1.len());
        let interactive = phrase!(r"(?i)\b(?:is an? interactive (?:problem|task)|(?:problem|task) is interactive)");
        page.is_interactive |= page.description.iter().chain(&page.output).any(|it| interactive.is_match(it));
        page
    }

    pub fn is_of_a_contest(&self) -> bool {
        // Pages about functions may have "Input" and "Output" on lines of their own too, above values.
        let is_value = |text: &str| phrase!(r#"^\s*(?:\w+ = |[\["`])"#).is_match(text);
        match self.input.first() {
            Some(InputLine::Sentence(first) | InputLine::Drawn(first)) => {
                !self.samples.is_empty() || !self.output.is_empty() && !is_value(first)
            }
            None if self.is_interactive => {
                let mut sentences = self.description.iter().chain(&self.output);
                !self.limits.is_empty() || sentences.any(|it| phrase!(r"(?i)standard (?:in|out)put|flush").is_match(it))
            }
            None => !self.samples.is_empty() && (self.has_sample_headings || !self.limits.is_empty()),
        }
    }

    pub fn input_sentences(&self) -> impl Iterator<Item = &String> {
        self.input.iter().filter_map(|line| if let InputLine::Sentence(text) = line { Some(text) } else { None })
    }

    fn add(&mut self, heading: Heading, blocks: &[Block]) {
        self.is_interactive |= heading == Heading::Interaction;
        let has_verbatim = blocks.iter().any(|block| matches!(block, Block::Verbatim(_)));
        // Above the limits is the site's navigation.
        let start = blocks.iter().position(states_a_limit).filter(|_| heading == Heading::Top).unwrap_or(0);
        for block in &blocks[start..] {
            let text = block.text();
            let is_whole = match (heading, block) {
                _ if self.is_cut_short && heading != Heading::Output => false,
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

    /// The title stands above the limits, if those come before the statement.
    fn note_limits(&mut self, blocks: &[Block], top: usize) {
        let places = blocks.iter().enumerate().filter(|(_, block)| states_a_limit(block));
        for (position, _) in places.take(4) {
            if self.limits.is_empty() && self.title.is_none() && position < top {
                let before = blocks[..position].iter().map(Block::text).rfind(|text| !text.trim().is_empty());
                self.title = before.map(|title| title.trim_end_matches("Editorial").trim_matches(['#', ' ']).into());
            }
            blocks[position..]
                .iter()
                .take(3)
                .for_each(|block| self.limits += &format!("{} ", shorten(block.text(), 200)));
        }
        self.title.take_if(|title| title.is_empty() || title.len() > 120);
    }
}

impl Block {
    fn text(&self) -> &str {
        let (Block::Text(text) | Block::Verbatim(text)) = self;
        text
    }
}

fn states_a_limit(block: &Block) -> bool {
    block.text().len() < 200
        && phrase!(r"(?i)^\W*(?:cpu )?(?:time|memory) limit|time limit: ?\d").is_match(block.text())
}

/// Whether a line of plain text is made of names and dots rather than of words.
fn is_drawn(line: &str) -> bool {
    let prose = phrase!(
        r"(?i)\b(?:the|is|are|of|in|an|and|or|each|line|lines|where|here|input|follows?|contains?|format|integers?
          |with)\b|[<=>]"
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
    // Were a dash and a space a minus, the bound would only be read as narrower.
    let text = latex::plain(&phrase!(r"^\s*(?:[*•・] ?|#+ |- )").replace(start, ""));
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
