//! A package's statement.

use std::path::Path;

use judge_cases::sorting::Arrange;
use judge_cases::statement::ContestPage;
use judge_cases::{Case, Layout, Problem};
use regex::Regex;

use super::entries;
use super::settings::read_small;

/// A statement as the jury wrote it.
pub struct Page {
    pub text: String,
    is_latex: bool,
}

/// What in LaTeX becomes what in Markdown. Formulas stay as they are.
const EDITS: [(&str, &str); 9] = [
    (r"(?m)^[ \t]*%.*\n?", ""),
    (r"(?m)([^\\\n])%.*", "$1"),
    (
        r"\\problemname(?:\{.*\})?|\\noindent *|\\(?:illustration|includegraphics)(?:\[.*?\])?(?:\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})+",
        "",
    ),
    (r"\\(?:sub)*section\*?\{([^{}]*)\}|\\begin\{(Input|Output|Interaction)\}", "\n## $1$2\n\n"),
    (r"\\(?:begin|end)\{verbatim\}", "```"),
    (r"\\(?:begin|end)\{(?:Input|Output|Interaction|itemize|enumerate|center|figure)\}(?:\[.*?\])?|\\centering", ""),
    (r"(?m)^[ \t]*\\item *", "- "),
    (r"\\(?:emph|textit|textbf)\{([^{}]*)\}", "*$1*"),
    (r"\n\s*\n", "\n\n"),
];

/// The English one, or else any that is text.
pub fn read(root: &Path, notes: &mut Vec<String>) -> anyhow::Result<Option<Page>> {
    let mut paths = [entries(&root.join("statement"))?, entries(&root.join("problem_statement"))?].concat();
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    paths.retain(|path| {
        name(path).starts_with("problem.") && path.extension().is_some_and(|it| it == "tex" || it == "md")
    });
    paths.arrange_by_key(|path| (!name(path).contains(".en."), name(path).len()));
    let Some(path) = paths.first() else {
        notes.push("The package has no statement in LaTeX or Markdown.".to_owned());
        return Ok(None);
    };
    Ok(read_small(root, path)?.map(|text| Page { text, is_latex: name(path).ends_with(".tex") }))
}

pub fn title(page: &Page) -> Option<String> {
    let found = pattern(r"plainproblemname: *(.+)|\\problemname\{(.+)\}").captures(&page.text)?;
    found.get(1).or(found.get(2)).map(|title| title.as_str().trim().to_owned())
}

pub fn as_markdown(page: &Page, title: &str) -> String {
    if !page.is_latex {
        return page.text.clone();
    }
    let edit = |text: String, (from, to): (&str, &str)| pattern(from).replace_all(&text, to).into_owned();
    format!("# {title}\n\n{}\n", EDITS.into_iter().fold(page.text.clone(), edit).trim())
}

/// The layout that the statement gives the input, if nothing is left open and every test of `problem` obeys it.
pub fn layout(page: &Page, problem: &Problem, notes: &mut Vec<String>) -> Option<Layout> {
    let input_of = |case: &Case| case.input.first().and_then(|input| input.as_str()).unwrap_or_default().to_owned();
    let samples = problem.cases.iter().filter(|case| case.is_documented());
    let samples = samples.filter_map(|case| Some((input_of(case), case.expected.as_ref()?.as_str()?.to_owned())));
    let layout = ContestPage::with_samples(&page.text, &Vec::from_iter(samples))?.problem(&problem.id).problem.layout?;
    let breach = |case: &Case| Some(format!("{}: {}", case.name.as_ref()?, layout.objection(&input_of(case))?));
    match layout.gaps().into_iter().next().or_else(|| problem.cases.iter().find_map(breach)) {
        Some(why) => {
            notes.push(format!("The statement's input format is not used: {why:.200}"));
            None
        }
        None => {
            notes.push(format!("Inputs are generated too, as `{}`.", layout.lines().join("` / `")));
            Some(layout)
        }
    }
}

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}
