//! Clauses about graphs and trees. The bounds that a form implies become rules beside it, for the generator to meet.

use crate::Type;
use crate::constraint::GraphProperty::{self, *};
use crate::constraint::parse::parser::{Parser, Rules};
use crate::constraint::parse::simplify::{binary, compare};
use crate::constraint::{Expr, Graph, Index, Operator, Place, Property, PropertyKind, Relation, Rule};

/// A tree with more levels could have more nodes than any input.
const MOST_LIMITING_DEPTH: i128 = 20;

impl Parser<'_> {
    pub(super) fn graph_form(&mut self) -> Rules {
        self.first_of(&[
            Parser::of_edge_list,
            Parser::of_adjacency_list,
            Parser::of_parent_array,
            Parser::of_grid,
            Parser::of_binary_tree,
            Parser::nary_tree,
            Parser::tree_depth,
            Parser::node_values,
            Parser::leaf_entries,
            Parser::jumps,
            Parser::traversal,
            Parser::two_traversals,
            Parser::topological_order,
        ])
    }

    fn parameter_of(&mut self, fits: fn(&Type) -> bool) -> Option<Place> {
        self.word().and_then(|name| self.scope.parameter(name)).filter(|it| self.scope.type_of(it).is_some_and(fits))
    }

    /// A number that is one for the whole input.
    fn fixed_number(&mut self) -> Option<Expr> {
        self.number().filter(|number| number.open_places().is_empty())
    }

    /// "0 to n - 1", "in the range [0, 1]".
    fn fixed_range(&mut self) -> Option<[Expr; 2]> {
        self.says("from|in the? range?");
        let is_bracketed = self.eat("[");
        let low = self.fixed_number().filter(|_| self.eat(if is_bracketed { "," } else { "to" }))?;
        Some([low, self.fixed_number().filter(|_| !is_bracketed || self.eat("]"))?])
    }

    /// "the edge list flights has no repeated edges", "edges is a connected graph on the nodes 1 to n".
    fn of_edge_list(&mut self) -> Rules {
        let is_declared = self.says("the edge list");
        let edges = self.parameter_of(is_table).filter(|list| is_declared || self.scope.is_edge_list(list))?;
        let plain = [
            ("is a forest", property(Forest, [&edges], [])),
            ("is a path", property(Path, [&edges], [])),
            ("has no repeated directed edges", property(DistinctArcs, [&edges], [])),
            ("has no repeated edges", Rule::Edges(edges.clone(), Graph::NoRepeats)),
            ("has no directed cycle|cycles", Rule::Edges(edges.clone(), Graph::Acyclic)),
            ("has no self -? loops", compare(end(&edges, 0), Relation::Unequal, end(&edges, 1))),
        ];
        if let Some((_, rule)) = plain.into_iter().find(|(phrase, _)| self.says(phrase)) {
            return Some(vec![rule]);
        }
        if self.says("is a trail") {
            let node = edges.each().each();
            let start =
                if self.eat("from") { Some(self.term().and_then(|it| self.literal(&it, &node))?) } else { None };
            return Some(vec![property(Trail(start), [&edges], [])]);
        }
        if let Some(is_directed) = self.choose(&[("has a path", false), ("has a directed path", true)]) {
            return Some(vec![property(Route { is_directed }, [&edges], self.fixed_range()?)]);
        }
        if self.says("has at most") {
            let most = self.fixed_number().filter(|_| self.says("edge|edges at a|each|any node"))?;
            return Some(vec![property(Degree, [&edges], [most])]);
        }
        self.scope.type_of(&edges).is_some_and(is_integer_table).then(|| self.spanning(&edges))?
    }

    /// "is a tree on the nodes 0 to n - 1", "reaches the nodes 1 to n from k".
    fn spanning(&mut self, edges: &Place) -> Rules {
        let phrases = ["is a connected graph on", "is a tree on", "is a star on", "reaches"];
        let form = phrases.iter().position(|phrase| self.says(phrase))?;
        let [low, high] = self.expect("the nodes").and_then(|()| self.fixed_range())?;
        let (tree, range) = (Rule::Edges(edges.clone(), Graph::Tree), [low.clone(), high.clone()]);
        let (mut rules, relation) = match form {
            0 => (vec![property(Connected, [edges], range)], Relation::AtMost),
            1 => (vec![tree], Relation::Equal),
            2 => (vec![tree, property(Star, [edges], [])], Relation::Equal),
            _ => {
                let root = self.expect("from").and_then(|()| self.fixed_number())?;
                (vec![property(Reachable, [edges], [low.clone(), high.clone(), root])], Relation::AtMost)
            }
        };
        rules.push(compare(binary(high.clone(), Operator::Subtract, low.clone()), relation, length(edges)));
        rules.extend([0, 1].into_iter().flat_map(|column| within(end(edges, column), low.clone(), high.clone())));
        Some(rules)
    }

    /// "the adjacency list graph is undirected", "the adjacency list graph from 1 is connected".
    fn of_adjacency_list(&mut self) -> Rules {
        let rows = self.expect("the adjacency list").and_then(|()| self.parameter_of(is_integer_table))?;
        let first = if self.eat("from") { Some(self.number().filter(|it| matches!(it, Expr::Int(_)))?) } else { None };
        let label = |index: Expr| first.iter().fold(index, |index, first| binary(index, Operator::Add, first.clone()));
        let of_rows = |form| match first.clone() {
            Some(first) => property(form, [&rows], [first]),
            None => property(form, [&rows], []),
        };
        let neighbour = Expr::Value(rows.each().each());
        let forms = [
            ("is undirected|symmetric", of_rows(MutualNeighbours)),
            ("is connected", of_rows(ConnectedNeighbours)),
            ("has no directed cycle|cycles", of_rows(AcyclicNeighbours)),
            ("has no repeated edges", of_rows(DistinctNeighbours)),
            ("has no self -? loops", compare(neighbour.clone(), Relation::Unequal, label(Expr::Index(0)))),
        ];
        let (_, rule) = forms.into_iter().find(|(phrase, _)| self.says(phrase))?;
        Some([rule].into_iter().chain(within(neighbour, label(Expr::Int(0)), label(last_index(&rows)))).collect())
    }

    /// "the parent array manager is a tree rooted at head".
    fn of_parent_array(&mut self) -> Rules {
        let parents = self.expect("the parent array").and_then(|()| self.parameter_of(is_sequence))?;
        if self.says("has at most") {
            let most = self.fixed_number().filter(|_| self.says("child|children at a|each|any node"))?;
            return Some(vec![property(Children, [&parents], [most])]);
        }
        let root = self.expect("is a tree rooted at").and_then(|()| self.fixed_number())?;
        let bounds = [(Expr::Value(parents.each()), -1), (root.clone(), 0)]
            .map(|(node, least)| within(node, Expr::Int(least), last_index(&parents)));
        Some([property(RootedAt, [&parents], [root])].into_iter().chain(bounds.concat()).collect())
    }

    /// "time is 0 at the leaves of manager".
    fn leaf_entries(&mut self) -> Rules {
        let entries = self.parameter_of(is_sequence).filter(|_| self.eat("is"))?;
        let entry = self.fixed_number().filter(|_| self.says("at the leaves of"))?;
        Some(vec![property(LeafEntries, [&self.parameter_of(is_sequence)?, &entries], [entry])])
    }

    /// "grid has exactly 2 islands of 1", "grid has no lakes of 0".
    fn of_grid(&mut self) -> Rules {
        let grid = self.parameter_of(is_table)?;
        let cell = |parser: &mut Self| parser.term().and_then(|term| parser.literal(&term, &grid.each().each()));
        if self.says("has no lakes of") {
            return Some(vec![property(NoLakes(cell(self)?), [&grid], [])]);
        }
        let count = self.expect("has exactly").and_then(|()| self.fixed_number())?;
        self.expect("island|islands of")?;
        Some(vec![property(Islands(cell(self)?), [&grid], [count])])
    }

    /// "root is a complete binary tree", "root is height-balanced".
    fn of_binary_tree(&mut self) -> Rules {
        let tree = self.parameter_of(is_tree).filter(|_| self.says("is a?"))?;
        let forms = [
            ("complete", Complete),
            ("full", Full),
            ("perfect", Perfect),
            ("height - balanced", Balanced),
            ("binary search tree with ties", SearchTreeWithTies),
        ];
        let (_, form) = forms.into_iter().find(|(phrase, _)| self.says(phrase))?;
        self.says("binary tree");
        Some(vec![property(form, [&tree], [])])
    }

    /// "root is an N-ary tree", "root is an N-ary tree of at most 1000 levels".
    fn nary_tree(&mut self) -> Rules {
        let tree = self.parameter_of(is_tree).filter(|_| self.says("is an n - ary tree"))?;
        if !self.says("of at most") {
            return Some(vec![property(NaryTree, [&tree], [])]);
        }
        Some(vec![property(NaryTree, [&tree], [self.fixed_number().filter(|_| self.says("level|levels"))?])])
    }

    /// "root has at most 10 levels".
    fn tree_depth(&mut self) -> Rules {
        let tree = self.parameter_of(is_tree).filter(|_| self.says("has at most"))?;
        let most = self.fixed_number().filter(|_| self.says("level|levels"))?;
        let room = match most {
            Expr::Int(most @ 0..=MOST_LIMITING_DEPTH) => {
                Some(compare(length(&tree), Relation::Less, Expr::Int(1 << most)))
            }
            _ => None,
        };
        Some([property(Depth, [&tree], [most])].into_iter().chain(room).collect())
    }

    /// "the leaves of root are in the range [0, 1]".
    fn node_values(&mut self) -> Rules {
        let of_leaves = self.choose(&[("the leaves of", true), ("the inner nodes of", false)])?;
        let tree = self.parameter_of(is_tree).filter(|_| self.eat("are"))?;
        Some(vec![property(if of_leaves { LeafValues } else { InnerValues }, [&tree], self.fixed_range()?)])
    }

    /// "the last index of nums is reachable by jumps".
    fn jumps(&mut self) -> Rules {
        let list = self.expect("the last index of").and_then(|()| self.parameter_of(is_sequence))?;
        self.says("is reachable by jumps").then(|| vec![property(Jumps, [&list], [])])
    }

    /// "a is the inorder traversal of t", "a is the preorder traversal of a binary search tree".
    fn traversal(&mut self) -> Rules {
        let list = self.parameter_of(is_sequence).filter(|_| self.says("is the"))?;
        let forms = [
            ("preorder", Preorder, Some(SearchPreorder)),
            ("inorder", Inorder, None),
            ("postorder", Postorder, Some(SearchPostorder)),
        ];
        let (_, of_tree, of_search_tree) = forms.into_iter().find(|(word, ..)| self.eat(word))?;
        self.expect("traversal of")?;
        if self.says("a binary search tree") {
            return Some(vec![Rule::Distinct(list.each()), property(of_search_tree?, [&list], [])]);
        }
        let tree = self.parameter_of(is_tree)?;
        Some(vec![compare(length(&list), Relation::Equal, length(&tree)), property(of_tree, [&list, &tree], [])])
    }

    /// "a and b are the preorder and inorder traversals of one tree".
    fn two_traversals(&mut self) -> Rules {
        let first = self.parameter_of(is_sequence).filter(|_| self.eat("and"))?;
        let second = self.parameter_of(is_sequence).filter(|it| *it != first && self.says("are the"))?;
        let orders = self.series("and", |it| it.choose(&[("preorder", 0), ("postorder", 1), ("inorder", 2)]))?;
        self.expect("traversals of one tree")?;
        let &[a, b] = &orders[..] else { return None };
        let form = match (a.min(b), a.max(b)) {
            (0, 1) => PreorderAndPostorder,
            (0, 2) => PreorderAndInorder,
            (1, 2) => PostorderAndInorder,
            _ => return None,
        };
        let traversals = property(form, if a < b { [&first, &second] } else { [&second, &first] }, []);
        Some(vec![Rule::Distinct(first.each()), Rule::Rearranges(second, first), traversals])
    }

    /// "order is a topological order of edges".
    fn topological_order(&mut self) -> Rules {
        let order = self.parameter_of(|ty| matches!(ty, Type::List(_))).filter(|_| self.says("is a"))?;
        let form = if self.eat("reverse") { ReverseTopologicalOrder } else { TopologicalOrder };
        let edges = self.expect("topological order of").and_then(|()| self.parameter_of(is_table))?;
        Some(vec![property(form, [&order, &edges], [])])
    }
}

fn property<const P: usize, const N: usize>(form: GraphProperty, places: [&Place; P], numbers: [Expr; N]) -> Rule {
    let places = places.into_iter().cloned().collect();
    Rule::Property(Property { kind: PropertyKind::Graph(form), places, numbers: numbers.into() })
}

fn within(value: Expr, low: Expr, high: Expr) -> [Rule; 2] {
    [compare(low, Relation::AtMost, value.clone()), compare(value, Relation::AtMost, high)]
}

fn end(edges: &Place, column: i64) -> Expr {
    Expr::Value(edges.each().at(Index::At(column)))
}

fn length(list: &Place) -> Expr {
    Expr::Length(list.clone())
}

fn last_index(list: &Place) -> Expr {
    binary(length(list), Operator::Subtract, Expr::Int(1))
}

fn is_tree(ty: &Type) -> bool {
    *ty == Type::TreeNode
}

fn is_sequence(ty: &Type) -> bool {
    !is_tree(ty) && ty.item().is_some_and(Type::is_integer)
}

fn is_table(ty: &Type) -> bool {
    ty.depth() == 2
}

fn is_integer_table(ty: &Type) -> bool {
    is_table(ty) && ty.leaf().is_integer()
}
