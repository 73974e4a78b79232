"""Validates an input. The rules in main.py are written with the functions here.

A rule holds wherever one of the items that it speaks of does not exist, which `at` signals with MissingError.
"""

from __future__ import annotations

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

from plain_layout import Call, Signature, Tree, read_input

ACCEPT, REJECT = 42, 43
EXACT_BITS = 127


class MissingError(Exception):
    """An index is out of range."""


def validate(signature: Signature, constraints: dict[str, Callable[[list[Call]], bool]]) -> NoReturn:
    try:
        calls = read_input(signature, sys.stdin.buffer.read())
    except ValueError as error:
        reject(str(error))
    for text, is_obeyed in constraints.items():
        if not is_obeyed(calls):
            reject(f"it breaks the constraint {text}")
    sys.exit(ACCEPT)


def reject(cause: str) -> NoReturn:
    print(cause, file=sys.stderr)
    sys.exit(REJECT)


def holds(rule: Callable[[], bool]) -> bool:
    try:
        return rule()
    except MissingError:
        return True


def at(items: Sequence[Any], position: int, from_end: bool = False) -> Any:
    position += len(items) if from_end else 0
    if not 0 <= position < len(items):
        raise MissingError
    return items[position]


def indices(items: Callable[[], Sequence[Any]], offset: int) -> range:
    """The values of an index for which `index + offset` is a position among the items."""
    try:
        return range(max(0, -offset), len(items()) - offset)
    except MissingError:
        return range(0)


def existing(terms: Iterable[Callable[[], Any]]) -> list[Any]:
    values = []
    for term in terms:
        try:
            values.append(term())
        except MissingError:
            continue
    return values


remembered: dict[tuple[int, int], Any] = {}


def once(key: int, about: object, work_out: Callable[[], Any]) -> Any:
    """What is costly to work out again at every index."""
    if (key, id(about)) not in remembered:
        remembered[key, id(about)] = work_out()
    return remembered[key, id(about)]


def is_member(item: Any, items: Sequence[Any]) -> bool:
    return frozen(item) in once(-1, items, lambda: set(map(frozen, items)))


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def divide(a: float, b: float) -> float:
    if b == 0:
        return math.copysign(math.inf, a) if a else math.nan
    return a // b if a % b == 0 else a / b


def remainder(a: float, b: float) -> float:
    return a % abs(b) if b else math.nan


def power(a: Any, b: Any) -> Any:
    if a == 0 and b < 0:
        return math.inf
    if abs(a) > 1 and b * math.log2(abs(a)) > 1000:
        return -math.inf if a < 0 and b % 2 else math.inf
    return a**b if a >= 0 or b == int(b) else math.nan


def product(factors: list[Any]) -> Any:
    total = int(0 not in factors)
    for factor in factors:
        total = total * factor if abs(total) < 2**EXACT_BITS else float(total) * factor
    return total


def extreme(choose: Callable[[list[Any]], Any], values: list[Any]) -> Any:
    if not values:
        raise MissingError
    return choose(values)


def is_distinct(values: list[Any]) -> bool:
    return len(set(map(frozen, values))) == len(values)


def count_disorder(items: Sequence[Any], pairs: int, descending: bool, strict: bool) -> int:
    neighbours = ((items[i], items[(i + 1) % len(items)]) for i in range(pairs))
    return sum(strict if a == b else (a < b) == descending for a, b in neighbours)


def is_sorted(items: Sequence[Any], descending: bool, strict: bool) -> bool:
    return count_disorder(items, len(items) - 1, descending, strict) == 0


def is_rotated(items: Sequence[Any], descending: bool, strict: bool) -> bool:
    return count_disorder(items, len(items), descending, strict) <= 1


def is_permutation(items: list[int], first: int) -> bool:
    return sorted(items) == list(range(first, first + len(items)))


def rearranges(a: Sequence[Any], b: Sequence[Any]) -> bool:
    return Counter(map(frozen, a)) == Counter(map(frozen, b))


def is_search_tree(tree: Tree) -> bool:
    intervals = [(-math.inf, math.inf)]
    for position, value in enumerate(tree.slots):
        low, high = intervals[position]
        if value is not None:
            if not low < value < high:
                return False
            intervals += [(low, value), (value, high)]
    return True


def ends(rows: list[list[Any]]) -> list[tuple[Any, Any]]:
    return [(row[0], row[1]) for row in rows if len(row) >= 2]


def is_tree(rows: list[list[Any]]) -> bool:
    neighbours: dict[Any, list[Any]] = {}
    for a, b in ends(rows):
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    reached = list(neighbours)[:1]
    for node in reached:
        reached += neighbours.pop(node, [])
    return not rows or (not neighbours and len(set(reached)) == len(rows) + 1)


def has_no_repeats(rows: list[list[Any]]) -> bool:
    return len(set(map(frozenset, ends(rows)))) == len(rows)


def is_acyclic(rows: list[list[Any]]) -> bool:
    successors: dict[Any, list[Any]] = {}
    for a, b in ends(rows):
        successors.setdefault(a, []).append(b)
    incoming = Counter(b for _, b in ends(rows))
    free, removed = [node for node in successors if not incoming[node]], 0
    for node in free:
        for successor in successors.get(node, []):
            incoming[successor] -= 1
            removed += 1
            if not incoming[successor]:
                free.append(successor)
    return removed == len(rows)


def is_parent_array(parents: list[int]) -> bool:
    edges = [[node, parent] for node, parent in enumerate(parents) if parent >= 0]
    return len(edges) + 1 == len(parents) and max(parents) < len(parents) and is_tree(edges)
