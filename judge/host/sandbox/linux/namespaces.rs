//! User, process, mount, network and IPC namespaces.
//!
//! They are slow to make and to take down, so they are made once and every child joins them, adding only mounts of its
//! own. Their first process just waits for a pipe from the judge to close; when it ends, the kernel kills the rest.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;
use std::{io, ptr};

use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::mount::{MountFlags, MountPropagationFlags, mount, mount_bind_recursive, mount_change};
use rustix::process::{Pid, PidfdFlags, Signal, getegid, geteuid, pidfd_open, pidfd_send_signal};

use super::{close_on_exec_from, vfork};
use crate::host::sandbox::process::reap_later;
use crate::host::sandbox::spawn::{Job, Role, checked, last_error};
use crate::host::sandbox::{SCRATCH_BYTES, pipe};

/// Where an answer's scratch file system goes: a folder that every system has, and that holds no toolchain.
pub const SCRATCH: &str = "/dev/shm";

const KINDS: c_int =
    libc::CLONE_NEWUSER | libc::CLONE_NEWPID | libc::CLONE_NEWNS | libc::CLONE_NEWNET | libc::CLONE_NEWIPC;

const INERT: MountFlags = MountFlags::NOSUID.union(MountFlags::NODEV).union(MountFlags::NOEXEC);

#[derive(Debug)]
pub struct Namespaces {
    init: Pid,
    handle: OwnedFd,
    _lifeline: OwnedFd,
}

impl Namespaces {
    /// Makes them and tries every step that a child will take, since some systems refuse only a late one.
    pub fn create() -> io::Result<Namespaces> {
        let (lifeline_end, lifeline) = pipe()?;
        let maps = [geteuid().as_raw(), getegid().as_raw()].map(|id| format!("{id} {id} 1"));
        let outcome = Cell::new(Ok(()));
        let init = vfork::start(KINDS, &|| outcome.set(furnish(&maps).and_then(|()| become_init(&lifeline_end))))?;
        let handle = pidfd_open(init, PidfdFlags::empty())?;
        let namespaces = Namespaces { init, handle, _lifeline: lifeline };
        outcome.get()?;
        reap_later(namespaces.start_child(&|| outcome.set(mount_scratch(Path::new(SCRATCH))))?);
        outcome.get()?;
        Ok(namespaces)
    }

    /// Runs `steps` in a child of the judge that lives in the namespaces.
    pub fn start_child(&self, steps: &dyn Fn()) -> Result<Pid, Errno> {
        // Joining a process namespace moves only one's later children, so a go-between joins and starts the real one.
        let child = Cell::new(Err(Errno::CHILD));
        let go_between = vfork::start(0, &|| {
            // SAFETY: the call takes a descriptor that we own, and touches no memory.
            let joined = checked(unsafe { libc::setns(self.handle.as_raw_fd(), KINDS) });
            child.set(joined.and_then(|_| vfork::start(libc::CLONE_PARENT | libc::CLONE_NEWNS, steps)));
        })?;
        reap_later(go_between);
        child.get()
    }
}

impl Drop for Namespaces {
    fn drop(&mut self) {
        let _ = pidfd_send_signal(&self.handle, Signal::KILL);
        reap_later(self.init);
    }
}

/// Keeps the user's identity, shows only the namespace's processes, and makes every file system read-only.
fn furnish([users, groups]: &[String; 2]) -> Result<(), Errno> {
    let write = |path: &CStr, text: &str| {
        rustix::io::write(rustix::fs::open(path, OFlags::WRONLY | OFlags::CLOEXEC, Mode::empty())?, text.as_bytes())
    };
    write(c"/proc/self/setgroups", "deny")?;
    write(c"/proc/self/uid_map", users)?;
    write(c"/proc/self/gid_map", groups)?;
    mount_change(c"/", MountPropagationFlags::DOWNSTREAM | MountPropagationFlags::REC)?;
    mount(c"proc", c"/proc", c"proc", INERT, None)?;
    change_mount(Path::new("/"), libc::AT_RECURSIVE, libc::MOUNT_ATTR_RDONLY, 0)
}

/// Becomes `cat`, which shares no memory with the judge and ends when `lifeline` does.
fn become_init(lifeline: &OwnedFd) -> Result<(), Errno> {
    rustix::process::setpgid(None, None)?;
    let null = rustix::fs::open(c"/dev/null", OFlags::WRONLY | OFlags::CLOEXEC, Mode::empty())?;
    close_on_exec_from(3);
    // SAFETY: this process is about to exec, and both lists end in a null pointer.
    unsafe {
        for (descriptor, number) in [lifeline, &null, &null].into_iter().zip(0..) {
            checked(libc::dup2(descriptor.as_raw_fd(), number))?;
        }
        // The orphans that it inherits then need no waiting for.
        libc::signal(libc::SIGCHLD, libc::SIG_IGN);
        libc::execve(c"/bin/cat".as_ptr(), [c"cat".as_ptr(), ptr::null()].as_ptr(), [ptr::null()].as_ptr());
    }
    Err(last_error())
}

/// Gives a child the only places that it can write.
pub fn mount_folders(job: &Job<'_>) -> Result<(), Errno> {
    match job.role {
        Role::Answer => mount_scratch(job.folder),
        Role::Compiler => job.writable().try_for_each(|folder| {
            mount_bind_recursive(folder, folder)?;
            change_mount(folder, 0, 0, libc::MOUNT_ATTR_RDONLY)
        }),
    }
}

fn mount_scratch(folder: &Path) -> Result<(), Errno> {
    let options = CString::new(format!("size={SCRATCH_BYTES},nr_inodes=4096,mode=700")).map_err(|_| Errno::INVAL)?;
    mount(c"scratch", folder, c"tmpfs", INERT, &*options)
}

fn change_mount(path: &Path, flags: c_int, attr_set: u64, attr_clr: u64) -> Result<(), Errno> {
    let change = libc::mount_attr { attr_set, attr_clr, propagation: 0, userns_fd: 0 };
    rustix::path::Arg::into_with_c_str(path, |path| {
        let (path, size) = (path.as_ptr(), size_of_val(&change));
        // SAFETY: the call only reads the path and the structure, whose size it is told.
        checked(unsafe { libc::syscall(libc::SYS_mount_setattr, libc::AT_FDCWD, path, flags, &change, size) }).map(drop)
    })
}
