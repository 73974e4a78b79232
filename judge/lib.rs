//! A local online judge.
