//! Puts a suite together: its first cases are held, scored and strengthened, and the rest are streamed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::ensure;
use judge_cases::sorting::Arrange;

use super::cases::Cases;
use super::kill::Kill;
use super::wrong::{Catch, WrongAnswers};
use super::{Member, cover};
use crate::engine::oracle::Grading;
use crate::engine::{Candidate, Oracle};
use crate::policy::{KILL_TIME, MOST_CATCHES_OVER_A_LIMIT, SUITE_CASES};
use crate::report::suite::Summary;
use crate::report::units::{count, counted};
use crate::resolve::options::Options;

const WORST: &str = "worst";

/// What suite is wanted. The options give its seed, and the budget for catching one wrong answer.
pub struct Request {
    pub count: Option<u64>,
    /// Wrong answers to catch, beside the known mistakes.
    pub kill: Vec<String>,
    /// Whether to keep only a smallest set of cases that catches as much.
    pub minimal: bool,
}

/// A suite whose strength is known, and whose cases are yet to be written.
pub(super) struct Suite<'a> {
    wrong: &'a WrongAnswers<'a>,
    request: &'a Request,
    rest: Cases<'a>,
    head: Vec<Member>,
    /// For each wrong answer, its catch in the head.
    catches: Vec<Option<Catch>>,
    /// For each wrong answer, why it has none, if that is so.
    reasons: Vec<String>,
    notes: Vec<String>,
}

impl<'a> Suite<'a> {
    pub fn compose(wrong: &'a WrongAnswers<'a>, request: &'a Request, options: &Options) -> anyhow::Result<Suite<'a>> {
        let (problem, count) = (&wrong.spec.problem, request.count.unwrap_or(SUITE_CASES));
        let held = SUITE_CASES.max(problem.cases.len() as u64).max(if request.minimal { count } else { 0 });
        let (mut rest, mut head) = (Cases::new(wrong.spec, options.seed, options.jobs())?, Vec::new());
        rest.take(held, |member| {
            head.push(member);
            Ok(())
        })?;
        ensure!(!head.is_empty(), "{} has no case, and none can be generated. {}", problem.id, rest.notes().join(" "));
        let catches = wrong.each(|answer| answer.smallest_catch(&head))?;
        let reasons = vec![format!("a larger --count than {count} has room for its case"); catches.len()];
        let mut suite = Suite { wrong, request, rest, head, catches, reasons, notes: Vec::new() };
        let budget = options.budget.unwrap_or(KILL_TIME);
        let scored = suite.head.len();
        suite.add_the_worst(options.seed, budget)?;
        suite.strengthen(scored, options.seed, budget)?;
        suite.keep(&suite.most_useful(count)?)?;
        if request.minimal {
            suite.minimise()?;
        }
        Ok(suite)
    }

    /// Adds the input that is worst for each of the user's answers, where the reference finishes it.
    fn add_the_worst(&mut self, seed: u64, budget: Duration) -> anyhow::Result<()> {
        let worst = self.wrong.each(|answer| Ok(answer.is_given.then(|| answer.worst(seed, budget)).flatten()))?;
        let mut oracle = self.wrong.spec.oracle(Grading::Stored);
        for (answer, input) in self.wrong.all.iter().zip(worst) {
            let mut batch = Vec::from_iter(input.filter(|it| self.rest.seen.insert(it)).map(Candidate::generated));
            oracle.prepare(&mut batch)?;
            let name = Some(format!("worst for {}", answer.name));
            let kept = batch.pop().filter(|it| !it.is_dropped());
            self.head.extend(kept.map(|candidate| Member { name, ..Member::tagged(candidate, WORST) }));
        }
        Ok(())
    }

    /// Adds a case for each wrong answer that has none among the first `scored`, where one can be found.
    fn strengthen(&mut self, scored: usize, seed: u64, budget: Duration) -> anyhow::Result<()> {
        let uncaught = self.wrong.all.iter().zip(&mut self.catches).zip(&mut self.reasons);
        for ((answer, slot), reason) in uncaught.filter(|((_, catch), _)| catch.is_none()) {
            if let Some(catch) = answer.smallest_catch(&self.head[scored..])? {
                *slot = Some(Catch { position: scored + catch.position, ..catch });
                continue;
            }
            *reason = match tracing::info_span!("kill", answer = answer.name).in_scope(|| answer.kill(seed, budget))? {
                Kill::Found(found) if self.rest.seen.insert(&found.candidate.input) => {
                    *slot = Some(Catch { position: self.head.len(), flaw: found.flaw });
                    let name = Some(format!("catches {}", answer.name));
                    self.head.push(Member { name, ..Member::tagged(found.candidate, "kills") });
                    continue;
                }
                Kill::Found(_) => "it fails only now and then".into(),
                Kill::Impossible if answer.target.grading == Grading::StoredAsWords => {
                    "as plain text, it is right on every valid input".into()
                }
                Kill::Impossible => "it is right on every valid input".into(),
                Kill::Missed(0) => "no search was possible".into(),
                Kill::Missed(passed) => format!("it also passed a search of {}", counted(passed, "input")),
            };
        }
        Ok(())
    }

    /// Up to `count` of the head: the documented cases, those that catch something, the worst, then the first of the others.
    fn most_useful(&self, count: u64) -> anyhow::Result<BTreeSet<usize>> {
        let count = count.try_into().unwrap_or(usize::MAX);
        let mut positions: Vec<usize> = (0..self.head.len()).collect();
        let documented: BTreeSet<usize> = positions.iter().copied().filter(|&i| self.head[i].is_documented()).collect();
        let mut needed: BTreeSet<usize> = self.catches.iter().flatten().map(|catch| catch.position).collect();
        if documented.len() < count && needed.union(&documented).count() > count {
            let mut catchers = self.catchers()?;
            catchers.retain(|cases| cases.is_disjoint(&documented));
            needed = cover::smallest(&catchers).cases;
        }
        positions.arrange_by_key(|position| {
            let is_worst = self.head[*position].has_a_tag_of(&[WORST]);
            (!documented.contains(position), !needed.contains(position), !is_worst)
        });
        Ok(positions.into_iter().take(count).collect())
    }

    /// For each wrong answer, the positions of the cases that catch it.
    fn catchers(&self) -> anyhow::Result<Vec<BTreeSet<usize>>> {
        let are_enough = |catches: &[Catch]| {
            catches.iter().filter(|catch| catch.flaw.fault.is_over_a_limit()).count() >= MOST_CATCHES_OVER_A_LIMIT
        };
        let Suite { wrong, head, .. } = self;
        wrong.each(|answer| Ok(answer.catches_by_size(head, are_enough)?.iter().map(|catch| catch.position).collect()))
    }

    fn minimise(&mut self) -> anyhow::Result<()> {
        ensure!(
            self.catches.iter().any(Option::is_some),
            "--minimal would keep nothing, since the suite catches no wrong answer: name some with --kill"
        );
        let cover = cover::smallest(&self.catchers()?);
        if !cover.is_proved {
            self.notes.push("There are too many ways to choose, so a smaller set of cases may exist.".into());
        }
        self.keep(&cover.cases)
    }

    /// Cuts the head down to `positions`, and scores again the wrong answers whose catch goes.
    fn keep(&mut self, positions: &BTreeSet<usize>) -> anyhow::Result<()> {
        let mut position = 0..;
        self.head.retain(|_| position.next().is_some_and(|position| positions.contains(&position)));
        for (answer, slot) in self.wrong.all.iter().zip(&mut self.catches) {
            let Some(catch) = slot.take() else { continue };
            *slot = match positions.contains(&catch.position) {
                true => Some(Catch { position: positions.range(..catch.position).count(), ..catch }),
                false => answer.smallest_catch(&self.head)?,
            };
        }
        Ok(())
    }

    /// How many cases there will be, at most.
    pub fn planned(&self) -> u64 {
        if self.request.minimal { self.head.len() as u64 } else { self.request.count.unwrap_or(SUITE_CASES) }
    }

    /// Hands `take` every case, in order.
    pub fn finish(mut self, mut take: impl FnMut(Member) -> anyhow::Result<()>) -> anyhow::Result<Summary> {
        let reports = self.wrong.reports(&self.head, &self.catches, &self.reasons);
        let (planned, held) = (self.planned(), self.head.len() as u64);
        self.head.into_iter().try_for_each(&mut take)?;
        let cases = held + self.rest.take(planned - held, take)?;
        let exhaustive = cases < planned && self.rest.is_complete();
        let shortfall = self.request.count.filter(|_| cases < planned).map(|asked| match exhaustive {
            true => format!(
                "The problem has only {}, not {}: this is all of them.",
                counted(cases, "valid input"),
                count(asked)
            ),
            false => format!("Only {} could be found, not {}.", counted(cases, "case"), count(asked)),
        });
        let notes = shortfall.into_iter().chain(self.rest.notes()).chain(self.notes).collect();
        Ok(Summary { cases, exhaustive, notes, reports })
    }
}
