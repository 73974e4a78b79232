//! Answers for the tests to vary.

pub const PYTHON: &[&str] = &["python3"];

/// A right Python answer to knight-moves that first runs `prelude`, in which `calls` lists the earlier inputs.
pub fn knight(prelude: &str) -> String {
    format!(
        "calls = []
class Solution:
    def minKnightMoves(self, x, y):
        {prelude}
        low, high = sorted((abs(x), abs(y)))
        if (high, low) in ((1, 0), (2, 2)):
            return high + 2
        moves = max((high + 1) // 2, (high + low + 2) // 3)
        return moves + (moves + high + low) % 2
"
    )
}
