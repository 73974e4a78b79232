//! The parts of a page: title, description and constraint lines.

use std::ops::Range;

use super::line::{tidy, without_bullet};
use super::list;
use crate::case::paste;
use crate::text::pattern;

/// No real statement has more sentences or constraint lines, and each costs a pass over the others.
pub(super) const MAX_ITEMS: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Page {
    pub title: Option<String>,
    /// The sentences above the examples.
    pub description: Vec<String>,
    /// Each run of those that a sentence with a final colon introduces.
    pub lists: Vec<Range<usize>>,
    /// The sentences among the examples, such as their explanations.
    pub remarks: Vec<String>,
    pub constraints: Vec<String>,
}

impl Page {
    pub fn cut(text: &str) -> Page {
        let examples = paste::first_label(text);
        let heading =
            pattern!(r"(?im)^[\W_&&[^\n]]*(?:constraints?|restrictions|limits)[*_ ]*(?:[:：][*_]*|$)").find(text);
        // Older pages list their constraints under "Note:", after the examples.
        let heading = heading.or_else(|| pattern!(r"(?im)^[\W_&&[^\n]]*notes?[*_]*:[*_ ]*$").find_at(text, examples?));
        let end_of_examples = heading.map_or(text.len(), |heading| heading.start());
        let end_of_description = examples.unwrap_or(end_of_examples).min(end_of_examples);
        let constraints =
            heading.map_or_else(|| list::anywhere(text), |heading| list::under_heading(&text[heading.end()..]));
        let description = sentences(&text[..end_of_description]);
        Page {
            title: title(&text[..end_of_description]),
            lists: lists(&description),
            description: description.into_iter().map(|sentence| sentence.text).collect(),
            remarks: sentences(&text[end_of_description..end_of_examples]).into_iter().map(|s| s.text).collect(),
            constraints,
        }
    }

    pub fn says(&self, pattern: &regex::Regex) -> bool {
        self.description.iter().any(|sentence| pattern.is_match(sentence))
    }

    /// Takes the sentences that match out of the description, and with them any list that one introduces.
    pub fn forget(&mut self, pattern: &regex::Regex) {
        let is_kept: Vec<bool> = self.description.iter().map(|sentence| !pattern.is_match(sentence)).collect();
        let moved = |position: usize| is_kept[..position].iter().filter(|is_kept| **is_kept).count();
        let introduced = self.lists.iter().filter(|items| is_kept[items.start - 1]);
        self.lists = introduced.map(|items| moved(items.start)..moved(items.end)).collect();
        self.description.retain(|sentence| !pattern.is_match(sentence));
    }

    /// Like [`Page::says`], with the constraints too.
    pub fn says_anywhere(&self, pattern: &regex::Regex) -> bool {
        self.description.iter().chain(&self.constraints).any(|line| pattern.is_match(line))
    }
}

fn lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| without_bullet(&tidy(line)).to_owned()).filter(|line| !line.is_empty())
}

fn title(description: &str) -> Option<String> {
    let mut lines = lines(description);
    let first = lines.next().filter(|_| lines.next().is_some())?;
    let is_title =
        first.len() <= 80 && !first.ends_with(['.', ':', ',']) && !pattern!(r"(?i)^(?:given|you)\b").is_match(&first);
    is_title.then(|| pattern!(r"^\d+\. *").replace(&first, "").into_owned())
}

struct Sentence {
    text: String,
    /// Whether it has no bullet, and follows a blank line or a line that has one.
    starts_anew: bool,
}

fn sentences(text: &str) -> Vec<Sentence> {
    let mut paragraphs: Vec<Sentence> = Vec::new();
    let mut after_break = false;
    for written in text.lines().map(tidy) {
        let line = without_bullet(&written);
        let has_bullet = line != written;
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            Some(last) if continues(&last.text, line) => last.text += &format!(" {line}"),
            _ => paragraphs.push(Sentence { text: line.to_owned(), starts_anew: after_break && !has_bullet }),
        }
        after_break = line.is_empty() || has_bullet;
    }
    let split = |paragraph: &Sentence| {
        let marked = pattern!(r"([^.].[.?!]) +(\p{Lu})").replace_all(&paragraph.text, "$1\n$2");
        let sentence = |(position, text): (usize, &str)| Sentence {
            text: text.to_owned(),
            starts_anew: paragraph.starts_anew && position == 0,
        };
        marked.lines().enumerate().map(sentence).collect::<Vec<_>>()
    };
    paragraphs.iter().flat_map(split).take(MAX_ITEMS).collect()
}

fn lists(sentences: &[Sentence]) -> Vec<Range<usize>> {
    let ends = |sentence: &Sentence| {
        sentence.starts_anew || pattern!(r"^(?:Return|Given|Your task)\b").is_match(&sentence.text)
    };
    let starts = (1..sentences.len()).filter(|&start| sentences[start - 1].text.ends_with(':'));
    starts
        .map(|start| start..start + 1 + sentences[start + 1..].iter().take_while(|next| !ends(next)).count())
        .collect()
}

/// Whether `line` is the rest of a sentence that was wrapped.
fn continues(previous: &str, line: &str) -> bool {
    previous.len() > 50 && !previous.ends_with(['.', ':', '?', '!']) && line.starts_with(|c: char| !c.is_uppercase())
}
