//! The embedded problems.

use judge_cases::Problem;

#[test]
fn every_built_in_problem_loads_with_complete_constraints() {
    let problems = Problem::builtins();
    assert!(problems.len() >= 3);
    for problem in problems {
        assert_eq!(problem.constraints.gaps(&problem.signature), [""; 0], "{}", problem.id);
        assert!(!problem.cases.is_empty() && !problem.statement.is_empty(), "{}", problem.id);
    }
}
