//! The unbiased estimate of pass@k.

use std::collections::BTreeMap;

/// The values of k that evaluations commonly report.
pub const KS: [u64; 3] = [1, 10, 100];

/// Each estimate that can be made, by its name. The names sort as their numbers do.
pub type Estimates = BTreeMap<String, f64>;

pub fn name(k: u64) -> String {
    format!("pass@{k}")
}

/// The estimates for a task that has so many `samples`.
pub fn of_task(samples: u64, passed: u64) -> Estimates {
    KS.into_iter().filter(|k| *k <= samples).map(|k| (name(k), pass_at(k, samples, passed))).collect()
}

/// The mean over `tasks`, for each k that all of them allow.
pub fn mean(tasks: &[&Estimates]) -> Estimates {
    let mean = |name: String| {
        let sum: Option<f64> = tasks.iter().map(|task| task.get(&name)).sum();
        Some((name, sum? / tasks.len() as f64))
    };
    KS.into_iter().filter(|_| !tasks.is_empty()).map(name).filter_map(mean).collect()
}

/// The chance that `k` samples, drawn without replacement, include one that passed: 1 - C(n - c, k) / C(n, k).
fn pass_at(k: u64, samples: u64, passed: u64) -> f64 {
    // The sum over the draw that is the first to pass. Unlike the difference, it gives c / n to the last digit.
    let (mut chance, mut all_failed) = (0.0, 1.0);
    for left in (samples - k + 1..=samples).rev() {
        if left <= passed {
            return 1.0;
        }
        chance += all_failed * passed as f64 / left as f64;
        all_failed *= (left - passed) as f64 / left as f64;
    }
    f64::min(chance, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_is_the_share_of_subsets_with_a_pass() {
        for (samples, passed) in (1..=10).flat_map(|samples| (0..=samples).map(move |passed| (samples, passed))) {
            for k in 1..=samples {
                let subsets = || (0..1u64 << samples).filter(|subset| u64::from(subset.count_ones()) == k);
                let share = subsets().filter(|it| it % (1 << passed) != 0).count() as f64 / subsets().count() as f64;
                assert!((pass_at(k, samples, passed) - share).abs() < 1e-12, "{k} of {passed}/{samples}");
            }
        }
        assert_eq!([pass_at(1, 10, 3), pass_at(100, 10_000, 0)], [0.3, 0.0]);
    }

    #[test]
    fn the_mean_needs_enough_samples_of_every_task() {
        assert_eq!(mean(&[&of_task(10, 5), &of_task(2, 0)]), Estimates::from([(name(1), 0.25)]));
        assert!(mean(&[]).is_empty());
    }
}
