//! Small random changes to a list, a tree or a grid.

use super::Mutator;
use crate::chance::Chance;
use crate::draft::{Draft, tree};
use crate::model::Argument;

impl Mutator<'_> {
    pub(super) fn change_list(&mut self, argument: &Argument, draft: &mut Draft) {
        match self.random.below(16) {
            0 => return self.change_everywhere(argument, draft),
            1..4 if argument.is_grid() => return self.change_grid(argument, draft),
            _ => {}
        }
        // Mostly an innermost list, but sometimes the list of them.
        let (mut list, mut depth) = (draft, 1);
        while depth < argument.levels.len() && !list.items().is_empty() && !self.random.one_in(3) {
            let row = self.random.below(list.items().len());
            (list, depth) = (&mut list.items_mut()[row], depth + 1);
        }
        let Some(items) = list.list_mut() else { return };
        let is_innermost = depth == argument.levels.len();
        let is_rigid = depth > 1 && argument.levels[depth - 1].uniform;
        match self.random.below(8) {
            _ if items.is_empty() => items.push(Draft::blank(argument.levels.len() - depth)),
            0..2 if is_innermost && argument.is_tree() => self.regraft(items),
            0..4 if is_innermost => self.change_values(argument, items),
            0..6 if !is_rigid => self.change_length(argument, is_innermost, items),
            _ if is_innermost && argument.is_tree() => {
                let depths: Vec<u32> = items.iter().map(tree::depth).collect();
                self.change_order(items);
                items.iter_mut().zip(depths).for_each(|(node, depth)| tree::set_depth(node, depth as usize));
            }
            _ => self.change_order(items),
        }
    }

    /// Renames one value, or shifts or scales them all.
    fn change_everywhere(&mut self, argument: &Argument, draft: &mut Draft) {
        let old = self.random.pick(&draft.atoms()).copied().unwrap_or(0);
        let new = self.atom(argument, usize::MAX, old);
        let change = self.random.below(5);
        draft.visit(&mut |_, atom| match change {
            0 => *atom = atom.saturating_add(new.saturating_sub(old)),
            1 if argument.kind.is_integer() => *atom = atom.saturating_mul(new),
            _ if *atom == old => *atom = new,
            _ => {}
        });
    }

    fn change_grid(&mut self, argument: &Argument, draft: &mut Draft) {
        let rows = draft.items_mut();
        let width = rows.first().map_or(0, |row| row.items().len());
        if width == 0 {
            return;
        }
        let (band, columns) = (self.random.span(rows.len()), self.random.span(width));
        let old = self.random.pick(rows[band.start].items()).map_or(0, Draft::number);
        let new = if self.random.one_in(2) { old } else { self.atom(argument, columns.start, old) };
        let change = self.random.below(6);
        for (row, cells) in
            rows.iter_mut().filter_map(Draft::list_mut).enumerate().filter(|(_, cells)| cells.len() == width)
        {
            match change {
                0 => drop(cells.remove(columns.start)),
                1 => cells.insert(columns.start, cells[columns.end - 1].clone()),
                2 => cells[columns.clone()].reverse(),
                _ if band.contains(&row) => cells[columns.clone()].iter_mut().for_each(|cell| cell.set(new)),
                _ => {}
            }
        }
    }

    fn change_values(&mut self, argument: &Argument, atoms: &mut [Draft]) {
        let (at, other) = (self.position(atoms.len()), self.random.below(atoms.len()));
        let (old, others) = (atoms[at].number(), atoms[other].number());
        let new = self.atom(argument, at, old);
        match self.random.below(8) {
            0 | 1 => atoms[at].set(others),
            2 => self.random.span(atoms.len()).for_each(|each| atoms[each].set(new)),
            // Keeping the sum, or the exclusive or, defeats an answer that compares only that.
            3 | 4 if at != other => {
                let keeps_sum = !self.random.one_in(3);
                atoms[other].set(if keeps_sum {
                    others.saturating_add(old.saturating_sub(new))
                } else {
                    others ^ old ^ new
                });
                atoms[at].set(new);
            }
            _ => atoms[at].set(new),
        }
    }

    fn change_length(&mut self, argument: &Argument, is_innermost: bool, items: &mut Vec<Draft>) {
        let span = self.random.span(items.len());
        let at = self.position(items.len() + 1);
        let inserted = match self.random.below(8) {
            0 => return drop(items.drain(span)),
            1 | 2 => return drop(items.remove(at.min(items.len() - 1))),
            3 => items[span].to_vec(),
            4 => vec![items[span.start].clone(); self.random.length(items.len().max(12))],
            5 if is_innermost && let Some(text) = self.text(argument) => text,
            _ => {
                let mut item = items[span.start].clone();
                item.visit(&mut |position, atom| {
                    *atom = self.atom(argument, if is_innermost { at } else { position }, *atom)
                });
                vec![item]
            }
        };
        items.splice(at..at, inserted);
    }

    fn change_order(&mut self, items: &mut [Draft]) {
        let span = if self.random.one_in(4) { 0..items.len() } else { self.random.span(items.len()) };
        let (at, other) = (self.position(items.len()), self.random.below(items.len()));
        match self.random.below(8) {
            0 => items[span].reverse(),
            1 => items[span].sort(),
            2 => items[span].rotate_left(1),
            3 => items.rotate_left(at),
            4 | 5 => items.swap(other, other.saturating_sub(1)),
            _ => items.swap(at, other),
        }
    }

    /// Moves a child to the other side of its parent, or a node to another depth.
    fn regraft(&mut self, nodes: &mut [Draft]) {
        let at = self.random.below(nodes.len());
        if self.random.one_in(2) {
            nodes.swap(at, at.saturating_sub(1));
        } else {
            let depth = tree::depth(&nodes[self.random.below(nodes.len())]) as usize + self.random.below(2);
            tree::set_depth(&mut nodes[at], depth);
        }
    }

    /// One of `0..count`, with the first and the last favoured.
    fn position(&mut self, count: usize) -> usize {
        let anywhere = self.random.below(count);
        self.random.choose([0, count - 1, anywhere, anywhere, anywhere, anywhere])
    }
}
