//! What a problem is known by.

use crate::arguments::Arguments;
use crate::literal::Cursor;
use crate::{Input, Signature, Value};

/// Where a problem stands among others, and what tells it from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Its number on LeetCode.
    pub number: Option<u32>,
    /// Such as `Sliding Window`.
    pub topic: Option<String>,
    /// The study lists that it is on, such as `blind-75`.
    pub lists: Vec<String>,
    /// What other sites call its function or its class. After a name that ends in `*`, any words may follow.
    pub other_names: Vec<String>,
    /// Problems whose answers look like this one's. One that is built in is listed only if its answers pass here too.
    pub namesakes: Vec<Namesake>,
}

/// Another problem whose function has the same name and as many arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Namesake {
    /// Its number on LeetCode.
    pub number: u32,
    /// Its slug there.
    pub id: String,
    /// Inputs of this problem's types, with the outputs that the other one has for them.
    pub examples: Vec<(Input, Value)>,
}

/// Reads `prices = [1,2] -> 1`. The output may be of any type.
pub(super) fn example(text: &str, signature: &Signature) -> Result<(Input, Value), String> {
    let (input, output) = text.rsplit_once(" -> ").ok_or_else(|| format!("`{text}` should look like x = 1 -> 2"))?;
    Ok((Arguments::parse(input)?.conform(signature)?, Cursor::new(output).value()?))
}
