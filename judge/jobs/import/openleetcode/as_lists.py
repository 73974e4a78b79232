from typing import Any


def as_lists(value: Any) -> Any:
    """Linked lists and trees as the lists that the oracle expects."""
    if isinstance(value, list):
        return [as_lists(item) for item in value]
    if value is not None and not hasattr(value, "val"):
        return value
    nodes = [value]
    for node in nodes:
        if node is not None:
            nodes += [node.left, node.right] if hasattr(node, "left") else [node.next]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]
