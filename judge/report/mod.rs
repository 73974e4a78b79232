//! Results as plain data. Each output format is a rendering of them, in a file of its own.

pub mod comparison;
mod complexity;
mod diff;
pub mod evidence;
pub mod explanation;
pub mod failure;
pub mod html;
pub mod json;
pub mod junit;
mod lists;
pub mod map;
pub mod picture;
pub mod score;
pub mod stored;
pub mod style;
pub mod suite;
pub mod text;
pub mod timing;
pub mod units;

use std::fmt;
use std::time::Duration;

use judge_cases::{Input, Problem, Signature, Value, Verdict};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::evidence::Evidence;
pub use self::failure::Failure;
pub(crate) use self::failure::Shown;
pub use self::score::Score;

/// What was concluded about one answer. It serialises as one item of the JSON document's `results`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The path as given, or `PROBLEM:NAME`.
    pub answer: String,
    /// The problem's id, once it is known.
    pub problem: Option<String>,
    /// Its number on LeetCode, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// The answer's language, once it is known.
    pub language: Option<String>,
    /// The function or class that was judged.
    pub entry: Option<String>,
    /// The line where that starts, if `answer` is a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry_line: Option<usize>,
    /// The conclusion.
    pub verdict: Verdict,
    /// How many cases were run.
    pub cases: u64,
    /// Whether those were all the valid inputs.
    pub exhaustive: bool,
    /// How many of them had an output that nothing could check.
    pub unchecked: u64,
    /// What the outputs were held against; none if no case was run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// The other answers that voted, where that is the evidence.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub peers: Vec<String>,
    /// Those of them that make the failing output a minority's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outvoted_by: Vec<String>,
    /// Where the answer's page was found, if the problem was made from one that came with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    /// The seed of the random inputs.
    pub seed: u64,
    /// What went wrong, for an answer that was judged and not accepted.
    pub failure: Option<Failure>,
    /// Why the verdict is `error` or `skipped`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Why the input of a `differs` verdict may be invalid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown_constraints: Vec<String>,
    /// Sentences worth reading beside the verdict.
    pub notes: Vec<String>,
    /// How much of the problem's fixed suite it passes, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// The longest that one call took.
    #[serde(rename = "slowest_seconds", serialize_with = "as_seconds", deserialize_with = "from_seconds")]
    pub slowest_call: Option<Duration>,
    /// The most bytes that a worker held, its runtime included.
    #[serde(rename = "peak_bytes")]
    pub peak_memory: Option<u64>,
    /// The layers of containment that were in force.
    #[serde(skip_deserializing)]
    pub containment: Vec<&'static str>,
    /// Whether it is the result of an earlier run, since which nothing has changed.
    #[serde(rename = "reused", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_reused: bool,
    /// The part of the domain that a problem's own solution is judged on, where that is not all of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) range: Vec<String>,
    /// The verdict that `verify` demands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) expected_verdict: Option<Verdict>,
    #[serde(flatten, skip_deserializing)]
    pub(crate) shown: Option<Shown>,
    #[serde(skip)]
    pub(crate) reason_names_answer: bool,
    /// Whether it is in a language that the judge does not have.
    #[serde(skip)]
    pub(crate) is_foreign: bool,
    /// The smallest input that it was too slow to be checked on, where it was let off such inputs.
    #[serde(skip)]
    pub(crate) spared: Option<Input>,
}

/// An input with its names. It displays as `x = 2, y = 2` and serialises as an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arguments {
    names: Vec<String>,
    values: Input,
}

impl Arguments {
    pub(crate) fn new(signature: &Signature, values: Input) -> Arguments {
        Arguments { names: signature.input_names().into_iter().map(str::to_owned).collect(), values }
    }

    /// The values, in the signature's order.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// The whole of a program's standard input, if that is what this is.
    pub(crate) fn as_text(&self) -> Option<&str> {
        self.values.first().filter(|_| self.names == ["stdin"])?.as_str()
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.names.iter().map(String::as_str).zip(&self.values)
    }
}

impl fmt::Display for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", "))
    }
}

impl Serialize for Arguments {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Arguments, D::Error> {
        let (names, values): (Vec<String>, Vec<serde_json::Value>) =
            serde_json::Map::deserialize(deserializer)?.into_iter().unzip();
        Ok(Arguments { names, values: serde_json::from_value(values.into()).map_err(serde::de::Error::custom)? })
    }
}

fn from_seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    let seconds = Option::<f64>::deserialize(deserializer)?;
    seconds.map(Duration::try_from_secs_f64).transpose().map_err(serde::de::Error::custom)
}

fn as_seconds<S: Serializer>(time: &Option<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_secs_f64()).serialize(serializer)
}

/// What a report says of its answer, which is known before judging. The fields are those of [`Report`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Heading {
    pub answer: String,
    pub problem: Option<String>,
    pub number: Option<u32>,
    pub language: Option<String>,
    pub entry: Option<String>,
    pub entry_line: Option<usize>,
    pub page: Option<String>,
    pub range: Vec<String>,
    pub notes: Vec<String>,
    pub seed: u64,
    pub containment: Vec<&'static str>,
    /// The verdict that `verify` demands.
    pub due: Option<Verdict>,
    /// Why no failure is firm.
    pub doubt: Option<String>,
}

/// An error about an answer that names it already.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct NamesAnswer(pub String);

impl Heading {
    pub fn about(self, problem: &Problem) -> Heading {
        Heading { problem: Some(problem.id.clone()), number: problem.listing.number, ..self }
    }

    pub fn report(&self, verdict: Verdict, more_notes: impl IntoIterator<Item = String>) -> Report {
        let Heading {
            answer,
            problem,
            number,
            language,
            entry,
            entry_line,
            page,
            range,
            notes,
            seed,
            containment,
            due,
            doubt: _,
        } = self.clone();
        // With unknown constraints, that is as caught as a mistake can be.
        let is_caught = verdict == Verdict::Differs && due != Some(Verdict::Accepted);
        Report {
            answer,
            problem,
            number,
            language,
            entry,
            entry_line,
            verdict,
            cases: 0,
            exhaustive: false,
            unchecked: 0,
            evidence: None,
            peers: Vec::new(),
            outvoted_by: Vec::new(),
            page,
            seed,
            failure: None,
            reason: None,
            unknown_constraints: Vec::new(),
            notes: notes.into_iter().chain(more_notes).collect(),
            score: None,
            slowest_call: None,
            peak_memory: None,
            containment,
            range,
            expected_verdict: due.map(|due| if is_caught { verdict } else { due }),
            is_reused: false,
            shown: None,
            reason_names_answer: false,
            is_foreign: false,
            spared: None,
        }
    }

    pub fn undecided(&self, error: &anyhow::Error) -> Report {
        self.unjudged(Verdict::Error, error)
    }

    pub fn unjudged(&self, verdict: Verdict, error: &anyhow::Error) -> Report {
        let reason_names_answer = error.chain().next().is_some_and(|outermost| outermost.is::<NamesAnswer>());
        Report { reason: Some(format!("{error:#}")), reason_names_answer, ..self.report(verdict, []) }
    }
}

impl Report {
    /// Whether the verdict is the wanted one: for a known mistake, the one that it declares.
    pub(crate) fn is_success(&self) -> bool {
        self.verdict == self.expected_verdict.unwrap_or(Verdict::Accepted) || self.verdict == Verdict::Skipped
    }

    /// Why the answer could not be judged, naming it once.
    pub(crate) fn complaint(&self) -> String {
        let reason = self.reason.as_deref().unwrap_or_default();
        if self.reason_names_answer { reason.to_owned() } else { format!("{}: {reason}", self.answer) }
    }

    /// The failure or the reason in one line, for a table.
    pub(crate) fn gist(&self) -> String {
        let gist = match (&self.failure, &self.reason) {
            (Some(Failure { input: Some(input), .. }), _) => input.to_string(),
            (Some(Failure { message, .. }), _) | (_, Some(message)) => {
                message.lines().next().unwrap_or_default().to_owned()
            }
            _ => evidence::checked(self),
        };
        style::harmless(&judge_cases::text::shorten(&gist, 70))
    }
}
