//! Makes a checker of a manifest's oracle, and finds out whether it deserves trust.
//!
//! openleetcode consults an oracle only for tests without an `out`, so many have never run, and many accept anything.

use std::path::Path;
use std::{fs, io};

use anyhow::bail;
use judge_cases::{Case, Function, Input, Parameter, Program, Signature, Type, Value};

use super::manifest::Oracle;
use crate::host::Host;
use crate::policy::IMPORT_TIMEOUT;
use crate::run::answer::Answer;
use crate::run::executor::{Outcome, Runnable};
use crate::run::fault::Halt;
use crate::run::language::Purpose;

const CHECKER: &str = "checker.py";
const ORACLE: &str = "oracle.py";

/// What openleetcode imports for every oracle.
const IMPORTS: &str = "import bisect, collections, heapq, itertools, json, math, sys\n\
    from typing import *\nfrom functools import *\nfrom collections import *\nfrom heapq import *\nfrom bisect import *\n";

/// Writes the checker's files into `folder`.
pub fn write(oracle: &Oracle, function: &Function, folder: &Path) -> io::Result<Program> {
    let names: Vec<&str> = function.parameters.iter().map(|parameter| &*parameter.name).chain(["result"]).collect();
    let call = names.iter().fold(oracle.call.clone(), |call, name| call.replace(&format!("{{{name}}}"), name));
    let names = names.join(", ");
    let mut types = function.parameters.iter().map(|parameter| &parameter.ty).chain([&function.returns]);
    let has_nodes = types.any(|ty| matches!(ty.leaf(), Type::ListNode | Type::TreeNode));
    let (helper, conversion) = match has_nodes {
        true => (include_str!("as_lists.py"), format!("    {names} = as_lists([{names}])\n")),
        false => ("", String::new()),
    };
    let checker = format!(
        "from oracle import *\n{helper}\n\ndef check({names}) -> bool:\n{conversion}    \
         try:\n        return bool({call})\n    except Exception:\n        return False\n"
    );
    fs::write(folder.join(ORACLE), format!("{IMPORTS}\n\n{}", oracle.checker))?;
    fs::write(folder.join(CHECKER), checker)?;
    Ok(Program::File { path: folder.join(CHECKER), entry: None })
}

pub fn remove(folder: &Path) -> io::Result<()> {
    [CHECKER, ORACLE].iter().try_for_each(|name| fs::remove_file(folder.join(name)))
}

/// Imported code: that it cannot be loaded, or fails, is only a finding.
pub struct Untrusted<'a> {
    host: &'a Host,
    runnable: Option<Runnable>,
}

impl<'a> Untrusted<'a> {
    pub fn new(host: &'a Host, program: &Program, function: Function) -> anyhow::Result<Untrusted<'a>> {
        let signature = Signature::Function(function);
        let build =
            |answer: Answer| answer.build(host, &signature, Purpose::Timing, answer.limits(&Default::default()));
        let runnable = match Answer::of_program(program, &signature).map(build) {
            Ok(Ok(runnable)) => Some(runnable),
            Ok(Err(Halt::Undecided(error))) => bail!(error.context("its oracle cannot be tried")),
            _ => None,
        };
        Ok(Untrusted { host, runnable })
    }

    /// The checker in `program`, for a problem whose answers are `function`s.
    pub fn checker(host: &'a Host, program: &Program, function: &Function) -> anyhow::Result<Untrusted<'a>> {
        let output = Parameter { name: "result".into(), ty: function.output().clone() };
        let parameters = function.parameters.iter().cloned().chain([output]).collect();
        Untrusted::new(
            host,
            program,
            Function { name: "check".into(), parameters, returns: Type::Bool, in_place: None },
        )
    }

    /// What it returns for each input, up to the first that is too much for it.
    pub fn outputs(&self, inputs: &[Input]) -> Vec<Option<Value>> {
        let mut outputs = Vec::new();
        if let Some(runnable) = &self.runnable {
            let mut executor = runnable.executor(&self.host.sandbox);
            for input in inputs {
                match executor.execute_one(input, IMPORT_TIMEOUT) {
                    Ok(Outcome::Returned(output)) => {
                        outputs.push(runnable.signature.conform_output(input, output).ok())
                    }
                    Ok(Outcome::Failed(fault)) if fault.is_over_a_limit() => break,
                    Ok(_) => outputs.push(None),
                    Err(_) => break,
                }
            }
        }
        outputs.resize(inputs.len(), None);
        outputs
    }

    /// What this checker makes of each case's expected output, and of outputs like it.
    pub fn opinions(&self, cases: &[&Case], ty: &Type, ignores_order: bool) -> Vec<Opinion> {
        let probes = |case: &Case| {
            let expected = case.expected.clone().unwrap_or(Value::Null);
            let (spoilt, reordered) = (spoilt(&expected, ty), ignores_order.then(|| reversed(&expected, ty)));
            let outputs = [expected, spoilt].into_iter().chain(reordered);
            outputs.map(|output| case.input.iter().cloned().chain([output]).collect()).collect::<Vec<Input>>()
        };
        let inputs: Vec<Input> = cases.iter().flat_map(|case| probes(case)).collect();
        let accepted: Vec<bool> =
            self.outputs(&inputs).into_iter().map(|said| said == Some(Value::Bool(true))).collect();
        let opinion = |said: &[bool]| Opinion {
            accepts: said[0],
            accepts_spoilt: said[1],
            insists_on_order: said[0] && said.get(2) == Some(&false),
        };
        accepted.chunks(2 + usize::from(ignores_order)).map(opinion).collect()
    }
}

/// What a checker makes of one case.
pub struct Opinion {
    /// Whether it accepts the expected output.
    pub accepts: bool,
    /// Whether it accepts an output that is slightly off.
    pub accepts_spoilt: bool,
    /// Whether it refuses the expected output in another order, which the manifest allows.
    pub insists_on_order: bool,
}

/// An output of type `ty` that is a little different from `value`.
fn spoilt(value: &Value, ty: &Type) -> Value {
    match (ty, value) {
        (Type::Bool, _) => Value::Bool(*value != Value::Bool(true)),
        (Type::Double, Value::Double(x)) => Value::Double(x * 0.99 + if x.abs() < 50.0 { 1.0 } else { 0.0 }),
        (Type::Double, _) => Value::Double(1.0),
        (Type::Char, _) => Value::Char(if *value == Value::Char('a') { 'b' } else { 'a' }),
        (Type::String, _) => Value::String(format!("{}a", value.as_str().unwrap_or_default())),
        (Type::List(_) | Type::ListNode | Type::TreeNode, _) => {
            let mut items = value.as_list().unwrap_or_default().to_vec();
            let last = items.pop().unwrap_or(Value::Null);
            items.push(spoilt(&last, if let Type::List(item) = ty { item } else { &Type::Int }));
            Value::List(items)
        }
        _ => Value::Int(value.as_int().unwrap_or_default() ^ 1),
    }
}

fn reversed(value: &Value, ty: &Type) -> Value {
    match (ty, value) {
        (Type::List(_), Value::List(items)) => items.iter().rev().cloned().collect(),
        _ => value.clone(),
    }
}
