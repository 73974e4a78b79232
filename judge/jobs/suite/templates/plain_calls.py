"""Calls the function or class in answer.py as LeetCode would."""

from __future__ import annotations
import __future__

import builtins
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from judge_names import homes
from plain_layout import Call, Signature, read_input, write_lines


class ListNode:
    def __init__(self, val: int = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class Entry(NamedTuple):
    """The answer's own names: its class, if it has one, and its function or each of its methods."""

    owner: str
    names: list[str]


def supply_names(source: str) -> None:
    """Lets the answer use the standard library without importing it."""
    for name, home in homes().items():
        if name in source:
            with suppress(ImportError):
                module = __import__(home)
                is_module = name == home and (f"{name}." in source or not hasattr(module, name))
                setattr(builtins, name, module if is_module else getattr(module, name))
    vars(builtins).update(ListNode=ListNode, TreeNode=TreeNode, xrange=range)


def load(entry: Entry) -> Any:
    """The entry's class, or else its module."""
    path = Path(__file__).with_name("answer.py")
    source = path.read_text(encoding="utf-8")
    supply_names(source)
    sys.setrecursionlimit(500_000)
    module = sys.modules["answer"] = ModuleType("answer")
    owners = entry.owner.split(".") if entry.owner else []
    try:
        exec(compile(source, path, "exec", __future__.annotations.compiler_flag), vars(module))
    except Exception:
        # The file's own tests may fail, below an answer that is whole.
        if (owners or entry.names)[0] not in vars(module):
            raise
    return reduce(getattr, owners, module)


def to_argument(value: Any, kind: str) -> Any:
    if kind == "ListNode":
        make = getattr(sys.modules["answer"], kind, ListNode)
        chain = [make(item) for item in value] + [None]
        for position, node in enumerate(chain[:-1]):
            node.next = chain[position + 1]
        return chain[0]
    if kind == "TreeNode":
        make = getattr(sys.modules["answer"], kind, TreeNode)
        slots = [None if slot is None else make(slot) for slot in getattr(value, "slots", value)]
        later = iter(slots)
        root = next(later, None)
        for parent in (slot for slot in slots if slot is not None):
            parent.left, parent.right = next(later, None), next(later, None)
        return root
    return [to_argument(item, kind[:-2]) for item in value] if kind.endswith("[]") else value


def from_result(result: Any, kind: str) -> Any:
    if kind.endswith("Node"):
        values, waiting = [], deque([result])
        while waiting:
            node = waiting.popleft()
            values.append(None if node is None else node.val)
            if node is not None:
                waiting += [node.next] if kind == "ListNode" else [node.left, node.right]
        while values and values[-1] is None:
            values.pop()
        return values
    if kind.endswith("[]") and isinstance(result, (list, tuple, deque, range)):
        return [from_result(item, kind[:-2]) for item in result]
    if kind in ("int", "long") and isinstance(result, float) and result.is_integer():
        return int(result)
    return None if kind == "void" else result


def arguments_of(call: Call) -> list[Any]:
    return [to_argument(call.arguments[name], kind) for name, kind in call.function.parameters.items()]


def find_function(entry: Entry) -> Any:
    owner = load(entry)
    return getattr(owner() if entry.owner else owner, entry.names[0])


def result_of(function: Any, call: Call) -> Any:
    arguments, in_place = arguments_of(call), call.function.in_place
    returned = function(*arguments)
    if in_place is not None and call.function.counts_prefix:
        if not 0 <= returned <= len(arguments[in_place]):
            raise ValueError(f"it returned {returned}, which counts no prefix of the list")
        del arguments[in_place][returned:]
    return from_result(returned if in_place is None else arguments[in_place], call.function.output)


def submit(signature: Signature, entry: Entry) -> None:
    first, *later = read_input(signature, sys.stdin.buffer.read())
    with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        if signature.is_design:
            instance = load(entry)(*arguments_of(first))
            own_names = {method.name: entry.names[number] for number, method in enumerate(signature.members[1:])}
            output = [None] + [result_of(getattr(instance, own_names[call.function.name]), call) for call in later]
        else:
            output = result_of(find_function(entry), first)
    sys.stdout.buffer.write("".join(f"{line}\n" for line in write_lines(output)).encode())


def validator(entry: Entry) -> Callable[[list[Call]], bool]:
    return lambda calls: bool(find_function(entry)(*arguments_of(calls[0])))


def checker(entry: Entry, takes_expected: bool) -> Callable[..., bool]:
    def is_right(call: Call, output: Any, expected: Callable[[], Any]) -> bool:
        outputs = [output, expected()] if takes_expected else [output]
        return bool(function(*arguments_of(call), *(to_argument(each, call.function.output) for each in outputs)))

    function = find_function(entry)
    return is_right
