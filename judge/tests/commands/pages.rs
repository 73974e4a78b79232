//! Answers judged from a page, with no reference.

pub fn trials() -> Vec<libtest_mimic::Trial> {
    Vec::new()
}
