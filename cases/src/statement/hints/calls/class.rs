//! A design problem's methods, and what their names and descriptions say that they do.

use regex::Regex;

use crate::statement::hints::Clue;
use crate::text::{pattern, same_name};
use crate::{Design, Function, Parameter, Signature};

/// A clause of a design problem's page.
pub(super) struct Class<'a> {
    pub clue: &'a Clue<'a>,
    pub design: &'a Design,
}

impl<'a> Class<'a> {
    pub fn of(clue: &'a Clue<'a>) -> Option<Class<'a>> {
        if let Signature::Design(design) = clue.signature { Some(Class { clue, design }) } else { None }
    }

    pub fn says(&self, words: &Regex) -> bool {
        words.is_match(self.clue.text)
    }

    /// Whether the description or a constraint has `words`.
    pub fn page_says(&self, words: &Regex) -> bool {
        self.clue.page.says_anywhere(words)
    }

    /// Whether the clause has a figure or a formula, which a guess from its words alone would not cover.
    pub fn has_numbers(&self) -> bool {
        self.says(pattern!(r"\b\d|[<>=]|\b(?:twice|three|except|unless)\b"))
    }

    pub fn mentions(&self, name: &str) -> bool {
        mentions(self.clue.text, name)
    }

    /// The methods that the clause names, in its order.
    pub fn named(&self) -> Vec<&'a Function> {
        self.named_in(self.clue.text)
    }

    pub fn named_in(&self, text: &str) -> Vec<&'a Function> {
        let text = pattern!(r"(?i)\b(?:non-?|not |not be |never |never be |an |is )empty\b").replace_all(text, "");
        let mut named: Vec<&Function> = Vec::new();
        for word in pattern!(r"\w+").find_iter(&text) {
            let method = self.design.methods.iter().find(|method| same_name(&method.name, word.as_str()));
            named.extend(method.filter(|method| !named.contains(method)));
        }
        named
    }

    /// The methods that the clause names, or else the one in whose description it stands.
    pub fn subjects(&self) -> Vec<&'a Function> {
        let named = self.named();
        let owns = |method: &&Function| self.description(method).contains(self.clue.text);
        if named.is_empty() { self.design.methods.iter().filter(owns).take(1).collect() } else { named }
    }

    /// The sentences from the declaration of `method` up to the next declaration.
    pub fn description(&self, method: &Function) -> String {
        let declared = |sentence: &str| {
            let found = pattern!(r"^(?:[\w<>\[\]*&]+ ){0,2}(\w+) ?\(").captures(sentence)?;
            self.design.members().find(|member| same_name(&member.name, &found[1]))
        };
        let mut rest = self.clue.page.description.iter().skip_while(|sentence| declared(sentence) != Some(method));
        let first = rest.next().into_iter();
        first.chain(rest.take_while(|sentence| declared(sentence).is_none())).cloned().collect::<Vec<_>>().join(" ")
    }

    /// The first words of the description of `method`, after its parameters.
    fn summary(&self, method: &Function) -> String {
        let description = self.description(method);
        description.split_once(')').and_then(|(_, rest)| rest.split(". ").next()).unwrap_or_default().to_owned()
    }

    /// Whether a call may take something away. In doubt it does, which only narrows a guess.
    pub fn removes(&self, method: &Function) -> bool {
        let name = pattern!(
            r"^(?:pop|poll|remove|delete|del|de ?queue|erase|dec|decrement|take|extract|check out|reset|clear|release|drop|evict|leave|exit|close|unlock)\b"
        );
        let verb = pattern!(r"(?i)\b(?:removes?|pops|deletes?|erases?|discards?|takes?\b.*\b(?:off|out|away))\b");
        let spares = pattern!(r"(?i)\b(?:without|not|never)\b");
        let summary = self.summary(method);
        name.is_match(&words_of(&method.name).join(" ")) || verb.is_match(&summary) && !spares.is_match(&summary)
    }

    /// Whether a call puts its arguments in.
    pub fn adds(&self, method: &Function) -> bool {
        let name = pattern!(
            r"^(?:push|add|insert|en ?queue|offer|append|put|inc|increment|update|set|record|register|create|build|check in|enter|open|lock)\b"
        );
        let verb = pattern!(r"(?i)^\W*(?:adds?|push(?:es)?|inserts?|appends?|puts?|stores?|places?|records?)\b");
        !method.parameters.is_empty()
            && !self.removes(method)
            && (name.is_match(&words_of(&method.name).join(" ")) || verb.is_match(&self.summary(method)))
    }

    pub fn adders(&self) -> Vec<&'a Function> {
        self.design.methods.iter().filter(|method| self.adds(method)).collect()
    }

    pub fn removers(&self) -> Vec<&'a Function> {
        self.design.methods.iter().filter(|method| self.removes(method)).collect()
    }

    /// The parameters of `methods`, one of each name.
    pub fn parameters(&self, methods: &[&'a Function]) -> Vec<&'a Parameter> {
        let mut parameters: Vec<&Parameter> = Vec::new();
        for parameter in methods.iter().flat_map(|method| &method.parameters) {
            parameters.extend(parameters.iter().all(|known| known.name != parameter.name).then_some(parameter));
        }
        parameters
    }

    /// The methods that the clause names, or else all of them.
    pub fn named_or_all(&self) -> Vec<&'a Function> {
        Some(self.named()).filter(|named| !named.is_empty()).unwrap_or_else(|| self.design.methods.iter().collect())
    }
}

pub(super) fn has(method: &Function, parameter: &str) -> bool {
    method.parameters.iter().any(|it| it.name == parameter)
}

/// Whether `text` has `name`, its plural, or each of its words: "the tweets have unique IDs" has `tweetId`.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    let has = |name: &str| {
        let mut words = pattern!(r"\w+").find_iter(text).map(|word| word.as_str());
        words.any(|word| same_name(word, name) && word != "a" || name.len() > 1 && is_plural(word, name))
    };
    has(name) || words_of(name).iter().all(|word| has(word))
}

pub(super) fn is_plural(word: &str, of: &str) -> bool {
    ["s", "es", "List"].iter().any(|ending| same_name(word, &format!("{of}{ending}")))
}

/// The words of a name, in lower case.
pub(super) fn words_of(name: &str) -> Vec<String> {
    pattern!(r"\p{Lu}+\p{Ll}*|\p{Ll}+|\d+").find_iter(name).map(|word| word.as_str().to_lowercase()).collect()
}

/// "a, b or c".
pub(super) fn listed(methods: &[&Function], conjunction: &str) -> String {
    let names: Vec<&str> = methods.iter().map(|method| method.name.as_str()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// "calls(a) + calls(b)", or "0".
pub(super) fn calls(methods: &[&Function]) -> String {
    let counts: Vec<String> = methods.iter().map(|method| format!("calls({})", method.name)).collect();
    if counts.is_empty() { "0".to_owned() } else { counts.join(" + ") }
}

pub(super) fn before(methods: &[&Function], demand: &str) -> String {
    format!("Before each call to {}, {demand}", listed(methods, "or"))
}
