//! The circumstances that a judge runs in: who runs it, and what containment it gets.

use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::{env, fs, io};

use libtest_mimic::Trial;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};
use serde_json::Value;
use tempfile::TempDir;

use super::room::Room;
use crate::support::{self, Ran};

const NOBODY: u32 = 65534;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walls {
    All,
    /// As in a container or on Ubuntu, where the probe for namespaces fails.
    NoNamespaces,
    /// `--sandbox off`: what every Unix offers.
    Off,
}

pub struct Setting {
    pub name: &'static str,
    pub walls: Walls,
    /// Whether the tests are root's and the judge is not.
    pub demoted: bool,
    pub binary: PathBuf,
    cache: PathBuf,
    diagnosis: OnceLock<Value>,
    _folder: Option<TempDir>,
}

impl Setting {
    pub fn all() -> Vec<Arc<Setting>> {
        let settings = [("contained", Walls::All), ("no-namespaces", Walls::NoNamespaces), ("off", Walls::Off)];
        let own = settings.map(|(name, walls)| Setting::new(name, walls));
        let demoted = rustix::process::geteuid().is_root().then(Setting::unprivileged);
        own.into_iter().chain(demoted).map(Arc::new).collect()
    }

    fn new(name: &'static str, walls: Walls) -> Setting {
        let (binary, cache) = (support::BINARY.into(), support::cache());
        Setting { name, walls, demoted: false, binary, cache, diagnosis: OnceLock::new(), _folder: None }
    }

    /// The build folder may be closed to other users, so this one gets a binary and a cache elsewhere.
    fn unprivileged() -> Setting {
        let folder = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o755)).tempdir().unwrap();
        let own = Setting::new("unprivileged", Walls::All);
        let (binary, cache) = (folder.path().join("judge"), folder.path().join("cache"));
        fs::copy(&own.binary, &binary).unwrap();
        fs::create_dir(&cache).unwrap();
        let setting = Setting { demoted: true, binary, cache, _folder: Some(folder), ..own };
        setting.hand_over(&setting.cache);
        setting
    }

    /// Makes `path` the judge's user's, so that only containment protects it.
    pub fn hand_over(&self, path: &Path) {
        if self.demoted {
            chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
        }
    }

    /// A command for `program`, which is the judge or something that starts it.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env("JUDGE_CACHE", &self.cache).env("SECRET", "not for answers").current_dir("/");
        if self.demoted {
            command.uid(NOBODY).gid(NOBODY).env("PATH", "/usr/local/bin:/usr/bin:/bin");
        }
        if self.walls == Walls::NoNamespaces {
            let filter = refusal_of_namespaces();
            // SAFETY: applying a finished filter is two system calls.
            unsafe {
                command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error()))
            };
        }
        command
    }

    /// A trial of `body` in a room of its own, which must be left as it was found.
    pub fn trial(
        self: &Arc<Self>,
        name: &str,
        language: &'static str,
        body: impl FnOnce(&Room) + Send + 'static,
    ) -> Trial {
        let (asked, own) = (Arc::clone(self), Arc::clone(self));
        support::trial_unless(
            format!("{}::{name}", self.name),
            move || asked.lack(language),
            move || {
                let room = Room::new(&own);
                body(&room);
                room.assert_nothing_is_left();
            },
        )
    }

    pub fn sandbox_option(&self) -> [&'static str; 2] {
        ["--sandbox", if self.walls == Walls::Off { "off" } else { "auto" }]
    }

    /// What `judge doctor` says here.
    pub fn diagnosis(&self) -> &Value {
        let mut doctor = self.command(&self.binary);
        self.diagnosis.get_or_init(|| Ran::of(doctor.args(["doctor", "--json"]).args(self.sandbox_option())).json())
    }

    pub fn has_layer(&self, name: &str) -> bool {
        self.diagnosis()["layers"]
            .as_array()
            .unwrap()
            .iter()
            .any(|layer| layer["name"] == name && layer["in_force"] == true)
    }

    /// What this machine lacks for judging `language` in this setting.
    fn lack(&self, language: &str) -> Option<String> {
        let languages = self.diagnosis()["languages"].as_array().unwrap();
        let ready = languages.iter().any(|found| found["name"] == language && found["ready"] == true);
        let layer = ["landlock", "seccomp"].into_iter().find(|name| self.walls != Walls::Off && !self.has_layer(name));
        (!ready).then_some(language).or(layer).map(|missing| format!("`judge doctor` finds no {missing}"))
    }
}

fn refusal_of_namespaces() -> BpfProgram {
    let flag = libc::CLONE_NEWUSER as u64;
    let asks = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(flag), flag).unwrap();
    let rules = [(libc::SYS_clone, vec![SeccompRule::new(vec![asks]).unwrap()])].into();
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refuse, env::consts::ARCH.try_into().unwrap());
    filter.unwrap().try_into().unwrap()
}
