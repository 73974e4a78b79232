//! "At least one 0", "half are even", "the entrance is an empty cell".

use std::collections::BTreeSet;

use regex::Regex;

use super::words::{Words, for_each, is_flat, is_integers, is_name, is_table, only};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Parameter, Type, Value};

/// Each word for a kind of item, with its condition.
const KINDS: [(&str, &str); 9] = [
    ("even", "is even"),
    ("odd", "is odd"),
    ("positive", "> 0"),
    ("negative", "< 0"),
    ("non-negative", ">= 0"),
    ("non-0", "!= 0"),
    ("nonzero", "!= 0"),
    ("digit", "is a digit"),
    ("parentheses", "is '(' or ')'"),
];

/// Words that may stand around what is counted.
const AROUND: &str = "cell square space symbol equal containing contain with hold other or s";

/// An alphabet up to this large is a legend of what the cells of a map stand for.
const MOST_SYMBOLS: usize = 3;

fn literal() -> &'static Regex {
    pattern!(r#"'.'|"."|-?\b\d+\b"#)
}

/// "There is at least one 0 in mat", "Exactly one cell is 'S'", "Half of the values are even and half are odd".
pub fn counted(words: &Words) -> Option<Guess> {
    let list = only(words.meant(|ty| ty.item().is_some())).or_else(|| only(words.meant(is_table)))?;
    let text = pattern!(r"(?i)^(?:the \w+ )?(\S+) (?:appears|occurs) (at least|at most|exactly|only) once")
        .replace(&words.text, "$2 1 $1");
    let is_counted = pattern!(r"(?i)\b(?:at least|at most|exactly|only)\b").is_match(&text);
    let article = if is_counted { "$1 $2" } else { "$1 at least 1 $2" };
    let text = pattern!(r#"\b(contains?|has|is) (?:an?|some) (['"\d])"#).replace(&text, article);
    let text = pattern!(r"\w+(?:\[\w\])+ ==").replace(&text, "");
    let text = pattern!(r"\b(?:in|of|on) the (?:given |input )?(?:grid|matrix|board)\b").replace(&text, "");
    let quantifier = pattern!(
        r"(?i)\b(?:(at least|no fewer than)|(at most|no more than|up to)|exactly|only|precisely|just) (\d+)\b|\b(?:exactly )?half\b"
    );
    (!text.contains('^')).then_some(())?;
    let mut parts = quantifier.split(&text);
    words.unknown(parts.next()?, "contain hold include exist grid matrix board").is_empty().then_some(())?;
    for_each(quantifier.captures_iter(&text).zip(parts).collect(), |(found, thing)| {
        let name = &list.name;
        let Some(number) = found.get(3).map(|number| number.as_str()) else {
            let half = format!("== {name}.length / 2");
            return is_flat(&list.ty).then(|| count_of(words, list, thing, &half))?;
        };
        let relation = if found.get(1).is_some() { ">=" } else { found.get(2).map_or("==", |_| "<=") };
        count_of(words, list, thing, &format!("{relation} {number}"))
    })
}

fn count_of(words: &Words, list: &Parameter, thing: &str, bound: &str) -> Option<Guess> {
    let (name, item, is_floor) = (&list.name, item_of(list), bound.starts_with('>'));
    let line = |condition: &str| format!("count({item} {condition}) {bound}");
    let equal = |value: &str| line(&format!("== {value}"));
    let literals: Vec<&str> = literal().find_iter(thing).map(|found| found.as_str()).collect();
    let rest = words.unknown(&literal().replace_all(thing, ""), AROUND);
    let has = |wanted: &[&str]| rest.iter().any(|word| wanted.contains(&word.as_str()));
    match (&literals[..], &rest[..]) {
        ([_, _, ..], []) if thing.contains(" or ") => {
            words.first_line([line(&format!("is {}", literals.join(" or ")))])
        }
        ([_, ..], []) => words.first_fit([literals.into_iter().map(equal).collect()]),
        ([], [word]) if let Some((_, condition)) = KINDS.iter().find(|(kind, _)| is_name(word, kind)) => {
            words.first_line([line(condition)])
        }
        ([], [_] | [_, _]) if has(&["different", "distinct", "unique"]) => {
            words.first_line([format!("distinct({name}) {bound}")]).filter(|_| is_flat(&list.ty))
        }
        ([], [_] | [_, _]) if has(&["repeated", "duplicate"]) => words
            .first_line([format!("distinct({name}) < {name}.length")])
            .filter(|_| bound == ">= 1" && is_flat(&list.ty)),
        ([], _) if has(&["island", "islands", "group", "region", "component", "path", "row", "column", "word"]) => None,
        ([], [_] | [_, _]) => match legend(words, &rest) {
            Some(value) => words.first_line([equal(&value)]),
            // Whichever value is meant, the examples have enough of it.
            None if is_floor && has(&["empty", "occupied", "free", "open", "taken", "vacant", "filled"]) => {
                let lines = symbols(words, list).into_iter().filter_map(|value| words.first_line([equal(&value)]));
                for_each(lines.collect(), Some)
            }
            // Whatever it is, no empty cell holds it.
            None if bound.starts_with('<') && !has(&["free", "open", "vacant"]) => {
                words.first_line([line(&format!("!= {}", legend(words, &["empty".to_owned()])?))])
            }
            None => None,
        },
        _ => None,
    }
}

/// `grid[i][j]` for `grid`.
fn item_of(list: &Parameter) -> String {
    format!("{}{}", list.name, if is_table(&list.ty) { "[i][j]" } else { "[i]" })
}

/// The value that the description gives to `thing`, as in "each 1 marks a building".
fn legend(words: &Words, thing: &[String]) -> Option<String> {
    let phrases =
        words.clue.page.description.iter().flat_map(|sentence| pattern!(r"[,;:] | and | or ").split(sentence));
    phrases
        .filter(|phrase| thing.iter().all(|word| phrase.to_lowercase().contains(word.trim_end_matches('s'))))
        .find_map(|phrase| {
            let phrase = phrase.replace("0-indexed", "").replace("1-indexed", "");
            let value = only(literal().find_iter(&phrase).map(|found| found.as_str()).collect())?;
            let defines = pattern!(r#"represent|mark|denot|mean|indicat|stand|\bif\b|\bis\b|\bfor\b|=|\(['"\d]"#)
                .is_match(&phrase);
            // "0 coins" is an amount.
            (defines && !phrase.contains(&format!("{value} {}", thing[0]))).then(|| value.to_owned())
        })
}

/// The values in the examples of `list`, if they are few.
fn symbols(words: &Words, list: &Parameter) -> BTreeSet<String> {
    fn collect(value: &Value, symbols: &mut BTreeSet<String>) {
        match value {
            Value::List(items) => items.iter().for_each(|item| collect(item, symbols)),
            Value::String(text) => symbols.extend(text.chars().map(|c| format!("'{c}'"))),
            Value::Char(c) => symbols.extend([format!("'{c}'")]),
            _ => symbols.extend(value.as_int().map(|n| n.to_string())),
        }
    }
    let mut symbols = BTreeSet::new();
    words.examples(list).into_iter().for_each(|value| collect(value, &mut symbols));
    if symbols.len() <= MOST_SYMBOLS { symbols } else { BTreeSet::new() }
}

/// "As many positive values as negative ones".
pub fn evenly_split(words: &Words) -> Option<Guess> {
    let split = pattern!(
        r"(?:as many|(?:equal|same) (?:numbers?|counts?|amounts?) of) (\w+)(?: \w+)? (?:as|and) (?:of )?(\w+)"
    );
    let (found, Parameter { name, .. }) = (split.captures(&words.text)?, only(words.meant(is_integers))?);
    for_each(vec![&found[1], &found[2]], |word| {
        let (_, condition) = KINDS.iter().find(|(kind, _)| *kind == word)?;
        words.first_line([format!("count({name}[i] {condition}) == {name}.length / 2")])
    })
}

/// "The largest element is unique."
pub fn lone_extreme(words: &Words) -> Option<Guess> {
    let lone = pattern!(
        r"(?x) (?:(largest|maximum|greatest|biggest)|smallest|minimum) (?:\ (?:element|value|integer|number|item))?
          (?:\ (?:in|of)\ (?:the\ )?\w+)?\ (?:is\ unique|(?:appears|occurs)\ (?:only|exactly|just)\ once)"
    );
    let (found, Parameter { name, .. }) = (lone.captures(&words.text)?, only(words.meant(is_integers))?);
    words.first_line([format!("count({name}[i] == {}({name})) == 1", found.get(1).map_or("min", |_| "max"))])
}

/// "k is at most the number of different values."
pub fn variety(words: &Words) -> Option<Guess> {
    let count = pattern!(r"(?:(?:number|count) of|how many) (?:the )?(?:distinct|unique|different)\b");
    (words.says(count) && !words.says(pattern!("at least the|(?:characters|letters) in"))).then_some(())?;
    let (number, list) = (only(words.named(Type::is_integer))?, only(words.meant(is_flat))?);
    let least = pattern!(r"\b\d+\b").find(&words.text).map_or("1", |least| least.as_str());
    words.first_line([format!("{least} <= {} <= distinct({})", number.name, list.name)])
}

/// "The start and the goal are empty cells, and not the same one."
pub fn picked(words: &Words) -> Option<Guess> {
    let is_empty = pattern!(
        r"\b(?:is|are|be|exists?|lies?|located) (?:\w+ ){0,2}(?:empty|open|free)\b|\b(?:not|never) (?:\w+ ){0,3}walls?\b"
    );
    let grid = only(words.all(is_table)).filter(|_| words.says(is_empty) && !words.named(is_integers).is_empty())?;
    let cells =
        if words.says(pattern!(r"(?i)\b(?:both|and)\b")) { words.all(is_integers) } else { words.named(is_integers) };
    let mut lines = for_each(cells.clone(), |Parameter { name, .. }| {
        let values = legend(words, &["empty".to_owned()]).into_iter().chain(symbols(words, grid));
        let grid = &grid.name;
        let is_inside = format!("{name}[0] < {grid}.length and {name}[1] < {grid}[0].length");
        words.first_fit(values.map(|value| vec![is_inside.clone(), format!("{grid}[{name}[0]][{name}[1]] == {value}")]))
    })?;
    if words.says(pattern!(r"\b(?:same|different)\b")) {
        let [a, b] = cells[..] else { return None };
        lines.extend(words.first_line([format!("{} != {}", a.name, b.name)])?);
    }
    Some(lines)
}
