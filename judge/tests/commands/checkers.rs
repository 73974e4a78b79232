//! Checkers, interactors and input validators that are whole programs.

use libtest_mimic::Trial;

use crate::support::Desk;

pub fn trials() -> Vec<Trial> {
    let in_python = crate::trials![&["python3"];
        a_checker_decides_in_either_convention,
        a_broken_checker_blames_nobody,
        a_checker_works_with_a_generator_and_a_validator,
        whoever_ends_a_dialogue_first_decides,
        an_interactor_needs_only_a_generator_or_a_layout,
        a_checker_reads_what_a_testlib_interactor_wrote,
    ];
    in_python.into_iter().chain(crate::trials![&["python3", "c++"]; a_checker_finds_the_header_beside_it]).collect()
}

/// The problem is to print two positive numbers with the given sum.
pub const HALVES: &str = "n = int(input())\nprint(n // 2, n - n // 2)\n";
pub const ONE_AND_REST: &str = "n = int(input())\nprint(1, n - 1)\n";
pub const ZERO_AND_ALL: &str = "n = int(input())\nprint(0, n)\n";

const TESTLIB_CHECKER: &str = "import sys
n, (a, b) = int(open(sys.argv[1]).read()), map(int, open(sys.argv[2]).read().split())
if min(a, b) < 1 or a + b != n:
    sys.exit(f'{a} and {b} do not make {n}')
";

pub const ICPC_CHECKER: &str = "import sys
n, (a, b) = int(open(sys.argv[1]).read()), map(int, sys.stdin.read().split())
open(sys.argv[3] + 'remarks.txt', 'w').write('nobody reads this')
if min(a, b) < 1 or a + b != n:
    open(sys.argv[3] + 'judgemessage.txt', 'a').write(f'{a} and {b} do not make {n}')
    sys.exit(43)
sys.exit(42)
";

fn splitting() -> Desk {
    Desk::with(&[
        ("tests/1.in", "4\n"),
        ("tests/1.ans", "2 2\n"),
        ("halves.py", HALVES),
        ("other.py", ONE_AND_REST),
        ("zero.py", ZERO_AND_ALL),
        ("testlib.py", TESTLIB_CHECKER),
        ("icpc/main.py", "import sys, rules\n"),
        ("icpc/rules.py", ICPC_CHECKER),
    ])
}

fn a_checker_decides_in_either_convention() {
    let desk = splitting();
    for checker in ["testlib.py", "icpc"] {
        desk.run(&format!("check other.py --cases tests --checker {checker}")).expect(0, &["accepted"]);
        let said = ["wrong answer", "0 and 4 do not make 4", "--checker"];
        desk.run(&format!("check zero.py --cases tests --checker {checker}")).expect(1, &said);
    }
    desk.write("function.py", "def check(stdin, output):\n    return min(map(int, output.split())) > 0\n");
    desk.run("check other.py --problem stdin --cases tests --checker function.py").expect(0, &["accepted"]);
}

fn a_broken_checker_blames_nobody() {
    let desk = splitting();
    for (checker, complaint) in [
        ("import sys\nsys.argv[9]\n", "IndexError"),
        ("import sys\nprint('the jury is wrong', file=sys.stderr)\nsys.exit(3)\n", "the jury is wrong"),
        ("import sys\nsys.exit(1)\n", "rejects the expected output too"),
    ] {
        desk.write("broken.py", checker);
        desk.run("check other.py --cases tests --checker broken.py").expect(2, &["the checker fails", complaint]);
    }
}

fn a_checker_works_with_a_generator_and_a_validator() {
    let desk = splitting();
    desk.write("gen.py", "import sys\nprint(int(sys.argv[1]) + 1)\n");
    desk.write("late.py", "n = int(input())\nprint(1, n - 1 + (n > 4))\n");
    let stress = "--generator gen.py --checker testlib.py --jobs 1";
    desk.run(&format!("check late.py --against halves.py {stress}")).expect(1, &["1 and 5 do not make 5"]);

    desk.write("valid.py", "import sys\nassert int(input()) != 5\nsys.exit(42)\n");
    desk.write(
        "problem.toml",
        "format = 1\ninput = ['N']\nconstraints = ['2 <= N <= 6']\nchecker = 'icpc'\nvalidator = 'valid.py'\n",
    );
    desk.run("check late.py --jobs 1").expect(1, &["1 and 6 do not make 6"]);
}

fn a_checker_finds_the_header_beside_it() {
    let desk = splitting();
    let header = "#include <cstdio>\n#include <cstdlib>\nstatic FILE *given, *printed;
        static void registerTestlibCmd(int, char **paths) { given = fopen(paths[1], \"r\"); printed = fopen(paths[2], \"r\"); }
        static int number(FILE *file) { int n = 42; if (fscanf(file, \"%d\", &n) != 1) exit(2); return n; }\n";
    desk.write("jury/testlib.h", header);
    desk.write(
        "jury/check.cpp",
        "#include \"testlib.h\"\nbool check(int a, int b, int n) { return a > 0 && b > 0 && a + b == n; }
        int main(int count, char **words) {
            registerTestlibCmd(count, words);
            int a = number(printed), b = number(printed);
            if (!check(a, b, number(given))) { fputs(\"no such pair\", stderr); return 1; }
        }\n",
    );
    desk.run("check other.py --cases tests --checker jury/check.cpp").expect(0, &["accepted"]);
    desk.run("check zero.py --cases tests --checker jury/check.cpp").expect(1, &["no such pair"]);
}

/// The problem is to find a number up to 100 in 7 guesses. `REJECT` and `ACCEPT` stand for the ways to end.
const INTERACTOR: &str = "import sys
secret = int(open(sys.argv[1]).read())
print(100, flush=True)
for _ in range(7):
    line = sys.stdin.readline()
    if not line:
        break
    print('<' if secret < int(line) else '>' if secret > int(line) else '=', flush=True)
    if int(line) == secret:
        ACCEPT
REJECT
";

pub fn icpc_interactor() -> String {
    let reject = "open(sys.argv[3] + 'judgemessage.txt', 'w').write('it was not found')\nsys.exit(43)";
    INTERACTOR.replace("ACCEPT", "sys.exit(42)").replace("REJECT", reject)
}

pub const BISECTING: &str = "import sys
low, high = 1, int(sys.stdin.readline())
while True:
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = sys.stdin.readline()[0]
    if reply == '=':
        break
    low, high = (low, guess - 1) if reply == '<' else (guess + 1, high)
";

/// Once its guesses are used up, it crashes on the end of its input.
pub fn counting() -> String {
    BISECTING.replace("(low + high) // 2", "low")
}

fn guessing() -> Desk {
    let testlib = INTERACTOR.replace("ACCEPT", "sys.exit(0)").replace("REJECT", "sys.exit('it was not found')");
    Desk::with(&[
        ("tests/1.in", "77\n"),
        ("icpc.py", &icpc_interactor()),
        ("testlib.py", &testlib),
        ("right.py", BISECTING),
        ("counting.py", &counting()),
    ])
}

fn whoever_ends_a_dialogue_first_decides() {
    let desk = guessing();
    let judged = |answer: &str, flags: &str| {
        desk.write("answer.py", answer);
        desk.run(&format!("check answer.py --cases tests --interactor {flags}"))
    };
    for interactor in ["icpc.py", "testlib.py"] {
        judged(BISECTING, interactor).expect(0, &["accepted"]);
        let dialogue = ["wrong answer", "it was not found", "interactor: 100", "more", "answer: 7"];
        judged(&counting(), interactor).expect(1, &dialogue);
    }
    desk.run("run right.py 75 --interactor icpc.py").expect(0, &["answer: 75", "interactor: ="]);
    judged("input()\nprint(5, flush=True)\nprint(1 // 0)\n", "icpc.py").expect(1, &["runtime error", "ZeroDivision"]);
    judged(&format!("{BISECTING}sys.exit(7)\n"), "icpc.py").expect(1, &["runtime error", "status 7"]);
    judged("input()\n", "icpc.py").expect(1, &["wrong answer", "it was not found"]);
    judged("input()\nprint('five')\n", "icpc.py").expect(2, &["the interactor fails", "answer: five"]);
    let unflushed = BISECTING.replace(", flush=True", "");
    judged(&unflushed, "icpc.py --time-limit 300ms").expect(1, &["time limit", "flush the output"]);
}

fn an_interactor_needs_only_a_generator_or_a_layout() {
    let desk = guessing();
    desk.write("gen.py", "import sys\nprint(min(100, 5 + int(sys.argv[1])))\n");
    desk.run("check counting.py --interactor testlib.py --generator gen.py --jobs 1").expect(1, &["it was not found"]);
    desk.write("problem.toml", "format = 1\ninput = ['X']\nconstraints = ['6 <= X <= 9']\ninteractor = 'icpc.py'\n");
    desk.run("check right.py --jobs 1").expect(0, &["accepted"]);
    let result = desk.run("check counting.py --jobs 1 --json").result();
    assert_eq!(result["failure"]["input"]["stdin"], "8\n", "{result}");
}

fn a_checker_reads_what_a_testlib_interactor_wrote() {
    let desk = splitting();
    let relay =
        "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nopen(sys.argv[2], 'w').write(input())\n";
    desk.write("relay.py", relay);
    let jury = "--cases tests --interactor relay.py --checker testlib.py";
    desk.run(&format!("check other.py {jury}")).expect(0, &["accepted"]);
    desk.run(&format!("check zero.py {jury}")).expect(1, &["the checker says: 0 and 4 do not make 4"]);
}
