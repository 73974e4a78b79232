//! Suites of cases: read from users, and written for other judges.

mod read;

pub use read::read;
