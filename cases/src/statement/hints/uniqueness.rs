//! Sentences that rule out repeats: "Each arrival time is distinct", "No two cards have the same rank and suit".

use super::{Clue, Family, Guess, is_column, without_preamble};
use crate::text::pattern;
use crate::{Parameter, Type};

pub(super) const FAMILY: Family = Family { hinted, noticed: |_| Vec::new() };

fn hinted(clue: &Clue) -> Vec<Guess> {
    let text = without_preamble(clue.text);
    let parameters = clue.signature.members().flat_map(|member| &member.parameters);
    let is_list = |it: &&Parameter| matches!(it.ty, Type::List(_)) || is_of_letters(&text) && it.ty == Type::String;
    let lists: Vec<&Parameter> = parameters.filter(is_list).collect();
    match subject(&text) {
        Some(subject) => of_subject(&subject, &lists, clue),
        None => of_members(&text, &lists),
    }
}

/// The words for what may not repeat.
fn subject(text: &str) -> Option<String> {
    let repeats =
        pattern!(r"(?i)\b(?:repeat\w*|duplicat\w+|twice|more than once|same|shares?|identical|equal|coincide)\b");
    let denial = pattern!(r"(?i)\b(?:no|not|never|none|neither|nor|without)\b");
    let differ = pattern!(r"(?i)\b(?:distinct|unique|different|(?:at most|only) (?:once|one time))\b");
    let is_universal =
        pattern!(r"(?i)^(?:all|each|every)\b|\b(?:each|every|all|are|contains?|holds?|ha(?:s|ve)|consists?)\b");
    let is_said = match denial.is_match(text) {
        true => repeats.is_match(text) && !differ.is_match(text),
        false => differ.is_match(text) && is_universal.is_match(text) && !repeats.is_match(text),
    };
    let small = pattern!(
        r"(?i)\b(?:two|there|is|are|will|be|does|do|ha(?:s|ve)|contains?|holds?|consists?|occurs?|appears?|listed|at|on|lies?|any|only|pairwise|mutually|from (?:each other|one another))\b|\ban? "
    );
    let subject = [differ, repeats, denial, small]
        .iter()
        .fold(text.to_owned(), |text, words| words.replace_all(&text, "").into_owned());
    // "Two distinct values" is a count.
    let is_count = pattern!(r"(?i)\btwo (?:distinct|different|unique)\b");
    (is_said && !is_count.is_match(text)).then(|| Vec::from_iter(subject.split_whitespace()).join(" "))
}

fn is_of_letters(text: &str) -> bool {
    pattern!(r"\b(?:letter|character|digit)").is_match(text)
}

fn within_each(list: &str) -> String {
    format!("The values within each {list}[i] are distinct")
}

fn is_name_of(list: &Parameter, word: &str) -> bool {
    list.name.trim_end_matches('s') == word.trim_end_matches("[i]").trim_end_matches('s')
}

fn of_subject(subject: &str, lists: &[&Parameter], clue: &Clue) -> Vec<Guess> {
    let one = |line: String| vec![vec![line]];
    if let Some(columns) = pattern!(r"^[\w ]*(\(\w+(?:, \w+)+\))[\w ]*$").captures(subject) {
        return one(format!("All the pairs {} are distinct", &columns[1]));
    }
    let filler = pattern!(
        r"(?i)^(?:all|each|every|the|of|in|within|and|or|given|input|arrays?|lists?|values?|elements?|integers?|numbers?|strings?|letters?|characters?|names?|times?)$"
    );
    let of_a_place = pattern!(r"^(?:points?|positions?|locations?|coordinates?|cells?)$");
    let words: Vec<&str> = subject.split([' ', ',']).filter(|it| !it.is_empty() && !filler.is_match(it)).collect();
    if !words.is_empty()
        && words.iter().all(|word| pattern!(r"^(?:nodes?|trees?|BST|linked|[Nn]ode\.val)$").is_match(word))
    {
        return one("All Node.val are unique".to_owned());
    }
    let mut named: Vec<&Parameter> = lists.to_vec();
    named.retain(|list| lists.len() == 1 || words.iter().any(|word| is_name_of(list, word)));
    let is_other = |word: &&str| !of_a_place.is_match(word) && !lists.iter().any(|list| is_name_of(list, word));
    let others: Vec<&str> = words.iter().copied().filter(is_other).collect();
    let columns: Vec<String> = others
        .iter()
        .map(|word| format!("{}i", word.trim_end_matches(['s', 'i'])))
        .filter(|it| is_column(it, clue))
        .collect();
    let are_of_one_item = pattern!(r"(?i)^no two\b").is_match(clue.text);
    let is_whole = others.is_empty() || are_of_one_item && matches!(others[..], [noun] if noun.ends_with('s'));
    let is_each_alone = pattern!(r"(?i)\b(?:within|neither|nor|or|never|no)\b").is_match(clue.text);
    let of_each = |line: fn(&str) -> String| vec![named.iter().map(|list| line(&list.name)).collect()];
    match (&columns[..], &named[..]) {
        ([column], _) if others.len() <= 1 + usize::from(are_of_one_item) => one(format!("All {column} are distinct")),
        ([_, _, ..], _) if are_of_one_item => one(format!("All the pairs ({}) are distinct", columns.join(", "))),
        // What is said of letters is said of each string, and not of the list.
        ([], _) if is_of_letters(clue.text) && named.iter().any(|list| list.ty == Type::list(Type::String)) => {
            let is_inside =
                is_whole && pattern!(r"\b(?:in|within|of) (?:any|each|every|the same|\w+\[i\])").is_match(clue.text);
            if is_inside { of_each(within_each) } else { Vec::new() }
        }
        ([], [list]) if is_whole && subject.contains("[i]") && list.ty.item().is_some_and(|it| it.item().is_some()) => {
            let is_inside = pattern!(r"\b(?:in|within)\b.*\[i\]|\[i\] (?:contains|has|does)").is_match(clue.text);
            if is_inside { of_each(within_each) } else { Vec::new() }
        }
        ([], [list]) if is_whole => whole_items(list, &words, clue).into_iter().flat_map(one).collect(),
        ([], [_, _, ..]) if is_whole && are_of_one_item => {
            let items = named.iter().map(|list| format!("{}[i]", list.name));
            one(format!("All the pairs ({}) are distinct", Vec::from_iter(items).join(", ")))
        }
        ([], [_, _, ..]) if is_whole && is_each_alone => of_each(|name| format!("All {name}[i] are distinct")),
        ([], [a, b]) if is_whole && words.iter().any(|word| of_a_place.is_match(word)) => {
            let apart = format!("{} and {} have no value in common", a.name, b.name);
            vec![[of_each(|name| format!("All {name}[i] are distinct")).concat(), vec![apart]].concat()]
        }
        _ if let Some(names) = pattern!(r"^(?:of )?(\w+(?:, \w+)*,? and \w+)(?: values)?$").captures(subject) => {
            one(format!("{} are distinct", &names[1]))
        }
        _ => Vec::new(),
    }
}

/// In a table, "the values" may be its rows or its cells, so only other nouns are read.
fn whole_items(Parameter { name, ty }: &Parameter, words: &[&str], clue: &Clue) -> Vec<String> {
    let is_unclear = ty.depth() > 1 && pattern!(r"\b(?:value|element|integer|number|string)").is_match(clue.text);
    let is_undirected = ty.depth() == 2
        && clue.page.says(pattern!(r"(?i)\b(?:undirected|bi-?directional|two-way)|both ways|vice versa"));
    let edges = is_undirected.then(|| format!("the edge list {name} has no repeated edges"));
    let items = (*ty == Type::String || ty.depth() == 1 || ty.depth() > 1 && !is_unclear && !words.is_empty())
        .then(|| format!("All {name}[i] are distinct"));
    edges.into_iter().chain(items).collect()
}

/// "Each person is in exactly one pair": nothing is in two rows.
fn of_members(text: &str, lists: &[&Parameter]) -> Vec<Guess> {
    let form = pattern!(
        r"(?i)^(?:each|every) \w+ (?:is|appears|belongs)(?: \w+)? (?:in|to) (?:(?:exactly|only|at most) one (\w+)|one (\w+) at most)$"
    );
    let Some(group) = form.captures(text).and_then(|found| found.get(1).or(found.get(2))) else { return Vec::new() };
    let is_meant = |list: &&&Parameter| list.ty.depth() == 2 && list.name.to_lowercase().contains(group.as_str());
    lists.iter().filter(is_meant).map(|list| vec![format!("All {}[i][j] are distinct", list.name)]).collect()
}
