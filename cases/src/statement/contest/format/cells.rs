//! One line of a diagram, with each run such as `A_1 A_2 ... A_N` folded into a list.

use crate::statement::contest::phrase::phrase;

const MOST_CELLS: usize = 120;

/// A name with its subscripts, or a fixed word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub stem: String,
    pub subscripts: Vec<String>,
    /// If it stands for a run: which subscript counts the items, and its last value.
    pub run: Option<(usize, String)>,
    /// Whether no space parts it from the cell before it; of a run, its items from each other.
    pub is_joined: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Dots,
    Cells(Vec<Cell>),
    /// `x_1 y_1 ... x_N y_N`, as a run for each name.
    Interleaved(Vec<Cell>),
}

impl Cell {
    pub fn is_literal(&self) -> bool {
        !self.stem.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    fn is_dots(&self) -> bool {
        self.stem == "..."
    }

    fn is_like(&self, other: &Cell) -> bool {
        self.stem == other.stem && self.subscripts.len() == other.subscripts.len() && !self.subscripts.is_empty()
    }

    /// The last subscript in which the two differ.
    fn difference(&self, other: &Cell) -> Option<usize> {
        self.subscripts.iter().zip(&other.subscripts).rposition(|(own, other)| own != other)
    }
}

/// The subscripts in `i,j`. Those of a grid may have no comma between them.
pub fn subscripts(text: &str, is_of_grid: bool) -> Vec<String> {
    let text =
        text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).filter(|it| !it.contains(')')).unwrap_or(text);
    let (mut parts, mut depth) = (vec![String::new()], 0);
    for c in text.chars().filter(|c| *c != ' ') {
        depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
        if c == ',' && depth == 0 {
            parts.push(String::new())
        } else {
            parts.last_mut().into_iter().for_each(|it| it.push(c))
        }
    }
    match phrase!(r"^([A-Za-z]-1|[A-Za-z0-9])([A-Za-z0-9].*)$").captures(&parts[0]) {
        Some(found) if is_of_grid && parts.len() == 1 => vec![found[1].to_owned(), found[2].to_owned()],
        _ => parts,
    }
}

/// The length of the braces that `text` starts with.
pub fn braces(text: &str) -> Option<usize> {
    let mut depth = 0;
    let end = text.bytes().position(|b| {
        depth += i32::from(b == b'{') - i32::from(b == b'}');
        depth <= 0
    });
    end.filter(|end| *end > 0).map(|end| end + 1)
}

/// The lines of one diagram.
pub fn read(texts: &[&str]) -> Option<Vec<Line>> {
    let mut whole = texts.join("\n");
    if whole.contains([':', '.']) && !whole.contains('_') {
        // Subscripts that were typed as `A1 ... AN`.
        let flat = phrase!(r"([A-Za-z])((?:\d+|[A-Za-z](?:-1|\d\b)?)(?:,(?:\d+|[A-Za-z](?:-1)?))?)");
        let is_list = |stem: &str| ["1", "0"].iter().any(|first| whole.contains(&format!("{stem}{first}")));
        let restore = |it: &regex::Captures| {
            if is_list(&it[1]) { format!("{}_{{{}}}", &it[1], &it[2]) } else { it[0].to_owned() }
        };
        whole = flat.replace_all(&whole, restore).into_owned();
    }
    let grid = phrase!(r"([A-Za-z]+)_\{(?:11|00)\}");
    let has_first = |stem: &str| whole.contains(&format!("{stem}_{{1}}"));
    let grids = grid.captures_iter(&whole).take(20).map(|found| found[1].to_owned()).filter(|stem| !has_first(stem));
    let grids: Vec<String> = grids.collect();
    let mut lines: Vec<Line> = whole.split('\n').map(|text| line(text, &grids)).collect::<Option<_>>()?;
    // A row between dots only shows one more of them.
    for at in 2..lines.len() {
        let is_any_row = matches!(&lines[at - 1], Line::Cells(cells) if cells.iter().all(|it| it.subscripts == ["i"]));
        if is_any_row && lines[at - 2] == Line::Dots && lines[at] == Line::Dots {
            lines[at - 1] = Line::Dots;
        }
    }
    lines.dedup_by(|a, b| *a == Line::Dots && *b == Line::Dots);
    Some(lines)
}

fn line(text: &str, grids: &[String]) -> Option<Line> {
    if text.chars().all(|c| " .:・;|".contains(c)) {
        return Some(Line::Dots);
    }
    let mut cells = split(text, grids)?;
    cells.dedup_by(|a, b| a.is_dots() && b.is_dots());
    while let Some(dots) = cells.iter().position(Cell::is_dots) {
        let (before, after) = (&cells[..dots], &cells[dots + 1..]);
        let is_like = |width: &usize| before[dots - width..].iter().zip(after).all(|(a, b)| a.is_like(b));
        let width = (1..=before.len().min(after.len())).find(is_like)?;
        let group = &after[..width];
        let repeats = |chunk: &&[Cell]| chunk.iter().zip(group).all(|(a, b)| a.is_like(b) && a.run.is_none());
        let start = dots - width * before.rchunks_exact(width).take_while(repeats).count();
        let is_same_run = |chunk: &&[Cell]| {
            chunk[0].subscripts.last() != cells[start].subscripts.last() || chunk[0].subscripts.len() > 1
        };
        let end =
            dots + 1 + width * after.chunks_exact(width).take_while(repeats).take_while(is_same_run).count().max(1);
        let fold = |at: usize| {
            let (first, last) = (cells.get(start + at)?, &cells[end - width + at]);
            let position = first.difference(last)?;
            let is_joined = cells[start + 1].is_joined && !cells[start + 1].is_dots();
            Some(Cell { run: Some((position, last.subscripts[position].clone())), is_joined, ..first.clone() })
        };
        let runs: Vec<Cell> = (0..width).map(fold).collect::<Option<_>>()?;
        if width > 1 {
            return (start == 0 && end == cells.len()).then_some(Line::Interleaved(runs));
        }
        cells.splice(start..end, runs);
    }
    Some(Line::Cells(cells.chunk_by(is_next).flat_map(fold_whole).collect()))
}

fn is_next(cell: &Cell, next: &Cell) -> bool {
    let number = |cell: &Cell| cell.subscripts.last()?.parse::<i32>().ok().map(i64::from);
    let others = cell.subscripts.len().saturating_sub(1);
    cell.is_like(next)
        && cell.run.is_none()
        && cell.subscripts[..others] == next.subscripts[..others]
        && number(cell).is_some_and(|it| Some(it + 1) == number(next))
}

/// A run that is written out. Two numbers, such as `x_1 x_2`, are better left apart.
fn fold_whole(cells: &[Cell]) -> Vec<Cell> {
    match cells {
        [first, .., last] if cells.len() > 2 || last.is_joined => {
            let run = last.subscripts.last().map(|end| (last.subscripts.len() - 1, end.clone()));
            vec![Cell { run, is_joined: last.is_joined, ..first.clone() }]
        }
        _ => cells.to_vec(),
    }
}

fn split(text: &str, grids: &[String]) -> Option<Vec<Cell>> {
    let word = phrase!(r"^(?:\.\.+|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z]+)*'*|\d+|[-+?!*/#@])");
    let (mut cells, mut rest) = (Vec::new(), text);
    while !rest.trim_start_matches([' ', ',']).is_empty() && cells.len() <= MOST_CELLS {
        let start = rest.trim_start_matches([' ', ',']);
        let stem = word.find(start)?.as_str();
        let mut cell = Cell { stem: stem.to_owned(), is_joined: start.len() == rest.len(), ..Cell::default() };
        rest = &start[stem.len()..];
        if stem.starts_with('.') {
            cell.stem = "...".into();
        }
        loop {
            let length = match rest.as_bytes() {
                [b'_', b'{', ..] => 1 + braces(&rest[1..])?,
                [b'(', ..] => 1 + rest.find(')')?,
                [b'[', ..] => 1 + rest.find(']')?,
                _ => break,
            };
            let inner = &rest[if rest.starts_with('_') { 2 } else { 1 }..length - 1];
            cell.subscripts.extend(subscripts(inner, grids.contains(&cell.stem)));
            rest = &rest[length..];
        }
        cells.push(cell);
    }
    (cells.len() <= MOST_CELLS).then_some(cells)
}
