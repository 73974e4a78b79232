//! Changes an input so that the two sides of a comparison may become equal.

use judge_cases::{Input, Value};

use super::{CORRECTIONS, LARGEST, Trial};
use crate::chance::Chance;
use crate::draft::Draft;
use crate::guide::Site;
use crate::repair::Mending;
use crate::{Random, Space};

/// The gap of a comparison whose sides were never unequal.
pub const FAR: f64 = 1e300;

/// A change to one atom, from whose effect on a gap a better change follows.
#[derive(Clone, Copy)]
pub struct Nudge {
    argument: usize,
    atom: usize,
    site: u64,
    /// The atom and the gap before the change.
    from: (i64, f64),
    corrections: u8,
}

/// A near copy of `input`. How `site` depends on it is not known, so each call makes one guess.
pub fn towards_equality(space: &Space, input: &[Value], site: &Site, random: &mut Random) -> Option<Trial> {
    let mut drafts = space.encode(input);
    let sizes: Vec<usize> = drafts.iter().map(|draft| draft.elements() + 1).collect();
    let argument = [(); 2].map(|()| random.below(drafts.len())).into_iter().max_by_key(|&it| sizes.get(it))?;
    let (own, draft) = (space.model.arguments.get(argument)?, &mut drafts[argument]);
    let gap = Some(site.gap.round()).filter(|gap| gap.abs() < 1e18)? as i64;
    let sides = [site.left as i64, (site.left as i64).saturating_add(gap)];
    let (mut atoms, mut nudge) = (draft.atoms(), None);
    let (at, range) = (random.below(atoms.len()), space.model.hull[own.atoms]);
    let copied = sides.iter().position(|side| atoms.iter().any(|atom| own.kind.number(*atom) == *side));
    match (random.below(8), copied) {
        (0..3, Some(side)) => {
            let (change, beyond) = (if side == 0 { gap } else { -gap }, random.choose([0, 0, 0, 1, -1]));
            let copies = Vec::from_iter((0..atoms.len()).filter(|&it| own.kind.number(atoms[it]) == sides[side]));
            let chosen = random.pick(&copies).copied().filter(|_| random.one_in(2));
            for copy in copies.into_iter().filter(|copy| chosen.is_none_or(|chosen| chosen == *copy)) {
                atoms[copy] = atoms[copy].saturating_add(change + beyond);
            }
        }
        // A sum: what one atom cannot take goes to the next.
        (3 | 4, _) => {
            // In 32 bits, a sum may also get there by wrapping.
            let wrap = if range.count() * atoms.len() as u128 > 1 << 33 {
                random.choose([0, 0, 1 << 32, -1 << 32])
            } else {
                0
            };
            let (mut lacking, count) = (i128::from(gap) * random.choose([1, -1]) + wrap, atoms.len());
            for atom in (0..count).map(|offset| (at + offset) % count) {
                let new = range.nearest(i128::from(atoms[atom]) + lacking);
                lacking -= i128::from(new) - i128::from(std::mem::replace(&mut atoms[atom], new));
            }
        }
        // A count: one item is repeated.
        (5, _) if gap.unsigned_abs() <= LARGEST as u64 && !draft.items().is_empty() => {
            let at = random.below(draft.items().len());
            let repeat = |items: &mut Vec<Draft>| {
                let copies = vec![items.get(at).cloned(); gap.unsigned_abs() as usize];
                items.splice(at.min(items.len())..at.min(items.len()), copies.into_iter().flatten());
            };
            match space.model.script.as_ref().filter(|script| argument >= script.names) {
                Some(script) => script.edit(&mut drafts, repeat),
                None => draft.list_mut().into_iter().for_each(repeat),
            }
            return Some(Trial { input: space.repair(drafts, argument, Mending::Nearest, random)?, nudge: None });
        }
        _ => {
            let old = *atoms.get(at)?;
            let change = i128::from(random.choose([gap, gap, 1])) * random.choose([1, -1]);
            atoms[at] = range.nearest(i128::from(old) + change);
            nudge = Some(Nudge { argument, atom: at, site: site.id, from: (old, site.gap), corrections: 0 });
        }
    }
    Some(Trial { input: with_atoms(space, drafts, argument, atoms, random)?, nudge })
}

impl Nudge {
    /// The next step of the secant method, given the `sites` of the changed `input`.
    pub fn corrected(self, space: &Space, input: &[Value], sites: &[Site], random: &mut Random) -> Option<Trial> {
        let gap = sites.iter().find(|site| site.id == self.site)?.gap;
        let (drafts, (old, old_gap)) = (space.encode(input), self.from);
        let mut atoms = drafts[self.argument].atoms();
        let atom = atoms.get_mut(self.atom)?;
        let from = (*atom, gap);
        let change = (gap * (*atom as f64 - old as f64) / (old_gap - gap)).round();
        (change != 0.0 && change.abs() < 1e18 && gap.abs() < FAR && self.corrections < CORRECTIONS).then_some(())?;
        *atom = atom.saturating_add(change as i64);
        let next = with_atoms(space, drafts, self.argument, atoms, random).filter(|next| next != input)?;
        Some(Trial { input: next, nudge: Some(Nudge { from, corrections: self.corrections + 1, ..self }) })
    }
}

fn with_atoms(
    space: &Space,
    mut drafts: Vec<Draft>,
    argument: usize,
    atoms: Vec<i64>,
    random: &mut Random,
) -> Option<Input> {
    let mut atoms = atoms.into_iter();
    drafts[argument].visit(&mut |_, atom| *atom = atoms.next().unwrap_or(*atom));
    space.repair(drafts, argument, Mending::Nearest, random)
}
