//! A first look at a contestant, before it is timed.

use std::time::Duration;

use super::measure::{INPUTS_PER_SIZE, Step, Timed, Timings};

/// Climbs the sizes once, to find how far the contestant gets, its memory, and whether it remembers results.
pub fn first_pass(contestant: &mut impl Timed, steps: usize, longest: f64) -> anyhow::Result<Timings> {
    let mut timings = Timings { steps: (0..steps).map(|_| None).collect(), ..Timings::default() };
    let limit = Duration::from_secs_f64(longest * 3.0) + crate::policy::FIRST_CALL_MARGIN;
    let mut remembered = Vec::new();
    for step in (0..steps).filter(|step| contestant.takes(*step)).collect::<Vec<_>>() {
        let mut times = Vec::new();
        for input in [0, 0, 0].into_iter().chain(1..INPUTS_PER_SIZE) {
            match contestant.time(step, input, 1, limit)? {
                Ok(seconds) => times.push(seconds),
                Err(why) => return Ok(timings.stopping(step, why, &remembered)),
            }
            if times.len() > 1 && times.iter().all(|seconds| *seconds > 3.0 * longest) {
                break;
            }
        }
        let repeated = times[1..].iter().take(2).copied().fold(f64::INFINITY, f64::min);
        let is_remembered = is_remembered(times[0], repeated);
        let others = times.iter().skip(3);
        let estimate = (repeated + others.clone().sum::<f64>()) / (1 + others.count()) as f64;
        // A single slow first call may be the runtime starting up.
        let is_cached = is_remembered && remembered.last() == Some(&true);
        if estimate.max(if is_cached { times[0] } else { 0.0 }) > longest {
            let why = format!(
                "a call takes {}, more than the budget allows",
                crate::report::units::seconds(estimate.max(times[0]))
            );
            return Ok(timings.stopping(step, why, &remembered));
        }
        remembered.push(is_remembered);
        timings.steps[step] = Some(Step::new(estimate, contestant.peak_bytes()));
    }
    Ok(Timings { is_cold: remembered.ends_with(&[true, true]), ..timings })
}

impl Timings {
    fn stopping(self, step: usize, why: String, remembered: &[bool]) -> Timings {
        Timings { stopped: Some((step, why)), is_cold: remembered.ends_with(&[true, true]), ..self }
    }
}

/// Whether a call that took `first` and then `repeated` was looked up. A compiling runtime speeds up more gently.
fn is_remembered(first: f64, repeated: f64) -> bool {
    first > 10e-6 && first > repeated * if repeated < 20e-6 { 12.0 } else { 100.0 }
}
