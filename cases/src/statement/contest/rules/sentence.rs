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
        // Indices that stand alone, and the head of a list of conditions, rule out nothing.
        let is_idle = phrase!(r"^(?:(?:for|in) [\w ,]*(?:quer|type|case)[\w ,]*:|\([^_]*\)|(?:or|and):?|)$")
            .is_match(&text)
            && (!text.starts_with('(') || self.is_of_indices(text.trim_matches(['(', ')'])));
        let mut lines = if is_idle { Vec::new() } else { self.clause(&text, 0)? };
        lines.extend(self.fit(&Vec::from_iter(orders.iter().map(|order| format!("«{order}»"))))?);
        Some(lines)
    }

    /// Without the words that add nothing, and with a small first letter.
    pub(super) fn tidied(&self, text: &str) -> String {
        let idle = phrase!(
            r"(?i)^(?:(?:here|also|additionally|moreover|furthermore|in addition|besides|however|note|that is
              |in other words|in particular|specifically|initially)[,:] )*
              (?:(?:it is|it's|you are|we) (?:also |additionally )?guaranteed?,?
              (?: that)?,? |the input guarantees that |(?:you|we) (?:may|can) (?:also |safely )?assume
              (?: that)?,? |note that |it holds that |additional constraint on the input: )?
              |,? ?\((?:both )?inclusive\)|,? (?:both )?inclusive\b| ?\([^()]*\b(?:added|JST|modified|fixed
              |corrected)\b[^()]*\)| ?\( ?= [^()]*\)| ?\((?:without (?:the )?quotes|without leading zeroe?s)\)
              |,? if (?:provided|given|present)| holds?$|[.;,]$"
        );
        let text = phrase!(r"^\([^()]*JST[^()]*\) ?").replace(text, "");
        let mut text =
            idle.replace_all(text.strip_suffix('.').filter(|it| !it.ends_with("..")).unwrap_or(&text), "").into_owned();
        let plainer = [
            (phrase!(r"^\(([Tt]he sum of [^()]*)\) <= "), "$1 is at most "),
            (phrase!(r"^([^,]*) implies "), "if $1, then "),
            (
                phrase!(r"^[Tt]here (?:is|are) no (?:pair )?\(?i, ?j\)? ?\(i (?:!=|<) j\) such that (\S+(?: \S+)?) = "),
                "$1 != ",
            ),
            (
                phrase!(
                    r"^[Nn]o two (?:adjacent|neighbou?ring|consecutive) characters (?:in|of) (\w) are (?:equal
                      |the same)$"
                ),
                "${1}_{i} != ${1}_{i+1}",
            ),
            (phrase!(r" will (only )?(contain|consist|have)\b"), " $1$2"),
            (phrase!(r"^[Tt]he lengths of (\S+) and (\S+) are (?:equal|the same)$"), "|$1| = |$2|"),
            (phrase!(r"\b(strings), each of which (consists|has)\b"), "$1 and $2"),
            (phrase!(r"^(\S+) has (?:an )?(even|odd) length$"), "|$1| is $2"),
            (phrase!(r"^(\S+) has (?:an )?(even|odd) length and "), "|$1| is $2 and $1 "),
            (phrase!(r"^(\S+) is a string of (?:an )?(even|odd) length,? "), "|$1| is $2 and $1 is a string "),
            (phrase!(r" contains? each of (1, ?(?:2, ?)?\.\.\., ?\w) exactly once$"), " is a permutation of ($1)"),
            (
                phrase!(r"^(\w) (?:occurs|appears) in (\w) exactly (\S+(?: times)?) for each \w(?: = 1, .*)?$"),
                "each of 1, ..., N appears exactly $3 in $2",
            ),
            (phrase!(r"^(\S+) divides (\S+)$"), "$2 is a multiple of $1"),
            (
                phrase!(r"^[Tt]he first and last characters of (\S+) are (\S+) and (\S+), respectively$"),
                "$1 starts with $2 and ends with $3",
            ),
        ];
        plainer.into_iter().for_each(|(from, to)| text = from.replace(&text, to).into_owned());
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
        let joints = joints.filter(|joint| !is_inside_a_chain(&text[..joint.start()], &text[joint.end()..]));
        let is_outside = |at: usize| text[..at].matches('(').count() == text[..at].matches(')').count();
        joints.filter(|joint| is_outside(joint.start())).take(8).find_map(|joint| {
            let (first, second) =
                (self.clause(&text[..joint.start()], MAX_DEPTH.max(depth + 1) - 1)?, &text[joint.end()..]);
            Some([first, if is_definition(second) { Vec::new() } else { self.clause(second, depth + 1)? }].concat())
        })
    }
}

/// Whether the two halves are those of `1 <= a, b <= 9`, which says more than they do.
fn is_inside_a_chain(before: &str, after: &str) -> bool {
    let name_ends = phrase!(r"[<>]=? [^<=>\d][^<=>]*$").is_match(before) && before.matches(['<', '>']).count() == 1;
    let is_open =
        phrase!(r"^[^<=>]*\d <=? [^<=>\d][^<=>]*$|[,;] \S*\d <=? [^<=>\d][^<=>]*$|and \S*\d <=? [^<=>\d][^<=>]*$")
            .is_match(before);
    (name_ends || is_open) && phrase!(r"^[^-<=>\d][^<=>]* [<>]").is_match(after)
}

/// "|S| is the length of S".
pub fn is_definition(text: &str) -> bool {
    phrase!(r"^(?:where |here, )?\|[^=<>]* (?:is|are|denotes?|represents?) the lengths? of [^=<>]*$").is_match(text)
}
