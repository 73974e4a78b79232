//! Promises about the result: that it exists, is unique or stays within bounds.

use super::{Clue, Family, Guess};
use crate::Signature;
use crate::text::pattern;

pub(super) const FAMILY: Family = Family { hinted, noticed: |_| Vec::new() };

const EXISTS: &str = "The result exists";
const UNIQUE: &str = "The result is unique";
const FITS: &str = "The result fits in 32 bits";

fn hinted(clue: &Clue) -> Vec<Guess> {
    let is_defined = pattern!(r"(?i)\b(?:division|divid\w+) by (?:zero|0)|\bzero divisor").is_match(clue.text);
    let defined = is_defined.then(|| vec!["Every step is defined".to_owned()]);
    let parts: Vec<Guess> = [uniqueness(clue), size(clue), defined].into_iter().flatten().collect();
    // "… and it is well-formed" says more than the reference can tell.
    let says_more = pattern!(r"(?i)contradict|consistent|well-formed").is_match(clue.text);
    if parts.is_empty() || says_more { Vec::new() } else { vec![parts.concat()] }
}

/// For a clause that no family can state as a property of the input: the reference is left to notice.
pub(in crate::statement) fn left_to_the_reference(clue: &Clue) -> Vec<Guess> {
    let exists = pattern!(
        r"(?ix) \b(?:answer|solution|result)s?\b.{0,30}\bexist | \b(?:is|be|exists?|has|have)\ (?:always\ )?(?:an?|at\ least\ one|some)\ (?:\w+\ ){0,2}(?:answer|solution|result|way)\b
          | \bpossible\b | \bsolvable\b | \b(?:can|could)\ (?:always\ )?(?:be\ \w+(?:ed|de|nd|ne|lt)|reach|make|find|collect|produce)\b
          | \bthere\ (?:exists?|will\ be)\ (?:an?|at\ least\ one)\b.*\b(?:valid|satisf\w+|such|with)\b | \bsuch\ an?\ \w+\ exists
          | \b(?:always|guaranteed\ to)\ exists?\b | \b(?:smallest|largest|first|shortest|longest)\ \w+\ exists\b | \bat\ least\ (?:an?|one)\ common\b
          | \b(?:valid|such|at\ least\ one|sufficient)\b[\w\ ]*\ exists\b | \b(?:has|have)\ a\ valid\ \w+ | \bthere\ (?:will\ always\ be|is\ always)\ one\b"
    );
    let are_calls_valid = matches!(clue.signature, Signature::Design(_))
        && pattern!(r"(?i)\b(?:calls?|operations?)\b.*\bvalid\b").is_match(clue.text);
    let is_no_promise =
        pattern!(r"(?i)^(?:given|you are given)\b|\bbe (?:used|stored|represented|assumed)\b").is_match(clue.text);
    match !is_no_promise && exists.is_match(clue.text) || are_calls_valid {
        true if follows_from_the_rest(clue) => vec![Vec::new()],
        true => vec![vec![EXISTS.to_owned()]],
        false => Vec::new(),
    }
}

/// "Under the given constraints there is always a solution" is a theorem, and rules out nothing.
fn follows_from_the_rest(clue: &Clue) -> bool {
    let theorem = pattern!(
        r"(?i)\b(?:under|for|with|given) (?:the(?:se)? )?(?:given |above |problem's )?(?:constraints|rules)\b"
    );
    theorem.is_match(clue.sentence)
}

fn uniqueness(clue: &Clue) -> Option<Guess> {
    let counted = pattern!(
        r"(?i)\b(?:exactly|only|just|precisely) (?:one|a single) (?:\w+ ){0,2}(?:solution|answer|result|(?:such|valid) pair|set)\b|\ba (?:unique|single) (?:\w+ )?(?:solution|answer)|\bonly one (?:optimal|best)\b"
    );
    let called = pattern!(
        r"(?i)(?:\b(?:answer|solution|result|output)\b[^.]{0,60}|^\W*it )\b(?:is|be|are) (?:always )?unique\b|uniquely determined|\bat most one (?:\w+ )?(?:solution|answer)"
    );
    let is_counted = counted.is_match(clue.text);
    if !is_counted && !called.is_match(clue.text) {
        return None;
    }
    // Something is always the closest or the best, so there the promise is only that nothing ties with it.
    let is_optimum = clue.page.says(pattern!(r"(?i)\b(?:closest|nearest|optimal)\b"));
    let exists = (is_counted || pattern!(r"(?i)\bexists and\b").is_match(clue.text)) && !is_optimum;
    let lines = exists.then_some(EXISTS).into_iter().chain([UNIQUE]);
    Some(lines.filter(|_| !follows_from_the_rest(clue)).map(str::to_owned).collect())
}

fn size(clue: &Clue) -> Option<Guess> {
    let text = clue.text;
    if pattern!(r"(?i)\b(?:may|might|can|could) (?:not fit|exceed|overflow|be (?:very|too|larger|greater))|\bnot (?:guaranteed to )?fit\b").is_match(text) {
        return Some(Vec::new());
    }
    let is_of_steps = pattern!(
        r"(?i)\bintermediate|\brunning (?:calc|total|sum|value)|\bproduct of (?:any|every|each|all|the stream)|\b(?:every|each|any|all)\b.*\bproducts?\b"
    )
    .is_match(text);
    let is_of_result = pattern!(r"(?i)\b(?:answers?|results?|outputs?|returned)\b").is_match(text);
    let bits = pattern!(r"(?i)\b(32|64).?bits?\b").captures(text).map(|found| found[1].to_owned());
    // A bound on something that is no argument is one on what the page asks for.
    let names_no_argument = || {
        let names = clue.signature.input_names();
        !pattern!(r"\w\w+").find_iter(text).any(|word| names.contains(&word.as_str()))
    };
    let line = match bits.as_deref() {
        Some("32") if is_of_steps => "Every step fits in 32 bits".to_owned(),
        Some("32") if is_of_result || names_no_argument() => FITS.to_owned(),
        Some("64") if is_of_result && !is_of_steps => "The result is in the range [-2^63, 2^63 - 1]".to_owned(),
        None if is_of_steps && pattern!(r"2\^31").is_match(text) => "Every step fits in 32 bits".to_owned(),
        None => bound(clue, is_of_result)?,
        _ => return None,
    };
    Some(vec![line])
}

/// "less than 150 combinations", "in the range [1, 2 * 10^9]".
fn bound(clue: &Clue, is_of_result: bool) -> Option<String> {
    let Signature::Function(function) = clue.signature else { return None };
    if let Some(range) = pattern!(r"\brange (?:of )?(\[[^\]]+\])").captures(clue.text) {
        return is_of_result.then(|| format!("The result is in the range {}", &range[1]));
    }
    let found = pattern!(
        r"(?i)(?:(or equal to|at most|exceeds?|(?:no|not|never)(?: be)? (?:more|greater|larger|longer) than|<=)|(?:less|fewer|smaller|shorter) than|below|<) (\d[\d,]*(?: ?[-*^] ?\d+)*)"
    )
    .captures(clue.text)?;
    let most = format!("{}{}", found[2].trim_end_matches(','), if found.get(1).is_some() { "" } else { " - 1" });
    let counts = pattern!(r"(?i)\b(?:length|longer|shorter|characters)\b").is_match(clue.text);
    let counts_results = pattern!(
        r"(?i)\bnumber of (?:\w+ ){0,2}(?:combinations|results|solutions|answers|ways|paths)\b|\d (?:\w+ )?(?:combinations|results|solutions|answers)\b"
    );
    match function.output().item() {
        Some(_) if is_of_result && counts || counts_results.is_match(clue.text) => {
            Some(format!("The result has at most {most} items"))
        }
        _ => (is_of_result || pattern!(r"\bfinal (?:array|list)").is_match(clue.text))
            .then(|| format!("The result is at most {most}")),
    }
}
