mod fake;

use std::time::Duration;

use judge_cases::{Value, Verdict};

use self::fake::{Act, Call, Fake, HANGS, LIMIT};
use super::source::{Mix, Ordered};
use super::*;
use crate::policy::{SHRINK_TIME, SHRINK_WALL_TIME};
use crate::run::fault::{Cause, Fault, Halt};

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn numbers(numbers: impl IntoIterator<Item = i64>) -> impl Iterator<Item = Candidate> {
    numbers.into_iter().map(|n| Candidate::generated(vec![Value::Int(n)]))
}

fn wrong_if(is_wrong: impl Fn(&Call) -> bool + Sync + 'static) -> Fake {
    Fake::new(move |call| Act::Returns(if is_wrong(call) { -1 } else { call.n }))
}

/// The confirmed failure among `inputs`, and the tally of the rest.
fn search(fake: &Fake, inputs: &[i64]) -> Result<(Option<Finding>, Tally), Halt> {
    let engine = fake.engine();
    let mut runner = engine.runner();
    let found = runner.first_failure(&mut Feed::of(numbers(inputs.to_vec()), Timeout::Adaptive), |_, _| true)?;
    Ok((found, runner.tally))
}

fn failure(fake: &Fake, inputs: &[i64]) -> Finding {
    search(fake, inputs).unwrap().0.unwrap()
}

fn passes(fake: &Fake, inputs: &[i64]) -> bool {
    matches!(search(fake, inputs), Ok((None, tally)) if tally.passed == inputs.len() as u64)
}

fn smallest(fake: &Fake, start: i64) -> (i64, Verdict) {
    let (found, engine) = (failure(fake, &[start]), fake.engine());
    summary(&engine.smallest(found, &mut engine.runner()).unwrap())
}

fn summary(finding: &Finding) -> (i64, Verdict) {
    (finding.candidate.input[0].as_int().unwrap(), finding.flaw.fault.verdict)
}

/// The inputs that `mix` gives within `budget`, and whether the last batch was finished.
fn drain(fake: &Fake, mix: Mix<'_>, budget: Budget) -> (Vec<i64>, bool) {
    let engine = fake.engine();
    let (mut runner, mut feed) = (engine.runner(), Feed::new(mix, budget, Timeout::Limit));
    let evaluations = std::iter::from_fn(|| runner.next(&mut feed).unwrap());
    (evaluations.map(|it| it.candidate.input[0].as_int().unwrap()).collect(), feed.is_between_batches())
}

fn calls(fake: &Fake) -> Vec<Call> {
    fake.calls.lock().unwrap().clone()
}

mod judging {
    use super::*;

    #[test]
    fn an_invalid_input_is_not_run_and_an_unknown_output_is_not_wrong() {
        let mut fake = wrong_if(|call| call.n > 1);
        fake.reference = |n| (n != 2).then_some((n != 3).then_some(n));
        let (found, tally) = search(&fake, &[1, 2, 3, 2, 0]).unwrap();
        assert!(found.is_none());
        assert_eq!((tally.passed, tally.unchecked), (3, 1));
        assert_eq!(calls(&fake).iter().map(|call| call.n).collect::<Vec<_>>(), [1, 3, 0]);
    }

    #[test]
    fn a_crash_costs_no_later_candidate_its_turn() {
        let crash = |call: &Call| match call.n % 3 {
            0 => Act::Dies(Fault::new(Verdict::RuntimeError, "")),
            _ => Act::Returns(call.n),
        };
        assert_eq!(drain(&Fake::new(crash), Mix::of(numbers(0..50)), Budget::UNLIMITED).0, Vec::from_iter(0..50));
    }
}

mod confirming {
    use super::*;

    #[test]
    fn a_failure_is_run_again_as_the_first_call_of_a_process() {
        let fake = wrong_if(|call| call.n == 7);
        let found = failure(&fake, &[1, 2, 7, 8]);
        assert_eq!((summary(&found), found.fails_alone()), ((7, Verdict::WrongAnswer), true));
        let last = calls(&fake).pop().unwrap();
        assert_eq!((last.n, last.earlier, last.timeout), (7, vec![], LIMIT));
    }

    #[test]
    fn one_that_needs_earlier_calls_comes_with_only_those() {
        let fake = wrong_if(|call| call.n == 40 && call.earlier.contains(&3) && call.earlier.contains(&31));
        assert_eq!(failure(&fake, &Vec::from_iter(0..60)).after, [[Value::Int(3)], [Value::Int(31)]]);
    }

    #[test]
    fn a_wrong_output_counts_even_if_it_never_comes_again() {
        let found = failure(&wrong_if(|call| call.number == 2), &[5, 6, 7]);
        assert_eq!((summary(&found), found.is_erratic), ((7, Verdict::WrongAnswer), true));
    }

    #[test]
    fn a_kill_or_a_limit_that_never_comes_again_does_not() {
        let killed = Fault { cause: Cause::Killed, ..Fault::new(Verdict::RuntimeError, "") };
        for fault in [killed, Fault::new(Verdict::MemoryLimit, ""), Fault::new(Verdict::TimeLimit, "")] {
            let once =
                move |call: &Call| if call.number == 2 { Act::Dies(fault.clone()) } else { Act::Returns(call.n) };
            assert!(passes(&Fake::new(once), &[5, 6, 7, 8]));
        }
    }

    #[test]
    fn the_answer_is_not_blamed_for_an_expected_output_that_does_not_come_again() {
        for afresh in [|_| Some(Value::Int(-1)), |_| None] {
            let mut fake = wrong_if(|_| true);
            fake.afresh = afresh;
            assert!(matches!(search(&fake, &[5]), Err(Halt::Undecided(_))));
        }
    }

    #[test]
    fn limits_are_judged_without_sanitizers_and_crashes_with_them() {
        let sanitized = |act: fn() -> Act| {
            let mut fake = Fake::new(move |call| if call.is_sanitized { act() } else { Act::Returns(call.n) });
            fake.has_sanitizers = true;
            fake
        };
        assert!(passes(&sanitized(|| Act::Works(LIMIT * 2)), &[5, 6]));
        assert!(passes(&sanitized(|| Act::Dies(Fault::new(Verdict::MemoryLimit, ""))), &[5, 6]));
        let overflows = sanitized(|| Act::Dies(Fault::new(Verdict::RuntimeError, "")));
        assert_eq!(summary(&failure(&overflows, &[5, 6])), (5, Verdict::RuntimeError));
    }
}

mod hangs {
    use super::*;

    #[test]
    fn a_hang_is_shrunk_first_and_uses_the_whole_limit_once() {
        let fake = Fake::new(|call| if call.n >= 300 { HANGS } else { Act::Returns(call.n) });
        assert_eq!(summary(&failure(&fake, &[1, 900])), (300, Verdict::TimeLimit));
        let whole: Vec<i64> = calls(&fake).iter().filter(|call| call.timeout == LIMIT).map(|call| call.n).collect();
        assert_eq!(whole, [300]);
    }

    #[test]
    fn a_slow_answer_passes_and_is_never_cut_short_again() {
        let fake = Fake::new(|call| if call.n >= 300 { Act::Works(LIMIT / 2) } else { Act::Returns(call.n) });
        assert!(passes(&fake, &[1, 900, 901, 902]));
        let later: Vec<Duration> = calls(&fake).iter().filter(|call| call.n > 900).map(|call| call.timeout).collect();
        assert_eq!(later, [LIMIT, LIMIT]);
    }

    #[test]
    fn a_hang_that_shrinks_to_a_merely_slow_input_is_still_found() {
        let fake = Fake::new(|call| match call.n {
            900 => HANGS,
            300.. => Act::Works(LIMIT / 2),
            n => Act::Returns(n),
        });
        assert_eq!(summary(&failure(&fake, &[1, 900])), (900, Verdict::TimeLimit));
    }

    #[test]
    fn the_timeout_grows_once_the_answer_has_not_been_fast() {
        let fake = Fake::new(|_| Act::Works(millis(50)));
        assert!(passes(&fake, &Vec::from_iter(0..20)));
        assert_eq!([calls(&fake)[0].timeout, calls(&fake)[19].timeout], [LIMIT / 10, LIMIT / 3]);
    }
}

mod shrinking {
    use super::*;

    #[test]
    fn it_reaches_the_least_failing_input() {
        assert_eq!(smallest(&wrong_if(|call| call.n >= 137), 900), (137, Verdict::WrongAnswer));
    }

    #[test]
    fn a_smaller_failure_that_no_step_leads_to_is_found_in_order() {
        assert_eq!(smallest(&wrong_if(|call| call.n >= 700 || call.n == 211), 900).0, 211);
    }

    #[test]
    fn it_never_ends_on_an_invalid_input() {
        let mut fake = wrong_if(|call| call.n >= 100);
        fake.reference = |n| (n % 2 == 1).then_some(Some(n));
        assert_eq!(smallest(&fake, 901).0, 101);
    }

    #[test]
    fn an_input_that_fails_only_after_others_is_not_the_result() {
        let fake = wrong_if(|call| call.n == 900 || !call.earlier.is_empty());
        assert_eq!(smallest(&fake, 900).0, 900);
    }

    #[test]
    fn a_slow_input_does_not_stand_in_for_a_wrong_one() {
        let fake = Fake::new(|call| match call.n {
            0 => Act::Works(LIMIT / 4),
            500.. => Act::Returns(-1),
            n => Act::Returns(n),
        });
        assert_eq!(smallest(&fake, 900), (500, Verdict::WrongAnswer));
    }

    #[test]
    fn under_the_whole_limit_it_stops_at_the_first_hang() {
        let fake = Fake::new(|call| if call.n == 900 { Act::Returns(-1) } else { HANGS });
        let (found, engine) = (failure(&fake, &[900]), fake.engine());
        let shrunk = engine.shrunk(found, &mut engine.runner(), Timeout::Limit, Budget::UNLIMITED).unwrap();
        assert_eq!((summary(&shrunk), fake.now().as_secs()), ((900, Verdict::WrongAnswer), LIMIT.as_secs()));
    }

    #[test]
    fn it_stops_when_its_time_is_spent() {
        let (working, sleeping) = (|| Act::Works(millis(90)), || Act::Sleeps(millis(90)));
        for (slow, budget) in [(working as fn() -> Act, SHRINK_TIME), (sleeping, SHRINK_WALL_TIME)] {
            let fake = Fake::new(move |call| if call.n == 900 { Act::Returns(-1) } else { slow() });
            assert_eq!(smallest(&fake, 900).0, 900);
            assert!(budget <= fake.now() && fake.now() < budget * 3, "{:?}", fake.now());
        }
    }
}

mod budgets {
    use super::*;

    #[test]
    fn cpu_time_ends_a_feed_even_within_a_batch() {
        let fake = Fake::new(|_| Act::Works(millis(100)));
        assert_eq!(
            drain(&fake, Mix::of(numbers(0..)), Budget::time(millis(250), Duration::MAX)),
            (vec![0, 1, 2], false)
        );
    }

    #[test]
    fn the_clock_ends_it_for_an_answer_that_sleeps() {
        let fake = Fake::new(|_| Act::Sleeps(millis(100)));
        assert_eq!(drain(&fake, Mix::of(numbers(0..)), Budget::time(millis(1), millis(1450))).0.len(), 15);
    }

    #[test]
    fn a_count_of_batches_ends_it_at_the_same_input_at_any_speed() {
        for cost in [0, 900] {
            let mix = Mix::by_turns(2).with(1, numbers(0..)).with(2, numbers(100..));
            let (inputs, _) =
                drain(&Fake::new(move |_| Act::Works(millis(cost))), mix, Budget { batches: 4, ..Budget::UNLIMITED });
            assert_eq!(inputs, [0, 1, 100, 101, 102, 103, 2, 3]);
        }
    }

    #[test]
    fn batches_grow_by_steps_to_what_their_cases_cost_or_to_what_can_be_streamed() {
        let in_four_batches = |microseconds| {
            let fake = Fake::new(move |_| Act::Works(Duration::from_micros(microseconds)));
            drain(&fake, Mix::of(numbers(0..)), Budget { batches: 4, ..Budget::UNLIMITED }).0.len()
        };
        assert_eq!([20, 400, 2000].map(in_four_batches), [8 + 32 + 128 + 200, 8 + 3 * 24, 8 + 3 * 2]);
    }

    #[test]
    fn sources_share_the_time_and_not_the_cases() {
        let fake = Fake::new(|call| Act::Works(millis(if call.n == 1 { 1 } else { 4 })));
        let mix = Mix::by_time().with(1, numbers(std::iter::repeat(1))).with(2, numbers(std::iter::repeat(4)));
        let (inputs, _) = drain(&fake, mix, Budget::time(millis(1200), Duration::MAX));
        let cheap = inputs.iter().filter(|n| **n == 1).count();
        assert!((390..410).contains(&cheap) && (195..205).contains(&(inputs.len() - cheap)), "{cheap}");
    }

    #[test]
    fn a_domain_gets_all_the_time_only_if_it_can_be_finished() {
        let samples_within = |budget| {
            let fake = Fake::new(|_| Act::Works(millis(1)));
            let mut ordered = Ordered::new(fake.engine().space.unwrap().enumerate(), 0);
            ordered.domain = Some(1001);
            let mix = Mix::by_time().with(1, ordered).with(2, numbers(std::iter::repeat(-1)));
            let (inputs, _) = drain(&fake, mix, Budget::time(millis(budget), Duration::MAX));
            (inputs.iter().filter(|n| **n < 0).count(), inputs.len())
        };
        assert_eq!(samples_within(1100), (0, 1001));
        assert!((590..610).contains(&samples_within(900).0));
    }
}
