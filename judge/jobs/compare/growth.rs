//! Names how time grows with size, for an answer whose steps cannot be counted.

use judge_cases::Growth;

/// The time of a call at one size.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub size: f64,
    pub seconds: f64,
    /// Whether its batch lasted long enough for the time to be the calls' and not the clock's or the cache's.
    pub is_resolved: bool,
}

const FEWEST: usize = 3;
const COLD_MEMORY_SECONDS: f64 = 700e-9;
/// Neither the clock nor cold memory makes a call this many times slower.
const BEYOND_COLD_MEMORY: f64 = 30.0;

/// The class that `samples`, in order of size, follow, and their exponent.
pub fn fit(samples: &[Sample]) -> (Option<Growth>, Option<f64>) {
    let quickest = samples.iter().map(|sample| sample.seconds).fold(f64::INFINITY, f64::min);
    let has_grown =
        samples.last().is_some_and(|last| last.seconds > COLD_MEMORY_SECONDS.max(BEYOND_COLD_MEMORY * quickest));
    let is_trusted = |sample: &&Sample| sample.is_resolved || has_grown;
    let logs: Vec<(f64, f64)> =
        samples.iter().filter(is_trusted).map(|s| (s.size.max(1.0).ln(), s.seconds.ln())).collect();
    // Calls on the largest inputs that are too quick to time cannot be reading them.
    let is_instant = samples.len() >= FEWEST && samples.last().is_some_and(|last| !is_trusted(&last));
    if logs.len() < FEWEST {
        return (is_instant.then_some(Growth::Constant), None);
    }
    // Fixed costs hide the growth at small sizes.
    let upper = &logs[(logs.len() / 2).min(logs.len() - FEWEST)..];
    let (exponent, top) = (slope(upper), slope(&logs[logs.len() - FEWEST..]));
    let last = slope(&logs[logs.len() - 2..]);
    // Large arguments are read from further away, which slows even a call that looks at one item.
    let (first, highest) = (logs[0].1.exp(), logs[logs.len() - 1].1.exp());
    let is_cold_memory = is_instant && highest < (first + COLD_MEMORY_SECONDS).min(5.0 * first);
    let growth = match exponent {
        _ if last > 4.0 && last > 1.2 * exponent => Growth::Exponential,
        _ if is_cold_memory => Growth::Constant,
        ..0.45 if is_logarithmic(&logs) => Growth::Logarithmic,
        ..0.2 => Growth::Constant,
        1.07..1.45 if has_steadily_rising_cost_per_element(&logs) => Growth::Linearithmic,
        // Lower terms still hold it back, and it has passed what n^1.5 could ever reach.
        1.53..1.6 if slope(&logs[..FEWEST]) < exponent - 0.25 => Growth::Quadratic,
        _ => match power(exponent) {
            Some(growth) if power(top).is_none_or(|at_top| at_top == growth) => growth,
            None => return (power(top), Some(top)),
            Some(_) => return (None, Some(exponent)),
        },
    };
    (Some(growth), Some(exponent).filter(|exponent| exponent.is_finite()))
}

fn power(exponent: f64) -> Option<Growth> {
    match exponent {
        0.75..1.35 => Some(Growth::Linear),
        1.6..2.4 => Some(Growth::Quadratic),
        2.6..3.5 => Some(Growth::Cubic),
        _ => None,
    }
}

/// The least-squares slope of the second coordinate against the first.
pub fn slope(points: &[(f64, f64)]) -> f64 {
    let mean = |part: fn(&(f64, f64)) -> f64| points.iter().map(part).sum::<f64>() / points.len() as f64;
    let (x, y) = (mean(|point| point.0), mean(|point| point.1));
    points.iter().map(|p| (p.0 - x) * (p.1 - y)).sum::<f64>() / points.iter().map(|p| (p.0 - x).powi(2)).sum::<f64>()
}

/// Whether time rises markedly, and about as fast against log n in each half. One step, at a cache's size, does not.
fn is_logarithmic(logs: &[(f64, f64)]) -> bool {
    let times: Vec<(f64, f64)> = logs.iter().map(|(size, time)| (*size, time.exp())).collect();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    let [lower, upper] = [&times[..=middle], &times[middle..]].map(slope);
    times[last].1 > 1.6 * times[0].1 && lower > 0.0 && (0.35..3.0).contains(&(upper / lower))
}

/// Whether time over size rises at nearly every step of the larger sizes. Caches raise it too, but in jumps.
fn has_steadily_rising_cost_per_element(logs: &[(f64, f64)]) -> bool {
    let steps = &logs[logs.len().saturating_sub(5)..];
    steps.len() == 5 && steps.windows(2).all(|step| slope(step) > 1.04)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(sizes: impl Iterator<Item = f64>, nanoseconds: fn(f64) -> f64) -> Option<Growth> {
        let wobble = [1.0, 1.02, 0.99, 1.01].into_iter().cycle();
        let samples = sizes.zip(wobble).map(|(size, wobble)| Sample {
            size,
            seconds: nanoseconds(size) * wobble * 1e-9,
            is_resolved: true,
        });
        fit(&samples.collect::<Vec<_>>()).0
    }

    #[test]
    fn each_class_is_told_despite_a_fixed_cost() {
        let sizes = || (2..11).map(|power| 3f64.powi(power));
        let classes = [
            (Growth::Constant, (|_| 80.0) as fn(f64) -> f64),
            (Growth::Constant, |n| if n < 256.0 { 80.0 } else { 110.0 }),
            (Growth::Logarithmic, |n| 20.0 + 30.0 * n.ln()),
            (Growth::Linear, |n| 500.0 + n),
            (Growth::Linear, |n| if n < 5000.0 { n } else { 1.6 * n }),
            (Growth::Linearithmic, |n| 50.0 + n * n.ln()),
            (Growth::Quadratic, |n| 500.0 + n * n),
            (Growth::Quadratic, |n| n * (n + 5000.0)),
            (Growth::Cubic, |n| n * n * n),
        ];
        for (position, (due, time)) in classes.into_iter().enumerate() {
            assert_eq!(class(sizes(), time), Some(due), "row {position}");
        }
        assert_eq!([class(sizes(), f64::sqrt), class(sizes(), |n| n * n.sqrt())], [None; 2]);
        assert_eq!(
            class([2.0, 3.0, 5.0, 8.0, 12.0, 19.0, 30.0].into_iter(), |n| 1.6f64.powf(n)),
            Some(Growth::Exponential)
        );
    }

    #[test]
    fn cold_memory_is_not_growth() {
        let times = [(16.0, 235e-9), (80.0, 354e-9), (400.0, 501e-9), (894.0, 591e-9), (10_000.0, 874e-9)];
        let samples = times.map(|(size, seconds)| Sample { size, seconds, is_resolved: size < 1000.0 });
        assert_eq!(fit(&samples).0, Some(Growth::Constant));
    }

    #[test]
    fn a_vectorised_loop_grows_though_its_batches_are_short() {
        let times = [(16.0, 42e-9), (80.0, 35e-9), (400.0, 123e-9), (2000.0, 480e-9), (10_000.0, 2047e-9)];
        let samples = times.map(|(size, seconds)| Sample { size, seconds, is_resolved: size < 1000.0 });
        assert_eq!(fit(&samples).0, Some(Growth::Linear));
    }

    #[test]
    fn two_sizes_say_nothing() {
        assert_eq!(class([10.0, 100.0].into_iter(), |n| n), None);
    }
}
