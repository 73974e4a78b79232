//! The part of a sentence that introduces the input: "Given a sorted array nums of length n".

use super::facts::{Fact, is_table};
use crate::text::pattern;
use crate::{Parameter, Signature, Type};

/// The part of a sentence that describes the input, before it turns to the task.
pub(super) fn premise(sentence: &str) -> Option<&str> {
    let task = pattern!(
        r"(?ix) \b(?: return | determine | find | check | count | compute | calculate | decide | if | whether | when | write
          | implement | design | your\ (?:task|goal) | you\ (?:can|may|must|need|want|should|have\ to|are\ (?:asked|allowed|tasked)) | and\ (?:want|are\ tasked)
          | is\ (?:called|considered|defined|said) | we\ (?:call|define|say|want|can) | for\ example | (?:sort|merge|convert|make|construct|remove)\ (?:the|it|them|all|a) )\b
          | (?:^|,\ )(?:delete|remove|summarize|reconstruct|choose|pick|select|split|partition|rearrange|replace|build|group|generate|output|report)\b"
    );
    let text = sentence[..task.find(sentence).map_or(sentence.len(), |task| task.start())]
        .trim_end_matches([' ', ',', '.', ':']);
    (!text.is_empty()).then_some(text)
}

/// Whether a premise hands something to the solver, rather than defining a term or telling a story.
pub(super) fn introduces(premise: &str) -> bool {
    let offer = pattern!(r"(?i)\b(?:given|you (?:get|have|receive)|there (?:is|are|exists))\b");
    offer.is_match(&pattern!(r"\b(?:to a|from|such that) (?:given|there)\b").replace_all(premise, ""))
}

/// " contains digits" for " containing digits".
fn with_verb(phrase: &str) -> String {
    let verbs = [(" containing", " contains"), (" consisting", " consists"), (" of distinct", " consists of distinct")];
    let conjugated =
        verbs.iter().find_map(|(participle, verb)| Some(format!("{verb}{}", phrase.strip_prefix(participle)?)));
    conjugated.unwrap_or_else(|| format!(" is{phrase}"))
}

pub(super) struct Premise<'a> {
    pub text: &'a str,
    /// The parameters that are lists, strings or trees.
    pub lists: &'a [&'a Parameter],
    pub signature: &'a Signature,
}

impl<'a> Premise<'a> {
    pub fn facts(&self) -> Vec<Fact> {
        [self.dimensions(), self.lengths(), self.clauses(), self.adjectives(), self.graphs()].concat()
    }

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
        let size =
            pattern!(r"\b([a-zMN]|\d+|rows?|[hH]eight)(?: x | by | ?[×*] ?)([a-zMN]|\d+|col(?:umn)?s?|[wW]idth)\b");
        size.captures_iter(self.text).flat_map(facts).collect()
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
            if let [(_, Parameter { name, ty })] = named[..]
                && ty.item().and_then(Type::item).is_some()
            {
                facts.push(vec![format!("{name}[i].length == {name}[0].length")]);
            }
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
            let said = if has_verb { rest.to_string() } else { with_verb(&rest) };
            // In "arrays a, b and c sorted in order" it is said of all three.
            let series = pattern!(r"\b(?:arrays|lists|strings),? (?:\w+,? )+and $").find(before);
            let others = series.into_iter().flat_map(|series| self.named(series.as_str()));
            let lines = others.map(|(_, other)| other).chain([list]).map(|list| vec![format!("{}{said}", list.name)]);
            ((is_given || is_subject && has_verb) && !is_partial && !rest.is_empty() && !rest.starts_with(" of the"))
                .then(|| Vec::from_iter(lines))
        };
        self.named(self.text).into_iter().filter_map(clause).flatten().collect()
    }

    /// "a sorted array nums", "distinct integers nums", "a binary string s".
    fn adjectives(&self) -> Vec<Fact> {
        let adjective = pattern!(
            r"\b(?:sorted(?: in [\w -]+? order)?|distinct|unique|permutation|binary (?:string|array|matrix|grid)|(?:strictly |non-)(?:in|de)creasing (?:integer )?array|(?:without|no) duplicates|(?:even|odd) length)"
        );
        let mut facts = Vec::new();
        for found in adjective.find_iter(self.text) {
            let (before, word) = (&self.text[..found.start()], found.as_str());
            // In "the largest number is unique" the word is not about the list.
            let is_of_a_part = pattern!(r"\b(?:is|be) $").is_match(before) && !word.starts_with("sorted");
            if is_of_a_part || !introduces(before) && !word.starts_with("binary") {
                continue;
            }
            let mut lists = self.described(found.start());
            if lists.is_empty() && (self.lists.len() == 1 || self.text.contains("linked list")) {
                lists = self.lists.to_vec();
            }
            facts.extend(lists.iter().flat_map(|list| self.readings(word, &list.name)).map(|line| vec![line]));
        }
        facts
    }

    /// What `adjective` may say about the list `name`; the examples decide between several readings.
    fn readings(&self, adjective: &str, name: &str) -> Vec<String> {
        match adjective.split(' ').next() {
            Some("sorted") if self.text.contains(" by ") => Vec::new(),
            Some("sorted") if self.text.contains("rotated") => vec![format!("{name} is {adjective} and rotated")],
            Some("sorted") => vec![format!("{name} is {adjective}")],
            Some("even" | "odd") => vec![format!("{name} has an {adjective}")],
            _ if adjective.contains("creasing") => vec![format!("{name} is {}", adjective.replace(" integer", ""))],
            Some("permutation") => vec![
                format!("{name} is a permutation of 0 to {name}.length - 1"),
                format!("{name} is a permutation of 1 to {name}.length"),
            ],
            Some("binary") => vec![format!("{name} consists of 0 and 1")],
            _ if self.text.contains(&format!("{adjective} points")) => {
                vec![format!("All the rows of {name} are distinct")]
            }
            _ => vec![format!("All the values of {name} are distinct")],
        }
    }

    /// "a binary search tree", and a tree or an acyclic graph that is given by its edges or its parents.
    fn graphs(&self) -> Vec<Fact> {
        let says = |pattern: &regex::Regex| introduces(self.text) && pattern.is_match(self.text);
        let fact = |Parameter { name, ty }: &Parameter| {
            let form = match (name.as_str(), ty) {
                (_, Type::TreeNode) if says(pattern!(r"binary search trees?\b|\bBST")) => "a valid binary search tree",
                ("edges" | "roads" | "parent" | "parents", _) if says(pattern!(r"\btree\b")) => "a valid tree",
                ("edges", _) if says(pattern!(r"(?i)\bdirected acyclic|\bDAG\b")) => "a directed acyclic graph",
                _ => return None,
            };
            Some(vec![format!("{name} represents {form}")])
        };
        self.lists.iter().filter_map(|list| fact(list)).collect()
    }
}
