//! Constraints speak of a layout's names, and the parser of the arguments that hold them.

use regex::Captures;

use super::format::Format;
use super::storage::{Slot, Storage};
use crate::Constraints;
use crate::constraint::{Expr, Rule};
use crate::text::{outside_quotes, pattern};

impl Storage {
    /// Each of `lines` as written, with its rules over the arguments; then the lines that name the arguments' parts.
    pub fn constraints(&self, format: &Format, lines: &[String]) -> Constraints {
        let stored = lines.iter().map(|line| self.as_stored(format, line)).chain(self.definitions(format));
        let mut constraints = Constraints::parse(&stored.collect::<Vec<_>>(), &self.signature);
        constraints.lines.iter_mut().zip(lines).for_each(|(read, line)| read.text.clone_from(line));
        // Nothing tests a promise about a program's output, so it must stay a gap.
        let promises = |rules: &mut Vec<Rule>| rules.iter().any(|rule| matches!(rule, Rule::Promise(_)));
        constraints.lines.iter_mut().for_each(|line| drop(line.rules.take_if(promises)));
        constraints
    }

    pub fn number(&self, format: &Format, text: &str) -> Option<Expr> {
        Expr::parse(&self.as_stored(format, text), &self.definitions(format), &self.signature)
    }

    /// A message about the arguments, with the layout's names.
    pub fn as_written(&self, format: &Format, message: &str) -> String {
        let mut message = message.to_owned();
        for (slot, list) in self.slots.iter().zip(self.signature.input_names()) {
            let Slot::Table(columns) = slot else { continue };
            for (position, column) in columns.iter().enumerate() {
                message = message
                    .replace(&format!("{list}[i][{position}]"), &format!("{}[i]", format.variables[*column].name));
            }
        }
        message
    }

    fn definitions(&self, format: &Format) -> Vec<String> {
        let cells = |columns: &[usize]| Vec::from_iter(columns.iter().map(|it| cell_name(&format.variables[*it].name)));
        let definition = |(slot, list): (&Slot, &str)| match slot {
            Slot::Whole(_) => None,
            Slot::Table(columns) => Some(format!("{list}[i] = [{}]", cells(columns).join(", "))),
            Slot::Queries(_, alternatives) => {
                let row = |(number, columns): (usize, &Vec<usize>)| {
                    format!("[{}]", [vec![number.to_string()], cells(columns)].concat().join(", "))
                };
                Some(format!("{list}[i] = {}", Vec::from_iter((1..).zip(alternatives).map(row)).join(" or ")))
            }
        };
        self.slots.iter().zip(self.signature.input_names()).filter_map(definition).collect()
    }

    fn as_stored(&self, format: &Format, line: &str) -> String {
        if let Some(line) = self.distinct_part(format, line) {
            return line;
        }
        // The first choice is the article, which is no name even if a list is called `a`.
        let names = pattern!(
            r"(?x) \b(?:is|has|at)\ a\ [b-z][a-z]{2}
              | (\b(?:pairs?|triples?|tuples?)\ +)?\((\w+(?:,\ *\w+)+)\) | \b([A-Za-z]\w*)(\.length\b|\[[^\[\]]*\])?"
        );
        let query = pattern!(r"^For queries of type ([1-9]),").captures(line).and_then(|it| it[1].parse().ok());
        let respell = |found: &Captures| {
            let respelt = match (found.get(2), found.get(3)) {
                (Some(tuple), _) => self.tuple(format, found.get(1).map(|noun| noun.as_str()), tuple.as_str()),
                (_, Some(name)) => {
                    let rest = found.get(4).map_or("", |rest| rest.as_str());
                    self.place(format, name.as_str(), rest, query)
                }
                _ => None,
            };
            respelt.unwrap_or_else(|| found[0].to_owned())
        };
        outside_quotes(line, |text| names.replace_all(text, respell).into_owned())
    }

    /// After a `noun` such as "pairs" it is one row, and otherwise the list of them.
    fn tuple(&self, format: &Format, noun: Option<&str>, names: &str) -> Option<String> {
        let names: Vec<&str> = names.split(',').map(str::trim).collect();
        let columns: Vec<usize> = names.iter().map(|name| format.find(name)).collect::<Option<_>>()?;
        if let Some(noun) = noun {
            return Some(format!("{noun}({})", Vec::from_iter(names.into_iter().map(cell_name)).join(", ")));
        }
        let holds = |slot: &Slot| matches!(slot, Slot::Table(own) if own.starts_with(&columns));
        Some(self.signature.input_names()[self.slots.iter().position(holds)?].to_owned())
    }

    /// The parser takes two columns of a wider table for the ends of an edge, whose reverse would count as the same.
    fn distinct_part(&self, format: &Format, line: &str) -> Option<String> {
        let names = pattern!(r"^All the \w+ \(([\w, ]+)\) are distinct$").captures(line)?;
        let names: Vec<&str> = names.get(1)?.as_str().split(',').map(str::trim).collect();
        let first = format.find(names[0])?;
        self.slots
            .iter()
            .find(|slot| matches!(slot, Slot::Table(own) if own.contains(&first) && own.len() > names.len()))?;
        let cells: Vec<String> = names.iter().map(|name| self.place(format, name, "", None)).collect::<Option<_>>()?;
        Some(format!("all tuples ({}) is distinct", cells.join(", ")))
    }

    /// `rest` is an index in brackets, `.length`, or nothing. `query` is the only type that the line is about.
    fn place(&self, format: &Format, name: &str, rest: &str, query: Option<usize>) -> Option<String> {
        let (variable, index) = (format.find(name)?, if rest.is_empty() { "[i]" } else { rest });
        if let Some((_, list)) = self.row_lengths.iter().find(|(length, _)| *length == variable) {
            let list = &format.variables[*list].name;
            return Some(if rest == ".length" { format!("{list}.length") } else { format!("{list}{index}.length") });
        }
        let position = self.slots.iter().position(|slot| slot.variables().contains(&variable))?;
        let list = self.signature.input_names()[position];
        match &self.slots[position] {
            Slot::Whole(_) => None,
            _ if rest == ".length" => Some(format!("{list}.length")),
            Slot::Table(columns) => Some(format!("{list}{index}[{}]", columns.iter().position(|it| *it == variable)?)),
            Slot::Queries(choice, _) if *choice == variable => Some(format!("{list}{index}[0]")),
            Slot::Queries(_, alternatives) if let Some(number) = query => Some(format!(
                "{list}{index}[{}]",
                1 + alternatives.get(number - 1)?.iter().position(|it| *it == variable)?
            )),
            Slot::Queries(..) => (index == "[i]").then(|| cell_name(name)),
        }
    }
}

fn cell_name(column: &str) -> String {
    format!("{column}_i")
}
