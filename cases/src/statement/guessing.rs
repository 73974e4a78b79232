//! Putting the guesses of [`hints`](super::hints) to the examples.

use super::constraints::Draft;
use super::facts::MAX_SENTENCE;
use super::hints::{Clue, EXACT, FAMILIES, Guess, clauses, left_to_the_reference, plainer};
use super::list::UNREAD;
use super::page::Page;

/// Each guess costs a reading of all the lines, and no real page has more lines that are not understood.
const MOST_UNREAD: usize = 24;

impl Draft<'_> {
    /// Adds what the description says of the input in passing.
    pub fn add_noticed(&mut self, description: &[String], page: &Page, notes: &mut Vec<String>) {
        let (signature, cases, mut known) = (self.signature, self.cases, self.parse());
        for text in description.iter().filter(|sentence| sentence.len() <= MAX_SENTENCE) {
            for family in &FAMILIES {
                let guesses = (family.noticed)(&Clue { text, sentence: text, page, signature, cases, known: &known });
                if let Some(guess) = guesses.iter().find(|guess| self.fits(guess))
                    && self.add_if_useful(guess)
                {
                    notes.push(format!("Added {}, going by the description.", listed(guess)));
                    known = self.parse();
                }
            }
        }
    }

    /// Replaces each line that is not understood with what it hints at, if that covers all its clauses.
    pub fn read_by_hints(&mut self, page: &Page, notes: &mut Vec<String>) {
        // What one line is read as may make an earlier one needless.
        for _ in 0..2 {
            let unread: Vec<String> = self.parse().unread().take(MOST_UNREAD).map(str::to_owned).collect();
            for line in unread.iter().filter(|line| line.len() <= MAX_SENTENCE) {
                if self.parse().unread().any(|still| still == line) {
                    self.read_line(line, page, notes);
                }
            }
        }
    }

    fn read_line(&mut self, line: &str, page: &Page, notes: &mut Vec<String>) {
        let sentence = line.strip_prefix(UNREAD).unwrap_or(line);
        let (parts, start) = (clauses(sentence), self.lines.len());
        let mut is_whole = true;
        for clause in &parts {
            let is_understood = parts.len() > 1 && self.adopt(&[vec![(*clause).to_owned()]]);
            is_whole &= is_understood || self.read_clause(clause, sentence, page);
        }
        let added = listed(&self.lines[start..]);
        match (is_whole, added.is_empty()) {
            (true, true) => notes.push(format!("Took `{sentence}` to say no more than the other lines.")),
            (true, false) => notes.push(format!("Read `{sentence}` as {added}, which the examples bear out.")),
            (false, false) => notes.push(format!("Added {added}, going by a part of `{sentence}`")),
            (false, true) => {}
        }
        // A guess that defines its names makes the line itself readable.
        if is_whole && self.parse().unread().any(|still| still == line) {
            self.lines.retain(|kept| kept != line);
        }
    }

    /// Whether any family has a reading. Each may add one, since a clause can name several properties.
    fn read_clause(&mut self, text: &str, sentence: &str, page: &Page) -> bool {
        let (signature, cases, known) = (self.signature, self.cases, &self.parse());
        let (written, plain) = (Clue { text, sentence, page, signature, cases, known }, plainer(text));
        let clues: Vec<Clue> =
            [written].into_iter().chain((plain != text).then(|| Clue { text: &plain, ..written })).collect();
        EXACT.iter().any(|read| clues.iter().any(|clue| self.adopt(&read(clue))))
            || clues.iter().any(|clue| FAMILIES.iter().filter(|family| self.adopt(&(family.hinted)(clue))).count() > 0)
            || clues.iter().any(|clue| self.adopt(&left_to_the_reference(clue)))
    }

    /// Adds the first of `guesses` that fits, if there is one.
    fn adopt(&mut self, guesses: &[Guess]) -> bool {
        let Some(guess) = guesses.iter().find(|guess| self.fits(guess)) else { return false };
        let new: Vec<String> = guess.iter().filter(|line| !self.lines.contains(line)).cloned().collect();
        self.lines.extend(new);
        true
    }

    /// Whether `guess` is understood and the examples obey it, as they do any line that it makes readable.
    fn fits(&self, guess: &Guess) -> bool {
        let trial = Draft { lines: [&self.lines[..], guess].concat(), ..*self }.parse();
        let admits = |position: usize| self.admits(&trial, position);
        guess.is_empty()
            || !self.cases.is_empty()
                && (self.lines.len()..trial.lines.len()).all(|position| admits(position) == Some(true))
                && (0..self.lines.len()).all(|position| admits(position) != Some(false))
    }
}

fn listed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("`{line}`")).collect::<Vec<_>>().join(" and ")
}
