//! From a failure to its cause: stacks, prints and stand-alone programs.

pub fn trials() -> Vec<libtest_mimic::Trial> {
    Vec::new()
}
