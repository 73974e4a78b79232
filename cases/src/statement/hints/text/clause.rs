//! A clause that is being read: the strings that it is about, its words that are left, and the guesses so far.

use regex::Regex;

use super::matches;
use crate::statement::hints::{Clue, Guess, clauses, unrepeated};
use crate::statement::powers;
use crate::text::pattern;
use crate::{Constraints, Parameter, Type};

/// Words that rule out no input, whatever they stand beside.
const IDLE: &str =
    "a additionally all also always an and any are array as assume assumed be been both by can case cases
    character characters constraints data described description do does each every follow following follows for
    furthermore generated given guaranteed guarantees has have here holds in inclusive input inputs is it its itself may
    moreover must note of provided represent representing represents s safely shall should so statement string strings
    such test testcases tests that the their them there these they this to which will with within written you";

/// What stands for words that are covered. One space, between quotes, would look like a quoted character.
const STRUCK: &str = "  ";

#[derive(Clone)]
pub(super) struct Clause<'a> {
    pub clue: &'a Clue<'a>,
    /// The words that no guess covers yet.
    pub rest: String,
    /// The strings that it names, as a constraint would: `s`, `words[i]`.
    named: Vec<String>,
    /// Rivals; none until something is said.
    guesses: Vec<Guess>,
}

impl<'a> Clause<'a> {
    /// None if the problem takes no strings.
    pub fn new(clue: &'a Clue<'a>) -> Option<Clause<'a>> {
        let example = pattern!(
            r#"(?ix) \((?:i\.e|e\.g|for\ (?:example|instance)|such\ as)(?:"[^"]*"|'.'|\([^()]*\)|[^()"])*\)
              | ,\ (?:for\ (?:example|instance)|e\.g\.|such\ as|so\ ").*"#
        );
        let rest = example.replace_all(clue.text, "").into_owned();
        let mut clause = Clause { clue, rest, named: Vec::new(), guesses: Vec::new() };
        clause.parameters().next()?;
        let mentions = pattern!(r#""[^"]*"|'.'|'s\b|\w+(?:\[\w\])*"#).find_iter(&clause.rest);
        let named: Vec<String> = mentions.filter_map(|mention| clause.string_called(mention.as_str())).collect();
        clause.named = unrepeated(named);
        Some(clause)
    }

    fn parameters(&self) -> impl Iterator<Item = &'a Parameter> + use<'a> {
        self.clue.signature.members().flat_map(|member| &member.parameters).filter(|p| nesting(&p.ty).is_some())
    }

    /// The string that a parameter, an item of one or a named column stands for.
    pub fn string_called(&self, mention: &str) -> Option<String> {
        let name = mention.split('[').next()?;
        let is_article = name == "a" && pattern!(r"\ba [a-z]{4}").is_match(self.clue.text);
        let Some(parameter) = self.parameters().find(|parameter| parameter.name == name && !is_article) else {
            let mut tuples = self.clue.known.lines.iter().filter_map(|line| {
                let tuple = pattern!(r"^(\w+)(?:\[\w\])? ==? \[(.*)\]\.?$").captures(&line.text)?;
                self.parameters().any(|parameter| parameter.name == tuple[1]).then(|| tuple[2].to_owned())
            });
            return tuples.any(|columns| columns.split(", ").any(|column| column == name)).then(|| name.to_owned());
        };
        let missing = nesting(&parameter.ty)?.checked_sub(mention.matches('[').count());
        Some(if missing == Some(0) { mention.to_owned() } else { each(parameter) })
    }

    /// The strings that it names, or else all.
    pub fn strings(&self) -> Vec<String> {
        if self.named.is_empty() { unrepeated(self.parameters().map(each).collect()) } else { self.named.clone() }
    }

    /// The same, but for a list that may be meant as a whole, as in "at most one '@' in grid".
    pub fn single_strings(&self) -> Vec<String> {
        let is_single = |string: &String| !string.contains('[') || self.clue.text.contains(string);
        self.strings().into_iter().filter(is_single).collect()
    }

    pub fn lists(&self) -> Vec<String> {
        self.strings().iter().filter_map(|string| Some(string.strip_suffix("[i]")?.to_owned())).collect()
    }

    /// Whether what it says of "the input" can only be meant of strings.
    pub fn is_only_about_strings(&self) -> bool {
        let all = self.clue.signature.members().flat_map(|member| &member.parameters);
        !self.named.is_empty() || all.count() == self.parameters().count()
    }

    /// The clauses of the description and of the constraints.
    pub fn page(&self) -> Vec<String> {
        let page = self.clue.page;
        let is_flattened = powers::are_flattened(page);
        let all = page.description.iter().chain(&page.constraints).flat_map(|sentence| clauses(sentence));
        all.map(|clause| if is_flattened { powers::restore(clause).0 } else { clause.to_owned() }).collect()
    }

    pub fn page_says(&self, words: &Regex) -> bool {
        self.clue.page.says_anywhere(words)
    }

    /// Strikes out every match of `words`, and tells whether there was one.
    pub fn strike(&mut self, words: &Regex) -> bool {
        let is_found = words.is_match(&self.rest);
        self.rest = words.replace_all(&self.rest, STRUCK).into_owned();
        is_found
    }

    pub fn strike_text(&mut self, text: &str) -> bool {
        let is_found = self.rest.contains(text);
        self.rest = self.rest.replace(text, STRUCK);
        is_found
    }

    /// Strikes out the first match of `words`, and gives its groups.
    pub fn take<const N: usize>(&mut self, words: &Regex) -> Option<[String; N]> {
        let found = words.captures(&self.rest)?;
        let groups = std::array::from_fn(|n| found.get(n + 1).map_or("", |group| group.as_str()).to_owned());
        self.rest.replace_range(found.get_match().range(), " ");
        Some(groups)
    }

    pub fn say_matches(&mut self, subjects: &[String], patterns: &[&str]) -> Option<()> {
        self.say(subjects, &Vec::from_iter(patterns.iter().map(|pattern| vec![matches(pattern)])))
    }

    /// Says one of `rivals` of all the `subjects`. If none was named, those that the examples bear out are meant.
    pub fn say(&mut self, subjects: &[String], rivals: &[Vec<String>]) -> Option<()> {
        let guess = |predicates: &Vec<String>| {
            let of = |subject: &String| Vec::from_iter(predicates.iter().map(|said| format!("{subject} {said}")));
            subjects.iter().map(of).filter(|lines| !self.named.is_empty() || self.obeys(lines)).flatten().collect()
        };
        self.add(rivals.iter().map(guess).filter(|lines: &Guess| !lines.is_empty()).collect())
    }

    /// Joins each of `rivals` to each guess so far.
    pub fn add(&mut self, rivals: Vec<Guess>) -> Option<()> {
        let join =
            |earlier: &Guess| Vec::from_iter(rivals.iter().map(|more| unrepeated([&earlier[..], more].concat())));
        self.guesses = if self.guesses.is_empty() { rivals } else { self.guesses.iter().flat_map(join).collect() };
        (!self.guesses.is_empty()).then_some(())
    }

    fn obeys(&self, lines: &[String]) -> bool {
        let (constraints, signature) = (Constraints::parse(lines, self.clue.signature), self.clue.signature);
        constraints.unread().next().is_none()
            && self.clue.cases.iter().all(|case| constraints.check(signature, &case.input).is_ok())
    }

    pub fn guesses(self) -> Vec<Guess> {
        self.guesses
    }

    /// The guesses, if they cover every word that demands something.
    pub fn whole_guesses(self) -> Vec<Guess> {
        let is_idle = |word: regex::Match| {
            IDLE.split_whitespace().any(|idle| word.as_str().eq_ignore_ascii_case(idle))
                || word.as_str().starts_with('[')
                || self.string_called(word.as_str()).is_some()
        };
        let is_whole = pattern!(r#"\[[ijk]\]|\w+(?:\[\w\])*|[<>=]|'\W'|"\W""#).find_iter(&self.rest).all(is_idle);
        if is_whole { self.guesses } else { Vec::new() }
    }
}

/// How many lists deep the strings of `ty` lie, if it has any.
fn nesting(ty: &Type) -> Option<usize> {
    match ty {
        Type::List(item) => Some(nesting(item)? + 1),
        _ => (*ty == Type::String).then_some(0),
    }
}

fn each(parameter: &Parameter) -> String {
    let indices = ["[i]", "[j]", "[k]"].into_iter().take(nesting(&parameter.ty).unwrap_or(0));
    std::iter::once(&*parameter.name).chain(indices).collect()
}
