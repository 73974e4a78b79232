//! What a page says about comparing outputs: any order, a tolerance, several right answers.

use std::collections::HashSet;

use super::page::Page;
use super::powers;
use crate::text::pattern;
use crate::{Case, Comparison, Signature, Type, Value};

pub(super) fn propose(page: &Page, signature: &Signature, cases: &[Case], notes: &mut Vec<String>) -> Comparison {
    let mut comparison = Comparison::default();
    if let Signature::Function(function) = signature
        && function.output().depth() > 0
        && let Some(reason) = reason_for_any_order(page)
    {
        let is_nested = function.output().depth() > 1
            && inner_order_is_free(page, reason)
            && !cases.iter().any(has_rearranged_rows);
        comparison.unordered_levels = if is_nested { usize::MAX } else { 1 };
        let what = if is_nested { "The output, and each list in it," } else { "The output" };
        notes.push(format!("{what} may come in any order, going by \"{reason}\""));
    }
    let has_doubles = signature.members().any(|member| *member.output().leaf() == Type::Double);
    if let Some(tolerance) =
        page.description.iter().chain(&page.constraints).find_map(|line| tolerance(line)).filter(|_| has_doubles)
    {
        comparison.tolerance = tolerance;
        notes.push(format!("A double may be off by {tolerance:e}."));
    }
    comparison.has_several_outputs = allows_several_outputs(page);
    if comparison.has_several_outputs {
        notes.push("Several outputs may be right: without a checker, any but the expected one is `differs`.".into());
    }
    comparison
}

/// Whether the description, or a remark on an example, lets more than one output be right.
fn allows_several_outputs(page: &Page) -> bool {
    let names_another = pattern!(
        r"(?ix) \balso\ (?:be\ )?(?:an?\ |considered\ )?(?:valid|correct|accept\w+) | \banother\ (?:valid|correct|accepted|possible)\ (?:answer|output|order\w*)
          | \]\ are\ both\b"
    );
    let says_so = pattern!(
        r"(?i)\breturn any\b|\bany (?:of them|one of them|valid \w+|such \w+) (?:will be|is|would be) (?:accepted|judged|considered)|\bany valid answer|\bany order that"
    );
    page.says(says_so)
        || reason_for_any_order(page).is_none() && page.remarks.iter().any(|remark| names_another.is_match(remark))
}

/// Whether two rows of the expected output differ only in their order, which then must matter.
fn has_rearranged_rows(case: &Case) -> bool {
    let rows = case.expected.as_ref().and_then(Value::as_list).unwrap_or_default();
    let sorted = |row: &Value| {
        let mut items: Vec<String> = row.as_list().unwrap_or_default().iter().map(Value::to_string).collect();
        items.sort();
        items
    };
    rows.iter().map(sorted).collect::<HashSet<_>>().len() < rows.iter().collect::<HashSet<_>>().len()
}

fn reason_for_any_order(page: &Page) -> Option<&String> {
    let says_so = pattern!(
        r"(?ix) \b(?:return\w*|answers?|output|results?|list|report|give)\b.*\b(?:any|arbitrary|whatever|no\ particular)\ order
          | \b(?:may|can)\ (?:be|come|appear)\ (?:listed\ |given\ )?in\ any\ order | any\ order\b.*\b(?:accepted|acceptable|fine|allowed|will\ do)
          | \border\b.*(?:(?:does\ not|doesn't|do\ not)\ matter | is\ (?:irrelevant|unimportant|not\ important|free|up\ to\ you))"
    );
    let is_about_moves = pattern!(
        r"(?i)\b(?:by|after|can|may) (?:process|take|choos|pick|remov|concatenat|rearrang|reorder|perform|apply|visit)\w*"
    );
    let is_about_output = pattern!(r"(?i)output|answer|return");
    let mut sentences = page
        .description
        .iter()
        .chain(page.remarks.iter().filter(|remark| is_about_output.is_match(remark)))
        .chain(&page.constraints);
    sentences.find(|sentence| says_so.is_match(sentence) && !is_about_moves.is_match(sentence)).or_else(|| {
        // "Return all …" asks for a set, unless an order is named.
        let asks_for_all = pattern!(r"(?i)\b(?:return|generate|find) (?:an? (?:list|array) (?:of|containing) )?all\b");
        let names_an_order = page.says(pattern!(r"(?i)\border(?:ed)?\b|\bsort|\bqueries\b"));
        page.description.iter().find(|sentence| asks_for_all.is_match(sentence) && !names_an_order)
    })
}

fn inner_order_is_free(page: &Page, reason: &str) -> bool {
    let says_so = pattern!(r"(?i)\b(?:inside|within|in) (?:each|the lists)|and the order of");
    let are_sets = pattern!(r"(?i)\b(?:subsets|power set|combinations|triplets|quadruplets|critical connections)\b");
    let are_sequences = pattern!(
        r"(?i)\b(?:permutations|paths|subsequences|coordinates|intervals?|sorted|order matters|pairs?|cells?)\b"
    );
    says_so.is_match(reason)
        || page.says(pattern!(r"(?i)\bgroup(?: the|s of (?:duplicate|anagram))"))
        || page.says(are_sets) && !page.says(are_sequences)
}

fn tolerance(sentence: &str) -> Option<f64> {
    let sentence = powers::restore(sentence).0;
    let found = pattern!(
        r"(?i)\b(?:within|error|differ\w*|tolerance|precision)\b.*?\b(?:(?:10\^[({]?|1e)[-−](\d{1,2})|(0\.0\d*))"
    )
    .captures(&sentence)?;
    found.get(1).map_or_else(|| found[2].to_owned(), |exponent| format!("1e-{}", exponent.as_str())).parse().ok()
}
