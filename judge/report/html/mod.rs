//! Results as one HTML file that needs no script and no network.
//!
//! The code here works out words and geometry. All markup is in the templates, which escape whatever they are given.

mod axis;
mod card;
mod chart;
mod map;
mod plot;
mod walk;

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior, Value, context};

use super::score::ranking::Ranking;
use super::score::samples::Samples;
use super::score::table::Table;
use super::style::harmless;
use super::{Report, complexity, text, timing};
use crate::report::comparison::Comparison;

const TEMPLATES: [(&str, &str); 6] = [
    ("page.html", include_str!("templates/page.html")),
    ("parts.html", include_str!("templates/parts.html")),
    ("check.html", include_str!("templates/check.html")),
    ("samples.html", include_str!("templates/samples.html")),
    ("compare.html", include_str!("templates/compare.html")),
    ("style.css", include_str!("templates/style.css")),
];

/// The page for `judge check`.
pub fn check(reports: &[Report]) -> anyhow::Result<String> {
    let cards: Value = reports.iter().map(|report| card::of(report, &text::name_among(report, reports))).collect();
    let ranking = Ranking::of(reports);
    let page = context! {
        cards,
        tally => text::tally(reports),
        score => reports.first().and_then(|report| report.score.as_ref()).map(|score| score.in_words()),
        ranking => table(ranking.table()),
        positions => Value::from_iter(ranking.0.iter().map(|place| place.position)),
    };
    render("check.html", page)
}

/// The page for a file of samples.
pub fn samples(samples: &Samples) -> anyhow::Result<String> {
    let page = context! {
        file => &samples.source.file,
        conclusions => Value::from_iter(samples.conclusions()),
        tables => Value::from_iter([samples.table(), samples.ranking().table()].map(table)),
    };
    render("samples.html", page)
}

fn table(Table { headings, rows }: Table) -> Value {
    context! { headings => Value::from_iter(headings), rows => Value::from_iter(rows.into_iter().map(Value::from_iter)) }
}

/// The page for `judge compare`.
pub fn compare(compared: &Comparison) -> anyhow::Result<String> {
    let (ranking, legend) = (compared.ranking(), &*compared.legend());
    let keyed = |Table { headings, rows }: Table| {
        let row = |(place, cells)| context! { key => plot::key(place), cells => Value::from_iter(cells) };
        context! { headings => Value::from_iter(headings), rows => Value::from_iter(rows.into_iter().enumerate().map(row)) }
    };
    let page = context! {
        problem => &compared.problem,
        legend,
        speeds => keyed(timing::speeds(compared)),
        classes => keyed(complexity::table(compared)),
        remarks => Value::from_iter(timing::remarks(compared)),
        warning => compared.noisy.then_some(timing::NOISE_WARNING),
        time => plot::time(&ranking, legend),
        work => plot::work(&ranking, legend),
        space => plot::space(&ranking, legend),
        unranked => Value::from_iter(timing::unranked(compared).map(|result| card::of(&result.report, &result.name))),
    };
    render("compare.html", page)
}

fn render(template: &str, page: Value) -> anyhow::Result<String> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    environment.add_global("version", env!("CARGO_PKG_VERSION"));
    Ok(harmless(&environment.get_template(template)?.render(page)?) + "\n")
}

/// Whether `text` is how one of these pages starts.
pub fn opens(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html>") && text.contains("<meta name=\"generator\" content=\"judge ")
}
