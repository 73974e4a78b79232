//! From what a page says of its input to lines of the constraint language.
//!
//! A reading counts only if all of the sentence is understood and every sample obeys it. It may be narrower than the
//! page, as when a condition is dropped, and is never wider.

mod alphabet;
mod asides;
mod condition;
mod distinct;
mod existence;
mod formula;
mod graph;
mod implied;
mod passing;
mod predicate;
mod quality;
mod runs;
mod sentence;
mod strings;
mod subject;
mod token;
mod translation;
mod whole;

pub use translation::count_of;

use super::format::Shape;
use super::page::Page;
use super::trial::Trial;
use crate::Layout;
use crate::sorting::Arrange;
use crate::statement::list::UNREAD;
use crate::text::shorten;

/// The lines that a sentence comes to; none if it is not understood.
type Lines = Option<Vec<String>>;

struct Reader<'a> {
    page: &'a Page,
    shape: &'a Shape,
    trial: &'a Trial,
    format: Vec<String>,
    /// Names that are not in the input, each with the length that it stands for.
    aliases: Vec<(String, String)>,
    lines: Vec<String>,
    notes: &'a mut Vec<String>,
}

pub fn read(page: &Page, shape: &Shape, trial: &Trial, notes: &mut Vec<String>) -> Option<Layout> {
    if page.had_flat_powers {
        notes.push("Numbers such as 105 were read as powers (10^5), since copying flattens them.".into());
    }
    let aliases = implied::aliases(page, shape);
    let mut reader = Reader { page, shape, trial, format: shape.lines(), aliases, lines: Vec::new(), notes };
    reader.add_lengths_of_words();
    let mut head = "";
    for sentence in &page.constraints {
        // Where a list under "For queries of type 1:" ends is not known, so that is used only if it is needed.
        let lines = reader
            .sentence(sentence)
            .or_else(|| reader.sentence(&format!("{head}, {sentence}")).filter(|_| !head.is_empty()));
        head = sentence.strip_suffix(':').unwrap_or(head);
        reader.keep(lines, sentence);
    }
    page.input_sentences().for_each(|sentence| reader.read_of_input(sentence));
    page.description.iter().chain(&page.output).for_each(|sentence| reader.read_of_description(sentence));
    reader.add_implied();
    if page.is_cut_short {
        reader.keep(None, "The page is too long to be read whole.");
    }
    if page.description.iter().any(|sentence| sentence.contains('。')) {
        reader.keep(None, "What the Japanese statement says of the input.");
    }
    reader.finish()
}

impl Reader<'_> {
    /// The lines for `drafts`, which have the page's formulas between `«` and `»`, if the samples obey them all.
    fn fit(&self, drafts: &[String]) -> Lines {
        let lines = drafts.iter().map(|draft| translation::lines(draft, self.shape)).collect::<Option<Vec<_>>>()?;
        let mut lines = lines.concat();
        // "S has the length N", where N is only a name for that length.
        lines.retain(|line| line.split_once(" == ").is_none_or(|(left, right)| left != right));
        (lines.is_empty() || self.trial.admits(&self.format, &lines)).then_some(lines)
    }

    fn fit_one(&self, draft: String) -> Lines {
        self.fit(&[draft])
    }

    /// Adds the lines of `sentence`, or else the sentence as a gap.
    fn keep(&mut self, lines: Lines, sentence: &str) {
        for line in lines.unwrap_or_else(|| vec![format!("{UNREAD}{}", shorten(sentence, 300))]) {
            if !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }

    /// Adds lines that the page does not state as constraints, and tells whether there were any.
    fn infer(&mut self, lines: Lines, source: &str) -> bool {
        let new = lines.iter().flatten().filter(|line| !self.lines.contains(line));
        let new: Vec<String> = new.cloned().collect();
        self.notes.extend(new.iter().map(|line| format!("Added `{line}`, going by {source}.")));
        self.keep(Some(new), "");
        lines.is_some()
    }

    /// Lines that were each read alone may mean something else together, and a sample may break what the types demand.
    fn finish(mut self) -> Option<Layout> {
        // The first pair that is named leads its table, and an edge's ends must.
        self.lines.arrange_by_key(|line| !line.starts_with("the edge list"));
        for _ in 0..3 {
            let layout = Layout::parse(&self.format, &self.lines).ok()?;
            let tests = self.trial.samples.iter().filter_map(|sample| layout.read(&sample.input).ok());
            let Some(broken) = tests.into_iter().find_map(|tests| layout.broken_by(&tests).map(str::to_owned)) else {
                return Some(layout);
            };
            let Some(line) = self.lines.iter_mut().find(|line| **line == broken) else { break };
            self.notes.push(format!("A sample breaks `{line}`, so that line is not used."));
            line.insert_str(0, UNREAD);
        }
        self.notes.push("The samples break the page's constraints, so only they are run.".into());
        None
    }
}
