//! Finding the headings, which copied text does not mark.

use super::Block;
use crate::statement::contest::phrase::phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    /// What comes before any heading.
    Top,
    Statement,
    Constraints,
    Input,
    Output,
    Interaction,
    /// Subtasks, whose bounds hold for some inputs only.
    Scoring,
    Examples,
    SampleInput,
    SampleOutput,
    /// A sample's input and output side by side.
    SamplePair,
    /// What is said of the samples.
    Remarks,
}

/// Each heading with the blocks under it. Of a page in two languages, only the English half.
pub fn sections(blocks: &[Block]) -> Vec<(Heading, &[Block])> {
    let (mut sections, mut current, mut start) = (Vec::new(), Heading::Top, 0);
    let (mut has_samples_begun, mut is_japanese, mut is_english) = (false, false, false);
    for (position, block) in blocks.iter().enumerate() {
        let Block::Text(text) = block else { continue };
        let Some(heading) = heading(text).filter(|_| !names_a_stream(blocks.get(position + 1))) else { continue };
        sections.push((current, &blocks[start..position]));
        let is_in_japanese = text.contains(|c| c >= '\u{3040}');
        if is_in_japanese && is_english && has_samples_begun {
            return sections;
        }
        if !is_in_japanese && heading == Heading::Statement && std::mem::take(&mut is_japanese) {
            sections.clear();
            has_samples_begun = false;
        }
        (is_japanese, is_english) = (is_japanese || is_in_japanese, !is_in_japanese);
        let has_been = |wanted| sections.iter().take(20).any(|(heading, _)| *heading == wanted);
        current = match heading {
            Heading::Input if has_samples_begun && (has_been(Heading::Input) || current != Heading::Remarks) => {
                Heading::SampleInput
            }
            Heading::Output if current == Heading::SampleInput => Heading::SampleOutput,
            Heading::Statement if has_samples_begun => Heading::Remarks,
            other => other,
        };
        has_samples_begun |= matches!(current, Heading::Examples | Heading::SampleInput | Heading::SamplePair);
        start = position + 1;
    }
    sections.push((current, &blocks[start..]));
    sections
}

/// Codeforces has "input" and then "standard input" above the statement.
fn names_a_stream(block: Option<&Block>) -> bool {
    let names = ["standard input", "standard output", "stdin", "stdout", "input.txt", "output.txt"];
    matches!(block, Some(Block::Text(text)) if names.contains(&text.trim()))
}

pub fn heading(line: &str) -> Option<Heading> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "#*:=".contains(c));
    if line.len() > 60 || !line.starts_with(char::is_alphabetic) {
        return None;
    }
    let line = line.to_lowercase();
    let words = line.trim_end_matches("copy").split(|c: char| !c.is_alphabetic() && !".,=".contains(c));
    Some(match &*Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ") {
        "problem statement"
        | "problem"
        | "statement"
        | "description"
        | "problem description"
        | "task"
        | "story"
        | "note"
        | "notes"
        | "notice"
        | "問題文" => Heading::Statement,
        "constraints" | "constraint" | "limits" | "input constraints" | "制約" => Heading::Constraints,
        "input" | "inputs" | "input format" | "input specification" | "入力" => Heading::Input,
        "output" | "outputs" | "output format" | "output specification" | "出力" => Heading::Output,
        "interaction" | "interaction protocol" | "input and output" | "入出力" => Heading::Interaction,
        "partial score" | "partial scores" | "partial points" | "scoring" | "subtasks" | "subscores" | "部分点" => {
            Heading::Scoring
        }
        "example" | "examples" | "sample" | "samples" | "sample tests" | "sample test s" => Heading::Examples,
        "sample input" | "input example" | "example input" | "入力例" => Heading::SampleInput,
        "sample output" | "output example" | "example output" | "output for the sample input" | "出力例" => {
            Heading::SampleOutput
        }
        "sample input sample output" => Heading::SamplePair,
        "explanation" | "sample explanation" | "footer" => Heading::Remarks,
        _ if phrase!(r"^(?:read )?sample interaction").is_match(&line) => Heading::Interaction,
        _ => return None,
    })
}
