//! The command line.

use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{self, Status};

/// A local online judge: is this answer right, what is the smallest input that breaks it, and which variant is faster?
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Say what was chosen and why, and where the time went; twice, list every dropped input
    #[arg(long, short, global = true, action = clap::ArgAction::Count, display_order = 100)]
    verbose: u8,
}

const EXAMPLES: &str = "\
Examples:
  judge check two_sum.py
  judge check sol.cpp --statement task.html --against brute.py
  judge check candidates/ --problem two-sum --score
  judge list blind-75
  judge show two-sum --starter python > two_sum.py
  judge compare hash_map.py sorting.cpp

Exit status: 0 if all is well, 1 if an answer was not accepted, 2 if something could not be decided.";

#[derive(Subcommand)]
enum Command {
    Check(commands::check::Check),
    Merge(commands::merge::Merge),
    Run(commands::run::Run),
    Compare(commands::compare::Compare),
    Verify(commands::verify::Verify),
    New(commands::new::New),
    Gen(commands::generate::Generate),
    Import(commands::import::Import),
    List(commands::list::List),
    Show(commands::show::Show),
    Doctor(commands::doctor::Doctor),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  judge completions bash > ~/.local/share/bash-completion/completions/judge")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Serve a built-in answer to another judge process
    #[command(hide = true)]
    Worker {
        name: String,
        signature: String,
        present: Vec<String>,
    },
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let Cli { command, verbose } = Cli::try_parse().unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && Path::new(word).exists()
        {
            let tip = format!("to judge it: judge check {}", shlex::try_quote(word).unwrap_or_default());
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    });
    if !matches!(command, Command::Worker { .. }) {
        crate::host::sandbox::clean_up_on_interrupt();
    }
    let status = commands::logging::start(verbose).and_then(|()| dispatch(command)).unwrap_or_else(|error| {
        let is_closed_pipe = error
            .chain()
            .filter_map(|cause| cause.downcast_ref::<std::io::Error>())
            .any(crate::host::files::is_closed_pipe);
        if is_closed_pipe {
            return Status::Success;
        }
        commands::complain(&format!("{error:#}"));
        Status::Undecided
    });
    ExitCode::from(status as u8)
}

fn dispatch(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Check(check) => check.run(),
        Command::Merge(merge) => merge.run(),
        Command::Run(run) => run.run(),
        Command::Compare(compare) => compare.run(),
        Command::Verify(verify) => verify.run(),
        Command::New(new) => new.run(),
        Command::Gen(generate) => generate.run(),
        Command::Import(import) => import.run(),
        Command::List(list) => list.run(),
        Command::Show(show) => show.run(),
        Command::Doctor(doctor) => doctor.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            commands::print(&String::from_utf8_lossy(&script)).map(|()| Status::Success)
        }
        Command::Worker { name, signature, present } => {
            crate::run::worker::serve::serve(&name, &signature, &present).map(|()| Status::Success)
        }
    }
}
