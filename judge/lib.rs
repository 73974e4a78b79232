//! A local online judge.

mod builtin;
mod cache;
mod files;
mod host;
mod language;
mod sandbox;
mod worker;
