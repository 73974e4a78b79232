//! Whole lines: clauses, what joins them, and the sentences that have a form of their own.

use super::arithmetic::Term;
use super::chain::Link;
use super::parser::{Parser, Reader, Rules, for_each};
use super::predicate::{about, all_equal};
use super::scope::only;
use super::subject::{NOUNS, Noun, Subject};
use crate::Signature;
use crate::constraint::{Expr, Graph, Index, Place, Relation, Rule};
use crate::text::same_name;

const PREAMBLES: [&str; 4] = [
    "it is? guaranteed that?",
    "the? input|inputs|tests|test|testcases cases|data? is|are|will be? generated such|so? that",
    "you may|can assume that?",
    "note that|:",
];

/// Sentences that allow something or speak of the answer, and so restrict no input.
const REMARKS: [&str; 5] = [
    "there may|can|could|might be multiple|duplicate|duplicates|repeated|parallel",
    "the? given? graph may|can|could|might not? be|contain|have",
    "answers|answer within",
    "please? do not use",
    "follow -? up",
];

impl<'a> Parser<'a> {
    pub fn line(&mut self) -> Rules {
        if self.says_any(&REMARKS) {
            return self.rest_of_remark();
        }
        let mut rules = Vec::new();
        loop {
            self.says_any(&PREAMBLES);
            rules.extend(self.conditional()?);
            self.attempt(|parser| {
                parser.expect("(").and_then(|()| parser.number()).and_then(|_| parser.expect("- indexed )"))
            });
            let is_joined = self.says_any(&[".|;|, and?", "and|&&"]);
            if self.tokens.is_empty() || !is_joined {
                return Some(rules);
            }
        }
    }

    fn rest_of_remark(&mut self) -> Rules {
        while !self.tokens.is_empty() {
            if self.says("but|only|no|never|most|least|however|except") || self.eat(".") && !self.tokens.is_empty() {
                return None;
            }
            self.tokens.split_off_first();
        }
        Some(Vec::new())
    }

    /// A clause, perhaps with a condition or alternatives.
    fn conditional(&mut self) -> Rules {
        if let Some(premises) = self.attempt(Parser::condition) {
            self.says(",|:? then?");
            return implied(premises, self.clause()?);
        }
        let says_either = self.eat("either");
        let rules = self.clause()?;
        if let Some(premises) = self.attempt(|parser| parser.expect(",? (?").and_then(|()| parser.condition())) {
            self.eat(")");
            return implied(premises, rules);
        }
        let mut alternatives = vec![rules];
        while self.says(",? or") || self.eat("||") {
            alternatives.push(self.clause()?);
        }
        match &alternatives[..] {
            [_] => alternatives.pop().filter(|_| !says_either),
            // "a or (b and c)" is "(a or b) and (a or c)".
            [first, second] if first.len() * second.len() <= 4 => {
                for_each(first, |a| Some(second.iter().map(|b| Rule::Either(vec![a.clone(), b.clone()])).collect()))
            }
            _ => Some(vec![Rule::Either(alternatives.into_iter().map(only).collect::<Option<_>>()?)]),
        }
    }

    /// "for all i", "for 0 < i < n", "if x > 0".
    fn condition(&mut self) -> Rules {
        self.expect("for|if|when|where all|each|every|any? valid?")?;
        let names_indices = self.attempt(|parser| {
            parser.series("and", |parser| parser.expect("i|j"))?;
            (!parser.sees(|parser| parser.expect("<|<=|>|>=|==|!=|is|%|+|-")))
                .then(|| parser.says("such? that|where|with"))
        });
        match names_indices {
            Some(false) => Some(Vec::new()),
            _ => self.first_of(&[Parser::chain, Parser::description]),
        }
    }

    fn clause(&mut self) -> Rules {
        let forms: [Reader<'a, Vec<Rule>>; 10] = [
            Parser::tuple_rules,
            Parser::chain,
            Parser::calls,
            Parser::single_spaces,
            Parser::graph_has,
            Parser::graph_is,
            Parser::nodes_have,
            Parser::none_repeats,
            Parser::are_equal,
            Parser::description,
        ];
        forms.iter().find_map(|read| self.attempt(|parser| read(parser).filter(|_| parser.at_end_of_clause())))
    }

    fn at_end_of_clause(&mut self) -> bool {
        self.tokens.is_empty()
            || self.sees(|p| (p.says(".|,|;|(|)|and|or|&&|for|if|when|where") || p.eat("||")).then_some(()))
    }

    fn description(&mut self) -> Rules {
        let subjects = self.subjects()?;
        self.predicates(&subjects)
    }

    /// "All words[i].length are equal."
    fn are_equal(&mut self) -> Rules {
        let subjects = self.subjects().filter(|_| self.says("are all? the? equal|same"))?;
        all_equal(subjects.iter().map(|subject| self.numeric(&subject.term)).collect::<Option<_>>()?)
    }

    /// "Each node has a unique value."
    fn nodes_have(&mut self) -> Rules {
        self.expect("each|every|all the? node|nodes")?;
        let lists = if self.says("in|of") { self.linked()? } else { vec![only(self.scope.linked(None))?] };
        self.expect("has|have a? unique|distinct value|values")?;
        Some(lists.iter().map(|nodes| Rule::Distinct(nodes.each())).collect())
    }

    /// "There are no duplicates in nums", "No two points are the same".
    fn none_repeats(&mut self) -> Rules {
        if self.says("no two") {
            let subject = only(self.subjects()?).filter(|_| self.says("are|will be? the? same|equal|identical"))?;
            return self.no_repeats(&subject).map(|rule| vec![rule]);
        }
        self.expect("there are|is|will be? no duplicate|duplicates|repeated")?;
        let noun = self.choose(&NOUNS).unwrap_or(Noun::Items);
        let lists = match self.says("in|on|of") {
            true => self.subjects()?,
            false => vec![only(self.scope.parameters_of(|ty| ty.item().is_some()))?.into()],
        };
        about(&[only(lists)?], |list| self.no_repeats(&self.items(noun, list.clone())?))
    }

    /// "There are no self-loops or repeated edges."
    fn graph_has(&mut self) -> Rules {
        let openings = [
            "there are|is|will be? no",
            "the? given? graph has|contains no",
            "the? given? graph does not have|contain any?",
            "no",
        ];
        self.says_any(&openings).then_some(())?;
        let edges = self.scope.edges()?;
        let rules = self.series("and|or|nor", |parser| {
            parser.says("no");
            if parser.says("self -? loops|loop|edges") {
                let [from, to] = [0, 1].map(|end| Expr::Value(edges.each().at(Index::At(end))));
                return Some(Rule::Compare(from, Relation::Unequal, to));
            }
            parser.expect("repeated|duplicate|duplicated|multiple|parallel edges|edge|roads|connections|highways")?;
            Some(Rule::Edges(edges.clone(), Graph::NoRepeats))
        })?;
        self.says("in the graph");
        Some(rules)
    }

    /// "The given input represents a valid tree."
    fn graph_is(&mut self) -> Rules {
        self.expect("the? given? input|graph|edges graph? is|are|represents|represent|forms|form")?;
        self.says("guaranteed to be");
        self.structure(&[Subject::from(self.scope.edges()?)])
    }

    /// "At most 1000 calls will be made to get and put."
    fn calls(&mut self) -> Rules {
        let Signature::Design(design) = self.scope.signature else { return None };
        self.says("there will|are be?");
        let limit = self.expect("at most").and_then(|()| self.term())?;
        self.expect("total? calls|operations")?;
        let skip_total = |parser: &mut Self| parser.says_any(&[",? in total ,?", "combined|altogether|overall"]);
        skip_total(self);
        self.says("will|are be? made|done|performed");
        skip_total(self);
        let method = |parser: &mut Self| {
            let name = parser.word()?;
            parser.says("( )");
            design.methods.iter().position(|method| same_name(&method.name, name)).map(|position| position + 1)
        };
        let mut each = false;
        let mut methods: Vec<usize> = (1..=design.methods.len()).collect();
        if self.says("to|for|of") && !self.says("all the? functions|methods") {
            each = self.says("each of?");
            self.says("the? function|functions|method|methods?");
            methods = self.series("and|or", method)?;
        }
        each |= self.eat("each");
        skip_total(self);
        let groups = if each { methods.into_iter().map(|method| vec![method]).collect() } else { vec![methods] };
        for_each(groups, |group| self.relate(&Term::Number(Expr::Calls(group)), Link::AT_MOST, &limit))
    }
}

/// `rules`, each demanded only where all the `premises` hold.
fn implied(premises: Vec<Rule>, rules: Vec<Rule>) -> Rules {
    if let (
        [Rule::Compare(Expr::Index(_), Relation::Unequal | Relation::Less, Expr::Index(_))],
        [Rule::Compare(Expr::Value(a), Relation::Unequal, Expr::Value(b))],
    ) = (&premises[..], &rules[..])
        && is_same_list(a, b)
    {
        return Some(vec![Rule::Distinct(a.clone())]);
    }
    // `0 <= i` says nothing, and only hides the rule from a generator.
    let premises: Vec<Rule> = premises
        .into_iter()
        .filter(|premise| !matches!(premise, Rule::Compare(Expr::Int(0), Relation::AtMost, Expr::Index(_))))
        .collect();
    let demand = |rule: Rule| {
        let is_pointwise = premises.is_empty() || matches!(rule, Rule::Compare(..) | Rule::OneOf(..));
        is_pointwise
            .then(|| premises.iter().fold(rule, |rule, premise| Rule::Implies(premise.clone().into(), rule.into())))
    };
    rules.into_iter().map(demand).collect()
}

fn is_same_list(a: &Place, b: &Place) -> bool {
    a.parameter == b.parameter
        && matches!((&a.indices[..], &b.indices[..]), ([Index::Free(i, 0)], [Index::Free(j, 0)]) if i != j)
}
