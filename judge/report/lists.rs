//! How far a set of answers has come on lists such as the Blind 75.

use std::collections::{BTreeMap, HashSet};

use judge_cases::{Problem, Verdict};

use super::Report;

/// A line with the problems of each list that have an accepted answer; none unless `reports` are of several listed ones.
pub fn progress(reports: &[Report]) -> Option<String> {
    let tried: HashSet<&str> = reports.iter().filter_map(|it| it.number.and(it.problem.as_deref())).collect();
    let is_solved = |id: &str| {
        reports.iter().any(|report| report.verdict == Verdict::Accepted && report.problem.as_deref() == Some(id))
    };
    let problems = (tried.len() > 1).then(Problem::builtins)?;
    let mut lists: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for problem in &problems {
        problem.listing.lists.iter().for_each(|list| lists.entry(list).or_default().push(&problem.id));
    }
    lists.retain(|_, ids| ids.iter().any(|id| tried.contains(id)));
    let share = |(list, ids): (&&str, &Vec<&str>)| {
        format!("{} of {} on {list}", ids.iter().filter(|id| is_solved(id)).count(), ids.len())
    };
    (!lists.is_empty()).then(|| format!("Solved: {}\n", Vec::from_iter(lists.iter().map(share)).join(" · ")))
}
