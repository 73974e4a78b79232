//! Hints about the calls of a design problem.

mod class;
mod keys;
mod order;
mod stock;

use class::{Class, listed};

use super::{Clue, FAMILIES, Family, Guess};
use crate::constraint::{Expr, Relation, Rule};
use crate::text::{pattern, same_name};
use crate::{Parameter, Type};

pub(super) const FAMILY: Family = Family { hinted, noticed };

type Reader = fn(&Class) -> Option<Vec<Guess>>;

fn hinted(clue: &Clue) -> Vec<Guess> {
    let readers: [Reader; 11] = [
        number_of_calls,
        of_one_method,
        stock::caps_argument,
        stock::outnumbers,
        order::rises,
        order::follows,
        keys::are_earlier_ends,
        keys::alternate,
        keys::is_new,
        keys::exists,
        stock::is_not_empty,
    ];
    read(clue, &readers).unwrap_or_default()
}

fn noticed(clue: &Clue) -> Vec<Guess> {
    let restricts =
        pattern!(r"(?i)\b(?:always|never|only|will|assume|guarantee\w*|at least one)\b").is_match(clue.text);
    let promises: [Reader; 4] = [keys::are_earlier_ends, keys::alternate, order::follows, stock::is_never_empty];
    let found = read(clue, &promises).filter(|_| restricts);
    let is_firm = pattern!(r"(?i)\b(?:always|only (?:be )?(?:called|invoked)|(?:called|invoked) only|there will be)\b")
        .is_match(clue.text)
        && !pattern!(r"(?i)\breturns?\b").is_match(clue.text);
    let found =
        found.or_else(|| read(clue, &[stock::caps_argument, keys::exists, stock::is_not_empty]).filter(|_| is_firm));
    found
        .or_else(|| read(clue, &[order::rises_in_passing, keys::is_new_in_passing, like_a_list, search_tree]))
        .unwrap_or_default()
}

fn read(clue: &Clue, readers: &[Reader]) -> Option<Vec<Guess>> {
    let class = Class::of(clue)?;
    readers.iter().find_map(|read| read(&class))
}

/// "No more than 100 operations", "pick will be called between 1 and 100 times".
fn number_of_calls(class: &Class) -> Option<Vec<Guess>> {
    let number = pattern!(r"\d(?:[\d^*]|[,.]\d| [*x×] \d)*|\b(?:one|once)\b");
    let plain = pattern!(
        r"(?ix) ^(?: the|an?|there|will|would|be|is|are|been|has|have|can|may|you|your|we|it|that|and|or|of|to|for|in|on|at|by|per|over|across|with
          | most|least|no|not|never|more|than|up|exceeds?|does|do|maximum|between|range|from|within|limited|total|totals|altogether|together
          | combined|overall|all|both|each|every|any|either|separately|considering|counting|including|among|number|count|sum|these|its|gets?|receives?
          | calls?|called|invoked|invocations?|operations?|quer(?:y|ies)|requests?|times|made|makes?|done|performed|issued|occur|happen
          | functions?|methods?|class|object|tests?|cases?|guaranteed|assume )$"
    );
    let text = class.clue.text;
    let words = || pattern!(r"[[:alpha:]_]\w*").find_iter(text).map(|word| word.as_str());
    let is_method = |word: &str| class.design.members().any(|member| same_name(&member.name, word));
    let counts_calls = pattern!(r"(?i)\b(?:call|invo[ck]|operation|quer|request)").is_match(text);
    (counts_calls && words().all(|word| plain.is_match(word) || is_method(word) || number.is_match(word)))
        .then_some(())?;
    let mut named = class.named();
    named.retain(|method| {
        !plain.is_match(&method.name) || class.named().len() > 1 || text.contains(&format!("to {}", method.name))
    });
    let methods = if named.is_empty() { class.design.methods.iter().collect() } else { named };
    let at_most = |limit: &str| {
        format!("At most {} calls will be made to {}", limit.replace("once", "1"), listed(&methods, "and"))
    };
    let at_least = format!(
        "At least one call will be made to {}",
        listed(&methods, if class.says(pattern!(r"\bor\b")) || class.named().is_empty() { "or" } else { "and" })
    );
    let is_ceiling =
        class.says(pattern!(r"(?i)\bmost\b|\b(?:no|not|never)\b.*\b(?:more|exceed)|\bup to\b|maximum|limited|<="));
    Some(vec![match number.find_iter(text).map(|found| found.as_str()).collect::<Vec<_>>()[..] {
        ["1" | "one" | "once"] if class.says(pattern!(r"(?i)\bat least\b")) => vec![at_least],
        [limit] if is_ceiling => vec![at_most(limit)],
        ["0", limit] => vec![at_most(limit)],
        ["1", limit] => vec![at_least, at_most(limit)],
        _ => return None,
    }])
}

/// "word in search consists of …" is a line about `word`, which may have to be guessed in its turn.
fn of_one_method(class: &Class) -> Option<Vec<Guess>> {
    let ([method], text) = (&class.named()[..], class.clue.text) else { return None };
    let mention = pattern!(
        r"(?ix) ,?\ ?\b(?: in | for | of | (?:that\ is\ )?(?:passed|given)\ (?:in)?to )\ (?:(?:an?|each|every|any|all|the)\ )?
          (?:(?:calls?\ (?:to|of)|method|function)\ )? (?<name>\w+) (?:\(\))? (?:\ (?:quer(?:y|ies)|calls?|operations?|method|function))? \b,?"
    );
    let found = mention.captures_iter(text).find(|found| same_name(&found["name"], &method.name))?.get_match();
    let rest = format!("{}{}", &text[..found.start()], &text[found.end()..]);
    let rest = pattern!(r"(?i)^(?:the|each|every|an?) (?:string )?").replace(rest.trim(), "");
    let is_shared = |name: &str| class.design.members().filter(|it| class::has(it, name)).count() > 1;
    let has_text = |it: &&Parameter| it.ty.item().is_some() && is_shared(&it.name) && class.mentions(&it.name);
    let is_about_state =
        pattern!(r"(?i)\b(?:exist|present|already|earlier|previous|before|unique|distinct|added|insert|system|stored)")
            .is_match(&rest);
    let is_plain =
        !is_about_state && method.parameters.iter().any(|it| has_text(&it)) || pattern!(r"^-?\d.*<").is_match(&rest);
    let clue = Clue { text: &rest, ..*class.clue };
    let others = FAMILIES.iter().filter(|_| is_plain).flat_map(|family| (family.hinted)(&clue));
    let within = |guess: Guess| guess.iter().map(|line| format!("In each call to {}, {line}", method.name)).collect();
    is_plain.then(|| std::iter::once(vec![rest.to_string()]).chain(others).map(within).collect())
}

/// An argument that nothing bounds, such as `newRating`, is given the bounds of the constructor's `ratings[i]`.
fn like_a_list(class: &Class) -> Option<Vec<Guess>> {
    let gaps = class.clue.known.gaps(class.clue.signature);
    let bounds = |(method, name): (&str, &str)| {
        let stem = class::words_of(name).pop()?;
        let list = class.design.constructor.parameters.iter().position(|list| class::is_plural(&list.name, &stem))?;
        let is_item = |side: &Expr| matches!(side, Expr::Value(it) if it.member == Some(0) && it.parameter == list);
        let bound = |rule: &Rule| match rule {
            Rule::Compare(Expr::Int(low), Relation::AtMost, item) if is_item(item) => Some(format!("{low} <= {name}")),
            Rule::Compare(item, Relation::AtMost, Expr::Int(high)) if is_item(item) => {
                Some(format!("{name} <= {high}"))
            }
            _ => None,
        };
        let is_open = gaps.contains(&format!("nothing bounds {method}'s {name}")) && class.mentions(name);
        is_open.then(|| class.clue.known.rules().filter_map(bound).collect::<Guess>())
    };
    let methods = class.design.methods.iter();
    let arguments = methods.flat_map(|method| method.parameters.iter().map(|it| (&*method.name, &*it.name)));
    let lines: Guess = arguments.filter_map(bounds).flatten().collect();
    (!lines.is_empty()).then(|| vec![lines])
}

/// A class that is about a search tree is built from one.
fn search_tree(class: &Class) -> Option<Vec<Guess>> {
    let tree = class.design.constructor.parameters.iter().find(|it| it.ty == Type::TreeNode)?;
    let says_so = class.says(pattern!(r"(?i)\bbinary search tree\b|\bBST\b"));
    says_so.then(|| vec![vec![format!("{} is a valid binary search tree", tree.name)]])
}
