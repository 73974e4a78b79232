//! One trial's folder, the judges that it starts, and the check that they left nothing.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Resource, Rlimit, setrlimit};
use serde_json::json;
use tempfile::TempDir;

use super::setting::Setting;
use crate::support::Ran;

const MANIFEST: &str = "format = 1\nsignature = \"misbehave(kind: string, path: string, number: int) -> int\"\n";

pub struct Room {
    pub setting: Arc<Setting>,
    folder: TempDir,
    /// A limit that Linux does not enforce, but that every descendant of our judges inherits and shows in procfs.
    mark: u64,
}

impl Room {
    pub fn new(setting: &Arc<Setting>) -> Room {
        static ROOMS: AtomicU64 = AtomicU64::new(0);
        let mark = u64::from(std::process::id()) << 20 | ROOMS.fetch_add(1, Ordering::Relaxed);
        let room = Room { setting: Arc::clone(setting), folder: tempfile::tempdir().unwrap(), mark };
        setting.hand_over(room.folder.path());
        room.make_folder("tmp");
        room
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn make_folder(&self, name: &str) -> PathBuf {
        fs::create_dir(self.path(name)).unwrap();
        self.setting.hand_over(&self.path(name));
        self.path(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.setting.hand_over(&self.path(name));
        self.path(name)
    }

    /// Writes a problem whose only case asks for this kind of misbehaviour, and expects it to be survived.
    pub fn pose(&self, kind: &str, path: &Path, number: u32) {
        self.make_folder("problem");
        self.write("problem/problem.toml", MANIFEST);
        let case = json!({"input": {"kind": kind, "path": path, "number": number}, "expected": 1});
        self.write("problem/cases.jsonl", &format!("{case}\n"));
        self.write("misdeeds.h", include_str!("../answers/misdeeds.h"));
    }

    /// Writes an answer, and gives the command that checks it against the posed problem.
    pub fn check(&self, extension: &str, source: &str) -> Command {
        let answer = self.write(&format!("answer.{extension}"), source);
        let mut command = self.judge("check");
        command.arg(answer).args(["--problem", "problem"]);
        command
    }

    pub fn judge(&self, action: &str) -> Command {
        let mut command = self.command(&self.setting.binary);
        command.arg(action).args(self.setting.sandbox_option());
        command
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = self.setting.command(program);
        command.current_dir(self.folder.path()).env("TMPDIR", self.path("tmp"));
        let mark = Some(self.mark);
        // SAFETY: the closure makes one system call.
        unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Locks, Rlimit { current: mark, maximum: mark })?)) };
        command
    }

    /// The command lines of our judges and their descendants.
    pub fn processes(&self) -> Vec<String> {
        let mark = format!(" {} ", self.mark);
        let all = fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path());
        let ours =
            all.filter(|process| fs::read_to_string(process.join("limits")).is_ok_and(|text| text.contains(&mark)));
        // A process that has ended has no command line.
        ours.filter_map(|process| fs::read_to_string(process.join("cmdline")).ok())
            .filter(|line| !line.is_empty())
            .collect()
    }

    pub fn assert_nothing_is_left(&self) {
        let left =
            || (self.processes(), fs::read_dir(self.path("tmp")).unwrap().map(Result::unwrap).collect::<Vec<_>>());
        let cleared = eventually(|| matches!(left(), (processes, files) if processes.is_empty() && files.is_empty()));
        assert!(cleared, "left behind: {:?}", left());
    }
}

/// Whether `condition` comes true well before a misbehaving answer would give up by itself.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !condition() {
        if started.elapsed() > Duration::from_secs(15) {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}

/// Runs a check, and asserts its verdict and that its report `says` something.
pub fn assert_verdict(check: &mut Command, verdict: &str, says: &str) {
    let status = match verdict {
        "accepted" => 0,
        "error" => 2,
        _ => 1,
    };
    let ran = Ran::of(check.arg("--json"));
    assert_eq!(ran.result()["verdict"], verdict, "{}", ran.stdout);
    ran.expect(status, &[says]);
}
