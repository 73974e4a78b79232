//! Undoing what copying from a browser does to typeset formulas.
//!
//! KaTeX gives each symbol of a formula on a line of its own, and then the formula with each script on a line of its
//! own. MathJax flattens scripts, breaks the line after a formula, and may give it twice.

use regex::Captures;

use super::heading::heading;

use crate::statement::contest::phrase::phrase;
use crate::statement::powers;
use crate::text::is_blank;

/// No formula of a statement has more symbols.
const LONGEST_FORMULA: usize = 120;
/// Statements are a few kilobytes, and a longer text is left as it is.
const LONGEST_STATEMENT: usize = 64 << 10;
const END_OF_SUBSCRIPT: &str = "\n\u{200b}\n ";

pub fn restored(text: &str) -> String {
    if text.len() > LONGEST_STATEMENT {
        return text.to_owned();
    }
    let text: String = text.replace('\u{a0}', " ").chars().map(upright).collect();
    let text = phrase!(r"\n?[\u{e020}\u{338}]\n?=").replace_all(&text, "≠");
    let is_katex = text.contains(END_OF_SUBSCRIPT)
        || phrase!(r"\n[≤≦<]\n|\d \n\d+\n ").is_match(&text)
        || phrase!(r"[a-z] \n[A-Za-z0-9]\b").find_iter(&text).count() > 1;
    if is_katex {
        let text = with_scripts(&without_echoes(&text));
        let goes_on =
            |line: &str| line.ends_with([' ', '(', '{']) && !line.trim().is_empty() && heading(line).is_none();
        let mut lines = text.split('\n').peekable();
        let mut joined = String::new();
        while let Some(line) = lines.next() {
            let is_whole = !goes_on(line) || lines.peek().is_some_and(|next| heading(next).is_some());
            joined.extend([line, if is_whole { "\n" } else { "" }]);
        }
        return joined;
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

fn without_echoes(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').collect();
    let (mut kept, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let echo = echo(&lines[at..]).unwrap_or(0);
        let mut left = symbols(&lines[at..at + echo]).count().max(1);
        at += echo;
        // The formula's own lines are no echo of what follows them.
        while left > 0 && at < lines.len() {
            left = if echo == 0 { 0 } else { left.saturating_sub(symbols(&lines[at..=at]).count()) };
            kept.push(lines[at]);
            at += 1;
        }
    }
    kept.join("\n")
}

fn symbols<'a>(lines: &'a [&str]) -> impl Iterator<Item = char> + 'a {
    lines.iter().flat_map(|line| line.chars()).filter(|c| !is_blank(*c) && !('\u{2061}'..='\u{2064}').contains(c))
}

/// How many of `lines` only spell out the formula that follows them.
pub fn echo(lines: &[&str]) -> Option<usize> {
    let is_symbol = |line: &&&str| {
        (1..=24).contains(&line.len()) && (line.trim().is_empty() || !line.contains(' ')) && heading(line).is_none()
    };
    let shows = |at: usize| symbols(&lines[at..=at]).next().is_some();
    let run = lines.iter().take(LONGEST_FORMULA.min(lines.len().saturating_sub(1))).take_while(is_symbol).count();
    (1..=run).rev().find(|length| shows(0) && shows(length - 1) && is_echo(&lines[..*length], &lines[*length..]))
}

/// Whether `lines` are the symbols of the formula that `rest` starts with.
fn is_echo(lines: &[&str], rest: &[&str]) -> bool {
    let rest = &rest[..rest.len().min(4 * LONGEST_FORMULA)];
    // A fraction is drawn from the bottom up, after an empty line of its own.
    let has_fraction = || rest.first().is_some_and(|line| line.ends_with(' '));
    if symbols(lines).next() != symbols(rest).next() && rest.first() != Some(&" ") {
        return false;
    }
    let mut echo: Vec<char> = symbols(lines).collect();
    let mut drawn: Vec<char> = symbols(rest).take(echo.len()).collect();
    if echo != drawn && has_fraction() {
        echo.sort_unstable();
        drawn.sort_unstable();
    }
    echo == drawn
}

/// A script starts after a space and a line end, and stops at a line that starts with a space.
fn with_scripts(text: &str) -> String {
    let (mut written, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        let end = [END_OF_SUBSCRIPT, "\n "].into_iter().find(|end| rest.starts_with(end));
        let recent = written.floor_char_boundary(written.len().saturating_sub(LONGEST_FORMULA));
        let script = end.and_then(|end| {
            let start = recent + written[recent..].rfind(" \n")?;
            let (base, inner) = (&written[..start], &written[start + 2..]);
            let has_base = base.ends_with(|c: char| c.is_alphanumeric() || "∑∏)}∣".contains(c));
            let script = match (inner.split_once('\n'), end == END_OF_SUBSCRIPT) {
                (None, true) => format!("_{{{inner}}}"),
                (None, false) if has_base => format!("^{{{inner}}}"),
                (Some((low, high)), true) if has_base => format!("_{{{low}}}^{{{high}}}"),
                (Some((low, high)), true) => format!("\\frac{{{high}}}{{{low}}}"),
                _ => return None,
            };
            Some((start, script, end.len()))
        });
        if let Some((start, script, length)) = script {
            written.replace_range(start.., &script);
            rest = &rest[length..];
        } else {
            written.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    written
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
        r"(…,? ?|\.\.\.,? ?|[<≤⋯] ?)?\b([A-Za-z])((?:2?[ijnmkqNMKQHW]|[0-9]{1,2})(?:,?[ij]\b|,[0-9nmNMW]\b)?(?:[−+]1\b)?)\b"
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
