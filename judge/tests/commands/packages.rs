//! `judge import` of ICPC packages, and of the files of Competitive Companion and CPH.

use std::fs::File;

use libtest_mimic::Trial;

use crate::checkers::{BISECTING, HALVES, ICPC_CHECKER, ONE_AND_REST, ZERO_AND_ALL, counting, icpc_interactor};
use crate::support::Desk;

pub fn trials() -> Vec<Trial> {
    crate::trials![&["python3"];
        a_package_is_one_problem_with_its_groups_flags_and_answers,
        a_package_brings_its_output_validator,
        an_interactive_package_is_verified,
        a_statement_gives_a_layout_only_if_every_test_obeys_it,
        a_bad_package_is_refused_and_leaves_nothing,
        the_files_of_companion_and_cph_are_problems,
    ]
}

fn a_package_is_one_problem_with_its_groups_flags_and_answers() {
    let third = |format: &str| format!("n = int(input())\nprint('THIRD', f'{{n / 3:{format}}}')\n");
    let desk = Desk::with(&[
        ("p/problem.yaml", "name: Thirds\nlimits:\n  memory: 300\n"),
        ("p/.timelimit", "0.1\n"),
        ("p/data/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.01\n"),
        ("p/data/sample/1.in", "1\n"),
        ("p/data/sample/1.ans", "third 0.333333333\n"),
        ("p/data/secret/fine/testdata.yaml", "output_validator_flags: float_tolerance 1e-6\n"),
        ("p/data/secret/fine/deep/1.in", "20\r\n"),
        ("p/data/secret/fine/deep/1.ans", "third 6.666666667\n"),
        ("p/data/secret/odd.ans", "0\n"),
        ("p/data/invalid_input/1.in", "x\n"),
        ("p/submissions/accepted/a.py", &third(".7f")),
        ("p/submissions/accepted/a.cs", "class A {}"),
        ("p/submissions/accepted/old.py", "print 'third', input() / 3.0\n"),
        ("p/submissions/wrong_answer/a.py", &third(".3f")),
        (
            "p/submissions/time_limit_exceeded/slow.py",
            "for _ in range(10**9 * (int(input()) > 1)):\n    pass\nprint(0)\n",
        ),
        ("p/submissions/run_time_error/crash.py", "print(int(input()) // 0)\n"),
        ("p/submissions/rejected/mute.py", "input()\n"),
    ]);
    desk.write("p/data/secret/odd.in", b"\xff\n");
    desk.run("import p out").expect(0, &["out/p · 2 cases", "not UTF-8: secret/odd", "C#", "Python 2"]);
    let manifest = desk.read("out/p/problem.toml");
    assert!(["Thirds", "100ms", "307200KiB"].iter().all(|it| manifest.contains(it)), "{manifest}");
    assert!(desk.read("out/p/cases.jsonl").contains(r"20\r\n"));
    desk.run("verify out/p").expect(0, &["1 of 1 solution accepted · 4 of 4 known mistakes caught"]);
    desk.run("check p/submissions/wrong_answer/a.py --problem out/p").expect(1, &["6.667, not 6.666666667"]);
    desk.write("out/p/problem.toml", manifest.replace("[limits]", "[limits]\npython_time = '250ms'"));
    desk.run("run out/p:slow 20").expect(1, &["after 250 ms"]);
}

fn a_package_brings_its_output_validator() {
    let flagged = format!("import sys\nassert sys.argv[4:] == ['least', '1']\n{ICPC_CHECKER}");
    let desk = Desk::with(&[
        ("all/old/problem.yaml", "validation: custom\nvalidator_flags: least 1\n"),
        ("all/old/output_validators/split.py", &flagged),
        ("all/new/problem.yaml", "problem_format_version: 2023-07-draft\nname: {en: Split}\nconstants: {least: 1}\n"),
        ("all/new/data/secret/test_group.yaml", "output_validator_args: [least, 1]\n"),
        ("all/new/output_validator/split.py", &flagged.replace("< 1", "< {{least}}")),
    ]);
    for package in ["all/old", "all/new"] {
        for (name, text) in [
            ("data/secret/1.in", "4\n"),
            // Only the validator reads it, so it need be no output.
            ("data/secret/1.ans", "possible\n"),
            ("submissions/accepted/halves.py", HALVES),
            ("submissions/accepted/other.py", ONE_AND_REST),
            ("submissions/wrong_answer/zero.py", ZERO_AND_ALL),
        ] {
            desk.write(&format!("{package}/{name}"), text);
        }
    }
    desk.run("import all out").expect(0, &["Imported 2 of 2", "is derived"]);
    desk.run("verify out/old out/new").expect(0, &["4 of 4 solutions accepted · 2 of 2 known mistakes caught"]);
}

fn an_interactive_package_is_verified() {
    let desk = Desk::with(&[
        ("guess/problem.yaml", "problem_format_version: 2023-07-draft\ntype: [pass-fail, interactive]\n"),
        ("guess/domjudge-problem.ini", "name = 'Guess'\ntimelimit='2'\n"),
        ("guess/output_validator/interactor.py", &icpc_interactor()),
        ("guess/data/sample/1.interaction", "<100\n>50\n<=\n"),
        ("guess/data/secret/1.in", "1\n"),
        ("guess/data/secret/2.in", "100\n"),
        ("guess/data/secret/2.ans", ""),
        ("guess/submissions/accepted/bisect.py", BISECTING),
        ("guess/submissions/wrong_answer/count.py", &counting()),
        ("guess/submissions/run_time_error/crash.py", "print(int(input()) // 0)\n"),
    ]);
    desk.run("import guess out").expect(0, &["2 cases"]);
    assert!(desk.read("out/guess/problem.toml").contains("time = \"2s\""));
    desk.run("verify out/guess").expect(0, &["1 of 1 solution accepted · 2 of 2 known mistakes caught"]);
}

fn a_statement_gives_a_layout_only_if_every_test_obeys_it() {
    let statement = "\\problemname{Twice}\n% a remark\nDouble a number.\n\\section*{Input}\n\
        The input consists of a single integer $N$ ($1 \\le N \\le 9$).\n\\section*{Output}\nOutput one integer, $2N$.\n";
    let desk = Desk::with(&[
        ("twice/problem.yaml", "# Nothing but defaults.\n"),
        ("twice/problem_statement/problem.en.tex", statement),
        ("twice/input_validators/validate.py", "import sys\nassert int(input()) != 4\nsys.exit(42)\n"),
        ("twice/data/sample/1.in", "2\n"),
        ("twice/data/sample/1.ans", "4\n"),
        ("twice/submissions/accepted/right.py", "print(2 * int(input()))\n"),
        ("twice/submissions/accepted/lucky.py", "n = int(input())\nprint(2 * n if n < 4 else 0)\n"),
    ]);
    desk.run("import twice out").expect(0, &["Inputs are generated too"]);
    assert!(desk.read("out/twice/statement.md").starts_with("# Twice\n\nDouble a number.\n\n## Input\n"));
    desk.run("verify out/twice").expect(0, &["2 of 2 solutions accepted"]);

    std::fs::remove_file(desk.path("twice/submissions/accepted/lucky.py")).unwrap();
    desk.run("import twice sound").expect(0, &[]);
    let result =
        desk.run("check out/twice/submissions/accepted/lucky.py --problem sound/twice --jobs 1 --json").result();
    assert_eq!(result["failure"]["input"]["stdin"], "5\n", "{result}");

    desk.write("twice/data/secret/1.in", "10\n");
    desk.write("twice/data/secret/1.ans", "20\n");
    desk.run("import twice wider").expect(0, &["input format is not used: secret/1"]);
}

fn a_bad_package_is_refused_and_leaves_nothing() {
    let desk = Desk::with(&[("p/data/secret/1.in", "1\n"), ("p/data/secret/1.ans", "1\n"), ("private", "1\n")]);
    let refused = |complaint: &str| {
        desk.run("import p out").expect(2, &[complaint]);
        assert!(!desk.path("out").exists());
    };
    for (settings, complaint) in [
        ("limits: [", "problem.yaml"),
        ("limits: {time_limit: -1}", "time limit must be"),
        ("type: multi-pass", "multi-pass"),
        ("validation: custom", "has none"),
        ("validator_flags: float_tolerance", "needs a tolerance"),
        (&"#".repeat(2 << 20), "larger than"),
    ] {
        desk.write("p/problem.yaml", settings);
        refused(complaint);
    }
    desk.write("p/problem.yaml", "");
    desk.write("p/data/secret/2.ans", "1\n");
    let input = desk.path("p/data/secret/2.in");
    File::create(&input).unwrap().set_len(300 << 20).unwrap();
    refused("256 MiB at most");
    std::fs::remove_file(&input).unwrap();
    std::os::unix::fs::symlink(desk.path("private"), &input).unwrap();
    refused("leads out of the package");
}

fn the_files_of_companion_and_cph_are_problems() {
    let task = r#"{"name": "A. Even", "url": "https://codeforces.com/contest/0/problem/A", "interactive": false,
        "memoryLimit": 256, "timeLimit": 1500, "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "tests": [{"input": "2\n", "output": "YES\n"}, {"id": 7, "input": "3", "output": "NO"}]}"#;
    let desk = Desk::with(&[
        ("work/.cph/.a.py_0f3c.prob", task),
        ("work/package.json", "{}"),
        ("work/a.py", "print('no' if int(input()) % 2 else 'yes')\n"),
        ("always.py", "input()\nprint('YES')\n"),
        ("task.json", task),
        ("cut.json", &task[..150]),
    ]);
    desk.run("import work out").expect(0, &["out/a-even · 2 cases", "Imported 1 of 1"]);
    assert!(desk.read("out/a-even/problem.toml").contains("1s 500ms"));
    desk.run("check work/a.py --problem out/a-even").expect(0, &["accepted"]);
    desk.run("check always.py --problem task.json").expect(1, &["wrong answer"]);
    desk.run("check always.py --problem stdin --cases task.json").expect(1, &["wrong answer"]);
    desk.run("import cut.json out").expect(2, &["no problem of Competitive Companion", "line 2"]);
}
