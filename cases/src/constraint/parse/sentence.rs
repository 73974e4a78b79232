//! Whole lines: clauses, their conditions, and what joins them.

use super::finish::shift_indices;
use super::parser::{Parser, Reader, Rules, for_each};
use super::scope::only;
use super::variant::is_type_test;
use crate::constraint::{Expr, Index, Relation, Rule};

const PREAMBLES: [&str; 4] = [
    "it is? guaranteed that?",
    "the? input|inputs|tests|test|testcases cases|data? is|are|will be? generated such|so? that",
    "you may|can assume that?",
    "note that|:",
];

/// Sentences that allow something or speak of the answer, and so restrict no input.
const REMARKS: [&str; 6] = [
    "there may|can|could|might be multiple|duplicate|duplicates|repeated|parallel",
    "the? given? graph may|can|could|might be|contain|have",
    "the? given? graph may|might not be connected",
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
            self.attempt(Parser::aside);
            let is_joined = self.says_any(&[".|;|, and?", "and|&&"]);
            if self.tokens.is_empty() || !is_joined {
                return Some(rules);
            }
        }
    }

    /// A bracket that adds nothing: "(0-indexed)", or "(i.e., …)", which says the same again.
    fn aside(&mut self) -> Option<()> {
        self.expect(".? (")?;
        if !self.says("i . e") {
            return self.number().and_then(|_| self.expect("- indexed )"));
        }
        while !self.eat(")") {
            self.tokens.split_off_first()?;
        }
        Some(())
    }

    fn rest_of_remark(&mut self) -> Rules {
        while !self.tokens.is_empty() {
            if self.says("but|only|no|not|never|most|least|however|except") || self.eat(".") && !self.tokens.is_empty()
            {
                return None;
            }
            self.tokens.split_off_first();
        }
        Some(Vec::new())
    }

    /// A clause, perhaps with a condition or alternatives.
    fn conditional(&mut self) -> Rules {
        if let Some(premises) = self.first_of(&[Parser::type_condition, Parser::condition]) {
            self.says(",|:? then?");
            let clauses =
                if is_type_test(&premises) { self.series("and", Parser::clause)? } else { vec![self.clause()?] };
            return implied(premises, clauses.concat());
        }
        if let Some(rules) = self.attempt(|parser| parser.variant_rules().filter(|_| parser.at_end_of_clause())) {
            return Some(rules);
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
        if self.says("for each|every|all node|nodes in|of the? linked? list|tree?") {
            self.says("and? the? binary? tree|trees?");
            return Some(Vec::new());
        }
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
        let forms: [Reader<'a, Vec<Rule>>; 16] = [
            Parser::form,
            Parser::tuple_rules,
            Parser::chain,
            Parser::calls,
            Parser::single_spaces,
            Parser::graph_has,
            Parser::graph_is,
            Parser::one_edge_at_most,
            Parser::distinct_columns,
            Parser::nodes_have,
            Parser::there_are_nodes,
            Parser::there_are_decimals,
            Parser::allowance,
            Parser::none_repeats,
            Parser::are_equal,
            Parser::description,
        ];
        forms.iter().find_map(|read| self.attempt(|parser| read(parser).filter(|_| parser.at_end_of_clause())))
    }

    pub fn at_end_of_clause(&mut self) -> bool {
        // In `x == 0 or 1` the clause goes on.
        let ends_with_option = |parser: &mut Self| {
            parser.expect("or").and_then(|()| parser.term())?;
            (parser.tokens.is_empty() || parser.says(".|,|or")).then_some(())
        };
        if self.sees(ends_with_option) {
            return false;
        }
        self.tokens.is_empty()
            || self.sees(|p| (p.says(".|,|;|(|)|and|or|&&|for|if|when|where") || p.eat("||")).then_some(()))
    }

    /// "nums may contain duplicates", which rules out nothing.
    fn allowance(&mut self) -> Rules {
        self.subjects().and_then(|_| self.expect("may|can|could|might"))?;
        let allowed = [
            "repeat",
            "be empty|negative|equal|repeated",
            "contain|have duplicates|duplicate|repeated values|elements?",
        ];
        self.says_any(&allowed).then(Vec::new)
    }

    fn description(&mut self) -> Rules {
        let subjects = self.subjects()?;
        self.predicates(&subjects)
    }
}

/// `rules`, each demanded only where all the `premises` hold.
fn implied(premises: Vec<Rule>, rules: Vec<Rule>) -> Rules {
    if let [rule] = &rules[..]
        && let Some(rule) = of_all_pairs(&premises, rule)
    {
        return Some(vec![rule]);
    }
    // `0 <= i` says nothing, and only hides the rule from a generator.
    let premises: Vec<Rule> = premises
        .into_iter()
        .filter(|premise| !matches!(premise, Rule::Compare(Expr::Int(0), Relation::AtMost, Expr::Index(_))))
        .collect();
    let demand = |rule: Rule| {
        let is_pointwise = premises.is_empty() || matches!(rule, Rule::Compare(..) | Rule::OneOf(..) | Rule::Either(_));
        is_pointwise
            .then(|| premises.iter().fold(rule, |rule, premise| Rule::Implies(premise.clone().into(), rule.into())))
    };
    rules.into_iter().map(demand).collect()
}

/// What `a[i] < a[j] for 0 <= i < j < n` and its like say of the whole list.
fn of_all_pairs(premises: &[Rule], rule: &Rule) -> Option<Rule> {
    let is_end = |expr: &Expr| !matches!(expr, Expr::Index(_)) && expr.open_places().is_empty();
    let is_range = |premise: &&Rule| match premise {
        Rule::Compare(Expr::Int(0 | 1), Relation::AtMost, Expr::Index(_)) => true,
        Rule::Compare(Expr::Index(_), Relation::Less | Relation::AtMost, end) => {
            is_end(end) && !matches!(end, Expr::Int(_))
        }
        _ => false,
    };
    let pairing: Vec<&Rule> = premises.iter().filter(|premise| !is_range(premise)).collect();
    let Rule::Compare(left, relation, right) = rule else { return None };
    let ((Expr::Value(a), Expr::Value(b)) | (Expr::Length(a), Expr::Length(b))) = (left, right) else { return None };
    let ([Index::Free(i, 0), column @ ..], [Index::Free(j, 0), other @ ..]) = (&a.indices[..], &b.indices[..]) else {
        return None;
    };
    (a.parameter == b.parameter && i != j && column == other && a.free_indices().count() == 1).then_some(())?;
    let next = || shift_indices(left.clone(), 1);
    match (&pairing[..], relation) {
        ([], Relation::Equal) => Some(rule.clone()),
        ([Rule::Compare(Expr::Index(_), Relation::Unequal | Relation::Less, Expr::Index(_))], Relation::Unequal) => {
            matches!(left, Expr::Value(_)).then(|| Rule::Distinct(a.clone()))
        }
        ([Rule::Compare(Expr::Index(first), Relation::Less, Expr::Index(_))], Relation::Less | Relation::AtMost) => {
            let (low, high) = if first == i { (left.clone(), next()?) } else { (next()?, left.clone()) };
            Some(Rule::Compare(low, *relation, high))
        }
        _ => None,
    }
}
