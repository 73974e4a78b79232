//! How fast `judge check` is, each figure beside its peer. Name some of the sections to run only those.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use support::{answer, document, is_selected, judge, medians, python, quoted, report, time};

const DOMAIN: u32 = 180_601;

fn main() {
    let sections: [(&str, fn()); 8] = [
        ("bare-loop", bare_loop),
        ("lists", lists),
        ("wrong-answer", wrong_answer),
        ("languages", languages),
        ("changed-cpp", changed_cpp),
        ("memory", memory),
        ("large-inputs", large_inputs),
        ("online-judge-tools", online_judge_tools),
    ];
    sections.into_iter().filter(|(name, _)| is_selected(name)).for_each(|(_, section)| section());
}

/// The time that the default check of a right answer takes, which must cover the whole domain.
fn whole_domain(name: &str) -> impl FnMut() -> Duration {
    let path = answer(name);
    assert_eq!(document(judge().arg("check").arg(&path))["results"][0]["cases"], DOMAIN, "{name}");
    move || time(judge().arg("check").arg(&path), 0)
}

fn bare_loop() {
    for (flag, name, aim) in [("-B", "a bare loop", "at most 1.1"), ("-BS", "a bare loop without site", "none")] {
        let mut bare = Command::new(python());
        bare.arg(flag).arg(answer("../peers/bare_loop.py")).env("PYTHONPATH", answer(""));
        let times = medians(31, whole_domain("formula.py"), || time(&mut bare, 0));
        report(&format!("Python formula on all inputs / {name}"), times, aim);
    }
}

/// A counted search runs the same inputs every time, so a copy of the answer can record them for the bare loop.
fn lists() {
    let recorder = answer("../peers/recorded.py");
    for name in ["largest-sum", "merged-intervals", "distinct-window", "anagram-groups", "tree-diameter"] {
        let (problem, folder) = (answer("lists").join(name), tempfile::tempdir().expect("a temporary folder"));
        let check = |answer: &Path| {
            let mut command = judge();
            command.arg("check").arg(answer).arg("--problem").arg(&problem);
            command.args(["--without", "all", "--count", "100000"]);
            command
        };
        let (plain, [copy, inputs]) =
            (problem.join("answer.py"), ["answer.py", "inputs"].map(|it| folder.path().join(it)));
        let source = fs::read_to_string(&plain).expect("the answer");
        fs::write(&copy, format!("{source}import recorded\nrecorded.record(Solution, {inputs:?})\n")).expect("a copy");
        fs::copy(&recorder, folder.path().join("recorded.py")).expect("a writable folder");
        time(check(&copy).args(["--sandbox", "off"]), 0);
        let cases = document(&mut check(&plain))["results"][0]["cases"].to_string();
        let bare = || {
            let printed =
                Command::new(python()).arg("-B").args([&recorder, &problem, &inputs]).output().expect("Python");
            let printed = String::from_utf8_lossy(&printed.stdout).into_owned();
            let (count, seconds) = printed.trim().split_once(' ').expect("a count and a time");
            assert_eq!(count, cases, "the bare loop has other inputs");
            Duration::from_secs_f64(seconds.parse().expect("a time"))
        };
        let times = medians(3, || time(&mut check(&plain), 0), bare);
        report(&format!("{name} on {cases} cases / a bare loop over the answer and the reference"), times, "at most 2");
    }
}

fn wrong_answer() {
    let python = python();
    let check = || time(judge().arg("check").arg(answer("wrong.py")), 1);
    // Start-up varies greatly with the packages that `site` finds, so the figure is given without it too.
    for (flags, aim) in [(&["-c"][..], "at most 5"), (&["-S", "-c"], "none")] {
        let times = medians(31, check, || time(Command::new(&python).args(flags).arg("pass"), 0));
        report(&format!("wrong Python answer to its counterexample / python {} pass", flags.join(" ")), times, aim);
    }
}

fn languages() {
    for extension in ["js", "ts", "java", "cpp", "c", "go", "rs"] {
        let name = format!("formula.{extension}");
        report(
            &format!("{name} / formula.py"),
            medians(11, whole_domain(&name), whole_domain("formula.py")),
            "at most 3",
        );
    }
}

fn changed_cpp() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (file, source) =
        (folder.path().join("changed.cpp"), fs::read_to_string(answer("formula.cpp")).expect("the answer"));
    let check = || {
        let now = std::time::SystemTime::now();
        fs::write(&file, format!("{source}int main() {{}} // {now:?}\n")).expect("a writable folder");
        time(judge().arg("check").arg(&file), 0)
    };
    let compile = || time(Command::new("g++").arg("-O2").arg(&file).arg("-o").arg(folder.path().join("plain")), 0);
    report("changed C++ file, built and judged / g++ -O2", medians(7, check, compile), "at most 0.5");
}

/// The peak memory of the judge's own process, in MiB, and what it printed.
fn own_memory(command: &mut Command) -> (f64, serde_json::Value) {
    let mut child = command.arg("--json").stdout(Stdio::piped()).spawn().expect("the judge starts");
    let mut peak = 0.0;
    while child.try_wait().expect("the judge can be waited for").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = kibibytes.unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    let printed = child.wait_with_output().expect("the judge has ended").stdout;
    (peak / 1024.0, serde_json::from_slice(&printed).expect("a document"))
}

fn memory() {
    for budget in ["1s", "10s"] {
        let (peak, document) = own_memory(judge().args(["check", "grid-target:reverse-reduction", "--budget", budget]));
        println!(
            "the judge's own memory over {} cases: {peak:.0} MiB (aim: under 100)",
            document["results"][0]["cases"]
        );
    }
}

fn large_inputs() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let settings = fs::read_to_string(answer("growth/problem.toml")).expect("the problem");
    fs::copy(answer("growth/constant.py"), folder.path().join("constant.py")).expect("a writable folder");
    let [small, large] = ["10^5", "10^6"].map(|most| {
        fs::write(folder.path().join("problem.toml"), settings.replace("10^4", most)).expect("a writable folder");
        let check = || {
            let mut command = judge();
            command
                .arg("check")
                .arg(answer("growth/linear.py"))
                .arg("--problem")
                .arg(folder.path())
                .args(["--budget", "0s"]);
            command
        };
        (own_memory(&mut check()).0, time(&mut check(), 0))
    });
    report("core suite with 10^6 elements / with 10^5", [large.1, small.1], "about 10 or less");
    println!("  the judge's own memory: {:.0} MiB / {:.0} MiB", large.0, small.0);
}

/// The same answers on the same suite. Its tool runs only whole programs, so it gets each with a few lines added.
fn online_judge_tools() {
    const CASES: u32 = 200;
    if which::which("oj").is_err() {
        return println!("online-judge-tools: skipped, since oj is not on PATH");
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [suite, program, binary] = ["suite", "main", "binary"].map(|name| folder.path().join(name));
    time(
        judge().args(["gen", "knight-moves", "--format", "oj", "--count", &CASES.to_string(), "--out"]).arg(&suite),
        0,
    );
    let write = |extension: &str, main: &str| {
        let source = fs::read_to_string(answer("formula").with_extension(extension)).expect("the answer");
        fs::write(program.with_extension(extension), source + main).expect("a writable folder");
        program.with_extension(extension)
    };
    let script = write("py", "\nprint(Solution().minKnightMoves(*map(int, input().split())))\n");
    let source =
        write("cpp", "int main() { int x, y; cin >> x >> y; cout << Solution().minKnightMoves(x, y) << endl; }\n");
    time(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&binary), 0);
    for (name, command) in
        [("formula.py", format!("{} {}", quoted(&python()), quoted(&script))), ("formula.cpp", quoted(&binary))]
    {
        let theirs = || time(Command::new("oj").args(["test", "--jobs", "2", "-c", &command, "-d"]).arg(&suite), 0);
        let [theirs, ours] =
            medians(3, theirs, || time(judge().arg("check").arg(answer(name)).arg("--cases").arg(&suite), 0));
        report(&format!("{name} on {CASES} cases, online-judge-tools / judge"), [theirs, ours], "more than 1");
        report(
            "  for one case, when the judge runs all inputs",
            [theirs / CASES, whole_domain(name)() / DOMAIN],
            "more than 1",
        );
    }
}
