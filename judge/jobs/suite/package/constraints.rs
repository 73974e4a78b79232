//! Prints constraints as Python, in terms of `templates/plain_input.py`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use anyhow::bail;
use judge_cases::constraint::{Expr, Fold, Graph, Index, Operator, Order, Place, Relation, Rule};
use judge_cases::sorting::Arrange;
use judge_cases::{Constraints, Function, Signature, Type, Value};

use super::python::boolean;
use super::quoted;

/// A dictionary from each line to a function of the input's `calls` that says whether it holds, and the lines left out.
pub fn table<'c>(constraints: &'c Constraints, signature: &Signature) -> (String, Vec<&'c str>) {
    let (mut table, mut unchecked) = ("{\n".to_owned(), Vec::new());
    for line in &constraints.lines {
        let mut printer = Printer { members: signature.members().collect(), open: Vec::new(), method: 0, folds: 0 };
        let rules = line.rules.iter().flatten().map(|rule| printer.everywhere(rule));
        let Some(rules) = rules.collect::<anyhow::Result<Vec<_>>>().ok().filter(|_| line.rules.is_some()) else {
            unchecked.push(line.text.as_str());
            continue;
        };
        if !rules.is_empty() {
            table += &format!(
                "    {}: lambda calls: (\n        {}\n    ),\n",
                quoted(&line.text),
                rules.join("\n        and ")
            );
        }
    }
    (table + "}", unchecked)
}

struct Printer<'a> {
    members: Vec<&'a Function>,
    /// The places printed so far whose free indices no loop binds yet.
    open: Vec<&'a Place>,
    /// The method that the rule is about, each of whose calls is `call`; 0 for none.
    method: usize,
    folds: usize,
}

impl<'a> Printer<'a> {
    /// `rule`, for every call of its method and every value of its free indices.
    fn everywhere(&mut self, rule: &'a Rule) -> anyhow::Result<String> {
        self.method = 0;
        let (test, mut loops) = self.looped(|printer| printer.rule(rule))?;
        if self.method > 0 {
            loops = format!(
                " for call in calls if call.function.name == {}{loops}",
                quoted(&self.members[self.method].name)
            );
        }
        Ok(if loops.is_empty() {
            format!("holds(lambda: {test})")
        } else {
            format!("all(holds(lambda: {test}){loops})")
        })
    }

    /// What `print` gives, and the `for` clauses that bind its free indices.
    fn looped(&mut self, print: impl FnOnce(&mut Self) -> anyhow::Result<String>) -> anyhow::Result<(String, String)> {
        let outer = std::mem::take(&mut self.open);
        let printed = print(self)?;
        let mut places = std::mem::replace(&mut self.open, outer);
        places.arrange_by_key(|place| {
            Reverse(place.indices.iter().filter(|index| matches!(index, Index::Free(..))).count())
        });
        let (mut bound, mut loops) = (BTreeSet::new(), String::new());
        for place in places {
            for (depth, index) in place.indices.iter().enumerate() {
                if let Index::Free(id, offset) = index
                    && bound.insert(id)
                {
                    loops += &format!(" for i{id} in indices(lambda: {}, {offset})", self.path(place, depth));
                }
            }
        }
        Ok((printed, loops))
    }

    fn rule(&mut self, rule: &'a Rule) -> anyhow::Result<String> {
        let order =
            |order: &Order| format!("descending={}, strict={}", boolean(order.descending), boolean(order.strict));
        Ok(match rule {
            Rule::Compare(Expr::Value(a), relation, Expr::Value(b)) if self.type_of(a) == self.type_of(b) => {
                format!("{} {} {}", self.place(a), symbol(*relation), self.place(b))
            }
            Rule::Compare(a, relation, b) => format!("{} {} {}", self.number(a)?, symbol(*relation), self.number(b)?),
            Rule::OneOf(place, allowed) => format!("{} in {}", self.place(place), list(allowed)),
            Rule::Distinct(place) => format!("is_distinct({})", self.values(|printer| Ok(printer.place(place)))?),
            Rule::Sorted(place, direction) => format!("is_sorted({}, {})", self.place(place), order(direction)),
            Rule::Rotated(place, direction) => format!("is_rotated({}, {})", self.place(place), order(direction)),
            Rule::Permutation(place, first) => format!("is_permutation({}, {first})", self.place(place)),
            Rule::Rearranges(a, b) => format!("rearranges({}, {})", self.place(a), self.place(b)),
            Rule::Member(item, items) => format!("is_member({}, {})", self.place(item), self.place(items)),
            Rule::Decimals(place, most) => format!("round({0}, {most}) == {0}", self.place(place)),
            Rule::SearchTree(place) => format!("is_search_tree({})", self.place(place)),
            Rule::Edges(place, Graph::Tree) => format!("is_tree({})", self.place(place)),
            Rule::Edges(place, Graph::NoRepeats) => format!("has_no_repeats({})", self.place(place)),
            Rule::Edges(place, Graph::Acyclic) => format!("is_acyclic({})", self.place(place)),
            Rule::Parents(place) => format!("is_parent_array({})", self.place(place)),
            Rule::Either(rules) => {
                let options = rules.iter().map(|rule| Ok(format!("holds(lambda: {})", self.rule(rule)?)));
                format!("({})", options.collect::<anyhow::Result<Vec<_>>>()?.join(" or "))
            }
            Rule::Implies(premise, rule) => format!("(not ({}) or {})", self.rule(premise)?, self.rule(rule)?),
            _ => bail!("it cannot be written as a program"),
        })
    }

    fn number(&mut self, expr: &'a Expr) -> anyhow::Result<String> {
        Ok(match expr {
            Expr::Int(n) => n.to_string(),
            Expr::Double(x) if x.is_finite() => format!("{x:?}"),
            Expr::Double(x) => format!("float(\"{x}\")"),
            Expr::Value(place) if self.type_of(place) == Some(&Type::Char) => format!("ord({})", self.place(place)),
            Expr::Value(place) => self.place(place),
            Expr::Length(place) => format!("len({})", self.place(place)),
            Expr::Index(id) => format!("i{id}"),
            Expr::Calls(members) => {
                let names: Vec<Value> =
                    members.iter().map(|&member| self.members[member].name.clone().into()).collect();
                format!("sum(each.function.name in {} for each in calls)", list(&names))
            }
            Expr::Abs(inner) => format!("abs({})", self.number(inner)?),
            Expr::Binary(a, operator, b) => apply(*operator, &self.number(a)?, &self.number(b)?),
            Expr::Fold(fold, inner) => self.fold(*fold, inner)?,
            _ => bail!("it cannot be written as a program"),
        })
    }

    fn fold(&mut self, fold: Fold, inner: &'a Expr) -> anyhow::Result<String> {
        let start = match fold {
            Fold::Sum => "sum(",
            Fold::Product => "product(",
            Fold::Min => "extreme(min, ",
            Fold::Max => "extreme(max, ",
        };
        let values = self.values(|printer| printer.number(inner))?;
        self.folds += 1;
        Ok(format!(
            "once({}, {}, lambda: {start}{values}))",
            self.folds,
            if self.method > 0 { "call" } else { "calls" }
        ))
    }

    /// The list of the values that what `print` gives takes, over its own free indices.
    fn values(&mut self, print: impl FnOnce(&mut Self) -> anyhow::Result<String>) -> anyhow::Result<String> {
        let (term, loops) = self.looped(print)?;
        Ok(format!("existing((lambda: {term}){})", if loops.is_empty() { " for _ in [0]" } else { &loops }))
    }

    fn place(&mut self, place: &'a Place) -> String {
        self.open.push(place);
        self.method = self.method.max(place.member.unwrap_or(0));
        self.path(place, place.indices.len())
    }

    /// `place`, as far as its first `depth` indices.
    fn path(&self, place: &Place, depth: usize) -> String {
        let member = place.member.unwrap_or(0);
        let name = quoted(&self.members[member].parameters[place.parameter].name);
        let argument = format!("{}.arguments[{name}]", if member > 0 { "call" } else { "calls[0]" });
        place.indices[..depth].iter().fold(argument, |items, index| match *index {
            Index::At(position @ 0..) => format!("at({items}, {position})"),
            Index::At(position) => format!("at({items}, {position}, from_end=True)"),
            Index::Free(id, 0) => format!("at({items}, i{id})"),
            Index::Free(id, offset) => format!("at({items}, i{id} + {offset})"),
        })
    }

    fn type_of(&self, place: &Place) -> Option<&'a Type> {
        let argument = &self.members[place.member.unwrap_or(0)].parameters[place.parameter].ty;
        place.indices.iter().try_fold(argument, |ty, _| ty.item())
    }
}

fn symbol(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Equal => "==",
        Relation::Unequal => "!=",
    }
}

fn apply(operator: Operator, a: &str, b: &str) -> String {
    match operator {
        Operator::Add => format!("({a} + {b})"),
        Operator::Subtract => format!("({a} - {b})"),
        Operator::Multiply => format!("({a} * {b})"),
        Operator::Divide => format!("divide({a}, {b})"),
        Operator::Remainder => format!("remainder({a}, {b})"),
        Operator::Power => format!("power({a}, {b})"),
        Operator::Min => format!("min({a}, {b})"),
        Operator::Max => format!("max({a}, {b})"),
    }
}

fn list(values: &[Value]) -> String {
    let literal = |value: &Value| match value {
        Value::Null => "None".to_owned(),
        Value::Bool(flag) => boolean(*flag).to_owned(),
        Value::List(items) => list(items),
        other => other.to_string(),
    };
    format!("[{}]", values.iter().map(literal).collect::<Vec<_>>().join(", "))
}
