use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::catch_unwind;

use judge_cases::{Case, Problem, Program, Verdict};
use judge_solutions::api::TooManyCalls;
use judge_solutions::grid_target::reverse_reduction::min_moves;
use rand::SeedableRng;

use super::*;

fn name_of(program: &Program) -> &str {
    let Program::Builtin(name) = program else { panic!("{program:?} is not built in") };
    name
}

fn values(numbers: &[i64]) -> Input {
    numbers.iter().copied().map(Value::Int).collect()
}

fn verdict(problem: &Problem, program: &Program, case: &Case) -> Verdict {
    let (code, Problem { signature, presentation, .. }) = (answer(name_of(program)).unwrap(), problem);
    let output = match catch_unwind(|| (code.call)(&presentation.give(signature, &case.input), presentation)) {
        Ok(reply) => presentation.take(signature, &case.input, reply),
        Err(panic) if panic.is::<TooManyCalls>() => return Verdict::WrongAnswer,
        Err(_) => return Verdict::RuntimeError,
    };
    let is_right = output.is_ok_and(|output| match &problem.comparison.checker {
        Some(program) => (checker(name_of(program)).unwrap().call)(&case.input, &output).is_ok(),
        None => is_same(case.expected.as_ref().unwrap(), &output, problem.comparison.free_levels()),
    });
    if is_right { Verdict::Accepted } else { Verdict::WrongAnswer }
}

fn is_same(expected: &Value, output: &Value, free: Range<usize>) -> bool {
    fn sorted(value: &Value, level: usize, free: &Range<usize>) -> Value {
        let Value::List(items) = value else { return value.clone() };
        let mut items: Vec<Value> = items.iter().map(|item| sorted(item, level + 1, free)).collect();
        items.sort_by_key(|item| free.contains(&level).then(|| item.to_string()));
        Value::List(items)
    }
    match (expected, output) {
        (Value::Double(a), Value::Double(b)) => (a - b).abs() <= 1e-5 * a.abs().max(1.0),
        _ => sorted(expected, 0, &free) == sorted(output, 0, &free),
    }
}

#[test]
fn each_folders_own_cases_catch_its_mistakes() {
    for problem in Problem::builtins() {
        for mistake in &problem.mistakes {
            let mut verdicts = problem.cases.iter().map(|case| verdict(&problem, &mistake.program, case));
            let first_failure = verdicts.find(|&verdict| verdict != Verdict::Accepted);
            assert_eq!(first_failure, Some(mistake.verdict), "{}", name_of(&mistake.program));
        }
    }
}

#[test]
fn each_folders_cases_are_valid_and_pass_its_reference() {
    for problem in Problem::builtins() {
        for case in &problem.cases {
            if let Some(program) = &problem.validator {
                assert_eq!((validator(name_of(program)).unwrap().call)(&case.input), Ok(()));
            }
            assert_eq!(verdict(&problem, problem.reference.as_ref().unwrap(), case), Verdict::Accepted, "{case:?}");
        }
    }
}

#[test]
fn every_answers_source_stands_alone() {
    for problem in Problem::builtins() {
        let solutions = problem.solutions.iter().map(|solution| &solution.program);
        for name in solutions.chain(problem.mistakes.iter().map(|mistake| &mistake.program)).map(name_of) {
            let source = answer(name).unwrap().text();
            assert!(source.contains("pub fn ") && !source.contains("crate::") && !source.contains("super::"), "{name}");
        }
    }
}

#[test]
fn the_catalogues_files_and_manifests_name_the_same_code() {
    let mut named = BTreeSet::new();
    for problem in Problem::builtins().into_iter().filter(|problem| problem.listing.number.is_some()) {
        for solution in &problem.solutions {
            assert!(answer(name_of(&solution.program)).unwrap().complexity().is_some(), "{solution:?}");
        }
        let answers =
            problem.solutions.iter().map(|it| &it.program).chain(problem.mistakes.iter().map(|it| &it.program));
        let others = [&problem.comparison.checker, &problem.validator, &problem.generator].into_iter().flatten();
        named.extend(
            answers.chain(others).map(|program| name_of(program).to_owned()).chain(problem.large_inputs.clone()),
        );
    }
    fn names<F>(list: &[Builtin<F>]) -> Vec<&'static str> {
        list.iter().map(|code| code.name).collect()
    }
    use catalogue::*;
    let defined = [names(ANSWERS), names(CHECKERS), names(VALIDATORS), names(GENERATORS), names(LARGE_INPUTS)].concat();
    assert_eq!(named, defined.into_iter().map(str::to_owned).collect());
}

#[test]
fn large_inputs_are_valid() {
    for large in catalogue::LARGE_INPUTS {
        let problem = owner_of(large.name).unwrap();
        for (input, why) in (large.call)() {
            let input = problem.signature.conform_input(input).unwrap();
            assert!(problem.constraints.check(&problem.signature, &input).is_ok(), "{}: {why}", large.name);
            for program in problem.validator.iter() {
                assert_eq!((validator(name_of(program)).unwrap().call)(&input), Ok(()), "{}: {why}", large.name);
            }
        }
    }
}

#[test]
fn a_call_with_another_signature_is_null() {
    let call = |input: &[Value]| (answer("knight-moves:closed-form").unwrap().call)(input, &Presentation::default());
    assert_eq!(call(&values(&[2, 2])), Value::Int(4));
    assert_eq!(call(&values(&[2, 2, 2])), Value::Null);
    assert_eq!(call(&values(&[2, 1 << 32])), Value::Null);
}

#[test]
fn grid_walks_are_valid_mostly_reachable_and_of_every_length_and_magnitude() {
    let problem = Problem::builtin("grid-target").unwrap();
    let generate = generator(name_of(problem.generator.as_ref().unwrap())).unwrap().call;
    let mut random = Random::seed_from_u64(0);
    let (mut lengths, mut magnitudes, mut reachable) = (BTreeSet::new(), BTreeSet::new(), 0);
    for _ in 0..5000 {
        let input = generate(&mut random);
        assert_eq!(problem.constraints.check(&problem.signature, &input), Ok(()));
        let [sx, sy, tx, ty] = adapter::ints(&input).unwrap();
        let moves = min_moves(sx, sy, tx, ty);
        lengths.insert(moves);
        magnitudes.extend(tx.max(ty).checked_ilog2().map(|bits| (bits, moves >= 0)));
        reachable += usize::from(moves >= 0);
    }
    assert!(lengths.into_iter().eq(-1..=43));
    assert!((1..30).all(|bits| magnitudes.contains(&(bits, true)) && magnitudes.contains(&(bits, false))));
    assert!((3750..4500).contains(&reachable), "{reachable}");
}

fn draw(problem: &str, input: &[i64], output: Option<&str>) -> Option<Picture> {
    let name = Problem::builtin(problem).unwrap().illustrator.unwrap();
    let output: Option<Value> = output.map(|json| serde_json::from_str(json).unwrap());
    (illustrator(&name).unwrap().call)(&values(input), output.as_ref())
}

#[test]
fn shortest_paths_are_drawn() {
    assert_eq!(draw("knight-moves", &[3, 3], None).unwrap().path, [(0, 0), (2, 1), (3, 3)]);
    assert_eq!(draw("grid-target", &[1, 2, 5, 4], None).unwrap().path, [(1, 2), (1, 4), (5, 4)]);
    let on_a_board = Picture { path: vec![(0, 0), (1, 2)], board: Some((2, 3)), first_bad_step: None };
    assert_eq!(draw("knight-moves-board", &[2, 3, 0, 0, 1, 2], None), Some(on_a_board));
}

#[test]
fn missing_and_overlong_paths_are_not_drawn() {
    assert_eq!(draw("grid-target", &[1, 1, 2, 2], None), None);
    assert_eq!(draw("knight-moves-board", &[3, 3, 0, 0, 1, 1], None), None);
    assert_eq!(draw("knight-moves-far", &[1_000_000_000, 0], None), None);
    assert_eq!(draw("knights-tour-large", &[1000, 1000, 0, 0], None), None);
}

#[test]
fn a_tour_is_drawn_as_the_answer_gave_it() {
    let drawn = |output| draw("knights-tour", &[3, 4, 0, 0], output).map(|it| (it.path.len(), it.first_bad_step));
    assert_eq!(drawn(None), Some((12, None)));
    assert_eq!(drawn(Some("[[0,3,6,9],[8,11,1,4],[2,5,10,7]]")), Some((12, Some(8))));
    assert_eq!(drawn(Some("[[2,5,10,7],[11,8,1,4],[0,3,6,9]]")), Some((12, Some(0))));
    assert_eq!(drawn(Some("[[0,3,-1,-1],[-1,-1,1,4],[2,5,-1,-1]]")), Some((6, None)));
    assert_eq!(drawn(Some("[[0,3,6,9]]")), None);
}
