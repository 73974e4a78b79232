//! What a driver is sent, and what its reply means.

use judge_cases::statement::{Hint, Sketch, Statement};
use judge_cases::{Presentation, Signature, Type, Value};

use crate::signature;

struct Presented(Signature, Presentation);

fn parse(stored: &str, lines: &[&str]) -> Result<Presented, String> {
    let lines: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    Presentation::parse(&lines, &signature(stored)).map(|presentation| Presented(signature(stored), presentation))
}

impl Presented {
    fn give(&self, input: &str) -> String {
        Value::List(self.1.give(&self.0, &self.0.parse_input(&self.1.respell(input)).unwrap())).to_string()
    }

    fn take(&self, input: &str, reply: &str) -> String {
        let output = self.1.take(&self.0, &self.0.parse_input(input).unwrap(), serde_json::from_str(reply).unwrap());
        output.map_or_else(|complaint| complaint, |output| output.to_string())
    }
}

#[test]
fn a_cycle_is_built_and_a_node_is_known_by_its_position() {
    let lines = ["head loops back to pos", "output is the position of a node of head", "head must not change"];
    let cycle = parse("f(head: ListNode, pos: int) -> int", &lines).unwrap();
    assert_eq!(cycle.1.visible(&cycle.0).to_string(), "f(head: ListNode) -> ListNode");
    assert_eq!(cycle.give("[7,7], 1"), "[[1,0,2,7,1,7,1],0]");
    assert_eq!(cycle.take("[7,7], 1", "[0,1, 1,7,0, 0,7,0]"), "1");
    assert_eq!(cycle.take("[7], -1", "[-1,0, 0,7,-1]"), "-1");
    assert!(cycle.take("[7], 0", "[0,1, -1,7,-1, 0,7,1]").contains("a new node"));
    assert!(cycle.take("[7], 0", "[0,0, 0,7,-1]").contains("`next` of its node 7 has changed"));
}

#[test]
fn a_copy_must_be_deep_and_whole() {
    let graph = parse("f(g: int[][]) -> int[][]", &["g is a graph", "output is a copy of g"]).unwrap();
    assert_eq!(graph.give("[[2],[1]]"), "[[0,2,1,1,1,2,1,0],0]");
    assert_eq!(graph.take("[[2],[1]]", "[0, -1,1,1,1, -1,2,1,0]"), "[[2],[1]]");
    assert!(graph.take("[[2],[1]]", "[0, -1,1,1,1, 1,2,1,0]").contains("no deep copy: its node 2"));
    assert!(graph.take("[[2],[1]]", "[0, -1,1,1,1, -1,2,1,2, -1,1,0]").contains("two nodes with the value 1"));
    for garbled in ["7", "[]", "[0]", "[5, -1,1,0]", "[0, -1,1,9]"] {
        assert!(graph.take("[[]]", garbled).contains("where a node is expected"), "{garbled}");
    }
}

#[test]
fn trees_keep_their_shapes() {
    let nary = parse("f(t: TreeNode) -> TreeNode", &["t is an N-ary tree", "output is an N-ary tree"]).unwrap();
    assert_eq!(nary.give("[1,null,2,3,null,null,4]"), "[[0,4,1,2,1,2,2,0,3,1,3,4,0],0]");
    assert_eq!(nary.take("[]", "[0, -1,1,2,1,2, -1,2,0, -1,3,1,3, -1,4,0]"), "[1,null,2,3,null,null,4]");
    assert_eq!(nary.take("[]", "[0, -1,1,1,0]"), "the tree has a cycle");
    let rows = parse("f(t: TreeNode) -> int[][]", &["t has next pointers", "output has next pointers"]).unwrap();
    assert_eq!(rows.take("[1,2,3]", "[0, 0,1,1,2,-1, 1,2,-1,-1,2, 2,3,-1,-1,-1]"), "[[1],[2,3]]");
    assert_eq!(rows.1.respell("Output: [1,#,2,3,#]"), "Output: [[1],[2,3]]");
}

#[test]
fn a_random_pointer_may_be_written_as_null() {
    let list = parse("f(l: int[][]) -> int", &["l has random pointers"]).unwrap();
    assert_eq!(list.give("[[5,null],[6,0]]"), "[[0,2,5,1,-1,6,-1,0],0]");
}

#[test]
fn an_api_is_a_table_of_steps() {
    let give = |lines: &[&str]| parse("f(n: int, x: int) -> int", lines).unwrap().give("9, 4");
    assert_eq!(give(&["bad(v) is v >= x", "bad may be called 50 times"]), "[[50,3,0,4,1],9]");
    assert_eq!(give(&["guess(v) is sign(x - v)"]), "[[1000000,3,1,4,0,5,-1],9]");
}

#[test]
fn a_line_that_cannot_hold_is_named() {
    for (lines, cause) in [
        (&["t is a graph"][..], "t must be stored as int[][], not TreeNode"),
        (&["x is hidden"], "there is no argument x"),
        (&["l loops back to n"], "all the nodes of a problem must be of one kind"),
        (&["t is upside down"], "`t is upside down` cannot be used"),
        (&["f(a) is a * n"], "it must compare its argument"),
        (&["f may be called 5 times"], "needs a line that says what the function is"),
    ] {
        let complaint = parse("g(t: TreeNode, l: ListNode, n: int) -> int", lines).err().unwrap();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_page_shows_which_numbers_are_nodes() {
    let page = "Given a binary tree and its node target, count what lies k steps from it.\n\
                Input: root = [1,2,3], target = 2, k = 1\nOutput: 1\nConstraints:\n\
                The number of nodes in the tree is in the range [1, 50].\n0 <= Node.val <= 99\n\
                target is the value of one of the nodes in the tree.\n0 <= k <= 9";
    let page = Statement::parse(page).unwrap();
    let sketch = |target: Type| {
        let parameters = [("root", Type::TreeNode), ("target", target), ("k", Type::Int)];
        let parameters = parameters.map(|(name, ty)| (name.to_owned(), Hint::Exact(ty))).into();
        Sketch { name: "count".into(), parameters, returns: Hint::Exact(Type::Int) }
    };
    assert!(page.presented(&sketch(Type::Int), None).is_none());
    let (stored, presentation) = page.presented(&sketch(Type::TreeNode), None).unwrap();
    assert_eq!(presentation.lines(), ["target is a node of root"]);
    let problem = page.presented_problem("count", stored, presentation).problem;
    assert_eq!((problem.cases.len(), problem.constraints.gaps(&problem.signature).len()), (1, 0));
}

#[test]
fn a_list_on_the_page_outlasts_the_sentences_that_a_graph_settles() {
    let page = "Given a node of a connected graph, return a deep copy of it.\nIt is written as an adjacency list.\n\
                Mind these:\n- Each node has a number.\n- Each node has a List[Node] of its neighbors.\n\
                Input: adjList = [[2],[1]]\nOutput: [[2],[1]]\nConstraints:\n\
                The number of nodes in the graph is in the range [0, 9].";
    let page = Statement::parse(page).unwrap();
    let node = || Hint::Loose(Type::TreeNode);
    let sketch = Sketch { name: "copy".into(), parameters: vec![("node".into(), node())], returns: node() };
    let (stored, presentation) = page.presented(&sketch, None).unwrap();
    assert_eq!(page.presented_problem("copy", stored, presentation).problem.cases.len(), 1);
}
