//! Sentences that have a form of their own, about graphs, repeats and calls.

use super::arithmetic::Term;
use super::chain::Link;
use super::parser::{Parser, Rules, for_each};
use super::predicate::{about, all_equal};
use super::scope::only;
use super::subject::{NOUNS, Noun, Subject};
use crate::Signature;
use crate::constraint::{Expr, Graph, Index, Relation, Rule};
use crate::text::same_name;

impl Parser<'_> {
    /// "All words[i].length are equal."
    pub fn are_equal(&mut self) -> Rules {
        let subjects = self.subjects().filter(|_| self.says("are all? the? equal|same"))?;
        all_equal(subjects.iter().map(|subject| self.numeric(&subject.term)).collect::<Option<_>>()?)
    }

    /// "Each node has a unique value."
    pub fn nodes_have(&mut self) -> Rules {
        self.expect("each|every|all the? node|nodes")?;
        let lists = if self.says("in|of") { self.linked()? } else { vec![only(self.scope.linked(None))?] };
        self.expect("has|have a? unique|distinct value|values")?;
        let values: Vec<Subject> = lists.iter().map(|nodes| nodes.each().into()).collect();
        let bounds = self.attempt(|parser| parser.within(&values)).unwrap_or_default();
        Some([about(&values, |value| Some(Rule::Distinct(value.clone())))?, bounds].concat())
    }

    /// "There are no duplicates in nums", "No two points are the same".
    pub fn none_repeats(&mut self) -> Rules {
        if self.says("no two") {
            let column = self.attempt(|parser| {
                parser.word().and_then(|_| parser.expect("have|share the same"))?;
                parser.term()?.place().filter(|column| column.indices.len() == 2).cloned().map(Subject::from)
            });
            let subject = column
                .or_else(|| only(self.subjects()?).filter(|_| self.says("are|will be? the? same|equal|identical")))?;
            return self.no_repeats(&subject).map(|rule| vec![rule]);
        }
        if self.eat("no") {
            let once = ["appears|occurs twice", "appears|occurs more than once", "is repeated"];
            let noun = self.choose(&NOUNS)?;
            let is_said = self.says_any(&once);
            let list = self.expect("in|of").and_then(|()| self.term()).filter(|_| is_said || self.says_any(&once))?;
            return self.no_repeats(&self.items(noun, list.place()?.clone())?).map(|rule| vec![rule]);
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
    pub fn graph_has(&mut self) -> Rules {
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

    /// "There is at most one edge between any two nodes."
    pub fn one_edge_at_most(&mut self) -> Rules {
        if !self.says_any(&["no edge is repeated", "no edge appears|occurs twice"]) {
            let forms = [
                "there is at most one edge|road between|connecting any|every|each two|pair of? nodes|vertices|cities|intersections",
                "each|every pair of nodes|vertices|cities has at most one edge|road connecting|between them",
            ];
            self.says_any(&forms).then_some(())?;
        }
        Some(vec![Rule::Edges(self.scope.edges()?, Graph::NoRepeats)])
    }

    /// "All the pairs (ui, vi) are unique."
    pub fn distinct_columns(&mut self) -> Rules {
        let (list, count) = self.columns().filter(|_| self.says("are pairwise? unique|distinct|different"))?;
        match count {
            _ if count == self.scope.columns(&list) => Some(vec![Rule::Distinct(list.each())]),
            2 => Some(vec![Rule::Edges(list, Graph::NoRepeats)]),
            _ => None,
        }
    }

    /// "The given input represents a valid tree."
    pub fn graph_is(&mut self) -> Rules {
        self.expect("the? given? input|graph|edges graph? is|are|represents|represent|forms|form")?;
        self.says("guaranteed to be");
        self.structure(&[Subject::from(self.scope.edges()?)])
    }

    /// "There are between 1 and 100 nodes in the tree."
    pub fn there_are_nodes(&mut self) -> Rules {
        self.expect("there are")?;
        let count = self.tokens;
        self.attempt(Parser::range)
            .map(drop)
            .or_else(|| self.expect("at most|least").and_then(|()| self.term()).map(drop))?;
        let lists = self.expect("nodes in").and_then(|()| self.linked())?;
        let lengths: Vec<Subject> =
            lists.into_iter().map(|list| Subject { term: Expr::Length(list).into(), items_of: None }).collect();
        let mut again = Parser::new(count, self.scope, self.meaning);
        again.attempt(|parser| parser.within(&lengths)).or_else(|| again.compared(&lengths))
    }

    /// "At most 1000 calls will be made to get and put."
    pub fn calls(&mut self) -> Rules {
        let Signature::Design(design) = self.scope.signature else { return None };
        self.says("there will|are be?");
        let limit = self.expect("at most ,?").and_then(|()| self.term())?;
        self.expect("total? calls|operations total?")?;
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
