//! What lists share or do not share, and what each row of one holds.

use super::words::{Words, for_each, is_table, only};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Parameter, Type};

const PRESENCE: &str = "appear occur exist present found contained contain included listed among 1 some tree bst original \
    new position word somewhere target must where val not never no none neither nor";

/// "target is not among the blocked", "a and b share no value", "all of a appear in b".
pub fn between_lists(words: &Words) -> Option<Guess> {
    let part = pattern!(r"\b\w+ is a (?:subset|subsequence) of \w+").find(&words.text).filter(|_| !words.is_binding);
    if let Some(part) = part {
        return words.first_line([part.as_str().to_owned()]);
    }
    words.is_binding.then_some(())?;
    match words.named(|ty| matches!(ty, Type::List(_)))[..] {
        [a, b] if a.ty == b.ty => two_lists(words, &a.name, &b.name),
        _ => membership(words),
    }
}

fn two_lists(words: &Words, a: &str, b: &str) -> Option<Guess> {
    let only_says = |known: &str| words.unknown(&words.text, &format!("{PRESENCE} {known}")).is_empty();
    let disjoint = format!("{a} and {b} have no value in common");
    if words.says(pattern!(r"\b(?:unique|distinct)\b")) && !words.is_negated() {
        only_says("unique distinct pairwise location combined together across taken i can only 2").then_some(())?;
        let each: Guess = [a, b].map(|list| format!("All the items of {list} are distinct")).into();
        // Where the examples repeat a value of one list in the other, each is meant alone.
        return words.first_fit([[&each[..], &[disjoint]].concat(), each]);
    }
    if words.is_negated() && words.says(pattern!(r"(?i)^no(?:ne)?\b|common|share"))
        || words.says(pattern!(r"\bdisjoint\b"))
    {
        return only_says("common share disjoint").then(|| words.first_line([disjoint]))?;
    }
    let is_part =
        words.says(pattern!(r"(?i)^(?:all|each|every)\b.* (?:appear|occur|exist|present|found|contained|also)"));
    (is_part && !words.is_negated() && only_says("")).then(|| words.first_line([format!("{a}[i] is in {b}")]))?
}

fn membership(words: &Words) -> Option<Guess> {
    let text = pattern!(r"Node\.val ==").replace(&words.text, "");
    let is_pointed_at = |list: &&Parameter| !words.all(|ty| Some(ty) == list.ty.item()).is_empty();
    let lists: Vec<&Parameter> = words.all(|ty| *ty != Type::String).into_iter().filter(is_pointed_at).collect();
    let list = only(lists)?;
    // A name may be written as two words.
    let singular = list.name.trim_end_matches('s').to_lowercase();
    let unknown = words.unknown(&text, PRESENCE).concat();
    let is_named = unknown.trim_end_matches('s') == singular || words.named(|ty| *ty == list.ty).contains(&list);
    let is_meant = is_named || words.says(pattern!(r"\b(?:in|of) the (?:\w+ )?(?:tree|BST|array|list)\b"));
    (is_meant && (unknown.is_empty() || unknown.trim_end_matches('s') == singular)).then_some(())?;
    let is_item = |ty: &Type| Some(ty) == list.ty.item();
    let mut items = words.named(is_item);
    if items.is_empty() && words.says(pattern!(r"\bthe (?:new|given|target) (?:value|number)\b")) {
        items.push(only(words.all(is_item))?);
    }
    // "k is the number of nodes in the tree" has only these words too.
    (!words.says(pattern!(r"\bnumber of\b"))).then_some(())?;
    let verb = if words.is_negated() { "is not in" } else { "is in" };
    for_each(items, |item| words.first_line([format!("{} {verb} {}", item.name, list.name)]))
}

/// "All the values of graph[i] are unique", "the words are anagrams of one another".
pub fn within_rows(words: &Words) -> Option<Guess> {
    let list @ Parameter { name, .. } = only(words.meant(is_table))?;
    if words.says(pattern!(r"(?:anagrams?|permutations?) of (?:each other|1 another|every other|the same)")) {
        return words.first_line([format!("{name}[i] is an anagram of {name}[0]")]);
    }
    let of_row = pattern!(
        r"(?x) \b(?:values|elements|integers|numbers|(?<inner>strings|characters|letters))\ (?:of|in|within)\ (?:each\ )?\w+\[\w\]\ are\ (?:unique|distinct|different)
          | \w\[\w\]\ (?<holds>contains|has|is\ an?|does\ not\ contain)[^.,=]*\b(?:unique|distinct|duplicates?|repeated)\ \w+"
    );
    let found = of_row.captures(&words.text)?;
    let (within, rows) =
        (format!("The values within each {name}[i] are distinct"), format!("All the items of {name} are distinct"));
    let is_record = words
        .examples(list)
        .iter()
        .filter_map(|it| it.as_list())
        .flatten()
        .all(|row| row.as_list().is_none_or(|row| row.len() == 2));
    // "The values of points[i] are unique" may as well mean the points.
    match found.name("inner").or(found.name("holds")).is_none() && is_record {
        true => words.first_fit([vec![within.clone(), rows.clone()], vec![rows], vec![within]]),
        false => words.first_line([within]),
    }
}

/// A clause that the language reads once its words of promise are gone, and its numbers are digits.
pub fn restated(words: &Words) -> Option<Guess> {
    words
        .says(pattern!(r"\b(?:prime|power|subset|subsequence|substring)"))
        .then(|| words.first_line([words.text.clone()]))?
}
