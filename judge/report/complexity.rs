//! How the answers of a comparison grow, in words.

use judge_cases::{Growth, Verdict};

use super::comparison::{Best, Comparison, Complexity, Contestant, named};
use super::score::table::Table;
use super::units;

/// A row for each ranked answer, in the order of the ranking.
pub fn table(comparison: &Comparison) -> Table {
    let row = |result: &Contestant| {
        let Complexity { growth, worst, worst_shape, space, extra_space, counted, space_bytes, .. } =
            &result.complexity;
        let with = |class: Option<Growth>, details: &[Option<String>]| {
            let stated = (!counted && class.is_some()).then(|| "as stated".to_owned());
            let details = Vec::from_iter(details.iter().chain([&stated]).flatten().cloned()).join(", ");
            let class = if class.is_none() && !counted { "not measured".to_owned() } else { named(class) };
            if details.is_empty() { class } else { format!("{class} ({details})") }
        };
        let held = space_bytes.last().map(|it| format!("{} at n = {}", units::bytes(it.cost), units::count(it.size)));
        let extra = (extra_space < space).then(|| format!("{} beyond its output", named(*extra_space)));
        vec![
            result.name.clone(),
            named(*growth) + if *counted { "" } else { " (by its times)" },
            with(*worst, &[worst_shape.filter(|_| worst > growth).map(str::to_owned)]),
            with(*space, &[extra, held]),
        ]
    };
    let headings = ["answer", "typical time", "worst time", "space"].map(str::to_owned).to_vec();
    Table { headings, rows: comparison.ranking().into_iter().map(row).collect() }
}

/// Sentences on each answer's time limit, on its several sizes, and on how it stands against the best that is known.
pub fn remarks(comparison: &Comparison) -> Vec<String> {
    let about = |result: &Contestant| {
        let is_own = result.report.answer.starts_with(&format!("{}:", comparison.problem));
        let best = comparison.best.as_ref().filter(|_| !is_own).and_then(|best| against(best, &result.complexity));
        let remarks = [over_a_limit(result), in_each_size(&result.complexity), best].into_iter().flatten();
        Vec::from_iter(remarks.map(|remark| format!("{}: {remark}", result.name)))
    };
    comparison.ranking().into_iter().flat_map(about).collect()
}

fn over_a_limit(Contestant { report, complexity, .. }: &Contestant) -> Option<String> {
    let from = complexity.too_slow_from.map(|size| format!(" from about n = {}", units::count(size)));
    let Some(failure) = report.failure.as_ref() else {
        return Some(format!("By its growth it would exceed its time limit{}.", from?));
    };
    let what = match report.verdict {
        Verdict::TimeLimit => format!("too slow{}", from.unwrap_or_default()),
        other => format!("its verdict is {other}"),
    };
    let input = judge_cases::text::shorten(&failure.input.as_ref()?.to_string(), 40).into_owned();
    Some(format!("It is right as far as it reaches, but {what}. On a large input ({input}) {}.", failure.message))
}

fn in_each_size(Complexity { sizes, .. }: &Complexity) -> Option<String> {
    let each = sizes.iter().map(|it| format!("{} in {}", adjective(it.growth), it.size));
    let grows = sizes.iter().any(|it| it.growth > Growth::Constant);
    grows.then(|| format!("With one size growing alone, its worst time is {}.", Vec::from_iter(each).join(", and ")))
}

fn adjective(growth: Growth) -> String {
    match growth {
        Growth::Constant => "constant".to_owned(),
        Growth::Logarithmic => "logarithmic".to_owned(),
        Growth::Linear => "linear".to_owned(),
        Growth::Quadratic => "quadratic".to_owned(),
        Growth::Cubic => "cubic".to_owned(),
        other => other.to_string(),
    }
}

fn against(Best { time, space, solution }: &Best, complexity: &Complexity) -> Option<String> {
    let better = complexity.better.as_ref()?;
    let classes = [
        ("time", complexity.time(), Some(*time), better.time.is_some()),
        ("space", complexity.extra_space, *space, better.space.is_some()),
    ];
    let list = |is_beaten: bool| {
        let chosen = classes.iter().filter(|class| class.3 == is_beaten);
        let least = chosen.filter_map(|&(what, own, best, _)| Some(format!("{what} ({})", own?.min(best?))));
        Vec::from_iter(least).join(" and ")
    };
    let [met, beaten] = [false, true].map(list);
    let met = (!met.is_empty() && better.time.is_none()).then(|| format!("It has the best known growth in {met}."));
    let beaten = (!beaten.is_empty()).then(|| format!("{solution} does better in {beaten}: judge show {solution}"));
    Some(Vec::from_iter(met.into_iter().chain(beaten)).join(" ")).filter(|sentence| !sentence.is_empty())
}
