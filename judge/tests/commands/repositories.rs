//! Folders of answers as people keep them.

pub fn trials() -> Vec<libtest_mimic::Trial> {
    Vec::new()
}
