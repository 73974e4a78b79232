//! Constraints that stand among other matter, in the section on the input or in the description.

use super::predicate::Predicate;
use super::token::{self, RELATIONS, Token};
use super::{Reader, runs};
use crate::statement::contest::phrase::phrase;

const DESCRIPTION: &str = "the description";

impl Reader<'_> {
    /// A sentence that tells the format, in which each formula is a constraint.
    pub(super) fn read_of_input(&mut self, sentence: &str) {
        if phrase!(r"(?i)^(?:print|output|see sample|which means) ").is_match(sentence) && !sentence.contains('<') {
            return;
        }
        if let lines @ Some(_) = self.sentence(sentence) {
            return self.keep(lines, sentence);
        }
        for formula in self.formulas(sentence) {
            let lines = self.sentence(&formula).or_else(|| self.is_of_indices(&formula).then(Vec::new));
            self.keep(lines, &formula);
        }
        let words = self.tidied(sentence);
        let words =
            phrase!(r" ?\((?:[^()]|\([^()]*\))*[<>=](?:[^()]|\([^()]*\))*\)").replace_all(&words, "").into_owned();
        let words = self.read_nouns(&words.replace("  ", " "));
        let is_met = self.read_qualities(sentence, true);
        let restricts = phrase!(
            r"\b(?:guarantee\w*|assume\w*|never|always|no|none|not|neither|cannot|at (?:most|least)|exceed\w*
              |either|between -?\d|from -?\d|range|even|odd|prime|valid|correct|exists?|must|only (?:of|the|one|if)
              |exactly (?:one|once)|such that|satisf\w*|divisible|multiple of|(?:less|more|greater|smaller
              |larger) than|unless)\b"
        );
        let is_of_format = phrase!(
            r"(?i)\b(?:lines?|rows?|input|formats?|following|follows?|test ?cases?|tests?|denot\w+|means?|meaning
              |describ\w+|represent\w*|indicat\w+|stands for|is the|are the|numbered|quer(?:y|ies)|types?)\b|^`|^\d"
        );
        if !is_met || restricts.is_match(&words) || !is_of_format.is_match(sentence) {
            self.keep(None, sentence);
        }
    }

    /// Only a promise that cannot be read is a gap here, since most of the text is about the task.
    pub(super) fn read_of_description(&mut self, sentence: &str) {
        let promise =
            phrase!(r"(?i)\b(?:guaranteed?s?,? that|(?:is|are) guaranteed to|(?:may|can) (?:safely )?assume)");
        let follows = phrase!(r"(?i)constraints|can be (?:proved|shown|proven)|can (?:prove|show)|which guarantees");
        let is_of_input = |text: &str| {
            let has_name = text
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word != "a" && self.shape.fields.iter().any(|it| it.stem == word));
            has_name
                || sentence.contains("guarantee")
                || phrase!(r"given|input|exist|always|unique|possible").is_match(text)
        };
        let is_promise =
            promise.find(sentence).is_some_and(|it| is_of_input(&sentence[it.end()..])) && !follows.is_match(sentence);
        let is_remark = phrase!(
            r"^(?:Here|Note|Also|Additionally|Initially)\b|(?:are|is) (?:all |pairwise |both |an? )*(?:distinct
              |different|permutation|string)"
        )
        .is_match(sentence);
        let lines = if is_promise || is_remark && !sentence.contains(" = ") { self.sentence(sentence) } else { None };
        if self.infer(lines, DESCRIPTION) {
            return;
        }
        let is_given = phrase!(r"(?i)\b(?:given|we have|there (?:is|are)|ha(?:s|ve)|where|here)\b").is_match(sentence);
        for formula in self.formulas(sentence).into_iter().take(if is_given { 4 } else { 0 }) {
            let is_aside = sentence.contains(&format!("({formula})")) || sentence.contains(&format!("where {formula}"));
            // An equation there belongs to an example.
            let lines = Some(&formula)
                .filter(|it| is_aside && !self.is_of_indices(it) && !it.contains(" = "))
                .and_then(|it| self.sentence(it));
            self.infer(lines, DESCRIPTION);
        }
        if let Some(range) = phrase!(r"at least ([A-Za-z]) and at most ([A-Za-z])\b").captures(sentence) {
            self.infer(self.fit_one(format!("«{} <= {}»", &range[1], &range[2])), DESCRIPTION);
        }
        self.read_nouns(&self.tidied(sentence));
        if !self.read_qualities(sentence, false) || is_promise {
            self.keep(None, sentence);
        }
    }

    /// Each bracket and each run of symbols that compares something.
    fn formulas(&self, sentence: &str) -> Vec<String> {
        let bracket = phrase!(r"(?:^| )\(((?:[^()]|\([^()]*\))*[<>=](?:[^()]|\([^()]*\))*)\)");
        let mut formulas: Vec<String> = bracket.captures_iter(sentence).map(|found| found[1].to_owned()).collect();
        let rest = bracket.replace_all(sentence, ";");
        let (rest, orders) = runs::collapsed(&rest[..rest.floor_char_boundary(600)]);
        let mut rest = rest.as_str();
        while rest.contains(['<', '>', '=']) {
            let tokens = token::scan(rest, self.shape);
            let is_relation =
                |(token, _): &(Token, usize)| matches!(token, Token::Symbol(it) if RELATIONS.contains(it));
            let length = tokens.last().map_or(0, |(_, end)| *end);
            if tokens.iter().any(is_relation) {
                let formula = rest[..length].trim_matches([' ', ',', '-', '(']);
                let start = rest[..length].trim_start_matches([' ', ',']);
                let formula = if phrase!(r"^(?:-[0-9]|\()").is_match(start) {
                    start.trim_end_matches([' ', ',', '-', '('])
                } else {
                    formula
                };
                // In "an integer n, 1 <= n <= 9" the names come first.
                formulas.push(phrase!(r"^[^<=>]*, (-?[0-9][^,]* [<>])").replace(formula, "$1").into_owned());
            }
            rest = if length > 0 {
                &rest[length..]
            } else {
                rest.trim_start().split_once(' ').map_or("", |(_, rest)| rest)
            };
        }
        formulas.extend(orders);
        formulas.truncate(12);
        formulas
    }

    /// Reads phrases such as "an even integer N" and "a string S of length N", and gives the words that are left.
    fn read_nouns(&mut self, text: &str) -> String {
        let noun = phrase!(
            r"\b(?:(positive|non-negative|even|odd|prime|binary|non-empty) )?(integer|number|string|word
              |character)s?,? "
        );
        let (text, _) = runs::collapsed(&text[..text.floor_char_boundary(600)]);
        let mut left = text.clone();
        for found in noun.captures_iter(&text).take(4) {
            let after = &text[found.get_match().end()..];
            let names =
                phrase!(r"^(?:[A-Za-z](?:_\{[^{}]*\}|\b'?)(?:,? and |, )?)+").find(after).map_or("", |it| it.as_str());
            let names = names
                .trim_end_matches([' ', ','])
                .trim_end_matches(" and")
                .trim_end_matches(" and a")
                .trim_end_matches(',');
            let is_unnamed = &found[2] != "integer" && &found[2] != "number" && text.contains("line");
            let (subjects, rest) = match self.subjects(names) {
                Some(subjects) => (subjects, &after[names.len()..]),
                None => {
                    let mut words = self.shape.fields.iter().filter(|field| field.is_text() && is_unnamed);
                    let only = words.next().filter(|_| words.next().is_none());
                    (Vec::from_iter(only.and_then(|field| self.subject(field.stem.clone()))), after)
                }
            };
            for subject in &subjects {
                let adjective = found.get(1).map(|it| format!("{} {}", it.as_str(), &found[2]));
                let is_told = phrase!(
                    r"^,? ?(?:each )?(?:of|either|being|with|consist|between|from|that consists|which consists
                      |containing|made|composed)"
                )
                .is_match(rest);
                for phrase in adjective.as_deref().into_iter().chain(Some(rest).filter(|_| is_told)) {
                    let mut predicate = Predicate::new(self, subject, phrase);
                    while predicate.step().is_some() {}
                    let read = if phrase == rest {
                        &phrase[..phrase.len() - predicate.rest.len()]
                    } else {
                        found.get(1).map_or("", |it| it.as_str())
                    };
                    let lines = self.fit(&predicate.drafts).filter(|lines| !lines.is_empty());
                    // "Positive" adds nothing to a bound, and "the integers A and B between them" says nothing.
                    let is_known =
                        lines.iter().flatten().all(|line| line.starts_with("0 <")) && !self.lacks_a_bound(subject);
                    if lines.is_some() && (is_known || self.infer(lines, DESCRIPTION)) {
                        left = left.replacen(read, " ", 1);
                    }
                }
            }
        }
        left
    }

    fn lacks_a_bound(&self, subject: &super::subject::Subject) -> bool {
        let gap = subject.field.map(|field| format!("nothing bounds {}", field.item()));
        gap.is_some_and(|gap| self.gaps().iter().any(|it| *it == gap || *it == format!("{gap} from below")))
    }

    pub(super) fn gaps(&self) -> Vec<String> {
        self.trial.layout(&self.format, &self.lines).map(|layout| layout.gaps()).unwrap_or_default()
    }
}
