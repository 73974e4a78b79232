//! A clause in plainer words, the parameters that it speaks of, and whether the examples obey a reading of it.

use regex::{Captures, Regex};

use crate::sorting::Arrange;
use crate::statement::hints::{Clue, Guess};
use crate::text::{outside_quotes, pattern};
use crate::{Constraints, Parameter, Type, Value};

const NUMBERS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Words that say nothing by themselves.
const FILLER: &str = "the a an of in is are be all each every both and any given input array list string value element \
    integer number item entry entries character node to that which it its they them their there do does also have has";

pub struct Words<'a> {
    pub clue: &'a Clue<'a>,
    /// Without words of promise, and with numbers as digits.
    pub text: String,
    /// Whether the clause is known to restrict the input.
    pub is_binding: bool,
}

pub fn is_flat(ty: &Type) -> bool {
    ty.item().is_some_and(|item| !matches!(item, Type::List(_)))
}

pub fn is_integers(ty: &Type) -> bool {
    *ty != Type::TreeNode && ty.item().is_some_and(Type::is_integer)
}

pub fn is_table(ty: &Type) -> bool {
    ty.item().and_then(Type::item).is_some()
}

pub fn only<T>(mut items: Vec<T>) -> Option<T> {
    items.pop().filter(|_| items.is_empty())
}

/// Whether `word` is `name`, or its singular or plural.
pub fn is_name(word: &str, name: &str) -> bool {
    word == name || name.len() > 3 && word.trim_end_matches('s').eq_ignore_ascii_case(name.trim_end_matches('s'))
}

impl<'a> Words<'a> {
    pub fn new(clue: &'a Clue<'a>, text: &str, is_binding: bool) -> Words<'a> {
        let promise = pattern!(
            r"(?ix) ^(?:note(?:\ that|:)\ |also,\ )? (?: it(?:\ is|'s)\ guaranteed | you\ (?:may|can)\ (?:safely\ )?assume | assume
              | [\w\ ]*\b(?:generated|constructed|chosen|designed)\ (?:so|such|in\ such\ a\ way) | [\w\ ]*\bguarantees? )\ (?:that\ )?
              | \b(?:always|will|(?:also\ )?guaranteed\ to(?:\ be)?)\  | \(?\bnot\ necessarily[^).,]*\)? | \.$"
        );
        let digit =
            |word: &Captures| NUMBERS.iter().position(|it| word[0].eq_ignore_ascii_case(it)).unwrap_or(0).to_string();
        let number = pattern!(&format!(r"(?i)\b(?:{})\b", NUMBERS.join("|")));
        let text = outside_quotes(&promise.replace_all(text, ""), |text| number.replace_all(text, digit).into_owned());
        Words { clue, text: text.trim().to_owned(), is_binding }
    }

    pub fn says(&self, pattern: &Regex) -> bool {
        pattern.is_match(&self.text)
    }

    pub fn page_says(&self, pattern: &Regex) -> bool {
        self.clue.page.says_anywhere(pattern)
    }

    pub fn is_negated(&self) -> bool {
        self.says(pattern!(r"(?i)\b(?:no|not|never|none|neither|cannot|without)\b|n't\b"))
    }

    /// The parameters of the function or the constructor whose type is `wanted`.
    pub fn all(&self, wanted: impl Fn(&Type) -> bool) -> Vec<&'a Parameter> {
        let parameters = self.clue.signature.members().take(1).flat_map(|function| &function.parameters);
        parameters.filter(|parameter| wanted(&parameter.ty)).collect()
    }

    /// Those that the clause names, in its order.
    pub fn named(&self, wanted: impl Fn(&Type) -> bool) -> Vec<&'a Parameter> {
        let first_use = |parameter: &Parameter| {
            pattern!(r"\w+").find_iter(&self.text).position(|word| is_name(word.as_str(), &parameter.name))
        };
        let mut named = self.all(wanted);
        named.retain(|parameter| first_use(parameter).is_some());
        named.arrange_by_key(|parameter| first_use(parameter));
        named
    }

    /// Those that the clause names, or all if it names no list.
    pub fn meant(&self, wanted: impl Fn(&Type) -> bool) -> Vec<&'a Parameter> {
        if self.named(|ty| ty.item().is_some()).is_empty() { self.all(wanted) } else { self.named(wanted) }
    }

    /// The words of `text` that are neither filler, nor names, nor in `known`.
    pub fn unknown(&self, text: &str, known: &str) -> Vec<String> {
        let parameters = self.all(|_| true);
        let is_known = |word: &str| {
            let is_listed = |listed: &str| word.eq_ignore_ascii_case(listed) || is_name(word, listed);
            FILLER.split(' ').chain(known.split(' ')).any(is_listed)
                || parameters.iter().any(|it| is_name(word, &it.name))
        };
        let words = pattern!(r"[\w-]+|[<>=+*/%]").find_iter(text).map(|word| word.as_str());
        words.filter(|word| !is_known(word)).map(str::to_lowercase).collect()
    }

    /// What `parameter` is in each example.
    pub fn examples(&self, parameter: &Parameter) -> Vec<&'a Value> {
        let position = self.clue.signature.input_names().iter().position(|name| *name == parameter.name);
        self.clue.cases.iter().filter_map(|case| case.input.get(position?)).collect()
    }

    /// The first of `rivals` that is understood, and that the examples obey.
    pub fn first_fit(&self, rivals: impl IntoIterator<Item = Guess>) -> Option<Guess> {
        let Clue { signature, cases, known, .. } = *self.clue;
        rivals.into_iter().find(|guess| {
            let lines: Vec<&String> = known.lines.iter().map(|line| &line.text).chain(guess).collect();
            let trial = Constraints::parse(&lines, signature);
            trial.lines[known.lines.len()..].iter().all(|line| {
                line.rules.is_some() && !cases.is_empty() && cases.iter().all(|case| line.holds(signature, &case.input))
            })
        })
    }

    pub fn first_line(&self, rivals: impl IntoIterator<Item = String>) -> Option<Guess> {
        self.first_fit(rivals.into_iter().map(|line| vec![line]))
    }
}

/// The lines that `read` gives for all of `items`, if there are any and it has a reading of each.
pub fn for_each<T>(items: Vec<T>, read: impl FnMut(T) -> Option<Guess>) -> Option<Guess> {
    Some(items.into_iter().map(read).collect::<Option<Vec<_>>>()?.concat()).filter(|lines| !lines.is_empty())
}
