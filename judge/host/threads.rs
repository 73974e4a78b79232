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

/// What `work` gives, on a stack that a million calls fit on if such a thread can be had.
pub fn on_deep_stack<R: Send>(work: impl Fn() -> R + Sync) -> R {
    std::thread::scope(|scope| match std::thread::Builder::new().stack_size(512 << 20).spawn_scoped(scope, &work) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => work(),
    })
}
