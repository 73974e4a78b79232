//! How often `judge compare` is right. Name some of the sections to run only those.

mod support;

use std::path::PathBuf;

use serde_json::Value;
use support::{answer, document, is_selected, judge, time, while_busy};

/// A third of the default, which can only make the task harder, so that the many runs end in minutes.
const BUDGET: &str = "3s";

fn main() {
    let sections: [(&str, fn()); 4] = [("ratios", ratios), ("busy", busy), ("timed", timed), ("duration", duration)];
    sections.into_iter().filter(|(name, _)| is_selected(name)).for_each(|(_, section)| section());
}

fn runs(count: usize, answers: &[PathBuf]) -> Vec<Value> {
    let run = |seed: usize| {
        document(judge().arg("compare").args(answers).args(["--budget", BUDGET, "--seed", &seed.to_string()]))
    };
    (0..count).map(run).collect()
}

fn ratios() {
    let [linear, twice] = ["growth/linear.py", "growth/twice.py"].map(answer);
    let runs = runs(20, &[twice, linear.clone(), linear]);
    let ties =
        runs.iter().filter(|run| run["pairs"][2]["faster"].is_null() && run["pairs"][2]["ratio"].is_number()).count();
    println!("a file against itself: no clear difference in {ties} of 20 (aim: 19)");
    let ratios: Vec<f64> = runs.iter().filter_map(|run| run["pairs"][0]["ratio"].as_f64()).collect();
    let near = ratios.iter().filter(|ratio| (1.7..=2.3).contains(*ratio)).count();
    println!("twice the work: within 1.7 to 2.3 in {near} of 20 (aim: 19); {ratios:.2?}");
}

/// The counted classes, which no load may change.
fn busy() {
    for extension in ["py", "cpp", "java"] {
        let answers = ["linear", "sorting", "quadratic"].map(|name| answer(&format!("growth/{name}.{extension}")));
        let classes = || {
            let run = document(judge().arg("compare").args(&answers).args(["--budget", "200ms"]));
            let of = |result: &Value| ["growth", "worst", "space"].map(|key| result[key].to_string()).join(" ");
            Vec::from_iter(run["results"].as_array().expect("results").iter().map(of))
        };
        let idle = classes();
        let others: Vec<_> = while_busy(|| (0..20).map(|_| classes()).filter(|it| *it != idle).collect());
        println!("{extension}: {} in {} of 20 busy runs (aim: 20) {others:?}", idle.join("; "), 20 - others.len());
    }
}

/// The class of answers whose steps are not counted.
fn timed() {
    let (answers, classes) = (["knight-moves:closed-form", "knight-moves:bfs"], ["1", "n^2"]);
    let runs = runs(10, &answers.map(PathBuf::from));
    for (position, (answer, class)) in answers.iter().zip(classes).enumerate() {
        let fitted = runs.iter().map(|run| &run["results"][position]);
        let misses: Vec<String> = fitted
            .filter(|fit| fit["growth"] != class)
            .map(|fit| format!("{} ({})", fit["growth"], fit["exponent"]))
            .collect();
        println!("{answer}: {class} in {} of 10 (aim: 9) {}", 10 - misses.len(), misses.join(", "));
    }
}

fn duration() {
    let mut command = judge();
    command.arg("compare").args(["formula.py", "search.py", "formula.cpp", "formula.java"].map(answer));
    println!("four answers with default options: {:.1?} (aim: about 10 s)", time(&mut command, 0));
}
