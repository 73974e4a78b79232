//! A problem's accepted solutions, which are asked before a failure is held against an answer.
//!
//! They only ever excuse. Published answers are often translations of one another, so their agreement proves little.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use judge_cases::{Program, Value};

use super::{ProblemOracle, Reach, reference};
use crate::engine::spec::Trusted;
use crate::engine::{Candidate, Flaw, Judgement, Spec, Status, Tally};
use crate::report::units::counted;
use crate::run::answer::Answer;
use crate::run::executor::Runnable;
use crate::run::language::Purpose;

/// Each costs a compilation, and more seldom say anything new.
const MOST_ASKED: usize = 3;
/// So many must contradict the reference on an input that seems valid, since one of them may simply be wrong.
const ENOUGH_AGAINST_THE_REFERENCE: usize = 2;

#[derive(Default)]
pub struct Witnesses {
    all: Vec<Witness>,
    excused: AtomicU64,
}

struct Witness {
    program: Program,
    /// Once it is wanted; none if it cannot be built, or fails an example.
    built: OnceLock<Option<Runnable>>,
    reach: Reach,
}

/// One thread's process for each witness that it has asked, by position.
pub(super) type Hearing<'a> = Vec<Option<Trusted<'a>>>;

/// What a witness does on an input.
enum Testimony {
    Gives(Value),
    Fails,
    /// It is beyond its reach.
    Nothing,
}

impl<'a> Spec<'a> {
    /// With the problem's solutions as witnesses for `answer`, if it is cross-checked. None speaks for its own text.
    pub fn with_witnesses_for(mut self, answer: &Answer) -> Spec<'a> {
        let problem = &self.problem;
        let is_another = |program: &&Program| match program {
            Program::File { path, .. } if problem.reference.as_ref() != Some(program) => {
                judge_cases::text::read_file(path).is_ok_and(|text| text.trim() != answer.text().trim())
            }
            _ => false,
        };
        let solutions = problem.solutions.iter().filter(|it| problem.is_cross_checked && it.range.is_none());
        let witness =
            |program: &Program| Witness { program: program.clone(), built: OnceLock::new(), reach: Reach::default() };
        self.witnesses.all = solutions.map(|it| &it.program).filter(is_another).map(witness).collect();
        self
    }

    /// `tally` without the failures that were not held against the answer, and what a user should know of those.
    pub fn excuses(&self, tally: Tally) -> (Tally, Option<String>) {
        let count = self.witnesses.excused.load(Ordering::Relaxed).min(tally.suspects);
        let inputs = counted(count, "input");
        let note = format!(
            "Its result on {inputs} is not the reference's, and is let pass: accepted solutions differ there too."
        );
        (Tally { suspects: tally.suspects - count, ..tally }, (count > 0).then_some(note))
    }
}

impl<'a> ProblemOracle<'a> {
    /// `flaw`, unless the problem's solutions show that the input is invalid, or that the expected output is not the only one.
    pub(super) fn cross_examine(&mut self, candidate: &Candidate, flaw: Flaw) -> anyhow::Result<Judgement> {
        let spec = self.spec;
        let is_open = flaw.doubt.is_some() && flaw.actual.is_some() && spec.problem.comparison.lacks_a_checker();
        if spec.witnesses.all.is_empty() || candidate.is_written() && !is_open {
            return Ok(Judgement::Wrong(Box::new(flaw)));
        }
        let may_be_invalid = !candidate.is_written() && (!spec.gaps.is_empty() || spec.untested_promise().is_some());
        // Other answers' crashes and limits on a valid input excuse nothing.
        if !may_be_invalid && (flaw.actual.is_none() || candidate.expected.is_none()) {
            return Ok(Judgement::Wrong(Box::new(flaw)));
        }
        let (mut asked, mut against) = (0, 0);
        for position in 0..spec.witnesses.all.len() {
            let Some(testimony) = self.hear(position, candidate)? else { continue };
            let is_excused = match testimony {
                Testimony::Gives(output) if is_open => {
                    if flaw.actual.as_ref().is_some_and(|own| spec.matcher.difference(&output, own).is_none()) {
                        return Ok(Judgement::Right { is_float: false });
                    }
                    // Where accepted answers differ, so may any other.
                    self.flaw_in(candidate, output)?.is_some()
                }
                Testimony::Gives(output) if self.flaw_in(candidate, output.clone())?.is_some() => {
                    against += 1;
                    may_be_invalid || against >= ENOUGH_AGAINST_THE_REFERENCE
                }
                // A wrong answer should not wait for more compilers than it must.
                Testimony::Gives(_) if !may_be_invalid && against == 0 => break,
                Testimony::Fails => may_be_invalid,
                _ => false,
            };
            if is_excused {
                spec.log_drop(&candidate.input, &"the problem's solutions disagree on it");
                spec.witnesses.excused.fetch_add(1, Ordering::Relaxed);
                return Ok(Judgement::Dropped);
            }
            asked += 1;
            if asked == MOST_ASKED {
                break;
            }
        }
        Ok(Judgement::Wrong(Box::new(flaw)))
    }

    /// None if the witness at `position` is of no use.
    fn hear(&mut self, position: usize, candidate: &Candidate) -> anyhow::Result<Option<Testimony>> {
        let (spec, witness) = (self.spec, &self.spec.witnesses.all[position]);
        let Some(runnable) = witness.built.get_or_init(|| self.swear_in(&witness.program)) else { return Ok(None) };
        self.hearing.resize_with(spec.witnesses.all.len(), || None);
        let process = self.hearing[position].get_or_insert_with(|| spec.trusting("solution", runnable));
        let mut asked = [Candidate::generated(candidate.input.clone())];
        reference::try_on(process, &witness.reach, &mut asked)?;
        Ok(Some(match asked[0].expected.take() {
            Some(output) => Testimony::Gives(output),
            None if asked[0].status == Status::ReferenceFailed => Testimony::Fails,
            None => Testimony::Nothing,
        }))
    }

    /// `program`, built so that overflow is a crash and no output, if it then passes the examples.
    fn swear_in(&mut self, program: &Program) -> Option<Runnable> {
        let (spec, problem) = (self.spec, &self.spec.problem);
        let answer = Answer::of_program(program, problem).ok()?;
        let runnable = answer.build(spec.host, problem, Purpose::Auditing, answer.limits(&problem.limits)).ok()?;
        let mut process = spec.trusting("solution", &runnable);
        let mut examples = problem.cases.iter().map(Candidate::of_case).filter(|it| it.is_given);
        let passes = examples.all(|example| {
            let output = process.call(&example.input).ok();
            let output = output.and_then(|output| problem.signature.conform_output(&example.input, output).ok());
            let flaw = output.and_then(|output| self.flaw_in(&example, output).ok());
            flaw.is_some_and(|flaw| flaw.is_none_or(|flaw| flaw.doubt.is_some()))
        });
        drop(process);
        passes.then_some(runnable)
    }
}
