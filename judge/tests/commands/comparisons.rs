//! What `compare` reports, whatever the times were.

use serde_json::json;

use crate::answers::{PYTHON, knight};
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON; a_wrong_answer_is_not_ranked, only_answers_to_one_problem_are_compared]
}

fn a_wrong_answer_is_not_ranked() {
    let desk = Desk::with(&[("=a|b.py", &knight("pass")), ("wrong.py", &knight("return 0"))]);
    let line = "compare '=a|b.py' wrong.py knight-moves:closed-form --budget 2s --json --csv t.csv --markdown t.md";
    let document = desk.run(line).expect(1, &[]).json();
    let [right, wrong, _] = &document["results"].as_array().unwrap()[..] else { panic!("{document}") };
    assert_eq!(
        [&wrong["verdict"], &wrong["points"], &document["format"]],
        [&json!("wrong-answer"), &json!([]), &json!(1)]
    );
    assert!(right["points"][0]["seconds"].as_f64().unwrap() > 0.0);
    let [pair] = &document["pairs"].as_array().unwrap()[..] else { panic!("{document}") };
    assert_eq!([&pair["a"], &pair["b"]], ["=a|b.py", "knight-moves:closed-form"]);
    assert!(pair["low"].as_f64() <= pair["ratio"].as_f64() && pair["ratio"].as_f64() <= pair["high"].as_f64());
    assert!(
        desk.read("t.csv").contains("\n'=a|b.py,python,accepted,")
            && desk.read("t.csv").contains("\nwrong.py,python,wrong-answer,")
    );
    assert!(desk.read("t.md").contains(r"| =a\|b.py |") && desk.read("t.md").contains("wrong.py is not ranked"));
}

fn only_answers_to_one_problem_are_compared() {
    let desk = Desk::with(&[]);
    desk.run("compare knight-moves:bfs grid-target:bfs").expect(2, &["answers knight-moves", "answers grid-target"]);
    desk.run("compare --problem grid-target --budget 1s")
        .expect(0, &["reverse-reduction", "grid-target:bfs: It is timed only where"]);
}
