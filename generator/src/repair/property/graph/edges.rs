//! Mending edge lists.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use judge_cases::Value;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::chance::Chance;
use crate::draft::Draft;
use crate::model::Argument;
use crate::repair::graph::{Groups, ends, numbered};
use crate::repair::{Mending, Repair};

impl Repair<'_> {
    /// Redirects spare edges until all the `labels` are reached: forwards from a `root`, or either way without one.
    pub(super) fn reach(&mut self, rows: &mut [Draft], labels: RangeInclusive<i64>, root: Option<i64>) {
        let (low, high) = labels.into_inner();
        let Some(last) = usize::try_from(high.saturating_sub(low)).ok().filter(|&last| last <= rows.len()) else {
            return;
        };
        let node = |label: i64| (label.clamp(low, high) - low) as usize;
        let mut edges: Vec<[usize; 2]> = rows.iter().map(|row| <[i64; 2]>::from(ends(row)).map(node)).collect();
        let mut exits = vec![Vec::new(); last + 1];
        for (edge, &[from, to]) in edges.iter().enumerate() {
            exits[from].push((edge, to));
            exits[to].extend(root.is_none().then_some((edge, from)));
        }
        let (mut is_reached, mut is_used) = (vec![false; last + 1], vec![false; edges.len()]);
        let (mut reached, mut spare, mut any_edge) = (Vec::new(), Vec::new(), 0..edges.len());
        for stray in root.map(node).into_iter().chain(0..=last) {
            if std::mem::replace(&mut is_reached[stray], true) {
                continue;
            }
            let mut next = reached.len();
            if next > 0 {
                let mut unused = std::iter::from_fn(|| spare.pop()).chain(&mut any_edge);
                let Some(edge) = unused.find(|&edge| !is_used[edge]) else { return };
                (edges[edge], is_used[edge]) = ([self.anchor(&reached), stray], true);
                if root.is_none() {
                    edges[edge].sort_unstable();
                }
            }
            reached.push(stray);
            while let Some(&from) = reached.get(next) {
                for &(edge, to) in &exits[from] {
                    if is_used[edge] || is_reached[to] {
                        spare.push(edge);
                    } else {
                        (is_used[edge], is_reached[to]) = (true, true);
                        reached.push(to);
                    }
                }
                next += 1;
            }
        }
        for (row, edge) in rows.iter_mut().zip(edges) {
            row.items_mut().iter_mut().zip(edge).for_each(|(end, node)| end.set(low + node as i64));
        }
    }

    /// Redirects the last edge to lead to `goal`, from a node that the others reach.
    pub(super) fn route(&mut self, rows: &mut [Draft], start: i64, goal: i64, is_directed: bool) {
        let Some((last, others)) = rows.split_last_mut() else { return };
        let mut exits: FxHashMap<i64, Vec<i64>> = FxHashMap::default();
        for (from, to) in others.iter().map(ends) {
            exits.entry(from).or_default().push(to);
            exits.entry(to).or_default().extend((!is_directed).then_some(from));
        }
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(node) = reached.get(next) {
            reached.extend(exits.remove(node).unwrap_or_default());
            next += 1;
        }
        last.items_mut().iter_mut().zip([self.anchor(&reached), goal]).for_each(|(end, node)| end.set(node));
    }

    pub(super) fn part_arcs(&mut self, argument: &Argument, rows: &mut Vec<Draft>) {
        let mut seen = FxHashSet::default();
        rows.retain_mut(|row| {
            let may_loop = ends(row).0 == ends(row).1;
            self.make_new(argument, row, |row| (may_loop || ends(row).0 != ends(row).1) && seen.insert(ends(row)))
        });
    }

    /// Follows the edges from `start`. Where none goes on, an unused one is moved to start there.
    pub(super) fn walk(&mut self, argument: &Argument, rows: &mut Vec<Draft>, start: Option<&Value>, may_return: bool) {
        let mut exits: BTreeMap<Draft, Vec<usize>> = BTreeMap::new();
        for (edge, row) in rows.iter().enumerate().rev() {
            exits.entry(row.items()[0].clone()).or_default().push(edge);
        }
        let mut order: Vec<usize> = (0..rows.len()).collect();
        let is_scattered = self.mending == Mending::Scattered;
        if is_scattered {
            self.random.shuffle(&mut order);
        }
        let encode = |node: &Value| {
            argument.encode(&Value::List(vec![Value::List(vec![node.clone()])])).items()[0].items()[0].clone()
        };
        let own_start = || Some(rows[*order.first()?].items()[0].clone());
        let Some(mut here) = start.map(encode).or_else(own_start) else { return };
        let (mut visited, mut seen) = (vec![here.clone()], BTreeSet::from([here.clone()]));
        let (mut is_used, mut is_kept) = (vec![false; rows.len()], vec![false; rows.len()]);
        let (mut any_edge, return_odds) = (order.into_iter(), self.random.choose([1, 2, 2, 8]));
        loop {
            let onward = std::iter::from_fn(|| exits.get_mut(&here)?.pop());
            let Some(edge) = onward.chain(&mut any_edge).find(|&edge| !is_used[edge]) else { break };
            is_used[edge] = true;
            let [from, to, ..] = rows[edge].items_mut() else { continue };
            if *from != here {
                // Random names seldom repeat, and a trail without cycles leaves nothing to choose.
                let earlier = self.random.pick(&visited).filter(|&node| may_return && is_scattered && *node != here);
                if let Some(earlier) = earlier.filter(|_| self.random.one_in(return_odds)) {
                    *to = earlier.clone();
                }
                if *to == here || !may_return && seen.contains(to) {
                    std::mem::swap(from, to);
                }
                *from = here.clone();
            }
            let is_new = seen.insert(to.clone());
            visited.extend(is_new.then(|| to.clone()));
            is_kept[edge] = is_new || may_return;
            if is_kept[edge] {
                here = to.clone();
            }
        }
        let mut is_kept = is_kept.into_iter();
        rows.retain(|_| is_kept.next() == Some(true));
    }
}

pub fn break_cycles(rows: &mut Vec<Draft>) {
    let (labels, edges) = numbered(rows);
    let (mut groups, mut edges) = (Groups::new(labels.len()), edges.into_iter());
    rows.retain(|_| edges.next().is_some_and(|[a, b]| groups.join(a, b)));
}

/// Makes a tree a star around its busiest node.
pub fn gather(rows: &mut [Draft]) {
    let (labels, edges) = numbered(rows);
    let mut degrees = vec![0; labels.len()];
    edges.iter().flatten().for_each(|&node| degrees[node] += 1);
    let Some(centre) = (0..labels.len()).max_by_key(|&node| degrees[node]) else { return };
    let mut seen = FxHashSet::from_iter([centre]);
    let tips = edges.iter().flatten().filter(|&&node| seen.insert(node));
    for ((row, [from, to]), &tip) in rows.iter_mut().zip(&edges).zip(tips) {
        let ray = if (from < to) == (centre < tip) { [centre, tip] } else { [tip, centre] };
        row.items_mut().iter_mut().zip(ray).for_each(|(end, node)| end.set(labels[node]));
    }
}

/// Drops each edge that would be one too many at a node.
pub fn thin(rows: &mut Vec<Draft>, most: i64) {
    let mut degrees: FxHashMap<i64, i64> = FxHashMap::default();
    rows.retain(|row| {
        let nodes = <[i64; 2]>::from(ends(row));
        let added = 1 + i64::from(nodes[0] == nodes[1]);
        let fits = nodes.iter().all(|node| degrees.get(node).unwrap_or(&0) + added <= most);
        nodes.into_iter().filter(|_| fits).for_each(|node| *degrees.entry(node).or_default() += 1);
        fits
    });
}
