//! Which lists of an output a page lets come in any order.

use std::collections::HashSet;

use super::page::Page;
use crate::sorting::Arrange;
use crate::text::pattern;
use crate::{Case, Value};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Free {
    Outer,
    Inner,
    Both,
}

/// What is free in an output that has `depth` levels of lists, and the sentence that says so.
pub(super) fn freedom<'a>(page: &'a Page, depth: usize, cases: &[Case]) -> Option<(Free, &'a str)> {
    let reason = reason(page).filter(|_| depth > 0)?;
    if depth == 1 {
        return Some((Free::Outer, reason));
    }
    let said: Vec<Free> = freeing(page).flat_map(|sentence| clauses(sentence)).map(|it| subject_of(it, page)).collect();
    let is_only_inner = !said.is_empty() && said.iter().all(|free| *free == Free::Inner);
    let frees_inner = said.iter().any(|free| *free != Free::Outer) || rows_are_sets(page) && !orders_rows(page);
    let free = match frees_inner {
        true if is_only_inner && request_for_a_set(page).is_none() => Free::Inner,
        true if !cases.iter().any(has_rearranged_rows) => Free::Both,
        _ => Free::Outer,
    };
    Some((free, reason))
}

/// The first sentence by which some order is free.
pub(super) fn reason(page: &Page) -> Option<&str> {
    freeing(page).next().or_else(|| request_for_a_set(page)).map(String::as_str)
}

fn freeing(page: &Page) -> impl Iterator<Item = &String> {
    let is_about_output = pattern!(r"(?i)output|answer|return|correct|accepted");
    let remarks = page.remarks.iter().filter(|remark| is_about_output.is_match(remark));
    page.description.iter().chain(remarks).chain(&page.constraints).filter(|sentence| frees_an_order(sentence))
}

fn frees_an_order(sentence: &str) -> bool {
    let says_so = pattern!(
        r"(?ix) \b(?:return\w*|answers?|output|results?|list|report|give)\b.*\b(?:any|arbitrary|whatever|whichever|either|no\ particular)\ order
          | \b(?:may|can)\ (?:be|come|appear)\ (?:\w+\ )?in\ any\ order | any\ order\b.*\b(?:accepted|acceptable|fine|allowed|will\ do)
          | \border\b.*(?:(?:does\ not|doesn['’]t|do\ not)\ matter | is\ (?:irrelevant|unimportant|not\ important|free|up\ to\ you))"
    );
    let is_about_moves = pattern!(
        r"(?ix) \b(?:by|after|can|may)\ (?:be\ )?
          (?:process|tak[ei]|cho+s|pick|remov|concatenat|rearrang|reorder|perform|appl[yi]|visit|call|made|done|execut|complet|finish|used)"
    );
    says_so.is_match(sentence) && !is_about_moves.is_match(sentence)
}

/// "Return all …" asks for a set, unless an order is named.
fn request_for_a_set(page: &Page) -> Option<&String> {
    let asks = pattern!(r"(?i)\b(?:return|generate|find) (?:an? (?:list|array) (?:of|containing) )?all\b|^group the\b");
    let names_an_order = pattern!(r"(?i)\border(?:ed)?\b|\bsort|\bqueries\b|\bfrom (?:the )?(?:first|top|left)\b");
    let mut others = page.description.iter().filter(|sentence| !frees_an_order(sentence));
    let is_ordered = others.any(|sentence| names_an_order.is_match(sentence));
    page.description.iter().find(|sentence| asks.is_match(sentence) && !is_ordered)
}

/// The parts of `sentence` that free an order, without those that fix one.
fn clauses(sentence: &str) -> impl Iterator<Item = &str> {
    let parts = pattern!(r"(?i);|,? \b(?:but|while|whereas|although|though)\b|, with\b").split(sentence);
    let parts = parts.flat_map(|part| {
        match pattern!(r"(?i)\b(?:must|should|sorted|\w+scending|\w+creasing)\b").is_match(part) {
            true => pattern!(r"(?i),? and\b").split(part).collect(),
            false => vec![part],
        }
    });
    parts.filter(|part| pattern!(r"(?i)\b(?:any|arbitrary|whatever|whichever|either|particular) order|(?:not|n['’]t) (?:matter|important)|irrelevant|unimportant|\bfree\b|up to you").is_match(part))
}

/// The lists that `clause` speaks of. Where that is unclear, both: a wrong order is then missed, but no right one blamed.
fn subject_of(clause: &str, page: &Page) -> Free {
    let holder = pattern!(
        r"(?ix) \b(?<within>within|inside)\ (?:of\ )?(?:each|every|an?|the|one|any)\b | \b(?<inner>inner|sub-?lists?)\b
          | (?:\b(?:of|in|on|at|for)\ |^\W*)(?:(?<each>each|every)|an?|one|the\ same)\ (?<noun>\w+)"
    );
    let is_row = |noun: &str| {
        let lists = pattern!(r"(?i)\b(?:list|array|row|group)s? (?:for|per) (?:each |every )?(\w+)");
        pattern!(r"(?i)^(?:list|array|row|group|level|layer|component|bucket|subset|combination|triplet)$")
            .is_match(noun)
            || page.description.iter().flat_map(|it| lists.captures_iter(it)).any(|it| it[1].eq_ignore_ascii_case(noun))
    };
    // "Return the pairs in a list, in any order" names the output itself.
    let names_the_output = |found: &str| pattern!(r"(?i)^(?:in |\W*)an? (?:list|array)$").is_match(found);
    let found: Vec<_> = holder.captures_iter(clause).filter(|found| !names_the_output(&found[0])).collect();
    let is_clear = found.iter().any(|found| found.name("noun").is_none_or(|noun| is_row(noun.as_str())));
    let is_unclear = found.iter().any(|found| found.name("each").is_some())
        || pattern!(r"(?i)\bthe (?:indices|values|numbers|elements|words)\b").is_match(clause);
    let names_two = pattern!(r"(?i)\b(?:and|n?or|both|as well as)\b").is_match(clause);
    match is_clear {
        true if !names_two => Free::Inner,
        true => Free::Both,
        false if pattern!(r"(?i)and the order of|in the lists").is_match(clause) => Free::Both,
        false if is_unclear && !rows_are_sequences(page) => Free::Both,
        false => Free::Outer,
    }
}

fn rows_are_sets(page: &Page) -> bool {
    let are_sets = pattern!(r"(?i)\b(?:subsets|power set|combinations|triplets|quadruplets|critical connections)\b");
    page.says(pattern!(r"(?i)\bgroup(?: the|s of (?:duplicate|anagram))"))
        || page.says(are_sets) && !rows_are_sequences(page)
}

fn rows_are_sequences(page: &Page) -> bool {
    page.says(pattern!(
        r"(?i)\b(?:permutations|paths|subsequences|coordinates|intervals?|sorted|order matters|pairs?|cells?)\b"
    ))
}

/// Whether the page fixes the order within each row.
fn orders_rows(page: &Page) -> bool {
    page.says(pattern!(
        r"(?i)\b(?:each|every|within|inside)\b[^,;]*\b(?:must|should)\b[^,;]*\b(?:sorted|\w+scending|\w+creasing|keep|original)"
    ))
}

/// Whether two rows of the expected output differ only in their order, which then must matter.
fn has_rearranged_rows(case: &Case) -> bool {
    let rows = case.expected.as_ref().and_then(Value::as_list).unwrap_or_default();
    let sorted = |row: &Value| {
        let mut items: Vec<String> = row.as_list().unwrap_or_default().iter().map(Value::to_string).collect();
        items.arrange();
        items
    };
    rows.iter().map(sorted).collect::<HashSet<_>>().len() < rows.iter().collect::<HashSet<_>>().len()
}
