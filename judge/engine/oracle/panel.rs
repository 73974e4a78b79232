//! Other answers to the same problem, which vote on each output where there is no reference.

use std::sync::OnceLock;

use judge_cases::sorting::Arrange;
use judge_cases::{Input, Problem, Value, Verdict, text};

use super::{ProblemOracle, Reach, reference, trust};
use crate::engine::spec::Trusted;
use crate::engine::{Candidate, Flaw, Judgement, Spec, Status};
use crate::host::Host;
use crate::run::answer::Answer;
use crate::run::executor::Runnable;
use crate::run::fault::Fault;
use crate::run::interface::Interface;
use crate::run::language::Purpose;

const NO_MAJORITY: &str =
    "The answers disagree and there is no majority: one more answer, or --against, would settle it.";
const WRAPPED: &str = "The other answers may overflow on this input.";

/// Another answer, which passes the examples.
#[derive(Clone)]
pub struct Peer {
    pub name: String,
    pub answer: Answer,
    /// Whether it has proved wrong, so that it may side with others but raises no doubt alone.
    pub is_discredited: bool,
}

/// A peer, built.
pub(in crate::engine) struct Member {
    peer: Peer,
    runnable: Runnable,
    audited: OnceLock<Option<Runnable>>,
    reach: Reach,
}

impl Member {
    /// None if it cannot be called as `problem` has it.
    pub fn build(host: &Host, problem: &Problem, peer: &Peer) -> Option<Member> {
        let built =
            peer.answer.build(host, problem, Interface::from(problem).purpose(), peer.answer.limits(&problem.limits));
        Some(Member { peer: peer.clone(), runnable: built.ok()?, audited: OnceLock::new(), reach: Reach::default() })
    }
}

/// The peers that give one output.
struct Side<'a> {
    output: Value,
    members: Vec<&'a Member>,
}

impl Side<'_> {
    fn weight(&self) -> (usize, bool) {
        (self.members.len(), self.is_credible())
    }

    fn is_credible(&self) -> bool {
        self.members.iter().any(|member| !member.peer.is_discredited)
    }

    fn names(&self) -> Vec<String> {
        self.members.iter().map(|member| member.peer.name.clone()).collect()
    }
}

impl<'a> Spec<'a> {
    pub fn peer_names(&self) -> Vec<String> {
        self.panel.iter().map(|member| member.peer.name.clone()).collect()
    }

    pub(super) fn voters(&'a self) -> Vec<Trusted<'a>> {
        self.panel.iter().map(|member| self.trusting("other answer", &member.runnable)).collect()
    }

    /// Whether the output of `member` on `input` came of overflow, as far as its language can show.
    fn overflows_in(&'a self, member: &'a Member, input: &[Value]) -> bool {
        let build = || {
            let built = member.peer.answer.build(self.host, &self.problem, Purpose::Auditing, member.runnable.limits);
            built.ok().filter(|built| !built.is_same_build(&member.runnable))
        };
        let audited = member.audited.get_or_init(build).as_ref().map(|built| self.trusting("other answer", built));
        audited.is_some_and(|mut audited| reference::overflows(&mut audited, &[input]).iter().any(Option::is_some))
    }
}

impl<'a> ProblemOracle<'a> {
    /// Gives each new candidate that lacks an expected output the one that most peers give.
    pub(super) fn poll(&mut self, batch: &mut [Candidate], may_be_invalid: bool) -> anyhow::Result<()> {
        let lacking = batch.iter_mut().filter(|it| it.status == Status::New && it.expected.is_none());
        let lacking: Vec<&mut Candidate> = lacking.collect();
        let ballots = self.ballots(&lacking.iter().map(|it| it.input.clone()).collect::<Vec<_>>())?;
        for (candidate, (sides, has_crashed)) in lacking.into_iter().zip(ballots) {
            candidate.expected = sides.into_iter().next().filter(Side::is_credible).map(|side| side.output);
            if candidate.expected.is_none() && has_crashed && may_be_invalid && !candidate.is_written() {
                candidate.status = Status::ReferenceFailed;
            }
        }
        Ok(())
    }

    /// For each input, the sides that the peers take, the strongest first; and whether any peer crashed.
    fn ballots(&mut self, inputs: &[Input]) -> anyhow::Result<Vec<(Vec<Side<'a>>, bool)>> {
        let mut ballots: Vec<(Vec<Side<'a>>, bool)> = inputs.iter().map(|_| Default::default()).collect();
        for (member, voter) in self.spec.panel.iter().zip(&mut self.voters) {
            let mut asked: Vec<Candidate> = inputs.iter().cloned().map(Candidate::generated).collect();
            reference::try_on(voter, &member.reach, &mut asked)?;
            for ((sides, has_crashed), vote) in ballots.iter_mut().zip(asked) {
                *has_crashed |= vote.status == Status::ReferenceFailed;
                let Some(output) = vote.expected else { continue };
                let is_same =
                    |it: &Side<'_>| it.output == output || self.spec.matcher.difference(&it.output, &output).is_none();
                match sides.iter().position(is_same) {
                    Some(position) => sides[position].members.push(member),
                    None => sides.push(Side { output, members: vec![member] }),
                }
            }
        }
        ballots.iter_mut().for_each(|(sides, _)| sides.arrange_by_key(|side| std::cmp::Reverse(side.weight())));
        Ok(ballots)
    }

    /// What the vote makes of `actual`, which is not the output that most peers give.
    pub(super) fn count_votes(&mut self, candidate: &Candidate, actual: &Value) -> anyhow::Result<Judgement> {
        let spec = self.spec;
        let (mut allies, mut rivals) = (1, Vec::new());
        for side in self.ballots(std::slice::from_ref(&candidate.input))?.remove(0).0 {
            let theirs = Candidate { expected: Some(side.output.clone()), ..candidate.clone() };
            match self.flaw_in(&theirs, actual.clone())? {
                None => allies += side.members.len(),
                Some(flaw) if flaw.doubt.is_none() && side.is_credible() => rivals.push((side, flaw)),
                Some(_) => {}
            }
        }
        let all = allies + rivals.iter().map(|(side, _)| side.members.len()).sum::<usize>();
        let Some((side, flaw)) = rivals.into_iter().next().filter(|(side, _)| side.members.len() >= allies) else {
            return Ok(if allies > 1 { Judgement::Right { is_float: false } } else { Judgement::Unknown });
        };
        let can_wrap = |member: &&Member| trust::can_wrap(&member.runnable);
        let doubt = if side.members.len() * 2 <= all {
            Some(NO_MAJORITY)
        } else {
            let is_wrapped = side.members.iter().all(can_wrap) && trust::is_wrapped(&side.output, actual);
            (is_wrapped || side.members.iter().all(|it| spec.overflows_in(it, &candidate.input))).then_some(WRAPPED)
        };
        let (names, verb) = (side.names(), if side.members.len() == 1 { "gives" } else { "give" });
        let output = text::shorten(&side.output.to_string(), 60).into_owned();
        let message = format!("{} {verb} {output}: {}", names.join(" and "), flaw.fault.message);
        let fault = Fault::new(Verdict::WrongAnswer, message);
        let outvoted_by = if doubt.is_none() { names.into() } else { Box::default() };
        Ok(Judgement::Wrong(Box::new(Flaw { fault, doubt: doubt.map(str::to_owned), outvoted_by, ..flaw })))
    }
}
