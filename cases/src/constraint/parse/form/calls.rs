//! Clauses about the calls of a design problem: how many there are, and what each owes to those before it.

use crate::constraint::calls::{Balance, Tally};
use crate::constraint::parse::finish;
use crate::constraint::parse::parser::{Parser, Rules, for_each};
use crate::constraint::parse::simplify::{binary, compare};
use crate::constraint::walk::Part;
use crate::constraint::{Expr, Operator, Place, Precondition, Relation, Rule};
use crate::text::same_name;
use crate::{Signature, Type};

/// One side of a balance.
#[derive(Default)]
struct Side {
    tallies: Vec<Tally>,
    numbers: Vec<Expr>,
}

impl Parser<'_> {
    pub(super) fn calls_form(&mut self) -> Rules {
        matches!(self.scope.signature, Signature::Design(_)).then_some(())?;
        self.first_of(&[
            Parser::least_calls,
            Parser::in_each_call,
            Parser::before_each_call,
            Parser::is_new_in_calls,
            Parser::rises_across_calls,
            Parser::are_earlier_ends,
        ])
    }

    /// "At least one call will be made to count", "Exactly n calls will be made to insert".
    fn least_calls(&mut self) -> Rules {
        let relation = self.choose(&[("at least", Relation::AtMost), ("exactly", Relation::Equal)])?;
        let count = if self.eat("one") { Expr::Int(1) } else { self.number()? };
        self.expect("call|calls will|is|are be? made to")?;
        let is_each = self.says("each of? the? function|functions|method|methods?");
        let names = self.tokens;
        let methods = self.methods()?;
        // "To a and b" may mean each of them, which is the narrower reading.
        let is_any = Parser::new(names, self.scope, self.meaning).series("or", Parser::method) == Some(methods.clone());
        let groups: Vec<&[usize]> = if is_any && !is_each { vec![&methods] } else { methods.chunks(1).collect() };
        (relation == Relation::AtMost || methods.len() == 1).then_some(())?;
        Some(groups.into_iter().map(|group| compare(count.clone(), relation, Expr::Calls(group.to_vec()))).collect())
    }

    /// "In each call to search, word consists of …"
    fn in_each_call(&mut self) -> Rules {
        let methods = self.each_call("in|for")?;
        let rules = self.expect(",").and_then(|()| self.nested(Parser::line))?;
        for_each(methods, |method| {
            for_each(rules.clone(), |mut rule| {
                let mut is_about_method = false;
                rule.edit(&mut |part| {
                    if let Part::Place(place) = part
                        && self.own_argument(method, place).is_some()
                    {
                        (place.member, is_about_method) = (Some(method), true);
                    }
                });
                is_about_method.then(|| vec![rule])
            })
        })
    }

    /// "Before each call to pop or top, calls(pop) < calls(push)", perhaps "with the same id".
    fn before_each_call(&mut self) -> Rules {
        let methods = self.each_call("before")?;
        let left = self.expect(",").and_then(|()| self.side_of_balance())?;
        let (is_reversed, gap) =
            self.choose(&[("<", (false, 1)), ("<=", (false, 0)), (">", (true, 1)), (">=", (true, 0))])?;
        let right = self.side_of_balance()?;
        let (low, high) = if is_reversed { (right, left) } else { (left, right) };
        let names = if self.says(",? with the same") { self.series("and", Parser::word)? } else { Vec::new() };
        let spent = low.tallies.iter().map(|tally| Tally { weight: -tally.weight, ..*tally });
        let tallies: Vec<Tally> = high.tallies.iter().cloned().chain(spent).collect();
        for_each(methods, |method| {
            let capped = match &low.numbers[..] {
                [Expr::Value(place)] if place.indices.is_empty() => self.own_argument(method, place),
                _ => None,
            };
            let owed = low.numbers.iter().filter(|_| capped.is_none()).map(|number| (Operator::Subtract, number));
            let terms = high.numbers.iter().map(|number| (Operator::Add, number)).chain(owed);
            let reserve = terms.fold(Expr::Int(-gap), |sum, (sign, number)| binary(sum, sign, number.clone()));
            let reserve = finish::closed(reserve, self.scope)?;
            let mut is_known = !tallies.is_empty() && capped.as_ref().is_none_or(|place| self.is_integer(place));
            reserve.visit(false, &mut |place, _| is_known &= place.member == Some(0));
            let key = self.key(tallies.iter().map(|tally| tally.method).chain([method]), &names)?;
            let balance = Balance { method, capped, key, reserve, tallies: tallies.clone() };
            is_known.then(|| vec![Rule::Precondition(Precondition::Balance(balance))])
        })
    }

    /// A sum of numbers, of `calls(push)`, and of `keys(insert)`, which counts the calls that change a set of keys.
    fn side_of_balance(&mut self) -> Option<Side> {
        let (mut side, mut weight) = (Side::default(), 1);
        loop {
            match self.choose(&[("calls (", false), ("keys (", true)]) {
                Some(is_distinct) => {
                    let methods = self.methods().filter(|_| self.eat(")"))?;
                    side.tallies.extend(methods.into_iter().map(|method| Tally { method, weight, is_distinct }));
                }
                None => side.numbers.push(self.number()?),
            }
            // A number takes its own minus, and with it the rest of its sum.
            weight = if self.sees(|parser| parser.expect("- calls|keys (")) && self.eat("-") { -1 } else { 1 };
            if weight > 0 && !self.eat("+") && !self.sees(|parser| parser.expect("-")) {
                return Some(side);
            }
        }
    }

    /// "id is new in each call to add", "(row, col) is new in each call to move".
    fn is_new_in_calls(&mut self) -> Rules {
        let names = match self.eat("(") {
            true => self.series(",", Parser::word).filter(|_| self.eat(")"))?,
            false => vec![self.word()?],
        };
        let methods = self.expect("is new").and_then(|()| self.each_call("in"))?;
        let key = self.key(methods.iter().copied(), &names)?;
        let tallies: Vec<Tally> =
            methods.iter().map(|&method| Tally { method, weight: -1, is_distinct: false }).collect();
        let balance = |&method| Balance {
            method,
            capped: None,
            key: key.clone(),
            reserve: Expr::Int(0),
            tallies: tallies.clone(),
        };
        Some(methods.iter().map(|method| Rule::Precondition(Precondition::Balance(balance(method)))).collect())
    }

    /// "t increases across calls to ping", "t never decreases across calls to hit and count".
    fn rises_across_calls(&mut self) -> Rules {
        let name = self.word()?;
        let strict = self.choose(&[("strictly? increases", true), ("never decreases", false)])?;
        let methods = self.expect("across the? calls to").and_then(|()| self.methods())?;
        let arguments =
            self.key(methods, &[name]).filter(|places| places.iter().all(|place| self.is_integer(place)))?;
        Some(vec![Rule::Precondition(Precondition::Rises { arguments, strict })])
    }

    /// "In each call to fare, from and to are the stop of a call to enter and the next to leave with the same id".
    fn are_earlier_ends(&mut self) -> Rules {
        let [method] = self.each_call("in")?[..] else { return None };
        let names = self.expect(",").and_then(|()| self.series("and", Parser::word))?;
        let end = self.expect("are the").and_then(|()| self.word())?;
        let begins = self.expect("of a call to").and_then(|()| self.method())?;
        let finishes = self.expect("and the next call? to").and_then(|()| self.method()).filter(|&it| it != begins)?;
        let key = self.expect("with the same").and_then(|()| self.series("and", Parser::word))?;
        Some(vec![Rule::Precondition(Precondition::Ends {
            asked: self.key([method], &names)?.try_into().ok()?,
            given: [self.argument(begins, end)?, self.argument(finishes, end)?],
            key: self.key([begins, finishes], &key)?,
        })])
    }

    fn each_call(&mut self, preposition: &str) -> Option<Vec<usize>> {
        self.expect(preposition).and_then(|()| self.expect("each|every|any call to|of"))?;
        // In "to top, size < 5" the comma ends the list, even if a method is called `size`.
        let goes_on = |parser: &mut Self| parser.tokens.is_empty() || parser.sees(|next| next.expect(",|.|;|and|or"));
        self.series("and|or", |parser| parser.method().filter(|_| goes_on(parser)))
    }

    fn methods(&mut self) -> Option<Vec<usize>> {
        self.series("and|or", Parser::method)
    }

    fn method(&mut self) -> Option<usize> {
        let name = self.word()?;
        self.says("( )");
        Some(self.scope.signature.members().skip(1).position(|method| same_name(&method.name, name))? + 1)
    }

    fn argument(&self, method: usize, name: &str) -> Option<Place> {
        let parameters = &self.scope.signature.members().nth(method)?.parameters;
        Some(Place { member: Some(method), ..Place::of(parameters.iter().position(|it| same_name(&it.name, name))?) })
    }

    /// The argument of `method` that `place`, which is numbered as in the scope, is a part of.
    fn own_argument(&self, method: usize, place: &Place) -> Option<Place> {
        self.argument(method, &self.scope.parameters.get(place.parameter)?.name)
    }

    /// The arguments with these `names`, which each of `methods` must have.
    fn key(&self, methods: impl IntoIterator<Item = usize>, names: &[&str]) -> Option<Vec<Place>> {
        let methods: std::collections::BTreeSet<usize> = methods.into_iter().collect();
        methods.into_iter().flat_map(|method| names.iter().map(move |name| self.argument(method, name))).collect()
    }

    fn is_integer(&self, argument: &Place) -> bool {
        let method = argument.member.and_then(|method| self.scope.signature.members().nth(method));
        method.is_some_and(|method| matches!(method.parameters[argument.parameter].ty, Type::Int | Type::Long))
    }
}
