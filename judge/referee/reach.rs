//! Remembers the sizes at which a brute-force reference gives out, so that it is not tried there again.

use std::sync::RwLock;

use judge_cases::Value;

/// How much work an input may be.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    elements: usize,
    /// Its largest number.
    magnitude: u64,
}

impl Effort {
    pub fn of(input: &[Value]) -> Effort {
        fn magnitude(value: &Value) -> u64 {
            match value {
                Value::Int(n) => n.unsigned_abs(),
                Value::List(items) => items.iter().map(magnitude).max().unwrap_or(0),
                _ => 0,
            }
        }
        Effort { elements: super::elements(input), magnitude: input.iter().map(magnitude).max().unwrap_or(0) }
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
    pub fn covers(&self, input: &[Value]) -> bool {
        let Ok(bounds) = self.0.read() else { return true };
        bounds.is_empty() || {
            let effort = Effort::of(input);
            !bounds.iter().any(|bound| effort.elements >= bound.elements && effort.magnitude >= bound.magnitude)
        }
    }

    /// Rules out what is nearly as hard as `failed`: by its length if it is long, else by its numbers too.
    pub fn give_up_at(&self, failed: Effort) {
        let bound = match failed.elements {
            200.. => Effort { elements: failed.elements / 4, magnitude: 0 },
            12.. if failed.magnitude < 1_000_000 => Effort { elements: failed.elements * 3 / 4, magnitude: 0 },
            _ if failed.magnitude > 1000 => Effort { elements: 0, magnitude: failed.magnitude / 4 },
            _ => Effort { elements: failed.elements, magnitude: failed.magnitude * 3 / 4 },
        };
        if let Ok(mut bounds) = self.0.write() {
            bounds.push(bound);
        }
    }
}
