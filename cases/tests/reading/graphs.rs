//! Graphs and trees: the sentences for their forms, and the hints that lead to those.

use judge_cases::Constraints;

use crate::signature;
use crate::statements::{lines, read};

/// Parameters, a line, inputs that obey it and inputs that do not, with semicolons between the inputs.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str, &str)] = &[
    ("n: int, edges: int[][]", "edges is a connected graph on the nodes 1 to n", "1, []; 3, [[3,1],[1,2],[2,3]]", "3, [[1,2],[2,1]]; 2, [[0,1]]; 2, [[1]]"),
    ("n: int, a: int[][]", "the edge list a is a tree on the nodes 0 to n - 1", "1, []; 3, [[2,0],[1,2]]", "3, [[0,1]]; 3, [[0,1],[1,0]]"),
    ("edges: int[][]", "edges is a star on the nodes 1 to 4", "[[1,2],[2,3],[4,2]]", "[[1,2],[2,3],[3,4]]"),
    ("k: int, edges: int[][]", "edges reaches the nodes 0 to 2 from k", "1, [[1,0],[0,2]]", "0, [[1,0],[0,2]]; 7, [[1,0],[0,2]]"),
    ("edges: int[][]", "edges has a path from 1 to 3", "[[2,1],[2,3],[5,6]]", "[]; [[1,2],[3,4]]"),
    ("edges: int[][]", "edges has a directed path from 1 to 3", "[[2,3],[1,2]]", "[[2,1],[2,3]]"),
    ("edges: int[][]", "edges is a forest", "[]; [[0,1],[2,3]]", "[[0,1],[1,2],[0,2]]"),
    ("a: int[][]", "the edge list a has no directed cycles", "[[0,1],[1,2],[0,2]]", "[[0,1],[1,0]]"),
    ("a: int[][]", "the edge list a has no repeated edges", "[[0,1],[1,2]]", "[[0,1],[1,0]]"),
    ("edges: int[][]", "edges has no repeated directed edges", "[[0,1,5],[1,0,5]]", "[[0,1,5],[0,1,6]]"),
    ("edges: int[][]", "edges has at most 2 edges at a node", "[[0,1],[1,2],[2,0]]", "[[0,1],[1,2],[3,1]]"),
    ("edges: string[][]", "edges is a trail from \"A\"", r#"[["B","A"],["A","B"],["A","C"]]; [["B","A"],["A","B"]]"#, r#"[["B","A"]]; [["A","B"],["A","C"]]; [["A","B"],["C","D"],["D","C"]]"#),
    ("edges: int[][]", "edges is a path", "[[2,3],[1,2]]", "[[1,2],[3,2]]; [[1,2],[2,1]]"),
    ("a: int[], edges: int[][]", "a is a topological order of edges", "[2,0,1], [[2,1],[0,1]]", "[0,1], [[1,0]]; [0], [[0,1]]; [0,0], []"),
    ("a: int[], edges: int[][]", "a is a reverse topological order of edges", "[0,1], [[1,0]]", "[1,0], [[1,0]]"),
    ("g: int[][]", "the adjacency list g is undirected", "[[1],[0],[]]", "[[1],[]]; [[2],[]]"),
    ("g: int[][]", "the adjacency list g is connected", "[[]]; [[1],[0]]", "[[1],[0],[]]"),
    ("g: int[][]", "the adjacency list g has no directed cycles", "[[1,2],[2],[]]", "[[1],[0]]; [[0]]"),
    ("g: int[][]", "the adjacency list g has no repeated edges", "[[1],[0,1]]", "[[1,1],[]]"),
    ("g: int[][]", "the adjacency list g has no self-loops", "[[1],[0]]", "[[1],[1]]"),
    ("p: int[], k: int", "the parent array p is a tree rooted at k", "[1,-1,0], 1", "[1,-1,0], 0; [2,-1,0], 1; [-1], 3"),
    ("p: int[]", "the parent array p has at most 2 children at a node", "[-1,0,0,1]", "[-1,0,0,0]"),
    ("p: int[], time: int[]", "time is 0 at the leaves of p", "[-1,0], [4,0]", "[-1,0], [0,4]"),
    ("a: int[]", "the last index of a is reachable by jumps", "[0]; [2,0,0]", "[1,0,5]"),
    ("g: int[][]", "g has exactly 2 islands of 1", "[[1,0],[0,1]]", "[[1,1],[0,1]]; [[1,0,1,0,1]]"),
    ("g: char[][]", "g has no lakes of '.'", r#"[["."]]"#, r#"[[".","x","."],["x",".","x"],[".","x","."]]"#),
    ("t: TreeNode", "t is a complete binary tree", "[]; [1,2,3,4]", "[1,null,2]; [1,2,3,4,null,5]; [1,2,null,3]"),
    ("t: TreeNode", "t is a full binary tree", "[1,2,3,null,null,4,5]", "[1,2]"),
    ("t: TreeNode", "t is a perfect binary tree", "[1,2,3]", "[1,2]; [1,2,null,3]"),
    ("t: TreeNode", "t is height-balanced", "[]; [1,2,3,null,4]", "[1,2,null,3]; [1,2,2,3,null,null,3,4,null,null,4]"),
    ("t: TreeNode", "t has at most 2 levels", "[1,2,3]", "[1,2,null,3]"),
    ("t: TreeNode", "t is a binary search tree with ties", "[2,2,2]; [1,null,2,2]", "[2,1,3,null,3]"),
    ("t: TreeNode", "the leaves of t are in the range [0, 1]", "[5,0,1]", "[1,2]"),
    ("t: TreeNode", "the inner nodes of t are in the range [2, 3]", "[2,9]", "[1,2]"),
    ("a: int[], t: TreeNode", "a is the preorder traversal of t", "[], []; [1,2,4,3], [1,2,3,4]", "[1,2,3,4], [1,2,3,4]"),
    ("a: ListNode, t: TreeNode", "a is the inorder traversal of t", "[4,2,1,3], [1,2,3,4]", "[2,4,1,3], [1,2,3,4]"),
    ("a: int[], t: TreeNode", "a is the postorder traversal of t", "[4,2,3,1], [1,2,3,4]", "[4,2,3], [1,2,3,4]"),
    ("a: int[], b: int[]", "a and b are the preorder and inorder traversals of one tree", "[1,2,3], [2,1,3]", "[1,2,3], [3,1,2]; [1,1], [1,1]"),
    ("a: int[], b: int[]", "a and b are the inorder and postorder traversals of one tree", "[2,1,3], [2,3,1]", "[2,1,3], [3,2,1]"),
    ("a: int[], b: int[]", "a and b are the preorder and postorder traversals of one tree", "[1,2,3], [2,3,1]; [1,2,3], [3,2,1]", "[1,2], [1,2]; [1,2,3,4], [2,3,4,1]"),
    ("a: int[]", "a is the preorder traversal of a binary search tree", "[2,1,3]", "[2,3,1]"),
    ("a: int[]", "a is the postorder traversal of a binary search tree", "[1,3,2]", "[3,1,2]"),
];

#[test]
fn forms_accept_and_reject() {
    for (parameters, line, valid, invalid) in FORMS {
        let signature = signature(&format!("f({parameters}) -> int"));
        let constraints = Constraints::parse(&[line], &signature);
        assert_eq!(constraints.unread().next(), None);
        for (inputs, is_valid) in [(valid, true), (invalid, false)] {
            for input in inputs.split("; ") {
                let verdict = constraints.check(&signature, &signature.parse_input(input).unwrap());
                assert_eq!(verdict.is_ok(), is_valid, "{line}: {input}");
            }
        }
    }
}

/// A page with room for one more sentence.
struct Setting {
    parameters: &'static str,
    description: &'static str,
    example: &'static str,
    bounds: &'static str,
}

const ROADS: Setting = Setting {
    parameters: "n: int, links: int[][]",
    description: "A network has n cities, and links[i] = [ai, bi] is a two-way road.",
    example: "n = 4, links = [[0,1],[1,2],[3,1]]",
    bounds: "2 <= n <= 100\n1 <= links.length <= 200\n0 <= ai, bi < n",
};
const FLIGHTS: Setting = Setting {
    parameters: "n: int, flights: int[][]",
    description: "A directed graph has n nodes, and flights[i] = [ui, vi, wi] is an edge.",
    example: "n = 3, flights = [[1,2,5],[2,1,7],[2,3,1]]",
    bounds: "2 <= n <= 100\n1 <= flights.length <= 200\n1 <= ui, vi <= n\n0 <= wi <= 9",
};
const COURSES: Setting = Setting {
    parameters: "numCourses: int, pairs: int[][]",
    description: "pairs[i] = [ai, bi] says that course ai is a prerequisite of course bi.",
    example: "numCourses = 3, pairs = [[0,1],[1,2],[0,2]]",
    bounds: "2 <= numCourses <= 100\n1 <= pairs.length <= 200\n0 <= ai, bi < numCourses",
};
const NEIGHBOURS: Setting = Setting {
    parameters: "graph: int[][]",
    description: "graph[u] lists the nodes next to node u.",
    example: "graph = [[1,2],[0],[0]]",
    bounds: "1 <= graph.length <= 100\n0 <= graph[u].length < graph.length\n0 <= graph[u][i] < graph.length",
};
const MATRIX: Setting = Setting {
    parameters: "near: int[][]",
    description: "In the n x n matrix near, near[i][j] is 1 if cities i and j are connected directly.",
    example: "near = [[1,1,0],[1,1,0],[0,0,1]]",
    bounds: "1 <= n <= 100\nnear[i][j] is 0 or 1",
};
const STAFF: Setting = Setting {
    parameters: "head: int, manager: int[], time: int[]",
    description: "Employee i reports to manager[i].",
    example: "head = 1, manager = [1,-1,0], time = [3,2,0]",
    bounds: "1 <= manager.length == time.length <= 100\n0 <= time[i] <= 9",
};
const GRID: Setting = Setting {
    parameters: "grid: int[][]",
    description: "In an m x n grid, 1 is land.",
    example: "grid = [[1,0],[0,1]]",
    bounds: "2 <= m, n <= 100\ngrid[i][j] is 0 or 1",
};
const JUMPS: Setting = Setting {
    parameters: "nums: int[]",
    description: "nums[i] is the longest jump that you can make from index i.",
    example: "nums = [2,0,1]",
    bounds: "1 <= n == nums.length <= 100\n0 <= nums[i] <= 9",
};
const TICKETS: Setting = Setting {
    parameters: "tickets: string[][]",
    description: "tickets[i] = [fromi, toi] is a flight. The trip starts at \"AB\".",
    example: r#"tickets = [["CD","EF"],["AB","CD"]]"#,
    bounds: "1 <= tickets.length <= 100\ntickets[i][j].length == 2\ntickets[i][j] consists of uppercase letters",
};
const TREE: Setting = Setting {
    parameters: "root: TreeNode",
    description: "Sum the values.",
    example: "root = [1,1,1]",
    bounds: "The number of nodes is in the range [1, 100].\n0 <= Node.val <= 9",
};
const ORDERS: Setting = Setting {
    parameters: "inorder: int[], postorder: int[]",
    description: "Rebuild it.",
    example: "inorder = [2,1,3], postorder = [2,3,1]",
    bounds: "1 <= inorder.length == postorder.length <= 100\n0 <= inorder[i], postorder[i] <= 900",
};
const KEYS: Setting = Setting {
    parameters: "preorder: int[]",
    description: "Rebuild the binary search tree.",
    example: "preorder = [2,1,3]",
    bounds: "1 <= preorder.length <= 100\n0 <= preorder[i] <= 900",
};

impl Setting {
    /// The lines and the gaps, with one more sentence of description and one more constraint.
    fn read(&self, sentence: &str, constraint: &str) -> (String, Vec<String>) {
        let Setting { parameters, description, example, bounds } = self;
        let page =
            format!("{description} {sentence}\nInput: {example}\nOutput: 1\nConstraints:\n{bounds}\n{constraint}");
        let reading = read(&page, &format!("f({parameters}) -> int"));
        (lines(&reading).join("\n"), reading.problem.constraints.gaps(&reading.problem.signature))
    }
}

/// A page, a part of the line that must be added, and sentences that say so, with bars between them.
type Wordings = (Setting, &'static str, &'static str);

#[rustfmt::skip]
const CONSTRAINTS: &[Wordings] = &[
    (ROADS, "connected graph on the nodes 0 to n - 1", "The graph is connected.|All cities are connected to each other.|Every city can be reached from every other city.|A route exists between every pair of cities.|It is possible to travel between any two cities.|Every city is reachable from city 0.|The roads form a connected graph."),
    (ROADS, "tree on the nodes 0 to n - 1", "The roads form a tree when their directions are ignored.|There is exactly one route between any two cities.|Any two cities are joined by exactly one path.|The input always describes a valid tree."),
    (ROADS, "star on the nodes", "The edges form a valid star graph.|The graph is guaranteed to be a star."),
    (ROADS, "is a forest", "The road network contains no cycles."),
    (ROADS, "has a path from 0 to n - 1", "There is always a path from city 0 to city n - 1.|At least one path exists between 0 and n - 1."),
    (ROADS, "has no repeated edges", "No road is listed twice.|No two roads join the same pair of cities.|At most one road joins any two cities.|No connection appears more than once.|Any two cities share at most one road.|No pair of cities is connected more than once."),
    (ROADS, "has no self-loops", "No road leads from a city to itself.|The network is free of self-loops."),
    (ROADS, "at most 3 edges", "Each city has at most three roads.|No city has more than 3 roads.|The degree of every node is at most 3."),
    (FLIGHTS, "no repeated directed edges", "There is at most one flight from one city to another.|All the pairs (ui, vi) are unique (that is, there are no multiple edges).|No pair (ui, vi) appears twice."),
    (FLIGHTS, "reaches the nodes 1 to n from 1", "Every node is reachable from node 1."),
    (COURSES, "has no directed cycles", "The prerequisite graph is acyclic.|The prerequisites contain no cycle.|There are no circular dependencies.|The prerequisites never form a cycle."),
    (NEIGHBOURS, "is undirected", "If graph[u] contains v, then graph[v] contains u.|Whenever v is in graph[u], u is in graph[v].|The adjacency lists are symmetric."),
    (NEIGHBOURS, "has no self-loops", "graph[u] does not contain u.|u never appears in graph[u]."),
    (MATRIX, "near[i][j] == near[j][i]", "The matrix is symmetric."),
    (STAFF, "rooted at head", "The reporting lines form a tree.|Every employee can be informed."),
    (GRID, "exactly 2 islands of 1", "grid contains exactly two islands.|The number of islands in grid is exactly 2.|grid has two islands."),
    (JUMPS, "reachable by jumps", "It is guaranteed that nums[n - 1] can be reached.|You can always reach the last index.|The last position is always reachable."),
    (TICKETS, "trail from \"AB\"", "The tickets form at least one valid itinerary.|At least one valid itinerary exists."),
    (TREE, "complete binary tree", "The tree is guaranteed to be complete."),
    (TREE, "full binary tree", "Every node has either zero or two children."),
    (TREE, "at most 10 levels", "The depth of the tree does not exceed 10.|The tree's height is at most 10.|The tree is at most 10 levels deep.|The tree has depth at most 10."),
    (TREE, "leaves of root are in the range [0, 1]", "Leaf nodes have the value 0 or 1."),
    (ORDERS, "inorder and postorder traversals of one tree", "inorder is guaranteed to be the inorder traversal of the tree.|Both arrays are traversals of the same binary tree."),
    (KEYS, "preorder traversal of a binary search tree", "preorder is a valid preorder traversal of some BST.|A binary search tree with this preorder always exists."),
];

#[rustfmt::skip]
const DESCRIPTIONS: &[Wordings] = &[
    (ROADS, "connected graph on", "Any city can reach any other, directly or not.|You are given a connected undirected graph.|The network is connected."),
    (ROADS, "tree on", "There are n - 1 roads, and they form a tree.|There is only one way to travel between any two cities."),
    (NEIGHBOURS, "is undirected", "The graph is undirected.|If v is in graph[u], then u is in graph[v]."),
    (GRID, "exactly 2 islands", "The map holds exactly two islands."),
    (GRID, "no lakes of 0", "The island has no lakes.|The land doesn't have \"lakes\", meaning water that is cut off."),
    (STAFF, "rooted at head", "The hierarchy is a tree."),
    (TREE, "perfect binary tree", "You are given the root of a perfect binary tree."),
    (TREE, "with ties", "You are given a binary search tree that may contain duplicates."),
    (ORDERS, "traversals of one tree", "You get the inorder and postorder traversals of a binary tree."),
];

#[test]
fn many_wordings_lead_to_one_line() {
    let mut misread = Vec::new();
    for (table, is_description) in [(CONSTRAINTS, false), (DESCRIPTIONS, true)] {
        for (setting, expected, wordings) in table {
            for text in wordings.split('|') {
                let (lines, gaps) = if is_description { setting.read(text, "") } else { setting.read("", text) };
                misread.extend((!lines.contains(expected) || !gaps.is_empty()).then_some((text, gaps)));
            }
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn a_clause_that_says_more_stays_a_gap() {
    for (setting, line) in [
        (ROADS, "The graph is connected and bipartite."),
        (ROADS, "The roads form a tree with at most 5 leaves."),
        (ROADS, "The roads form a binary tree."),
        (ROADS, "The graph is connected and has a Hamiltonian path."),
        (FLIGHTS, "Every node is reachable from every other node."),
        (STAFF, "time lists the depths in a tree."),
        (TREE, "The tree is complete and its levels are sorted."),
    ] {
        assert!(setting.read("", line).1.contains(&format!("not understood: {line}")), "{line}");
    }
}

#[test]
fn a_question_or_a_definition_promises_nothing() {
    for sentence in [
        "Return true if the graph is connected.",
        "A tree is a connected graph without cycles.",
        "The graph may not be connected.",
        "Add the fewest roads so that every city can reach every other.",
        "A set of roads is good when they form a tree.",
    ] {
        assert_eq!(ROADS.read(sentence, ""), ROADS.read("", ""), "{sentence}");
    }
}
