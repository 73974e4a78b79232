//! Leaves out the test harness that leetgo writes around an answer, whose libraries are not installed.

const BEGIN: &str = "@lc code=begin";
const END: &str = "@lc code=end";
const IMPORTS: [&str; 6] = ["leetgo_py", "leetgo_rs", "leetgo/testutils", "leetgo_java", "LC_IO.h", "anyhow::"];

/// `text` without what follows the answer and the imports that serve that. Every line stays where it was.
pub fn without_harness(text: String) -> String {
    let Some((before, rest)) = text.split_once(BEGIN) else { return text };
    let Some((answer, _)) = rest.split_once(END) else { return text };
    let kept = |line| if IMPORTS.iter().any(|import| str::contains(line, import)) { "\n" } else { line };
    before.split_inclusive('\n').map(kept).chain([BEGIN, answer, END, "\n"]).collect()
}
