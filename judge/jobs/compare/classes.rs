//! Names how counted costs grow. Counts have no noise, so a fixed cost can be taken out by differences.

use judge_cases::Growth;
use judge_cases::sorting::Arrange;
use judge_generator::guide::Sample;

use super::growth::slope;

/// A size, and a cost.
type Point = (f64, f64);

/// The class is read from the sizes within this factor of the largest.
const WINDOW: f64 = 40.0;
/// A cost that rises by less than this share over them is constant; and so is one of fewer bytes.
const LEAST_RISE: f64 = 0.12;
const LEAST_BYTES: f64 = 240.0;
/// An open call may hold so much in boxed numbers. The depth then tells the class better than the bytes do.
const LOCALS_BYTES: f64 = 128.0;
/// Space that has not grown over sizes this far apart has stopped. A table grows at least that often.
const STALL: f64 = 9.0;

fn points(samples: &[Sample], cost: impl Fn(&Sample) -> f64) -> Vec<Point> {
    let mut points = Vec::from_iter(samples.iter().filter(|it| it.size >= 1.0).map(|it| (it.size, cost(it).max(0.0))));
    points.arrange_by(|a, b| a.0.total_cmp(&b.0));
    points.dedup_by(|a, b| a.0 == b.0);
    points
}

fn logs(points: &[Point]) -> Vec<Point> {
    points.iter().map(|(size, cost)| (size.ln(), cost.max(0.25).ln())).collect()
}

/// None if the samples are too few.
pub fn of_time(samples: &[Sample]) -> Option<Growth> {
    let points = points(samples, |it| it.work);
    let Trend { power, rise, largest } = Trend::of(&points)?;
    // What a factor of log n adds to the power, at these sizes.
    let of_log = 1.0 / (largest / 4.0).max(8.0).ln();
    Some(match power {
        _ if is_exponential(&points) => Growth::Exponential,
        _ if rise == 0.0 => Growth::Constant,
        ..0.28 => Growth::Logarithmic,
        ..0.74 => Growth::Root,
        _ if power < 1.0 + 0.3 * of_log && !adds_a_level_as_it_doubles(&points) => Growth::Linear,
        _ if power < 1.4_f64.max(1.0 + 1.3 * of_log) => Growth::Linearithmic,
        ..1.62 if largest >= 1000.0 => Growth::ThreeHalves,
        _ if power < 2.0 + 0.55 * of_log => Growth::Quadratic,
        ..2.42 => Growth::QuadraticLog,
        ..3.45 => Growth::Cubic,
        _ => Growth::Quartic,
    })
}

/// The same as one size grows alone. None if the cost rises and then stops, since another size then bounds it.
pub fn of_time_in_one_size(samples: &[Sample]) -> Option<Growth> {
    // Where two sizes are equal, a cost may stand out above those that follow.
    let stands_out = |at: usize| samples[at..].iter().any(|later| later.work < (1.0 - LEAST_RISE) * samples[at].work);
    let mut rising = Vec::from_iter((0..samples.len()).filter(|&it| !stands_out(it)).map(|it| samples[it]));
    rising.dedup_by_key(|it| it.size);
    let [first, second, .., last] = rising[..] else { return (samples.len() > 2).then_some(Growth::Constant) };
    if of_time(&rising)? == Growth::Constant {
        return (last.work < 2.0 * first.work).then_some(Growth::Constant);
    }
    let of_the_others = first.work - first.size * (second.work - first.work) / (second.size - first.size);
    let own = |it: &Sample| Sample { work: it.work - of_the_others.clamp(0.0, first.work), ..*it };
    of_time(&Vec::from_iter(rising.iter().map(own)))
}

/// That of the depth of calls, or of the `bytes` if they grow faster. A square root is a side, if the size `is_an_area`.
pub fn of_space(samples: &[Sample], bytes: fn(&Sample) -> f64, is_an_area: bool) -> Option<Growth> {
    let class = |points: Vec<Point>, least: f64| {
        // Tables grow in jumps, which differences would magnify. So the smallest input's cost is taken for the fixed one.
        let ((largest, highest), fixed) =
            (*points.get(2).and(points.last())?, points.iter().map(|it| it.1).fold(f64::MAX, f64::min));
        let beyond = Vec::from_iter(points.iter().map(|&(size, cost)| (size, cost - fixed + least / 4.0)));
        let within = |factor: f64| {
            &beyond[beyond.partition_point(|it| it.0 < (largest / factor).max(2.0)).min(beyond.len() - 3)..]
        };
        let has_stopped = within(STALL).iter().all(|it| it.1 >= (1.0 - LEAST_RISE / 2.0) * (highest - fixed));
        // A runtime allocates for itself when it first compiles a long loop.
        let is_a_lone_jump = points.len() > 6 && points.iter().rev().skip(1).all(|it| it.1 - fixed < least);
        Some(match slope(&logs(within(WINDOW))) {
            _ if highest - fixed <= least || has_stopped || is_a_lone_jump => Growth::Constant,
            _ if is_exponential(&points) => Growth::Exponential,
            ..0.36 if least > 1.0 => Growth::Constant,
            ..0.36 => Growth::Logarithmic,
            ..0.74 if is_an_area => Growth::Root,
            // A depth that starts to rise late looks steep for a while.
            ..0.74 if highest - fixed <= (4.0 * largest.log2()).min(largest / 16.0) => Growth::Logarithmic,
            ..1.65 => Growth::Linear,
            // So does a buffer that is taken only from some size on. A table holds at least a bit for every other cell.
            _ if highest - fixed < largest * largest / 16.0 => Growth::Linear,
            ..2.6 => Growth::Quadratic,
            _ => Growth::Cubic,
        })
    };
    let (depths, held) = (points(samples, |it| it.depth), points(samples, bytes));
    let rise = |points: &[Point]| Some(points.last()?.1 - points.first()?.1);
    if rise(&depths)? > 1.0 && rise(&held)? <= LOCALS_BYTES * rise(&depths)? {
        return class(depths, 1.0);
    }
    class(depths, 1.0).max(class(held, LEAST_BYTES))
}

/// The cost at `size`, which may lie beyond the samples.
pub fn cost_at(samples: &[Sample], cost: fn(&Sample) -> f64, size: f64) -> Option<f64> {
    let points = points(samples, |it| cost(it).max(1.0));
    let above = points.iter().position(|point| point.0 >= size).unwrap_or(points.len().checked_sub(1)?).max(1);
    let is_beyond = points.get(above)?.0 < size;
    let [(from, low), (to, high)] = [points[above.saturating_sub(1 + usize::from(is_beyond))], points[above]];
    let is_steep = is_beyond && is_exponential(&points);
    let steps = if is_steep { (size - to) / (to - from) } else { (size / to).ln() / (to / from).ln() };
    Some(high * (high / low).powf(steps))
}

/// The least that the last few samples each foretell, so that one jump among them does not decide.
pub fn least_cost_at(samples: &[Sample], cost: fn(&Sample) -> f64, size: f64) -> Option<f64> {
    let ends = samples.len().saturating_sub(3).max(3)..samples.len();
    let earlier = ends.filter(|_| samples.last().is_some_and(|last| last.size < size));
    let foretold = earlier.filter_map(|end| cost_at(&samples[..end], cost, size));
    Some(foretold.fold(cost_at(samples, cost, size)?, f64::min))
}

/// Whether the cost of an item rises about evenly with each doubling. A tree of 2^k leaves zigzags between those sizes.
fn adds_a_level_as_it_doubles(points: &[Point]) -> bool {
    let for_each_item = Vec::from_iter(points.iter().rev().step_by(2).take(5).map(|(size, cost)| cost / size));
    let rises = Vec::from_iter(for_each_item.windows(2).map(|pair| pair[0] - pair[1]));
    let least = rises.iter().fold(0.0, |most: f64, rise| most.max(rise / 3.0));
    rises.len() == 4 && rises.iter().all(|rise| *rise > least.max(0.02 * for_each_item[0]))
}

/// Whether the slope on logarithmic scales is steep and still rising.
fn is_exponential(points: &[Point]) -> bool {
    let slope = |a: Point, b: Point| (b.1.max(1.0) / a.1.max(1.0)).ln() / (b.0 / a.0).ln();
    let [.., first, second, last] = points[..] else { return false };
    let halfway = points.iter().rfind(|point| point.0 <= first.0 / 2.0).unwrap_or(&points[0]);
    let (top, lower) = (slope(first, last).min(1.3 * slope(second, last)), slope(*halfway, second));
    last.0 <= 600.0 && slope(first, second) > 1.0 && (top > 4.4 || top > 2.9 && top > 1.4 * lower && last.0 <= 40.0)
}

/// A cost as `a * size^power + b`.
struct Trend {
    /// Near zero for a logarithm.
    power: f64,
    /// From the smaller sizes to the larger; zero if that is too little to count, or has stopped.
    rise: f64,
    largest: f64,
}

impl Trend {
    /// From the mean costs of three groups of sizes. Their differences leave out `b`.
    fn of(points: &[Point]) -> Option<Trend> {
        let largest = points.last()?.0;
        let within = points.iter().filter(|(size, _)| *size >= (largest / WINDOW).max(largest.sqrt().min(4.0))).count();
        let each = (within / 3).max(1);
        let groups = Vec::from_iter(points[points.len().checked_sub(3 * each)?..].chunks(each));
        let means =
            |part: &dyn Fn(&Point) -> f64| [0, 1, 2].map(|it| groups[it].iter().map(part).sum::<f64>() / each as f64);
        let ([low, middle, high], sizes) = (means(&|point| point.1), means(&|point| point.0));
        let bend = |[low, middle, high]: [f64; 3]| (high - middle) / (middle - low);
        let is_flat = high - low <= LEAST_RISE * high && high - low < (sizes[2] - sizes[0]) / 4.0;
        let mut range = [-1.01, 6.0];
        for _ in 0..24 {
            let power = f64::midpoint(range[0], range[1]);
            range[usize::from(bend(means(&|point| point.0.powf(power))) > bend([low, middle, high]))] = power;
        }
        // Scatter spoils a small difference, and a cost cannot then be growing much faster than it seems to.
        let plain = (high / middle.max(1.0)).ln() / (sizes[2] / sizes[1]).ln();
        let is_steady = groups.concat().windows(2).all(|pair| pair[0].1 <= pair[1].1) && middle > low;
        let is_wide = sizes[2] >= 3.0 * sizes[0];
        let is_proportional = [(low, sizes[0]), (middle, sizes[1])]
            .iter()
            .all(|(cost, size)| (cost / size * sizes[2] / high - 1.0).abs() < LEAST_RISE / 2.0);
        // An input that lets the answer stop early makes a dip, which the peaks do not have.
        let peaks = [0, 1, 2].map(|it| groups[it].iter().map(|(size, cost)| cost / size).fold(0.0, f64::max));
        let has_even_peaks = each > 1 && peaks.iter().all(|peak| (peak / peaks[2] - 1.0).abs() < LEAST_RISE / 4.0);
        let power = match () {
            () if is_proportional || has_even_peaks => 1.0,
            () if is_steady && is_wide || middle > low && range[0] < plain + 0.1 => range[0],
            () => plain.min(slope(&logs(&groups.concat())) + 0.2),
        };
        let has_slowed = high - middle < LEAST_RISE / 2.0 * high;
        let has_stopped = power < -0.3 && has_slowed || high <= middle;
        Some(Trend { power, rise: if is_flat || has_stopped { 0.0 } else { high - low }, largest })
    }
}

#[cfg(test)]
mod tests {
    use Growth::*;

    use super::*;

    type Cost = fn(f64) -> f64;

    fn samples(most: f64, cost: Cost) -> Vec<Sample> {
        let sizes = (0..60).map(|half| 2f64.powf(f64::from(half) / 2.0).floor()).take_while(|size| *size <= most);
        sizes.map(|size| Sample { size, work: cost(size).round(), bytes: cost(size), ..Sample::default() }).collect()
    }

    #[test]
    fn each_class_is_told_despite_lower_terms() {
        let costs: [(Growth, f64, Cost); 15] = [
            (Constant, 4096.0, |_| 7.0),
            (Constant, 4096.0, |n| n.min(26.0)),
            (Logarithmic, 4096.0, |n| 3.0 + n.log2().floor()),
            (Root, 1e6, f64::sqrt),
            (Linear, 4096.0, |n| 40_000.0 + 3.0 * n),
            (Linear, 32.0, |n| 5.0 * n - 8.0),
            (Linearithmic, 4096.0, |n| n * n.log2() + 5.0 * n),
            (Linearithmic, 100.0, |n| n * n.log2() + n),
            (Linearithmic, 2048.0, |n| 2.0 * n * n.log2() + 20.0 * 2f64.powf(n.log2().ceil())),
            (Quadratic, 400.0, |n| n * (n - 1.0) / 2.0 + 10.0 * n),
            (Quadratic, 16.0, |n| n * n + 2.0 * n),
            (QuadraticLog, 256.0, |n| n * n * n.log2()),
            (Cubic, 64.0, |n| n * (n - 1.0) * (n - 2.0) / 6.0 + n * n),
            (Exponential, 23.0, |n| 1.6f64.powf(n)),
            (Exponential, 8.0, |n| n * 2f64.powf(n)),
        ];
        for (row, (due, most, cost)) in costs.into_iter().enumerate() {
            assert_eq!(of_time(&samples(most, cost)), Some(due), "row {row}");
        }
        assert_eq!(of_time(&samples(2.0, |n| n)), None);
    }

    fn counts(points: &[(u32, u32)]) -> Vec<Sample> {
        points
            .iter()
            .map(|&(size, work)| Sample { size: size.into(), work: work.into(), ..Sample::default() })
            .collect()
    }

    #[test]
    fn rounding_is_not_taken_for_growth() {
        let nearly_twice = [(3, 5), (4, 7), (5, 9), (8, 16), (11, 22), (16, 31), (22, 42), (32, 64), (50, 100)];
        assert_eq!(of_time(&counts(&nearly_twice)), Some(Linear));
        assert_eq!(of_time(&counts(&[(45, 17), (64, 23), (90, 33)])), Some(Linear));
    }

    #[test]
    fn one_size_is_told_from_the_cost_of_the_others() {
        let class = |most, cost| of_time_in_one_size(&samples(most, cost));
        assert_eq!(class(12.0, |k| 900.0 + 300.0 * k), Some(Linear));
        assert_eq!(class(4096.0, |n| if n == 256.0 { 14_000.0 } else { 512.0 + 2.0 * n }), Some(Linear));
        assert_eq!(class(32.0, |k| 256.0 * (3.0 + 2.0 * k.log2())), Some(Logarithmic));
        assert_eq!(class(32.0, |k| 512.0 - k), Some(Constant));
        assert_eq!(class(4096.0, |k| 256.0 * k.min(32.0)), None);
    }

    #[test]
    fn one_jump_does_not_decide_a_forecast() {
        let jumps = counts(&[(32, 117), (45, 130), (64, 153), (90, 221), (128, 240), (181, 693), (256, 907)]);
        assert!(least_cost_at(&jumps, |it| it.work, 25_600.0).unwrap() < 907.0 * 100.0);
        let square = least_cost_at(&samples(400.0, |n| n * n), |it| it.work, 1e5).unwrap();
        assert!((square / 1e10 - 1.0).abs() < 0.01);
    }

    #[test]
    fn a_table_that_doubles_is_linear() {
        let class = |cost| of_space(&samples(3000.0, cost), |it| it.bytes, false);
        assert_eq!(class(|n| 200.0 + 16.0 * 4f64.powf(n.log(4.0).ceil())), Some(Linear));
        assert_eq!(class(|n| if n > 256.0 { 180.0 } else { 80.0 }), Some(Constant));
        assert_eq!(class(|n| if n > 512.0 { 850.0 + 4.0 * n } else { 850.0 }), Some(Linear));
        assert_eq!(class(|n| if n > 2800.0 { 8900.0 } else { 64.0 }), Some(Constant));
        assert_eq!(class(|n| 8.0 * n * n + 56.0 * n), Some(Quadratic));
    }

    #[test]
    fn numbers_in_open_calls_are_not_taken_for_a_buffer() {
        let with_depth = |it: Sample| Sample { depth: 1.0 + it.size.log2().floor(), ..it };
        let class =
            |cost| of_space(&Vec::from_iter(samples(4096.0, cost).into_iter().map(with_depth)), |it| it.bytes, false);
        assert_eq!(class(|n| 400.0 + 180.0 * (n / 256.0).log2().max(0.0)), Some(Logarithmic));
        assert_eq!(class(|n| 400.0 + 8.0 * n), Some(Linear));
    }

    #[test]
    fn early_stops_do_not_bend_a_line() {
        assert_eq!(of_time(&samples(5800.0, |n| if n % 2.0 == 1.0 || n == 256.0 { n } else { 2.0 * n })), Some(Linear));
    }

    #[test]
    fn a_depth_that_rises_late_is_logarithmic() {
        let depths = [4, 4, 4, 4, 4, 5, 9, 9, 12, 14, 16, 18, 25].map(f64::from).into_iter().zip(0..);
        let sample = |(depth, power)| Sample { size: 2f64.powi(power), depth, ..Sample::default() };
        assert_eq!(of_space(&Vec::from_iter(depths.map(sample)), |it| it.bytes, false), Some(Logarithmic));
    }

    #[test]
    fn a_cost_is_continued_by_its_own_law() {
        let at = |most, cost, size| cost_at(&samples(most, cost), |it| it.work, size).unwrap();
        assert!((at(400.0, |n| n * n, 1e5) / 1e10 - 1.0).abs() < 0.01);
        assert!((at(16.0, |n| 2f64.powf(n), 40.0).log2() - 40.0).abs() < 0.01);
    }
}
