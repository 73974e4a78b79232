//! Runs a built-in function or class as a whole program: a submission, an input validator or an output validator.
#![allow(dead_code, reason = "a program plays only one of the parts")]

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::rc::Rc;
use std::{env, fs, process};

use super::nodes::{ListNode, TreeNode};

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// What is left of an input.
pub struct Text<'a>(&'a str);

impl<'a> Text<'a> {
    pub fn read<T: Argument>(&mut self) -> Result<T, String> {
        T::read(self)
    }

    /// Up to the first of `ends`, which is passed too.
    fn until(&mut self, ends: &[char]) -> Result<&'a str, String> {
        let (part, rest) = self.0.split_once(ends).ok_or("the input ends too early")?;
        self.0 = rest;
        Ok(part)
    }
}

/// A type that an argument can have.
pub trait Argument: Sized {
    /// Whether a list of these has one line, even when it is empty.
    const IS_WORD: bool = false;
    fn read(text: &mut Text<'_>) -> Result<Self, String>;
}

/// A type that a result can have.
pub trait Output {
    const IS_LIST: bool = false;
    /// Without the last line's end.
    fn text(&self) -> String;
}

macro_rules! words {
    ($($ty:ty),+) => {$(
        impl Argument for $ty {
            const IS_WORD: bool = true;
            fn read(text: &mut Text<'_>) -> Result<$ty, String> {
                let word = text.until(&[' ', '\n'])?;
                word.parse().map_err(|_| format!("{word:.40} is not a valid {}", stringify!($ty)))
            }
        }
    )+};
}
words!(i32, i64, f64, bool, usize);

macro_rules! shown {
    ($($ty:ty),+) => {$(
        impl Output for $ty {
            fn text(&self) -> String {
                self.to_string()
            }
        }
    )+};
}
shown!(i32, i64, f64, bool, char, String);

impl Argument for char {
    const IS_WORD: bool = true;
    fn read(text: &mut Text<'_>) -> Result<char, String> {
        let mut rest = text.0.chars();
        let character = rest.next().ok_or("the input ends too early")?;
        rest.next();
        text.0 = rest.as_str();
        Ok(character)
    }
}

impl Argument for String {
    fn read(text: &mut Text<'_>) -> Result<String, String> {
        text.until(&['\n']).map(str::to_owned)
    }
}

/// A place in a tree's level order.
impl Argument for Option<i32> {
    const IS_WORD: bool = true;
    fn read(text: &mut Text<'_>) -> Result<Option<i32>, String> {
        Ok(text.until(&[' ', '\n'])?.parse().ok())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(text: &mut Text<'_>) -> Result<Vec<T>, String> {
        let count: usize = text.read()?;
        if count == 0 && T::IS_WORD {
            text.until(&['\n'])?;
        }
        (0..count).map(|_| text.read()).collect()
    }
}

impl Argument for Option<Box<ListNode>> {
    fn read(text: &mut Text<'_>) -> Result<Self, String> {
        Ok(text.read::<Vec<i32>>()?.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next }))))
    }
}

impl Argument for Tree {
    fn read(text: &mut Text<'_>) -> Result<Tree, String> {
        let node = |place: Option<i32>| place.map(|val| Rc::new(RefCell::new(TreeNode::new(val))));
        let places: Vec<Tree> = text.read::<Vec<Option<i32>>>()?.into_iter().map(node).collect();
        let mut children = places.iter().skip(1).cloned();
        for parent in places.iter().flatten() {
            parent.borrow_mut().left = children.next().flatten();
            parent.borrow_mut().right = children.next().flatten();
        }
        Ok(places.first().cloned().flatten())
    }
}

impl Output for () {
    fn text(&self) -> String {
        "null".to_owned()
    }
}

impl<T: Output> Output for Vec<T> {
    const IS_LIST: bool = true;
    fn text(&self) -> String {
        self.iter().map(T::text).collect::<Vec<_>>().join(if T::IS_LIST { "\n" } else { " " })
    }
}

impl Output for Option<Box<ListNode>> {
    fn text(&self) -> String {
        let nodes = std::iter::successors(self.as_ref(), |node| node.next.as_ref());
        nodes.map(|node| node.val).collect::<Vec<_>>().text()
    }
}

impl Output for Tree {
    fn text(&self) -> String {
        let (mut words, mut queue) = (Vec::new(), VecDeque::from(vec![self.clone()]));
        while let Some(place) = queue.pop_front() {
            words.push(place.as_ref().map_or("null".to_owned(), |node| node.borrow().val.to_string()));
            queue.extend(place.iter().flat_map(|node| vec![node.borrow().left.clone(), node.borrow().right.clone()]));
        }
        words.text().trim_end_matches(['n', 'u', 'l', ' ']).to_owned()
    }
}

/// A type that a checker can take an output as.
pub trait Printed: Sized {
    fn parse(printed: &str, expected: &str) -> Result<Self, String>;
}

impl Printed for String {
    fn parse(printed: &str, _: &str) -> Result<String, String> {
        Ok(printed.trim().to_owned())
    }
}

impl Printed for Vec<i32> {
    fn parse(printed: &str, _: &str) -> Result<Vec<i32>, String> {
        printed
            .split_whitespace()
            .map(|word| word.parse().map_err(|_| format!("{word:.40} is not an integer")))
            .collect()
    }
}

/// Spacing does not matter where the `expected` text shows how the words group.
impl Printed for Vec<Vec<i32>> {
    fn parse(printed: &str, expected: &str) -> Result<Vec<Vec<i32>>, String> {
        let mut words = Vec::<i32>::parse(printed, expected)?.into_iter();
        let layout = if words.len() == expected.split_whitespace().count() { expected } else { printed };
        Ok(layout.trim().lines().map(|line| words.by_ref().take(line.split_whitespace().count()).collect()).collect())
    }
}

pub fn submit<T: Output>(answer: impl FnOnce(&mut Text<'_>) -> Result<T, String>) {
    let output = answer(&mut Text(&standard_input())).expect("the input is valid").text();
    io::stdout().write_all((output + "\n").as_bytes()).expect("standard output is writable");
}

/// A panic is a rejection too: the validator expects the constraints to hold, which another one checks.
pub fn validate(validator: fn(&mut Text<'_>) -> Result<(), String>) {
    let verdict = std::panic::catch_unwind(|| validator(&mut Text(&standard_input())).map_err(|it| eprintln!("{it}")));
    process::exit(if matches!(verdict, Ok(Ok(()))) { ACCEPT } else { REJECT });
}

pub fn check<T: Printed>(checker: impl FnOnce(&mut Text<'_>, T) -> Result<(), String>) {
    let paths: Vec<String> = env::args().skip(1).collect();
    let read = |path| fs::read_to_string(path).expect("the test case is readable");
    let output = T::parse(&standard_input(), &read(&paths[1]));
    if let Err(cause) = output.and_then(|output| checker(&mut Text(&read(&paths[0])), output)) {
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
