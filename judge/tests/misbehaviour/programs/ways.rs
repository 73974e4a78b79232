// Doubles a number, in a thread with a deep stack.
use std::io::Read;
use std::sync::atomic::{AtomicI64, Ordering};

static RUNS: AtomicI64 = AtomicI64::new(0);

fn main() {
    let solve = || {
        let mut text = String::new();
        std::io::stdin().read_to_string(&mut text).unwrap();
        assert_eq!(text, std::fs::read_to_string("/dev/stdin").unwrap());
        let number: i64 = text.split_whitespace().next().unwrap().parse().unwrap();
        print!("{}", 2 * number + RUNS.fetch_add(1, Ordering::Relaxed));
    };
    std::thread::Builder::new().stack_size(1 << 28).spawn(solve).unwrap().join().unwrap();
}
