"""Validates an output. Spacing does not matter, as long as it is clear how the words group into rows."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn

from plain_input import ACCEPT, REJECT
from plain_layout import Function, Signature, read_input

NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
NAMED = {"true": True, "false": False, "null": None, "none": None}
TYPES: dict[str, tuple[type, ...]] = {
    "double": (int, float),
    "bool": (bool,),
    "char": (str,),
    "string": (str,),
    "TreeNode": (int, type(None)),
}

Rows = list[list[Any]]


def leaf_of(function: Function) -> str:
    return function.output.replace("[]", "")


def depth_of(function: Function) -> int:
    return function.output.count("[]") + leaf_of(function).endswith("Node")


def read_word(word: str) -> Any:
    if len(word) > 100 or not NUMBER.fullmatch(word):
        return NAMED.get(word.lower(), word)
    return int(word) if word.lstrip("+-").isdigit() else float(word)


def read_rows(signature: Signature, data: bytes) -> Rows:
    is_text = not signature.is_design and leaf_of(signature.members[0]) in ("char", "string")
    lines = data.decode(errors="replace").removesuffix("\n").split("\n")
    return [line.split() if is_text else list(map(read_word, line.split())) for line in lines]


def words_in(rows: Rows) -> list[Any]:
    return [word for row in rows for word in row]


def regrouped(rows: Rows, model: Rows) -> Rows:
    while len(rows) > len(model) and not rows[-1]:
        rows.pop()
    words = words_in(rows)
    if len(rows) == len(model) or len(words) != len(words_in(model)) or not all(model):
        return rows
    remaining = iter(words)
    return [list(islice(remaining, len(row))) for row in model]


def word_order(word: Any) -> tuple[int, Any]:
    if word is None:
        return 0, 0
    return (2, word) if isinstance(word, str) else (1, word)


def in_order(rows: Rows, depth: int, unordered_levels: int) -> Rows:
    if depth < 2 or not unordered_levels:
        rows = [words_in(rows)]
    if unordered_levels >= max(depth, 1):
        rows = [sorted(row, key=word_order) for row in rows]
    return sorted(rows, key=lambda row: list(map(word_order, row)))


def is_same(expected: Any, actual: Any, tolerance: float) -> bool:
    if isinstance(expected, list):
        pairs = ((due, actual[position]) for position, due in enumerate(expected))
        return len(expected) == len(actual) and all(is_same(due, given, tolerance) for due, given in pairs)
    if isinstance(expected, float) and type(actual) in (int, float):
        return bool(abs(expected - actual) <= tolerance * max(1.0, abs(expected)))
    return bool(expected == actual) and isinstance(expected, bool) == isinstance(actual, bool)


def conclude(signature: Signature, complaint_about: Callable[[Rows, Rows], str | None]) -> NoReturn:
    expected = read_rows(signature, Path(sys.argv[2]).read_bytes())
    complaint = complaint_about(expected, regrouped(read_rows(signature, sys.stdin.buffer.read()), expected))
    if complaint is not None:
        Path(sys.argv[3], "judgemessage.txt").write_text(f"{complaint}\n", encoding="utf-8")
    sys.exit(ACCEPT if complaint is None else REJECT)


def compare(signature: Signature, unordered_levels: int, tolerance: float) -> NoReturn:
    """Accepts the expected output, in any order as deep as `unordered_levels`."""

    def complaint_about(*outputs: Rows) -> str | None:
        expected, actual = (in_order(rows, depth_of(signature.members[0]), unordered_levels) for rows in outputs)
        if is_same(expected, actual, tolerance):
            return None
        return f"expected {str(words_in(expected))[:200]}, got {str(words_in(actual))[:200]}"

    conclude(signature, complaint_about)


def value_of(function: Function, rows: Rows) -> Any:
    words, leaf = words_in(rows), leaf_of(function)
    for word in words:
        if type(word) not in TYPES.get(leaf, (int,)) or (leaf == "char" and len(word) != 1):
            raise ValueError(f"{str(word)[:40]} is not a valid {leaf}")
    if depth_of(function):
        return words if depth_of(function) == 1 else rows if rows != [[]] else []
    if leaf != "string" and len(words) != 1:
        raise ValueError(f"one value is due, not {len(words)}")
    return " ".join(words) if leaf == "string" else words[0]


def check(signature: Signature, checker: Callable[..., bool]) -> NoReturn:
    """Accepts what `checker` does, which gets the input's call, the output, and a way to get the expected output."""
    call = read_input(signature, Path(sys.argv[1]).read_bytes())[0]

    def complaint_about(expected: Rows, actual: Rows) -> str | None:
        try:
            is_right = checker(call, value_of(call.function, actual), lambda: value_of(call.function, expected))
        except Exception as error:
            return f"the output cannot be checked: {error}"
        return None if is_right else "the problem's checker rejects the output"

    conclude(signature, complaint_about)
