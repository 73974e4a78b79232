//! Saves a whole program's failing input as a file, to be given to the program by hand.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::{Task, again};

/// After so many different failures of one answer, the next ones go in the cache.
const MOST_BESIDE: usize = 9;

/// The path of a file that holds `text`: `sol.fail.in` beside `sol.cpp` where that is wanted, or else one in the cache.
pub fn save(task: Task<'_>, text: &str) -> Option<String> {
    let answer = Path::new(&task.submission.heading.answer);
    let beside = |number: usize| {
        let path = answer.with_extension(if number == 1 { "fail.in".into() } else { format!("fail{number}.in") });
        // A file that is there already is the user's by now.
        let holds_it = match fs::File::create_new(&path) {
            Ok(mut file) => file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path))).is_ok(),
            Err(_) => path.is_file() && fs::read(&path).is_ok_and(|saved| saved == text.as_bytes()),
        };
        holds_it.then(|| path.display().to_string())
    };
    let is_wanted = task.options.saves_beside && answer.is_file() && !answer.starts_with("/dev");
    (1..=MOST_BESIDE).filter(|_| is_wanted).find_map(beside).or_else(|| again::kept(task, Path::new("fail.in"), text))
}
