//! The problem of two whole programs that come with no page.

use anyhow::ensure;
use judge_cases::Problem;
use regex::Regex;

use super::catalogue;
use super::options::Options;
use crate::run::answer::{self, AnswerFile, Guess, infer};
use crate::run::language::{Entry, Outline};

/// None if the files are better compared by a function that both have.
///
/// # Errors
/// If nothing says what the programs read.
pub fn problem(reference: &AnswerFile, file: &AnswerFile, options: &Options) -> anyhow::Result<Option<Problem>> {
    if !are_programs(reference, file) || options.entry.as_deref().is_some_and(|entry| entry != "main") {
        return Ok(None);
    }
    let has_inputs = options.generator.is_some() || options.cases.as_ref().is_some_and(|cases| cases.is_dir());
    if options.generator.is_none() && options.entry.is_none() && share_a_function(reference, file, has_inputs) {
        return Ok(None);
    }
    ensure!(
        has_inputs || options.cases.is_some() || options.has_typed_inputs,
        "these are whole programs, and nothing says what they read: give the problem's page with --statement, \
         a program that prints inputs with --generator, or a function to compare with --entry"
    );
    Ok(Some(catalogue::stdin()))
}

/// A file that has functions and only prints is taken for those functions and their tests.
pub fn are_programs(reference: &AnswerFile, file: &AnswerFile) -> bool {
    let is_whole = |outline: &Outline| {
        outline.reads_input || outline.is_program && outline.callables.iter().all(|it| it.name == "main")
    };
    is_whole(&reference.outline) && is_whole(&file.outline)
}

/// A contest program's `solve` reads or prints for itself, and its other functions are only helpers.
fn share_a_function(reference: &AnswerFile, file: &AnswerFile, has_a_folder_of_cases: bool) -> bool {
    let Ok(signature) = infer::signature(reference, None, &[file]) else { return false };
    let found = answer::entries(file, &signature, None, Guess::No);
    let call = format!(r"(?:print\w*\(|log\(|<<)[\s*]*(?:[\w()]+\.)*{}\s*\(", regex::escape(signature.name()));
    let is_printed = Regex::new(&call).is_ok_and(|call| call.is_match(&reference.outline.code));
    let is_the_answer = is_printed && !has_a_folder_of_cases && !signature.input_names().is_empty();
    found.iter().any(|entry| entry.owner() == Some("Solution") || is_the_answer && !matches!(entry, Entry::Program))
}
