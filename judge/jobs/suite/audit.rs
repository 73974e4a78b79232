//! Finds the invalid inputs and the wrong expected outputs among cases that people wrote.

use std::fmt;

use judge_cases::{Value, text};
use serde::Serialize;

use super::Member;
use crate::engine::referee::{Oracle, Referee, Trial};
use crate::report::Arguments;
use crate::report::style::{BAD, STRONG, harmless, paint};
use crate::report::units::counted;
use crate::run::worker::Outcome;

const MOST_SHOWN: usize = 20;

/// What some cases are worth.
#[derive(Default, Serialize)]
pub struct Audit {
    cases: u64,
    /// How many valid cases had an expected output that nothing could confirm.
    unconfirmed: u64,
    pub defects: Vec<Defect>,
    /// The valid cases, with right expected outputs where any are known.
    #[serde(skip)]
    pub members: Vec<Member>,
}

/// What is wrong with one case.
#[derive(Debug, Serialize)]
pub struct Defect {
    kind: Kind,
    case: Option<String>,
    input: Arguments,
    message: String,
    #[serde(skip)]
    pub is_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    InvalidInput,
    WrongExpected,
}

impl Audit {
    pub fn of(referee: &Referee<'_>, members: Vec<Member>) -> anyhow::Result<Audit> {
        let (mut oracle, mut audit) = (referee.oracle(), Audit { cases: members.len() as u64, ..Audit::default() });
        for mut member in members {
            let found = match oracle.objection(&member.trial.input)? {
                Some(objection) => Some((Kind::InvalidInput, objection)),
                None => audit.correct(&mut oracle, &mut member.trial)?.map(|message| (Kind::WrongExpected, message)),
            };
            let is_valid = !matches!(found, Some((Kind::InvalidInput, _)));
            audit.defects.extend(found.map(|(kind, message)| Defect {
                kind,
                case: member.name.clone(),
                input: Arguments::new(&referee.problem.signature, member.trial.input.clone()),
                message,
                is_given: member.trial.is_given,
            }));
            audit.members.extend(is_valid.then_some(member));
        }
        Ok(audit)
    }

    /// Gives `trial` the reference's output unless its own is right, and says what was wrong with its own.
    fn correct(&mut self, oracle: &mut Oracle<'_>, trial: &mut Trial) -> anyhow::Result<Option<String>> {
        let computed = reference_output(oracle, &trial.input)?;
        let Some(stated) = std::mem::replace(&mut trial.expected, computed) else { return Ok(None) };
        self.unconfirmed += u64::from(!oracle.can_grade(trial));
        let flaw = oracle.grade(trial, Outcome::Returned(stated.clone()))?;
        if flaw.is_none() {
            trial.expected = Some(stated);
        }
        Ok(flaw.map(|flaw| flaw.fault.message))
    }

    /// The tally, then the first few defects.
    pub fn render(&self) -> String {
        let of_kind = |kind| self.defects.iter().filter(|defect| defect.kind == kind).count() as u64;
        let mut text = format!(
            "{} · {} · {}\n",
            paint(STRONG, counted(self.cases, "case")),
            counted(of_kind(Kind::InvalidInput), "invalid input"),
            counted(of_kind(Kind::WrongExpected), "wrong expected output"),
        );
        for defect in self.defects.iter().take(MOST_SHOWN) {
            text += &format!("  {} {}\n", paint(BAD, "✗"), harmless(&defect.to_string()));
        }
        if self.defects.len() > MOST_SHOWN {
            text += &format!("  and {} more, which --json lists\n", self.defects.len() - MOST_SHOWN);
        }
        if self.unconfirmed > 0 {
            text += &format!("No reference could confirm {}.\n", counted(self.unconfirmed, "expected output"));
        }
        text
    }
}

/// What the reference gives for a valid `input`, if there is one and it finishes.
pub fn reference_output(oracle: &mut Oracle<'_>, input: &[Value]) -> anyhow::Result<Option<Value>> {
    let mut trials = vec![Trial { input: input.to_vec(), expected: None, is_given: true }];
    oracle.prepare(&mut trials)?;
    Ok(trials.pop().and_then(|trial| trial.expected))
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            Kind::InvalidInput => "invalid input",
            Kind::WrongExpected => "wrong expected output for",
        };
        let case = self.case.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        write!(f, "{case}{kind} {}: {}", text::shorten(&self.input.to_string(), 100), self.message)
    }
}
