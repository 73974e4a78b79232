//! Problem packages in the format of ICPC and Kattis, in its legacy and its 2023-07 versions.

mod data;
mod programs;
mod settings;
mod statement;
mod trial;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use judge_cases::sorting::Arrange;
use judge_cases::{Convention, Limits, Problem, Signature, WordRules};

use self::programs::Copier;
use self::settings::{Settings, Validation};
use super::{Conversion, start_folder};
use crate::engine::Spec;
use crate::host::Host;

/// A package's folder.
pub struct Package {
    pub path: PathBuf,
}

/// Whether `folder` is meant as a package, well-formed or not. Other judges have a `problem.yaml` too.
pub fn is_package(folder: &Path) -> bool {
    let has = |names: &[&str]| names.iter().any(|name| folder.join(name).exists());
    let has_own_folders = has(&["submissions", "problem_statement", "output_validators", "output_validator"]);
    match has(&["problem.yaml", "domjudge-problem.ini"]) {
        true => has_own_folders || has(&["data"]),
        false => has_own_folders && has(&["data/secret"]),
    }
}

impl Package {
    pub(super) fn convert(&self, host: &Host, parent: &Path) -> anyhow::Result<Conversion> {
        let root = &Path::new(".").join(&self.path).canonicalize()?;
        let (id, draft) = start_folder(&root.file_name().context("it has no name")?.to_string_lossy(), parent)?;
        let (mut problem, mut notes) = (Problem::new(id, Signature::plain_text()), Vec::new());
        let settings = Settings::read(root, &mut notes)?;
        ensure!(!root.join("include").is_dir(), "it adds the code in include/ to every answer, which the judge cannot");
        let (cases, flags) = data::read(root, &settings, &mut notes)?;
        problem.cases = cases;
        problem.limits = Limits::new(settings.time_limit, Some(settings.memory_limit));

        let copier = Copier { root, target: draft.path(), constants: &settings.constants };
        let comparison = &mut problem.comparison;
        match settings.validation {
            Validation::Default => {
                for flags in flags.of_groups.values().chain([&flags.usual]) {
                    WordRules::parse(flags).map_err(anyhow::Error::msg)?;
                }
            }
            Validation::Custom => comparison.checker = Some(copier.output_validator(&mut notes)?),
            Validation::Interactive => comparison.interactor = Some(copier.output_validator(&mut notes)?),
        }
        comparison.convention = comparison.has_a_checker().then_some(Convention::Icpc);
        comparison.output_flags = Some(flags);

        let page = statement::read(root, &mut notes)?;
        let title = settings.name.clone().or_else(|| statement::title(page.as_ref()?));
        problem.title = title.unwrap_or(problem.title);
        problem.statement = page.as_ref().map(|page| statement::as_markdown(page, &problem.title)).unwrap_or_default();

        let submissions = copier.submissions(&mut notes)?;
        let findings = trial::run(&Spec::new(host, problem.clone())?, &settings, submissions, &mut notes);
        problem.limits.time = problem.limits.time.or(findings.time_limit);
        problem.python_time = findings.python_time;
        problem.has_filed_verdicts = !findings.solutions.is_empty() || !findings.mistakes.is_empty();
        (problem.solutions, problem.mistakes) = (findings.solutions, findings.mistakes);
        problem.reference = findings.quickest.filter(|_| settings.validation != Validation::Interactive);
        problem.validator = trial::input_validator(host, &problem, &copier, &mut notes);
        if let Some(page) = page.filter(|_| problem.reference.is_some()) {
            problem.layout = statement::layout(&page, &problem, &mut notes);
            // The statement may promise more than was read of it, and then the jury's answers disagree.
            problem.is_cross_checked = problem.layout.is_some();
        }
        Ok(Conversion { problem, draft, notes })
    }
}

/// Fails if `path` is a link to something that came with neither the package at `root` nor those beside it.
fn require_within(root: &Path, path: &Path) -> anyhow::Result<()> {
    let name = within(root, path).display();
    let place = path.canonicalize().with_context(|| format!("cannot read {name}"))?;
    let is_in_a_package = || place.ancestors().any(|folder| folder.parent() == root.parent() && is_package(folder));
    ensure!(place.starts_with(root) || is_in_a_package(), "{name} is a link that leads out of the package");
    Ok(())
}

/// `path` as the package at `root` knows it.
fn within<'a>(root: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(root).unwrap_or(path)
}

/// What `folder` holds, in order of name and without hidden files; nothing if there is no such folder.
fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let all = folder.read_dir().and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let all = all.with_context(|| format!("cannot read {}", folder.display()))?;
    let shown = all.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.arrange();
    Ok(paths)
}
