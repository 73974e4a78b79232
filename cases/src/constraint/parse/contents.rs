//! What a sentence says that a list or a string holds, or does not hold.

use super::arithmetic::Term;
use super::chain::Link;
use super::parser::{Parser, Rules, for_each};
use super::predicate::about;
use super::simplify::compare;
use super::subject::{NOUNS, Noun, Subject};
use crate::constraint::{Expr, Index, Place, Relation, Rule};
use crate::{Type, Value};

impl Parser<'_> {
    pub fn consists(&mut self, subjects: &[Subject]) -> Rules {
        if self.says_any(&[
            "consists|consist only|entirely|solely? of|in?",
            "has|have|uses|use|contains|contain|holds|hold only",
            "may|can only contain|have",
            "may|can contain|have only",
        ]) {
            return self.contents(subjects);
        }
        self.expect("contains|contain|holds|hold")?;
        if self.says("each|every|all the? integer|integers|number|numbers|value|values") {
            return self.each_once(subjects).filter(|_| self.says("exactly? once"));
        }
        // "s contains a digit" and "s contains '1'" say nothing about the rest of s.
        let is_one =
            self.sees(|p| p.expect("a|an")) || self.sees(|p| p.alphabet().filter(|alphabet| alphabet.len() == 1));
        self.contents(subjects).filter(|_| !is_one)
    }

    /// "(is) made up of digits", "(a string) of digits".
    pub fn made_of(&mut self, subjects: &[Subject]) -> Rules {
        if self.says("a? binary string|strings|array|arrays|matrix|grid") {
            return self.over(subjects, &['0', '1']);
        }
        if self.says("of|with|having a? length|size of?") {
            let length = self.term()?;
            return for_each(subjects, |s| self.relate(&Term::Number(self.length(&s.term)?), Link::EQUAL, &length));
        }
        self.says_any(&["made|composed|comprised|consisting up? only? of", "containing", "of"]).then_some(())?;
        self.contents(subjects)
    }

    fn contents(&mut self, subjects: &[Subject]) -> Rules {
        self.says("only");
        let is_distinct = self.says("all? unique|distinct");
        let mut rules = Vec::new();
        let noun = match self.attempt(Parser::alphabet) {
            Some(alphabet) => {
                rules = self.over(subjects, &Vec::from_iter(alphabet))?;
                Noun::Characters
            }
            None => self.choose(&NOUNS).filter(|_| is_distinct)?,
        };
        if is_distinct {
            rules.extend(about(subjects, |list| self.no_repeats(&self.items(noun, list.clone())?))?);
        }
        rules.extend(self.attempt(|parser| parser.sorted(subjects)).unwrap_or_default());
        let items = subjects.iter().map(|s| self.items(noun, s.term.place()?.clone())).collect::<Option<Vec<_>>>();
        rules.extend(items.and_then(|items| self.attempt(|parser| parser.within(&items))).unwrap_or_default());
        Some(rules)
    }

    /// "(is) a lowercase letter", "(are) lowercase letters".
    pub fn spelt(&mut self, subjects: &[Subject]) -> Rules {
        let is_one = self.sees(|parser| parser.expect("either? a|an"));
        let alphabet = Vec::from_iter(self.alphabet().filter(|alphabet| alphabet.len() > 1)?);
        for_each(subjects, |subject| {
            let place = subject.term.place()?;
            match self.scope.type_of(place)? {
                Type::String if is_one => {
                    Some(vec![Rule::OneOf(place.clone(), alphabet.iter().map(|c| c.to_string().into()).collect())])
                }
                Type::String | Type::Char => self.over(std::slice::from_ref(subject), &alphabet),
                _ => None,
            }
        })
    }

    /// Every character, or every number, within each subject is in `alphabet`.
    fn over(&self, subjects: &[Subject], alphabet: &[char]) -> Rules {
        about(subjects, |place| {
            let leaf = self.scope.descend(place, |ty| ty.item().is_none())?;
            let ty = self.scope.type_of(&leaf)?;
            let value = |&c: &char| match ty {
                Type::Char => Some(Value::Char(c)),
                _ => c.to_digit(10).filter(|_| ty.is_integer() && leaf != *place).map(|digit| Value::Int(digit.into())),
            };
            Some(Rule::OneOf(leaf.clone(), alphabet.iter().map(value).collect::<Option<_>>()?))
        })
    }

    /// "has no leading zeros", "does not contain duplicates".
    pub fn lacks(&mut self, subjects: &[Subject]) -> Rules {
        let verbs = ["does|do? not have|contain any?", "cannot have|contain any?", "has|have|contains|contain no"];
        self.says_any(&verbs).then_some(())?;
        if self.says("duplicate|duplicates|repeated") {
            let noun = self.choose(&NOUNS).unwrap_or(Noun::Items);
            return about(subjects, |list| self.no_repeats(&self.items(noun, list.clone())?));
        }
        let strings = subjects.iter().map(|s| s.term.place().filter(|p| self.scope.type_of(p) == Some(&Type::String)));
        let strings: Vec<&Place> = strings.collect::<Option<_>>()?;
        if self.says("leading or|and trailing spaces|space") {
            return for_each(strings, |s| Some([0, -1].map(|end| is_not(s.at(Index::At(end)), ' ')).into()));
        }
        if self.sees(|parser| parser.term().filter(|term| matches!(term, Term::Text(_)))) {
            let character = |parser: &mut Self| match parser.term()? {
                Term::Text(text) => text.parse().or_else(|_| text.trim_start_matches('\\').parse()).ok(),
                _ => None,
            };
            let absent: Vec<char> = self.series("or|nor", character)?;
            return for_each(strings, |s| Some(absent.iter().map(|&c| is_not(s.each(), c)).collect()));
        }
        self.expect("leading zeros|zeroes|zero")?;
        let zero_is_allowed = self.says(",? except for? the? number?");
        if zero_is_allowed && !((self.eat("zero") || self.number() == Some(Expr::Int(0))) && self.eat("itself")) {
            return None;
        }
        let rule = |string: &Place| {
            let is_one_digit = compare(Expr::Length(string.clone()), Relation::Equal, Expr::Int(1));
            let starts_well = is_not(string.at(Index::At(0)), '0');
            if zero_is_allowed { Rule::Either(vec![starts_well, is_one_digit]) } else { starts_well }
        };
        Some(strings.into_iter().map(rule).collect())
    }

    /// "starts with '1'", "does not end with ' '".
    pub fn has_end(&mut self, subjects: &[Subject]) -> Rules {
        let link = if self.says("does|do not") { Link::UNEQUAL } else { Link::EQUAL };
        let end = self.choose(&[("starts|start|begins|begin with", 0), ("ends|end with", -1)])?;
        self.says("the? character|letter");
        let item = self.term()?;
        for_each(subjects, |subject| {
            let list = subject.term.place().filter(|list| self.scope.item_type(list).is_some())?;
            self.relate(&Term::Place(list.at(Index::At(end))), link, &item)
        })
    }

    /// "All the words in s are separated by a single space."
    pub fn single_spaces(&mut self) -> Rules {
        self.expect("all? the? words in|of")?;
        let subjects = self.subjects()?;
        self.expect("are separated by a? single space|spaces")?;
        let mut rules = about(&subjects, |string| {
            let this = string.each();
            let Some(&Index::Free(id, _)) = this.indices.last() else { return None };
            let rule = Rule::Either(vec![is_not(this, ' '), is_not(string.at(Index::Free(id, 1)), ' ')]);
            (*self.scope.type_of(string)? == Type::String).then_some(rule)
        })?;
        // A space at either end separates no words.
        for end in [0, -1] {
            rules.extend(about(&subjects, |string| Some(is_not(string.at(Index::At(end)), ' ')))?);
        }
        Some(rules)
    }
}

fn is_not(place: Place, c: char) -> Rule {
    Rule::Compare(Expr::Value(place), Relation::Unequal, Expr::Int(u32::from(c).into()))
}
