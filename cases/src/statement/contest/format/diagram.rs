//! A format that is drawn, as AtCoder's are.

use super::cells::{self, Cell, Line};
use super::queries;
use super::shape::{Axis, Field, Item, Shape, Subscript};
use crate::statement::contest::page::{InputLine, Page};

/// The most lines that are repeated together.
const LONGEST_PERIOD: usize = 4;
const MOST_DIAGRAMS: usize = 12;

/// Each way to read the page's diagrams, the likeliest first.
pub fn read(page: &Page) -> Vec<Shape> {
    let drawn = |line: &InputLine| matches!(line, InputLine::Drawn(_));
    let groups = page.input.chunk_by(|a, b| drawn(a) == drawn(b)).filter(|group| drawn(&group[0]));
    let texts =
        groups.map(|group| Vec::from_iter(group.iter().map(|(InputLine::Drawn(it) | InputLine::Sentence(it))| &**it)));
    let diagrams: Vec<Option<Vec<Line>>> = texts.take(MOST_DIAGRAMS).map(|texts| cells::read(&texts)).collect();
    let Some((Some(first), others)) = diagrams.split_first() else { return Vec::new() };
    let reader = |others| Reader { page, others, shape: Shape::default() };
    let mut shapes = Vec::new();
    if let Some((Some(test), others)) = others.split_first()
        && let Some(counter) = counter(first)
    {
        let shape = Shape { counter: Some(counter), ..Shape::default() };
        // Queries that follow their number are drawn like tests, but each starts with its type.
        let is_typed = matches!(&test[0], Line::Cells(cells) if cells[0].is_literal());
        shapes.extend(Reader { shape, ..reader(others) }.whole(test).filter(|_| !is_typed));
    }
    shapes.extend(reader(others).whole(first));
    shapes
}

/// The `T` of a diagram that has nothing else but `case_1 ... case_T`.
fn counter(lines: &[Line]) -> Option<String> {
    let Some((Line::Cells(head), rest)) = lines.split_first() else { return None };
    let is_test = |line: &Line| match line {
        Line::Cells(cells) => matches!(&cells[..], [cell] if is_placeholder(cell)),
        other => *other == Line::Dots,
    };
    (head.len() == 1 && rest.iter().all(is_test)).then(|| head[0].stem.clone())
}

fn is_placeholder(cell: &Cell) -> bool {
    cell.stem.len() > 3 && cell.run.is_none() && cell.subscripts.len() == 1
}

fn cells_of(line: &Line) -> &[Cell] {
    if let Line::Cells(cells) = line { cells } else { &[] }
}

/// Whether two stretches of lines are rows of one table.
fn are_alike(a: &[Line], b: &[Line]) -> bool {
    let stems = |line: &Line| {
        let mut stems = Vec::from_iter(cells_of(line).iter().map(|cell| cell.stem.to_lowercase()));
        stems.dedup();
        stems
    };
    let is_numbered = |line: &Line| cells_of(line).iter().any(|cell| !cell.subscripts.is_empty());
    let is_same_case = |a: &Line, b: &Line| cells_of(a).iter().zip(cells_of(b)).any(|(a, b)| a.stem == b.stem);
    a.iter().zip(b).all(|(a, b)| is_numbered(a) && is_numbered(b) && stems(a) == stems(b) && is_same_case(a, b))
}

struct Reader<'a> {
    page: &'a Page,
    /// The later diagrams, which show what a placeholder stands for.
    others: &'a [Option<Vec<Line>>],
    shape: Shape,
}

impl Reader<'_> {
    fn whole(mut self, mut lines: &[Line]) -> Option<Shape> {
        while let Some(dots) = lines.iter().position(|line| *line == Line::Dots) {
            let (before, after) = (&lines[..dots], &lines[dots + 1..]);
            let mut periods = 1..=LONGEST_PERIOD.min(before.len()).min(after.len());
            let period = periods.find(|period| are_alike(&before[dots - period..], after))?;
            let repeats = |chunk: &&[Line]| are_alike(chunk, after);
            let start = dots - period * before.rchunks_exact(period).take_while(repeats).count();
            let end = period * after.chunks_exact(period).take_while(repeats).count();
            self.written_out(&before[..start])?;
            self.table(&before[start..start + period], &after[end - period..end])?;
            lines = &after[end..];
        }
        self.written_out(lines)?;
        Some(self.shape)
    }

    /// Lines with no dots between them, which may still be the rows of a small table.
    fn written_out(&mut self, lines: &[Line]) -> Option<()> {
        for group in lines.chunk_by(|a, b| are_alike(std::slice::from_ref(a), std::slice::from_ref(b))) {
            let counts = |line: &Line| Vec::from_iter(cells_of(line).iter().map(|cell| cell.run.clone()));
            let is_numbered = |(row, line): (usize, &Line)| {
                cells_of(line).iter().all(|cell| cell.subscripts.first() == Some(&(row + 1).to_string()))
            };
            let is_table = group.iter().enumerate().all(is_numbered)
                && group.iter().all(|line| counts(line) == counts(&group[0]))
                && (group.len() > 2 || group.len() == 2 && counts(&group[0]).iter().any(Option::is_some));
            if is_table {
                self.table(&group[..1], &group[group.len() - 1..])?;
            } else {
                group.iter().try_for_each(|line| self.single(line))?;
            }
        }
        Some(())
    }

    fn single(&mut self, line: &Line) -> Option<()> {
        let Line::Interleaved(runs) = line else {
            let items = cells_of(line).iter().map(|cell| self.item(cell, None)).collect::<Option<_>>()?;
            return self.shape.push_row(None, vec![items]);
        };
        let ends = |pick: &dyn Fn(&Cell, &(usize, String)) -> String| {
            let end = |cell: &Cell| {
                let (mut end, run) = (Cell { run: None, ..cell.clone() }, cell.run.as_ref()?);
                end.subscripts[run.0] = pick(cell, run);
                Some(end)
            };
            runs.iter().map(end).collect::<Option<_>>().map(Line::Cells)
        };
        self.table(&[ends(&|cell, run| cell.subscripts[run.0].clone())?], &[ends(&|_, run| run.1.clone())?])?;
        self.shape.rows.last_mut().map(|row| row.is_one_line = true)
    }

    /// The rows from `first` to `last`, each of which may take several lines.
    fn table(&mut self, first: &[Line], last: &[Line]) -> Option<()> {
        let (top, bottom) = (cells_of(&first[0]), cells_of(&last[0]));
        let (top, bottom) = top.iter().zip(bottom).find(|(a, b)| a.subscripts != b.subscripts)?;
        let position = row_position(top, bottom)?;
        let axis = self.shape.axis(top.subscripts[position].parse::<i32>().ok()?.into(), &bottom.subscripts[position]);
        if let [Line::Cells(cells)] = first
            && let [cell] = &cells[..]
            && is_placeholder(cell)
            && let Some(alternatives) = self.expansion(cell, &axis)
        {
            return self.shape.push_row(Some(&axis), alternatives);
        }
        let mut items = Vec::new();
        for (top, bottom) in first.iter().zip(last) {
            let (top, bottom) = (cells_of(top), cells_of(bottom));
            items.extend((!items.is_empty()).then_some(Item::LineEnd));
            for (at, cell) in top.iter().enumerate() {
                items.push(self.item(cell, Some((&axis, bottom.get(at).or(bottom.last())?)))?);
            }
        }
        self.shape.push_row(Some(&axis), vec![items])
    }

    /// What each `query_i` is: one of several lines, or what the next diagram shows.
    fn expansion(&mut self, placeholder: &Cell, axis: &Axis) -> Option<Vec<Vec<Item>>> {
        let lines: Vec<&Line> = self.others.iter().flatten().flatten().collect();
        let typed: Vec<Vec<Cell>> = lines.iter().map(|line| cells_of(line).to_vec()).collect();
        if let Some(alternatives) = queries::alternatives(&typed, axis, &mut self.shape) {
            return Some(alternatives);
        }
        if let [Some(lines)] = self.others {
            let mut items = Vec::new();
            for line in lines {
                items.extend((!items.is_empty()).then_some(Item::LineEnd));
                for cell in Some(cells_of(line)).filter(|cells| !cells.is_empty())? {
                    items.push(queries::item(cell, axis, &mut self.shape)?);
                }
            }
            return Some(vec![items]);
        }
        let is_query = ["quer", "event", "oper"].iter().any(|stem| placeholder.stem.to_lowercase().starts_with(stem));
        queries::alternatives(&queries::in_sentences(self.page), axis, &mut self.shape).filter(|_| is_query)
    }

    /// In a table, `row` has its numbering and the cell of its last row.
    fn item(&mut self, cell: &Cell, row: Option<(&Axis, &Cell)>) -> Option<Item> {
        if cell.is_literal() {
            return Some(Item::Literal(cell.stem.clone()));
        }
        let mut subscripts: Vec<Subscript> = cell.subscripts.iter().cloned().map(Subscript::Fixed).collect();
        if let Some(position) = row.and_then(|(_, bottom)| row_position(cell, bottom)) {
            subscripts[position] = Subscript::Row;
        }
        let run = cell.run.as_ref().or(row.and_then(|(_, bottom)| bottom.run.as_ref()));
        let mut list = None;
        if let Some((position, _)) = run {
            *subscripts.get_mut(*position)? = Subscript::List;
            list = Some(self.list(cell, *position, row)?);
        }
        let is_joined = list.is_some() && cell.is_joined && cell.run.is_some();
        let row = row.map(|(axis, _)| axis.clone());
        self.shape.add(Field { stem: cell.stem.clone(), subscripts, row, list, is_joined, ..Field::default() })
    }

    /// The numbering within a row, whose length may be fixed, given by the row, or part of a triangle.
    fn list(&mut self, top: &Cell, position: usize, row: Option<(&Axis, &Cell)>) -> Option<Axis> {
        let ends = |cell: &Cell| {
            let first = cell.subscripts.get(position)?.clone();
            Some((first.clone(), cell.run.as_ref().map_or(first, |(_, last)| last.clone())))
        };
        let (first, last) = ends(top)?;
        let mut axis = self.shape.axis(first.parse::<i32>().ok()?.into(), &last);
        let Some((bottom_first, bottom_last)) = row.and_then(|(_, bottom)| ends(bottom)) else { return Some(axis) };
        let count = axis.count.clone().unwrap_or_default();
        if first != bottom_first && last == bottom_last {
            (axis.first, axis.count) = (None, Some(format!("{count}-i")));
        } else if last != bottom_last && last.parse::<u32>().is_ok() {
            axis.count = Some(format!("i+{count}"));
        } else if last != bottom_last && bottom_last.parse::<u32>().is_ok() {
            axis.count = Some(format!("{count}-i"));
        }
        Some(axis)
    }
}

/// Which subscript numbers the rows.
fn row_position(top: &Cell, bottom: &Cell) -> Option<usize> {
    let differs =
        |at: &usize| top.subscripts[*at] != bottom.subscripts[*at] && top.run.as_ref().is_none_or(|run| run.0 != *at);
    (0..top.subscripts.len().min(bottom.subscripts.len())).find(differs)
}
