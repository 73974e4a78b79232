//! Formulas with a slip in them: a name that is no parameter's, a stray subscript, a missing `.length`.

use regex::{Captures, Regex};

use super::{Clue, Family, Guess};
use crate::text::pattern;
use crate::{Constraints, Parameter, Signature, Type, Value};

pub(super) const FAMILY: Family = Family { hinted, noticed: |_| Vec::new() };

fn hinted(clue: &Clue) -> Vec<Guess> {
    if !is_formula(clue.text) {
        return Vec::new();
    }
    let unknown = unknown_names(clue.text, clue);
    if unknown.is_empty() {
        return corrections(clue).into_iter().filter(|line| line != clue.text).map(|line| vec![line]).collect();
    }
    let respelt = unknown.iter().try_fold(clue.text.to_owned(), |line, name| respelt(&line, name, clue));
    [respelt.map(|line| vec![line]), as_columns(clue), without_lists(&unknown, clue)].into_iter().flatten().collect()
}

fn is_formula(text: &str) -> bool {
    pattern!(r"[<>=≤≥]").is_match(text) && !pattern!(r#"\w \w|['"]"#).is_match(text)
}

fn parameters<'a>(clue: &Clue<'a>) -> impl Iterator<Item = &'a Parameter> {
    clue.signature.members().flat_map(|member| &member.parameters)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"\b[[:alpha:]]\w*").find_iter(text).map(|word| word.as_str())
}

/// The names in `formula` that mean nothing as they are used there, in order.
fn unknown_names<'t>(formula: &'t str, clue: &Clue) -> Vec<&'t str> {
    let mut terms: Vec<(&str, String)> = Vec::new();
    for found in pattern!(r"(\.)?\b([[:alpha:]]\w*)(\[|\.length|\(|\.)?").captures_iter(formula) {
        let (_, [name]) = pattern!(r"(\w+)").captures(found.get_match().as_str()).expect("it has a word").extract();
        let term = match found.get(3).map(|suffix| suffix.as_str()) {
            _ if found.get(1).is_some() || terms.iter().any(|(seen, _)| *seen == name) => continue,
            Some("[" | ".length") => format!("{name}.length"),
            Some("(") => continue,
            _ if matches!(name, "i" | "j" | "Node" | "node") => continue,
            _ => name.to_owned(),
        };
        terms.push((name, format!("{term} != {term}")));
    }
    let read = clue.known.lines.iter().filter(|line| line.rules.is_some()).map(|line| line.text.as_str());
    let lines: Vec<&str> = terms.iter().map(|(_, line)| line.as_str()).chain(read).collect();
    let trial = Constraints::parse(&lines, clue.signature);
    terms.iter().zip(&trial.lines).filter(|(_, line)| line.rules.is_none()).map(|((name, _), _)| *name).collect()
}

/// The parameters that are not wholly bounded.
fn unbounded<'a>(clue: &Clue<'a>) -> Vec<&'a Parameter> {
    let gaps = clue.known.gaps(clue.signature);
    let is_open = |name: &str| gaps.iter().any(|gap| gap.starts_with("nothing") && words(gap).any(|word| word == name));
    let mut open: Vec<&Parameter> = parameters(clue).filter(|parameter| is_open(&parameter.name)).collect();
    open.dedup();
    open
}

/// `line` with what `name` must stand for in its place.
fn respelt(line: &str, name: &str, clue: &Clue) -> Option<String> {
    let term = Regex::new(&format!(r"\b{name}\b(\[|\.length)?")).ok()?;
    let is_list = term.captures(line)?.get(1).is_some();
    let replaced = |new: &str| Some(term.replace_all(line, format!("{new}${{1}}")).into_owned());
    let defined =
        |column: &str| clue.known.lines.iter().any(|l| l.rules.is_some() && words(&l.text).any(|w| w == column));
    if let Some(list) = name.strip_suffix('i').filter(|list| parameters(clue).any(|p| p.name == *list)) {
        return replaced(&format!("{list}[i]"));
    }
    if is_list && defined(&format!("{name}i")) {
        return Some(line.replace(&format!("{name}[i]"), &format!("{name}i")));
    }
    if let Some(column) = name.strip_suffix("si").map(|stem| format!("{stem}i")).filter(|column| defined(column)) {
        return replaced(&column);
    }
    let mut open = unbounded(clue);
    open.retain(|parameter| parameter.ty.item().is_some() == is_list && words(line).all(|word| word != parameter.name));
    let is_alike = |own: &str| {
        own.starts_with(name) && name.len() > 1
            || name.starts_with(own) && own.len() > 1
            || own.len() > 3 && own.get(..3) == name.get(..3)
    };
    let is_unmentioned = |own: &str| clue.page.constraints.iter().all(|line| words(line).all(|word| word != own));
    let is_in_story = clue.page.description.iter().any(|sentence| words(sentence).any(|word| word == name));
    let alike: Vec<_> = open.iter().filter(|parameter| is_alike(&parameter.name)).collect();
    match (&alike[..], &open[..]) {
        ([parameter], _) => replaced(&parameter.name),
        ([], [parameter]) if is_list && !is_in_story && is_unmentioned(&parameter.name) => replaced(&parameter.name),
        _ => None,
    }
}

/// Names for the columns of the tuples that nothing bounds, if the bounds use just as many unknown names.
fn as_columns(clue: &Clue) -> Option<Guess> {
    let Signature::Function(function) = clue.signature else { return None };
    let mut names: Vec<&str> = Vec::new();
    for bound in clue.known.unread().filter(|line| is_formula(line) && !line.contains(['(', '['])) {
        names.extend(unknown_names(bound, clue).into_iter().filter(|name| !names.contains(name)).collect::<Vec<_>>());
    }
    let is_tuple = |value: &Value| value.as_list().is_some_and(|items| items.len() == names.len());
    let open = unbounded(clue);
    let definition = |(position, list): (usize, &Parameter)| {
        let mut shown = clue.cases.iter().map(|case| &case.input[position]);
        let row = match list.ty.depth() {
            1 => shown.all(is_tuple).then_some("")?,
            2 => shown.flat_map(|rows| rows.as_list().unwrap_or_default()).all(is_tuple).then_some("[i]")?,
            _ => return None,
        };
        open.contains(&list).then(|| format!("{}{row} = [{}]", list.name, names.join(", ")))
    };
    let definitions: Vec<String> = function.parameters.iter().enumerate().filter_map(definition).collect();
    (names.len() > 1 && !definitions.is_empty()).then(|| [definitions, vec![clue.text.to_owned()]].concat())
}

/// The formula without its terms about lists that are no arguments, such as the answer.
fn without_lists(unknown: &[&str], clue: &Clue) -> Option<Guess> {
    let is_mentioned = |own: &str| clue.page.constraints.iter().any(|line| words(line).any(|word| word == own));
    parameters(clue).all(|parameter| is_mentioned(&parameter.name)).then_some(())?;
    let term = format!(r"\b(?:{})(?:\[\w\]|\.length)+", unknown.join("|"));
    if Regex::new(&format!(r"^(?:\w == {term}|{term} == \w)$")).ok()?.is_match(clue.text) {
        return Some(Vec::new());
    }
    let beside_another = Regex::new(&format!(r"{term}, |, {term}|== {term} (=)")).ok()?;
    Some(vec![beside_another.replace_all(clue.text, "$1").into_owned()])
}

/// What may be meant by a formula whose names are all known, but which makes no sense or which an example breaks.
fn corrections(clue: &Clue) -> Vec<String> {
    let text = clue.text;
    let is_numeral = |value: &Value| value.as_str().is_some_and(|text| text.bytes().all(|byte| byte.is_ascii_digit()));
    let is_measured = |name: &str| {
        let is_text = |(position, own): (usize, &Parameter)| {
            let is_numeral = |case: &crate::Case| case.input.get(position).is_none_or(is_numeral);
            own.name == name && own.ty == Type::String && !clue.cases.iter().all(is_numeral)
        };
        parameters(clue).enumerate().any(is_text) && pattern!(r"^\d+ <=.*<= [\d^ *]+$").is_match(text)
    };
    let measured =
        |found: &Captures| format!("{}{}{}", &found[1], if is_measured(&found[1]) { ".length" } else { "" }, &found[2]);
    let has_root = pattern!(r"^0 <= par\w*\[i\] <[^<]*$").is_match(text);
    let rewritten = |slip: &Regex, meant: &str| slip.replace_all(text, meant).into_owned();
    vec![
        pattern!(r"(\w+)(,| <)").replace_all(text, measured).into_owned(),
        rewritten(pattern!(r"\.length(\[i\])"), "$1.length"),
        rewritten(pattern!(r"^(\w+)\.length == (\d)$"), "$1[i].length == $2"),
        rewritten(pattern!(r"(\w+)\[n - 1\]\[n - 1\]"), "$1[$1.length - 1][$1[0].length - 1]"),
        // Taken as one chain, `a <= b, c <= d` says all that it would as two.
        rewritten(pattern!(r"^([^<,]+ <=?) ([^<,]+), ([^<,]+) (<=? [^<,]+)$"), "$1 $2 $4 and $1 $3 $4"),
        if has_root { format!("{text} for i != 0") } else { text.to_owned() },
        rewritten(pattern!(r" < ([^<]+)$"), " <= $1"),
    ]
}
