//! What a sentence says that one line of the input holds.

use super::cells::{self, Cell, Line};
use super::shape::{Field, Shape};
use crate::statement::contest::phrase::phrase;

const NUMBERS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The number that a word or an article stands for.
pub fn number(word: &str) -> Option<usize> {
    let spelt = NUMBERS.iter().position(|it| it.eq_ignore_ascii_case(word)).map(|at| at + 1);
    spelt.or(["a", "an", "single", "the", "only"].contains(&word).then_some(1)).or(word.parse().ok())
}

/// What a line holds, from phrases such as "two integers n and m" and "n integers a_1, ..., a_n".
pub fn contents(shape: &Shape, text: &str) -> Vec<Cell> {
    let phrase = phrase!(
        r"(?:^| )(?:exactly )?([\w{}^*]+(?: ?[-+*] ?\w{1,2}\b)?)(?: (?:single|space[- ]separated|positive
          |non-?negative|distinct|different|pairwise|real|decimal|floating[- ]point|binary|non-?empty|lower-?case
          |upper-?case|Latin|English|even|odd|integer|more),?)* (integers?|numbers?|strings?|words?|characters?
          |letters?|digits|values?|elements)\b[:,]?"
    );
    let mut cells: Vec<Cell> = Vec::new();
    for found in phrase.captures_iter(text) {
        let (amount, rest) = (number(&found[1]), &text[found.get_match().end()..]);
        let is_characters = ["characters", "letters", "digits"].contains(&&found[2]);
        let is_count = amount.is_none()
            && found[2].ends_with('s')
            && phrase!(r"^(?:\d?[A-Za-z]\b|[A-Za-z]_|\d)").is_match(&found[1]);
        let mut named = names(rest);
        let after_word = cells.last().is_some_and(|last| last.run.is_none()) && is_characters && named.is_empty();
        // What comes later mostly explains, as in "the type of sock number i".
        let before = &text[..found.get_match().start()];
        let is_added = phrase!(r"(?:,|\band|\bby|\bthen)(?: a list of)?$").is_match(before) || &found[1] == "and";
        if after_word || !cells.is_empty() && !is_added || !is_count && amount.is_none() && named.is_empty() {
            continue;
        }
        if is_count && named.iter().all(|cell| cell.run.is_none()) {
            let later = phrase!(r"\b([A-Za-z])_\{([ij](?:,[ij])?)\}").captures(rest);
            let mut cell = later.map_or_else(
                || unnamed(shape, is_characters, &cells),
                |it| Cell { stem: it[1].to_owned(), subscripts: cells::subscripts(&it[2], false), ..Cell::default() },
            );
            cell.subscripts.pop();
            cell.run = Some((cell.subscripts.len(), found[1].to_owned()));
            cell.subscripts.push("1".into());
            named = vec![Cell { is_joined: is_characters, ..cell }];
        } else if named.is_empty() && cells.is_empty() && amount == Some(1) && &found[1] != "the" {
            let later = phrase!(r"^ of [\w -]{1,40}? ([A-Za-z])(?:[,.]|$| -)")
                .captures(rest)
                .filter(|_| !rest.contains("length"));
            named = vec![later.map_or_else(
                || unnamed(shape, found[2].starts_with(['s', 'w']), &cells),
                |it| Cell { stem: it[1].to_owned(), ..Cell::default() },
            )];
        }
        let is_known = |cell: &Cell| {
            let is_earlier = |it: &Field| it.stem == cell.stem && it.row.is_none() && it.subscripts.is_empty();
            cells.iter().any(|it| (&it.stem, &it.subscripts) == (&cell.stem, &cell.subscripts))
                || cell.subscripts.is_empty() && shape.fields.iter().any(is_earlier)
        };
        named.retain(|cell| !is_known(cell));
        cells.extend(named);
    }
    if cells.is_empty() {
        let direct = phrase!(
            r"\b(?:contains?|containing|consists of|is)(?: the| an?)?(?: number of(?: [a-z]{2,}){1,4}| array
              | sequence| permutation| length)?,?( [A-Za-z]\b| [A-Za-z]_)"
        );
        cells = direct.captures(text).and_then(|it| it.get(1)).map(|it| names(&text[it.start()..])).unwrap_or_default();
    }
    cells
}

fn unnamed(shape: &Shape, is_text: bool, beside: &[Cell]) -> Cell {
    let stems = if is_text { ["s", "w", "text"] } else { ["a", "b", "value"] };
    let is_free =
        |stem: &&str| shape.fields.iter().all(|it| it.stem != *stem) && beside.iter().all(|it| it.stem != *stem);
    Cell { stem: stems.into_iter().find(is_free).unwrap_or("item").to_owned(), ..Cell::default() }
}

/// The names that `text` starts with.
fn names(text: &str) -> Vec<Cell> {
    let name = phrase!(
        r"^(?:,? and |, ?| |)(\.\.\.|(?:[A-Za-z][0-9]?'?|[A-Za-z]{2,5}?)_\{(?:[^{}]|\{[^{}]*\})*\}
          |[A-Za-z][0-9]?\b'?)"
    );
    let (mut drawn, mut rest) = (String::new(), text);
    while let Some(found) = name.captures(rest) {
        let after = &rest[found[0].len()..];
        // In "n and a string s" the `a` is no name, and in "k, k integers" the second `k` is a count.
        let is_word = phrase!(
            r"^(?:-th| (?:single|string|positive|list|line|sequence|real|space|integers?|numbers?|characters?)\b)"
        );
        if is_word.is_match(after) || drawn.split(' ').any(|known| *known == found[1]) {
            break;
        }
        drawn += &format!("{}{}", if found[0].len() > found[1].len() { " " } else { "" }, &found[1]);
        rest = after;
    }
    match cells::read(&[&drawn]).and_then(|mut lines| lines.pop()) {
        Some(Line::Cells(cells)) => cells,
        _ => Vec::new(),
    }
}
