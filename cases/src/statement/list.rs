//! The list of constraints: where it ends, and what in it is a bullet.

use super::line::{tidy, without_bullet};
use super::page::MAX_ITEMS;
use crate::text::pattern;

/// Put before a line, this keeps it from being read, also when the problem is opened again.
pub(super) const UNREAD: &str = "unread: ";

/// The lines of the list that starts `text`, up to whatever else the site printed.
pub(super) fn under_heading(text: &str) -> Vec<String> {
    let end = pattern!(
        r"(?ix) ^(?: follow.?up | example | hints?\b | seen\ this | accepted\b | topics | companies | similar\ questions
          | discussion | solution\b | approach | editorial | copyright | © | class\ | def\ | (?:input|output) \s* :
          | (?:note:?\ )? this\ (?:question|problem)\ is\ (?:the\ same|identical|similar) )"
    );
    let mut items: Vec<String> = Vec::new();
    let (mut after_gap, mut is_double_spaced, mut bullet_indent) = (false, false, None);
    for written in text.lines() {
        let line = tidy(written);
        let words = without_bullet(&line);
        if !line.contains(char::is_alphanumeric) {
            after_gap = !items.is_empty();
            continue;
        }
        let (has_bullet, indent) = (words != line, written.len() - written.trim_start().len());
        let is_wrapped = !after_gap && !has_bullet && bullet_indent.is_some_and(|bullet| indent > bullet);
        if let Some(item) = items.last_mut().filter(|_| is_wrapped) {
            *item += &format!(" {line}");
            continue;
        }
        is_double_spaced |= after_gap && items.len() == 1;
        let is_formula = pattern!(r"<|≤|>=|≥|==|!=|≠|(?i)guarantee|^note\b|consists? |generated").is_match(words);
        let belongs = !after_gap || is_formula || is_double_spaced && line.ends_with('.') || has_bullet;
        if end.is_match(words) || written.starts_with('#') || !belongs {
            break;
        }
        if items.len() == MAX_ITEMS {
            items.push(format!("The statement has more than {MAX_ITEMS} constraint lines."));
            break;
        }
        items.push(line);
        (after_gap, bullet_indent) = (false, has_bullet.then_some(indent));
    }
    under_types(without_bullets(&items))
}

/// Puts a heading such as "If queries[i][0] == 1:" before each of the lines under it that speak of those rows.
fn under_types(items: Vec<String>) -> Vec<String> {
    let heading = pattern!(r"^(?:(?:If|When|For) )?((\w+\[i\])\[0\] ==? \d)(?:,? then)?:$");
    let mut condition: Option<(String, String)> = None;
    let line = |item: String| {
        if let Some(found) = heading.captures(&item) {
            condition = Some((found[1].to_owned(), format!("{}[", &found[2])));
            return None;
        }
        match &condition {
            _ if pattern!(r"^For (?:all|each|every) i(?: that| where)?:$").is_match(&item) => None,
            _ if pattern!(r"^(?:(?:If|When|For) )?\w+\[i\]\[0\] ==? \d[:,]").is_match(&item) => Some(item),
            Some((test, column)) if item.contains(column) || item.contains(&column.replace("][", "].")) => {
                Some(format!("If {test}, then {item}"))
            }
            _ => Some(item),
        }
    };
    items.into_iter().filter_map(line).collect()
}

/// The lines that look like bounds, on a page that has no heading for them.
pub(super) fn anywhere(text: &str) -> Vec<String> {
    let is_bound = |line: &String| pattern!(r"^[-−–0-9][^:;]*(?:<=|≤)").is_match(without_bullet(line));
    without_bullets(&text.lines().map(tidy).filter(is_bound).take(MAX_ITEMS).collect::<Vec<_>>())
}

/// Only the other lines can tell whether a dash before a number is a bullet or a minus.
fn without_bullets(items: &[String]) -> Vec<String> {
    let has_unspaced_bullets = items.iter().all(|item| item.starts_with(['-', '–', '—']))
        && items.iter().any(|item| pattern!(r"^[-–—](?:[-−–]\d|\pL[^<≤]*$)").is_match(item));
    let has_bare_bound = items
        .iter()
        .any(|item| without_bullet(item) == item && pattern!(r"^(?:[\p{Pd}−]?\d.*|\S+ *)[<≤]").is_match(item));
    let strip = |item: &String| {
        let words = without_bullet(item);
        if has_unspaced_bullets {
            item.chars().skip(1).collect::<String>().trim_start().to_owned()
        } else if !has_bare_bound || !pattern!(r"^[\p{Pd}−] +\d").is_match(item) {
            words.to_owned()
        } else if item.starts_with('−') || has_equal_ends(words) {
            format!("-{words}")
        } else {
            format!("{UNREAD}{item}")
        }
    };
    items.iter().map(strip).collect()
}

/// Nobody writes `9 <= x <= 9`.
fn has_equal_ends(bound: &str) -> bool {
    let sides: Vec<&str> = pattern!(r"<=?|≤").split(bound).map(str::trim).collect();
    matches!(sides[..], [low, _, .., high] if low == high)
}
