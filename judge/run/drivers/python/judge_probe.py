"""Records what a rewritten answer does on a case: its steps, its depth and the operands of its comparisons."""

from __future__ import annotations

import _tracemalloc as tracemalloc
import builtins
import gc
import operator
import os

import judge_costs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MODE, _, _most = os.environ.get("JUDGE_PROBE", ":0").partition(":")
MOST_STEPS = int(_most)
WATCHES_OPERANDS = MODE == "operands"
LESS, EQUAL, GREATER = 1, 2, 4
FAR = 1e300
LONGEST_COMPARED = 64

# Those that are left.
steps: Any = None
# The calls that are open, and the most that were.
depth = [0, 0]
# For each comparison: its site, hits, orders seen, nearest unequal left side with its gap, and largest left side.
sites: dict[int, list[Any]] = {}


class Heap:
    """The most that a call holds beyond its input, if space is measured."""

    def __init__(self) -> None:
        self.before = self.most = self.of_output = 0

    def held(self) -> int:
        if not tracemalloc.is_tracing():
            return 0
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    def begin(self) -> None:
        self.before, self.most, self.of_output = self.held(), 0, 0
        tracemalloc.reset_peak()

    def end(self) -> None:
        self.most = max(0, tracemalloc.get_traced_memory()[1] - self.before)


heap = Heap()


def as_numbers(a: Any, b: Any) -> tuple[float, float]:
    """Two numbers whose gap says how near `a` and `b` are to being equal."""
    if isinstance(a, (int, float)) and isinstance(b, (int, float)):
        return (0, 0) if a == b else (a + 0, b + 0)
    if type(a) is type(b) and isinstance(a, (str, list, tuple)):
        if isinstance(a, str) and len(a) == len(b) == 1:
            return ord(a), ord(b)
        if len(a) <= LONGEST_COMPARED:
            return 0, abs(len(a) - len(b)) + sum(map(operator.ne, a, b))
    if type(b) is int:
        return len(a) if type(a) in judge_costs.SIZED else int(a is not None), b
    return 0, int(a != b)


def compare(site: int, function: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
    record = sites.get(site)
    if record is None:
        record = sites[site] = [site, 0, 0, 0, FAR, 0]
    left, right = (a, b) if type(a) is type(b) is int else as_numbers(a, b)
    gap = right - left
    record[1] += 1
    record[2] |= LESS if gap > 0 else GREATER if gap else EQUAL
    if 0 < abs(gap) < abs(record[4]) and abs(left) < FAR:
        record[3:5] = left, gap
    if record[5] < abs(left) < FAR:
        record[5] = abs(left)
    return function(a, b)


def allow(count: int) -> None:
    """A step takes an item, and so raises StopIteration once there is none. No call of Python's own is as quick."""
    global steps
    steps = iter(range(count, 0, -1))
    vars(builtins)["_judge_step"] = steps.__next__


def begin() -> None:
    allow(MOST_STEPS)
    depth[:] = 0, 0
    judge_costs.bulk[0] = 0
    sites.clear()
    heap.begin()


def report() -> str:
    compared = "".join([" %d %d %d %r %r %r" % tuple(record) for record in sites.values()])  # noqa: UP031 - quicker
    work = f"{MOST_STEPS - steps.__length_hint__()} {judge_costs.bulk[0]}"
    return f"~{work} {depth[1]} {heap.most} {max(0, heap.of_output)}{compared}"


def install() -> None:
    """Supplies the names that rewritten code uses."""
    names: dict[str, Any] = {"depth": depth, "compare": compare, "first": lambda a, _: a}
    names.update({name: getattr(operator, name) for name in ("lt", "le", "gt", "ge", "eq", "ne", "mod")})
    names.update(judge_costs.PROBES)
    allow(1 << 62)
    vars(builtins).update({f"_judge_{name}": value for name, value in names.items()})
    if MODE == "space":
        # What is loaded need not be gone through in each collection.
        gc.freeze()
        tracemalloc.start()


def watch_program() -> None:
    """Makes a whole program end its standard error with its trace."""
    import atexit

    begin()
    atexit.register(lambda: os.write(2, f"\n{report()}\n".encode()))
    atexit.register(heap.end)


class Probed:
    """An entry whose every output has a trace before it."""

    def __init__(self, entry: Any) -> None:
        self.entry, self.read = entry, entry.read

    def call(self, arguments: list[Any]) -> str:
        begin()
        try:
            result = self.entry.call(arguments)
        except Exception:
            if steps.__length_hint__():
                raise
            return f"{report()}\n?"
        finally:
            heap.end()
        output = self.entry.encode(arguments, result)
        with_output = heap.held()
        del result
        heap.of_output = with_output - heap.held()
        return f"{report()}\n{output}"

    def encode(self, _: list[Any], lines: str) -> str:
        return lines
