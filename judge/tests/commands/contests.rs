//! Programs that read standard input, with a generator or with their page.

use serde_json::{Value, json};

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let mut trials = crate::trials![PYTHON;
        a_generator_gets_its_seeds_in_order, a_failing_input_is_shown_saved_and_run_again,
        programs_of_no_known_format_get_no_input, a_generator_that_breaks_the_page_is_named,
        a_failing_generator_blames_nobody, a_page_needs_no_generator, an_unread_format_runs_only_the_samples,
        what_one_test_leaves_to_the_next_is_found, a_folder_keeps_the_layout_and_the_generator,
        an_assumption_sees_the_layouts_names, only_a_refusal_is_firm_among_several_outputs,
        a_limit_that_pypy_may_keep_is_in_doubt, a_page_beside_a_program_is_found, an_interactive_page_needs_an_interactor,
        a_shared_method_is_compared_on_a_folder_of_cases, a_test_must_not_lean_on_the_one_before,
        a_far_difference_is_shown, a_refusal_among_a_samples_tests_is_firm,
    ];
    trials.extend(crate::trials![&["python3", "c++"];
        undefined_behaviour_fails_only_where_it_shows, an_overflow_needs_no_reference,
        a_loop_over_subsets_that_overflows_blames_nobody,
    ]);
    trials
}

const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";
const RIGHT: &str = "print(max(a))";
const WRONG_IF_NEGATIVE: &str = "print(max(a + [0]))";
const BOUNDS: &str = r"1 \leq N \leq 50 / -100 \leq A_i \leq 100";
const LIST: &str = r"N / A_1 A_2 \ldots A_N";
const QUICK: &str = "--budget 300ms --jobs 1";

/// A page in AtCoder's style. Lines are parted by ` / `.
fn page(constraints: &str, format: &str, output: &str, samples: &[[&str; 2]]) -> String {
    let items = String::from_iter(constraints.split(" / ").map(|line| format!("<li><var>{line}</var></li>")));
    let block = |heading: &str, lines: &str| format!("<h3>{heading}</h3><pre>{}\n</pre>", lines.replace(" / ", "\n"));
    let sample = |(number, [input, output]): (usize, &[&str; 2])| {
        block(&format!("Sample Input {number}"), input) + &block(&format!("Sample Output {number}"), output)
    };
    format!(
        "<h3>Problem Statement</h3><p>Pick a number.</p><h3>Constraints</h3><ul>{items}</ul>{}\
         <h3>Output</h3><p>{output}</p>{}",
        block("Input", format),
        String::from_iter((1..).zip(samples).map(sample))
    )
}

fn largest(constraints: &str) -> String {
    page(constraints, LIST, "Print the largest.", &[["3 / 4 9 2", "9"]])
}

fn desk(page: &str, answer: &str) -> Desk {
    let generator = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 6)\nprint(n)\n\
                     print(*[random.randint(-9, 9) for _ in range(n)])\n";
    let [answer, brute] = [answer, RIGHT].map(|body| format!("{READ}{body}\n"));
    Desk::with(&[("page.html", page), ("sol.py", &answer), ("brute.py", &brute), ("gen.py", generator)])
}

fn result(desk: &Desk, flags: &str) -> Value {
    desk.run(&format!("check sol.py --against brute.py {flags} {QUICK} --json")).result()
}

fn from_page(desk: &Desk) -> Value {
    result(desk, "--statement page.html")
}

fn failure(result: &Value) -> (&str, &str) {
    (result["verdict"].as_str().unwrap(), result["failure"]["input"]["stdin"].as_str().unwrap_or_default())
}

fn a_generator_gets_its_seeds_in_order() {
    let desk = desk("", "print(a[0] + (a[0] == 1 or a[0] == 12))");
    desk.write("gen.py", "import sys\nprint(1)\nprint(sys.argv[1])\n");
    let found = result(&desk, "--generator gen.py");
    assert_eq!((failure(&found), &found["cases"]), (("wrong-answer", "1\n1\n"), &json!(1)));
}

fn a_failing_input_is_shown_saved_and_run_again() {
    let desk = desk("", WRONG_IF_NEGATIVE);
    desk.write("sol.fail.in", "mine");
    let shown = ["input     1\n              -", "got       0"];
    let ran = desk.run("check sol.py --against brute.py --generator gen.py").expect(1, &shown);
    assert!(ran.stdout.contains("The input is in sol.fail2.in.") && desk.read("sol.fail.in") == "mine");
    assert!(desk.read("sol.fail2.in").starts_with("1\n-"));
    desk.run(ran.stdout.split_once("Again: judge ").unwrap().1).expect(1, &shown);
    desk.run("run brute.py '2\n5 7' --against brute.py").expect(0, &["output    7"]);
}

fn programs_of_no_known_format_get_no_input() {
    let desk = desk("", &format!("def gcd(x, y):\n    return gcd(y, x % y) if y else x\n{WRONG_IF_NEGATIVE}"));
    desk.write("brute.py", desk.read("sol.py").replace(WRONG_IF_NEGATIVE, RIGHT));
    desk.run("check sol.py --against brute.py").expect(2, &["nothing says what they read", "--generator"]);
    desk.write("tests/1.in", "2\n-3 -1\n");
    assert_eq!(failure(&result(&desk, "--cases tests")), ("wrong-answer", "2\n-3 -1\n"));
}

fn a_shared_method_is_compared_on_a_folder_of_cases() {
    let file = |output: &str| {
        format!(
            "class Solution:\n    def f(self, n: int) -> int:\n        return {output}\n\n\
             if __name__ == '__main__':\n    print(Solution().f(int(input())))\n"
        )
    };
    let desk = Desk::with(&[("a.py", &file("n + 1")), ("b.py", &file("n")), ("tests/1.in", "4\n")]);
    let found = desk.run("check a.py --against b.py --cases tests --json").result();
    assert_eq!((&found["verdict"], &found["failure"]["input"]), (&json!("wrong-answer"), &json!({"n": 4})));
}

fn a_generator_that_breaks_the_page_is_named() {
    let desk = desk(&largest(r"1 \leq N \leq 50 / 0 \leq A_i \leq 100"), WRONG_IF_NEGATIVE);
    desk.run(&format!("check sol.py --against brute.py --statement page.html --generator gen.py {QUICK}"))
        .expect(0, &["The generator's input for the seed", "it breaks the constraint 0 <= A[i] <= 100"]);
}

fn a_failing_generator_blames_nobody() {
    let desk = desk("", RIGHT);
    desk.write("gen.py", "import sys\nprint(int(sys.argv[2]))\n");
    desk.run("check sol.py --against brute.py --generator gen.py").expect(2, &["the generator fails", "IndexError"]);
    desk.write("gen.py", "import sys\nprint(sys.argv[1])\n");
    desk.run("check sol.py --against brute.py --generator gen.py").expect(2, &["the reference fails on the input"]);
}

fn a_page_needs_no_generator() {
    assert_eq!(failure(&from_page(&desk(&largest(BOUNDS), WRONG_IF_NEGATIVE))), ("wrong-answer", "1\n-1\n"));
    let found = from_page(&desk(&largest(BOUNDS), "print(sorted(a)[-1])"));
    assert!(found["verdict"] == "accepted" && found["cases"].as_u64() > Some(48), "{found}");
}

fn an_unread_format_runs_only_the_samples() {
    let desk = desk(&page(BOUNDS, "N M / A_1", "Print it.", &[["3 / 4 9 2", "9"]]), WRONG_IF_NEGATIVE);
    desk.run("check sol.py --against brute.py --statement page.html")
        .expect(0, &["accepted on 1 case", "the format of the input is not known"]);
}

fn what_one_test_leaves_to_the_next_is_found() {
    let desk = Desk::with(&[
        (
            "p/problem.toml",
            "format = 1\ninput = ['T cases:', 'X']\nconstraints = ['1 <= T <= 9', '1 <= X <= 9']\nreference = 'b.py'",
        ),
        ("p/b.py", "for _ in range(int(input())):\n    print(input())\n"),
        ("sol.py", "best = 0\nfor _ in range(int(input())):\n    best = max(best, int(input()))\n    print(best)\n"),
    ]);
    let found = desk.run("check sol.py --problem p --json").result();
    assert_eq!(failure(&found), ("wrong-answer", "2\n2\n1\n"));
}

fn a_folder_keeps_the_layout_and_the_generator() {
    let desk = desk(&largest(BOUNDS), WRONG_IF_NEGATIVE);
    desk.run("new p --statement page.html --reference brute.py --generator gen.py").expect(0, &["A[N]", "passes"]);
    std::fs::remove_file(desk.path("gen.py")).unwrap();
    desk.run("check sol.py --problem p").expect(1, &["-1", "counterexamples.jsonl"]);
    desk.run("show p").expect(0, &["Input\n  N\n  A[N]", "-100 <= A[i] <= 100"]);
    desk.run("gen p --count 30 --out suite.jsonl").expect(0, &[]);
    desk.run("check brute.py --problem p --cases suite.jsonl").expect(0, &["30 cases"]);
    desk.write("p/problem.toml", desk.read("p/problem.toml").replace("-100 <=", "0 <="));
    desk.run(&format!("check sol.py --problem p {QUICK}")).expect(0, &["accepted"]);
    desk.write("p/problem.toml", desk.read("p/problem.toml").replace("\"A[N]\",", "\"A[M]\","));
    desk.run("check sol.py --problem p").expect(2, &["problem.toml", "M is no integer that has been read before"]);
}

fn an_assumption_sees_the_layouts_names() {
    let desk = desk(&largest(&format!("{BOUNDS} / A is fair.")), WRONG_IF_NEGATIVE);
    desk.run("check sol.py --against brute.py --statement page.html").expect(1, &["differs", "over N, A;"]);
    assert_eq!(result(&desk, "--statement page.html --assume 'max(A) >= 0'")["verdict"], "accepted");
    assert_eq!(failure(&result(&desk, "--statement page.html --assume 'N > 1'")), ("wrong-answer", "2\n-1 -1\n"));
    // The user's generator makes only valid inputs.
    assert_eq!(result(&desk, "--statement page.html --generator gen.py")["verdict"], "wrong-answer");
}

fn only_a_refusal_is_firm_among_several_outputs() {
    let output = "Print a positive item, or -1. If there are several, print any of them.";
    let page = page(BOUNDS, LIST, output, &[["1 / 4", "4"], ["1 / 0", "-1"]]);
    let verdict = |answer: &str| {
        let desk = desk(&page, &format!("print(next((x for x in {answer} if x > 0), -1))"));
        desk.write("brute.py", format!("{READ}print(next((x for x in a if x > 0), -1))"));
        from_page(&desk)["verdict"].clone()
    };
    assert_eq!(["a[::-1]", "a[:1]"].map(verdict), ["differs", "wrong-answer"]);
}

fn a_limit_that_pypy_may_keep_is_in_doubt() {
    let verdict = |slow_from: u32, flags: &str| {
        let page = largest(r"1 \leq N \leq 800 / 0 \leq A_i \leq 9");
        let desk = desk(&page, &format!("while n >= {slow_from}:\n    pass\n{RIGHT}"));
        desk.run("new p --statement page.html --reference brute.py").expect(0, &[]);
        desk.write("p/problem.toml", desk.read("p/problem.toml") + "[limits]\ntime = '40ms'\n");
        let found = desk.run(&format!("check sol.py --problem p {QUICK} {flags} --json")).result();
        let again = found["failure"]["replay"].as_str().unwrap().strip_prefix("judge ").unwrap();
        assert_eq!(desk.run(&format!("{again} --json")).result()["verdict"], found["verdict"]);
        found["verdict"].clone()
    };
    assert_eq!(
        [verdict(700, ""), verdict(50, ""), verdict(700, "--time-limit 200ms")],
        ["differs", "time-limit", "time-limit"]
    );
}

fn an_interactive_page_needs_an_interactor() {
    let desk = desk(&largest(BOUNDS).replace("Pick a number.", "This is an interactive task."), RIGHT);
    desk.run("check sol.py --statement page.html").expect(2, &["interactive", "--interactor"]);
}

fn a_page_beside_a_program_is_found() {
    let desk = desk("", "print(a[0])");
    desk.write("sol.html", largest(BOUNDS));
    desk.run("check sol.py").expect(1, &["from sol.html", "expected  9"]);
}

fn undefined_behaviour_fails_only_where_it_shows() {
    let desk = desk(&largest(r"1 \leq N \leq 50 / 0 \leq A_i \leq 100"), RIGHT);
    let check = |start: &str, step: &str| {
        let head = "#include <cstdio>\nint main() {\nint n, x; scanf(\"%d\", &n);\n";
        let each = format!("while (n--) {{ scanf(\"%d\", &x); {step} }}");
        desk.write("sol.cpp", format!("{head}{start}\n{each}\nprintf(\"%d\\n\", best);\n}}\n"));
        desk.run(&format!("check sol.cpp --against brute.py --statement page.html {QUICK}"))
    };
    check("int best = 0; volatile int unused = 1;", "unused = unused * 1000; if (x > best) best = x;")
        .expect(0, &["Another compiler may make it fail", "undefined on line 5"]);
    check("int best = 0; static char unset;", "if (x > best) best = x + unset;").expect(0, &["accepted"]);
    check("int best = 0; char unset[4096];", "if (x > best) best = x + ((volatile char *)unset)[9];").expect(1, &[]);
}

fn an_overflow_needs_no_reference() {
    let sums = page(r"1 \leq N \leq 50 / 1 \leq A_i \leq 10^9", LIST, "Print the sum.", &[["3 / 4 9 2", "15"]]);
    let desk = desk(&sums, RIGHT);
    let check = |step: &str, printed: &str| {
        let head = "#include <cstdio>\nint main() {\nint n, x; scanf(\"%d\", &n);\nvolatile int narrow = 0;";
        let each = format!("volatile long long wide = 0, other = 1;\nwhile (n--) {{ scanf(\"%d\", &x); {step} }}");
        desk.write("sol.cpp", format!("{head}{each}\nprintf(\"%lld\\n\", (long long){printed});\n}}\n"));
        desk.run(&format!("check sol.cpp --statement page.html {QUICK}"))
    };
    let both = "narrow = narrow + x; wide = wide + x;";
    check(both, "narrow").expect(1, &["sol.cpp:5: wrong answer", "once each int is a long long"]);
    check(both, "wide").expect(0, &["Another compiler may make it fail"]);
    check("other = other * x; wide = wide + x;", "wide").expect(1, &["sol.cpp:5: differs", "runs on past"]);
}

fn a_loop_over_subsets_that_overflows_blames_nobody() {
    let desk = desk(&largest(r"1 \leq N \leq 33 / 1 \leq A_i \leq 100"), RIGHT);
    let brute = "#include <cstdio>\nint main() {\nint n, a[40], best = 0; scanf(\"%d\", &n);\n\
                 for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n\
                 for (int m = 0; m < (1 << n); m++) for (int i = 0; i < n; i++) if (m >> i & 1 && a[i] > best) best = a[i];\n\
                 printf(\"%d\\n\", best);\n}\n";
    desk.write("brute.cpp", brute);
    let check = || desk.run(&format!("check sol.py --against brute.cpp --statement page.html {QUICK}"));
    check().expect(0, &["too large for the reference"]);
    desk.write("sol.py", format!("{READ}print(max(a[:5]))\n"));
    check().expect(1, &["wrong answer"]);
}

/// Its sample has the tests 3 and 4.
fn page_of_tests(output: &str, shown: &str) -> String {
    page(r"1 \leq T \leq 9 / 1 \leq X \leq 99", r"T / case_1 / \vdots / case_T", output, &[["2 / 3 / 4", shown]])
        .replace("<h3>Output", "<p>Each case is given in the following format:</p><pre>X\n</pre><h3>Output")
}

fn a_refusal_among_a_samples_tests_is_firm() {
    let page = page_of_tests("Print a proper divisor of X, or -1. If there are several, print any of them.", "-1 / 2");
    let answer = |divisors: &str| {
        format!(
            "for _ in range(int(input())):\n    x = int(input())\n    print(next((d for d in {divisors} if x % d == 0), -1))\n"
        )
    };
    let verdict = |divisors: &str| {
        let desk =
            Desk::with(&[("page.html", &page), ("sol.py", &answer(divisors)), ("brute.py", &answer("range(2, x)"))]);
        from_page(&desk)["verdict"].clone()
    };
    assert_eq!(["range(x - 1, 1, -1)", "[2]"].map(verdict), ["differs", "wrong-answer"]);
}

fn a_test_must_not_lean_on_the_one_before() {
    let judged = |shown: &str, reset: &str, printed: &str| {
        let answer = format!(
            "best = 0\nfor case in range(int(input())):\n    {reset}\n    best = max(best, int(input()))\n    print({printed})\n"
        );
        Desk::with(&[("page.html", &page_of_tests("", shown)), ("sol.py", &answer)])
            .run(&format!("check sol.py --statement page.html {QUICK}"))
    };
    judged("3 / 4", "pass", "best").expect(1, &["wrong answer", "not reset between tests", "--expected"]);
    judged("3 / 4", "best = 0", "best").expect(0, &[]);
    judged("1 3 / 2 4", "best = 0", "case + 1, best").expect(0, &[]);
}

fn a_far_difference_is_shown() {
    let lines = |last| format!("for line in range(90):\n    print({last} if line == 49 else line)\n");
    let desk = Desk::with(&[("sol.py", &lines("'no'")), ("brute.py", &lines("'yes'")), ("tests/1.in", "1\n")]);
    desk.run("check sol.py --against brute.py --problem stdin --cases tests")
        .expect(1, &["from line 50:", " yes\n", " no\n"]);
}
