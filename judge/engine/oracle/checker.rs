//! Asks a checker that is a whole program, and believes a rejection only from one that accepts a right output.

use std::time::Duration;

use anyhow::bail;
use judge_cases::{Value, Verdict, text};

use super::ProblemOracle;
use crate::engine::{Candidate, Flaw, Judgement};
use crate::run::fault::Fault;
use crate::run::stdio;
use crate::run::worker::{Papers, Referee, Ruling};

const RIGHT: Judgement = Judgement::Right { is_float: false };

/// What one thread keeps between the calls of a checker.
#[derive(Default)]
pub struct Calls {
    papers: Option<Papers>,
    pub cpu: Duration,
}

impl ProblemOracle<'_> {
    pub(super) fn ask_checker(
        &mut self,
        checker: &Referee,
        candidate: &Candidate,
        actual: Value,
    ) -> anyhow::Result<Judgement> {
        let output = actual.as_str().unwrap_or_default();
        let ruling = match candidate.expected.as_ref().and_then(Value::as_str) {
            // A package's answer file need not be a right output, but the reference's output is one.
            Some(answer) if !candidate.is_given && answer.trim_end() == output.trim_end() => return Ok(RIGHT),
            Some(answer) => self.against_answer(checker, candidate, output, answer)?,
            None => match self.call(checker, candidate, output, "")? {
                Ruling::Accepted => return Ok(RIGHT),
                // If it passes as its own answer, only the lack of one was at fault.
                unaided => match (unaided, self.call(checker, candidate, output, output)?) {
                    (_, Ruling::Accepted) => return Ok(Judgement::Unknown),
                    (_, rejected @ Ruling::Rejected(_)) => rejected,
                    (Ruling::Failed(why), _) => Ruling::Failed(format!("{why}; it may need a reference's output")),
                    (rejected, _) => rejected,
                },
            },
        };
        let message = match ruling {
            Ruling::Accepted => return Ok(RIGHT),
            Ruling::Rejected(message) if message.is_empty() => "the problem's checker rejects the output".to_owned(),
            Ruling::Rejected(message) => format!("the checker says: {message}"),
            Ruling::Failed(_) if !candidate.is_written() && !self.spec.gaps.is_empty() => {
                return Ok(Judgement::Unknown);
            }
            Ruling::Failed(why) => {
                let (input, output) = (self.spec.describe(&candidate.input), text::shorten(output, 200));
                bail!("the checker fails on {input} and the output {output:?}: {why}")
            }
        };
        Ok(Judgement::Wrong(Box::new(Flaw::new(Fault::new(Verdict::WrongAnswer, message), Some(actual)))))
    }

    fn against_answer(
        &mut self,
        checker: &Referee,
        candidate: &Candidate,
        output: &str,
        answer: &str,
    ) -> anyhow::Result<Ruling> {
        let ruling = self.call(checker, candidate, output, answer)?;
        // What an interactor leaves for the checker is not of the answer file's form.
        if !matches!(ruling, Ruling::Rejected(_)) || self.spec.interactor.is_some() {
            return Ok(ruling);
        }
        let (Ruling::Rejected(why) | Ruling::Failed(why)) = self.call(checker, candidate, answer, answer)? else {
            return Ok(ruling);
        };
        // An answer file may hold only what the checker needs, such as the best value, or nothing at all.
        let model = if candidate.is_given { self.output_for(&candidate.input)? } else { None };
        let is_sound = match model.as_ref().and_then(Value::as_str) {
            Some(model) => matches!(self.call(checker, candidate, model, answer)?, Ruling::Accepted),
            None => candidate.is_given && answer.trim().is_empty(),
        };
        let whose = if candidate.is_given { "the expected output" } else { "the reference's output" };
        Ok(if is_sound { ruling } else { Ruling::Failed(format!("it rejects {whose} too: {why}")) })
    }

    fn call(&mut self, checker: &Referee, candidate: &Candidate, output: &str, answer: &str) -> anyhow::Result<Ruling> {
        let input = stdio::write_input(&self.spec.problem.signature, &candidate.input);
        let papers = self.checker_calls.papers.take().map_or_else(|| checker.papers(), Ok)?;
        let papers = self.checker_calls.papers.insert(papers);
        let (ruling, cpu) = checker.check(&self.spec.host.sandbox, papers, [&input, output, answer])?;
        self.checker_calls.cpu += cpu;
        Ok(ruling)
    }
}
