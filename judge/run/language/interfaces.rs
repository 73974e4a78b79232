//! The functions and classes that LeetCode defines for single problems. Only a presentation supplies any of them.

use regex::Regex;

use super::compile_errors::Located;
use super::syntax::words;
use super::{Callable, Entry};

const CALLED: &str = "GuessGame Reader4 Relation SolBase VersionControl guess isBadVersion knows rand7 read4";
/// Answers give their own classes such names too, so these count only in the entry's signature.
const PASSED: &str = "ArrayReader BigArray BinaryMatrix CategoryHandler CustomFunction Employee FontInfo GridMaster \
    HtmlParser ImmutableListNode Interval Iterator Master MountainArray NestedInteger Node NodeCopy PolyNode Robot \
    RopeTreeNode Sea Street";

/// How the compilers and linkers say that a name has no definition.
const ABSENCES: [&str; 5] = [
    r"symbol: (?:class|method) (\w+)",
    r"'(\w+)' (?:was not declared|has not been declared|does not name a type)",
    r"(?:unknown type name|undeclared \w+|declaration of function|undefined reference to) [`'](\w+)",
    r"(?:undefined|incomplete definition of) type '(?:const )?struct (\w+)",
    r"(?:undefined: |cannot find \w+ `|no method named `)(\w+)",
];

/// The one whose absence is among the compiler's `errors`, if there is one.
pub fn missing<'a>(errors: &[Located<'a>], entry: &Entry, source: &str) -> Option<&'a str> {
    let used = used(entry, source);
    // The complaint of an unknown base class does not name it.
    if errors.iter().any(|error| error.message.contains("expected class")) && source.contains(": public Iterator") {
        return Some("Iterator");
    }
    ABSENCES.into_iter().find_map(|pattern| {
        let absence = Regex::new(pattern).expect("the patterns are valid");
        errors
            .iter()
            .filter_map(|error| Some(absence.captures(error.message)?.get(1)?.as_str()))
            .find(|name| used.contains(name))
    })
}

/// Those that an answer would get from LeetCode, unless it defines them.
pub fn used(entry: &Entry, source: &str) -> Vec<&'static str> {
    let declared = callables(entry).into_iter().flat_map(|own| own.parameters.iter().chain([&own.returns]));
    let signature: Vec<&str> = declared.flat_map(|declared| words(&declared.written)).collect();
    // An undeclared variable `guess` is the answer's own mistake.
    let is_called = |name: &&str| {
        if name.starts_with(char::is_uppercase) { source.contains(name) } else { source.contains(&format!("{name}(")) }
    };
    words(CALLED).filter(is_called).chain(words(PASSED).filter(|name| signature.contains(name))).collect()
}

/// Why an answer that uses `name` cannot be judged.
pub fn reason(name: &str) -> String {
    format!("it uses {name}, which LeetCode defines for a few problems and the judge does not for this one")
}

/// Whether LeetCode passes objects of a class with this name.
pub fn is_passed(name: &str) -> bool {
    words(PASSED).any(|class| class == name)
}

pub fn callables(entry: &Entry) -> Vec<&Callable> {
    match entry {
        Entry::Function(own) => vec![own],
        Entry::Class { constructor, methods, .. } => constructor.iter().chain(methods).collect(),
        Entry::Program => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_the_answer_forgot_is_its_own_mistake() {
        let cases = [
            ("func f(root *Node) {}", "undefined: Node", Some("Node")),
            ("func f(n int) { var trie *Node }", "undefined: Node", None),
            ("func f(root *Nod) {}", "undefined: Nod", None),
            ("func f(n int) { guess(n) }", "undefined: guess", Some("guess")),
            ("func f(n int) { n = guess }", "undefined: guess", None),
        ];
        for (source, message, name) in cases {
            let entry = Entry::Function(super::super::named("go").unwrap().outline(source).callables.remove(0));
            assert_eq!(missing(&[Located { file: "", line: 1, message }], &entry, source), name, "{source}");
        }
    }
}
