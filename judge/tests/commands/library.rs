//! The user's own library of problems.

pub fn trials() -> Vec<libtest_mimic::Trial> {
    Vec::new()
}
