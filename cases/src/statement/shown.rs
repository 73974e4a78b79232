//! Bounds for what a page leaves open, taken from its examples.
//!
//! The examples are valid, so their range is no wider than the true one. Whatever order they show between the open
//! numbers and the others is kept too, since it may be what the page forgot to say.

use std::collections::BTreeSet;

use super::constraints::Draft;
use super::page::Page;
use crate::text::pattern;
use crate::{Signature, Value};

/// A page that leaves more than this open has its limits somewhere else.
const MOST_GAPS: usize = 4;

impl Draft<'_> {
    /// A line that is not understood may be the missing bound, so there must be none.
    pub fn bound_by_examples(&mut self, page: &Page, notes: &mut Vec<String>) {
        let known = self.parse();
        let gaps = known.gaps(self.signature);
        if page.constraints.is_empty() || gaps.len() > MOST_GAPS || !known.row_types(self.signature).is_empty() {
            return;
        }
        let Some(bounds) = gaps.iter().map(|gap| self.bounds_for(gap, page)).collect::<Option<Vec<_>>>() else {
            return;
        };
        for line in bounds.concat() {
            if self.add_if_useful(std::slice::from_ref(&line)) {
                notes.push(format!("Added `{line}`, as in the examples, since the page gives no such bound."));
            }
        }
    }

    /// Lines to try, of which those that the examples break are dropped.
    fn bounds_for(&self, gap: &str, page: &Page) -> Option<Vec<String>> {
        let form = pattern!(r"^nothing bounds (the length of )?(\w+'s )?((\w+)((?:\[\w\])*))(?: from (above|below))?$");
        let found = form.captures(gap)?;
        let (term, name) = (&found[3], &found[4]);
        let indices = pattern!(r"\w").find_iter(&found[5]).map(|index| index.as_str().parse::<usize>().ok());
        let values = indices.fold(self.arguments(name), |lists, index| {
            let items = |list: &Value| items(list).into_iter().enumerate();
            lists
                .iter()
                .flat_map(items)
                .filter(|(at, _)| index.is_none_or(|index| index == *at))
                .map(|(_, item)| item)
                .collect()
        });
        if found.get(1).is_some() {
            return Some(vec![between(&format!("{term}.length"), values.iter().map(|list| items(list).len() as i64))?]);
        }
        if let Value::Char(_) = values.first()? {
            return letters(term, &values).map(|line| vec![line]);
        }
        // The numbers of a call may have to fit the calls before it.
        found.get(2).is_none().then_some(())?;
        let numbers = values.iter().map(Value::as_int).collect::<Option<Vec<_>>>()?;
        // Beside `a[1] <= n` and `a[2] <= m`, an open `a[0]` means that the page counts from 1.
        let is_miscounted =
            term.ends_with("[0]") && page.constraints.iter().any(|line| line.contains(&term.replace("[0]", "[1]")));
        (!is_miscounted).then(|| self.number_bounds(term, &numbers))?
    }

    fn number_bounds(&self, term: &str, numbers: &[i64]) -> Option<Vec<String>> {
        let Signature::Function(function) = self.signature else { return None };
        let mut lines = Vec::new();
        if let Some(tuple) = pattern!(r"^(.*)\[[0ij]\]$").captures(term).map(|found| found[1].to_owned()) {
            let is_pair = self.always(&format!("{tuple}.length == 2"));
            let orders = ["<", "<=", "!="].map(|order| format!("{tuple}[0] {order} {tuple}[1]"));
            lines.extend(orders.into_iter().find(|order| is_pair && self.always(order)));
        }
        let least = *numbers.iter().min()?;
        let labels = format!("{least} <= {term} {} n", if least == 0 { "<" } else { "<=" });
        if matches!(least, 0 | 1)
            && term.contains("[i][")
            && function.parameters.iter().any(|p| p.name == "n")
            && self.always(&labels)
        {
            return Some([vec![labels], lines].concat());
        }
        let sizes = function.parameters.iter().filter(|p| !term.starts_with(&p.name) && !term.contains('['));
        for size in sizes.map(|p| if p.ty.item().is_some() { format!("{}.length", p.name) } else { p.name.clone() }) {
            lines.extend(
                ["<", "<="].map(|order| format!("{term} {order} {size}")).into_iter().find(|line| self.always(line)),
            );
        }
        Some([vec![between(term, numbers.iter().copied())?], lines].concat())
    }

    fn always(&self, line: &str) -> bool {
        self.fits(&vec![line.to_owned()])
    }

    /// Every value that the examples give to a parameter called `name`.
    fn arguments(&self, name: &str) -> Vec<Value> {
        let calls = self.cases.iter().flat_map(|case| match self.signature {
            Signature::Function(function) => vec![(function, &case.input[..])],
            Signature::Design(design) => design.calls(&case.input).collect(),
        });
        let arguments = calls.flat_map(|(function, values)| function.parameters.iter().zip(values));
        arguments.filter(|(parameter, _)| parameter.name == name).map(|(_, value)| value.clone()).collect()
    }
}

fn items(list: &Value) -> Vec<Value> {
    let chars = list.as_str().unwrap_or_default().chars().map(Value::Char);
    chars.chain(list.as_list().unwrap_or_default().iter().filter(|item| **item != Value::Null).cloned()).collect()
}

fn between(term: &str, numbers: impl Iterator<Item = i64>) -> Option<String> {
    let numbers: BTreeSet<i64> = numbers.collect();
    let (least, most) = (numbers.first()?, numbers.last()?);
    Some(if least == most { format!("{term} == {least}") } else { format!("{least} <= {term} <= {most}") })
}

/// Other characters than lower-case letters are likely to follow a grammar.
fn letters(term: &str, chars: &[Value]) -> Option<String> {
    let letter = |value: &Value| match value {
        Value::Char(letter @ 'a'..='z') => Some(format!("'{letter}'")),
        _ => None,
    };
    let letters: BTreeSet<String> = chars.iter().map(letter).collect::<Option<_>>()?;
    Some(format!("{term} is one of {}", Vec::from_iter(letters).join(", ")))
}
