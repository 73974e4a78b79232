//! Trees and other graphs: which columns are the edges, and what they form.

use super::{Lines, Reader};
use crate::sorting::Arrange;
use crate::statement::contest::format::{Field, Kind};
use crate::statement::contest::phrase::phrase;

/// What the ends of an edge are usually called.
const ENDS: [&str; 9] = ["uv", "ab", "xy", "st", "pq", "lr", "ft", "vu", "fromto"];

impl<'a> Reader<'a> {
    pub(super) fn of_a_graph(&self, text: &str) -> Lines {
        let reaches = phrase!(
            r"^(?:any|every|each) \w+ (?:can be reached|is reachable) from (?:any|every)\b
              |^(?:one can|you can|we can|it is possible to) (?:travel|get|go|move|reach|walk) (?:between (?:any
              |every) (?:two|pair)|from (?:any|every|each) \w+ to (?:any|every)
              |(?:to )?(?:any|every) \w+ from (?:any|every))|^(?:any|every) (?:two
              |pair of) (?:different )?\w+ (?:are|is) (?:connected (?:through|by a path|directly or)|reachable)
              |^there is a path between (?:any|every)\b"
        );
        let single = phrase!(
            r"^no two \w+ connect the same (?:pair of|two) \w+$
              |^there is (?:at most|no more than) one \w+ (?:between|connecting) (?:any|each|every) (?:pair of
              |two) \w+$|^(?:each|every|any) pair of \w+ is connected by at most one \w+$"
        );
        if reaches.is_match(text) && !phrase!(r"[,<=]|\bonly|at most|without|within").is_match(text) {
            return self.connected().filter(|_| !self.is_directed());
        }
        let reached = phrase!(
            r"^(?:(every|each|any|all) \w+|\w+ (\w)) (?:can be reached|(?:is|are) reachable) from \w+ (\w)
              (?: (?:by|using|via|through|with) (?:following |traversing |using )?
              (?:the |some (?:number of )?)?\w+)?$"
        );
        if let Some(found) = reached.captures(text) {
            let (start, kind) = (&found[3], if self.is_directed() { "directed " } else { "" });
            return match found.get(2) {
                Some(end) => self.of_edges(&format!("has a {kind}path from «{start}» to «{}»", end.as_str())),
                None if kind.is_empty() => self.connected(),
                None => self.nodes().iter().find_map(|nodes| self.of_edges(&format!("reaches {nodes} from «{start}»"))),
            };
        }
        let degree = phrase!(
            r"^(?:the degree of (?:each|every) vertex(?: (?:in|of) the (?:given )?graph)? is
              |(?:each|every) vertex has (?:a )?degree(?: of)?) at most (\d+)$"
        );
        if let Some(found) = degree.captures(text) {
            return self.of_edges(&format!("has at most {} edges at a node", &found[1]));
        }
        if single.is_match(text) {
            return self.without_repeats();
        }
        let subject = phrase!(
            r"^(?:there (?:is|are)|(?:(?:the|all|both|these|given|input|undirected|directed|resulting|N-1) )*
              (?:graphs?|edges|roads|[GT])(?: [GT]| given (?:as|in)(?: the)? input| given| in the input
              | defined by \S+ and \S+| \([^()]*\))?)(?: |$)"
        );
        let quality = phrase!(
            r"^(?:(?<tree>trees?)|(?<simple>simple)|(?<connected>(?:weakly )?connected)
              |(?<loops>(?:self[- ]?)?loops?)|(?<repeats>(?:multiple|multi|double|parallel|duplicate
              |repeated)[- ]?edges?)|(?<acyclic>acyclic|DAG)|(?<cycles>(?:directed )?cycles?)
              |(?<no>no|neither|without|(?:does|do) not (?:contain|have)|doesn't (?:contain|have))|is|are|an?|and
              |or|nor|any|forms?|has|have|contains?|undirected|directed|valid|graphs?|guaranteed to be
              |in the (?:given )?graph|with \w vertices(?: and \w edges)?|with)\b[, ]*"
        );
        let (mut rest, mut lines, mut is_denied) = (&text[subject.find(text)?.end()..], Vec::new(), false);
        let allows = phrase!(
            r"^(?:but )?(?:(?:is )?not necessarily|(?:it )?may (?:not )?be|(?:it )?may (?:contain
              |have)) (?:connected|simple|disconnected|or|and|self-loops|multi-edges|multiple edges| )+$"
        );
        while !rest.is_empty() && !allows.is_match(rest) {
            let found = quality.captures(rest)?;
            let has = |name: &str| found.name(name).is_some();
            is_denied = has("no") || is_denied && &found[0] != "is ";
            lines.extend(match is_denied {
                false if has("tree") => self.tree()?,
                false if has("simple") => self.simple()?,
                false if has("connected") => self.connected()?,
                true if has("loops") => self.without_loops()?,
                true if has("repeats") => self.without_repeats()?,
                _ if has(if is_denied { "cycles" } else { "acyclic" }) => {
                    self.of_edges(if self.is_directed() { "has no directed cycles" } else { "is a forest" })?
                }
                _ => (has("no") || found.iter().skip(1).all(|part| part.is_none())).then(Vec::new)?,
            });
            rest = &rest[found[0].len()..];
        }
        (!lines.is_empty()).then_some(lines)
    }

    pub(super) fn is_directed(&self) -> bool {
        let says = |words: &regex::Regex| {
            self.page.description.iter().chain(self.page.input_sentences()).any(|it| words.is_match(it))
        };
        says(phrase!(r"\b(?:directed|one-way|unidirectional)"))
            && !says(phrase!(r"undirected|bidirectional|two-way|both directions"))
    }

    /// The pairs of columns that may be the ends of edges, the likeliest first.
    fn edge_lists(&self) -> Vec<[&'a Field; 2]> {
        let columns: Vec<&Field> = self.shape.fields.iter().filter(|it| it.is_column_of_integers()).collect();
        let pairs = columns.windows(2).map(|pair| [pair[0], pair[1]]);
        let mut pairs: Vec<_> =
            pairs.filter(|[u, v]| u.count() == v.count() && (u.line == v.line || u.row.is_none())).take(8).collect();
        let joins = phrase!(r"(?:connect|join|between|from|edge)[^_]{0,60}\b(\w+)_\{\w\}[^_]{1,40}\b(\w+)_\{\w\}");
        let told: Vec<String> = self
            .page
            .description
            .iter()
            .filter_map(|it| joins.captures(it))
            .map(|it| format!("{}{}", &it[1], &it[2]))
            .collect();
        pairs.arrange_by_key(|[u, v]| {
            let stems = format!("{}{}", u.stem, v.stem);
            (!told.contains(&stems), u.line, !ENDS.contains(&&*stems.to_lowercase()))
        });
        pairs
    }

    /// The ways in which the nodes may be numbered.
    fn nodes(&self) -> Vec<String> {
        let counts = || self.shape.fields.iter().filter(|it| it.kind == Kind::Integer && it.depth() == 0);
        let count = counts().find(|it| ["n", "v"].contains(&&*it.name.to_lowercase())).or(counts().next());
        count
            .iter()
            .flat_map(|it| [format!("the nodes 1 to {}", it.name), format!("the nodes 0 to {} - 1", it.name)])
            .collect()
    }

    fn of_edges(&self, predicate: &str) -> Lines {
        let [u, v] = *self.edge_lists().first()?;
        self.fit_one(format!("the edge list ({}, {}) {predicate}", u.name, v.name))
    }

    /// Each list of edges that is a tree in all the samples, or else a list of parents that each come earlier.
    pub(super) fn tree(&self) -> Lines {
        let (mut lines, mut done) = (Vec::new(), Vec::new());
        for [u, v] in self.edge_lists() {
            let tree =
                |nodes: &String| self.fit_one(format!("the edge list ({}, {}) is a tree on {nodes}", u.name, v.name));
            if let Some(tree) = self.nodes().iter().filter(|_| !done.contains(&u.line)).find_map(tree) {
                lines.extend(tree);
                done.push(u.line);
            }
        }
        if !lines.is_empty() {
            return Some(lines);
        }
        let is_short =
            |field: &&Field| field.is_column_of_integers() && field.count().is_some_and(|it| it.ends_with("-1"));
        let has_parents =
            self.page.description.iter().chain(self.page.input_sentences()).any(|it| it.contains("parent"));
        let lists: Vec<&Field> = self.shape.fields.iter().filter(is_short).collect();
        let is_of_parents = |field: &&Field| lists.len() == 1 || has_parents && field.stem.eq_ignore_ascii_case("p");
        lists.iter().copied().filter(is_of_parents).take(3).find_map(|parents| {
            let name = &parents.name;
            self.fit_one(format!("1 <= {name}[i] <= i + 1")).or_else(|| self.fit_one(format!("0 <= {name}[i] <= i")))
        })
    }

    pub(super) fn connected(&self) -> Lines {
        self.nodes().iter().find_map(|nodes| self.of_edges(&format!("is a connected graph on {nodes}")))
    }

    pub(super) fn simple(&self) -> Lines {
        Some([self.without_loops()?, self.without_repeats()?].concat())
    }

    pub(super) fn without_loops(&self) -> Lines {
        let [u, v] = *self.edge_lists().first()?;
        self.fit_one(format!("{}[i] != {}[i]", u.name, v.name))
    }

    pub(super) fn without_repeats(&self) -> Lines {
        self.of_edges(if self.is_directed() { "has no repeated directed edges" } else { "has no repeated edges" })
    }
}
