//! Keeps a fixed suite in the cache. How far a slow reference gets varies a little from run to run, and scores must not.

use std::fs;

use anyhow::anyhow;
use judge_cases::{Input, Value};
use serde::{Deserialize, Serialize};

use super::fixed::Composition;
use crate::engine::{Candidate, Origin, Spec, Status};
use crate::report::score::Group;
use crate::resolve::catalogue;
use crate::run::answer::AnswerFile;

/// Part of the key, so that another version is never read.
const FORMAT: &str = "fixed suite 1";
const FILE: &str = "suite.json";

#[derive(Serialize, Deserialize)]
struct KeptCase {
    group: Group,
    input: Input,
    /// Empty or one value, which may be null.
    expected: Vec<Value>,
    is_written: bool,
    is_given: bool,
}

/// What `compose` gave the first time that this judge met this problem, with this code, and this `seed`.
pub fn once(
    spec: &Spec<'_>,
    seed: u64,
    compose: impl FnOnce() -> anyhow::Result<Composition>,
) -> anyhow::Result<Composition> {
    let (host, problem) = (spec.host, &spec.problem);
    let files = catalogue::code_files(problem).filter_map(|path| AnswerFile::read(path, None).ok());
    let code: Vec<_> = files.map(|file| (file.source, file.helpers)).collect();
    let judge = host.judge_binary.metadata().and_then(|binary| binary.modified()).ok();
    let key = format!("{judge:?} {seed} {problem:?} {code:?}");
    let folder = host.cache.entry(&[FORMAT, env!("CARGO_PKG_VERSION"), &key], |folder| -> anyhow::Result<()> {
        let (cases, is_cut_short) = compose()?;
        let kept = cases.into_iter().map(|(group, case)| KeptCase {
            group,
            is_written: case.is_written(),
            is_given: case.is_given,
            input: case.input,
            expected: Vec::from_iter(case.expected),
        });
        Ok(fs::write(folder.join(FILE), serde_json::to_vec(&(Vec::from_iter(kept), is_cut_short))?)?)
    })?;

    let (kept, is_cut_short): (Vec<KeptCase>, bool) = serde_json::from_slice(&fs::read(folder.join(FILE))?)?;
    let case = |KeptCase { group, input, mut expected, is_written, is_given }| -> Result<_, String> {
        // JSON does not tell a character from a string.
        let input = problem.signature.conform_input(input)?;
        let expected = expected.pop().map(|output| problem.signature.conform_output(&input, output)).transpose()?;
        let origin = if is_written { Origin::Written } else { Origin::Generated };
        Ok((group, Candidate { expected, is_given, status: Status::Ready, ..Candidate::new(input, origin) }))
    };
    let cases = kept.into_iter().map(case).collect::<Result<_, _>>();
    Ok((cases.map_err(|why| anyhow!("the suite in {} is damaged: {why}", folder.display()))?, is_cut_short))
}
