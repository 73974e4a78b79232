//! Seeded mutations of good text. `FUZZ_FACTOR=100` makes a run a hundred times as long.

use judge_cases::statement::{ContestPage, Hint, Sketch, Statement};
use judge_cases::text::decode;
use judge_cases::{Case, Constraints, Signature, Value, read_cases};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::constraints::READINGS;
use crate::statements::{PAGE, SIGNATURE};
use crate::{contest_forms, contests, signature};

#[rustfmt::skip]
const SPLINTERS: &[&str] = &[
    "[", "]", "(", ")", "{", "}", "|", ",", ".", "\"", "'", "“", "\\", "\\u", "-", "−", "^", "⁵", "é", "\u{200b}", "\n", " <= ",
    " == ", " and ", " or ", " * ", " / 0", " % ", " for i ", "[i]", "[j]", ".length", "sum(", "n", "null", "1e", "0", "2^127",
    "9223372036854775807", "170141183460469231731687303715884105727", "the length of ", "Input:", "Output:", "Constraints:",
    "<", ">", "<sup>", "</sup>", "</li>", "&", "*", "`", "```", "\t", ";",
];

fn rounds(count: u64, mut test: impl FnMut(&mut Xoshiro256PlusPlus)) {
    let factor = std::env::var("FUZZ_FACTOR").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).for_each(|seed| test(&mut Xoshiro256PlusPlus::seed_from_u64(seed)));
}

fn mutated(text: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..4) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + rng.random_range(0..8));
        let replacement = match rng.random_range(0..8) {
            0 => String::new(),
            1 => text[start..end].repeat(40),
            _ => (*SPLINTERS.choose(rng).unwrap()).to_owned(),
        };
        text.replace_range(start..if rng.random() { start } else { end }, &replacement);
    }
    text
}

#[test]
fn constraints_keep_every_line_and_can_always_be_checked() {
    rounds(3000, |rng| {
        let (parameters, lines, valid, _) = READINGS.choose(rng).unwrap();
        let signature = signature(&format!("f({parameters}) -> int"));
        let text = mutated(lines, rng);
        let lines: Vec<&str> = text.split(" // ").collect();
        let constraints = Constraints::parse(&lines, &signature);
        assert!(constraints.lines.iter().map(|line| &line.text).eq(&lines));
        assert!(constraints.gaps(&signature).len() >= constraints.unread().count());
        let input = signature.parse_input(valid).unwrap();
        let holds = constraints.rules().all(|rule| rule.holds(&signature, &input));
        assert_eq!(constraints.check(&signature, &input).is_ok(), holds, "{text}");
    });
}

#[test]
fn whatever_is_read_as_cases_is_written_and_read_again() {
    let signature = signature("f(s: string[], t: TreeNode, x: double) -> long");
    let files = [
        r#"{"input": {"s": ["a\n"], "t": [1,null,2], "x": 1e3}, "expected": 4}"#,
        "Input: s = ['é'], t = [], x = -.5\nOutput: 4",
        "[]\n[1]\n2",
        "Mine\ns;t;x;expected\n['é'];[1];0,5;4\n\n[];[];1;",
    ];
    rounds(3000, |rng| {
        let text = mutated(files.choose(rng).unwrap(), rng);
        match read_cases(&text, "cases", &signature) {
            Ok(cases) => cases.iter().for_each(|(_, case)| survives_writing(case, &signature)),
            Err(error) => assert!(error.line.is_some_and(|line| line <= text.split('\n').count()), "{text}: {error}"),
        }
    });
}

fn survives_writing(case: &Case, signature: &Signature) {
    let mut bytes = Vec::new();
    case.write_jsonl(signature, &mut bytes).unwrap();
    assert_eq!(read_cases(&decode(&bytes), "cases", signature).unwrap(), [(1, case.clone())]);
    assert_eq!(signature.parse_input(&signature.describe(&case.input)).as_ref(), Ok(&case.input));
}

#[test]
fn a_statement_never_yields_constraints_that_its_examples_break() {
    let open = |name: &str| (name.to_owned(), Hint::Unknown);
    let sketch = [Sketch { name: "f".into(), parameters: vec![open("nums"), open("b")], returns: Hint::Unknown }];
    rounds(150, |rng| {
        let text = mutated(PAGE, rng);
        let statement = Statement::parse(&text).unwrap();
        let problem = statement.problem("mine", statement.signature(&sketch).unwrap_or(signature(SIGNATURE))).problem;
        let stored: Vec<&String> = problem.constraints.lines.iter().map(|line| &line.text).collect();
        let reopened = Constraints::parse(&stored, &problem.signature);
        assert!(problem.cases.iter().all(|case| reopened.check(&problem.signature, &case.input).is_ok()), "{text}");
    });
}

#[test]
fn any_markup_gives_text_whose_faults_are_on_the_page() {
    let pages = [
        "<ul><li>é &lt; 2<sup>n<sub>i</sub></sup><br><!-- x --></ul>\n<pre><b>Input:</b> n = \"a\"\nOutput: 1</pre>",
        "# É\n**Input:** `n` = \\[\"a\\*\"] [é](a) ![é](b)\\\n~~~\nOutput: &lt;\n~~~\n> - _é_ <i>$x$</i>\n\n\t<p>é",
    ];
    rounds(1500, |rng| {
        let text = mutated(pages.choose(rng).unwrap(), rng);
        let Ok(statement) = Statement::parse(&text) else { return };
        let faults = statement.problem("mine", signature("f(n: int) -> int")).unread_examples;
        assert!(faults.iter().all(|(line, _)| (1..=text.split('\n').count()).contains(line)), "{text}");
    });
}

#[test]
fn a_contest_page_never_yields_a_layout_that_its_samples_break() {
    let bounds =
        r"1 \le u_i < v_i \le \frac{N(N-1)}{2}\ (1\le i\le M)<li>S is a string of length N consisting of digits.";
    let diagram = r"N M / S / u_1 v_1 / \vdots / u_M v_M";
    let graph = contests::page("You are given a simple graph.", bounds, diagram, "Print any.", "3 1 / 012 / 1 2");
    let pages: Vec<&str> = contest_forms::FORMS.iter().map(|(_, page)| *page).chain([graph.as_str()]).collect();
    rounds(200, |rng| {
        let text = mutated(pages.choose(rng).unwrap(), rng);
        let Ok(Some(page)) = ContestPage::parse(&text) else { return };
        let problem = page.problem("mine").problem;
        assert!(problem.cases.iter().all(|case| problem.objection(&case.input).is_none()), "{text}");
    });
}

#[test]
fn any_bytes_decode_to_text_with_plain_line_ends() {
    rounds(3000, |rng| {
        let bytes: Vec<u8> =
            (0..rng.random_range(0..24)).map(|_| *b"\0\r\n\\a\xc3\xa9\xff\xfe\xd8".choose(rng).unwrap()).collect();
        assert!(!decode(&bytes).contains('\r'), "{bytes:?}");
    });
}

#[test]
fn deep_nesting_is_refused() {
    let signature = signature("f(n: int) -> int");
    for opener in ["(", "-", "|", "max(", "2^", "the length of ", "sum of "] {
        for depth in [40, 100_000] {
            assert_eq!(
                Constraints::parse(&[format!("n <= {}n", opener.repeat(depth))], &signature).unread().count(),
                1
            );
        }
    }
    let nested = (0..31).fold(Value::Int(1), |inner, _| Value::List(vec![inner]));
    let signature = crate::signature(&format!("f(n: int{}) -> int", "[]".repeat(31)));
    assert_eq!(signature.parse_input(&nested.to_string()), Ok(vec![nested]));
}
