//! `-v` and `JUDGE_LOG`: what was chosen and why, and where the time went, on standard error.

use anyhow::Context;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::time::uptime;
use tracing_subscriber::prelude::*;

/// Starts the log if `-v` was given `verbosity` times, or else if `JUDGE_LOG` is set.
pub fn start(verbosity: u8) -> anyhow::Result<()> {
    let filter: Targets = match (verbosity, std::env::var("JUDGE_LOG").unwrap_or_default().trim()) {
        (0, "") => return Ok(()),
        (0, wanted) => wanted
            .parse()
            .ok()
            .filter(|filter: &Targets| filter.iter().all(|(target, _)| target.starts_with("judge")))
            .with_context(|| format!("JUDGE_LOG is {wanted}: write a level, such as debug, or judge::engine=trace"))?,
        (1, _) => Targets::new().with_target("judge", Level::DEBUG),
        _ => Targets::new().with_target("judge", Level::TRACE),
    };
    let lines = tracing_subscriber::fmt::layer().with_timer(uptime()).with_target(false).with_level(false);
    let lines = lines.with_span_events(FmtSpan::CLOSE).with_writer(std::io::stderr).log_internal_errors(false);
    Ok(tracing_subscriber::registry().with(lines).with(filter).try_init()?)
}
