//! Hints that a call needs enough items: in a stack, in a stream, or ahead of an iterator.

use super::class::{Class, before, calls, has, words_of};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Function, Type};

/// "pop is never called on an empty stack", "all calls to next are valid".
pub(super) fn is_not_empty(class: &Class) -> Option<Vec<Guess>> {
    let needs_one = pattern!(
        r"(?ix) \b(?:valid|legal)\b | \bat\ least\ (?:one|an?|1)\b | \b(?:something|remain\w*|left|has_?next)\b
          | \b(?:has|have|holds?|contains?|there\ (?:is|are|will\ be))\ (?:an?|some|another|more)\ (?:\w+\ )?(?:element|item|value|number)"
    );
    let has_numbers = class.has_numbers() && !class.says(pattern!(r"^\D*at least 1\b\D*$"));
    is_never_empty(class).or_else(|| needs_an_item(class).filter(|_| class.says(needs_one) && !has_numbers))
}

pub(super) fn is_never_empty(class: &Class) -> Option<Vec<Guess>> {
    let says_so = pattern!(r"(?i)\bnon-?empty\b|\b(?:not|never|no|n['’]t)\b.*\bempty\b");
    let is_about_result = pattern!(r"(?i)\b(?:returns?|true|false|whether|otherwise)\b");
    needs_an_item(class).filter(|_| class.says(says_so) && !class.says(is_about_result) && !class.has_numbers())
}

fn needs_an_item(class: &Class) -> Option<Vec<Guess>> {
    let needs = |method: &&Function| method.parameters.is_empty() && method.returns != Type::Bool;
    let mut users = class.named();
    // What else makes a call with arguments valid is not known.
    if class.says(pattern!(r"(?i)\b(?:valid|legal)\b"))
        && class.named_or_all().iter().any(|it| !it.parameters.is_empty() && !class.adds(it))
    {
        return None;
    }
    users.retain(|method| !class.adds(method) && method.returns != Type::Bool);
    if users.is_empty() {
        users = class.design.methods.iter().filter(needs).collect();
    }
    let lines = match class.adders()[..] {
        [] => iteration(class, &users)?,
        _ => vec![before(&users, &format!("{} >= 1", stock(class)?))],
    };
    (!users.is_empty()).then(|| vec![lines])
}

/// A sum that is never more than the number of items that are in.
fn stock(class: &Class) -> Option<String> {
    let takes_many = |method: &Function| {
        let says_so = pattern!(r"(?i)\b(?:clear|empties|(?:removes?|deletes?|pops?) (?:all|every|the (?:\w+ )?k\b))");
        says_so.is_match(&method.name) || says_so.is_match(&class.description(method))
    };
    let loses_items = pattern!(r"(?i)\b(?:full|capacity|evict\w*|expire\w*|max ?size)\b");
    (!class.page_says(loses_items) && !class.removers().into_iter().any(takes_many)).then_some(())?;
    let (adders, removers) = (class.adders(), class.removers());
    let may_repeat = |method: &&Function| {
        let says_so = pattern!(r"(?i)\b(?:if|unless|already|updates?|sets?|overwrit\w+|replaces?)\b");
        method.returns == Type::Bool || method.parameters.len() > 1 || says_so.is_match(&class.description(method))
    };
    let is_keyed = adders.iter().any(may_repeat) || removers.iter().any(|remover| !remover.parameters.is_empty());
    let key = adders.first()?.parameters.first();
    let count = |method: &&Function| {
        format!("{}({})", if is_keyed && method.parameters.first() == key { "keys" } else { "calls" }, method.name)
    };
    let added: Vec<String> = adders.iter().filter(|it| !is_keyed || it.parameters.first() == key).map(count).collect();
    Some(removers.iter().fold(added.join(" + "), |sum, remover| format!("{sum} - {}", count(remover))))
}

/// An iterator walks the constructor's only argument.
fn iteration(class: &Class, users: &[&Function]) -> Option<Guess> {
    let [given] = &class.design.constructor.parameters[..] else { return None };
    let size = match &given.ty {
        Type::List(item) if matches!(**item, Type::List(_)) => format!("sum({}[i].length)", given.name),
        Type::List(_) | Type::ListNode | Type::TreeNode => format!("{}.length", given.name),
        _ => return None,
    };
    let called = |names: &[&str]| -> Vec<&Function> {
        class.design.methods.iter().filter(|method| names.contains(&&*words_of(&method.name).concat())).collect()
    };
    let (forth, back, looks) = (called(&["next"]), called(&["prev", "previous"]), called(&["peek"]));
    let ahead = [&forth[..], &looks].concat();
    (!forth.is_empty() && users.iter().all(|user| ahead.contains(user) || back.contains(user))).then_some(())?;
    let (steps, returns) = (calls(&forth), calls(&back));
    Some(match back[..] {
        [] => vec![before(&ahead, &format!("{steps} < {size}"))],
        _ => vec![
            before(&ahead, &format!("{steps} < {returns} + {size}")),
            before(&back, &format!("{returns} + 1 < {steps}")),
        ],
    })
}

/// "id is less than the number of calls to snap", "the list has at least k numbers".
pub(super) fn caps_argument(class: &Class) -> Option<Vec<Guess>> {
    let cap = pattern!(
        r"(?ix) (?:(?<low>\b\d+\ ?<=?)\ ?)? \b(?<name>\w+)\ (?:(?:is|will|must|be|always|does)\ )*
            (?: (?<weak><=|(?:less|smaller)\ than\ or\ equal\ to|at\ most|(?:no|not|never)\ (?:be\ )?(?:(?:more|greater|larger)\ than|exceeds?)) | <|(?:less|smaller)\ than|below )
            \ \(?(?:the\ )?(?:\w+\ )?(?:number|count|size)\ of\b(?<of>[^\d]*)$
          | \bat\ least\ (?<least>\w+)\ (?:\w+\ )?(?:elements|items|numbers|values|integers|scores|entries|players)\b\D*$"
    );
    let found = cap.captures(class.clue.text)?;
    let name = found.name("name").or(found.name("least"))?.as_str();
    let relation = if found.name("weak").or(found.name("least")).is_some() { "<=" } else { "<" };
    let mut lines: Guess = found.name("low").map(|low| format!("{} {name}", low.as_str())).into_iter().collect();
    let users: Vec<&Function> = class.design.methods.iter().filter(|method| has(method, name)).collect();
    if users.is_empty() {
        return caps_constructor(class, name).filter(|_| found.name("least").is_some());
    }
    let of = found.name("of").map_or("", |of| of.as_str());
    let counted = class.design.methods.iter().filter(|method| {
        let mut words = pattern!(r"\w+").find_iter(of);
        !users.contains(method) && words.any(|word| word.as_str().starts_with(&method.name))
    });
    let limit = match counted.collect::<Vec<_>>()[..] {
        [method] if class.removers().is_empty() => calls(&[method]),
        _ => stock(class)?,
    };
    lines.push(before(&users, &format!("{name} {relation} {limit}")));
    Some(vec![lines])
}

/// There are at least `count` items at the first call, counting the one that it may add.
fn caps_constructor(class: &Class, count: &str) -> Option<Vec<Guess>> {
    let mut lists = class.design.constructor.parameters.iter().filter(|it| matches!(it.ty, Type::List(_)));
    let list = lists.next().filter(|_| lists.next().is_none() && class.removers().is_empty())?;
    let more = if class.design.methods.iter().all(|method| class.adds(method)) { " + 1" } else { "" };
    has(&class.design.constructor, count).then(|| vec![vec![format!("{count} <= {}.length{more}", list.name)]])
}

/// "There are never more calls to get than to add."
pub(super) fn outnumbers(class: &Class) -> Option<Vec<Guess>> {
    let compares = pattern!(
        r"(?i)\b(?:not|never|no)\b.*\b(?:exceeds?|outnumbers?|(?:more|greater|larger)\b.*\bthan)\b|\b(?:at most|at least) (?:as|the number)\b"
    );
    let counts = pattern!(r"(?i)\b(?:calls?|called|times|queries|often)\b");
    (class.says(compares) && class.says(counts) && !class.has_numbers()).then_some(())?;
    let methods = Some(class.named()).filter(|named| named.len() > 1).unwrap_or(class.design.methods.iter().collect());
    let [a, b] = methods[..] else { return None };
    let fewer = |(user, adder)| vec![before(&[user], &format!("{} < {}", calls(&[user]), calls(&[adder])))];
    Some(
        [(a, b), (b, a)]
            .into_iter()
            .filter(|(user, adder)| !class.adds(user) || class.adds(adder))
            .map(fewer)
            .collect(),
    )
}
