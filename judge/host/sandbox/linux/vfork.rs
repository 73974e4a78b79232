//! Starts a child without copying the judge's address space, which would cost more than all the containment.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

use rustix::io::Errno;
use rustix::process::Pid;

use crate::host::sandbox::spawn::{checked, with_signals_blocked};

const STACK_BYTES: usize = 120 << 10;

/// Runs `steps` in a new process made with these extra clone `flags`, and returns once it has called exec or ended.
///
/// Until then the child stands in for the calling thread: it shares its memory, so it may allocate and leave results
/// there, but it has descriptors of its own. It must not panic.
pub fn start(flags: c_int, mut steps: &dyn Fn()) -> Result<Pid, Errno> {
    extern "C" fn enter(steps: *mut c_void) -> c_int {
        // SAFETY: this is the reference passed below, and its owner is suspended.
        unsafe { (*steps.cast::<&dyn Fn()>())() };
        127
    }
    // Sixteen-byte items give the stack the alignment that it needs.
    let mut stack: Box<[MaybeUninit<u128>]> = Box::new_uninit_slice(STACK_BYTES / 16);
    let top = stack.as_mut_ptr_range().end.cast();
    let flags = flags | libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has a stack of its own, which outlives its use because this thread waits for it.
    let pid = with_signals_blocked(|| checked(unsafe { libc::clone(enter, top, flags, (&raw mut steps).cast()) }))?;
    Pid::from_raw(pid).ok_or(Errno::CHILD)
}
