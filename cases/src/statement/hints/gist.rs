//! The commonest constraints in any wording: what is left of a clause without its small words tells which one it is.

use super::{Clue, Guess, without_preamble};
use crate::Type;
use crate::text::{outside_quotes, pattern};

pub(super) fn gist(clue: &Clue) -> Vec<Guess> {
    let text = without_preamble(clue.text);
    [alphabet(&text, clue), nodes(&text, clue)].into_iter().flatten().collect()
}

/// Names, and a list of characters or digits. If the clause only says that those occur, the examples are unlikely to
/// have nothing else, and if they do, the guess is the narrower.
fn alphabet(text: &str, clue: &Clue) -> Option<Guess> {
    let small = pattern!(
        r"(?ix) \b(?: (?:of|in)\ (?:either|any|both)\ cases? | (?:and\ )?nothing\ (?:but|else|except) | no\ \w+\ (?:other\ than|but|except)
          | non-empty | only | alone | solely | entirely | exclusively | just | all | each | every | any | the | an? | of | in | from | with | up
          | is | are | be | can | may | will | has | have | holds? | contains? | consists? | uses? | appears? | occurs? | found | used | either
          | written | spel(?:t|led) | made | built | composed | formed | drawn | strings? | cells? | values? | entry | entries | characters? )\b"
    );
    let parameters: Vec<_> = clue.signature.members().flat_map(|member| &member.parameters).collect();
    let mut names: Vec<String> = Vec::new();
    let mut take_name = |found: &regex::Captures| {
        let is_article = &found[0] == "a" && pattern!(r"\ba \w").is_match(text);
        let is_name = !is_article && parameters.iter().any(|it| it.name == found[1] && it.ty.item().is_some());
        names.extend(is_name.then(|| found[1].to_owned()));
        if is_name { String::new() } else { found[0].to_owned() }
    };
    let rest = outside_quotes(text, |words| {
        small.replace_all(&pattern!(r"(\w+)(?:\[[a-z]\])*").replace_all(words, &mut take_name), "").into_owned()
    });
    let rest = pattern!(r"^(?:[ ,]|and\b)+|(?:[ ,]|\band)+$").replace_all(&rest, "");
    let rest = outside_quotes(&rest, |words| pattern!(" +").replace_all(words, " ").replace(" ,", ","));
    let is_whole = !pattern!(r"^\[|^\d+$").is_match(&rest);
    (is_whole && !names.is_empty()).then(|| names.iter().map(|name| format!("{name} consists of {rest}")).collect())
}

/// Two numbers, and words for how many nodes there are or for what they hold.
fn nodes(text: &str, clue: &Clue) -> Option<Guess> {
    let number = pattern!(r"-?\b\d(?:[\d^]|,000| ?\* ?\d| - 1\b)*");
    let [low, high] = Vec::from_iter(number.find_iter(text).map(|found| found.as_str()))[..] else { return None };
    let small = pattern!(
        r"(?ix) \b(?: the | an? | each | every | both | all | of | in | its | their | two | given | input | there | is | are | will | be | has | have | contains? | consists?
          | made | up | between | from | to | through | and | anywhere | at | least | most | range | ranges | inclusive | binary | search | singly
          | linked | lists? | trees? | BST | nodes? | number | count | size | length | long | total | values? | integers? | s )\b"
    );
    let rest = small.replace_all(&number.replace_all(text, ""), "").into_owned();
    let has_trees = clue.signature.members().flat_map(|it| &it.parameters).any(|it| it.ty == Type::TreeNode);
    let line = match pattern!(r"\b(?:values?|integers?)\b").is_match(text) {
        true => format!("{low} <= Node.val <= {high}"),
        false => format!(
            "The number of nodes in each {} is in the range [{low}, {high}]",
            if has_trees { "tree" } else { "list" }
        ),
    };
    let is_of_each = !pattern!(r"\btotal\b").is_match(text);
    (pattern!(r"\bnodes?\b").is_match(text) && is_of_each && !rest.contains(char::is_alphanumeric)).then(|| vec![line])
}
