//! The samples of a page, and what is said about them.

use super::heading::Heading;
use super::{Block, katex};
use crate::statement::contest::phrase::phrase;

const MOST_SAMPLES: usize = 100;

#[derive(Clone, Debug)]
pub struct Sample {
    pub input: String,
    /// None while it is still the end of the input, as when a table of the two is copied.
    pub output: Option<String>,
}

/// The samples, and the paragraphs around them.
pub fn read<'a>(sections: &[(Heading, &'a [Block])]) -> (Vec<Sample>, Vec<&'a str>) {
    let (mut samples, mut remarks, mut input) = (Vec::new(), Vec::new(), None);
    for &(heading, blocks) in sections {
        let is_sample = matches!(heading, Heading::SampleInput | Heading::SampleOutput | Heading::SamplePair);
        if !is_sample && heading != Heading::Remarks || samples.len() == MOST_SAMPLES {
            continue;
        }
        let (mut shown, mut lines) = (Vec::new(), Vec::new());
        for block in blocks {
            match block {
                Block::Verbatim(text) => shown.push(text.clone()),
                Block::Text(text) => lines.push(text.as_str()),
            }
        }
        if is_sample && shown.is_empty() {
            let start = lines.iter().take_while(|line| ["", "Copy"].contains(&line.trim())).count();
            let end = start + length_of_data(&lines[start..], heading);
            shown.extend((start < lines.len()).then(|| lines[start..end].join("\n")));
            lines.drain(..end);
        }
        remarks.extend(lines);
        let mut shown = shown.into_iter().map(|text| tidied(&text));
        match (heading, shown.next()) {
            (Heading::SampleInput, first) => input = first,
            (Heading::SampleOutput | Heading::SamplePair, Some(first)) => {
                // A table has both headings, and then both texts.
                samples.extend(match (input.take(), shown.next()) {
                    (Some(input), _) => Some(Sample { input, output: Some(first) }),
                    (None, None) if heading == Heading::SampleOutput => None,
                    (None, output) => Some(Sample { input: first, output }),
                });
            }
            _ => {}
        }
    }
    (samples, remarks)
}

fn tidied(text: &str) -> String {
    let text = text.replace('\u{a0}', " ").replace(super::html::END_OF_FORMULA, "");
    let lines = text.trim_end().trim_start_matches('\n').lines();
    lines.flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// How many of the copied `lines` are data. An explanation follows an output with no blank line between them.
fn length_of_data(lines: &[&str], heading: Heading) -> usize {
    if heading == Heading::SampleInput {
        return lines.len();
    }
    let prose = phrase!(
        r"\b(?:the|is|are|of|in|to|we|be|can|and|for|has|you|there|it)\b.*[a-z]{2}.*(?:[.:,(]| )$
          |^[A-Z][a-z]*,? (?:[^ ]+ )+[^ ]*[.:]$|^[A-Z][a-z]+,? [a-z]+ [a-z]|^(?:Codeforces \(c\)|Please log in
          |Edit & Submit|(?:Hide|Metadata|Submit|Language)$|(?:CPU )?Time limit|Problem ID)"
    );
    // An empty output leaves only its explanation.
    if lines.first().is_some_and(|line| phrase!(r"^[A-Z][a-z]+(?: +\S+){4,}\.$").is_match(line)) {
        return 0;
    }
    let is_prose = |at: usize| {
        // A line that is broken before a formula or a script ends in a space, which data seldom does.
        let is_broken = lines[at].ends_with(' ')
            && lines[at].contains(|c: char| c.is_alphabetic() || "=,".contains(c))
            && at + 1 < lines.len();
        let is_last = lines.get(at + 1).is_none_or(|next| next.trim().is_empty());
        let is_gap =
            lines[at].trim().is_empty() && lines[at..].iter().take(9).any(|line| line.contains(char::is_lowercase));
        is_broken && !is_last || prose.is_match(lines[at]) || !lines[at].is_ascii() || is_gap
    };
    let Some(end) = (1..lines.len()).find(|at| is_prose(*at)) else { return lines.len() };
    (end.saturating_sub(60).max(1)..end)
        .find(|at| katex::echo(&lines[*at..]).is_some_and(|length| at + length >= end))
        .unwrap_or(end)
}
