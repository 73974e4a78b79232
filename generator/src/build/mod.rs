//! Fills the arguments of given dimensions in a given style. The drafts may still break rules, for repair to meet.

mod grid;
mod palette;
mod pattern;
mod rows;
mod topology;
mod words;

pub use grid::Terrain;
use judge_cases::Value;
use judge_cases::constraint::Graph;
use palette::Palette;
pub use palette::Tone;
pub use pattern::{Pattern, complement};
use rand::Rng;
pub use topology::Topology;

use crate::Random;
use crate::chance::{Chance, stream};
use crate::constants::Constants;
use crate::draft::Draft;
use crate::model::{Argument, DOUBLE_UNIT, Frame, Kind, MANY_ATOMS, MOST_ATOMS, Model, NESTED_LIST_ATOMS, Structure};
use crate::solver::Interval;

/// Rows up to this long are taken for records, whose columns mean different things.
const WIDEST_RECORD: i128 = 5;
const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

/// How arguments are filled.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub tone: Tone,
    pub pattern: Pattern,
    pub terrain: Terrain,
    pub topology: Topology,
    /// How far from zero ordinary values go.
    pub reach: u64,
    /// How much longer than it must be a list may be, where its length is no dimension.
    pub row_reach: u64,
    /// About the most atoms in an argument, where its lengths are no dimensions.
    pub budget: usize,
    /// Styles with one seed have one palette, so that arguments share values.
    pub palette_seed: u64,
    /// Whether to follow the style to the letter, without random variations.
    pub is_plain: bool,
}

impl Style {
    /// Random values from the whole range, in rows as long as they may be.
    pub const TYPICAL: Style = Style {
        tone: Tone::Wide,
        pattern: Pattern::Random,
        terrain: Terrain::Rows,
        topology: Topology::Random,
        reach: 9,
        row_reach: MOST_ATOMS as u64,
        budget: MOST_ATOMS,
        palette_seed: 0,
        is_plain: true,
    };

    /// Any style that suits lists of about `length` items.
    pub fn any(length: u64, random: &mut Random) -> Style {
        let reach = match random.below(8) {
            0..3 => 1 + random.below(5) as u64,
            3..5 => 4 + random.below(12) as u64,
            5..7 => 1 + random.below(2 * length as usize + 1) as u64,
            _ => 1 + random.scaled(1 << 32),
        };
        Style {
            tone: Tone::any(random),
            pattern: Pattern::any(length, random),
            terrain: Terrain::any(random),
            topology: Topology::any(random),
            reach,
            row_reach: 1 + random.scaled(length.saturating_mul(4).min(MOST_ATOMS as u64)),
            budget: random.choose([MOST_ATOMS, MANY_ATOMS, MANY_ATOMS, MANY_ATOMS]),
            palette_seed: random.next_u64(),
            is_plain: false,
        }
    }
}

pub struct Builder<'a> {
    pub model: &'a Model,
    pub constants: &'a Constants,
    pub frame: Frame,
    pub style: Style,
    pub random: &'a mut Random,
}

impl<'a> Builder<'a> {
    pub fn drafts(mut self) -> Vec<Draft> {
        (0..self.model.arguments.len()).map(|position| self.argument(position)).collect()
    }

    pub fn argument(&mut self, position: usize) -> Draft {
        let argument = &self.model.arguments[position];
        if position > 0 && !self.style.is_plain {
            let longest = argument.levels.iter().map(|level| self.frame[level.length].high).max().unwrap_or(0);
            self.style.pattern = Pattern::any(longest as u64, self.random);
            self.style.topology = Topology::any(self.random);
            if self.random.one_in(5) {
                (self.style.tone, self.style.palette_seed) = (Tone::any(self.random), self.random.next_u64());
            }
        }
        let Some(outer) = argument.levels.first() else {
            let palette = self.palette(argument, argument.atoms);
            return if self.style.is_plain { palette.nth(0, self.random) } else { palette.draw(self.random) }.into();
        };
        let length = self.frame[outer.length].simplest() as usize;
        if self.model.structures.contains(&Structure::Parents(position)) {
            return (0..length)
                .map(|node| if node == 0 { -1 } else { self.style.topology.parent(node, self.random) as i64 })
                .collect();
        }
        let forms = self.model.row_forms_within(&self.frame);
        if forms.first().is_some_and(|form| form.argument == position) {
            return self.typed_rows(&forms, length);
        }
        let mut list = self.list(position, 0, length, self.style.budget);
        self.respell(position, &mut list);
        list
    }

    /// A list of `length` items, `depth` lists down in its argument, that holds about `budget` atoms at most.
    fn list(&mut self, position: usize, depth: usize, length: usize, budget: usize) -> Draft {
        let argument = &self.model.arguments[position];
        match argument.levels[depth + 1..] {
            [] => self.sequence(argument, length, &self.palette(argument, argument.rest)),
            [row] if row.uniform => {
                let width = self.frame[row.length].simplest() as usize;
                let widths = self.model.hull[row.length];
                let is_square =
                    argument.levels[depth].uniform && self.model.hull[argument.levels[depth].length] == widths;
                let is_record = widths.is_point() && widths.high <= WIDEST_RECORD && !is_square;
                if is_record { self.records(position, length, width) } else { self.grid(argument, length, width) }
            }
            [row] => self.words(argument, length, self.frame[row.length], budget),
            [row, ..] => {
                let lengths = self.row_lengths(length, self.frame[row.length], budget.isqrt());
                let share = (budget / length.max(1)).saturating_sub(2 * NESTED_LIST_ATOMS);
                lengths.into_iter().map(|own| self.list(position, depth + 1, own, share)).collect()
            }
        }
    }

    fn sequence(&mut self, argument: &Argument, length: usize, palette: &Palette) -> Draft {
        let pairs = bracket_pairs(&argument.kind);
        let values = if !pairs.is_empty()
            && (self.style.pattern == Pattern::Nested || !self.style.is_plain && self.random.one_in(3))
        {
            pattern::nested(length, |random| pairs[random.below(pairs.len())], self.random)
        } else {
            self.style.pattern.fill(length, palette, self.random)
        };
        let mut list = Draft::from_iter(values);
        if argument.is_tree() {
            self.style.topology.shape_tree(list.items_mut(), self.random);
        }
        list
    }

    fn grid(&mut self, argument: &Argument, height: usize, width: usize) -> Draft {
        let palette = self.palette(argument, argument.rest);
        let mut cells = self.style.terrain.fill([height, width], self.style.pattern, &palette, self.random);
        // A start, a goal or a source is often the only cell of its kind.
        if !self.style.is_plain && self.random.one_in(4) && height * width > 0 {
            let [row, column] = [height, width].map(|side| self.random.choose([0, 0, side - 1]));
            cells[row][column] = self.random.among(palette.range) * palette.grain;
        }
        cells.into_iter().map(Draft::from_iter).collect()
    }

    /// Rows filled column by column. The first two columns may be the ends of edges.
    fn records(&mut self, position: usize, length: usize, width: usize) -> Draft {
        let argument = &self.model.arguments[position];
        let mut columns = if width >= 2 { self.edge_columns(position, length) } else { Vec::new() };
        for column in columns.len()..width {
            // Short intervals, and points near the diagonal.
            if let Some(first) = columns.first().filter(|_| !self.style.is_plain && self.random.one_in(6)) {
                let reach = self.random.choose([2, 3, 10]);
                columns.push(first.iter().map(|value| value.saturating_add(self.random.below(reach) as i64)).collect());
                continue;
            }
            let pattern = match (column, self.style.is_plain, self.style.pattern) {
                (0, _, first) | (_, true, first @ (Pattern::Constant | Pattern::Ascending)) => first,
                (_, true, _) => Pattern::Random,
                _ => Pattern::any(length as u64, self.random),
            };
            columns.push(pattern.fill(length, &self.palette(argument, argument.class(column)), self.random));
        }
        (0..length).map(|row| columns.iter().map(|column| column[row]).collect::<Draft>()).collect()
    }

    fn edge_columns(&mut self, position: usize, length: usize) -> Vec<Vec<i64>> {
        let argument = &self.model.arguments[position];
        let [from, to] = [0, 1].map(|column| self.frame[argument.class(column)]);
        let labels = Interval::spanning([from.low, from.high, to.low, to.high]);
        let is_marked = |graph| self.model.structures.contains(&Structure::Edges(position, graph));
        let is_graph = [Graph::Tree, Graph::Acyclic, Graph::NoRepeats].into_iter().any(is_marked);
        let is_bounded_by_input =
            labels.high < self.model.hull[argument.class(1)].high || labels.count() <= 2 * length as u128 + 2;
        let is_likely = argument.kind.is_integer() && labels.low >= 0 && (is_graph || is_bounded_by_input);
        let is_wanted = if self.style.is_plain {
            is_graph || self.style.topology != Topology::Random
        } else {
            !self.random.one_in(if is_graph { 4 } else { 2 })
        };
        if !(is_likely && is_wanted) {
            return Vec::new();
        }
        let nodes = labels.count().min(if is_marked(Graph::Tree) { length + 1 } else { 2 * length } as u128) as usize;
        let edges = self.style.topology.edges(nodes, length, self.style.is_plain, self.random);
        (0..2).map(|end| edges.iter().map(|edge| labels.low as i64 + edge[end] as i64).collect()).collect()
    }

    fn palette(&self, argument: &Argument, class: usize) -> Palette<'a> {
        let mut random = stream(self.style.palette_seed, 0);
        let grain =
            if argument.kind.is_double() { DOUBLE_UNIT / random.choose([1, 1, 2, 10, 1000, DOUBLE_UNIT]) } else { 1 };
        let constants = if matches!(argument.kind, Kind::Table(_)) { &[] } else { &self.constants.numbers[..] };
        Palette::new(self.style.tone, self.frame[class], grain, self.style.reach, constants, &mut random)
    }
}

/// The atoms of each opening and closing bracket in a small alphabet.
fn bracket_pairs(kind: &Kind) -> Vec<[i64; 2]> {
    let Kind::Table(table) = kind else { return Vec::new() };
    let atom = |c: char| table.iter().position(|entry| *entry == Value::Char(c)).map(|position| position as i64);
    BRACKETS.iter().filter_map(|&[opening, closing]| Some([atom(opening)?, atom(closing)?])).collect()
}
