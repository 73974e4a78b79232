//! Finds the problem that a `task_id` names.

use std::path::{Component, Path};

use anyhow::{Context, bail};
use judge_cases::Problem;

use crate::resolve::catalogue;

/// Where problems are looked for.
pub enum Problems<'a> {
    /// The catalogue and the user's library.
    Known,
    /// Every sample answers this one.
    One(Box<Problem>),
    /// A folder with a problem folder for each task.
    Within(&'a Path),
}

impl<'a> Problems<'a> {
    /// What `--problem` says.
    pub fn named(name: Option<&'a str>) -> anyhow::Result<Problems<'a>> {
        let Some(name) = name else { return Ok(Problems::Known) };
        match catalogue::open(name) {
            Err(_) if Path::new(name).is_dir() && !is_problem(Path::new(name)) => Ok(Problems::Within(name.as_ref())),
            opened => Ok(Problems::One(Box::new(opened?))),
        }
    }

    pub fn find(&self, task_id: &str) -> anyhow::Result<Problem> {
        let (set, within_set) = task_id.split_once('/').unwrap_or_default();
        let on_leetcode = ["leetcode", "lc"].contains(&&*set.to_lowercase()).then_some(within_set);
        match self {
            Problems::One(problem) => Ok(Problem::clone(problem)),
            Problems::Within(folder) => {
                let names = [task_id, &task_id.replace('/', "_"), &task_id.replace('/', "-")].map(str::to_owned);
                let stays_within =
                    |name: &&str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
                let names = names.iter().map(String::as_str).chain(on_leetcode).filter(stays_within);
                let found = names.map(|name| folder.join(name)).find(|it| is_problem(it));
                let found = found.with_context(|| format!("{} has no problem folder {task_id}", folder.display()))?;
                Ok(Problem::open(&found)?)
            }
            Problems::Known if let Some(name) = on_leetcode => catalogue::open(name),
            // Its number is not LeetCode's.
            Problems::Known if !set.is_empty() && !task_id.contains("/problems/") && !is_problem(task_id.as_ref()) => {
                bail!("the problems of {set} are not known: name a folder with a problem folder for each in --problem")
            }
            Problems::Known => catalogue::open(task_id),
        }
    }
}

fn is_problem(folder: &Path) -> bool {
    folder.join("problem.toml").is_file()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_leetcodes_own_numbers_name_its_problems() {
        let found = |id| Problems::Known.find(id).ok().map(|problem| problem.id);
        for id in ["two-sum", "1", "LeetCode/1", "leetcode/two-sum", "leetcode_1", "1. Two Sum"] {
            assert_eq!(found(id).as_deref(), Some("two-sum"), "{id}");
        }
        for id in ["HumanEval/1", "HumanEval_121", "Mbpp/70", "Python/1", "/1"] {
            assert_eq!(found(id), None, "{id}");
        }
    }
}
