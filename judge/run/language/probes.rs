//! Adds the calls of a probe to Java or JavaScript, whose grammars name their nodes alike. Every line stays where it was.

use std::cmp::Reverse;
use std::ops::Range;

use judge_cases::sorting::Arrange;
use tree_sitter::Node;

use super::syntax::{children, descendants, field_text, text_of, words};

const COMPARISONS: [&str; 9] = ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "%"];
const LOOPS: [&str; 5] =
    ["for_statement", "enhanced_for_statement", "for_in_statement", "while_statement", "do_statement"];
const FUNCTIONS: [&str; 5] =
    ["method_declaration", "method_definition", "function_declaration", "function_expression", "arrow_function"];

/// What a call of a built-in method is charged for.
#[derive(Clone, Copy)]
pub enum Part {
    Receiver,
    /// The same, if the call has this many arguments.
    ReceiverWith(usize),
    FirstArgument,
    Result,
}

/// How a language's probe is called.
pub struct Dialect {
    /// What has `step`, `enter`, `leave` and the functions that `costs` name.
    pub counter: &'static str,
    /// What has `left`, `right`, `condition` and `index`.
    pub watcher: &'static str,
    /// The function that charges for a part of a call, and the methods that need it, between spaces.
    pub costs: &'static [(&'static str, Part, &'static str)],
    /// The operators whose results go to `whole`, since they may copy a string or overflow.
    pub arithmetic: &'static [&'static str],
}

/// `text` with the probe's calls. It gives the same outputs, but may not compile.
pub fn rewritten(root: Node<'_>, text: &str, dialect: &Dialect) -> String {
    let mut rewriter = Rewriter { text, dialect, wraps: Vec::new(), sites: 0, constants_end: 0, tables: Vec::new() };
    descendants(root).filter(|node| !node.has_error()).for_each(|node| rewriter.visit(node));
    rewriter.finish()
}

struct Rewriter<'a> {
    text: &'a str,
    dialect: &'a Dialect,
    /// Each range with what goes before and after it. Of two on one range, the first is the outer.
    wraps: Vec<(Range<usize>, String, String)>,
    sites: usize,
    /// Where the last declaration of constants ends.
    constants_end: usize,
    /// The names of arrays whose length is a constant.
    tables: Vec<&'a str>,
}

impl Rewriter<'_> {
    fn visit(&mut self, node: Node<'_>) {
        let (field, counter) = (|name: &str| node.child_by_field_name(name), self.dialect.counter);
        let array = if field("array").is_some() { "array" } else { "object" };
        match (node.kind(), field("body")) {
            _ if node.start_byte() < self.constants_end => {}
            ("local_variable_declaration" | "field_declaration", _) if self.declares_constants(node) => {
                self.constants_end = node.end_byte()
            }
            (kind, Some(body)) if LOOPS.contains(&kind) => self.wrap(body, format!("{{ {counter}.step(); "), " }"),
            (kind, Some(body)) if FUNCTIONS.contains(&kind) && body.kind().ends_with("block") => {
                self.wrap(body, format!("{{ {counter}.enter(); try "), &format!(" finally {{ {counter}.leave(); }} }}"))
            }
            ("arrow_function", Some(body)) => self.wrap(body, format!("({counter}.step(), "), ")"),
            ("binary_expression", _) if self.is_comparison(node) => self.compare(field("left"), field("right")),
            ("if_statement" | "ternary_expression", _) => field("condition").into_iter().for_each(|it| self.branch(it)),
            ("method_invocation" | "call_expression", _) => self.call(node),
            ("object_creation_expression" | "array_creation_expression" | "new_expression", _) => {
                self.charge(node, "whole")
            }
            ("variable_declarator", _) if field("value").is_some_and(|it| self.has_a_constant_length(it)) => {
                self.tables.push(field_text(node, "name", self.text))
            }
            ("array_access" | "subscript_expression", _)
                if self.tables.contains(&field_text(node, array, self.text)) =>
            {
                self.sites += 1;
                let opening = format!("{}.index({}, ", self.dialect.watcher, self.sites);
                field("index").into_iter().for_each(|index| self.wrap(index, opening.clone(), ")"));
            }
            ("spread_element", _) => node.named_child(0).into_iter().for_each(|it| self.charge(it, "whole")),
            ("assignment_expression" | "binary_expression", _) if self.is_watched_arithmetic(node) => {
                self.charge(node, "whole")
            }
            _ => {}
        }
    }

    fn field(&self, node: Node<'_>, name: &str) -> &str {
        field_text(node, name, self.text)
    }

    /// Java lets a constant label a case or fill a narrower type, which it would not once a probe was in it.
    fn declares_constants(&self, declaration: Node<'_>) -> bool {
        let is_final = declaration.child(0).is_some_and(|it| words(text_of(it, self.text)).any(|it| it == "final"));
        let is_computed = |node: Node<'_>| {
            ["argument_list", "dimensions_expr", "array_access", "lambda_expression"].contains(&node.kind())
        };
        is_final && !descendants(declaration).any(is_computed)
    }

    fn is_watched_arithmetic(&self, node: Node<'_>) -> bool {
        let is_constant = !text_of(node, self.text).contains(char::is_lowercase);
        self.dialect.arithmetic.contains(&self.field(node, "operator")) && !is_constant
    }

    fn has_a_constant_length(&self, value: Node<'_>) -> bool {
        let length = text_of(value, self.text).strip_prefix("new ").and_then(|made| made.split(['[', '(']).nth(1));
        length.is_some_and(|length| length.starts_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase()))
    }

    /// Where both sides are literals a constant may be due, and a null needs its side to keep its type.
    fn is_comparison(&self, node: Node<'_>) -> bool {
        let kinds = ["left", "right"].map(|side| node.child_by_field_name(side).map_or("", |it| it.kind()));
        COMPARISONS.contains(&self.field(node, "operator"))
            && !kinds.iter().all(|kind| kind.ends_with("literal"))
            && !kinds.iter().any(|kind| kind.starts_with("null"))
    }

    fn compare(&mut self, left: Option<Node<'_>>, right: Option<Node<'_>>) {
        self.sites += 1;
        for (side, name) in [(left, "left"), (right, "right")] {
            let opening = format!(" {}.{name}({}, ", self.dialect.watcher, self.sites);
            side.into_iter().for_each(|side| self.wrap(side, opening.clone(), ")"));
        }
    }

    /// Notes each part of `condition` that is no comparison. The operators stay, since Java reasons with them.
    fn branch(&mut self, condition: Node<'_>) {
        let operator = self.field(condition, "operator");
        let is_compound = condition.kind() == "parenthesized_expression" || ["&&", "||", "!"].contains(&operator);
        let is_noted = condition.kind() == "binary_expression" && operator != "%" && self.is_comparison(condition);
        if is_compound {
            children(condition).into_iter().for_each(|part| self.branch(part));
        } else if !is_noted && !["instanceof_expression", "sequence_expression"].contains(&condition.kind()) {
            self.sites += 1;
            self.wrap(condition, format!(" {}.condition({}, ", self.dialect.watcher, self.sites), ")");
        }
    }

    fn call(&mut self, call: Node<'_>) {
        let callee = call.child_by_field_name("function").unwrap_or(call);
        let name = [self.field(callee, "name"), self.field(callee, "property")].concat();
        let Some(receiver) = callee.child_by_field_name("object") else { return };
        let arguments = call.child_by_field_name("arguments").map(children).unwrap_or_default();
        let written = text_of(receiver, self.text);
        let is_class = written.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_uppercase))
            && written.chars().all(|c| c.is_alphabetic() || c == '.');
        if written == "super" || text_of(callee, self.text).contains("?.") {
            return;
        }
        if let ("Math", "min" | "max", [a, b]) = (written, &*name, &arguments[..])
            && ![a, b].iter().any(|side| side.kind() == "spread_element")
        {
            return self.compare(Some(*a), Some(*b));
        }
        for (charge, part, _) in self.dialect.costs.iter().filter(|(.., names)| names.split(' ').any(|it| it == name)) {
            match (part, arguments.first()) {
                (Part::Receiver, _) if !is_class => self.charge(receiver, charge),
                (Part::ReceiverWith(count), _) if !is_class && *count == arguments.len() => {
                    self.charge(receiver, charge)
                }
                (Part::FirstArgument, Some(first)) if is_class && written != "Math" => self.charge(*first, charge),
                (Part::Result, _) => self.charge(call, charge),
                _ => {}
            }
        }
    }

    fn charge(&mut self, node: Node<'_>, function: &str) {
        if node.kind() != "spread_element" {
            self.wrap(node, format!(" {}.{function}(", self.dialect.counter), ")");
        }
    }

    fn wrap(&mut self, node: Node<'_>, opening: String, closing: &str) {
        self.wraps.push((node.byte_range(), opening, closing.to_owned()));
    }

    fn finish(mut self) -> String {
        self.wraps.arrange_by_key(|(range, ..)| (range.start, Reverse(range.end)));
        let end = self.text.len();
        let (mut written, mut done, mut open) = (String::new(), 0, Vec::<(usize, String)>::new());
        for (range, opening, closing) in self.wraps.into_iter().chain([(end..end, String::new(), String::new())]) {
            while let Some((at, closing)) = open.pop_if(|(at, _)| *at <= range.start) {
                written.extend([&self.text[done..at], &closing]);
                done = at;
            }
            written.extend([&self.text[done..range.start], &opening]);
            done = range.start;
            open.push((range.end, closing));
        }
        written
    }
}
