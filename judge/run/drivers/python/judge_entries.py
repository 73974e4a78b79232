"""The ways to call an answer."""

from __future__ import annotations

from itertools import repeat, starmap

from judge_values import Member, Words, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

SCALARS = {"int", "long", "bool", "double"}


class Function:
    """A free function, or a method of a new object for each case."""

    def __init__(self, owner: Any, member: Member, is_method: bool) -> None:
        self.owner, self.member, self.is_method = owner, member, is_method
        self.plain = getattr(owner, member.name)

    def read(self, words: Words) -> list[Any]:
        return [*map(words.value, self.member.parameters)]

    def call(self, arguments: list[Any]) -> Any:
        if self.is_method:
            return getattr(self.owner(), self.member.name)(*arguments)
        return self.plain(*arguments)

    def encode(self, arguments: list[Any], result: Any) -> str:
        position = self.member.in_place
        if position is None and type(result) is int:
            return repr(result)
        if position is None and self.member.result.endswith("Node") and isinstance(result, (list, tuple)) and result:
            return f"?a Python list in place of a {self.member.result}"
        if position is not None and self.member.counts_prefix:
            # What follows the prefix may have no JSON form.
            return encode([result, arguments[position][: result if hasattr(result, "__index__") else 0]])
        return encode(result if position is None else arguments[position])

    def calls_over_integers(self, words: Words) -> Iterator[Any] | None:
        """The calls as a lazy map, where the arguments are all integers: several times cheaper than `call`."""
        types = self.member.parameters
        if (
            type(self) is not Function
            or not types
            or not {"int", "long"}.issuperset(types)
            or self.member.result not in SCALARS
        ):
            return None
        columns = [words.integers[i :: len(types)].tolist() for i in range(len(types))]
        if not self.is_method:
            return map(self.plain, *columns)
        if type(vars(self.owner).get(self.member.name)) is not type(encode):
            return None
        return map(self.plain, starmap(self.owner, repeat(())), *columns)


class Design:
    """A class and a sequence of calls."""

    def __init__(self, owner: Any, members: list[Member]) -> None:
        self.owner, self.members = owner, members

    def read(self, words: Words) -> list[Any]:
        members = (self.members[words.integer()] for _ in range(words.integer()))
        return [(member, words.arguments(member)) for member in members]

    def call(self, calls: list[Any]) -> Any:
        instance = self.owner(*calls[0][1])
        results: list[Any] = [None]
        for member, arguments in calls[1:]:
            result = getattr(instance, member.name)(*arguments)
            if member.result not in SCALARS:
                # Encoded at once, since a later call may change a list that this one returned.
                result = Encoded("null" if member.result == "void" else encode(result))
            results.append(result)
        return results

    def encode(self, _calls: list[Any], results: Any) -> str:
        parts = [result if type(result) is Encoded else encode(result) for result in results]
        return next((part for part in parts if part.startswith("?")), f"[{','.join(parts)}]")


class Pair(Function):
    """Two functions, of which the second is given what the first returns."""

    def __init__(self, owner: Any, members: list[Member], is_method: bool, shares_object: bool) -> None:
        super().__init__(owner, members[1], is_method)
        self.decoder, self.shares_object = members[2].name, shares_object
        self.member.result = members[2].result

    def call(self, arguments: list[Any]) -> Any:
        sender = self.owner() if self.is_method else self.owner
        data = getattr(sender, self.member.name)(*arguments)
        return getattr(self.owner() if self.is_method and not self.shares_object else sender, self.decoder)(data)


class Presented:
    """A function whose cases start with tables."""

    def __init__(self, function: Function) -> None:
        import judge_tables

        self.function, self.tables = function, judge_tables.Tables
        if judge_tables.API_NAME and function.is_method:
            setattr(function.owner, judge_tables.API_NAME, staticmethod(judge_tables.ask))

    def read(self, words: Words) -> list[Any]:
        return [self.tables(words), self.function.read(words)]

    def call(self, case: list[Any]) -> Any:
        self.tables.current = case[0]
        return self.function.call(case[1])

    def encode(self, case: list[Any], result: Any) -> str:
        output = self.function.member.result
        if output in ("Node", "Watched"):
            return str(case[0].report(result if output == "Node" else None))
        return self.function.encode(case[1], result)


class Encoded(str):
    """A result that is JSON already."""
