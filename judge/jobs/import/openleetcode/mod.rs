//! The test manifests of openleetcode.

mod checker;
mod manifest;
mod signature;

use std::path::Path;

use anyhow::ensure;
use checker::{Opinion, Untrusted};
use judge_cases::{Case, Function, Problem, Program, Signature, Type};
use manifest::{Manifest, Oracle, Test};

use super::{Conversion, left_out, start_folder};
use crate::host::Host;

/// The solution whose outputs, if the oracle accepts them, fill in for missing ones.
const WITNESS: &str = "sol.py";

pub fn is_manifest(path: &Path) -> bool {
    path.ends_with("manifest.yaml") || path.ends_with("manifest.yml") && !path.with_extension("yaml").exists()
}

pub(super) fn convert(host: &Host, path: &Path, parent: &Path) -> anyhow::Result<Conversion> {
    let manifest = Manifest::read(path)?;
    let folder = path.parent().unwrap_or(path);
    let (id, draft) = start_folder(&manifest.entry.title, parent)?;
    let written: Vec<&Test> = manifest.tests.iter().filter(|test| !test.is_generated()).collect();
    ensure!(!written.is_empty(), "it has no test that is written out; generated ones are not imported");
    let function = signature::infer(&manifest, &written, folder)?;

    let mut problem = Problem::new(id, Signature::Function(function.clone()));
    let ordinary = written.iter().filter(|test| manifest.is_ordinary(test));
    problem.cases = ordinary.filter_map(|test| case(test, &function)).collect();
    problem.comparison.unordered_levels = if manifest.ignores_order() { usize::MAX } else { 0 };
    let readable = problem.cases.len();
    let trial = Trial { host, function: &function, source: folder, target: draft.path() };
    let doubt = match manifest.oracle() {
        Some(oracle) => trial.run(oracle, &mut problem)?,
        None => None,
    };
    if problem.comparison.checker.is_none() {
        problem.cases.retain(|case| case.expected.is_some());
    }
    let why = doubt.map(|doubt| format!(", and its oracle {doubt}")).unwrap_or_default();
    ensure!(!problem.cases.is_empty(), "no test has a usable expected output{why}");

    let mut notes = left_out(&[
        (manifest.tests.len() - written.len(), "to be generated at random"),
        (written.len() - readable, "of the wrong types, or called or compared in another way"),
        (readable - problem.cases.len(), "without an expected output that can be trusted"),
    ]);
    notes.extend(doubt.map(|doubt| format!("The oracle {doubt}, so outputs are compared with the expected ones.")));
    Ok(Conversion { problem, draft, notes })
}

fn case(test: &Test, function: &Function) -> Option<Case> {
    let input = function.parameters.iter().map(|p| test.argument(&p.name, &p.ty)).collect::<Option<_>>()?;
    let expected = if test.has_output() { Some(test.output(function.output())?) } else { None };
    Some(Case { input, expected, name: test.name.clone(), tags: Vec::new() })
}

/// The trial of one oracle.
struct Trial<'a> {
    host: &'a Host,
    function: &'a Function,
    /// The manifest's folder.
    source: &'a Path,
    /// The new problem's folder.
    target: &'a Path,
}

impl Trial<'_> {
    /// Makes `oracle` the problem's checker, or says what is wrong with it.
    fn run(&self, oracle: &Oracle, problem: &mut Problem) -> anyhow::Result<Option<&'static str>> {
        let program = checker::write(oracle, self.function, self.target)?;
        let was_given: Vec<bool> = problem.cases.iter().map(|case| case.expected.is_some()).collect();
        let has_witness = self.propose_outputs(&mut problem.cases)?;
        let known: Vec<usize> = (0..problem.cases.len()).filter(|&i| problem.cases[i].expected.is_some()).collect();
        let opinions = Untrusted::checker(self.host, &program, self.function)?.opinions(
            &known.iter().map(|&i| &problem.cases[i]).collect::<Vec<_>>(),
            self.function.output(),
            problem.comparison.unordered_levels > 0,
        );
        let mut doubt = distrust(known.iter().map(|&i| was_given[i]).zip(&opinions).collect());
        for (&i, opinion) in known.iter().zip(&opinions) {
            if !was_given[i] && (doubt.is_some() || !opinion.accepts) {
                problem.cases[i].expected = None;
            }
        }
        if has_witness {
            // Where the solution and the oracle disagree, nothing says which is right.
            problem.cases.retain(|case| case.expected.is_some());
        }
        doubt = doubt.or(opinions.iter().any(|o| o.insists_on_order).then_some("insists on one order"));
        // Of true and false only one is right, so a checker could only do harm.
        let is_idle = self.function.returns == Type::Bool && problem.cases.iter().all(|case| case.expected.is_some());
        if doubt.is_none() && !is_idle {
            problem.comparison.checker = Some(program);
        } else {
            checker::remove(self.target)?;
        }
        Ok(doubt)
    }

    /// Gives each case without an expected output that of the published solution; says whether there is one.
    fn propose_outputs(&self, cases: &mut [Case]) -> anyhow::Result<bool> {
        let path = self.source.join(WITNESS);
        let open: Vec<&mut Case> = cases.iter_mut().filter(|case| case.expected.is_none()).collect();
        if open.is_empty() || !path.is_file() {
            return Ok(false);
        }
        let solution = Untrusted::new(self.host, &Program::File { path, entry: None }, self.function.clone())?;
        let outputs = solution.outputs(&open.iter().map(|case| case.input.clone()).collect::<Vec<_>>());
        open.into_iter().zip(outputs).for_each(|(case, output)| case.expected = output);
        Ok(true)
    }
}

/// What is wrong with an oracle that has these `opinions`, each with whether the manifest itself gave the output.
fn distrust(opinions: Vec<(bool, &Opinion)>) -> Option<&'static str> {
    let count = |test: fn(bool, &Opinion) -> bool| opinions.iter().filter(|(given, o)| test(*given, o)).count();
    if count(|given, opinion| given && !opinion.accepts) > 0 {
        Some("rejects an expected output")
    } else if 2 * count(|_, opinion| !opinion.accepts) > opinions.len() {
        Some("rejects the published solution")
    } else if 4 * count(|_, opinion| opinion.accepts_spoilt) > opinions.len() {
        // Where several outputs are right, a spoilt one may be right by chance, but not often.
        Some("accepts wrong outputs")
    } else {
        None
    }
}
