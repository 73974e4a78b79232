//! Which parameter holds the graph, and in what way.

use crate::constraint::{Expr, Graph, Place, Relation, Rule};
use crate::statement::hints::Clue;
use crate::text::pattern;
use crate::{Parameter, Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Edges,
    Neighbours,
    Matrix,
    Parents,
}

/// A parameter of the function, or of a design problem's constructor.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub name: &'a str,
    pub ty: &'a Type,
    position: usize,
    clue: &'a Clue<'a>,
}

pub fn arguments<'a>(clue: &'a Clue, fits: impl Fn(&Type) -> bool) -> Vec<Argument<'a>> {
    let parameters = clue.signature.members().take(1).flat_map(|function| &function.parameters).enumerate();
    let argument = |(position, Parameter { name, ty }): (usize, &'a Parameter)| Argument { name, ty, position, clue };
    parameters.map(argument).filter(|argument| fits(argument.ty)).collect()
}

/// The one of `candidates` that the clause names, or else the only one.
pub fn meant<'a>(mut candidates: Vec<Argument<'a>>) -> Option<Argument<'a>> {
    if candidates.iter().any(|it| it.is_named_in(it.clue.text)) {
        candidates.retain(|it| it.is_named_in(it.clue.text));
    }
    candidates.pop().filter(|_| candidates.is_empty())
}

/// The graph that the clause is about.
pub fn graph<'a>(clue: &'a Clue) -> Option<(Argument<'a>, Layout)> {
    let mut lists = arguments(clue, |ty| ty.depth() > 0);
    lists.retain(|list| list.layout().is_some());
    if lists.iter().any(|list| list.name.starts_with("edge")) {
        lists.retain(|list| list.name.starts_with("edge") || list.is_named_in(clue.text));
    }
    meant(lists).and_then(|list| Some((list, list.layout()?)))
}

pub fn is_sequence(ty: &Type) -> bool {
    ty.depth() == 1 && ty.leaf().is_integer()
}

impl<'a> Argument<'a> {
    pub fn is_named_in(&self, text: &str) -> bool {
        pattern!(r"\w+").find_iter(text).any(|word| word.as_str() == self.name)
    }

    /// Its items in each example.
    pub fn examples(&self) -> impl Iterator<Item = &'a [Value]> + use<'a> {
        let Argument { position, clue, .. } = *self;
        clue.cases.iter().filter_map(move |case| match clue.signature {
            crate::Signature::Function(_) => case.input.get(position)?.as_list(),
            crate::Signature::Design(design) => design.calls(&case.input).next()?.1.get(position)?.as_list(),
        })
    }

    fn layout(&self) -> Option<Layout> {
        let is_node =
            |value: &Value, count: usize| value.as_int().is_some_and(|node| (0..count as i64).contains(&node));
        if is_sequence(self.ty) {
            let has_one_root =
                |items: &[Value]| items.iter().filter(|item| !is_node(item, items.len())).eq([&Value::Int(-1)]);
            let is_likely = pattern!(r"(?i)par|manager|boss|prev|super").is_match(self.name)
                || self.is_described(pattern!(r"parent of|'s parent"));
            return (is_likely && self.examples().all(has_one_root)).then_some(Layout::Parents);
        }
        (self.ty.depth() == 2 && !pattern!(r"(?i)quer|guess|request").is_match(self.name)).then_some(())?;
        let rows = || self.examples().flat_map(|rows| rows.iter().filter_map(|row| Some((row.as_list()?, rows.len()))));
        let has_columns = self.clue.known.rules().any(|rule| match rule {
            Rule::Compare(Expr::Length(row), Relation::Equal, Expr::Int(2..=4))
            | Rule::Compare(Expr::Int(2..=4), Relation::Equal, Expr::Length(row)) => {
                self.owns(row) && row.indices.len() == 1
            }
            _ => false,
        });
        if has_columns || self.name.starts_with("edge") && rows().all(|(row, _)| matches!(row.len(), 2 | 3)) {
            let is_about_graph = pattern!(
                r"(?i)\b(?:graph|tree|edges?|nodes|vertices|network|roads?|flights?|cit(?:y|ies)|prerequisites?|(?:bi|uni)directional)\b"
            );
            let is_other = pattern!(r"(?i)point|coord|interval|cell|position|restrict").is_match(self.name);
            return (self.clue.page.says(is_about_graph) && !is_other).then_some(Layout::Edges);
        }
        let is_square = rows().all(|(row, count)| row.len() == count);
        if is_square && self.is_described(pattern!(r"\]\[\w\].*\b(?:connected|edge|friends|adjacen)|adjacency matrix"))
        {
            return Some(Layout::Matrix);
        }
        let is_likely = pattern!(r"(?i)graph|^adj|neighbo").is_match(self.name)
            || self.is_described(pattern!(r"adjacen|neighbo|\] (?:is a list of|lists) .*\bnodes"));
        let has_nodes = rows().all(|(row, count)| row.iter().all(|value| is_node(value, count)));
        (is_likely && has_nodes && !is_square).then_some(Layout::Neighbours)
    }

    /// Whether a sentence of the description names it and has these `words`.
    pub fn is_described(&self, words: &regex::Regex) -> bool {
        self.clue.page.description.iter().any(|sentence| self.is_named_in(sentence) && words.is_match(sentence))
    }

    fn owns(&self, place: &Place) -> bool {
        place.parameter == self.position && place.member.unwrap_or(0) == 0
    }

    /// Whether the lines so far say that these edges have this `form`.
    pub fn is_known_as(&self, form: Graph) -> bool {
        self.clue.known.rules().any(|rule| matches!(rule, Rule::Edges(list, it) if self.owns(list) && *it == form))
    }

    /// What the root of this parent array may be.
    pub fn roots(&self) -> Vec<&'a str> {
        let numbers = arguments(self.clue, Type::is_integer).into_iter().map(|number| number.name);
        let is_root = |name: &&str| {
            self.clue.page.description.iter().any(|it| it.contains(&format!("{}[{name}]", self.name)))
                || pattern!(r"(?i)root|head").is_match(name)
        };
        let named: Vec<&str> = numbers.filter(is_root).collect();
        if named.is_empty() { vec!["0"] } else { named }
    }

    /// Whether the nodes of this edge list are numbered from 0.
    pub fn has_node_0(&self) -> bool {
        let mut ends = self.examples().flatten().filter_map(Value::as_list).flat_map(|row| row.iter().take(2));
        ends.any(|end| *end == Value::Int(0)) || self.clue.page.says(pattern!(r"\b0 (?:to|through) \w+ ?- ?1"))
    }

    /// What the nodes of this edge list may be, as in "0 to n - 1".
    pub fn node_ranges(&self) -> Vec<String> {
        let lines: Vec<String> = self.clue.known.lines.iter().map(|line| line.text.clone()).collect();
        let mut counts: Vec<String> = vec!["n".into()];
        if Expr::parse("n", &lines, self.clue.signature).is_none() {
            let is_count = pattern!(r"^(?:[NV]|(?:num|total)\w+|\w*[cC]ount|nodes|vertices|cities)$");
            let numbers = arguments(self.clue, Type::is_integer).into_iter().filter(|it| is_count.is_match(it.name));
            counts = numbers.map(|number| number.name.to_owned()).collect();
        }
        if counts.is_empty() {
            counts = arguments(self.clue, is_sequence).iter().map(|list| format!("{}.length", list.name)).collect();
            counts.extend([format!("{}.length + 1", self.name), format!("{}.length", self.name)]);
        }
        let is_from_0 = self.has_node_0();
        let range = |count: String| match count.strip_suffix(" + 1") {
            _ if !is_from_0 => format!("1 to {count}"),
            Some(last) => format!("0 to {last}"),
            None => format!("0 to {count} - 1"),
        };
        counts.into_iter().map(range).collect()
    }
}
