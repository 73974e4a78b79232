//! Enumerates, samples and shrinks the inputs of a problem for the judge.

/// The source of every random choice. Its sequence is the same on every platform and in every version of `rand`.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
