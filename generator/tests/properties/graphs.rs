//! Graphs and trees are made by construction, and shrink.

use judge_cases::Input;
use judge_generator::{Probe, Space};

use crate::{assert_generated, assert_shrunk, problem};

const GRAPH: (&str, &str) =
    ("n: int, edges: int[][]", "2 <= n <= 1000; 1 <= edges.length <= 1500; edges[i] = [u, v]; 1 <= u, v <= n; u != v");
const NAMES: (&str, &str) = (
    "edges: string[][]",
    "1 <= edges.length <= 300; edges[i] = [u, v]; u.length == v.length == 3; u != v; u and v consist of uppercase letters",
);
const NEIGHBOURS: (&str, &str) = (
    "g: int[][]",
    "1 <= g.length <= 100; g[i].length < g.length; the adjacency list g has no self-loops; \
     the adjacency list g has no repeated edges",
);
const PARENTS: (&str, &str) = (
    "k: int, p: int[], time: int[]",
    "1 <= p.length == time.length <= 1000; 0 <= time[i] <= 9; the parent array p is a tree rooted at k",
);
const LIST: (&str, &str) = ("a: int[]", "1 <= a.length <= 1000; 0 <= a[i] <= 3000");
const LISTS: (&str, &str) = ("a: int[], b: int[]", "1 <= a.length == b.length <= 1000; 0 <= a[i], b[i] <= 3000");
const GRID: (&str, &str) = ("g: int[][]", "2 <= g.length, g[0].length <= 40; g[i][j] is 0 or 1");
const TREE: (&str, &str) = ("t: TreeNode", "1 <= t.length <= 1000; 0 <= Node.val <= 3");
const LISTED: (&str, &str) = ("a: int[], t: TreeNode", "1 <= t.length <= 1000; 0 <= Node.val, a[i] <= 9");

const FORMS: &[((&str, &str), &str)] = &[
    (GRAPH, "edges is a connected graph on the nodes 1 to n; edges has no repeated edges"),
    (
        GRAPH,
        "edges is a connected graph on the nodes 1 to n; edges has no repeated edges; edges.length == n >= 3; u < v",
    ),
    (GRAPH, "edges is a tree on the nodes 1 to n"),
    (GRAPH, "edges is a star on the nodes 1 to n"),
    (GRAPH, "edges reaches the nodes 1 to n from 1; edges has no repeated directed edges"),
    (GRAPH, "edges has a path from 1 to n; edges has no repeated edges"),
    (GRAPH, "edges has a directed path from 1 to n"),
    (GRAPH, "edges is a forest"),
    (GRAPH, "edges has at most 3 edges at a node"),
    (NAMES, "edges is a trail from \"JFK\""),
    (NAMES, "edges is a path"),
    (NEIGHBOURS, "the adjacency list g is undirected"),
    (NEIGHBOURS, "the adjacency list g is connected; the adjacency list g is undirected"),
    (NEIGHBOURS, "the adjacency list g has no directed cycles"),
    (PARENTS, "time is 0 at the leaves of p"),
    (PARENTS, "the parent array p has at most 2 children at a node"),
    (LIST, "the last index of a is reachable by jumps"),
    (LIST, "a is the preorder traversal of a binary search tree"),
    (LIST, "a is the postorder traversal of a binary search tree"),
    (LISTS, "a and b are the preorder and inorder traversals of one tree"),
    (LISTS, "a and b are the inorder and postorder traversals of one tree"),
    (LISTS, "a and b are the preorder and postorder traversals of one tree"),
    (GRID, "g has exactly 1 island of 1; g has no lakes of 0"),
    (GRID, "g has exactly 2 islands of 1"),
    (TREE, "t is a complete binary tree"),
    (TREE, "t is a perfect binary tree"),
    (TREE, "t is height-balanced"),
    (TREE, "t has at most 10 levels"),
    (TREE, "t is a binary search tree with ties"),
    (
        TREE,
        "t is a full binary tree; the leaves of t are in the range [0, 1]; the inner nodes of t are in the range [2, 3]",
    ),
    (LISTED, "a is the preorder traversal of t"),
    (LISTED, "a is the inorder traversal of t"),
    (LISTED, "a is the postorder traversal of t"),
];

#[test]
fn samples_are_valid_varied_and_large() {
    for ((parameters, bounds), form) in FORMS {
        assert_generated(&problem(parameters, &format!("{bounds}; {form}")), 60);
    }
}

#[test]
fn failures_shrink_to_a_few_nodes() {
    for ((parameters, bounds), form) in FORMS {
        assert_shrunk(&problem(parameters, &format!("{bounds}; {form}")), 12);
    }
}

#[test]
fn an_adjacency_list_shrinks_to_its_triangle() {
    let problem = problem(NEIGHBOURS.0, &format!("{}; the adjacency list g is undirected", NEIGHBOURS.1));
    let space = Space::new(&problem).unwrap();
    let has_triangle = |input: &Input| {
        let rows: Vec<Vec<i64>> = crate::list(&input[0]).iter().map(crate::ints).collect();
        rows.iter().any(|row| row.iter().any(|&next| rows[next as usize].iter().any(|third| row.contains(third))))
    };
    for start in (0..300).filter_map(|index| space.sample(2, index)).filter(has_triangle).take(10) {
        let shrunk =
            space.shrink(start, &mut |batch| batch.iter().position(has_triangle).map_or(Probe::Passes, Probe::Fails));
        assert_eq!(problem.signature.describe(&shrunk), "g = [[1,2],[0,2],[0,1]]");
    }
}
