//! Ends process groups and removes temporary folders, however the judge itself ends.
//!
//! Nothing in a process runs after SIGKILL, so a shell stands by. It reads commands from a pipe, each of which replaces
//! its exit trap with what is then outstanding, and it exits when the judge's end of the pipe closes.

use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

use super::folders;

static LEDGER: Mutex<Ledger> = Mutex::new(Ledger { groups: Vec::new(), folders: Vec::new(), janitor: None });

/// What must not outlive the judge.
pub(super) struct Ledger {
    groups: Vec<Pid>,
    folders: Vec<PathBuf>,
    janitor: Option<Child>,
}

/// The ledger. After Ctrl-C this never returns, so no thread goes on to report what the clean-up did to it.
pub(super) fn ledger() -> MutexGuard<'static, Ledger> {
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Ledger {
    pub fn add_group(&mut self, group: Pid) {
        self.groups.push(group);
        self.brief_janitor();
    }

    /// Kills a group. Its leader must not have been waited for, or the number could by now be another's.
    pub fn end_group(&mut self, group: Pid) {
        let _ = kill_process_group(group, Signal::KILL);
        if let Some(position) = self.groups.iter().position(|known| *known == group) {
            self.groups.swap_remove(position);
            self.brief_janitor();
        }
    }

    /// The janitor is a second line of defence, so the judge carries on without one.
    fn brief_janitor(&mut self) {
        if self.janitor.is_none() {
            self.janitor = hire_janitor().ok();
        }
        let orders = [b"trap ", &*quoted(&self.clean_up_script()), b" EXIT\n"].concat();
        if let Some(pipe) = self.janitor.as_mut().and_then(|janitor| janitor.stdin.as_mut()) {
            let _ = pipe.write_all(&orders);
        }
    }

    fn clean_up_script(&self) -> Vec<u8> {
        let kills = self.groups.iter().map(|group| format!("kill -s KILL -- -{group};").into_bytes());
        let removals = self.folders.iter().map(|folder| {
            let folder = quoted(folder.as_os_str().as_bytes());
            [b"chmod -R u+rwx ", &*folder, b"; rm -rf ", &*folder, b";"].concat()
        });
        kills.chain(removals).chain([b":".to_vec()]).flatten().collect()
    }
}

fn hire_janitor() -> io::Result<Child> {
    /// On an orderly exit, the clean-up is over before whoever waits for the judge looks.
    extern "C" fn dismiss() {
        if let Some(mut janitor) = LEDGER.try_lock().ok().and_then(|mut ledger| ledger.janitor.take()) {
            let _ = janitor.wait();
        }
    }
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().env("PATH", "/usr/bin:/bin").current_dir("/").process_group(0);
    let janitor = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    // SAFETY: the handler is a plain function that does not unwind.
    unsafe { libc::atexit(dismiss) };
    Ok(janitor)
}

fn quoted(text: &[u8]) -> Vec<u8> {
    shlex::bytes::try_quote(text).expect("a path that exists has no NUL").into_owned()
}

/// Makes Ctrl-C clear up before it ends the judge, quietly and by SIGINT.
pub fn clean_up_on_interrupt() {
    // Without a handler Ctrl-C still ends the judge, and the janitor clears up a moment later.
    let _ = ctrlc::set_handler(|| {
        let mut ledger = ledger();
        for group in std::mem::take(&mut ledger.groups) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        ledger.folders.iter().for_each(|folder| folders::remove(folder));
        // The folders stay in the janitor's orders, in case another thread is still writing to one.
        ledger.brief_janitor();
        // SAFETY: restoring a default action and raising a signal touch no memory.
        unsafe {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::raise(libc::SIGINT);
        }
        std::process::exit(130);
    });
}

/// A private folder that is removed when dropped, on Ctrl-C, and even if the judge is killed.
#[derive(Debug)]
pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn new_in(parent: &Path, prefix: &str) -> io::Result<TemporaryFolder> {
        let parent = parent.canonicalize()?;
        let mut ledger = ledger();
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
        let path = tempfile::Builder::new().prefix(prefix).permissions(private).tempdir_in(parent)?.keep();
        ledger.folders.push(path.clone());
        ledger.brief_janitor();
        Ok(TemporaryFolder(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Runs `steps` with Ctrl-C held back until they are done.
    pub fn uninterrupted<T>(&self, steps: impl FnOnce() -> T) -> T {
        let _held = ledger();
        steps()
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        folders::remove(&self.0);
        let mut ledger = ledger();
        ledger.folders.retain(|folder| *folder != self.0);
        ledger.brief_janitor();
    }
}
