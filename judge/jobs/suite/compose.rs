//! Puts a suite together: its first cases are held, scored and strengthened, and the rest are streamed.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::ensure;

use super::hunt::{Hunt, hunt};
use super::run::{Catch, Run};
use super::supply::Supply;
use super::{Lineup, Member, cover};
use crate::report::Report;
use crate::report::units::{count, counted};

const DEFAULT_COUNT: u64 = 100;
/// Each failure of this kind costs a whole time limit, so no more are looked for when choosing the fewest cases.
const MOST_OVER_A_LIMIT: usize = 2;

/// What suite is wanted.
pub struct Request {
    pub count: Option<u64>,
    pub seed: u64,
    pub jobs: usize,
    /// Whether to keep only a smallest set of cases that catches as much.
    pub minimal: bool,
    /// The CPU time after which the search for one wrong answer's case gives up.
    pub budget: Duration,
}

/// A suite whose strength is known, and whose cases are yet to be poured.
pub struct Suite<'a> {
    lineup: &'a Lineup<'a>,
    request: &'a Request,
    supply: Supply<'a>,
    head: Vec<Member>,
    /// For each suspect, its catch in the head.
    catches: Vec<Option<Catch>>,
    /// For each suspect, what to say if it has none.
    excuses: Vec<String>,
    notes: Vec<String>,
}

/// What became of a suite.
pub struct Summary {
    pub cases: u64,
    /// Whether those are all the valid inputs.
    pub exhaustive: bool,
    pub notes: Vec<String>,
    /// One for each wrong answer; `accepted` if it is not caught.
    pub reports: Vec<Report>,
}

impl<'a> Suite<'a> {
    pub fn compose(lineup: &'a Lineup<'a>, request: &'a Request) -> anyhow::Result<Suite<'a>> {
        let problem = &lineup.referee.problem;
        let count = request.count.unwrap_or(DEFAULT_COUNT);
        let held = DEFAULT_COUNT.max(problem.cases.len() as u64).max(if request.minimal { count } else { 0 });
        let (mut supply, mut head) = (Supply::new(lineup.referee, request.seed, request.jobs)?, Vec::new());
        supply.pour(held, |member| {
            head.push(member);
            Ok(())
        })?;
        ensure!(
            !head.is_empty(),
            "{} has no case, and none can be generated. {}",
            problem.id,
            supply.notes().join(" ")
        );
        let catches = lineup.smallest_catches(&head)?;
        let excuses = vec![format!("a larger --count than {count} has room for its case"); catches.len()];
        let mut suite = Suite { lineup, request, supply, head, catches, excuses, notes: Vec::new() };
        suite.strengthen()?;
        suite.keep(&suite.most_useful(count)?)?;
        if request.minimal {
            suite.minimise()?;
        }
        Ok(suite)
    }

    /// Adds a case for each suspect that has none, where one can be found.
    fn strengthen(&mut self) -> anyhow::Result<()> {
        let scored = self.head.len();
        for (number, suspect) in self.lineup.suspects.iter().enumerate() {
            if self.catches[number].is_some() {
                continue;
            }
            let mut run = Run::new(self.lineup.referee, suspect);
            if let Some(catch) = run.smallest_catch(&self.head[scored..])? {
                self.catches[number] = Some(Catch { position: scored + catch.position, ..catch });
                continue;
            }
            match hunt(&mut run, self.request.seed, self.request.budget)? {
                Hunt::Found(trial, flaw) if self.supply.claim(&trial.input) => {
                    self.catches[number] = Some(Catch { position: self.head.len(), flaw });
                    let name = Some(format!("catches {}", suspect.name));
                    self.head.push(Member { trial, name, tags: vec!["kills".into()] });
                }
                Hunt::Found(..) => self.excuses[number] = "it fails only now and then".into(),
                Hunt::Innocent if suspect.prints_words => {
                    self.excuses[number] = "as plain text, it is right on every valid input".into()
                }
                Hunt::Innocent => self.excuses[number] = "it is right on every valid input".into(),
                Hunt::Escaped(0) => self.excuses[number] = "no search was possible".into(),
                Hunt::Escaped(n) => {
                    self.excuses[number] = format!("it also passed a search of {}", counted(n, "input"))
                }
            }
        }
        Ok(())
    }

    /// Up to `count` of the head: the documented cases, those that catch something, then the first of the others.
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
        positions.sort_by_key(|position| (!documented.contains(position), !needed.contains(position)));
        Ok(positions.into_iter().take(count).collect())
    }

    /// For each suspect, the positions of the cases that catch it.
    fn catchers(&self) -> anyhow::Result<Vec<BTreeSet<usize>>> {
        let are_enough = |catches: &[Catch]| {
            catches.iter().filter(|catch| catch.flaw.fault.is_over_a_limit()).count() >= MOST_OVER_A_LIMIT
        };
        let Suite { lineup, head, .. } = self;
        lineup.each(|run| Ok(run.catches_by_size(head, are_enough)?.into_iter().map(|catch| catch.position).collect()))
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

    /// Cuts the head down to `positions`, and scores again the suspects whose catch goes.
    fn keep(&mut self, positions: &BTreeSet<usize>) -> anyhow::Result<()> {
        let mut position = 0..;
        self.head.retain(|_| position.next().is_some_and(|position| positions.contains(&position)));
        for (suspect, slot) in self.lineup.suspects.iter().zip(&mut self.catches) {
            let Some(catch) = slot.take() else { continue };
            *slot = match positions.contains(&catch.position) {
                true => Some(Catch { position: positions.range(..catch.position).count(), ..catch }),
                false => Run::new(self.lineup.referee, suspect).smallest_catch(&self.head)?,
            };
        }
        Ok(())
    }

    /// How many cases there will be, at most.
    pub fn planned(&self) -> u64 {
        if self.request.minimal { self.head.len() as u64 } else { self.request.count.unwrap_or(DEFAULT_COUNT) }
    }

    /// Hands `take` every case, in order.
    pub fn pour(mut self, mut take: impl FnMut(Member) -> anyhow::Result<()>) -> anyhow::Result<Summary> {
        let mut reports = self.lineup.reports(&self.head, &self.catches);
        let (planned, held) = (self.planned(), self.head.len() as u64);
        self.head.into_iter().try_for_each(&mut take)?;
        let cases = held + self.supply.pour(planned - held, take)?;
        for (report, excuse) in reports.iter_mut().zip(self.excuses).filter(|(report, _)| report.failure.is_none()) {
            report.notes.push(excuse);
        }
        let exhaustive = cases < planned && self.supply.is_complete();
        let shortfall = self.request.count.filter(|_| cases < planned).map(|asked| match exhaustive {
            true => format!(
                "The problem has only {}, not {}: this is all of them.",
                counted(cases, "valid input"),
                count(asked)
            ),
            false => format!("Only {} could be found, not {}.", counted(cases, "case"), count(asked)),
        });
        let notes = shortfall.into_iter().chain(self.supply.notes()).chain(self.notes).collect();
        Ok(Summary { cases, exhaustive, notes, reports })
    }
}
