//! Runs a package's programs on its tests, for what its files do not say.

use std::cmp::Reverse;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use judge_cases::sorting::Arrange;
use judge_cases::{Mistake, Problem, Program, Solution, Value, Verdict};

use super::programs::{Copier, Submission};
use super::settings::Settings;
use super::within;
use crate::engine::{Candidate, Engine, Feed, Spec, Target, Timeout, elements};
use crate::host::Host;
use crate::policy;
use crate::report::units;
use crate::run::answer::Answer;
use crate::run::answer::jury::JuryProgram;
use crate::run::executor::Outcome;
use crate::run::fault::{Fault, Halt};
use crate::run::language::Purpose;

/// What a compiled answer gets for a test while the limit is unknown.
const LONGEST_RUN: Duration = Duration::from_secs(15);
/// An accepted answer is timed on the largest tests first, and on no more once it has taken so long.
const TIMING_TIME: Duration = Duration::from_secs(30);
/// The format's default for how many times the limit a slow answer must need.
const SAFETY_MARGIN: u32 = 2;
/// An input validator is tried on so many of the smallest tests.
const TESTS_FOR_A_VALIDATOR: usize = 5;

#[derive(Default)]
pub struct Findings {
    pub solutions: Vec<Solution>,
    pub mistakes: Vec<Mistake>,
    /// The quickest of the accepted answers that failed no test.
    pub quickest: Option<Program>,
    pub time_limit: Option<Duration>,
    pub python_time: Option<Duration>,
}

/// Sorts `submissions` into solutions and mistakes, and times the accepted ones if the package gives no limit.
pub fn run(spec: &Spec<'_>, settings: &Settings, submissions: Vec<Submission>, notes: &mut Vec<String>) -> Findings {
    let (mut accepted, others): (Vec<_>, Vec<_>) =
        submissions.into_iter().partition(|it| it.verdict() == Some(Verdict::Accepted));
    accepted.arrange_by_key(|it| time_factor(spec, &it.program));
    let mut passed: Vec<(Duration, &Submission)> = Vec::new();
    for submission in &accepted {
        if settings.time_limit.is_some() && !passed.is_empty() {
            break;
        }
        match slowest_test(spec, &submission.program, settings.time_limit.unwrap_or(LONGEST_RUN), TIMING_TIME) {
            Ok(Ok(time)) => passed.push((time, submission)),
            Ok(Err(fault)) => {
                notes.push(format!("{} is filed as accepted, and gets {} here.", submission.name, fault.verdict))
            }
            Err(why) => notes.push(format!("{} could not be tried: {}", submission.name, first_line(&why))),
        }
    }
    let derived =
        settings.time_limit.is_none().then(|| derive_limit(spec, settings, &passed, &others, notes)).flatten();
    let (derived, python_time) = (derived.map(|(limit, _)| limit), derived.and_then(|(_, python)| python));
    let time_limit = settings.time_limit.or(derived);
    if time_limit.is_none() {
        notes.push(
            "The package has no time limit, and no accepted answer to derive one from, so the judge's own applies."
                .into(),
        );
    }

    let mut mistakes = Vec::new();
    for submission in others {
        let tried = || {
            slowest_test(spec, &submission.program, time_limit.unwrap_or(policy::TIME_LIMIT), Duration::MAX).ok()?.err()
        };
        let verdict = submission.verdict().or_else(|| tried().map(|fault| fault.verdict));
        let Submission { name, program, filed_as } = submission;
        match verdict.filter(|verdict| *verdict != Verdict::Error) {
            Some(verdict) => {
                let explanation = format!("It fails as {name} does, which the jury filed under {filed_as}.");
                mistakes.push(Mistake::new(name, program, verdict, explanation));
            }
            None => notes.push(format!("Left out {name}: {filed_as} names no verdict, and it fails no test here.")),
        }
    }
    let quickest = passed.iter().min_by_key(|(time, _)| *time).map(|(_, it)| it.program.clone());
    let solutions = accepted.into_iter().map(|it| Solution::new(it.name, it.program)).collect();
    Findings { solutions, mistakes, quickest, time_limit, python_time }
}

/// The time limit that the accepted answers which `passed` call for, and Python's own if it needs one.
fn derive_limit(
    spec: &Spec<'_>,
    settings: &Settings,
    passed: &[(Duration, &Submission)],
    others: &[Submission],
    notes: &mut Vec<String>,
) -> Option<(Duration, Option<Duration>)> {
    let rounded = |time: Duration, round: fn(f64) -> f64| {
        settings.time_resolution.mul_f64(round(time.div_duration_f64(settings.time_resolution)).max(1.0))
    };
    // The judge multiplies the limit by a factor for each language, so each time is first divided by it.
    let need =
        |(time, it): &&(Duration, &Submission)| time.mul_f64(settings.time_multiplier) / time_factor(spec, &it.program);
    let slowest @ (time, submission) = passed.iter().max_by_key(need)?;
    let (limit, name) = (rounded(need(&slowest), f64::ceil), &submission.name);
    notes.push(format!(
        "A time limit of {} is derived from the {} that {name} took here.",
        units::time(limit),
        units::time(*time)
    ));

    // Contests run Python with PyPy, so its times here can ask for a limit that lets too slow an answer pass.
    let is_python = |it: &Submission| Answer::of_program(&it.program, &spec.problem).is_ok_and(|it| it.is_python());
    let least = rounded(
        passed.iter().filter(|(_, it)| !is_python(it)).map(|it| need(&it)).max().unwrap_or_default(),
        f64::ceil,
    );
    let too_slow =
        others.iter().filter(|it| least < limit && it.verdict() == Some(Verdict::TimeLimit) && !is_python(it));
    let allows = |it: &Submission| {
        let time = slowest_test(spec, &it.program, limit * SAFETY_MARGIN, Duration::MAX).ok()?.ok()?;
        Some(rounded(time / time_factor(spec, &it.program) / SAFETY_MARGIN, f64::floor).max(least))
    };
    let Some(lower) = too_slow.filter_map(allows).min().filter(|lower| *lower < limit) else {
        return Some((limit, None));
    };
    notes.push(format!(
        "Other languages than Python start from {}, so that the jury's slow answers fail.",
        units::time(lower)
    ));
    Some((lower, Some(limit * time_factor(spec, &submission.program))))
}

fn time_factor(spec: &Spec<'_>, program: &Program) -> u32 {
    let answer = Answer::of_program(program, &spec.problem).ok();
    answer.as_ref().and_then(Answer::file).map_or(1, |file| file.language.about().time_factor)
}

/// The CPU time of `program` on the test that takes it longest; or its first fault. `limit` is for a compiled language.
fn slowest_test(
    spec: &Spec<'_>,
    program: &Program,
    limit: Duration,
    patience: Duration,
) -> anyhow::Result<Result<Duration, Fault>> {
    let answer = Answer::of_program(program, &spec.problem)?;
    let limits = answer.limits(&judge_cases::Limits::new(Some(limit), spec.problem.limits.memory));
    let target = match Target::build(spec, &answer, Purpose::Timing, limits) {
        Err(Halt::Unloadable(fault)) if fault.verdict != Verdict::Error => return Ok(Err(fault)),
        built => built.map_err(Halt::into_error)?,
    };
    let engine = Engine::new(&target, None);
    let (mut runner, mut slowest) = (engine.runner(), Duration::ZERO);
    let mut cases = Vec::from_iter(&spec.problem.cases);
    cases.arrange_by_key(|case| Reverse(elements(&case.input)));
    for case in cases {
        if runner.executor.usage().cpu > patience {
            break;
        }
        // A contest starts a process for each test.
        runner.executor.restart();
        let before = runner.executor.usage().cpu;
        let evaluation =
            runner.next(&mut Feed::of([Candidate::of_case(case)], Timeout::Limit)).map_err(Halt::into_error)?;
        if let Some(flaw) = evaluation.and_then(|evaluation| evaluation.judgement.flaw()) {
            return Ok(Err(flaw.fault));
        }
        slowest = slowest.max(runner.executor.usage().cpu - before);
    }
    // The usage of a dialogue has the interactor's time too.
    Ok(Ok(if spec.interactor.is_some() { runner.executor.usage().slowest_call } else { slowest }))
}

/// The first of the package's input validators that admits its smallest tests when given no flags.
pub fn input_validator(
    host: &Host,
    problem: &Problem,
    copier: &Copier<'_>,
    notes: &mut Vec<String>,
) -> Option<Program> {
    let mut inputs = Vec::from_iter(problem.cases.iter().map(|case| &case.input));
    inputs.arrange_by_key(|input| elements(input));
    let try_out = |path: &Path| {
        let program = copier.copy(path)?;
        let built = JuryProgram::unless_function(problem, &program, "validate")?
            .context("it is no whole program")?
            .validator(host)?;
        let mut executor = built.executor(&host.sandbox);
        for input in inputs.iter().take(TESTS_FOR_A_VALIDATOR) {
            let outcome = executor.execute_one(input, built.limits.time).map_err(Halt::into_error)?;
            ensure!(outcome == Outcome::Returned(Value::Bool(true)), "it does not admit the package's own tests here");
        }
        Ok(program)
    };
    let mut paths = copier.input_validators();
    // Beside the one that reads the format there may be some that test a single property.
    paths.arrange_by_key(|path| !path.file_name().is_some_and(|name| name.to_string_lossy().contains("valid")));
    let mut chosen = None;
    for path in paths {
        let name = within(copier.root, &path).display();
        match chosen.is_none().then(|| try_out(&path)) {
            Some(Ok(program)) => chosen = Some(program),
            Some(Err(why)) => notes.push(format!("Left out {name}: {}", first_line(&why))),
            None => notes.push(format!("Left out {name}: a problem has one input validator.")),
        }
    }
    chosen
}

fn first_line(error: &anyhow::Error) -> String {
    format!("{:.300}.", format!("{error:#}").lines().next().unwrap_or_default())
}
