//! Strings that spell numbers, and the numbers in a page's own words.

use super::clause::Clause;
use super::matches;
use crate::text::pattern;

/// `-7`, `1000.0`, `3 * 10^4`, `2^31 - 1`.
pub(super) const NUMBER: &str = r"-?(?:\d+ ?\* ?)?\d+(?:,000)*(?:\.0+)?(?:\^\d+(?: ?- ?1\b)?)?";

pub(super) const COUNT: &str = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)";

pub(super) const QUOTED: &str = r#""[^"]+"|'[^']+'"#;

pub(super) fn count(word: &str) -> Option<usize> {
    let mut words = COUNT.split(['|', ')']).skip(1);
    word.parse().ok().or_else(|| Some(words.position(|known| known.eq_ignore_ascii_case(word))? + 1))
}

/// A range of integers in a page's words.
pub(super) struct Range {
    pub words: String,
    pub low: String,
    pub high: String,
}

impl Range {
    pub fn find(text: &str) -> Option<Range> {
        let found = pattern!(&format!(
            r"(?i)(?:(?:lies?|lying|falls?|ranges?|ranging) )?(?:(?:with)?in )?(?:the )?(?:inclusive |closed )?(?:(?:range|interval) (?:of )?)?(?:\[({NUMBER}), ?({NUMBER})\]|(?:between|from) ({NUMBER}) (?:and|to|through) ({NUMBER}))"
        ))
        .captures(text)?;
        let mut ends = found.iter().skip(1).flatten().map(|end| compact(end.as_str()));
        Some(Range { words: found[0].to_owned(), low: ends.next()?, high: ends.next()? })
    }

    pub fn pattern(&self) -> String {
        format!("<{}..{}>", self.low, self.high)
    }
}

/// `number` as the end of a range in a pattern.
fn compact(number: &str) -> String {
    number.split('.').next().unwrap_or_default().replace([' ', ','], "")
}

/// A pattern for exactly `text`.
pub(super) fn literal(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!(r"\x{:x}", u32::from(c)),
        '[' | ']' | '^' => format!(r"\{c}"),
        _ if ".+*?()|{}$<".contains(c) => format!("[{c}]"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// What is inside each pair of quotes.
pub(super) fn quotations(text: &str) -> Vec<&str> {
    pattern!(QUOTED).find_iter(text).map(|quoted| &quoted.as_str()[1..quoted.len() - 1]).collect()
}

/// `1 <= int(low) <= int(high) < 10^100`, "start is less than or equal to end".
pub(super) fn chain(clause: &mut Clause) -> Option<()> {
    let at_most = pattern!(
        r"is (?:(?:less|smaller|earlier) than or equal to|not? (?:greater|larger|later) than|at most)|does not exceed"
    );
    let text = at_most.replace(clause.rest.trim_end_matches('.'), "<=");
    let text = pattern!(r"\bint\((\w+)\)").replace_all(&text, "$1").into_owned();
    let found = pattern!(&format!(
        r"^(?:({NUMBER}) <= )?([a-zA-Z][\w\[\]]*)(?: ?(<=?|,) ([a-zA-Z][\w\[\]]*))?(?: (<=?) ({NUMBER}))?$"
    ))
    .captures(&text)?;
    let names = [found.get(2), found.get(4)].into_iter().flatten().map(|name| name.as_str());
    let strings: Vec<String> =
        names.map(|name| clause.string_called(name).filter(|string| string == name)).collect::<Option<_>>()?;
    let range = match (found.get(1), found.get(6).map(|high| compact(high.as_str()))) {
        (Some(low), Some(high)) if !found[1].starts_with('-') || strings.len() == 1 => {
            let high = match (&found[5], high.parse::<i128>()) {
                ("<=", _) => high,
                (_, Ok(high)) => high.saturating_sub(1).to_string(),
                _ => high + "-1",
            };
            Some(format!("<{}..{high}>", compact(low.as_str())))
        }
        (None, None) if strings.len() == 2 => None,
        _ => return None,
    };
    let spelt = |pattern: &str| Vec::from_iter(strings.iter().map(|string| format!("{string} {}", matches(pattern))));
    let mut rivals = vec![spelt(range.as_deref().unwrap_or("0|[1-9][0-9]*"))];
    if let ([a, b], Some(link @ ("<" | "<="))) = (&strings[..], found.get(3).map(|link| link.as_str())) {
        // Other strings are in the order of the dictionary, which is the same where they are equally long.
        rivals.extend(range.is_none().then(|| vec![format!("{a}.length == {b}.length")]));
        let order = format!("{a} comes {} {b}", if link == "<" { "before" } else { "no later than" });
        rivals.iter_mut().for_each(|lines| lines.push(order.clone()));
    } else {
        range?;
    }
    clause.rest.clear();
    clause.add(rivals)
}

/// "represents an integer in [1, 10^18]", perhaps with decimals, or as an alternative to some quoted tokens.
pub(super) fn numeral(clause: &mut Clause) -> Option<()> {
    let [qualities] = clause.take(pattern!(
        r"(?ix) \b(?: is | are | be | or | represent\w* | spells? | denotes? | encodes? )\ (?:the\ )?(?:an?\ )?
          ((?:(?:valid|string|representing|representation|form|of|an?|real|decimal|whole|positive|non-?negative)\ )*)
          (?:integer|number)s?\b"
    ))?;
    let range = Range::find(&clause.rest).inspect(|range| _ = clause.strike_text(&range.words));
    let places = clause.take(pattern!(&format!(
        r"(?i)(?:exactly )?({COUNT}) (?:decimal places?|decimals|digits? after the (?:decimal )?point)"
    )));
    let numbers = match (range, places) {
        (Some(range), None) if !(qualities.contains("positive") && range.low == "0") => vec![range.pattern()],
        (Some(Range { low, high, .. }), Some([places])) => {
            let (low, high, places) = (low.parse::<u64>().ok()?, high.parse::<u64>().ok()?, count(&places)?);
            vec![format!("<{low}..{}>[.][0-9]{{{places}}}|{high}[.]0{{{places}}}", high.checked_sub(1)?)]
        }
        (None, None) if qualities.contains("positive") => vec!["[1-9][0-9]*".into()],
        (None, None) => vec!["0|[1-9][0-9]*".into(), "0|-?[1-9][0-9]*".into()],
        _ => return None,
    };
    let has_tokens = pattern!(r"\bor\b").is_match(clause.clue.text);
    let tokens = quotations(&clause.rest).into_iter().filter(|_| has_tokens);
    let tokens: String = tokens.map(|token| literal(token) + "|").collect();
    if has_tokens {
        clause.strike(pattern!(&format!(r"(?i){QUOTED}|\b(?:either|or|one of|operators?|operations?|tokens?)\b")));
    }
    clause.strike(pattern!(&format!(r"(?i){NO_LEADING_ZEROS}|consists? (?:only )?of (?:only )?digits")));
    let rivals = Vec::from_iter(numbers.iter().map(|number| vec![matches(&format!("{tokens}{number}"))]));
    clause.say(&clause.strings(), &rivals)
}

pub(super) const NO_LEADING_ZEROS: &str = r#"(?:(?:not|never|cannot) (?:have|has|contains?)|(?:contains? )?no|without) (?:any |a )?leading zero(?:e?s)?(?:,? \(?(?:except|unless|other than|apart from)[a-z ]* ['"]?(?:zero|0)['"]?)?"#;

pub(super) fn leading_zeros(clause: &mut Clause) -> Option<()> {
    clause.strike(pattern!(NO_LEADING_ZEROS)).then_some(())?;
    let spares_zero = pattern!(r"except|unless|other than|apart from").is_match(clause.clue.text);
    let rivals =
        ["has no leading zeros", "has no leading zeros except for the zero itself"].map(|said| vec![said.into()]);
    clause.say(&clause.strings(), &rivals[usize::from(spares_zero)..])
}
