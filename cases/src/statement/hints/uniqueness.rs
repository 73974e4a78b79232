//! Sentences that rule out repeats: "Each arrival time is distinct", "No two cards have the same rank and suit".

use super::{Clue, Family, Guess, without_preamble};
use crate::text::pattern;
use crate::{Constraints, Parameter, Type};

pub(super) const FAMILY: Family = Family { hinted, noticed: |_| Vec::new() };

fn hinted(clue: &Clue) -> Vec<Guess> {
    let text = without_preamble(clue.text);
    let parameters = clue.signature.members().take(1).flat_map(|member| &member.parameters);
    let lists: Vec<&Parameter> = parameters.filter(|parameter| matches!(parameter.ty, Type::List(_))).collect();
    let rivals = match subject(&text) {
        Some(subject) => of_subject(&subject, &lists, clue),
        None => of_members(&text, &lists),
    };
    rivals.into_iter().map(|line| vec![line]).collect()
}

/// The words for what may not repeat.
fn subject(text: &str) -> Option<String> {
    let forms = [
        pattern!(
            r"(?i)^((?:all|each|every)\b.+?|.+?(?:\beach\b.+?|s)) (?:is|are|will be|have|has) (?:all |pairwise |mutually )*(?:distinct|unique|different)(?: values| from (?:each other|one another))?$"
        ),
        pattern!(r"(?i)^(\w+(?:, \w+)*,? and \w+) are (?:all |pairwise )*(?:distinct|unique|different)$"),
        pattern!(r"(?i)^no two (.+?) (?:\w+ ){1,3}?(?:the same|equal|identical)(.*)$"),
        pattern!(
            r"(?i)^(\w+) (?:contains|holds|has|consists of) (?:only |pairwise )*(?:distinct|unique|different)( \w+)$"
        ),
        pattern!(r"(?i)^(?:there (?:are|is|will be) )?no (?:duplicated?|repeated) (.+)$"),
        pattern!(r"(?i)^(?:all|each|every) (.+?) (?:occur|appear|is listed)s? (?:at most|only) (?:once|one time)\b[a-z ]*$"),
        pattern!(r"(?i)^no (.+?) (?:occurs|appears|is listed|is given) (?:twice|more than once)$"),
    ];
    let found = forms.iter().find_map(|form| form.captures(text))?;
    Some(found.iter().skip(1).flatten().map(|part| part.as_str()).collect())
}

fn is_name_of(list: &Parameter, word: &str) -> bool {
    list.name.trim_end_matches('s') == word.trim_end_matches("[i]").trim_end_matches('s')
}

fn of_subject(subject: &str, lists: &[&Parameter], clue: &Clue) -> Vec<String> {
    if let Some(columns) = pattern!(r"^[\w ]*(\(\w+(?:, \w+)+\))$").captures(subject) {
        return vec![format!("All the pairs {} are distinct", &columns[1])];
    }
    let filler = pattern!(
        r"(?i)^(?:all|each|every|the|of|in|and|given|input|arrays?|lists?|values?|elements?|integers?|numbers?|strings?|names?|times?)$"
    );
    let of_a_place = pattern!(r"^(?:points?|positions?|locations?|coordinates?|cells?)$");
    let words: Vec<&str> = subject.split([' ', ',']).filter(|it| !it.is_empty() && !filler.is_match(it)).collect();
    let mut named: Vec<&Parameter> = lists.to_vec();
    named.retain(|list| lists.len() == 1 || words.iter().any(|word| is_name_of(list, word)));
    let is_other = |word: &&str| !of_a_place.is_match(word) && !lists.iter().any(|list| is_name_of(list, word));
    let others: Vec<&str> = words.iter().copied().filter(is_other).collect();
    let columns: Vec<String> = others.iter().filter_map(|word| column(word, clue)).collect();
    let are_of_one_item = pattern!(r"(?i)^no two\b").is_match(clue.text);
    let is_whole = others.is_empty() || are_of_one_item && others.len() == 1;
    let each = |list: &&Parameter| format!("{}[i]", list.name);
    match (&columns[..], &named[..]) {
        ([column], _) if others.len() <= 1 + usize::from(are_of_one_item) => vec![format!("All {column} are distinct")],
        ([_, _, ..], _) if are_of_one_item => vec![format!("All the pairs ({}) are distinct", columns.join(", "))],
        ([], [list]) if is_whole && !subject.contains('[') => whole_items(list, &words, clue),
        ([], [_, _, ..]) if is_whole && are_of_one_item => {
            vec![format!("All the pairs ({}) are distinct", Vec::from_iter(named.iter().map(each)).join(", "))]
        }
        _ if pattern!(r"^\w+(?:, \w+)*,? and \w+$").is_match(subject) => vec![format!("{subject} are distinct")],
        _ => Vec::new(),
    }
}

/// In a table, "the values" may be its rows or its cells, so only other nouns are read.
fn whole_items(Parameter { name, ty }: &Parameter, words: &[&str], clue: &Clue) -> Vec<String> {
    let is_unclear = ty.depth() > 1 && pattern!(r"\b(?:value|element|integer|number|string)").is_match(clue.text);
    let is_undirected = ty.depth() == 2 && clue.page.says(pattern!(r"(?i)\b(?:undirected|bi-?directional|two-way)|both ways"));
    let edges = is_undirected.then(|| format!("the edge list {name} has no repeated edges"));
    let items = (ty.depth() == 1 || !is_unclear && !words.is_empty()).then(|| format!("All {name}[i] are distinct"));
    edges.into_iter().chain(items).collect()
}

/// The column of a list of tuples that `word` stands for: `starti` for "start".
fn column(word: &str, clue: &Clue) -> Option<String> {
    let name = format!("{}i", word.trim_end_matches(['s', 'i']));
    let probe = format!("{name} == {name}");
    let lines: Vec<&str> = clue.known.lines.iter().map(|line| line.text.as_str()).chain([probe.as_str()]).collect();
    Constraints::parse(&lines, clue.signature).lines.pop()?.rules.map(|_| name)
}

/// "Each person is in exactly one pair": nothing is in two rows.
fn of_members(text: &str, lists: &[&Parameter]) -> Vec<String> {
    let form = pattern!(
        r"(?i)^(?:each|every) \w+ (?:is|appears|belongs)(?: \w+)? (?:in|to) (?:(?:exactly|only|at most) one (\w+)|one (\w+) at most)$"
    );
    let Some(group) = form.captures(text).and_then(|found| found.get(1).or(found.get(2))) else { return Vec::new() };
    let is_meant = |list: &&&Parameter| list.ty.depth() == 2 && list.name.to_lowercase().contains(group.as_str());
    lists.iter().filter(is_meant).map(|list| format!("All {}[i][j] are distinct", list.name)).collect()
}
