//! Undoing what copying from a browser does to typeset formulas.
//!
//! MathJax flattens scripts, breaks the line after a formula, and may give it twice.

use regex::Captures;

use super::katex;

use crate::statement::contest::phrase::phrase;
use crate::statement::powers;

/// Statements are a few kilobytes, and a longer text is left as it is.
const LONGEST_STATEMENT: usize = 64 << 10;

pub fn restored(text: &str) -> String {
    if text.len() > LONGEST_STATEMENT {
        return text.to_owned();
    }
    let text: String = text.replace('\u{a0}', " ").chars().map(upright).collect();
    let text = phrase!(r"\n?[\u{e020}\u{338}]\n?=").replace_all(&text, "≠");
    if katex::is_copy(&text) {
        return katex::restored(&text);
    }
    let text = phrase!(r"\n( [^ ]|[,;)]|\.(?: |\n)|-th)").replace_all(&text, "$1");
    if text.contains(['_', '^']) { text.into_owned() } else { unflattened(&without_doubles(&text)) }
}

/// The letter that a mathematical italic stands for.
fn upright(c: char) -> char {
    match u32::from(c) {
        code @ 0x1d434..=0x1d44d => char::from(b'A' + (code - 0x1d434) as u8),
        code @ 0x1d44e..=0x1d467 => char::from(b'a' + (code - 0x1d44e) as u8),
        0x210e => 'h',
        _ => c,
    }
}

/// `1≤n≤91≤n≤9` is one formula, on a page that has `nn` for `n`.
fn without_doubles(text: &str) -> String {
    let half = |word: &str| {
        let (first, second) = word.split_at_checked(word.len() / 2)?;
        (first == second && !first.is_empty()).then(|| first.to_owned())
    };
    let single = |found: &Captures| {
        let word = &found[0];
        let ends = [word.trim_end_matches([',', '.', ':', ';']), word.trim_end_matches([',', '.', ':', ';', ')'])];
        let cores =
            ends.into_iter().flat_map(|core| [core, core.trim_start_matches('('), core.trim_end_matches("-th")]);
        cores.into_iter().find_map(|core| Some(word.replacen(core, &half(core)?, 1))).unwrap_or(word.to_owned())
    };
    let halved = phrase!(r"\S+").replace_all(text, single);
    if halved.matches('≤').count() < text.matches('≤').count() { halved.into_owned() } else { text.to_owned() }
}

/// Restores `a_i` from `ai`, and `10^5` from `105`.
fn unflattened(text: &str) -> String {
    let indexed = phrase!(r"\b([A-Za-z])(?:[ij]|1)\b");
    let lists: Vec<u8> = indexed.captures_iter(text).map(|found| found[1].as_bytes()[0]).collect();
    let name = phrase!(
        r"(…,? ?|\.\.\.,? ?|[<≤⋯] ?)?\b([A-Za-z])((?:2?[ijnmkqNMKQHW]|[0-9]{1,2})(?:,?[ij]\b|,[0-9nmNMW]\b)?
          (?:[−+]1\b)?)\b"
    );
    let restore = |found: &Captures| {
        let (before, is_word) = (
            found.get(1).map_or("", |it| it.as_str()),
            ["an", "in", "on", "am", "ok", "An", "In", "On"].contains(&&found[0]),
        );
        if is_word || !lists.contains(&found[2].as_bytes()[0]) {
            return found[0].to_owned();
        }
        format!("{before}{}_{{{}}}", &found[2], &found[3])
    };
    let text = name.replace_all(text, restore);
    let is_formula = |line: &str| line.contains(['≤', '<', '≦']) || line.contains("exceed") || line.contains("error");
    text.split_inclusive('\n')
        .map(|line| if is_formula(line) { powers::restore(line).0 } else { line.to_owned() })
        .collect()
}
