//! Qualities that a page gives its input in passing: "you are given a tree", "N distinct integers".
//!
//! A word alone does not show what it is said of, so the samples decide.

use super::{Lines, Reader};
use crate::statement::contest::format::Field;
use crate::statement::contest::phrase::phrase;

impl<'a> Reader<'a> {
    /// Tells whether all that `sentence` clearly says of the input could be added.
    pub(super) fn read_qualities(&mut self, sentence: &str, is_of_input: bool) -> bool {
        let is_given =
            phrase!(r"(?i)\b(?:given|we have|you have|there (?:is|are)|has|contains?|describe\w*|follows?)\b")
                .is_match(sentence)
                && !phrase!(r"(?i)\b(?:find|how many|determine|construct|whether|print|count|if)\b").is_match(sentence);
        let has = |words: &regex::Regex| words.is_match(sentence);
        let has_edges = || self.shape.fields.iter().filter(|field| field.is_column_of_integers()).count() > 1;
        let mut qualities: Vec<(Lines, bool)> = Vec::new();
        let has_a_tree = self.lines.iter().any(|line| line.contains("is a tree"));
        if has(phrase!(r"\btrees?\b|N-1 (?:\w+ )?(?:roads|edges|bridges)")) && !has_a_tree {
            let has_short_list =
                self.shape.fields.iter().any(|field| field.count().is_some_and(|it| it.ends_with("-1")));
            let has_parents = self.page.description.iter().any(|it| it.contains("parent"));
            let is_clear = is_given && has(phrase!(r"\ba (?:\w+ )?tree")) && (has_short_list || has_parents);
            qualities.push((self.tree().filter(|_| has_short_list || is_given), is_clear));
        }
        if has(phrase!(r"graph")) && !has_a_tree && has_edges() && !has(phrase!(r"not necessarily|may|might")) {
            if has(phrase!(r"\bsimple,? (?:\w+,? ){0,3}graph")) {
                qualities.push((self.simple().filter(|_| is_given), is_given));
            }
            if has(phrase!(r"\bconnected,? (?:\w+,? ){0,3}graph")) {
                qualities.push((self.connected().filter(|_| is_given && !sentence.contains("strongly")), is_given));
            }
            if has(phrase!(r"acyclic|DAG")) && is_given {
                qualities.push((self.of_a_graph("the graph is acyclic"), true));
            }
        }
        if has(phrase!(
            r"\b(?:no|without|not (?:contain|have)|neither)\b[\w ,-]*\b(?:self[ -]?loops?
              |(?:multiple|multi|parallel|double)[ -]?edges)"
        )) && has_edges()
            && !has_a_tree
        {
            qualities.push((self.simple().or_else(|| self.without_loops()).or_else(|| self.without_repeats()), false));
        }
        if has(phrase!(
            r"(?:travel|reach|get|go|move)\w* (?:between|from) (?:any|every|each)|reachable from (?:any|every|each)"
        )) && !has(phrase!(r"\b(?:[Ff]ind|[Dd]etermine|so that|if|wants?|such that|[Hh]ow many)\b"))
            && has_edges()
            && !has_a_tree
        {
            qualities.push((self.connected().filter(|_| !self.is_directed()), false));
        }
        if has(phrase!(r"perm\w?ation|permutation")) {
            let is_clear = has(phrase!(r"(?i)(?:given|have|has|contains)(?: is| are)? (?:a |two |the )?permutation"));
            let is_known = self.lines.iter().any(|line| line.contains("permutation"));
            qualities.push((self.of_lists(sentence, &|list| self.permutation(list)), is_clear && !is_known));
        }
        if has(phrase!(
            r"\b(?:\w\b|are|all|have|has|at|with|pairwise) (?:distinct|different|unique)\b|[Nn]o two [\w ]*the same"
        )) {
            let distinct = |list: &Field| self.fit_one(format!("All the values of {} are distinct", list.name));
            let is_of_points = has(phrase!(r"points|coordinates|positions|pairs|same (?:position|place|point|square)"));
            let named = Some(sentence).filter(|it| {
                !self.named_lists(it).is_empty() || !is_of_points && has(phrase!(r"\b[NnMm] (?:pairwise )?di|contains"))
            });
            let lines = named
                .and_then(|it| self.of_lists(it, &distinct))
                .or_else(|| self.distinct_points().filter(|_| is_of_points));
            let is_clear = is_of_input && !has(phrase!(r"^Print|number of|two (?:distinct|different)"));
            qualities.push((
                lines.filter(|_| !has(phrase!(r"(?i)how many|number of|choose|such that")) || is_clear),
                is_clear,
            ));
        }
        if has(phrase!(r"\b(?:two|2) (?:distinct|different) "))
            && has(phrase!(r"connect|between|line"))
            && has_edges()
            && is_given | has(phrase!(r"\bconnects\b"))
        {
            qualities.push((self.without_loops(), false));
        }
        if is_given && has(phrase!(r"\bsorted\b|(?:creasing|scending|chronological) (?:order|sequence|array)")) {
            let orders = ["increasing", "non-decreasing", "decreasing", "non-increasing"].into_iter();
            let is_strict = has(phrase!(r"strictly|(?:^|[^-])(?:in|de)creasing"));
            let orders: Vec<&str> = orders.filter(|order| is_strict || order.starts_with("non")).collect();
            let sorted = |list: &Field| {
                orders.iter().find_map(|order| self.fit_one(format!("{} is sorted in {order} order", list.name)))
            };
            qualities.push((self.of_lists(sentence, &sorted), is_of_input));
        }
        let unmet = qualities
            .into_iter()
            .filter(|(lines, is_clear)| !self.infer(lines.clone(), "the description") && *is_clear);
        unmet.count() == 0
    }

    fn permutation(&self, list: &Field) -> Lines {
        let count = list.count()?;
        let ranges = [format!("1 to {count}"), format!("0 to {count} - 1")];
        ranges.iter().find_map(|range| self.fit_one(format!("{} is a permutation of {range}", list.name)))
    }

    fn named_lists(&self, sentence: &str) -> Vec<&'a Field> {
        let is_named = |field: &&Field| {
            let mut words = sentence.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.any(|word| word.strip_suffix('_').or(Some(word).filter(|it| *it != "a")) == Some(&field.stem))
        };
        self.shape.fields.iter().filter(|field| field.depth() == 1).filter(is_named).collect()
    }

    /// What `quality` comes to for each list that the sentence names, or for any if it names none.
    fn of_lists(&self, sentence: &str, quality: &dyn Fn(&Field) -> Lines) -> Lines {
        let mut lists = self.named_lists(sentence);
        if lists.is_empty() {
            lists = self.shape.fields.iter().filter(|field| field.depth() == 1).collect();
        }
        let lines: Vec<String> = lists.into_iter().take(4).filter_map(quality).flatten().collect();
        (!lines.is_empty()).then_some(lines)
    }
}
