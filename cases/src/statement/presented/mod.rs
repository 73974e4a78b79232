//! Noticing that a page's function is given something other than what its examples write down.

mod bounds;

pub(super) use bounds::restate;

use super::{Hint, Sketch, Statement};
use crate::arguments::position_of;
use crate::case::paste;
use crate::presentation::spelling;
use crate::text::pattern;
use crate::{Presentation, Signature, Type, Value};

/// An argument of the first example.
struct Written<'a> {
    name: String,
    value: &'a Value,
    /// What the source says of the parameter that takes it; none if none does.
    hint: Option<Hint>,
}

impl Statement {
    /// The stored signature and the presentation of `function`, if it needs one. A `decoder` reads its output back.
    pub fn presented(&self, function: &Sketch, decoder: Option<&str>) -> Option<(Signature, Presentation)> {
        if self.examples.iter().all(Result::is_err) {
            let examples = paste::examples(&spelling::positions(self.text()));
            return Some(Statement { examples, ..self.clone() })
                .filter(|it| it.examples.iter().any(Result::is_ok))?
                .presented(function, decoder);
        }
        let mut arguments = self.written(function)?;
        let (mut lines, mut returns) = (Vec::new(), function.returns.clone());
        if let Some(decoder) = decoder {
            let on_one = self.page.says_anywhere(pattern!(r"(?i)\bsame (?:object|instance)\b"));
            lines.push(format!("output is read back by {decoder}{}", if on_one { " on the same object" } else { "" }));
        } else {
            lines.extend(self.api(&mut arguments));
            lines.extend(self.nodes(&mut arguments, &mut returns).unwrap_or_default());
        }
        let parameters = arguments.into_iter().map(|it| Some((it.name, it.hint?))).collect::<Option<_>>()?;
        let sketch = Sketch { name: function.name.clone(), parameters, returns };
        let signature = (!lines.is_empty()).then(|| self.signature(&[sketch]))?.ok()?;
        Presentation::parse(&lines, &signature).ok().map(|presentation| (signature, presentation))
    }

    /// Parameters take the arguments of their own names, and then the first that are left.
    fn written(&self, function: &Sketch) -> Option<Vec<Written<'_>>> {
        let first = &self.examples.iter().flatten().next()?.arguments.0;
        let own_name = |position: usize| function.parameters.get(position).map(|(name, _)| name.clone());
        let argument = |(position, (name, value))| {
            Some(Written { name: Option::clone(name).or_else(|| own_name(position))?, value, hint: None })
        };
        let mut arguments: Vec<Written<'_>> =
            first.iter().map(|(a, b)| (a, b)).enumerate().map(argument).collect::<Option<_>>()?;
        let names: Vec<String> = arguments.iter().map(|it| it.name.clone()).collect();
        let named = |name: &str| position_of(name, &names.iter().map(String::as_str).collect::<Vec<_>>());
        let (by_name, by_place): (Vec<_>, Vec<_>) =
            function.parameters.iter().partition(|(name, _)| named(name).is_some());
        for (name, hint) in by_name.into_iter().chain(by_place) {
            let position = named(name).or_else(|| arguments.iter().position(|it| it.hint.is_none()))?;
            arguments[position].hint = Some(hint.clone());
            if self.page.constraints.iter().any(|line| line.contains(&format!("{name}.length"))) {
                arguments[position].name.clone_from(name);
            }
        }
        Some(arguments)
    }

    /// A function of one number that knows a hidden one. Whether it means this shows when the reference runs the examples.
    fn api(&self, arguments: &mut [Written<'_>]) -> Option<String> {
        let hidden = arguments.iter_mut().find(|it| it.hint.is_none() && it.value.as_int().is_some())?;
        let declared = pattern!(r"\bAPI\b.*?\b(bool|boolean|int) (\w+)\((?:int )?(\w+)\)");
        let found = self.page.description.iter().find_map(|sentence| declared.captures(sentence))?;
        let (name, own, number) = (&found[2], &found[3], &hidden.name);
        hidden.hint = Some(Hint::Exact(Type::Int));
        Some(match &found[1] {
            "int" => format!("{name}({own}) is sign({number} - {own})"),
            _ => format!("{name}({own}) is {own} >= {number}"),
        })
    }

    /// The lines about the first list among the `arguments`, if it is made of nodes. Their types are set to match.
    fn nodes(&self, arguments: &mut [Written<'_>], returns: &mut Hint) -> Option<Vec<String>> {
        let at = arguments.iter().position(|it| it.value.as_list().is_some())?;
        let (name, is_hidden) = (arguments[at].name.clone(), arguments[at].hint.is_none());
        let is_node = |hint: &Hint| {
            matches!(hint, Hint::Exact(Type::ListNode | Type::TreeNode) | Hint::Loose(Type::ListNode | Type::TreeNode))
        };
        arguments[at].hint.iter().all(|hint| *hint == Hint::Unknown || is_node(hint)).then_some(())?;
        let (ty, kind) = self.structure(arguments[at].value, is_hidden)?;
        let mut lines = Vec::from_iter(kind.map(|kind| format!("{name} {kind}")));
        lines.extend(is_hidden.then(|| format!("{name} is hidden")));
        for (position, other) in arguments.iter_mut().enumerate().filter(|(_, it)| it.value.as_int().is_some()) {
            let is_called_a_node = || {
                self.page.says(pattern!(r"(?i)\bnodes? (?:p|q|u|target|node)\b|\btwo (?:given )?nodes\b"))
                    && pattern!(r"^(?:p|q|u|target|node)$").is_match(&other.name)
            };
            lines.push(match &other.hint {
                None if self.page.says(pattern!(r"(?i)\bcycle\b")) => format!("{name} loops back to {}", other.name),
                Some(hint) if is_node(hint) || *hint == Hint::Unknown && is_called_a_node() => {
                    self.always_holds(at, position).then(|| format!("{} is a node of {name}", other.name))?
                }
                _ => continue,
            });
            other.hint = Some(Hint::Exact(Type::Int));
        }
        (!lines.is_empty()).then_some(())?;
        arguments[at].hint = Some(Hint::Exact(ty.clone()));
        let may_be_node = *returns == Hint::Unknown || is_node(returns);
        if let Some((line, output)) = self.returned(&name, &ty, kind, is_node(returns)).filter(|_| may_be_node) {
            lines.push(line);
            *returns = Hint::Exact(output);
        }
        Some(lines)
    }

    /// Whether in every example the argument at `item` is among the values of that at `list`.
    fn always_holds(&self, list: usize, item: usize) -> bool {
        self.examples.iter().flatten().all(|example| {
            let value = |position: usize| example.arguments.0.get(position).map(|(_, value)| value);
            value(list).and_then(Value::as_list).zip(value(item)).is_none_or(|(list, item)| list.contains(item))
        })
    }

    /// How the nodes that `value` spells are stored, and what is special about them.
    fn structure(&self, value: &Value, is_hidden: bool) -> Option<(Type, Option<&'static str>)> {
        let says = |pattern: &regex::Regex| self.page.says(pattern);
        let (is_list, is_tree) = (says(pattern!(r"(?i)linked.list")), says(pattern!(r"(?i)\btree\b|\bBST\b")));
        let has_rows = value.as_list()?.iter().any(|item| item.as_list().is_some());
        let rows = Type::list(Type::list(Type::Int));
        Some(match has_rows {
            true if is_list && says(pattern!(r"(?i)\brandom pointer")) => (rows, Some("has random pointers")),
            true if says(pattern!(r"(?i)List(?:<|\[)Node")) && says(pattern!(r"(?i)\bneighbou?rs\b")) => {
                (rows, Some("is a graph"))
            }
            false if says(pattern!(r"(?i)\bn-ary\b")) => (Type::TreeNode, Some("is an N-ary tree")),
            false if is_tree && says(pattern!(r"(?i)\bnext pointer")) => (Type::TreeNode, Some("has next pointers")),
            false if is_tree && is_hidden && says(pattern!(r"(?i)\bparent\b")) => {
                (Type::TreeNode, Some("has parent pointers"))
            }
            false if is_list => (Type::ListNode, None),
            false if is_tree => (Type::TreeNode, None),
            _ => return None,
        })
    }

    /// The line about an output that is made of nodes, and its stored type.
    fn returned(&self, name: &str, ty: &Type, kind: Option<&str>, is_node: bool) -> Option<(String, Type)> {
        let says = |pattern: &regex::Regex| self.page.says(pattern);
        let outputs = || self.examples.iter().flatten().filter_map(|example| example.output.as_ref());
        let gives_node =
            is_node || says(pattern!(r"(?i)\b(?:return|find) the (?:[\w-]+ ){0,3}(?:node|ancestor|successor)\b"));
        Some(match kind {
            _ if says(pattern!(r"(?i)\bdeep copy\b")) => (format!("output is a copy of {name}"), ty.clone()),
            Some(kind @ "has next pointers") => (format!("output {kind}"), Type::list(Type::list(Type::Int))),
            _ if gives_node && says(pattern!(r"(?i)\bcycle\b")) => {
                (format!("output is the position of a node of {name}"), Type::Int)
            }
            _ if gives_node && outputs().all(|output| output.as_list().is_none()) => {
                let may_be_null = says(pattern!(r"(?i)\bnull\b"));
                (format!("output is a node of {name}"), if may_be_null { Type::list(Type::Int) } else { Type::Int })
            }
            Some(kind @ "is an N-ary tree") if says(pattern!(r"(?i)\breturn the root\b")) => {
                (format!("output {kind}"), ty.clone())
            }
            _ => return None,
        })
    }
}
