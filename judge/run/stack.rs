//! The answer's own calls at a crash, with recursion folded.

/// More different lines than this would bury the error.
const MOST_FRAMES: usize = 20;

/// The innermost call comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub frames: Vec<Frame>,
    /// Whether the runtime stopped before the outermost call.
    pub is_truncated: bool,
}

/// One call in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Empty if it has no name.
    pub function: String,
    pub line: usize,
    /// How many calls between this one and the next are left out.
    pub omitted: u64,
}

impl Stack {
    /// Reads what a driver sends, between commas: `LINE:FUNCTION`, `+COUNT` for calls left out, and `~` if it stopped.
    pub fn read(text: &str) -> Option<Stack> {
        let mut stack = Stack::default();
        for item in text.split(',').filter(|item| !item.is_empty()) {
            match item.strip_prefix('+') {
                Some(count) => stack.omit(count.parse().ok()?),
                None if item == "~" => stack.is_truncated = true,
                None => {
                    let (line, function) = item.split_once(':').unwrap_or((item, ""));
                    stack.push(function, line.parse().ok()?);
                }
            }
        }
        Some(stack)
    }

    /// Adds the caller of the last frame. A line is kept once, which folds any recursion, however irregular.
    pub fn push(&mut self, function: &str, line: usize) {
        let is_repeat = self.frames.iter().any(|frame| frame.line == line && frame.function == function);
        if is_repeat || self.frames.len() == MOST_FRAMES {
            self.omit(1);
        } else if line > 0 {
            self.frames.push(Frame { function: function.to_owned(), line, omitted: 0 });
        }
    }

    pub fn omit(&mut self, count: u64) {
        if let Some(last) = self.frames.last_mut() {
            last.omitted = last.omitted.saturating_add(count);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Vec<(usize, u64)> {
        Stack::read(text).unwrap().frames.iter().map(|frame| (frame.line, frame.omitted)).collect()
    }

    #[test]
    fn irregular_recursion_is_folded() {
        assert_eq!(outline("2:f,3:f,4:f,3:f,3:f,4:f,+10,9:g"), [(2, 0), (3, 0), (4, 13), (9, 0)]);
    }

    #[test]
    fn a_long_chain_of_different_calls_is_bounded() {
        let lines: Vec<String> = (1..=50).map(|line| line.to_string()).collect();
        assert_eq!(outline(&lines.join(",")).last(), Some(&(MOST_FRAMES, 30)));
    }

    #[test]
    fn line_zero_is_no_frame_and_nonsense_is_no_stack() {
        assert_eq!([Stack::read("0"), Stack::read("x:f")], [Some(Stack::default()), None]);
    }
}
