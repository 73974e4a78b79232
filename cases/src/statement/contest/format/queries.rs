//! Lines that are shown once and come many times, such as the types of queries.

use super::cells::{self, Cell, Line};
use super::shape::{Axis, Field, Item, Shape, Subscript};
use crate::statement::contest::page::Page;
use crate::statement::contest::phrase::phrase;

/// The forms that sentences start with, as in "`1 x`: add x".
pub fn in_sentences(page: &Page) -> Vec<Vec<Cell>> {
    let form = phrase!(
        r"^(?:(?:Type|Query) \d ?[:.] )?(?:`([^`]{1,30})`|([\d+?!-](?: [A-Za-z](?:_\{\w\})?)*)) ?(?:[:(,]|-|$)
          |(?:query|format|form|as) `(\d(?: [A-Za-z](?:_\{\w\})?)*)`"
    );
    let cells = |sentence: &String| {
        let found = form.captures(sentence)?;
        let text = found.iter().skip(1).flatten().next()?.as_str();
        let Line::Cells(mut cells) = cells::read(&[text])?.pop()? else { return None };
        // A word such as `push` is a command, which a quote keeps from being taken for a name.
        if cells.first()?.stem.len() > 2 {
            cells[0].stem.insert(0, '\'');
        }
        Some(cells)
    };
    // One sentence may list them all: "in one of these formats: `1 x`, `2 i x` and `3`".
    let listed = |sentence: &String| {
        let quotes = phrase!(r"`\d(?: [A-Za-z](?:_\{\w\})?)*`").find_iter(sentence).map(|it| it.as_str().to_owned());
        let is_list = phrase!(r"(?:formats|forms)\b[^`]{0,12}`[^`]*`,? (?:or |and )?`").is_match(sentence);
        if is_list { quotes.collect() } else { vec![sentence.clone()] }
    };
    let of_input: Vec<Vec<Cell>> = page.input_sentences().flat_map(listed).filter_map(|it| cells(&it)).collect();
    if of_input.len() > 1 { of_input } else { page.description.iter().filter_map(cells).collect() }
}

/// The lines among `forms` that start with a fixed word, if there are several. They share the names that they repeat.
pub fn alternatives(forms: &[Vec<Cell>], axis: &Axis, shape: &mut Shape) -> Option<Vec<Vec<Item>>> {
    let mut typed: Vec<&Vec<Cell>> = Vec::new();
    for form in forms.iter().filter(|form| form.first().is_some_and(Cell::is_literal)) {
        typed.extend(typed.iter().all(|known| known[0].stem != form[0].stem).then_some(form));
    }
    (typed.len() > 1).then_some(())?;
    typed.into_iter().map(|form| form.iter().map(|cell| item(cell, axis, shape)).collect()).collect()
}

/// A cell of a line that comes once for each number of `axis`.
pub fn item(cell: &Cell, axis: &Axis, shape: &mut Shape) -> Option<Item> {
    if cell.is_literal() {
        return Some(Item::Literal(cell.stem.trim_start_matches('\'').to_owned()));
    }
    let subscript = |(at, text): (usize, &String)| match &cell.run {
        Some((position, _)) if *position == at => Subscript::List,
        _ if ["i", "j", "k", "q"].contains(&&**text) => Subscript::Row,
        _ => Subscript::Fixed(text.clone()),
    };
    let subscripts: Vec<Subscript> = cell.subscripts.iter().enumerate().map(subscript).collect();
    let is_same = |it: &Field| it.line == shape.rows.len() && it.stem == cell.stem && it.subscripts == subscripts;
    if let Some(known) = shape.fields.iter().position(is_same) {
        return Some(Item::Field(known));
    }
    let list = match &cell.run {
        Some((position, last)) => Some(shape.axis(cell.subscripts[*position].parse::<i32>().ok()?.into(), last)),
        None => None,
    };
    let is_joined = list.is_some() && cell.is_joined;
    shape.add(Field {
        stem: cell.stem.clone(),
        subscripts,
        row: Some(axis.clone()),
        list,
        is_joined,
        ..Field::default()
    })
}
