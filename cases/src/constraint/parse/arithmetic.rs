//! Terms: `nums[i].length`, `n * (n - 1) / 2`, `|x| + |y|`, `'a'`.

use super::Token;
use super::parser::{Parser, Reader};
use super::scope::index_id;
use super::simplify::binary;
use crate::Type;
use crate::constraint::walk::Part;
use crate::constraint::{Expr, Fold, Index, Operator, Place};

/// The parameter number of the first name that is not defined yet; later ones count down.
pub(super) const UNKNOWN: usize = usize::MAX;

/// The index behind `Node.val`, which must not be taken for any index that has a name.
const EVERY_NODE: Index = Index::Free(100, 0);

#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(Expr),
    /// A part of the input, of any type.
    Place(Place),
    Text(String),
}

impl From<Expr> for Term {
    fn from(expr: Expr) -> Term {
        if let Expr::Value(place) = expr { Term::Place(place) } else { Term::Number(expr) }
    }
}

impl Term {
    pub fn place(&self) -> Option<&Place> {
        if let Term::Place(place) = self { Some(place) } else { None }
    }
}

impl<'a> Parser<'a> {
    /// `term` as a number; none if it is text, a char or a list.
    pub fn numeric(&self, term: &Term) -> Option<Expr> {
        match term {
            Term::Number(Expr::Item(list, positions)) if !self.picked_type(list, positions)?.is_integer() => None,
            Term::Number(expr) => Some(expr.clone()),
            Term::Place(place) => {
                let is_number = self.scope.type_of(place).is_none_or(|ty| ty.is_integer() || *ty == Type::Double);
                is_number.then(|| Expr::Value(place.clone()))
            }
            Term::Text(_) => None,
        }
    }

    pub fn number(&mut self) -> Option<Expr> {
        let term = self.term()?;
        self.numeric(&term)
    }

    pub fn term(&mut self) -> Option<Term> {
        self.operations(&[("+", Operator::Add), ("-", Operator::Subtract)], Parser::product)
    }

    fn product(&mut self) -> Option<Term> {
        let operators = [("*", Operator::Multiply), ("/", Operator::Divide), ("%|mod", Operator::Remainder)];
        self.operations(&operators, Parser::power)
    }

    fn operations(&mut self, operators: &[(&str, Operator)], operand: Reader<'a, Term>) -> Option<Term> {
        let mut left = operand(self)?;
        while let Some((operator, right)) = self.attempt(|parser| Some((parser.choose(operators)?, operand(parser)?))) {
            left = binary(self.numeric(&left)?, operator, self.numeric(&right)?).into();
        }
        Some(left)
    }

    fn power(&mut self) -> Option<Term> {
        self.nested(|parser| {
            let (left, operator) = if parser.eat("-") {
                (Expr::Int(0), Operator::Subtract)
            } else {
                let base =
                    parser.first_of(&[Parser::measure, Parser::count, Parser::variety, Parser::call, Parser::atom])?;
                if !parser.eat("^") {
                    return Some(base);
                }
                (parser.numeric(&base)?, Operator::Power)
            };
            let right = parser.power()?;
            Some(binary(left, operator, parser.numeric(&right)?).into())
        })
    }

    fn atom(&mut self) -> Option<Term> {
        match self.tokens.split_off_first()? {
            Token::Number(number) => Some(Term::Number((*number).into())),
            Token::Quoted(text) => Some(Term::Text(text.clone())),
            Token::Symbol("(") => self.term().filter(|_| self.eat(")")),
            Token::Symbol("{") => self.term().filter(|_| self.eat("}")),
            Token::Symbol("|") => {
                let inner = self.term().filter(|_| self.eat("|"))?;
                self.numeric(&inner).map(|n| Expr::Abs(n.into())).or_else(|| self.length(&inner)).map(Term::Number)
            }
            Token::Word(name) => self.name(name).and_then(|term| self.suffixes(term)),
            Token::Symbol(_) => None,
        }
    }

    pub fn length(&self, term: &Term) -> Option<Expr> {
        match self.scope.type_of(term.place()?)? {
            Type::Char => Some(Expr::Int(1)),
            ty => ty.item().and(term.place().cloned().map(Expr::Length)),
        }
    }

    fn call(&mut self) -> Option<Term> {
        let name = self.word().filter(|_| self.eat("("))?.to_ascii_lowercase();
        let arguments = self.series(",", Parser::term).filter(|_| self.eat(")"))?;
        let extreme = |operator| {
            let numbers = arguments.iter().map(|term| self.numeric(term)).collect::<Option<Vec<_>>>()?;
            numbers.into_iter().reduce(|a, b| binary(a, operator, b))
        };
        let expr = match (name.as_str(), &arguments[..]) {
            ("abs", [term]) => Expr::Abs(self.numeric(term)?.into()),
            ("len" | "length" | "size", [term]) => self.length(term)?,
            ("sum", [term]) => self.fold(Fold::Sum, term)?,
            ("product" | "prod", [term]) => self.fold(Fold::Product, term)?,
            ("min", [term]) => self.fold(Fold::Min, term)?,
            ("max", [term]) => self.fold(Fold::Max, term)?,
            ("min", _) => extreme(Operator::Min)?,
            ("max", _) => extreme(Operator::Max)?,
            ("floor", [term]) if let Expr::Binary(a, Operator::Divide, b) = self.numeric(term)? => {
                let remainder = binary(*a.clone(), Operator::Remainder, *b.clone());
                binary(binary(*a, Operator::Subtract, remainder), Operator::Divide, *b)
            }
            ("pow", [_, _]) => extreme(Operator::Power)?,
            _ => return None,
        };
        Some(expr.into())
    }

    /// Folds a whole list, or a term that ranges over one.
    pub fn fold(&self, fold: Fold, term: &Term) -> Option<Expr> {
        let whole_list = || term.place().filter(|list| list.indices.is_empty()).map(|list| Term::Place(list.each()));
        let inner = self.numeric(term).or_else(|| self.numeric(&whole_list()?))?;
        (!inner.open_places().is_empty()).then(|| Expr::Fold(fold, inner.into()))
    }

    fn name(&mut self, name: &'a str) -> Option<Term> {
        if name.eq_ignore_ascii_case("node") && self.says(". val|value") {
            let linked = self.scope.linked(None);
            return linked.get(self.meaning).or(linked.last()).map(|nodes| Term::Place(nodes.at(EVERY_NODE)));
        }
        if let Some(expr) = self.scope.resolve(name, self.meaning) {
            return Some(expr.into());
        }
        if self.sees(|parser| parser.expect("[").or_else(|| parser.expect(". length"))) {
            return self.scope.container(name).map(Term::Place);
        }
        if matches!(name, "i" | "j") {
            return index_id(name).map(|id| Term::Number(Expr::Index(id)));
        }
        let unknown = self.unknown.as_mut()?;
        let position = unknown.iter().position(|known| *known == name).unwrap_or_else(|| {
            unknown.push(name);
            unknown.len() - 1
        });
        Some(Term::Place(Place::of(UNKNOWN - position)))
    }

    fn suffixes(&mut self, mut term: Term) -> Option<Term> {
        while let Term::Place(place) = &term {
            let ty = self.scope.type_of(place);
            if self.says(". length|size|len") {
                self.says("( )");
                return self.length(&term).map(Term::Number);
            } else if matches!(ty, Some(Type::ListNode | Type::TreeNode)) && self.says(". val") {
                term = Term::Place(place.at(EVERY_NODE));
            } else if ty.is_some_and(|ty| ty.item().is_some()) && self.eat("[") {
                let Some(index) = self.attempt(|parser| parser.index(place).filter(|_| parser.eat("]"))) else {
                    return self.picked_item(place);
                };
                term = Term::Place(place.at(index));
            } else {
                break;
            }
        }
        Some(term)
    }

    /// The rest of `grid[row][col]` after its first bracket, where the positions are computed.
    fn picked_item(&mut self, list: &Place) -> Option<Term> {
        let mut positions = Vec::new();
        while positions.is_empty() || self.eat("[") {
            positions.push(self.number().filter(|_| self.eat("]"))?);
        }
        let mut is_one = !matches!(self.picked_type(list, &positions)?, Type::List(_) | Type::Double);
        let mut item = Expr::Item(list.clone(), positions);
        item.edit(&mut |part| is_one &= !matches!(part, Part::Index(_)));
        (is_one && item.open_places().is_empty()).then_some(Term::Number(item))
    }

    pub fn picked_type(&self, list: &Place, positions: &[Expr]) -> Option<&'a Type> {
        positions.iter().try_fold(self.scope.type_of(list)?, |ty, _| ty.item())
    }

    fn index(&mut self, list: &Place) -> Option<Index> {
        self.attempt(Parser::free_index).or_else(|| match self.number()? {
            Expr::Int(position) => position.try_into().ok().map(Index::At),
            Expr::Binary(length, Operator::Subtract, back) if is_length_of(&length, list) => match *back {
                Expr::Int(back @ 1..) => (-back).try_into().ok().map(Index::At),
                _ => None,
            },
            _ => None,
        })
    }

    fn free_index(&mut self) -> Option<Index> {
        let id = self.word().filter(|name| !self.scope.is_defined(name)).and_then(index_id)?;
        let Some(sign) = self.choose(&[("+", 1), ("-", -1)]) else { return Some(Index::Free(id, 0)) };
        // `nums[n - 1]`, with n undefined, is one element and not all of them.
        let Expr::Int(offset @ 0..=9) = self.number().filter(|_| id <= 2)? else { return None };
        Some(Index::Free(id, sign * offset as i64))
    }
}

/// Any row's length will do for a row of a matrix, as in `grid[m - 1][n - 1]`.
fn is_length_of(length: &Expr, list: &Place) -> bool {
    matches!(length, Expr::Length(of) if of.parameter == list.parameter && of.indices.len() == list.indices.len())
}
