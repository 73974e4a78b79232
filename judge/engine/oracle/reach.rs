//! Remembers the sizes at which a brute-force reference cannot finish, so that it is not tried there again.

use std::sync::RwLock;

use judge_cases::Value;

/// The most elements in an argument that is not long.
const SHORT: usize = 8;

/// How much work an input may be.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    elements: usize,
    /// Its largest number.
    magnitude: u64,
    /// A bit for each argument that is long. Work often grows with the product of lengths, so a short one frees the rest.
    long_arguments: u64,
}

impl Effort {
    pub fn of(input: &[Value]) -> Effort {
        // Of all strings, only a program's standard input ends with a line end.
        if let [Value::String(text)] = input
            && text.ends_with('\n')
        {
            return Effort::of_words(text);
        }
        fn magnitude(value: &Value) -> u64 {
            match value {
                Value::Int(n) => n.unsigned_abs(),
                Value::List(items) => items.iter().map(magnitude).max().unwrap_or(0),
                _ => 0,
            }
        }
        let long_arguments =
            input.iter().take(64).fold(0, |bits, value| bits << 1 | u64::from(value.elements() > SHORT));
        Effort {
            elements: crate::engine::elements(input),
            magnitude: input.iter().map(magnitude).max().unwrap_or(0),
            long_arguments,
        }
    }

    fn of_words(text: &str) -> Effort {
        let add = |sum: Effort, word: &str| match word.parse::<i64>() {
            Ok(n) => Effort { elements: sum.elements + 1, magnitude: sum.magnitude.max(n.unsigned_abs()), ..sum },
            Err(_) => Effort { elements: sum.elements + word.len(), ..sum },
        };
        text.split_ascii_whitespace().fold(Effort { elements: 0, magnitude: 0, long_arguments: 0 }, add)
    }

    /// Whether it has no more elements, and no larger number, than `other`.
    pub fn is_within(self, other: Effort) -> bool {
        self.elements <= other.elements && self.magnitude <= other.magnitude
    }

    /// The same whatever its numbers are, if it has so many `elements`.
    pub fn by_length_from(self, elements: usize) -> Effort {
        Effort { magnitude: if self.elements < elements { self.magnitude } else { 0 }, ..self }
    }

    /// Whether even a brute force that is right would finish it.
    pub fn is_trivial(self) -> bool {
        self.elements <= 5 && self.magnitude <= 5
    }
}

/// The least efforts that are taken to be too much.
#[derive(Default)]
pub struct Reach(RwLock<Vec<Effort>>);

impl Reach {
    /// Whether anything has proved too much.
    pub fn is_bounded(&self) -> bool {
        self.0.read().is_ok_and(|bounds| !bounds.is_empty())
    }

    pub fn covers(&self, input: &[Value]) -> bool {
        let Ok(bounds) = self.0.read() else { return true };
        bounds.is_empty() || {
            let effort = Effort::of(input);
            !bounds.iter().any(|bound| {
                effort.elements >= bound.elements
                    && effort.magnitude >= bound.magnitude
                    && effort.long_arguments & bound.long_arguments == bound.long_arguments
            })
        }
    }

    /// Rules out what is nearly as hard as `failed`: by its length if it is long, else by its numbers too.
    pub fn give_up_at(&self, failed: Effort) {
        let (elements, magnitude) = match failed.elements {
            200.. => (failed.elements / 4, 0),
            12.. if failed.magnitude < 1_000_000 => (failed.elements * 3 / 4, 0),
            _ if failed.magnitude > 1000 => (0, failed.magnitude / 4),
            _ => (failed.elements, failed.magnitude * 3 / 4),
        };
        let bound = Effort { elements, magnitude, ..failed };
        if let Ok(mut bounds) = self.0.write() {
            bounds.push(bound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_argument_is_still_tried_beside_a_short_one() {
        let input = |lengths: [usize; 2]| lengths.map(|length| Value::List(vec![Value::Int(1); length]));
        let reach = Reach::default();
        reach.give_up_at(Effort::of(&input([1000, 1000])));
        assert_eq!(
            [[500, 500], [1, 5000], [100, 100]].map(|lengths| reach.covers(&input(lengths))),
            [false, true, true]
        );
    }
}
