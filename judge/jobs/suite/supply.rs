//! Turns a suite's inputs into cases: valid, and with their expected outputs.

use anyhow::bail;
use judge_cases::Value;

use super::inputs::Inputs;
use super::{Audit, Member};
use crate::engine::referee::{BATCH_ELEMENTS, Oracle, Referee, Trial, elements};
use crate::report::units::counted;

/// How many inputs a reference file gets at once.
const BATCH: usize = 512;
/// After this many useless inputs in a row, there are taken to be no more cases.
const MOST_USELESS: usize = 20_000;

/// The cases of a suite, in order.
pub struct Supply<'a> {
    referee: &'a Referee<'a>,
    oracle: Oracle<'a>,
    inputs: Inputs,
    /// The batch in hand, and the same without its labels; both are kept to save allocating them for each case.
    batch: Vec<Member>,
    trials: Vec<Trial>,
    useless_in_a_row: usize,
    beyond_reference: u64,
}

impl<'a> Supply<'a> {
    /// # Errors
    /// If one of the problem's written cases is invalid, or contradicts the reference.
    pub fn new(referee: &'a Referee<'a>, seed: u64, jobs: usize) -> anyhow::Result<Supply<'a>> {
        let mut written: Vec<Member> = referee.problem.cases.iter().map(Member::given).collect();
        written.iter_mut().filter(|member| member.tags.is_empty()).for_each(|member| member.tags.push("given".into()));
        written.sort_by_key(|member| !member.is_documented());
        let audit = Audit::of(referee, written)?;
        // A saved counterexample may be older than the constraint that now rules it out.
        if let Some(defect) = audit.defects.iter().find(|defect| defect.is_given) {
            bail!("a case of {} is at fault: {defect}", referee.problem.id);
        }
        let (oracle, inputs) = (referee.oracle(), Inputs::new(referee, audit.members, seed, jobs));
        let (batch, trials) = (Vec::new(), Vec::new());
        Ok(Supply { referee, oracle, inputs, batch, trials, useless_in_a_row: 0, beyond_reference: 0 })
    }

    /// Hands `take` the next `count` cases, or as many as there are.
    pub fn pour(&mut self, count: u64, mut take: impl FnMut(Member) -> anyhow::Result<()>) -> anyhow::Result<u64> {
        // A built-in reference gains nothing from batches, and its outputs may be huge.
        let most = if self.referee.has_file_reference() { BATCH } else { 1 };
        let mut poured = 0;
        while poured < count
            && self.useless_in_a_row < MOST_USELESS
            && self.gather((count - poured).min(most as u64))?
        {
            self.useless_in_a_row += self.batch.len();
            self.complete_batch()?;
            for member in self.batch.drain(..) {
                (poured, self.useless_in_a_row) = (poured + 1, 0);
                take(member)?;
            }
        }
        Ok(poured)
    }

    /// Fills the batch with up to `most` inputs; false if there are none.
    fn gather(&mut self, most: u64) -> anyhow::Result<bool> {
        let mut held = 0;
        while (self.batch.len() as u64) < most && held < BATCH_ELEMENTS {
            let Some(member) = self.inputs.next(&mut self.oracle)? else { break };
            held += elements(&member.trial.input);
            self.batch.push(member);
        }
        Ok(!self.batch.is_empty())
    }

    /// Fills in the batch's expected outputs, and drops the cases that prove invalid or have none.
    fn complete_batch(&mut self) -> anyhow::Result<()> {
        self.trials.extend(self.batch.iter().map(|member| member.trial.clone()));
        self.oracle.prepare(&mut self.trials)?;
        let mut prepared = self.trials.drain(..).peekable();
        self.batch.retain_mut(|member| {
            let Some(trial) = prepared.next_if(|trial| trial.input == member.trial.input) else { return false };
            let is_beyond = trial.expected.is_none() && self.referee.problem.reference.is_some();
            self.beyond_reference += u64::from(is_beyond);
            member.trial = trial;
            !is_beyond
        });
        Ok(())
    }

    /// Makes sure that `input` does not come later; false if it has come already.
    pub fn claim(&mut self, input: &[Value]) -> bool {
        self.inputs.claim(input)
    }

    /// Whether every valid input has been poured.
    pub fn is_complete(&self) -> bool {
        self.inputs.is_complete() && self.beyond_reference + self.oracle.dropped == 0 && self.referee.gaps.is_empty()
    }

    /// What the user should know about the cases poured so far.
    pub fn notes(&self) -> Vec<String> {
        let Referee { problem, space, gaps, .. } = self.referee;
        let (beyond, dropped) = (counted(self.beyond_reference, "input"), counted(self.oracle.dropped, "input"));
        let notes = [
            (self.beyond_reference > 0)
                .then(|| format!("The reference cannot reach the largest inputs, so {beyond} had to be left out.")),
            (self.oracle.dropped > 0)
                .then(|| format!("The reference failed on {dropped}, taken to be invalid and left out.")),
            problem
                .comparison
                .lacks_a_checker()
                .then(|| "Several outputs may be right, but without a checker the suite admits only one.".to_owned()),
            (space.is_some() && !gaps.is_empty()).then(|| {
                format!("Some constraints are unknown, so a generated input may be invalid: {}.", gaps.join("; "))
            }),
            problem.reference.is_none().then(|| match space {
                Some(_) => "The problem has no reference, so generated cases have no expected output.".to_owned(),
                None => "The problem has no reference to generate cases with, so these are its own.".to_owned(),
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}
