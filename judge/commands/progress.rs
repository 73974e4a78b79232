//! A progress bar on standard error, shown only on a terminal and only once there is something to wait for.

use std::io::IsTerminal;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::jobs::Observer;
use crate::report::Report;
use crate::report::style::harmless;
use crate::report::units;

const STEPS: u64 = 1000;
const QUIET_START: Duration = Duration::from_millis(250);

/// Shows progress, and hands each finished report to a closure while the bar is out of the way.
pub struct Bar<F> {
    bar: ProgressBar,
    on_report: F,
}

impl<F> Bar<F> {
    pub fn new(on_report: F) -> Bar<F> {
        let bar = ProgressBar::hidden();
        // It would draw over the log.
        if std::io::stderr().is_terminal() && !tracing::dispatcher::has_been_set() {
            let style = ProgressStyle::with_template("{spinner} {prefix} [{bar:24}] {wide_msg}");
            bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "));
            bar.set_length(STEPS);
            let waiting = bar.downgrade();
            std::thread::spawn(move || {
                std::thread::sleep(QUIET_START);
                if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
                    bar.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
        }
        Bar { bar, on_report }
    }

    /// Does `work` while the bar is out of the way.
    pub fn suspend(&self, work: impl FnOnce()) {
        self.bar.suspend(work);
    }

    /// Shows `message`, with `share` of the work done.
    pub fn show(&self, message: String, share: f64) {
        self.bar.set_message(message);
        self.bar.set_position((share * STEPS as f64) as u64);
    }
}

impl<F: Fn(&Report) + Sync> Observer for Bar<F> {
    fn begin(&self, answer: &str) {
        self.bar.set_prefix(harmless(&judge_cases::text::shorten(answer, 40)));
        self.show("building".to_owned(), 0.0);
    }

    fn advance(&self, cases: u64, share: f64) {
        if !self.bar.is_hidden() {
            self.show(if cases > 0 { units::counted(cases, "case") } else { String::new() }, share);
        }
    }

    fn finish(&self, report: &Report) {
        self.bar.suspend(|| (self.on_report)(report));
    }
}

impl<F> Drop for Bar<F> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
