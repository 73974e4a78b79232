//! Runs the recipes of `automation.md` as their hosts would.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use regex::Regex;
use serde_json::Value;

use crate::support::root;
use crate::{examples, shell};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![&["python3", "git", "bash"];
        the_task_finds_the_line, the_hook_refuses_a_wrong_answer, the_job_marks_the_line
    ]
}

const WRONG: &str = "practice/0125-valid-palindrome.py";

fn recipe(tag: &str) -> String {
    let page = fs::read_to_string(root().join("docs/automation.md")).unwrap();
    page.split("```").find_map(|block| block.strip_prefix(tag)?.strip_prefix('\n')).unwrap().to_owned()
}

fn the_task_finds_the_line() {
    let task = serde_json::from_str::<Value>(&recipe("json")).unwrap()["tasks"][0].take();
    let (desk, pattern) = (examples(), &task["problemMatcher"]["pattern"]);
    let file = desk.path("depth.py").display().to_string();
    let words = [&task["command"]].into_iter().chain(task["args"].as_array().unwrap());
    let words = Vec::from_iter(words.map(|word| word.as_str().unwrap().replace("${file}", &file)));
    let said = shell(&desk, &shlex::try_join(words.iter().map(String::as_str)).unwrap()).expect(1, &[]).stdout;
    let matcher = Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();
    let parts = |found: regex::Captures<'_>| {
        ["file", "line", "message"].map(|part| found[pattern[part].as_u64().unwrap() as usize].to_owned())
    };
    let problems = Vec::from_iter(said.lines().filter_map(|line| matcher.captures(line)).map(parts));
    assert_eq!(problems, [[&*file, "6", "runtime error: root = [0,0]"]]);
}

fn the_hook_refuses_a_wrong_answer() {
    let desk = examples();
    shell(&desk, "git init").expect(0, &[]);
    desk.write(".git/hooks/pre-commit", recipe("bash"));
    fs::set_permissions(desk.path(".git/hooks/pre-commit"), fs::Permissions::from_mode(0o755)).unwrap();
    let git = "git -c user.name=t -c user.email=t@example.com -c core.hooksPath=.git/hooks -c commit.gpgsign=false";
    let commit = |file: &str| shell(&desk, &format!("git add {file} && {git} commit -m answer"));
    commit("largest.txt").expect(0, &[]);
    commit("practice/0070-climbing-stairs.py").expect(0, &["accepted"]);
    commit(WRONG).expect(1, &[&format!("{WRONG}:2: wrong answer")]);
}

fn the_job_marks_the_line() {
    let workflow: Value = serde_saphyr::from_str(&recipe("yaml")).unwrap();
    let last = workflow["jobs"]["judge"]["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["shell"], "bash");
    let desk = examples();
    desk.write("step.sh", last["run"].as_str().unwrap());
    desk.write("summary", "");
    let step = || shell(&desk, "GITHUB_STEP_SUMMARY=summary bash --noprofile --norc -eo pipefail step.sh");
    step().expect(1, &[&format!("\n::error file={WRONG},line=2::wrong answer")]);
    assert!(desk.read("summary").contains("| wrong answer |"));
    fs::remove_file(desk.path(WRONG)).unwrap();
    step().expect(0, &[]);
}
