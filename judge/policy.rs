//! Every budget, share and timeout that decides how hard the judge tries, each with its reason.
//!
//! Times are CPU time unless they say otherwise. Sizes count elements: list items and characters.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use judge_generator::guide::Technique;

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

// Limits

/// What contest judges commonly give a compiled program for one case.
pub const TIME_LIMIT: Duration = seconds(2);
pub const MEMORY_LIMIT: u64 = 512 << 20;
/// The most that one case may print, and return: far beyond any right answer, and still quick to read.
pub const MOST_PRINTED: usize = 32 << 20;
pub const MOST_RETURNED: usize = 64 << 20;
/// Added to the time limit while an answer loads, since its runtime starts in that time too.
pub const LOADING_TIME: Duration = seconds(2);
/// For each process of a compiler: far beyond any real answer, yet it ends a runaway template.
pub const COMPILE_TIME: Duration = seconds(30);
/// Only a stuck compiler takes this long by the clock, even on a busy machine.
pub const COMPILE_WALL_TIME: Duration = seconds(600);

/// Whether a case that has `used` so little CPU time in all that it `waited` is blocked. The margins are for a busy machine.
pub fn looks_blocked(used: Duration, waited: Duration, time_limit: Duration) -> bool {
    waited > 2 * time_limit + millis(500) && used < waited / 20
}

// Timeouts of a first run. A case that reaches one is run again, alone, under the whole limit.

/// Below this, a pause of the runtime or of the machine would look like a hang.
pub const SHORTEST_TIMEOUT: Duration = millis(100);
/// The limit is divided by this, so that a slow answer does not cost two whole limits.
pub const TIMEOUT_DIVISOR: u32 = 3;
/// And by this for a small input while the answer has been fast, since it has then most likely hung.
pub const HANG_TIMEOUT_DIVISOR: u32 = 10;
/// A streamed case that takes longer is run again stepwise, where it is known which case the time belongs to.
pub const STREAMED_TIMEOUT: Duration = millis(200);

/// An answer is fast while no call has taken this long, which is well short of the timeout for a hang.
pub fn fast_call(time_limit: Duration) -> Duration {
    (time_limit / 200).max(SHORTEST_TIMEOUT / 4)
}

/// A passing call that takes longer gets a note, since a slower judge may refuse it.
pub fn notable_call(time_limit: Duration) -> Duration {
    time_limit / 3
}

// Finding the problem

/// Time for a runtime's first call, which may still be loading code. An answer to another problem may well hang.
pub const TRIAL_TIMEOUT: Duration = millis(400);
/// The share of a problem's written cases that an answer must pass to be taken for one of its own, where its name or its
/// parameters leave a doubt; and where they suggest another problem. A right answer to another one passes few.
pub const PASSED_IF_ALIKE: f64 = 0.5;
pub const PASSED_IF_UNLIKE: f64 = 0.8;

// Batches

/// Long enough to hide the round trip to a worker, and short enough to share the work evenly.
pub const BATCH_TIME: Duration = millis(4);
/// The same by the clock, so that a wall budget is looked at often even if the answer sleeps.
pub const BATCH_WALL_TIME: Duration = millis(100);
/// A batch that takes longer has met an input that is far slower than those before it.
pub const SLOW_BATCH_TIME: Duration = millis(150);
/// Batches start small and grow by steps, since most wrong answers fail early and a few cases say little of the cost.
pub const FIRST_BATCH: usize = 8;
pub const BATCH_GROWTH: usize = 4;
/// These two bound the memory of a batch.
pub const LARGEST_BATCH: usize = 2048;
pub const BATCH_ELEMENTS: usize = 50_000;
/// A larger input is sent by itself, and is never taken for a hang, since it may well be slow.
pub const LARGE_INPUT: usize = 1000;
/// A worker is replaced once it has been sent this many bytes, so that its history stays small enough to replay.
pub const WORKER_HISTORY_BYTES: usize = 6 << 20;
/// Fewer cases do not repay the second run that a crash among streamed ones needs.
pub const FEWEST_STREAMED: usize = 24;

// The reference

/// For a generated input. A brute force that needs more is not asked about inputs of that size again.
pub const REFERENCE_TIMEOUT: Duration = seconds(2);
/// The same where nothing bounds the inputs, so that many may be absurd; and for `SHORT_INPUTS`, on which only an
/// exponential search is slow, and would use the budget up on a handful of them.
pub const SHORT_REFERENCE_TIMEOUT: Duration = millis(400);
pub const SHORT_INPUTS: Range<usize> = 8..200;
/// The same for a trivial input where a result is promised, since a search for one that is not there may never end.
pub const HUNG_REFERENCE_TIMEOUT: Duration = millis(100);
/// Beyond this ratio, the inputs that a validator lets through are mostly tiny, or copies of the examples.
pub const MOST_INVALID_PER_VALID: u64 = 4;
/// So many samples, less the large ones, show how the reference takes a broken promise. They cost about 0.1 s.
pub const CALIBRATION_DRAWS: u64 = 600;
pub const LARGEST_CALIBRATED: usize = 40;
/// A way to look for ties is tried on so many of them. Small samples tie often, so it need hold only on this share if
/// it holds on every example, and else on the greater one.
pub const TIE_CALIBRATIONS: usize = 80;
pub const SOUND_PROBE_SHARE: f64 = 0.05;
pub const SOUND_PROBE_SHARE_ALONE: f64 = 0.7;
/// Each shuffle finds a tie at least half the time, and the first, a reversal, nearly always. A short list is what gets
/// reported, and is cheap, so it has as many shuffles as it may have items.
pub const SHUFFLES: usize = 6;
pub const SHORT_LIST_SHUFFLES: usize = 24;
/// The rounds in which a random reference is asked about an input of at most this size, until it gives a call the
/// answer's result. If it gave each of its own so often by then, one that is as likely is missed once in 10^8 times.
pub const RANDOM_RUNS: [usize; 3] = [16, 200, 2000];
pub const LARGEST_RANDOM_INPUT: usize = 80;
pub const LEAST_SIGHTINGS: usize = 20;
/// The written cases that the reference must pass before an answer is blamed. More would delay every failure.
pub const CASES_FOR_THE_REFERENCE: usize = 100;
/// A program that prints needless spaces does so on nearly every case.
pub const CASES_FOR_PADDING: usize = 3;
/// Before an answer is blamed, the reference is asked this often, or for this long, to see whether it is random.
pub const REFERENCE_REPEATS: usize = 32;
pub const REFERENCE_REPEAT_TIME: Duration = millis(100);
/// If its outputs vary, this many fresh processes tell chance from what earlier calls leave behind.
pub const FRESH_REFERENCES: usize = 8;

// Without a reference

/// The other answers that vote on an output. Each costs a process for each thread, and four can outvote any pair.
pub const MOST_PEERS: usize = 4;
/// So many samples, less the large ones, and so many of the smallest inputs are run in two orders for this long each.
pub const CONSISTENCY_INPUTS: u64 = 400;
pub const CONSISTENCY_SMALLEST: usize = 200;
pub const CONSISTENCY_TIME: Duration = millis(200);
/// For the largest inputs in a build that traps overflow, which can only add a note.
pub const OVERFLOW_TIME: Duration = millis(500);

// The search of `check`

/// For each thread: about as long as a person waits without switching to something else.
pub const SEARCH_TIME: Duration = seconds(2);
/// The same for whole programs whose inputs the judge makes. Each case costs a hundred times as much.
pub const PROGRAM_SEARCH_TIME: Duration = seconds(4);
/// Without a stated budget the search stops here, so that a fast answer never waits.
pub const SEARCH_CASES: u64 = 200_000;
/// Of those, the most in order, which are so cheap that they would leave none for samples.
pub const MOST_ORDERED_CASES: u64 = SEARCH_CASES / 2;
/// An answer that sleeps uses no CPU time, so the clock ends a search after this many budgets.
pub const SEARCH_WALL_FACTOR: u32 = 20;
/// Spent before the largest inputs, since a small failure is quicker to find and to shrink.
pub const EARLY_SEARCH_TIME: Duration = millis(150);
/// The same for whole programs, as a share of the budget.
pub const EARLY_PROGRAM_SHARE: f64 = 0.55;
/// Of the search's time. Inputs in order find the smallest failures, but only samples reach every size.
/// Long ones have a share of their own, since a reference may take any time on them.
pub const ORDERED_SHARE: u32 = 1;
pub const SAMPLED_SHARE: u32 = 4;
pub const LONG_SHARE: u32 = 2;
/// Whoever writes a generator knows something that the constraints do not say.
pub const GENERATOR_SHARE: u32 = 7;
/// The smallest inputs, which every answer gets whatever the budget: most mistakes show on one.
pub const CORE_SMALLEST: usize = 48;
/// A thread takes at most one in this many of the core suite's remaining cases, since any of them may be slow.
pub const CORE_PORTIONS: usize = 8;
/// `--exhaustive` refuses more inputs, which would take hours.
pub const MOST_EXHAUSTIVE: u64 = 100_000_000;
/// What `verify` searches for each solution, since it has many to judge.
pub const VERIFY_TIME: Duration = millis(300);
/// The same where it has the whole catalogue to judge; and the elements after which it takes no more of the largest inputs.
pub const BRISK_TIME: Duration = millis(50);
pub const BRISK_ELEMENTS: usize = 150_000;
/// The largest inputs use up at most this much of the search's time, so that a slow answer is still searched.
pub const LARGEST_SHARE: f64 = 0.6;

/// With `--count`, the workers and the size of a batch, since what a seed means depends on both.
pub const COUNTED_JOBS: usize = 2;
pub const COUNTED_BATCH: usize = 256;

// Guidance

/// Of the search's time. What the guides do not need goes back to the blind search.
pub const GUIDED_SHARE: f64 = 0.5;
/// The same for whole programs, where a run with probes costs a fork too.
pub const GUIDED_PROGRAM_SHARE: f64 = 0.3;
/// A shorter search is blind, since a build with probes takes about as long.
pub const LEAST_GUIDED_BUDGET: Duration = seconds(1);
/// With `--count`, the guides get a round for so many blind cases, which take about as long; and never fewer than a
/// shape takes to find.
pub const CASES_FOR_A_ROUND: u64 = 200;
pub const FEWEST_COUNTED_ROUNDS: u64 = 48;
/// Of the guides' time. Those with the larger shares soon end, or have nothing to do.
pub const GUIDE_SHARES: [(Technique, u32); 6] = [
    (Technique::Flooding, 4),
    (Technique::Targets, 2),
    (Technique::Lengthening, 2),
    (Technique::Growth, 2),
    (Technique::Lookalikes, 1),
    (Technique::Operands, 2),
];
/// A call is cut short after the steps that would take this long without probes: when they are only counted, and when
/// operands are watched.
pub const MOST_COUNTED_TIME: Duration = millis(10);
pub const MOST_WATCHED_TIME: Duration = millis(1);
/// So many of a profile's calls are made twice, to see whether the answer remembers its results.
pub const CACHE_CHECKS: usize = 12;
/// For any call that only guides.
pub const LAB_TIMEOUT: Duration = millis(400);

// After a failure

/// A contest program that reaches a limit in CPython on an input so many times smaller than the largest would reach it in PyPy too.
pub const PYPY_SIZE_DIVISOR: u64 = 8;
/// For shrinking, and again for trying the smaller inputs in order: a verdict is known, and the user is waiting.
pub const SHRINK_TIME: Duration = seconds(2);
/// Ends either by the clock, since starting workers and sleeping use no CPU time.
pub const SHRINK_WALL_TIME: Duration = seconds(8);
/// A fast answer that passes this many smaller inputs is unlikely to fail on the next.
pub const MOST_SMALLER_INPUTS: usize = 100_000;
/// For a failure on an input that is built like the examples, once one that may be invalid has been found.
pub const RESEMBLING_TIME: Duration = millis(300);
/// For random inputs smaller than the shrunk one. Fewer elements are covered in order, and more are rarely hit.
pub const RESAMPLE_TIME: Duration = millis(500);
pub const RESAMPLED_SIZES: RangeInclusive<usize> = 5..=300;
/// Where only the user's generator makes inputs, more seeds are the one way to a smaller failure.
pub const RESEED_TIME: Duration = millis(1000);
/// Wall time for shortening a sequence of calls. Each attempt starts a process.
pub const SEQUENCE_WALL_TIME: Duration = seconds(10);
/// An answer and a known mistake are compared on this many of the smallest inputs, which tell mistakes apart.
pub const MISTAKE_PROBES: usize = 150;
/// What each gets for them, since the explanation is only an extra; and how many both must finish for a match.
pub const MISTAKE_TIME: Duration = millis(400);
pub const FEWEST_MISTAKE_PROBES: usize = 20;
/// The failure map gets the search's budget, and this many of them by the clock: crashes restart the process.
pub const MAP_WALL_FACTOR: u32 = 3;
/// Of that, the most for the close-up, where there is more of the domain to see.
pub const MAP_CLOSE_UP_SHARE: f64 = 0.5;

// `gen`. All but `KILL_TIME` are counts, so that a seed gives the same suite on any machine.

/// A suite of this size can be read, and pasted. As many cases are scored, however many are written.
pub const SUITE_CASES: u64 = 100;
/// Typical inputs of the largest size, since the corners of the domain are often easy.
pub const SUITE_LARGEST: u64 = 3;
/// One generated input in four is a small one, until there are `SUITE_SMALL`, past which they add little.
pub const SUITE_ORDERED_SHARE: u32 = 1;
pub const SUITE_SAMPLED_SHARE: u32 = 3;
pub const SUITE_SMALL: u64 = 250;
/// A new sample cancels this many that repeated an input.
pub const REPEATS_PER_NEW_SAMPLE: u32 = 8;
/// With this many repeats left over, the remaining inputs are quicker to take in order.
pub const REPEATS_UNTIL_STALE: u32 = 2_000;
/// And with this many, sampling will find no more.
pub const REPEATS_UNTIL_END: u32 = 50_000;
/// How many inputs a reference file gets at once: enough to hide the round trip.
pub const SUITE_BATCH: usize = 512;
/// After this many inputs in a row that give no case, there are taken to be no more.
pub const MOST_DROPPED_IN_A_ROW: usize = 20_000;
/// The search for a case that catches a wrong answer takes inputs in order and samples by turns of this many.
pub const KILL_BATCH: usize = 64;
/// It ends after these, or after the time if the answer is slow. A suite is written once, so it tries hard.
pub const KILL_BATCHES: u64 = 6_500;
pub const KILL_TIME: Duration = seconds(10);
/// The rounds of the guides, if that finds nothing; and of the search for a given answer's worst input.
pub const KILL_ROUNDS: u64 = 1_500;
pub const WORST_ROUNDS: usize = 60;
pub const KILL_SHRINK_STEPS: u64 = 300;
/// Each such failure costs a whole time limit, so `--minimal` looks for no more.
pub const MOST_CATCHES_OVER_A_LIMIT: usize = 2;
/// The exact search for the fewest cases is exponential. This keeps it within about a second.
pub const COVER_STEPS: u32 = 200_000;

// `compare`

/// Wall time in all: enough for every epoch of a few answers.
pub const COMPARE_TIME: Duration = seconds(10);
/// The same for one answer alone, whose time is set against no other.
pub const LONE_COMPARE_TIME: Duration = seconds(3);
/// A forecast of time is trusted where it is this many times over the limit, or under it.
pub const SURE_FORECAST: f64 = 3.0;
/// Of the time, for finding faults first. Most are found at once.
pub const COMPARE_CHECKING_SHARE: f64 = 0.15;
/// Timing gets this much even after slow checks and builds.
pub const COMPARE_LEAST_TIMING_SHARE: f64 = 0.4;
/// An epoch gives each answer a fresh process and one value for each size. Six are the fewest that give an interval.
pub const FEWEST_EPOCHS: u32 = 6;
pub const EPOCHS: u32 = 12;
/// Long against the clock's tick, and short enough that many batches escape the machine's noise.
pub const TIMED_BATCH_SECONDS: f64 = 1e-3;
/// Of an epoch, the most for warming a runtime that compiles as it goes. The rest is measured.
pub const WARMING_SHARE: f64 = 0.5;
/// Added to the budget as the limit of a timed batch, which only an answer that hangs now and then should reach.
pub const TIMED_BATCH_MARGIN: Duration = seconds(5);
/// Added to the limit of a first timed call, which may still be loading code.
pub const FIRST_CALL_MARGIN: Duration = millis(300);
/// Added to a timed batch's limit for each element: decoding is not timed, but the process pays for it.
pub const DECODING_TIME: Duration = Duration::from_micros(2);

// Elsewhere

/// For an imported checker or solution on one case. A slower one would be as slow in every check.
pub const IMPORT_TIMEOUT: Duration = seconds(5);
/// Wall time after which a rougher difference of two outputs is shown.
pub const DIFF_WALL_TIME: Duration = millis(200);
