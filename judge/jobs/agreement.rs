//! Has the answers to a problem without a reference check each other.

use judge_cases::sorting::Arrange;
use judge_cases::{Problem, Verdict};

use super::{Judge, Observer};
use crate::engine::oracle::Peer;
use crate::policy::MOST_PEERS;
use crate::report::Report;
use crate::resolve::options::Options;
use crate::resolve::{Submission, passes_the_examples};
use crate::run::answer::{self, Answer, Guess, folded};

/// Whether the outputs of generated inputs can be judged only by other answers.
pub fn needs_peers(problem: &Problem) -> bool {
    problem.reference.is_none() && !problem.comparison.has_a_checker() && !problem.comparison.is_random
}

/// Whether two problems come from one page, whatever types their answers declare.
pub fn is_same_problem(a: &Problem, b: &Problem) -> bool {
    (&a.statement, &a.folder) == (&b.statement, &b.folder) && (!a.statement.is_empty() || a.id == b.id)
}

impl Judge {
    /// A report for each of `group`, which answer one problem.
    pub(super) fn cross_check(&self, group: &[Submission], options: &Options, observer: &dyn Observer) -> Vec<Report> {
        let is_voter = |it: &Submission| group.len() > 1 && passes_the_examples(&self.host, &it.answer, &it.problem);
        let (codes, voters): (Vec<String>, Vec<bool>) = group.iter().map(|it| (code_of(it), is_voter(it))).unzip();
        let judge = |own: usize, discredited: &[bool]| {
            let mut others: Vec<usize> = (0..group.len()).filter(|&other| voters[other]).collect();
            // A copy is no second opinion.
            let is_first = |&other: &usize| codes.iter().position(|code| *code == codes[other]) == Some(other);
            others.retain(|other| codes[*other] != codes[own] && is_first(other));
            others.arrange_by_key(|&other| discredited[other]);
            let peers = others.iter().filter_map(|&other| peer(&group[other], &group[own].problem, discredited[other]));
            observer.begin(&group[own].heading.answer);
            let submission = Submission { peers: peers.take(MOST_PEERS).collect(), ..group[own].clone() };
            self.judged(&submission, options, observer)
        };
        let mut discredited = vec![false; group.len()];
        let mut reports = Vec::new();
        for own in 0..group.len() {
            let report = judge(own, &discredited);
            discredited[own] = !report.outvoted_by.is_empty()
                || matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
            reports.push(report);
        }
        // A doubt may have been raised only by an answer that proved wrong later.
        for own in (0..group.len()).filter(|&own| !discredited[own] && discredited[own..].contains(&true)) {
            if reports[own].verdict == Verdict::Differs {
                reports[own] = judge(own, &discredited);
            }
        }
        let is_wrong = |name: &String| (0..group.len()).any(|it| discredited[it] && group[it].name() == *name);
        for report in reports.iter_mut().filter(|it| it.verdict == Verdict::Accepted) {
            answer::prefer(&mut report.peers, |name| !is_wrong(name));
        }
        reports
    }
}

/// `other`, to be called as `problem` has it.
fn peer(other: &Submission, problem: &Problem, is_discredited: bool) -> Option<Peer> {
    let answer = match &other.answer {
        Answer::File(file, entry) if entry.order().is_usual() => {
            Answer::File(file.clone(), answer::entries(file, problem, Some(&entry.label()), Guess::Allowed).pop()?)
        }
        settled => settled.clone(),
    };
    Some(Peer { name: other.name(), answer, is_discredited })
}

/// What is left of an answer without its comments and its layout.
fn code_of(submission: &Submission) -> String {
    let code = submission.answer.file().map_or(&submission.heading.answer, |file| &file.outline.code);
    let entry = submission.heading.entry.as_deref().unwrap_or_default();
    folded(&code.split_whitespace().chain([entry]).collect::<String>())
}
