//! What the judge and a driver say to each other. `docs/architecture.md` describes the format.

use std::time::Duration;

use judge_cases::{Signature, Type, Value, Verdict};
use judge_generator::guide::{Site, Trace};

use crate::run::executor::Outcome;
use crate::run::fault::{Cause, Fault};
use crate::run::stack::Stack;

/// When a driver replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// After a millisecond's work, so that tiny cases share a system call.
    Streamed = 0,
    /// After every case, so that a death can be pinned on one.
    Stepwise = 1,
    /// Once, with only the time that the calls took.
    Timed = 2,
}

/// How long a driver goes on before it ends a group of streamed cases.
pub const GROUP_TIME: Duration = Duration::from_millis(1);

/// The word for a missing child in a tree.
pub const NO_NODE: i64 = i64::MIN;

/// The request that runs `inputs`.
pub fn request(signature: &Signature, pace: Pace, inputs: &[impl AsRef<[Value]>]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEADER + inputs.len() * 32);
    for word in [pace as i64, inputs.len() as i64, 0] {
        put(&mut bytes, word);
    }
    for input in inputs.iter().map(AsRef::as_ref) {
        match signature {
            Signature::Function(_) => input.iter().for_each(|value| put_value(&mut bytes, value)),
            Signature::Design(design) => {
                put(&mut bytes, design.calls(input).count() as i64);
                for (member, arguments) in design.calls(input) {
                    let method = design.methods.iter().position(|method| method.name == member.name);
                    put(&mut bytes, method.map_or(0, |position| position as i64 + 1));
                    arguments.iter().for_each(|value| put_value(&mut bytes, value));
                }
            }
        }
    }
    let words = (bytes.len() - HEADER) / 8;
    bytes[HEADER - 8..HEADER].copy_from_slice(&(words as i64).to_le_bytes());
    bytes
}

const HEADER: usize = 24;

#[inline(always)]
fn put(bytes: &mut Vec<u8>, word: i64) {
    bytes.extend_from_slice(&word.to_le_bytes());
}

fn put_value(bytes: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Null => put(bytes, NO_NODE),
        Value::Bool(flag) => put(bytes, i64::from(*flag)),
        Value::Int(n) => put(bytes, *n),
        Value::Double(x) => put(bytes, x.to_bits() as i64),
        Value::Char(c) => put(bytes, *c as i64),
        Value::String(text) => {
            put(bytes, text.len() as i64);
            bytes.extend_from_slice(text.as_bytes());
            bytes.resize(bytes.len().next_multiple_of(8), 0);
        }
        Value::List(items) => {
            put(bytes, items.len() as i64);
            items.iter().for_each(|item| put_value(bytes, item));
        }
    }
}

/// Reads back the values of a request.
pub struct Words<'a>(pub &'a [u8]);

impl<'a> Words<'a> {
    /// The words of `request` after its header.
    pub fn of(request: &'a [u8]) -> Words<'a> {
        Words(&request[HEADER..])
    }

    pub fn word(&mut self) -> Option<i64> {
        let (word, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(i64::from_le_bytes(*word))
    }

    pub fn input(&mut self, signature: &Signature) -> Option<Vec<Value>> {
        let design = match signature {
            Signature::Function(function) => return function.parameters.iter().map(|p| self.value(&p.ty)).collect(),
            Signature::Design(design) => design,
        };
        let (mut names, mut arguments) = (Vec::new(), Vec::new());
        for _ in 0..self.word()? {
            let member = (self.word()? as usize).checked_sub(1).map_or(&design.constructor, |i| &design.methods[i]);
            names.push(member.name.clone().into());
            arguments.push(member.parameters.iter().map(|p| self.value(&p.ty)).collect::<Option<Value>>()?);
        }
        Some(vec![Value::List(names), Value::List(arguments)])
    }

    fn value(&mut self, ty: &Type) -> Option<Value> {
        let word = self.word()?;
        Some(match ty {
            Type::Int if word == NO_NODE => Value::Null,
            Type::Int | Type::Long => Value::Int(word),
            Type::Double => Value::Double(f64::from_bits(word as u64)),
            Type::Bool => Value::Bool(word != 0),
            Type::Char => Value::Char(char::from_u32(word as u32)?),
            Type::String => {
                let (padded, rest) = self.0.split_at_checked((word as usize).next_multiple_of(8))?;
                self.0 = rest;
                String::from_utf8_lossy(&padded[..word as usize]).into_owned().into()
            }
            Type::List(item) => (0..word).map(|_| self.value(item)).collect::<Option<Value>>()?,
            Type::ListNode | Type::TreeNode => (0..word).map(|_| self.value(&Type::Int)).collect::<Option<Value>>()?,
            Type::Void => Value::Null,
        })
    }
}

/// One line from a driver.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// The answer is loaded.
    Ready,
    /// What one case gave, or why the answer could not be loaded.
    Outcome(Outcome),
    /// What the case did whose outcome comes next.
    Trace(Box<Trace>),
    /// The end of a group of outcomes, which count only if there are as many as it says.
    Mark { count: usize, slowest: Duration, total: Duration },
}

/// Reads one line; none if it is no part of the protocol.
#[inline(always)]
pub fn reply(line: &[u8]) -> Option<Reply> {
    small_integer(line).map(|n| Reply::Outcome(Outcome::Returned(Value::Int(n)))).or_else(|| any_reply(line))
}

fn any_reply(line: &[u8]) -> Option<Reply> {
    let line = String::from_utf8_lossy(line);
    let outcome = match line.as_bytes().first()? {
        b'r' if line == "ready" => return Some(Reply::Ready),
        b'@' => {
            let mut numbers = line[1..].split(' ').map(str::parse::<u64>);
            let mut next = || numbers.next()?.ok();
            let (count, slowest, total) = (next()? as usize, next()?, next()?);
            return Some(Reply::Mark {
                count,
                slowest: Duration::from_nanos(slowest),
                total: Duration::from_nanos(total),
            });
        }
        b'~' => return trace(&line).map(Reply::Trace),
        b'!' => Outcome::Failed(Box::new(fault(&line[1..])?)),
        b'?' => Outcome::Foreign(line[1..].into()),
        _ => match serde_json::from_str(&line) {
            // serde_json rounds an integer that is too large for 64 bits.
            Ok(Value::Double(_)) if !line.contains(['.', 'e', 'E']) && line != "-0" => Outcome::Foreign(line.into()),
            Ok(value) => Outcome::Returned(value),
            Err(_) => Outcome::Foreign(line.into()),
        },
    };
    Some(Reply::Outcome(outcome))
}

/// The commonest reply by far, read without a general parser.
#[inline(always)]
fn small_integer(line: &[u8]) -> Option<i64> {
    let (sign, digits) = if let [b'-', digits @ ..] = line { (-1, digits) } else { (1, line) };
    if digits.is_empty() || digits.len() > 18 {
        return None;
    }
    digits.iter().try_fold(0, |n, digit| digit.is_ascii_digit().then(|| n * 10 + sign * i64::from(digit - b'0')))
}

/// Reads `~STEPS BULK DEPTH BYTES OUTPUT_BYTES`, and then `SITE HITS ORDERS LEFT GAP LARGEST` for each comparison.
pub fn trace(line: &str) -> Option<Box<Trace>> {
    let numbers: Vec<f64> = line.strip_prefix('~')?.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (counts, sites) = numbers.split_first_chunk()?;
    let [steps, bulk, depth, bytes, output_bytes] = counts.map(|count| count as u64);
    let site = |&[id, hits, orders, left, gap, largest]: &[f64; 6]| Site {
        id: id as u64,
        hits: hits as u32,
        orders: orders as u8,
        left,
        gap,
        largest,
    };
    let sites = sites.as_chunks().0.iter().map(site).collect();
    Some(Box::new(Trace { steps, bulk, depth, bytes, output_bytes, sites }))
}

/// Reads `KIND STACK "MESSAGE"`.
pub fn fault(text: &str) -> Option<Fault> {
    let mut parts = text.splitn(3, ' ');
    let (verdict, cause) = match parts.next()? {
        "error" => (Verdict::RuntimeError, Cause::Other),
        "stack" => (Verdict::RuntimeError, Cause::StackOverflow),
        "wrong" => (Verdict::WrongAnswer, Cause::Other),
        "memory" => (Verdict::MemoryLimit, Cause::Other),
        "compile" => (Verdict::CompileError, Cause::Other),
        "environment" => (Verdict::Error, Cause::Other),
        _ => return None,
    };
    let stack = Stack::read(parts.next()?)?;
    let quoted = parts.next()?;
    let message: String = serde_json::from_str(quoted).unwrap_or_else(|_| quoted.to_owned());
    Some(Fault { cause, ..Fault::new(verdict, message) }.at(stack))
}

/// Reads `Stopped (KIND, line STACK): MESSAGE`, with which a driver ends the `prints` of a whole program.
pub fn last_words(prints: &str) -> Option<Fault> {
    let (kind, rest) = prints.rsplit_once("Stopped (")?.1.split_once(", line ")?;
    let (line, message) = rest.split_once("): ")?;
    fault(&format!("{kind} {line} {}", serde_json::json!(message.trim_end())))
}

/// `prints` without those last words.
pub fn without_last_words(prints: &str) -> &str {
    prints.rsplit_once("Stopped (").filter(|_| last_words(prints).is_some()).map_or(prints, |(own, _)| own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requests_read_back() {
        let cases = [
            (
                "f(a: long, s: string, g: char[][], t: TreeNode, x: double) -> int",
                r#"[-9, "héllo wörld", [["a"], []], [1, null, 2], 0.5]"#,
            ),
            ("Stack(n: int); push(s: string); pop() -> string", r#"[["Stack", "push", "pop"], [[3], ["a"], []]]"#),
        ];
        for (signature, input) in cases {
            let signature: Signature = signature.parse().unwrap();
            let input = signature.conform_input(serde_json::from_str(input).unwrap()).unwrap();
            let bytes = request(&signature, Pace::Streamed, &[&input, &input]);
            let mut words = Words::of(&bytes);
            assert_eq!([words.input(&signature), words.input(&signature)], [Some(input.clone()), Some(input)]);
            assert_eq!(words.word(), None);
        }
    }

    #[test]
    fn the_kind_gives_the_cause_whatever_the_message_says() {
        assert_eq!(fault(r#"stack 0 "deep""#), Some(Fault::stack_overflow("deep")));
        assert_eq!(fault(r#"error 0 "stack overflow, SIGKILL""#).unwrap().cause, Cause::Other);
    }

    #[test]
    fn large_integers_are_exact_or_foreign() {
        let outcome = |line: &str| match reply(line.as_bytes()) {
            Some(Reply::Outcome(outcome)) => outcome,
            other => panic!("{other:?}"),
        };
        assert_eq!(outcome("-9223372036854775808"), Outcome::Returned(Value::Int(i64::MIN)));
        assert_eq!(outcome("9007199254740993"), Outcome::Returned(Value::Int(9_007_199_254_740_993)));
        for huge in ["9223372036854775808", "100000000000000000000001"] {
            assert_eq!(outcome(huge), Outcome::Foreign(huge.into()));
        }
    }
}
