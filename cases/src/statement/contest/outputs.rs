//! Which outputs a page accepts besides the one that it shows.

use super::page::Page;
use crate::problem::Comparison;
use crate::statement::contest::phrase::phrase;

pub fn comparison(page: &Page, notes: &mut Vec<String>) -> Comparison {
    let mut comparison = Comparison::default();
    let lowered = |sentences: &[String]| Vec::from_iter(sentences.iter().map(|sentence| sentence.to_lowercase()));
    let [output, description, remarks] = [&page.output, &page.description, &page.remarks].map(|it| lowered(it));
    let all = || output.iter().chain(&description).chain(&remarks);
    let error = all().find_map(|sentence| allowed_error(sentence));
    if let Some(error) = error {
        comparison.tolerance = 2.0 * error;
        notes.push(format!("The page allows an error of {error:e}, so two right outputs may differ by twice that."));
    }
    let any_case = phrase!(
        r"\b(?:in any (?:letter )?(?:case|register)|case[- ]insensitive|not case[- ]sensitive|in (?:either )?
          (?:upper|lower) ?(?:-?case)? or (?:in )?(?:upper|lower)|regardless of (?:the )?case|in arbitrary case
          |any capitali[sz]ation)"
    );
    if output.iter().chain(&remarks).any(|sentence| any_case.is_match(sentence)) {
        comparison.ignores_case = true;
        notes.push("Words may be printed in upper or lower case.".into());
    }
    // Where numbers may be off, "is also accepted" is said of their spelling.
    let is_exact = error.is_none() && !comparison.ignores_case;
    let allows_others = |sentence: &String| offers_a_choice(sentence) || is_exact && accepts_another(sentence);
    let is_told = output
        .iter()
        .any(|it| allows_others(it) || asks_for_an_example(it) && !any_case.is_match(it) && !it.contains("error"));
    let is_hinted = all().any(allows_others)
        || description.iter().any(|it| asks_to_construct(it))
        || lists_a_witness(&output.join(" "));
    if (is_told || is_hinted) && !is_one_value(page, &output) {
        comparison.has_several_outputs = true;
        notes.push("Several outputs may be right, which takes a checker to tell.".into());
    }
    comparison
}

/// Whether the output is one count or optimum, whatever the rest of the page says of the ways to reach it.
fn is_one_value(page: &Page, output: &[String]) -> bool {
    let asks = phrase!(r"^(?:print|output) the (?:answer|number of|minimum|maximum|smallest|largest)");
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok();
    let [only] = output else { return false };
    only.starts_with("print the lexicographically")
        || asks.is_match(only)
            && !only.contains(" if ")
            && page.samples.iter().all(|it| it.output.as_deref().is_some_and(is_number))
}

/// Whether the output shows how something is done, with no word on which way to show.
fn lists_a_witness(output: &str) -> bool {
    let witness = phrase!(
        r"\bif (?:there (?:exists?|is) (?:an?|such)|such an? [\w ]+ exists?|it is possible
          |(?:a|the) solution exists)\b.*\b(?:following format|\w+ lines\b[^.]*\. the first)
          |\bnumber of (?:operations|moves|steps)\b.*\b(?:second|next|following|subsequent)\b[^.]*\blines\b"
    );
    witness.is_match(output) && !output.contains("lexicograph")
}

fn allowed_error(sentence: &str) -> Option<f64> {
    let topic = phrase!(
        r"\b(?:errors?|precision|accura|toleran|absolute or relative|differ(?:s|ence) )|誤差|\bcorrect if
          |\baccepted if"
    );
    let small = phrase!(r"10\^\(?- ?(\d\d?)\b|\b1e-(\d\d?)\b|\b(0\.0*[1-9])\b");
    let digits = phrase!(
        r"(?:at least|accurate to|correct to|precision of) (\d\d?) (?:correct )?(?:decimal|digits (?:after|of prec))"
    );
    let power = |exponent: &str| format!("1e-{exponent}").parse().ok();
    match small.captures(sentence).filter(|_| topic.is_match(sentence)) {
        Some(found) => found.get(1).or(found.get(2)).map_or_else(|| found[3].parse().ok(), |it| power(it.as_str())),
        None => power(&digits.captures(sentence)?[1]),
    }
}

/// "If there are multiple solutions, print any of them."
fn offers_a_choice(sentence: &str) -> bool {
    let any = phrase!(
        r"\b(?:print|output|return|report|printing|answer with) (?:out )?(?:any\b|whichever|an arbitrary
          |(?:just |only )?one (?:of them|of (?:the|those) (?:solutions|answers|ways)|such|possible|example))
          |\b(?:any|either|whichever)\b.{0,80}\b(?:accepted|acceptable|(?:considered|judged|regarded
          |deemed) (?:as |to be )?correct|will do|is (?:fine|ok)|be (?:printed|output))\b
          |\b(?:print|output)\w*\b.{0,80}\b(?:(?:any|arbitrary) order|order (?:does not|doesn't) matter)
          |\b(?:not|n't) (?:have|need|necessary|required) to (?:minimi|maximi
          |be (?:minim|maxim|the (?:short|small|minim)))|\bneed not (?:minimi|be minim)|どれを出力|いずれを出力|どれでも"
    );
    let several = phrase!(
        r"\b(?:if|when|in case) (?:there (?:are|is|exists?) )?(?:multiple|several|many|more than one)\b[^,]{0,40}\b
          (?:solution|answer|output|way|such|possib|optimal|valid)"
    );
    let settles = phrase!(r"smallest|largest|minimum|maximum|lexicograph|earliest|first|lowest|highest|`");
    let is_of_numbers = sentence.contains("error") || sentence.contains("any case");
    any.is_match(sentence) && !is_of_numbers
        || several.find(sentence).is_some_and(|it| {
            !settles.is_match(sentence[it.end()..].split_once(',').map_or("`", |(_, consequence)| consequence))
        })
}

/// "`2 1` is also accepted."
fn accepts_another(sentence: &str) -> bool {
    let also = phrase!(
        r"\balso (?:be )?(?:an? )?(?:accepted|acceptable|correct|(?:considered|judged|regarded) (?:as )?correct
          |(?:valid|possible) (?:output|answer|solution))|\b(?:other|another|multiple
          |several) (?:correct |valid |possible |accepted )+(?:output|answer|solution)
          |\b(?:other|another) (?:output|answer)s?\b|\b(?:accepted|correct),? (?:as well|too)\b
          |\b(?:output|print).{0,60}\b(?:accepted|also (?:valid|fine|satisf))
          |\bone (?:possible|of the (?:possible|correct|valid)) (?:output|answer)"
    );
    also.is_match(sentence) && !phrase!(r"\bnot (?:be )?accepted").is_match(sentence)
}

/// "Print a sequence that satisfies the conditions."
fn asks_for_an_example(sentence: &str) -> bool {
    phrase!(
        r"\b(?:any|arbitrary) (?:order|one|of them|such|valid|solution)\b|\border\b.{0,40}\b(?:not matter
          |arbitrary)|\b(?:print|output) (?:an?|one|some) (?:(?:such|possible|valid|optimal|suitable)\b
          |(?:solution|way|example|construction|assignment|arrangement|colou?ring|sequence of (?:operations
          |moves))\b|(?:\w+ )?(?:sequence|permutation|grid|matrix|string|graph|tree|set|pair|path|tuple
          |triple)\b.{0,50}\b(?:satisf|such that|achiev|meets?))|\byour (?:solution|choice|construction|sequence
          |graph|grid|operations)\b"
    )
    .is_match(sentence)
}

/// "Construct one such grid."
fn asks_to_construct(sentence: &str) -> bool {
    phrase!(
        r"(?:^|, |and |please |task is to )construct (?:an?|one|any|such)\b|\bprint an? \w+ that (?:is a valid
          |satisf|meets)|\byour score will be|\bhighest score among|\b(?:find|show|give|construct|present|provide
          |produce) (?:any\b|one\b|an example|such an?\b)|(?:^|, |and )(?:find|show) an? (?:way|sequence
          |permutation|pair|set|string|grid|tree|graph|path|assignment|procedure)\b"
    )
    .is_match(sentence)
}
