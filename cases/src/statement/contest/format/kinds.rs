//! The type of each name, from its values in the samples and from what the page says of it.

use super::shape::{Field, Kind, Shape};
use crate::Value;
use crate::statement::contest::page::Page;
use crate::statement::contest::phrase::phrase;
use crate::statement::contest::trial::Trial;

/// As many as a layout can write.
const MOST_DECIMALS: usize = 15;

pub fn choose(shape: &mut Shape, page: &Page, trial: &Trial) -> Option<()> {
    let layout = crate::Layout::parse(&shape.lines(), &[""; 0]).ok()?;
    let tests = trial.samples.iter().filter_map(|sample| layout.read(&sample.input).ok()).flatten();
    let tests: Vec<Vec<Value>> = tests.map(|test| layout.values(&test)).collect();
    let (variables, mentions) = (layout.variables(), Mentions::of(page));
    for field in shape.fields.iter_mut().filter(|field| field.kind != Kind::Integer && !field.is_joined) {
        let position = variables.iter().position(|variable| variable.name == field.name)?;
        let mut words = Vec::new();
        tests.iter().for_each(|values| add_words(&values[position], &mut words));
        field.kind = kind(field, &words, &mentions);
    }
    Some(())
}

fn add_words<'a>(value: &'a Value, words: &mut Vec<&'a str>) {
    words.extend(value.as_str());
    value.as_list().into_iter().flatten().for_each(|item| add_words(item, words));
}

fn kind(field: &Field, words: &[&str], mentions: &Mentions) -> Kind {
    let is = |stems: &[String]| stems.contains(&field.stem);
    let is_integer = |word: &&str| word.parse::<i64>().is_ok_and(|number| number.to_string() == *word);
    let decimals = |word: &&str| word.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    if words.iter().any(|word| word.contains(' ')) {
        Kind::Line
    } else if is(&mentions.huge) && words.iter().all(|word| word.bytes().all(|b| b.is_ascii_digit())) {
        Kind::Numeral
    } else if is(&mentions.strings)
        && field.list.is_some()
        && words.iter().all(|word| word.len() == 1)
        && !is(&mentions.measured)
    {
        Kind::Char
    } else if is(&mentions.strings) {
        Kind::Word
    } else if words.iter().all(is_integer) {
        Kind::Integer
    } else if words.iter().any(|word| word.contains('.'))
        && words.iter().all(|word| phrase!(r"^-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?$").is_match(word))
    {
        let first = decimals(&words[0]);
        Kind::Real((first <= MOST_DECIMALS && words.iter().all(|word| decimals(word) == first)).then_some(first))
    } else if words.iter().all(|word| word.chars().count() == 1) && !is(&mentions.measured) {
        Kind::Char
    } else {
        Kind::Word
    }
}

/// The names of which the page says something that shows their type.
#[derive(Default)]
struct Mentions {
    strings: Vec<String>,
    /// Those that have a length, which a list has too.
    measured: Vec<String>,
    huge: Vec<String>,
}

impl Mentions {
    fn of(page: &Page) -> Mentions {
        let names = |text: &str| {
            let bare = phrase!(r"_\{[^{}]*\}|`[^`]*`|\([^()]*[<=][^()]*\)").replace_all(text, "");
            Vec::from_iter(bare.split(|c: char| !c.is_alphanumeric() && c != '\'').map(str::to_owned))
        };
        let stated = || page.constraints.iter().chain(page.input_sentences());
        let has_strings = stated().chain(&page.description).any(|sentence| sentence.contains("string"));
        let mut mentions = Mentions::default();
        let predicate = phrase!(
            r" (?:(?:is|are) (?:an? |both |each )?(?:[\w-]+ )?strings?|consists? (?:only )?of (?:digits|`|0
              |the (?:char|dig))|(?:is|are) given in binary)"
        );
        let noun = phrase!(
            r"(?:\bstrings?,?|[cC]haracters? (?:of|in)) ((?:[A-Za-z]'?(?:_\{[\w,]*\})?\B?(?:,? and |, | |\.|$))+)"
        );
        for sentence in stated().chain(&page.description) {
            let is_article = |found: &regex::Captures| {
                found[1].ends_with("a ")
                    && !phrase!(r"^(?:of|is|are|consist)").is_match(&sentence[found.get_match().end()..])
            };
            mentions
                .strings
                .extend(noun.captures_iter(sentence).filter(|it| !is_article(it)).flat_map(|it| names(&it[1])));
        }
        for sentence in stated() {
            let subject = predicate.find(sentence).map(|it| &sentence[..it.start()]);
            let subject = subject.filter(|it| it.len() < 40 && !it.contains("line") && !it.contains("ase"));
            mentions.strings.extend(subject.into_iter().flat_map(names));
            let length = phrase!(r"\|([A-Za-z][^|]{0,9})\||lengths? of (\S+(?: and \S+)?)");
            let measured = length.captures_iter(sentence).filter_map(|it| it.get(1).or(it.get(2)));
            let measured: Vec<String> = measured.flat_map(|it| names(it.as_str())).collect();
            mentions.strings.extend(
                measured.iter().filter(|_| has_strings && phrase!(r"^[1-9] <= \||\| = ").is_match(sentence)).cloned(),
            );
            mentions.measured.extend(measured);
            let huge = phrase!(r"([A-Za-z][\w{}, ]{0,20}?)(?: <=? | is [\w ,]{0,40})10\^(?:19|[2-9]\d|\d{3,}|\(10)");
            mentions.huge.extend(huge.captures_iter(sentence).flat_map(|found| names(&found[1])));
        }
        mentions
    }
}
