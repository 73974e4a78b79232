//! Hints about the ids, keys and names that calls are given: new ones, and ones that exist.

use super::class::{Class, before, calls, has, is_plural, listed, mentions};
use crate::statement::hints::Guess;
use crate::text::pattern;
use crate::{Function, Parameter, Type};

/// "Each call to add has a unique id", "nobody follows themselves".
pub(super) fn is_new(class: &Class) -> Option<Vec<Guess>> {
    (!class.has_numbers()).then_some(())?;
    if class
        .says(pattern!(r"(?i)(?:\b(?:cannot|not|never|no|nobody)|n['’]t)\b.*\b(?:him|her|them|it|one)sel(?:f|ves)\b"))
    {
        let [a, b] = &class.design.methods.iter().find(|it| mentions(class.clue.text, &it.name))?.parameters[..] else {
            return None;
        };
        return Some(vec![vec![format!("{} != {}", a.name, b.name)]]);
    }
    let says_so = pattern!(
        r"(?ix) \b(?:unique|distinct|different)\b | \bno\ two\b.*\b(?:same|share|equal) | \b(?:never|not)\ (?:be\ )?(?:repeat|reused|used\ (?:before|again))
          | \b(?:at\ most|only)\ once\b"
    );
    // "name consists of letters, and is unique" says two things.
    let first = pattern!(r"^(\w+ .*?),? and (?:is|are) (?:unique|distinct)\b").captures(class.clue.text);
    let mut keys = class.parameters(&class.named_or_all());
    keys.retain(|it| is_key(it) && class.mentions(&it.name));
    let names: Vec<&str> = keys.iter().map(|it| it.name.as_str()).collect();
    let is_tuple = class.clue.text.contains(&format!("({})", names.join(", ")));
    let is_within_a_call =
        names.len() > 1 && !is_tuple || class.says(pattern!(r"(?i)\b(?:letters|characters|digits) (?:of|in)\b"));
    (class.says(says_so) && !names.is_empty() && !is_within_a_call).then_some(())?;
    let mut methods = class.named_or_all();
    methods.retain(|method| names.iter().all(|name| has(method, name)));
    if class.named().is_empty() && methods.len() > 1 {
        methods.retain(|method| class.adds(method));
    }
    let key = if is_tuple { format!("({})", names.join(", ")) } else { names.concat() };
    let line = format!("{key} is new in each call to {}", listed(&methods, "or"));
    Some(vec![first.map(|found| found[1].to_owned()).into_iter().chain([line]).collect()])
}

/// As [`is_new`], where "unique" may as well describe a result.
pub(super) fn is_new_in_passing(class: &Class) -> Option<Vec<Guess>> {
    let is_about_calls =
        pattern!(r"(?i)\b(?:each|every) call\b.*\b(?:unique|distinct|different)\b|\bno two (?:calls|pairs)\b");
    is_new(class).filter(|_| class.says(is_about_calls) && !class.says(pattern!(r"(?i)\breturns?\b")))
}

fn is_key(parameter: &Parameter) -> bool {
    matches!(parameter.ty, Type::Int | Type::Long | Type::String | Type::Char)
}

/// "key exists when dec is called", "food is the name of a food in the system".
pub(super) fn exists(class: &Class) -> Option<Vec<Guess>> {
    let says_so = pattern!(
        r"(?ix) \b(?:exist\w*|present|occurs?|appears?|added|inserted|registered|stored|created|known|one\ of)\b
          | \b(?:in|from)\ the\ (?:\w+\ )?(?:system|structure|array|list|trie|collection|set|map)\b | \bfrom\ \w+\.?$"
    );
    let denies = pattern!(r"(?i)\b(?:no|not|never|if|may not)\b|n['’]t\b");
    (class.says(says_so) && !class.says(denies) && !class.has_numbers()).then_some(())?;
    let subjects = Some(class.subjects()).filter(|it| !it.is_empty()).unwrap_or(class.design.methods.iter().collect());
    let is_said = |it: &&Parameter| {
        class.mentions(&it.name) || it.name.strip_suffix("Id").is_some_and(|noun| class.mentions(noun))
    };
    let mut users = subjects.clone();
    if subjects.len() > 1 {
        users.retain(|method| !class.adds(method));
    }
    let keys: Vec<&Parameter> = class.parameters(&users).into_iter().filter(|it| is_key(it) && is_said(it)).collect();
    let [key] = keys[..] else { return None };
    users.retain(|method| has(method, &key.name));
    let name = &key.name;
    let (mut adders, removers) = (class.adders(), class.removers());
    adders.retain(|method| has(method, name) && !users.contains(method));
    // Whatever removes without being told what may take any key away.
    removers.iter().all(|method| has(method, name)).then_some(())?;
    let demand = |demand: String| before(&users, &format!("{demand} with the same {name}"));
    let never_removed = (!removers.is_empty()).then(|| demand(format!("{} < 1", calls(&removers))));
    if adders.is_empty() {
        let lists = class.design.constructor.parameters.iter().filter(|list| list.ty.item() == Some(&key.ty));
        let is_only = lists.clone().count() == 1;
        let list = lists.into_iter().find(|list| is_only || is_plural(&list.name, name))?;
        return Some(vec![
            [format!("{name} is an element of {}", list.name)].into_iter().chain(never_removed).collect(),
        ]);
    }
    let counted = vec![demand(format!("{} < {}", calls(&removers), calls(&adders)))];
    let once: Guess = [demand(format!("{} >= 1", calls(&adders)))].into_iter().chain(never_removed).collect();
    let counts_copies =
        pattern!(r"(?i)\b(?:by (?:1|one)|instances|occurrences|copies|one (?:instance|occurrence|copy))\b");
    let takes_all = |method: &&Function| {
        pattern!(r"(?i)\b(?:all|every)\b").is_match(class.description(method).split(". ").next().unwrap_or_default())
    };
    Some(vec![if class.clue.page.says(counts_copies) && !removers.iter().any(takes_all) { counted } else { once }])
}

/// The method that begins something, the one that finishes it, and the first argument that they share.
fn bracket<'a>(class: &Class<'a>) -> Option<(&'a Function, &'a Function, &'a str)> {
    let (&[begins], &[finishes]) = (&class.adders()[..], &class.removers()[..]) else { return None };
    let key = begins.parameters.first().filter(|key| finishes.parameters.first() == Some(key))?;
    Some((begins, finishes, &key.name))
}

/// "Calls to enter and leave are consistent", "a customer is checked in at one place at a time".
pub(super) fn alternate(class: &Class) -> Option<Vec<Guess>> {
    let says_so =
        pattern!(r"(?i)\b(?:consistent|alternate|properly (?:paired|matched))\b|\bonly\b.*\bone \w+ at a time\b");
    let (begins, finishes, key) = bracket(class).filter(|_| class.says(says_so) && !class.has_numbers())?;
    let (begun, finished) = (calls(&[begins]), calls(&[finishes]));
    Some(vec![vec![
        before(&[begins], &format!("{begun} <= {finished} with the same {key}")),
        before(&[finishes], &format!("{finished} < {begun} with the same {key}")),
    ]])
}

/// "Somebody has travelled from start to end before average is called."
pub(super) fn are_earlier_ends(class: &Class) -> Option<Vec<Guess>> {
    let says_so =
        pattern!(r"(?i)\b(?:at least one|some\w*)\b.*\b(?:from|between)\b|\b(?:from|between)\b.*\bat least once?\b");
    let (begins, finishes, key) = bracket(class).filter(|_| class.says(says_so) && !class.has_numbers())?;
    let method = class.subjects().into_iter().find(|method| ![begins, finishes].contains(method))?;
    let [from, to] = &method.parameters[..] else { return None };
    let end = begins.parameters[1..].iter().find(|it| it.ty == from.ty && it.ty == to.ty && has(finishes, &it.name))?;
    Some(vec![vec![format!(
        "In each call to {}, {} and {} are the {} of a call to {} and the next to {} with the same {key}",
        method.name, from.name, to.name, end.name, begins.name, finishes.name
    )]])
}
