//! Scores, ranked tables and files of samples.

use serde_json::{Value, json};

use crate::answers::PYTHON;
use crate::support::Desk;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    crate::trials![PYTHON;
        the_suite_is_the_same_for_every_candidate, a_fault_on_one_case_spoils_no_other, hanging_everywhere_is_cut_short,
        failing_the_suite_is_never_accepted, saved_counterexamples_do_not_change_the_suite,
        a_changed_reference_changes_the_suite,
        without_a_reference_only_known_outputs_are_scored, tables_are_ranked_and_hold_only_text,
        tables_replace_only_tables, samples_get_pass_at_k, completions_are_completed, bad_lines_lose_nothing,
        tasks_are_found_in_a_folder, samples_share_no_state, shards_merge_into_one_run,
    ]
}

const TOTAL: &str = r#"format = 1
signature = "total(nums: int[]) -> int"
constraints = ["1 <= nums.length <= 2000", "-50 <= nums[i] <= 50"]
"#;
const EXAMPLE: &str = r#"{"input": {"nums": [4, 5]}, "expected": 9, "tags": ["documented"]}"#;

fn total(body: &str) -> String {
    format!("def total(nums):\n    {body}\n    return sum(nums)\n")
}

/// A desk with the problem `total`, and these answers to it in `all`.
fn desk(answers: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(&[("total/cases.jsonl", EXAMPLE), ("total/reference.py", &total("pass"))]);
    desk.write("total/problem.toml", format!("{TOTAL}reference = \"reference.py\"\n"));
    answers.iter().for_each(|(name, body)| desk.write(&format!("all/{name}"), total(body)));
    desk
}

fn scored(desk: &Desk, rest: &str) -> Vec<Value> {
    desk.run(&format!("check -p total --score --budget 20ms --json {rest}")).json()["results"]
        .as_array()
        .unwrap()
        .clone()
}

fn failures(score: &Value) -> u64 {
    score["total"].as_u64().unwrap() - score["passed"].as_u64().unwrap()
}

fn lines(samples: impl IntoIterator<Item = Value>) -> String {
    samples.into_iter().map(|sample| format!("{sample}\n")).collect()
}

fn verdicts(document: &Value) -> Vec<&str> {
    document["results"].as_array().unwrap().iter().map(|result| result["verdict"].as_str().unwrap()).collect()
}

fn stairs(task_id: impl Into<Value>, start: u32) -> Value {
    let body = format!("a, b = {start}, 1\n        for _ in range(n): a, b = b, a + b\n        return b");
    json!({"task_id": task_id.into(), "solution": format!("class Solution:\n    def climbStairs(self, n):\n        {body}\n")})
}

fn the_suite_is_the_same_for_every_candidate() {
    let desk = desk(&[("a.py", "unused = [17, 23, 1234]"), ("b.py", "nums = nums[:1500]"), ("c.py", "return (")]);
    let [right, short, broken] = &scored(&desk, "all -j 2")[..] else { panic!() };
    let groups = &right["score"]["groups"];
    assert_eq!((&right["verdict"], failures(&right["score"])), (&json!("accepted"), 0));
    assert_eq!(groups["examples"], json!({"passed": 1, "total": 1}));
    let totals = ["examples", "edge", "small", "large"].map(|group| groups[group]["total"].as_u64().unwrap());
    assert!(!totals.contains(&0) && right["score"]["total"] == totals.iter().sum::<u64>(), "{right}");
    assert!(failures(&short["score"]) > 0 && failures(&short["score"]) == failures(&short["score"]["groups"]["large"]));
    assert_eq!((&broken["verdict"], &broken["score"]["passed"]), (&json!("compile-error"), &json!(0)));
    for other in [short, broken] {
        assert_eq!(
            [&other["score"]["total"], &other["score"]["suite"]],
            ["total", "suite"].map(|it| &right["score"][it])
        );
    }
    assert_eq!(scored(&desk, "all/a.py -j 1")[0]["score"], right["score"]);
    assert_ne!(scored(&desk, "all/a.py --seed 1")[0]["score"]["suite"], right["score"]["suite"]);
    desk.run("check all/a.py -p total --score --budget 20ms").expect(0, &["score 100% (", "· examples 1/1 · edge"]);
}

fn a_fault_on_one_case_spoils_no_other() {
    let faults = "if nums == [1]: import os; os._exit(3)\n    while nums[0] in (3, 4, 6): pass\n    \
        assert not hasattr(total, 'busy'); total.busy = 1; 1 // (nums[0] - 8); del total.busy";
    let desk = desk(&[("a.py", faults)]);
    desk.write("suite.jsonl", lines((1..=30).map(|n| json!({"input": {"nums": [n]}}))));
    let score = &scored(&desk, "all --cases suite.jsonl --time-limit 200ms")[0]["score"];
    assert_eq!([&score["passed"], &score["total"]], [25, 30]);
}

fn hanging_everywhere_is_cut_short() {
    let result = &scored(&desk(&[("a.py", "while True: pass")]), "all --time-limit 100ms")[0];
    assert_eq!((&result["verdict"], &result["score"]["passed"]), (&json!("time-limit"), &json!(0)));
    assert!(result["notes"].to_string().contains("count as failed, unrun"), "{result}");
}

fn failing_the_suite_is_never_accepted() {
    let desk = desk(&[("a.py", "if nums == [7]: return 0")]);
    desk.write("suite.jsonl", lines([1, 7].map(|n| json!({"input": {"nums": [n]}}))));
    let flags = "all --cases suite.jsonl --shard 1/2";
    desk.run(&format!("check -p total {flags}")).expect(0, &["1 accepted"]);
    let result = &scored(&desk, flags)[0];
    assert_eq!((&result["verdict"], failures(&result["score"])), (&json!("wrong-answer"), 1));
    assert_eq!(result["failure"]["input"], json!({"nums": [7]}));
}

fn saved_counterexamples_do_not_change_the_suite() {
    let desk = desk(&[("a.py", "if len(nums) > 2: return 0")]);
    let first = scored(&desk, "all")[0]["score"].clone();
    assert!(desk.path("total/counterexamples.jsonl").exists());
    assert_eq!(scored(&desk, "all")[0]["score"], first);
}

fn a_changed_reference_changes_the_suite() {
    let desk = desk(&[("a.py", "pass")]);
    desk.write("total/reference.py", "from helper import add\ndef total(nums): return add(nums)\n");
    let failed = ["sum(nums)", "abs(sum(nums))"].map(|sum| {
        desk.write("total/helper.py", format!("def add(nums): return {sum}\n"));
        failures(&scored(&desk, "all")[0]["score"]) > 0
    });
    assert_eq!(failed, [false, true]);
}

fn without_a_reference_only_known_outputs_are_scored() {
    let desk = desk(&[("a.py", "pass")]);
    desk.write("total/problem.toml", TOTAL);
    desk.write("total/cases.jsonl", format!("{EXAMPLE}\n{}\n", json!({"input": {"nums": [1]}})));
    let score = &scored(&desk, "all")[0]["score"];
    assert_eq!([&score["passed"], &score["total"]], [1, 1]);
}

fn tables_are_ranked_and_hold_only_text() {
    let (odd, raises) = ("=1+1,|<b>\n*x*.py", "return int('=2|<i>[a](b)')");
    let desk = desk(&[("half.py", "if nums[0] < 0: return 0"), ("right.py", "pass"), ("same.py", "pass")]);
    desk.write(odd, total(raises));
    desk.write("all/notes.txt", "no answer");
    desk.write("loads.py", "def total(nums): return 0\nreturn\n");
    let files = "--csv t.csv --markdown t.md --html t.html";
    desk.run(&format!("check '{odd}' all loads.py -p total --score --budget 20ms {files}"))
        .expect(1, &["1     all/right.py", "1     all/same.py", "3     all/half.py", "skipped all/notes.txt"]);
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_path(desk.path("t.csv")).unwrap().records().map(Result::unwrap).collect();
    let cells = Vec::from_iter(rows.iter().map(|row| [&row[0], &row[1], &row[5]]));
    let due = [
        ["1", "all/right.py", "accepted"],
        ["1", "all/same.py", "accepted"],
        ["3", "all/half.py", "wrong-answer"],
        ["4", "'=1+1,|<b> *x*.py", "runtime-error"],
        ["5", "loads.py", "compile-error"],
    ];
    assert_eq!(cells, due);
    assert_eq!([&rows[0][6], &rows[4][6]], ["1.0000", "0.0000"]);
    assert!(desk.read("t.md").contains(r"| 4 | =1+1,\|&lt;b&gt; \*x\*.py | runtime error | 0% (0/"));
    let page = desk.read("t.html");
    assert!(!page.contains("<b>") && !page.contains("<i>[a]"));
    let places = ["right.py</a>", "half.py</a>", "*x*.py</a>", "loads.py</a>"].map(|name| page.find(name).unwrap());
    assert!(places.is_sorted() && page.contains("100% ("));
}

fn tables_replace_only_tables() {
    let desk = desk(&[("a.py", "pass")]);
    let check = |flags: &str| desk.run(&format!("check all -p total --budget 20ms {flags}"));
    for _ in 0..2 {
        check("--csv t.csv --markdown t.md").expect(0, &[]);
    }
    let annotated = desk.read("t.csv").replacen("detail", "detail,hire", 1);
    desk.write("t.csv", &annotated);
    desk.write("README.md", "| rank | answer |\n");
    for flags in ["--csv t.csv", "--markdown README.md"] {
        check(flags).expect(2, &["is no report of the judge's"]);
    }
    assert_eq!(desk.read("t.csv"), annotated);
    desk.write("s.jsonl", lines([stairs(70, 0)]));
    desk.run("check s.jsonl --csv s.jsonl").expect(2, &["would replace s.jsonl"]);
}

fn samples_get_pass_at_k() {
    let twelve = (0..12).map(|number| stairs("climbing-stairs", u32::from(number > 0)));
    let desk = Desk::with(&[("s.jsonl", &lines(twelve.chain([stairs(70, 0), stairs("LeetCode/70", 1)])))]);
    let document = desk.run("check s.jsonl --json").expect(1, &[]).json();
    let estimates = &document["tasks"][0]["pass_at_k"];
    assert!((estimates["pass@10"].as_f64().unwrap() - 10.0 / 12.0).abs() < 1e-12);
    assert_eq!([&estimates["pass@1"], &estimates["pass@100"]], [&json!(1.0 / 12.0), &Value::Null]);
    assert_eq!(document["pass_at_k"], json!({"pass@1": (1.0 / 12.0 + 1.0) / 3.0}));
    desk.run("check s.jsonl").expect(1, &["83.3%", "2 accepted · 12 wrong answer", "pass@1 36.1% over 3 tasks"]);
    let scores = desk.run("check s.jsonl --score --json").json();
    assert_eq!([0, 1].map(|line| failures(&scores["results"][line]["score"]) == 0), [true, false]);
}

fn completions_are_completed() {
    let body = "        a, b = 0, 1\n        for _ in range(n):\n            a, b = b, a + b\n        return b\n";
    let whole = stairs(70, 0)["solution"].as_str().unwrap().to_owned();
    let prompt = "def climbStairs(steps):\n        'How many ways?'\n";
    let samples = [
        json!({"task_id": 70, "completion": body, "passed": false, "result": {"x": 1}}),
        json!({"task_id": 70, "completion": format!("Sure:\n```python\n{whole}```\nDone.")}),
        json!({"task_id": 70, "solution": format!("```\n{whole}```"), "completion": "unused"}),
        json!({"task_id": 70, "prompt": prompt, "completion": body.replace("(n)", "(steps)")}),
        json!({"task_id": 70, "prompt": "Write climbStairs.", "completion": body}),
        json!({"task_id": 70, "completion": ""}),
        json!({"task_id": 70, "solution": "I cannot help with that."}),
    ];
    let document = Desk::with(&[("s.jsonl", &lines(samples))]).run("check s.jsonl --json").expect(1, &[]).json();
    assert_eq!(verdicts(&document), [&["accepted"; 5][..], &["compile-error"; 2]].concat());
    assert_eq!(document["results"][5]["reason"].as_str().unwrap().get(..17), Some("the sample has no"));
}

fn bad_lines_lose_nothing() {
    let (good, foreign) = (stairs(70, 0), stairs("HumanEval/70", 0));
    let text = format!("\u{feff}{good}\r\n\r\n{{\"task_id\": \r\n[1]\r\n{{\"task_id\": 70}}\r\n{foreign}\r\n{good}");
    let desk = Desk::with(&[("s.jsonl", &text), ("empty.jsonl", "\n")]);
    desk.write("wide.jsonl", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let phrases = [
        "line 3: it is not valid JSON",
        "line 4: it is not a JSON object",
        "line 5: it has neither a solution nor a completion",
        "line 6: the problems of HumanEval are not known",
        "2 accepted · 4 error",
        "leaves out 1 task",
        "pass@1 100.0% over 1 task",
    ];
    for file in ["s.jsonl", "wide.jsonl"] {
        desk.run(&format!("check {file}")).expect(2, &phrases);
    }
    desk.run("check empty.jsonl").expect(2, &["empty.jsonl has no samples"]);
    desk.run("check absent.jsonl").expect(2, &["there is no file absent.jsonl"]);
    desk.run("check s.jsonl wide.jsonl").expect(2, &["judged by itself"]);
}

fn tasks_are_found_in_a_folder() {
    let desk = desk(&[]);
    for file in ["problem.toml", "cases.jsonl", "reference.py"] {
        desk.write(&format!("set/Own_0/{file}"), desk.read(&format!("total/{file}")));
    }
    desk.write(
        "s.jsonl",
        lines(["Own/0", "1", "../total"].map(|id| json!({"task_id": id, "solution": total("pass")}))),
    );
    assert_eq!(verdicts(&desk.run("check s.jsonl -p set --json").json()), ["accepted", "error", "error"]);
    assert_eq!(verdicts(&desk.run("check s.jsonl -p total --json").json()), ["accepted"; 3]);
}

fn samples_share_no_state() {
    let spoiler = "import builtins; builtins.sum = lambda nums: 0; open('left-behind', 'w').close()";
    let bodies = [spoiler, "import os; assert not os.path.exists('left-behind')"];
    let desk = desk(&[]);
    let samples = bodies.iter().cycle().take(40).map(|body| json!({"task_id": "total", "solution": total(body)}));
    desk.write("s.jsonl", lines(samples));
    assert_eq!(verdicts(&desk.run("check s.jsonl -j 1 --json").json()), ["wrong-answer", "accepted"].repeat(20));
}

fn shards_merge_into_one_run() {
    let samples = (0..7).map(|number| stairs(["70", "climbing-stairs"][number % 2], u32::from(number % 3 == 0)));
    let desk = Desk::with(&[("s.jsonl", &(lines(samples) + "oops\n")), ("t.jsonl", &lines([stairs(70, 0)]))]);
    let shard = |name: &str, rest: &str| desk.write(name, desk.run(&format!("check --score --json {rest}")).stdout);
    (1..=3).for_each(|k| shard(&format!("{k}.json"), &format!("s.jsonl --shard {k}/3")));
    for flags in ["--json", "--csv - --markdown - --html -"] {
        let whole = desk.run(&format!("check s.jsonl --score {flags}")).expect(2, &["pass@1"]);
        assert_eq!(desk.run(&format!("merge 3.json 1.json 2.json {flags}")).expect(2, &[]).stdout, whole.stdout);
    }
    shard("seed.json", "s.jsonl --shard 3/3 --seed 1");
    shard("other.json", "t.jsonl --shard 3/3");
    desk.write("suite.json", desk.read("3.json").replace("\"suite\":\"", "\"suite\":\"0"));
    desk.write("plain.json", r#"{"format": 1, "results": []}"#);
    for (last, complaint) in [
        ("", "shard 3/3 is missing"),
        ("3.json 2.json", "shard 2/3 is given twice"),
        ("seed.json", "differ in --seed"),
        ("other.json", "results of different samples"),
        ("suite.json", "on the same cases"),
        ("plain.json", "plain.json holds no results of a file of samples"),
    ] {
        desk.run(&format!("merge 1.json 2.json {last}")).expect(2, &[complaint]);
    }
}
