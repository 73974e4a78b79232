//! The first and the last lines of a dialogue.

use std::collections::VecDeque;
use std::fmt;

use judge_cases::text;

use crate::report::units::counted;

const FIRST_LINES: usize = 4;
const LAST_LINES: usize = 6;
const LONGEST_LINE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Answer,
    Interactor,
}

#[derive(Default)]
pub struct Transcript {
    lines: VecDeque<(Speaker, Vec<u8>)>,
    left_out: u64,
}

impl Transcript {
    pub fn add(&mut self, speaker: Speaker, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.last().is_none_or(|(last, is_whole)| last != speaker || is_whole) {
                self.lines.push_back((speaker, Vec::new()));
            }
            if let Some((_, line)) = self.lines.back_mut() {
                // A character takes four bytes at most.
                line.extend(piece.iter().take((4 * LONGEST_LINE).saturating_sub(line.len())));
                line.extend((piece.ends_with(b"\n") && !line.ends_with(b"\n")).then_some(b'\n'));
            }
            if self.lines.len() > FIRST_LINES + LAST_LINES {
                self.lines.remove(FIRST_LINES);
                self.left_out += 1;
            }
        }
    }

    /// Who spoke last, and whether they ended their line.
    pub fn last(&self) -> Option<(Speaker, bool)> {
        self.lines.back().map(|(speaker, line)| (*speaker, line.ends_with(b"\n")))
    }
}

/// Each line comes after a line end, to follow a message.
impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, (speaker, line)) in self.lines.iter().enumerate() {
            if position == FIRST_LINES && self.left_out > 0 {
                write!(f, "\n  … {} more", counted(self.left_out, "line"))?;
            }
            let name = if *speaker == Speaker::Answer { "answer" } else { "interactor" };
            write!(f, "\n  {name:>10}: {}", text::shorten(String::from_utf8_lossy(line).trim_end(), LONGEST_LINE))?;
        }
        Ok(())
    }
}
