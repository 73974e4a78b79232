//! Phrases about words, spaces, brackets and characters.

use super::clause::Clause;
use super::matches;
use super::numerals::{COUNT, QUOTED, Range, count, literal, quotations};
use crate::statement::hints::{Guess, unrepeated};
use crate::text::pattern;

const SINGLE_SPACES: &str = "[^ ]+( [^ ]+)*";

/// A pattern needs a state for each count, so a greater limit is met in some narrower way.
const MOST_COUNTED: usize = 100;

/// The words that spell out an alphabet.
const ALPHABET: &str = r#"(?:(?:lower|upper)(?:[- ]?case)?|small|capital|English|letters?|digits?|spaces?|'.'|".")(?:,? (?:(?:and|or|the) )*(?:(?:lower|upper)(?:[- ]?case)?|small|capital|English|letters?|digits?|spaces?|'.'|"."))*"#;

/// Strikes out a limit on a count, such as "at most 9" or "between 1 and 9", and gives its ends.
fn limits(clause: &mut Clause) -> Option<(usize, Option<usize>)> {
    if let Some(range) = Range::find(&clause.rest) {
        clause.strike_text(&range.words);
        return Some((range.low.parse().ok()?, Some(range.high.parse().ok()?)));
    }
    let [least, most, number] = clause.take(pattern!(&format!(
        r"(?i)\b(?:(at least|no fewer than)|(at most|no more than|up to|(?:not|never) exceeds?)|exactly|only|just) ({COUNT})\b"
    )))?;
    let number = count(&number)?;
    Some((if most.is_empty() { number } else { 0 }, least.is_empty().then_some(number)))
}

/// `consists of "G", "()" and "(al)" in some order`.
pub(super) fn pieces(clause: &mut Clause) -> Option<()> {
    let pieces = Vec::from_iter(quotations(&clause.rest).into_iter().map(str::to_owned));
    (pieces.len() > 1 && pieces.iter().any(|piece| piece.len() > 1)).then_some(())?;
    clause.strike(pattern!(r"consists?|contains? only|only contains?|made|composed|concatenation")).then_some(())?;
    clause.strike(pattern!(&format!(r"{QUOTED}|\b(?:only|or|up|tokens|in (?:some|any) order)\b")));
    let one = Vec::from_iter(pieces.iter().map(|piece| literal(piece))).join("|");
    clause.say_matches(&clause.strings(), &[&one, &format!("({one})+")])
}

pub(super) fn brackets(clause: &mut Clause) -> Option<()> {
    let balanced = pattern!(
        r"(?ix) \bVPS\b | \b(?:valid|balanced|well-formed|regular|correct)\ (?:(?:string|sequence)\ of\ )?(?:parenthes[ie]s|brackets?)\b
          | \b(?:parentheses|brackets)\ (?:(?:in|of)\ \w+\ )?(?:are|is)\ (?:always\ )?(?:balanced|well-formed|(?:properly\ |correctly\ )?(?:matched|paired))
          | \bopen\w*\ (?:bracket|parenthesis)\b[^.]*?\ (?:corresponding|matching)\ clos\w+\ (?:bracket|parenthesis)(?:\ '.')?"
    );
    let is_balanced = clause.strike(balanced);
    let is_flat = clause
        .strike(pattern!(r"\b(?:no|not(?: be)?(?: any)?) nested (?:\w+ )?(?:bracket|parenthes|brace)\w*(?: pairs)?"));
    (is_balanced || is_flat).then_some(())?;
    clause.strike(pattern!(r"\b(?:parentheses expression|sequence)\b"));
    let mut said = vec!["has balanced brackets".to_owned()];
    said.extend(is_flat.then(|| matches(r"([^\[({]|[\[({][^\[({]*[\])}])*")));
    // Where nothing else gives the alphabet, the name does.
    let bare = [&said[..], &["consists of parentheses".to_owned()]].concat();
    let strings = clause.strings();
    let is_open = strings.iter().all(|string| lacks_alphabet(clause, string));
    clause.say(&strings, &Vec::from_iter(is_open.then_some(bare).into_iter().chain([said])))
}

pub(super) fn palindrome(clause: &mut Clause) -> Option<()> {
    let palindrome = pattern!(
        r"(?i)\b(?:is|are|given|representing) (?:an? )?(?:very large )?palindrom(?:es?|ic string)\b|reads the same forwards? and backwards?"
    );
    clause.strike(palindrome).then_some(())?;
    clause.say(&clause.strings(), &[vec!["is a palindrome".into()]])
}

/// "at least one word", "the number of words is between 1 and 9".
pub(super) fn word_count(clause: &mut Clause) -> Option<()> {
    let counted =
        pattern!(&format!(r"(?i)\bnumber of (?:words|tokens)\b|\b{COUNT} (?:words?|tokens?|non-space character)\b"));
    (counted.is_match(&clause.rest) && !clause.rest.contains("between 2 words")).then_some(())?;
    let (least, most) = limits(clause)?;
    clause.strike(pattern!(r"(?i)\b(?:number of|words?|tokens?|non-space|contains?|consists?)\b"));
    let gaps =
        most.filter(|&most| most <= MOST_COUNTED).map_or(String::new(), |most| most.saturating_sub(1).to_string());
    let mut said = vec![match (least, most) {
        (1, None) => matches(".*[^ ].*"),
        _ => matches(&format!(" *[^ ]+( +[^ ]+){{{},{gaps}}} *", least.saturating_sub(1))),
    }];
    said.extend(
        most.filter(|_| gaps.is_empty()).map(|most| format!("has at most {} characters", most.saturating_mul(2))),
    );
    clause.say(&clause.single_strings(), &[said])
}

/// "The length of each word in s is at most 20."
pub(super) fn word_length(clause: &mut Clause) -> Option<()> {
    clause
        .strike(pattern!(
            r"(?i)\blength of (?:each|every) word\b|\b(?:each|every) word(?:'s| (?:in|of) \w+ has a| has a) length\b"
        ))
        .then_some(())?;
    let (least, most) = limits(clause)?;
    let word = format!("[^ ]{{{},{}}}", least.max(1), most?.min(MOST_COUNTED / 2));
    clause.say_matches(&clause.single_strings(), &[&format!(" *{word}( +{word})* *")])
}

pub(super) fn single_spaces(clause: &mut Clause) -> Option<()> {
    let single = pattern!(
        r"(?x) \b(?:(?:exactly|only|just)\ )?(?:a\ single|single|one)\ (?:blank\ )?spaces?\b(?:\ '\ ')?
          | \b(?:no|not\ (?:contain|have)(?:\ any)?)\ (?:two\ )?(?:consecutive|adjacent|double)\ spaces\b"
    );
    (pattern!(r"separat|between|consecutive|adjacent|double").is_match(&clause.rest) && clause.strike(single))
        .then_some(())?;
    clause.strike(pattern!(
        r"(?i)\b(?:separate[ds]?|between|consecutive|adjacent|neighbou?ring|stands|pair|two|2|words?|tokens|sentences?|consists?|contains?)\b"
    ));
    clause.say_matches(&clause.strings(), &[SINGLE_SPACES, " ?([^ ]+ ?)*"])
}

pub(super) fn trimmed(clause: &mut Clause) -> Option<()> {
    let trimmed = pattern!(
        r"(?x) \b(?:no|not|without|never|neither)\ (?:(?:contains?|ha(?:s|ve)|any)\ )*
          (?: leading\ (?:spaces?\ )?(?:n?or|and)\ (?:no\ )?trailing\ (?:white\ ?)?spaces?
            | (?:begin|start)s?\ n?or\ ends?\ with\ (?:a\ )?spaces?
            | spaces?\ at\ (?:either\ end|(?:the|its)\ (?:start|beginning)\ or\ (?:at\ )?(?:the\ |its\ )?end) )"
    );
    clause.strike(trimmed).then_some(())?;
    clause.strike(pattern!(r"\bcontains?\b"));
    clause.say(&clause.strings(), &[vec!["has no leading or trailing spaces".into()]])
}

/// "exactly one '+'", "at most 20 parentheses".
pub(super) fn character_count(clause: &mut Clause) -> Option<()> {
    let counted = pattern!(&format!(r#"\b{COUNT} (?:['"](.)['"]|(digit|letter|dot|space|parenthes)[a-z]{{0,2}}\b)"#));
    let found = counted.captures(&clause.rest)?;
    let noun = found.get(1).or(found.get(2))?;
    let class = match noun.as_str() {
        "digit" => "0-9".into(),
        "letter" => "A-Za-z".into(),
        "dot" => ".".into(),
        "space" => " ".into(),
        "parenthes" => "()".into(),
        quoted => regex::escape(quoted).replace(r"\+", "+").replace(r"\.", ".").replace(r"\*", "*"),
    };
    let start = found.get_match().start() + found[0].find(' ')?;
    clause.rest.replace_range(start..found.get_match().end(), "");
    let (least, most) = limits(clause).filter(|(least, most)| most.unwrap_or(*least) <= MOST_COUNTED)?;
    clause.strike(pattern!(r"\b(?:contains?|symbols?|signs?)\b"));
    let most = most.map_or(String::new(), |most| most.to_string());
    clause.say_matches(&clause.single_strings(), &[&format!("[^{class}]*([{class}][^{class}]*){{{least},{most}}}")])
}

/// An alphabet among other demands, or one that leaves out the spaces between words.
pub(super) fn alphabet(clause: &mut Clause) -> Option<()> {
    let [alphabet] = clause.take(pattern!(&format!(
        r"\b(?:only )?(?:consists? (?:only )?of|contains?|(?:made up|made|composed) (?:only )?of) (?:only )?({ALPHABET})(?: only)?"
    )))?;
    clause.strike(pattern!(r"\b(?:words?|if it is non-empty|and is non-empty)\b"));
    let mut rivals = spellings(&alphabet);
    if clause.clue.text.contains("is non-empty") && !clause.clue.text.contains("if it") {
        rivals.iter_mut().for_each(|said| said.push("is non-empty".into()));
    }
    clause.say(&clause.strings(), &rivals)
}

/// An alphabet that the description names, for the strings that have no other.
pub(super) fn missing_alphabet(mut clause: Clause) -> Vec<Guess> {
    let named =
        pattern!(&format!(r"\b(?:of|contain\w*|only|with) ({ALPHABET})|\b((?:lower|upper)-?case) (?:words?|strings?)"));
    if let Some([listed, case]) = clause.take(named).filter(|[listed, _]| !listed.starts_with(['\'', '"', 's'])) {
        let mut strings = unrepeated(clause.strings());
        strings.retain(|string| lacks_alphabet(&clause, string));
        clause.say(&strings, &spellings(&(listed + &case)));
    }
    clause.guesses()
}

fn spellings(alphabet: &str) -> Vec<Vec<String>> {
    vec![
        vec![format!("consists of {alphabet}")],
        vec![format!("consists of {alphabet} and spaces"), matches(SINGLE_SPACES)],
    ]
}

/// Whether nothing bounds the characters of `string`, and no line is left that might.
fn lacks_alphabet(clause: &Clause, string: &str) -> bool {
    let name = string.split('[').next().unwrap_or_default();
    let mut gaps = clause.clue.known.gaps(clause.clue.signature).into_iter();
    let is_awaited = |line: &str| line.contains(name) && pattern!(r"consist|contain").is_match(line);
    gaps.any(|gap| gap.starts_with("nothing") && !gap.contains("length") && gap.contains(&format!(" {name}[")))
        && !clause.clue.known.unread().any(is_awaited)
}
