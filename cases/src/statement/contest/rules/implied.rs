//! What the diagram and the samples show, and a page seldom says.

use super::Reader;
use super::translation::quoted;
use crate::Value;
use crate::statement::contest::format::{Field, Kind, Shape};
use crate::statement::contest::page::Page;
use crate::statement::contest::phrase::phrase;

const SAMPLES: &str = "the samples";

/// Each name that is not in the input and stands for the length of a string, as in "a string S of length N".
pub fn aliases(page: &Page, shape: &Shape) -> Vec<(String, String)> {
    let is_word =
        |field: &&Field| field.is_text() && field.depth() == 0 && (field.is_joined || field.subscripts.is_empty());
    let drawn =
        shape.fields.iter().filter(is_word).filter_map(|it| Some((it.list.as_ref()?.last.clone(), it.stem.clone())));
    let forms = [
        phrase!(r"\b(?<string>[A-Za-z]),? (?:is a string )?(?:of|with) length (?<length>[A-Za-z])(?:[ ,.]|$)"),
        phrase!(
            r"\b(?<length>[A-Za-z]) (?:(?:is|be|denotes?) the length of (?:the string )?|= \|)(?<string>[A-Za-z])\b"
        ),
        phrase!(r"(?:length of |\|)(?<string>[A-Za-z])(?: is| be|\| =) (?<length>[A-Za-z])(?:[,.]|$)"),
    ];
    let sentences =
        page.constraints.iter().chain(&page.description).filter(|it| it.contains("length") || it.contains('|'));
    let told = sentences.flat_map(|it| forms.iter().filter_map(|form| form.captures(it)));
    let told = told.map(|found| (found["length"].to_owned(), found["string"].to_owned()));
    let is_alias = |(length, string): &(String, String)| {
        length.parse::<char>().is_ok_and(|letter| letter.is_alphabetic() && letter != 'a')
            && shape.fields.iter().all(|field| field.stem != *length)
            && shape.counter.as_ref() != Some(length)
            && shape.fields.iter().filter(is_word).any(|field| field.stem == *string)
    };
    drawn.chain(told).filter(is_alias).map(|(length, string)| (length, format!("|{string}|"))).collect()
}

impl Reader<'_> {
    /// A word that is drawn as its characters has as many.
    pub(super) fn add_lengths_of_words(&mut self) {
        for field in self.shape.fields.iter().filter(|field| field.is_joined) {
            let Some(count) = field.list.as_ref().and_then(|axis| axis.count.as_ref()) else { continue };
            let in_row = |word: &regex::Captures| {
                self.shape.fields.iter().find(|it| it.name == word[0]).map_or(word[0].to_owned(), Field::item)
            };
            let line = format!("{}.length == {}", field.item(), phrase!(r"\w+").replace_all(count, in_row));
            let lines = self.fit_one(line.clone());
            self.keep(lines, &line);
        }
    }

    pub(super) fn add_implied(&mut self) {
        let Some(layout) = self.trial.layout(&self.format, &[]) else { return };
        let tests: Vec<Vec<Value>> = self.trial.tests(&layout).iter().map(|test| layout.values(test)).collect();
        let variables = layout.variables();
        for field in &self.shape.fields {
            let Some(position) = variables.iter().position(|variable| variable.name == field.name) else { continue };
            let texts = || Vec::from_iter(tests.iter().map(|values| text_of(&values[position])));
            match field.kind {
                Kind::Word | Kind::Line => {
                    self.add_length(field);
                    self.add_marks(field, &texts());
                }
                Kind::Char if field.depth() == 2 => self.add_marks(field, &texts()),
                Kind::Real(None)
                    if !self.lines.iter().any(|it| it.starts_with(&format!("{} has at most", field.item()))) =>
                {
                    let line = |places| self.fit_one(format!("{} has at most {places} decimal places", field.item()));
                    self.infer((1..10).find_map(line), SAMPLES);
                }
                _ => {}
            }
        }
    }

    /// A word whose length nothing gives is as long as the number that it matches in every sample.
    fn add_length(&mut self, field: &Field) {
        let item = field.item();
        if self.gaps().contains(&format!("nothing bounds the length of {item}")) {
            let numbers = self.shape.fields.iter().rev().filter(|it| it.kind == Kind::Integer && it.depth() == 0);
            let numbers = numbers.filter(|it| it.line <= field.line).take(6);
            let lines: Vec<_> =
                numbers.filter_map(|it| self.fit_one(format!("{item}.length == {}", it.name))).collect();
            // If the samples are all square, each of the two numbers fits, and so must both.
            self.infer(Some(lines.concat()).filter(|it| !it.is_empty()), SAMPLES);
        }
    }

    /// A mark that each sample's grid has once, such as the start of a maze, is there once.
    fn add_marks(&mut self, field: &Field, texts: &[String]) {
        let is_grid = field.row.is_some() && texts.iter().any(|text| text.contains(['.', '#']));
        let marks = ('!'..='~')
            .filter(|c| is_grid && !".#".contains(*c) && texts.iter().all(|text| text.matches(*c).count() == 1));
        for mark in marks.take(4).filter_map(|mark| quoted(&mark.to_string())) {
            let count = format!("count({} == {mark})", field.character());
            if !self.lines.iter().any(|line| line.starts_with(&count)) {
                self.infer(self.fit_one(format!("{count} == 1")), SAMPLES);
            }
        }
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::List(items) => items.iter().map(text_of).collect(),
        Value::Char(c) => c.to_string(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}
