//! The embedded problems.

use std::collections::HashSet;

use judge_cases::Problem;

#[test]
fn every_built_in_problem_is_complete() {
    for problem in Problem::builtins() {
        let Problem { id, comparison, .. } = &problem;
        assert_eq!(problem.constraints.gaps(&problem.signature), [""; 0], "{id}");
        assert!(!problem.statement.is_empty() && problem.listing.topic.is_some(), "{id}");
        assert!(problem.cases.iter().filter(|case| case.is_documented()).count() >= 2, "{id}");
        assert!(problem.solutions.len() >= 2 && problem.mistakes.len() >= 2, "{id}");
        // Each of these can end in `differs`.
        assert!(!comparison.has_several_outputs && problem.constraints.promises().next().is_none(), "{id}");
    }
}

#[test]
fn the_index_agrees_with_the_manifests() {
    for indexed in Problem::builtin_index() {
        let problem = indexed.read();
        let others = problem.listing.other_names.iter().chain(problem.presentation.api().map(|api| &api.name));
        let names: Vec<&str> = [problem.signature.name()].into_iter().chain(others.map(String::as_str)).collect();
        assert_eq!((indexed.number, &indexed.names), (problem.listing.number, &names));
    }
}

#[test]
fn the_lists_are_whole() {
    let problems = Problem::builtins();
    let numbers = |list: &str| {
        let listed = problems.iter().filter(|problem| problem.listing.lists.iter().any(|own| own == list));
        listed.map(|problem| problem.listing.number.unwrap()).collect::<HashSet<u32>>()
    };
    assert_eq!((numbers("neetcode-150").len(), numbers("blind-75").len()), (150, 75));
    assert!(numbers("blind-75").is_subset(&numbers("neetcode-150")));
}
