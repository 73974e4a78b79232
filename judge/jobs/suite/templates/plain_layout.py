"""Reads the problem's input, to the byte, and writes its output."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, repeat
from typing import Any, NamedTuple

INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")
DOUBLE = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
INTEGER_BITS = {"int": 31, "slot": 31, "long": 63}
WORD_TYPES = {"int", "long", "double", "bool", "char"}


class Function(NamedTuple):
    name: str
    parameters: dict[str, str]
    output: str
    in_place: int | None = None
    counts_prefix: bool = False


class Signature(NamedTuple):
    """One function; or, for a design problem, a constructor and its methods."""

    members: list[Function]
    is_design: bool


class Call(NamedTuple):
    function: Function
    arguments: dict[str, Any]


class Tree(list[int]):
    """The values of a tree's nodes. Its `slots` are in level order, with None for a missing child."""

    def __init__(self, slots: list[Any]) -> None:
        super().__init__(value for value in slots if value is not None)
        self.slots = slots


def read_word(word: str, kind: str) -> Any:
    bits = INTEGER_BITS.get(kind)
    if bits and INTEGER.fullmatch(word) and -(2**bits) <= int(word) < 2**bits:
        return int(word)
    if kind == "double" and DOUBLE.fullmatch(word) and math.isfinite(float(word)):
        return float(word)
    if kind == "bool" and word in ("true", "false"):
        return word == "true"
    if kind == "char" and len(word) == 1:
        return word
    if kind == "slot" and word == "null":
        return None
    raise ValueError(f"{word[:40]!r} is not a valid {kind}")


def read_tree(slots: list[Any]) -> Tree:
    open_places = 1
    for slot in slots:
        if not open_places:
            raise ValueError("a node of the tree has no parent")
        open_places += -1 if slot is None else 1
    if slots[-1:] == [None]:
        raise ValueError("a tree must not end in null")
    return Tree(slots)


class Reader:
    def __init__(self, text: str) -> None:
        if text and not text.endswith("\n"):
            raise ValueError("the last line has no end")
        self.lines = iter(text.split("\n")[:-1])

    def line(self) -> str:
        line = next(self.lines, None)
        if line is None:
            raise ValueError("the input ends too early")
        return line

    def words(self, kinds: Iterable[str], count: int) -> list[Any]:
        line = self.line()
        words = re.findall(r"(.[^ ]*) ?", line)  # a character may itself be a space
        if len(words) != count or " ".join(words) != line:
            raise ValueError(f"{line[:40]!r} is not {count} values with single spaces between")
        return list(map(read_word, words, kinds))

    def count(self) -> int:
        count: int = self.words(["int"], 1)[0]
        if count < 0:
            raise ValueError(f"{count} is not a length")
        return count

    def value(self, kind: str) -> Any:
        if kind == "string":
            return self.line()
        count = self.count()
        if kind == "TreeNode":
            return read_tree(self.words(repeat("slot"), count))
        item = "int" if kind == "ListNode" else kind[:-2]
        return self.words(repeat(item), count) if item in WORD_TYPES else [self.value(item) for _ in range(count)]

    def call(self, function: Function) -> Call:
        values: list[Any] = []
        for share_a_line, group in groupby(function.parameters.values(), WORD_TYPES.__contains__):
            kinds = list(group)
            values += self.words(kinds, len(kinds)) if share_a_line else map(self.value, kinds)
        return Call(function, {name: values[position] for position, name in enumerate(function.parameters)})

    def later_call(self, methods: list[Function]) -> Call:
        name = self.line()
        for method in methods:
            if method.name == name:
                return self.call(method)
        raise ValueError(f"there is no method {name[:40]!r}")


def read_input(signature: Signature, data: bytes) -> list[Call]:
    """Raises ValueError if `data` is laid out in any other way."""
    reader, (first, *methods) = Reader(data.decode()), signature.members
    count = reader.count() if signature.is_design else 1
    if signature.is_design and (count == 0 or reader.line() != first.name):
        raise ValueError(f"the first call must be {first.name}")
    calls = [reader.call(first), *(reader.later_call(methods) for _ in range(count - 1))]
    if next(reader.lines, None) is not None:
        raise ValueError("there is more after the end of the input")
    return calls


def write_word(value: Any) -> str:
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def write_lines(value: Any) -> Iterator[str]:
    if not isinstance(value, list):
        yield write_word(value)
    elif any(isinstance(item, list) for item in value):
        for item in value:
            yield from write_lines(item)
    else:
        yield " ".join(map(write_word, value))
