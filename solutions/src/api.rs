//! The functions that the judge supplies to the catalogue's solutions.

use std::cell::RefCell;

thread_local! {
    /// The calls that are left, then pairs of a key and a result, as the judge sends them.
    static TABLE: RefCell<Vec<i64>> = const { RefCell::new(Vec::new()) };
}

/// What a call beyond the limit panics with.
pub struct TooManyCalls;

/// Sets what the functions answer on this thread.
pub fn install(table: Vec<i64>) {
    TABLE.set(table);
}

pub fn is_bad_version(version: i32) -> bool {
    ask(version.into()) != 0
}

fn ask(key: i64) -> i64 {
    TABLE.with_borrow_mut(|table| {
        table[0] -= 1;
        if table[0] < 0 {
            std::panic::resume_unwind(Box::new(TooManyCalls));
        }
        let (steps, _) = table[1..].as_chunks::<2>();
        steps[steps.partition_point(|[start, _]| *start <= key).saturating_sub(1)][1]
    })
}
