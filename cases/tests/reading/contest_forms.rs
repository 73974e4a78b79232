//! The forms that a contest's page comes in: each site's HTML, text copied from a browser, and TeX.

use std::time::Duration;

use judge_cases::Value;
use judge_cases::statement::ContestPage;

use crate::contests::{read, text};

/// One problem in each form, with its title.
pub const FORMS: &[(&str, &str)] = &[
    (
        "B - Sum",
        r#"<nav>Tasks</nav><span class="h2">B - Sum <a class="btn">Editorial</a></span>
        <p>Time Limit: 2 sec / Memory Limit: 256 MiB</p>
        <span class="lang-ja"><h3>入力</h3><pre>M</pre><h3>入力例 1</h3><pre>9</pre><h3>出力例 1</h3><pre>9</pre></span>
        <span class="lang-en"><h3>Constraints</h3><ul><li><var>1 \leq n \leq 10^5</var></li>
        <li><span class="katex"><math><mi>a</mi><annotation>0 \le a_i \le 9</annotation></math>
        <span class="katex-html">0≤ai≤9</span></span></li></ul>
        <h3>Input</h3><pre><var>n</var>
        <var>a_1</var> <var>\ldots</var> <var>a_n</var></pre><h3>Output</h3><p>Print the sum.</p>
        <h3>Sample Input 1 <span class="btn-copy">Copy</span></h3><pre>2&#10;3 4</pre>
        <h3>Sample Output 1</h3><pre>7</pre></span>"#,
    ),
    (
        "B - Sum",
        "B - Sum Editorial\nTime Limit: 2 sec / Memory Limit: 256 MiB\n\nConstraints\n1\n≤\nn\n≤\n10\n5\n1≤n≤10 \n5\n \n\
         0\n≤\na\ni\n≤\n9\n0≤a \ni\n\u{200b}\n ≤9\nInput\nInput is given in the following format:\n\nn\nn\n\
         a\n1\na \n1\n\u{200b}\n  \n…\n… \na\nn\na \nn\n\u{200b}\n \nOutput\nPrint the sum.\n\n\
         Sample Input 1 Copy\nCopy\n2\n3 4\nSample Output 1 Copy\nCopy\n7\n3\n+\n4\n3+4 is the sum of the two.",
    ),
    (
        "B. Sum",
        r#"<div class="title">B. Sum</div><div><div>time limit per test</div>2 seconds</div>
        <div><div>memory limit per test</div>256 megabytes</div><div><div>input</div>standard input</div>
        <div>Input</div><p>The first line contains one integer $$$n$$$ ($$$1 \le n \le 10^5$$$).</p>
        <p>The second line contains <span class="MathJax">n</span><script type="math/tex">n</script> integers
        <i>a</i><sub>1</sub>, ..., <i>a</i><sub><i>n</i></sub> (0 ≤ <i>a</i><sub><i>i</i></sub> ≤ 9).</p>
        <div>Output</div><p>Print the sum.</p><div>Example</div><div>Input<div class="input-output-copier">Copy</div></div>
        <pre><div class="test-example-line">2</div><div class="test-example-line">3 4</div></pre>
        <div>Output</div><pre>7<br></pre>"#,
    ),
    (
        "B. Sum",
        "B. Sum\ntime limit per test2 seconds\nmemory limit per test256 megabytes\nInput\n\
         The first line contains one integer 𝑛\n (1≤𝑛≤105\n).\n\nThe second line contains n\n integers a1,a2,…,an\n \
         (0≤ai≤9\n) — the numbers.\n\nOutput\nPrint the sum.\n\nExample\nInputCopy\n2\n3 4\nOutputCopy\n7\nNote\nIt is so.",
    ),
    (
        "B. Sum",
        "B. Sum\ntime limit per test\n2 seconds\nmemory limit per test\n256 megabytes\nInput\n\
         The first line contains one integer nn (1≤n≤1051≤n≤105).\nThe second line contains nn integers \
         a1,…,ana1,…,an (0≤ai≤90≤ai≤9).\nOutput\nPrint the sum.\nExamples\ninput\n2\n3 4\noutput\n7",
    ),
    (
        "Sum",
        r"<h1>Sum</h1><h2>Input</h2><p>The first line contains an integer \(1 \le n \le 100\,000\). Then follows a line
        with $n$ integers $a_i$ ($0 \le a_i \le 9$).</p><h2>Output</h2><p>Output the sum.</p>
        <table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>2&#10;3 4</pre></td><td><pre>7</pre>
        </td></tr></table><div>CPU Time limit</div><div>2 seconds</div><div>Memory limit</div><div>256 MB</div>",
    ),
    (
        "mine",
        "Input\nThe first line contains an integer n\n (1≤n≤100000\n). The next line contains n\n integers ai\n \
         (0≤ai≤9\n).\n\nOutput\nOutput the sum.\n\nSample Input 1\tSample Output 1\n2\n3 4\n7\n\
         CPU Time limit\n2 seconds\nMemory limit\n256 MB",
    ),
];

/// Sentences, a sample, the layout that they give, and an input that they rule out.
const PROSE: &[[&str; 4]] = &[
    [
        r"The first line contains the number of test cases $t$ ($1 \le t \le 9$). The first line of each test case
        contains one integer $n$ ($2 \le n \le 9$). Then $n-1$ lines follow, each containing two integers $u$ and $v$
        ($1 \le u, v \le n$). It is guaranteed that the edges form a tree. The sum of $n$ over all test cases does not
        exceed $9$.",
        "1 / 3 / 1 2 / 2 3",
        "t cases: / n / n-1 times: u v",
        "1 / 3 / 1 2 / 2 1",
    ],
    [
        r"The first line contains two integers $n$ and $m$ ($1 \le n, m \le 9$). Each of the following $n$ lines contains
        $m$ characters, each of which is either \texttt{.} or \texttt{*}.",
        "1 2 / .*",
        "n m / n times: s:word",
        "1 2 / .**",
    ],
    [
        r"The only line contains a string $s$ ($1 \le |s| \le 9$), consisting of lowercase Latin letters.",
        "ab",
        "s:word",
        "aB",
    ],
    [
        r"The first line contains an integer $q$ ($1 \le q \le 9$). The next $q$ lines hold queries of these types:
        \item \texttt{1 x} ($1 \le x \le 5$) -- add it. \item \texttt{2} -- print them.",
        "2 / 1 5 / 2",
        "q / q times: 1 x | 2",
        "1 / 1 6",
    ],
];

#[test]
fn each_form_gives_the_same_problem() {
    for (title, page) in FORMS {
        let problem = read(page);
        assert_eq!((problem.title.as_str(), problem.gaps()), (*title, Vec::new()), "{page}");
        assert_eq!((problem.limits.time, problem.limits.memory), (Some(Duration::from_secs(2)), Some(256 << 20)));
        let [case] = &problem.cases[..] else { panic!("{page}") };
        assert_eq!((&case.input[0], &case.expected), (&Value::String(text("2 / 3 4")), &Some(text("7").into())));
        let layout = problem.layout.unwrap();
        assert_eq!(layout.lines(), ["n", "a[n]"], "{page}");
        let zeros = |count: usize| format!("{count}\n{}", "0 ".repeat(count));
        let verdicts = [zeros(200), zeros(100_001), text("1 / 10")].map(|input| layout.objection(&input).is_none());
        assert_eq!(verdicts, [true, false, false], "{page}");
    }
}

#[test]
fn sentences_give_the_layout_of_a_statement_in_tex() {
    for [sentences, sample, lines, invalid] in PROSE {
        let tex = format!("\\problemname{{Mine}}\n\\section*{{Input}}\n{sentences}\n\\section*{{Output}}\nPrint it.");
        let problem = ContestPage::with_samples(&tex, &[(text(sample), text("1"))]).unwrap().problem("id").problem;
        assert_eq!((problem.title.as_str(), problem.gaps()), ("Mine", Vec::new()), "{sentences}");
        let layout = problem.layout.unwrap();
        assert_eq!(layout.lines().join(" / "), *lines);
        assert!(layout.objection(&text(invalid)).is_some(), "{sentences}");
    }
    assert!(ContestPage::with_samples("Add the numbers.", &[]).is_none());
}

#[test]
fn a_space_at_the_end_of_every_line_changes_nothing() {
    let page = "Constraints\n1 ≤ N ≤ 9\n\nInput\nN\nA_1 … A_N\n\nOutput\nA sum\n\nSample Input 1\n1\n3\n\nSample Output 1\n3\n";
    let layout = |page: &str| ContestPage::parse(page).unwrap().unwrap().problem("p").problem.layout;
    assert!(layout(page).is_some());
    assert_eq!(layout(&page.replace("\n\n", "¶").replace('\n', " \n").replace('¶', " \n\n")), layout(page));
}
