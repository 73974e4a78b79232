//! Promises about the result, which only a reference can test.

/// What is promised of the result of every valid input, or demanded of every right output.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Promise {
    /// There is one, so the reference neither fails nor says that it found nothing.
    Exists,
    /// There is only one.
    Unique,
    /// Every number in it lies between these two.
    Between(i128, i128),
    /// It has at most so many items or characters.
    MostItems(usize),
    /// No step towards it is undefined, as a division by zero is.
    Defined,
    /// No step towards it overflows 32 bits.
    NoOverflow,
    /// An output says that it found nothing exactly when the expected one does.
    FindsAlike,
    /// Given an output in place of this parameter, the reference returns one as long: the output has whatever
    /// property the longest such part of the argument was to have.
    KeptWhole(usize),
}
