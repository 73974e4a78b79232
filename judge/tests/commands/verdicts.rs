//! What `check` concludes.

use serde_json::{Value, json};

use crate::answers::{PYTHON, knight};
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        the_whole_domain_is_claimed_only_when_it_was_run,
        one_wrong_input_among_all_is_found,
        a_failure_far_out_is_shrunk,
        a_failure_that_needs_an_earlier_call_names_it,
        a_crash_that_needs_earlier_calls_is_found,
        a_death_among_streamed_cases_is_pinned_on_its_own,
        a_hang_is_shrunk,
        a_slow_case_within_the_limit_is_no_hang,
        a_mistake_is_named_only_when_the_answer_behaves_like_it,
        an_invalid_tour_is_explained,
        saved_bytes_do_not_matter,
        a_crash_that_does_not_repeat_is_still_a_fault,
    ]
}

fn check(prelude: &str, options: &str) -> Value {
    Desk::with(&[("a.py", &knight(prelude))]).run(&format!("check a.py --json {options}")).result()
}

fn assert_fails(result: &Value, verdict: &str, x: i64, y: i64) {
    assert_eq!(
        (&result["verdict"], &result["failure"]["input"]),
        (&json!(verdict), &json!({ "x": x, "y": y })),
        "{result}"
    );
}

fn the_whole_domain_is_claimed_only_when_it_was_run() {
    let whole = check("pass", "--exhaustive");
    assert_eq!(
        [&whole["verdict"], &whole["cases"], &whole["exhaustive"]],
        [&json!("accepted"), &json!(180_601), &json!(true)]
    );
    assert_eq!(whole["failure"], Value::Null);
    let core = check("pass", "--budget 0s");
    assert_eq!([&core["verdict"], &core["exhaustive"]], [&json!("accepted"), &json!(false)]);
}

fn one_wrong_input_among_all_is_found() {
    let result = check("if x * 1000 + y == -130_979: return 7", "--budget 60s");
    assert_fails(&result, "wrong-answer", -131, 21);
    assert_eq!([&result["failure"]["expected"], &result["failure"]["actual"]], [66, 7]);
}

fn a_failure_far_out_is_shrunk() {
    assert_fails(&check("assert x < 70 or y > -40", ""), "runtime-error", 70, -40);
}

fn a_failure_that_needs_an_earlier_call_names_it() {
    let prelude = "calls.append((x, y))\n        if (x, y) == (300, 0) and (1, 1) in calls: return 0";
    let result = check(prelude, "--jobs 1");
    assert_fails(&result, "wrong-answer", 300, 0);
    assert_eq!(result["failure"]["after"], json!([{ "x": 1, "y": 1 }]));
    assert_eq!(result["failure"]["replay"], "judge run a.py 'x = 1, y = 1' 'x = 300, y = 0'");
    Desk::with(&[("a.py", &knight(prelude))])
        .run("run a.py 'x = 1, y = 1' 'x = 300, y = 0'")
        .expect(1, &["right alone"]);
}

fn a_crash_that_needs_earlier_calls_is_found() {
    let result = check(
        "calls.append((x, y))\n        if (x, y) == (37, 41) and (0, 0) in calls: os._exit(3)",
        "--jobs 1 --exhaustive",
    );
    assert_fails(&result, "runtime-error", 37, 41);
    assert_eq!(result["failure"]["after"], json!([{ "x": 0, "y": 0 }]));
}

fn a_death_among_streamed_cases_is_pinned_on_its_own() {
    let result = check("if x * 1000 + y == 57_023: os._exit(0)", "--exhaustive");
    assert_fails(&result, "runtime-error", 57, 23);
    assert_eq!(result["failure"]["message"], "it exited with status 0 instead of returning");
}

fn a_hang_is_shrunk() {
    assert_fails(&check("while x >= 200: pass", "--time-limit 1s"), "time-limit", 200, 0);
}

fn a_slow_case_within_the_limit_is_no_hang() {
    let result = check("while (x, y) == (300, 0) and time.process_time() < 0.7: pass", "--time-limit 3s --budget 0s");
    assert_eq!(result["verdict"], "accepted");
    let result = check("while (x, y) == (300, 0) and time.process_time() < 1.5: pass", "--time-limit 3s --budget 0s");
    assert!(result["notes"][0].as_str().unwrap().ends_with("of the 3 s allowed on x = 300, y = 0."), "{result}");
}

fn a_mistake_is_named_only_when_the_answer_behaves_like_it() {
    let like = check("if abs(x) == abs(y) == 2: return 2", "");
    assert!(like["failure"]["mistake"].as_str().unwrap().contains("(2, 2)"), "{like}");
    for unlike in
        ["if abs(x) == abs(y) == 2: return 3", "if x == y == 2: return 2", "if abs(x) == abs(y) > 1: return 2"]
    {
        let result = check(unlike, "");
        assert_fails(&result, "wrong-answer", 2, 2);
        assert_eq!(result["failure"]["mistake"], Value::Null, "{unlike}");
    }
}

fn an_invalid_tour_is_explained() {
    let rows = "def tourOfKnight(m, n, r, c):\n    return [[i * n + j for j in range(n)] for i in range(m)]";
    Desk::with(&[("a.py", rows)])
        .run("check a.py")
        .expect(1, &["m = 3, n = 4, r = 0, c = 0", "step 0 to step 1 is not a knight move", "1!"]);
}

fn saved_bytes_do_not_matter() {
    let text = knight("assert (x, y) != (1, 2)  # é");
    let utf_16: Vec<u8> = ["\u{feff}", &text].concat().encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin_1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let gbk = text
        .replace('é', "\0")
        .bytes()
        .flat_map(|byte| if byte == 0 { vec![0xd6, 0xd0] } else { vec![byte] })
        .collect();
    let others =
        [format!("\u{feff}{}", text.replace('\n', "\r\n")), text.replace("  ", "\u{a0} ")].map(String::into_bytes);
    for bytes in [utf_16, latin_1, gbk].into_iter().chain(others) {
        let desk = Desk::with(&[]);
        desk.write("my answer.PY", bytes);
        let from_file = desk.run("check 'my answer.PY' --json").result();
        let mut piped = desk.command("check - --json");
        let from_input =
            crate::support::Ran::of(piped.stdin(std::fs::File::open(desk.path("my answer.PY")).unwrap())).result();
        for result in [from_file, from_input] {
            assert_fails(&result, "runtime-error", 1, 2);
            assert_eq!(result["failure"]["line"], 4);
        }
    }
}

fn a_crash_that_does_not_repeat_is_still_a_fault() {
    let prelude = "if x * 1000 + y == 57_023 and sys._getframe(1).f_code.co_name == 'stream_calls': os.abort()";
    let result = check(prelude, "--exhaustive");
    assert_eq!(result["verdict"], "runtime-error", "{result}");
    assert!(result["notes"][0].as_str().unwrap().contains("did not fail when run again"), "{result}");
}
