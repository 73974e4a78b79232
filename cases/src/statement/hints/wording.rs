//! Other ways to say what the constraint language has words for.

use regex::Regex;

use super::{Clue, Family, Guess, without_preamble};
use crate::text::pattern;
use crate::{Parameter, Type};

pub(super) const FAMILY: Family = Family { hinted, noticed: |_| Vec::new() };

fn hinted(clue: &Clue) -> Vec<Guess> {
    let text = without_preamble(clue.text);
    let lines = [reworded(&text), permutation(&text), rotated(&text, clue), total(&text, clue)];
    lines.concat().iter().map(|lines| lines.split(" // ").map(str::to_owned).collect()).collect()
}

/// Each reading is one line, or several with ` // ` between them.
fn reworded(text: &str) -> Vec<String> {
    let wordings: [(&Regex, &str); 21] = [
        (pattern!(r"^(.*)$"), "$1"),
        // Endings that explain, or that the rest is no wider without.
        (pattern!(r"^(.*?),? (?:which (?:indicates|means|denotes)|indicating|denoting) [^<=]*$"), "$1"),
        (pattern!(r"^(.*?),? (?:if|when|unless) it is (?:non-|not )?empty$"), "$1"),
        (
            pattern!(
                r"^(.*?),? (?:and|but) (?:may|can|might) (?:contain|have|start with) (?:leading|duplicate|repeated) \S+$"
            ),
            "$1",
        ),
        (pattern!(r"^(.*?),? for (?:each|every|all) \w+\[\w\]$"), "$1"),
        (pattern!(r"^(.*?),? (?:for|on) (?:the|any) given input$"), "$1"),
        (pattern!(r"^(.*) (?:are|is) (?:lexicographically|alphabetically) sorted$"), "$1 is sorted"),
        (pattern!(r"^(.* from \S+ to \S+), inclusive$"), "$1"),
        (pattern!(r"^(.*) where (\w) is (even|odd) (is .*?)(?: \(0-indexed\))?$"), "$1 $4 if $2 is $3"),
        (pattern!(r"^(\w+)\[i\] does not contain i$"), "$1[i][j] != i"),
        (
            pattern!(r"^(\w+\[i\]) (?:does not (?:contain|have)|has no|contains no) duplicates?(?: \w+)?$"),
            "The values within each $1 are distinct",
        ),
        (
            pattern!(r"(?i)^(?:all )?the (?:letters|characters|digits) (?:in|of) (\w+) (?:are|is) (?:from|in) (.*)$"),
            "$1 consists of $2",
        ),
        (
            pattern!(r"^(\w+) (?:only consists|consists only|consists) of (\w), (\w),? (?:or|and) (\w)(?: \w+)?$"),
            "$1 consists of '$2', '$3', '$4'",
        ),
        (pattern!(r"^(\w+) is (either (?:'.',? )+or '.')$"), "$1[i] is $2"),
        (pattern!(r"(?i)^(?:each|every) node\b[\w ]* (?:has|satisfies) (.*node\.val.*)$"), "$1"),
        (
            pattern!(
                r"(?i)^(?:each|both|all|the)\b[\w ]* (?:trees?|lists?|nodes?)(?: will)? (?:ha(?:ve|s)|holds?|contains?)(?: a)?(?: node)? values? ((?:in|between|from) .*)$"
            ),
            "Node.val is $1",
        ),
        (
            pattern!(
                r"(?i)^(?:each|both|all|the)\b[\w ]* (?:trees?|lists?)(?: will)? (?:ha(?:ve|s)|holds?|contains?) (?:unique|distinct)(?: node)? values ((?:in|between|from) .*)$"
            ),
            "Node.val is $1 // All Node.val are unique",
        ),
        (
            pattern!(
                r"^([\w, ]+?) (?:are |is |both |will )*(?:exists?|present|occurs?|found|values of nodes) in (the \w+|\w+)$"
            ),
            "$1 is in $2",
        ),
        (
            pattern!(
                r"(?i)^(?:there (?:is|exists?) )?(?:some|a) node (?:in|of) the tree (?:where|with|has|whose) (?:the )?(?:Node\.val ==|value(?: is)?) (\w+)$"
            ),
            "$1 is in the tree",
        ),
        (
            pattern!(
                r"^(\w+) (?:is|will|does) (?:not|never) (?:be |exist |appear |occur |present |already )*in the (?:\w+ )?(?:BST|tree)$"
            ),
            "$1 != Node.val",
        ),
        (
            pattern!(
                r"^(\w+) (?:is|will|does) (?:not|never) (?:be |exist |appear |occur |present )*(?:in|among|one of) (?:the )?(?:list |array )?(\w+)$"
            ),
            "$1 != $2[i]",
        ),
    ];
    wordings
        .iter()
        .filter(|(form, _)| form.is_match(text))
        .map(|(form, line)| form.replace(text, *line).into_owned())
        .collect()
}

fn lists<'a>(clue: &Clue<'a>) -> Vec<&'a Parameter> {
    let parameters = clue.signature.members().take(1).flat_map(|member| &member.parameters);
    parameters.filter(|parameter| matches!(parameter.ty, Type::List(_))).collect()
}

/// "nums is a permutation", of a range that the examples show.
fn permutation(text: &str) -> Vec<String> {
    let form = pattern!(
        r"^(\w+)(?: and (\w+))? (?:is|are)(?: both| each)? (?:a )?permutations?(?: of (?:the first )?n (?:positive )?(?:integers|numbers))?$"
    );
    let Some(found) = form.captures(text) else { return Vec::new() };
    let line = |range: &str| {
        let lists = found.iter().skip(1).flatten().map(|list| list.as_str());
        let clauses = lists.map(|list| format!("{list} is a permutation of {}", range.replace('_', list)));
        clauses.collect::<Vec<_>>().join(" // ")
    };
    vec![line("1 to _.length"), line("0 to _.length - 1")]
}

/// A list that one sentence calls sorted and another rotated.
fn rotated(text: &str, clue: &Clue) -> Vec<String> {
    let [list] = lists(clue)[..] else { return Vec::new() };
    let form = pattern!(
        r"(?x) ^(?:\w+|[Tt]he\ array)\ (?:is|was|has\ been)\ (?:possibly\ )?rotated\ (?:at|around|about)\ (?:some|an?)\ [a-z\ ]+$
          | \barray\ \w+,?\ (?:that\ is\ |that\ was\ )?sorted\ in\ [\w-]+\ order(?:\ \([\w\ ]+\))?$"
    );
    if !form.is_match(text) || !clue.page.says(pattern!(r"\brotated\b")) || !clue.page.says(pattern!(r"\bsorted\b")) {
        return Vec::new();
    }
    let is_strict = pattern!(r"\(with (?:distinct|unique)").is_match(text);
    vec![format!("{} is sorted in {} order and rotated", list.name, if is_strict { "increasing" } else { "ascending" })]
}

/// "There are at most 10^5 integers in all the arrays", "The number of characters in dict <= 10^5".
fn total(text: &str, clue: &Clue) -> Vec<String> {
    let forms = [
        pattern!(
            r"(?i)^there (?:are|will be) at most (?<most>[\d^ *]+) (?:integers|numbers|elements|characters|letters) (?:in total )?(?:in|across|over) all (?<of>[\w ]+)$"
        ),
        pattern!(
            r"(?i)^the (?:total )?(?:number of (?:characters|letters)|(?:sum of (?:the |all )*lengths|combined length)) (?:in|of|across) (?<of>[\w ]+?) (?:<=|is at most|(?:does|will) not exceed) (?<most>[\d^ *]+)$"
        ),
    ];
    let Some(found) = forms.iter().find_map(|form| form.captures(text)) else { return Vec::new() };
    let mut lists = lists(clue);
    lists.retain(|list| list.ty.item().and_then(Type::item).is_some());
    if found["of"].contains("each") || lists.is_empty() {
        return Vec::new();
    }
    // An equal share for each list is narrower than a bound on their sum, and is met without trial.
    let share = if lists.len() > 1 { format!(" / {}", lists.len()) } else { String::new() };
    let bounds = lists.iter().map(|list| format!("sum({}[i].length) <= {}{share}", list.name, &found["most"]));
    vec![bounds.collect::<Vec<_>>().join(" and ")]
}
