//! Judges all the answers that a command names.

use super::{Judge, Observer};
use crate::engine::source::Shard;
use crate::report::Report;
use crate::resolve::find::Named;
use crate::resolve::options::Options;

impl Judge {
    pub(crate) fn check_each(&self, answers: &[Named], observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        let resolver = self.resolver()?;
        // Several answers are shared out whole; a single one has its cases shared out.
        let answer_shard = self.options.shard.filter(|_| answers.len() > 1);
        let options = Options { shard: self.options.shard.filter(|_| answers.len() == 1), ..self.options.clone() };
        let mut reports = Vec::new();
        let mut finish = |report: Report| {
            observer.finish(&report);
            reports.push(report);
        };
        for (_, named) in (0..).zip(answers).filter(|(position, _)| Shard::includes(answer_shard, *position)) {
            observer.begin(&named.name);
            match resolver.submissions(named) {
                Ok(found) => found.iter().for_each(|it| finish(self.judged(it, &options, observer))),
                Err(report) => finish(*report),
            }
        }
        Ok(reports)
    }
}
