//! From lines of text to rules.

mod token;

use token::{Token, tokenize};

use super::number::Number;
use super::{Expr, Operator, Place, Relation, Rule};
use crate::Signature;

pub(super) fn lines(lines: &[&str], signature: &Signature) -> Vec<Option<Vec<Rule>>> {
    lines
        .iter()
        .map(|line| Parser { tokens: &tokenize(line)?, names: signature.input_names() }.whole(Parser::chain))
        .collect()
}

impl Expr {
    pub(crate) fn parse(text: &str, _lines: &[String], signature: &Signature) -> Option<Expr> {
        Parser { tokens: &tokenize(text)?, names: signature.input_names() }.whole(Parser::sum)
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    names: Vec<&'a str>,
}

impl Parser<'_> {
    fn whole<T>(mut self, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        if self.tokens.len() > 200 {
            return None;
        }
        read(&mut self).filter(|_| self.tokens.is_empty())
    }

    fn eat(&mut self, symbol: &str) -> bool {
        let found = matches!(self.tokens.first(), Some(Token::Symbol(next)) if *next == symbol);
        self.tokens = &self.tokens[usize::from(found)..];
        found
    }

    fn list(&mut self) -> Option<Vec<Expr>> {
        let mut list = vec![self.sum()?];
        while self.eat(",") {
            list.push(self.sum()?);
        }
        Some(list)
    }

    fn chain(&mut self) -> Option<Vec<Rule>> {
        use Relation::*;
        let relations = [("<", Less), ("<=", AtMost), ("==", Equal), ("!=", Unequal), (">", Less), (">=", AtMost)];
        let (mut left, mut rules) = (self.list()?, Vec::new());
        while let Some((symbol, relation)) = relations.into_iter().find(|(symbol, _)| self.eat(symbol)) {
            let right = self.list()?;
            for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
                let (a, b) = if symbol.starts_with('>') { (b, a) } else { (a, b) };
                rules.push(Rule::Compare(a.clone(), relation, b.clone()));
            }
            left = right;
        }
        (!rules.is_empty()).then_some(rules)
    }

    fn level(&mut self, operators: &[(&str, Operator)], operand: fn(&mut Self) -> Option<Expr>) -> Option<Expr> {
        let mut left = operand(self)?;
        while let Some((_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            left = binary(left, *operator, operand(self)?);
        }
        Some(left)
    }

    fn sum(&mut self) -> Option<Expr> {
        self.level(&[("+", Operator::Add), ("-", Operator::Subtract)], |parser| {
            parser.level(&[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)], Self::power)
        })
    }

    fn power(&mut self) -> Option<Expr> {
        if self.eat("-") {
            return Some(binary(Expr::Int(0), Operator::Subtract, self.power()?));
        }
        let base = self.atom()?;
        Some(if self.eat("^") { binary(base, Operator::Power, self.power()?) } else { base })
    }

    fn atom(&mut self) -> Option<Expr> {
        match self.tokens.split_off_first()? {
            Token::Number(number) => Some((*number).into()),
            Token::Symbol("(") => self.sum().filter(|_| self.eat(")")),
            Token::Symbol("|") => self.sum().filter(|_| self.eat("|")).map(|inner| Expr::Abs(inner.into())),
            Token::Word(name) if self.eat("(") => {
                let operator = [("min", Operator::Min), ("max", Operator::Max)].into_iter().find(|(n, _)| n == name)?.1;
                self.list().filter(|_| self.eat(")"))?.into_iter().reduce(|a, b| binary(a, operator, b))
            }
            Token::Word(name) => Some(Expr::Value(Place::of(self.names.iter().position(|known| known == name)?))),
            _ => None,
        }
    }
}

fn binary(left: Expr, operator: Operator, right: Expr) -> Expr {
    match (Number::constant(&left), Number::constant(&right)) {
        (Some(a), Some(b)) => a.apply(operator, b).into(),
        _ => Expr::Binary(left.into(), operator, right.into()),
    }
}
