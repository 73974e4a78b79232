//! `judge import`.

use libtest_mimic::Trial;

use crate::support::Desk;

pub fn trials() -> Vec<Trial> {
    crate::trials![&["python3"];
        an_imported_oracle_accepts_any_right_output,
        an_untrustworthy_oracle_is_not_imported,
        imported_types_come_from_solutions_and_data,
        importing_survives_a_bad_manifest_and_never_overwrites,
        imported_pairs_judge_whole_programs,
    ]
}

/// A manifest for `pick(nums)`, whose oracle is the Python expression `oracle`.
fn manifest(title: &str, oracle: &str, tests: &str) -> String {
    format!(
        "entry:
  title: {title}
  params:
    nums: {{type: array, items: {{type: int}}}}
  call:
    python3: Solution().pick({{nums}})
judge: {{type: exact}}
oracle:
  python3:
    call: Checker().check(nums, {{result}})
    checker: |
      class Checker:
          def check(self, nums, result):
              return {oracle}
tests:
{tests}"
    )
}

const TESTS: &str = "
  - {name: tie, in: {nums: [7, 1, 7]}, out: 0}
  - {name: hinted, in: {nums: {elemType: int, value: [1, 5]}}, out: 1}
  - {name: open, in: {nums: [2, 1, 0, 3]}}
  - {name: random, in: {nums: {gen: array, len: 9, of: {gen: int, min: 0, max: 9}}}}
";
const IS_GREATEST: &str = "nums[result] == max(nums)";
const FIRST: &str = "def pick(nums: list[int]) -> int: return nums.index(max(nums))";

fn an_imported_oracle_accepts_any_right_output() {
    let desk = Desk::with(&[
        ("tests/1. peak/manifest.yaml", &manifest("peak", IS_GREATEST, TESTS)),
        ("tests/1. peak/sol.py", FIRST),
        ("last.py", "def pick(nums): return max(range(len(nums)), key=lambda i: (nums[i], i))"),
        ("short.py", "def pick(nums): return nums.index(max(nums[:3]))"),
        ("outside.py", "def pick(nums): return 99"),
    ]);
    desk.run("import tests out").expect(0, &["out/peak · 3 cases", "1 test to be generated", "only the given cases"]);
    assert_eq!(desk.run("check last.py --problem out/peak --json").expect(0, &[]).result()["cases"], 3);
    let failure = &desk.run("check short.py --problem out/peak --json").expect(1, &[]).result()["failure"];
    assert_eq!((&failure["actual"], &failure["expected"]), (&0.into(), &3.into()));
    desk.run("check outside.py --problem out/peak").expect(1, &["wrong answer"]);
}

fn an_untrustworthy_oracle_is_not_imported() {
    let desk = Desk::with(&[
        ("a/manifest.yaml", &manifest("lax", "True", TESTS)),
        ("b/manifest.yaml", &manifest("mistaken", "result == 0", TESTS)),
        ("c/manifest.yaml", &manifest("unchecked", "True", "  - {in: {nums: [1]}}")),
        ("c/sol.py", FIRST),
        ("wrong.py", "def pick(nums): return 0"),
    ]);
    let said = ["oracle accepts wrong outputs", "oracle rejects an expected output", "no test has a usable expected"];
    desk.run("import . out").expect(2, &said);
    for problem in ["lax", "mistaken"] {
        desk.run(&format!("check wrong.py --problem out/{problem}")).expect(1, &["wrong answer"]);
    }
}

fn imported_types_come_from_solutions_and_data() {
    let mirror = manifest("mirror", "result == [nums[0], nums[2]]", "  - {in: {nums: [1, null, 2]}, out: [1, 2]}")
        .replace("{type: array, items: {type: int}}", "{type: tree_node}")
        .replace("Solution().pick({nums})", "tree_node_to_array(Solution().pick({nums}))");
    let desk = Desk::with(&[
        (
            "a/manifest.yaml",
            &manifest("wide", "result == sum(nums)", "  - {in: {nums: [4294967296]}, out: 4294967296}"),
        ),
        ("b/manifest.yaml", &manifest("sort", "result == sorted(nums)", "  - {in: {nums: [2, 1]}, out: [1, 2]}")),
        ("b/sol.java", "class Solution { void pick(long[] nums) { Arrays.sort(nums); } }"),
        ("c/manifest.yaml", &mirror),
        ("d/manifest.yaml", &manifest("quoted", "result == str(nums[0])", r#"  - {in: {nums: [7]}, out: '"7"'}"#)),
    ]);
    desk.run("import . out").expect(0, &["Imported 4 of 4"]);
    let signatures = [
        ("wide", "pick(nums: long[]) -> long"),
        ("sort", "pick(nums: long[]) -> in place nums"),
        ("mirror", "pick(nums: TreeNode) -> TreeNode"),
        ("quoted", "pick(nums: int[]) -> string"),
    ];
    for (problem, signature) in signatures {
        let text = desk.read(&format!("out/{problem}/problem.toml"));
        assert!(text.contains(signature) && text.contains("\nchecker = "), "{text}");
    }
}

fn importing_survives_a_bad_manifest_and_never_overwrites() {
    let desk = Desk::with(&[
        ("in/a/manifest.yaml", "entry:\n  title: [unclosed\n"),
        ("in/b/manifest.yaml", &manifest("mine", IS_GREATEST, TESTS)),
        ("in/c/manifest.yaml", &manifest("../new", IS_GREATEST, TESTS)),
        ("out/mine/notes.txt", "kept"),
    ]);
    desk.run("import in out").expect(2, &["in/a/manifest.yaml", "line 2", "out/mine exists", "Imported 1 of 3"]);
    let names = |folder| {
        let mut names: Vec<_> = desk.path(folder).read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    };
    assert_eq!(names("out"), ["mine", "new"]);
    assert_eq!(names("out/mine"), ["notes.txt"]);
    desk.run("import out elsewhere").expect(2, &["no manifest.yaml"]);
}

fn imported_pairs_judge_whole_programs() {
    let desk = Desk::with(&[
        ("sum/data/sample/1.in", "2\n1 2\n"),
        ("sum/data/sample/1.ans", "3\n2\n"),
        ("sum/data/secret/1.in", "1\n-5"),
        ("sum/data/secret/1.out", "-5 1"),
        ("sum/data/secret/2.in", "0\n"),
        ("right.py", "n = int(input())\nprint(sum(map(int, input().split())), n)"),
        ("wrong.py", "n = int(input())\nprint(abs(sum(map(int, input().split()))), n)"),
    ]);
    desk.run("import sum out").expect(0, &["out/sum · 2 cases", "1 test without a .out"]);
    desk.run("check right.py --problem out/sum").expect(0, &["accepted"]);
    desk.run("check wrong.py --problem out/sum").expect(1, &["wrong answer"]);
}
