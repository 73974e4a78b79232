//! Sequences of calls: their preconditions are met, their keys recur, and their failures shrink.

use std::collections::HashSet;

use judge_cases::{Input, Problem, Signature, Value};
use judge_generator::{Probe, Space};

use crate::{assert_valid, int, list, problem};

const STACK: (&str, &str) = (
    "Stack(); push(x: int); pop(); least() -> int",
    "-10^9 <= x <= 10^9; At most 3000 calls will be made; Before each call to pop or least, calls(pop) < calls(push)",
);
const CACHE: (&str, &str) = (
    "Cache(capacity: int); get(key: int) -> int; put(key: int, value: int)",
    "1 <= capacity <= 300; 0 <= key <= 10^4; 0 <= value <= 10^5; At most 20000 calls will be made",
);
const GATES: (&str, &str) = (
    "Gates(); enter(id: int, stop: string, t: int); leave(id: int, stop: string, t: int); fare(a: string, b: string) -> int",
    "1 <= id, t <= 10^6; 1 <= stop.length, a.length, b.length <= 10; All strings consist of English letters; \
    At most 3000 calls will be made; t increases across calls to enter and leave; \
    Before each call to enter, calls(enter) <= calls(leave) with the same id; \
    Before each call to leave, calls(leave) < calls(enter) with the same id; \
    In each call to fare, a and b are the stop of a call to enter and the next to leave with the same id",
);

fn calls<'a>(problem: &'a Problem, input: &'a Input) -> impl Iterator<Item = (&'a str, &'a [Value])> {
    let Signature::Design(design) = &problem.signature else { panic!("it is no design problem") };
    design.calls(input).skip(1).map(|(method, arguments)| (method.name.as_str(), arguments))
}

#[test]
fn samples_are_valid_varied_and_long() {
    let most = |lines: &str| format!("At most 3000 calls will be made; {lines}");
    #[rustfmt::skip]
    let classes = [
        (STACK.0, STACK.1.to_owned(), "least"),
        (GATES.0, GATES.1.to_owned(), "fare"),
        ("A(v: int[][]); next() -> int; more() -> bool", most("0 <= v.length <= 90; 0 <= v[i].length <= 90; Before each call to next, calls(next) < sum(v[i].length)"), "next"),
        ("A(); snap(); get(id: int) -> int", most("0 <= id; Before each call to get, id < calls(snap)"), "get"),
        ("A(); ping(t: int) -> int", most("1 <= t <= 2500; t increases across calls to ping"), "ping"),
        ("A(n: int); put(id: int)", "1 <= id <= n <= 2500; id is new in each call to put; Exactly n calls will be made to put".to_owned(), "put"),
        ("A(); add(name: string); get() -> int", most("1 <= name.length <= 3; name is new in each call to add; Before each call to get, calls(get) < calls(add)"), "get"),
        ("A(); add(w: string); cut(w: string)", most("1 <= w.length <= 9; Before each call to cut, calls(cut) < calls(add) with the same w"), "cut"),
        ("A(); flip(); show() -> int", most("At most 5 calls will be made to show; At least one call will be made to show"), "show"),
        ("A(); load(n: int); ask() -> int", most("Before each call to load, calls(load) < 1; Before each call to ask, calls(load) >= 1"), "ask"),
    ];
    for (class, lines, restricted) in classes {
        let problem = problem(class, &lines);
        let space = Space::new(&problem).unwrap();
        let samples: Vec<Input> = (0..200).filter_map(|index| space.sample(0, index)).collect();
        let explored = space.explorer(0).take(200);
        let extremes: Vec<Input> = space.extremes().map(|(input, _)| input).collect();
        samples.iter().chain(&extremes).cloned().chain(explored).for_each(|input| assert_valid(&problem, &input));
        let uses = |input: &&Input| calls(&problem, input).any(|(name, _)| name == restricted);
        let useful: HashSet<&Input> = samples.iter().filter(uses).collect();
        assert!(samples.len() >= 190 && useful.len() >= 40, "{class}: {} and {}", samples.len(), useful.len());
        let longest = extremes.iter().filter(uses).map(|input| calls(&problem, input).count()).max();
        assert!(longest >= Some(2500), "{class}: {longest:?}");
    }
}

#[test]
fn keys_recur() {
    let problem = problem(
        "Map(); set(key: string); get(key: string) -> int",
        "1 <= key.length <= 100; At most 99 calls will be made",
    );
    let space = Space::new(&problem).unwrap();
    let finds_a_key = |input: &Input| {
        let mut known = HashSet::new();
        calls(&problem, input).any(|(name, key)| {
            known.extend((name == "set").then_some(key));
            name == "get" && known.contains(key)
        })
    };
    assert!((0..200).filter_map(|index| space.sample(0, index)).filter(finds_a_key).count() >= 50);
}

/// How many calls are left of each of the failing `starts`, and the most candidates that any of them took.
fn shrunk(problem: &Problem, starts: Vec<Input>, fails: impl Fn(&Input) -> bool) -> (Vec<usize>, usize) {
    let (space, mut most) = (Space::new(problem).unwrap(), 0);
    let shrink = |start: Input| {
        let mut tried = 0;
        let small = space.shrink(start, &mut |batch| {
            batch.iter().for_each(|candidate| assert_valid(problem, candidate));
            tried += batch.len();
            batch.iter().position(&fails).map_or(Probe::Passes, Probe::Fails)
        });
        most = most.max(tried);
        calls(problem, &small).count()
    };
    (starts.into_iter().map(shrink).collect(), most)
}

fn failing_samples(problem: &Problem, fails: impl Fn(&Input) -> bool) -> Vec<Input> {
    let space = Space::new(problem).unwrap();
    let found: Vec<Input> = (0..1000).filter_map(|index| space.sample(0, index)).filter(fails).take(8).collect();
    assert_eq!(found.len(), 8);
    found
}

#[test]
fn a_cache_shrinks_together_with_its_capacity() {
    let problem = problem(CACHE.0, CACHE.1);
    let results = |input: &Input, put_refreshes: bool| {
        let capacity = int(&list(&list(&input[1])[0])[0]) as usize;
        let (mut keys, mut results) = (Vec::new(), Vec::new());
        for (name, arguments) in calls(&problem, input) {
            let key = int(&arguments[0]);
            match keys.iter().position(|&known| known == key) {
                Some(position) if name == "get" || put_refreshes => keys[position..].rotate_left(1),
                None if name == "put" => keys.push(key),
                _ => {}
            }
            keys.drain(..keys.len().saturating_sub(capacity));
            results.extend((name == "get").then(|| keys.contains(&key)));
        }
        results
    };
    let fails = |input: &Input| results(input, true) != results(input, false);
    // No call can go while the capacity stays: the cache must be filled first.
    let puts = (0..200).chain([0, 200]).map(|key| ("put", format!("[{key},7]"))).chain([("get", "[0]".to_owned())]);
    let (names, arguments): (Vec<_>, Vec<_>) = puts.map(|(name, arguments)| (format!("{name:?}"), arguments)).unzip();
    let full = format!("[\"Cache\",{}]\n[[200],{}]", names.join(","), arguments.join(","));
    let mut starts = failing_samples(&problem, fails);
    starts.push(problem.signature.parse_input(&full).unwrap());
    starts.extend(Space::new(&problem).unwrap().extremes().map(|(input, _)| input).filter(fails));
    let (lengths, candidates) = shrunk(&problem, starts, fails);
    assert!(lengths.iter().all(|&length| length <= 6) && candidates < 3000, "{lengths:?} after {candidates}");
}

#[test]
fn shrinking_keeps_the_preconditions() {
    let stack = problem(STACK.0, STACK.1);
    let looks_after_pop =
        |input: &Input| calls(&stack, input).skip_while(|call| call.0 != "pop").any(|call| call.0 == "least");
    assert_eq!(shrunk(&stack, failing_samples(&stack, looks_after_pop), looks_after_pop).0, [4; 8]);
    let gates = problem(GATES.0, GATES.1);
    let asks = |input: &Input| calls(&gates, input).any(|(name, ends)| name == "fare" && ends[0] != ends[1]);
    assert_eq!(shrunk(&gates, failing_samples(&gates, asks), asks).0, [3; 8]);
}
