//! Between a text and the value of each of a layout's variables.

use std::fmt::Write;

use super::format::{Block, Count, Format, Item, Kind, Variable};
use crate::Value;
use crate::text::shorten;

/// The values of each test in `text`.
pub fn read(format: &Format, text: &str) -> Result<Vec<Vec<Value>>, String> {
    let mut reader = Reader { format, rest: text, steps_left: text.len() + 1, values: Vec::new() };
    let tests = reader.tests().and_then(|tests| match reader.word("") {
        Ok(surplus) => Err(format!("the input is complete before `{}`", shorten(surplus, 40))),
        Err(_) => Ok(tests),
    });
    tests.map_err(|cause| format!("line {}: {cause}", text[..text.len() - reader.rest.len()].lines().count().max(1)))
}

struct Reader<'a> {
    format: &'a Format,
    rest: &'a str,
    /// A test or a row may be empty, so running out of text does not bound their number.
    steps_left: usize,
    values: Vec<Value>,
}

impl<'a> Reader<'a> {
    fn tests(&mut self) -> Result<Vec<Vec<Value>>, String> {
        let count = self.format.counter.as_deref().map(|name| self.value(name, Kind::Integer)).transpose()?;
        (0..count.and_then(|count| count.as_int()).unwrap_or(1)).map(|_| self.test()).collect()
    }

    fn test(&mut self) -> Result<Vec<Value>, String> {
        self.step()?;
        let empty =
            |variable: &Variable| if variable.lengths.is_empty() { Value::Null } else { Value::List(Vec::new()) };
        self.values = self.format.variables.iter().map(empty).collect();
        for (number, block) in self.format.blocks.iter().enumerate() {
            for row in 0..block.times.as_ref().map_or(Ok(1), |times| self.count(times, 0))? {
                self.row(block, row)?;
                if block.choice.is_some() {
                    self.step()?;
                    let own = self.format.variables.iter().zip(&mut self.values).filter(|(it, _)| it.block == number);
                    own.for_each(|(_, column)| pad(column, row + 1));
                }
            }
        }
        Ok(std::mem::take(&mut self.values))
    }

    fn row(&mut self, block: &Block, row: usize) -> Result<(), String> {
        let next = Item::Literal(block.choice.and(self.rest.split_whitespace().next()).unwrap_or_default().to_owned());
        let chosen = block.alternatives.iter().position(|items| items[0] == next).unwrap_or(0);
        block.choice.into_iter().for_each(|choice| self.keep(block, choice, Value::Int(chosen as i64 + 1)));
        for item in &block.alternatives[chosen] {
            let (Item::One(variable) | Item::List(variable)) = *item else {
                if let Item::Literal(due) = item
                    && let found = self.word(due)?
                    && found != due
                {
                    return Err(format!("`{}` is not what the layout has here", shorten(found, 40)));
                }
                continue;
            };
            let Variable { name, kind, lengths, .. } = &self.format.variables[variable];
            let value = match lengths.last().filter(|_| matches!(item, Item::List(_))) {
                Some(length) => match self.count(length, row)? {
                    0 => self.step().map(|()| Value::List(Vec::new()))?,
                    length => (0..length).map(|_| self.value(name, *kind)).collect::<Result<_, _>>()?,
                },
                None => self.value(name, *kind)?,
            };
            self.keep(block, variable, value);
        }
        Ok(())
    }

    fn keep(&mut self, block: &Block, variable: usize, value: Value) {
        match &mut self.values[variable] {
            Value::List(column) if block.times.is_some() => column.push(value),
            place => *place = value,
        }
    }

    fn step(&mut self) -> Result<(), String> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or("the text is too short for its counts")?;
        Ok(())
    }

    fn count(&self, count: &Count, row: usize) -> Result<usize, String> {
        count.evaluate(&self.values, row).ok_or_else(|| format!("{} is no count here", count.text))
    }

    fn value(&mut self, name: &str, kind: Kind) -> Result<Value, String> {
        let start = self.rest.trim_start();
        let word = self.word(name)?;
        let (value, due) = match kind {
            // `007` and `+7` would be written back as something else.
            Kind::Integer => (word.parse().ok().filter(|_| is_plain(word)).map(Value::Int), "a 64-bit integer"),
            Kind::Real(_) => (word.parse().ok().filter(|x: &f64| x.is_finite()).map(Value::Double), "a number"),
            Kind::Char => (word.parse().ok().map(Value::Char), "one character"),
            Kind::Word => return Ok(word.to_owned().into()),
            Kind::Line => {
                let line = start.lines().next().unwrap_or_default();
                self.rest = &start[line.len()..];
                return Ok(line.trim_end().to_owned().into());
            }
        };
        value.ok_or_else(|| format!("{name} is `{}`, which is not {due}", shorten(word, 40)))
    }

    fn word(&mut self, due: &str) -> Result<&'a str, String> {
        let start = self.rest.trim_start();
        let word = start.split_whitespace().next().ok_or_else(|| format!("the text ends where {due} is expected"))?;
        self.rest = &start[word.len()..];
        Ok(word)
    }
}

fn is_plain(integer: &str) -> bool {
    integer == "0" || !integer.trim_start_matches('-').starts_with(['0', '+'])
}

fn pad(column: &mut Value, length: usize) {
    if let Value::List(items) = column {
        items.resize(length, Value::Null);
    }
}

/// Adds one test to `text`.
pub fn write(format: &Format, values: &[Value], text: &mut String) {
    for block in &format.blocks {
        for row in 0..block.times.as_ref().map_or(Some(1), |times| times.evaluate(values, 0)).unwrap_or(0) {
            let value = |variable: usize| match &values[variable] {
                Value::List(column) if block.times.is_some() => column.get(row).unwrap_or(&Value::Null),
                whole => whole,
            };
            let chosen = block.choice.and_then(|choice| value(choice).as_int()).map_or(0, |number| number - 1);
            for item in block.alternatives.get(chosen as usize).into_iter().flatten() {
                match *item {
                    Item::Literal(ref word) => *text += &format!("{word} "),
                    Item::One(variable) | Item::List(variable) => {
                        write_value(value(variable), format.variables[variable].kind, text);
                    }
                    Item::LineEnd => end_line(text),
                }
            }
            if !block.is_one_line {
                end_line(text);
            }
        }
        if block.is_one_line {
            end_line(text);
        }
    }
}

/// Each word is followed by a space.
fn write_value(value: &Value, kind: Kind, text: &mut String) {
    _ = match (value, kind) {
        (Value::List(items), _) => return items.iter().for_each(|item| write_value(item, kind, text)),
        (Value::Double(x), Kind::Real(Some(decimals))) => write!(text, "{:.decimals$} ", x + 0.0),
        (Value::Double(x), _) => write!(text, "{} ", x + 0.0),
        (Value::Int(n), _) => write!(text, "{n} "),
        (Value::Char(c), _) => write!(text, "{c} "),
        (Value::String(word), _) => write!(text, "{word} "),
        (Value::Null | Value::Bool(_), _) => Ok(()),
    };
}

fn end_line(text: &mut String) {
    if text.ends_with(' ') {
        text.pop();
    }
    text.push('\n');
}

/// Whether two texts have the same words on the same lines. A real number may be spelt in any way.
pub fn is_same(ours: &str, theirs: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| line.split_whitespace().chain(["\n"]))
    }
    let is_equal = |(a, b): (&str, &str)| a == b || a.parse::<f64>().is_ok_and(|x| Ok(x) == b.parse());
    words(ours).count() == words(theirs).count() && words(ours).zip(words(theirs)).all(is_equal)
}
