//! Enumerates, samples and shrinks the inputs of a problem for the judge.

mod build;
mod chance;
mod constants;
mod draft;
mod enumerate;
mod explore;
mod extremes;
#[doc(hidden)] // It serves the judge alone, and may change.
#[allow(missing_docs)]
pub mod guide;
mod model;
mod mutate;
mod rank;
mod records;
mod repair;
mod sample;
mod shrink;
mod size;
mod solver;
mod space;
mod text;

pub use enumerate::Enumeration;
pub use explore::Explorer;
pub use rank::{Rank, rank};
pub use shrink::Probe;
pub use space::{Space, SpaceError};

/// Changes whenever the inputs that a seed stands for do.
pub const VERSION: u32 = 4;

/// The source of every random choice. Its sequence is the same on every platform and in every version of `rand`.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
