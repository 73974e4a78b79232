//! A problem as the clone keeps it: a folder with a `README_EN.md` and answers such as `Solution2.py`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, ensure};
use judge_cases::sorting::Arrange;
use judge_cases::text;
use regex::Regex;
use walkdir::{DirEntry, WalkDir};

use super::Fate;
use crate::run::answer::language_of;

const README: &str = "README_EN.md";
/// In order of preference as a reference: Python does not overflow, and needs no compiling.
const LANGUAGES: [&str; 8] = ["python", "java", "cpp", "go", "typescript", "javascript", "rust", "c"];
/// Some pages have their tags in Chinese.
const TAGS_NOT_JUDGED: [(&str, Fate); 7] = [
    ("Database", Fate::Database),
    ("数据库", Fate::Database),
    ("Shell", Fate::Shell),
    ("Pandas", Fate::Pandas),
    ("JavaScript", Fate::Javascript),
    ("Concurrency", Fate::Concurrency),
    ("多线程", Fate::Concurrency),
];

static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)^# \[([0-9]{1,9})\. (.+)\]\(https://leetcode\.(?:com|cn)/problems/([A-Za-z0-9-]{1,200})[/)]";
    Regex::new(pattern).expect("the pattern is well formed")
});

pub struct Source {
    pub(super) folder: PathBuf,
    /// The likeliest reference first.
    pub(super) answers: Vec<Published>,
    /// The extensions of all its answers, in any language.
    extensions: Vec<String>,
}

/// An answer in one of the judge's languages.
pub(super) struct Published {
    pub path: PathBuf,
    pub language: &'static str,
    /// Which of the answers in that language it is, from 1.
    pub variant: u32,
}

pub(super) struct Readme {
    pub number: u32,
    pub id: String,
    pub title: String,
    pub description: String,
    tags: Vec<String>,
}

/// The problems at or below `path`, in order.
pub fn find(path: &Path) -> anyhow::Result<Vec<Source>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let root = path.canonicalize().with_context(cannot_read)?;
    let root = root.parent().filter(|_| root.ends_with(README)).unwrap_or(&root);
    let is_visible = |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let mut sources = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.with_context(cannot_read)?;
        let folder = entry.path().parent().filter(|folder| entry.file_name() == README && is_numbered(folder));
        sources.extend(folder.map(Source::of).transpose().with_context(cannot_read)?);
    }
    ensure!(
        !sources.is_empty(),
        "{} is no part of doocs/leetcode, which has folders such as `0001.Two Sum` with a {README}; for other formats, \
         name a folder to write to: judge import SOURCE DIR",
        path.display()
    );
    Ok(sources)
}

/// The clone's other collections are numbered as in `01.01.Is Unique`, and are not LeetCode's own problems.
fn is_numbered(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.split_once('.').is_some_and(|(number, _)| number.len() >= 4 && number.bytes().all(|it| it.is_ascii_digit()))
}

impl Source {
    fn of(folder: &Path) -> std::io::Result<Source> {
        let (mut answers, mut extensions) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((digits, extension)) = name.strip_prefix("Solution").and_then(|it| it.split_once('.')) else {
                continue;
            };
            extensions.push(extension.to_owned());
            if let (Some(language), Ok(variant)) = (language_of(&path), format!("0{digits}").parse::<u32>()) {
                answers.push(Published { language: language.about().name, variant: variant.max(1), path });
            }
        }
        answers
            .arrange_by_key(|it| (LANGUAGES.iter().position(|name| *name == it.language), it.variant, it.path.clone()));
        answers.dedup_by_key(|it| it.name());
        Ok(Source { folder: folder.to_owned(), answers, extensions })
    }

    pub(super) fn has_python(&self) -> bool {
        self.answers.iter().any(|it| it.language == "python")
    }

    pub(super) fn read(&self) -> anyhow::Result<Readme> {
        let text = text::read_file(&self.folder.join(README))?;
        let heading = HEADING.captures(&text).with_context(|| format!("{README} has no heading with an address"))?;
        let description = text
            .split_once("<!-- description:start -->")
            .and_then(|(_, rest)| rest.split_once("<!-- description:end -->"))
            .with_context(|| format!("{README} has no description comments: the clone may be too old"))?;
        let front_matter = text.lines().take_while(|line| !line.starts_with("# "));
        Ok(Readme {
            number: heading[1].parse()?,
            id: heading[3].to_lowercase(),
            title: heading[2].trim_end_matches(['🔒', ' ']).to_owned(),
            description: description.0.trim().to_owned(),
            tags: front_matter.filter_map(|line| line.trim().strip_prefix("- ")).map(str::to_owned).collect(),
        })
    }

    /// What kind of problem it is, if not one that the judge runs. New pages have no tags yet, so the files count too.
    pub(super) fn kind_not_judged(&self, readme: &Readme) -> Option<Fate> {
        let has = |extension: &str| self.extensions.iter().any(|own| own == extension);
        let imports = |module: &str| {
            let python = self.answers.first().filter(|it| it.language == "python");
            let code = python.and_then(|it| text::read_file(&it.path).ok()).unwrap_or_default();
            ["import", "from"].iter().any(|word| code.lines().any(|it| it.starts_with(&format!("{word} {module}"))))
        };
        match TAGS_NOT_JUDGED.iter().find(|(tag, _)| readme.tags.iter().any(|own| own == tag)) {
            Some((_, kind)) => Some(*kind),
            None if has("sql") => Some(Fate::Database),
            None if has("sh") && self.answers.is_empty() => Some(Fate::Shell),
            None if self.answers.is_empty() => Some(Fate::NoAnswer),
            None if self.answers.iter().all(|it| it.language.ends_with("script")) => Some(Fate::Javascript),
            None if imports("pandas") => Some(Fate::Pandas),
            None => imports("threading").then_some(Fate::Concurrency),
        }
    }
}

impl Published {
    /// Its name among the problem's solutions, such as `python` or `java-2`.
    pub fn name(&self) -> String {
        if self.variant == 1 { self.language.to_owned() } else { format!("{}-{}", self.language, self.variant) }
    }
}
