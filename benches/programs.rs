//! How many tries a second a stress test of whole programs makes, against the usual shell loop and online-judge-tools.
//! Name `python` or `cpp` to run only that.

mod support;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use support::{answer, document, is_selected, judge, medians, python, quoted, report, time};

const ROUNDS: usize = 3;
const PEER_TRIES: u32 = 40;

fn main() {
    for (language, extension, aim) in [("python", "py", "30"), ("cpp", "cpp", "10")] {
        if is_selected(language) {
            compare(language, extension, aim);
        }
    }
}

fn compare(language: &str, extension: &str, aim: &str) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [solution, brute] = ["sol", "brute"].map(|name| answer("subarray").join(name).with_extension(extension));
    let generator = answer("subarray/gen.py");
    let [solving, forcing] = [&solution, &brute].map(|source| compiled(source, folder.path()));
    // Python's start-up varies greatly with the packages that `site` finds, so the loop is timed without it too.
    let commands = |flags: &str| {
        let interpreted = |source: &Path| format!("{} {flags} {}", quoted(&python()), quoted(source));
        let run = |binary: &Option<String>, source| binary.clone().unwrap_or_else(|| interpreted(source));
        [interpreted(&generator), run(&solving, &solution), run(&forcing, &brute)]
    };
    let peers = [
        ("the shell loop", Some(shell_loop(commands("")))),
        ("the shell loop with python -S", Some(shell_loop(commands("-S")))),
        ("online-judge-tools", which::which("oj").is_ok().then(|| online_judge_tools(commands("")))),
    ];
    let problem = answer("subarray");
    let sources = [("its own inputs", "--problem", &problem, aim), ("gen.py", "--generator", &generator, "8")];
    for (name, peer) in peers {
        let Some(mut peer) = peer else { return println!("{name}: skipped, since oj is not on PATH") };
        peer.current_dir(folder.path());
        for (inputs, option, path, aim) in sources {
            let mut check = judge();
            check.arg("check").arg(&solution).arg("--against").arg(&brute).arg(option).arg(path);
            let times = medians(ROUNDS, || one_try_of(&mut peer), || one_check_of(&check));
            report(&format!("{language}, one try of {name} / of the judge with {inputs}"), times, aim);
        }
    }
}

/// The command that runs a C++ `source`, which the peers get already compiled.
fn compiled(source: &Path, folder: &Path) -> Option<String> {
    let binary = folder.join(source.file_stem()?);
    (source.extension()? == "cpp").then(|| {
        time(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&binary), 0);
        quoted(&binary)
    })
}

fn shell_loop([generator, solution, brute]: [String; 3]) -> Command {
    let one = format!("{generator} $i > in; {solution} < in > got; {brute} < in > due; diff got due");
    let mut shell = Command::new("bash");
    shell.args(["-ec", &format!("for ((i = 1; i <= {PEER_TRIES}; i++)); do {one}; done")]);
    shell
}

/// Its `--hack` goes on until an input fails, so a fixed number is made, answered and tested on every core.
/// It gives a generator no seed, so all get the same one.
fn online_judge_tools([generator, solution, brute]: [String; 3]) -> Command {
    let jobs = std::thread::available_parallelism().map_or(1, usize::from);
    let script = format!(
        "rm -rf test; oj generate-input -j {jobs} \"$1 1\" {PEER_TRIES}; \
        oj generate-output -j {jobs} -c \"$3\"; oj test -j {jobs} -c \"$2\""
    );
    let mut shell = Command::new("bash");
    shell.args(["-ec", &script, "oj", &generator, &solution, &brute]);
    shell
}

fn one_try_of(peer: &mut Command) -> Duration {
    time(peer, 0) / PEER_TRIES
}

/// The whole command counts, with its start-up. The first round has filled the cache.
fn one_check_of(check: &Command) -> Duration {
    let started = Instant::now();
    let result = &document(judge().args(check.get_args()))["results"][0];
    assert_eq!(result["verdict"], "accepted", "{result}");
    started.elapsed().div_f64(result["cases"].as_f64().expect("a number of cases"))
}
