"""The tables that start a case where the problem presents its arguments: its nodes, and what its API answers."""

from __future__ import annotations

import builtins
import os
from _bisect import bisect_right

from judge_faults import WrongError
from judge_values import ForeignError, Words, encode, node_classes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CLASS_NAME, *LINKS = os.environ.get("JUDGE_NODES", "").split(",")
HOLDS_LIST = any(link.endswith("[]") for link in LINKS)
LINKS = [link.removesuffix("[]") for link in LINKS]
API_NAME, _, API_RESULT = os.environ.get("JUDGE_API", "").partition(":")
KEY_STRIDE = 1 << 20


class Node:
    def __init__(self, val: int = 0, *links: Any, **named: Any) -> None:
        given = dict(zip(LINKS, links), **named)
        self.val = given.get("x", val)
        for link in LINKS:
            setattr(self, link, [] if HOLDS_LIST and given.get(link) is None else given.get(link))


class Tables:
    current: Tables

    def __init__(self, words: Words) -> None:
        self.nodes: list[Any] = []
        if CLASS_NAME:
            self.read_nodes(words.value("long[]"))
        if API_NAME:
            self.most_calls, *steps = words.value("long[]")
            self.keys, self.results, self.calls = steps[::2], steps[1::2], 0
        words.nodes = self.nodes

    def read_nodes(self, table: list[int]) -> None:
        take, make = iter(table).__next__, node_classes[CLASS_NAME]
        watched = [take() for _ in range(take())]
        # The last stands for -1.
        nodes = self.nodes = [make(0) for _ in range(take())] + [None]
        for node in nodes[:-1]:
            node.val = take()
            for link in LINKS:
                setattr(node, link, [nodes[take()] for _ in range(take())] if HOLDS_LIST else nodes[take()])
        self.watched = [nodes[position] for position in watched]

    def report(self, result: Any) -> str:
        """Every node that `result` and the watched arguments lead to."""
        origins = {id(node): position for position, node in enumerate(self.nodes)}
        found: list[Any] = []
        positions = {id(None): -1}

        def position_of(node: Any) -> int:
            if id(node) not in positions:
                if not hasattr(node, "val"):
                    raise ForeignError(f"{node!r:.100} in place of a node")
                positions[id(node)] = len(found)
                found.append(node)
            return positions[id(node)]

        try:
            words: list[Any] = [position_of(root) for root in (result, *self.watched)]
            for node in found:
                words += origins.get(id(node), -1), node.val
                for link in LINKS:
                    target = getattr(node, link, None)
                    if HOLDS_LIST:
                        items = list(target or ())
                        words += len(items), *map(position_of, items)
                    else:
                        words.append(position_of(target))
        except ForeignError as foreign:
            return "?" + " ".join(str(foreign).split())
        return encode(words)


def ask(first: int, second: int | None = None) -> int:
    tables = Tables.current
    tables.calls += 1
    if tables.calls > tables.most_calls:
        raise WrongError(f"it called {API_NAME} more than {tables.most_calls} times")
    key = first if second is None else first * KEY_STRIDE + second
    result = tables.results[max(bisect_right(tables.keys, key) - 1, 0)]
    return bool(result) if API_RESULT == "bool" else result


def supply() -> None:
    if CLASS_NAME == "Node":
        node_classes["Node"] = vars(builtins)["Node"] = Node
    if API_NAME:
        vars(builtins)[API_NAME] = ask
