//! What is read from a contest's page: the format, the constraints and the outputs.

use judge_cases::Problem;
use judge_cases::statement::ContestPage;

/// A diagram, a sample, and the layout that they give. Lines are parted by ` / `.
#[rustfmt::skip]
const DIAGRAMS: &[[&str; 3]] = &[
    [r"N K / A _ 1 A _ 2 \ldots A _ N", "2 1 / 5 6", "N K / A[N]"],
    [r"N / P_2 P_3 \dots P_N", "3 / 1 1", "N / P[N-1]"],
    [r"N / a_0 b_0 / : / a_{N-2} b_{N-2}", "2 / 0 1", "N / N-1 times: a b"],
    [r"H W / S_{1,1}S_{1,2}\cdots S_{1,W} / \vdots / S_{H,1}S_{H,2}\cdots S_{H,W}", "1 2 / .#", "H W / H times: S:word"],
    ["H W / a_{11} ... a_{1W} / : / a_{H1} ... a_{HW}", "1 2 / 3 4", "H W / H times: a[W]"],
    [r"N / K_1 / A_{1,1} \dots A_{1,K_1} / \vdots / K_N / A_{N,1} \dots A_{N,K_N}", "2 / 1 / 7 / 2 / 7 8", "N / N times: K; A[K]"],
    [r"N / D_{1,2} \dots D_{1,N} / \vdots / D_{N-1,N}", "3 / 1 2 / 3", "N / N-1 times: D[N-1-i]"],
    [r"N / x_1 y_1 \dots x_N y_N", "2 / 1 2 3 4", "N / N times in one line: x y"],
    ["x_1 y_1 x_2 y_2", "1 2 3 4", "x1 y1 x2 y2"],
    ["N / T1 / T2 / : / TN", "2 / 4 / 5", "N / N times: T"],
    ["c X", "L 1.50", "c:char X:real(2)"],
    [r"T / \mathrm{case}_1 / \vdots / \mathrm{case}_T ¶ N / A_1 \dots A_{2N}", "1 / 1 / 5 6", "T cases: / N / A[2*N]"],
    [r"Q / \text{query}_1 / \vdots / \text{query}_Q ¶ 1 x ¶ 2", "2 / 1 5 / 2", "Q / Q times: 1 x | 2"],
    [r"N Q / \rm query_1 / \vdots / \rm query_Q ¶ l r", "3 1 / 1 2", "N Q / Q times: l r"],
];

const LIST: &str = r"N / A_1 \dots A_N";
const EDGES: &str = r"N M / u_1 v_1 w_1 / \vdots / u_M v_M w_M";
const GRID: &str = r"H W / S_1 / \vdots / S_H";
const QUERIES: &str = r"N Q / query_1 / \vdots / query_Q ¶ 1 x ¶ 2 x k";

/// A diagram, a constraint, a sample, and an input that only the constraint rules out.
#[rustfmt::skip]
const CONSTRAINTS: &[[&str; 4]] = &[
    [LIST, r"0 \le A _ i \lt 2 \times 10 ^ 5\ (1\leq i\leq N)", "1 / 199999", "1 / 200000"],
    [LIST, r"1 \leq A_1 < A_2 < \cdots < A_N \leq 1\,000", "2 / 1 1000", "2 / 4 4"],
    [LIST, r"0 = A_1 \le A_2 \le \dots \le A_N", "2 / 0 3", "2 / 1 3"],
    [LIST, r"A_i \neq A_j (i \neq j)", "3 / 1 2 3", "3 / 1 2 1"],
    [LIST, r"(A_1, \ldots, A_N) is a permutation of (1, \ldots, N).", "2 / 2 1", "2 / 2 3"],
    [LIST, r"\sum_{i=1}^{N} A_i \le \frac{N(N+1)}{2}", "2 / 2 1", "2 / 2 2"],
    [LIST, "N is an even number between 2 and 8, inclusive.", "2 / 1 1", "3 / 1 1 1"],
    [LIST, r"There exists i (1 \leq i \leq N) such that A_i = 3.", "2 / 1 3", "2 / 1 2"],
    [LIST, "At least one A_i is even.", "2 / 1 2", "2 / 1 3"],
    [LIST, r"A_1, \ldots, A_N are not all equal.", "3 / 1 1 2", "2 / 3 3"],
    ["A B C", "Not all of A, B, and C are the same.", "1 1 2", "3 3 3"],
    ["S / T", "The lengths of S and T are equal.", "ab / cd", "ab / c"],
    ["S / T", "T is an anagram of S.", "ab / ba", "ab / bb"],
    ["S", "S has an even length and consists of lowercase English letters.", "ab", "abc"],
    ["S", "S does not begin with <code>a</code>.", "ba", "ab"],
    [GRID, r"There are exactly two pairs (i, j) such that S_{i,j} = <code>o</code>.", "2 2 / o. / .o", "2 2 / o. / .."],
    [QUERIES, "There exists a query in the second format.", "3 1 / 2 1 1", "3 1 / 1 1"],
    [EDGES, "The degree of each vertex is at most 1.", "4 2 / 1 2 9 / 3 4 9", "4 2 / 1 2 9 / 2 4 9"],
    [r"N / P_2 \dots P_N", r"1 \leq P_i < i", "3 / 1 2", "3 / 1 3"],
    ["x_1 y_1 x_2 y_2", r"|x_i|, |y_i| \le 5", "1 2 3 -5", "1 2 3 -6"],
    ["x_1 y_1 x_2 y_2", r"(x_1, y_1) \ne (x_2, y_2)", "1 2 1 3", "1 2 1 2"],
    [EDGES, r"1 \le u_i, v_i \le N, u_i \ne v_i", "2 1 / 1 2 9", "2 1 / 3 2 9"],
    [EDGES, r"(u_i, v_i) \neq (u_j, v_j) if i \neq j.", "2 2 / 1 2 9 / 2 1 9", "2 2 / 1 2 9 / 1 2 8"],
    [EDGES, r"\{u_i, v_i\} \neq \{u_j, v_j\}", "3 2 / 1 2 9 / 2 3 9", "3 2 / 1 2 9 / 2 1 8"],
    [EDGES, "The given graph is simple and connected.", "3 2 / 1 2 9 / 2 3 9", "3 1 / 1 2 9"],
    [EDGES, "The graph is simple, and not necessarily connected.", "3 1 / 1 2 9", "3 1 / 2 2 9"],
    [r"N / a_1 b_1 / : / a_{N-1} b_{N-1}", "The given graph is a tree.", "3 / 1 2 / 3 2", "3 / 1 2 / 2 1"],
    [GRID, "S_i is a string of length W consisting of <code>#</code> and <code>.</code>.", "1 2 / .#", "1 2 / .x"],
    [GRID, "S_i is a string of length W consisting of # and ..", "1 2 / .#", "1 2 / ..#"],
    [GRID, "Squares (1, 1) and (H, W) are empty.", "1 3 / .#.", "2 1 / . / #"],
    [GRID, "There is exactly one <code>S</code> in the grid.", "1 2 / Sa", "2 1 / S / S"],
    ["S", r"S is a string of length between 1 and 3 (inclusive) consisting of digits.", "007", "0071"],
    ["S", "Each character of S is a lowercase English letter or <code>?</code>.", "a?", "aB"],
    ["S", "S is <code>Yes</code> or <code>No</code>.", "No", "no"],
    ["N", r"1 \le N < 10^{100}", "123456789012345678901234567890", "012"],
    [QUERIES, r"In a query of the second kind, 1 \le x \le N.", "3 2 / 1 99 / 2 3 1", "3 1 / 2 4 1"],
    [QUERIES, "There is at least one query of type 2.", "3 1 / 2 3 1", "3 1 / 1 3"],
    [r"T / case_1 / \vdots / case_T ¶ N", "The sum of N over all test cases is at most 5.", "2 / 2 / 3", "2 / 3 / 3"],
];

/// A diagram, a line that must stay a gap, and a sample.
const GAPS: &[[&str; 3]] = &[
    [LIST, r"1 \le A_i \le 5", "1 / 6"],
    [LIST, "A solution exists.", "1 / 6"],
    [LIST, r"A_i \le 9 for some i.", "1 / 6"],
    [LIST, r"1 \le A_i \le 9 and the product is a square.", "1 / 4"],
    ["A B", r"5 \le A, B \le 9", "10 1"],
    [EDGES, "The graph is bipartite and may contain multiple edges.", "2 1 / 1 2 9"],
    [EDGES, "One can connect all the towns.", "2 1 / 1 2 9"],
    [QUERIES, "When a query of type 2 is given, the box is not empty.", "3 1 / 1 3"],
];

/// A diagram, a description, a sample, and an input that the description rules out.
#[rustfmt::skip]
const DESCRIPTIONS: &[[&str; 4]] = &[
    [r"N / u_1 v_1 / : / u_{N-1} v_{N-1}", "We have a tree with N vertices.", "3 / 1 2 / 1 3", "3 / 1 2 / 1 2"],
    [LIST, "You are given a permutation A of length N.", "2 / 2 1", "2 / 2 2"],
    [LIST, "There are N distinct integers on a board.", "2 / 5 7", "2 / 5 5"],
    [LIST, "Here, N is odd.", "1 / 5", "2 / 5 5"],
    [EDGES, "You are given a simple undirected graph.", "2 1 / 1 2 9", "2 2 / 1 2 9 / 2 1 9"],
    [GRID, "Walk from the start.", "2 2 / S. / #.", "2 2 / SS / #."],
];

pub fn text(lines: &str) -> String {
    lines.replace(" / ", "\n") + "\n"
}

pub fn page(description: &str, constraint: &str, diagrams: &str, output: &str, sample: &str) -> String {
    let diagrams: Vec<String> = diagrams.split(" ¶ ").map(|it| format!("<pre>{}</pre>", text(it))).collect();
    format!(
        "<h3>Problem Statement</h3><p>{description}</p><h3>Constraints</h3><ul><li>{}</li></ul><h3>Input</h3>{}\
         <h3>Output</h3><p>{output}</p><h3>Sample Input 1</h3><pre>{}</pre><h3>Sample Output 1</h3><pre>1 2</pre>",
        constraint.replace("< ", "&lt; "),
        diagrams.join("<p>Each is in the following format:</p>"),
        text(sample),
    )
}

pub fn read(page: &str) -> Problem {
    ContestPage::parse(page).unwrap().unwrap().problem("mine").problem
}

#[test]
fn a_diagram_gives_the_layout() {
    for [diagram, sample, lines] in DIAGRAMS {
        let layout = read(&page("", "", diagram, "", sample)).layout;
        assert_eq!(layout.map(|it| it.lines().join(" / ")).as_deref(), Some(*lines), "{diagram}");
    }
}

#[test]
fn a_format_that_a_sample_does_not_fit_is_not_used() {
    let reading = ContestPage::parse(&page("", "", LIST, "", "3 / 1 2")).unwrap().unwrap().problem("mine");
    assert_eq!((reading.problem.layout, reading.problem.cases.len()), (None, 1));
    assert_eq!(reading.notes, ["The input's format was not understood, so only the samples are run."]);
}

#[test]
fn a_constraint_rules_out_what_breaks_it() {
    for [diagram, constraint, sample, invalid] in CONSTRAINTS {
        let layout = read(&page("", constraint, diagram, "", sample)).layout.unwrap();
        assert_eq!(layout.constraints().unread().next(), None, "{constraint}");
        assert!(layout.objection(&text(invalid)).is_some_and(|it| it.starts_with("it breaks")), "{constraint}");
    }
}

#[test]
fn what_is_not_wholly_understood_or_that_a_sample_breaks_is_a_gap() {
    for [diagram, constraint, sample] in GAPS {
        let layout = read(&page("", constraint, diagram, "", sample)).layout.unwrap();
        assert_eq!((layout.constraints().lines.len(), layout.constraints().unread().count()), (1, 1), "{constraint}");
    }
}

#[test]
fn bounds_for_each_type_of_query_leave_no_gap() {
    let bounds =
        r"1 \le N, Q \le 9<li>For queries of type 1, 1 \le x \le 99.<li>For queries of type 2:<li>1 \le k \le x \le N";
    let problem = read(&page("", bounds, QUERIES, "", "3 2 / 1 99 / 2 3 1"));
    assert_eq!(problem.gaps(), [""; 0]);
}

#[test]
fn the_description_adds_what_it_says_in_passing() {
    for [diagram, description, sample, invalid] in DESCRIPTIONS {
        let layout = read(&page(description, "", diagram, "", sample)).layout.unwrap();
        assert!(layout.objection(&text(invalid)).is_some_and(|it| it.starts_with("it breaks")), "{description}");
    }
    let promise = "It is guaranteed that the frog can get home.";
    assert!(read(&page(promise, r"1 \le N \le 9", "N", "", "1")).gaps()[0].ends_with(promise));
}

#[test]
fn the_page_says_how_outputs_are_compared() {
    let comparison = |output: &str| read(&page("", "", "N", output, "1")).comparison;
    let several = [
        ("If there are multiple solutions, any of them will be accepted.", true),
        ("Print the edges in any order.", true),
        ("Print a sequence that satisfies the conditions.", true),
        ("Print the number of operations. In the next lines, print the operations.", true),
        ("If there are multiple solutions, print the lexicographically smallest.", false),
        ("You may print each letter in any case.", false),
        ("Any answer with an absolute error of at most 10^{-6} is accepted.", false),
    ];
    for (output, has_several) in several {
        assert_eq!(comparison(output).has_several_outputs, has_several, "{output}");
    }
    assert_eq!(several.map(|(output, _)| comparison(output).ignores_case).iter().position(|it| *it), Some(5));
    assert_eq!(comparison(several[6].0).tolerance, 2e-6);
    assert!(
        read(&(page("", "", "N", "", "1") + "<p><code>2 1</code> is also accepted.</p>"))
            .comparison
            .has_several_outputs
    );
}

#[test]
fn an_interactive_page_has_no_layout() {
    let page = ContestPage::parse(&page("This is an interactive task.", "", "N", "", "1")).unwrap().unwrap();
    assert!(page.is_interactive() && page.problem("mine").problem.layout.is_none());
}

#[test]
fn other_pages_are_told_apart_and_unfit_ones_are_refused() {
    for text in [
        "Return the largest.\nExample 1:\nInput: nums = [1,3]\nOutput: 3\nConstraints:\n1 <= nums.length <= 105",
        "Design a stack.\nExample 1:\nInput\n[\"Stack\",\"pop\"]\n[[],[]]\nOutput\n[null,1]",
        "Example:\nInput:\ngrid = [[1]]\nOutput:\n1",
    ] {
        assert!(ContestPage::parse(text).unwrap().is_none(), "{text}");
    }
    assert!(ContestPage::parse(" \n").unwrap_err().contains("empty"));
    assert!(ContestPage::parse(&"x".repeat((1 << 20) + 1)).unwrap_err().contains("limit"));
}
