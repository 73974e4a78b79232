//! An answer, an oracle and a clock for tests. The problem is `f(n) = n`, for `n` from 0 to 1000.

use std::sync::Mutex;
use std::time::Duration;

use judge_cases::{Constraints, Input, Problem, Signature, Value, Verdict};
use judge_generator::Space;

use crate::engine::{Candidate, Engine, Flaw, Harness, Judgement, Oracle, Status};
use crate::run::executor::{Execution, Executor, Outcome, Usage};
use crate::run::fault::{Fault, Halt};

pub const LIMIT: Duration = Duration::from_secs(2);

/// One call of the answer.
#[derive(Clone, Debug, Default)]
pub struct Call {
    pub n: i64,
    /// What its process had before it.
    pub earlier: Vec<i64>,
    /// How many calls all processes had before it.
    pub number: usize,
    pub is_sanitized: bool,
    pub timeout: Duration,
}

/// What the answer does.
pub enum Act {
    Returns(i64),
    /// Returns the right output after using this much CPU time.
    Works(Duration),
    /// The same, using none.
    Sleeps(Duration),
    Dies(Fault),
}

pub const HANGS: Act = Act::Works(Duration::MAX);

pub struct Fake {
    answer: Box<dyn Fn(&Call) -> Act + Sync>,
    pub has_sanitizers: bool,
    /// None for an invalid input, and `Some(None)` for an unknown output.
    pub reference: fn(i64) -> Option<Option<i64>>,
    /// What the reference gives when asked again, given what it gave.
    pub afresh: fn(Value) -> Option<Value>,
    pub calls: Mutex<Vec<Call>>,
    clock: Mutex<Duration>,
}

impl Fake {
    pub fn new(answer: impl Fn(&Call) -> Act + Sync + 'static) -> Fake {
        let (answer, calls, clock) = (Box::new(answer), Mutex::default(), Mutex::default());
        Fake { answer, has_sanitizers: false, reference: |n| Some(Some(n)), afresh: Some, calls, clock }
    }

    pub fn engine(&self) -> Engine<'_> {
        let signature: Signature = "f(n: int) -> int".parse().unwrap();
        let mut problem = Problem::new("f".to_owned(), signature);
        problem.constraints = Constraints::parse(&["0 <= n <= 1000"], &problem.signature);
        Engine::new(self, Some(Space::new(&problem).unwrap()))
    }

    fn process(&self, is_sanitized: bool) -> Box<dyn Executor + '_> {
        Box::new(Process { fake: self, is_sanitized, earlier: Vec::new(), is_dead: false, usage: Usage::default() })
    }
}

impl Harness for Fake {
    fn executor(&self) -> Box<dyn Executor + '_> {
        self.process(self.has_sanitizers)
    }

    fn unsanitized(&self) -> Option<Box<dyn Executor + '_>> {
        self.has_sanitizers.then(|| self.process(false))
    }

    fn oracle(&self) -> Box<dyn Oracle + '_> {
        Box::new(self)
    }

    fn time_limit(&self) -> Duration {
        LIMIT
    }

    fn has_gaps(&self) -> bool {
        false
    }

    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }
}

struct Process<'a> {
    fake: &'a Fake,
    is_sanitized: bool,
    earlier: Vec<i64>,
    is_dead: bool,
    usage: Usage,
}

impl Process<'_> {
    fn call(&mut self, n: i64, timeout: Duration) -> Execution {
        let mut calls = self.fake.calls.lock().unwrap();
        let call =
            Call { n, earlier: self.earlier.clone(), number: calls.len(), is_sanitized: self.is_sanitized, timeout };
        let (result, cpu, sleep) = match (self.fake.answer)(&call) {
            Act::Returns(output) => (Ok(output), Duration::from_micros(10), Duration::ZERO),
            Act::Works(time) if time > timeout => (Err(Fault::new(Verdict::TimeLimit, "")), timeout, Duration::ZERO),
            Act::Works(time) => (Ok(n), time, Duration::ZERO),
            Act::Sleeps(time) => (Ok(n), Duration::ZERO, time),
            Act::Dies(fault) => (Err(fault), Duration::ZERO, Duration::ZERO),
        };
        *self.fake.clock.lock().unwrap() += cpu + sleep;
        self.usage.cpu += cpu;
        self.is_dead = result.is_err();
        if !self.is_dead {
            self.usage.slowest_call = self.usage.slowest_call.max(cpu);
        }
        let outcome =
            result.map_or_else(|fault| Outcome::Failed(Box::new(fault)), |n| Outcome::Returned(Value::Int(n)));
        let calls_before = self.earlier.len();
        self.earlier.push(n);
        calls.push(call);
        Execution { outcome, time: Some(cpu), calls_before, trace: None }
    }
}

impl Executor for Process<'_> {
    fn execute(&mut self, inputs: &[&[Value]], timeout: Duration, budget: Duration) -> Result<Vec<Execution>, Halt> {
        if self.is_dead {
            self.restart();
        }
        let (before, mut executions) = (self.usage.cpu, Vec::new());
        for input in inputs {
            executions.push(self.call(input[0].as_int().unwrap(), timeout));
            if self.is_dead || self.usage.cpu - before > budget {
                break;
            }
        }
        Ok(executions)
    }

    fn usage(&self) -> Usage {
        self.usage
    }

    fn restart(&mut self) {
        self.earlier.clear();
    }

    fn history(&self, count: usize) -> Vec<Input> {
        self.earlier[..count].iter().map(|n| vec![Value::Int(*n)]).collect()
    }
}

impl Oracle for &Fake {
    fn prepare(&mut self, batch: &mut [Candidate]) -> anyhow::Result<()> {
        for candidate in batch.iter_mut().filter(|candidate| candidate.status == Status::New) {
            let known = (self.reference)(candidate.input[0].as_int().unwrap());
            candidate.status = if known.is_some() { Status::Ready } else { Status::Invalid };
            candidate.expected = known.flatten().map(Value::Int);
        }
        Ok(())
    }

    fn judge(&mut self, candidate: &Candidate, outcome: &Outcome) -> anyhow::Result<Judgement> {
        let wrong = |fault, actual| Judgement::Wrong(Box::new(Flaw::new(fault, actual)));
        Ok(match (outcome, &candidate.expected) {
            (Outcome::Failed(fault), _) => wrong(*fault.clone(), None),
            (_, None) => Judgement::Unknown,
            (Outcome::Returned(output), Some(expected)) if output != expected => {
                wrong(Fault::new(Verdict::WrongAnswer, ""), Some(output.clone()))
            }
            _ => Judgement::Right { is_float: false },
        })
    }

    fn can_judge(&self, candidate: &Candidate) -> bool {
        candidate.expected.is_some()
    }

    fn expected_afresh(&mut self, candidate: &Candidate) -> anyhow::Result<Option<Value>> {
        Ok(candidate.expected.clone().and_then(self.afresh))
    }

    fn inconsistency(&self, _: &[Value]) -> anyhow::Error {
        anyhow::anyhow!("the reference varies")
    }

    fn spent(&self) -> Duration {
        Duration::ZERO
    }
}
