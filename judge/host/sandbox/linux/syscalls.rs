//! seccomp: the system calls that a child cannot make.
//!
//! The filter is assembled here because the crates for it cannot say "every call newer than these", which is what keeps
//! a later kernel's new ways to do a forbidden thing closed.

use libc::{c_long, sock_filter};
use rustix::io::Errno;

use crate::host::sandbox::spawn::{Role, checked};

/// The kernel's name for this architecture, if the lists below are complete for it.
const ARCHITECTURE: Option<u32> = cfg_select! {
    target_arch = "x86_64" => Some(0xC000_003E),
    target_arch = "aarch64" => Some(0xC000_00B7),
    _ => None,
};

/// From here on, calls have the same numbers everywhere, and libraries cope with kernels that lack them.
/// Among them is `clone3`, whose flags a filter cannot read.
const FIRST_RECENT: u32 = 424;
const RECENT_ALLOWED: [c_long; 3] = [libc::SYS_close_range, libc::SYS_faccessat2, libc::SYS_epoll_pwait2];

#[rustfmt::skip]
const DENIED_TO_ALL: &[c_long] = {
    use libc::*;
    &[
        // The network, and local services.
        SYS_socket, SYS_connect, SYS_bind,
        // Leaving the process group or the namespaces.
        SYS_setsid, SYS_setpgid, SYS_setns, SYS_unshare, SYS_mount, SYS_umount2,
        // Other processes' memory and priority.
        SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority, SYS_ioprio_set,
        SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
        // What outlasts a process, or holds memory that is not counted as its own.
        SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_msgget, SYS_msgsnd,
        SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
        // Parts of the kernel that nothing here needs.
        SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_syslog, SYS_inotify_add_watch, SYS_fanotify_init,
        // Changes to files that Landlock does not govern.
        SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SYS_truncate,
        SYS_fchown, SYS_fchownat,
        #[cfg(target_arch = "x86_64")] SYS_chown,
        #[cfg(target_arch = "x86_64")] SYS_lchown,
    ]
};

#[rustfmt::skip]
const DENIED_TO_ANSWERS: &[c_long] = {
    use libc::*;
    &[
        SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_fallocate,
        #[cfg(target_arch = "x86_64")] SYS_chmod,
        #[cfg(target_arch = "x86_64")] SYS_utime,
        #[cfg(target_arch = "x86_64")] SYS_utimes,
        #[cfg(target_arch = "x86_64")] SYS_futimesat,
        #[cfg(target_arch = "x86_64")] SYS_fork,
        #[cfg(target_arch = "x86_64")] SYS_vfork,
    ]
};

/// Stands in a case's filter for the number of its process, which the driver fills in.
const OWN_PROCESS: u32 = 0x7fff_ff00;

/// Says why seccomp cannot be used, if it cannot.
pub fn probe() -> Result<(), String> {
    ARCHITECTURE.ok_or("the filter covers only x86-64 and AArch64")?;
    // A kernel that takes filters gets as far as failing to read this one.
    match install(std::ptr::null()) {
        Err(Errno::FAULT) => Ok(()),
        _ => Err("this kernel does not take filters".to_owned()),
    }
}

/// Confines the calling process, and whatever it starts.
pub fn restrict(role: Role, is_fork_server: bool) -> Result<(), Errno> {
    let mut filter = Filter::default();
    filter.require_architecture();
    DENIED_TO_ALL.iter().for_each(|&call| filter.deny(call));
    // A datagram socket can send to any address, connected or not.
    filter.deny_if(libc::SYS_socketpair, 1, libc::BPF_JSET, &[libc::SOCK_DGRAM as u32]);
    filter.allow_only_if(libc::SYS_prlimit64, 0, libc::BPF_JEQ, &[0]);
    filter.allow_only_if(libc::SYS_sched_setaffinity, 0, libc::BPF_JEQ, &[0]);
    if role == Role::Answer {
        deny_to_answers(&mut filter);
    }
    // Filters only add up, so a fork server's must allow what it needs, and signals from each case to itself.
    if !is_fork_server {
        filter.deny(libc::SYS_memfd_create);
    }
    if role == Role::Answer && !is_fork_server {
        let own = rustix::process::getpid().as_raw_pid() as u32;
        keep_to_itself(&mut filter, own, &[own, own.wrapping_neg(), 0]);
    }
    filter.hide_recent_calls();
    install(&libc::sock_fprog { len: filter.0.len() as u16, filter: filter.0.as_mut_ptr() })
}

/// What a fork server's case adds to the server's filter, as the kernel takes it. Its group includes the server.
pub fn case_filter() -> Vec<u8> {
    let mut filter = Filter::default();
    // The server's filter has refused other architectures.
    filter.load(std::mem::offset_of!(libc::seccomp_data, nr));
    filter.deny(libc::SYS_memfd_create);
    keep_to_itself(&mut filter, OWN_PROCESS, &[OWN_PROCESS]);
    filter.answer(ALLOW);
    let bytes =
        |rule: &sock_filter| [&rule.code.to_ne_bytes()[..], &[rule.jt, rule.jf], &rule.k.to_ne_bytes()].concat();
    filter.0.iter().flat_map(bytes).collect()
}

/// No child processes, and signals only to the process `own`, which `kill` knows by any of `names`.
fn keep_to_itself(filter: &mut Filter, own: u32, names: &[u32]) {
    filter.allow_only_if(libc::SYS_clone, 0, libc::BPF_JSET, &[libc::CLONE_THREAD as u32]);
    filter.allow_only_if(libc::SYS_kill, 0, libc::BPF_JEQ, names);
    for call in [libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo] {
        filter.allow_only_if(call, 0, libc::BPF_JEQ, &[own]);
    }
}

fn deny_to_answers(filter: &mut Filter) {
    const F_SETOWN_EX: u32 = 15;
    const FIOSETOWN: u32 = 0x8901;
    const SIOCSPGRP: u32 = 0x8902;
    DENIED_TO_ANSWERS.iter().for_each(|&call| filter.deny(call));
    // A descriptor's owner is sent signals.
    filter.deny_if(libc::SYS_fcntl, 1, libc::BPF_JEQ, &[libc::F_SETOWN as u32, F_SETOWN_EX]);
    filter.deny_if(libc::SYS_ioctl, 1, libc::BPF_JEQ, &[FIOSETOWN, SIOCSPGRP, libc::FS_IOC_SETFLAGS as u32]);
}

fn install(program: *const libc::sock_fprog) -> Result<(), Errno> {
    // Without this flag, older kernels slow a filtered process down with a mitigation that would skew its timing.
    let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel only reads the program, and checks the pointer.
    checked(unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, program) }).map(drop)
}

const ALLOW: u32 = libc::SECCOMP_RET_ALLOW;
const DENY: u32 = libc::SECCOMP_RET_ERRNO | libc::EPERM as u32;
const HIDE: u32 = libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32;

/// A classic BPF program. Between rules, its register holds the call's number.
#[derive(Default)]
struct Filter(Vec<sock_filter>);

impl Filter {
    fn require_architecture(&mut self) {
        self.load(std::mem::offset_of!(libc::seccomp_data, arch));
        self.skip(libc::BPF_JEQ, ARCHITECTURE.unwrap_or_default(), 1, 0);
        self.answer(HIDE);
        self.load(std::mem::offset_of!(libc::seccomp_data, nr));
    }

    fn deny(&mut self, call: c_long) {
        self.skip(libc::BPF_JEQ, call as u32, 0, 1);
        self.answer(DENY);
    }

    fn deny_if(&mut self, call: c_long, argument: usize, test: u32, values: &[u32]) {
        self.decide(call, argument, test, values, [ALLOW, DENY]);
    }

    fn allow_only_if(&mut self, call: c_long, argument: usize, test: u32, values: &[u32]) {
        self.decide(call, argument, test, values, [DENY, ALLOW]);
    }

    /// Answers `call` by whether the low half of an argument passes `test` against any of `values`.
    fn decide(&mut self, call: c_long, argument: usize, test: u32, values: &[u32], [failed, passed]: [u32; 2]) {
        let count = values.len() as u8;
        self.skip(libc::BPF_JEQ, call as u32, 0, count + 3);
        self.load(std::mem::offset_of!(libc::seccomp_data, args) + 8 * argument);
        for (&value, left) in values.iter().zip((1..=count).rev()) {
            self.skip(test, value, left, 0);
        }
        self.answer(failed);
        self.answer(passed);
    }

    /// Ends the program.
    fn hide_recent_calls(&mut self) {
        for call in RECENT_ALLOWED {
            self.skip(libc::BPF_JEQ, call as u32, 0, 1);
            self.answer(ALLOW);
        }
        self.skip(libc::BPF_JGE, FIRST_RECENT, 0, 1);
        self.answer(HIDE);
        self.answer(ALLOW);
    }

    fn load(&mut self, offset: usize) {
        self.push(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32, 0, 0);
    }

    fn skip(&mut self, test: u32, value: u32, if_passed: u8, if_failed: u8) {
        self.push(libc::BPF_JMP | test | libc::BPF_K, value, if_passed, if_failed);
    }

    fn answer(&mut self, action: u32) {
        self.push(libc::BPF_RET | libc::BPF_K, action, 0, 0);
    }

    fn push(&mut self, code: u32, k: u32, jt: u8, jf: u8) {
        self.0.push(sock_filter { code: code as u16, jt, jf, k });
    }
}
