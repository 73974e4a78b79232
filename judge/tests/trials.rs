//! Every problem with each of its solutions and mistakes, and every language with each of its fixtures.

mod support;

use std::path::{Path, PathBuf};

use judge_cases::Problem;
use libtest_mimic::Trial;
use serde_json::{Value, json};
use support::{Ran, judge, root, tools_of, trial};
use walkdir::WalkDir;

const EXTENSIONS: [&str; 8] = ["py", "js", "ts", "java", "cpp", "c", "go", "rs"];

fn main() {
    support::run(problems().chain(shapes()).chain(conformance()).chain(starters()).chain(overflows()).collect());
}

/// What lies exactly `depth` levels below `folder`.
fn below(folder: &str, depth: usize) -> impl Iterator<Item = PathBuf> {
    let walk = WalkDir::new(root().join(folder)).min_depth(depth).max_depth(depth).sort_by_file_name();
    walk.into_iter().map(|entry| entry.unwrap().into_path())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

fn check(answer: impl AsRef<Path>, options: &[&str]) -> Ran {
    Ran::of(judge().arg("check").arg(answer.as_ref()).arg("--json").args(options))
}

/// `verify` has the catalogue; each founding problem's answers are also checked as a user's would be.
fn problems() -> impl Iterator<Item = Trial> {
    let founding = Problem::builtins().into_iter().filter(|problem| problem.listing.number.is_none());
    let catalogue = trial("catalogue", &[], || drop(Ran::of(judge().arg("verify")).expect(0, &[])));
    let each = founding.flat_map(|Problem { id, solutions, mistakes, .. }| {
        assert!(mistakes.len() >= 6, "{id} has too few known mistakes");
        let solutions = solutions.into_iter().map(|solution| {
            let answer = format!("{id}:{}", solution.name);
            trial(format!("solution::{answer}"), &[], move || {
                drop(check(&answer, &["--budget", "50ms"]).expect(0, &[]))
            })
        });
        let mistakes = mistakes.into_iter().map(|mistake| {
            let answer = format!("{id}:{}", mistake.name);
            trial(format!("mistake::{answer}"), &[], move || {
                assert_eq!(check(&answer, &["--budget", "0s"]).result()["verdict"], json!(mistake.verdict));
            })
        });
        solutions.chain(mistakes).collect::<Vec<_>>()
    });
    [catalogue].into_iter().chain(each)
}

/// The files in `answers/` that say `expect: VERDICT [line N] [input JSON] [entries N] [problem ID] [memory SIZE]`.
fn shapes() -> impl Iterator<Item = Trial> {
    below("judge/tests/answers", 2).filter(|path| path.is_file()).filter_map(|path| {
        let text = judge_cases::text::read_file(&path).unwrap();
        let expectation = text.lines().take(8).find_map(|line| line.split_once("expect: "))?.1.to_owned();
        let language = name_of(path.parent()?);
        let name = format!("shape::{language}::{}", name_of(&path));
        Some(trial(name, tools_of(&language), move || meets(&path, expectation.trim_end_matches("*/"))))
    })
}

fn meets(answer: &Path, expectation: &str) {
    let words: Vec<&str> = expectation.split_whitespace().collect();
    let stated = |key: &str| words.iter().position(|word| *word == key).map(|position| words[position + 1]);
    let mut options = vec!["--budget", "30ms"];
    options.extend(stated("problem").iter().flat_map(|problem| ["--problem", problem]));
    options.extend(stated("memory").iter().flat_map(|size| ["--memory-limit", size]));
    let document = check(answer, &options).json();
    let results = document["results"].as_array().unwrap();
    assert_eq!(results.len().to_string(), stated("entries").unwrap_or("1"), "{document}");
    for result in results {
        let failure = &result["failure"];
        assert_eq!(result["verdict"], words[0], "{result}");
        if let Some(line) = stated("line") {
            assert_eq!(failure["line"].to_string(), line, "{result}");
        }
        if let Some(input) = stated("input") {
            let values: Value = failure["input"].as_object().unwrap().values().cloned().collect();
            assert_eq!(values.to_string(), input, "{result}");
        }
    }
}

/// Every language must be accepted on every conformance problem.
fn conformance() -> impl Iterator<Item = Trial> {
    below("judge/tests/conformance", 1).flat_map(|folder| {
        EXTENSIONS.map(|extension| {
            let folder = folder.clone();
            trial(format!("conformance::{}::{extension}", name_of(&folder)), tools_of(extension), move || {
                let answer = folder.join("answer").with_extension(extension);
                check(answer, &["--problem", folder.to_str().unwrap()]).expect(0, &[r#""verdict":"accepted""#]);
            })
        })
    })
}

/// A reference that overflows its stack has met too large an input, whereas any other crash makes it unusable.
fn overflows() -> impl Iterator<Item = Trial> {
    let c_family = "int f(int n) { volatile int kept = n; return n > 5000 ? f(n + 1) / kept : n; }";
    let references = [
        "import sys\nsys.setrecursionlimit(999)\ndef f(n): return f(n) if n > 5000 else n",
        "function f(n) { return n > 5000 ? f(n) + 1 : n; }",
        "function f(n: number): number { return n > 5000 ? f(n) + 1 : n; }",
        "class Solution { int f(int n) { return n > 5000 ? f(n) + 1 : n; } }",
        c_family,
        c_family,
        "func f(n int) int { if n > 5000 { return f(n) + 1 }; return n }",
        "fn f(n: i32) -> i32 { if n > 5000 { std::hint::black_box(f(n + 1)) / n } else { n } }",
    ];
    EXTENSIONS.into_iter().zip(references).map(|(extension, reference)| {
        trial(format!("overflow::{extension}"), tools_of(extension), move || {
            let manifest = "format = 1\nsignature = 'f(n: int) -> int'\nconstraints = ['0 <= n <= 5001']";
            let manifest = format!("{manifest}\nreference = 'f.{extension}'");
            let desk = support::Desk::with(&[("p/problem.toml", &manifest), (&format!("p/f.{extension}"), reference)]);
            desk.run("gen p").expect(0, &["cannot reach the largest inputs"]);
        })
    })
}

/// A starter file must be recognised as an answer, and not be a right one.
fn starters() -> impl Iterator<Item = Trial> {
    EXTENSIONS.into_iter().map(|extension| {
        trial(format!("starter::{extension}"), tools_of(extension), move || {
            let (desk, name) = (support::Desk::with(&[]), format!("answer.{extension}"));
            desk.write(&name, desk.run(&format!("show knights-tour --starter {extension}")).expect(0, &[]).stdout);
            let result = desk.run(&format!("check {name} --json")).expect(1, &[]).result();
            assert!(result["verdict"] == "wrong-answer" || result["verdict"] == "runtime-error", "{result}");
        })
    })
}
