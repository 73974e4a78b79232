//! Strings that follow a grammar.

use std::collections::HashSet;

use judge_cases::Input;
use judge_generator::{Probe, Space};

use crate::{assert_valid, elements, problem};

#[rustfmt::skip]
const GRAMMARS: &[(&str, &str)] = &[
    ("s: string", r#"1 <= s.length <= 1000; s matches "<0..999>([.]<0..999>)*""#),
    ("s: string", "2 <= s.length <= 1000; s consists of parentheses; s has balanced brackets"),
    ("s: string", r#"1 <= s.length <= 1000; s matches "((<1..30>\[)*[a-z]\]*)+"; s has balanced brackets"#),
    ("s: string", r#"1 <= s.length <= 1000; s matches "<0..99>([-+*/]<0..99>)*"; s evaluates without overflow or division by zero"#),
    ("s: string", "1 <= s.length <= 1000; s consists of lowercase letters; s is a palindrome"),
    ("t: string[]", r#"1 <= t.length <= 1000; t[i] matches "<00..23>:<00..59>""#),
    ("t: string[]", r#"1 <= t.length <= 1000; t[i] matches "[-+*/]|<-200..200>"; t is a postfix expression; t evaluates without overflow or division by zero"#),
];

#[test]
fn samples_are_valid_varied_and_large() {
    for (parameters, lines) in GRAMMARS {
        let problem = problem(parameters, lines);
        let space = Space::new(&problem).unwrap();
        let samples: Vec<Input> = (0..100).filter_map(|index| space.sample(0, index)).collect();
        let extremes: Vec<Input> = space.extremes().map(|(input, _)| input).collect();
        samples.iter().chain(&extremes).for_each(|input| assert_valid(&problem, input));
        let different = samples.iter().collect::<HashSet<_>>().len();
        let large = extremes.iter().filter(|input| elements(input) >= 500).count();
        assert!(samples.len() >= 90 && different >= 30 && large >= 2, "{lines}: {} {different} {large}", samples.len());
    }
}

#[test]
fn failures_shrink_within_the_grammar() {
    for (parameters, lines) in GRAMMARS {
        let problem = problem(parameters, lines);
        let space = Space::new(&problem).unwrap();
        let fails = |input: &Input| elements(input) >= 7;
        for start in (0..500).filter_map(|index| space.sample(1, index)).filter(|input| elements(input) > 30).take(4) {
            let shrunk = space.shrink(start, &mut |batch| {
                batch.iter().for_each(|candidate| assert_valid(&problem, candidate));
                batch.iter().position(fails).map_or(Probe::Passes, Probe::Fails)
            });
            assert!(elements(&shrunk) <= 14, "{lines}: {}", problem.signature.describe(&shrunk));
        }
    }
}
