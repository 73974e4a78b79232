//! What a sentence says of its subjects: "is sorted", "are unique", "consists of digits".

use super::arithmetic::Term;
use super::chain::Link;
use super::parser::{Parser, Rules, for_each};
use super::simplify::{binary, compare, remainder_is};
use super::subject::Subject;
use crate::Type;
use crate::constraint::{Expr, Index, Operator, Place, Relation, Rule};

const COMPARISONS: [(&str, Link); 13] = [
    ("less|smaller than or equal to", Link::AT_MOST),
    ("greater|larger than or equal to", Link::AT_LEAST),
    ("strictly? less|smaller|fewer than", Link::LESS),
    ("strictly? greater|larger|more than", Link::MORE),
    ("at most", Link::AT_MOST),
    ("no|not more|greater|larger than", Link::AT_MOST),
    ("at least", Link::AT_LEAST),
    ("no|not less|fewer|smaller than", Link::AT_LEAST),
    ("not equal to", Link::UNEQUAL),
    ("different from", Link::UNEQUAL),
    ("<=", Link::AT_MOST),
    (">=", Link::AT_LEAST),
    ("exactly? equal? to?", Link::EQUAL),
];

const SIGNS: [(&str, Link); 5] = [
    ("positive", Link::MORE),
    ("negative", Link::LESS),
    ("non -? negative", Link::AT_LEAST),
    ("non|not -? zero", Link::UNEQUAL),
    ("nonnegative", Link::AT_LEAST),
];

type TypeTest = fn(&Type) -> bool;

type Predicate<'a> = fn(&mut Parser<'a>, &[Subject]) -> Rules;

/// One rule about the place of each subject.
pub(super) fn about(subjects: &[Subject], mut rule: impl FnMut(&Place) -> Option<Rule>) -> Rules {
    subjects.iter().map(|subject| rule(subject.term.place()?)).collect()
}

impl<'a> Parser<'a> {
    /// A verb and what follows it, perhaps several times: "is sorted and contains distinct values".
    pub fn predicates(&mut self, subjects: &[Subject]) -> Rules {
        let verbs: [Predicate<'a>; 7] = [
            Parser::has_decimals,
            Parser::has_length,
            Parser::is,
            Parser::consists,
            Parser::lacks,
            Parser::has_end,
            Parser::other_verb,
        ];
        let mut after_is = false;
        let rules = self.series("and", |parser| {
            parser.says("will|must|should|shall? only|also|always|both|all?");
            parser.says("is|are guaranteed to");
            let continued = after_is;
            after_is |= parser.sees(|parser| parser.expect("is|are|be"));
            parser.first_predicate(&verbs, subjects).or_else(|| continued.then(|| parser.qualities(subjects))?)
        })?;
        Some(rules.concat())
    }

    fn first_predicate(&mut self, predicates: &[Predicate<'a>], subjects: &[Subject]) -> Rules {
        predicates.iter().find_map(|read| self.attempt(|parser| read(parser, subjects)))
    }

    fn is(&mut self, subjects: &[Subject]) -> Rules {
        self.expect("is|are|be|represents|represent|forms|form|describes|describe both|all|also|always?")?;
        self.qualities(subjects)
    }

    /// "an even integer in the range [1, 9]", "sorted in ascending order".
    pub fn qualities(&mut self, subjects: &[Subject]) -> Rules {
        let qualities: [Predicate<'a>; 12] = [
            Parser::distinct,
            Parser::sorted,
            Parser::permutation,
            Parser::structure,
            Parser::arithmetical,
            Parser::member,
            Parser::choice,
            Parser::within,
            Parser::kind,
            Parser::made_of,
            Parser::spelt,
            Parser::compared,
        ];
        let mut rules = self.first_predicate(&qualities, subjects)?;
        while let Some(more) =
            self.first_predicate(&qualities[..10], subjects).or_else(|| self.attempt(|parser| parser.limited(subjects)))
        {
            rules.extend(more);
        }
        Some(rules)
    }

    /// A noun that only repeats the type: "an integer", "a string".
    fn kind(&mut self, subjects: &[Subject]) -> Rules {
        self.says("a|an");
        let kinds: [(&str, TypeTest); 4] = [
            ("integer|integers", Type::is_integer),
            ("number|numbers", |ty| ty.is_integer() || *ty == Type::Double),
            ("string|strings", |ty| *ty == Type::String),
            ("array|arrays|sequence", |ty| matches!(ty, Type::List(_))),
        ];
        let fits = self.choose(&kinds)?;
        let type_of = |subject: &Subject| subject.term.place().map_or(Some(&Type::Int), |p| self.scope.type_of(p));
        subjects.iter().all(|subject| type_of(subject).is_some_and(fits)).then(Vec::new)
    }

    fn arithmetical(&mut self, subjects: &[Subject]) -> Rules {
        self.says("a|an");
        if let Some(link) = self.choose(&SIGNS) {
            return for_each(subjects, |subject| self.relate(&subject.term, link, &Term::Number(Expr::Int(0))));
        }
        if self.says("non|not -? empty") {
            let nonempty =
                |subject: &Subject| Some(compare(Expr::Int(1), Relation::AtMost, self.length(&subject.term)?));
            return subjects.iter().map(nonempty).collect();
        }
        let (divisor, remainder) = match self.choose(&[("even", 0), ("odd", 1)]) {
            Some(remainder) => (Expr::Int(2), remainder),
            None => (self.expect("divisible|multiple by|of").and_then(|()| self.number())?, 0),
        };
        subjects.iter().map(|s| Some(remainder_is(self.numeric(&s.term)?, divisor.clone(), remainder))).collect()
    }

    /// "in the range [a, b]", "between a and b", "from a to b": the two ends, with the link to the upper one.
    pub fn range(&mut self) -> Option<(Term, Term, Link)> {
        let introduced =
            self.says("in|∈|within|from|between|of the? inclusive? range? of|from|between?") || self.says("the range");
        let range = if self.eat("[") {
            let (low, high) = (self.term().filter(|_| self.says(",|.."))?, self.term()?);
            (low, high, self.choose(&[("]", Link::AT_MOST), (")", Link::LESS)])?)
        } else {
            (
                self.term().filter(|_| self.says(if introduced { "and|to|.." } else { "to" }))?,
                self.term()?,
                Link::AT_MOST,
            )
        };
        self.says_any(&["( both? inclusive )", ",? inclusive|inclusively"]);
        Some(range)
    }

    pub fn within(&mut self, subjects: &[Subject]) -> Rules {
        let (low, high, link) = self.range()?;
        for_each(subjects, |Subject { term, .. }| {
            Some([self.relate(&low, Link::AT_MOST, term)?, self.relate(term, link, &high)?].concat())
        })
    }

    pub fn compared(&mut self, subjects: &[Subject]) -> Rules {
        let link = self.choose(&COMPARISONS)?;
        // "The number of nodes is n" defines n, but "n is prime" defines nothing.
        let is_count = subjects.iter().all(|subject| subject.term.place().is_none());
        let may_define = is_count && self.sees(|parser| parser.word().filter(|word| word.len() <= 2));
        let other = self.term().filter(|other| may_define || self.is_known(other))?;
        for_each(subjects, |subject| self.relate(&subject.term, link, &other))
    }

    /// "no greater than 9", "at least 1 and at most 9".
    fn limited(&mut self, subjects: &[Subject]) -> Rules {
        let limit = |parser: &mut Self| {
            parser
                .sees(|parser| parser.expect("at|no|not|less|smaller|fewer|greater|larger|more|strictly"))
                .then(|| parser.compared(subjects))?
        };
        Some(self.series("and|but", limit)?.concat())
    }

    /// "either 0 or 1", "one of ['a', 'b']", "-1 or in the range [1, n]".
    fn choice(&mut self, subjects: &[Subject]) -> Rules {
        self.says("equal to");
        let is_set = self
            .says_any(&["either? one of? the? following? characters|values|strings? :? [|{|(?", "in|∈ the? set? {"]);
        self.says("either");
        let options = self.series("or|and", |parser| parser.term().filter(|term| term.place().is_none()))?;
        if is_set {
            self.says("]|}|)");
        }
        if self.says(",? or") {
            return self.or_range(subjects, &options);
        }
        (is_set || options.len() > 1).then_some(())?;
        if let [Subject { term: length @ Term::Number(_), .. }] = subjects
            && options.iter().all(|option| matches!(option, Term::Number(Expr::Int(_))))
        {
            return Some(vec![Rule::Either(for_each(&options, |option| self.relate(length, Link::EQUAL, option))?)]);
        }
        about(subjects, |place| {
            let values = options.iter().map(|option| self.literal(option, place)).collect::<Option<_>>()?;
            Some(Rule::OneOf(place.clone(), values))
        })
    }

    fn or_range(&mut self, subjects: &[Subject], options: &[Term]) -> Rules {
        let [subject] = subjects else { return None };
        let exceptions = for_each(options, |option| self.relate(&subject.term, Link::EQUAL, option))?;
        self.attempt(|parser| parser.kind(subjects));
        let bounds = self.within(subjects)?;
        Some(bounds.into_iter().map(|bound| Rule::Either([&exceptions[..], &[bound]].concat())).collect())
    }

    fn other_verb(&mut self, subjects: &[Subject]) -> Rules {
        if self.says("does|do? not exceed") {
            let limit = self.term()?;
            return for_each(subjects, |subject| self.relate(&subject.term, Link::AT_MOST, &limit));
        }
        if self.eat("divides") {
            let multiple = self.number()?;
            return subjects.iter().map(|s| Some(remainder_is(multiple.clone(), self.numeric(&s.term)?, 0))).collect();
        }
        if self.says("appears|appear|exists|exist|occurs|occur") {
            self.says("at least once");
            return self.member(subjects);
        }
        (self.says("equals|equal|== to?") || self.sees(|parser| parser.expect("∈"))).then_some(())?;
        self.first_predicate(&[Parser::member, Parser::choice, Parser::within, Parser::compared], subjects)
    }

    /// "have the same length", "has an even length", "has between 1 and 9 nodes".
    fn has_length(&mut self, subjects: &[Subject]) -> Rules {
        let lengths = subjects.iter().map(|s| self.length(&s.term)).collect::<Option<Vec<_>>>()?;
        if self.says("has|have|are all? of? the? same|equal length|lengths|size") {
            return all_equal(lengths);
        }
        let lengths: Vec<Subject> = lengths.into_iter().map(|n| Subject { term: n.into(), items_of: None }).collect();
        self.expect("has|have|contains|contain")?;
        if let Some(parity) = self.attempt(|parser| parser.arithmetical(&lengths).filter(|_| parser.eat("length"))) {
            return Some(parity);
        }
        let is_length = self.says("a? length|lengths of?");
        let counts: [Predicate<'a>; 3] = [Parser::within, Parser::limited, Parser::compared];
        let of_cells = self.attempt(|parser| {
            let cells = subjects.iter().map(|grid| parser.cells(grid)).collect::<Option<Vec<_>>>()?;
            parser.first_predicate(&counts, &cells).filter(|_| parser.says("cells|cell"))
        });
        of_cells.or_else(|| {
            let rules = self.first_predicate(&counts, &lengths)?;
            let is_text = subjects
                .iter()
                .all(|s| s.term.place().and_then(|place| self.scope.type_of(place)) == Some(&Type::String));
            (is_length || self.says("nodes|node|elements|element|items") || is_text && self.says("characters"))
                .then_some(rules)
        })
    }

    fn cells(&self, grid: &Subject) -> Option<Subject> {
        let rows = grid.term.place()?;
        let [height, width] = [rows.clone(), rows.at(Index::At(0))].map(|list| self.length(&Term::Place(list)));
        Some(Subject { term: binary(height?, Operator::Multiply, width?).into(), items_of: None })
    }
}

pub(super) fn all_equal(exprs: Vec<Expr>) -> Rules {
    let first = super::finish::first_of_each(exprs.first()?.clone());
    let rules: Vec<Rule> =
        exprs.into_iter().filter(|e| *e != first).map(|e| compare(first.clone(), Relation::Equal, e)).collect();
    (!rules.is_empty()).then_some(rules)
}
