//! The characters that a string may hold: "lowercase English letters and `?`".

use std::collections::BTreeSet;

use super::translation::quoted;
use crate::statement::contest::phrase::phrase;

const CLASSES: [(&str, char, char); 3] =
    [("lowercase English letters", 'a', 'z'), ("uppercase English letters", 'A', 'Z'), ("digits", '0', '9')];

/// The alphabet that `text` starts with, in the constraint language, and what follows it.
pub fn read(text: &str) -> Option<(String, &str)> {
    let word = phrase!(
        r"^(?:(?<lower>lower[- ]?case|small)|(?<upper>upper[- ]?case|capital)|(?<letters>letters?|alphabets?)
          |(?<digits>digits?|numerals)|(?<space>spaces?)|English|Latin|characters?|symbols?|decimal|only|the|an?
          |either|one of|following|(?:two|three|four|five)(?: kinds of)?|and/or|and|or|from|between)\b"
    );
    // Copied text does not quote its characters.
    let character =
        phrase!(r"^(?:`([^`])`s?|([!-'*+./-~-])((?:$|[,)]| (?:and|or|to|through)\b| \(| ?- ?[0-9A-Za-z]\b)))");
    let (mut listed, mut classes, mut has_letters) = (BTreeSet::new(), [false; 3], false);
    let (mut rest, mut end, mut last, mut is_range, mut is_between, mut depth) = (text, None, None, false, false, 0);
    loop {
        rest = rest.trim_start_matches([' ', ',', ':']);
        if let Some(found) = phrase!(r"^`(\w)-(\w)`").captures(rest) {
            listed.extend(found[1].parse::<char>().ok()?..=found[2].parse().ok()?);
            rest = &rest[found[0].len()..];
            end = Some(rest).filter(|_| depth == 0).or(end);
            continue;
        }
        let dash = phrase!(r"^(?:-|\.\.\.|to\b|through)").find(rest).filter(|it| {
            last.is_some()
                && (it.len() > 1
                    || !text[..text.len() - rest.len()].trim_end().ends_with([',', 'd', 'r'])
                    || text[..text.len() - rest.len()].ends_with('`'))
        });
        if let Some(dash) = dash {
            (is_range, rest) = (true, &rest[dash.end()..]);
            continue;
        } else if let Some(found) = character.captures(rest).filter(|_| !rest.starts_with("a or an")) {
            let c = found.get(1).or(found.get(2))?.as_str().parse::<char>().ok()?;
            let first = if std::mem::take(&mut is_range) { last.filter(|first| *first < c)? } else { c };
            listed.extend(first..=c.min('~'));
            (last, is_range) = (Some(c), std::mem::take(&mut is_between));
            rest = &rest[found.get(3).map_or(found[0].len(), |after| after.start())..];
        } else if let Some(found) = word.captures(rest) {
            rest = &rest[found[0].len()..];
            is_between |= &found[0] == "between";
            has_letters |= found.name("letters").is_some();
            listed.extend(found.name("space").map(|_| ' '));
            (0..3).for_each(|at| classes[at] |= found.name(["lower", "upper", "digits"][at]).is_some());
            if found.iter().skip(1).all(|part| part.is_none()) && !found[0].starts_with("char") && &found[0] != "only" {
                continue;
            }
        } else if rest.starts_with('(') || rest.starts_with(')') && depth > 0 {
            depth += if rest.starts_with('(') { 1 } else { -1 };
            rest = &rest[1..];
        } else {
            break;
        }
        end = Some(rest).filter(|_| depth == 0 && !is_range).or(end);
    }
    // In "the letters `a` and `b`" the word only describes what is listed.
    let has_listed = |at: usize| listed.range(CLASSES[at].1..=CLASSES[at].2).next().is_some();
    let is_any_case = has_letters
        && !classes[0]
        && !classes[1]
        && !has_listed(0)
        && !has_listed(1)
        && (listed.is_empty() || text.contains("English"));
    let named = (0..3).filter(|at| (classes[*at] || is_any_case && *at < 2) && !has_listed(*at));
    let all: BTreeSet<char> =
        named.flat_map(|at| CLASSES[at].1..=CLASSES[at].2).chain(listed.iter().copied()).collect();
    Some((written(all)?, end.filter(|_| depth == 0 && !is_range)?))
}

pub fn written(mut alphabet: BTreeSet<char>) -> Option<String> {
    let mut parts = Vec::new();
    for (name, first, last) in CLASSES {
        if (first..=last).all(|c| alphabet.contains(&c)) {
            alphabet.retain(|c| !(first..=last).contains(c));
            parts.push(name.to_owned());
        }
    }
    parts.extend(alphabet.into_iter().map(|c| quoted(&c.to_string())).collect::<Option<Vec<_>>>()?);
    (!parts.is_empty()).then(|| parts.join(", "))
}
