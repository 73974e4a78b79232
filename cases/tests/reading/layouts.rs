//! Layouts of standard input: what they read, write back and rule out.

use judge_cases::Layout;

/// A layout, its constraints, a valid text and an invalid one. Lines are parted by ` / `.
const LAYOUTS: &[[&str; 4]] = &[
    ["N K / A[N]", "1 <= K <= N <= 10^5 / 0 <= A[i] <= 10^18", "2 1 / 0 7", "2 3 / 0 7"],
    [
        "H W / H times: S:word",
        "1 <= H, W <= 9 / S[i].length == W / S[i] consists of '.' and '#'",
        "1 2 / .#",
        "1 2 / .x",
    ],
    ["H W / H times: A[W]", "1 <= H, W <= 9 / 0 <= A[i][j] <= 5", "2 2 / 1 2 / 3 4", "2 2 / 1 2 / 3 6"],
    [
        "N / N-1 times: C U V",
        "2 <= N <= 9 / 1 <= C[i] <= 5 / 1 <= U[i], V[i] <= N / (U, V) is a tree on the nodes 1 to N",
        "3 / 5 1 2 / 5 3 2",
        "3 / 5 1 2 / 5 2 1",
    ],
    [
        "M / M times: L R",
        "1 <= M <= 9 / 1 <= L[i] <= R[i] <= 9 / All the pairs (L, R) are distinct",
        "2 / 1 2 / 1 3",
        "2 / 1 2 / 1 2",
    ],
    [
        "M / M times: X Y",
        "1 <= M <= 9 / 1 <= X[i], Y[i] <= 9 / X[i] < X[i+1] / sum(Y) <= 9",
        "2 / 1 2 / 2 3",
        "2 / 2 2 / 1 2",
    ],
    [
        "M / M times: X Y",
        "1 <= M <= 9 / 1 <= X[i], Y[i] <= 9 / All the values of Y are distinct",
        "2 / 1 2 / 1 3",
        "2 / 2 2 / 1 2",
    ],
    [
        "N / N times: P W",
        "1 <= N <= 9 / P is a permutation of 1 to N / 1 <= W[i] <= 9",
        "2 / 2 5 / 1 5",
        "2 / 2 5 / 2 5",
    ],
    [
        "N / N times: K A[K]",
        "1 <= N <= 9 / 0 <= K[i] <= 3 / 1 <= A[i][j] <= N / sum(K) <= 4",
        "2 / 0 / 2 1 2",
        "2 / 3 1 1 1 / 2 1 2",
    ],
    ["N / N times: K; A[K]", "1 <= N <= 9 / 1 <= K[i] <= 3 / 1 <= A[i][j] <= N", "1 / 2 / 1 1", "1 / 2 / 1 2"],
    ["N / N-1 times: A[N-1-i]", "2 <= N <= 9 / 0 <= A[i][j] <= 1", "3 / 0 1 / 1", "3 / 0 1 / 2"],
    ["N / P[N-1]", "2 <= N <= 9 / 1 <= P[i] < i + 2", "3 / 1 2", "3 / 2 2"],
    ["N / N times in one line: X Y", "1 <= N <= 9 / 0 <= X[i], Y[i] <= 5", "2 / 1 2 3 4", "2 / 1 2 3 6"],
    [
        "N / N times: S:word P",
        "1 <= N <= 9 / S[i].length <= 3 / S[i] consists of lowercase English letters / 0 <= P[i] <= 9",
        "1 / ab 3",
        "1 / abcd 3",
    ],
    [
        "N Q / Q times: 1 L R | 2 L | 'end'",
        "1 <= N, Q <= 9 / 1 <= L[i] <= N / L[i] <= R[i] <= N",
        "3 3 / 1 2 3 / end / 2 1",
        "3 1 / 2 4",
    ],
    [
        "Q / Q times: 1 X c:char | 2",
        "1 <= Q <= 9 / 1 <= X[i] <= 9 / c[i] is a lowercase English letter",
        "2 / 2 / 1 4 z",
        "2 / 2 / 1 4 Z",
    ],
    ["Q / Q times: 1 c:char | 2", "1 <= Q <= 9 / c[i] is a lowercase English letter", "1 / 2", "1 / 3"],
    ["A B:real(2)", "0 <= A <= 10^15 / 0 <= B < 10", "198 1.10", "198 1.105"],
    [
        "S:line / N",
        "S.length <= 9 / S consists of lowercase English letters and ' ' / 1 <= N <= 2",
        "a b c / 1",
        "a b c / 3",
    ],
    [
        "T cases: / N / A[N]",
        "1 <= T <= 3 / 1 <= N / 1 <= A[i] <= 9 / total(N) <= 3",
        "2 / 1 / 5 / 2 / 5 6",
        "2 / 2 / 5 5 / 2 / 5 6",
    ],
    ["T cases: / N", "1 <= T <= 2 / 1 <= N <= 9", "2 / 1 / 5", "3 / 1 / 1 / 1"],
];

fn layout(lines: &str, constraints: &str) -> Result<Layout, String> {
    let parts = |text: &str| Vec::from_iter(text.split(" / ").filter(|part| !part.is_empty()).map(str::to_owned));
    Layout::parse(&parts(lines), &parts(constraints))
}

fn text(lines: &str) -> String {
    lines.replace(" / ", "\n") + "\n"
}

#[test]
fn a_layout_writes_back_what_it_reads_and_holds_it_to_the_constraints() {
    for [lines, constraints, valid, invalid] in LAYOUTS {
        let layout = layout(lines, constraints).unwrap();
        assert_eq!(layout.gaps(), [""; 0], "{lines}");
        assert_eq!(layout.write(&layout.read(&text(valid)).unwrap()), text(valid), "{lines}");
        assert_eq!(layout.objection(&text(valid)), None, "{lines}");
        assert!(layout.objection(&text(invalid)).is_some(), "{lines}");
    }
}

#[test]
fn reading_back_minds_lines_and_spelling_but_not_spaces() {
    let layout = layout("N / A[N]", "").unwrap();
    assert!(layout.reads_back(" 2\r\n5  6 \r\n\r\n"));
    assert_eq!(["2\n5\n6\n", "2\n5 06\n", "2\n5\n", "2\n5 6 7\n"].map(|text| layout.reads_back(text)), [false; 4]);
}

#[test]
fn a_huge_count_in_a_short_text_is_refused() {
    for lines in ["N M / A[N]", "N M / N times: A[M]", "T cases: / N"] {
        assert!(layout(lines, "").unwrap().read("999999999999999 0\n").is_err(), "{lines}");
    }
}

#[test]
fn gaps_use_the_names_of_the_layout() {
    let gaps =
        layout("T cases: / M / M times: U V", "1 <= M <= 9 / 1 <= U[i] <= 9 / V is nice").unwrap().gaps().join("\n");
    assert!(["not understood: V is nice", "V[i]", "T has no upper bound"].iter().all(|it| gaps.contains(it)), "{gaps}");
}

#[test]
fn a_promise_about_the_result_is_a_gap() {
    assert_eq!(layout("N", "1 <= N <= 9 / The result exists").unwrap().gaps(), ["not understood: The result exists"]);
}

#[test]
fn a_faulty_line_is_named_with_its_cause() {
    for (lines, cause) in [
        ("A[N]", "N is no integer that has been read before"),
        ("N N", "the name N is used twice"),
        ("S:text", "text is no type"),
        ("N / T cases:", "the number of cases must come first"),
        ("Q / Q times: 1 X | Y", "must start with a fixed word"),
        ("N / A[N", "`[N` is not understood"),
    ] {
        assert!(layout(lines, "").unwrap_err().contains(cause), "{lines}");
    }
}
