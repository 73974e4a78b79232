//! Stable sorts for code that seldom runs. The standard library's sort is compiled anew for each caller, which came to a
//! tenth of all the code; these share one copy.

use std::cmp::Ordering;

/// The slice's own `sort`, `sort_by` and `sort_by_cached_key`, but quicker to compile and slower to run.
pub trait Arrange<T> {
    /// By `compare`.
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// By `key`, which is called once for each item.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// By the items' own order.
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let order = order(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        permute(order, &mut |a, b| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        permute(order(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])), &mut |a, b| self.swap(a, b));
    }
}

/// For each position, where its item now is.
#[inline(never)]
fn order(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..length);
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

/// Follows each cycle of `sources` once.
#[inline(never)]
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut position = start;
        loop {
            let source = std::mem::replace(&mut sources[position], position);
            if source == start || source == position {
                break;
            }
            swap(position, source);
            position = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_arranged_as_it_is_sorted() {
        for digits in 0..4_u32.pow(6) {
            let items = Vec::from_iter((0..6).map(|position| (digits >> (2 * position) & 3, position)));
            let [mut sorted, mut by_key, mut by_order] = [(); 3].map(|()| items.clone());
            sorted.sort_by_key(|item| item.0);
            by_key.arrange_by_key(|item| item.0);
            by_order.arrange_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &by_order], [&sorted; 2]);
        }
    }
}
