//! Keeps results in the cache, under a key of everything that they depend on.

use std::fmt::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::{fs, io};

use judge_cases::Verdict;

use super::Judge;
use crate::report::{Report, stored};
use crate::resolve::options::{Options, Reuse};
use crate::resolve::{Submission, catalogue};
use crate::run::answer::AnswerFile;

const RESULTS: &str = "results.json";

impl Judge {
    /// What `judge` gives for `group`, now or in an earlier run.
    pub(super) fn reusing(
        &self,
        group: &[Submission],
        options: &Options,
        judge: impl Fn() -> Vec<Report>,
    ) -> Vec<Report> {
        let Some(key) = (options.reuse != Reuse::Never).then(|| self.key(group, options)).flatten() else {
            return judge();
        };
        let mut judged = None;
        if options.reuse == Reuse::Replace {
            // An entry that lacks its file is made anew.
            let known = self.host.cache.entry(&[RESULTS, &key], |_| Err(io::Error::other("there is none")));
            let _ = known.and_then(|folder| fs::remove_file(folder.join(RESULTS)));
        }
        let keep = |folder: &Path| fs::write(folder.join(RESULTS), lasting(judged.insert(judge()))?);
        let kept = self.host.cache.entry(&[RESULTS, &key], keep).map(|folder| folder.join(RESULTS));
        let read = || stored::read(&fs::read(kept.ok()?).ok()?, &self.host.sandbox.layers());
        judged.or_else(read).unwrap_or_else(judge)
    }

    /// None if something that the results depend on cannot be read.
    fn key(&self, group: &[Submission], options: &Options) -> Option<String> {
        static BINARY: OnceLock<Option<blake3::Hash>> = OnceLock::new();
        let hash = || {
            Some(blake3::Hasher::new().update_reader(fs::File::open(&self.host.judge_binary).ok()?).ok()?.finalize())
        };
        let binary = BINARY.get_or_init(hash).as_ref().filter(|_| options.cases.is_none())?;
        let options = Options { reuse: Reuse::Never, jobs: None, ..options.clone() };
        let mut key = format!("{binary} {options:?} {:?}", self.host.sandbox.layers());
        for Submission { answer, problem, heading, .. } in group {
            write!(key, "{heading:?} {problem:?}").ok()?;
            let trusted = catalogue::code_files(problem).map(|path| AnswerFile::read(path, None).ok());
            let trusted: Vec<AnswerFile> = trusted.collect::<Option<_>>()?;
            trusted.iter().for_each(|file| key += &format!("{:?} {:?}", file.source, file.helpers));
            if let Some(AnswerFile { language, source, helpers, .. }) = answer.file() {
                let tool = language.about().tool;
                let toolchain = tool.find(&self.host.cache).ok()?;
                write!(
                    key,
                    "{source:?} {helpers:?} {} {:?} {:?}",
                    toolchain.version,
                    toolchain.facts,
                    tool.flags().ok()?
                )
                .ok()?;
            }
        }
        Some(key)
    }
}

/// `reports` as they are stored. One that is undecided may be decided next time, so it is not.
fn lasting(reports: &[Report]) -> io::Result<Vec<u8>> {
    let are_decided = reports.iter().all(|report| report.verdict != Verdict::Error);
    are_decided.then(|| stored::write(reports)).flatten().ok_or_else(|| io::Error::other("the results are not kept"))
}
