//! Strings that follow a grammar.

use crate::{assert_generated, assert_shrunk, problem};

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
    GRAMMARS.iter().for_each(|(parameters, lines)| assert_generated(&problem(parameters, lines), 30));
}

#[test]
fn failures_shrink_within_the_grammar() {
    GRAMMARS.iter().for_each(|(parameters, lines)| assert_shrunk(&problem(parameters, lines), 14));
}
