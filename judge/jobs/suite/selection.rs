//! Chooses a fixed suite's generated cases: many that cost microseconds, and the few large ones that tell the most.

use anyhow::bail;
use judge_cases::{Input, Value};
use judge_generator::Space;

use super::cases::{Cases, edge, is_about};
use super::{Member, audit};
use crate::engine::{Candidate, Spec, elements};
use crate::policy::LARGE_INPUT;
use crate::report::suite::DefectKind;
use crate::run::builtin;

/// The tags of the cases that follow the edges.
pub const DRAWN: [&str; 3] = ["small", "enumerated", "random"];
/// So many of those are wanted, of at most so many tried.
const DRAWN_CASES: u64 = 100;
const MOST_DRAWS: u64 = 300;
/// Costly cases take nearly all of a right answer's time. A problem that has its own large inputs gets just those.
/// Another gets so many, in the hope that one is the worst.
const USUAL_COSTLY: usize = 4;
/// A case with no more elements than this in its input and its output is cheap even at the largest size.
const CHEAP_ELEMENTS: usize = 40;

/// The written cases, some edges and some drawn inputs; and whether the problem's own code was too slow for others.
pub fn generate(spec: &Spec<'_>, space: &Space, seed: u64) -> anyhow::Result<(Vec<Member>, bool)> {
    ensure_sound_reference(spec)?;
    let own = spec.problem.large_inputs.as_deref().and_then(builtin::large_inputs);
    let mut costly_left = own.map_or(USUAL_COSTLY, |own| (own.call)().len());
    let extremes = first_extremes(space, costly_left);
    let largest = extremes.iter().map(|(input, _)| space.size_of(input)).max().unwrap_or(0);
    // Where even the shortest input is long, as a board of one size is, such inputs must do for small ones.
    let shortest = extremes.iter().map(|(input, _)| elements(input)).min().unwrap_or(0);
    let is_costly = |Candidate { input, expected, elements, .. }: &Candidate| {
        let weight = (elements + expected.as_ref().map_or(0, Value::elements)).saturating_sub(3 * shortest);
        weight > LARGE_INPUT || weight > CHEAP_ELEMENTS && space.size_of(input) > largest / 4
    };

    let edges = extremes.into_iter().map(|found| edge(space, found, largest));
    let mut cases = Cases::starting_with(spec, spec.problem.cases.iter().map(Member::of).chain(edges), seed, 1);
    let (mut members, mut drawn, mut draws) = (Vec::new(), 0, 0);
    while drawn < DRAWN_CASES && draws < MOST_DRAWS {
        let wanted = cases.fixed_count() + DRAWN_CASES - drawn;
        let taken = cases.take(wanted, |mut member| {
            let is_drawn = member.has_a_tag_of(&DRAWN) && !member.candidate.is_written();
            let is_costly = is_costly(&member.candidate) && !member.candidate.is_written();
            draws += u64::from(is_drawn);
            if is_costly && (is_drawn || costly_left == 0) {
                return Ok(());
            }
            if is_costly || is_drawn && is_about(space.size_of(&member.candidate.input), largest) {
                member.tags.push("large".to_owned());
            }
            (costly_left, drawn) = (costly_left - usize::from(is_costly), drawn + u64::from(is_drawn));
            members.push(member);
            Ok(())
        })?;
        if taken < wanted {
            break;
        }
    }
    Ok((members, cases.is_cut_short()))
}

/// The extremes until `most` of them have long lists, which take long to make.
fn first_extremes(space: &Space, most: usize) -> Vec<(Input, String)> {
    let mut long = 0;
    let is_wanted = |(input, _): &(Input, String)| {
        long += usize::from(elements(input) > LARGE_INPUT);
        long <= most
    };
    space.extremes().take_while(is_wanted).collect()
}

/// Unlike `gen`, and like a check, this takes an example that breaks the page's own constraints.
fn ensure_sound_reference(spec: &Spec<'_>) -> anyhow::Result<()> {
    let (audit, _) = audit::audit(spec, spec.problem.cases.iter().map(Member::of).collect())?;
    match audit.defects.iter().find(|defect| matches!(defect.kind, DefectKind::WrongExpected)) {
        Some(defect) if !spec.problem.comparison.lacks_a_checker() => {
            bail!("a case of {} is at fault: {defect}", spec.problem.id)
        }
        _ => Ok(()),
    }
}
