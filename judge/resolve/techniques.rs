//! The names by which users know the techniques that guide a search.

use clap::ValueEnum;
use judge_generator::guide::{Lead, Technique};

/// What can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Guidance {
    /// Steering by what the answer and the reference compare
    Operands,
    /// Growing the shapes that take the most steps
    Growth,
    /// Values that collide under the answer's constants
    Lookalikes,
    /// Outputs that equal the answer's constants
    Targets,
    /// Overflows beyond the reference
    Lengthening,
    /// Every technique
    All,
}

impl Guidance {
    pub fn includes(self, technique: Technique) -> bool {
        matches!(
            (self, technique),
            (Guidance::All, _)
                | (Guidance::Operands, Technique::Operands)
                | (Guidance::Growth, Technique::Growth)
                | (Guidance::Lookalikes, Technique::Lookalikes)
                | (Guidance::Targets, Technique::Targets)
                | (Guidance::Lengthening, Technique::Lengthening)
        )
    }
}

/// The technique behind `lead`, and how likely a real test is to hold such an input, where a user may wonder.
pub fn account_of(lead: Lead) -> (&'static str, Option<&'static str>) {
    match lead {
        Lead::Comparison => ("operands", None),
        Lead::Cost | Lead::GreatValue => ("growth", None),
        Lead::Lookalikes => ("lookalikes", None),
        Lead::Pivots => ("growth", Some(PIVOTS)),
        Lead::HashCollision => ("lookalikes", Some(HASH_COLLISION)),
        Lead::Target => ("targets", Some(TARGET)),
        Lead::Formula => ("lengthening", Some(FORMULA)),
        Lead::Flood => ("hacks", Some(FLOOD)),
    }
}

const PIVOTS: &str = "The input is ordered so that a middle or median-of-three pivot is always an extreme. Tests hold \
                      such an order only where someone has aimed at this method; a random pivot is safe from it.";
const HASH_COLLISION: &str = "It was found with two sequences built to have one hash under the answer's own constants. \
                              Random tests almost never hold such a pair, but a hack does; compare the items when hashes match.";
const TARGET: &str = "It was found by aiming the result at one of the answer's own constants. Random tests almost never \
                      hit that exactly, but a careful setter's may.";
const FORMULA: &str = "The reference cannot finish this input, so the expected output is from the polynomial that it \
                       follows on shorter inputs of this shape. The answer follows it too, until an integer overflows here.";
const FLOOD: &str = "The keys are chosen to collide in the language's own hash table. Interview sites almost never test \
                     that, and hacks on Codeforces often do; sorting, or mixing a random number into each key, is safe.";
