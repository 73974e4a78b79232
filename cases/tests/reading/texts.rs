//! The grammars of strings: in the constraint language, and as pages word them.

use judge_cases::Constraints;

use crate::lists::{Row, assert_read, of_page};
use crate::signature;

#[rustfmt::skip]
const FORMS: &[Row] = &[
    ("s: string", r#"s matches "[a-c]+(,[a-c]+)*""#, &["'a,bc'"], &["'a,'", "'xa'", "''"]),
    ("s: string", r#"s matches "<-20..300>""#, &["'-20'", "'0'", "'99'", "'300'"], &["'-21'", "'-0'", "'07'", "'301'"]),
    ("s: string", r#"s matches "<00..23>:<00..59>""#, &["'00:00'", "'23:59'"], &["'24:00'", "'7:30'", "'12:60'"]),
    ("s: string", r#"s matches "<1..10^18-1>""#, &["'999999999999999999'"], &["'1000000000000000000'"]),
    ("s: string", "s has balanced brackets", &["'a(b[c])'", "''"], &["'(]'", "')('", "'('"]),
    ("s: string", "s is a palindrome", &["'aba'"], &["'ab'"]),
    ("a: string, b: string", "a comes before b", &["'9', '10'"], &["'10', '9'", "'5', '5'"]),
    ("t: string[]", "t is a postfix expression", &["['1','2','+']"], &["['1','+']", "['1','2']"]),
    ("t: string[]", r#"t is a stack program in which "C" takes 1 and leaves 0"#, &["['1','C']"], &["['1','C','C']"]),
    ("s: string", "s evaluates without overflow or division by zero", &["'7/(3-1)'"], &["'7/(3-3)'", "'65536*65536'"]),
];

#[rustfmt::skip]
const PROMISES: &[Row] = &[
    ("s: string", "s is a valid Roman numeral.", &["'XIV'"], &["'IIII'", "''"]),
    ("time: string", r#"time is in the format "HH:MM"."#, &["'09:30'"], &["'29:30'"]),
    ("date: string", "date is a valid date in the format YYYY-MM-DD.", &["'2000-02-29'"], &["'1900-02-29'", "'2001-04-31'"]),
    ("v: string", "v is a valid version number.", &["'1.01'"], &["'1..2'", "'.'"]),
    ("s: string", "s is a balanced parentheses string.", &["'(())'"], &["'(()'"]),
    ("s: string", "s holds one word or more.", &["' a b'"], &["'  '"]),
    ("s: string", "A single space stands between neighboring words of s.", &["'a b'"], &["'a  b'"]),
    ("n: string", "n represents an integer in the range [3, 10^18].", &["'13'"], &["'2'", "'013'"]),
    ("ops: string[]", r#"ops[i] is "C", "+", or a string representing an integer in the range [-30, 30]."#, &["['5','C']"], &["['31']", "['D']"]),
    ("a: string, b: string", "Neither a nor b has a leading zero, other than the number 0 itself.", &["'0', '10'"], &["'0', '01'"]),
    ("s: string", "Only digits and English letters of either case appear in s.", &["'aB3'"], &["'a-'"]),
    ("words: string[]", "Each words[i] is written in lowercase letters and nothing else.", &["['ab']"], &["['aB']"]),
    ("a: string[], b: string[]", "No letter occurs more than once in any string of a or b.", &["['ab','ab'], ['c']"], &["['a'], ['aab']"]),
    ("nums: string[]", "nums[i] will not have any leading zeros.", &["['0','10']"], &["['01']"]),
    ("s: string", "s consists of any valid ascii character.", &["'a ~'"], &["'é'"]),
    ("s: string", "No character repeats in s.", &["'ab'"], &["'aa'"]),
];

#[rustfmt::skip]
const IN_PASSING: &[Row] = &[
    ("s: string", "Decode s, in which k[text] stands for text k times over.", &["'2[a3[b]]c'"], &["'2[a'", "'[a]'", "'2a'"]),
    ("tokens: string[]", "Evaluate tokens, an expression in reverse Polish notation.", &["['4','2','/']"], &["['4','/']", "['4','0','/']"]),
    ("s: string", "Given a valid arithmetic expression s, return its value.", &["'1 + (2-3)'"], &["'1 +'", "'(1'", "'1 2'"]),
];

#[test]
fn forms_admit_and_refuse_the_right_strings() {
    assert_read(FORMS, |(parameters, line, ..)| {
        Constraints::parse(&[line], &signature(&format!("f({parameters}) -> int")))
    });
}

#[test]
fn grammars_are_read_by_their_telling_words() {
    assert_read(PROMISES, |(parameters, line, valid, _)| of_page(parameters, "Solve it.", valid, line));
}

#[test]
fn a_grammar_in_the_description_is_noticed() {
    assert_read(IN_PASSING, |(parameters, description, valid, _)| of_page(parameters, description, valid, ""));
}

#[test]
fn a_pattern_that_is_broken_or_huge_is_not_read() {
    for pattern in ["(a", "<9..1>", "(a{1000}){1000}", "é+"] {
        let constraints = Constraints::parse(&[format!("s matches \"{pattern}\"")], &signature("f(s: string) -> int"));
        assert_eq!(constraints.unread().count(), 1, "{pattern}");
    }
}
