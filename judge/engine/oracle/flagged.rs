//! Compares two outputs as the default validator of ICPC packages does.

use std::collections::HashMap;

use judge_cases::{Input, OutputFlags, Problem, Value, WordRules, text};

/// The rules for each input.
pub struct Flagged {
    usual: WordRules,
    others: HashMap<Input, WordRules>,
}

impl Flagged {
    pub fn new(flags: &OutputFlags, problem: &Problem) -> Flagged {
        // Only the flags of a problem with its own checker can be unknown, and then they are not used here.
        let rules = |flags: &[String]| WordRules::parse(flags).unwrap_or_default();
        let cases = problem.cases.iter().filter_map(|case| Some((case, flags.of_case(case.name.as_ref()?)?)));
        Flagged {
            usual: rules(&flags.usual),
            others: cases.map(|(case, own)| (case.input.clone(), rules(own))).collect(),
        }
    }

    pub fn minds_spaces(&self) -> bool {
        self.others.values().chain([&self.usual]).any(|rules| rules.minds_spaces)
    }

    /// Where `actual` departs from what is `expected` of `input`.
    pub fn difference(&self, input: &[Value], expected: &str, actual: &str) -> Option<String> {
        difference(self.others.get(input).unwrap_or(&self.usual), expected, actual)
    }
}

fn difference(rules: &WordRules, expected: &str, actual: &str) -> Option<String> {
    let mut pairs = expected.split_whitespace().zip(actual.split_whitespace()).zip(1..);
    if let Some(((due, given), place)) = pairs.find(|((due, given), _)| !is_same(rules, due, given)) {
        let [due, given] = [due, given].map(|word| text::shorten(word, 60));
        return Some(format!("word {place} of the output is {given}, not {due}"));
    }
    let [due, given] = [expected, actual].map(|text| text.split_whitespace().count());
    if due != given {
        return Some(format!("the number of words in the output is {given}, not {due}"));
    }
    // The judge keeps a reference's output without the spaces around it.
    let texts = if expected.ends_with('\n') { [expected, actual] } else { [expected.trim(), actual.trim()] };
    let [due, given] = texts.map(|text| text.split(|c: char| !c.is_whitespace()).filter(|gap| !gap.is_empty()));
    let is_indented = |text: &str| text.starts_with(char::is_whitespace);
    (rules.minds_spaces && (is_indented(texts[0]) != is_indented(texts[1]) || !due.eq(given)))
        .then(|| "the words are right, but the spaces or the line ends differ, and this problem minds those".to_owned())
}

fn is_same(rules: &WordRules, due: &str, given: &str) -> bool {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    match rules.tolerance().and_then(|_| number(due).zip(number(given))) {
        Some((due, given)) => {
            let mut allowed =
                rules.relative_tolerance.map(|share| share * due.abs()).into_iter().chain(rules.absolute_tolerance);
            allowed.any(|allowed| (due - given).abs() <= allowed)
        }
        None => due == given || !rules.minds_case && due.eq_ignore_ascii_case(given),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_flag_has_its_meaning() {
        for (flags, expected, actual, is_right) in [
            ("", "Yes 2\n", " YES\n2", true),
            ("", "0.5\n", "0.50\n", false),
            ("case_sensitive", "Yes\n", "YES\n", false),
            ("space_change_sensitive", "1 2\n", "1  2\n", false),
            ("space_change_sensitive", "1 2\n", "1 2", false),
            ("space_change_sensitive", "a 2\n", "A 2\n", true),
            ("float_tolerance 1e-3", "200 0\n", "2.001e2 0.0005\n", true),
            ("float_tolerance 1e-3", "1\n", "nan\n", false),
            ("float_absolute_tolerance 1e-3", "200\n", "200.1\n", false),
            ("float_relative_tolerance 1e-3", "0.001\n", "0.0015\n", false),
        ] {
            let rules = WordRules::parse(&Vec::from_iter(flags.split_whitespace().map(str::to_owned))).unwrap();
            assert_eq!(
                difference(&rules, expected, actual).is_none(),
                is_right,
                "{flags}: {actual:?} for {expected:?}"
            );
        }
    }
}
