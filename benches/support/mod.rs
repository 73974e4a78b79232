//! What the benchmarks of the binary share. Each figure is a ratio of two things timed in turn in one run.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// The `judge` command, with a cache of the benchmarks' own.
pub fn judge() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
    command.env("JUDGE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")).stdin(Stdio::null());
    command
}

/// A file in `benches/answers`.
pub fn answer(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/answers").join(name)
}

/// The real interpreter, since a version manager's shim would flatter us.
pub fn python() -> PathBuf {
    let found =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().expect("python3 runs");
    String::from_utf8_lossy(&found.stdout).trim().into()
}

/// `path` as one word for a shell.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).expect("a plain path").into_owned()
}

/// The JSON document that `command` prints.
pub fn document(command: &mut Command) -> serde_json::Value {
    let output = command.arg("--json").output().expect("the judge starts");
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

/// The wall time of `command`, which must exit with `status`.
pub fn time(command: &mut Command, status: i32) -> Duration {
    let start = Instant::now();
    let output = command.output().expect("the command starts");
    let took = start.elapsed();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(status), "{command:?}: {said}");
    took
}

/// The median time of each of two things, run in turn `rounds` times after one warming round.
pub fn medians(rounds: usize, mut a: impl FnMut() -> Duration, mut b: impl FnMut() -> Duration) -> [Duration; 2] {
    let (of_a, of_b): (Vec<_>, Vec<_>) =
        (0..=rounds).map(|_| (a(), b())).collect::<Vec<_>>().split_off(1).into_iter().unzip();
    [of_a, of_b].map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

/// Prints how the first time compares with the second, beside the `aim`.
pub fn report(what: &str, [ours, peer]: [Duration; 2], aim: &str) {
    println!("{what}: {ours:.1?} / {peer:.1?} = {:.2} (aim: {aim})", ours.div_duration_f64(peer));
}

/// Whether the command line selects the benchmark `name`; all are selected when it names none.
pub fn is_selected(name: &str) -> bool {
    let filters: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    filters.is_empty() || filters.iter().any(|filter| name.contains(filter))
}

/// Runs `work` beside two spinning threads for each core.
pub fn while_busy<T>(work: impl FnOnce() -> T) -> T {
    static IS_DONE: AtomicBool = AtomicBool::new(false);
    IS_DONE.store(false, Ordering::Relaxed);
    for _ in 0..2 * thread::available_parallelism().map_or(1, usize::from) {
        thread::spawn(|| while !std::hint::black_box(&IS_DONE).load(Ordering::Relaxed) {});
    }
    let result = work();
    IS_DONE.store(true, Ordering::Relaxed);
    result
}
