//! Hints about graphs and trees.
//!
//! A clause may touch several topics, as in "connected, with no repeated edges", and each of them must be read.

mod binary;
mod layout;
mod network;
mod terrain;
mod topics;

use super::{Clue, Family, Guess};
use crate::statement::premise::premise;
use crate::statement::promises::is_promise;
use crate::text::pattern;

pub(super) const FAMILY: Family = Family { hinted, noticed };

/// Each guess costs a reading of all the lines.
const MOST_GUESSES: usize = 12;

/// What stands in a clause for the telling words that were read.
const READ: &str = " § ";

fn hinted(clue: &Clue) -> Vec<Guess> {
    let is_introduction = clue.page.description.iter().any(|it| it == clue.sentence) && !is_promise(clue.sentence);
    let text = if is_introduction { premise(clue.text).unwrap_or_default() } else { clue.text };
    let (readings, rest) = read(&Clue { text, ..*clue });
    if readings.is_empty() || says_more(&rest, is_introduction, clue) {
        return Vec::new();
    }
    let graph = layout::graph(clue).map(|(list, _)| list.name);
    let mut others = layout::arguments(clue, |ty| ty.depth() > 0);
    others.retain(|list| !is_introduction && list.is_named_in(&rest) && Some(list.name) != graph);
    let covers = |guess: &Guess| others.iter().all(|list| guess.iter().any(|line| list.is_named_in(line)));
    combined(&readings).into_iter().filter(covers).collect()
}

/// Whether the `rest` of a clause may restrict the input too. An introduction also defines things, so less counts there.
fn says_more(rest: &str, is_introduction: bool, clue: &Clue) -> bool {
    let restatement = pattern!(r"\((?:i\.e\.|that is).*?\)|[,:] (?:therefore|hence|i\.e\.|that is|meaning)\W.*");
    let rest = restatement.replace(rest, "");
    let restriction = pattern!(
        r"(?ix) \b(?: sorted | (?:in|de)creasing | distinct | unique | permutation | disjoint | balanced | bipartite | planar
          | at\ (?:most|least) | (?:more|less|fewer|greater)\ than | except | unless | never | no | not | even | odd | cycles?
          | at\ any\ (?:point|time|moment) )\b"
    );
    let comparison = pattern!(r"[<>]|[=!]=|\b(?:exactly|same|equal|different|positive|negative)\b");
    let is_new = |word: regex::Match| clue.page.description.iter().all(|sentence| !sentence.contains(word.as_str()));
    let mut additions = pattern!(r"\b(?:and|but|with|whose|which)\b").split(&rest).skip(1);
    let is_claim = |part: &str| !part.contains(READ) && pattern!(r"\w{5,}").find_iter(part).any(is_new);
    restriction.is_match(&rest) || !is_introduction && (comparison.is_match(&rest) || additions.any(is_claim))
}

fn noticed(clue: &Clue) -> Vec<Guess> {
    let is_hypothetical = pattern!(
        r"(?ix) \b(?: may\ (?:not|be|contain|have) | might | not\ (?:necessarily|guaranteed|always) | means | called | defined
          | remov\w+ | delet\w+ | so\ that\ (?:all|every|each) | make | want | should | must | need | minimum | maximum )\b
          | ^(?:an?|note\ that\ an?)\ [\w\ -]+\ is\ (?:an?|one)\b"
    );
    let is_rule = pattern!(r"^If \w+(?:\[\w\] contains| is in \w+\[)").is_match(clue.text);
    let text = if is_rule { Some(clue.text) } else { premise(clue.text) };
    let Some(text) = text.filter(|text| !is_hypothetical.is_match(text)) else { return Vec::new() };
    let (mut readings, _) = read(&Clue { text, ..*clue });
    readings.extend(network::node_bounds(clue));
    readings.retain(|rivals| rivals.iter().any(|guess| !guess.is_empty()));
    let apart = readings.iter().flatten().filter(|_| readings.len() > 1).cloned();
    combined(&readings).into_iter().chain(apart).filter(|guess| !guess.is_empty()).collect()
}

/// The rival readings of each topic that the clause touches, and the words that belong to none.
fn read(clue: &Clue) -> (Vec<Vec<Guess>>, String) {
    let (mut readings, mut rest) = (Vec::new(), clue.text.to_owned());
    for (reader, words) in topics::TOPICS.iter() {
        let Some(found) = words.captures(&rest) else { continue };
        let found: Vec<&str> = found.iter().skip(1).flatten().map(|group| group.as_str()).collect();
        if let Some(rivals) = reader(clue, &found) {
            readings.push(rivals);
            let struck =
                |found: &regex::Captures| READ.to_owned() + if found[0].ends_with(" and") { "and" } else { "" };
            rest = words.replace_all(&rest, struck).into_owned();
        }
    }
    (readings, rest)
}

/// The ways to take one reading of each topic.
fn combined(readings: &[Vec<Guess>]) -> Vec<Guess> {
    readings.iter().fold(vec![Vec::new()], |guesses, rivals| {
        let extended = |guess: &Guess, rival: &Guess| {
            guess.iter().chain(rival.iter().filter(|line| !guess.contains(line))).cloned().collect()
        };
        let all = guesses.iter().flat_map(|guess| rivals.iter().map(move |rival| extended(guess, rival)));
        all.take(MOST_GUESSES).collect()
    })
}

/// The only reading, of one line.
fn just(line: String) -> Option<Vec<Guess>> {
    Some(vec![vec![line]])
}

/// "2" for "two".
fn numeral(word: &str) -> String {
    let word = if word == "single" { "one" } else { word };
    let position = ["zero", "one", "two", "three", "four", "five"].iter().position(|it| it.eq_ignore_ascii_case(word));
    position.map_or_else(|| word.to_owned(), |number| number.to_string())
}
