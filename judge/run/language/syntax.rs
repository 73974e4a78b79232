//! Conveniences over tree-sitter that every language's reader needs.

use std::ops::Range;

use judge_cases::sorting::Arrange;
use tree_sitter::{Node, Parser, Tree};

/// The syntax tree of `text`. Syntax errors become nodes of the tree.
pub fn parse(grammar: impl Into<tree_sitter::Language>, text: &str) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars are built for this tree-sitter");
    parser.parse(text, None).expect("a parser with a language and no timeout gives a tree")
}

/// The source of `node`.
pub fn text_of<'a>(node: Node<'_>, text: &'a str) -> &'a str {
    text.get(node.byte_range()).unwrap_or_default()
}

/// The source of `node`'s child in `field`; empty if there is none.
pub fn field_text<'a>(node: Node<'_>, field: &str, text: &'a str) -> &'a str {
    node.child_by_field_name(field).map_or("", |child| text_of(child, text))
}

/// The named children of `node`, without comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.kind().ends_with("comment")).collect()
}

/// `node` and every named node below it, in source order.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![node];
    std::iter::from_fn(move || {
        let next = pending.pop()?;
        pending.extend(children(next).into_iter().rev());
        Some(next)
    })
}

/// `text` without its comments and the contents of its strings, line for line.
pub fn without_prose(root: Node<'_>, text: &str) -> String {
    let is_prose = |kind: &str| ["comment", "string_fragment", "_content"].iter().any(|end| kind.ends_with(end));
    let inner = descendants(root).flat_map(|node| node.named_children(&mut node.walk()).collect::<Vec<_>>());
    let mut code = text.as_bytes().to_vec();
    for node in inner.filter(|node| is_prose(node.kind())) {
        let prose = code.get_mut(node.byte_range()).unwrap_or_default();
        prose.iter_mut().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&code).into_owned()
}

/// The identifiers, keywords and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// `name` inside the class or module `owner`, as in `Outer.Solution`.
pub fn qualified(owner: Option<&str>, name: &str) -> String {
    owner.map_or(name.to_owned(), |owner| format!("{owner}.{name}"))
}

/// The line on which `node` starts, from 1.
pub fn line_of(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

/// The bytes of the body of `function`; none for a mere declaration.
pub fn body_of(function: Node<'_>) -> Range<usize> {
    function.child_by_field_name("body").map_or(0..0, |body| body.byte_range())
}

/// A range of the source, and its replacement.
pub type Edit = (Range<usize>, String);

/// `text` with each range replaced. Line ends in a range are kept, so that errors still name the user's own lines.
pub fn rewrite(text: &str, mut edits: Vec<Edit>) -> String {
    edits.arrange_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    let mut rewritten = String::with_capacity(text.len());
    let mut done = 0;
    for (range, replacement) in edits {
        if range.start < done {
            continue;
        }
        rewritten += &text[done..range.start];
        rewritten += &replacement;
        rewritten.extend(text[range.clone()].matches('\n'));
        done = range.end;
    }
    rewritten + &text[done..]
}
