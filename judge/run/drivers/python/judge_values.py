"""Turns the judge's words into arguments, and results into JSON."""

from __future__ import annotations

from _json import encode_basestring_ascii as quote
from _json import make_encoder
from itertools import zip_longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Member", "Words", "use_node_classes", "encode", "encode_scalars", "quote"]

NO_NODE = -(2**63)
DEEPEST = 50


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Interval:
    def __init__(self, start: int = 0, end: int = 0) -> None:
        self.start = start
        self.end = end


node_classes: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode, "Interval": Interval}


def use_node_classes(namespace: dict[str, Any]) -> None:
    """Builds arguments from the answer's own node classes, where it has them."""
    node_classes.update({name: namespace[name] for name in node_classes if name in namespace})


class Member:
    """A function, a constructor or a method, from `name:types:output:in place:declared`."""

    def __init__(self, text: str) -> None:
        self.name, parameters, self.result, in_place, _ = text.split(":")
        self.parameters = parameters.split(",") if parameters else []
        self.in_place = int(in_place) if in_place else None
        self.counts_prefix = in_place.startswith("+")


class Words:
    """The body of a request."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.integers = memoryview(data).cast("q")
        self.position = 0
        self.nodes: list[Any] = []

    def arguments(self, member: Member) -> list[Any]:
        return [*map(self.value, member.parameters)]

    def integer(self) -> int:
        self.position += 1
        return self.integers[self.position - 1]

    def value(self, kind: str) -> Any:
        start = self.position = self.position + 1
        word = self.integers[start - 1]
        if kind in {"int", "long"}:
            return word
        if kind in {"int[]", "long[]", "char[]", "ListNode", "TreeNode", "Interval"}:
            self.position += word
            items = self.integers[start : start + word].tolist()
            return items if kind in {"int[]", "long[]"} else FROM_INTEGERS[kind](items)
        if kind == "string":
            self.position += (word + 7) // 8
            return self.data[8 * start : 8 * start + word].decode()
        if kind in {"int[][]", "long[][]"}:
            return self.rows(word)
        if kind == "string[]":
            return self.strings(word)
        if kind == "double":
            return memoryview(self.data).cast("d")[start - 1]
        if kind in ("bool", "char"):
            return bool(word) if kind == "bool" else chr(word)
        if kind == "Node":
            return self.nodes[word]
        item = kind[:-2]
        return [self.value(item) for _ in range(word)]

    def rows(self, count: int) -> list[Any]:
        integers, end = self.integers, self.position
        # Rows of one length are read as a single table, each with that length in front.
        stride = integers[end] + 1 if count > 3 else 0
        table = integers[end : end + stride * count]
        if stride > 1 and len(table) == stride * count and table[::stride].tolist() == [stride - 1] * count:
            self.position += len(table)
            rows: list[Any] = table.cast("B").cast("q", (count, stride)).tolist()
            for row in rows:
                del row[0]
            return rows
        return [self.value("int[]") for _ in range(count)]

    def strings(self, count: int) -> list[str]:
        integers, data, position, strings = self.integers, self.data, self.position, []
        for _ in range(count):
            start, length = 8 * position + 8, integers[position]
            strings.append(data[start : start + length].decode())
            position += (length + 15) >> 3
        self.position = position
        return strings


def linked_list(values: list[int]) -> Any:
    head, make = None, node_classes["ListNode"]
    for value in reversed(values):
        node = make(value)
        node.next, head = head, node
    return head


def tree(places: list[int]) -> Any:
    make = node_classes["TreeNode"]
    nodes: list[Any] = [None if value == NO_NODE else make(value) for value in places]
    for node, left, right in zip_longest([it for it in nodes if it is not None], nodes[1::2], nodes[2::2]):
        node.left, node.right = left, right
    return nodes[0] if nodes else None


FROM_INTEGERS: dict[str, Any] = {
    "char[]": lambda codes: [*map(chr, codes)],
    "ListNode": linked_list,
    "TreeNode": tree,
    "Interval": lambda pair: node_classes["Interval"](*pair),
}


class ForeignError(Exception):
    """A result has no JSON form."""


def refuse(_: Any) -> None:
    raise ForeignError


open_lists: dict[int, Any] = {}
write_plain = make_encoder(open_lists, refuse, quote, None, ":", ",", False, False, False)


def encode(result: Any) -> str:
    if type(result) is int:
        return repr(result)
    if type(result) is list:
        try:
            text = "".join(write_plain(result, 0))
            if "{" not in text:
                return text
        except Exception:
            open_lists.clear()  # it holds more than numbers, strings and lists
    try:
        return to_json(result, 0)
    except ForeignError as foreign:
        return "?" + " ".join(str(foreign).split())[:200]


def encode_scalars(results: list[Any]) -> list[str]:
    """A line for each, though one string may hold several."""
    if set(map(type, results)) == {int}:
        return [("\n%d" * len(results))[1:] % tuple(results)]
    return list(map(encode, results))


def to_json(value: Any, depth: int) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, float) and value - value == 0:
        return float.__repr__(value)
    if depth == DEEPEST:
        raise ForeignError("a list that contains itself")
    if type(value) is not list:
        if hasattr(value, "tolist"):  # array and numpy
            return to_json(value.tolist(), depth + 1)
        value = items_of(value)
    if set(map(type, value)) <= {int, type(None)}:
        return "".join(write_plain(value, 0))
    return f"[{','.join([to_json(item, depth + 1) for item in value])}]"


def items_of(value: Any) -> list[Any]:
    if hasattr(value, "val") and hasattr(value, "left"):
        return level_order(value)
    if hasattr(value, "val") and hasattr(value, "next"):
        return list_values(value)
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes, type)):
        return list(value)
    raise ForeignError(repr(value))


def list_values(node: Any) -> list[Any]:
    values, seen = [], set()
    while node is not None:
        if id(node) in seen:
            raise ForeignError("a linked list with a cycle")
        seen.add(id(node))
        values.append(node.val)
        node = node.next
    return values


def level_order(root: Any) -> list[Any]:
    """Subtrees may be shared, so a cycle shows as more levels than there are nodes."""
    seen: set[int] = set()
    values, level, levels = [], [root], 0
    while level:
        values += [None if node is None else node.val for node in level]
        nodes = {id(node): node for node in level if node is not None}
        seen.update(nodes)
        levels += 1
        if levels > len(seen) + 1 or len(values) > 1000 * len(seen) + 1_000_000:
            raise ForeignError("a tree with a cycle")
        level = [child for node in level if node is not None for child in (node.left, node.right)]
    while values and values[-1] is None:
        values.pop()
    return values
