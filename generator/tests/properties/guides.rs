//! Whatever a guide is told, it runs and proposes only valid inputs, and the same ones for a seed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use judge_cases::{Input, Problem, Value};
use judge_generator::Space;
use judge_generator::guide::{Lab, Proposal, Run, Site, Sources, Subject, Technique, Trace};

use crate::{assert_valid, elements, problem};

const TECHNIQUES: [Technique; 6] = {
    use Technique::*;
    [Operands, Growth, Lookalikes, Targets, Lengthening, Flooding]
};

/// Gives traces that are arbitrary, and as extreme as a driver's may be.
struct Arbitrary<'a>(&'a Problem);

impl Lab for Arbitrary<'_> {
    fn run(&mut self, subject: Subject, inputs: &[Input]) -> Option<Vec<Run>> {
        let run = |input: &Input| {
            assert_valid(self.0, input);
            let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((input, subject as u8));
            let number = |shift: u32| [1.0, -3.0, 0.5, 77.0, 1e9, -9.3e18, 1e300, 0.0][(hash >> shift) as usize % 8];
            let site = Site { id: hash % 3, hits: 1, orders: 1, left: number(8), gap: number(12), largest: number(16) };
            let steps = elements(input) as u64 * (1 + hash % 9);
            let output = [0, -1, steps as i64, i64::MAX, i64::MIN][(hash >> 20) as usize % 5];
            let trace = Trace { steps, bulk: hash % 5, depth: hash % 7, sites: vec![site], ..Trace::default() };
            Run { output: Some(Value::Int(output)), is_cut_short: hash.is_multiple_of(97), trace }
        };
        Some(inputs.iter().map(run).collect())
    }

    fn steps_in_limit(&self) -> f64 {
        1e4
    }

    fn most_steps(&self) -> u64 {
        10_000
    }
}

fn proposals(problem: &Problem, technique: Technique) -> Vec<Proposal> {
    let sources = Sources { answer: "h = (h * 31 + 9223372036854775807) % 10007", reference: "" };
    let mut guide = Space::new(problem).unwrap().guide(technique, sources, 3);
    (0..8).map_while(|_| guide.round(&mut Arbitrary(problem))).flatten().collect()
}

#[test]
fn guides_keep_to_valid_inputs_and_to_their_seed() {
    let problems = [
        ("", ""),
        ("n: long, x: double", "-10^18 <= n <= 10^18; 0 <= x <= 1"),
        ("nums: int[], k: int", "1 <= k <= nums.length <= 900; -10^9 <= nums[i] <= 10^9"),
        ("nums: long[]", "0 <= nums.length <= 700; nums is sorted in non-decreasing order"),
        ("s: string, words: string[]", "0 <= s.length <= 800; 1 <= words.length <= 20; 0 <= words[i].length <= 30"),
        ("grid: char[][]", "1 <= grid.length, grid[i].length <= 30; grid[i][j] is '0' or '1'"),
        (
            "n: int, edges: int[][]",
            "2 <= n <= 50; 0 <= edges.length <= 200; edges[i].length == 2; 0 <= edges[i][j] < n",
        ),
        ("root: TreeNode", "The number of nodes in the tree is in the range [0, 500]; -100 <= Node.val <= 100"),
        ("Bag(); put(key: string, n: int); get(key: string) -> int", "At most 300 calls will be made to put and get"),
    ];
    let mut proposed = [0; TECHNIQUES.len()];
    for problem in problems.map(|(parameters, constraints)| problem(parameters, constraints)) {
        let profile = || Space::new(&problem).unwrap().profile(Sources::default(), 3, &mut Arbitrary(&problem));
        assert!(profile() == profile(), "{}", problem.signature);
        for (technique, count) in TECHNIQUES.into_iter().zip(&mut proposed) {
            let found = proposals(&problem, technique);
            found.iter().for_each(|proposal| assert_valid(&problem, &proposal.input));
            assert!(found == proposals(&problem, technique), "{technique:?} on {}", problem.signature);
            *count += found.len();
        }
    }
    assert!(proposed[..4].iter().all(|count| *count > 0), "{proposed:?}");
}
