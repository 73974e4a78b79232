//! Starts, measures and stops the processes that run other people's code. All platform code lives here.

mod blame;
mod compile;
pub mod folders;
mod launch;
mod leftovers;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod os;
mod process;
mod spawn;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;

pub use compile::Compilation;
pub use launch::Launch;
pub use leftovers::{TemporaryFolder, clean_up_on_interrupt};
pub use process::Process;
use spawn::{Job, Role};

/// The most bytes that an answer may keep in its scratch folder.
const SCRATCH_BYTES: u64 = 64 << 20;

/// The one file outside its scratch folder that a checker or an interactor can write.
pub const NOTES: &str = "/dev/fd/3";

/// How much containment to insist on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Containment {
    /// Refuse to run an answer that cannot be contained.
    Require,
    /// Use every layer that this system offers.
    #[default]
    Auto,
    /// Apply the limits only.
    Off,
}

/// How a process gets its cases and gives its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiring {
    /// Requests on descriptor 3 and replies on 4; standard input is empty, and both standard streams are prints.
    Worker,
    /// The input as a regular file on standard input, and the output on standard output; standard error is prints.
    Program,
}

/// The judge's ends of a process's pipes.
pub struct Pipes {
    /// None for a whole program.
    pub input: Option<File>,
    pub output: File,
    pub prints: File,
}

/// One means of containment.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: &'static str,
    /// What it does, in a few words.
    pub purpose: &'static str,
    /// Why it is not in force, if it is not.
    pub absence: Option<String>,
    /// Whether an answer counts as uncontained without it.
    essential: bool,
}

/// The containment in force.
#[derive(Debug)]
pub struct Sandbox {
    walls: os::Walls,
    layers: Vec<Layer>,
}

impl Sandbox {
    pub fn new(containment: Containment) -> anyhow::Result<Sandbox> {
        let (walls, [landlock, seccomp, namespaces]) = match containment {
            Containment::Off => (os::Walls::default(), [(); 3].map(|()| Some("the sandbox is off".to_owned()))),
            Containment::Require | Containment::Auto => os::Walls::probe(),
        };
        let layer = |name, purpose, absence, essential| Layer { name, purpose, absence, essential };
        let layers = vec![
            layer("landlock", "hides your files", landlock, true),
            layer("seccomp", "no network, child processes or signals to others", seccomp, true),
            layer("namespaces", "private processes, network and scratch folder", namespaces, false),
            layer("process-group", "limits, a clean environment and clean-up", None, true),
        ];
        if containment == Containment::Require
            && let Some(Layer { name, absence: Some(why), .. }) =
                layers.iter().find(|layer| layer.essential && layer.absence.is_some())
        {
            anyhow::bail!("answers cannot be contained without {name}: {why}; --sandbox auto runs them regardless");
        }
        Ok(Sandbox { walls, layers })
    }

    /// The same as on Linux 5.13, whose Landlock has no right to move a file between folders.
    #[cfg(all(test, target_os = "linux"))]
    pub fn with_first_landlock(mut self) -> Sandbox {
        self.walls.use_first_landlock();
        self
    }

    /// Every layer, in force or not.
    pub fn all_layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The names of the layers in force.
    pub fn layers(&self) -> Vec<&'static str> {
        self.layers.iter().filter(|layer| layer.absence.is_none()).map(|layer| layer.name).collect()
    }

    /// If an answer's error `message` looks like the work of containment, a sentence that says so.
    pub fn blame(&self, message: &str, wrote_too_much: bool) -> Option<String> {
        blame::sentence(message, wrote_too_much, self.layers() != ["process-group"])
    }

    /// Starts an answer in a scratch folder of its own, with a deep stack. Only a whole program has an `input`.
    pub fn start(&self, launch: &Launch, wiring: Wiring, input: &[u8]) -> io::Result<(Process, Pipes)> {
        let (output, output_end) = roomy_pipe()?;
        let (prints, prints_end) = roomy_pipe()?;
        let (descriptors, input) = match wiring {
            Wiring::Program => (vec![os::nameless_file(input)?.into(), output_end, prints_end], None),
            Wiring::Worker => {
                let (requests_end, requests) = roomy_pipe()?;
                (vec![nothing()?, prints_end.try_clone()?, prints_end, requests_end, output_end], Some(requests.into()))
            }
        };
        Ok((self.start_answer(launch, descriptors)?, Pipes { input, output: output.into(), prints: prints.into() }))
    }

    /// Starts a whole program in the same way, and gives the pipe behind its [`NOTES`] too. Without an `input`, its
    /// standard input is a pipe.
    pub fn start_with_notes(&self, launch: &Launch, input: Option<&[u8]>) -> io::Result<(Process, Pipes, File)> {
        let [(output, output_end), (prints, prints_end), (notes, notes_end)] = [roomy_pipe()?, pipe()?, pipe()?];
        let (input_end, input) = match input {
            Some(input) => (os::nameless_file(input)?.into(), None),
            None => roomy_pipe().map(|(reader, writer)| (reader, Some(writer.into())))?,
        };
        let process = self.start_answer(launch, vec![input_end, output_end, prints_end, notes_end])?;
        Ok((process, Pipes { input, output: output.into(), prints: prints.into() }, notes.into()))
    }

    fn start_answer(&self, launch: &Launch, descriptors: Vec<OwnedFd>) -> io::Result<Process> {
        match self.walls.private_scratch(launch) {
            Some(folder) => self.spawn(Job::new(Role::Answer, launch, folder, descriptors)?, None),
            None => {
                let scratch = scratch_folder()?;
                let folder = scratch.path().to_owned();
                self.spawn(Job::new(Role::Answer, launch, &folder, descriptors)?, Some(scratch))
            }
        }
    }

    /// Runs a compiler to its end in `folder`, which it may write, under the limits for compiling.
    ///
    /// A failure that is not the source's fault, such as a full disk, is an error and not a failed compilation.
    pub fn compile(&self, launch: &Launch, folder: &Path) -> io::Result<Compilation> {
        compile::run(self, launch, folder, &compile::LIMITS)
    }

    fn spawn(&self, job: Job<'_>, scratch: Option<TemporaryFolder>) -> io::Result<Process> {
        let pid = job.spawn(&self.walls)?;
        Ok(Process::adopt(pid, scratch, self.walls.outlived_by_nothing()))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        drop(std::mem::take(&mut self.walls));
        process::reap_all();
    }
}

fn scratch_folder() -> io::Result<TemporaryFolder> {
    let parent = std::env::temp_dir();
    TemporaryFolder::new_in(&parent, "judge-scratch-").map_err(|error| {
        io::Error::new(error.kind(), format!("cannot make a scratch folder in {}: {error}", parent.display()))
    })
}

fn nothing() -> io::Result<OwnedFd> {
    File::open("/dev/null").map(OwnedFd::from)
}

fn pipe() -> io::Result<(OwnedFd, OwnedFd)> {
    io::pipe().map(|(reader, writer)| (reader.into(), writer.into()))
}

/// A pipe that holds a whole batch where the system allows, so that neither side waits for the other.
fn roomy_pipe() -> io::Result<(OwnedFd, OwnedFd)> {
    pipe().inspect(|(reader, _)| os::enlarge_pipe(reader))
}
