//! How contests call the programs that judge outputs, and the flags that ICPC packages give them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

/// The arguments that a checker or an interactor takes, and what its exit status means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Convention {
    /// `checker input output answer`; 0 accepts, and 1 or 2 rejects.
    Testlib,
    /// `validator input answer feedback_dir flags < output`; 42 accepts, and 43 rejects.
    Icpc,
}

/// The flags of an ICPC output validator: the problem's own, or else the format's default one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputFlags {
    /// For a case that is in none of the groups.
    pub usual: Vec<String>,
    /// By a case's name or a folder in it, such as `secret/large`.
    pub of_groups: BTreeMap<String, Vec<String>>,
}

impl OutputFlags {
    /// The flags of the innermost group that holds the case called `name`; none if it has the usual ones.
    pub fn of_case(&self, name: &str) -> Option<&Vec<String>> {
        Path::new(name).ancestors().find_map(|group| self.of_groups.get(group.to_str()?))
    }
}

/// How the default validator of ICPC packages compares words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WordRules {
    /// Whether upper and lower case differ.
    pub minds_case: bool,
    /// Whether the white space must be the same too.
    pub minds_spaces: bool,
    /// How far a number may be off.
    pub absolute_tolerance: Option<f64>,
    /// The same, as a share of the right number. Either tolerance will do.
    pub relative_tolerance: Option<f64>,
}

impl WordRules {
    /// The rules that `flags` ask for.
    ///
    /// # Errors
    /// Names the flag that is unknown, or lacks its number.
    pub fn parse(flags: &[String]) -> Result<WordRules, String> {
        let (mut rules, mut flags) = (WordRules::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let number = flags.next().and_then(|word| word.parse::<f64>().ok());
                let number = number.filter(|number| number.is_finite() && *number >= 0.0);
                number.map(Some).ok_or_else(|| format!("{flag} needs a tolerance of 0 or more"))
            };
            match flag.as_str() {
                "case_sensitive" => rules.minds_case = true,
                "space_change_sensitive" => rules.minds_spaces = true,
                "float_absolute_tolerance" => rules.absolute_tolerance = tolerance()?,
                "float_relative_tolerance" => rules.relative_tolerance = tolerance()?,
                "float_tolerance" => {
                    rules.absolute_tolerance = tolerance()?;
                    rules.relative_tolerance = rules.absolute_tolerance;
                }
                _ => return Err(format!("the default output validator has no flag `{flag:.60}`")),
            }
        }
        Ok(rules)
    }

    /// The larger of its tolerances; none if numbers must be spelt alike.
    pub fn tolerance(&self) -> Option<f64> {
        self.absolute_tolerance.into_iter().chain(self.relative_tolerance).reduce(f64::max)
    }
}
