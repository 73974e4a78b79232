//! Promises about the result, and the rules of outputs where several are right.

use judge_cases::constraint::Promise;
use judge_cases::statement::{Hint, Sketch, Statement};
use judge_cases::{Problem, Type, Value};

use crate::statements::read;

fn problem(signature: &str, description: &str, example: &str, output: &str, line: &str) -> Problem {
    read(&format!("{description}\nInput: {example}\nOutput: {output}\nConstraints:\n{line}"), signature).problem
}

#[test]
fn promises_about_the_result_are_told_apart() {
    use Promise::*;
    let int = || Between(i32::MIN.into(), i32::MAX.into());
    let lines = [
        ("Only one valid answer exists.", vec![Exists, Unique]),
        ("The answer is guaranteed to be unique.", vec![Unique]),
        ("It is guaranteed that a solution exists.", vec![Exists]),
        ("The answer is guaranteed to fit in a 32-bit integer.", vec![int()]),
        ("A signed 32-bit integer can hold the result.", vec![int()]),
        ("The answer always lies in [1, 2 * 10^9].", vec![Between(1, 2_000_000_000)]),
        ("There are fewer than 150 combinations.", vec![MostItems(149)]),
        ("Every subarray of nums has a product that fits in a 32-bit integer.", vec![NoOverflow]),
        ("There is never a division by zero.", vec![Defined]),
        ("The answer may not fit in a 32-bit integer.", vec![]),
        ("Under the given constraints there is always a solution.", vec![]),
        ("Duplicates are possible.", vec![]),
    ];
    for (line, promises) in lines {
        let constraints = problem("f(nums: int[]) -> long[]", "Solve it.", "[1,2]", "[1]", line).constraints;
        assert_eq!(Vec::from_iter(constraints.promises().cloned()), promises, "{line}");
        assert_eq!(constraints.unread().count(), 0, "{line}");
    }
}

#[test]
fn only_a_modulus_that_is_a_number_bounds_the_result() {
    let int = || Hint::Loose(Type::Int);
    let sketch = [Sketch { name: "f".into(), parameters: vec![("modulo".into(), int())], returns: int() }];
    for (asked, result) in [("Count them modulo 10^9 + 7.", "int"), ("You are given an integer modulo.", "long")] {
        let page = Statement::parse(&format!("{asked}\nInput: modulo = 2\nOutput: 1")).unwrap();
        assert_eq!(page.signature(&sketch).unwrap().to_string(), format!("f(modulo: int) -> {result}"));
    }
}

#[test]
#[rustfmt::skip]
fn other_right_outputs_obey_the_rules_and_wrong_ones_do_not() {
    // A signature, what is asked, an input, and the expected output, another right one and a wrong one.
    let pages = [
        ("f(n: int, needs: int[][]) -> int[]", "Return an order of the courses.", "3, [[1,0],[2,0]]", ["[0,1,2]", "[0,2,1]", "[1,0,2]"]),
        ("f(words: string[]) -> string", "The words are in dictionary order. Return an order of the letters.", r#"["b","ac"]"#, [r#""bac""#, r#""cba""#, r#""abc""#]),
        ("f(order: string, s: string) -> string", "Put s into the given order.", r#""ba", "abc""#, [r#""bac""#, r#""cba""#, r#""acb""#]),
        ("f(s: string) -> string", "Rearrange s so that adjacent letters differ.", r#""aabb""#, [r#""abab""#, r#""baba""#, r#""abba""#]),
        ("f(a: string, b: string) -> string", "Return the shortest string with both as subsequences.", r#""a", "b""#, [r#""ab""#, r#""ba""#, r#""aa""#]),
        ("f(nums: int[]) -> TreeNode", "Make a balanced binary search tree.", "[1,2,3,4]", ["[2,1,3,null,null,null,4]", "[3,2,4,1]", "[1,null,2,null,3,null,4]"]),
        ("f(nums: int[]) -> int", "Find a peak.", "[2,1,3]", ["0", "2", "1"]),
    ];
    for (signature, asked, example, outputs) in pages {
        let description = format!("{asked} If there are several, return any of them.");
        let Problem { signature, comparison, cases, .. } = problem(signature, &description, example, outputs[0], "");
        let [expected, right, wrong] = outputs.map(|output| serde_json::from_str::<Value>(output).unwrap());
        let obeys = |output| comparison.output_rules.check_output(&signature, &cases[0].input, output, &expected).is_ok();
        assert!(comparison.accepts_others() && obeys(&right) && !obeys(&wrong), "{asked}");
    }
}
