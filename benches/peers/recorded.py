"""Records the inputs that an answer is given. Run with a problem's folder and a recording, it times a bare loop."""

from __future__ import annotations

import gc
import marshal
import runpy
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any


class Node:
    def __init__(self, val: int) -> None:
        self.val = val
        self.left: Node | None = None
        self.right: Node | None = None


def packed(argument: Any) -> Any:
    """A tree as a tuple in level order, since it may be too deep to store as it is."""
    if not hasattr(argument, "left"):
        return argument
    nodes = [argument]
    for node in nodes:
        nodes += [node.left, node.right] if node else []
    return tuple(node and node.val for node in nodes)


def unpacked(argument: Any) -> Any:
    if not isinstance(argument, tuple):
        return argument
    nodes = [None if val is None else Node(val) for val in argument]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children), next(children)
    return nodes[0]


def only_method(solution: type) -> str:
    return next(name for name in vars(solution) if not name.startswith("_"))


def record(solution: type, path: str) -> None:
    name = only_method(solution)
    method, file = getattr(solution, name), open(path, "ab", buffering=0)  # noqa: SIM115 - it lasts as the process does

    def recording(self: Any, *arguments: Any) -> Any:
        file.write(marshal.dumps([packed(argument) for argument in arguments]))
        return method(self, *arguments)

    setattr(solution, name, recording)


def recording_in(path: str) -> Iterator[list[Any]]:
    with open(path, "rb") as file:
        while file.peek(1):
            yield [unpacked(argument) for argument in marshal.load(file)]


def entry_of(path: str) -> Callable[..., Any]:
    solution = runpy.run_path(path)["Solution"]
    entry: Callable[..., Any] = getattr(solution(), only_method(solution))
    return entry


def time_bare_loop(folder: str, path: str) -> None:
    answer, reference = entry_of(f"{folder}/answer.py"), entry_of(f"{folder}/reference.py")
    gc.disable()
    inputs = list(recording_in(path))
    gc.freeze()
    gc.enable()
    start = time.perf_counter()
    for arguments in inputs:
        assert answer(*arguments) == reference(*arguments)
    print(len(inputs), time.perf_counter() - start)


if __name__ == "__main__":
    sys.setrecursionlimit(10**6)
    threading.stack_size(256 << 20)
    threading.Thread(target=time_bare_loop, args=sys.argv[1:]).start()
