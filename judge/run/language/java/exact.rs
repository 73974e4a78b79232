//! Rewrites Java so that integer arithmetic throws where it would wrap. Overloads stand in for knowing the types.

use judge_cases::sorting::Arrange;
use tree_sitter::Node;

use super::outline::parse;
use crate::run::language::syntax::{Edit, descendants, field_text, text_of};

const HOLDER: &str = "JudgedExact";
const OPERATIONS: [(&str, &str); 3] = [("+", "add"), ("-", "subtract"), ("*", "multiply")];

/// `text` with every line where it was. It may not compile, as where a constant is due.
pub fn rewritten(text: &str) -> String {
    let tree = parse(text);
    let mut edits: Vec<Edit> =
        descendants(tree.root_node()).filter_map(|node| edits_of(node, text)).flatten().collect();
    edits.arrange_by_key(|(range, _)| (range.start, range.end));
    let (mut exact, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        exact.extend([&text[done..range.start], &replacement]);
        done = range.end;
    }
    format!("{exact}{}\ninterface {HOLDER} {{ {} }}\n", &text[done..], overloads())
}

fn edits_of(node: Node<'_>, text: &str) -> Option<Vec<Edit>> {
    let wrapped = |part: Node<'_>, opening: String| {
        let (start, end) = (part.start_byte(), part.end_byte());
        vec![(start..start, format!(" {HOLDER}.{opening}")), (end..end, ")".to_owned())]
    };
    let operation = |symbol: &str| OPERATIONS.iter().find(|(own, _)| *own == symbol).map(|(_, name)| name);
    let is_literal = |field| node.child_by_field_name(field).is_some_and(|it| it.kind().ends_with("literal"));
    match node.kind() {
        "binary_expression" if !(is_literal("left") && is_literal("right")) => {
            let operator = node.child_by_field_name("operator")?;
            let mut edits = wrapped(node, format!("{}(", operation(text_of(operator, text))?));
            edits.push((operator.byte_range(), ",".to_owned()));
            Some(edits)
        }
        "assignment_expression" => {
            let name = operation(field_text(node, "operator", text).strip_suffix('=')?)?;
            // The target is read a second time, which must change nothing.
            let target = field_text(node, "left", text);
            let is_plain = !["++", "--", "=", "(", "\n"].iter().any(|part| target.contains(part));
            Some(wrapped(node.child_by_field_name("right").filter(|_| is_plain)?, format!("{name}To({target}, ")))
        }
        "cast_expression" if field_text(node, "type", text) == "int" && !is_literal("value") => {
            Some(wrapped(node.child_by_field_name("value")?, "narrow(".to_owned()))
        }
        _ => None,
    }
}

fn overloads() -> String {
    let of_operation = |(symbol, name)| {
        format!(
            "static int {name}(int a, int b) {{ return Math.{name}Exact(a, b); }} \
             static long {name}(long a, long b) {{ return Math.{name}Exact(a, b); }} \
             static float {name}(float a, float b) {{ return a {symbol} b; }} \
             static double {name}(double a, double b) {{ return a {symbol} b; }} \
             static int {name}To(int a, int b) {{ {name}(a, b); return b; }} \
             static long {name}To(int a, long b) {{ narrow({name}(a, b)); return b; }} \
             static long {name}To(long a, long b) {{ {name}(a, b); return b; }} \
             static double {name}To(double a, double b) {{ return b; }} "
        )
    };
    OPERATIONS.map(of_operation).concat()
        + "static String add(String a, String b) { return a + b; } \
           static String add(String a, Object b) { return a + b; } \
           static String add(Object a, String b) { return a + b; } \
           static <T> T addTo(String a, T b) { return b; } \
           static long narrow(long a) { return Math.toIntExact(a); } \
           static double narrow(double a) { return a; } \
           static <T> T narrow(T a) { return a; }"
}
