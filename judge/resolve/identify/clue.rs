//! What the names around an answer, and its opening comment, say of its problem.

use std::path::Path;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use judge_cases::{Indexed, Problem};
use regex::Regex;

use super::names::is_method_word;
use crate::resolve::catalogue::library::{Library, Shelved};

/// Words that may stand before a problem's number or its title.
const MARKERS: [&str; 9] = ["leetcode", "lc", "problem", "question", "p", "q", "no", "s", "solution"];
/// Before an address, these show that it is another problem's.
const ASIDES: [&str; 12] = [
    "similar",
    "like",
    "related",
    "follow",
    "followup",
    "also",
    "variant",
    "variation",
    "extension",
    "of",
    "same",
    "cf",
];
/// A bare number up to this is as likely to count the user's own files.
const MOST_COUNTING: u32 = 20;
const HEADER_LINES: usize = 25;

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)leetcode(?:-cn)?\.(?:com|cn)/problems/([a-z0-9-]+)"));
static PLUGIN_ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)@lc app=[a-z.]+ id=(\d+)"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

/// One name or line, as a number and a title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clue {
    pub number: Option<u32>,
    /// In lower case, without punctuation.
    words: Vec<String>,
    /// The same with the number as their first, as in `3sum`.
    all_words: Vec<String>,
    /// Whether it is plainly LeetCode's own number or slug, whichever problem that is.
    pub is_official: bool,
    /// Whether its number may be a list's or a year's all the same, as in a folder or a comment `LeetCode 75`.
    pub may_be_a_list: bool,
    /// Whether it is a folder's name, which may be a topic such as `binary-search`.
    pub is_folder: bool,
}

impl Clue {
    pub fn of(text: &str) -> Clue {
        let mut all_words: Vec<String> = Vec::new();
        for word in text.to_snake_case().split('_').filter(|word| !word.is_empty()) {
            let runs = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            all_words.extend(runs.map(|run| String::from_utf8_lossy(run).into_owned()));
        }
        if all_words.starts_with(&["leet".to_owned(), "code".to_owned()]) {
            all_words.splice(..2, ["leetcode".to_owned()]);
        }
        let markers =
            Vec::from_iter(all_words.drain(..all_words.iter().take_while(|it| MARKERS.contains(&&***it)).count()));
        let number: Option<u32> = match &all_words[..] {
            // A folder for a range, such as `0100-0199`.
            [first, second, ..] if first.len() == second.len() && second.len() > 2 && second.parse::<u32>().is_ok() => {
                None
            }
            words => words.first().and_then(|first| first.parse().ok()),
        };
        let is_marked = markers.iter().any(|marker| ["leetcode", "lc"].contains(&&**marker));
        let is_padded = all_words.first().is_some_and(|first| first.len() == 4 && first.starts_with('0'));
        let is_official = number.is_some() && (is_marked || is_padded);
        let words = all_words[usize::from(number.is_some())..].to_vec();
        Clue { number, words, all_words, is_official, may_be_a_list: is_marked && !is_padded, is_folder: false }
    }

    /// The slug in a LeetCode address, if `text` has one.
    pub fn of_address(text: &str) -> Option<Clue> {
        let slug = Clue::of(&ADDRESS.captures(Some(text).filter(|it| it.contains("/problems/"))?)?[1]);
        Some(Clue { number: None, words: slug.all_words.clone(), is_official: true, ..slug })
    }

    /// Whether it names the problem with this slug and this number, and could hardly mean another.
    pub fn names(&self, id: &str, number: Option<u32>) -> bool {
        let has_number = self.number.is_some() && self.number == number;
        let is_telling =
            self.is_official || self.number > Some(MOST_COUNTING) && self.words.iter().all(|it| is_method_word(it));
        self.spells(id) || has_number && (is_telling || self.begins(id) || self.shortens(id))
    }

    /// Whether it gives the number or the address of the `named` problem for the file itself.
    pub fn labels(&self, named: &Indexed) -> bool {
        let has_number = self.number.is_some() && self.number == named.number;
        !self.is_folder
            && (self.is_official && !self.may_be_a_list
                || has_number && (self.spells(named.id) || self.shortens(named.id)))
    }

    /// Whether its title is `id`, which may be a title too, but for words such as `solution` after it.
    pub fn spells(&self, id: &str) -> bool {
        let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        let spells = |words: &[String]| {
            let mut letters = id.bytes().filter(is_letter).map(|byte| byte.to_ascii_lowercase()).peekable();
            let (has_letters, mut words) = (letters.peek().is_some(), words.iter());
            while letters.peek().is_some() {
                if !words.next().is_some_and(|word| word.bytes().all(|byte| letters.next() == Some(byte))) {
                    return false;
                }
            }
            // A last `v` numbers a sequel, as in `jump-game-v`.
            has_letters && words.as_slice() != ["v"] && words.all(|word| is_method_word(word))
        };
        spells(&self.words) || spells(&self.all_words)
    }

    /// Whether its title starts with the first word of `id`, after a number that is too large to count steps or files.
    fn shortens(&self, id: &str) -> bool {
        self.number > Some(MOST_COUNTING) && self.words.first().map(String::as_str) == id.split('-').next()
    }

    /// Whether its title and `id` start alike, as `two_sum_ii` and `two-sum-ii-input-array-is-sorted` do.
    fn begins(&self, id: &str) -> bool {
        !self.words.is_empty() && id.replace('-', "").starts_with(&self.words.concat())
    }

    /// How many of its words are in `id`, with one more for the problem's number.
    pub fn likeness(&self, problem: &Problem) -> usize {
        let shared = self.words.iter().filter(|word| problem.id.split('-').any(|own| own == *word)).count();
        shared + usize::from(self.number.is_some() && self.number == problem.listing.number)
    }

    /// The built-in problem that it names.
    pub fn problem(&self) -> Option<&'static Indexed> {
        let index = || Problem::builtin_index().iter();
        index().find(|it| self.spells(it.id)).or_else(|| index().find(|it| self.names(it.id, it.number)))
    }

    /// The library's problem that it names.
    pub fn shelved(&self) -> Option<&'static Shelved> {
        let problems = || Library::usual().problems.iter();
        let has_number = |it: &Shelved| self.number.is_some() && it.number == self.number;
        let titled = problems().filter(|it| self.spells(&it.id) || self.spells(&it.title));
        let titled = titled.max_by_key(|it| (has_number(it), it.id.len()));
        // LeetCode's own number outweighs a title that has lost its `II`.
        let numbered = problems().find(|it| has_number(it) && self.names(&it.id, it.number));
        numbered.or(titled.filter(|it| !self.is_official || self.number.is_none() || has_number(it)))
    }

    pub fn describe(&self) -> String {
        match self.number {
            Some(number) => format!("problem {number}"),
            None => self.words.join("-"),
        }
    }
}

/// The clues to the answer at `path`, the surest first: its name, its opening comments, then the folders above it.
pub fn gather(path: &Path, text: &str) -> Vec<Clue> {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut clues = Vec::from_iter(path.file_stem().map(|stem| Clue::of(&stem.to_string_lossy())));
    let header = || text.lines().take(HEADER_LINES).map(str::trim).filter(|line| line.len() < 200);
    let plugin_id = header().filter(|line| line.contains("@lc ")).find_map(|line| PLUGIN_ID.captures(line));
    clues.extend(plugin_id.map(|found| Clue::of(&format!("lc {}", &found[1]))));
    clues.iter_mut().for_each(|clue| clue.may_be_a_list = false);
    // Comments also name methods, such as "Binary Search", so a line counts only with a number or as a docstring's title.
    let is_code = |line: &&str| line.contains(['=', '{', ';']) || line.ends_with("):");
    let is_title = |clue: &Clue| {
        let is_own = |id: &str, number: Option<u32>| number == clue.number && (clue.spells(id) || clue.shortens(id));
        clue.is_official
            || clue.problem().is_some_and(|it| is_own(it.id, it.number))
            || !clue.words.is_empty()
                && clue.shelved().is_some_and(|it| is_own(&it.id, it.number) || is_own(&it.title, it.number))
    };
    clues
        .extend(header().filter(|line| !is_code(line)).map(Clue::of).filter(|it| it.number.is_some()).filter(is_title));
    let is_aside = |line: &&str| line.to_snake_case().split('_').any(|word| ASIDES.contains(&word));
    clues.extend(
        header()
            .filter(|line| line.contains("/problems/") && !is_aside(&line.split("http").next().unwrap_or(line)))
            .find_map(Clue::of_address),
    );
    let folders = path.ancestors().skip(1).take(2).filter_map(Path::file_name);
    clues.extend(folders.map(|name| Clue { is_folder: true, ..Clue::of(&name.to_string_lossy()) }));
    clues
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_write_them() {
        let found = |name: &str| Clue::of(name).problem().map(|problem| problem.id);
        for name in ["two_sum", "TwoSum", "0001-two-sum", "1. Two Sum", "03_two_sum", "LC1", "p0001", "twoSumSolution"]
        {
            assert_eq!(found(name), Some("two-sum"), "{name}");
        }
        for name in ["3sum", "15-3sum", "0015", "LeetCode 15: 3Sum"] {
            assert_eq!(found(name), Some("3sum"), "{name}");
        }
        assert_eq!(
            [found("167_two_sum_ii"), found("Pow(x, n)")],
            [Some("two-sum-ii-input-array-is-sorted"), Some("powx-n")]
        );
        for name in ["1", "01_hashmap", "solution2", "two_sum_2", "house-robber-iii", "jump-game-v", "answer", ""] {
            assert_eq!(found(name), None, "{name}");
        }
    }

    #[test]
    fn a_comment_counts_only_where_it_is_plainly_a_title() {
        let found = |text: &str| gather(Path::new("/answer.py"), text).iter().find_map(Clue::problem).map(|it| it.id);
        assert_eq!(found("# 1. Two Sum\n"), Some("two-sum"));
        assert_eq!(found("# 98. Validate BST\n"), Some("validate-binary-search-tree"));
        assert_eq!(found("# @lc app=leetcode id=198 lang=python3\n"), Some("house-robber"));
        assert_eq!(found("// https://leetcode.com/problems/3sum/description/\n"), Some("3sum"));
        assert_eq!(found("# Binary Search\n# 1. sort\n# 2. Binary Search\nn = 70\n    70\n"), None);
    }
}
