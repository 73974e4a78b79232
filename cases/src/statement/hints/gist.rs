//! The commonest constraints in any wording: what is left of a clause without its small words tells which one it is.

use super::{Clue, Guess, is_column, without_preamble};
use crate::Type;
use crate::text::{outside_quotes, pattern};

pub(super) fn gist(clue: &Clue) -> Vec<Guess> {
    let text = without_preamble(clue.text);
    [alphabet(&text, clue), nodes(&text, clue), order(&text, clue)].into_iter().flatten().collect()
}

/// Names, and a list of characters or digits. If the clause only says that those occur, the examples are unlikely to
/// have nothing else, and if they do, the guess is the narrower.
fn alphabet(text: &str, clue: &Clue) -> Option<Guess> {
    let small = pattern!(
        r"(?ix) \b(?: (?:of|in)\ (?:either|any|both)\ cases? | (?:and\ )?nothing\ (?:but|else|except) | no\ \w+\ (?:other\ than|but|except)
          | (?:unless|if|when)\ it\ is\ (?:not\ |non-)?empty | which\ (?:may|can)\ be\ (?:lower|upper)case\ or\ (?:lower|upper)case | both | non-empty | only | alone | solely | entirely | exclusively | just | all | each | every | any | the | an? | of | in | from | with | up
          | is | are | be | can | may | will | has | have | holds? | contains? | consists? | uses? | appears? | occurs? | found | used | either
          | written | spel(?:t|led) | made | built | composed | formed | drawn | strings? | cells? | values? | entry | entries | characters? )\b"
    );
    let parameters: Vec<_> = clue.signature.members().flat_map(|member| &member.parameters).collect();
    let mut names: Vec<String> = Vec::new();
    let mut take_name = |found: &regex::Captures| {
        let is_article = &found[0] == "a" && pattern!(r"\ba \w").is_match(text);
        let is_list = parameters.iter().any(|it| it.name == found[1] && it.ty.item().is_some());
        let is_name = !is_article && is_list || is_column(&found[1], clue);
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

/// Lists, and words for an order and perhaps for a lack of repeats.
fn order(text: &str, clue: &Clue) -> Option<Guess> {
    let direction = pattern!(r"(?i)\b(?:strictly )?(?:non-?)?(?:(?:in|de)creasing|(?:a|de)scending)\b");
    let small = pattern!(
        r"(?ix) \b(?: the | of | in | its | their | all | each | both | and | is | are | be | will | comes? | appears? | given | input | s | order | sorted
          | listed | arranged | stored | kept | values | elements | integers | numbers | positions | nodes | entries | linked | lists? | arrays?
          | distinct | unique )\b"
    );
    let [order] = Vec::from_iter(direction.find_iter(text))[..] else { return None };
    let rest = small.replace_all(&direction.replace(text, ""), "").into_owned();
    let named: Vec<&str> = pattern!(r"\w+|[<>=\[]").find_iter(&rest).map(|word| word.as_str()).collect();
    let parameters = clue.signature.members().flat_map(|member| &member.parameters);
    let lists = parameters.filter(|it| it.ty == Type::ListNode || it.ty.depth() == 1).map(|it| it.name.as_str());
    let lists: Vec<&str> = lists.filter(|name| named.is_empty() || named.contains(name)).collect();
    let is_strict = pattern!(r"\b(?:distinct|unique)\b").is_match(text);
    let lines = |name: &&str| {
        let sorted = format!("{name} is sorted in {} order", order.as_str());
        [sorted].into_iter().chain(is_strict.then(|| format!("All the values of {name} are distinct")))
    };
    (!lists.is_empty() && named.iter().all(|name| lists.contains(name))).then(|| lists.iter().flat_map(lines).collect())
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
    (pattern!(r"\b(?:nodes?|trees?)\b").is_match(text) && is_of_each && !rest.contains(char::is_alphanumeric))
        .then(|| vec![line])
}
