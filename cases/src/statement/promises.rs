//! Sentences of a description that rule out inputs in a way that no constraint line covers.

use std::collections::HashSet;

use super::page::Page;
use super::premise::premise;
use super::qualities;
use crate::text::pattern;
use crate::{Constraints, Signature};

/// What the list that a sentence stands in is a list of.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    /// It stands in none, or under "Note that:".
    Prose,
    /// "You are given a matrix with the following properties:"
    Properties,
    /// The rules of a game, or the parts of a definition.
    Rules,
}

/// The sentences that must be kept beside `constraints`, so that nobody takes those for the whole truth.
///
/// `description` is that of `page`, perhaps with more sentences after it.
pub(super) fn unmet<'a>(
    description: &'a [String],
    page: &Page,
    constraints: &Constraints,
    signature: &Signature,
) -> Vec<&'a String> {
    let mut settings = vec![Setting::Prose; description.len()];
    let mut headings = Vec::new();
    for items in &page.lists {
        let setting = match setting_under(&description[items.start - 1]) {
            Setting::Properties => {
                headings.push(items.start - 1);
                if are_restated(&description[items.clone()], page) { Setting::Rules } else { Setting::Properties }
            }
            setting => setting,
        };
        settings[items.clone()].fill(setting);
    }
    let is_unmet = |&(position, sentence): &(usize, &String)| {
        let is_promised = match settings[position] {
            _ if headings.contains(&position) => false,
            // What that means is said next.
            _ if says_only_valid(sentence) && description.get(position + 1).is_some_and(|next| is_promise(next)) => {
                false
            }
            Setting::Properties => true,
            Setting::Prose => is_promise(sentence) || states_a_limit(sentence, signature),
            Setting::Rules => is_promise(sentence),
        };
        let is_prose = settings[position] == Setting::Prose;
        let defines = settings[position] == Setting::Rules || pattern!(r"\bif\b.*:$").is_match(sentence);
        (is_promised || !defines && qualities::are_unmet(sentence, is_prose, constraints, signature))
            && !constraints.lines.iter().any(|line| repeats(sentence, &line.text))
    };
    description.iter().enumerate().filter(is_unmet).map(|(_, sentence)| sentence).collect()
}

fn says_only_valid(sentence: &str) -> bool {
    pattern!(r"(?i)^(?:note:? (?:that )?)?the inputs? (?:is|are|will) (?:always )?(?:be )?valid\.$").is_match(sentence)
}

fn setting_under(heading: &str) -> Setting {
    let promises = pattern!(r"(?i)\b(?:guaranteed?s?|assume|generated|known)(?: so| such)?(?: that| the following)?:$");
    let describes = pattern!(
        r"(?ix) \b(?:array|list|string|matrix|grid|board|graph|tree|input)\b .*
          \b(?:following|these|two|three)\ (?:\w+\ )?(?:properties|guarantees|characteristics)\b"
    );
    if promises.is_match(heading) || premise(heading).is_some_and(|text| describes.is_match(text) && !defines(text)) {
        Setting::Properties
    } else if pattern!(r"(?i)^(?:notes?|notice|keep in mind)(?: that)?:$").is_match(heading) {
        Setting::Prose
    } else {
        Setting::Rules
    }
}

/// "A heap is a tree with these properties" speaks of no input.
fn defines(text: &str) -> bool {
    pattern!(r"^An? [^,]*\bis\b").is_match(text)
}

/// Whether the page has a line in words under Constraints for each of the `properties` that its description lists.
fn are_restated(properties: &[String], page: &Page) -> bool {
    let stock = pattern!(r"(?i)<|==|≤|consists?\b|number of nodes|is either|in the range|calls");
    let demands = |line: &&String| !stock.is_match(line) && !pattern!(r"\b(?:may|might)\b").is_match(line);
    let in_words = page.constraints.iter().filter(demands).count();
    in_words > 0 && in_words >= properties.iter().filter(demands).count()
}

/// Whether `sentence` says in so many words that something can be relied on.
pub(super) fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(
        r"(?ix) guarantee | \b(?:may|can|should|safe\ to)\ (?:also\ |safely\ |further\ )?assume
          | \b(?:it\ is|it's|you\ are)\ (?:also\ )?(?:known|promised|ensured|assured|certain|assumed)\ that
          | generated\ (?:so|such|in\ (?:such\ )?a\ way)\b
          | \b(?:inputs?|tests?|test\ ?cases|data)\ (?:is|are|will\ be|ha(?:s|ve)\ been)\ (?:designed|chosen|built|constructed|made|such)\ (?:so|such|that)\b
          | exactly\ one\ (?:valid\ )?(?:solution|answer)
          | (?:solution|answer)\ (?:always\ exists|will\ always|is\ unique) | there\ (?:is|will)\ always | always\ (?:be\ )?valid
          | (?:will|to)\ fit\ in | \b(?:answer|result)s?\ (?:always\ )?fits?\ in"
    );
    let about_the_rules = pattern!(
        r"(?ix) infinite | unlimited | optimally | can\ be\ (?:shown|proven|proved)
          | \b(?:can|could|to|not|n't)\ guarantee\b | n't\ guarantee | \bnot\ guaranteed
          | \b(?:return|count|find)\b.*\bthat\ (?:is|are)\ guaranteed\ to"
    );
    promise.is_match(sentence) && !about_the_rules.is_match(sentence)
}

/// Whether `sentence` flatly says what an input always or never has.
fn states_a_limit(sentence: &str, signature: &Signature) -> bool {
    let text =
        pattern!(r"(?i)^(?:note|notice|also|additionally|furthermore|moreover)(?: that)?[:,]? ").replace(sentence, "");
    let of_the_task = pattern!(
        r"(?ix) \b(?: return\w* | if | when | must | should | you | we | can(?:not)? | may | answer | output | result\w*
          | limits? | costs? | restrictions? | need | operations? | moves? | ties? | considered | means | represents\ there )\b"
    );
    let existence = pattern!(
        r"(?ix) ^there\ (?:will\ (?:never|not)\ be | will\ be\ (?:no|only|exactly|at\ (?:least|most))\b | (?:is|are)\ never
          | (?:is|are|exists?)\ (?:exactly|at\ least)\ (?:one|two)\b) | \(i\.e\.,?\ there\ are\ no\ "
    );
    let subject = pattern!(r"(?i)^(?:the |each |every |all (?:the )?)?(given )?(\w+)(?:\[\w\])*(?: \w+)? (.*)");
    let limit = pattern!(
        r"(?x) ^(?:will\ |is\ |are\ )?(?:always|never)\b | ^(?:is|are|represents?)\ (?:an?\ )?(?:valid|well-formed)\b
          | ^(?:will\ |does\ |do\ )not\ (?:contain|have)\b | ^(?:will\ )?(?:has|have|contains?)\ (?:no|exactly\ one|at\ least\ one)\b"
    );
    let is_of_input = subject.captures(&text).is_some_and(|found| {
        let is_input = found.get(1).is_some()
            || pattern!(r"(?i)^inputs?$").is_match(&found[2])
            || signature.input_names().contains(&&found[2]);
        let after_name = text[found.get(2).map_or(0, |name| name.end())..].trim_start();
        is_input && (limit.is_match(&found[3]) || limit.is_match(after_name))
    });
    let origin = pattern!(
        r"(?i)^(?:the )?(?:string |array |list )?(\w+) (?:is|was) (?:generated|formed|obtained|created|derived) (?:by|from)\b"
    );
    let is_derived = origin.captures(&text).is_some_and(|found| signature.input_names().contains(&&found[1]));
    (existence.is_match(&text) || is_of_input || is_derived) && !of_the_task.is_match(&text)
}

/// Whether `line` has every telling word of `sentence`.
fn repeats(sentence: &str, line: &str) -> bool {
    let filler = pattern!(
        r"(?x) ^(?: it | s | i | is | are | be | will | that | the | an? | of | in | to | so | such | you | may | can | also | note
          | always | given | guaranteed | assume | generated | tests? | cases | testcases | inputs? | doe?s? )$"
    );
    let words = |text: &str| -> HashSet<String> {
        let lower = text.to_lowercase();
        let words = pattern!(r"\w+|[<>=!]+").find_iter(&lower).map(|word| word.as_str());
        words.filter(|word| !filler.is_match(word)).map(|word| word.trim_end_matches('s').to_owned()).collect()
    };
    let own = words(sentence);
    sentence == line || own.len() > 1 && own.is_subset(&words(line))
}
