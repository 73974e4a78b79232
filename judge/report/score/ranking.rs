//! Answers in order of merit.

use judge_cases::Verdict;
use judge_cases::sorting::Arrange;

use super::table::{self, Table};
use super::{Group, Score};
use crate::report::style::{QUIET, paint};
use crate::report::{Report, text};

/// The same whatever was asked for, so that a script can rely on them.
const CSV_HEADINGS: &str = "rank,answer,problem,language,entry,verdict,score,passed,total,examples_passed,\
    examples_total,edge_passed,edge_total,small_passed,small_total,large_passed,large_total,detail";

/// What a table says of one answer.
pub struct Row<'a> {
    pub answer: &'a str,
    /// The answer, with its entry if another row has the same file.
    pub name: String,
    pub problem: Option<&'a str>,
    pub language: Option<&'a str>,
    pub entry: Option<&'a str>,
    pub verdict: Verdict,
    pub score: Option<&'a Score>,
    pub detail: String,
    /// Whether it is in a language that the judge does not have.
    pub is_foreign: bool,
}

/// A row with its rank, which equals share. One that could not be judged has none.
pub struct Place<'a> {
    pub rank: Option<usize>,
    /// Where the row was before ranking.
    pub position: usize,
    pub row: Row<'a>,
}

/// The best first. Code that was skipped comes last, and other files are left out.
pub struct Ranking<'a>(pub Vec<Place<'a>>);

impl Row<'_> {
    /// The lowest is the best: accepted answers, then the others by score, then by how far they came.
    fn standing(&self) -> (u8, f64, u8) {
        let (class, stage) = match self.verdict {
            Verdict::Accepted => (0, 0),
            Verdict::Error => (2, 0),
            Verdict::Skipped => (2, 1),
            Verdict::Differs => (1, 0),
            Verdict::CompileError => (1, 2),
            _ => (1, 1),
        };
        let fraction = self.score.map_or(if class == 0 { 1.0 } else { 0.0 }, Score::fraction);
        (class, 1.0 - fraction, stage)
    }
}

impl<'a> Ranking<'a> {
    pub fn new(rows: impl IntoIterator<Item = Row<'a>>) -> Ranking<'a> {
        let mut rows: Vec<(usize, Row<'a>)> = rows.into_iter().enumerate().collect();
        rows.retain(|(_, row)| row.verdict != Verdict::Skipped || row.language.is_some() || row.is_foreign);
        rows.arrange_by(|(_, a), (_, b)| a.standing().partial_cmp(&b.standing()).expect("a share is a number"));
        let mut places: Vec<Place<'a>> = Vec::new();
        for (position, row) in rows {
            let equal = places.last().filter(|last| last.row.standing() == row.standing());
            let rank = equal.map_or(Some(places.len() + 1), |equal| equal.rank);
            places.push(Place {
                rank: rank.filter(|_| !matches!(row.verdict, Verdict::Error | Verdict::Skipped)),
                position,
                row,
            });
        }
        Ranking(places)
    }

    pub fn of(reports: &'a [Report]) -> Ranking<'a> {
        Ranking::new(reports.iter().map(|report| Row {
            answer: &report.answer,
            name: text::name_among(report, reports),
            problem: report.problem.as_deref(),
            language: report.language.as_deref(),
            entry: report.entry.as_deref(),
            verdict: report.verdict,
            score: report.score.as_ref(),
            detail: report.reason.clone().unwrap_or_else(|| report.gist()),
            is_foreign: report.is_foreign,
        }))
    }

    /// For people. The problem is named only if there are several.
    pub fn table(&self) -> Table {
        let cells = |Place { rank, row, .. }: &Place<'_>| {
            let shares = row.score.map(Score::shares).unwrap_or_default();
            let shares = shares.map(|share| or_blank(Some(share).filter(|share| share.total > 0)));
            let score = or_blank(row.score.map(Score::brief));
            let first = [or_blank(*rank), row.name.clone(), or_blank(row.problem), row.verdict.to_string(), score];
            first.into_iter().chain(shares).chain([row.detail.clone()]).collect()
        };
        let headings = ["rank", "answer", "problem", "verdict", "score"].into_iter().chain(Group::NAMES);
        let problems = || self.0.iter().filter_map(|place| place.row.problem);
        let has_one_problem = problems().min() == problems().max();
        Table::new(headings.chain(["detail"]), self.0.iter().map(cells).collect()).without(if has_one_problem {
            &["problem"]
        } else {
            &[]
        })
    }

    /// For spreadsheets, which would take `3/4` for a date.
    pub fn csv(&self) -> anyhow::Result<String> {
        let cells = |Place { rank, row, .. }: &Place<'_>| {
            let mut cells = vec![or_blank(*rank), row.answer.to_owned()];
            cells.extend([row.problem, row.language, row.entry].map(or_blank));
            cells.push(row.verdict.to_string().replace(' ', "-"));
            cells.push(or_blank(row.score.map(|score| format!("{:.4}", score.fraction()))));
            cells.extend([row.score.map(|it| it.passed), row.score.map(|it| it.total)].map(or_blank));
            for group in 0..Group::NAMES.len() {
                let share = row.score.map(|score| score.shares()[group]);
                cells.extend([share.map(|it| it.passed), share.map(|it| it.total)].map(or_blank));
            }
            cells.push(row.detail.clone());
            cells
        };
        Table::new(CSV_HEADINGS.split(','), self.0.iter().map(cells).collect()).csv()
    }
}

/// Whether `text` is how the CSV file starts. One that has been given more columns is somebody's work.
pub fn opens_csv(text: &str) -> bool {
    text.lines().next() == Some(CSV_HEADINGS)
}

pub fn markdown(reports: &[Report]) -> String {
    table::markdown(&[Ranking::of(reports).table()], &[text::tally(reports)])
}

/// All that there is to say about one answer, its score included.
pub fn with_score(report: &Report) -> String {
    let score = report.score.iter().map(|score| format!("  {}\n", paint(QUIET, score.in_words())));
    text::render(report) + &score.collect::<String>()
}

/// Why files were skipped, then the ranking of the others, and how many got each verdict.
pub fn summary(reports: &[Report]) -> String {
    text::skipped(reports) + &Ranking::of(reports).table().text() + &text::conclusion(reports)
}

pub(super) fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_a_rank_and_a_full_score_does_not_make_up_for_a_failure() {
        let [none, half, all] = [0, 1, 2].map(|passed| Score { passed, total: 2, ..Score::default() });
        let results = [
            (Verdict::Error, None),
            (Verdict::CompileError, Some(&none)),
            (Verdict::WrongAnswer, Some(&none)),
            (Verdict::TimeLimit, Some(&half)),
            (Verdict::Skipped, None),
            (Verdict::WrongAnswer, Some(&all)),
            (Verdict::WrongAnswer, Some(&half)),
            (Verdict::Accepted, Some(&all)),
        ];
        let rows = results.map(|(verdict, score)| {
            let (name, detail) = Default::default();
            Row {
                answer: "",
                name,
                problem: None,
                language: None,
                entry: None,
                verdict,
                score,
                detail,
                is_foreign: false,
            }
        });
        let places = Vec::from_iter(Ranking::new(rows).0.iter().map(|it| (it.position, it.rank.unwrap_or(0))));
        assert_eq!(places, [(7, 1), (5, 2), (3, 3), (6, 3), (2, 5), (1, 6), (0, 0)]);
    }
}
