//! Answers that misbehave, and mishaps that befall the judge: each must give the right verdict and leave nothing behind.
//!
//! Every trial is bounded, and aims only at files, listeners and processes that it made itself.

#[cfg(target_os = "linux")]
mod suite;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    suite::run();
}
