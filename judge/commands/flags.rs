//! Options that several commands take.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use judge_cases::Program;

use crate::host::sandbox::Containment;
use crate::report::units::{parse_bytes, parse_time};
use crate::resolve::catalogue;
use crate::resolve::options::Options;
use crate::run::answer::jury::JuryProgram;

/// What an answer is an answer to.
#[derive(Args, Default)]
#[command(next_help_heading = "Problem")]
pub struct Subject {
    /// A built-in problem, a problem folder, or a file of Competitive Companion or CPH [default: found from the method's name]
    #[arg(long, short, value_name = "ID|DIR")]
    pub problem: Option<String>,
    /// A solution that you trust, such as a brute force, whose outputs count as right
    #[arg(long, alias = "brute", value_name = "ANSWER")]
    against: Option<String>,
    /// The problem's page, saved or pasted, with its examples and constraints
    #[arg(long, value_name = "FILE", conflicts_with = "problem")]
    statement: Option<PathBuf>,
    /// The function or class to judge [default: each that answers the problem]
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// The answer's language [default: from its extension]
    #[arg(long, visible_alias = "lang", value_name = "NAME")]
    language: Option<String>,
    #[command(flatten)]
    expressions: Expressions,
}

/// The user's own word on which inputs are valid and which outputs are right.
#[derive(Args, Default)]
pub struct Expressions {
    /// Python over the arguments that every valid input makes true; it settles whatever is not understood
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    assume: Vec<String>,
    /// Python over the arguments, output and expected that is true when the output is right
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, value_parser = parse_acceptance)]
    accept: Option<String>,
    /// A program that is given 1, 2, 3… as its argument, and prints one input each time
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A program that decides whether an output is right, as in testlib or an ICPC package
    #[arg(long, value_name = "FILE", conflicts_with = "accept")]
    checker: Option<PathBuf>,
    /// A program that reads each input and talks with the answer, as in testlib or an ICPC package
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
}

impl From<Expressions> for Subject {
    fn from(expressions: Expressions) -> Subject {
        Subject { expressions, ..Subject::default() }
    }
}

/// What an answer may use.
#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Resources {
    /// CPU time for one case [default: 2s; 4s for Java, JavaScript and TypeScript; 10s for Python]
    #[arg(long, value_name = "TIME", value_parser = parse_limit)]
    time_limit: Option<Duration>,
    /// Peak memory for one case [default: 512MiB]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory_limit: Option<u64>,
    /// How many workers run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<NonZeroUsize>,
    /// How much containment to insist on
    #[arg(long, value_enum, value_name = "MODE", default_value_t)]
    sandbox: Containment,
}

fn parse_acceptance(line: &str) -> Result<String, &'static str> {
    if Path::new(line).is_file() {
        Err("it is a file, and not a line of Python: give it as --checker")
    } else {
        Ok(line.to_owned())
    }
}

/// The library's options for these flags.
pub fn options(subject: Subject, resources: Resources) -> Options {
    let Subject { problem, against, statement, entry, language, expressions } = subject;
    let Expressions { assume, accept, generator, checker, interactor } = expressions;
    let is_unnamed = against.is_none() && statement.is_none() && !Path::new("problem.toml").is_file();
    let is_for_programs = interactor.is_some() || checker.as_deref().is_some_and(is_checker_program);
    let problem = problem.or_else(|| (is_unnamed && is_for_programs).then(|| catalogue::STDIN.to_owned()));
    let Resources { time_limit, memory_limit, jobs, sandbox: containment } = resources;
    Options {
        problem,
        against,
        statement,
        assume,
        accept,
        generator,
        checker,
        interactor,
        entry,
        language,
        time_limit,
        memory_limit,
        jobs,
        containment,
        ..Options::default()
    }
}

/// One that cannot be read counts, so that the complaint is about it and not about the lack of a problem.
fn is_checker_program(path: &Path) -> bool {
    let program = Program::File { path: path.to_owned(), entry: None };
    !matches!(JuryProgram::unless_function(&catalogue::stdin(), &program, "check"), Ok(None))
}

fn parse_limit(text: &str) -> Result<Duration, String> {
    parse_time(text)
        .and_then(|time| if time < Duration::from_millis(1) { Err("the least is 1ms".into()) } else { Ok(time) })
}

fn parse_jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= 256).ok_or("write a number from 1 to 256")
}
