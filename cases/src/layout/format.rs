//! The lines of a layout, parsed.

use crate::constraint::Expr;
use crate::text::{pattern, shorten};
use crate::{Function, Parameter, Signature, Type, Value};

const MOST_LINES: usize = 100;
const MOST_VARIABLES: usize = 100;
/// As many as the constraint language can tell apart.
const MOST_ALTERNATIVES: usize = 9;
const MOST_DECIMALS: usize = 15;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Format {
    /// The name of the number of tests.
    pub counter: Option<String>,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Integer,
    /// With the number of decimals that it is always written with.
    Real(Option<usize>),
    Char,
    Word,
    Line,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    pub name: String,
    pub kind: Kind,
    /// The block that it is in.
    pub block: usize,
    /// The number of times that its block comes, then its own length, as far as it has them.
    pub lengths: Vec<Count>,
}

/// One line of the layout.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    pub times: Option<Count>,
    pub is_one_line: bool,
    pub alternatives: Vec<Vec<Item>>,
    /// The variable that numbers each line's alternative from 1, if there are several.
    pub choice: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Literal(String),
    One(usize),
    List(usize),
    LineEnd,
}

/// How many there are of something, by what has been read before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub text: String,
    expr: Expr,
    /// Of `i`, and then of the `variables`.
    signature: Signature,
    variables: Vec<usize>,
}

impl Count {
    /// On line `row` of its block, where a list among the `values` stands for its item there.
    pub fn evaluate(&self, values: &[Value], row: usize) -> Option<usize> {
        let value = |variable: &usize| match &values[*variable] {
            Value::List(items) => items.get(row).cloned(),
            single => Some(single.clone()),
        };
        let known = [Some(Value::Int(row as i64))].into_iter().chain(self.variables.iter().map(value));
        let count = self.expr.evaluate(&self.signature, &known.collect::<Option<Vec<_>>>()?)?;
        (count >= 0.0 && count.fract() == 0.0).then_some(count as usize)
    }
}

impl Variable {
    pub fn ty(&self) -> Type {
        let item = match self.kind {
            Kind::Integer => Type::Long,
            Kind::Real(_) => Type::Double,
            Kind::Char => Type::Char,
            Kind::Word | Kind::Line => Type::String,
        };
        self.lengths.iter().fold(item, |item, _| Type::list(item))
    }

    pub fn is_column_of_integers(&self) -> bool {
        self.kind == Kind::Integer && self.lengths.len() == 1
    }
}

pub fn signature_of(parameters: Vec<Parameter>) -> Signature {
    Signature::Function(Function { name: "test".into(), parameters, returns: Type::String, in_place: None })
}

impl Format {
    pub fn parse(lines: &[String]) -> Result<Format, String> {
        if lines.len() > MOST_LINES {
            return Err(format!("the input has more than {MOST_LINES} lines"));
        }
        let mut format = Format::default();
        for (position, line) in lines.iter().enumerate() {
            let read = match pattern!(r"^([A-Za-z]\w*) +cases *:?$").captures(line) {
                Some(counter) if position == 0 => {
                    format.counter = Some(counter[1].to_owned());
                    Ok(())
                }
                Some(_) => Err("the number of cases must come first".to_owned()),
                None => format.add_block(line),
            };
            read.map_err(|cause| format!("in the input line `{}`, {cause}", shorten(line, 80)))?;
        }
        Ok(format)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable.name == name)
    }

    /// What the lengths and types say, as lines of constraints.
    pub fn demands(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for Variable { name, kind, lengths, .. } in &self.variables {
            let places = [name.clone(), format!("{name}[i]"), format!("{name}[i][j]")];
            for (place, count) in places.iter().zip(lengths) {
                let on_its_line = |word: &regex::Captures| match self.find(&word[0]) {
                    Some(list) if !self.variables[list].lengths.is_empty() => format!("{}[i]", &word[0]),
                    _ => word[0].to_owned(),
                };
                lines.push(format!("{place}.length == {}", pattern!(r"\w+").replace_all(&count.text, on_its_line)));
            }
            let item = &places[lengths.len()];
            lines.extend(match kind {
                Kind::Word | Kind::Line => Some(format!("{item}.length >= 1")),
                Kind::Real(Some(decimals)) => Some(format!("{item} has at most {decimals} decimal places")),
                _ => None,
            });
        }
        lines
    }

    fn add_block(&mut self, line: &str) -> Result<(), String> {
        let head = pattern!(r"^(.+?) +times( +in one line)? *:").captures(line);
        let times = head.as_ref().map(|head| self.count(&head[1], false)).transpose()?;
        let (is_one_line, body) = head.map_or((false, line), |head| (head.get(2).is_some(), &line[head[0].len()..]));
        let mut block = Block { times, is_one_line, alternatives: vec![Vec::new()], choice: None };
        let word = pattern!(r"^(?:'([^' ]+)'|(-?\d+)\b|([A-Za-z]\w*)(?:\[([^\[\]]+)\])?(?::(\w+(?:\(\d+\))?))?|[;|])");
        let mut rest = body.trim_start();
        while !rest.is_empty() {
            let found = word.captures(rest).ok_or_else(|| format!("`{}` is not understood", shorten(rest, 20)))?;
            rest = rest[found[0].len()..].trim_start();
            let part = |number: usize| found.get(number).map(|part| part.as_str());
            let item = match (part(1).or(part(2)), part(3)) {
                (Some(literal), _) => Item::Literal(literal.to_owned()),
                (_, Some(name)) => self.add_variable(name, part(4), part(5), &block)?,
                _ if &found[0] == ";" => Item::LineEnd,
                _ => {
                    block.alternatives.push(Vec::new());
                    continue;
                }
            };
            block.alternatives.last_mut().into_iter().for_each(|items| items.push(item.clone()));
        }
        if block.alternatives.iter().any(Vec::is_empty) {
            return Err("a name is missing".into());
        }
        if block.alternatives.len() > 1 {
            block.choice = Some(self.add_choice(&block)?);
        }
        self.blocks.push(block);
        Ok(())
    }

    fn add_variable(
        &mut self,
        name: &str,
        length: Option<&str>,
        kind: Option<&str>,
        block: &Block,
    ) -> Result<Item, String> {
        let length = length.map(|text| self.count(text, block.times.is_some())).transpose()?;
        let item = if length.is_some() { Item::List } else { Item::One };
        let lengths = block.times.iter().cloned().chain(length).collect();
        let variable = Variable { name: name.to_owned(), kind: kind_of(kind)?, block: self.blocks.len(), lengths };
        let is_in_this_alternative =
            |known| block.alternatives.last().is_some_and(|items| items.contains(&item(known)));
        match self.find(name) {
            Some(known) if self.variables[known] == variable && !is_in_this_alternative(known) => Ok(item(known)),
            _ if self.find(name).is_some() || self.counter.as_deref() == Some(name) => {
                Err(format!("the name {name} is used twice"))
            }
            _ if ["i", "j"].contains(&name) => Err(format!("{name} is an index, and cannot be a name")),
            _ if self.variables.len() == MOST_VARIABLES => Err(format!("there are more than {MOST_VARIABLES} names")),
            _ => {
                self.variables.push(variable);
                Ok(item(self.variables.len() - 1))
            }
        }
    }

    fn add_choice(&mut self, block: &Block) -> Result<usize, String> {
        let firsts: Vec<&Item> = block.alternatives.iter().map(|items| &items[0]).collect();
        let is_own = |(position, first): (usize, &&Item)| {
            matches!(first, Item::Literal(_)) && !firsts[..position].contains(first)
        };
        let times = block.times.clone().ok_or("alternatives need a count, as in `Q times: 1 x | 2`")?;
        if !firsts.iter().enumerate().all(is_own) || firsts.len() > MOST_ALTERNATIVES {
            return Err(format!(
                "each of at most {MOST_ALTERNATIVES} alternatives must start with a fixed word of its own"
            ));
        }
        if block.alternatives.iter().flatten().any(|item| matches!(item, Item::List(_))) {
            return Err("an alternative cannot hold a list".into());
        }
        let name = self.unused_name("kind", &[]);
        self.variables.push(Variable { name, kind: Kind::Integer, block: self.blocks.len(), lengths: vec![times] });
        Ok(self.variables.len() - 1)
    }

    pub fn unused_name(&self, stem: &str, taken: &[&str]) -> String {
        let mut names = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
        names.find(|name| self.find(name).is_none() && !taken.contains(&name.as_str())).unwrap_or_default()
    }

    /// Only the length of a row may differ from line to line.
    fn count(&self, text: &str, is_in_a_row: bool) -> Result<Count, String> {
        let mut variables = Vec::new();
        for name in pattern!(r"[A-Za-z]\w*").find_iter(text).map(|name| name.as_str()) {
            let is_usable = |known: &usize| {
                let known = &self.variables[*known];
                known.kind == Kind::Integer && known.lengths.len() <= usize::from(is_in_a_row)
            };
            match self.find(name).filter(is_usable) {
                Some(known) => variables.extend((!variables.contains(&known)).then_some(known)),
                None if ["min", "max", "floor"].contains(&name) || name == "i" && is_in_a_row => {}
                None => return Err(format!("{name} is no integer that has been read before")),
            }
        }
        let names = ["i"].into_iter().chain(variables.iter().map(|known| self.variables[*known].name.as_str()));
        let signature = signature_of(names.map(|name| Parameter { name: name.to_owned(), ty: Type::Long }).collect());
        let expr = Expr::parse(text, &[], &signature).ok_or_else(|| format!("`{text}` is not a number"))?;
        Ok(Count { text: text.trim().to_owned(), expr, signature, variables })
    }
}

fn kind_of(name: Option<&str>) -> Result<Kind, String> {
    let decimals = |name: &str| name.strip_prefix("real(")?.strip_suffix(')')?.parse().ok();
    Ok(match name {
        None | Some("int") => Kind::Integer,
        Some("real") => Kind::Real(None),
        Some("char") => Kind::Char,
        Some("word") => Kind::Word,
        Some("line") => Kind::Line,
        Some(name) if let Some(decimals @ ..=MOST_DECIMALS) = decimals(name) => Kind::Real(Some(decimals)),
        Some(other) => return Err(format!("{other} is no type: write int, real, real(2), char, word or line")),
    })
}
