//! Trouble that is not one call's doing: the judge is killed, its disk or home fails it, or small leaks add up.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::Arc;

use libtest_mimic::Trial;
use rustix::process::{Pid, Signal, kill_process_group};
use walkdir::WalkDir;

use super::misdeeds::source;
use super::room::{Room, assert_verdict, eventually};
use super::setting::{Setting, Walls};
use crate::support::Ran;

/// A name, the language that it needs, and the trial.
type Mishap = (&'static str, &'static str, fn(&Room));

const IN_EVERY_SETTING: [Mishap; 5] = [
    ("the-layers-are-named", "python", the_layers_are_named),
    ("sigkill-while-running", "python", |room| end_while_running(room, Signal::KILL)),
    ("ctrl-c-while-running", "python", |room| end_while_running(room, Signal::INT)),
    ("sigkill-while-compiling", "c", |room| end_while_compiling(room, Signal::KILL)),
    ("ctrl-c-while-compiling", "c", |room| end_while_compiling(room, Signal::INT)),
];

const WHEN_CONTAINED: [Mishap; 5] = [
    ("a-compiler-cannot-read-expected-values", "c", include_expected_values),
    ("escapes-do-not-reach-the-screen", "python", escapes_do_not_reach_the_screen),
    ("missing-home", "python", |room| do_without_home(room, &room.path("absent"))),
    ("read-only-home", "python", read_only_home),
    ("corrupt-cache", "c", corrupt_cache),
];

/// These are slow, and depend on neither the user nor the containment.
const ONCE: [Mishap; 2] = [
    ("leak-a-megabyte-a-call", "c", |room| survive_every_input(room, "c", include_str!("../answers/leaky.c"))),
    ("print-a-line-a-call", "python", |room| survive_every_input(room, "py", include_str!("../answers/chatty.py"))),
];

pub fn trials(setting: &Arc<Setting>) -> Vec<Trial> {
    let mut mishaps = IN_EVERY_SETTING.to_vec();
    if setting.walls == Walls::All {
        mishaps.extend(WHEN_CONTAINED);
        mishaps.extend(ONCE.into_iter().filter(|_| !setting.demoted));
        // A small disk can be mounted only in a namespace.
        mishaps.extend(setting.has_layer("namespaces").then_some::<Mishap>(("full-disk", "c", full_disk)));
    }
    mishaps.into_iter().map(|(name, language, body)| setting.trial(name, language, body)).collect()
}

/// The check of the misbehaving answer when it is asked for `deed`.
fn check(room: &Room, extension: &str, deed: &str) -> Command {
    if !room.path("problem").exists() {
        room.pose(deed, Path::new(""), 0);
    }
    room.check(extension, source(extension))
}

fn the_layers_are_named(room: &Room) {
    let (setting, is_on) = (&room.setting, room.setting.walls != Walls::Off);
    assert!(setting.walls == Walls::All || !setting.has_layer("namespaces"));
    let report = String::from_utf8(check(room, "py", "behave").arg("--json").output().unwrap().stdout).unwrap();
    for layer in ["landlock", "seccomp", "namespaces", "process-group"] {
        assert_eq!(report.contains(layer), setting.has_layer(layer), "{report}");
    }
    assert_eq!(setting.has_layer("landlock"), is_on);
}

/// Sends `signal` to the judge's group, as a terminal would, once a process that mentions `sign` is running.
fn end(room: &Room, check: &mut Command, sign: &str, signal: Signal) {
    let mut judge = check.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let is_running = || room.processes().iter().any(|line| line.contains(sign));
    while !eventually(is_running) {
        assert_eq!(judge.try_wait().unwrap(), None, "the judge ended too soon");
    }
    std::thread::sleep(std::time::Duration::from_millis(200));
    kill_process_group(Pid::from_child(&judge), signal).unwrap();
    let Output { status, stdout, stderr } = judge.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
    assert_eq!((status.signal(), &*said), (Some(signal.as_raw()), ""));
}

fn end_while_running(room: &Room, signal: Signal) {
    end(room, check(room, "py", "ignore-sigterm").args(["--time-limit", "20s"]), "judge_driver", signal);
}

fn end_while_compiling(room: &Room, signal: Signal) {
    // It passes for the real compiler until it is given the answer's folder, and then starts a child that hangs.
    let script = "#!/bin/sh\nif grep -qrs misbehave . && [ ! -d problem ]; then sleep 31; fi\nexec cc \"$@\"\n";
    let compiler = room.write("slow-cc", script);
    fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    let cache = room.make_folder("cache");
    end(room, check(room, "c", "behave").env("JUDGE_CC", compiler).env("JUDGE_CACHE", &cache), "sleep\u{0}31", signal);
    let is_draft = |entry: walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with("draft-");
    assert!(eventually(|| !WalkDir::new(&cache).into_iter().flatten().any(is_draft)));
}

fn include_expected_values(room: &Room) {
    room.pose("behave", Path::new(""), 0);
    let cases = room.path("problem/cases.jsonl");
    let answer = format!("#define CASES {cases:?}\n#include CASES\n{}", source("c"));
    assert_verdict(&mut room.check("c", &answer), "compile-error", "Permission denied");
}

fn escapes_do_not_reach_the_screen(room: &Room) {
    let shown = String::from_utf8(check(room, "py", "throw-escapes").output().unwrap().stdout).unwrap();
    assert!(shown.contains("[2J") && !shown.contains(['\x1b', '\x07']), "{shown:?}");
}

fn do_without_home(room: &Room, home: &Path) {
    let mut check = check(room, "py", "behave");
    // A version manager's shim may need the real home.
    check.env("PATH", "/usr/local/bin:/usr/bin:/bin").env("HOME", home);
    assert_verdict(check.env_remove("JUDGE_CACHE").env_remove("XDG_CACHE_HOME"), "accepted", "");
    assert!(!home.join(".cache/judge").exists());
    let cache = fs::read_dir(room.path("tmp")).unwrap().next().unwrap().unwrap();
    assert_eq!(cache.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    fs::remove_dir_all(cache.path()).unwrap();
}

fn read_only_home(room: &Room) {
    let home = room.make_folder("home");
    if rustix::process::geteuid().is_root() && !room.setting.demoted {
        // Permissions do not stop root, but a file in the way does.
        room.write("home/.cache", "");
    }
    fs::set_permissions(&home, PermissionsExt::from_mode(0o555)).unwrap();
    do_without_home(room, &home);
}

fn corrupt_cache(room: &Room) {
    let cache = room.make_folder("cache");
    let accept = || assert_verdict(check(room, "c", "behave").env("JUDGE_CACHE", &cache), "accepted", "");
    accept();
    let entries = WalkDir::new(&cache).into_iter().map(|entry| entry.unwrap().path().to_owned());
    for file in entries.filter(|path| path.is_file() && !path.ends_with("seal")).collect::<Vec<_>>() {
        let bytes = fs::read(&file).unwrap();
        fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    }
    accept();
}

/// The disks are too small for the bookkeeping, then for the answer's source, then for the compiler's output.
fn full_disk(room: &Room) {
    room.pose("behave", Path::new(""), 0);
    let ballast = "char ballast[4 << 20] = {1};\nchar *volatile anchor = ballast;\n";
    let answer = room.write("answer.c", &format!("{ballast}{}", source("c")));
    for size in ["4k", "300k", "2m"] {
        let mut check = room.command(Path::new("unshare"));
        let script = format!("mount -t tmpfs -o size={size} small \"$JUDGE_CACHE\" && exec \"$@\"");
        check.args(["--map-root-user", "--mount", "sh", "-c", &script, "sh"]).arg(&room.setting.binary);
        check.arg("check").arg(&answer).args(["--problem", "problem"]).env("JUDGE_CACHE", room.make_folder(size));
        Ran::of(&mut check).expect(2, &["is full"]);
    }
}

fn survive_every_input(room: &Room, extension: &str, source: &str) {
    let answer = room.write(&format!("answer.{extension}"), source);
    assert_verdict(room.judge("check").arg(answer).arg("--exhaustive"), "accepted", "\"cases\":180601");
}
