//! Scores, ranked tables and files of samples.

pub fn trials() -> Vec<libtest_mimic::Trial> {
    Vec::new()
}
