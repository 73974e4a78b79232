//! A local online judge.

mod builtin;
