//! Judges all the answers that a command names.

use std::slice;

use judge_cases::sorting::Arrange;

use super::agreement::{is_same_problem, needs_peers};
use super::{Judge, Observer};
use crate::engine::source::Shard;
use crate::report::Report;
use crate::resolve::Submission;
use crate::resolve::find::Named;
use crate::resolve::options::Options;

impl Judge {
    /// The reports come in the order of `answers`. Those that check each other are finished last.
    pub(crate) fn check_each(&self, answers: &[Named], observer: &dyn Observer) -> anyhow::Result<Vec<Report>> {
        let resolver = self.resolver()?;
        // Several answers are shared out whole; a single one has its cases shared out.
        let answer_shard = self.options.shard.filter(|_| answers.len() > 1);
        let options = &Options { shard: self.options.shard.filter(|_| answers.len() == 1), ..self.options.clone() };
        let mut reports: Vec<(u64, Report)> = Vec::new();
        let mut finish = |position: u64, report: Report| {
            observer.finish(&report);
            reports.push((position, report));
        };
        let mut groups: Vec<(Vec<u64>, Vec<Submission>)> = Vec::new();
        for (position, named) in (0..).zip(answers).filter(|(position, _)| Shard::includes(answer_shard, *position)) {
            observer.begin(&named.name);
            let found = resolver.submissions(named).map_err(|report| finish(position, *report));
            for submission in found.into_iter().flatten() {
                if !needs_peers(&submission.problem) || options.cases.is_some() {
                    let judge = || vec![self.judged(&submission, options, observer)];
                    self.reusing(slice::from_ref(&submission), options, judge)
                        .into_iter()
                        .for_each(|it| finish(position, it));
                    continue;
                }
                let known =
                    groups.iter().position(|(_, group)| is_same_problem(&group[0].problem, &submission.problem));
                let known = known.unwrap_or(groups.len());
                groups.resize_with(groups.len().max(known + 1), Default::default);
                groups[known].0.push(position);
                groups[known].1.push(submission);
            }
        }
        for (positions, group) in groups {
            let judged = self.reusing(&group, options, || self.cross_check(&group, options, observer));
            positions.into_iter().zip(judged).for_each(|(at, it)| finish(at, it));
        }
        reports.arrange_by_key(|(position, _)| *position);
        Ok(reports.into_iter().map(|(_, report)| report).collect())
    }
}
