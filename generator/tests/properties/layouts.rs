//! Texts for problems that have a layout.

use std::collections::HashSet;

use judge_cases::{Input, Layout, Problem, Signature};
use judge_generator::{Probe, Space};

/// Layouts as contests have them, with their constraints. Lines are parted by ` / `.
#[rustfmt::skip]
const LAYOUTS: &[[&str; 2]] = &[
    ["N K / A[N]", "1 <= K <= N <= 2000 / 0 <= A[i] <= 10^18"],
    ["N / A[N] / B[N]", "1 <= N <= 2000 / 1 <= A[i] <= B[i] <= 10^9"],
    ["N M / A[N] / B[M]", "1 <= N, M <= 2000 / 1 <= A[i], B[i] <= 10^9 / A[i] < A[i+1] / All the values of B are distinct"],
    ["N M / A[M]", "1 <= N <= 2000 / 0 <= M <= N - 1 / 1 <= A[i] <= N - 1 / A[i] < A[i+1]"],
    ["N / A[2*N]", "1 <= N <= 1000 / 1 <= A[i] <= N"],
    ["N / A[2^N]", "1 <= N <= 11 / 1 <= A[i] <= 10^9"],
    ["N / S:word", "1 <= N <= 2000 / S.length == N / S consists of 'L' and 'R'"],
    ["H W / H times: S:word", "1 <= H, W <= 50 / S[i].length == W / S[i] consists of '.' and '#'"],
    ["H W / H times: S:word", "1 <= H, W <= 50 / S[i].length == W / S[i] consists of '.', 'S', 'G' and '#' / count(S[i][j] == 'S') == 1 / count(S[i][j] == 'G') == 1"],
    ["H W / H times: A[W]", "1 <= H, W / H * W <= 2000 / 0 <= A[i][j] <= 5"],
    ["N / N-1 times: U V C", "2 <= N <= 2000 / 1 <= C[i] <= 5 / 1 <= U[i] < V[i] <= N / (U, V) is a tree on the nodes 1 to N"],
    ["N M / M times: U V", "2 <= N <= 2000 / 0 <= M <= min(2000, N * (N - 1) / 2) / 1 <= U[i] < V[i] <= N / All the pairs (U, V) are distinct"],
    ["N M / M times: U V", "2 <= N <= 2000 / N - 1 <= M <= 2000 / 1 <= U[i], V[i] <= N / (U, V) is a connected graph on the nodes 1 to N / There are no self-loops or repeated edges"],
    ["N M / M times: X Y", "1 <= N, M <= 2000 / 1 <= X[i], Y[i] <= 10^9 / X[i] < X[i+1]"],
    ["M / M times: X Y", "1 <= M <= 2000 / 1 <= X[i], Y[i] <= 10^9 / All the values of X are distinct / All the values of Y are distinct"],
    ["H W N / N times: X Y", "1 <= H, W <= 100 / 1 <= N <= H * W / 1 <= X[i] <= H / 1 <= Y[i] <= W / All the pairs (X, Y) are distinct"],
    ["N / N times: P W", "1 <= N <= 2000 / P is a permutation of 1 to N / 1 <= W[i] <= 9"],
    ["N / N times: K A[K]", "1 <= N <= 2000 / 0 <= K[i] <= N / 1 <= A[i][j] <= N / sum(K) <= 2000"],
    ["N M / M times: K A[K]", "1 <= N, M <= 50 / 1 <= K[i] <= N / 1 <= A[i][j] <= N / A[i][j] < A[i][j+1]"],
    ["N / N-1 times: A[N-1-i]", "2 <= N <= 80 / 0 <= A[i][j] <= 100"],
    ["N / N times: A[i+1]", "1 <= N <= 80 / 0 <= A[i][j] <= 100"],
    ["N / N times: A[N]", "1 <= N <= 80 / 0 <= A[i][j] <= 100 / A[i][j] == A[j][i] / A[i][i] == 0"],
    ["N / N times: A[N]", "1 <= N <= 80 / 1 <= A[i][j] == A[j][i] <= 100 for i != j / 0 <= A[i][j] <= 100 / A[i][j] == 0 for i == j"],
    ["N / P[N-1]", "2 <= N <= 2000 / 1 <= P[i] < i + 2"],
    ["N / P[N]", "2 <= N <= 2000 / 1 <= P[i] <= N / P[i] != i + 1"],
    ["N / N times: S:word P", "1 <= N <= 500 / S[i].length <= 10 / S[i] consists of lowercase English letters / 0 <= P[i] <= 1000 / All the values of P are distinct"],
    ["N Q / A[N] / Q times: 1 L R | 2 L X | 3", "1 <= N, Q <= 1000 / 1 <= A[i], X[i] <= 10^9 / 1 <= L[i] <= N / L[i] <= R[i] <= N"],
    ["N Q / Q times: 1 X | 2 X", "1 <= N, Q <= 1000 / For queries of type 1, 1 <= X[i] <= N / For queries of type 2, 5 <= X[i] <= 10^9 / count(kind[i] == 2) >= 1"],
    ["N M / M times: C U V", "2 <= N <= 50 / 1 <= M <= N * N / 1 <= U[i], V[i], C[i] <= N / All the pairs (U, V) are distinct"],
    ["Q / Q times: 1 X c:char | 2", "1 <= Q <= 2000 / 1 <= X[i] <= 9 / c[i] is a lowercase English letter"],
    ["N / N times: X:real(2) Y:real(2)", "1 <= N <= 1000 / 0 <= X[i], Y[i] < 10"],
    ["T cases: / N / A[N]", "1 <= T <= 1000 / 1 <= N <= 2000 / 1 <= A[i] <= 9 / total(N) <= 2000"],
    ["T cases: / A B", "2 <= T <= 1000 / 1 <= A <= B <= 10^18"],
];

fn laid_out([lines, constraints]: [&str; 2]) -> (Layout, Space) {
    let layout = Layout::parse(&Vec::from_iter(lines.split(" / ")), &split(constraints)).unwrap();
    assert_eq!(layout.gaps(), [""; 0], "{constraints}");
    let mut problem = Problem::new("test", Signature::plain_text());
    problem.layout = Some(layout.clone());
    (layout, Space::new(&problem).unwrap())
}

/// A slash before a lone 2 divides.
fn split(constraints: &str) -> Vec<String> {
    constraints.replace(") / 2)", ")/2)").split(" / ").map(str::to_owned).collect()
}

fn text(input: &Input) -> &str {
    input[0].as_str().unwrap()
}

#[track_caller]
fn assert_valid(layout: &Layout, input: &Input) {
    assert_eq!(layout.objection(text(input)), None, "{}", text(input));
    assert!(layout.reads_back(text(input)), "{}", text(input));
}

#[test]
fn texts_of_every_size_are_made_and_are_valid() {
    let mut weak = Vec::new();
    for lines in LAYOUTS {
        let (layout, space) = laid_out(*lines);
        let samples: Vec<Input> = (0..100).filter_map(|index| space.sample(0, index)).collect();
        let extremes: Vec<Input> = space.extremes().map(|(input, _)| input).collect();
        let (ordered, explored) = (Vec::from_iter(space.enumerate().take(20)), space.explorer(0).take(50));
        let all = samples.iter().chain(&extremes).chain(&ordered).cloned().chain(explored);
        all.for_each(|input| assert_valid(&layout, &input));
        let different = samples.iter().collect::<HashSet<_>>().len();
        let large = extremes.iter().filter(|input| text(input).len() >= 1500).count();
        let middling = samples.iter().filter(|input| text(input).len() >= 40).count();
        if different < 60 || large == 0 || middling < 5 || ordered.len() < 20 {
            weak.push(format!(
                "{lines:?}: {different} different, {middling} middling, {large} large, {} in order",
                ordered.len()
            ));
        }
    }
    assert!(weak.is_empty(), "{}", weak.join("\n"));
}

#[test]
fn a_text_shrinks_through_valid_ones() {
    let mut weak = Vec::new();
    for lines in LAYOUTS {
        let (layout, space) = laid_out(*lines);
        let long = (0..500).filter_map(|index| space.sample(1, index)).filter(|input| text(input).len() > 40);
        for start in long.take(3) {
            let shrunk = space.shrink(start, &mut |batch| {
                batch.iter().for_each(|candidate| assert_valid(&layout, candidate));
                batch.iter().position(|input| text(input).len() >= 12).map_or(Probe::Passes, Probe::Fails)
            });
            weak.extend((text(&shrunk).len() > 30).then(|| format!("{lines:?}: {:?}", text(&shrunk))));
        }
    }
    assert!(weak.is_empty(), "{}", weak.join("\n"));
}

#[test]
fn a_failure_that_needs_an_earlier_test_keeps_two() {
    let (layout, space) = laid_out(["T cases: / N", "1 <= T <= 100 / 1 <= N <= 100"]);
    let falls = |input: &Input| {
        layout.read(text(input)).unwrap().windows(2).any(|pair| pair[0][0].as_int() > pair[1][0].as_int())
    };
    let start = vec!["7\n3\n8\n40\n90\n55\n60\n61\n".to_owned().into()];
    let shrunk = space.shrink(start, &mut |batch| batch.iter().position(falls).map_or(Probe::Passes, Probe::Fails));
    assert_eq!(text(&shrunk), "2\n2\n1\n");
}

#[test]
fn single_tests_are_the_whole_domain_only_where_an_input_has_one() {
    assert_eq!(laid_out(["A B", "1 <= A <= B <= 3"]).1.count(100), Some(6));
    let (_, space) = laid_out(["T cases: / A B", "1 <= T <= 5 / 1 <= A <= B <= 3"]);
    let mut inputs = space.enumerate();
    assert_eq!((space.count(100), inputs.by_ref().count(), inputs.is_complete()), (None, 6, false));
    assert!(space.extremes().any(|(input, _)| text(&input).starts_with("5\n")));
}
