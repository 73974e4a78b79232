//! Runs a function of integers as a whole program: a submission, an input validator or an output validator.
#![allow(dead_code, reason = "a program plays only one of the parts")]

use std::io::{self, Read};
use std::{env, fs, process};

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;

/// A result, as the text to print.
pub trait Output {
    fn text(&self) -> String;
}

impl Output for i32 {
    fn text(&self) -> String {
        format!("{self}\n")
    }
}

impl Output for Vec<Vec<i32>> {
    fn text(&self) -> String {
        self.iter().map(|row| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
    }
}

pub fn submit<const N: usize, T: Output>(answer: impl FnOnce([i32; N]) -> T) {
    print!("{}", answer(arguments(&standard_input()).expect("the input is valid")).text());
}

pub fn validate<const N: usize>(validator: impl FnOnce([i32; N]) -> Result<(), String>) {
    let verdict = arguments(&standard_input()).and_then(validator);
    process::exit(verdict.map_err(|cause| eprintln!("{cause}")).map_or(REJECT, |()| ACCEPT));
}

pub fn check<const N: usize>(checker: impl FnOnce([i32; N], &[Vec<i32>]) -> Result<(), String>) {
    let paths: Vec<String> = env::args().skip(1).collect();
    let read = |path| fs::read_to_string(path).expect("the test case is readable");
    let input = arguments(&read(&paths[0])).expect("the input is valid");
    if let Err(cause) = rows(&standard_input(), &read(&paths[1])).and_then(|rows| checker(input, &rows)) {
        fs::write(format!("{}/judgemessage.txt", paths[2]), cause + "\n").expect("the feedback folder is writable");
        process::exit(REJECT);
    }
    process::exit(ACCEPT);
}

fn standard_input() -> String {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).expect("standard input is readable");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn integers(text: &str) -> Result<Vec<i32>, String> {
    text.split_whitespace().map(|word| word.parse().map_err(|_| format!("{word:.40} is not an integer"))).collect()
}

fn arguments<const N: usize>(text: &str) -> Result<[i32; N], String> {
    let found = integers(text)?;
    if found.len() != N {
        return Err(format!("{N} integers are due, not {}", found.len()));
    }
    Ok(std::array::from_fn(|position| found[position]))
}

/// Spacing does not matter where the `expected` text shows how the words group.
fn rows(printed: &str, expected: &str) -> Result<Vec<Vec<i32>>, String> {
    let mut words = integers(printed)?.into_iter();
    let layout = if words.len() == expected.split_whitespace().count() { expected } else { printed };
    Ok(layout.trim().lines().map(|line| words.by_ref().take(line.split_whitespace().count()).collect()).collect())
}
