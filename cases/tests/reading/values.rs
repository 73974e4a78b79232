//! Signatures, typed inputs and encodings.

use judge_cases::text::decode;
use judge_cases::{Signature, Value};

use crate::signature;

fn input(of: &str, text: &str) -> Result<String, String> {
    let signature = signature(of);
    signature.parse_input(text).map(|input| signature.describe(&input))
}

#[test]
fn signatures_read_back_as_they_are_shown() {
    for text in [
        "moves(x: int, y: long) -> double[][]",
        "setZeroes(k: int, matrix: int[][]) -> in place matrix",
        "merge(lists: ListNode[], root: TreeNode, c: char, s: string) -> bool",
        "LRUCache(capacity: int); get(key: int) -> int; put(key: int, value: int)",
    ] {
        assert_eq!(signature(text).to_string(), text);
    }
    assert_eq!(signature("A()\n  f( x:int )->int;\n"), signature("A(); f(x: int) -> int"));
}

#[test]
fn a_faulty_signature_names_its_fault() {
    for (text, cause) in [
        ("", "empty"),
        ("f(x) -> int", "name: type"),
        ("f(x: integer) -> int", "`integer` is not a type"),
        ("f(x: int, x: int) -> int", "x is used twice"),
        ("f(x=1: int) -> int", "`x=1` is not a name"),
        ("f(x: int) -> in place x", "cannot be changed in place"),
        ("f(x: int[]) -> in place y", "names no parameter"),
        ("A() -> int; f()", "has no result"),
    ] {
        let error = text.parse::<Signature>().unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn every_spelling_of_an_input_gives_the_same_values() {
    let spellings = ["x = 2, y = -3", "y=-3,x=2", "X = 2; Y = −3", "2, -3", "2 -3", "[2, -3]", "(2, -3)", "2\n-3\n"];
    for text in spellings.into_iter().chain([r#"{"y": -3, "x": 2}"#, "{x: 2.0, y: -3e0}", "2, y = -3"]) {
        assert_eq!(input("f(x: int, y: int) -> int", text).unwrap(), "x = 2, y = -3", "{text}");
    }
}

#[test]
fn python_and_typographic_spellings_are_read() {
    let read = input(
        "f(b: bool, s: string[], t: TreeNode) -> int",
        r#"True, ['a"', “b”, "\u00e9\ud83d\ude00"], [1, None, 2,]"#,
    );
    assert_eq!(read.unwrap(), r#"b = true, s = ["a\"","b","é😀"], t = [1,null,2]"#);
}

#[test]
fn a_lone_list_is_the_only_argument_if_it_can_be() {
    assert_eq!(input("f(a: int[]) -> int", "[7]").unwrap(), "a = [7]");
    assert_eq!(input("f(a: int[]) -> int", "[[7]]").unwrap(), "a = [7]");
    assert_eq!(input("f(a: int[][]) -> int", "[[]]").unwrap(), "a = [[]]");
    assert_eq!(input("f(a: int) -> int", "[7]").unwrap(), "a = 7");
}

#[test]
fn integers_are_never_rounded() {
    let long = |text| signature("f(n: long) -> int").parse_input(text).map(|mut input| input.remove(0));
    assert_eq!(long("9007199254740993"), Ok(Value::Int(9_007_199_254_740_993)));
    assert_eq!(long("9007199254740993.0"), Ok(Value::Int(9_007_199_254_740_993)));
    assert_eq!(long("1e18"), Ok(Value::Int(10i64.pow(18))));
    for text in ["2.5", "2.00000000000000000001", "1e-400", "9223372036854775808", "1e19", "1e999"] {
        assert!(long(text).is_err(), "{text}");
    }
}

#[test]
fn a_faulty_input_names_its_fault() {
    let deep = "[".repeat(100_000);
    for (text, cause) in [
        ("x = 1", "y is missing"),
        ("x = 1, z = 2", "no argument z"),
        ("x = 1, x = 2", "x is given twice"),
        ("1, 2, 3", "takes 2 arguments"),
        ("1, two", "a string needs quotes"),
        ("1, 3000000000", "y: 3000000000 does not fit"),
        ("[1, 2", "the text ends"),
        ("1, \"2", "no closing quote"),
        (&deep, "at most 32 deep"),
    ] {
        let error = input("f(x: int, y: int) -> int", text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn utf16_is_read_with_or_without_a_mark() {
    for text in ["x = \"é中\"\r\ny", "\u{feff}x = \"é中\"\r\ny"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()), "x = \"é中\"\ny");
        }
    }
}

#[test]
fn foreign_bytes_spoil_nothing_around_them() {
    assert_eq!(decode(b"\xef\xbb\xbf# caf\xe9\rs = '\xc3\xa9'"), "# café\ns = 'é'");
    // The last character of this GBK comment ends in a backslash's byte.
    assert_eq!(decode(b"// \xd6\xd0\xd5\\\r\nint x; \\\n").split_once('\n'), Some(("// ÖÐÕ", "int x; \\\n")));
}
