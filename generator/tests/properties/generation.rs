use std::collections::HashSet;
use std::time::Duration;

use judge_cases::{Input, Problem, Value};
use judge_generator::{Explorer, Space, SpaceError, VERSION};

use crate::{assert_valid, elements, int, ints, list, problem, space, table, with_examples};

fn samples(space: &Space, count: u64) -> impl Iterator<Item = Input> {
    (0..count).filter_map(|index| space.sample(7, index))
}

#[test]
fn samples_are_valid_varied_and_seldom_fail() {
    for (problem, _) in table::problems() {
        let inputs: Vec<Input> = samples(&Space::new(&problem).unwrap(), 300).collect();
        inputs.iter().for_each(|input| assert_valid(&problem, input));
        assert!(inputs.len() >= 290, "only {} samples of {}", inputs.len(), problem.title);
        assert!(HashSet::<&Input>::from_iter(&inputs).len() >= 100, "samples of {} repeat", problem.title);
    }
}

#[test]
fn extremes_are_valid_distinct_and_reach_the_largest_size() {
    for (problem, largest) in table::problems() {
        let inputs: Vec<Input> = Space::new(&problem).unwrap().extremes().map(|(input, _)| input).collect();
        inputs.iter().for_each(|input| assert_valid(&problem, input));
        assert!(inputs.len() >= 4, "only {} extremes of {}", inputs.len(), problem.title);
        assert_eq!(HashSet::<&Input>::from_iter(&inputs).len(), inputs.len());
        let reached = inputs.iter().map(elements).max();
        assert!(reached >= Some(largest), "{} reaches only {reached:?}", problem.title);
    }
}

#[test]
fn doubles_have_all_their_digits_unless_a_rule_limits_them() {
    let most_decimals = |constraints: &str| {
        let decimals = |value: &Value| value.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len());
        samples(&space("x: double", constraints), 300).map(|input| decimals(&input[0])).max().unwrap()
    };
    assert!(most_decimals("0 < x <= 10") >= 15);
    assert_eq!(most_decimals("0 < x <= 10; x has at most 3 decimal places"), 3);
    assert_eq!(most_decimals("0 < x <= 10; There will be at most two digits after the decimal point in x."), 2);
}

#[test]
fn deep_nesting_does_not_multiply_the_size_of_the_extremes() {
    fn lists(value: &Value) -> usize {
        value.as_list().map_or(0, |items| 1 + items.iter().map(lists).sum::<usize>())
    }
    let lengths = ["a", "a[i]", "a[i][j]", "a[i][j][k]"].map(|list| format!("1 <= {list}.length <= 10^5")).join("; ");
    let total: usize = space("a: string[][][]", &lengths).extremes().map(|(input, _)| lists(&input[0])).sum();
    assert!((100_000..500_000).contains(&total), "{total}");
}

#[test]
fn the_shortest_extremes_are_short() {
    let space = space("a: int[]", "2 <= a.length <= 1000; 3 <= a[i] <= 5");
    let shortest = space.extremes().filter(|(_, why)| why.starts_with("shortest"));
    assert_eq!(shortest.map(|(input, _)| input[0].to_string()).collect::<Vec<_>>(), ["[3,3]", "[5,5]"]);
}

#[test]
fn explored_inputs_are_valid() {
    for (problem, _) in table::problems() {
        let mut explorer = Space::new(&problem).unwrap().with_constants("7, 'ab'").explorer(3);
        for turn in 0..600 {
            let input = explorer.next().expect(&problem.title);
            assert_valid(&problem, &input);
            explorer.observe(&input, &Value::Int(turn % 5));
        }
    }
}

#[test]
fn every_rung_of_the_ladder_has_an_input() {
    let founding = Problem::builtins().into_iter().filter(|problem| problem.listing.number.is_none());
    for problem in table::problems().map(|(problem, _)| problem).chain(founding) {
        let space = Space::new(&problem).unwrap();
        let ladder = space.ladder();
        assert!(!ladder.is_empty() && ladder.is_sorted_by(|a, b| a < b), "{ladder:?} for {}", problem.title);
        for size in ladder {
            let input = space.of_size(size, 0, 0).unwrap_or_else(|| panic!("no size {size} of {}", problem.title));
            assert_valid(&problem, &input);
            assert!(space.size_of(&input).abs_diff(size) <= size.div_ceil(10));
        }
    }
}

/// `compare` passes over the others. A problem with a generator of its own may need that, which this crate lacks.
#[test]
fn most_rungs_of_a_catalogue_problem_have_an_input() {
    let lacks_rungs = |problem: &Problem| {
        let space = Space::new(problem).unwrap();
        let ladder = Vec::from_iter(space.ladder().into_iter().take(5));
        let has_input = |size: &&u64| (0..4).any(|index| space.of_size(**size, 0, index).is_some());
        2 * ladder.iter().filter(has_input).count() <= ladder.len()
    };
    let lacking: Vec<String> = Problem::builtins()
        .into_iter()
        .filter(|it| it.generator.is_none())
        .filter(lacks_rungs)
        .map(|problem| problem.id)
        .collect();
    assert_eq!(lacking, [""; 0]);
}

/// When this fails, seeds have changed their meaning: raise `VERSION` as well as replacing the hash.
#[test]
fn seeds_keep_their_meaning() {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for (problem, _) in table::problems() {
        let space = Space::new(&problem).unwrap();
        for input in samples(&space, 30).chain(space.extremes().map(|(input, _)| input)) {
            let text = Value::List(input).to_string();
            hash = text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        }
    }
    assert_eq!((VERSION, hash), (4, 9017132287425214001));
}

#[test]
fn a_contradiction_is_named() {
    let error = Space::new(&problem("a: int, b: int", "5 <= a <= b; b <= 4")).unwrap_err();
    assert_eq!(error, SpaceError::Contradiction("b <= 4".into()));
    let error = Space::new(&problem("nums: int[]", "1 <= nums.length <= 5; 9 <= nums[i] <= 3")).unwrap_err();
    assert_eq!(error, SpaceError::Contradiction("9 <= nums[i] <= 3".into()));
}

#[test]
fn an_argument_too_large_to_generate_is_named() {
    let error = Space::new(&problem("nums: int[]", "nums.length == 10^9")).unwrap_err();
    assert_eq!(error, SpaceError::TooLarge("nums".into()));
}

#[test]
fn constants_from_the_source_are_tried_but_leave_the_extremes_alone() {
    let plain = space("nums: int[]", "1 <= nums.length <= 9; -10^9 <= nums[i] <= 10^9");
    let informed = plain.clone().with_constants("const UNSEEN = -123_456;");
    let finds = |space: &Space| samples(space, 1000).any(|input| ints(&input[0]).contains(&-123_456));
    assert!(finds(&informed) && !finds(&plain));
    assert!(informed.extremes().eq(plain.extremes()));
}

#[test]
fn a_validator_filters_and_a_generator_supplies_half() {
    let space = space("n: int", "0 <= n <= 10^9")
        .with_validator(|input| if int(&input[0]) % 3 == 0 { Err("a multiple of 3".into()) } else { Ok(()) })
        .with_generator(|_| vec![Value::Int(777_777_778)]);
    let drawn: Vec<i64> = samples(&space, 1000).map(|input| int(&input[0])).collect();
    assert!((450..550).contains(&drawn.iter().filter(|&&n| n == 777_777_778).count()));
    let others = space.extremes().map(|(input, _)| input).chain(space.enumerate().take(50));
    assert!(others.map(|input| int(&input[0])).chain(drawn).all(|n| n % 3 != 0));
}

#[test]
fn without_constraints_the_examples_set_the_shape() {
    let examples = [r#"[[1,2],[3,4],[5,6]], "01", [7,7]"#, r#"[[0,9]], "110", [1,2,3]"#];
    let space =
        Space::new(&with_examples(problem("pairs: int[][], bits: string, costs: int[]", ""), &examples)).unwrap();
    for input in samples(&space, 200) {
        let bits = input[1].as_str().unwrap();
        assert!(list(&input[0]).iter().all(|pair| matches!(ints(pair)[..], [(0..), (0..)])));
        assert!(bits.chars().all(|bit| "01".contains(bit)));
        assert_eq!(bits.len(), list(&input[2]).len());
    }
}

#[test]
fn the_explorer_reaches_the_largest_inputs_among_many_tiny_ones() {
    let explorer = space("nums: int[]", "1 <= nums.length <= 10^5; 0 <= nums[i] <= 9").explorer(0);
    let sizes: Vec<usize> = explorer.take(30_000).map(|input| elements(&input)).collect();
    assert!(sizes.contains(&100_000));
    assert!(sizes.iter().filter(|&&size| size <= 10).count() > 15_000);
}

#[test]
fn the_explorer_ends_when_nothing_is_valid() {
    let space = space("nums: int[]", "1 <= nums.length <= 5").with_validator(|_| Err("never".into()));
    assert_eq!(space.explorer(0).next(), None);
}

#[test]
fn the_neighbours_of_high_powers_are_tried() {
    let drawn: HashSet<i64> =
        samples(&space("n: int", "1 <= n <= 2^31 - 1"), 50_000).map(|input| int(&input[0])).collect();
    for n in [3i64.pow(19) - 1, 5i64.pow(13) + 1, 46_340 * 46_340 - 1] {
        assert!(drawn.contains(&n), "{n} is missing");
    }
}

#[test]
fn one_list_of_numbers_is_often_made_from_another() {
    let space = space("a: int[], b: int[]", "1 <= a.length, b.length <= 30; 0 <= a[i], b[i] <= 10^9");
    let is_a_shuffle = |input: &Input| {
        let [a, b] = [0, 1].map(|it| HashSet::<i64>::from_iter(ints(&input[it])));
        a.len() > 4 && a == b && input[0] != input[1]
    };
    let shuffles = samples(&space, 2000).filter(is_a_shuffle).count();
    assert!(shuffles > 15, "{shuffles}");
}

#[test]
fn the_extremes_have_a_zigzag_and_a_ladder() {
    let trees = space("root: TreeNode", "The number of nodes in the tree is in the range [1, 9]; Node.val == 1");
    let zigzag = "[1,1,null,null,1,1,null,null,1,1,null,null,1,1,null,null,1]";
    assert!(trees.extremes().any(|(input, _)| input[0].to_string() == zigzag));
    let graphs =
        space("n: int, edges: int[][]", "2 <= n <= 4; edges.length <= 5; edges[i].length == 2; 0 <= edges[i][j] < n");
    assert!(graphs.extremes().any(|(input, _)| input[1].to_string() == "[[0,1],[1,2],[0,2],[2,3],[1,3]]"));
}

/// How long the stretch at the start of `input` is that counts 0, 3, 6 and so on, modulo 10.
fn progress(input: &Input) -> usize {
    ints(&input[0]).into_iter().zip(0..).take_while(|(digit, position)| *digit == 3 * position % 10).count()
}

#[test]
fn the_explorer_climbs_towards_great_outputs_and_slow_inputs() {
    let space = space("nums: int[]", "1 <= nums.length <= 40; 0 <= nums[i] <= 9");
    let furthest = |observe: fn(&mut Explorer, &Input)| {
        let reached = |mut explorer: Explorer| {
            let step = |_| explorer.next().inspect(|input| observe(&mut explorer, input)).map(|input| progress(&input));
            (0..100_000).filter_map(step).max().unwrap()
        };
        (0..4).map(|seed| reached(space.explorer(seed))).sum::<usize>()
    };
    let blind = furthest(|_, _| {});
    assert!(furthest(|explorer, input| explorer.observe(input, &Value::Int(100 + progress(input) as i64))) > blind);
    let slow = |explorer: &mut Explorer, input: &Input| {
        if progress(input) > 2 {
            explorer.observe_time(input, Duration::from_micros(progress(input).pow(2) as u64));
        }
    };
    assert!(furthest(slow) > blind);
}
