//! Clauses about how strings are spelt: `s matches "[a-z]+"`, "s has balanced brackets".

use crate::constraint::number::Number;
use crate::constraint::parse::Token;
use crate::constraint::parse::parser::{Parser, Rules, for_each};
use crate::constraint::{
    Expr, Place, Property, PropertyKind, Relation, Rule, StackOperator, TextPattern, TextProperty,
};
use crate::{Type, Value};

impl<'a> Parser<'a> {
    pub(super) fn text_form(&mut self) -> Rules {
        let places: Vec<Place> = self.subjects()?.iter().map(|s| s.term.place().cloned()).collect::<Option<_>>()?;
        let are_strings = places.iter().all(|place| self.scope.type_of(place) == Some(&Type::String));
        let are_tokens = places.iter().all(|place| self.scope.item_type(place) == Some(&Type::String));
        let mut other = None;
        let kind = if self.says("evaluates|evaluate without overflow or division by zero") {
            (are_strings || are_tokens).then_some(TextProperty::Computable)?
        } else if are_tokens {
            self.stack()?
        } else if !are_strings {
            return None;
        } else if self.says("matches|match") {
            let pattern = TextPattern::parse(self.quotation()?)?;
            return for_each(places, |place| Some(matching(place, &pattern)));
        } else if self.says("has|have balanced brackets|parentheses") {
            TextProperty::Balanced
        } else if self.says("is|are a? palindrome|palindromes|palindromic") {
            TextProperty::Palindrome
        } else {
            let strict = self.choose(&[("comes before", true), ("comes no later than", false)])?;
            other = Some(self.term()?.place().filter(|it| self.scope.type_of(it) == Some(&Type::String))?.clone());
            TextProperty::Precedes { strict }
        };
        Some(places.into_iter().map(|place| rule(kind.clone(), [place].into_iter().chain(other.clone()))).collect())
    }

    /// "is a postfix expression", or `is a stack program in which "C" takes 1 and leaves 0`.
    fn stack(&mut self) -> Option<TextProperty> {
        if self.says("is a valid? postfix expression") {
            let binary = |token: &str| StackOperator { token: token.into(), takes: 2, leaves: 1 };
            return Some(TextProperty::Stack { operators: ["+", "-", "*", "/"].map(binary).into(), leaves_one: true });
        }
        self.expect("is a stack program in which")?;
        let operators = self.series("and", |parser| {
            let token = parser.quotation()?.to_owned();
            Some(StackOperator {
                token,
                takes: parser.count_after("takes")?,
                leaves: parser.count_after("and leaves")?,
            })
        })?;
        Some(TextProperty::Stack { operators, leaves_one: false })
    }

    fn count_after(&mut self, words: &str) -> Option<usize> {
        self.expect(words)?;
        let Token::Number(Number::Int(count)) = self.tokens.split_off_first()? else { return None };
        u8::try_from(*count).ok().map(usize::from)
    }

    fn quotation(&mut self) -> Option<&'a str> {
        if let Token::Quoted(text) = self.tokens.split_off_first()? { Some(text) } else { None }
    }
}

fn rule(kind: TextProperty, places: impl IntoIterator<Item = Place>) -> Rule {
    Rule::Property(Property { kind: PropertyKind::Text(kind), places: Vec::from_iter(places), numbers: Vec::new() })
}

/// The match, after the lengths and the alphabet that follow from it.
fn matching(string: Place, pattern: &TextPattern) -> Vec<Rule> {
    let (length, int) = (|| Expr::Length(string.clone()), |n: usize| Expr::Int(n as i128));
    let mut rules = match pattern.lengths() {
        (least, Some(most)) if least == most => vec![Rule::Compare(length(), Relation::Equal, int(most))],
        (least, most) => {
            let ceiling = most.map(|most| Rule::Compare(length(), Relation::AtMost, int(most)));
            [Rule::Compare(int(least), Relation::AtMost, length())].into_iter().chain(ceiling).collect()
        }
    };
    rules.extend(pattern.alphabet().map(|all| Rule::OneOf(string.each(), all.into_iter().map(Value::Char).collect())));
    rules.push(rule(TextProperty::Matches(pattern.clone()), [string]));
    rules
}
