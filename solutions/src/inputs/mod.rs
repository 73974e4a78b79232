//! What the catalogue's generators and large inputs are made with.

pub mod tree;

use std::ops::RangeInclusive;

/// Inputs, each with what it is.
pub type Named<Input> = Vec<(&'static str, Input)>;

/// Random choices, made from the judge's own stream of numbers.
pub struct Dice<'a>(pub &'a mut dyn FnMut() -> u64);

impl Dice<'_> {
    /// A number from 0 to `count` - 1.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from((self.0)()) * count as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        (low + self.below((high - low + 1) as usize) as i64) as i32
    }

    /// A length in `range`. Nine in ten are within 16 of the least, since small inputs find most faults.
    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        let reach = match self.below(100) {
            0..60 => 6,
            60..90 => 16,
            90..99 => 60,
            _ => 600,
        };
        range.start() + self.below(reach.min(range.end() - range.start()) + 1)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn ints(&mut self, count: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        (0..count).map(|_| self.int(range.clone())).collect()
    }

    /// `length` characters of the ASCII `alphabet`.
    pub fn text(&mut self, length: usize, alphabet: &str) -> String {
        (0..length).map(|_| char::from(self.pick(alphabet.as_bytes()))).collect()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

/// An argument of a call of a design problem.
pub enum Argument {
    Int(i32),
    Text(String),
    Ints(Vec<i32>),
}

/// A design problem's input: the constructor and then the methods, each with its arguments.
pub struct Calls(pub Vec<(&'static str, Vec<Argument>)>);

impl Calls {
    pub fn new(class: &'static str, arguments: impl IntoIterator<Item = Argument>) -> Calls {
        Calls(vec![(class, arguments.into_iter().collect())])
    }

    pub fn call(&mut self, method: &'static str, arguments: impl IntoIterator<Item = Argument>) {
        self.0.push((method, arguments.into_iter().collect()));
    }
}
