//! Hints of counts, frequencies, order, and lists that agree.

mod agreement;
mod counts;
mod frequencies;
mod order;
mod words;

use words::Words;

use super::{Clue, Family, Guess, unrepeated};
use crate::statement::premise::premise;
use crate::statement::promises::is_promise;
use crate::text::pattern;

pub(super) const FAMILY: Family = Family { hinted, noticed };

/// Where in a description a reader is trusted.
#[derive(Clone, Copy, PartialEq)]
enum Notice {
    Nowhere,
    /// Before a sentence turns to the task, whose wishes for the output the examples' inputs may meet by chance.
    InPremise,
    /// No examples have such a property by chance.
    Anywhere,
}

/// Gives lines that the examples obey.
type Reader = fn(&Words) -> Option<Guess>;

/// Each reader, with the words of [`claims`] that it accounts for. `*` means that it has read every word.
const READERS: [(Reader, Notice, &str); 17] = [
    (counts::counted, Notice::InPremise, "*"),
    (counts::evenly_split, Notice::InPremise, "equal same exactly positive negative even odd"),
    (counts::lone_extreme, Notice::InPremise, "unique only exactly"),
    (
        counts::variety,
        Notice::Nowhere,
        "distinct unique different range between least most greater larger less equal < =",
    ),
    (counts::picked, Notice::Nowhere, "same different"),
    (frequencies::frequencies, Notice::InPremise, "exactly only except most least"),
    (frequencies::majority, Notice::InPremise, ""),
    (order::grid, Notice::Anywhere, "sorted greater larger less smaller equal before"),
    (order::intervals, Notice::InPremise, "sorted overlap disjoint same"),
    (order::by_column, Notice::InPremise, "sorted unique distinct"),
    (order::partly_sorted, Notice::Anywhere, "sorted distinct unique"),
    (order::mountain, Notice::InPremise, "valid"),
    (order::unequal_neighbours, Notice::InPremise, "adjacent consecutive equal same different distinct"),
    (order::no_leading_zeros, Notice::InPremise, "except unless only ="),
    (agreement::between_lists, Notice::InPremise, "*"),
    (agreement::within_rows, Notice::Nowhere, "unique distinct different only same length"),
    (agreement::restated, Notice::Nowhere, "*"),
];

/// The words that restrict an input. Where a description promises nothing, only a quality of the input does.
fn claims(text: &str, is_in_passing: bool) -> Vec<String> {
    let qualities =
        pattern!(r"(?i)\b(sorted|distinct|unique|permutation|overlap|disjoint|connected|valid|balanced|acyclic|tree)");
    let others = pattern!(
        r"(?ix) \b(answer|solution|result|output|path|reach|product|exactly|least|most|only|except|unless|possible|less|greater
          |larger|smaller|between|range|call|prime|positive|negative|adjacent|consecutive|different|same|equal|before|length
          |divisib|multiple\ of|absolute|diagonal|(?:sum|fits?|even|odd|if|when)\b) | ([<>=])"
    );
    let others = others.find_iter(text).filter(|_| !is_in_passing);
    qualities.find_iter(text).chain(others).map(|word| word.as_str().to_lowercase()).collect()
}

fn hinted(clue: &Clue) -> Vec<Guess> {
    let is_in_passing =
        clue.page.description.iter().any(|sentence| sentence == clue.sentence) && !is_promise(clue.sentence);
    let text = if is_in_passing { premise(clue.text).unwrap_or_default() } else { clue.text };
    let words = Words::new(clue, text, true);
    let (mut guess, mut open) = (Guess::new(), claims(&words.text, is_in_passing));
    for (read, _, covered) in READERS {
        let Some(lines) = read(&words) else { continue };
        open.retain(|claim| covered != "*" && covered.split(' ').all(|word| word != claim));
        guess.extend(lines);
    }
    if guess.is_empty() || !open.is_empty() { Vec::new() } else { vec![unrepeated(guess)] }
}

fn noticed(clue: &Clue) -> Vec<Guess> {
    let whole = Words::new(clue, clue.text, false);
    let start = Words::new(clue, premise(&whole.text).unwrap_or_default(), false);
    let lines = READERS.iter().filter_map(|(read, notice, _)| match notice {
        Notice::Nowhere => None,
        Notice::InPremise => read(&start),
        Notice::Anywhere => read(&whole),
    });
    let guess = unrepeated(lines.flatten().collect());
    if guess.is_empty() { Vec::new() } else { vec![guess] }
}
