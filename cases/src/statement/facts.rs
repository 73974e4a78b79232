//! Constraints that a page states only in its description, reworded as constraint lines.
//!
//! These are proposals: one is kept only if it is understood, says something new and fits the examples.

use crate::text::pattern;
use crate::{Parameter, Signature, Type};

/// Lines that stand or fall together.
type Fact = Vec<String>;

/// A longer sentence is not a description of the input.
const MAX_SENTENCE: usize = 600;

const MAX_FACTS: usize = 100;

pub(super) fn propose(description: &[String], signature: &Signature) -> Vec<Fact> {
    let lists: Vec<&Parameter> =
        signature.members().flat_map(|member| &member.parameters).filter(|p| p.ty.item().is_some()).collect();
    let sentences = || description.iter().filter(|sentence| sentence.len() <= MAX_SENTENCE);
    let mut facts: Vec<Fact> = sentences().flat_map(|sentence| tuples(sentence)).collect();
    for text in sentences().filter_map(|sentence| premise(sentence)) {
        let premise = Premise { text, lists: &lists, signature };
        facts.extend(premise.dimensions());
        facts.extend(premise.lengths());
        facts.extend(premise.clauses());
        facts.extend(premise.adjectives());
        facts.extend(premise.trees());
    }
    let grids = lists
        .iter()
        .filter(|list| is_table(list) && pattern!(r"^(?:grid|mat|matrix|board|image|maze)\d?$").is_match(&list.name));
    facts.extend(grids.map(|Parameter { name, .. }| vec![format!("{name}[i].length == {name}[0].length")]));
    facts.truncate(MAX_FACTS);
    facts
}

/// The part of a sentence that describes the input, before it turns to the task.
pub(super) fn premise(sentence: &str) -> Option<&str> {
    let task = pattern!(
        r"(?ix) \b(?: return | determine | find | check | count | compute | calculate | decide | if | whether | when | write
          | implement | design | your\ (?:task|goal) | you\ (?:can|may|must|need|want|should|have\ to|are\ (?:asked|allowed|tasked))
          | is\ (?:called|considered|defined|said) | we\ (?:call|define|say|want|can) | for\ example | (?:sort|merge|convert|make|construct|remove)\ (?:the|it|them|all|a) )\b"
    );
    let text = sentence[..task.find(sentence).map_or(sentence.len(), |task| task.start())]
        .trim_end_matches([' ', ',', '.', ':']);
    (!text.is_empty()).then_some(text)
}

/// Whether a premise hands something to the solver, rather than defining a term or telling a story.
pub(super) fn introduces(premise: &str) -> bool {
    pattern!(r"(?i)\b(?:given|you (?:get|have|receive)|there (?:is|are|exists))\b").is_match(premise)
}

fn is_table(list: &Parameter) -> bool {
    list.ty.item().and_then(Type::item).is_some()
}

/// `edges[i] = [ui, vi]`.
fn tuples(sentence: &str) -> Vec<Fact> {
    let tuple = pattern!(r"\b(\w+(?:\[[a-z]\])*) *(?:==?|is) *[\[(]([[:alpha:]]\w*(?:, *[[:alpha:]]\w*)+)[\])]");
    tuple.captures_iter(sentence).map(|found| vec![format!("{} = [{}]", &found[1], &found[2])]).collect()
}

struct Premise<'a> {
    text: &'a str,
    lists: &'a [&'a Parameter],
    signature: &'a Signature,
}

impl<'a> Premise<'a> {
    /// The lists and strings that `text` names, each with its offset.
    fn named(&self, text: &str) -> Vec<(usize, &'a Parameter)> {
        let list = |word: regex::Match| {
            let is_article =
                word.as_str() == "a" && !pattern!(r"^(?:$|[,\[]| (?:and|of|is)\b)").is_match(&text[word.end()..]);
            let list = self.lists.iter().find(|list| list.name == word.as_str() && !is_article)?;
            Some((word.start(), *list))
        };
        pattern!(r"\w+").find_iter(text).filter_map(list).collect()
    }

    fn is_parameter(&self, name: &str) -> bool {
        self.signature.members().flat_map(|member| &member.parameters).any(|parameter| parameter.name == name)
    }

    /// The lists that the phrase starting at `offset` is about: those named in it, or else the one just before it.
    fn described(&self, offset: usize) -> Vec<&'a Parameter> {
        let phrase = pattern!(r"^(?:[\w()-]+ ?){1,8}").find(&self.text[offset..]).map_or("", |phrase| phrase.as_str());
        let end = pattern!(r" (?:and (?:an?|two|the)|where|which|that|representing)\b")
            .find(phrase)
            .map_or(phrase.len(), |end| end.start());
        let mut lists: Vec<&Parameter> = self.named(&phrase[..end]).into_iter().map(|(_, list)| list).collect();
        let before = &self.text[..offset];
        if lists.is_empty() {
            let adjoins = |(at, list): &(usize, &Parameter)| {
                pattern!(r"^(?:,| is| are| of| with| an?| size| \w)* \(?$").is_match(&before[at + list.name.len()..])
            };
            lists.extend(self.named(before).pop().filter(adjoins).map(|(_, list)| list));
        }
        lists
    }

    /// "an m x n matrix".
    fn dimensions(&self) -> Vec<Fact> {
        let facts = |found: regex::Captures| {
            let (rows, columns) = (&found[1], &found[2]);
            let mut tables = self.described(found.get_match().start());
            let is_free = |size: &str| !self.is_parameter(size) && size.parse::<u32>().is_err();
            if tables.is_empty()
                && self.lists.iter().filter(|list| is_table(list)).count() == 1
                && is_free(rows)
                && is_free(columns)
            {
                tables = self.lists.to_vec();
            }
            let sizes = |Parameter { name, .. }: &Parameter| {
                vec![format!("{rows} == {name}.length"), format!("{columns} == {name}[i].length")]
            };
            tables.into_iter().filter(|list| is_table(list)).map(sizes).collect::<Vec<_>>()
        };
        pattern!(r"\b(\w+) (?:x|×|\*|by) (\w+)\b")
            .captures_iter(self.text)
            .filter(|found| found[1].len() <= 7 && !found[0].contains(" by ") || found[0].len() == 6)
            .flat_map(facts)
            .collect()
    }

    /// "of length n", "of n integers", "of the same length".
    fn lengths(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let length = pattern!(
            r"\b(?:(both|each|all) )?(?:of|with|having|ha(?:s|ve)) (?:an? |the same |equal )?(?:length|size) (?:of )?((?:\d \* )?\w+(?: [-+] \d)?)( x | \* | and \w+\b,? resp)?"
        );
        for found in length.captures_iter(self.text).filter(|found| {
            found.get(3).is_none() && found[2].split(' ').all(|word| word.len() == 1 || self.is_parameter(word))
        }) {
            let before = &self.text[..found.get_match().start()];
            let mut named = self.named(before);
            let is_shared = found.get(1).is_some() || pattern!(r"\b(?:arrays|strings)\b").is_match(before);
            // In "an array words of strings of length 2" the length is not the array's.
            let adjoins = named
                .last()
                .is_some_and(|(at, list)| before[at + list.name.len()..].trim_matches([' ', ',']).is_empty());
            let named = named.split_off(if is_shared { 0 } else { named.len().saturating_sub(1) });
            facts.extend(
                named
                    .iter()
                    .filter(|_| adjoins)
                    .map(|(_, list)| vec![format!("{}.length == {}", list.name, &found[2])]),
            );
        }
        for found in
            pattern!(r"\b(?:of|with|containing) (([a-z]) (?:[\w-]+ ){0,2}(?:integers|numbers|elements|strings))\b")
                .captures_iter(self.text)
        {
            let start = found.get(1).map_or(0, |phrase| phrase.start());
            facts.extend(
                self.described(start).iter().map(|list| vec![format!("{}.length == {}", list.name, &found[2])]),
            );
        }
        if introduces(self.text) && pattern!(r"\b(?:same|equal)[ -](?:length|size)").is_match(self.text) {
            let named = self.named(self.text);
            facts.extend(
                named.windows(2).map(|pair| vec![format!("{}.length == {}.length", pair[0].1.name, pair[1].1.name)]),
            );
        }
        facts
    }

    /// What follows a name, read as a sentence about it: "nums sorted in ascending order".
    fn clauses(&self) -> Vec<Fact> {
        let clause = |(start, list): (usize, &Parameter)| {
            let (before, rest) = (&self.text[..start], &self.text[start + list.name.len()..]);
            let end =
                pattern!(r",? (?:and (?:an?|two|the)|where|representing|which represents|denoting)\b|$").find(rest)?;
            let rest = pattern!(r"^,?(?: (?:that|which))?").replace(&rest[..end.start()], "");
            let has_verb = pattern!(r"^(?:\[\w\])* (?:is|are|consists|contains|has)\b").is_match(&rest);
            let is_subject = pattern!(r"(?i)(?:^|where |^the (?:\w+ )?|, and )$").is_match(before);
            let is_given = introduces(before) && !pattern!(r"\b(?:of|in|from|to) $").is_match(before);
            // "s contains a letter" does not say that it contains nothing else.
            let is_partial =
                pattern!(r"^ contain(?:s|ing)\b").is_match(&rest) && !pattern!(r"only|distinct|unique").is_match(&rest);
            let line = format!("{}{}{rest}", list.name, if has_verb { "" } else { " is" });
            ((is_given || is_subject && has_verb) && !is_partial && !rest.is_empty()).then(|| vec![line])
        };
        self.named(self.text).into_iter().filter_map(clause).collect()
    }

    /// "a sorted array nums", "distinct integers nums", "a binary string s".
    fn adjectives(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for found in pattern!(r"\b(?:sorted|distinct|unique|permutation|binary (?:string|array|matrix|grid))")
            .find_iter(self.text)
        {
            let mut lists = self.described(found.start());
            if lists.is_empty() && self.lists.len() == 1 && self.named(self.text).len() <= 1
                || lists.is_empty() && self.text.contains("linked list")
            {
                lists = self.lists.to_vec();
            }
            let is_binary = found.as_str().starts_with("binary");
            for Parameter { name, ty } in
                lists.into_iter().filter(|_| is_binary || introduces(&self.text[..found.start()]))
            {
                let lines = match found.as_str() {
                    "sorted" if pattern!(r"\bby\b|sorted in|descending|decreasing|increasing").is_match(self.text) => {
                        vec![]
                    }
                    "sorted" if self.text.contains("rotated") => vec![format!("{name} is sorted and rotated")],
                    "sorted" => vec![format!("{name} is sorted")],
                    "permutation" => ["0 to {}.length - 1", "1 to {}.length"]
                        .map(|range| format!("{name} is a permutation of {}", range.replace("{}", name)))
                        .into(),
                    "distinct" | "unique" if ty.depth() > 1 && self.text[found.end()..].starts_with(" points") => {
                        vec![format!("All the rows of {name} are distinct")]
                    }
                    "distinct" | "unique" => vec![format!("All the values of {name} are distinct")],
                    _ => vec![format!("{name} consists of 0 and 1")],
                };
                facts.extend(lines.into_iter().map(|line| vec![line]));
            }
        }
        facts
    }

    /// "a binary search tree", and a tree that is given by its edges or its parents.
    fn trees(&self) -> Vec<Fact> {
        let fact = |Parameter { name, ty }: &Parameter| match (name.as_str(), ty) {
            (_, Type::TreeNode) if pattern!(r"binary search trees?\b|\bBST").is_match(self.text) => {
                Some(format!("{name} is a valid binary search tree"))
            }
            ("edges" | "parent" | "parents", Type::List(_)) if pattern!(r"\btree\b").is_match(self.text) => {
                Some(format!("{name} represents a valid tree"))
            }
            _ => None,
        };
        self.lists
            .iter()
            .filter(|_| introduces(self.text))
            .filter_map(|list| fact(list))
            .map(|line| vec![line])
            .collect()
    }
}
