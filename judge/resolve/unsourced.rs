//! The functions that a page asks for, where there is no source code to declare them.

use anyhow::{Context, ensure};
use judge_cases::Type;
use judge_cases::statement::{Hint, Sketch, Statement};
use regex::Regex;

/// A function called `name` with the examples' arguments; or the class that they call, as the page declares it.
pub fn sketches(page: &Statement, name: &str) -> anyhow::Result<Vec<Sketch>> {
    let names = page.argument_names();
    ensure!(
        !names.is_empty(),
        "it has no `Input:` and `Output:` examples, and with no reference nothing else could be checked"
    );
    if names.iter().all(|name| !name.is_empty()) {
        return Ok(vec![sketch(name, names, Hint::Unknown)]);
    }
    let unnamed = "its examples do not name their arguments, so give an answer with --reference";
    let calls = pattern(r#"(?s)Input\W*?\[\s*("\w+"(?:\s*,\s*"\w+")+)\s*\]"#).captures(page.text()).context(unnamed)?;
    let mut members: Vec<Sketch> = Vec::new();
    for member in calls[1].split('"').skip(1).step_by(2) {
        let declared = pattern(&format!(r"(\bvoid )?\b{member}\(([^()]*)\)")).captures(page.text());
        let declared =
            declared.with_context(|| format!("it does not declare {member}, so give an answer with --reference"))?;
        let parameters = declared[2].split(',').filter_map(|parameter| parameter.split_whitespace().last());
        let returns = if declared.get(1).is_some() { Hint::Exact(Type::Void) } else { Hint::Unknown };
        if members.iter().all(|known| known.name != member) {
            members.push(sketch(member, parameters.collect(), returns));
        }
    }
    Ok(members)
}

fn sketch(name: &str, parameters: Vec<&str>, returns: Hint) -> Sketch {
    let parameters = parameters.into_iter().map(|name| (name.to_owned(), Hint::Unknown)).collect();
    Sketch { name: name.to_owned(), parameters, returns }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}
