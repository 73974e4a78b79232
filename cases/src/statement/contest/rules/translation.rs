//! From the page's formulas, which number items as they please, to the layout's names and indices from 0.

use super::token::{self, ANY_ITEM, ANY_ROW, Name, RELATIONS, Token, is_letter};
use crate::sorting::Arrange;
use crate::statement::contest::format::{Axis, Field, Kind, Shape, Subscript};
use crate::statement::contest::phrase::phrase;

/// One formula about `x_i` stands for at most so many about `x_1`, `x_2` and so on.
const MOST_MEMBERS: usize = 32;

/// The count of a list, as a layout writes it. A name that each row has stands for that row's own.
pub fn count_of(text: &str, shape: &Shape) -> Option<String> {
    let mut tokens = token::all(text, shape)?;
    for token in &mut tokens {
        match token {
            Token::Name(name) => *token = Token::Number(name.field(shape).filter(|it| it.list.is_none())?.name.clone()),
            Token::Index(_) | Token::Text(_) | Token::Symbol("|") => return None,
            _ => {}
        }
    }
    Some(Translator { shape, indices: Vec::new(), is_slanted: false }.formula(&tokens)?.replace(' ', ""))
}

/// `draft` with each formula between `«` and `»` translated: one line, or one for each member of a family.
pub fn lines(draft: &str, shape: &Shape) -> Option<Vec<String>> {
    let parts: Vec<&str> = draft.split(['«', '»']).collect();
    let formulas = parts.iter().skip(1).step_by(2).map(|formula| token::all(formula, shape)).collect::<Option<_>>()?;
    let mut instances = Vec::new();
    instantiate(formulas, shape, &mut instances)?;
    let line = |formulas: Vec<Vec<Token>>| {
        let mut translator = Translator { shape, indices: Vec::new(), is_slanted: false };
        // An index may come before the name that shows where it starts. A query's columns must be given `i`.
        let mut names: Vec<&Name> = names(&formulas).collect();
        names
            .arrange_by_key(|name| !name.field(shape).is_some_and(|it| it.row.is_some() && name.subscripts.is_empty()));
        names.into_iter().try_for_each(|name| translator.name(name).map(drop))?;
        let part = |(at, text): (usize, &&str)| match at % 2 {
            0 => Some((*text).to_owned()),
            _ => translator.formula(&formulas[at / 2]),
        };
        parts.iter().enumerate().map(part).collect::<Option<String>>()
    };
    instances.into_iter().map(line).collect()
}

fn names(formulas: &[Vec<Token>]) -> impl Iterator<Item = &Name> {
    formulas.iter().flatten().filter_map(|token| if let Token::Name(name) = token { Some(name) } else { None })
}

fn instantiate(formulas: Vec<Vec<Token>>, shape: &Shape, instances: &mut Vec<Vec<Vec<Token>>>) -> Option<()> {
    let is_open = |name: &&Name| name.field(shape).is_none() && shape.counter.as_ref() != Some(&name.stem);
    let Some(open) = names(&formulas).find(is_open) else {
        instances.push(formulas);
        return (instances.len() <= MOST_MEMBERS).then_some(());
    };
    for member in Some(open.family(shape)).filter(|family| !family.is_empty())? {
        let mut instance = formulas.clone();
        for token in instance.iter_mut().flatten() {
            let Token::Name(name) = token else { continue };
            let is_the_one = name == open;
            for (at, subscript) in member.subscripts.iter().enumerate() {
                match (subscript, open.subscripts.get(at)) {
                    (Subscript::Fixed(tag), Some(letter)) => {
                        name.subscripts.iter_mut().filter(|it| *it == letter).for_each(|it| it.clone_from(tag));
                    }
                    (Subscript::Fixed(tag), None) if is_the_one => name.subscripts.push(tag.clone()),
                    (_, None) if is_the_one => name.subscripts.push(ANY_ROW.into()),
                    _ => {}
                }
            }
        }
        let count = |formulas: &[Vec<Token>]| names(formulas).filter(is_open).count();
        (count(&instance) < count(&formulas)).then_some(())?;
        instantiate(instance, shape, instances)?;
    }
    Some(())
}

struct Translator<'a> {
    shape: &'a Shape,
    /// The page's letter for each of `i`, `j` and `k`, with its value where ours is 0.
    indices: Vec<(String, i64)>,
    /// Whether some row starts at a number of its own, so that an index has no one value.
    is_slanted: bool,
}

impl Translator<'_> {
    fn formula(&mut self, tokens: &[Token]) -> Option<String> {
        let (mut text, mut follows_operand, mut is_in_bars) = (String::new(), false, false);
        let is_of_indices =
            tokens.iter().all(|it| matches!(it, Token::Index(_) | Token::Symbol("<" | "!=" | "=" | ">")));
        let has_one_start = self.indices.iter().all(|(_, start)| *start == self.indices[0].1);
        for (at, token) in tokens.iter().enumerate() {
            let closes_bars = *token == Token::Symbol("|") && is_in_bars && follows_operand;
            let starts_operand =
                !closes_bars && !matches!(token, Token::Symbol(symbol) if !["(", "|"].contains(symbol));
            if follows_operand && starts_operand {
                // Two numbers side by side are no product.
                (!matches!(token, Token::Text(_)) && !matches!(token, Token::Number(it) if it.parse::<f64>().is_ok()))
                    .then_some(())?;
                text += " * ";
            }
            let is_whole_side =
                |side: Option<&Token>| side.is_none_or(|it| matches!(it, Token::Symbol(s) if RELATIONS.contains(s)));
            text += &match token {
                Token::Number(word) | Token::Function(word) => word.clone(),
                Token::Name(name) => self.name(name)?,
                Token::Index(letter) => {
                    let position = self
                        .indices
                        .iter()
                        .position(|(known, _)| known == letter)
                        .filter(|at| *at < 2 && !self.is_slanted)?;
                    let index = shifted(
                        ["i", "j"][position],
                        if is_of_indices && has_one_start { 0 } else { self.indices[position].1 },
                    );
                    let is_alone = is_whole_side(tokens[..at].last()) && is_whole_side(tokens.get(at + 1));
                    if index.len() == 1 || is_alone { index } else { format!("({index})") }
                }
                Token::Text(literal) => quoted(literal)?,
                Token::Symbol("=") => " == ".into(),
                Token::Symbol(",") => ", ".into(),
                Token::Symbol(symbol @ ("(" | ")" | "|" | "^")) => (*symbol).into(),
                Token::Symbol("-") if !follows_operand => "-".into(),
                Token::Symbol(symbol) => format!(" {symbol} "),
            };
            is_in_bars ^= *token == Token::Symbol("|");
            follows_operand =
                closes_bars || !matches!(token, Token::Function(_) | Token::Symbol(_)) || *token == Token::Symbol(")");
        }
        Some(text)
    }

    fn name(&mut self, name: &Name) -> Option<String> {
        let Some(field) = name.field(self.shape) else {
            return self.shape.counter.clone().filter(|it| *it == name.stem);
        };
        let mut spare = name.subscripts.iter().skip(field.subscripts.len());
        let given = |wanted| name.subscripts.get(field.subscripts.iter().position(|it| *it == wanted)?);
        let mut text = field.name.clone();
        if let Some(axis) = &field.row {
            let subscript = if field.subscripts.contains(&Subscript::Row) {
                given(Subscript::Row)
            } else {
                spare.next().filter(|_| field.list.is_none())
            };
            text += &self.index(subscript.map_or(ANY_ROW, |it| it), axis, field)?;
        }
        let of_word = Axis { first: Some(1), ..Axis::default() };
        match (&field.list, given(Subscript::List)) {
            (Some(axis), Some(subscript)) => text += &self.index(subscript, axis, field)?,
            (Some(axis), None) if !field.is_joined => {
                text += &self.index(if field.row.is_some() { ANY_ITEM } else { ANY_ROW }, axis, field)?;
            }
            _ => {}
        }
        if let Some(subscript) = spare.next() {
            text += &self.index(subscript, &of_word, field).filter(|_| field.is_text())?;
        }
        match name.character.as_deref() {
            Some("") if field.kind == Kind::Char => {}
            Some("") => text += &self.index(ANY_ITEM, &of_word, field)?,
            Some(position) => text += &format!("[{position}]"),
            None => {}
        }
        Some(text)
    }

    fn index(&mut self, subscript: &str, axis: &Axis, field: &Field) -> Option<String> {
        self.is_slanted |= axis.first.is_none();
        let stepped = phrase!(r"^([a-zξη])([-+][0-9])?$").captures(subscript);
        let is_index = |letter: &str| {
            self.shape.fields.iter().all(|it| it.name != letter || it.depth() > 0)
                || ["i", "j"].contains(&letter)
                || letter == "k" && axis.last != "k"
        };
        if let Some(found) = stepped.filter(|found| is_letter(&found[1]) && is_index(&found[1])) {
            let (first, step) =
                (axis.first.unwrap_or(1), found.get(2).map_or(Ok(0), |it| it.as_str().parse::<i64>()).ok()?);
            if self.indices.iter().all(|(known, _)| *known != found[1]) {
                self.indices.push((found[1].to_owned(), first));
            }
            let position = self.indices.iter().position(|(known, _)| *known == found[1])?;
            let letter =
                ["i", "j", "k"].get(position).filter(|it| self.shape.fields.iter().all(|field| field.name != **it))?;
            return Some(format!("[{}]", shifted(letter, self.indices[position].1 + step - first)));
        }
        let first = axis.first?;
        let is_last = subscript == axis.last.replace(' ', "") && subscript.parse::<i32>().is_err();
        if is_last || first == 1 && subscript == format!("|{}|", field.stem) {
            return Some("[-1]".into());
        }
        match subscript.parse::<i32>() {
            Ok(number) => (i64::from(number) >= first).then(|| format!("[{}]", i64::from(number) - first)),
            Err(_) => {
                let tokens = token::all(subscript, self.shape)?;
                let is_single = |name: &Name| name.field(self.shape).is_some_and(|it| it.depth() == 0);
                names(&[tokens]).all(is_single).then_some(())?;
                count_of(subscript, self.shape).map(|position| format!("[{}]", shifted(&position, -first)))
            }
        }
    }
}

fn shifted(base: &str, offset: i64) -> String {
    match offset {
        0 => base.to_owned(),
        ..0 => format!("{base} - {}", -offset),
        _ => format!("{base} + {offset}"),
    }
}

/// A literal as the constraint language quotes it.
pub fn quoted(literal: &str) -> Option<String> {
    let quote = if literal.chars().count() == 1 && literal != "'" { '\'' } else { '"' };
    (!literal.contains([quote, '\\', '«', '»'])).then(|| format!("{quote}{literal}{quote}"))
}
