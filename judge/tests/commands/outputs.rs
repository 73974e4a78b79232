//! How results are shown.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::answers::{PYTHON, knight};
use crate::support::{BINARY, Desk, Ran};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let without_tools = crate::trials![&[];
        colour_is_for_terminals, a_closed_pipe_ends_quietly, run_draws_the_path, the_catalogue_is_shown, the_library_judges,
    ];
    let with_python = crate::trials![PYTHON;
        a_folder_ends_with_a_summary, run_shows_prints, an_answers_text_stays_text, watch_judges_each_save,
    ];
    without_tools.into_iter().chain(with_python).collect()
}

fn colour_is_for_terminals() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = Desk::with(&[]).command("run knight-moves:bfs 1 2");
        Ran::of(command.current_dir("/").env_remove("NO_COLOR").envs(variables.to_vec()))
            .expect(0, &[])
            .stdout
            .contains('\x1b')
    };
    let forced = ("CLICOLOR_FORCE", "1");
    assert_eq!(
        [has_colour(&[]), has_colour(&[forced]), has_colour(&[forced, ("NO_COLOR", "1")])],
        [false, true, false]
    );
}

fn a_closed_pipe_ends_quietly() {
    for line in ["list", "check knight-moves:prune-at-zero", "verify knights-tour"] {
        let (desk, (_, writer)) = (Desk::with(&[]), std::io::pipe().unwrap());
        let ran = Ran::of(desk.command(line).stdout(writer));
        assert_eq!(ran.stderr, "", "{line}");
    }
}

fn run_draws_the_path() {
    let desk = Desk::with(&[]);
    desk.run("run grid-target:bfs '[1, 2, 5, 4]'").expect(0, &["(1,2) → (1,4) → (5,4)"]);
    assert_eq!(desk.run("run knight-moves:bfs -1 0 --json").result()["output"], 3);
}

fn the_catalogue_is_shown() {
    let desk = Desk::with(&[]);
    assert_eq!(
        desk.run("list --json").json()["problems"].as_array().unwrap().len(),
        judge_cases::Problem::builtin_ids().len()
    );
    desk.run("show knight-moves").expect(0, &["|x| + |y| <= 300", "x = 3, y = 3 → 2", "closed-form"]);
    desk.run("show knight-moves:closed-form").expect(0, &["pub fn min_knight_moves"]);
    desk.run("completions bash").expect(0, &["--time-limit"]);
}

fn the_library_judges() {
    let judge = judge::Judge::new(BINARY, judge::Options::default()).unwrap();
    let [report] = &judge.check(&["knight-moves:prune-at-zero"]).unwrap()[..] else { panic!("not one report") };
    assert_eq!(report.verdict, judge::Verdict::WrongAnswer);
    assert_eq!(report.failure.as_ref().unwrap().input.as_ref().unwrap().to_string(), "x = 1, y = 1");
    assert!(judge.verify("no-such-problem").is_err());
}

fn a_folder_ends_with_a_summary() {
    let desk = Desk::with(&[
        ("all/right.py", &knight("pass")),
        ("all/deep/wrong.py", &knight("return 9")),
        ("all/broken.py", "def minKnightMoves(x, y:\n"),
        ("all/util.py", "def double(x):\n    return 2 * x\n"),
        ("all/README.md", "# Answers\n"),
    ]);
    desk.run("check all --budget 0s --junit out.xml")
        .expect(1, &["1 accepted · 1 wrong answer · 1 compile error · 2 skipped"]);
    assert!(desk.read("out.xml").contains(r#"tests="5""#) && desk.read("out.xml").contains(r#"failures="2""#));
    desk.run("check absent.py all/right.py --budget 0s").expect(2, &["1 accepted · 1 error"]);
}

fn run_shows_prints() {
    let desk = Desk::with(&[("a.py", &(knight("print('at', x, y)") + "print('loading')\n"))]);
    let result = desk.run("run a.py 'y = 1, x = 2' --json").expect(0, &[]).result();
    assert_eq!([&result["output"], &result["expected"], &result["prints"]], [&json!(1), &json!(1), &json!("at 2 1\n")]);
}

fn an_answers_text_stays_text() {
    let desk = Desk::with(&[("it's.py", &knight(r"raise ValueError('\x1b[2J\x00</failure>')"))]);
    let mut command = desk.command(r#"check "it's.py" --junit out.xml"#);
    let ran = Ran::of(command.env("CLICOLOR_FORCE", "1")).expect(1, &[r"\u001b[2J\u0000", r"judge run 'it'\''s.py'"]);
    assert!(!ran.stdout.contains("\x1b[2J"));
    assert_eq!(desk.read("out.xml").matches("</failure>").count(), 1);
}

fn watch_judges_each_save() {
    let desk = Desk::with(&[("a.py", &knight("return 9"))]);
    let mut watcher = desk
        .command("check a.py --watch --json --budget 0s")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut documents = BufReader::new(watcher.stdout.take().unwrap()).lines().map_while(Result::ok);
    let first = documents.next();
    desk.write("a.py.new", knight("pass"));
    std::fs::rename(desk.path("a.py.new"), desk.path("a.py")).unwrap();
    let second = documents.next();
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(first.unwrap().contains("wrong-answer") && second.unwrap().contains("accepted"));
}
