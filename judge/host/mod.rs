//! This machine, as everything that builds or runs an answer needs it.

pub mod cache;
pub mod data;
pub mod files;
pub mod sandbox;
pub mod threads;

use std::path::PathBuf;

use crate::host::cache::Cache;
use crate::host::sandbox::{Containment, Sandbox};

/// The containment, the cache and the program that runs built-in answers.
#[derive(Debug)]
pub struct Host {
    pub sandbox: Sandbox,
    pub cache: Cache,
    /// The `judge` binary, whose hidden `worker` command runs built-in answers.
    pub judge_binary: PathBuf,
}

impl Host {
    pub fn new(containment: Containment, judge_binary: PathBuf) -> anyhow::Result<Host> {
        Ok(Host { sandbox: Sandbox::new(containment)?, cache: Cache::open()?, judge_binary })
    }
}
