//! What a page says about comparing outputs: any order, a tolerance, several right answers.

use super::order::{self, Free};
use super::page::Page;
use super::{outputs, powers};
use crate::text::pattern;
use crate::{Case, Comparison, Constraints, Problem, Signature, Type};

pub(super) fn propose(page: &Page, signature: &Signature, cases: &[Case], notes: &mut Vec<String>) -> Comparison {
    let mut comparison = Comparison::default();
    let depth = signature.members().map(|member| member.output().depth()).max().unwrap_or(0);
    if let Some((free, reason)) = order::freedom(page, depth, cases) {
        let whole = if matches!(signature, Signature::Design(_)) { "A call's result" } else { "The output" };
        let what;
        (comparison.unordered_levels, comparison.keeps_outer_order, what) = match free {
            Free::Outer => (1, false, whole.to_owned()),
            Free::Inner => (usize::MAX, true, format!("{whole} keeps its order, but each list in it")),
            Free::Both => (usize::MAX, false, format!("{whole}, and each list in it,")),
        };
        notes.push(format!("{what} may come in any order, going by \"{reason}\""));
    }
    let has_doubles = signature.members().any(|member| *member.output().leaf() == Type::Double);
    if let Some(tolerance) =
        page.description.iter().chain(&page.constraints).find_map(|line| tolerance(line)).filter(|_| has_doubles)
    {
        comparison.tolerance = tolerance;
        notes.push(format!("A double may be off by {tolerance:e}."));
    }
    comparison.is_random = matches!(signature, Signature::Design(_)) && page.says(pattern!(r"(?i)\brandom(?:ly)?\b"));
    if comparison.is_random {
        comparison.has_several_outputs = true;
        notes.push("The results are drawn at random, so one is wrong only if the reference never gives it.".into());
    } else if leaves_ties_open(page, signature) {
        comparison.has_several_outputs = true;
    } else if allows_several_outputs(page, signature) || asks_for_any_witness(page, signature) {
        let (rules, are_enough) = outputs::rules(page, signature, cases);
        let listed = rules.lines.iter().map(|line| format!("`{}`", line.text)).collect::<Vec<_>>().join(", ");
        notes.extend(are_enough.then(|| format!("Several outputs may be right: any that obeys {listed}.")));
        (comparison.output_rules, comparison.has_several_outputs) = (rules, !are_enough);
    }
    comparison
}

/// Where only ties make several outputs right, inputs without ties have one. Otherwise notes that nothing can tell.
pub(super) fn leave_out_ties(page: &Page, problem: &mut Problem, notes: &mut Vec<String>) {
    let Problem { comparison, constraints, signature, .. } = problem;
    if !comparison.has_several_outputs || comparison.is_random {
        return;
    }
    if asks_for_the_best_few(page) && !leaves_ties_open(page, signature)
        || page.says(pattern!(r"(?i)\b(?:ties?|tied)\b"))
    {
        let lines = constraints.lines.iter().map(|line| line.text.as_str()).chain(["The result is unique"]);
        *constraints = Constraints::parse(&lines.collect::<Vec<_>>(), signature);
        comparison.has_several_outputs = false;
        notes
            .push("Ties may be broken in any way, so outputs are compared only where the reference shows none.".into());
    } else {
        notes.push("Several outputs may be right: unless `accept` or a checker decides, any but the expected one is `differs`.".into());
    }
}

fn asks_for_the_best_few(page: &Page) -> bool {
    let few =
        pattern!(r"(?i)\bk (?:\w+ ){0,3}(?:\(.*\) with the )?(?:most|closest|nearest|largest|smallest|highest)\b");
    page.says(few)
}

/// Whether the output is the best few rows, which can differ and yet rank alike, and nothing says which come first.
fn leaves_ties_open(page: &Page, signature: &Signature) -> bool {
    let gives_rows = matches!(signature, Signature::Function(function) if function.output().item().is_some_and(|item| matches!(item, Type::List(_))));
    let settles = pattern!(r"(?i)\b(?:tie[sd]?|same|equal|unique|distinct|criteri\w+|lexicograph\w+)\b");
    gives_rows && asks_for_the_best_few(page) && !page.says_anywhere(settles)
}

/// Whether the description, or a remark on an example, lets more than one output be right.
fn allows_several_outputs(page: &Page, signature: &Signature) -> bool {
    let names_another = pattern!(
        r"(?ix) \balso\ (?:be\ )?(?:an?\ |considered\ )?(?:valid|correct|accept\w+) | \banother\ (?:valid|correct|accepted|possible)\ (?:answer|output|order\w*)
          | \]\ are\ both\b | \b(?:is|are|be)\ (?:\w+\ ){0,3}(?:accepted|right|correct|valid)\ (?:too|as\ well)\b"
    );
    // Beside a number, such words are mostly about another way to reach that same number.
    let names_another_number = pattern!(
        r"(?ix) (?:^(?:explanation\W*)?|\breturn\ )either\ (?:\w+\ ){0,2}-?\d+\b.*\bor\b
          | (?:^|^explanation\W*|\b(?:index|answer|returning)\ )-?\d+\ (?:is|would\ be)\ (?:also\ (?:\w+\ ){0,2}(?:valid|correct|accept\w+)|\w+\ too)"
    );
    let says_so = pattern!(
        r"(?ix) \breturns?\ any\b | \b(?:find|construct)\ any\ (?:matrix|array|string|valid|such)\b | \breturns?\ one\ of\ the\ \w+s\b | \bany\ (?:of\ them|one\ of\ them|one|valid\ \w+|such\ \w+)\ (?:(?:will|may|can|would)\ be|is|will)\ (?:accepted|acceptable|judged|considered|returned|fine|correct|do)
          | \bany\ valid\ answer | \bany\ order\ that | \breturn\ the\ \w+\ (?:of|to)\ any\ (?:(?:one\ )?of|such|one|peak)\b
          | \bties?\b.{0,40}\b(?:any\ way|arbitrar\w+)"
    );
    let is_number = matches!(signature, Signature::Function(function) if function.output().item().is_none());
    let remark = if is_number { names_another_number } else { names_another };
    page.says(says_so) || order::reason(page).is_none() && page.remarks.iter().any(|it| remark.is_match(it))
}

/// Whether the output is one thing that meets a condition, and nothing says which of them is wanted.
fn asks_for_any_witness(page: &Page, signature: &Signature) -> bool {
    let asks = pattern!(
        r"(?ix) \b(?:return|find|construct|build|represent)s?\ (?:an?|one)\ (?:valid|possible)\b
          | \b(?:rearrange|reorder|reorgani[sz]e)\b.*\b(?:so|such)\ that"
    );
    let settles = pattern!(
        r"(?i)lexicograph|\b(?:smallest|largest|relative order|original order|is unique|only one|exactly one)\b"
    );
    let shows_one = pattern!(r"(?i)\b(?:one|a) (?:possible|valid) (?:answer|output) is\b");
    let is_built = matches!(signature, Signature::Function(function) if function.output().item().is_some() && function.prefix().is_none());
    is_built && !page.says(settles) && (page.says(asks) || page.remarks.iter().any(|it| shows_one.is_match(it)))
}

fn tolerance(sentence: &str) -> Option<f64> {
    let sentence = powers::restore(sentence).0;
    let found = pattern!(
        r"(?i)\b(?:within|error|differ\w*|tolerance|precision)\b.*?\b(?:(?:10\^[({]?|1e)[-−](\d{1,2})|(0\.0\d*))"
    )
    .captures(&sentence)?;
    found.get(1).map_or_else(|| found[2].to_owned(), |exponent| format!("1e-{}", exponent.as_str())).parse().ok()
}
