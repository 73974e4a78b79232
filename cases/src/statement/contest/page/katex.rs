//! Text that was copied from a page typeset by KaTeX.
//!
//! It has each symbol of a formula on a line of its own, and then the formula with each script on a line of its own.

use super::heading::heading;
use crate::statement::contest::phrase::phrase;
use crate::text::is_blank;

/// No formula of a statement has more symbols.
const LONGEST_FORMULA: usize = 120;
const END_OF_SUBSCRIPT: &str = "\n\u{200b}\n ";

pub fn is_copy(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().collect();
    let echoed = lines
        .windows(2)
        .filter(|pair| pair[0].parse::<char>().is_ok_and(char::is_alphabetic) && pair[0] == pair[1].trim_end());
    text.contains(END_OF_SUBSCRIPT)
        || phrase!(r"\n[≤≦<]\n|\d \n\d+\n ").is_match(text)
        || echoed.count() + phrase!(r"[a-z] \n[A-Za-z0-9]\b").find_iter(text).count() > 1
}

pub fn restored(text: &str) -> String {
    // A sum in display style has its lower limit first.
    let text = phrase!(r"(?: \n|(\n))([a-z]=\d)\n∑\n(\S+\n\u{200b})").replace_all(text, "${1}∑ \n$2\n$3");
    let text = with_scripts(&without_echoes(&text));
    let mut lines: Vec<String> = Vec::new();
    for line in text.split('\n') {
        let goes_on = |last: &str| {
            last.len() < 4000 && last.ends_with([' ', '(', '{']) && !last.trim().is_empty() && heading(last).is_none()
        };
        match lines.last_mut() {
            Some(last) if goes_on(last) && heading(line).is_none() => *last += line,
            _ => lines.push(line.to_owned()),
        }
        join_characters(&mut lines);
    }
    lines.join("\n")
}

/// Formulas with no space between them come on a line each, as the characters of a grid's row do.
fn join_characters(lines: &mut Vec<String>) {
    let row = |line: &str| {
        let found = phrase!(r"^(\w+_\{)(?:(\w,)[^,{}]+|([1-9A-Z])[1-9A-Z]|[^,{}]+)\}$").captures(line)?;
        Some((found[1].to_owned(), found.get(2).or(found.get(3)).map(|it| it.as_str().to_owned())))
    };
    let [.., dots, last] = &lines[..] else { return };
    let Some(own) = Some(last).filter(|_| ["…", "⋯", "..."].contains(&&**dots)).and_then(|it| row(it)) else {
        return;
    };
    let before = lines.iter().rev().skip(2).take(4).take_while(|line| row(line).as_ref() == Some(&own)).count();
    if before > 0 && (own.1.is_some() || dots != "...") {
        let joined = lines.split_off(lines.len() - 2 - before).concat();
        lines.push(joined);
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
        (1..=24).contains(&line.len())
            && (line.starts_with(' ') && line.ends_with(' ') || !line.contains(' '))
            && heading(line).is_none()
    };
    let shows = |at: usize| symbols(&lines[at..=at]).next().is_some();
    let run = lines.iter().take(LONGEST_FORMULA.min(lines.len().saturating_sub(1))).take_while(is_symbol).count();
    // What stands before the end of a script is that script.
    let is_script = |length: usize| lines[length] == "\u{200b}" || length == 1 && lines[1].starts_with(' ');
    let may_end = |length: &usize| shows(0) && shows(length - 1) && !is_script(*length);
    (1..=run).rev().filter(may_end).find(|length| is_echo(&lines[..*length], &lines[*length..]))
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
                (None, false) if has_base && !(base.ends_with('}') && inner.contains('_')) => format!("^{{{inner}}}"),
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
