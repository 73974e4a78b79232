//! Formats that a page spells out with placeholders: `"{name},{time}"`, `<Whole><.><Fraction>`.

use super::Format;
use super::clause::Clause;
use super::numerals::{NO_LEADING_ZEROS, Range, literal, quotations};
use crate::statement::hints::unrepeated;
use crate::text::pattern;

pub(super) fn template(clause: &Clause) -> Option<Format> {
    let field = pattern!(r"<[A-Za-z]\w*>|\{[A-Za-z]\w+\}");
    clause.page_says(field).then_some(())?;
    let page = clause.page();
    let bare = page.iter().map(String::as_str).filter(|line| pattern!(r"^(?:<[^<> ]+>)+$").is_match(line));
    let quoted = page.iter().flat_map(|line| quotations(line)).filter(|quoted| field.find_iter(quoted).count() > 1);
    let mut quotes = unrepeated(bare.chain(quoted).map(str::to_owned).collect());
    let mut forms = Vec::new();
    for template in quotes.clone() {
        let spell = |part: regex::Captures| match part.get(1) {
            Some(mark) => Some(literal(mark.as_str())),
            None if field.is_match(&part[0]) => spelling(&part[0], &page, &mut quotes),
            None => Some(literal(&part[0])),
        };
        forms
            .push(pattern!(r"<(\W)>|<\w+>|\{\w+\}|.").captures_iter(&template).map(spell).collect::<Option<String>>()?);
    }
    let covers = pattern!(&format!(
        r"(?i){NO_LEADING_ZEROS}|\b(?:consists?|only|digits|lowercase|English|letters|integers?|positive|parts?|takes|lengths?)\b"
    ));
    let is_about_it = field.is_match(&clause.rest) || speaks_of_all(&clause.rest);
    (is_about_it && !forms.is_empty()).then(|| Format { quotes, ..Format::new(field, &[&forms.join("|")], covers) })
}

fn speaks_of_all(clause: &str) -> bool {
    pattern!(r"(?i)\b(?:each|every|all)(?: of)?(?: the)? parts?\b").is_match(clause)
}

/// The pattern for one `field`, from all that the page says of it. The words that give its bounds join `quotes`.
fn spelling(field: &str, page: &[String], quotes: &mut Vec<String>) -> Option<String> {
    let facts = Vec::from_iter(page.iter().filter(|clause| clause.contains(field) || speaks_of_all(clause)));
    let says = |words: &regex::Regex| facts.iter().any(|fact| words.is_match(fact));
    let (mut lengths, mut values) = (None, None);
    for fact in &facts {
        let chain = pattern!(r"^(\d+) <= \S+\.length <= (\d+)$").captures(fact);
        let chain = chain.map(|it| Range { words: it[0].to_owned(), low: it[1].to_owned(), high: it[2].to_owned() });
        if let Some(range) = chain.or_else(|| Range::find(fact)) {
            quotes.push(range.words.clone());
            *if fact.contains("length") { &mut lengths } else { &mut values } = Some(range);
        }
    }
    let (least, most) = match &lengths {
        Some(range) => (range.low.parse::<usize>().ok()?, range.high.parse::<usize>().ok()),
        None => (1, None),
    };
    let times = |taken: usize| {
        let most = most.map_or(String::new(), |most| most.saturating_sub(taken).to_string());
        format!("{{{},{most}}}", least.saturating_sub(taken))
    };
    match values {
        Some(values) => lengths.is_none().then(|| values.pattern()),
        None if says(pattern!(r"lowercase")) => Some(format!("[a-z]{}", times(0))),
        None if says(pattern!(r"positive")) => Some(format!("[1-9][0-9]{}", times(1))),
        None if says(pattern!(NO_LEADING_ZEROS)) => Some(format!("(0|[1-9][0-9]{})", times(1))),
        None => says(pattern!(r"digits")).then(|| format!("[0-9]{}", times(0))),
    }
}
