//! What a sentence speaks of: "all the values of nums", "both trees", "the number of nodes in the list".

use super::arithmetic::Term;
use super::parser::Parser;
use super::scope::only;
use crate::Type;
use crate::constraint::{Expr, Fold, Index, Place};

/// One thing that a sentence speaks of.
#[derive(Clone)]
pub(super) struct Subject {
    pub term: Term,
    /// The list whose items are meant, as in "the values of nums".
    pub items_of: Option<Place>,
}

impl From<Place> for Subject {
    fn from(place: Place) -> Subject {
        Subject { term: Term::Place(place), items_of: None }
    }
}

/// What a noun says that the items of a list are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Noun {
    Numbers,
    Strings,
    Characters,
    Rows,
    Values,
    Items,
}

pub(super) const NOUNS: [(&str, Noun); 7] = [
    ("integers|integer|numbers|number", Noun::Numbers),
    ("strings|string|words|word|names", Noun::Strings),
    ("characters|character|letters|letter|chars", Noun::Characters),
    (
        "pairs|pair|points|point|rows|row|intervals|interval|positions|coordinates|tuples|triples|triplets|cells|edges",
        Noun::Rows,
    ),
    ("node? values|value", Noun::Values),
    ("nodes|node", Noun::Values),
    ("elements|element|items|item|entries|entry", Noun::Items),
];

const QUANTIFIER: &str = "all|each|every|both? of? the? given|input?";

impl Parser<'_> {
    pub fn subjects(&mut self) -> Option<Vec<Subject>> {
        // "The number of nodes" is a count, not the numbers in the nodes.
        if self.sees(|parser| parser.expect("the? total? number of")) {
            return self.named_subjects();
        }
        self.first_of(&[Parser::items_in, Parser::all_of_list, Parser::named_subjects, Parser::unnamed_items])
    }

    fn named_subjects(&mut self) -> Option<Vec<Subject>> {
        let subjects = self.series("and", |parser| {
            let term = |parser: &mut Self| parser.term().filter(|term| parser.is_known(term)).map(|term| vec![term]);
            let described = |parser: &mut Self| {
                parser.says(QUANTIFIER);
                parser.attempt(term).or_else(|| {
                    parser.expect("string|strings|array|arrays|list|integer|matrix|values|value|pairs|pair")?;
                    term(parser)
                })
            };
            let linked = |parser: &mut Self| Some(parser.linked()?.into_iter().map(Term::Place).collect());
            parser.attempt(linked).or_else(|| parser.attempt(term)).or_else(|| described(parser))
        })?;
        Some(subjects.concat().into_iter().map(|term| Subject { term, items_of: None }).collect())
    }

    /// While definitions are sought any word passes for a name, which must not swallow English.
    pub fn is_known(&self, term: &Term) -> bool {
        term.place().is_none_or(|place| self.scope.type_of(place).is_some())
    }

    /// "the tree", "each linked list", "the subRoot tree".
    pub fn linked(&mut self) -> Option<Vec<Place>> {
        let several = self.says("each|both|all|every of?");
        self.says("the? two? given|input|original? binary? search? singly? -? linked? -?");
        let named = self.attempt(|parser| parser.scope.parameter(parser.word()?));
        let kinds = [
            ("tree|BST", (&Type::TreeNode, false)),
            ("trees|BSTs", (&Type::TreeNode, true)),
            ("list", (&Type::ListNode, false)),
            ("lists", (&Type::ListNode, true)),
        ];
        let (kind, plural) = self.choose(&kinds)?;
        let mut places = self.scope.linked(Some(kind));
        if let Some(named) = named.or_else(|| self.attempt(|parser| parser.scope.parameter(parser.word()?))) {
            places.retain(|place| *place == named);
        }
        (places.len() == 1 || places.len() > 1 && (several || plural)).then_some(places)
    }

    /// Lists by name or by description.
    fn containers(&mut self) -> Option<Vec<Place>> {
        let by_name = |parser: &mut Self| parser.named_subjects()?.iter().map(|s| s.term.place().cloned()).collect();
        self.attempt(by_name).or_else(|| {
            self.expect("the given|input? array|list|matrix|grid|string")?;
            only(self.scope.parameters_of(|ty| ty.item().is_some())).map(|list| vec![list])
        })
    }

    /// "all the values of nums".
    fn items_in(&mut self) -> Option<Vec<Subject>> {
        self.says(QUANTIFIER);
        let noun = self.choose(&NOUNS)?;
        self.says("of the|each|all? node|nodes");
        self.expect("of|in")?;
        self.containers()?.into_iter().map(|list| self.items(noun, list)).collect()
    }

    /// "all the words", when `words` is a list, are its items.
    fn all_of_list(&mut self) -> Option<Vec<Subject>> {
        self.expect("all|each|every of? the? given?")?;
        let list = self.word().and_then(|name| self.scope.parameter(name))?;
        let is_list = matches!(self.scope.type_of(&list)?, Type::List(_));
        let goes_on = self.sees(|parser| parser.expect("[|.|,|(|and"));
        self.items(Noun::Items, list).filter(|_| is_list && !goes_on).map(|items| vec![items])
    }

    /// "all the strings", "each node".
    fn unnamed_items(&mut self) -> Option<Vec<Subject>> {
        self.says(QUANTIFIER);
        let noun = self.choose(&NOUNS)?;
        let lists = self.scope.parameters_of(|ty| ty.item().is_some() || *ty == Type::Char);
        match noun {
            Noun::Strings => {
                let strings = lists.iter().filter_map(|list| self.scope.descend(list, |ty| *ty == Type::String));
                Some(strings.map(Subject::from).collect::<Vec<_>>()).filter(|strings| !strings.is_empty())
            }
            _ => Some(vec![self.items(noun, only(lists)?)?]),
        }
    }

    /// "all the pairs (ui, vi)": the list whose first columns those are, and how many they are.
    pub fn columns(&mut self) -> Option<(Place, usize)> {
        self.says(QUANTIFIER);
        self.choose(&NOUNS);
        self.expect("of? (|[")?;
        let columns = self.series(",", |parser| parser.term()?.place().cloned()).filter(|_| self.says(")|]"))?;
        let list = Place::of(columns[0].parameter);
        let is_column = |(position, column): (i64, &Place)| {
            column.parameter == list.parameter && column.indices.get(1) == Some(&Index::At(position))
        };
        (0..).zip(&columns).all(is_column).then_some((list, columns.len()))
    }

    /// The items of `list` that `noun` can mean.
    pub fn items(&self, noun: Noun, list: Place) -> Option<Subject> {
        let Some(item) = self.scope.item_type(&list) else {
            // "The values of ui" are ui itself.
            return list.free_indices().next().map(|_| list.clone().into());
        };
        let is_grid = ["grid", "mat", "matrix", "board"].contains(&self.scope.parameters[list.parameter].name.as_str());
        let is_plain = |ty: &Type| !matches!(ty, Type::List(_) | Type::ListNode | Type::TreeNode);
        let place = match noun {
            Noun::Numbers => self.scope.descend(&list, |ty| ty.is_integer() || *ty == Type::Double)?,
            Noun::Strings => self.scope.descend(&list.each(), |ty| *ty == Type::String)?,
            Noun::Characters => self.scope.descend(&list, |ty| *ty == Type::Char)?,
            Noun::Rows => matches!(item, Type::List(_)).then(|| list.each())?,
            Noun::Items if !is_grid => list.each(),
            Noun::Values | Noun::Items => self.scope.descend(&list.each(), is_plain)?,
        };
        Some(Subject { term: Term::Place(place), items_of: Some(list) })
    }

    /// A quantity in words: "the length of s", "the sum of nums[i]", "the number of nodes in the tree".
    pub fn measure(&mut self) -> Option<Term> {
        self.eat("the");
        let is_total = self.eat("total");
        let expr = if self.says("number of the? nodes") {
            let places = if self.says("in|of") { self.containers()? } else { vec![only(self.scope.linked(None))?] };
            let nodes = places.get(self.meaning).or(places.last())?;
            self.scope.linked(None).contains(nodes).then(|| Expr::Length(nodes.clone()))?
        } else if self.says("length|size of") {
            let list = self.nested(|parser| only(parser.containers()?))?;
            // The total length of some strings is the sum of theirs.
            let is_summed = is_total && (!list.indices.is_empty() || self.scope.item_type(&list)?.item().is_some());
            let parts = if is_summed && list.indices.is_empty() { list.each() } else { list };
            let length = self.length(&Term::Place(parts))?;
            if is_summed { self.fold(Fold::Sum, &length.into())? } else { length }
        } else {
            let fold = self.choose(&[
                ("sum of", Fold::Sum),
                ("product of", Fold::Product),
                ("maximum|largest|greatest element|value|number? of|in", Fold::Max),
                ("minimum|smallest|least element|value|number? of|in", Fold::Min),
            ])?;
            let subject = self.nested(|parser| only(parser.subjects()?))?;
            self.says("over all i");
            self.fold(fold, &subject.term)?
        };
        Some(Term::Number(expr))
    }
}
