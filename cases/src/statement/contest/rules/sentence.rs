//! A sentence of constraints, cut into the clauses that the other files read.

use regex::Captures;

use super::{Lines, Reader, runs};
use crate::statement::contest::phrase::phrase;

const LONGEST_SENTENCE: usize = 400;
const MAX_DEPTH: usize = 5;
/// What trying a clause costs, in the trial's unit.
const WORK_OF_A_CLAUSE: usize = 600;

impl Reader<'_> {
    pub(super) fn sentence(&self, text: &str) -> Lines {
        let (text, orders) = runs::collapsed(&self.tidied(Some(text).filter(|it| it.len() <= LONGEST_SENTENCE)?));
        let mut lines = self.clause(&text, 0)?;
        lines.extend(self.fit(&Vec::from_iter(orders.iter().map(|order| format!("«{order}»"))))?);
        Some(lines)
    }

    /// Without the words that add nothing, and with a small first letter.
    pub(super) fn tidied(&self, text: &str) -> String {
        let idle = phrase!(
            r"(?i)^(?:(?:here|also|additionally|moreover|furthermore|in addition|besides|however|note|that is|in other words|in particular|specifically|initially)[,:] )*(?:(?:it is|it's|you are|we) (?:also |additionally )?guaranteed?,?(?: that)?,? |the input guarantees that |(?:you|we) (?:may|can) (?:also |safely )?assume(?: that)?,? |note that |it holds that |additional constraint on the input: )?|,? ?\((?:both )?inclusive\)|,? (?:both )?inclusive\b| ?\([^()]*\b(?:added|JST|modified|fixed|corrected)\b[^()]*\)| ?\( ?= [^()]*\)| ?\((?:without (?:the )?quotes|without leading zeroe?s)\)|,? if (?:provided|given|present)| holds?$|[.;,]$"
        );
        let text = idle.replace_all(text.strip_suffix('.').filter(|it| !it.ends_with("..")).unwrap_or(text), "");
        let alias = |found: &Captures| {
            self.aliases.iter().find(|(name, _)| *name == found[0]).map_or(&found[0], |(_, length)| length).to_owned()
        };
        let mut text = phrase!(r"`[^`]*`|[A-Za-z]+_?").replace_all(text.trim(), alias).into_owned();
        let word = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        if word.len() > 1
            && !word[1..].contains(char::is_uppercase)
            && self.shape.fields.iter().all(|it| it.stem != word)
        {
            text[..1].make_ascii_lowercase();
        }
        text
    }

    pub(super) fn clause(&self, text: &str, depth: usize) -> Lines {
        self.trial.spend(WORK_OF_A_CLAUSE).filter(|()| depth <= MAX_DEPTH)?;
        let text = text.trim_matches([' ', ',']);
        self.formula(text)
            .or_else(|| self.with_brackets(text, depth))
            .or_else(|| self.of_the_whole(text))
            .or_else(|| self.described(text, depth))
            .or_else(|| self.with_condition(text, depth))
            .or_else(|| self.of_a_graph(text))
            .or_else(|| self.joined(text, depth))
    }

    /// Two clauses that both hold.
    fn joined(&self, text: &str, depth: usize) -> Lines {
        let joints = phrase!(r",? and |; ?|,(?: where| that is,| i\.e\.,?)? ?| where ").find_iter(text);
        let is_outside = |at: usize| text[..at].matches('(').count() == text[..at].matches(')').count();
        joints.filter(|joint| is_outside(joint.start())).take(8).find_map(|joint| {
            let (first, second) =
                (self.clause(&text[..joint.start()], MAX_DEPTH.max(depth + 1) - 1)?, &text[joint.end()..]);
            Some([first, if is_definition(second) { Vec::new() } else { self.clause(second, depth + 1)? }].concat())
        })
    }
}

/// "|S| is the length of S".
pub fn is_definition(text: &str) -> bool {
    phrase!(r"^(?:where |here, )?\|[^=<>]* (?:is|are|denotes?|represents?) the lengths? of [^=<>]*$").is_match(text)
}
