//! Shares independent pieces of work among threads.

use std::sync::Mutex;

/// What `work` makes of each of `items`, in order, on up to `threads` threads.
pub fn map<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let waiting = Mutex::new(items.iter().zip(&mut results));
    let take_turns = || {
        while let Some((item, result)) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
            *result = Some(work(item));
        }
    };
    std::thread::scope(|scope| (0..threads.min(items.len())).for_each(|_| drop(scope.spawn(take_turns))));
    results.into_iter().flatten().collect()
}
