"""Charges built-in operations for the items that they go through, which no count of the answer's own steps shows."""

from __future__ import annotations

from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from math import log2
from types import FunctionType, MethodType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # From the receiver, if there is one, the arguments and the result.
    Rule = Callable[[Any, tuple[Any, ...], Any], int]

SEQUENCES = {list, tuple, str, bytes, bytearray, deque, array}
VIEWS = {type({}.keys()), type({}.values()), type({}.items())}
SIZED = SEQUENCES | VIEWS | {set, frozenset, dict, defaultdict, OrderedDict, Counter, range}
SCANNED: set[type] = SEQUENCES | {type({}.values())}

bulk = [0]


def size(value: Any) -> int:
    return len(value) if type(value) in SIZED else 0


def of_argument(_: Any, arguments: tuple[Any, ...], result: Any) -> int:
    return max([size(result), *map(size, arguments[:2])])


def of_only_argument(_: Any, arguments: tuple[Any, ...], __: Any) -> int:
    return size(arguments[0]) if len(arguments) == 1 else 0


def of_receiver(receiver: Any, arguments: tuple[Any, ...], result: Any) -> int:
    return max(size(receiver), of_argument(receiver, arguments, result))


def of_sorting(receiver: Any, arguments: tuple[Any, ...], result: Any) -> int:
    count = of_receiver(receiver, arguments, result)
    return round(count * log2(count + 1))


def of_selecting(_: Any, arguments: tuple[Any, ...], result: Any) -> int:
    return round(size(arguments[-1]) * log2(size(result) + 2))


def of_halving(_: Any, arguments: tuple[Any, ...], __: Any) -> int:
    return size(arguments[0]).bit_length() if arguments else 0


def of_finding(receiver: Any, arguments: tuple[Any, ...], result: Any) -> int:
    start = arguments[1] if len(arguments) > 1 and type(arguments[1]) is int else 0
    return max(0, (result + 1 if type(result) is int and result >= 0 else size(receiver)) - start)


def of_shifting(receiver: Any, arguments: tuple[Any, ...], _: Any) -> int:
    if type(receiver) is not list or not arguments or type(arguments[0]) is not int:
        return 0
    return max(0, len(receiver) - arguments[0]) if arguments[0] >= 0 else -arguments[0]


def of_removing(receiver: Any, _: tuple[Any, ...], __: Any) -> int:
    return len(receiver) if type(receiver) in SEQUENCES else 0


GROUPS: dict[Rule, str] = {
    of_argument: "sum any all list tuple set frozenset dict deque Counter heapify accumulate deepcopy reduce map "
    "filter join extend extendleft update startswith endswith str bin insort insort_left insort_right fromkeys prod",
    of_only_argument: "min max",
    of_receiver: "count copy reverse replace split lower upper strip lstrip rstrip translate zfill rfind rindex "
    "isalpha isdigit isalnum union intersection difference issubset issuperset elements total",
    of_sorting: "sorted sort most_common",
    of_selecting: "nlargest nsmallest",
    of_halving: "heappush heappop heapreplace heappushpop bisect bisect_left bisect_right",
    of_finding: "index find",
    of_shifting: "pop insert",
    of_removing: "remove",
}
RULES = {name: rule for rule, names in GROUPS.items() for name in names.split()}


def call(name: str, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    result = function(*arguments, **keywords)
    # The answer's own functions count their steps themselves.
    if not isinstance(function, (FunctionType, MethodType)) or function.__module__ not in ("answer", "__main__"):
        bulk[0] += RULES[name](getattr(function, "__self__", None), arguments, result)
    return result


def made(value: Any) -> Any:
    if type(value) in SIZED:
        bulk[0] += len(value)
    return value


def contains(item: Any, container: Any) -> bool:
    is_found = item in container
    if type(container) in SCANNED:
        bulk[0] += container.index(item) + 1 if is_found and type(container) in SEQUENCES else len(container)
    return is_found


def equal(a: Any, b: Any) -> Any:
    if type(a) in SIZED and size(a) == size(b):
        bulk[0] += len(a)
    return a == b


def shortened(container: Any) -> Any:
    bulk[0] += of_removing(container, (), None)
    return container


PROBES = {"call": call, "made": made, "contains": contains, "equal": equal, "shortened": shortened}
