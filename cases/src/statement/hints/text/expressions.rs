//! Formats that nest or use a stack: arithmetic, repetitions such as `3[ab]`, and programs of tokens.

use super::Format;
use super::clause::Clause;
use super::numerals::{COUNT, QUOTED, Range, count, quotations};
use crate::text::pattern;

const BALANCED: &str = "has balanced brackets";
const COMPUTABLE: &str = "evaluates without overflow or division by zero";

/// What [`COMPUTABLE`] ensures.
fn faultless() -> &'static regex::Regex {
    pattern!(
        r"(?x) (?:\b(?:answer|result)\ and\ (?:all|every)\ |\bnumbers?\ and\ (?:every\ |all\ )?)?(?:the\ )?\b(?:intermediate|running)\ \w+\ [a-z\ ]*32-bit(?:\ signed)?\ integers?
          | \b(?:no|not|never)\ (?:be\ )?(?:any?\ |a\ )?divi\w+\ by\ zero"
    )
}

/// The range that the page gives for the numbers inside a string.
fn range_of_numbers(page: &[String]) -> Option<Range> {
    let is_about_them = |clause: &&String| {
        pattern!(r"(?i)\b(?:integers?|operands?|numbers?|counts?|k)\b").is_match(clause)
            && !pattern!(r"answer|result|number of|length").is_match(clause)
    };
    page.iter().filter(is_about_them).find_map(|clause| Range::find(clause))
}

pub(super) fn infix(clause: &Clause) -> Option<Format> {
    let name = pattern!(r"(?i)\b(?:(?:arithmetic|math\w*) )?expressions?\b");
    clause.page_says(name).then_some(())?;
    let page = clause.page();
    let listings = page.iter().filter(|clause| pattern!(r"consist|contain|made|composed|operators").is_match(clause));
    let listings: String =
        listings.map(|clause| Range::find(clause).map_or(clause.clone(), |it| clause.replace(&it.words, ""))).collect();
    let shown = clause.clue.cases.iter().flat_map(|case| &case.input).filter_map(|value| value.as_str());
    let used: String = shown.chain(quotations(&listings).into_iter().filter(|quoted| quoted.len() == 1)).collect();
    let operators: String = "-+*/".chars().filter(|&operator| used.contains(operator)).collect();
    (!operators.is_empty()).then_some(())?;
    let gap = if used.contains(' ') { " *" } else { "" };
    let unary = pattern!(
        r#"(?x) (?:'-'|"-"|[Mm]inus)[^.;+]*\b(?:could|can|may|might)\ (?:also\ )?(?:be|appear|act|serve|occur)\b[^.;+]*\bunary
          | [Uu]nary\ (?:minus|'-')\ (?:is\ (?:allowed|permitted)|(?:can|may)\ (?:be|appear|occur))"#
    );
    let sign = if clause.page_says(unary) { format!("(-{gap})?") } else { String::new() };
    let range = range_of_numbers(&page);
    let is_single = clause.page_says(pattern!(r"\b(?:one|single)[- ]digit"));
    let number = range.as_ref().map_or(if is_single { "[0-9]" } else { "<0..2^31-1>" }.into(), Range::pattern);
    let operand = match used.contains('(') {
        true => format!("([(]{gap}{sign})*{number}{gap}([)]{gap})*"),
        false => format!("{number}{gap}"),
    };
    let covers = pattern!(
        r#"(?ix) \b(?:no|never)\ (?:be\ )?two\ (?:consecutive|adjacent)\ operators\b
          | \b(?:no\ )?two\ operators\ (?:\w+\ ){0,2}(?:in\ a\ row|consecutive(?:ly)?|adjacent|next\ to\ each\ other)
          | \b(?:no|not\ have\ a|without\ a)\ (?:leading\ )?(?:'[-+]'\ (?:or\ )?)*(?:denoting\ the\ )?sign\b
          | \bseparated\ by\ (?:(?:some|any)\ number\ of|optional|zero\ or\ more)\ spaces | \bdigits\ 0-9 | '[-+*/()\ ]'
          | \b(?:integers?|operands?|numbers?|values?|digits|operators?|non-negative|parentheses|spaces|consists?|made\ up|(?:contains?\ )?only)\b"#
    );
    let mut format = Format::new(name, &[&format!("{gap}{sign}{operand}([{operators}]{gap}{operand})*")], covers);
    format.rivals[0].extend(used.contains('(').then(|| BALANCED.into()));
    format.rivals[0].push(COMPUTABLE.into());
    format.covers.insert(0, faultless());
    format.covers.extend(clause.rest.contains("nary").then(|| {
        pattern!(r#"(?i)\b(?:unary|binary|used|serves?|acts?|appears?|occurs?|operations?|not|never|cannot|could|but|while|plus|minus|sign|allowed)\b|"[-+]""#)
    }));
    format.quotes.extend(range.map(|range| range.words));
    Some(format)
}

pub(super) fn postfix(clause: &Clause) -> Option<Format> {
    let name = pattern!(r"(?i)\b(?:reverse polish|postfix|RPN)\b");
    clause.page_says(name).then(|| Format {
        name,
        rivals: vec![vec!["is a postfix expression".into(), COMPUTABLE.into()]],
        covers: vec![faultless(), pattern!(r"(?i)\b(?:arithmetic|expression|notation|forms)\b")],
        quotes: Vec::new(),
        is_of_lists: true,
    })
}

/// `k[text]`, which stands for the text `k` times.
pub(super) fn repetitions(clause: &Clause) -> Option<Format> {
    let name = pattern!(r"\b(?:k|n|count)\[[a-z_ ]{3,}\]");
    clause.page_says(name).then_some(())?;
    let range = range_of_numbers(&clause.page());
    let counts = range.as_ref().map_or("<1..99>".into(), Range::pattern);
    let covers = pattern!(
        r"(?ix) \b(?:no|not\ (?:contain|have)(?:\ any)?|never\ contains?|without)\ (?:extra\ |stray\ )?(?:white\ ?)?(?:spaces?|digits)\b
          | \b(?: k | positive | integers? | numbers? | counts? | repeat | repetition | digits? | square | brackets | balanced | matched
            | original | decoded | plain | text | encoded | encoding | only | appears? | occurs? | used | those | etc | so\ on )\b"
    );
    let mut format = Format::new(name, &[&format!(r"(({counts}\[)*[a-z]\]*)+")], covers);
    format.rivals[0].push(BALANCED.into());
    format.quotes.extend(range.map(|range| range.words));
    Some(format)
}

/// Tokens of which some need earlier values: `For "+" there are at least two previous scores`.
pub(super) fn stack_program(clause: &Clause) -> Option<Format> {
    let name = pattern!(&format!(
        r"\bat least ({COUNT}) (?:(?:previous|earlier|prior|valid) )*(?:score|value|number|element|item)s?\b"
    ));
    clause.page_says(name).then_some(())?;
    let (page, mut operators) = (clause.page(), Vec::new());
    for demand in page.iter().flat_map(|clause| pattern!(r#", and [a-z]"#).split(clause)) {
        let needs = Vec::from_iter(name.captures_iter(demand).filter_map(|found| count(&found[1])));
        let takes = match needs[..] {
            [] => continue,
            [takes] => takes,
            _ => return None,
        };
        for token in quotations(demand) {
            let leaves = if adds_a_value(&page, token) { takes + 1 } else { takes.saturating_sub(1) };
            operators.push(format!("\"{token}\" takes {takes} and leaves {leaves}"));
        }
    }
    let covers = pattern!(&format!(
        r"(?i){QUOTED}|\b(?:operations?|when(?:ever)?|before|on|record|stack|already|occurs?|appears?|applied|contains?|or)\b"
    ));
    let said = format!("is a stack program in which {}", operators.join(", "));
    let covers = if name.is_match(&clause.rest) { covers } else { pattern!(r"\boperations?\b") };
    (!operators.is_empty()).then(|| Format {
        rivals: vec![vec![said]],
        is_of_lists: true,
        ..Format::new(name, &[], covers)
    })
}

/// Whether the page says so where it explains `token`, which may stand alone as a heading.
fn adds_a_value(page: &[String], token: &str) -> bool {
    let Some(at) = page.iter().position(|clause| quotations(clause) == [token]) else { return false };
    let meaning = if page[at].len() > token.len() + 4 { Some(&page[at]) } else { page.get(at + 1) };
    meaning.is_some_and(|meaning| {
        pattern!(r"(?i)\b(?:new|adds?|appends?|push(?:es)?|records? (?:a|the|twice|double))\b").is_match(meaning)
            && !pattern!(r"(?i)remov|invalid|cancel|discard|delet|replac|\bpop").is_match(meaning)
    })
}
