"""Serves one Python answer to the judge."""

from __future__ import annotations

import gc
import os
import sys
from time import perf_counter
from time import perf_counter_ns as clock

import judge_depth
import judge_faults
import judge_loader
from judge_entries import Design, Function, Pair, Presented
from judge_values import Member, Words, encode_scalars, quote

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, Union

    from judge_probe import Probed

    Entry = Union[Function, Design, Presented, Probed]

REQUESTS, REPLIES = 3, 4
STREAMED, STEPWISE, TIMED = range(3)
GROUP_NANOSECONDS = 1_000_000
QUICK_GROUP_SECONDS = 0.004


def send(lines: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        try:  # noqa: SIM105 - contextlib is slow to import
            stream.flush()
        except Exception:
            pass  # the answer closed or replaced the stream
    unsent = memoryview(("\n".join(lines) + "\n").encode(errors="replace"))
    while unsent:
        unsent = unsent[os.write(REPLIES, unsent) :]


def send_group(lines: list[str], cases: int, slowest: int, total: int) -> None:
    lines.append(f"@{cases} {slowest} {total}")
    send(lines)


def fault(error: BaseException, plain_kind: str = "error") -> str:
    kind, stack, message = judge_faults.describe(error)
    return f"!{plain_kind if kind == 'error' else kind} {stack} {quote(message)}"


def run_cases(entry: Entry, words: Words, count: int, group_nanoseconds: int) -> None:
    lines: list[str] = []
    slowest = total = 0
    deadline = clock() + group_nanoseconds
    read, call, encode = entry.read, entry.call, entry.encode
    for left in reversed(range(count)):
        # The collector would go through a large argument again and again as it is built.
        was_collecting = gc.isenabled()
        gc.disable()
        arguments = read(words)
        if was_collecting:
            gc.enable()
        start = clock()
        try:
            result = call(arguments)
            end = clock()
            lines.append(encode(arguments, result))
        except BaseException as error:
            end = clock()
            lines.append(fault(error))
        arguments, result = [], None  # one case's memory must not count against the next
        total += end - start
        if end - start > slowest:
            slowest = end - start
        if not left or end >= deadline:
            send_group(lines, len(lines), slowest, total)
            lines, slowest, total, deadline = [], 0, 0, clock() + group_nanoseconds


def stream_calls(calls: Iterator[Any], count: int, now: Callable[[], float] = perf_counter) -> None:
    """Its clock is a float, since Python subtracts those faster than large integers."""
    while count:
        results: list[Any] = []
        failure = []
        slowest = 0.0
        start = last = now()
        deadline = start + QUICK_GROUP_SECONDS
        try:
            for result in calls:
                results.append(result)
                end = now()
                if end - last > slowest:
                    slowest = end - last
                    if slowest * 1e9 >= GROUP_NANOSECONDS:
                        break
                if end > deadline:
                    break
                last = end
            else:
                if len(results) < count:
                    raise StopIteration  # the answer's own, which the loop took for the end
        except BaseException as error:
            failure.append(fault(error))
        total = now() - start
        done = len(results) + len(failure)
        count -= done
        send_group(encode_scalars(results) + failure, done, int(slowest * 1e9), int(total * 1e9))


def time_cases(entry: Entry, words: Words, count: int) -> None:
    calls = entry.calls_over_integers(words) if isinstance(entry, Function) else None
    if calls is None:
        cases = [entry.read(words) for _ in range(count)]  # named, so that they are freed after the clock stops
        calls = map(entry.call, cases)
    start = clock()
    try:
        for _ in calls:
            pass
    except BaseException as error:
        send_group([fault(error)], 1, 0, 0)
    else:
        send_group([], 0, 0, clock() - start)


def serve(entry: Entry) -> None:
    with open(REQUESTS, "rb") as requests:
        send(["ready"])
        while header := requests.read(24):
            pace, count, length = memoryview(header).cast("q")
            words = Words(requests.read(8 * length))
            if pace == TIMED:
                time_cases(entry, words, count)
            elif pace == STREAMED and isinstance(entry, Function) and (calls := entry.calls_over_integers(words)):
                stream_calls(calls, count)
            else:
                run_cases(entry, words, count, GROUP_NANOSECONDS if pace == STREAMED else 0)


def entry_of(kind: str, owner: Any, members: list[Member], is_method: bool) -> Entry:
    if kind.endswith("pair"):
        return Pair(owner, members, is_method, kind == "shared-pair")
    return Design(owner, members) if kind == "class" else Function(owner, members[0], is_method)


def main() -> None:
    judge_depth.run_deep(run)


def run() -> None:
    path, kind, owner_name, *encoded = sys.argv[2:]
    del sys.argv[1:]
    if kind == "program":
        import judge_program

        sys.argv[:] = [path, *encoded]
        judge_program.run(path)
        return
    members = [Member(text) for text in encoded]
    has_tables = "JUDGE_NODES" in os.environ or "JUDGE_API" in os.environ
    if has_tables:
        import judge_tables

        judge_tables.supply()
    try:
        owner = judge_loader.load(path, members[-1].name)
        for name in filter(None, owner_name.split(".")):
            owner = getattr(owner, name)
        entry = entry_of(kind, owner, members, bool(owner_name))
        if has_tables and isinstance(entry, Function):
            entry = Presented(entry)
        if "JUDGE_PROBE" in os.environ:
            import judge_probe

            entry = judge_probe.Probed(entry)
    except SyntaxError as error:
        send([fault(error, "compile")])
    except BaseException as error:
        send([fault(error)])
    else:
        serve(entry)
    os._exit(0)  # without waiting for the answer's threads
