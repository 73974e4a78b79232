//! Enumerates, samples and shrinks the inputs of a problem for the judge.
