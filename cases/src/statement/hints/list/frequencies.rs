//! "Every element appears twice except for one", "there is a majority element".

use regex::Captures;

use super::words::{Words, is_flat, only};
use crate::sorting::Arrange;
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Parameter, Type};

const REPEATS: &str = "at least 2 times";

pub fn frequencies(words: &Words) -> Option<Guess> {
    let list = counted_list(words)?;
    let line = |usual: &str, exception: Option<(&str, &str)>| {
        let exception = exception.map(|(count, times)| format!(", except {count} that appears {times}"));
        format!("Every value of {list} appears {usual}{}", exception.unwrap_or_default())
    };
    let one_repeats = pattern!(
        r"(?i)\b(?:(?:only|exactly|just|precisely) 1|a single) (?:(?:repeated|duplicated?) \w+|\w+ (?:in \w+ )?(?:that )?(?:repeats|is repeated|is duplicated))(?:$|,| in\b)"
    );
    if words.says(one_repeats) && !words.says(pattern!(r"once|twice|times")) {
        return words.first_line([line("once", Some(("1", REPEATS)))]);
    }
    let text = pattern!(r"frequency of (each|every) (.*)(?:in the range \[|between )(\d+)(?:, ?| and )(\d+)\]?")
        .replace(&words.text, "$1 $2 appears $3 to $4 times");
    pattern!(r"\b(?:appear|occur|shows? up|is present|is repeated|comes? in pairs)").find(&text)?;
    let phrase = pattern!(
        r"(?x) \b(?<limit>at\ least\ |at\ most\ |no\ more\ than\ |more\ than\ )?
          (?:(?<from>\d+)\ (?:or|to)\ )? (?:(?<word>once|twice|thrice|in\ pairs|a\ single\ time)|(?<count>\d+)(?<open>\ or\ more)?\ times?)
          (?<tail>\ or\ more|\ or\ twice)?"
    );
    let is_denied = pattern!(r"(?i)^no\b").is_match(&text);
    let mut phrases: Vec<Captures> = phrase.captures_iter(&text).collect();
    // The usual frequency is the first after "every" or "the others".
    let every = pattern!(r"(?i)\b(?:each|every|all|others?|rest|remaining|no)\b").find(&text)?.start();
    phrases.arrange_by_key(|found| found.get_match().start() < every);
    let phrases: Vec<String> = phrases.iter().map(|found| times(found, is_denied)).collect::<Option<_>>()?;
    let rest = phrase.replace_all(&text, "");
    let numbers: Vec<&str> = pattern!(r"\b\d+\b").find_iter(&rest).map(|number| number.as_str()).collect();
    let count = numbers.iter().copied().find(|number| *number != "1").unwrap_or("1");
    let has_exception = pattern!(r"(?i)\b(?:except|but|apart from|other than|save|exception)\b").is_match(&text);
    match &phrases[..] {
        [usual] if has_exception => words.first_line(["once", REPEATS].map(|times| line(usual, Some((count, times))))),
        [usual] if numbers.is_empty() || !words.is_binding => words.first_line([line(usual, None)]),
        [a, b] => words.first_line([line(a, Some((count, b))), line(b, Some((count, a)))]),
        _ => None,
    }
}

/// The one list, or each row of one, whose items the clause speaks of.
fn counted_list(words: &Words) -> Option<String> {
    let Parameter { name, ty } = only(words.meant(|ty| ty.item().is_some()))?;
    let has_words = ty.item() == Some(&Type::String) && words.says(pattern!(r"\b(?:letter|character)"));
    match words.text.contains(&format!(" in {name}[i]")) {
        true => Some(format!("{name}[i]")),
        false => (is_flat(ty) && !has_words).then(|| name.clone()),
    }
}

/// A phrase for how often a value appears, as the constraint language has it.
fn times(found: &Captures, is_denied: bool) -> Option<String> {
    let part = |name: &str| found.name(name).map_or("", |part| part.as_str().trim());
    let count: u32 = match part("word") {
        "once" | "a single time" => 1,
        "twice" | "in pairs" => 2,
        "thrice" => 3,
        _ => part("count").parse().ok()?,
    };
    let limit = match (part("limit"), is_denied) {
        ("more than", true) | ("at most" | "no more than", false) => "at most ",
        (_, true) => return None,
        ("more than", _) => return Some(format!("at least {} times", count.checked_add(1)?)),
        (_, _) if part("tail") == "or twice" => return Some("at most twice".to_owned()),
        (limit, _) if limit == "at least" || part("open") == "or more" || part("tail") == "or more" => "at least ",
        _ if !part("from").is_empty() => return Some(format!("{} to {count} times", part("from"))),
        _ => "",
    };
    // "Every letter appears at least once" is about the values that might be missing.
    match count {
        1 => (limit != "at least ").then(|| "once".to_owned()),
        _ => Some(format!("{limit}{count} times")),
    }
}

pub fn majority(words: &Words) -> Option<Guess> {
    let is_named = words.says(pattern!(r"\bmajority\b|more than (?:half|\W?(?:floor\()?n ?/ ?2)"));
    let exists = words.is_binding || pattern!(r"\b(?:always|exists|guarantee)").is_match(words.clue.text);
    let Parameter { name, .. } = only(words.meant(is_flat)).filter(|_| is_named && exists)?;
    words.first_line([format!("{name} has a majority element")])
}
