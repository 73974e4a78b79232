//! Which trials run in which settings.

mod bait;
mod kinds;
mod misdeeds;
mod mishaps;
mod programs;
mod room;
mod setting;

use libtest_mimic::Arguments;
use setting::Setting;

/// Each language, and the extension of its answer.
const LANGUAGES: [(&str, &str); 8] = [
    ("python", "py"),
    ("c", "c"),
    ("javascript", "js"),
    ("typescript", "ts"),
    ("java", "java"),
    ("cpp", "cpp"),
    ("go", "go"),
    ("rust", "rs"),
];

pub fn run() {
    let mut arguments = Arguments::from_args();
    // Many trials only wait for a sleeping answer.
    arguments.test_threads.get_or_insert(6);
    let settings = Setting::all();
    let kinds = [misdeeds::trials, mishaps::trials, programs::trials];
    let trials = settings.iter().flat_map(|setting| kinds.iter().flat_map(|trials| trials(setting)));
    let conclusion = libtest_mimic::run(&arguments, trials.collect());
    drop(settings);
    conclusion.exit();
}
