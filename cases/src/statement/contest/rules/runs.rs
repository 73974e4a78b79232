//! Formulas with dots, written without them.

use regex::Captures;

use super::token::{ANY_ITEM, ANY_ROW};
use crate::statement::contest::format::subscripts;
use crate::statement::contest::phrase::phrase;

const MOST_RUNS: usize = 6;
/// A name with subscripts, its length, or a tuple of such.
const TERM: &str =
    r"\([A-Za-z]+_\{[^(){}]*\}(?:, ?[A-Za-z]+_\{[^(){}]*\})+\)|\|?[A-Za-z][A-Za-z0-9]*?'?_\{(?:[^{}]|\{[^{}]*\})*\}\|?";

/// `text` with `A_ξ` for `A_1, ..., A_N` and `sum(A_ξ)` for their sum, and the formulas that order such runs.
pub fn collapsed(text: &str) -> (String, Vec<String>) {
    let sum = phrase!(
        r"\bsum ?(?:_\{[^{}]*\})?(?:\^(?:\([^()]*\)|[0-9]+))? ?(\|?[A-Za-z]+_\{[a-z]\}\|?|\|?[A-Za-z]\|?)( [<=>]|$)"
    );
    let (mut text, mut orders, mut from) = (sum.replace_all(text, "sum($1)$2").into_owned(), Vec::new(), 0);
    for _ in 0..MOST_RUNS {
        let Some(dots) = text[from..].find("...").map(|at| from + at) else { break };
        match collapse(&text[..dots], &text[dots + 3..], &mut orders) {
            Some(shorter) => (text, from) = (shorter, 0),
            None => from = dots + 3,
        }
    }
    (text, orders)
}

fn skeleton(term: &str) -> String {
    phrase!(r"_\{(?:[^{}]|\{[^{}]*\})*\}| ").replace_all(term, "").into_owned()
}

fn collapse(mut before: &str, mut after: &str, orders: &mut Vec<String>) -> Option<String> {
    let to_left = phrase!(&format!(r"({TERM}) ?(<=|>=|[<>,+*]|) ?,? ?$"));
    let to_right = phrase!(&format!(r"^ ?,? ?(<=|>=|[<>,+*]|) ?({TERM})"));
    let nearest = to_left.captures(before)?;
    let (model, operator) = (skeleton(&nearest[1]), nearest.get(2)?.as_str());
    let belongs = |term: &str, joint: &str| skeleton(term) == model && (joint == operator || joint.is_empty());
    let (mut first, mut last) = ("", None);
    while let Some(found) = to_left.captures(before).filter(|found| belongs(&found[1], &found[2])) {
        (first, before) = (found.get(1)?.as_str(), &before[..found.get(1)?.start()]);
    }
    while let Some(found) = to_right.captures(after).filter(|found| belongs(&found[2], &found[1])) {
        (last, after) = (Some(found.get(2)?.as_str()), &after[found.get(2)?.end()..]);
    }
    let any = generalised(first, last?)?;
    let is_of_each_row = phrase!(r"\{[a-z],").is_match(&any);
    let replacement = match operator {
        "" if !any.contains(',') => skeleton(&any),
        "," | "" => any,
        "+" if !is_of_each_row => format!("sum({any})"),
        "+" | "*" => return None,
        _ => {
            let index = if any.contains(ANY_ITEM) { ANY_ITEM } else { ANY_ROW };
            orders.push(format!("{any} {operator} {}", any.replace(index, &format!("{index}+1"))));
            // What the first or the last item equals bounds them all.
            let bound = if operator.starts_with('<') { "<=" } else { ">=" };
            let (mut before, mut after) = (before.to_owned(), after.to_owned());
            if let Some(start) = before.strip_suffix(" = ") {
                orders.push(format!("{start} = {first}"));
                before = format!("{start} {bound} ");
            }
            if let Some(end) = after.strip_prefix(" = ") {
                orders.push(format!("{} = {end}", last?));
                after = format!(" {bound} {end}");
            }
            return Some(if before.is_empty() && after.is_empty() {
                orders.pop()?
            } else {
                format!("{before}{any}{after}")
            });
        }
    };
    Some(format!("{before}{replacement}{after}"))
}

/// `first` with an index for each subscript that differs in `last`.
fn generalised(first: &str, last: &str) -> Option<String> {
    let script = phrase!(r"_\{((?:[^{}]|\{[^{}]*\})*)\}");
    let is_of_grid = phrase!(r"_\{[1ij]1\}").is_match(first);
    let ends = subscripts(&script.captures(last)?[1], is_of_grid);
    let general = |found: &Captures| {
        let mut own = subscripts(&found[1], is_of_grid);
        for (at, (own, _)) in own.iter_mut().zip(&ends).enumerate().filter(|(_, (own, end))| own != end) {
            *own = if at == 0 { ANY_ROW } else { ANY_ITEM }.to_owned();
        }
        format!("_{{{}}}", own.join(","))
    };
    Some(script.replace_all(first, general).into_owned()).filter(|general| general != first)
}

/// The ends of "1, 2, ..., N", "the integers from 1 to N" and their like.
pub fn range(text: &str) -> Option<(&str, &str)> {
    let text = phrase!(r"^(?:the )?(?:(?:set|sequence|integers|numbers) )*(?:from |between )?(.*)")
        .captures(text)?
        .get(1)?
        .as_str();
    let text = text.strip_prefix(['(', '{']).and_then(|it| it.strip_suffix([')', '}'])).unwrap_or(text);
    let found = phrase!(
        r"^(-?[0-9]+)(?:, ?([0-9]+))?(?:, ?[0-9]+)*,? ?(?:\.\.\.|\.\.|to|through|and),? ?(?:[^,]+, ?)?([^,]+)$"
    )
    .captures(text)?;
    let number = |at: usize| found.get(at)?.as_str().parse::<i32>().ok().map(i64::from);
    (found.get(2).is_none() || number(2) == Some(number(1)? + 1))
        .then_some((found.get(1)?.as_str(), found.get(3)?.as_str()))
}
