//! Formats that everybody knows: Roman numerals, times, dates, addresses, versions, paths and emails.

use regex::Regex;

use super::clause::Clause;
use super::numerals::Range;
use super::{Format, matches};
use crate::text::pattern;

const DAYS: &str = "<01..12>-<01..28>|(01|<03..12>)-(29|30)|(0[13578]|1[02])-31";
const LEAP_YEARS: &str = "[0-9]{2}(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00";

fn named(clause: &Clause, name: &'static Regex) -> Option<&'static Regex> {
    clause.page_says(name).then_some(name)
}

pub(super) fn roman(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\broman (?:numeral|number)s?"))?;
    let numeral = "M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})";
    let mut format = Format::new(name, &[numeral], pattern!(r"\b(?:whose|value|number|integer|standard|canonical)\b"));
    format.rivals[0].push("is non-empty".into());
    format.quotes.extend(Range::find(&clause.rest).filter(|it| it.pattern() == "<1..3999>").map(|it| it.words));
    Some(format)
}

pub(super) fn time(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\bhh:?mm(?::ss)?\b|\b24[- ]hours?(?: clock| time| format)"))?;
    (!clause.page_says(pattern!(r"(?i)\b12[- ]hour"))).then_some(())?;
    let hidden = clause.page_says(pattern!(r#"[("']\?[)"']"#));
    let times = ["<00..23>:<00..59>", "<00..23>:<00..59>:<00..59>", "<00..23><00..59>"];
    let mut format = Format::new(
        name,
        if hidden { &["([01?][0-9?]|2[0-3?]):[0-5?][0-9?]"] } else { &times },
        pattern!(
            r#"(?ix) "?\b00?"?\ <=\ (?: hh\ (?:<=\ "?23|<\ 24) | (?:mm|ss)\ (?:<=\ "?59|<\ 60) )\b | \bof\ length\ 5\b
              | \b(?:from|between)\ "?00:00"?\ (?:to|and)\ "?23:59 | \b(?:(?:event\ )?times?(?:\ points?)?|clock)\b"#
        ),
    );
    format.covers.extend(hidden.then(|| pattern!(r"\bproduce a valid|\bfrom the given string")));
    Some(format)
}

pub(super) fn date(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\b(?:yyyy-)?mm-dd\b"))?;
    let covers = pattern!(
        r"(?i)\b(?:dates?|calendar|gregorian)\b|\[4\] == \w+\[7\] == '-', and all other \w+\[i\]'s are digits"
    );
    let mut format = Format::new(name, &[DAYS], covers);
    if !clause.page_says(pattern!(r"(?i)yyyy")) {
        format.covers.push(pattern!(r"\b(?:same|non-leap|not a leap|year|occur)\b"));
        return Some(format);
    }
    let years = pattern!(
        r"(?x) \b(?:between|from)\ (?:the\ years?\ )?(?:Jan\w*\ 1(?:st)?,?\ )?([12]\d{3})\ (?:and|to)\ (?:Dec\w*\ 31(?:st)?,?\ )?([12]\d{3})\b"
    );
    format.rivals = vec![vec![matches(&format!("<1000..9999>-({DAYS})|({LEAP_YEARS})-02-29"))]];
    if let Some(found) = years.captures(&clause.rest) {
        format.rivals[0].push(matches(&format!("<{}..{}>-.*", &found[1], &found[2])));
        format.quotes.push(found[0].to_owned());
    }
    Some(format)
}

pub(super) fn address(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"\bIP(?:v4)?\b"))?;
    Some(Format::new(name, &["<0..255>([.]<0..255>){3}"], pattern!(r"\baddress(?:es)?\b")))
}

pub(super) fn version(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\bversion (?:number|string)s?\b"))?;
    let covers = pattern!(
        r"(?i)\b(?:revisions?|versions?)\b|\b(?:be stored|fits?|stored) (?:in|within|into) an? (?:signed )?32-bit (?:signed )?integer"
    );
    let mut format = Format::new(name, &["0*<0..2^31-1>([.]0*<0..2^31-1>)*"], covers);
    format.covers.insert(0, name);
    Some(format)
}

pub(super) fn path(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\babsolute (?:[\w-]+ ){0,2}paths?\b|\bformat of a path\b"))?;
    let covers = pattern!(
        r#"(?i)\b(?:absolute|unix(?:-style)?|file system)\b|\b(?:begin|start)s? with (?:an? |the )?(?:single |forward |slash ?|character )*(?:['"]/['"])?"#
    );
    let is_unix = clause.page_says(pattern!(r"(?i)\bunix\b"));
    Some(Format::new(name, &[if is_unix { "/.*" } else { "(/[a-z]+)+" }], covers))
}

pub(super) fn email(clause: &Clause) -> Option<Format> {
    let name = named(clause, pattern!(r"(?i)\be-?mails?(?: address(?:es)?)?\b"))?;
    let covers = pattern!(
        r#"(?ix) \b(?:local|domain|names?|non-empty|suffix|contains?)\b | \bexactly\ one\ '@' | \b(?:not|never)\ (?:start|begin)s?\ with\ (?:an?\ )?'\+'
          | \b(?:ends?\ (?:with|in)|at\ least\ one\ character\ before)\ (?:the\ )?(?:suffix\ )?"\.com""#
    );
    Some(Format::new(name, &["[a-z][a-z.+]*@[a-z]+([.+][a-z]+)*[.]com"], covers))
}
