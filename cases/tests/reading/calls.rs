//! Preconditions of a design problem's calls, as lines and as pages word them; and a count beside a list.

use judge_cases::statement::{Hint, Sketch, Statement};
use judge_cases::{Constraints, Input, Signature, Value};

use crate::signature;

const STACK: &str = "Box(); push(x: int); pop() -> int; top() -> int; empty() -> bool";
const CLOCK: &str = "Box(); hit(timestamp: int); count(timestamp: int) -> int";
const WALK: &str = "Box(root: TreeNode); next() -> int; hasNext() -> bool";
const WORDS: &str = "Box(); insert(word: string); erase(word: string); search(word: string) -> bool";
const GATES: &str =
    "Box(); checkIn(id: int, stop: string); checkOut(id: int, stop: string); fare(start: string, end: string) -> int";
const FEED: &str = "Box(); postTweet(userId: int, tweetId: int); follow(followerId: int, followeeId: int)";
const STREAM: &str = "Box(); addNum(num: int); findMedian() -> double";
const SNAPS: &str = "Box(); snap() -> int; get(snap_id: int) -> int";

/// The two lists for calls that are written as `Box 2; put 1,1`.
fn lists(calls: &str) -> String {
    let calls = calls.split("; ").map(|call| call.split_once(' ').unwrap_or((call, "")));
    let (names, arguments): (Vec<String>, Vec<String>) =
        calls.map(|(name, arguments)| (format!("{name:?}"), format!("[{}]", arguments.replace('\'', "\"")))).unzip();
    format!("[{}]\n[{}]", names.join(","), arguments.join(","))
}

fn input(signature: &Signature, calls: &str) -> Input {
    signature.parse_input(&lists(calls)).unwrap()
}

#[test]
fn preconditions_accept_and_reject() {
    #[rustfmt::skip]
    let lines = [
        (STACK, "Before each call to pop or top, calls(pop) < calls(push)", "Box; push 1; top; pop", "Box; push 1; pop; top"),
        (STACK, "Before each call to top, keys(push) - calls(pop) >= 2", "Box; push 1; push 2; top", "Box; push 1; push 1; top"),
        (STACK, "At least one call will be made to pop or top", "Box; top", "Box; push 1"),
        (STACK, "At least one call will be made to pop and top", "Box; top; pop", "Box; top"),
        (STACK, "Exactly 2 calls will be made to push", "Box; push 1; pop; push 1", "Box; push 1; pop"),
        (STACK, "x is new in each call to push", "Box; push 1; push 2", "Box; push 1; pop; push 1"),
        (WALK, "Before each call to next, calls(next) < root.length", "Box [1,null,2]; next; next", "Box [1,null,2]; next; next; next"),
        (SNAPS, "Before each call to get, snap_id < calls(snap)", "Box; snap; get 0", "Box; snap; get 1; snap"),
        (CLOCK, "timestamp increases across calls to hit", "Box; hit 2; count 1; hit 3", "Box; hit 2; hit 2"),
        (CLOCK, "timestamp never decreases across calls to hit and count", "Box; hit 2; count 2", "Box; hit 2; count 1"),
        (WORDS, "In each call to insert, word consists of digits", "Box; insert '1'; search 'a'", "Box; insert 'a'"),
        (WORDS, "Before each call to erase, calls(erase) < calls(insert) with the same word", "Box; insert 'a'; erase 'a'", "Box; insert 'a'; erase 'b'"),
        (GATES, "In each call to fare, start and end are the stop of a call to checkIn and the next to checkOut with the same id",
            "Box; checkIn 1,'a'; checkOut 1,'b'; fare 'a','b'", "Box; checkIn 1,'a'; checkOut 2,'b'; fare 'a','b'"),
    ];
    for (class, line, valid, invalid) in lines {
        let signature = signature(class);
        let constraints = Constraints::parse(&[line], &signature);
        assert!(constraints.check(&signature, &input(&signature, valid)).is_ok(), "{line}");
        assert!(constraints.check(&signature, &input(&signature, invalid)).is_err(), "{line}");
    }
}

#[test]
fn what_a_ledger_cannot_follow_is_not_read() {
    for line in [
        "Before each call to push, x + 1 < calls(pop)",
        "Before each call to pop, calls(pop) < calls(push) with the same x",
        "Before each call to pop, 1 < 2",
        "In each call to pop, x < 5",
        "x increases across calls to pop",
    ] {
        assert_eq!(Constraints::parse(&[line], &signature(STACK)).unread().count(), 1, "{line}");
    }
}

/// The constraints of a page whose example makes the calls `valid`.
fn read(class: &str, description: &str, constraint: &str, valid: &str) -> Constraints {
    let page = format!(
        "Implement the Box class.\n{description}\n\nInput\n{}\nExplanation\n\nConstraints:\n{constraint}",
        lists(valid)
    );
    let reading = Statement::parse(&page).unwrap().problem("box", signature(class));
    assert_eq!(reading.problem.cases.len(), 1, "{:?}", reading.unread_examples);
    reading.problem.constraints
}

/// A class, valid calls, invalid calls, and sentences that tell them apart.
#[rustfmt::skip]
const WORDINGS: &[(&str, &str, &str, &[&str])] = &[
    (STACK, "Box; empty; push 1; top; pop", "Box; push 1; pop; top", &[
        "Every call to pop and top is valid.",
        "pop and top are never called on an empty stack.",
        "The methods pop and top will always be called on non-empty stacks.",
        "It is guaranteed that the stack holds at least one element whenever pop or top is called.",
        "You may assume that pop and top are only called when the queue is not empty.",
        "You may assume that all operations are valid.",
        "You can assume there will be no pop or top call while the stack is empty.",
    ]),
    (STACK, "Box; push 1; top", "Box; push 1; top; top", &[
        "No more than 2 operations are performed.",
        "The total number of calls does not exceed 2.",
        "The methods are called at most 2 times in total.",
        "push, pop, top and empty are called at most 2 times altogether.",
        "There are between 1 and 2 calls.",
        "Up to 2 calls are made in total across all methods.",
        "At most 2 calls are made in total to push, pop, top and empty together.",
        "top is called at most once.",
    ]),
    (STREAM, "Box; addNum 1; findMedian", "Box; findMedian; addNum 1", &[
        "There will be at least one element in the data structure before calling findMedian.",
        "findMedian is only called after at least one number has been added.",
        "addNum will be called at least once before findMedian.",
        "findMedian will not be called until addNum has been called.",
        "findMedian is never called before the first addNum.",
        "findMedian is called only once addNum has been called.",
        "At any time, there have been no more calls to findMedian than to addNum.",
    ]),
    ("Box(); insert(x: int) -> bool; remove(x: int) -> bool; pick() -> int", "Box; insert 1; remove 2; pick", "Box; insert 1; insert 1; remove 1; pick", &[
        "There will be at least one element when pick is called.",
    ]),
    (WALK, "Box [1]; next; hasNext", "Box [1]; next; next", &[
        "You may assume that every call to next is valid, that is, there is a next number whenever it is called.",
        "next is only called when there is a next element.",
        "next will only be called when hasNext would return true.",
    ]),
    (CLOCK, "Box; hit 1; count 4", "Box; hit 4; count 1", &[
        "All calls arrive in chronological order.",
        "The timestamps are non-decreasing over all calls.",
        "Each call uses a strictly greater timestamp than the one before.",
        "timestamp never decreases from one call to the next.",
        "Calls to hit and count are made in increasing order of timestamp.",
    ]),
    (CLOCK, "Box; hit 2; count 1", "Box; hit 2; hit 2", &["The timestamps passed to hit are strictly increasing."]),
    (SNAPS, "Box; snap; get 0", "Box; snap; get 1", &[
        "0 <= snap_id < the number of calls made to snap so far",
        "0 <= snap_id < (total number of times snap() has been called)",
        "snap_id is always less than the number of snapshots taken.",
    ]),
    (WORDS, "Box; insert 'a'; erase 'a'", "Box; insert 'a'; erase 'b'", &[
        "Whenever erase is called, word is present.",
        "erase is only called with a word that was inserted earlier.",
    ]),
    (WORDS, "Box; insert 'a'; search '.'", "Box; insert '.'", &[
        "The word passed to insert consists of lowercase English letters.",
        "In insert, word consists of lowercase English letters.",
    ]),
    (FEED, "Box; postTweet 1,1; postTweet 1,2", "Box; postTweet 1,1; postTweet 2,1", &[
        "All the tweets have unique IDs.",
        "Every tweetId is distinct.",
        "No two tweets share the same id.",
    ]),
    (FEED, "Box; follow 1,2", "Box; follow 1,1", &["A user cannot follow himself.", "A user never follows themselves."]),
    (GATES, "Box; checkIn 1,'a'; checkOut 1,'b'", "Box; checkIn 1,'a'; checkIn 1,'b'", &["The calls to checkIn and checkOut are consistent."]),
    ("Box(k: int, nums: int[]); add(val: int) -> int", "Box 2,[1]; add 1", "Box 3,[1]; add 1", &[
        "There will be at least k elements in the stream whenever add has to return the kth largest.",
    ]),
    ("Box(foods: string[], kinds: string[]); rate(food: string)", "Box ['a'],['b']; rate 'a'", "Box ['a'],['b']; rate 'b'", &[
        "In every call to rate, food will be the name of a food in the system.",
    ]),
];

#[test]
fn wordings_of_preconditions_are_understood() {
    let mut missed: Vec<&str> = Vec::new();
    for &(class, valid, invalid, sentences) in WORDINGS {
        let signature = signature(class);
        let is_missed = |sentence: &&&str| {
            let constraints = read(class, "", sentence, valid);
            constraints.unread().count() > 0 || constraints.check(&signature, &input(&signature, invalid)).is_ok()
        };
        missed.extend(sentences.iter().filter(is_missed));
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_description_is_heeded_but_not_overread() {
    let rejects = |class: &str, description: &str, valid: &str, other: &str| {
        let signature = signature(class);
        read(class, description, "", valid).check(&signature, &input(&signature, other)).is_err()
    };
    let (rising, falling) = ("Box; hit 1; hit 2", "Box; hit 2; hit 1");
    assert!(rejects(CLOCK, "Hits arrive in chronological order.", rising, falling));
    assert!(!rejects(CLOCK, "The records do not come in chronological order.", rising, falling));
    assert!(!rejects(
        CLOCK,
        "Calls are chronological. Several hits may have the same timestamp.",
        rising,
        "Box; hit 1; hit 1"
    ));
    assert!(rejects(STACK, "pop is never called on an empty stack.", "Box; push 1; pop", "Box; pop"));
    assert!(rejects(
        STREAM,
        "findMedian is only called when at least one number is stored.",
        "Box; addNum 1",
        "Box; findMedian"
    ));
    assert!(rejects(
        WORDS,
        "void erase(String word) Erases word, which will always be present.",
        "Box; insert 'a'",
        "Box; erase 'a'"
    ));
    assert!(!rejects(
        STACK,
        "int pop() Returns the top if the stack is not empty, and will give -1 otherwise.",
        "Box; push 1; pop",
        "Box; pop"
    ));
}

#[test]
fn a_precondition_that_is_not_covered_stays_unread() {
    let bounded = "void push(int x) Adds x unless the stack is full.";
    assert_eq!(read(STACK, bounded, "pop is never called on an empty stack.", "Box; push 1; pop").unread().count(), 1);
    for line in ["At most 5 calls to push have an even x.", "There are at least 2 elements when top is called."] {
        assert_eq!(read(STACK, "", line, "Box; push 1; push 1; top").unread().count(), 1, "{line}");
    }
    let left_to_the_reference = read(WORDS, "", "All calls to erase are valid.", "Box; insert 'a'; erase 'a'");
    assert_eq!(Vec::from_iter(left_to_the_reference.promises()), [&judge_cases::constraint::Promise::Exists]);
}

#[test]
fn a_methods_parameters_may_have_other_names_on_the_page() {
    for (class, bounds) in [
        ("Box(); book(a: int, b: int)", "0 <= startTime < endTime <= 9"),
        ("Box(); book(startTime: int, endTime: int)", "0 <= start < end <= 9"),
    ] {
        let constraints = read(class, "void book(int startTime, int endTime) Books it.", bounds, "Box; book 1,2");
        assert_eq!(constraints.gaps(&signature(class)), [""; 0]);
    }
}

#[test]
fn a_count_beside_a_list_makes_its_prefix_the_output() {
    let read = |description: &str, output: &str| {
        let statement = Statement::parse(&format!("{description}\nInput: nums = [7,7,8]\nOutput: {output}")).unwrap();
        let sketch = Sketch { name: "f".into(), parameters: vec![("a".into(), Hint::Unknown)], returns: Hint::Unknown };
        let problem = statement.problem("f", statement.signature(&[sketch]).unwrap()).problem;
        let expected = problem.cases[0].expected.clone().unwrap();
        format!("{} = {expected}, {}", problem.signature, problem.comparison.unordered_levels)
    };
    let (ordered, free) = ("f(a: int[]) -> prefix of a = [7,8], 0", "f(a: int[]) -> prefix of a = [7,8], 1");
    assert_eq!(read("Keep their order.", "2, nums = [7,8,_]"), ordered);
    assert_eq!(read("The order of the items may be changed.", "2, nums = [7,8,_]"), free);
    assert_eq!(
        read("Squeeze each run in place.", "Return 2, and the first 2 items of the array should be: [7,8]"),
        ordered
    );
    assert_eq!(read("Squeeze each run in place.", "2\nExplanation: The first two items are [7,8]."), ordered);
    assert_eq!(
        read("Count the values.", "2\nExplanation: The first two items are [7,7]."),
        "f(a: int[]) -> long = 2, 0"
    );

    let page = Statement::parse("Squeeze.\nInput: nums = [7,7]\nOutput: 1, nums = [7,_]").unwrap();
    let counted = page.problem("f", signature("f(nums: int[]) -> long"));
    assert_eq!(counted.problem.cases[0].expected, Some(Value::Int(1)));
    assert!("f(s: string) -> prefix of s".parse::<Signature>().unwrap_err().contains("no parameter that is a list"));
}
