//! Problem folders on disk.

use std::fs;

use judge_cases::statement::Statement;
use judge_cases::{Problem, Program};
use tempfile::TempDir;

use crate::signature;
use crate::statements::{PAGE, SIGNATURE};

const HEAD: &str = "format = 1\nsignature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 9']\n";

fn folder(files: impl IntoIterator<Item = (&'static str, impl AsRef<[u8]>)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.into_iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn a_written_problem_opens_as_itself() {
    let pasted = Statement::parse(PAGE).unwrap().problem("mine", signature(SIGNATURE)).problem;
    for problem in Problem::builtins().into_iter().chain([pasted]) {
        let folder = folder(problem.files(&["A note\nformat = 9".into()]).unwrap());
        let mut opened = Problem::open(folder.path()).unwrap();
        (opened.id, opened.folder) = (problem.id.clone(), None);
        assert_eq!(format!("{opened:#?}"), format!("{problem:#?}"));
    }
}

#[test]
fn programs_are_found_in_the_folder() {
    let manifest = format!("{HEAD}reference = 'a.py'\nchecker = {{ file = 'a.py', entry = 'check' }}");
    let folder = folder([("problem.toml", manifest.as_str()), ("a.py", "")]);
    let problem = Problem::open(&folder.path().join("problem.toml")).unwrap();
    let file =
        |entry: Option<&str>| Some(Program::File { path: folder.path().join("a.py"), entry: entry.map(Into::into) });
    assert_eq!((problem.reference, problem.comparison.checker), (file(None), file(Some("check"))));
}

#[test]
fn a_fault_in_the_manifest_is_shown_with_its_line() {
    for (rest, message) in [
        ("tolerence = 1.0", ":4: unknown field `tolerence`"),
        ("order = 'sorted'", ":4: unknown variant `sorted`"),
        ("tolerance = -1.0", ":4: the tolerance must be 0 or more"),
        ("size = 'm'", ":4: the size `m` is not a number"),
        ("\nreference = 'absent.py'", ":5: the problem's folder has no file absent.py"),
        ("[limits]\ntime = '2'", ":5: `2` is not a time limit"),
        ("[limits]\nmemory = '256'", ":5: `256` is not a memory limit"),
        ("[[solutions]]\nname = 'a'", ":5: give either `builtin`, or `file`"),
        (
            "[[solutions]]\nname = 'a'\nbuiltin = 'x:a'\nrange = ['n is small']",
            ":7: the range `n is small` cannot be read",
        ),
        ("title = 'unclosed", ":4: "),
        ("title = “Mine”", ":4: string values must be quoted, expected literal string; retype"),
    ] {
        let error = Problem::open(folder([("problem.toml", format!("{HEAD}{rest}"))]).path()).unwrap_err().to_string();
        assert!(error.contains(&format!("problem.toml{message}")), "{error}");
    }
}

#[test]
fn a_newer_format_is_refused_before_its_keys_are() {
    let error = Problem::open(folder([("problem.toml", "novelty = 1\nformat = 2")]).path()).unwrap_err();
    assert_eq!((error.line, error.cause.starts_with("this is format 2")), (Some(2), true));
}

#[test]
fn an_invalid_case_is_an_error_but_an_outdated_counterexample_is_not() {
    let cases = "{\"input\": {\"n\": 1}}\n{\"input\": {\"n\": 10}}\n";
    let error = Problem::open(folder([("problem.toml", HEAD), ("cases.jsonl", cases)]).path()).unwrap_err();
    assert!(error.to_string().ends_with("cases.jsonl:2: n = 10 breaks the constraint `0 <= n <= 9`"), "{error}");
    let problem = Problem::open(folder([("problem.toml", HEAD), ("counterexamples.jsonl", cases)]).path()).unwrap();
    assert_eq!(Vec::from_iter(problem.cases.iter().map(|case| case.tags.join(" "))), ["counterexample"]);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = folder([("problem.toml", HEAD)]);
    fs::File::create(folder.path().join("cases.jsonl")).unwrap().set_len(1 << 30).unwrap();
    assert!(Problem::open(folder.path()).unwrap_err().cause.contains("limit of 256.0 MiB"));
}
