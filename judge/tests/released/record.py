"""Writes the fixtures of a release, with that release's own binary.

Usage: python3 judge/tests/released/record.py BINARY

They go in a new folder beside this file, named for the binary's version, where the test finds them. Commit it and never
edit it. Every release's runs read `given/`, so add files there but change none. Then name the release's commit
in `.ci/compatibility`.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Optional

HERE = Path(__file__).resolve().parent

FROM_STATEMENTS = ["divisors", "notebook", "spread", "third"]
IMPORTED = ["backwards", "peak"]
# A problem and a format for each suite. A package's data is laid out as in `oj`, so one of each kind will do.
SUITES = [(problem, form) for problem in ["divisors", "notebook", "spread"] for form in ["jsonl", "leetcode", "oj"]]
SUITES += [("third", "jsonl"), ("third", "icpc"), ("spread", "icpc-legacy")]

SPREAD = "--problem problems/spread"
OTHER_RUNS = [
    "list --json",
    "doctor --json",
    "show knight-moves:bfs --json",
    "show knight-moves --starter python",
    "verify given/built-ins --budget 50ms --json",
    "verify given/every-key --budget 50ms --json",
    f"check given/spread/stateful.py {SPREAD} --json",
    f"check given/spread/unfinished.py {SPREAD} --json",
    f"check given/spread/faults.py --entry raises {SPREAD} --json",
    f"check given/spread/faults.py --entry dawdles --time-limit 50ms {SPREAD} --json",
    f"check given/spread/faults.py --entry hoards --memory-limit 32MiB {SPREAD} --json",
    f"check given/spread/faults.py --entry chatters {SPREAD} --json",
    "check given/spread/wrong.py --against given/spread/reference.py --json",
    f"check given/spread/statement.txt {SPREAD} --json",
    "check given/every-key given/third/right.py --problem problems/third --json",
    "check given/spread/right.py --problem absent",
    "check absent.py",
    "check --no-such-flag",
    f"compare given/spread/right.py given/spread/reference.py given/spread/wrong.py {SPREAD} --budget 1s --json",
    "gen problems/spread --count 5 --kill given/spread/wrong.py --out suite.jsonl --json",
    "gen problems/spread --out given/spread/statement.txt",
    "new fresh --statement given/third/statement.txt --reference given/third/reference.py",
    "new problems/third --statement given/third/statement.txt --reference given/third/reference.py",
    "import given/backwards/source fresh",
    "import given/backwards/source problems",
]
OTHER_RUNS_WITHOUT_SEARCH = [
    f"run given/spread/right.py [[1,5]] {SPREAD} --json",
    f"run given/spread/wrong.py [[-1]] {SPREAD} --json",
    f"check given/spread/right.py {SPREAD} --cases suites/spread/oj --shard 1/2 --json",
    "verify problems/spread --cases given/spread/faulty-cases.txt --json",
    "verify problems/spread --cases suites/spread/jsonl --kill given/spread/not_four.py --json",
]

# The keys whose values a later release must repeat. Of any other, it must keep the type.
PINNED = {"format", "verdict", "expected_verdict", "kind", "answer", "problem", "language", "entry", "seed", "out"}
PINNED |= {"id", "variant_of", "signature", "solutions", "mistakes", "range", "name", "variable", "a", "b"}
PINNED_WITHOUT_SEARCH = {"cases", "unconfirmed", "input", "expected", "actual", "output", "case", "defects"}
PINNED_WITHOUT_SEARCH |= {"title", "statement", "constraints"}
# These are null on some machines, or in some runs.
UNTYPED = {"version", "path", "reason", "exponent", "faster", "crossover"}
# These are the user's values, whose keys are not the judge's.
VALUES = {"input", "expected", "actual", "output", "after"}
# These lists may gain items.
OPEN = {"problems", "solutions", "mistakes", "results", "languages", "tools", "layers", "points"}
TYPES = {bool: "<bool>", int: "<number>", float: "<number>", str: "<string>", list: "<array>", dict: "<object>"}

OWN_TAGS = {"documented", "edge", "counterexample", "given"}
SAMPLE_VALUES = {"TIME": "1s", "SIZE": "256MiB", "N": "1", "K/N": "1/2"}


def judge(line: str, folder: Path, status: Optional[int] = None) -> subprocess.CompletedProcess[str]:
    command = [os.path.abspath(sys.argv[1]), *shlex.split(line)]
    ran = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert status in (None, ran.returncode), ran
    return ran


def write_files(desk: Path) -> None:
    (desk / "problems").mkdir()
    for name in FROM_STATEMENTS:
        given = f"given/{name}"
        judge(f"new problems/{name} --statement {given}/statement.txt --reference {given}/reference.py", desk, 0)
        judge(f"check {given}/wrong.py --problem problems/{name}", desk, 1)
        assert (desk / "problems" / name / "counterexamples.jsonl").exists()
    for name in IMPORTED:
        judge(f"import given/{name}/source problems", desk, 0)
    for name, form in SUITES:
        (desk / "suites" / name).mkdir(parents=True, exist_ok=True)
        judge(f"gen problems/{name} --count 4 --format {form} --out {suite(name, form)}", desk, 0)
    # The judge never reads a package's programs, which are most of its bytes.
    for program in list((desk / "suites").rglob("*.py")):
        program.unlink()


def suite(problem: str, form: str) -> str:
    return f"suites/{problem}/{form.replace('-', '')}"


def runs() -> Iterator[tuple[str, set[str]]]:
    """Each command to record, with the keys to pin."""
    exact = PINNED | PINNED_WITHOUT_SEARCH
    for name in FROM_STATEMENTS + IMPORTED:
        yield f"show problems/{name} --json", exact
        answers = f"given/{name}/right.py given/{name}/wrong.py"
        yield f"check {answers} --problem problems/{name} --budget 50ms --json", exact if name in IMPORTED else PINNED
    for name in FROM_STATEMENTS:
        yield f"gen problems/{name} --count 4", exact
    for name, form in SUITES:
        yield f"verify problems/{name} --cases {suite(name, form)} --kill given/{name}/wrong.py --json", exact
    yield from ((line, exact) for line in OTHER_RUNS_WITHOUT_SEARCH)
    yield from ((line, PINNED) for line in OTHER_RUNS)


def pattern(value: Any, pinned: set[str], key: str = "") -> Any:
    """What a later release must print in place of `value`, in the notation of `fits` in main.rs."""
    if isinstance(value, dict) and key not in VALUES:
        # How many cases are run before a failure is no promise.
        pinned = pinned - {"cases"} if value.get("failure") else pinned
        return {inner: pattern(item, pinned, inner) for inner, item in value.items()}
    if isinstance(value, list) and key not in VALUES and any(isinstance(item, dict) for item in value):
        items = [pattern(item, pinned) for item in value]
        return [item for at, item in enumerate(items) if item not in items[:at]] + ["…"] if key in OPEN else items
    if key in pinned:
        return [*value, "…"] if key in OPEN else value
    return "<any>" if value is None or key in UNTYPED else TYPES[type(value)]


def record(line: str, pinned: set[str], desk: Path) -> str:
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(desk, copy, dirs_exist_ok=True)
        ran = judge(line, Path(copy))
    run: dict[str, Any] = {"command": line, "status": ran.returncode}
    if "--json" in line:
        run["lines"] = [pattern(json.loads(ran.stdout), pinned)]
    elif line.startswith("gen ") and ran.stdout:
        # The problem's own cases, as they were read. What is generated beside them may change.
        cases = map(json.loads, ran.stdout.splitlines())
        own = [{**case, "tags": [case["tags"][0], "…"]} for case in cases if case["tags"][0] in OWN_TAGS]
        run["lines"] = [*own, "…"]
    return json.dumps(run, ensure_ascii=False)


def usages() -> Iterator[str]:
    """Every command, and every spelling of every flag, with each of its choices or else a sample value."""
    yield "--version"
    commands = judge("-h", HERE, 0).stdout.split("Commands:")[1].split("\n\n")[0]
    for command in re.findall(r"^  (?!help)(\w+)", commands, re.MULTILINE):
        yield command
        for entry in re.split(r"\n(?=  -\w|      --|  [<\[])", judge(f"{command} -h", HERE, 0).stdout)[1:]:
            entry = " ".join(entry.split("\n\n")[0].split())
            listed = re.search(r"\[possible values: (.*?)\]", entry)
            choices = listed[1].split(", ") if listed else []
            flag = re.match(r"(?:(-\w), )?(--[\w-]+)(?: <(.*?)>)?", entry)
            if not flag:
                yield from (f"{command} {choice}" for choice in choices)
            elif flag[2] != "--help":
                aliases = re.findall(r"--[\w-]+", "".join(re.findall(r"\[alias.*?\]", entry)))
                values = [f"={value}" for value in choices or [SAMPLE_VALUES.get(flag[3], "x")]] if flag[3] else [""]
                yield from (f"{command} {flag[2]}{value}" for value in values)
                yield from (f"{command} {other}{values[0]}" for other in [flag[1], *aliases] if other)


def main() -> None:
    release = HERE / judge("--version", HERE, 0).stdout.split()[-1]
    assert not release.exists(), f"{release} is already recorded"
    with tempfile.TemporaryDirectory() as scratch:
        desk = Path(scratch, "desk")
        shutil.copytree(HERE / "given", desk / "given")
        write_files(desk)
        lines = {"runs.jsonl": [record(*run, desk) for run in runs()], "usages.txt": list(usages())}
        shutil.rmtree(desk / "given")
        shutil.copytree(desk, release)
    for name, written in lines.items():
        (release / name).write_text("\n".join(written) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
